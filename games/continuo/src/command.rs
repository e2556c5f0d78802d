//! Commands and scores as text.

use std::fmt;

use gridgame_api::{Refusal, Words};

use crate::art::Numerals;
use crate::rules::{HEIGHT, Placement, Points, Slot, WIDTH};

/// The first two are moves. The others change only the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Place(Placement),
    Cheat,
    /// Pick and turn the card, and hold it over the cell.
    Try(Placement),
    Pick(Slot),
    PutBack,
    /// By so many sixths clockwise.
    Turn(i32),
    /// To this size, or to the next.
    Numbers(Option<Numerals>),
    Look,
}

type Arguments = fn(&mut Words) -> Result<Command, Refusal>;

const VERBS: [(&str, Arguments); 8] = [
    ("place", |words| placement(words).map(Command::Place)),
    ("try", |words| placement(words).map(Command::Try)),
    ("cheat", |_| Ok(Command::Cheat)),
    ("pick", |words| slot(words).map(Command::Pick)),
    ("unpick", |_| Ok(Command::PutBack)),
    ("turn", |words| {
        words
            .choice("the way to turn", &[("left", -1), ("right", 1)])
            .map(Command::Turn)
    }),
    ("numbers", |words| {
        let size = words
            .peek()
            .map(|_| words.choice("the size", &Numerals::NAMED));
        size.transpose().map(Command::Numbers)
    }),
    ("look", |_| Ok(Command::Look)),
];

impl Command {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let text = text.replace([',', '(', ')'], " ");
        let mut words = Words::new(&text);
        let command = words.choice("the command", &VERBS)?(&mut words)?;
        words.end().map(|()| command)
    }
}

fn placement(words: &mut Words) -> Result<Placement, Refusal> {
    Ok(Placement {
        slot: slot(words)?,
        turns: words.number("in SLOT TURNS X Y, the number of turns", 0..=5)?,
        cell: words.cell(WIDTH, HEIGHT)?,
    })
}

fn slot(words: &mut Words) -> Result<Slot, Refusal> {
    Ok(words.number("the slot", 1..=4u8)?.try_into()?)
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        u8::from(*self).fmt(f)
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "place {} {} {}", self.slot, self.turns, self.cell)
    }
}

/// The total, with its working where several edges score: `(6 + 20) × 2 = 52`.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let edges: Vec<_> = self
            .scoring_edges()
            .map(|points| points.to_string())
            .collect();
        if edges.len() > 1 {
            write!(f, "({}) × {} = ", edges.join(" + "), edges.len())?;
        }
        self.total().fmt(f)
    }
}
