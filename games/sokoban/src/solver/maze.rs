//! The floor as a small graph, and positions on it.

use gridgame_api::{Grid, Pos, Rng};

use crate::board::Board;
use crate::direction::Direction;

/// A floor cell's number, from 1.
pub type Cell = u16;

/// Stands for every wall, and is its own neighbour.
pub const WALL: Cell = 0;

/// Whether a search plays forwards from the start or backwards from the solved level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Push,
    Pull,
}

impl Sense {
    pub fn reversed(self) -> Self {
        match self {
            Self::Push => Self::Pull,
            Self::Pull => Self::Push,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub boxes: Vec<Cell>,
    pub worker: Cell,
}

impl Position {
    pub fn apply(&mut self, haul: Haul) {
        if let Some(cell) = self.boxes.iter_mut().find(|cell| **cell == haul.from) {
            *cell = haul.to;
        }
        self.worker = haul.worker;
    }
}

/// A box taken from one cell to another, by any number of pushes or pulls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Haul {
    pub from: Cell,
    pub to: Cell,
    /// Where the worker ends.
    pub worker: Cell,
}

/// A box moved by one cell.
#[derive(Clone, Copy)]
pub struct Shift {
    /// Where the worker stands before, and after.
    pub stand: Cell,
    pub finish: Cell,
    /// Where the box lands.
    pub to: Cell,
}

pub struct Maze {
    next: Vec<[Cell; 4]>,
    places: Vec<Pos>,
    /// Random numbers for hashing a box, and the worker, on each cell.
    keys: Vec<[u64; 2]>,
    pub start: Position,
    pub goals: Vec<Cell>,
}

impl Maze {
    /// Takes the part of the board that the worker can get to, which must fit [`Cell`].
    pub fn new(board: &Board) -> Self {
        let mut places = vec![Pos::default()];
        places.extend(board.cells_where(|square| square.indoors));
        let mut numbers = Grid::new(board.squares.width(), board.squares.height(), WALL);
        for (number, &place) in places.iter().enumerate().skip(1) {
            numbers[place] = number as Cell;
        }
        let number = |place| numbers.get(place).copied().unwrap_or(WALL);
        let around = |&place| Direction::ALL.map(|way| number(way.beyond(place)));
        let mut next: Vec<_> = places.iter().map(around).collect();
        next[usize::from(WALL)] = [WALL; 4];
        let indoors = |place| Some(number(place)).filter(|&cell| cell != WALL);
        let mut rng = Rng::new(0);
        Self {
            next,
            keys: places.iter().map(|_| [rng.bits(), rng.bits()]).collect(),
            places,
            start: Position {
                boxes: board.boxes().filter_map(indoors).collect(),
                worker: number(board.worker),
            },
            goals: board.goals().filter_map(indoors).collect(),
        }
    }

    /// The length of a table with an entry for each cell and for [`WALL`].
    pub fn size(&self) -> usize {
        self.next.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        1..self.size() as Cell
    }

    pub fn place(&self, cell: Cell) -> Pos {
        self.places[usize::from(cell)]
    }

    #[inline]
    pub fn around(&self, cell: Cell) -> [Cell; 4] {
        self.next[usize::from(cell)]
    }

    #[inline]
    pub fn next(&self, cell: Cell, way: Direction) -> Cell {
        self.next[usize::from(cell)][way as usize]
    }

    /// The cells that it takes to move a box one way. Any of them may be a wall.
    #[inline]
    pub fn shift(&self, sense: Sense, from: Cell, way: Direction) -> Shift {
        let to = self.next(from, way);
        let (stand, finish) = match sense {
            Sense::Push => (self.next(from, way.opposite()), from),
            Sense::Pull => (to, self.next(to, way)),
        };
        Shift { stand, finish, to }
    }

    /// Where the boxes have to go.
    pub fn targets(&self, sense: Sense) -> &[Cell] {
        match sense {
            Sense::Push => &self.goals,
            Sense::Pull => &self.start.boxes,
        }
    }

    /// A hash of some boxes, whatever their order.
    pub fn hash(&self, boxes: &[Cell]) -> u64 {
        let keys = boxes.iter().map(|&cell| self.keys[usize::from(cell)][0]);
        keys.fold(0, u64::wrapping_add)
    }

    /// A hash of a position, in which the worker's room is known by its first cell.
    pub fn hash_with(&self, boxes: &[Cell], home: Cell) -> u64 {
        self.hash(boxes) ^ self.keys[usize::from(home)][1]
    }

    /// A table that is true for these cells.
    pub fn set(&self, cells: &[Cell]) -> Table<bool> {
        let mut set = self.table(false);
        cells.iter().for_each(|&cell| set[cell] = true);
        set
    }

    pub fn table<T: Clone>(&self, fill: T) -> Table<T> {
        Table(vec![fill; self.size()])
    }
}

/// A value for each cell.
#[derive(Clone, Debug)]
pub struct Table<T>(Vec<T>);

impl<T: Clone> Table<T> {
    #[inline]
    pub fn fill(&mut self, value: T) {
        self.0.fill(value);
    }
}

impl<T> std::ops::Index<Cell> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell)]
    }
}

impl<T> std::ops::IndexMut<Cell> for Table<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell)]
    }
}
