//! Squares and games as text.

use std::fmt;
use std::str::FromStr;

use gridgame_api::{Refusal, Words};

use crate::rules::{Board, Illegal, Square, Squares};

/// Text that names no move.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("a player with no move passes by itself, and no other may pass: name a square")]
    Pass,
    #[error("{} is no square: give a column a to h and a row 1 to 8, such as f5", Words::quote(.0))]
    NoSquare(String),
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl FromStr for Square {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let square = match *text.to_ascii_lowercase().replace(' ', "").as_bytes() {
            [b'p', b'a', b's', b's'] => return Err(Unreadable::Pass),
            [column @ b'a'..=b'z', row @ b'1'..=b'9'] => Self::new(column - b'a', row - b'1'),
            _ => None,
        };
        square.ok_or_else(|| Unreadable::NoSquare(text.into()))
    }
}

/// Names squares for a sentence or a list.
pub fn names(squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares
        .into_iter()
        .map(|square| square.to_string())
        .collect()
}

/// A game so far. It is written as its moves, without the passes, such as `f5d6c3`.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub board: Board,
    pub moves: Vec<Square>,
}

impl Record {
    pub(crate) fn play(&mut self, square: Square) -> Result<Squares, Refusal> {
        match self.board.play(square) {
            Ok(flips) => {
                self.moves.push(square);
                Ok(flips)
            }
            Err(Illegal::Over) => Err(Illegal::Over.into()),
            Err(illegal) => {
                let (mover, legal) = (self.board.mover(), names(self.board.legal()).join(", "));
                Err(format!("{illegal}: {mover:?} can play {legal}").into())
            }
        }
    }
}

impl FromStr for Record {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut letters = text
            .chars()
            .filter(|&letter| !letter.is_whitespace() && letter != ',');
        let mut record = Self::default();
        while let Some(column) = letters.next() {
            let name = String::from_iter([Some(column), letters.next()].into_iter().flatten());
            let square = name.parse().map_err(Refusal::from);
            if let Err(Refusal { reason }) = square.and_then(|square| record.play(square)) {
                let number = record.moves.len() + 1;
                return Err(format!("move {number} of the sequence: {reason}").into());
            }
        }
        Ok(record)
    }
}
