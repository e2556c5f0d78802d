//! Walls, goals, boxes and the worker, and what makes them a level.

use std::fmt;

use gridgame_api::{Grid, Pos, counted};

use crate::direction::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square {
    pub wall: bool,
    pub goal: bool,
    pub has_box: bool,
    /// Whether the worker could come here if no box were in the way.
    pub indoors: bool,
}

impl Square {
    /// The square in the usual notation.
    pub fn symbol(self, has_worker: bool) -> char {
        let [plain, on_goal] = match self {
            Self { wall: true, .. } => ['#', '#'],
            Self { has_box: true, .. } => ['$', '*'],
            _ if has_worker => ['@', '+'],
            _ => [' ', '.'],
        };
        if self.goal { on_goal } else { plain }
    }
}

/// Why some squares are no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the level has no worker: mark the start with @, or with + on a goal")]
    NoWorker,
    #[error("there is a second worker in column {}: a level has one @ or +", .0.x + 1)]
    SecondWorker(Pos),
    #[error("the level has no box: mark one with $, or with * on a goal")]
    NoBox,
    #[error(
        "the level has {} but {}: it needs as many of each",
        counted(*.boxes, "box", "boxes"),
        counted(*.goals, "goal", "goals")
    )]
    Unbalanced { boxes: usize, goals: usize },
    #[error("the worker can walk out at column {}: close the gap with a wall, #", .0.x + 1)]
    Open(Pos),
}

impl Flaw {
    /// The row to look at.
    pub fn row(self) -> usize {
        match self {
            Self::SecondWorker(cell) | Self::Open(cell) => cell.y as usize,
            _ => 0,
        }
    }
}

/// A checked position. It prints in the one clean form by which levels are known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub squares: Grid<Square>,
    pub worker: Pos,
}

impl Board {
    /// Checks rows of the symbols `#@+$*.` and space, and drops the empty space around them.
    pub fn new(rows: &[impl AsRef<[u8]>]) -> Result<Self, Flaw> {
        let rows: Vec<_> = rows
            .iter()
            .map(|row| row.as_ref().trim_ascii_end())
            .collect();
        let filled = rows.iter().filter(|row| !row.is_empty());
        let indent = filled.map(|row| row.len() - row.trim_ascii_start().len());
        let left = indent.min().unwrap_or(0);
        let top = rows.iter().take_while(|row| row.is_empty()).count();
        let bottom = rows.iter().rposition(|row| !row.is_empty());
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0) - left;
        let height = bottom.map_or(0, |bottom| bottom + 1 - top);
        let as_written = |cell: Pos| Pos::new(cell.x + left as u32, cell.y + top as u32);

        let mut workers = Vec::new();
        let squares = Grid::from_fn(width as u32, height as u32, |cell| {
            let Pos { x, y } = as_written(cell);
            let symbol = rows[y as usize].get(x as usize).unwrap_or(&b' ');
            if b"@+".contains(symbol) {
                workers.push(cell);
            }
            Square {
                wall: *symbol == b'#',
                goal: b".*+".contains(symbol),
                has_box: b"$*".contains(symbol),
                indoors: false,
            }
        });
        let mut board = match workers[..] {
            [] => return Err(Flaw::NoWorker),
            [worker] => Self { squares, worker },
            [_, second, ..] => return Err(Flaw::SecondWorker(as_written(second))),
        };
        // The notation lets a box on a goal stand in for a piece of the outer wall.
        let (_, gap) = board.flood(|square| square.wall || (square.goal && square.has_box));
        if let Some(gap) = gap {
            return Err(Flaw::Open(as_written(gap)));
        }
        for cell in board.flood(|square| square.wall).0 {
            board.squares[cell].indoors = true;
        }
        match (board.boxes().count(), board.goals().count()) {
            (0, _) => Err(Flaw::NoBox),
            (boxes, goals) if boxes != goals => Err(Flaw::Unbalanced { boxes, goals }),
            _ => Ok(board),
        }
    }

    /// What is at `cell`. Everything beyond the grid is wall.
    #[inline]
    pub fn at(&self, cell: Pos) -> Square {
        self.squares.get(cell).copied().unwrap_or(Square {
            wall: true,
            ..Square::default()
        })
    }

    pub fn cells_where(&self, test: fn(&Square) -> bool) -> impl Iterator<Item = Pos> {
        let squares = self.squares.iter();
        squares.filter_map(move |(cell, square)| test(square).then_some(cell))
    }

    pub fn boxes(&self) -> impl Iterator<Item = Pos> {
        self.cells_where(|square| square.has_box)
    }

    pub fn goals(&self) -> impl Iterator<Item = Pos> {
        self.cells_where(|square| square.goal)
    }

    /// The cells that the worker can get to, and the nearest of them that lies on the grid's edge.
    fn flood(&self, blocks: fn(Square) -> bool) -> (Vec<Pos>, Option<Pos>) {
        let mut seen = Grid::new(self.squares.width(), self.squares.height(), false);
        seen[self.worker] = true;
        let (mut cells, mut gap, mut done) = (vec![self.worker], None, 0);
        while let Some(&cell) = cells.get(done) {
            done += 1;
            for next in Direction::ALL.map(|way| way.beyond(cell)) {
                if !seen.contains(next) {
                    gap.get_or_insert(cell);
                } else if !seen[next] && !blocks(self.squares[next]) {
                    seen[next] = true;
                    cells.push(next);
                }
            }
        }
        (cells, gap)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for y in 0..self.squares.height() {
            let cells = (0..self.squares.width()).map(|x| Pos::new(x, y));
            let row: String = cells
                .map(|cell| self.squares[cell].symbol(cell == self.worker))
                .collect();
            // An empty line would end the level.
            let row = Some(row.trim_end()).filter(|row| !row.is_empty());
            write!(f, "{}{}", if y > 0 { "\n" } else { "" }, row.unwrap_or("-"))?;
        }
        Ok(())
    }
}
