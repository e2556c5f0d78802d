//! Carrying out a command that has passed its checks.

use gridgame_api::Pos;
use pathfinding::directed::bfs::bfs_reach;

use super::{Building, Command, Id, Mood, Order, OrderError, Task, Unit, World, apart};
use crate::numbers::{BuildingKind, Kind, Side, Verb};

impl World {
    /// Carries out a command, or changes nothing.
    pub fn obey(&mut self, side: Side, command: &Command) -> Result<(), OrderError> {
        self.check(side, command)?;
        match *command {
            Command::Direct(ref ids, task) => self.direct(ids, task),
            Command::Build(kind, corner) => self.lay_out(side, kind, corner),
            Command::Train(kind, maker) => {
                let maker = self.maker(side, kind, maker)?;
                self.state.buildings[maker].queue.push(kind);
                self.pay(side, Kind::Unit(kind));
            }
            Command::Cancel(id) => self.cancel(self.own_building(side, id)?),
            Command::Rally(id, cell) => {
                let i = self.own_building(side, id)?;
                self.state.buildings[i].rally = Some(cell);
            }
        }
        Ok(())
    }

    fn direct(&mut self, ids: &[Id], task: Task) {
        let mut units: Vec<_> = ids.iter().filter_map(|&id| self.unit_index(id)).collect();
        let mut places = match task {
            Task::At(Verb::Move | Verb::Attack, cell) => self.formation(&mut units, cell),
            Task::At(Verb::Thump, cell) => {
                // One thumper takes one Feydakin: the nearest.
                units.sort_by_key(|&i| apart(self.state.units[i].cell, cell));
                units.truncate(1);
                Vec::new()
            }
            _ => Vec::new(),
        }
        .into_iter();
        for i in units {
            let Unit {
                id,
                side,
                kind,
                order,
                ..
            } = self.state.units[i];
            let order = match task {
                Task::Stop => {
                    let ridden = self
                        .state
                        .worms
                        .iter_mut()
                        .filter(|worm| worm.rider() == Some(id));
                    ridden.for_each(|worm| worm.mood = Mood::Ridden(id, 0));
                    // From the middle of a garden, a peasant tends the most of it.
                    if let Order::Plant(garden) = order {
                        Order::Move(garden)
                    } else {
                        Order::Idle
                    }
                }
                Task::Attack(target) if kind.fights() => Order::Attack(target),
                Task::Attack(target) => {
                    let near = self
                        .locate(side, target)
                        .and_then(|(_, it)| self.free_cell_near(it.corner));
                    near.map_or(Order::Idle, Order::Assault)
                }
                Task::At(Verb::Move, cell) => Order::Move(places.next().unwrap_or(cell)),
                Task::At(Verb::Attack, cell) => Order::Assault(places.next().unwrap_or(cell)),
                Task::At(Verb::Harvest, cell) => Order::Harvest(cell),
                Task::At(Verb::Plant, cell) => Order::Plant(cell),
                Task::At(Verb::Uproot, cell) => Order::Uproot(cell),
                Task::At(Verb::Thump, cell) => Order::Thump(cell),
            };
            self.state.units[i].begin(order);
        }
    }

    /// A cell around `centre` for each of the units, which it sorts to match. Those in front go
    /// furthest, so that they don't stop in the way of the rest.
    fn formation(&self, units: &mut [usize], centre: Pos) -> Vec<Pos> {
        let cell_of = |i: usize| self.state.units[i].cell;
        let Some(from) = units.first().map(|&i| cell_of(i)) else {
            return Vec::new();
        };
        let region = &self.survey.region;
        let start = self
            .disc(centre, 2)
            .find(|&cell| self.is_open(cell) && region[cell] == region[from]);
        let start = start.unwrap_or(centre);
        let around = |&cell: &Pos| {
            region
                .around(cell)
                .filter(|&next| region[next] == region[start])
        };
        let vacant = |&cell: &Pos| {
            let holder = self.survey.holder[cell].and_then(|holder| self.unit_index(holder.id));
            holder.is_none_or(|i| {
                let other = &self.state.units[i];
                other.side != self.state.units[units[0]].side
                    || other.order != Order::Idle
                    || units.binary_search(&i).is_ok()
            })
        };
        let mut places: Vec<_> = bfs_reach(start, around)
            .filter(vacant)
            .take(units.len())
            .collect();
        let (dx, dy) = (
            centre.x as i32 - from.x as i32,
            centre.y as i32 - from.y as i32,
        );
        let depth = |cell: Pos| dx * cell.x as i32 + dy * cell.y as i32;
        places.sort_by_key(|&cell| depth(cell));
        units.sort_by_key(|&i| depth(cell_of(i)));
        places
    }

    fn pay(&mut self, side: Side, kind: Kind) {
        self.state.houses[side].spice -= kind.spice;
        self.state.houses[side].water -= kind.water;
    }

    fn lay_out(&mut self, side: Side, kind: BuildingKind, corner: Pos) {
        self.pay(side, Kind::Building(kind));
        let mut building = Building::new(self.state.fresh_id(), side, kind, corner);
        (building.unbuilt, building.health) = (kind.stats().time, building.health / 10);
        let holders = building
            .site()
            .cells()
            .filter_map(|cell| self.survey.holder[cell]);
        let in_the_way: Vec<_> = holders
            .filter_map(|holder| self.unit_index(holder.id))
            .collect();
        self.add_building(building);
        self.survey_buildings();
        for i in in_the_way {
            let aside = self
                .free_cell_near(corner)
                .expect("the site was checked for room");
            self.relocate(i, aside);
        }
    }

    fn cancel(&mut self, i: usize) {
        let building = &mut self.state.buildings[i];
        let side = building.side;
        let refund = match building.queue.pop() {
            Some(kind) => {
                building.progress *= u32::from(!building.queue.is_empty());
                kind.stats()
            }
            None => {
                let stats = building.kind.stats();
                self.remove_building(i);
                stats
            }
        };
        self.state.houses[side].spice += refund.spice;
        self.state.houses[side].water += refund.water;
    }
}
