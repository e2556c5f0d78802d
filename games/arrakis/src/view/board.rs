//! The cells, kept up to date at the cost of only what has changed.

use gridgame_api::Changes;
use gridgame_api::prelude::*;

use super::{Element, Glyph, Part, Tile};
use crate::numbers::{Kind, NUMBERS, Side};
use crate::rules::{Ground, World};

const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const CORNERS: [(i32, i32); 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

#[derive(Default)]
pub struct Board {
    pub cells: Grid<Element>,
    /// What holds no cell but is seen over one: storms, worms and flyers.
    overhead: Grid<Option<Glyph>>,
    overhead_cells: Vec<Pos>,
    /// Which cells are already listed for painting. All false between updates.
    listed: Grid<bool>,
}

impl Board {
    pub fn new(world: &World) -> Self {
        let (width, height) = (world.state.ground.width(), world.state.ground.height());
        let mut board = Self {
            cells: Grid::new(width, height, Element::Unexplored),
            overhead: Grid::new(width, height, None),
            overhead_cells: Vec::new(),
            listed: Grid::new(width, height, false),
        };
        // The new `overhead` counts as all changed, so this paints everything.
        board.update(world);
        board
    }

    /// Paints the cells whose sources were written to since the last time.
    pub fn update(&mut self, world: &World) {
        self.look_overhead(world);
        let (survey, chart) = (&world.survey, &world.state.houses[Side::Fremen].chart);
        let sources = [
            (chart.take_changes(), true),
            (survey.lit[Side::Fremen].take_changes(), true),
            (survey.territory.take_changes(), true),
            (survey.holder.take_changes(), false),
            (self.overhead.take_changes(), false),
        ];
        let mut stale = Vec::new();
        let mut list = |cell| {
            if !self.listed[cell] {
                self.listed[cell] = true;
                stale.push(cell);
            }
        };
        for (changes, spreads) in sources {
            match changes {
                Changes::All => chart.positions().for_each(&mut list),
                Changes::Cells(cells) => {
                    for cell in cells {
                        list(cell);
                        if spreads {
                            chart.around(cell).for_each(&mut list);
                        }
                    }
                }
            }
        }
        for cell in stale {
            self.listed[cell] = false;
            self.cells.set(cell, self.paint(world, cell));
        }
    }

    fn look_overhead(&mut self, world: &World) {
        let state = &world.state;
        let storms = state
            .storms
            .iter()
            .flat_map(|storm| world.disc(storm.at.cell(), NUMBERS.storms.radius));
        let worms = state
            .worms
            .iter()
            .flat_map(|worm| worm.trail.iter().copied().chain([worm.cell]));
        let aloft = state.units.iter().filter(|unit| !unit.is_grounded());
        let glyphs = storms
            .map(|cell| (cell, Glyph::Storm))
            .chain(worms.map(|cell| (cell, Glyph::Worm)))
            .chain(aloft.map(|unit| (unit.cell, Glyph::Piece(unit.side, Kind::Unit(unit.kind)))));
        self.overhead_cells
            .drain(..)
            .for_each(|cell| self.overhead[cell] = None);
        for (cell, glyph) in glyphs {
            self.overhead[cell] = Some(glyph);
            self.overhead_cells.push(cell);
        }
    }

    fn paint(&self, world: &World, cell: Pos) -> Element {
        let (survey, chart) = (&world.survey, &world.state.houses[Side::Fremen].chart);
        let (ground, lit) = (chart[cell], &survey.lit[Side::Fremen]);
        if ground == Ground::Unknown {
            return Element::Unexplored;
        }
        let holder = survey.holder[cell];
        let building = holder
            .and_then(|it| world.building(it.id))
            .filter(|it| it.is_known_to(Side::Fremen));
        let piece = holder.filter(|holder| {
            building.is_some() || lit[cell] && matches!(holder.kind, Kind::Unit(_))
        });
        let rock = |cell: Pos| world.terms.native[cell].is_rock();
        let edges = match ground {
            Ground::Rock | Ground::Crag => sides(chart, cell, |next| !rock(next)),
            Ground::Spice(_) => sides(chart, cell, |next| chart[next].spice() == 0),
            Ground::Green => sides(chart, cell, |next| chart[next] != Ground::Green),
            _ => 0,
        };
        let ours = |cell: Pos| survey.territory[cell] == Some(Side::Fremen);
        Element::Tile(Tile {
            ground,
            variant: variant(cell),
            edges,
            nooks: if rock(cell) {
                0
            } else {
                corners(chart, cell, |around| around.iter().all(|&it| rock(it)))
            },
            dark: corners(chart, cell, |around| {
                around.iter().any(|&it| chart[it] == Ground::Unknown)
            }),
            dim: if lit[cell] {
                corners(chart, cell, |around| around.iter().any(|&it| !lit[it]))
            } else {
                15
            },
            frontier: if ours(cell) {
                sides(chart, cell, |next| !ours(next))
            } else {
                0
            },
            building: building.map(|it| Part {
                kind: it.kind,
                side: it.side,
                offset: ((cell.x - it.corner.x) as u8, (cell.y - it.corner.y) as u8),
                built: it.unbuilt == 0,
            }),
            glyph: piece
                .map(|it| Glyph::Piece(it.side, it.kind))
                .or(self.overhead[cell].filter(|_| lit[cell])),
        })
    }
}

fn mask(bits: [bool; 4]) -> u8 {
    bits.iter()
        .rev()
        .fold(0, |mask, &bit| mask << 1 | u8::from(bit))
}

fn sides<T>(grid: &Grid<T>, cell: Pos, test: impl Fn(Pos) -> bool) -> u8 {
    mask(SIDES.map(|(dx, dy)| grid.step(cell, dx, dy).is_some_and(&test)))
}

/// Tests the three other cells at each corner. Past the rim, the nearest cell stands in.
fn corners<T>(grid: &Grid<T>, cell: Pos, test: impl Fn([Pos; 3]) -> bool) -> u8 {
    mask(CORNERS.map(|(dx, dy)| {
        let x = cell.x.saturating_add_signed(dx).min(grid.width() - 1);
        let y = cell.y.saturating_add_signed(dy).min(grid.height() - 1);
        test([Pos::new(x, cell.y), Pos::new(cell.x, y), Pos::new(x, y)])
    }))
}

/// One of four, scattered so that the ground shows no pattern.
fn variant(cell: Pos) -> u8 {
    let mixed = (cell.x << 16 | cell.y).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 30) as u8
}
