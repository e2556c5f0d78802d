//! How many pushes are needed at least: the cheapest matching of boxes to targets.

use super::maze::{Cell, Maze, Sense, Shift, Table, WALL};
use crate::stuck::spread;

/// The distance to a target that can't be reached. A matching that costs this much is none.
const NEVER: i32 = 1 << 22;

/// The cells from which a lone box can get to any of `targets`, around the cells in `fixed`.
pub fn basin(maze: &Maze, sense: Sense, targets: &[Cell], fixed: &Table<bool>) -> Table<bool> {
    let mut basin = maze.table(false);
    spread_back(maze, sense, targets, fixed, |cell, _| {
        !std::mem::replace(&mut basin[cell], true)
    });
    basin
}

/// Spreads out from `targets` against the sense of the search, around the cells in `fixed`.
fn spread_back(
    maze: &Maze,
    sense: Sense,
    targets: &[Cell],
    fixed: &Table<bool>,
    claim: impl FnMut(Cell, u32) -> bool,
) {
    let shift = |cell, way| {
        let Shift { stand, finish, to } = maze.shift(sense.reversed(), cell, way);
        let open = |cell| cell != WALL && !fixed[cell];
        (open(stand) && open(finish) && open(to)).then_some(to)
    };
    spread(targets.iter().copied(), shift, claim);
}

/// How far a lone box has to go from each cell to each target.
pub struct Distances {
    targets: usize,
    steps: Vec<i32>,
    live: Table<bool>,
}

impl Distances {
    /// The boxes in `frozen` count as walls.
    pub fn new(maze: &Maze, sense: Sense, frozen: &[Cell]) -> Self {
        let targets = maze.targets(sense);
        let mut steps = vec![NEVER; maze.size() * targets.len()];
        let mut live = maze.table(false);
        let fixed = maze.set(frozen);
        for (index, &target) in targets.iter().enumerate() {
            spread_back(maze, sense, &[target], &fixed, |cell, distance| {
                let known = &mut steps[usize::from(cell) * targets.len() + index];
                let is_new = *known == NEVER;
                *known = (*known).min(distance as i32);
                live[cell] = true;
                is_new
            });
        }
        Self {
            targets: targets.len(),
            steps,
            live,
        }
    }

    /// Whether a box here could reach any target.
    #[inline]
    pub fn is_live(&self, cell: Cell) -> bool {
        self.live[cell]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.steps[..])
    }

    #[inline]
    fn from(&self, cell: Cell) -> &[i32] {
        &self.steps[usize::from(cell) * self.targets..][..self.targets]
    }
}

/// The Hungarian method. It is written out because its prices, which libraries keep to themselves,
/// bound the cost after any one box has moved.
#[derive(Default)]
pub struct Matching {
    cost: i32,
    box_prices: Vec<i32>,
    target_prices: Vec<i32>,
    owners: Vec<Option<usize>>,
    slack: Vec<i32>,
    /// The target through whose owner each target is most cheaply reached.
    via: Vec<Option<usize>>,
    settled: Vec<bool>,
}

impl Matching {
    /// The least cost of giving each box a target of its own, if that can be done.
    pub fn solve(&mut self, distances: &Distances, boxes: &[Cell]) -> Option<u32> {
        let count = boxes.len();
        refill(&mut self.box_prices, count, 0);
        refill(&mut self.target_prices, count, 0);
        refill(&mut self.owners, count, None);
        self.cost = 0;
        for newcomer in 0..count {
            self.add(distances, boxes, newcomer)?;
        }
        Some(self.cost as u32)
    }

    /// A lower bound on the cost once the box with this index stands on `cell`.
    #[inline]
    pub fn after(&self, distances: &Distances, index: usize, cell: Cell) -> u32 {
        let costs = distances.from(cell).iter().zip(&self.target_prices);
        let cheapest = costs.fold(NEVER, |least, (cost, price)| least.min(cost - price));
        (self.cost - self.box_prices[index] + cheapest).max(0) as u32
    }

    /// Matches one more box, along the cheapest path that ends at a free target.
    fn add(&mut self, distances: &Distances, boxes: &[Cell], newcomer: usize) -> Option<()> {
        let count = boxes.len();
        refill(&mut self.slack, count, i32::MAX);
        refill(&mut self.via, count, None);
        refill(&mut self.settled, count, false);
        let (mut mover, mut last, mut length) = (newcomer, None, 0);
        loop {
            let base = length - self.box_prices[mover];
            let mut nearest = (i32::MAX, true, 0);
            for (target, cost) in distances.from(boxes[mover]).iter().enumerate() {
                if !self.settled[target] {
                    let slack = base + cost - self.target_prices[target];
                    if slack < self.slack[target] {
                        (self.slack[target], self.via[target]) = (slack, last);
                    }
                    let is_taken = self.owners[target].is_some();
                    nearest = nearest.min((self.slack[target], is_taken, target));
                }
            }
            let target = nearest.2;
            (last, length) = (Some(target), nearest.0);
            if self.cost + length >= NEVER {
                return None;
            }
            let Some(owner) = self.owners[target] else {
                break;
            };
            (self.settled[target], mover) = (true, owner);
        }
        self.cost += length;
        self.box_prices[newcomer] = length;
        for target in 0..count {
            if let (true, Some(owner)) = (self.settled[target], self.owners[target]) {
                self.box_prices[owner] += length - self.slack[target];
                self.target_prices[target] -= length - self.slack[target];
            }
        }
        while let Some(target) = last {
            last = self.via[target];
            self.owners[target] = last.map_or(Some(newcomer), |earlier| self.owners[earlier]);
        }
        Some(())
    }
}

fn refill<T: Clone>(values: &mut Vec<T>, count: usize, value: T) {
    values.clear();
    values.resize(count, value);
}
