//! The worms: where they go, what they eat, the spice they leave, and how many can live.

use gridgame_api::Pos;

use super::geometry::bearing;
use super::path::{Goal, Terrain};
use super::{Event, FAR, Ground, Id, Mood, Order, Spot, Unit, World, Worm, apart, within};
use crate::numbers::{BuildingKind, NUMBERS, SECOND, Side, UnitKind};

/// The cells that a worm's body covers.
const LENGTH: usize = 7;
/// The cells that a search for its way may expand.
const SEARCH_LIMIT: u32 = 1_000;
/// How many times further a free worm would rather go than cross damp sand.
const DAMP_TOLL: u32 = 12;
/// How far it roams in one stretch.
const STRETCH: u32 = 12;

impl Worm {
    pub fn rider(&self) -> Option<Id> {
        if let Mood::Ridden(rider, _) = self.mood {
            Some(rider)
        } else {
            None
        }
    }

    fn is_driven(&self) -> bool {
        matches!(self.mood, Mood::Lured(_) | Mood::Ridden(..))
    }
}

impl World {
    /// The dry sand that can still turn damp before no worm can live, and that at the start.
    pub fn habitat(&self) -> (u32, u32) {
        let whole = (NUMBERS.worms.tolerance * self.green_goal())
            .min(self.terms.dry)
            .max(1);
        (
            whole.saturating_sub(self.terms.dry.saturating_sub(self.survey.dry)),
            whole,
        )
    }

    /// How many worms the dry sand can feed.
    pub fn worms_fed(&self) -> usize {
        let (left, whole) = self.habitat();
        (self.terms.worms * left).div_ceil(whole) as usize
    }

    pub(super) fn run_worms(&mut self) {
        let (worms, fed) = (&NUMBERS.worms, self.worms_fed());
        for i in 0..self.state.worms.len() {
            let Worm { id, cell, .. } = self.state.worms[i];
            if self.is_due(id, SECOND) {
                self.choose_course(i);
            }
            self.crawl(i);
            self.feed(i);
            // Far apart for neighbouring ids, so that fields appear one at a time.
            if self.is_due(id % 7 * worms.spice_every / 7, worms.spice_every) {
                self.leave_spice(cell);
            }
            let starving = i >= fed && i + 1 == self.state.worms.len();
            let harm = u32::from(starving) * worms.withering
                + u32::from(!self.is_dry(cell)) * worms.poison;
            let health = &mut self.state.worms[i].health;
            *health = if harm > 0 {
                health.saturating_sub(harm)
            } else {
                (*health + 1).min(worms.health)
            };
        }
        let dead = self.state.worms.extract_if(.., |worm| worm.health == 0);
        self.events.extend(dead.map(|_| Event::WormDied));
        if (1..fed).contains(&self.state.worms.len()) && self.is_due(0, worms.hatch_every) {
            let around = self.state.random_cell();
            if let Some(cell) = self.disc(around, FAR).find(|&cell| self.is_dry(cell)) {
                let id = self.state.fresh_id();
                self.state.worms.push(Worm::new(id, cell));
                self.events.push(Event::WormHatched);
            }
        }
    }

    fn leave_spice(&mut self, centre: Pos) {
        for cell in self.disc(centre, 2) {
            if self.is_dry(cell) {
                let layers =
                    1 + u8::from(within(cell, centre, 1)) + self.state.ground[cell].spice();
                self.set_ground(cell, Ground::with_spice(layers));
            }
        }
    }

    fn choose_course(&mut self, i: usize) {
        let Worm {
            id,
            cell,
            mood,
            sated,
            ..
        } = self.state.worms[i];
        if let Mood::Ridden(rider, until) = mood {
            match self.unit_index(rider).filter(|_| self.state.tick < until) {
                Some(rider) => return self.steer(i, rider),
                None => self.state.worms[i].sated = NUMBERS.worms.digestion,
            }
        }
        let nearest_worm = |to: Pos| {
            let free = self
                .state
                .worms
                .iter()
                .filter(|worm| worm.rider().is_none());
            free.min_by_key(|worm| apart(worm.cell, to))
                .map(|worm| worm.id)
        };
        let call = self
            .units_of(Side::Fremen, UnitKind::Thumper)
            .find(|thumper| {
                mood == Mood::Lured(thumper.id) || nearest_worm(thumper.cell) == Some(id)
            })
            .map(|thumper| (Mood::Lured(thumper.id), thumper.side, thumper.cell));
        let prey = || {
            self.loudest(cell, None)
                .map(|unit| (Mood::Hunting, unit.side, unit.cell))
        };
        if let Some((new, side, to)) = call.or_else(|| (sated == 0).then(prey)?) {
            self.state.worms[i].mood = new;
            if self.set_course(i, to) {
                if new == Mood::Hunting && mood != new {
                    self.events.push(Event::WormSign(side, to));
                }
                if new == Mood::Hunting && within(cell, to, NUMBERS.worms.alarm) {
                    self.bolt(to);
                }
                return;
            }
        }
        if mood == Mood::Hunting {
            // Or it would lie in wait, and keep a field closed for good.
            self.state.worms[i].sated = sated.max(NUMBERS.worms.sulking);
        }
        self.state.worms[i].mood = Mood::Roaming;
        let end = self.state.worms[i].path.first();
        if mood != Mood::Roaming || !end.is_some_and(|&end| self.is_dry(end)) {
            self.state.worms[i].path.clear();
            let dry: Vec<_> = self
                .disc(cell, STRETCH)
                .filter(|&cell| self.is_dry(cell))
                .collect();
            let escape = self
                .disc(cell, FAR)
                .find(|&it| self.is_dry(it))
                .filter(|&it| it != cell);
            let to = escape.or_else(|| self.state.rng.pick(&dry).copied());
            to.map(|to| self.set_course(i, to));
        }
    }

    /// A collector at work on this cell runs for its refinery.
    fn bolt(&mut self, cell: Pos) {
        if let Some(i) = self.survey.holder[cell].and_then(|holder| self.unit_index(holder.id))
            && let Unit {
                side,
                order: Order::Harvest(field),
                ..
            } = self.state.units[i]
            && self.has(side, BuildingKind::Refinery)
        {
            self.state.units[i].begin(Order::Deliver(field));
            self.state.units[i].busy = 0;
        }
    }

    /// The unit that shakes the dry sand most, as felt from `cell`.
    fn loudest(&self, cell: Pos, spared: Option<Side>) -> Option<&Unit> {
        self.disc(cell, NUMBERS.worms.hearing)
            .filter(|&cell| self.is_dry(cell))
            .filter_map(|cell| self.unit(self.survey.holder[cell]?.id))
            .filter(|unit| Some(unit.side) != spared)
            .filter(|unit| spared.is_some() || unit.busy > 0 || !unit.is_standing())
            // Footsteps are felt from near by, machines from far off.
            .filter(|unit| within(unit.cell, cell, 2 + unit.kind.stats().noise))
            .min_by_key(|unit| std::cmp::Reverse(unit.kind.stats().noise))
    }

    /// Follows the rider's order, or else goes for the enemies nearby.
    fn steer(&mut self, i: usize, rider: usize) {
        let Unit { side, order, .. } = self.state.units[rider];
        let cell = self.state.worms[i].cell;
        let prey = self.loudest(cell, Some(side)).map(|unit| unit.cell);
        let to = match order {
            Order::Attack(target) => self.locate(side, target).map(|(_, site)| site.corner),
            Order::Move(to) => Some(to),
            _ => prey.or(order.place()),
        };
        let shore = to.and_then(|to| {
            self.disc(to, STRETCH)
                .find(|&it| !self.state.ground[it].is_rock())
        });
        if !shore.is_some_and(|shore| shore != cell && self.set_course(i, shore)) {
            self.state.units[rider].begin(Order::Idle);
        }
    }

    fn under_sand(&self, driven: bool) -> Terrain<'_, impl Fn(Pos) -> Option<u32>> {
        let toll = move |cell| {
            let toll = if driven || self.is_dry(cell) {
                1
            } else {
                DAMP_TOLL
            };
            (!self.state.ground[cell].is_rock()).then_some(toll)
        };
        Terrain {
            ground: &self.state.ground,
            toll,
        }
    }

    fn set_course(&mut self, i: usize, to: Pos) -> bool {
        let worm = &self.state.worms[i];
        if worm.path.first() == Some(&to) {
            return true;
        }
        let (goal, mut spent) = (Goal::near(to, 0), self.searched);
        let path = self
            .under_sand(worm.is_driven())
            .straight(worm.cell, goal)
            .map(|end| vec![end]);
        let search = || {
            self.under_sand(worm.is_driven())
                .search(worm.cell, goal, SEARCH_LIMIT, &mut spent)
        };
        self.state.worms[i].path = path.or_else(search).unwrap_or_default();
        self.searched = spent;
        !self.state.worms[i].path.is_empty()
    }

    fn crawl(&mut self, i: usize) {
        let (worm, worms) = (&mut self.state.worms[i], &NUMBERS.worms);
        let speed = match worm.mood {
            Mood::Roaming => worms.roaming_speed,
            Mood::Hunting => worms.hunting_speed,
            Mood::Lured(_) | Mood::Ridden(..) => worms.driven_speed,
        };
        let cell = worm.cell;
        let spare = worm.at.advance(cell, speed);
        worm.path.pop_if(|corner| *corner == cell);
        let Some(&corner) = worm.path.last().filter(|_| worm.at == Spot::of(cell)) else {
            return;
        };
        let step = self.under_sand(true).step(cell, bearing(cell, corner));
        let worm = &mut self.state.worms[i];
        match step {
            Some((next, _)) => {
                worm.trail.insert(0, cell);
                worm.trail.truncate(LENGTH);
                worm.cell = next;
                worm.at.advance(next, spare);
            }
            None => worm.path.clear(),
        }
    }

    fn feed(&mut self, i: usize) {
        let worm = &mut self.state.worms[i];
        worm.sated = worm.sated.saturating_sub(1);
        let Worm {
            at, mood, sated, ..
        } = *worm;
        let (cell, worms) = (at.cell(), &NUMBERS.worms);
        if let Mood::Lured(thumper) = mood {
            let reached = |&it: &usize| within(self.state.units[it].cell, cell, 1);
            if let Some(thumper) = self.unit_index(thumper).filter(reached) {
                self.answer_call(i, thumper);
            }
            return;
        }
        let ridden = matches!(mood, Mood::Ridden(..));
        let meal = self
            .disc(cell, 1)
            .filter(|&cell| sated == 0 && self.is_dry(cell))
            .filter_map(|cell| self.survey.holder[cell])
            .filter(|holder| !ridden || holder.side == Side::Harkonnen)
            .find_map(|holder| self.unit_index(holder.id));
        if let Some(meal) = meal {
            let unit = &mut self.state.units[meal];
            unit.health = 0;
            self.events
                .push(Event::Swallowed(unit.side, unit.kind, unit.cell));
            self.state.worms[i].sated = if ridden {
                worms.ridden_bite
            } else {
                worms.digestion
            };
        }
    }

    /// The worm takes the thumper, and a waiting Feydakin takes the worm. Otherwise it is hungry.
    fn answer_call(&mut self, i: usize, thumper: usize) {
        self.state.units[thumper].health = 0;
        let cell = self.state.units[thumper].cell;
        let rider = self
            .disc(cell, NUMBERS.worms.mounting)
            .filter_map(|cell| self.unit_index(self.survey.holder[cell]?.id))
            .find(|&unit| self.state.units[unit].kind == UnitKind::Feydakin);
        let worm = &mut self.state.worms[i];
        (worm.mood, worm.sated) = (Mood::Hunting, 0);
        worm.path.clear();
        if let Some(rider) = rider {
            worm.mood = Mood::Ridden(
                self.state.units[rider].id,
                self.state.tick + NUMBERS.worms.ride_time,
            );
            let worm = worm.id;
            self.board(rider, worm);
            self.state.units[rider].begin(Order::Idle);
            self.events.push(Event::Mounted(cell));
        }
    }
}
