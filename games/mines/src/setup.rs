//! A board's size and its number of mines.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use gridgame_api::prelude::*;

const SIDES: RangeInclusive<u32> = 5..=100;
const USUAL_MINES_PERCENT: u32 = 16;

/// Past this share of the cells, layouts that need no guess take long to find. On a long board one
/// repair spoils more of the deductions that follow it.
fn most_mines_percent(longer_side: u32) -> u32 {
    if longer_side <= 30 { 36 } else { 25 }
}

/// A size and a number of mines for which a fair board is quickly found. It reads and prints as
/// `30x16 99`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    width: u32,
    height: u32,
    mines: u32,
}

impl Setup {
    pub fn width(self) -> u32 {
        self.width
    }

    pub fn height(self) -> u32 {
        self.height
    }

    pub fn mines(self) -> u32 {
        self.mines
    }

    pub fn cells(self) -> u32 {
        self.width * self.height
    }
}

impl FromStr for Setup {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if !text.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
            return Err("give a size and a number of mines, such as 20x12 45".into());
        }
        let text = text.replacen(['x', 'X', '×'], " ", 1);
        let mut words = Words::new(&text);
        let width = words.number("the width", SIDES)?;
        let height = words.number("the height", SIDES)?;
        let share = |percent| width * height * percent / 100;
        let what = format!("on a {width}x{height} board that needs no guess, the count of mines");
        let mines = match words.peek() {
            Some(_) => words.number(&what, 1..=share(most_mines_percent(width.max(height))))?,
            None => share(USUAL_MINES_PERCENT),
        };
        words.end()?;
        Ok(Self {
            width,
            height,
            mines,
        })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{} {}", self.width, self.height, self.mines)
    }
}
