//! The rules. Nothing here but [`Warehouse::new`] takes longer on a larger board.

use std::collections::BTreeSet;

use gridgame_api::{Grid, Pos};
use pathfinding::prelude::bfs_reach;

use crate::board::Board;
use crate::direction::Direction;
use crate::stuck::{keep_frozen, spread};

/// How many touching boxes are looked at to see whether a push has jammed them.
const LARGEST_JAM: usize = 32;

/// One step of the worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub way: Direction,
    pub pushes: bool,
}

/// Why the worker can't take a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Blocked {
    #[error("a wall is in the way")]
    Wall,
    #[error("the box is against a wall")]
    BoxAtWall,
    #[error("only one box can be pushed at a time")]
    TwoBoxes,
}

/// A level in play.
#[derive(Clone, Debug, Default)]
pub struct Warehouse {
    board: Board,
    /// The cells from which a box can't reach any goal.
    dead: Grid<bool>,
    history: Vec<Move>,
    /// Where each push left its box.
    pushed_to: Vec<Pos>,
    boxes: usize,
    placed: usize,
    /// The boxes on dead cells.
    stranded: BTreeSet<Pos>,
    /// Boxes frozen off their goals, each with the number of the push that froze it.
    jammed: Vec<(usize, Pos)>,
}

impl Warehouse {
    pub fn new(board: Board) -> Self {
        let mut dead = Grid::new(board.squares.width(), board.squares.height(), true);
        let pull = |cell, way| {
            let beside = open_beside(&board);
            beside(cell, way).filter(|&next| beside(next, way).is_some())
        };
        spread(board.goals(), pull, |cell, _| {
            std::mem::replace(&mut dead[cell], false)
        });
        let boxes: Vec<_> = board.boxes().collect();
        let walled_off = |cell| !board.at(cell).indoors && !board.at(cell).goal;
        let stranded = boxes.iter().copied();
        let mut warehouse = Self {
            boxes: boxes.len(),
            placed: boxes.iter().filter(|&&cell| board.at(cell).goal).count(),
            stranded: stranded
                .filter(|&cell| dead[cell] || walled_off(cell))
                .collect(),
            board,
            dead,
            ..Self::default()
        };
        // One jam is enough to say that the level is lost from the start.
        for cell in boxes {
            if warehouse.jammed.is_empty() && !warehouse.board.at(cell).goal {
                warehouse.note_jam(cell);
            }
        }
        warehouse
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn history(&self) -> &[Move] {
        &self.history
    }

    pub fn pushes(&self) -> usize {
        self.pushed_to.len()
    }

    pub fn boxes(&self) -> usize {
        self.boxes
    }

    /// How many boxes stand on goals.
    pub fn placed(&self) -> usize {
        self.placed
    }

    pub fn last_pushed(&self) -> Option<Pos> {
        self.pushed_to.last().copied()
    }

    pub fn facing(&self) -> Direction {
        self.history.last().map_or(Direction::Down, |last| last.way)
    }

    /// A level that starts with every box in place has to be disturbed first.
    pub fn is_solved(&self) -> bool {
        self.placed == self.boxes && self.pushes() > 0
    }

    /// Boxes that are known never to reach a goal. There may be others.
    pub fn stuck(&self) -> impl Iterator<Item = Pos> {
        let jammed = self.jammed.iter().rev().map(|&(_, cell)| cell);
        // A jammed box can still be pushed onto a dead cell, where it counts as stranded.
        let jammed = jammed.filter(|&cell| self.board.at(cell).has_box);
        jammed.chain(self.stranded.iter().copied())
    }

    pub fn stuck_count(&self) -> usize {
        self.jammed.len() + self.stranded.len()
    }

    /// The move that a step this way would be.
    pub fn look(&self, way: Direction) -> Result<Move, Blocked> {
        let next = way.beyond(self.board.worker);
        let (near, far) = (self.board.at(next), self.board.at(way.beyond(next)));
        match near.has_box {
            false if near.wall => Err(Blocked::Wall),
            true if far.wall => Err(Blocked::BoxAtWall),
            true if far.has_box => Err(Blocked::TwoBoxes),
            pushes => Ok(Move { way, pushes }),
        }
    }

    pub fn step(&mut self, way: Direction) -> Result<(), Blocked> {
        let step = self.look(way)?;
        let next = way.beyond(self.board.worker);
        self.put_worker(next);
        self.history.push(step);
        if step.pushes {
            let target = way.beyond(next);
            self.move_box(next, target);
            self.pushed_to.push(target);
            self.note_jam(target);
        }
        Ok(())
    }

    /// Takes all the steps, or none: the error says which one was blocked. Steps after the one that
    /// solves the level are left out.
    pub fn walk(&mut self, ways: &[Direction]) -> Result<(), (usize, Blocked)> {
        let before = self.history.len();
        let mut solved_at = None;
        for (index, &way) in ways.iter().enumerate() {
            if let Err(blocked) = self.step(way) {
                self.rewind(before);
                return Err((index, blocked));
            }
            if self.is_solved() {
                solved_at.get_or_insert(self.history.len());
            }
        }
        self.rewind(solved_at.unwrap_or(self.history.len()));
        Ok(())
    }

    /// Takes back all but the first `moves` moves.
    pub fn rewind(&mut self, moves: usize) {
        for Move { way, pushes } in self.history.split_off(moves).into_iter().rev() {
            let here = self.board.worker;
            self.put_worker(way.opposite().beyond(here));
            if pushes {
                self.move_box(way.beyond(here), here);
                self.pushed_to.pop();
            }
        }
        let pushes = self.pushes();
        let still = self.jammed.partition_point(|&(push, _)| push <= pushes);
        self.jammed.truncate(still);
    }

    fn put_worker(&mut self, cell: Pos) {
        for changed in [self.board.worker, cell] {
            // Borrowing a square mutably is what tells the grid to have it drawn again.
            let _ = &mut self.board.squares[changed];
        }
        self.board.worker = cell;
    }

    fn move_box(&mut self, from: Pos, to: Pos) {
        self.board.squares[from].has_box = false;
        self.board.squares[to].has_box = true;
        self.placed += usize::from(self.board.at(to).goal);
        self.placed -= usize::from(self.board.at(from).goal);
        self.stranded.remove(&from);
        if self.dead[to] {
            self.stranded.insert(to);
        }
    }

    fn note_jam(&mut self, cell: Pos) {
        let (board, push) = (&self.board, self.pushes());
        let touching = |&cell: &Pos| {
            let around = Direction::ALL.map(|way| way.beyond(cell));
            around.into_iter().filter(|&next| board.at(next).has_box)
        };
        let mut jam = bfs_reach(cell, touching).take(LARGEST_JAM).collect();
        keep_frozen(&mut jam, open_beside(board), |cell| self.dead[cell]);
        if jam.contains(&cell) {
            jam.retain(|&cell| !board.at(cell).goal && !self.dead[cell]);
            self.jammed.extend(jam.into_iter().map(|cell| (push, cell)));
        }
    }
}

fn open_beside(board: &Board) -> impl Fn(Pos, Direction) -> Option<Pos> {
    |cell, way| Some(way.beyond(cell)).filter(|&next| !board.at(next).wall)
}
