//! Finding a way: a straight walk where nothing is in it, and otherwise A*.

use gridgame_api::{Grid, Pos};
use pathfinding::directed::astar::astar;

use super::geometry::bearing;
use super::{COMPASS, Ground, Site};

const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;

/// Any cell within `reach` of `site`.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub site: Site,
    pub reach: u32,
}

impl Goal {
    pub fn near(site: impl Into<Site>, reach: u32) -> Self {
        Self {
            site: site.into(),
            reach,
        }
    }

    pub fn is_met(self, cell: Pos) -> bool {
        self.site.is_near(cell, self.reach)
    }

    /// Never more than the cheapest way costs: the octile distance, less the most that `reach`
    /// can save, which is under 11 for each cell of `reach` and a half.
    fn estimate(self, from: Pos) -> u32 {
        let to = self.site.nearest(from);
        let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let saved = if self.reach == 0 {
            0
        } else {
            11 * self.reach + 6
        };
        (STRAIGHT * dx.max(dy) + (DIAGONAL - STRAIGHT) * dx.min(dy)).saturating_sub(saved)
    }
}

/// The map as one traveller finds it.
pub struct Terrain<'a, F> {
    pub ground: &'a Grid<Ground>,
    /// How many times the usual cost it takes to enter a cell, if it can be entered.
    pub toll: F,
}

impl<F: Fn(Pos) -> Option<u32>> Terrain<'_, F> {
    /// The cell in a direction of the compass and its toll, unless it or a corner is barred.
    pub fn step(&self, from: Pos, direction: usize) -> Option<(Pos, u32)> {
        let (dx, dy) = COMPASS[direction % 8];
        let to = self.ground.step(from, dx, dy)?;
        if dx != 0 && dy != 0 {
            (self.toll)(Pos::new(from.x, to.y))?;
            (self.toll)(Pos::new(to.x, from.y))?;
        }
        Some((to, (self.toll)(to)?))
    }

    /// Where heading straight for the goal meets it, if no toll is due on the way.
    pub fn straight(&self, mut from: Pos, goal: Goal) -> Option<Pos> {
        while !goal.is_met(from) {
            let step = self.step(from, bearing(from, goal.site.nearest(from)));
            from = step.filter(|&(_, toll)| toll == 1)?.0;
        }
        Some(from)
    }

    /// The corners of a cheapest way, the first one last. It expands at most `limit` cells, and
    /// adds them to `spent`.
    pub fn search(&self, from: Pos, goal: Goal, limit: u32, spent: &mut u32) -> Option<Vec<Pos>> {
        let mut expanded = 0;
        let successors = |&cell: &Pos| {
            expanded += 1;
            (0..if expanded <= limit { 8 } else { 0 }).filter_map(move |direction| {
                let (next, toll) = self.step(cell, direction)?;
                Some((next, toll * [STRAIGHT, DIAGONAL][direction % 2]))
            })
        };
        let found = astar(
            &from,
            successors,
            |&cell| goal.estimate(cell),
            |&cell| goal.is_met(cell),
        );
        *spent += expanded;
        let (cells, _) = found?;
        let turns = cells
            .windows(3)
            .filter(|it| bearing(it[0], it[1]) != bearing(it[1], it[2]));
        Some(
            turns
                .map(|it| it[1])
                .chain(cells.last().copied())
                .rev()
                .collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimate_never_exceeds_the_true_cost() {
        let centre = Pos::new(15, 15);
        for reach in 0..=6 {
            let goal = Goal::near(centre, reach);
            for from in Pos::all(16, 16) {
                let ends = Pos::all(31, 31).filter(|&cell| goal.is_met(cell));
                let cost = ends.map(|end| Goal::near(end, 0).estimate(from)).min();
                assert!(
                    Some(goal.estimate(from)) <= cost,
                    "from {from} with reach {reach}"
                );
            }
        }
    }
}
