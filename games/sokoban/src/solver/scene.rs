//! One position laid out on the maze: which cells are free, and how the boxes divide them.

use super::maze::{Cell, Maze, Sense, Shift, Table, WALL};
use crate::direction::Direction;

/// A connected part of the free floor, by number, or one of the constants below.
pub type Room = u16;

pub const SOLID: Room = Room::MAX;
const UNSEEN: Room = 0;
pub const WORKERS_ROOM: Room = 1;

pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub room: Table<Room>,
    /// The worker's room, and then the others once they are counted.
    cells: Vec<Cell>,
    /// Where in `cells` each room ends.
    ends: Vec<usize>,
}

impl<'a> Scene<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            room: maze.table(UNSEEN),
            cells: Vec::new(),
            ends: Vec::new(),
        }
    }

    /// Lays out a position, finds the worker's room, and returns that room's first cell.
    pub fn set(&mut self, boxes: impl IntoIterator<Item = Cell>, worker: Cell) -> Cell {
        self.room.fill(UNSEEN);
        self.room[WALL] = SOLID;
        boxes.into_iter().for_each(|cell| self.room[cell] = SOLID);
        self.cells.clear();
        self.ends.clear();
        self.ends.push(0);
        self.flood(worker)
    }

    /// Numbers the rooms that the worker can't get to.
    pub fn find_rooms(&mut self) {
        for cell in self.maze.cells() {
            if self.room[cell] == UNSEEN {
                self.flood(cell);
            }
        }
    }

    /// One cell from each of the rooms that these boxes leave.
    pub fn cell_in_each_room(&mut self, boxes: &[Cell]) -> Vec<Cell> {
        let Some(free) = self.maze.cells().find(|cell| !boxes.contains(cell)) else {
            return Vec::new();
        };
        self.set(boxes.iter().copied(), free);
        self.find_rooms();
        (1..=self.rooms())
            .map(|room| self.cells_of(room)[0])
            .collect()
    }

    pub fn rooms(&self) -> Room {
        (self.ends.len() - 1) as Room
    }

    pub fn cells_of(&self, room: Room) -> &[Cell] {
        &self.cells[self.ends[usize::from(room) - 1]..self.ends[usize::from(room)]]
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.room[cell] != SOLID
    }

    #[inline]
    pub fn reaches(&self, cell: Cell) -> bool {
        self.room[cell] == WORKERS_ROOM
    }

    /// The ways in which the worker can move a box by one cell now.
    #[inline]
    pub fn shifts(&self, sense: Sense, from: Cell) -> impl Iterator<Item = Shift> {
        Direction::ALL.into_iter().filter_map(move |way| {
            let shift = self.maze.shift(sense, from, way);
            let clear = self.reaches(shift.stand)
                && self.is_free(shift.to)
                && (shift.finish == from || self.is_free(shift.finish));
            clear.then_some(shift)
        })
    }

    fn flood(&mut self, from: Cell) -> Cell {
        let room = self.ends.len() as Room;
        let (mut done, mut first) = (self.cells.len(), from);
        self.room[from] = room;
        self.cells.push(from);
        while let Some(&cell) = self.cells.get(done) {
            done += 1;
            first = first.min(cell);
            for next in self.maze.around(cell) {
                if self.room[next] == UNSEEN {
                    self.room[next] = room;
                    self.cells.push(next);
                }
            }
        }
        self.ends.push(done);
        first
    }
}
