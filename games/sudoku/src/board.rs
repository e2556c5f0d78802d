//! The digits in the cells, and what may still go where.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::geometry::{Cell, Cells, Digit, Digits, Unit, Units};

/// A digit or none in each cell. It prints as 81 characters, with `.` for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub [Option<Digit>; 81]);

impl Board {
    pub fn filled(&self) -> Cells {
        Cells::ALL.such_that(|cell| self[cell].is_some())
    }

    pub fn holding(&self, digit: Digit) -> Cells {
        Cells::ALL.such_that(|cell| self[cell] == Some(digit))
    }

    /// Each filled cell with its digit.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cells::ALL
            .iter()
            .filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// The peers of `cell` that hold the same digit as it does.
    pub fn rivals(&self, cell: Cell) -> Cells {
        self[cell].map_or(Cells::NONE, |digit| {
            cell.peers().such_that(|peer| self[peer] == Some(digit))
        })
    }

    /// Every cell that has a rival.
    pub fn conflicts(&self) -> Cells {
        Cells::ALL.such_that(|cell| !self.rivals(cell).is_empty())
    }
}

impl Default for Board {
    fn default() -> Self {
        Self([None; 81])
    }
}

impl Index<Cell> for Board {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|digit| match digit {
            Some(digit) => digit.fmt(f),
            None => f.write_str("."),
        })
    }
}

/// Why a board can't be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impasse {
    #[error("{0} has more than one {1}, at {2}")]
    Repeated(Unit, Digit, Cells),
    #[error("no digit fits {0}")]
    NoDigit(Cell),
    #[error("{1} fits nowhere in {0}")]
    NoPlace(Unit, Digit),
    #[error("every way of filling it in ends in a clash")]
    Exhausted,
}

/// For each digit, the cells where it stands or may still go.
#[derive(Clone, Copy, Debug)]
pub struct Candidates {
    cells: [Cells; 9],
    /// For each digit, the units in which it has yet to be placed.
    lacking: [Units; 9],
    open: Cells,
}

impl Candidates {
    pub fn of(board: &Board) -> Self {
        let mut candidates = Self {
            cells: [Cells::ALL; 9],
            lacking: [Units::ALL; 9],
            open: Cells::ALL,
        };
        for (cell, digit) in board.digits() {
            candidates.place(cell, digit);
        }
        candidates
    }

    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for cell in (Cells::ALL - self.open).iter() {
            board[cell] = self.digits(cell).first();
        }
        board
    }

    /// The empty cells.
    pub fn open(&self) -> Cells {
        self.open
    }

    /// The empty cells where `digit` may go.
    pub fn places(&self, digit: Digit) -> Cells {
        self.cells[digit.index()] & self.open
    }

    pub fn digits(&self, cell: Cell) -> Digits {
        Digits::ALL.such_that(|digit| self.cells[digit.index()].has(cell))
    }

    pub fn lacking(&self, digit: Digit) -> Units {
        self.lacking[digit.index()]
    }

    /// The empty cells with no candidate, with one, and so on up to `N - 1`, counted for all cells
    /// at once.
    pub fn by_count<const N: usize>(&self) -> [Cells; N] {
        let mut exactly = [Cells::NONE; N];
        exactly[0] = self.open;
        for cells in self.cells {
            for count in (1..N).rev() {
                exactly[count] = (exactly[count] - cells) | (exactly[count - 1] & cells);
            }
            exactly[0] = exactly[0] - cells;
        }
        exactly
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.cells = self.cells.map(|cells| cells - cell);
        let index = digit.index();
        self.cells[index] = (self.cells[index] - cell.peers()) | cell;
        self.lacking[index] = self.lacking[index] - Units::from_iter(cell.units());
        self.open = self.open - cell;
    }

    pub fn strike(&mut self, cells: Cells, digits: Digits) {
        for digit in digits.iter() {
            self.cells[digit.index()] = self.cells[digit.index()] - cells;
        }
    }

    /// Places every single, naked or hidden, until none is left.
    pub fn settle(&mut self) -> Result<(), Impasse> {
        loop {
            let before = self.open;
            let [none, one] = self.by_count();
            for cell in (none | one).iter() {
                let digit = self.digits(cell).first().ok_or(Impasse::NoDigit(cell))?;
                self.place(cell, digit);
            }
            if self.open == before {
                self.place_hidden_singles()?;
            }
            if self.open == before {
                return Ok(());
            }
        }
    }

    fn place_hidden_singles(&mut self) -> Result<(), Impasse> {
        for digit in Digits::ALL.iter() {
            for unit in self.lacking(digit).iter() {
                let places = self.cells[digit.index()] & unit.cells();
                if places.is_empty() {
                    return Err(Impasse::NoPlace(unit, digit));
                }
                if let Some(cell) = places.only() {
                    self.place(cell, digit);
                }
            }
        }
        Ok(())
    }
}
