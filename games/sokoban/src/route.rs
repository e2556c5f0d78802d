//! The shortest ways to walk to a cell and to push one box to a cell, leaving other boxes alone.

use std::cell::Cell;

use gridgame_api::Pos;
use pathfinding::prelude::{astar, bfs_reach};

use crate::board::Board;
use crate::direction::Direction;

/// How many cells are visited to plan a push, and to show where a box can go. Only a huge board
/// can use these up.
const PUSH_EFFORT: usize = 3_000_000;
const PREVIEW_EFFORT: usize = 150_000;

/// A closed space with fewer cells than this is a pocket.
const POCKET: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoRoute {
    #[error("the worker can't get to {0}")]
    Walk(Pos),
    #[error("the box at {0} can't be pushed to {1}")]
    Push(Pos, Pos),
    #[error("no way to {0} was found in time: push the box part of the way first")]
    TooFar(Pos),
}

pub fn walk(board: &Board, to: Pos) -> Result<Vec<Direction>, NoRoute> {
    let planner = Planner::new(board, None, usize::MAX);
    let route = planner.walk(board.worker, to, None);
    route.ok_or(NoRoute::Walk(to))
}

pub fn push(board: &Board, from: Pos, to: Pos) -> Result<Vec<Direction>, NoRoute> {
    if board.at(to).wall || board.at(to).has_box {
        return Err(NoRoute::Push(from, to));
    }
    let planner = Planner::new(board, Some(from), PUSH_EFFORT);
    let found = astar(
        &planner.start(from),
        |&stance| {
            let pushes = planner.pushes(stance);
            pushes.map(|(next, steps)| (next, steps.len()))
        },
        |stance| distance(stance.load, to),
        |stance| stance.load == to,
    );
    let (stances, _) = found.ok_or(match planner.effort.replace(usize::MAX) {
        0 => NoRoute::TooFar(to),
        _ => NoRoute::Push(from, to),
    })?;
    let legs = stances.windows(2).flat_map(|pair| {
        let mut pushes = planner.pushes(pair[0]);
        pushes.find(|(next, _)| *next == pair[1])
    });
    Ok(legs.flat_map(|(_, steps)| steps).collect())
}

/// The cells that a box can be pushed to; on a huge board, the nearest of them.
pub fn targets(board: &Board, from: Pos) -> Vec<Pos> {
    let planner = Planner::new(board, Some(from), PREVIEW_EFFORT);
    let stances = bfs_reach(planner.start(from), |&stance| {
        planner.pushes(stance).map(|(next, _)| next)
    });
    let mut cells: Vec<_> = stances.map(|stance| stance.load).collect();
    cells.retain(|&cell| cell != from);
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Where the box that is being moved stands, and where the worker does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stance {
    load: Pos,
    worker: Pos,
}

struct Planner<'a> {
    board: &'a Board,
    /// The cell that the moving box came from.
    vacated: Option<Pos>,
    effort: Cell<usize>,
}

impl<'a> Planner<'a> {
    fn new(board: &'a Board, vacated: Option<Pos>, effort: usize) -> Self {
        Self {
            board,
            vacated,
            effort: Cell::new(effort),
        }
    }

    fn start(&self, load: Pos) -> Stance {
        let worker = self.board.worker;
        Stance { load, worker }
    }

    fn is_free(&self, cell: Pos) -> bool {
        let square = self.board.at(cell);
        !square.wall && (!square.has_box || Some(cell) == self.vacated)
    }

    /// Each single push, with the steps that make it.
    fn pushes(&self, stance: Stance) -> impl Iterator<Item = (Stance, Vec<Direction>)> {
        Direction::ALL.into_iter().filter_map(move |way| {
            let next = Stance {
                load: Some(way.beyond(stance.load)).filter(|&cell| self.is_free(cell))?,
                worker: stance.load,
            };
            let behind = way.opposite().beyond(stance.load);
            let mut steps = self.walk(stance.worker, behind, Some(stance.load))?;
            steps.push(way);
            Some((next, steps))
        })
    }

    fn walk(&self, from: Pos, to: Pos, load: Option<Pos>) -> Option<Vec<Direction>> {
        if !self.is_free(to) || !self.board.at(to).indoors {
            return None;
        }
        let around = |&cell: &Pos| {
            self.effort.update(|left| left.saturating_sub(1));
            let cells = Direction::ALL.map(|way| way.beyond(cell)).into_iter();
            cells.filter(move |&next| {
                self.effort.get() > 0 && self.is_free(next) && Some(next) != load
            })
        };
        // A cell in a small closed pocket is ruled out from within, not by searching all the rest.
        let pocket: Vec<_> = bfs_reach(to, around)
            .take(if from == to { 1 } else { POCKET })
            .collect();
        if pocket.len() < POCKET && !pocket.contains(&from) {
            return None;
        }
        let (cells, _) = astar(
            &from,
            |cell| around(cell).map(|next| (next, 1)),
            |&cell| distance(cell, to),
            |&cell| cell == to,
        )?;
        let steps = cells.windows(2);
        steps
            .map(|pair| Direction::between(pair[0], pair[1]))
            .collect()
    }
}

fn distance(from: Pos, to: Pos) -> usize {
    (from.x.abs_diff(to.x) + from.y.abs_diff(to.y)) as usize
}
