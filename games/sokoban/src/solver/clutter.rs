//! How much boxes are in the way: of each other, and of the worker.

use super::bound::basin;
use super::maze::{Cell, Maze, Sense, Table, WALL};

/// On a larger maze it takes too long to work out which boxes block which.
const LARGEST_FOR_PAIRS: usize = 600;

pub struct Clutter {
    /// The cells, other than targets, that link parts of the floor which don't meet beside them.
    doors: Table<bool>,
    /// For two cells, how many of their boxes the other would keep from every target.
    pairs: Option<Table<Table<u8>>>,
}

impl Clutter {
    /// Finds no box in the way.
    pub fn blind(maze: &Maze) -> Self {
        Self {
            doors: maze.table(false),
            pairs: None,
        }
    }

    pub fn new(maze: &Maze, sense: Sense) -> Self {
        let is_target = maze.set(maze.targets(sense));
        let mut doors = maze.table(false);
        for cell in maze.cells() {
            doors[cell] = !is_target[cell] && is_door(maze, cell);
        }
        let pairs = (maze.size() <= LARGEST_FOR_PAIRS).then(|| {
            let live_around =
                |fixed: &[Cell]| basin(maze, sense, maze.targets(sense), &maze.set(fixed));
            let live = live_around(&[]);
            let mut pairs = maze.table(maze.table(0));
            for blocker in maze.cells().filter(|&cell| live[cell] && !is_target[cell]) {
                let still_live = live_around(&[blocker]);
                let blocked = |&cell: &Cell| cell != blocker && live[cell] && !still_live[cell];
                for cell in maze.cells().filter(blocked) {
                    pairs[blocker][cell] += 1;
                    pairs[cell][blocker] += 1;
                }
            }
            pairs
        });
        Self { doors, pairs }
    }

    /// How much the box from `from`, one of `boxes`, would add by standing on `cell`.
    #[inline]
    pub fn at(&self, cell: Cell, boxes: &[Cell], from: Cell) -> i32 {
        i32::from(self.doors[cell]) + self.clashes(cell, boxes) - self.clashes(cell, &[from])
    }

    /// How many boxes stand in doors, and how often one blocks another.
    pub fn count(&self, boxes: &[Cell]) -> (u16, u16) {
        let in_doors = boxes.iter().filter(|&&cell| self.doors[cell]).count();
        let clashes: i32 = boxes.iter().map(|&cell| self.clashes(cell, boxes)).sum();
        (in_doors as u16, (clashes / 2) as u16)
    }

    #[inline]
    fn clashes(&self, cell: Cell, others: &[Cell]) -> i32 {
        let row = self.pairs.as_ref().map(|pairs| &pairs[cell]);
        row.map_or(0, |row| {
            others.iter().map(|&other| i32::from(row[other])).sum()
        })
    }
}

fn is_door(maze: &Maze, cell: Cell) -> bool {
    let around = maze.around(cell);
    let meet_at_corner = |&side: &usize| {
        let next = (side + 1) % 4;
        around[next] != WALL && maze.around(around[side])[next] != WALL
    };
    let open = around.iter().filter(|&&next| next != WALL).count();
    open >= (0..4).filter(meet_at_corner).count() + 2
}
