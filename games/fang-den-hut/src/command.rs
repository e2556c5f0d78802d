//! Text to moves, and moves to text.

use std::fmt;

use gridgame_api::{Words, counted};
use thiserror::Error;

use crate::board::{Field, Fields, Part, QUARTER};
use crate::hats::{Hat, Side};
use crate::rules::{Move, Phase, Pick, Position, RuleSet};

/// What a player can type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A legal move.
    Play(Move),
    /// Selects a hat that can move.
    Select(Pick),
    /// Takes the next step of a move by keyboard: the hat, its target, the move itself.
    Confirm,
    /// Takes such a step back.
    Back,
}

/// Why a command was refused.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum Mistake {
    #[error("the game is over")]
    Over,
    #[error("a move is two fields, FROM TO, such as {example}; not {}", Words::quote(.given))]
    NotAMove { given: String, example: Move },
    #[error(
        "{} is no field: they are home, x, r0 to r51, and a1 to a6, b1 to b6, c1 to c6, d1 to d6",
        Words::quote(.0)
    )]
    NoSuchField(String),
    #[error("in {}, the hat's number after the dot must be 1 to 6", Words::quote(.0))]
    NotAHatNumber(String),
    #[error("the hats at home are all alike: write home, with no number")]
    NumberAtHome,
    #[error("you have no free hat on {0}, only on {1}")]
    NoHatThere(Field, Fields),
    #[error("there is no {0}: you have only {1} on that field")]
    TooFewHats(Pick, usize),
    #[error("the hat that came home must first go out again by {0}: from home to {1}")]
    MustLeave(u8, Fields),
    #[error("by the alternative rules no hat returns home: this one can go to {0}")]
    HomeIsClosed(Fields),
    #[error("only a hat with a prisoner may enter its home: this one can go to {0}")]
    NoPrisoner(Fields),
    #[error("a move of {pips} from {} can't end on {}, only on {targets}", .tried.from, .tried.to)]
    OutOfReach {
        tried: Move,
        pips: u8,
        targets: Fields,
    },
}

impl Command {
    /// Reads a command in lower case, and checks it against the position.
    pub fn parse(text: &str, position: &Position) -> Result<Self, Mistake> {
        let example = position.moves().next().ok_or(Mistake::Over)?;
        match text.split_whitespace().take(3).collect::<Vec<_>>()[..] {
            ["select", hat] => Ok(Self::Select(movable_hat(hat, position)?.0)),
            ["confirm"] => Ok(Self::Confirm),
            ["back"] => Ok(Self::Back),
            [from, to] => {
                let (from, hat) = movable_hat(from, position)?;
                let to = field_named(to, position.mover())?;
                check(Move { from, to }, hat, position).map(Self::Play)
            }
            _ => Err(Mistake::NotAMove {
                given: text.into(),
                example,
            }),
        }
    }
}

/// The field with this name, where `home` is that of `side`.
pub fn field_named(name: &str, side: Side) -> Result<Field, Mistake> {
    Field::all()
        .filter(|&field| !field.is_home() || field == Field::home(side))
        .find(|field| field.to_string() == name)
        .ok_or_else(|| Mistake::NoSuchField(name.into()))
}

fn movable_hat(word: &str, position: &Position) -> Result<(Pick, Hat), Mistake> {
    let (name, number) = word.split_once('.').unwrap_or((word, "1"));
    let field = field_named(name, position.mover())?;
    let nth = match number.parse::<u8>() {
        Ok(2..) if field.is_home() => return Err(Mistake::NumberAtHome),
        Ok(number @ 1..=6) => number - 1,
        _ => return Err(Mistake::NotAHatNumber(word.into())),
    };
    if let Phase::Leave(rest) = position.phase()
        && !field.is_home()
    {
        let targets = Field::home(position.mover()).reach(rest);
        return Err(Mistake::MustLeave(rest, targets));
    }
    let (pick, team) = (Pick { field, nth }, position.team(position.mover()));
    match (position.hat(pick), team.on(field).count()) {
        (Some(hat), _) => Ok((pick, hat)),
        (None, 0) => {
            let held = team.hats().iter().map(|hat| hat.field);
            Err(Mistake::NoHatThere(field, held.collect()))
        }
        (None, count) => Err(Mistake::TooFewHats(pick, count)),
    }
}

fn check(tried: Move, hat: Hat, position: &Position) -> Result<Move, Mistake> {
    let targets = position.targets(hat);
    if targets.contains(tried.to) {
        Ok(tried)
    } else if tried.to.is_home() && position.rules() == RuleSet::Alternative {
        Err(Mistake::HomeIsClosed(targets))
    } else if tried.to.is_home() && hat.prisoners.is_empty() {
        Err(Mistake::NoPrisoner(targets))
    } else {
        Err(Mistake::OutOfReach {
            tried,
            pips: position.pips(),
            targets,
        })
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.part() {
            Part::Ring(side, step) => write!(f, "r{}", side as u8 * QUARTER + step),
            Part::Spoke(side, step) => write!(f, "{}{step}", char::from(b'a' + side as u8)),
            Part::Centre => f.write_str("x"),
            Part::Home(_) => f.write_str("home"),
        }
    }
}

impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<_> = self.map(|field| field.to_string()).collect();
        f.write_str(&names.join(", "))
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.nth {
            0 => write!(f, "{}", self.field),
            nth => write!(f, "{}.{}", self.field, nth + 1),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.from, self.to)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(crate::COLORS[*self as usize].0)
    }
}

/// `1 hat`, `2 hats`.
pub fn hats(count: u8) -> String {
    counted(count, "hat", "hats")
}
