use std::fmt;

use serde::{Deserialize, Serialize};

use crate::abilities::Axis;

/// A cell's place. It prints as `X Y`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Pos {
    /// The column, from 0 at the left.
    pub x: u32,
    /// The row, from 0 at the top.
    pub y: u32,
}

impl Pos {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The cell with a name such as `f5`: a column from `a` to `z`, in either case, and a row from 1.
    ///
    /// ```
    /// use gridgame_api::Pos;
    ///
    /// assert_eq!(Pos::named("F5"), Some(Pos::new(5, 4)));
    /// assert_eq!(["f0", "f05", "f+5", "f", "é5"].map(Pos::named), [None; 5]);
    /// assert_eq!(Pos::new(0, 11).name(), "a12");
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        let [column @ (b'a'..=b'z' | b'A'..=b'Z'), b'1'..=b'9', ..] = *name.as_bytes() else {
            return None;
        };
        let row: u32 = name[1..].parse().ok()?;
        Some(Self::new(
            (column.to_ascii_lowercase() - b'a').into(),
            row - 1,
        ))
    }

    /// The cell's column letter and row number, such as `f5`.
    pub fn name(self) -> String {
        Axis::Letters.name(self.x) + &Axis::FromOne.name(self.y)
    }

    /// The cell `dx` to the right and `dy` down, unless that is left of or above the grid.
    #[inline]
    pub fn offset(self, dx: i32, dy: i32) -> Option<Self> {
        let x = self.x.checked_add_signed(dx)?;
        Some(Self::new(x, self.y.checked_add_signed(dy)?))
    }

    /// Every cell of a grid of this size, row by row.
    pub fn all(width: u32, height: u32) -> impl Iterator<Item = Self> + Clone {
        (0..height).flat_map(move |y| (0..width).map(move |x| Self::new(x, y)))
    }
}

impl From<(u32, u32)> for Pos {
    fn from((x, y): (u32, u32)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (u32, u32) {
    fn from(cell: Pos) -> Self {
        (cell.x, cell.y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}
