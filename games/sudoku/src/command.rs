//! Commands as text.

use std::fmt;

use gridgame_api::{Refusal, Words};

use crate::geometry::{Cell, Digit, Digits};
use crate::rules::Move;

/// A move, or something that depends on or changes the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Move),
    /// A digit's key, or its button on the pad.
    Press(Digit),
    EraseSelected,
    Select(Option<Cell>),
    TogglePencil,
}

impl Command {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let text = text.replace(['=', ',', ':'], " ");
        let mut words = Words::new(&text);
        let first = words.next().unwrap_or_default();
        let command = match (first, words.peek()) {
            ("erase" | "0", None) => Self::EraseSelected,
            ("erase", _) => Self::Play(Move::Erase(cell(words.next())?)),
            ("select", None) => Self::Select(None),
            ("select", _) => Self::Select(Some(cell(words.next())?)),
            ("pencil", _) => Self::TogglePencil,
            ("note", _) => Self::Play(Move::Note(cell(words.next())?, digits(&mut words)?)),
            ("notes", _) => {
                let choices = [("fill", Move::FillNotes), ("clear", Move::ClearNotes)];
                Self::Play(words.choice("the word after “notes”", &choices)?)
            }
            (_, None) if let Some(digit) = digit(first) => Self::Press(digit),
            _ => Self::Play(entry(cell(Some(first))?, words.next())?),
        };
        words.end().map(|()| command)
    }
}

pub fn entry(cell: Cell, word: Option<&str>) -> Result<Move, Refusal> {
    match word.ok_or_else(|| format!("the digit is missing, as in “{cell} 5”"))? {
        "0" | "." => Ok(Move::Erase(cell)),
        word => digit(word)
            .map(|digit| Move::Enter(cell, digit))
            .ok_or_else(|| {
                format!(
                    "the digit must be 1 to 9, or 0 to erase, not {}",
                    Words::quote(word)
                )
                .into()
            }),
    }
}

pub fn cell(word: Option<&str>) -> Result<Cell, Refusal> {
    word.and_then(Cell::named).ok_or_else(|| {
        let found = word.map_or("nothing".into(), Words::quote);
        format!("{found} names no cell: give a column a–i and a row 1–9, as in “a1 5”").into()
    })
}

fn digit(word: &str) -> Option<Digit> {
    Digit::from_char(word.parse().ok()?)
}

/// All the words that are left, as in `1 4 7` or `147`.
pub fn digits(words: &mut Words) -> Result<Digits, Refusal> {
    let digits: Option<Digits> = words.flat_map(str::chars).map(Digit::from_char).collect();
    let digits = digits.filter(|digits| !digits.is_empty());
    digits.ok_or_else(|| "pencil marks are digits from 1 to 9, as in “note a1 147”".into())
}

/// Digits run together: `147`.
pub fn compact(digits: Digits) -> String {
    digits.iter().map(|digit| digit.to_string()).collect()
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Enter(cell, digit) => write!(f, "{cell} {digit}"),
            Self::Erase(cell) => write!(f, "erase {cell}"),
            Self::Note(cell, digits) => write!(f, "note {cell} {}", compact(digits)),
            Self::FillNotes => f.write_str("notes fill"),
            Self::ClearNotes => f.write_str("notes clear"),
        }
    }
}
