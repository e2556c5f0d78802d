//! The four ways to go.

use gridgame_api::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, -1), (1, 0), (0, 1)][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["left", "up", "right", "down"][self as usize]
    }

    /// The next cell this way. Past the top or the left it wraps round, to outside any grid.
    #[inline]
    pub fn beyond(self, cell: Pos) -> Pos {
        let (dx, dy) = self.offset();
        Pos::new(
            cell.x.wrapping_add_signed(dx),
            cell.y.wrapping_add_signed(dy),
        )
    }

    /// The way from a cell to one that it touches.
    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.beyond(from) == to)
    }
}
