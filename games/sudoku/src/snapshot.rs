//! The position as a save holds it.

use std::collections::BTreeMap;

use gridgame_api::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Move, Sheet};
use crate::{Sudoku, command};

/// What the player has written, by the cells' names.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    entries: BTreeMap<String, String>,
    notes: BTreeMap<String, String>,
    last: Option<String>,
}

impl Snapshot for Sudoku {
    type State = Saved;

    fn snapshot(&self) -> Saved {
        let (entries, noted) = (self.sheet.entries(), self.sheet.noted().iter());
        Saved {
            entries: entries
                .map(|(cell, digit)| (cell.to_string(), digit.to_string()))
                .collect(),
            notes: noted
                .map(|cell| (cell.to_string(), command::compact(self.sheet.notes(cell))))
                .collect(),
            last: self.last.map(|cell| cell.to_string()),
        }
    }

    fn restore(&mut self, saved: Saved) -> Result<Option<Outcome>, Refusal> {
        let cell = |name: &String| command::cell(Some(name));
        let mut sheet = Sheet::new(*self.sheet.givens());
        for (name, digit) in &saved.entries {
            sheet.play(command::entry(cell(name)?, Some(digit))?)?;
        }
        for (name, digits) in &saved.notes {
            sheet.play(Move::Note(
                cell(name)?,
                command::digits(&mut Words::new(digits))?,
            ))?;
        }
        *self = Self {
            sheet,
            grade: self.grade,
            last: saved.last.as_ref().map(cell).transpose()?,
            ..Self::default()
        };
        Ok(self.outcome())
    }
}
