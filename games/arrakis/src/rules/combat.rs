//! Choosing targets, shooting, healing and dying.

use gridgame_api::Pos;

use super::path::Goal;
use super::walking::Progress;
use super::{Building, Event, Id, Order, Site, Spot, Unit, World, within};
use crate::numbers::{Kind, NUMBERS, Side, Weapon};

impl World {
    /// Whose a unit or building is and where, if `side` knows that and could aim at it.
    pub fn locate(&self, side: Side, id: Id) -> Option<(Side, Site)> {
        match self.unit(id) {
            Some(unit) => (unit.health > 0 && unit.aboard.is_none() && self.sees(side, unit.cell))
                .then_some((unit.side, unit.cell.into())),
            None => self
                .building(id)
                .filter(|it| it.is_known_to(side))
                .map(|it| (it.side, it.site())),
        }
    }

    /// The nearest armed enemy in `radius`, or else a flyer in `range`, or else any enemy.
    fn find_enemy(&self, side: Side, from: Pos, radius: u32, range: u32) -> Option<Id> {
        let mut harmless = None;
        for holder in self
            .disc(from, radius)
            .filter_map(|cell| self.survey.holder[cell])
        {
            if holder.side != side {
                if holder.kind.weapon.is_some() {
                    return Some(holder.id);
                }
                harmless = harmless.or(Some(holder.id));
            }
        }
        let mut flyers = self.flyers.iter().map(|&i| &self.state.units[i]);
        flyers
            .find(|it| it.side != side && within(it.cell, from, range))
            .map(|it| it.id)
            .or(harmless)
    }

    fn find_wounded(&self, healer: &Unit) -> Option<Id> {
        self.disc(healer.cell, healer.kind.stats().sight)
            .filter_map(|cell| self.survey.holder[cell])
            .filter(|holder| holder.side == healer.side && holder.id != healer.id)
            .filter(|holder| holder.kind.speed > 0)
            .find(|holder| {
                self.unit(holder.id)
                    .is_some_and(|it| it.health < holder.kind.health)
            })
            .map(|holder| holder.id)
    }

    /// Fights or heals whoever is in sight, and says whether there is anyone.
    pub(super) fn skirmish(&mut self, i: usize, looks: bool) -> bool {
        let unit = &self.state.units[i];
        let stats = unit.kind.stats();
        let Some(weapon) = stats.weapon else {
            return false;
        };
        if looks {
            self.state.units[i].target = if weapon.heals {
                self.find_wounded(unit)
            } else {
                self.find_enemy(unit.side, unit.cell, stats.sight, weapon.range)
            };
        }
        let target = self.state.units[i]
            .target
            .filter(|&target| self.engage(i, target));
        self.state.units[i].target = target;
        target.is_some()
    }

    /// Hunts one enemy, and then whoever is near it.
    pub(super) fn pursue(&mut self, i: usize, target: Id) {
        let Unit {
            side, cell, job, ..
        } = self.state.units[i];
        let seen = self
            .locate(side, target)
            .map(|(_, site)| site.nearest(cell));
        if self.engage(i, target) {
            (self.state.units[i].target, self.state.units[i].job) = (Some(target), seen);
        } else {
            let last_seen = job
                .filter(|&job| !within(job, cell, 4))
                .and_then(|job| self.free_cell_near(job));
            self.state.units[i].begin(last_seen.map_or(Order::Idle, Order::Assault));
        }
    }

    /// Fires in passing.
    pub(super) fn strafe(&mut self, i: usize) {
        let Unit {
            side,
            kind,
            cell,
            busy,
            ..
        } = self.state.units[i];
        if let Some(weapon) = kind.stats().weapon.filter(|_| busy == 0)
            && self.fire_at_will(side, cell, weapon)
        {
            self.state.units[i].busy = weapon.reload;
        }
    }

    /// Shoots once at an enemy in range, if there is one.
    pub(super) fn fire_at_will(&mut self, side: Side, from: Pos, weapon: Weapon) -> bool {
        let target = self.find_enemy(side, from, weapon.range, weapon.range);
        target
            .inspect(|&target| self.shoot(side, from, target, weapon))
            .is_some()
    }

    /// Closes in on a target and uses the unit's weapon. False if that can't be done.
    fn engage(&mut self, i: usize, target: Id) -> bool {
        let Unit {
            side,
            kind,
            cell,
            busy,
            ..
        } = self.state.units[i];
        let (Some(weapon), Some((_, site))) = (kind.stats().weapon, self.locate(side, target))
        else {
            return false;
        };
        let progress = self.approach(i, Goal::near(site, weapon.range));
        if progress == Progress::Arrived && busy == 0 {
            let unit = &mut self.state.units[i];
            (unit.busy, unit.facing) =
                (weapon.reload, unit.at.facing(Spot::of(site.nearest(cell))));
            self.shoot(side, cell, target, weapon);
            if !weapon.heals
                && !kind.stats().flies
                && self.unit(target).is_none_or(|it| !it.kind.is_soldier())
            {
                self.call_for_help(side.enemy(), site.centre(), cell);
            }
        }
        progress != Progress::Stuck
    }

    /// Idle soldiers near a building or worker that is hit go for the attacker.
    fn call_for_help(&mut self, side: Side, victim: Pos, attacker: Pos) {
        for cell in self.disc(victim, NUMBERS.economy.earshot) {
            let friend =
                self.survey.holder[cell].filter(|it| it.side == side && it.kind.weapon.is_some());
            if let Some(i) = friend.and_then(|holder| self.unit_index(holder.id))
                && self.state.units[i].order == Order::Idle
            {
                self.state.units[i].begin(Order::Assault(attacker));
            }
        }
    }

    fn shoot(&mut self, by: Side, from: Pos, target: Id, weapon: Weapon) {
        let (kind, to) = if let Some(i) = self.unit_index(target) {
            let unit = &mut self.state.units[i];
            if weapon.heals {
                unit.health = (unit.health + weapon.power).min(unit.kind.stats().health);
                return self.events.push(Event::Healed(unit.cell));
            }
            unit.health = unit.health.saturating_sub(weapon.power);
            (Kind::Unit(unit.kind), unit.cell)
        } else if let Some(i) = self.building_index(target) {
            let building = &mut self.state.buildings[i];
            building.health = building.health.saturating_sub(weapon.power);
            building.shaken = NUMBERS.economy.repair_after;
            (Kind::Building(building.kind), building.site().nearest(from))
        } else {
            return;
        };
        self.events.extend([
            Event::Shot { by, from, to },
            Event::Hit(by.enemy(), kind, to),
        ]);
    }

    pub(super) fn clear_the_dead(&mut self) {
        for i in 0..self.state.units.len() {
            if let Unit {
                health: 0,
                side,
                kind,
                cell,
                ..
            } = self.state.units[i]
            {
                self.let_go(i);
                self.unwatch(side, cell, kind.stats().sight);
                self.events
                    .push(Event::Destroyed(side, Kind::Unit(kind), cell));
            }
        }
        self.state.units.retain(|unit| unit.health > 0);
        while let Some(i) = self
            .state
            .buildings
            .iter()
            .position(|building| building.health == 0)
        {
            let Building {
                side, kind, corner, ..
            } = self.state.buildings[i];
            self.events
                .push(Event::Destroyed(side, Kind::Building(kind), corner));
            self.remove_building(i);
        }
    }
}
