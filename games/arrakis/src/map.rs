//! Reading a map: settings and starting pieces, a line `map`, and then the rows of ground.

use gridgame_api::{Grid, Pos, Refusal, Rng, Words};
use thiserror::Error;

use crate::command::read_kind;
use crate::numbers::{BuildingKind, Difficulty, Kind, NUMBERS, Side};
use crate::rules::{
    Building, FAR, Flaw, Ground, MAX_SIDE, Order, Site, Spot, State, Storm, Terms, Unit, World,
    Worm, disc,
};

const MIN_SIDE: usize = 8;
const MOST_UNITS: usize = 10_000;
/// The most buildings, worms and storms together.
const MOST_OTHERS: usize = 500;
pub const MOST_MINUTES: u32 = 600;

#[derive(Debug, PartialEq, Eq, Error)]
pub enum MapError {
    #[error("line {0}: {1}")]
    Line(usize, String),
    #[error("line {0}: the file ends without a line “map” and the rows of ground under it")]
    NoRows(usize),
    #[error("line {0}: above the map there must be {1}")]
    Lacks(usize, &'static str),
    #[error(transparent)]
    Flaw(#[from] Flaw),
}

#[derive(Clone, Copy)]
enum Key {
    Title,
    Green,
    Spice,
    Water,
    Minutes,
    Storms,
    Guided,
    Worm,
    Storm,
    Piece(Side),
}

const KEYS: [(&str, Key); 11] = [
    ("title", Key::Title),
    ("green", Key::Green),
    ("spice", Key::Spice),
    ("water", Key::Water),
    ("minutes", Key::Minutes),
    ("storms", Key::Storms),
    ("guided", Key::Guided),
    ("worm", Key::Worm),
    ("storm", Key::Storm),
    ("fremen", Key::Piece(Side::Fremen)),
    ("harkonnen", Key::Piece(Side::Harkonnen)),
];

/// Sets up the game that a map describes.
pub fn read(text: &str, seed: u64, difficulty: Difficulty) -> Result<World, MapError> {
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with("//"));
    let is_divider = |line: &str| line.trim_end_matches(':').eq_ignore_ascii_case("map");
    let divider = lines.clone().find(|(_, line)| is_divider(line));
    let (divider, _) = divider.ok_or_else(|| MapError::NoRows(text.lines().count().max(1)))?;
    let head = lines.clone().take_while(|&(number, _)| number < divider);
    let ground = read_rows(
        divider,
        lines.by_ref().skip_while(|&(number, _)| number <= divider),
    )?;

    let mut draft = Draft::new(ground, seed, difficulty);
    for (number, line) in head {
        draft
            .read_line(line)
            .map_err(|refusal| MapError::Line(number, refusal.reason))?;
    }
    draft.finish(divider)
}

fn read_rows<'a>(
    divider: usize,
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Grid<Ground>, MapError> {
    let sizes = format!("a map has {MIN_SIDE} to {MAX_SIDE} rows and columns");
    let mut rows: Vec<Vec<Ground>> = Vec::new();
    for (number, line) in lines {
        let width = line.chars().count();
        let wrong = |problem| MapError::Line(number, problem);
        if rows.len() == MAX_SIDE as usize || width > MAX_SIDE as usize {
            return Err(wrong(sizes));
        }
        let row = (1..).zip(line.chars()).map(|(column, letter)| {
            Ground::from_letter(letter)
                .filter(|&ground| ground != Ground::Unknown)
                .ok_or_else(|| {
                    wrong(format!(
                        "{letter:?} in column {column} is no ground; use one of . : % * # ^ , ; &"
                    ))
                })
        });
        rows.push(row.collect::<Result<_, _>>()?);
        if width != rows[0].len() {
            return Err(wrong(format!(
                "this row has {width} cells, but the first has {}",
                rows[0].len()
            )));
        }
    }
    if rows.len() < MIN_SIDE || rows[0].len() < MIN_SIDE {
        return Err(MapError::Line(divider, sizes));
    }
    let cell = |cell: Pos| rows[cell.y as usize][cell.x as usize];
    Ok(Grid::from_fn(rows[0].len() as u32, rows.len() as u32, cell))
}

struct Draft {
    terms: Terms,
    state: State,
    taken: Grid<bool>,
}

impl Draft {
    fn new(ground: Grid<Ground>, seed: u64, difficulty: Difficulty) -> Self {
        let (width, height) = (ground.width(), ground.height());
        let mut state = State {
            rng: Rng::new(seed),
            ground: ground.clone(),
            ..State::default()
        };
        for house in state.houses.values_mut() {
            (house.spice, house.chart) = (1_000, Grid::new(width, height, Ground::Unknown));
        }
        let taken = Grid::from_fn(width, height, |cell| ground[cell] == Ground::Crag);
        Self {
            terms: Terms {
                difficulty,
                native: ground,
                ..Terms::default()
            },
            state,
            taken,
        }
    }

    fn read_line(&mut self, line: &str) -> Result<(), Refusal> {
        let (key, rest) = line.split_once([' ', '\t', ':', '=']).unwrap_or((line, ""));
        let rest = rest.trim_start_matches([' ', '\t', ':', '=']);
        let words = &mut Words::new(rest.trim_end_matches('%'));
        let (width, height) = (self.taken.width(), self.taken.height());
        match Words::new(key).choice("a line's first word", &KEYS)? {
            Key::Title => {
                self.terms.title = rest.chars().take(60).collect();
                return Ok(());
            }
            Key::Green => self.terms.green = words.number("the percentage to green", 1..=100)?,
            Key::Spice => {
                let spice = words.number("the spice at the start", 0..=100_000)?;
                self.state
                    .houses
                    .values_mut()
                    .for_each(|house| house.spice = spice);
            }
            Key::Water => {
                self.state.houses[Side::Fremen].water = words.number("the water", 0..=100_000)?
            }
            Key::Minutes => {
                self.terms.minutes = words.number("the time limit", 0..=MOST_MINUTES)?
            }
            Key::Storms => {
                self.terms.storms = match words.number("the seconds between storms", 0..=3_600)? {
                    1..10 => {
                        return Err("storms come at least 10 seconds apart, or never for 0".into());
                    }
                    seconds => seconds,
                }
            }
            Key::Guided => {
                self.state.lesson = words.choice("guided", &[("yes", Some(0)), ("no", None)])?
            }
            Key::Worm => {
                let cell = words.cell(width, height)?;
                if !self.state.ground[cell].is_desert() {
                    return Err(format!("a worm starts in sand, and {cell} is not").into());
                }
                let worm = Worm::new(self.state.fresh_id(), cell);
                self.state.worms.push(Worm {
                    sated: NUMBERS.worms.digestion,
                    ..worm
                });
            }
            Key::Storm => {
                let (id, cell) = (self.state.fresh_id(), words.cell(width, height)?);
                self.state.storms.push(Storm {
                    id,
                    at: Spot::of(cell),
                    bound_for: Pos::new(width - 1, cell.y),
                });
            }
            Key::Piece(side) => {
                let (kind, cell) = (
                    read_kind(words, side, |_| true)?,
                    words.cell(width, height)?,
                );
                self.place(side, kind, cell, words)?;
            }
        }
        let State {
            units,
            buildings,
            worms,
            storms,
            ..
        } = &self.state;
        if units.len() > MOST_UNITS || buildings.len() + worms.len() + storms.len() > MOST_OTHERS {
            return Err(format!(
                "a map holds at most {MOST_UNITS} units and {MOST_OTHERS} other things"
            )
            .into());
        }
        words.end()
    }

    fn place(
        &mut self,
        side: Side,
        kind: Kind,
        corner: Pos,
        words: &mut Words,
    ) -> Result<(), Refusal> {
        match kind {
            Kind::Building(kind) => {
                for cell in (Site {
                    corner,
                    size: kind.stats().size(),
                })
                .cells()
                {
                    if self.state.ground.get(cell) != Some(&Ground::Rock) {
                        return Err(format!(
                            "the {kind} must stand on level rock, and {cell} is not"
                        )
                        .into());
                    }
                    if std::mem::replace(&mut self.taken[cell], true) {
                        return Err(format!("something already stands on {cell}").into());
                    }
                }
                let id = self.state.fresh_id();
                self.state
                    .buildings
                    .push(Building::new(id, side, kind, corner));
            }
            Kind::Unit(kind) => {
                let count = words
                    .peek()
                    .map(|_| words.number("the count", 1..=5_000))
                    .unwrap_or(Ok(1))?;
                if self.taken[corner] {
                    return Err(format!("a crag or something else is already on {corner}").into());
                }
                let cells = disc(&self.taken, corner, FAR).filter(|&cell| !self.taken[cell]);
                let cells: Vec<_> = cells.take(count).collect();
                if cells.len() < count {
                    return Err(
                        format!("there is room for only {} around {corner}", cells.len()).into(),
                    );
                }
                for cell in cells {
                    self.taken[cell] = true;
                    let id = self.state.fresh_id();
                    self.state.units.push(Unit::new(id, side, kind, cell));
                }
            }
        }
        Ok(())
    }

    fn finish(self, divider: usize) -> Result<World, MapError> {
        let Self {
            mut terms,
            mut state,
            ..
        } = self;
        if !state
            .buildings
            .iter()
            .any(|building| building.kind == BuildingKind::Sietch)
        {
            return Err(MapError::Lacks(
                divider,
                "a sietch, such as “fremen sietch 10 30”",
            ));
        }
        if state.worms.is_empty() {
            return Err(MapError::Lacks(divider, "a worm, such as “worm 20 15”"));
        }
        let guided = state.lesson.is_some();
        // Setting the collector to work is the first lesson.
        state
            .units
            .iter_mut()
            .filter(|unit| guided && unit.side == Side::Fremen)
            .for_each(|unit| unit.begin(Order::Idle));
        for base in state
            .buildings
            .iter()
            .filter(|building| building.kind == building.side.base())
        {
            for cell in disc(
                &state.ground,
                base.site().centre(),
                NUMBERS.economy.home_survey,
            ) {
                state.houses[base.side].chart[cell] = state.ground[cell];
            }
        }
        terms.worms = state.worms.len() as u32;
        let mut world = World::new(terms, state)?;
        world.terms.dry = world.survey.dry;
        Ok(world)
    }
}
