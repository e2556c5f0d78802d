//! Each function finds one use of its technique that places a digit or strikes a candidate.

use std::ops::BitOr;

use super::{Deduction, Effect, Pattern, Pencil};
use crate::board::Candidates;
use crate::geometry::{Cell, Cells, Digit, Digits, Unit, Units};

pub fn last_cell(now: &Candidates) -> Option<Deduction> {
    Units::ALL.iter().find_map(|unit| {
        let cell = (unit.cells() & now.open()).only()?;
        let digit = now.digits(cell).only()?;
        Some(single(Pattern::LastCell(unit), unit, cell, digit))
    })
}

pub fn hidden_single(now: &Candidates, units: Units) -> Option<Deduction> {
    each_gap(now, units, |digit, unit, places| {
        Some(single(
            Pattern::HiddenSingle(unit),
            unit,
            places.only()?,
            digit,
        ))
    })
}

pub fn naked_single(now: &Candidates) -> Option<Deduction> {
    let [_, singles] = now.by_count();
    let cell = singles.first()?;
    let digit = now.digits(cell).only()?;
    Some(Deduction {
        pattern: Pattern::NakedSingle,
        cells: cell.into(),
        premise: Pencil(cell.into(), Digits::ALL - digit),
        effect: Effect::Place(cell, digit),
    })
}

/// Pointing from boxes, or claiming from lines.
pub fn locked(now: &Candidates, units: Units) -> Option<Deduction> {
    each_gap(now, units, |digit, unit, places| {
        let mut crossing = places.first()?.units().into_iter();
        let other = crossing.find(|&other| other != unit && (places - other.cells()).is_empty())?;
        Some(Deduction {
            effect: strike(now, other.cells() - places, digit.into())?,
            pattern: Pattern::Locked(unit, other),
            cells: places,
            premise: Pencil(unit.cells() - other.cells(), digit.into()),
        })
    })
}

/// So many cells of a unit that have only so many digits between them.
pub fn naked_set(now: &Candidates, size: usize) -> Option<Deduction> {
    roomy_units(now, size).find_map(|unit| {
        let open = (unit.cells() & now.open()).iter();
        let options = open.map(|cell| (Cells::from(cell), now.digits(cell)));
        confined(options, size, Digits::len, |cells, digits| {
            Some(Deduction {
                effect: strike(now, unit.cells() - cells, digits)?,
                pattern: Pattern::NakedSet(unit, digits),
                cells,
                premise: Pencil(cells, Digits::ALL - digits),
            })
        })
    })
}

/// So many digits that have only so many cells of a unit between them.
pub fn hidden_set(now: &Candidates, size: usize) -> Option<Deduction> {
    roomy_units(now, size).find_map(|unit| {
        let missing = Digits::ALL
            .iter()
            .filter(|&digit| now.lacking(digit).has(unit));
        let options = missing.map(|digit| (Digits::from(digit), now.places(digit) & unit.cells()));
        confined(options, size, Cells::len, |digits, cells| {
            Some(Deduction {
                effect: strike(now, cells, Digits::ALL - digits)?,
                pattern: Pattern::HiddenSet(unit, digits),
                cells,
                premise: Pencil(unit.cells() - cells, digits),
            })
        })
    })
}

/// So many rows in which a digit has only so many columns, or the other way round.
pub fn fish(now: &Candidates, size: usize) -> Option<Deduction> {
    let swim = |digit, along: Units, across: Units| {
        let places = now.places(digit);
        let options = (now.lacking(digit) & along).iter().map(|line| {
            let crossings = (places & line.cells()).iter().flat_map(Cell::units);
            (Units::from(line), Units::from_iter(crossings) & across)
        });
        confined(options, size, Units::len, |base, cover| {
            Some(Deduction {
                effect: strike(now, cover.cells() - base.cells(), digit.into())?,
                pattern: Pattern::Fish(base, cover),
                cells: places & base.cells(),
                premise: Pencil(base.cells() - cover.cells(), digit.into()),
            })
        })
    };
    Digits::ALL.iter().find_map(|digit| {
        swim(digit, Units::ROWS, Units::COLUMNS)
            .or_else(|| swim(digit, Units::COLUMNS, Units::ROWS))
    })
}

/// Two units with two places each for a digit. If one place of each can't both hold it, one of the
/// other two must. The skyscraper and the two-string kite are forms of this.
pub fn turbot(now: &Candidates) -> Option<Deduction> {
    each_gap(now, Units::ALL, |digit, first, pair| {
        if pair.len() != 2 {
            return None;
        }
        now.lacking(digit).iter().find_map(|second| {
            let other_pair = now.places(digit) & second.cells();
            if other_pair.len() != 2 || other_pair.meets(pair) {
                return None;
            }
            let (cells, units) = (pair | other_pair, Units::from(first) | second);
            pair.iter().find_map(|joint| {
                let ends = cells - joint - (joint.peers() & other_pair).first()?;
                Some(Deduction {
                    effect: strike(now, ends.common_peers(), digit.into())?,
                    pattern: Pattern::Turbot(units, ends),
                    cells,
                    premise: Pencil(units.cells() - cells, digit.into()),
                })
            })
        })
    })
}

/// The XY-wing and the XYZ-wing: a pivot and two of its peers, with three digits between them.
pub fn wing(now: &Candidates) -> Option<Deduction> {
    let [_, _, pairs, triples] = now.by_count();
    let spread = |pivot: Cell, left: Cell, right: Cell| {
        let (lefts, rights) = (now.digits(left), now.digits(right));
        let (shared, digits) = ((lefts & rights).only()?, lefts | rights);
        if now.digits(pivot) | shared != digits {
            return None;
        }
        let cells = Cells::from_iter([pivot, left, right]);
        let holders = cells & now.places(shared);
        Some(Deduction {
            effect: strike(now, holders.common_peers(), shared.into())?,
            pattern: Pattern::Wing(pivot, holders),
            cells,
            premise: Pencil(cells, Digits::ALL),
        })
    };
    pairs.iter().chain(triples.iter()).find_map(|pivot| {
        let mut tips = (pivot.peers() & pairs).iter();
        std::iter::from_fn(|| Some((tips.next()?, tips.clone())))
            .find_map(|(left, mut later)| later.find_map(|right| spread(pivot, left, right)))
    })
}

/// The candidate that singles alone lead to an impasse soonest, in a cell with as few as can be.
pub fn contradiction(now: &Candidates) -> Option<Deduction> {
    let refute = |cell, digit| {
        let mut trial = *now;
        trial.place(cell, digit);
        let deduction = Deduction {
            pattern: Pattern::Contradiction(trial.settle().err()?),
            cells: cell.into(),
            premise: Pencil(now.open() - trial.open(), Digits::ALL),
            effect: Effect::Strike(Pencil(cell.into(), digit.into())),
        };
        Some(deduction)
    };
    now.by_count::<10>().into_iter().find_map(|cells| {
        let trials = cells.iter().flat_map(|cell| {
            now.digits(cell)
                .iter()
                .filter_map(move |digit| refute(cell, digit))
        });
        trials.min_by_key(|deduction| deduction.premise.0.len())
    })
}

fn single(pattern: Pattern, unit: Unit, cell: Cell, digit: Digit) -> Deduction {
    Deduction {
        pattern,
        cells: cell.into(),
        premise: Pencil(unit.cells() - cell, digit.into()),
        effect: Effect::Place(cell, digit),
    }
}

/// Strikes what there is of these candidates, unless that is nothing.
fn strike(now: &Candidates, cells: Cells, digits: Digits) -> Option<Effect> {
    let digits = digits.such_that(|digit| now.places(digit).meets(cells));
    let cells = digits
        .iter()
        .map(|digit| now.places(digit) & cells)
        .collect();
    (!digits.is_empty()).then_some(Effect::Strike(Pencil(cells, digits)))
}

/// Tries each digit in each of `units` that lacks it, with its places there.
fn each_gap(
    now: &Candidates,
    units: Units,
    find: impl Fn(Digit, Unit, Cells) -> Option<Deduction>,
) -> Option<Deduction> {
    Digits::ALL.iter().find_map(|digit| {
        let (places, mut lacking) = (now.places(digit), (now.lacking(digit) & units).iter());
        lacking.find_map(|unit| find(digit, unit, places & unit.cells()))
    })
}

/// The units worth searching for a set of this size. In a fuller one, the rest of its empty cells
/// would make a smaller set of the other kind, which is looked for first.
fn roomy_units(now: &Candidates, size: usize) -> impl Iterator<Item = Unit> {
    Units::ALL
        .iter()
        .filter(move |unit| (unit.cells() & now.open()).len() >= 2 * size)
}

/// The idea behind sets and fish: finds `size` things that have only `size` options between them,
/// and that `conclude` can make something of.
fn confined<Things, Options>(
    things: impl Iterator<Item = (Things, Options)>,
    size: usize,
    count: impl Fn(Options) -> usize,
    conclude: impl Fn(Things, Options) -> Option<Deduction>,
) -> Option<Deduction>
where
    Things: Copy + Default + BitOr<Output = Things>,
    Options: Copy + Default + BitOr<Output = Options>,
{
    fn grow<T: Copy>(
        chosen: T,
        rest: &[T],
        missing: usize,
        join: &impl Fn(T, T) -> Option<T>,
        conclude: &impl Fn(T) -> Option<Deduction>,
    ) -> Option<Deduction> {
        if missing == 0 {
            return conclude(chosen);
        }
        rest.iter().zip(1..).find_map(|(&next, after)| {
            grow(
                join(chosen, next)?,
                &rest[after..],
                missing - 1,
                join,
                conclude,
            )
        })
    }
    let fits = |(_, options): &(Things, Options)| count(*options) <= size;
    let things: Vec<_> = things.filter(fits).collect();
    let join =
        |a: (Things, Options), b: (Things, Options)| Some((a.0 | b.0, a.1 | b.1)).filter(fits);
    grow(Default::default(), &things, size, &join, &|(
        things,
        options,
    )| {
        conclude(things, options)
    })
}
