//! Defending, patrolling, raiding and attacking.

use gridgame_api::Pos;

use super::{Leader, Purpose, front};
use crate::guide;
use crate::numbers::{Side, UnitKind, Verb};
use crate::rules::{Ground, Order, Unit, apart, within};

/// Enemies this near to the base are met, by soldiers this near to it.
const HOMELAND: u32 = 16;
/// Soldiers wait this near to their mustering place.
const CAMP: u32 = 7;
const LARGEST_WAVE: usize = 40;

impl Leader<'_> {
    /// The soldiers of a wave, which grows as the game goes on.
    pub(super) fn wave(&self) -> usize {
        let doctrine = self.world.doctrine(self.side);
        (doctrine.wave + (self.world.state.tick / doctrine.wave_growth) as usize).min(LARGEST_WAVE)
    }

    pub(super) fn is_home(&self, cell: Pos) -> bool {
        within(cell, self.home, HOMELAND) && self.world.survey.territory[cell] == Some(self.side)
    }

    pub(super) fn lead_army(&mut self) {
        let (world, side) = (self.world, self.side);
        let (doctrine, tick, campaign) = (
            world.doctrine(side),
            world.state.tick,
            &world.state.campaign,
        );
        let soldiers = world
            .units(side)
            .filter(|unit| unit.kind.is_soldier() && unit.aboard.is_none());
        let (mut home, mut abroad): (Vec<_>, Vec<_>) =
            soldiers.partition(|unit| self.is_home(unit.cell));
        let muster = front(world, self.home, 5);
        let warlike =
            side == Side::Fremen || tick >= doctrine.first_attack && !guide::delays_conquest(world);

        abroad.retain(|unit| unit.order == Order::Idle);
        let leading = abroad.iter().find(|unit| unit.kind.fights() && warlike);
        match leading
            .filter(|unit| !within(unit.cell, self.home, HOMELAND + 3))
            .map(|unit| unit.cell)
        {
            Some(from) => {
                let objective = self.objective(from);
                self.send(Purpose::PressOn, abroad, Verb::Attack, objective);
            }
            None => self.send(Purpose::Regroup, abroad, Verb::Attack, muster),
        }

        if let Some(threat) = self.threat() {
            let heading_there = |unit: &Unit| {
                unit.order
                    .place()
                    .is_some_and(|to| within(to, threat, CAMP))
            };
            home.retain(|unit| {
                unit.target.is_none() && !heading_there(unit) && !within(unit.cell, threat, 3)
            });
            return self.send(Purpose::Defend, home, Verb::Attack, threat);
        }
        // Those still shuffling into place count as ready, or a large camp never would be.
        home.retain(|unit| match unit.order {
            Order::Assault(to) => within(to, muster, CAMP) && within(unit.cell, muster, CAMP),
            order => order == Order::Idle,
        });
        let (ready, strays): (Vec<_>, Vec<_>) = home
            .into_iter()
            .partition(|it| within(it.cell, muster, CAMP));
        self.send(Purpose::Regroup, strays, Verb::Attack, muster);

        let raid = campaign
            .plantings
            .filter(|_| side == Side::Harkonnen && ready.len() >= doctrine.raid);
        let due = side == Side::Fremen || warlike && tick >= campaign.next_attack;
        if let Some(plantings) = raid {
            self.send(
                Purpose::Raid,
                ready.into_iter().take(doctrine.raid),
                Verb::Uproot,
                plantings,
            );
        } else if due && ready.len() >= doctrine.guard + self.wave() {
            let objective = self.objective(self.home);
            self.send(
                Purpose::Attack,
                ready.into_iter().skip(doctrine.guard),
                Verb::Attack,
                objective,
            );
        }
    }

    /// Where the nearest enemy soldier in sight is, if one is in the homeland.
    fn threat(&self) -> Option<Pos> {
        let enemies = self
            .world
            .units(self.side.enemy())
            .filter(|it| it.kind.is_soldier() && it.is_grounded());
        let cells = enemies.map(|unit| unit.cell);
        cells
            .filter(|&cell| self.world.sees(self.side, cell) && self.is_home(cell))
            .min_by_key(|&cell| apart(cell, self.home))
    }

    /// The nearest known enemy building, or else somewhere to look for one.
    fn objective(&mut self, from: Pos) -> Pos {
        let (world, chart) = (self.world, &self.world.state.houses[self.side].chart);
        let known = world
            .buildings(self.side.enemy())
            .filter(|building| building.spotted);
        let opposite = Pos::new(
            chart.width() - 1 - self.home.x,
            chart.height() - 1 - self.home.y,
        );
        let unexplored = || {
            let lattice = Pos::all(chart.width() / 4, chart.height() / 4);
            lattice
                .map(|cell| Pos::new(4 * cell.x + 2, 4 * cell.y + 2))
                .filter(|&cell| chart[cell] == Ground::Unknown)
                .min_by_key(|&cell| apart(cell, opposite))
        };
        let nearest = known
            .map(|building| building.corner)
            .min_by_key(|&cell| apart(cell, from));
        nearest
            .or_else(unexplored)
            .unwrap_or_else(|| self.anywhere())
    }

    fn anywhere(&mut self) -> Pos {
        let ground = &self.world.state.ground;
        Pos::new(
            self.rng.below(ground.width()),
            self.rng.below(ground.height()),
        )
    }

    pub(super) fn patrol(&mut self) {
        for patrol in self.world.units_of(self.side, UnitKind::Ornithopter) {
            // It fires in passing, but doesn't stay to fight.
            if !matches!(patrol.order, Order::Move(_)) {
                let to = if guide::holds_the_peace(self.world) {
                    self.home
                } else {
                    self.anywhere()
                };
                self.send(
                    Purpose::Patrol,
                    (to != patrol.cell).then_some(patrol),
                    Verb::Move,
                    to,
                );
            }
        }
    }
}
