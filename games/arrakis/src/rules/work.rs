//! What each unit does with its tick.

use gridgame_api::Pos;

use super::path::Goal;
use super::walking::Progress;
use super::{Event, FAR, Ground, Id, Order, Spot, Unit, World, apart, within};
use crate::numbers::{BuildingKind, NUMBERS, SECOND, Side, UnitKind};

/// The ticks between the looks that a standing unit takes around it.
const GLANCE: u32 = 5;
/// Workers take the nearest of so many jobs, so that they don't all want the same one.
const CHOICE: usize = 6;

impl World {
    pub(super) fn run_unit(&mut self, i: usize) {
        let unit = &mut self.state.units[i];
        unit.busy = unit.busy.saturating_sub(1);
        let Unit { id, kind, cell, .. } = *unit;
        if unit.health == 0 {
            return;
        }
        if let Some(carrier) = unit.aboard {
            return self.ride(i, carrier);
        }
        let stats = kind.stats();
        let walked = !stats.flies && !unit.is_standing();
        let spare = if walked {
            unit.at.advance(cell, stats.speed)
        } else {
            stats.speed
        };
        let ready = stats.flies || unit.is_standing();
        match kind {
            UnitKind::Peasant if self.is_due(id, SECOND) => self.tend(cell),
            UnitKind::Thumper if self.is_due(id, SECOND) => {
                self.state.units[i].health -= 1;
                self.events.push(Event::Thumped(cell));
            }
            _ => {}
        }
        if ready {
            self.follow_order(i, walked || self.is_due(id, GLANCE));
            let unit = &mut self.state.units[i];
            if unit.is_grounded() {
                unit.at.advance(unit.cell, spare);
            }
        }
    }

    fn follow_order(&mut self, i: usize, looks: bool) {
        let Unit {
            order, kind, cell, ..
        } = self.state.units[i];
        if matches!(order, Order::Idle | Order::Assault(_) | Order::Uproot(_))
            && self.skirmish(i, looks)
        {
            if order == Order::Idle {
                // It returns to its post afterwards.
                self.state.units[i].order = Order::Assault(cell);
            }
            return;
        }
        match order {
            Order::Idle if kind == UnitKind::Transporter && looks => self.offer_lift(i),
            Order::Idle => {}
            Order::Move(to) | Order::Assault(to) | Order::Carry(to) => {
                if kind.stats().flies && looks {
                    self.strafe(i);
                }
                if self.go(i, Goal::near(to, 0)) {
                    self.state.units[i].begin(Order::Idle);
                }
            }
            Order::Attack(target) => self.pursue(i, target),
            Order::Harvest(field) => self.harvest(i, field),
            Order::Deliver(field) => self.deliver(i, field),
            Order::Plant(garden) => self.plant(i, garden),
            Order::Uproot(garden) => self.uproot(i, garden),
            Order::Thump(place) => self.thump(i, place),
            Order::Fetch(collector) => self.fetch(i, collector),
        }
    }

    /// Heads for a goal, and says whether the unit is there. One that can't get there gives up.
    fn go(&mut self, i: usize, goal: Goal) -> bool {
        let progress = self.approach(i, goal);
        if progress == Progress::Stuck {
            let unit = &mut self.state.units[i];
            if !goal.site.is_near(unit.cell, goal.reach + 4) {
                self.events
                    .push(Event::GaveUp(unit.side, unit.kind, unit.cell));
            }
            // Standing work is tried again after a rest.
            let lasting = matches!(
                unit.order,
                Order::Harvest(_) | Order::Deliver(_) | Order::Plant(_)
            );
            unit.begin(if lasting { unit.order } else { Order::Idle });
            unit.busy = if lasting { 3 * SECOND } else { unit.busy };
        }
        progress == Progress::Arrived
    }

    /// Keeps the unit's job while it is `wanted`, or chooses one around `centre`.
    fn choose_job(
        &mut self,
        i: usize,
        (centre, radius): (Pos, u32),
        wanted: impl Fn(Ground) -> bool,
    ) -> Option<Pos> {
        let Unit {
            id,
            side,
            cell,
            job,
            ..
        } = self.state.units[i];
        let (chart, survey) = (&self.state.houses[side].chart, &self.survey);
        let suits = |&job: &Pos| {
            wanted(chart[job])
                && survey.region[job] == survey.region[cell]
                && survey.holder[job].is_none_or(|holder| holder.id == id)
        };
        let jobs = self.disc(centre, radius).filter(suits).take(CHOICE);
        let job = job
            .filter(suits)
            .or_else(|| jobs.min_by_key(|&job| apart(job, cell)));
        self.state.units[i].job = job;
        job
    }

    fn harvest(&mut self, i: usize, field: Pos) {
        let Unit { busy, load, .. } = self.state.units[i];
        let economy = &NUMBERS.economy;
        if busy > 0 {
            return;
        }
        if load + economy.scoop > economy.scoop * economy.scoops {
            return self.state.units[i].begin(Order::Deliver(field));
        }
        match self.choose_job(i, (field, FAR), |ground| ground.spice() > 0) {
            Some(job) if self.go(i, Goal::near(job, 0)) => {
                let Some(left) = self.state.ground[job].spice().checked_sub(1) else {
                    return;
                };
                self.set_ground(job, Ground::with_spice(left));
                let unit = &mut self.state.units[i];
                (unit.load, unit.busy) = (load + economy.scoop, economy.scoop_time);
                unit.order = Order::Harvest(job);
            }
            Some(_) => {}
            None if load > 0 => self.state.units[i].begin(Order::Deliver(field)),
            None => self.prospect(i),
        }
    }

    /// Drives to some sand near home, in the hope of seeing spice.
    fn prospect(&mut self, i: usize) {
        let Unit {
            side,
            cell,
            ref path,
            ..
        } = self.state.units[i];
        let to = path
            .first()
            .copied()
            .filter(|&end| end != cell)
            .or_else(|| {
                let around = self.disc(
                    self.nearest_refinery(i)?.site.corner,
                    NUMBERS.economy.prospecting,
                );
                let unseen: Vec<_> = around
                    .filter(|&it| !self.sees(side, it) && self.is_free(it))
                    .collect();
                self.state.rng.pick(&unseen).copied()
            });
        match to {
            Some(to) if self.approach(i, Goal::near(to, 0)) == Progress::Going => {}
            _ => {
                self.state.units[i].path.clear();
                self.state.units[i].busy = SECOND;
            }
        }
    }

    fn nearest_refinery(&self, i: usize) -> Option<Goal> {
        let Unit { side, cell, .. } = self.state.units[i];
        self.standing(side, BuildingKind::Refinery)
            .map(|refinery| Goal::near(refinery.site(), 1))
            .filter(|&goal| self.can_reach(cell, goal))
            .min_by_key(|goal| apart(goal.site.corner, cell))
    }

    fn deliver(&mut self, i: usize, field: Pos) {
        let Unit {
            side, load, busy, ..
        } = self.state.units[i];
        if busy > 0
            || !self
                .nearest_refinery(i)
                .is_some_and(|refinery| self.go(i, refinery))
        {
            return;
        }
        let room = self
            .spice_room(side)
            .saturating_sub(self.state.houses[side].spice);
        let unloaded = load.min(room);
        let (doctrine, minutes) = (self.doctrine(side), self.state.tick / (60 * SECOND));
        self.state.houses[side].spice +=
            unloaded * (doctrine.income + doctrine.income_growth * minutes) / 100;
        let unit = &mut self.state.units[i];
        (unit.load, unit.busy) = (load - unloaded, SECOND);
        if unit.load == 0 {
            unit.begin(Order::Harvest(field));
            self.events
                .extend((load > 0).then_some(Event::Delivered(side)));
        } else {
            self.events.push(Event::StoresFull(side));
        }
    }

    fn plant(&mut self, i: usize, garden: Pos) {
        let Unit { side, busy, .. } = self.state.units[i];
        if busy > 0 {
            return;
        }
        match self.choose_job(i, (garden, NUMBERS.plants.garden), |it| it == Ground::Sand) {
            Some(job) => {
                if self.go(i, Goal::near(job, 1)) && self.state.houses[side].seedlings > 0 {
                    self.state.houses[side].seedlings -= 1;
                    self.set_ground(job, Ground::Seedling);
                    self.state.units[i].busy = NUMBERS.plants.planting_time;
                }
            }
            None => self.state.units[i].begin(Order::Move(garden)),
        }
    }

    fn uproot(&mut self, i: usize, garden: Pos) {
        if self.state.units[i].busy > 0 {
            return;
        }
        match self.choose_job(i, (garden, NUMBERS.plants.clearing), Ground::is_plant) {
            Some(job) if self.go(i, Goal::near(job, 1)) && self.state.ground[job].is_plant() => {
                self.set_ground(job, Ground::Sand);
                self.state.units[i].busy = NUMBERS.plants.uprooting_time;
            }
            Some(_) => {}
            None => self.state.units[i].begin(Order::Idle),
        }
    }

    fn thump(&mut self, i: usize, place: Pos) {
        if !self.go(i, Goal::near(place, 1)) {
            return;
        }
        let Unit { side, cell, .. } = self.state.units[i];
        self.state.units[i].begin(Order::Idle);
        let place = self
            .disc(place, 1)
            .find(|&it| self.is_free(it) && self.state.ground[it].is_desert());
        match place.filter(|_| self.state.houses[side].thumpers > 0) {
            Some(place) => {
                self.state.houses[side].thumpers -= 1;
                let id = self.state.fresh_id();
                self.add_unit(Unit::new(id, side, UnitKind::Thumper, place));
            }
            None => self
                .events
                .push(Event::GaveUp(side, UnitKind::Feydakin, cell)),
        }
    }

    /// Where a collector is bound, if that is far enough to be worth a flight.
    fn long_haul(collector: &Unit) -> Option<Pos> {
        let end = collector
            .path
            .first()
            .filter(|_| collector.aboard.is_none());
        end.copied()
            .filter(|&end| !within(end, collector.cell, NUMBERS.economy.long_haul))
    }

    fn offer_lift(&mut self, i: usize) {
        let Unit { side, cell, .. } = self.state.units[i];
        let served = |id| {
            self.flyers
                .iter()
                .any(|&it| self.state.units[it].order == Order::Fetch(id))
        };
        let fare = self
            .units_of(side, UnitKind::Collector)
            .filter(|collector| Self::long_haul(collector).is_some() && !served(collector.id))
            .min_by_key(|collector| apart(collector.cell, cell));
        if let Some(fare) = fare.map(|collector| collector.id) {
            self.state.units[i].begin(Order::Fetch(fare));
        }
    }

    fn fetch(&mut self, i: usize, collector: Id) {
        let fare = self.unit_index(collector).and_then(|fare| {
            let collector = &self.state.units[fare];
            let end = collector
                .path
                .first()
                .filter(|_| collector.aboard.is_none())?;
            (!within(*end, collector.cell, 3)).then_some((fare, collector.cell, *end))
        });
        match fare {
            Some((fare, cell, end)) if self.go(i, Goal::near(cell, 0)) => {
                self.board(fare, self.state.units[i].id);
                self.state.units[i].begin(Order::Carry(end));
            }
            Some(_) => {}
            None => self.state.units[i].begin(Order::Idle),
        }
    }

    pub(super) fn board(&mut self, i: usize, carrier: Id) {
        self.let_go(i);
        self.state.units[i].aboard = Some(carrier);
        self.state.units[i].path.clear();
    }

    /// Travels with a transporter or a worm, and gets off when that has stopped carrying it.
    fn ride(&mut self, i: usize, carrier: Id) {
        let Unit { id, cell, .. } = self.state.units[i];
        let flight = self
            .unit(carrier)
            .filter(|it| matches!(it.order, Order::Carry(_)));
        let seat = flight.map(|it| (it.at, it.facing)).or_else(|| {
            let worm = self
                .state
                .worms
                .iter()
                .find(|worm| worm.rider() == Some(id))?;
            Some((worm.at, worm.at.facing(Spot::of(worm.cell))))
        });
        if let Some(seat) = seat {
            (self.state.units[i].at, self.state.units[i].facing) = seat;
            self.relocate(i, seat.0.cell());
        } else if let Some(landing) = self.free_cell_near(cell) {
            self.state.units[i].aboard = None;
            self.relocate(i, landing);
        }
    }

    pub(super) fn free_cell_near(&self, cell: Pos) -> Option<Pos> {
        self.disc(cell, FAR).find(|&cell| self.is_free(cell))
    }

    /// The spice that the side knows of nearest to a cell.
    pub fn spice_near(&self, side: Side, cell: Pos) -> Option<Pos> {
        self.disc(cell, FAR)
            .find(|&cell| self.state.houses[side].chart[cell].spice() > 0)
    }
}
