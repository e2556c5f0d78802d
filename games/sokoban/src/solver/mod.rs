//! The solver. Several searches take turns, forwards by pushes and backwards by pulls, until one
//! arrives or two of them meet. Turns are counted in positions and not by the clock, so a level
//! always gets the same solution.

mod bound;
mod clutter;
mod corral;
mod guide;
pub mod hauls;
pub mod maze;
mod packer;
mod plan;
pub mod scene;
mod search;
mod team;
mod tree;

use gridgame_api::Pos;

use self::hauls::Hauler;
use self::maze::{Haul, Maze, Sense};
use self::scene::Scene;
use crate::board::Board;
use crate::direction::Direction;

const MOST_CELLS: usize = 20_000;
const MOST_BOXES: usize = 500;
const MOST_CELLS_TIMES_BOXES: usize = 1_000_000;

/// One push: the cell of the box, and its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub from: Pos,
    pub way: Direction,
}

impl Push {
    /// Where the worker stands to make it.
    pub fn stand(self) -> Pos {
        self.way.opposite().beyond(self.from)
    }

    pub fn lands(self) -> Pos {
        self.way.beyond(self.from)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error("there is no solution from this position")]
    Impossible,
    #[error("no solution was found in the time allowed")]
    Stopped,
    #[error("no solution was found within the solver's memory")]
    OutOfMemory,
    #[error(
        "the level is too large for the solver, which takes up to {MOST_CELLS} floor cells, \
         {MOST_BOXES} boxes, and {MOST_CELLS_TIMES_BOXES} for the two multiplied"
    )]
    TooLarge,
}

/// The pushes, one at least, that leave every box on a goal.
///
/// `go_on` is told how many positions have been tried, and is asked before each.
pub fn solve(board: &Board, mut go_on: impl FnMut(u64) -> bool) -> Result<Vec<Push>, Unsolved> {
    let cells = board.cells_where(|square| square.indoors).count();
    let boxes = board
        .cells_where(|square| square.indoors && square.has_box)
        .count();
    if cells > MOST_CELLS || boxes > MOST_BOXES || cells * boxes > MOST_CELLS_TIMES_BOXES {
        return Err(Unsolved::TooLarge);
    }
    let mut walled_off =
        board.cells_where(|square| !square.indoors && square.goal != square.has_box);
    if boxes == 0 || walled_off.next().is_some() {
        return Err(Unsolved::Impossible);
    }
    let maze = &Maze::new(board);
    Ok(pushes(maze, &team::solve(maze, &mut go_on)?))
}

/// Spells hauls out push by push.
fn pushes(maze: &Maze, hauls: &[Haul]) -> Vec<Push> {
    let (mut before, mut after) = (Scene::new(maze), Scene::new(maze));
    let mut hauler = Hauler::new(maze);
    let mut position = maze.start.clone();
    let mut pushes = Vec::new();
    for haul in hauls {
        before.set(position.boxes.iter().copied(), position.worker);
        before.find_rooms();
        position.apply(*haul);
        after.set(position.boxes.iter().copied(), position.worker);
        let landings = hauler
            .hauls(&before, Sense::Push, haul.from, |_| true)
            .iter();
        let mut fitting = landings.filter(|landing| landing.haul.to == haul.to);
        let landing = fitting.find(|landing| after.reaches(landing.haul.worker));
        let landing = *landing.expect("a haul of a search can be pushed");
        pushes.extend(hauler.steps(landing).into_iter().map(|(cell, way)| Push {
            from: maze.place(cell),
            way,
        }));
    }
    pushes
}
