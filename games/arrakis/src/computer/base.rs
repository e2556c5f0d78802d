//! Harvesting, planting, building and training.

use std::num::NonZero;

use gridgame_api::Pos;

use super::{Leader, Purpose, front};
use crate::numbers::{BuildingKind, Kind, NUMBERS, Side, UnitKind, Verb};
use crate::rules::{Command, FAR, Ground, Order, OrderError, Site, Task, World, apart};

/// Soldiers beyond a wave and a guard that the computer keeps at home.
const RESERVE: usize = 2;

/// A good place for a building, with a lane left around it.
pub fn site_for(world: &World, side: Side, kind: BuildingKind) -> Option<Pos> {
    let home = world.home(side)?;
    let focus = match kind {
        BuildingKind::Tower => front(world, home, 6),
        BuildingKind::Refinery => world.spice_near(side, home).unwrap_or(home),
        _ => home,
    };
    let has_lane = |corner: Pos| {
        let size = kind.stats().size() + 2;
        let mut around = corner
            .offset(-1, -1)
            .into_iter()
            .flat_map(|corner| Site { corner, size }.cells());
        corner.x.min(corner.y) > 0
            && around.all(|cell| world.state.ground.contains(cell) && world.is_open(cell))
    };
    world
        .disc(home, NUMBERS.economy.build_range)
        .filter(|&corner| has_lane(corner) && world.check_site(side, kind, corner).is_ok())
        .min_by_key(|&corner| apart(corner, focus))
}

/// The bare sand next to the old palmary. One compact garden wets the least sand.
pub fn garden(world: &World) -> Option<Pos> {
    let (home, chart) = (
        world.home(Side::Fremen)?,
        &world.state.houses[Side::Fremen].chart,
    );
    let palms = world
        .disc(home, NUMBERS.economy.home_survey)
        .filter(|&it| chart[it] == Ground::Green);
    let (count, x, y) = palms.fold((0, 0u32, 0u32), |(count, x, y), cell| {
        (count + 1, x + cell.x, y + cell.y)
    });
    let centre =
        NonZero::new(count).map_or(home, |count: NonZero<u32>| Pos::new(x / count, y / count));
    world
        .disc(centre, FAR)
        .find(|&cell| chart[cell] == Ground::Sand)
}

impl Leader<'_> {
    pub(super) fn run_base(&mut self) {
        let (world, side) = (self.world, self.side);
        let idle = |kind| {
            world
                .units_of(side, kind)
                .filter(|unit| unit.order == Order::Idle)
        };
        if idle(UnitKind::Collector).next().is_some()
            && let Some(field) = world.spice_near(side, self.home)
        {
            self.send(
                Purpose::Harvest,
                idle(UnitKind::Collector),
                Verb::Harvest,
                field,
            );
        }
        if world.is_green_enough() {
            let peasants = world.units_of(side, UnitKind::Peasant);
            let planting = peasants.filter(|unit| matches!(unit.order, Order::Plant(_)));
            self.direct(Purpose::SpareWorms, planting, Task::Stop);
        } else if idle(UnitKind::Peasant).next().is_some()
            && let Some(garden) = garden(world)
        {
            self.send(Purpose::Plant, idle(UnitKind::Peasant), Verb::Plant, garden);
        }
        self.shop();
    }

    /// Buys the first thing that is wanted and can be had, or saves up for it.
    fn shop(&mut self) {
        let (world, side, doctrine) = (self.world, self.side, self.world.doctrine(self.side));
        let wants = doctrine
            .wants
            .iter()
            .filter(|&&(kind, count)| world.count(side, kind) < count);
        let at_home = world
            .units(side)
            .filter(|unit| unit.kind.is_soldier() && self.is_home(unit.cell));
        let short = at_home.count() < doctrine.guard + self.wave() + RESERVE;
        // By the last id and not by chance, so that it holds while the spice is saved up.
        let recruit = doctrine.recruits[world.state.last_id as usize % doctrine.recruits.len()];
        for kind in wants
            .map(|want| want.0)
            .chain(short.then_some(Kind::Unit(recruit)))
        {
            let command = match kind {
                Kind::Building(kind) => {
                    site_for(world, side, kind).map(|site| Command::Build(kind, site))
                }
                Kind::Unit(kind) => {
                    let mut makers = kind
                        .stats()
                        .needs
                        .into_iter()
                        .flat_map(|it| world.standing(side, it));
                    makers
                        .find(|maker| maker.queue.len() < 2)
                        .map(|it| Command::Train(kind, Some(it.id)))
                }
            };
            if let Some(command) = command {
                let saving = matches!(world.check(side, &command), Err(OrderError::Spice(..)));
                if saving || self.propose(Purpose::Buy, command) {
                    return;
                }
            }
        }
    }
}
