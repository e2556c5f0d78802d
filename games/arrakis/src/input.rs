//! Selecting, aiming and ordering, by pointer or by typing.

use gridgame_api::prelude::*;

use crate::Arrakis;
use crate::command::{Cursor, Input};
use crate::numbers::{Kind, Side, UnitKind, Verb};
use crate::rules::{Building, Command, FINE, Ground, Id, Spot, Task, Unit};
use crate::view::{list, sounds};

const NO_SELECTION: &str = "select a unit first: click it, or drag a box around several";

impl Arrakis {
    pub(crate) fn act(&mut self, input: Input, out: &mut dyn GameOutput) -> Reply {
        match input {
            Input::Play(command) => return self.play(&command, out),
            Input::Wait => return Ok(Step::played("wait")),
            Input::StopSelected => {
                return self.play(&Command::Direct(self.able(Verb::Move)?, Task::Stop), out);
            }
            Input::Select(ids) => {
                // Asking for the same again shows where they are.
                if let Some(unit) = self.selected().next().filter(|_| ids == self.selection) {
                    out.cue(Cue::Focus(unit.cell));
                }
                self.select(ids, out);
            }
            Input::Point(cursor) => {
                match cursor {
                    Cursor::Place(kind) => self
                        .world
                        .check_purchase(Side::Fremen, Kind::Building(kind))?,
                    Cursor::Aim(verb) => drop(self.able(verb)?),
                }
                self.cursor = Some(cursor);
            }
            Input::Deselect if self.cursor.is_some() => self.cursor = None,
            Input::Deselect if self.selection.is_empty() => return Ok(Step::ignored()),
            Input::Deselect => self.selection.clear(),
            Input::List => list(&self.world).iter().for_each(|line| out.info(line)),
            Input::Home => out.cue(Cue::Focus(
                self.world.home(Side::Fremen).unwrap_or_default(),
            )),
            Input::Alert => out.cue(Cue::Focus(
                self.news.last_alert.ok_or("there has been no alert")?,
            )),
        }
        Ok(Step::viewed())
    }

    fn play(&mut self, command: &Command, out: &mut dyn GameOutput) -> Reply {
        self.world.obey(Side::Fremen, command)?;
        self.cursor = None;
        self.board.update(&self.world);
        let target = match *command {
            Command::Direct(_, Task::Attack(id)) => {
                self.world.locate(Side::Fremen, id).map(|it| it.1.corner)
            }
            _ => None,
        };
        let hostile =
            target.is_some() || matches!(command, Command::Direct(_, Task::At(Verb::Attack, _)));
        if let Some(cell) = command.place().or(target) {
            out.cue(Cue::Burst(
                cell,
                if hostile {
                    palette::RED
                } else {
                    palette::WHITE
                },
            ));
        }
        out.cue(
            if hostile {
                sounds::charge()
            } else {
                Sound::tap()
            }
            .into(),
        );
        Ok(Step::played(command))
    }

    pub(crate) fn click(&mut self, cell: Pos, out: &mut dyn GameOutput) -> Reply {
        match self.cursor {
            Some(Cursor::Place(kind)) => self.play(&Command::Build(kind, cell), out),
            Some(Cursor::Aim(verb)) => {
                let enemy = self.enemy_at(cell).filter(|_| verb == Verb::Attack);
                let task = enemy.map_or(Task::At(verb, cell), Task::Attack);
                self.play(&Command::Direct(self.able(verb)?, task), out)
            }
            None => {
                self.select(self.thing_at(cell, Side::Fremen).into_iter().collect(), out);
                Ok(Step::viewed())
            }
        }
    }

    pub(crate) fn point(&mut self, event: Pointer, out: &mut dyn GameOutput) -> Reply {
        match event {
            Pointer::Hover(cell) => self.hover = cell,
            Pointer::Wheel(..) => return Ok(Step::ignored()),
            Pointer::RightClick(_) if self.cursor.is_some() => self.cursor = None,
            Pointer::RightClick(cell) => return self.play(&self.obvious_order(cell)?, out),
            Pointer::Grab(_) => out.cue(Cue::Frame),
            // A hasty click often moves a little.
            Pointer::Drop(from, to) if from == to || self.cursor.is_some() => {
                return self.click(to, out);
            }
            Pointer::Drop(from, to) => self.select(self.boxed(from, to), out),
        }
        Ok(Step::viewed())
    }

    fn select(&mut self, ids: Vec<Id>, out: &mut dyn GameOutput) {
        if !ids.is_empty() {
            out.cue(sounds::select().into());
        }
        (self.selection, self.cursor) = (ids, None);
    }

    /// The units in a box. Where there are soldiers, the workers among them are left at their work.
    fn boxed(&self, from: Pos, to: Pos) -> Vec<Id> {
        let between = |value: u32, a: u32, b: u32| (a.min(b)..=a.max(b)).contains(&value);
        let inside = self.world.units(Side::Fremen).filter(|unit| {
            let cell = unit.at.cell();
            unit.kind.can(Verb::Move)
                && between(cell.x, from.x, to.x)
                && between(cell.y, from.y, to.y)
        });
        let (soldiers, workers): (Vec<_>, Vec<_>) = inside.partition(|unit| unit.kind.is_soldier());
        if soldiers.is_empty() {
            workers
        } else {
            soldiers
        }
        .iter()
        .map(|unit| unit.id)
        .collect()
    }

    /// What a right click means for the selection.
    fn obvious_order(&self, cell: Pos) -> Result<Command, Refusal> {
        if let Some(building) = self.selected_building() {
            return Ok(Command::Rally(building.id, cell));
        }
        if let (Some(enemy), Ok(ids)) = (self.enemy_at(cell), self.able(Verb::Attack)) {
            return Ok(Command::Direct(ids, Task::Attack(enemy)));
        }
        let all = |kind| self.selected().all(|unit| unit.kind == kind);
        let verb = match self.world.state.houses[Side::Fremen].chart[cell] {
            Ground::Spice(_) if all(UnitKind::Collector) => Verb::Harvest,
            Ground::Sand if all(UnitKind::Peasant) => Verb::Plant,
            _ => Verb::Move,
        };
        let order = |verb| {
            self.able(verb)
                .map(|ids| Command::Direct(ids, Task::At(verb, cell)))
        };
        order(verb).map_err(|_| NO_SELECTION.into())
    }

    /// The selected units that can do this.
    fn able(&self, verb: Verb) -> Result<Vec<Id>, Refusal> {
        let ids: Vec<_> = self
            .selected()
            .filter(|unit| unit.kind.can(verb))
            .map(|unit| unit.id)
            .collect();
        match (ids.is_empty(), self.selected().next()) {
            (false, _) => Ok(ids),
            (true, Some(_)) => Err(format!("none of the selected units can {verb}").into()),
            (true, None) => Err(NO_SELECTION.into()),
        }
    }

    pub(crate) fn selected(&self) -> impl Iterator<Item = &Unit> {
        self.selection.iter().filter_map(|&id| self.world.unit(id))
    }

    pub(crate) fn selected_building(&self) -> Option<&Building> {
        self.world.building(*self.selection.first()?)
    }

    fn enemy_at(&self, cell: Pos) -> Option<Id> {
        self.thing_at(cell, Side::Harkonnen)
    }

    /// The side's unit or building that the player sees on a cell, be it only in part.
    pub(crate) fn thing_at(&self, cell: Pos, side: Side) -> Option<Id> {
        let middle = Spot::of(cell);
        let off = |unit: &Unit| {
            (unit.at.0 - middle.0)
                .abs()
                .max((unit.at.1 - middle.1).abs())
        };
        let seen = self
            .world
            .units(side)
            .filter(|unit| self.world.sees(Side::Fremen, unit.cell));
        let unit = seen
            .filter(|unit| off(unit) < FINE)
            .min_by_key(|unit| off(unit));
        let building = || {
            let building = self.world.building(self.world.survey.holder[cell]?.id)?;
            (building.side == side && building.is_known_to(Side::Fremen)).then_some(building.id)
        };
        unit.map(|unit| unit.id).or_else(building)
    }
}
