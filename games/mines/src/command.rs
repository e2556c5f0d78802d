//! Moves as text.

use std::fmt;

use gridgame_api::prelude::*;

use crate::Setup;
use crate::rules::{Action, Move};

const ACTIONS: [(&str, Action); 3] = [
    ("open", Action::Open),
    ("flag", Action::Flag),
    ("chord", Action::Chord),
];

/// Reads `ACTION X Y`. Without an action it opens, and without a cell it means `hovered`.
pub fn read(command: &str, setup: Setup, hovered: Option<Pos>) -> Result<Move, Refusal> {
    let mut words = Words::new(command);
    let action = match command.starts_with(|c: char| c.is_ascii_digit()) {
        true => Action::Open,
        false => words.choice("the command", &ACTIONS)?,
    };
    let cell = match (words.peek(), hovered) {
        (None, Some(cell)) => cell,
        _ => words.cell(setup.width(), setup.height())?,
    };
    words.end()?;
    Ok(action.at(cell))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let named = ACTIONS.iter().find(|(_, action)| *action == self.action);
        let (word, _) = named.expect("every action has a word");
        write!(f, "{word} {}", self.cell)
    }
}
