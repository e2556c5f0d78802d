//! What moves over the cells, and the marks on them.

use gridgame_api::prelude::*;

use super::{BAR, Element, NIGHT, WormPart, art};
use crate::command::Cursor;
use crate::numbers::{NUMBERS, Side, UnitKind};
use crate::rules::{FINE, Id, Mood, Site, Spot, Unit, World, Worm};
use crate::{Arrakis, guide};

/// Each id has this many sprite ids: a worm takes several, and the last goes to an effect.
pub const SLOTS: u32 = 16;

pub fn point(spot: Spot) -> Point {
    Point::new(spot.0 as f32 / FINE as f32, spot.1 as f32 / FINE as f32)
}

pub fn sprite(id: Option<u32>, element: Element, centre: Point, size: f32) -> Sprite<Element> {
    Sprite {
        id,
        ..Sprite::new(element, Area::new(centre, size, size))
    }
}

fn slot(id: Id, part: u32) -> Option<u32> {
    Some(id.wrapping_mul(SLOTS) + part)
}

fn over(site: Site, element: Element) -> Sprite<Element> {
    let (Pos { x, y }, size) = (site.corner, site.size as f32);
    sprite(
        None,
        element,
        Point::new(x as f32 + size / 2.0, y as f32 + size / 2.0),
        size,
    )
}

fn bar(health: u32, full: u32) -> u8 {
    (health * BAR).div_ceil(full) as u8
}

impl Arrakis {
    pub(crate) fn layout(&self) -> Layout {
        let centre = self.world.home(Side::Fremen).unwrap_or_default();
        Layout {
            table: Some(NIGHT),
            camera: Camera::Part {
                centre,
                cell_size: 32.0,
            },
            ..Layout::default()
        }
    }

    fn lesson_pointer(&self) -> Option<Pos> {
        guide::pointer(&self.world, |kind| {
            self.selected().any(|unit| unit.kind == kind)
        })
    }

    pub(crate) fn marks(&self) -> Vec<Mark> {
        let (world, side) = (&self.world, Side::Fremen);
        let mut marks: Vec<_> = self
            .lesson_pointer()
            .map(|cell| MarkKind::Hint.on(cell))
            .into_iter()
            .collect();
        if let (Some(Cursor::Place(kind)), Some(corner)) = (self.cursor, self.hover) {
            let mark = if world.check_site(side, kind, corner).is_ok() {
                MarkKind::Target
            } else {
                MarkKind::Conflict
            };
            let cells = Site {
                corner,
                size: kind.stats().size(),
            }
            .cells();
            marks.extend(
                cells
                    .filter(|&cell| world.state.ground.contains(cell))
                    .map(|cell| mark.on(cell)),
            );
        }
        marks
    }

    pub(crate) fn sprites(&self) -> Vec<Sprite<Element>> {
        let (world, state) = (&self.world, &self.world.state);
        let sees = |cell| world.sees(Side::Fremen, cell);
        let mut sprites = Vec::new();
        for building in state
            .buildings
            .iter()
            .filter(|building| sees(building.site().centre()))
        {
            let (full, selected) = (
                building.kind.stats().health,
                self.selection == [building.id],
            );
            if selected || building.health < full {
                sprites.push(over(
                    building.site(),
                    Element::Badge {
                        health: bar(building.health, full),
                        selected,
                    },
                ));
            }
        }
        state
            .worms
            .iter()
            .for_each(|worm| draw_worm(world, worm, &mut sprites));
        let mut units: Vec<_> = state.units.iter().filter(|unit| sees(unit.cell)).collect();
        units.sort_unstable_by_key(|unit| {
            (
                unit.kind.stats().flies,
                unit.aboard.is_some(),
                unit.at.1,
                unit.id,
            )
        });
        sprites.extend(units.into_iter().map(|unit| self.draw_unit(unit)));
        sprites.extend(self.news.effects());
        let radius = NUMBERS.storms.radius;
        for storm in state
            .storms
            .iter()
            .filter(|storm| world.disc(storm.at.cell(), 1).any(sees))
        {
            let element = Element::Storm((state.tick % 8) as u8);
            sprites.push(sprite(
                slot(storm.id, 0),
                element,
                point(storm.at),
                2.0 * radius as f32 + 1.5,
            ));
        }
        let rally = self.selected_building().and_then(|building| building.rally);
        sprites.extend(rally.map(|cell| over(cell.into(), Element::Flag)));
        if let (Some(Cursor::Place(kind)), Some(corner)) = (self.cursor, self.hover) {
            sprites.push(over(
                Site {
                    corner,
                    size: kind.stats().size(),
                },
                Element::Ghost(kind),
            ));
        }
        if let Some(Point { x, y }) = self.lesson_pointer().map(|cell| point(Spot::of(cell))) {
            let bob = 0.06 * (state.tick % 8).abs_diff(4) as f32;
            sprites.push(sprite(
                slot(0, 0),
                Element::Arrow,
                Point::new(x, y - 0.95 - bob),
                1.0,
            ));
        }
        sprites
    }

    fn draw_unit(&self, unit: &Unit) -> Sprite<Element> {
        let Unit { id, kind, side, .. } = *unit;
        let (full, selected) = (
            kind.stats().health,
            self.selection.binary_search(&id).is_ok(),
        );
        let health = (selected || unit.health < full).then(|| bar(unit.health, full));
        let mut centre = point(unit.at);
        let (facing, size) = match art::is_vehicle(kind) {
            true => (unit.facing, if kind.stats().flies { 1.6 } else { 1.35 }),
            false => {
                // Feet go on the cell, and a step or a beat lifts them.
                let lively = !unit.is_standing() || kind == UnitKind::Thumper;
                centre.y -= if lively && (self.world.state.tick + id) % 4 < 2 {
                    0.22
                } else {
                    0.15
                };
                (if unit.facing > 4 { 6 } else { 2 }, 1.2)
            }
        };
        sprite(
            slot(id, 0),
            Element::Unit {
                kind,
                side,
                facing,
                health,
                selected,
            },
            centre,
            size,
        )
    }
}

/// Lays rings along the worm's trail from the tail up, two to a cell, and then its head.
fn draw_worm(world: &World, worm: &Worm, sprites: &mut Vec<Sprite<Element>>) {
    let cells: Vec<_> = std::iter::once(&worm.cell)
        .chain(&worm.trail)
        .map(|&cell| Spot::of(cell))
        .collect();
    let lag = (worm.at.0 - cells[0].0)
        .abs()
        .max((worm.at.1 - cells[0].1).abs())
        .min(FINE);
    for ring in (0..13).rev() {
        let along = lag + ring * FINE / 2;
        let cell = |behind: i32| cells[((along / FINE + behind) as usize).min(cells.len() - 1)];
        let (front, back) = (cell(0), cell(1));
        let between = |front: i32, back: i32| front + (back - front) * (along % FINE) / FINE;
        let at = Spot(between(front.0, back.0), between(front.1, back.1));
        let part = match (ring, worm.mood) {
            (0, Mood::Roaming) => WormPart::Head,
            (0, Mood::Ridden(..)) if worm.sated == 0 => WormPart::Head,
            (0, _) => WormPart::Maw,
            _ => WormPart::Body,
        };
        if world.sees(Side::Fremen, at.cell()) {
            let size = if part == WormPart::Maw {
                2.0
            } else {
                1.6 - 0.0055 * (ring * ring) as f32
            };
            sprites.push(sprite(
                slot(worm.id, ring as u32),
                Element::Worm(part, back.facing(front)),
                point(at),
                size,
            ));
        }
    }
}
