//! The order in which to fill the targets.

use super::bound::basin;
use super::maze::{Cell, Maze, Sense, Table};

/// How many stages ahead a box must be out of the way.
const FORESIGHT: usize = 3;

/// The cells that should hold boxes at each stage of the work. A later stage may give up a cell
/// where a box was only parked.
pub struct Plan {
    stages: Vec<Stage>,
}

struct Stage {
    size: usize,
    filled: Table<bool>,
    /// Where other boxes can wait without being cut off by the stages soon to come.
    safe: Table<bool>,
}

/// How a position stands against a plan.
#[derive(Default)]
pub struct Standing {
    /// The stages that one haul could complete, latest first, and how many boxes each lacks.
    near: Vec<(usize, usize)>,
    in_first_stage: usize,
}

impl Plan {
    /// Any order will do.
    pub fn unordered(maze: &Maze, sense: Sense) -> Self {
        Self::new(maze, sense, &[maze.targets(sense).to_vec()])
    }

    pub fn new(maze: &Maze, sense: Sense, stages: &[Vec<Cell>]) -> Self {
        let stage = |index: usize| {
            let ahead = (index + FORESIGHT).min(stages.len().saturating_sub(2));
            let fixed = maze.set(&stages[ahead]);
            let mut wanted = stages[ahead..].concat();
            wanted.retain(|&cell| !fixed[cell]);
            let mut safe = match wanted.is_empty() {
                true => maze.table(true),
                false => basin(maze, sense, &wanted, &fixed),
            };
            stages[index].iter().for_each(|&cell| safe[cell] = true);
            Stage {
                size: stages[index].len(),
                filled: maze.set(&stages[index]),
                safe,
            }
        };
        Self {
            stages: (0..stages.len()).map(stage).collect(),
        }
    }

    pub fn standing(&self, boxes: &[Cell], standing: &mut Standing) {
        standing.near.clear();
        for (index, stage) in self.stages.iter().enumerate().rev() {
            standing.in_first_stage = boxes.iter().filter(|&&cell| stage.filled[cell]).count();
            let lacking = stage.size - standing.in_first_stage;
            if lacking <= 1 {
                standing.near.push((index, lacking));
            }
        }
    }

    /// How far the plan has come once a box has gone from one cell to another.
    #[inline]
    pub fn progress(&self, standing: &Standing, from: Cell, to: Cell) -> usize {
        let counts = |index: usize, cell| usize::from(self.stages[index].filled[cell]);
        let mut near = standing.near.iter();
        match near.find(|&&(index, lacking)| lacking + counts(index, from) == counts(index, to)) {
            Some(&(index, _)) => self.stages[0].size + index,
            None => standing.in_first_stage + counts(0, to) - counts(0, from),
        }
    }

    /// Whether a box at `cell` is about to be cut off.
    #[inline]
    pub fn is_astray(&self, progress: usize, cell: Cell) -> bool {
        !self.stages[progress.saturating_sub(self.stages[0].size)].safe[cell]
    }
}
