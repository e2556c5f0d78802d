//! The game's state in words.

use gridgame_api::Pos;

use crate::computer::Purpose;
use crate::numbers::{Kind, Side, UnitKind};
use crate::rules::{Command, Ending, Ground, Order, Unit, World};

pub fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Victory => "The desert blooms, the spice is yours, and the worms live on.",
        Ending::SietchFell => "Your last sietch has fallen.",
        Ending::WormsDied => "The last worm has died, and with it the spice.",
        Ending::Time(Some(Side::Fremen)) => "Time is up, and you hold more territory.",
        Ending::Time(Some(Side::Harkonnen)) => "Time is up, and the Harkonnen hold more territory.",
        Ending::Time(None) => "Time is up, with the territory evenly split.",
    }
}

/// Why the computer would give a command.
pub fn reason(step: Option<&(Purpose, Command)>) -> String {
    let buy = |kind: Kind| format!("{}: it {}.", kind.title, kind.job);
    match step {
        Some((_, Command::Build(kind, _))) => return buy(Kind::Building(*kind)),
        Some((_, Command::Train(kind, _))) => return buy(Kind::Unit(*kind)),
        Some((Purpose::Harvest, _)) => "A collector stands idle.",
        Some((Purpose::Plant, _)) => "Idle peasants could be planting.",
        Some((Purpose::SpareWorms, _)) => "The map is green enough, and more would harm the worms.",
        Some((Purpose::Defend, _)) => "Enemies are near your sietch.",
        Some((Purpose::Regroup, _)) => "Soldiers are safer together, on rock.",
        Some(_) => "Your army is strong enough to go for the Harkonnen.",
        None => "Nothing needs an order now. Let the spice come in.",
    }
    .into()
}

pub fn is_planting(world: &World) -> bool {
    world
        .units_of(Side::Fremen, UnitKind::Peasant)
        .any(|unit| matches!(unit.order, Order::Plant(_)))
}

pub fn activity(unit: &Unit) -> &'static str {
    match (unit.order, unit.kind) {
        (_, UnitKind::Feydakin) if unit.aboard.is_some() => "riding a worm",
        _ if unit.aboard.is_some() => "being flown",
        (_, UnitKind::Sayyadina) if unit.target.is_some() => "healing",
        _ if unit.target.is_some() => "fighting",
        (Order::Idle, UnitKind::Peasant) => "tending",
        (Order::Idle, UnitKind::Thumper) => "calling a worm",
        (Order::Idle, _) => "idle",
        (Order::Move(_), _) => "moving",
        (Order::Assault(_) | Order::Attack(_), _) => "advancing",
        (Order::Harvest(_), _) => "harvesting",
        (Order::Deliver(_), _) => "delivering",
        (Order::Plant(_), _) => "planting",
        (Order::Uproot(_), _) => "uprooting",
        (Order::Thump(_), _) => "taking a thumper out",
        (Order::Fetch(_) | Order::Carry(_), _) => "ferrying",
    }
}

pub fn ground(ground: Ground) -> Option<&'static str> {
    match ground {
        Ground::Unknown | Ground::Sand | Ground::Rock => None,
        Ground::Spice(_) => Some("Spice: collectors harvest it."),
        Ground::Crag => Some("Crags: only flyers cross them."),
        Ground::Seedling | Ground::Shrub => {
            Some("A young plant: it grows while a peasant is near.")
        }
        Ground::Green => Some("Grown plants: they count towards your goal."),
    }
}

/// A line for each thing that the player knows of, with its id.
pub fn list(world: &World) -> Vec<String> {
    let line = |id, side, kind: Kind, cell: Pos, health: Option<u32>, doing: &str| {
        let owner = if side == Side::Fremen {
            ""
        } else {
            "Harkonnen "
        };
        let health = health
            .map(|health| format!(", {health}/{}", kind.health))
            .unwrap_or_default();
        let doing = if side == Side::Fremen && !doing.is_empty() {
            format!(", {doing}")
        } else {
            String::new()
        };
        (
            side != Side::Fremen,
            format!("{id}: {owner}{} at {cell}{health}{doing}", kind.title),
        )
    };
    let sees = |cell| world.sees(Side::Fremen, cell);
    let buildings = world
        .state
        .buildings
        .iter()
        .filter(|it| it.is_known_to(Side::Fremen))
        .map(|it| {
            let doing = if it.unbuilt > 0 { "being built" } else { "" };
            line(
                it.id,
                it.side,
                Kind::Building(it.kind),
                it.corner,
                sees(it.corner).then_some(it.health),
                doing,
            )
        });
    let units = world.state.units.iter().filter(|unit| sees(unit.cell));
    let units = units.map(|it| {
        line(
            it.id,
            it.side,
            Kind::Unit(it.kind),
            it.cell,
            Some(it.health),
            activity(it),
        )
    });
    let mut lines: Vec<_> = buildings.chain(units).collect();
    lines.sort_by_key(|line| line.0);
    lines.into_iter().map(|line| line.1).collect()
}
