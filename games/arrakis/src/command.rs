//! Commands as text, in both directions.

use std::fmt;

use gridgame_api::{Pos, Refusal, Words};
use strum::IntoEnumIterator;

use crate::numbers::{BuildingKind, Kind, Side, UnitKind, Verb};
use crate::rules::{Command, Id, OrderError, Task, Unit, World};

/// What the next click on the map will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Place(BuildingKind),
    Aim(Verb),
}

/// Anything that a player can type. Only a [`Command`] is a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Play(Command),
    Select(Vec<Id>),
    Point(Cursor),
    StopSelected,
    Deselect,
    List,
    Home,
    Alert,
    /// A move that changes nothing, for a player who must make one.
    Wait,
}

#[derive(Clone, Copy)]
enum Word {
    Verb(Verb),
    Stop,
    Build,
    Train,
    Cancel,
    Rally,
    Select,
    Deselect,
    List,
    Home,
    Alert,
    Wait,
}

const WORDS: [(&str, Word); 17] = [
    ("move", Word::Verb(Verb::Move)),
    ("attack", Word::Verb(Verb::Attack)),
    ("harvest", Word::Verb(Verb::Harvest)),
    ("plant", Word::Verb(Verb::Plant)),
    ("uproot", Word::Verb(Verb::Uproot)),
    ("thump", Word::Verb(Verb::Thump)),
    ("stop", Word::Stop),
    ("build", Word::Build),
    ("train", Word::Train),
    ("cancel", Word::Cancel),
    ("rally", Word::Rally),
    ("select", Word::Select),
    ("deselect", Word::Deselect),
    ("list", Word::List),
    ("home", Word::Home),
    ("alert", Word::Alert),
    ("wait", Word::Wait),
];

pub fn read(world: &World, text: &str) -> Result<Input, Refusal> {
    let text = text
        .replace(", ", ",")
        .replace("wind trap", "windtrap")
        .replace("comm centre", "comms");
    let words = &mut Words::new(&text);
    let cell =
        |words: &mut Words| words.cell(world.state.ground.width(), world.state.ground.height());
    let id = |words: &mut Words, what| words.number(what, 1..=world.state.last_id);
    let word = words.choice("the command", &WORDS)?;
    let bare = words.peek().is_none();
    let input = match word {
        Word::Verb(verb) if bare => Input::Point(Cursor::Aim(verb)),
        Word::Verb(verb) => {
            let ids = read_units(world, words)?;
            let task = match (verb, words.clone().count()) {
                (Verb::Attack, 1) => Task::Attack(id(words, "the enemy's id")?),
                _ => Task::At(verb, cell(words)?),
            };
            Input::Play(Command::Direct(ids, task))
        }
        Word::Stop if bare => Input::StopSelected,
        Word::Stop => Input::Play(Command::Direct(read_units(world, words)?, Task::Stop)),
        Word::Build | Word::Train => {
            let wanted = |kind| matches!(kind, Kind::Building(_)) == matches!(word, Word::Build);
            match (read_kind(words, Side::Fremen, wanted)?, words.peek()) {
                (Kind::Building(kind), None) => Input::Point(Cursor::Place(kind)),
                (Kind::Building(kind), Some(_)) => Input::Play(Command::Build(kind, cell(words)?)),
                (Kind::Unit(kind), maker) => {
                    let maker = maker.map(|_| id(words, "the building's id")).transpose()?;
                    Input::Play(Command::Train(kind, maker))
                }
            }
        }
        Word::Cancel => Input::Play(Command::Cancel(id(words, "the building's id")?)),
        Word::Rally => Input::Play(Command::Rally(
            id(words, "the building's id")?,
            cell(words)?,
        )),
        Word::Select => match words
            .peek()
            .and_then(|word| world.building(word.parse().ok()?))
        {
            Some(building) if building.side == Side::Fremen => {
                Input::Select(vec![id(words, "the id")?])
            }
            _ => Input::Select(read_units(world, words)?),
        },
        Word::Deselect => Input::Deselect,
        Word::List => Input::List,
        Word::Home => Input::Home,
        Word::Alert => Input::Alert,
        Word::Wait => Input::Wait,
    };
    words.end().map(|()| input)
}

/// The next word, as a kind that the side has.
pub fn read_kind(
    words: &mut Words,
    side: Side,
    wanted: impl Fn(Kind) -> bool,
) -> Result<Kind, Refusal> {
    let units = UnitKind::iter().map(|kind| (kind.into(), Kind::Unit(kind)));
    let buildings = BuildingKind::iter().map(|kind| (kind.into(), Kind::Building(kind)));
    let kinds: Vec<_> = buildings
        .chain(units)
        .filter(|(_, kind)| kind.serves(side) && wanted(*kind))
        .collect();
    words.choice("the kind", &kinds)
}

/// The next word, as the player's units: ids, ranges of ids, kinds and `army`, between commas.
fn read_units(world: &World, words: &mut Words) -> Result<Vec<Id>, Refusal> {
    const FORMS: &str = "units are ids such as 7 or 3,5,8-12, a kind such as peasants, or army";
    let mut ids = Vec::new();
    let mut parts: Vec<_> = words.next().ok_or(FORMS)?.split(',').collect();
    parts.sort_unstable();
    parts.dedup();
    for part in parts {
        let matching = |test: &dyn Fn(&Unit) -> bool| -> Vec<Id> {
            world
                .units(Side::Fremen)
                .filter(|unit| test(unit))
                .map(|unit| unit.id)
                .collect()
        };
        let range = part
            .split_once('-')
            .and_then(|(low, high)| Some(low.parse().ok()?..=high.parse().ok()?));
        let found = if let Ok(id) = part.parse() {
            let own = world.unit(id).filter(|unit| unit.side == Side::Fremen);
            vec![own.ok_or(OrderError::NoUnit(id))?.id]
        } else if let Some(range) = range {
            matching(&|unit| range.contains(&unit.id))
        } else if let Ok(kind) = part.trim_end_matches('s').parse::<UnitKind>() {
            matching(&|unit| unit.kind == kind)
        } else if part == "army" {
            matching(&|unit| unit.kind.is_soldier())
        } else {
            return Err(format!("{FORMS}, not {}", Words::quote(part)).into());
        };
        if found.is_empty() {
            return Err(format!("none of your units is among {}", Words::quote(part)).into());
        }
        ids.extend(found);
        if ids.len() > 2 * world.state.units.len() {
            ids.sort_unstable();
            ids.dedup();
        }
    }
    ids.sort_unstable();
    ids.dedup();
    Ok(ids)
}

/// Rising ids, with runs as ranges.
pub fn id_list(ids: &[Id]) -> String {
    let runs = ids.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Direct(ids, Task::Stop) => write!(f, "stop {}", id_list(ids)),
            Self::Direct(ids, Task::Attack(target)) => {
                write!(f, "attack {} {target}", id_list(ids))
            }
            Self::Direct(ids, Task::At(verb, cell)) => write!(f, "{verb} {} {cell}", id_list(ids)),
            Self::Build(kind, cell) => write!(f, "build {kind} {cell}"),
            Self::Train(kind, None) => write!(f, "train {kind}"),
            Self::Train(kind, Some(maker)) => write!(f, "train {kind} {maker}"),
            Self::Cancel(id) => write!(f, "cancel {id}"),
            Self::Rally(id, cell) => write!(f, "rally {id} {cell}"),
        }
    }
}

impl Command {
    /// The cell that it names.
    pub fn place(&self) -> Option<Pos> {
        match *self {
            Self::Direct(_, Task::At(_, cell)) | Self::Build(_, cell) | Self::Rally(_, cell) => {
                Some(cell)
            }
            _ => None,
        }
    }
}
