//! Growing plants and drifting storms.

use gridgame_api::Pos;

use super::{Event, Ground, Spot, Storm, World, within};
use crate::numbers::{NUMBERS, SECOND, Side, UnitKind};

impl World {
    /// A peasant's care, once a second. Plants grow only when they are tended.
    pub(super) fn tend(&mut self, peasant: Pos) {
        for cell in self.disc(peasant, NUMBERS.plants.tending) {
            let grown = match self.state.ground[cell] {
                Ground::Seedling => Ground::Shrub,
                Ground::Shrub => Ground::Green,
                _ => continue,
            };
            if self.state.rng.chance(NUMBERS.plants.growth, 100) {
                self.set_ground(cell, grown);
            }
        }
    }

    pub(super) fn run_storms(&mut self) {
        if self.terms.storms > 0 && self.is_due(0, self.terms.storms * SECOND) {
            let (mut from, mut bound_for) = (self.state.random_cell(), self.state.random_cell());
            (from.x, bound_for.x) = (0, self.state.ground.width() - 1);
            let id = self.state.fresh_id();
            self.state.storms.push(Storm {
                id,
                at: Spot::of(from),
                bound_for,
            });
        }
        self.state
            .storms
            .retain(|storm| storm.at != Spot::of(storm.bound_for));
        for i in 0..self.state.storms.len() {
            let storm = &mut self.state.storms[i];
            storm.at.advance(storm.bound_for, NUMBERS.storms.speed);
            let (id, eye) = (storm.id, storm.at.cell());
            if self.is_due(id, SECOND) {
                self.scour(eye);
            }
        }
    }

    fn scour(&mut self, eye: Pos) {
        let storms = &NUMBERS.storms;
        for unit in &mut self.state.units {
            let sheltered = unit.is_grounded() && self.state.ground[unit.cell].is_rock();
            if within(unit.cell, eye, storms.radius) && !sheltered {
                unit.health = unit.health.saturating_sub(storms.harm);
            }
        }
        for cell in self.disc(eye, storms.radius) {
            if self.state.ground[cell].is_plant()
                && self.state.rng.chance(storms.burial, 100)
                && !self.is_tended(cell)
            {
                self.set_ground(cell, Ground::Sand);
                self.events.push(Event::Buried(cell));
            }
        }
    }

    fn is_tended(&self, cell: Pos) -> bool {
        let mut peasants = self.units_of(Side::Fremen, UnitKind::Peasant);
        peasants.any(|peasant| within(peasant.cell, cell, NUMBERS.plants.tending))
    }
}
