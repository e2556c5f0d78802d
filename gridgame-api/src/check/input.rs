use std::fmt;

use serde::{Deserialize, Serialize};

use crate::abilities::Pointer;
use crate::hosting::{Instance, Request};
use crate::{Effect, GridGame, MAX_SIDE, Pos, Refusal, Reply, Step, Transcript, Words};

/// One line of a script. It prints as `gridgame play` reads it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// A typed command.
    Command(String),
    /// A click.
    Click(Pos),
    /// An arrow key.
    Arrow(i32, i32),
    /// Anything else that the pointer does.
    Pointer(Pointer),
    /// So many ticks.
    Tick(u32),
    /// A request for advice.
    Hint,
}

impl Input {
    /// Gives the input to a game. Ticks answer as the move `tick N`, with the number that passed.
    pub(super) fn give(&self, game: &mut Instance, out: &mut Transcript) -> Reply {
        match *self {
            Self::Command(ref command) => game.do_command(command, out),
            // An instance looks at the grid before its first click, and some games must stay unseen.
            Self::Click(cell) => game.step(Request::Select(cell), out),
            Self::Arrow(dx, dy) => game.direction_input(dx, dy, out),
            Self::Pointer(event) => game.pointer(event, out),
            Self::Tick(count) => game
                .tick(count, out)
                .map(|(passed, outcome)| Step::played(Self::Tick(passed)).ending(outcome)),
            Self::Hint => Ok(Step::ignored()),
        }
    }

    /// What history keeps of this input, if it had this effect.
    pub(super) fn in_history(&self, effect: &Effect) -> Option<Self> {
        match (self, effect) {
            (_, Effect::Ignored | Effect::Viewed) => None,
            (Self::Tick(_), _) => Some(self.clone()),
            (_, Effect::Played(command)) => Some(Self::Command(command.clone())),
        }
    }

    /// The cells that it names.
    pub(super) fn cells(&self) -> Vec<Pos> {
        match *self {
            Self::Click(cell)
            | Self::Pointer(
                Pointer::Hover(Some(cell))
                | Pointer::RightClick(cell)
                | Pointer::Wheel(cell, _)
                | Pointer::Grab(cell),
            ) => vec![cell],
            Self::Pointer(Pointer::Drop(from, to)) => vec![from, to],
            _ => Vec::new(),
        }
    }

    /// Reads what follows the word `pointer` in a script.
    pub fn read_pointer(words: &mut Words) -> Result<Pointer, Refusal> {
        type Read = fn(&mut Words) -> Result<Pointer, Refusal>;
        fn cell(words: &mut Words) -> Result<Pos, Refusal> {
            words.cell(MAX_SIDE, MAX_SIDE)
        }
        let events: [(&str, Read); 6] = [
            ("hover", |words| Ok(Pointer::Hover(Some(cell(words)?)))),
            ("away", |_| Ok(Pointer::Hover(None))),
            ("right", |words| Ok(Pointer::RightClick(cell(words)?))),
            ("wheel", |words| {
                let cell = cell(words)?;
                Ok(Pointer::Wheel(cell, words.number("the notches", -99..=99)?))
            }),
            ("grab", |words| Ok(Pointer::Grab(cell(words)?))),
            ("drop", |words| {
                Ok(Pointer::Drop(cell(words)?, cell(words)?))
            }),
        ];
        words.choice("the pointer's event", &events)?(words)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Command(command) => write!(f, "/{command}"),
            Self::Click(cell) => write!(f, "click {cell}"),
            Self::Arrow(..=-1, _) => f.write_str("left"),
            Self::Arrow(1.., _) => f.write_str("right"),
            Self::Arrow(_, ..=-1) => f.write_str("up"),
            Self::Arrow(..) => f.write_str("down"),
            Self::Pointer(Pointer::Hover(Some(cell))) => write!(f, "pointer hover {cell}"),
            Self::Pointer(Pointer::Hover(None)) => f.write_str("pointer away"),
            Self::Pointer(Pointer::RightClick(cell)) => write!(f, "pointer right {cell}"),
            Self::Pointer(Pointer::Wheel(cell, by)) => write!(f, "pointer wheel {cell} {by}"),
            Self::Pointer(Pointer::Grab(cell)) => write!(f, "pointer grab {cell}"),
            Self::Pointer(Pointer::Drop(from, to)) => write!(f, "pointer drop {from} {to}"),
            Self::Tick(count) => write!(f, "tick {count}"),
            Self::Hint => f.write_str("hint"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pointer_event_reads_back_as_it_prints() {
        let (here, there) = (Pos::new(1, 2), Pos::new(30, 4));
        for event in [
            Pointer::Hover(Some(here)),
            Pointer::Hover(None),
            Pointer::RightClick(here),
            Pointer::Wheel(here, -2),
            Pointer::Grab(here),
            Pointer::Drop(here, there),
        ] {
            let line = Input::Pointer(event).to_string();
            let mut words = Words::new(line.strip_prefix("pointer").unwrap());
            assert_eq!(Input::read_pointer(&mut words), Ok(event));
            assert_eq!(words.end(), Ok(()));
        }
    }
}
