//! The commands that either side may give, and why one may be refused.

use gridgame_api::Pos;
use strum::IntoEnumIterator;
use thiserror::Error;

use super::path::Goal;
use super::{FAR, Ground, Id, Site, World, within};
use crate::numbers::{BuildingKind, Kind, NUMBERS, Side, UnitKind, Verb};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// An order for these units, in the order of their ids.
    Direct(Vec<Id>, Task),
    /// The cell is the top left one.
    Build(BuildingKind, Pos),
    /// In this building, or in the least busy one.
    Train(UnitKind, Option<Id>),
    /// Takes back an unfinished building, or the last of its queue.
    Cancel(Id),
    Rally(Id, Pos),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Stop,
    Attack(Id),
    At(Verb, Pos),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum OrderError {
    #[error("you have no unit {0}; “list” shows what you have")]
    NoUnit(Id),
    #[error("you have no building {0}; “list” shows what you have")]
    NoBuilding(Id),
    #[error("no enemy {0} is in sight")]
    NoEnemy(Id),
    #[error("{0} {1} can't {2}")]
    Unable(UnitKind, Id, Verb),
    #[error("there is no way to {0} on foot")]
    Unreachable(Pos),
    #[error("you know of no spice near {0}; explore the sand")]
    NoSpice(Pos),
    #[error("{0} is not explored yet")]
    Unexplored(Pos),
    #[error("{0} is not sand")]
    NotSand(Pos),
    #[error("there are no plants near {0}")]
    NoPlants(Pos),
    #[error("there are no seedlings: build a wind trap and an orangery")]
    NoSeedlings,
    #[error("you have no thumper: a factory makes them")]
    NoThumper,
    #[error("only the other side has that")]
    Foreign,
    #[error("that needs a finished {}", .0.stats().title.to_lowercase())]
    Needs(BuildingKind),
    #[error("that costs {0} spice, and you have {1}")]
    Spice(u32, u32),
    #[error("that takes {0} water, and you have {1}: wind traps collect it, reservoirs hold more")]
    Water(u32, u32),
    #[error("buildings stand on level rock, and {0} is not")]
    NotRock(Pos),
    #[error("something stands on {0}")]
    Taken(Pos),
    #[error("that is too far out: build within {} cells of a sietch", NUMBERS.economy.build_range)]
    TooFar,
    #[error("a new sietch needs a peasant within {} cells", NUMBERS.economy.founding_range)]
    NoFounder,
    #[error("building {0} doesn't make that")]
    WrongMaker(Id),
    #[error("the queue is full: it holds {}", NUMBERS.economy.queue)]
    QueueFull,
    #[error("a side can't train more than {} units", NUMBERS.economy.most_units)]
    TooMany,
    #[error("building {0} makes no units that could gather")]
    NoRally(Id),
    #[error("building {0} has nothing to cancel")]
    NothingToCancel(Id),
}

type Checked<T = ()> = Result<T, OrderError>;

fn require(holds: bool, error: OrderError) -> Checked {
    if holds { Ok(()) } else { Err(error) }
}

impl World {
    /// Says why a command can't be carried out. Its cells must be on the map.
    pub fn check(&self, side: Side, command: &Command) -> Checked {
        match *command {
            Command::Direct(ref ids, task) => self.check_task(side, ids, task),
            Command::Build(kind, corner) => {
                self.check_purchase(side, Kind::Building(kind))?;
                self.check_site(side, kind, corner)
            }
            Command::Train(kind, maker) => {
                self.check_purchase(side, Kind::Unit(kind))?;
                self.maker(side, kind, maker).map(drop)
            }
            Command::Cancel(id) => {
                let building = &self.state.buildings[self.own_building(side, id)?];
                require(
                    building.unbuilt > 0 || !building.queue.is_empty(),
                    OrderError::NothingToCancel(id),
                )
            }
            Command::Rally(id, _) => {
                let kind = self.state.buildings[self.own_building(side, id)?].kind;
                let mut made = UnitKind::iter().filter(|unit| unit.stats().needs == Some(kind));
                require(
                    made.any(|unit| unit.stats().serves(side) && unit.can(Verb::Move)),
                    OrderError::NoRally(id),
                )
            }
        }
    }

    pub fn check_purchase(&self, side: Side, kind: Kind) -> Checked {
        let house = &self.state.houses[side];
        require(kind.serves(side), OrderError::Foreign)?;
        kind.needs.map_or(Ok(()), |it| {
            require(self.has(side, it), OrderError::Needs(it))
        })?;
        require(
            house.water >= kind.water,
            OrderError::Water(kind.water, house.water),
        )?;
        require(
            house.spice >= kind.spice,
            OrderError::Spice(kind.spice, house.spice),
        )
    }

    pub fn check_site(&self, side: Side, kind: BuildingKind, corner: Pos) -> Checked {
        let site = Site {
            corner,
            size: kind.stats().size(),
        };
        for cell in site.cells() {
            let known = self.state.houses[side].chart.get(cell);
            require(
                known != Some(&Ground::Unknown),
                OrderError::Unexplored(cell),
            )?;
            require(known == Some(&Ground::Rock), OrderError::NotRock(cell))?;
        }
        let economy = &NUMBERS.economy;
        if kind == BuildingKind::Sietch {
            let mut peasants = self.units_of(side, UnitKind::Peasant);
            require(
                peasants.any(|it| site.is_near(it.cell, economy.founding_range)),
                OrderError::NoFounder,
            )?;
        } else {
            let mut bases = self.standing(side, side.base());
            let near =
                bases.any(|base| within(base.site().centre(), site.centre(), economy.build_range));
            require(near, OrderError::TooFar)?;
        }
        // The side's own units step aside.
        let barred = |&cell: &Pos| {
            self.survey.holder[cell].is_some_and(|it| it.side != side || it.kind.speed == 0)
        };
        site.cells()
            .find(barred)
            .map_or(Ok(()), |cell| Err(OrderError::Taken(cell)))?;
        let mut held = site.cells().filter(|&cell| !self.is_free(cell));
        let room = self
            .disc(corner, FAR)
            .filter(|&it| self.is_free(it) && !site.is_near(it, 0));
        held.nth(room.take(4).count())
            .map_or(Ok(()), |cell| Err(OrderError::Taken(cell)))
    }

    pub(super) fn own_building(&self, side: Side, id: Id) -> Checked<usize> {
        let own = self
            .building_index(id)
            .filter(|&i| self.state.buildings[i].side == side);
        own.ok_or(OrderError::NoBuilding(id))
    }

    pub(super) fn maker(&self, side: Side, kind: UnitKind, named: Option<Id>) -> Checked<usize> {
        named.map(|id| self.own_building(side, id)).transpose()?;
        let makers = kind
            .stats()
            .needs
            .into_iter()
            .flat_map(|needs| self.standing(side, needs));
        let maker = makers
            .filter(|maker| named.is_none_or(|id| id == maker.id))
            .min_by_key(|maker| maker.queue.len())
            .ok_or(OrderError::WrongMaker(named.unwrap_or_default()))?;
        require(
            maker.queue.len() < NUMBERS.economy.queue,
            OrderError::QueueFull,
        )?;
        let queued: usize = self
            .buildings(side)
            .map(|building| building.queue.len())
            .sum();
        require(
            self.units(side).count() + queued < NUMBERS.economy.most_units,
            OrderError::TooMany,
        )?;
        self.own_building(side, maker.id)
    }

    fn check_task(&self, side: Side, ids: &[Id], task: Task) -> Checked {
        let verb = match task {
            Task::Stop => Verb::Move,
            Task::Attack(_) => Verb::Attack,
            Task::At(verb, _) => verb,
        };
        for &id in ids {
            let unit = self
                .unit(id)
                .filter(|unit| unit.side == side)
                .ok_or(OrderError::NoUnit(id))?;
            require(unit.kind.can(verb), OrderError::Unable(unit.kind, id, verb))?;
        }
        let house = &self.state.houses[side];
        let cell = match task {
            Task::Stop => return Ok(()),
            Task::Attack(id) => {
                let hostile = self
                    .locate(side, id)
                    .is_some_and(|(owner, _)| owner != side);
                return require(hostile, OrderError::NoEnemy(id));
            }
            Task::At(_, cell) => cell,
        };
        let known = house.chart[cell];
        match verb {
            Verb::Move | Verb::Attack => {}
            Verb::Harvest => {
                return self
                    .spice_near(side, cell)
                    .map(drop)
                    .ok_or(OrderError::NoSpice(cell));
            }
            Verb::Plant | Verb::Thump if known == Ground::Unknown => {
                Err(OrderError::Unexplored(cell))?
            }
            Verb::Plant => {
                require(!known.is_rock(), OrderError::NotSand(cell))?;
                let coming = self.count(side, Kind::Building(BuildingKind::Orangery)) > 0;
                require(house.seedlings > 0 || coming, OrderError::NoSeedlings)?;
            }
            Verb::Thump => {
                require(known.is_desert(), OrderError::NotSand(cell))?;
                require(house.thumpers > 0, OrderError::NoThumper)?;
            }
            Verb::Uproot => {
                let mut near = self.disc(cell, NUMBERS.plants.clearing);
                require(
                    near.any(|cell| house.chart[cell].is_plant()),
                    OrderError::NoPlants(cell),
                )?;
            }
        }
        // Of unexplored ground the side can't know that, and finds out by trying.
        let mut units = ids.iter().filter_map(|&id| self.unit(id));
        let reachable =
            units.any(|it| !it.is_grounded() || self.can_reach(it.cell, Goal::near(cell, 2)));
        require(
            reachable || known == Ground::Unknown,
            OrderError::Unreachable(cell),
        )
    }
}
