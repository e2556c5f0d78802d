//! Everything that changes in a game, which is what a snapshot holds.

use enum_map::EnumMap;
use gridgame_api::{Grid, Pos, Rng};
use serde::{Deserialize, Serialize};

use super::ground::runs;
use super::{Ground, Site, Spot};
use crate::numbers::{BuildingKind, NUMBERS, Side, UnitKind};

/// The number of a unit, building, worm or storm. None is used twice.
pub type Id = u32;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A position. Its lists are in the order of their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub tick: u32,
    pub rng: Rng,
    pub last_id: Id,
    #[serde(with = "runs")]
    pub ground: Grid<Ground>,
    pub houses: EnumMap<Side, House>,
    pub units: Vec<Unit>,
    pub buildings: Vec<Building>,
    pub worms: Vec<Worm>,
    pub storms: Vec<Storm>,
    pub campaign: Campaign,
    /// On a guided map, the lesson that the player has reached.
    pub lesson: Option<usize>,
}

/// What a side has and knows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct House {
    pub spice: u32,
    pub water: u32,
    pub seedlings: u32,
    pub thumpers: u32,
    /// The ground as the side last saw it.
    #[serde(with = "runs")]
    pub chart: Grid<Ground>,
}

/// What the Harkonnen have in mind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    /// Where a patrol has seen plantings that are still to be punished.
    pub plantings: Option<Pos>,
    pub next_raid: u32,
    pub next_attack: u32,
}

/// What a unit is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    Idle,
    Move(Pos),
    /// Go there, and fight whatever is met on the way.
    Assault(Pos),
    Attack(Id),
    Harvest(Pos),
    /// Take the load to a refinery, then return to this field.
    Deliver(Pos),
    Plant(Pos),
    Uproot(Pos),
    Thump(Pos),
    /// Pick up this collector.
    Fetch(Id),
    /// Set the collector down there.
    Carry(Pos),
}

impl Order {
    pub fn place(self) -> Option<Pos> {
        match self {
            Self::Idle | Self::Attack(_) | Self::Fetch(_) => None,
            Self::Move(cell)
            | Self::Assault(cell)
            | Self::Harvest(cell)
            | Self::Deliver(cell)
            | Self::Plant(cell)
            | Self::Uproot(cell)
            | Self::Thump(cell)
            | Self::Carry(cell) => Some(cell),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub id: Id,
    pub side: Side,
    pub kind: UnitKind,
    pub health: u32,
    /// The cell it holds. A walker takes a cell first, and then crosses to it.
    pub cell: Pos,
    pub at: Spot,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: Order,
    /// The corners of its way, the next one last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub path: Vec<Pos>,
    /// The ticks for which others have been in its way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocked: u8,
    /// The ticks until it can shoot or work again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub busy: u32,
    /// Whom it has chosen to shoot or heal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub target: Option<Id>,
    /// The cell it has chosen to work on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub job: Option<Pos>,
    /// The spice it carries.
    #[serde(default, skip_serializing_if = "is_default")]
    pub load: u32,
    /// The transporter or worm that carries it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aboard: Option<Id>,
}

impl Unit {
    pub fn new(id: Id, side: Side, kind: UnitKind, cell: Pos) -> Self {
        Self {
            id,
            side,
            kind,
            health: kind.stats().health,
            cell,
            at: Spot::of(cell),
            facing: 2,
            order: if kind == UnitKind::Collector {
                Order::Harvest(cell)
            } else {
                Order::Idle
            },
            path: Vec::new(),
            blocked: 0,
            busy: 0,
            target: None,
            job: None,
            load: 0,
            aboard: None,
        }
    }

    /// Drops whatever it was doing for a new order.
    pub fn begin(&mut self, order: Order) {
        (self.order, self.blocked, self.target, self.job) = (order, 0, None, None);
        self.path.clear();
    }

    pub fn is_grounded(&self) -> bool {
        self.aboard.is_none() && !self.kind.stats().flies
    }

    pub fn is_standing(&self) -> bool {
        self.at == Spot::of(self.cell)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Building {
    pub id: Id,
    pub side: Side,
    pub kind: BuildingKind,
    pub health: u32,
    pub corner: Pos,
    /// The ticks until it is built.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unbuilt: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub queue: Vec<UnitKind>,
    /// The ticks spent on the first of the queue, on a seedling, or on reloading.
    #[serde(default, skip_serializing_if = "is_default")]
    pub progress: u32,
    /// The ticks until repairs begin.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shaken: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rally: Option<Pos>,
    /// Whether the enemy has seen it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spotted: bool,
}

impl Building {
    pub fn new(id: Id, side: Side, kind: BuildingKind, corner: Pos) -> Self {
        Self {
            id,
            side,
            kind,
            health: kind.stats().health,
            corner,
            unbuilt: 0,
            queue: Vec::new(),
            progress: 0,
            shaken: 0,
            rally: None,
            spotted: false,
        }
    }

    pub fn site(&self) -> Site {
        Site {
            corner: self.corner,
            size: self.kind.stats().size(),
        }
    }

    pub fn is_known_to(&self, side: Side) -> bool {
        self.side == side || self.spotted
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Roaming,
    Hunting,
    /// Called by this thumper.
    Lured(Id),
    /// Steered by this Feydakin, until this tick.
    Ridden(Id, u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worm {
    pub id: Id,
    pub health: u32,
    pub cell: Pos,
    pub at: Spot,
    /// The cells it has passed, the latest first. Its body lies along them.
    pub trail: Vec<Pos>,
    pub path: Vec<Pos>,
    pub mood: Mood,
    /// The ticks until it will eat again.
    pub sated: u32,
}

impl Worm {
    pub fn new(id: Id, cell: Pos) -> Self {
        Self {
            id,
            health: NUMBERS.worms.health,
            cell,
            at: Spot::of(cell),
            trail: Vec::new(),
            path: Vec::new(),
            mood: Mood::Roaming,
            sated: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Storm {
    pub id: Id,
    pub at: Spot,
    /// Where it will blow itself out.
    pub bound_for: Pos,
}
