//! Columns and games as text.

use std::fmt;
use std::str::FromStr;

use gridgame_api::{Refusal, Words};

use crate::rules::{Board, Column, Slot, WIDTH};

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl FromStr for Column {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut words = Words::new(text);
        let number = words.number("the column", 1..=WIDTH)?;
        words.end().map(|()| Self(number - 1))
    }
}

/// A game so far. It is written as its columns, such as `4453`.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub board: Board,
    /// Where each disc came to rest.
    pub drops: Vec<Slot>,
}

impl Record {
    pub(crate) fn play(&mut self, column: Column) -> Result<Slot, Refusal> {
        Ok(self
            .board
            .play(column)
            .inspect(|&slot| self.drops.push(slot))?)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.drops.iter().try_for_each(|slot| slot.column.fmt(f))
    }
}

impl FromStr for Record {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut record = Self::default();
        Words::sequence(text, 1, |column| record.play(column.parse()?).map(drop))?;
        Ok(record)
    }
}
