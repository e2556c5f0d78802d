//! Look-up tables that follow from the state, and the changes of state that must keep them true.

use enum_map::EnumMap;
use gridgame_api::{Grid, Pos};

use super::{Building, COMPASS, Flaw, Ground, Id, Unit, World};
use crate::numbers::{Kind, NUMBERS, Side};

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holder {
    pub id: Id,
    pub side: Side,
    pub kind: Kind,
}

#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub holder: Grid<Option<Holder>>,
    /// What each side sees now.
    pub lit: EnumMap<Side, Grid<bool>>,
    watchers: EnumMap<Side, Grid<u16>>,
    /// Cells that can be walked between share a number. Crags and buildings have 0.
    pub region: Grid<u32>,
    pub territory: Grid<Option<Side>>,
    /// The cells of each side's territory.
    pub land: EnumMap<Side, u32>,
    /// The plants that wet each cell.
    pub damp: Grid<u8>,
    pub dry: u32,
    pub green: u32,
}

impl World {
    pub(super) fn take_survey(&mut self) -> Result<(), Flaw> {
        let (width, height) = (self.state.ground.width(), self.state.ground.height());
        let ground = std::mem::replace(
            &mut self.state.ground,
            Grid::new(width, height, Ground::Rock),
        );
        self.survey = Survey {
            holder: Grid::new(width, height, None),
            lit: EnumMap::from_fn(|_| Grid::new(width, height, false)),
            watchers: EnumMap::from_fn(|_| Grid::new(width, height, 0)),
            territory: Grid::new(width, height, None),
            damp: Grid::new(width, height, 0),
            ..Survey::default()
        };
        ground
            .iter()
            .for_each(|(cell, &ground)| self.set_ground(cell, ground));
        for building in std::mem::take(&mut self.state.buildings) {
            if building
                .site()
                .cells()
                .any(|cell| self.survey.holder[cell].is_some())
            {
                return Err(Flaw::Overlap(building.id));
            }
            self.add_building(building);
        }
        for unit in std::mem::take(&mut self.state.units) {
            if unit.is_grounded() && self.survey.holder[unit.cell].is_some() {
                return Err(Flaw::Overlap(unit.id));
            }
            self.add_unit(unit);
        }
        self.survey_buildings();
        Ok(())
    }

    pub fn is_dry(&self, cell: Pos) -> bool {
        self.survey.damp[cell] == 0 && self.state.ground[cell].is_desert()
    }

    pub fn is_open(&self, cell: Pos) -> bool {
        self.survey.region[cell] != 0
    }

    pub fn is_free(&self, cell: Pos) -> bool {
        self.is_open(cell) && self.survey.holder[cell].is_none()
    }

    pub(super) fn set_ground(&mut self, cell: Pos, new: Ground) {
        let old = self.state.ground[cell];
        self.survey.dry -= u32::from(self.is_dry(cell));
        self.state.ground[cell] = new;
        self.survey.dry += u32::from(self.is_dry(cell));
        self.survey.green += u32::from(new == Ground::Green);
        self.survey.green -= u32::from(old == Ground::Green);
        if old.is_plant() != new.is_plant() {
            for near in self.disc(cell, NUMBERS.plants.damp) {
                self.survey.dry -= u32::from(self.is_dry(near));
                let damp = &mut self.survey.damp[near];
                *damp = if new.is_plant() { *damp + 1 } else { *damp - 1 };
                self.survey.dry += u32::from(self.is_dry(near));
            }
        }
        for (side, house) in &mut self.state.houses {
            if self.survey.lit[side][cell] {
                house.chart[cell] = new;
            }
        }
    }

    pub(super) fn add_unit(&mut self, unit: Unit) {
        self.watch(unit.side, unit.cell, unit.kind.stats().sight);
        self.state.units.push(unit);
        self.hold(self.state.units.len() - 1);
    }

    /// Gives a unit another cell. It still has to cross to it.
    pub(super) fn relocate(&mut self, i: usize, to: Pos) {
        let Unit {
            side, kind, cell, ..
        } = self.state.units[i];
        self.let_go(i);
        self.state.units[i].cell = to;
        self.hold(i);
        if cell != to {
            self.watch(side, to, kind.stats().sight);
            self.unwatch(side, cell, kind.stats().sight);
        }
    }

    fn hold(&mut self, i: usize) {
        let unit @ &Unit { id, side, kind, .. } = &self.state.units[i];
        if unit.is_grounded() {
            self.survey.holder[unit.cell] = Some(Holder {
                id,
                side,
                kind: Kind::Unit(kind),
            });
        }
    }

    pub(super) fn let_go(&mut self, i: usize) {
        let Unit { id, cell, .. } = self.state.units[i];
        if self.survey.holder[cell].is_some_and(|holder| holder.id == id) {
            self.survey.holder[cell] = None;
        }
    }

    /// Follow it with [`survey_buildings`](Self::survey_buildings).
    pub(super) fn add_building(&mut self, mut building: Building) {
        let Building { id, side, kind, .. } = building;
        for cell in building.site().cells() {
            self.survey.holder[cell] = Some(Holder {
                id,
                side,
                kind: Kind::Building(kind),
            });
            building.spotted |= self.sees(side.enemy(), cell);
        }
        let centre = building.site().centre();
        self.state.buildings.push(building);
        self.watch(side, centre, kind.stats().sight);
    }

    pub(super) fn remove_building(&mut self, i: usize) {
        let building = self.state.buildings.remove(i);
        building
            .site()
            .cells()
            .for_each(|cell| self.survey.holder[cell] = None);
        self.unwatch(
            building.side,
            building.site().centre(),
            building.kind.stats().sight,
        );
        self.survey_buildings();
    }

    fn watch(&mut self, side: Side, centre: Pos, radius: u32) {
        for cell in self.disc(centre, radius) {
            let watchers = &mut self.survey.watchers[side][cell];
            *watchers = watchers.wrapping_add(1);
            if *watchers == 1 {
                self.survey.lit[side][cell] = true;
                self.state.houses[side]
                    .chart
                    .set(cell, self.state.ground[cell]);
                let enemy = self.survey.holder[cell].filter(|holder| holder.side != side);
                if let Some(i) = enemy.and_then(|holder| self.building_index(holder.id)) {
                    self.state.buildings[i].spotted = true;
                    // Written again, so that the view draws the parts that are still in the fog.
                    let site = self.state.buildings[i].site();
                    site.cells()
                        .for_each(|part| self.survey.holder[part] = enemy);
                }
            }
        }
    }

    pub(super) fn unwatch(&mut self, side: Side, centre: Pos, radius: u32) {
        for cell in self.disc(centre, radius) {
            let watchers = &mut self.survey.watchers[side][cell];
            *watchers = watchers.wrapping_sub(1);
            if *watchers == 0 {
                self.survey.lit[side][cell] = false;
            }
        }
    }

    /// Works out regions and territory again, after a building has come or gone.
    pub(super) fn survey_buildings(&mut self) {
        self.survey.region = self.regions();
        let [fremen, harkonnen] = [Side::Fremen, Side::Harkonnen].map(|side| self.distances(side));
        self.survey.land = EnumMap::default();
        for (cell, (fremen, harkonnen)) in self.state.ground.positions().zip(fremen.zip(harkonnen))
        {
            let nearer = if fremen < harkonnen {
                Side::Fremen
            } else {
                Side::Harkonnen
            };
            let owner = (fremen != harkonnen).then_some(nearer);
            self.survey.territory.set(cell, owner);
            self.survey.land[nearer] += u32::from(owner.is_some());
        }
    }

    fn regions(&self) -> Grid<u32> {
        const UNNUMBERED: u32 = u32::MAX;
        let ground = &self.state.ground;
        let open = |cell| {
            if ground[cell] == Ground::Crag {
                0
            } else {
                UNNUMBERED
            }
        };
        let mut region = Grid::from_fn(ground.width(), ground.height(), open);
        let built = self
            .state
            .buildings
            .iter()
            .flat_map(|building| building.site().cells());
        built.for_each(|cell| region[cell] = 0);
        let mut front = Vec::new();
        for (number, start) in (1..).zip(ground.positions()) {
            if region[start] == UNNUMBERED {
                region[start] = number;
                front.push(start);
            }
            while let Some(cell) = front.pop() {
                // Nobody cuts corners, so diagonals join nothing more.
                for (dx, dy) in [COMPASS[0], COMPASS[4], COMPASS[2], COMPASS[6]] {
                    if let Some(next) = region
                        .step(cell, dx, dy)
                        .filter(|&it| region[it] == UNNUMBERED)
                    {
                        region[next] = number;
                        front.push(next);
                    }
                }
            }
        }
        region
    }

    /// For each cell, row by row, how far the side's nearest building is: a chamfer transform.
    fn distances(&self, side: Side) -> impl Iterator<Item = u16> + use<> {
        const NOWHERE: u16 = u16::MAX / 2;
        let width = self.state.ground.width() as usize;
        let mut far = vec![NOWHERE; self.area() as usize];
        for cell in self
            .buildings(side)
            .flat_map(|building| building.site().cells())
        {
            far[cell.y as usize * width + cell.x as usize] = 0;
        }
        // The second sweep, over the map turned half round, also turns it back.
        for _ in 0..2 {
            let nothing = vec![NOWHERE; width];
            let mut above = &nothing[..];
            for row in far.chunks_mut(width) {
                let mut left = NOWHERE;
                for (x, here) in row.iter_mut().enumerate() {
                    let diagonal = above[x.saturating_sub(1)].min(above[(x + 1).min(width - 1)]);
                    left = (*here).min(left.min(above[x]) + 5).min(diagonal + 7);
                    *here = left;
                }
                above = row;
            }
            far.reverse();
        }
        far.into_iter()
    }
}
