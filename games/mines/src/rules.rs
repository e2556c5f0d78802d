//! The minefield, and what a move does to it.

use gridgame_api::{Grid, Pos, Rng};

use crate::{Setup, lay};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cover {
    #[default]
    Closed,
    Flagged,
    Open,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub mine: bool,
    pub cover: Cover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open,
    /// Plants a flag, or takes it away.
    Flag,
    /// Opens the closed cells around a number that has all its flags.
    Chord,
}

impl Action {
    pub fn at(self, cell: Pos) -> Move {
        Move { action: self, cell }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub action: Action,
    pub cell: Pos,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// Nothing is open, and the mines are not laid yet.
    #[default]
    Fresh,
    Playing,
    Cleared,
    Blown,
}

#[derive(Debug, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    Over,
    #[error("{0} is open already")]
    Open(Pos),
    #[error("{0} has a flag; take it away first, with flag {0}")]
    Flagged(Pos),
    #[error("a chord is played on a number, and {0} is not open")]
    NoNumber(Pos),
    #[error("a chord on the {number} at {cell} needs that many flags around it, not {flags}")]
    FlagCount { cell: Pos, number: u8, flags: u8 },
    #[error("nothing is left to open around {0}")]
    NothingAround(Pos),
    #[error("no board without a guess was found from {0}; start elsewhere, or with fewer mines")]
    NoFairBoard(Pos),
}

/// Why some cells are no position of this level.
#[derive(Debug, thiserror::Error)]
pub enum Impossible {
    #[error("the board must hold {wanted} mines, not {found}")]
    MineCount { wanted: u32, found: u32 },
    #[error("{0} is open and touches no mine, so all cells around it must be open")]
    UnfinishedClearing(Pos),
}

#[derive(Clone, Default)]
pub struct Field {
    setup: Setup,
    seed: u64,
    cells: Grid<Cell>,
    state: State,
}

impl Field {
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self {
            setup,
            seed,
            cells: Grid::new(setup.width(), setup.height(), Cell::default()),
            state: State::Fresh,
        }
    }

    /// The same level at another position, whose cells have the level's size.
    pub fn with_cells(&self, cells: Grid<Cell>) -> Result<Self, Impossible> {
        let mut field = Self { cells, ..*self };
        field.state = field.judge();
        let found = field.count(|cell| cell.mine);
        let wanted = match field.state {
            State::Fresh => 0,
            _ => self.setup.mines(),
        };
        if found != wanted {
            return Err(Impossible::MineCount { wanted, found });
        }
        let is_open = |at: Pos| field.cells[at].cover == Cover::Open;
        let mut clearings = field
            .cells
            .positions()
            .filter(|&at| is_open(at) && field.is_clear(at));
        match clearings.find(|&at| !field.cells.around(at).all(is_open)) {
            Some(at) => Err(Impossible::UnfinishedClearing(at)),
            None => Ok(field),
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// How many mines touch the cell.
    pub fn number(&self, at: Pos) -> u8 {
        self.cells
            .around(at)
            .filter(|&near| self.cells[near].mine)
            .count() as u8
    }

    /// The cells that a move acts on. Neither they nor a refusal give a mine away.
    pub fn targets(&self, Move { action, cell }: Move) -> Result<Vec<Pos>, Illegal> {
        if matches!(self.state, State::Cleared | State::Blown) {
            return Err(Illegal::Over);
        }
        match (action, self.cells[cell].cover) {
            (Action::Chord, Cover::Open) => self.chord_targets(cell),
            (Action::Chord, _) => Err(Illegal::NoNumber(cell)),
            (_, Cover::Open) => Err(Illegal::Open(cell)),
            (Action::Open, Cover::Flagged) => Err(Illegal::Flagged(cell)),
            _ => Ok(vec![cell]),
        }
    }

    /// Plays a move, and returns the cells that it changed.
    pub fn play(&mut self, play: Move) -> Result<Vec<Pos>, Illegal> {
        let targets = self.targets(play)?;
        if play.action == Action::Flag {
            let cover = &mut self.cells[play.cell].cover;
            *cover = match cover {
                Cover::Flagged => Cover::Closed,
                _ => Cover::Flagged,
            };
            return Ok(targets);
        }
        if self.state == State::Fresh {
            let mines = lay(self.setup, play.cell, &mut Rng::new(self.seed));
            for (at, &mine) in mines.ok_or(Illegal::NoFairBoard(play.cell))?.iter() {
                self.cells[at].mine = mine;
            }
        }
        let opened = self.open(targets);
        self.state = self.judge();
        Ok(opened)
    }

    fn chord_targets(&self, cell: Pos) -> Result<Vec<Pos>, Illegal> {
        let around = |cover| {
            let cells = self.cells.around(cell);
            cells.filter(move |&near| self.cells[near].cover == cover)
        };
        let closed: Vec<_> = around(Cover::Closed).collect();
        let (number, flags) = (self.number(cell), around(Cover::Flagged).count() as u8);
        if closed.is_empty() {
            Err(Illegal::NothingAround(cell))
        } else if flags != number {
            Err(Illegal::FlagCount {
                cell,
                number,
                flags,
            })
        } else {
            Ok(closed)
        }
    }

    /// A clearing spreads under flags too, since it proves them wrong.
    fn open(&mut self, mut waiting: Vec<Pos>) -> Vec<Pos> {
        let mut opened = Vec::new();
        while let Some(at) = waiting.pop() {
            if self.cells[at].cover != Cover::Open {
                self.cells[at].cover = Cover::Open;
                opened.push(at);
                if self.is_clear(at) {
                    waiting.extend(self.cells.around(at));
                }
            }
        }
        opened
    }

    fn is_clear(&self, at: Pos) -> bool {
        !self.cells[at].mine && self.number(at) == 0
    }

    fn count(&self, wanted: impl Fn(Cell) -> bool) -> u32 {
        self.cells
            .values()
            .iter()
            .filter(|&&cell| wanted(cell))
            .count() as u32
    }

    fn judge(&self) -> State {
        match self.count(|cell| cell.cover == Cover::Open) {
            0 => State::Fresh,
            _ if self.count(|cell| cell.cover == Cover::Open && cell.mine) > 0 => State::Blown,
            open if open + self.setup.mines() == self.setup.cells() => State::Cleared,
            _ => State::Playing,
        }
    }
}
