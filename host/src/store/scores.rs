//! High scores, statistics, and which levels are solved.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use gridgame_api::Outcome;
use gridgame_api::abilities::{Measure, Ranking};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Home;
use super::files::{Document, FileError};
use crate::table::Table;
use crate::text;

const TABLE_LENGTH: usize = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scores {
    games: BTreeMap<String, GameScores>,
}

impl Document for Scores {
    const FORMAT: &'static str = "gridgame scores";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct GameScores {
    pub played: u64,
    pub won: u64,
    /// How unaided games against the computer ended, by its seats, such as `medium` or `easy, hard`.
    pub against: BTreeMap<String, Tally>,
    /// The [`level_key`] of each level that was won, with help or without.
    pub solved: BTreeSet<String>,
    pub tables: BTreeMap<String, ScoreTable>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScoreTable {
    pub title: String,
    /// The game's word for its values, or none for milliseconds.
    pub unit: Option<String>,
    /// Best first.
    pub entries: Vec<ScoreEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreEntry {
    pub value: i64,
    pub name: String,
    pub date: Date,
}

/// Where a finished game entered the high scores.
#[derive(Clone, Debug)]
pub struct Placing {
    game: String,
    pub table: String,
    /// From 0.
    pub rank: usize,
    entry: ScoreEntry,
}

/// Knows a level by its content, whatever file or name it came by.
pub fn level_key(text: &str, options: &BTreeMap<String, String>) -> String {
    let mut hash = Sha256::new_with_prefix(text);
    options
        .iter()
        .for_each(|(key, value)| hash.update(format!("\0{key}={}", value.to_lowercase())));
    hash.finalize()[..12]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

impl ScoreTable {
    pub fn best(&self) -> Option<String> {
        Some(self.format(self.entries.first()?.value))
    }

    pub fn format(&self, value: i64) -> String {
        match &self.unit {
            Some(unit) => format!("{value} {unit}"),
            None => format!(
                "{}.{}",
                text::clock(Duration::from_millis(value.unsigned_abs())),
                value.unsigned_abs() % 1000 / 100
            ),
        }
    }
}

impl Scores {
    pub fn load(home: &Home) -> Result<Self, FileError> {
        Self::read_or_default(&home.scores())
    }

    pub fn of(&self, game: &str) -> Option<&GameScores> {
        self.games.get(game)
    }

    /// The key of the table that the game at `table` belongs in.
    pub fn table_key(table: &Table) -> Option<String> {
        let start = table.origin();
        match (&table.seen().score.as_ref()?.ranking, &start.generator) {
            (Ranking::Unranked, _) => None,
            (Ranking::ByKey(key), _) => Some(format!("key:{key}")),
            (Ranking::ByLevel, Some(name)) => Some(format!(
                "generator:{}",
                level_key(name, &start.level.options)
            )),
            (Ranking::ByLevel, None) => Some(level_key(&start.level.text, &start.level.options)),
        }
    }

    /// The best result in the table that the game at `table` belongs in.
    pub fn best(home: &Home, table: &Table) -> Option<String> {
        let key = Self::table_key(table)?;
        Self::load(home)
            .ok()?
            .of(&table.about().id)?
            .tables
            .get(&key)?
            .best()
    }

    /// Counts a finished game, and enters its score under `name` if it is among the best.
    pub fn enter(home: &Home, table: &Table, name: &str) -> Result<Option<Placing>, FileError> {
        Self::update(&home.scores(), |scores| scores.count(table, name))
    }

    /// Changes the name on an entry, wherever other entries have moved it since.
    pub fn rename(home: &Home, placing: &mut Placing, name: &str) -> Result<(), FileError> {
        Self::update(&home.scores(), |scores| {
            let table = scores
                .games
                .get_mut(&placing.game)
                .and_then(|game| game.tables.get_mut(&placing.table));
            if let Some(entry) = table.and_then(|table| {
                table
                    .entries
                    .iter_mut()
                    .rfind(|entry| **entry == placing.entry)
            }) {
                entry.name = name.into();
                placing.entry = entry.clone();
            }
        })
    }

    fn count(&mut self, table: &Table, name: &str) -> Option<Placing> {
        let (start, id) = (table.origin(), &table.about().id);
        let game = self.games.entry(id.clone()).or_default();
        game.played += 1;
        game.won += u64::from(table.human_won());
        if let Some(opposition) = table.opposition().filter(|_| !table.is_assisted()) {
            let tally = game.against.entry(opposition).or_default();
            match table.outcome() {
                Some(Outcome::Draw) => tally.drawn += 1,
                _ if table.human_won() => tally.won += 1,
                _ => tally.lost += 1,
            }
        }
        if table.outcome() == Some(&Outcome::Won) && start.generator.is_none() {
            game.solved
                .insert(level_key(&start.level.text, &start.level.options));
        }

        let key = Self::table_key(table).filter(|_| !table.is_assisted())?;
        let (value, unit, more_is_better) = match table.seen().score.clone()?.measure {
            Measure::Most(value, unit) => (value, Some(unit), true),
            _ if table.outcome() == Some(&Outcome::Lost) => return None,
            Measure::Fewest(value, unit) => (value, Some(unit), false),
            Measure::Time => (
                table
                    .time_played()
                    .as_millis()
                    .try_into()
                    .unwrap_or(i64::MAX),
                None,
                false,
            ),
        };
        let scores = game
            .tables
            .entry(key.clone())
            .or_insert_with(|| ScoreTable {
                title: start.title.clone(),
                unit,
                entries: Vec::new(),
            });
        let rank = scores.entries.partition_point(|old| {
            if more_is_better {
                old.value >= value
            } else {
                old.value <= value
            }
        });
        let entry = ScoreEntry {
            value,
            name: name.into(),
            date: jiff::Zoned::now().date(),
        };
        scores.entries.insert(rank, entry.clone());
        scores.entries.truncate(TABLE_LENGTH);
        (rank < TABLE_LENGTH).then(|| Placing {
            game: id.clone(),
            table: key,
            rank,
            entry,
        })
    }
}
