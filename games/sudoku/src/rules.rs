//! A puzzle being solved: its givens, and the player's entries and pencil marks.

use crate::board::{Board, Candidates};
use crate::geometry::{Cell, Cells, Digit, Digits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Writes a digit, and rubs it out of its peers' pencil marks. One that clashes is allowed, but
    /// is likely a slip, and leaves the marks alone.
    Enter(Cell, Digit),
    /// Takes away the entry or, if there is none, the pencil marks.
    Erase(Cell),
    /// Switches each of these pencil marks on or off.
    Note(Cell, Digits),
    /// Pencils into each empty cell the digits that none of its peers holds.
    FillNotes,
    ClearNotes,
}

impl Move {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Enter(cell, _) | Self::Erase(cell) | Self::Note(cell, _) => Some(cell),
            Self::FillNotes | Self::ClearNotes => None,
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("{0} is a given, and stays as it is: choose another cell")]
    Given(Cell),
    #[error("{0} holds a digit: erase it before you pencil there")]
    Occupied(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    givens: Board,
    board: Board,
    notes: [Digits; 81],
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new(Board::default())
    }
}

impl Sheet {
    pub fn new(givens: Board) -> Self {
        Self {
            givens,
            board: givens,
            notes: [Digits::NONE; 81],
        }
    }

    pub fn givens(&self) -> &Board {
        &self.givens
    }

    /// The givens and the entries.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.board
            .digits()
            .filter(|&(cell, _)| self.givens[cell].is_none())
    }

    pub fn notes(&self, cell: Cell) -> Digits {
        self.notes[cell.index()]
    }

    pub fn noted(&self) -> Cells {
        Cells::ALL.such_that(|cell| !self.notes(cell).is_empty())
    }

    /// Whether these cells are all filled, and none of them clashes.
    pub fn is_complete(&self, cells: Cells) -> bool {
        (cells - self.board.filled()).is_empty() && !cells.meets(self.board.conflicts())
    }

    pub fn play(&mut self, play: Move) -> Result<(), Illegal> {
        if let Some(cell) = play.cell().filter(|&cell| self.givens[cell].is_some()) {
            return Err(Illegal::Given(cell));
        }
        match play {
            Move::Enter(cell, digit) => {
                self.board[cell] = Some(digit);
                self.notes[cell.index()] = Digits::NONE;
                if self.board.rivals(cell).is_empty() {
                    for peer in cell.peers().iter() {
                        self.notes[peer.index()] = self.notes(peer) - digit;
                    }
                }
            }
            Move::Erase(cell) => {
                (self.board[cell], self.notes[cell.index()]) = (None, Digits::NONE)
            }
            Move::Note(cell, _) if self.board[cell].is_some() => {
                return Err(Illegal::Occupied(cell));
            }
            Move::Note(cell, digits) => {
                let old = self.notes(cell);
                self.notes[cell.index()] = (old | digits) - (old & digits);
            }
            Move::FillNotes => {
                let candidates = Candidates::of(&self.board);
                for cell in candidates.open().iter() {
                    self.notes[cell.index()] = candidates.digits(cell);
                }
            }
            Move::ClearNotes => self.notes = [Digits::NONE; 81],
        }
        Ok(())
    }

    /// The entries that clash with nothing, and the erasure of each entry.
    pub fn sensible_moves(&self) -> Vec<Move> {
        let candidates = Candidates::of(&self.board);
        let entries = candidates.open().iter().flat_map(|cell| {
            candidates
                .digits(cell)
                .iter()
                .map(move |digit| Move::Enter(cell, digit))
        });
        entries
            .chain(self.entries().map(|(cell, _)| Move::Erase(cell)))
            .collect()
    }
}
