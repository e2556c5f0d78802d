//! Distances and shapes, all in whole numbers.

use std::sync::LazyLock;

use gridgame_api::{Grid, Pos};
use serde::{Deserialize, Serialize};

/// The steps of a [`Spot`] in one cell.
pub const FINE: i32 = 100;

/// The largest radius of a [`disc`].
pub const FAR: u32 = 48;

/// The eight directions, clockwise from north.
pub const COMPASS: [(i32, i32); 8] = [
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
];

/// The square of the distance between two cells.
pub fn apart(a: Pos, b: Pos) -> u32 {
    a.x.abs_diff(b.x).pow(2) + a.y.abs_diff(b.y).pow(2)
}

/// Whether two cells are at most `radius` and a half apart, so that 1 takes in the diagonals.
pub fn within(a: Pos, b: Pos, radius: u32) -> bool {
    apart(a, b) <= radius * (radius + 1)
}

/// The cells of `grid` [`within`] `radius` of `centre`, nearest first.
pub fn disc<T>(grid: &Grid<T>, centre: Pos, radius: u32) -> impl Iterator<Item = Pos> + use<T> {
    static SPIRAL: LazyLock<Vec<(i32, i32, i32)>> = LazyLock::new(|| {
        let span = -(FAR as i32)..=FAR as i32;
        let row = |dy| span.clone().map(move |dx| (dx * dx + dy * dy, dy, dx));
        let mut offsets: Vec<_> = span.clone().flat_map(row).collect();
        offsets.sort_unstable();
        offsets
    });
    let (width, height) = (grid.width(), grid.height());
    let limit = (radius * (radius + 1)) as i32;
    SPIRAL
        .iter()
        .take_while(move |offset| offset.0 <= limit)
        .filter_map(move |&(_, dy, dx)| centre.offset(dx, dy))
        .filter(move |cell| cell.x < width && cell.y < height)
}

/// The place in [`COMPASS`] of the first step from one cell to another: diagonal while that helps.
pub fn bearing(from: Pos, to: Pos) -> usize {
    const BY_SIGNS: [[usize; 3]; 3] = [[7, 0, 1], [6, 0, 2], [5, 4, 3]];
    let sign = |from: u32, to: u32| (to.cmp(&from) as i32 + 1) as usize;
    BY_SIGNS[sign(from.y, to.y)][sign(from.x, to.x)]
}

/// A place finer than a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub i32, pub i32);

impl Spot {
    /// The middle of a cell.
    pub fn of(cell: Pos) -> Self {
        Self(
            cell.x as i32 * FINE + FINE / 2,
            cell.y as i32 * FINE + FINE / 2,
        )
    }

    pub fn cell(self) -> Pos {
        Pos::new((self.0 / FINE) as u32, (self.1 / FINE) as u32)
    }

    /// Goes up to `speed` towards the middle of `cell`, and returns what is left of it.
    pub fn advance(&mut self, cell: Pos, speed: u32) -> u32 {
        let goal = Self::of(cell);
        let (dx, dy) = (i64::from(goal.0 - self.0), i64::from(goal.1 - self.1));
        let (way, speed) = ((dx * dx + dy * dy).isqrt(), i64::from(speed));
        if way <= speed {
            *self = goal;
            return (speed - way) as u32;
        }
        self.0 += (dx * speed / way) as i32;
        self.1 += (dy * speed / way) as i32;
        0
    }

    /// The place in [`COMPASS`] that points most nearly at `other`.
    pub fn facing(self, other: Self) -> u8 {
        let (dx, dy) = (other.0 - self.0, other.1 - self.1);
        let sign =
            |main: i32, cross: i32| main.signum() * i32::from(5 * main.abs() > 2 * cross.abs());
        let step = (sign(dx, dy), sign(dy, dx));
        COMPASS.iter().position(|&way| way == step).unwrap_or(0) as u8
    }
}

/// A square of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// The top left cell.
    pub corner: Pos,
    pub size: u32,
}

impl From<Pos> for Site {
    fn from(corner: Pos) -> Self {
        Self { corner, size: 1 }
    }
}

impl Site {
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let Pos { x, y } = self.corner;
        Pos::all(self.size, self.size).map(move |cell| Pos::new(x + cell.x, y + cell.y))
    }

    pub fn centre(self) -> Pos {
        Pos::new(self.corner.x + self.size / 2, self.corner.y + self.size / 2)
    }

    pub fn nearest(self, to: Pos) -> Pos {
        let clamp = |value: u32, low: u32| value.clamp(low, low + self.size - 1);
        Pos::new(clamp(to.x, self.corner.x), clamp(to.y, self.corner.y))
    }

    pub fn is_near(self, cell: Pos, radius: u32) -> bool {
        within(self.nearest(cell), cell, radius)
    }
}
