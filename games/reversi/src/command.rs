//! Squares and games as text.

use std::fmt;
use std::str::FromStr;

use gridgame_api::{Pos, Refusal, Words};

use crate::rules::{Board, Illegal, Square, Squares};
use crate::view::square_at;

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
        f.write_str(&Pos::from(*self).name())
    }
}

impl FromStr for Square {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let name = text.replace(' ', "");
        if name.eq_ignore_ascii_case("pass") {
            return Err(Unreadable::Pass);
        }
        let square = Pos::named(&name).and_then(square_at);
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
        let mut record = Self::default();
        Words::sequence(text, 2, |square| record.play(square.parse()?).map(drop))?;
        Ok(record)
    }
}
