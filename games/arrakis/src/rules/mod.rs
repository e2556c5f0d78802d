//! The rules, in integer arithmetic, with no text or drawing.
//!
//! A [`World`] is a [`State`], the level's fixed [`Terms`], and a [`Survey`] of look-up tables that
//! follow from those two. Each module here adds one job to it.

mod audit;
mod combat;
mod economy;
mod geometry;
mod ground;
mod nature;
mod obeying;
mod orders;
mod path;
pub mod state;
mod survey;
mod walking;
mod work;
mod worms;

use gridgame_api::{Grid, Pos};

pub use audit::Flaw;
pub use geometry::{COMPASS, FAR, FINE, Site, Spot, apart, disc, within};
pub use ground::Ground;
pub use orders::{Command, OrderError, Task};
pub use state::{Building, Id, Mood, Order, State, Storm, Unit, Worm};
pub use survey::Survey;

use crate::numbers::{BuildingKind, Difficulty, Doctrine, Kind, NUMBERS, SECOND, Side, UnitKind};

/// The most cells along a side of a map.
pub const MAX_SIDE: u32 = 512;

/// What a level fixes for the whole game.
#[derive(Clone, Debug)]
pub struct Terms {
    pub title: String,
    /// The percentage of the map that must be green.
    pub green: u32,
    /// When territory decides the game, or 0 for never.
    pub minutes: u32,
    /// The seconds between storms, or 0 for none.
    pub storms: u32,
    pub difficulty: Difficulty,
    /// The ground at the start.
    pub native: Grid<Ground>,
    /// The worms at the start, and the dry sand that fed them.
    pub worms: u32,
    pub dry: u32,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            title: "Arrakis".into(),
            green: 4,
            minutes: 0,
            storms: 120,
            difficulty: Difficulty::Easy,
            native: Grid::default(),
            worms: 0,
            dry: 0,
        }
    }
}

/// Something that happened, for the view to tell of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Shot {
        by: Side,
        from: Pos,
        to: Pos,
    },
    Healed(Pos),
    Hit(Side, Kind, Pos),
    Destroyed(Side, Kind, Pos),
    Swallowed(Side, UnitKind, Pos),
    Made(Side, Kind, Pos),
    GaveUp(Side, UnitKind, Pos),
    Delivered(Side),
    StoresFull(Side),
    /// A worm is after one of this side's units.
    WormSign(Side, Pos),
    Mounted(Pos),
    WormDied,
    WormHatched,
    Buried(Pos),
    Thumped(Pos),
    /// A patrol has found the plantings here.
    Found(Pos),
    LessonLearnt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Victory,
    SietchFell,
    WormsDied,
    /// Time ran out, and this side has more territory.
    Time(Option<Side>),
}

#[derive(Clone, Debug, Default)]
pub struct World {
    pub terms: Terms,
    pub state: State,
    pub survey: Survey,
    /// What has happened since the view last took these.
    pub events: Vec<Event>,
    /// The cells that path searches have expanded in this tick.
    searched: u32,
    /// The places in the list of the units that fly, as of this tick.
    flyers: Vec<usize>,
}

impl World {
    /// Takes up a position, unless it breaks the rules.
    pub fn new(terms: Terms, state: State) -> Result<Self, Flaw> {
        audit::audit(&terms, &state)?;
        let mut world = Self {
            terms,
            state,
            ..Self::default()
        };
        world.take_survey()?;
        Ok(world)
    }

    pub fn tick(&mut self) {
        self.state.tick += 1;
        self.searched = 0;
        let units = &self.state.units;
        self.flyers = (0..units.len())
            .filter(|&i| units[i].kind.stats().flies)
            .collect();
        self.run_worms();
        (0..self.state.units.len()).for_each(|i| self.run_unit(i));
        (0..self.state.buildings.len()).for_each(|i| self.run_building(i));
        self.run_storms();
        self.clear_the_dead();
    }

    pub fn ending(&self) -> Option<Ending> {
        let Terms { minutes, .. } = self.terms;
        if !self.has(Side::Fremen, BuildingKind::Sietch) {
            Some(Ending::SietchFell)
        } else if self.state.worms.is_empty() {
            Some(Ending::WormsDied)
        } else if self.is_green_enough() && !self.has(Side::Harkonnen, BuildingKind::Refinery) {
            Some(Ending::Victory)
        } else if minutes > 0 && self.state.tick >= minutes * 60 * SECOND {
            let land = &self.survey.land;
            let leads = |side: &Side| land[*side] > land[side.enemy()];
            Some(Ending::Time(
                [Side::Fremen, Side::Harkonnen].into_iter().find(leads),
            ))
        } else {
            None
        }
    }

    pub fn area(&self) -> u32 {
        self.state.ground.values().len() as u32
    }

    /// The green cells that victory takes.
    pub fn green_goal(&self) -> u32 {
        (self.area() * self.terms.green).div_ceil(100)
    }

    pub fn is_green_enough(&self) -> bool {
        self.survey.green >= self.green_goal()
    }

    pub fn doctrine(&self, side: Side) -> &'static Doctrine {
        match side {
            Side::Fremen => &NUMBERS.fremen,
            Side::Harkonnen => &NUMBERS.harkonnen[self.terms.difficulty],
        }
    }

    pub fn unit(&self, id: Id) -> Option<&Unit> {
        self.unit_index(id).map(|i| &self.state.units[i])
    }

    pub fn building(&self, id: Id) -> Option<&Building> {
        self.building_index(id).map(|i| &self.state.buildings[i])
    }

    pub fn units(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.state
            .units
            .iter()
            .filter(move |unit| unit.side == side)
    }

    pub fn units_of(&self, side: Side, kind: UnitKind) -> impl Iterator<Item = &Unit> {
        self.units(side).filter(move |unit| unit.kind == kind)
    }

    pub fn buildings(&self, side: Side) -> impl Iterator<Item = &Building> {
        self.state
            .buildings
            .iter()
            .filter(move |building| building.side == side)
    }

    /// The side's finished buildings of a kind.
    pub fn standing(&self, side: Side, kind: BuildingKind) -> impl Iterator<Item = &Building> {
        self.buildings(side)
            .filter(move |building| building.kind == kind && building.unbuilt == 0)
    }

    pub fn has(&self, side: Side, kind: BuildingKind) -> bool {
        self.standing(side, kind).next().is_some()
    }

    /// How many of a kind the side has, with those that are being made.
    pub fn count(&self, side: Side, kind: Kind) -> usize {
        match kind {
            Kind::Building(kind) => self.buildings(side).filter(|it| it.kind == kind).count(),
            Kind::Unit(kind) => {
                let queued = self.buildings(side).flat_map(|building| &building.queue);
                self.units_of(side, kind).count() + queued.filter(|&&it| it == kind).count()
            }
        }
    }

    /// The middle of the side's oldest sietch or fortress.
    pub fn home(&self, side: Side) -> Option<Pos> {
        self.standing(side, side.base())
            .next()
            .map(|base| base.site().centre())
    }

    pub fn sees(&self, side: Side, cell: Pos) -> bool {
        self.survey.lit[side][cell]
    }

    pub fn disc(&self, centre: Pos, radius: u32) -> impl Iterator<Item = Pos> + use<> {
        disc(&self.state.ground, centre, radius)
    }

    fn unit_index(&self, id: Id) -> Option<usize> {
        self.state
            .units
            .binary_search_by_key(&id, |unit| unit.id)
            .ok()
    }

    fn building_index(&self, id: Id) -> Option<usize> {
        self.state
            .buildings
            .binary_search_by_key(&id, |building| building.id)
            .ok()
    }

    /// True once in `period` ticks, at different ticks for different ids, to spread the work.
    fn is_due(&self, id: Id, period: u32) -> bool {
        (self.state.tick + id).is_multiple_of(period)
    }
}

impl State {
    pub fn fresh_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    fn random_cell(&mut self) -> Pos {
        Pos::new(
            self.rng.below(self.ground.width()),
            self.rng.below(self.ground.height()),
        )
    }
}
