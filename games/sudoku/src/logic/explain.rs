//! Deductions and grades in words.

use std::fmt;

use super::{Deduction, Effect, Grade, Pattern, Pencil};
use crate::geometry::Units;

impl Deduction {
    /// The technique's usual name.
    pub fn name(&self) -> &'static str {
        let by_size = |size: usize, names: [&'static str; 3]| names[size.clamp(2, 4) - 2];
        match self.pattern {
            Pattern::LastCell(_) => "Last empty cell",
            Pattern::HiddenSingle(_) => "Hidden single",
            Pattern::NakedSingle => "Naked single",
            Pattern::Locked(unit, _) if Units::BOXES.has(unit) => match self.cells.len() {
                2 => "Pointing pair",
                _ => "Pointing triple",
            },
            Pattern::Locked(..) => "Box/line reduction",
            Pattern::NakedSet(..) => by_size(
                self.cells.len(),
                ["Naked pair", "Naked triple", "Naked quad"],
            ),
            Pattern::HiddenSet(..) => by_size(
                self.cells.len(),
                ["Hidden pair", "Hidden triple", "Hidden quad"],
            ),
            Pattern::Fish(base, _) => by_size(base.len(), ["X-wing", "Swordfish", "Jellyfish"]),
            Pattern::Turbot(units, _) if units.meets(Units::BOXES) => "Turbot fish",
            Pattern::Turbot(units, _)
                if units.meets(Units::ROWS) && units.meets(Units::COLUMNS) =>
            {
                "Two-string kite"
            }
            Pattern::Turbot(..) => "Skyscraper",
            Pattern::Wing(pivot, holders) if holders.has(pivot) => "XYZ-wing",
            Pattern::Wing(..) => "XY-wing",
            Pattern::Contradiction(_) => "Forcing chain",
        }
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cells = self.cells;
        let digits = match self.effect {
            Effect::Place(_, digit) => digit.into(),
            Effect::Strike(Pencil(_, digits)) => digits,
        };
        write!(f, "{}: ", self.name())?;
        match self.pattern {
            Pattern::LastCell(unit) => {
                write!(f, "{unit} lacks only {digits}, which goes in {cells}")
            }
            Pattern::HiddenSingle(unit) => write!(f, "in {unit}, {digits} fits only {cells}"),
            Pattern::NakedSingle => write!(f, "{digits} is the only digit left for {cells}"),
            Pattern::Locked(unit, other) => write!(f, "the {digits} of {unit} must be in {other}"),
            Pattern::NakedSet(unit, held) => write!(f, "in {unit}, {cells} need {held}"),
            Pattern::HiddenSet(unit, held) => write!(f, "in {unit}, {held} fit only {cells}"),
            Pattern::Fish(base, cover) => write!(f, "in {base}, {digits} fits only {cover}"),
            Pattern::Turbot(units, ends) => write!(
                f,
                "{units} have two places each for {digits}, which put it in one of {ends}"
            ),
            Pattern::Wing(pivot, holders) => {
                write!(f, "whatever {pivot} holds, one of {holders} is {digits}")
            }
            Pattern::Contradiction(impasse) => {
                write!(
                    f,
                    "with {digits} in {cells}, singles follow until {impasse}"
                )
            }
        }?;
        match self.effect {
            Effect::Place(..) => f.write_str("."),
            Effect::Strike(Pencil(cells, _)) => write!(f, "; that takes {digits} from {cells}."),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
