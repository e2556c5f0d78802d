//! The rules. Only marked cells are stored, so a vast board costs no more than a small one.

use gridgame_api::Pos;
use rustc_hash::FxHashMap;

/// From one cell of a line to the next: across, down, and along both diagonals.
pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A player. X begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    X,
    O,
}

/// How a game ended.
pub type Ending = gridgame_api::Ending<Side>;

/// Why a cell can't be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("{0} is outside the board of {1}×{1} cells, which count from 0")]
    Outside(Pos, u32),
    #[error("{1:?} already holds {0}: choose an empty cell")]
    Taken(Pos, Side),
    #[error("{0} can't be marked, because the game is already over")]
    Over(Pos),
}

/// A position.
#[derive(Clone, Debug, Default)]
pub struct Board {
    size: u32,
    win: u32,
    marks: FxHashMap<Pos, Side>,
    ending: Option<Ending>,
}

impl Board {
    /// An empty board of `size` × `size` cells, on which `win` or more in a line win.
    pub fn new(size: u32, win: u32) -> Self {
        Self {
            size,
            win,
            ..Self::default()
        }
    }

    /// The cells along one side.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// How many in a line win.
    pub fn win(&self) -> u32 {
        self.win
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Side {
        [Side::X, Side::O][self.marks.len() % 2]
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The mark in a cell.
    pub fn at(&self, cell: Pos) -> Option<Side> {
        self.marks.get(&cell).copied()
    }

    /// The cells with no mark, row by row.
    pub fn empty_cells(&self) -> impl Iterator<Item = Pos> {
        Pos::all(self.size, self.size).filter(|&cell| self.at(cell).is_none())
    }

    /// How many cells have no mark.
    pub fn room(&self) -> usize {
        (self.size * self.size) as usize - self.marks.len()
    }

    /// Puts the mover's mark in a cell.
    pub fn mark(&mut self, cell: Pos) -> Result<(), Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::Over(cell));
        } else if !self.contains(cell) {
            return Err(Illegal::Outside(cell, self.size));
        } else if let Some(holder) = self.at(cell) {
            return Err(Illegal::Taken(cell, holder));
        }
        let side = self.mover();
        self.marks.insert(cell, side);
        if self.winning_lines(cell).next().is_some() {
            self.ending = Some(Ending::Won(side));
        } else if self.room() == 0 {
            self.ending = Some(Ending::Draw);
        }
        Ok(())
    }

    /// The winning lines through a marked cell: each its direction, and its cells in that order.
    pub fn winning_lines(
        &self,
        cell: Pos,
    ) -> impl Iterator<Item = ((i32, i32), impl Iterator<Item = Pos>)> {
        let side = self.at(cell);
        let run = move |from, direction| {
            self.ray(from, direction)
                .take_while(move |&next| self.at(next) == side)
        };
        DIRECTIONS.into_iter().filter_map(move |(dx, dy)| {
            let line = run(run(cell, (-dx, -dy)).last()?, (dx, dy));
            (line.clone().count() >= self.win as usize).then_some(((dx, dy), line))
        })
    }

    /// The cells from `cell` itself to the board's edge.
    pub(crate) fn ray(&self, cell: Pos, (dx, dy): (i32, i32)) -> impl Iterator<Item = Pos> + Clone {
        std::iter::successors(Some(cell), move |cell| cell.offset(dx, dy))
            .take_while(|&cell| self.contains(cell))
    }

    fn contains(&self, cell: Pos) -> bool {
        cell.x.max(cell.y) < self.size
    }
}
