//! Getting a unit to a goal, past whoever is in the way.

use gridgame_api::Pos;

use super::geometry::bearing;
use super::path::{Goal, Terrain};
use super::{Spot, Unit, World, apart};

/// No new search starts in a tick once so many cells have been expanded. The units left over
/// search in the next ticks.
const SEARCH_BUDGET: u32 = 600;
/// How near two units must stand, and how near their goals must be, to share a way.
const NEIGHBOURHOOD: u32 = 3;
const SAME_PLACE: u32 = 16;
/// The cells that a search for a way around other units may expand.
const DETOUR_LIMIT: u32 = 300;
/// The ticks that a blocked unit waits before it squeezes past a friend, before it looks for
/// another way, and before it gives up.
const POLITENESS: u8 = 3;
const PATIENCE: u8 = 10;
const GIVE_UP: u8 = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Arrived,
    Going,
    Stuck,
}

impl World {
    /// Whether a walker at `from` could come within `reach` of `site`, other units aside.
    pub(super) fn can_reach(&self, from: Pos, goal: Goal) -> bool {
        let region = &self.survey.region;
        let mut ends = self.disc(goal.site.centre(), goal.reach + 2 * (goal.site.size - 1));
        ends.any(|cell| region[cell] == region[from] && goal.is_met(cell))
    }

    /// Takes the next step towards a goal. A walker must be standing.
    pub(super) fn approach(&mut self, i: usize, goal: Goal) -> Progress {
        let unit = &mut self.state.units[i];
        let from = unit.cell;
        if goal.is_met(from) {
            unit.path.clear();
            unit.blocked = 0;
            return Progress::Arrived;
        }
        if unit.kind.stats().flies {
            let to = goal.site.nearest(from);
            unit.facing = unit.at.facing(Spot::of(to));
            unit.at.advance(to, unit.kind.stats().speed);
            let cell = unit.at.cell();
            self.relocate(i, cell);
            return Progress::Going;
        }
        unit.path.pop_if(|corner| *corner == from);
        if !unit.path.first().is_some_and(|&end| goal.is_met(end)) {
            if !self.can_reach(from, goal) {
                return Progress::Stuck;
            }
            let mut spent = self.searched;
            let terrain = self.on_foot();
            let straight = terrain.straight(from, goal).map(|end| vec![end]);
            let cheap = straight.or_else(|| self.follow_neighbour(from, goal));
            let may_search = spent < SEARCH_BUDGET;
            let path = cheap.or_else(|| {
                may_search.then(|| terrain.search(from, goal, u32::MAX, &mut spent))?
            });
            drop(terrain);
            self.searched = spent;
            self.state.units[i].path = path.unwrap_or_default();
        }
        self.step_along(i, goal)
    }

    /// The way of a neighbour who is bound for much the same place, so that one search serves a
    /// whole army.
    fn follow_neighbour(&self, from: Pos, goal: Goal) -> Option<Vec<Pos>> {
        let terrain = self.on_foot();
        let is_clear = |from, to| terrain.straight(from, Goal::near(to, 0)).is_some();
        let neighbours = self
            .disc(from, NEIGHBOURHOOD)
            .filter_map(|cell| self.unit(self.survey.holder[cell]?.id));
        let guides =
            neighbours.filter(|it| it.path.len() > 1 && goal.site.is_near(it.path[0], SAME_PLACE));
        guides.take(3).find_map(|guide| {
            // Leave the guide's way as early as possible, and join it as late as possible.
            let way: Vec<_> = guide.path.iter().copied().chain([guide.cell]).collect();
            let mut exits = way.iter().enumerate().take(3).rev();
            let (exit, end) =
                exits.find_map(|(at, &corner)| Some((at, terrain.straight(corner, goal)?)))?;
            let entry = (exit.max(way.len() - 3)..way.len()).find(|&at| is_clear(from, way[at]))?;
            let mut path = [&[end], &way[exit..=entry]].concat();
            path.dedup();
            path.pop_if(|corner| *corner == from);
            Some(path)
        })
    }

    fn on_foot(&self) -> Terrain<'_, impl Fn(Pos) -> Option<u32>> {
        Terrain {
            ground: &self.state.ground,
            toll: |cell| self.is_open(cell).then_some(1),
        }
    }

    fn step_along(&mut self, i: usize, goal: Goal) -> Progress {
        let Unit {
            cell: from,
            ref path,
            ..
        } = self.state.units[i];
        let Some(&corner) = path.last() else {
            return Progress::Going;
        };
        let direction = bearing(from, corner);
        let [ahead, right, left] = [0, 1, 7].map(|turn| {
            self.on_foot()
                .step(from, direction + turn)
                .map(|step| step.0)
        });
        let Some(ahead) = ahead else {
            // It was pushed off its way, or something was built across it.
            self.state.units[i].path.clear();
            return Progress::Going;
        };
        // A step aside must leave the way to the corner clear, or it would have to be taken back.
        let helps = |&cell: &Pos| {
            self.is_free(cell)
                && apart(cell, corner) < apart(from, corner)
                && self.on_foot().step(cell, bearing(cell, corner)).is_some()
        };
        let free = self.is_free(ahead).then_some(ahead);
        match free.or_else(|| [right, left].into_iter().flatten().find(helps)) {
            Some(next) => self.step_to(i, next),
            None => return self.get_past(i, ahead, goal),
        }
        Progress::Going
    }

    fn step_to(&mut self, i: usize, next: Pos) {
        let unit = &mut self.state.units[i];
        (unit.facing, unit.blocked) = (bearing(unit.cell, next) as u8, 0);
        self.relocate(i, next);
    }

    fn get_past(&mut self, i: usize, ahead: Pos, goal: Goal) -> Progress {
        let unit = &mut self.state.units[i];
        unit.blocked = unit.blocked.saturating_add(1);
        let Unit {
            cell: from,
            side,
            blocked,
            ..
        } = *unit;
        let other = self.survey.holder[ahead].and_then(|holder| self.unit_index(holder.id));

        let yields = |&other: &usize| {
            let other = &self.state.units[other];
            let willing = match other.path.last() {
                // Two who are going the same way would push past each other for ever.
                Some(&corner) => {
                    apart(from, corner) < apart(ahead, corner) || blocked > 2 * PATIENCE
                }
                // So would two who want the same place.
                None => other.target.is_none() && !goal.is_met(ahead),
            };
            other.side == side && other.is_standing() && other.kind.stats().speed > 0 && willing
        };
        let queueing = other
            .map(|other| &self.state.units[other])
            .is_some_and(|it| it.side == side && !it.path.is_empty());
        if let Some(other) = other.filter(yields).filter(|_| blocked >= POLITENESS) {
            self.step_to(other, from);
            self.step_to(i, ahead);
        } else if blocked >= PATIENCE && goal.is_met(ahead) && goal.reach == 0 {
            return Progress::Stuck;
        } else if blocked >= GIVE_UP && !queueing {
            self.state.units[i].blocked = 0;
            return Progress::Stuck;
        } else if blocked.is_multiple_of(PATIENCE) && self.searched < SEARCH_BUDGET {
            let mut spent = self.searched;
            let toll = |cell| self.is_free(cell).then_some(1);
            let terrain = Terrain {
                ground: &self.state.ground,
                toll,
            };
            if let Some(detour) = terrain.search(from, goal, DETOUR_LIMIT, &mut spent) {
                self.state.units[i].path = detour;
            }
            self.searched = spent;
        }
        Progress::Going
    }
}
