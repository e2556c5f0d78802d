//! The lessons of a guided map.

use std::fmt;

use gridgame_api::Pos;

use crate::computer::{garden, site_for};
use crate::numbers::BuildingKind::{Barracks, Comms, Factory, Orangery, Refinery, Tower, Windtrap};
use crate::numbers::Side::{Fremen, Harkonnen};
use crate::numbers::UnitKind::{Collector, Feydakin, Peasant};
use crate::numbers::{BuildingKind, Kind, SECOND, UnitKind, Verb};
use crate::rules::{Event, Order, World};

/// The Harkonnen wait for the player to learn defence, but not for longer than this.
const TRUCE: u32 = 12 * 60 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Give a unit of this kind this order.
    Direct(UnitKind, Verb),
    Build(BuildingKind, usize),
    Train(UnitKind, usize),
    Repel,
    Green,
    Conquer,
}

pub struct Lesson {
    pub aim: Aim,
    pub task: &'static str,
    pub why: &'static str,
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.task, self.why)
    }
}

const fn lesson(aim: Aim, task: &'static str, why: &'static str) -> Lesson {
    Lesson { aim, task, why }
}

pub const LESSONS: [Lesson; 14] = [
    lesson(
        Aim::Direct(Collector, Verb::Harvest),
        "Click your spice collector, then right-click the orange spice.",
        "Spice pays for everything. A collector brings it home and goes out again by itself.",
    ),
    lesson(
        Aim::Train(Collector, 2),
        "Click Collector in the panel to make a second one.",
        "Worms leave fresh spice, but swallow what shakes the sand. Rock is safe.",
    ),
    lesson(
        Aim::Build(Windtrap, 1),
        "Click Windtrap in the panel, then click on rock.",
        "Wind traps draw water from the air. Build on rock near your sietch.",
    ),
    lesson(
        Aim::Build(Orangery, 1),
        "Build an orangery.",
        "It turns water into seedlings.",
    ),
    lesson(
        Aim::Direct(Peasant, Verb::Plant),
        "Drag a box around your peasants, then right-click the sand by the palms.",
        "They plant outwards from there. Plants grow, and outlast storms, only near a peasant.",
    ),
    lesson(
        Aim::Build(Windtrap, 2),
        "Build a second wind trap.",
        "More water greens the desert sooner.",
    ),
    lesson(
        Aim::Build(Barracks, 1),
        "Build barracks.",
        "The Harkonnen punish planting. Be ready for them.",
    ),
    lesson(
        Aim::Train(Feydakin, 5),
        "Train five Feydakin.",
        "They fight any enemy they see. Q selects them all.",
    ),
    lesson(
        Aim::Build(Tower, 1),
        "Build a tower on your northern edge.",
        "It outranges every soldier.",
    ),
    lesson(
        Aim::Repel,
        "A raid is coming for your garden. Right-click to send your Feydakin there.",
        "Troopers shoot peasants and tear up plants. Right-click an enemy to attack it.",
    ),
    lesson(
        Aim::Build(Comms, 1),
        "Build a comm centre.",
        "It turns on the minimap. Click that to look around.",
    ),
    lesson(
        Aim::Build(Factory, 1),
        "Build a factory, which makes thumpers.",
        "A Feydakin who sets a thumper on open sand (T) rides the worm it calls. Steer it at troopers.",
    ),
    lesson(
        Aim::Green,
        "Train more Feydakin while the garden grows to its goal.",
        "Plants shrink the worms' habitat, and you lose if the last worm dies. Stop planting at the goal.",
    ),
    lesson(
        Aim::Conquer,
        "Take a dozen Feydakin to the far north-east, and destroy the Harkonnen refinery.",
        "Stop your peasants first (P, then S). A, then a click, sends soldiers fighting their way there.",
    ),
];

pub fn current(world: &World) -> Option<&'static Lesson> {
    LESSONS.get(world.state.lesson?)
}

/// Whether the Harkonnen put off their conquest, because the player has not beaten a raid yet.
pub fn delays_conquest(world: &World) -> bool {
    let to_come = world.state.lesson.and_then(|lesson| LESSONS.get(lesson..));
    world.state.tick < TRUCE
        && to_come.is_some_and(|rest| rest.iter().any(|it| it.aim == Aim::Repel))
}

/// Whether they don't even patrol or raid, because the player has not learnt to defend yet.
pub fn holds_the_peace(world: &World) -> bool {
    delays_conquest(world) && current(world).is_some_and(|lesson| lesson.aim != Aim::Repel)
}

/// Moves on once the lesson is learnt.
pub fn follow(world: &mut World) {
    let Some(lesson) = current(world) else {
        return;
    };
    if lesson.aim == Aim::Repel && world.state.campaign.next_raid == 0 {
        // The lesson can't wait for a patrol to happen by.
        let planted = |&cell: &Pos| {
            world.state.ground[cell].is_plant() && !world.terms.native[cell].is_plant()
        };
        let plantings = garden(world).and_then(|garden| world.disc(garden, 20).find(planted));
        world.state.campaign.plantings = plantings;
        if let Some(cell) = plantings {
            world.state.houses[Harkonnen].chart[cell] = world.state.ground[cell];
        }
    }
    if is_met(world, lesson.aim) {
        world.state.lesson = world.state.lesson.map(|lesson| lesson + 1);
        world.events.push(Event::LessonLearnt);
    }
}

fn is_met(world: &World, aim: Aim) -> bool {
    match aim {
        Aim::Direct(kind, _) => world.units_of(Fremen, kind).any(|unit| {
            matches!(
                unit.order,
                Order::Harvest(_) | Order::Deliver(_) | Order::Plant(_)
            )
        }),
        Aim::Build(kind, count) => world.standing(Fremen, kind).count() >= count,
        Aim::Train(kind, count) => world.count(Fremen, Kind::Unit(kind)) >= count,
        Aim::Repel => {
            let mut soldiers = world.units(Harkonnen).filter(|unit| unit.kind.is_soldier());
            let raiding = soldiers.any(|unit| {
                matches!(unit.order, Order::Uproot(_))
                    || world.survey.territory[unit.cell] == Some(Fremen)
            });
            !raiding
                && (world.state.campaign.plantings.is_none() || !world.has(Harkonnen, Barracks))
        }
        Aim::Green => world.is_green_enough(),
        Aim::Conquer => !world.has(Harkonnen, Refinery),
    }
}

/// What the lesson asks the player to pick from the panel, if that is still to do.
pub fn purchase(world: &World) -> Option<Kind> {
    let (kind, count) = match current(world)?.aim {
        Aim::Build(kind, count) => (Kind::Building(kind), count),
        Aim::Train(kind, count) => (Kind::Unit(kind), count),
        _ => return None,
    };
    (world.count(Fremen, kind) < count).then_some(kind)
}

/// The cell to point at, given which kinds of unit are selected.
pub fn pointer(world: &World, is_selected: impl Fn(UnitKind) -> bool) -> Option<Pos> {
    let (kind, place) = match current(world)?.aim {
        Aim::Direct(kind, Verb::Harvest) => (kind, world.spice_near(Fremen, world.home(Fremen)?)),
        Aim::Direct(kind, _) => (kind, garden(world)),
        Aim::Repel => (Feydakin, garden(world)),
        Aim::Conquer => {
            return world
                .standing(Harkonnen, Refinery)
                .find(|it| it.spotted)
                .map(|it| it.corner);
        }
        Aim::Build(kind, _) => return purchase(world).and_then(|_| site_for(world, Fremen, kind)),
        _ => return None,
    };
    if is_selected(kind) {
        place
    } else {
        world.units_of(Fremen, kind).next().map(|unit| unit.cell)
    }
}
