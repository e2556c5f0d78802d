//! What each building does with its tick.

use gridgame_api::Pos;

use super::{Building, Event, Order, Unit, World};
use crate::numbers::{BuildingKind, Kind, NUMBERS, SECOND, Side, Stats, UnitKind};

impl World {
    pub fn spice_room(&self, side: Side) -> u32 {
        self.room(side, |stats| stats.holds_spice)
    }

    pub fn water_room(&self, side: Side) -> u32 {
        self.room(side, |stats| stats.holds_water)
    }

    fn room(&self, side: Side, holds: impl Fn(&Stats) -> u32) -> u32 {
        let finished = self
            .buildings(side)
            .filter(|building| building.unbuilt == 0);
        finished.map(|building| holds(building.kind.stats())).sum()
    }

    pub(super) fn run_building(&mut self, i: usize) {
        let building = &mut self.state.buildings[i];
        let Building {
            id,
            side,
            kind,
            corner,
            ..
        } = *building;
        if building.health == 0 {
            return;
        }
        building.shaken = building.shaken.saturating_sub(1);
        if building.unbuilt > 0 {
            return self.construct(i);
        }
        if let Some(weapon) = kind.stats().weapon {
            building.progress = (building.progress + 1).min(weapon.reload);
            if building.progress == weapon.reload && self.fire_at_will(side, corner, weapon) {
                self.state.buildings[i].progress = 0;
            }
        } else if kind == BuildingKind::Orangery {
            self.raise_seedling(i);
        } else {
            self.train(i);
        }
        let collector = Kind::Unit(UnitKind::Collector);
        if kind == BuildingKind::Refinery
            && self.is_due(id, NUMBERS.economy.relief_every)
            && self.state.houses[side].spice < collector.spice
            && self.count(side, collector) == 0
        {
            self.turn_out(i, UnitKind::Collector);
        }
        if self.is_due(id, SECOND) {
            self.collect(side, kind);
            let building = &mut self.state.buildings[i];
            if building.shaken == 0 {
                building.health =
                    (building.health + NUMBERS.economy.repair).min(kind.stats().health);
            }
        }
    }

    /// A site starts frail, and gains the rest of its health as it rises.
    fn construct(&mut self, i: usize) {
        let building = &mut self.state.buildings[i];
        let Building {
            side, kind, corner, ..
        } = *building;
        let stats = kind.stats();
        let owed = |unbuilt| stats.health * unbuilt / stats.time;
        let gain = owed(building.unbuilt) - owed(building.unbuilt - 1);
        building.health = (building.health + gain).min(stats.health);
        building.unbuilt -= 1;
        if building.unbuilt == 0 {
            let site = building.site();
            // Written again, so that the view draws it finished.
            site.cells()
                .for_each(|cell| self.survey.holder[cell] = self.survey.holder[corner]);
            self.events
                .push(Event::Made(side, Kind::Building(kind), corner));
            if kind == BuildingKind::Refinery {
                self.turn_out(i, UnitKind::Collector);
            }
        }
    }

    fn collect(&mut self, side: Side, kind: BuildingKind) {
        if kind == BuildingKind::Windtrap {
            let room = self.water_room(side);
            let water = &mut self.state.houses[side].water;
            *water += NUMBERS.plants.trap_water.min(room.saturating_sub(*water));
        } else if kind == side.base() {
            let room = self.spice_room(side);
            let spice = &mut self.state.houses[side].spice;
            *spice += NUMBERS.economy.base_income.min(room.saturating_sub(*spice));
        }
    }

    fn raise_seedling(&mut self, i: usize) {
        let (side, plants) = (self.state.buildings[i].side, &NUMBERS.plants);
        let room = plants.nursery * self.standing(side, BuildingKind::Orangery).count() as u32;
        let (building, house) = (&mut self.state.buildings[i], &mut self.state.houses[side]);
        building.progress = (building.progress + 1).min(plants.seedling_time);
        let ready = building.progress == plants.seedling_time;
        if ready && house.seedlings < room && house.water >= plants.seedling_water {
            house.water -= plants.seedling_water;
            house.seedlings += 1;
            building.progress = 0;
        }
    }

    fn train(&mut self, i: usize) {
        let building = &mut self.state.buildings[i];
        let Some(&kind) = building.queue.first() else {
            return;
        };
        building.progress = (building.progress + 1).min(kind.stats().time);
        if building.progress == kind.stats().time && self.turn_out(i, kind) {
            let building = &mut self.state.buildings[i];
            building.queue.remove(0);
            building.progress = 0;
        }
    }

    /// Puts a new unit at the building's door, if there is room anywhere near.
    fn turn_out(&mut self, i: usize, kind: UnitKind) -> bool {
        let Building {
            side,
            corner,
            rally,
            ..
        } = self.state.buildings[i];
        let door = Pos::new(corner.x, corner.y + self.state.buildings[i].site().size);
        if kind == UnitKind::Thumper {
            self.state.houses[side].thumpers += 1;
        } else if let Some(cell) = self.free_cell_near(door) {
            let mut unit = Unit::new(self.state.fresh_id(), side, kind, cell);
            if let Some(rally) = rally {
                unit.begin(match kind {
                    UnitKind::Collector => Order::Harvest(rally),
                    _ => Order::Assault(self.free_cell_near(rally).unwrap_or(rally)),
                });
            }
            self.add_unit(unit);
        } else {
            return false;
        }
        self.events
            .push(Event::Made(side, Kind::Unit(kind), corner));
        true
    }
}
