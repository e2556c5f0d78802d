//! The kinds of things, and their numbers from `numbers.toml`, which explains each.

use std::ops::Deref;
use std::sync::LazyLock;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

/// The ticks in a second.
pub const SECOND: u32 = 10;

pub static NUMBERS: LazyLock<Numbers> = LazyLock::new(|| {
    toml::from_str(include_str!("../numbers.toml")).expect("numbers.toml is checked by every test")
});

/// An enum whose variants are lower-case words in commands, maps, saves and the numbers.
macro_rules! words {
    ($name:ident: $($variant:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[derive(Enum, Display, EnumIter, EnumString, IntoStaticStr)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase", ascii_case_insensitive)]
        pub enum $name { $($variant),+ }
    };
}

words!(Side: Fremen, Harkonnen);
words!(Difficulty: Easy, Medium, Hard);
words!(UnitKind: Collector, Transporter, Peasant, Feydakin, Sayyadina, Thumper, Trooper, Sardaukar,
    Ornithopter);
words!(BuildingKind: Windtrap, Reservoir, Orangery, Refinery, Silo, Barracks, Tower, Factory, Comms,
    Sietch, Fortress);
words!(Verb: Move, Attack, Harvest, Plant, Uproot, Thump);

impl Side {
    pub fn enemy(self) -> Self {
        match self {
            Self::Fremen => Self::Harkonnen,
            Self::Harkonnen => Self::Fremen,
        }
    }

    /// The building that others are built around.
    pub fn base(self) -> BuildingKind {
        match self {
            Self::Fremen => BuildingKind::Sietch,
            Self::Harkonnen => BuildingKind::Fortress,
        }
    }
}

impl UnitKind {
    pub fn stats(self) -> &'static Stats {
        &NUMBERS.units[self]
    }

    pub fn fights(self) -> bool {
        self.stats().weapon.is_some_and(|weapon| !weapon.heals)
    }

    /// Whether it marches with the army.
    pub fn is_soldier(self) -> bool {
        self.stats().weapon.is_some() && !self.stats().flies
    }

    pub fn can(self, verb: Verb) -> bool {
        match verb {
            Verb::Move => self != Self::Thumper,
            Verb::Attack => self.stats().weapon.is_some(),
            Verb::Harvest => self == Self::Collector,
            Verb::Plant => self == Self::Peasant,
            Verb::Uproot => matches!(self, Self::Peasant | Self::Trooper | Self::Sardaukar),
            Verb::Thump => self == Self::Feydakin,
        }
    }
}

impl BuildingKind {
    pub fn stats(self) -> &'static Stats {
        &NUMBERS.buildings[self]
    }
}

/// Anything that a side can own. It dereferences to its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(untagged)]
pub enum Kind {
    Unit(UnitKind),
    Building(BuildingKind),
}

impl Deref for Kind {
    type Target = Stats;

    fn deref(&self) -> &Stats {
        match self {
            Self::Unit(kind) => kind.stats(),
            Self::Building(kind) => kind.stats(),
        }
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stats {
    pub title: String,
    /// Two letters for the terminal.
    pub sign: String,
    pub job: String,
    /// The only side that has it, if not both.
    side: Option<Side>,
    pub spice: u32,
    pub water: u32,
    pub time: u32,
    pub health: u32,
    pub sight: u32,
    /// What makes the unit, or must stand before the building.
    pub needs: Option<BuildingKind>,
    pub weapon: Option<Weapon>,
    pub speed: u32,
    pub noise: u32,
    pub flies: bool,
    size: Option<u32>,
    pub holds_spice: u32,
    pub holds_water: u32,
}

impl Stats {
    pub fn serves(&self, side: Side) -> bool {
        self.side.is_none_or(|only| only == side)
    }

    /// The cells along each side.
    pub fn size(&self) -> u32 {
        self.size.unwrap_or(1)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Weapon {
    pub power: u32,
    pub range: u32,
    pub reload: u32,
    #[serde(default)]
    pub heals: bool,
}

#[derive(Debug, Deserialize)]
pub struct Numbers {
    pub economy: Economy,
    pub plants: Plants,
    pub worms: Worms,
    pub storms: Storms,
    units: EnumMap<UnitKind, Stats>,
    buildings: EnumMap<BuildingKind, Stats>,
    pub fremen: Doctrine,
    pub harkonnen: EnumMap<Difficulty, Doctrine>,
}

#[derive(Debug, Deserialize)]
pub struct Economy {
    pub base_income: u32,
    pub scoop: u32,
    pub scoop_time: u32,
    pub scoops: u32,
    pub prospecting: u32,
    pub long_haul: u32,
    pub build_range: u32,
    pub founding_range: u32,
    pub home_survey: u32,
    pub earshot: u32,
    pub relief_every: u32,
    pub queue: usize,
    pub most_units: usize,
    pub repair: u32,
    pub repair_after: u32,
}

#[derive(Debug, Deserialize)]
pub struct Plants {
    pub trap_water: u32,
    pub seedling_water: u32,
    pub seedling_time: u32,
    pub nursery: u32,
    pub planting_time: u32,
    pub uprooting_time: u32,
    pub garden: u32,
    pub clearing: u32,
    pub tending: u32,
    pub growth: u32,
    pub damp: u32,
}

#[derive(Debug, Deserialize)]
pub struct Worms {
    pub health: u32,
    pub poison: u32,
    pub withering: u32,
    pub tolerance: u32,
    pub roaming_speed: u32,
    pub hunting_speed: u32,
    pub driven_speed: u32,
    pub hearing: u32,
    pub alarm: u32,
    pub sulking: u32,
    pub digestion: u32,
    pub spice_every: u32,
    pub hatch_every: u32,
    pub mounting: u32,
    pub ride_time: u32,
    pub ridden_bite: u32,
}

#[derive(Debug, Deserialize)]
pub struct Storms {
    pub radius: u32,
    pub speed: u32,
    pub harm: u32,
    pub burial: u32,
}

/// How the computer leads a side.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Doctrine {
    pub income: u32,
    pub income_growth: u32,
    pub wants: Vec<(Kind, usize)>,
    pub recruits: Vec<UnitKind>,
    pub guard: usize,
    pub wave: usize,
    pub wave_growth: u32,
    pub first_attack: u32,
    pub attack_every: u32,
    pub raid: usize,
    pub raid_every: u32,
}
