//! The computer's play, for either side. It knows what its side has seen, and gives the same
//! commands as a player.

mod army;
mod base;

use gridgame_api::{Pos, Rng};

pub use base::{garden, site_for};

use crate::guide;
use crate::numbers::{SECOND, Side, UnitKind, Verb};
use crate::rules::{Command, Event, FINE, Spot, Task, Unit, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Buy,
    Harvest,
    Plant,
    SpareWorms,
    Defend,
    Regroup,
    Patrol,
    Raid,
    Attack,
    PressOn,
}

/// The commands that a side should give now, the most urgent first.
pub fn plan(world: &World, side: Side, rng: &mut Rng) -> Vec<(Purpose, Command)> {
    let Some(home) = world.home(side) else {
        return Vec::new();
    };
    let mut leader = Leader {
        world,
        side,
        home,
        rng,
        plan: Vec::new(),
    };
    leader.lead_army();
    leader.patrol();
    leader.run_base();
    leader.plan
}

/// The Harkonnen's part of a tick.
pub fn lead_harkonnen(world: &mut World) {
    let (side, tick) = (Side::Harkonnen, world.state.tick);
    if !tick.is_multiple_of(SECOND) {
        return;
    }
    let doctrine = world.doctrine(side);
    look_for_plantings(world);
    if guide::delays_conquest(world) {
        let campaign = &mut world.state.campaign;
        campaign.next_attack = campaign.next_attack.max(tick + doctrine.attack_every);
    }
    let mut rng = Rng::new(world.state.rng.bits());
    for (purpose, command) in plan(world, side, &mut rng) {
        if world.obey(side, &command).is_err() {
            continue;
        }
        let campaign = &mut world.state.campaign;
        match purpose {
            Purpose::Raid => {
                (campaign.plantings, campaign.next_raid) = (None, tick + doctrine.raid_every)
            }
            Purpose::Attack => campaign.next_attack = tick + doctrine.attack_every,
            _ => {}
        }
    }
}

fn look_for_plantings(world: &mut World) {
    let (ground, campaign) = (&world.state.ground, &world.state.campaign);
    let planted = |&cell: &Pos| ground[cell].is_plant() && !world.terms.native[cell].is_plant();
    if let Some(cell) = campaign.plantings {
        // A report lapses once nothing is left there.
        world.state.campaign.plantings = world.disc(cell, 2).any(|it| planted(&it)).then_some(cell);
        return;
    }
    if world.state.tick < campaign.next_raid || guide::holds_the_peace(world) {
        return;
    }
    let patrols = world.units_of(Side::Harkonnen, UnitKind::Ornithopter);
    let mut seen = patrols.flat_map(|patrol| world.disc(patrol.cell, patrol.kind.stats().sight));
    let found = seen.find(planted);
    drop(seen);
    world.state.campaign.plantings = found;
    world.events.extend(found.map(Event::Found));
}

struct Leader<'a> {
    world: &'a World,
    side: Side,
    home: Pos,
    rng: &'a mut Rng,
    plan: Vec<(Purpose, Command)>,
}

impl Leader<'_> {
    /// Adds a command to the plan if it can be carried out, and says whether it can.
    fn propose(&mut self, purpose: Purpose, command: Command) -> bool {
        let possible = self.world.check(self.side, &command).is_ok();
        self.plan.extend(possible.then_some((purpose, command)));
        possible
    }

    fn send<'u>(
        &mut self,
        purpose: Purpose,
        units: impl IntoIterator<Item = &'u Unit>,
        verb: Verb,
        to: Pos,
    ) {
        self.direct(purpose, units, Task::At(verb, to));
    }

    fn direct<'u>(
        &mut self,
        purpose: Purpose,
        units: impl IntoIterator<Item = &'u Unit>,
        task: Task,
    ) {
        let ids: Vec<_> = units.into_iter().map(|unit| unit.id).collect();
        if !ids.is_empty() {
            self.propose(purpose, Command::Direct(ids, task));
        }
    }
}

/// The cell `distance` from `home` towards the middle of the map.
fn front(world: &World, home: Pos, distance: u32) -> Pos {
    let ground = &world.state.ground;
    let mut spot = Spot::of(home);
    spot.advance(
        Pos::new(ground.width() / 2, ground.height() / 2),
        distance * FINE as u32,
    );
    spot.cell()
}
