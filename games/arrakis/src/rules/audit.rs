//! Checks a position that came from outside, so that the rules may trust it.

use gridgame_api::Pos;
use thiserror::Error;

use super::{Ground, Id, Spot, State, Terms};
use crate::numbers::NUMBERS;

/// No counter comes near this in play, and sums of such numbers can't overflow.
const LARGE: u32 = 1 << 29;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Flaw {
    #[error("the ground and both charts must have the level's size, and its rock where it was")]
    Ground,
    #[error("the clock, a store or a plan is out of range")]
    Counter,
    #[error("ids must rise along each list, differ between lists, and end at last_id")]
    Ids,
    #[error("number {0} must belong to a side that has its kind")]
    Side(Id),
    #[error("number {0} has a health, load, queue or timer out of range")]
    Range(Id),
    #[error("number {0} is, or is bound for, somewhere off the map")]
    OffMap(Id),
    #[error(
        "number {0} can't be on that ground: buildings need rock, worms sand, and crags hold nothing"
    )]
    Footing(Id),
    #[error("number {0} is on a cell that something else holds")]
    Overlap(Id),
}

fn require(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    holds.then_some(()).ok_or(flaw)
}

pub fn audit(terms: &Terms, state: &State) -> Result<(), Flaw> {
    let (ground, native) = (&state.ground, &terms.native);
    let mut grids = state
        .houses
        .values()
        .map(|house| &house.chart)
        .chain([ground]);
    let fits = grids.all(|grid| (grid.width(), grid.height()) == (native.width(), native.height()));
    let same_rock = |(&now, &then): (&Ground, &Ground)| {
        now == then || !(now.is_rock() || then.is_rock() || now == Ground::Unknown)
    };
    require(
        fits && ground.values().iter().zip(native.values()).all(same_rock),
        Flaw::Ground,
    )?;

    let stores = state
        .houses
        .values()
        .flat_map(|it| [it.spice, it.water, it.seedlings, it.thumpers]);
    let small = stores
        .chain([state.tick, state.last_id])
        .all(|count| count < LARGE);
    require(
        small
            && state
                .campaign
                .plantings
                .is_none_or(|cell| ground.contains(cell)),
        Flaw::Counter,
    )?;

    let lists: [Vec<Id>; 4] = [
        state.units.iter().map(|it| it.id).collect(),
        state.buildings.iter().map(|it| it.id).collect(),
        state.worms.iter().map(|it| it.id).collect(),
        state.storms.iter().map(|it| it.id).collect(),
    ];
    let mut ids = lists.concat();
    ids.sort_unstable();
    let distinct = ids.is_sorted_by(|a, b| a < b) && ids.last() <= Some(&state.last_id);
    require(
        distinct && lists.iter().all(|list| list.is_sorted()),
        Flaw::Ids,
    )?;

    let on_map = |id, at: Spot, cells: &mut dyn Iterator<Item = Pos>| {
        let inside =
            at.0 >= 0 && at.1 >= 0 && cells.chain([at.cell()]).all(|it| ground.contains(it));
        require(inside, Flaw::OffMap(id))
    };
    let economy = &NUMBERS.economy;
    for unit in &state.units {
        let (id, stats) = (unit.id, unit.kind.stats());
        require(stats.serves(unit.side), Flaw::Side(id))?;
        let sound = (1..=stats.health).contains(&unit.health) && unit.facing < 8;
        require(
            sound && unit.load <= economy.scoop * economy.scoops,
            Flaw::Range(id),
        )?;
        let cells = unit
            .path
            .iter()
            .copied()
            .chain(unit.job)
            .chain(unit.order.place());
        on_map(id, unit.at, &mut cells.chain([unit.cell]))?;
        require(
            !unit.is_grounded() || ground[unit.cell] != Ground::Crag,
            Flaw::Footing(id),
        )?;
    }
    for building in &state.buildings {
        let (id, stats) = (building.id, building.kind.stats());
        require(stats.serves(building.side), Flaw::Side(id))?;
        let mut queue = building.queue.iter().map(|kind| kind.stats());
        let sound = (1..=stats.health).contains(&building.health)
            && building.unbuilt <= stats.time
            && building.progress < LARGE
            && queue.len() <= economy.queue
            && queue.all(|it| it.needs == Some(building.kind) && it.serves(building.side));
        require(sound, Flaw::Range(id))?;
        require(ground.contains(building.corner), Flaw::OffMap(id))?;
        on_map(
            id,
            Spot::of(building.corner),
            &mut building.site().cells().chain(building.rally),
        )?;
        require(
            building
                .site()
                .cells()
                .all(|cell| ground[cell] == Ground::Rock),
            Flaw::Footing(id),
        )?;
    }
    for worm in &state.worms {
        require(
            (1..=NUMBERS.worms.health).contains(&worm.health),
            Flaw::Range(worm.id),
        )?;
        let cells = worm.path.iter().chain(&worm.trail).copied();
        on_map(worm.id, worm.at, &mut cells.chain([worm.cell]))?;
        require(!ground[worm.cell].is_rock(), Flaw::Footing(worm.id))?;
    }
    state
        .storms
        .iter()
        .try_for_each(|it| on_map(it.id, it.at, &mut [it.bound_for].into_iter()))
}
