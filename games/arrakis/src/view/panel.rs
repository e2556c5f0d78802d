//! The side panel and the status line.

use gridgame_api::prelude::*;
use strum::IntoEnumIterator;

use super::{Element, art, color, terrain, text};
use crate::Arrakis;
use crate::command::{Cursor, id_list};
use crate::guide::{self, Aim, LESSONS};
use crate::numbers::Side::{Fremen, Harkonnen};
use crate::numbers::{BuildingKind, Kind, SECOND, UnitKind, Verb};
use crate::rules::{Building, Command, Ground};

/// The most points along a side of the minimap.
const MINIMAP: u32 = 64;

fn clock(ticks: u32) -> String {
    format!("{}:{:02}", ticks / SECOND / 60, ticks / SECOND % 60)
}

impl Arrakis {
    /// What changes in height comes last, so that the menu stays under the pointer.
    pub(crate) fn panel(&self) -> Panel {
        let mut items = self.resources();
        items.push(self.menu());
        items.extend(
            self.world
                .has(Fremen, BuildingKind::Comms)
                .then(|| self.minimap()),
        );
        self.describe_selection(&mut items);
        if let Some((number, lesson)) = self.world.state.lesson.zip(guide::current(&self.world)) {
            items.push(Item::Heading(format!(
                "Lesson {} of {}",
                number + 1,
                LESSONS.len()
            )));
            items.push(Item::Text(lesson.to_string()));
        }
        items.extend(self.world.buildings(Fremen).filter_map(progress).take(8));
        Panel {
            status: self.status(),
            items,
        }
    }

    fn status(&self) -> String {
        let world = &self.world;
        if let Some(ending) = world.ending() {
            return text::ending(ending).into();
        }
        match self.cursor {
            Some(Cursor::Place(kind)) => {
                match self.hover.map(|cell| world.check_site(Fremen, kind, cell)) {
                    Some(Err(error)) => format!("Not here: {error}. Right-click to cancel."),
                    _ => format!(
                        "Click on rock to build the {}.",
                        kind.stats().title.to_lowercase()
                    ),
                }
            }
            Some(Cursor::Aim(verb)) => format!("Click where to {verb}. Right-click to cancel."),
            None => match guide::current(world) {
                Some(lesson) if lesson.aim == Aim::Green && !text::is_planting(world) => {
                    self.objective()
                }
                Some(lesson) => lesson.task.into(),
                None => self
                    .hover
                    .and_then(|cell| self.describe(cell))
                    .unwrap_or_else(|| self.objective()),
            },
        }
    }

    fn objective(&self) -> String {
        let missing = self
            .world
            .green_goal()
            .saturating_sub(self.world.survey.green);
        match (missing, text::is_planting(&self.world)) {
            (0, true) => {
                "The map is green enough: stop planting, and destroy the Harkonnen refineries."
                    .into()
            }
            (0, false) => "The map is green enough. Destroy the Harkonnen refineries.".into(),
            (_, false) if self.world.has(Fremen, BuildingKind::Orangery) => {
                format!(
                    "Nobody is planting, and {missing} more cells must be green. Send peasants to the sand."
                )
            }
            _ => format!("Green {missing} more cells, and leave no Harkonnen refinery standing."),
        }
    }

    fn describe(&self, cell: Pos) -> Option<String> {
        let world = &self.world;
        let piece = [("", Fremen), ("Harkonnen ", Harkonnen)]
            .into_iter()
            .find_map(|(owner, side)| {
                let id = self.thing_at(cell, side)?;
                let unit = world.unit(id).map(|unit| Kind::Unit(unit.kind));
                let kind = unit.or(world
                    .building(id)
                    .map(|building| Kind::Building(building.kind)))?;
                Some(format!("{owner}{} {id}: {}.", kind.title, kind.job))
            });
        piece.or_else(|| text::ground(world.state.houses[Fremen].chart[cell]).map(String::from))
    }

    fn resources(&self) -> Vec<Item> {
        let (world, house) = (&self.world, &self.world.state.houses[Fremen]);
        let (green, (dry, habitat)) = (world.survey.green, world.habitat());
        let share = f64::from(green * 1_000 / world.area()) / 10.0;
        let time = match world.terms.minutes * 60 * SECOND {
            0 => ("Time", clock(world.state.tick)),
            limit => ("Time left", clock(limit.saturating_sub(world.state.tick))),
        };
        vec![
            Item::Figures(vec![
                (
                    format!("Spice/{}", world.spice_room(Fremen)),
                    house.spice.to_string(),
                ),
                (
                    format!("Water/{}", world.water_room(Fremen)),
                    house.water.to_string(),
                ),
                ("Seedlings".into(), house.seedlings.to_string()),
                (time.0.into(), time.1),
            ]),
            Item::Figures(vec![
                (
                    format!("Green of {}%", world.terms.green),
                    format!("{share:.1}%"),
                ),
                ("Worms".into(), world.state.worms.len().to_string()),
                (
                    "Habitat".into(),
                    format!("{}%", (dry * 100).div_ceil(habitat)),
                ),
                (
                    "Territory".into(),
                    format!("{}%", world.survey.land[Fremen] * 100 / world.area()),
                ),
            ]),
        ]
    }

    /// Everything but a sietch, which selected peasants found.
    fn menu(&self) -> Item {
        let world = &self.world;
        let buildings = BuildingKind::iter().filter(|&kind| kind != BuildingKind::Sietch);
        let buildings = buildings.map(|kind| (Kind::Building(kind), format!("build {kind}")));
        let units = UnitKind::iter().map(|kind| (Kind::Unit(kind), format!("train {kind}")));
        let chosen = match self.cursor {
            Some(Cursor::Place(kind)) => Some(Kind::Building(kind)),
            _ => guide::purchase(world),
        };
        let pictures = buildings
            .chain(units)
            .filter(|(kind, _)| kind.serves(Fremen))
            .map(|(kind, command)| {
                let card = art::menu_card(kind, world.check_purchase(Fremen, kind).is_ok());
                Picture {
                    image: card.under(self.order_book(kind)),
                    text: format!("{} ({}): {}", kind.title, price(kind), kind.job),
                    // Short enough for five cards to a row.
                    caption: match kind {
                        Kind::Unit(UnitKind::Collector) => "Collector".into(),
                        Kind::Unit(UnitKind::Transporter) => "Transport".into(),
                        Kind::Building(BuildingKind::Comms) => "Comms".into(),
                        Kind::Building(BuildingKind::Windtrap) => "Windtrap".into(),
                        _ => kind.title.clone(),
                    },
                    selected: chosen == Some(kind),
                    command: Some(command),
                }
            });
        Item::Pictures {
            size: (48, 40),
            pictures: pictures.collect(),
        }
    }

    /// What goes over a kind's card: how far along the next one is, and how many are on order or,
    /// for thumpers, in store.
    fn order_book(&self, kind: Kind) -> Image {
        let buildings = || self.world.buildings(Fremen);
        let shares = buildings()
            .filter_map(work)
            .filter(|work| work.0 == kind)
            .map(|work| work.1);
        let count = match kind {
            Kind::Unit(UnitKind::Thumper) => self.world.state.houses[Fremen].thumpers as usize,
            Kind::Unit(kind) => buildings()
                .flat_map(|it| &it.queue)
                .filter(|&&it| it == kind)
                .count(),
            Kind::Building(_) => 0,
        };
        art::card_overlay(shares.reduce(f32::max), count)
    }

    fn describe_selection(&self, items: &mut Vec<Item>) {
        if let Some(building) = self.selected_building() {
            let stats = building.kind.stats();
            items.push(Item::Heading(format!("{} {}", stats.title, building.id)));
            items.push(Item::Text(format!(
                "Health {} of {}. It {}.",
                building.health, stats.health, stats.job
            )));
            let cancel = Command::Cancel(building.id);
            let possible = self.world.check(Fremen, &cancel).is_ok();
            items.extend(
                possible.then(|| Item::Buttons(vec![Button::new("Cancel and refund", cancel)])),
            );
        }
        if self.selected().next().is_none() {
            return;
        }
        let rows = UnitKind::iter().filter_map(|kind| {
            let units: Vec<_> = self.selected().filter(|unit| unit.kind == kind).collect();
            let doing = text::activity(units.first()?).into();
            let ids: Vec<_> = units.iter().map(|unit| unit.id).collect();
            let row = Row::new([format!("{} × {}", units.len(), kind.stats().title), doing]);
            Some(Row {
                command: Some(format!("select {}", id_list(&ids))),
                ..row
            })
        });
        let verbs = Verb::iter().filter(|&verb| self.selected().any(|unit| unit.kind.can(verb)));
        let buttons = verbs.map(|verb| {
            Button::new(format!("{verb:?}"), verb).primary(self.cursor == Some(Cursor::Aim(verb)))
        });
        items.push(Item::Table {
            header: Vec::new(),
            rows: rows.collect(),
        });
        let founding = self
            .selected()
            .any(|unit| unit.kind == UnitKind::Peasant)
            .then(|| {
                let price = price(Kind::Building(BuildingKind::Sietch));
                Button::new(format!("Found a sietch: {price}"), "build sietch")
            });
        items.push(Item::Buttons(
            buttons
                .chain([Button::new("Stop", "stop")])
                .chain(founding)
                .collect(),
        ));
    }

    fn minimap(&self) -> Item {
        let (world, cells) = (&self.world, &self.board.cells);
        let scale = cells.width().max(cells.height()).div_ceil(MINIMAP);
        let (width, height) = (
            cells.width().div_ceil(scale),
            cells.height().div_ceil(scale),
        );
        let mut points = Grid::from_fn(width, height, |point| {
            let cell = Pos::new(point.x * scale, point.y * scale);
            let Element::Tile(tile) = cells[cell] else {
                return ' ';
            };
            match (tile.ground, world.survey.territory[cell]) {
                (Ground::Sand, Some(Harkonnen)) => '-',
                (Ground::Spice(_), _) => '*',
                (ground, _) => ground.letter(),
            }
        });
        let sees = |cell| world.sees(Fremen, cell);
        let mut plot =
            |cell: Pos, letter| points[Pos::new(cell.x / scale, cell.y / scale)] = letter;
        let letter = |side| if side == Fremen { 'F' } else { 'H' };
        for building in world
            .state
            .buildings
            .iter()
            .filter(|it| it.is_known_to(Fremen))
        {
            building
                .site()
                .cells()
                .for_each(|cell| plot(cell, letter(building.side)));
        }
        let worms = world
            .state
            .worms
            .iter()
            .flat_map(|worm| worm.trail.iter().copied().chain([worm.cell]));
        worms
            .filter(|&cell| sees(cell))
            .for_each(|cell| plot(cell, '@'));
        world
            .state
            .units
            .iter()
            .filter(|it| sees(it.cell))
            .for_each(|it| plot(it.cell, letter(it.side)));

        let grounds = ".*#^,;&"
            .chars()
            .filter_map(|it| Some((it, terrain::tint(Ground::from_letter(it)?))));
        let legend = grounds.chain([
            (' ', terrain::tint(Ground::Unknown)),
            (
                '-',
                terrain::tint(Ground::Sand)
                    .mix(color(Harkonnen), 0.22)
                    .darker(0.1),
            ),
            ('F', color(Fremen)),
            ('H', color(Harkonnen).darker(0.15)),
            ('@', palette::WHITE),
        ]);
        let rows = points
            .values()
            .chunks(width as usize)
            .map(|row| row.iter().collect());
        Item::Map {
            rows: rows.collect(),
            legend: legend.collect(),
        }
    }
}

fn price(kind: Kind) -> String {
    match kind.water {
        0 => format!("{} spice", kind.spice),
        water => format!("{} spice, {water} water", kind.spice),
    }
}

/// What a building is making, be it itself, and the share that is done.
fn work(building: &Building) -> Option<(Kind, f32)> {
    let (kind, ticks) = match building.unbuilt {
        0 => (Kind::Unit(*building.queue.first()?), building.progress),
        unbuilt => (
            Kind::Building(building.kind),
            building.kind.stats().time - unbuilt,
        ),
    };
    Some((kind, (ticks as f32 / kind.time as f32).min(1.0)))
}

fn progress(building: &Building) -> Option<Item> {
    let (kind, share) = work(building)?;
    let label = match building.queue.len() {
        ..=1 => kind.title.clone(),
        queued => format!("{}, then {} more", kind.title, queued - 1),
    };
    Some(Item::Progress(label, share))
}
