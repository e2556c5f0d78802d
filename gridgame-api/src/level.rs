use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::options::GameOption;

/// Everything a game starts from. The same level always gives the same game.
///
/// The host has already followed names, files and URLs, and run any generator.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// The level itself, with `\n` between lines.
    pub text: String,
    /// The `key=value` options that were given, keys in lower case. Read them with [`get`](Self::get).
    pub options: BTreeMap<String, String>,
    /// The seed for the game's [`Rng`](crate::Rng).
    pub seed: u64,
}

impl Level {
    /// A level with this text, no options and the seed 0.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// This level with one more option.
    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.options.insert(key.to_owned(), value.to_string());
        self
    }

    /// This level with another seed.
    pub fn seeded(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The value of an option, or its default where it was not given.
    pub fn get<O: GameOption>(&self, option: &O) -> Result<O::Value, Refusal> {
        let spec = option.spec();
        option.parse(self.options.get(&spec.key).unwrap_or(&spec.default).trim())
    }
}

/// One level of a file that may hold many.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelEntry {
    /// Its name, or nothing.
    pub title: String,
    /// Who made it, or nothing.
    pub author: String,
    /// The level in one clean form, the same however the file was written. The host knows a level
    /// by this text, and hands it to [`GridGame::init`](crate::GridGame::init).
    pub text: String,
    /// Why it can't be played, with its line in the file. It still keeps its place in the list.
    pub problem: Option<String>,
}
