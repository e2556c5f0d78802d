//! What the player has chosen, remembered between runs.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Home;
use super::files::{Document, FileError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub appearance: Appearance,
    pub animations: bool,
    pub sound: bool,
    /// Whether a game that is ranked by time shows it while it runs.
    pub stopwatch: bool,
    /// The name for new high scores.
    pub name: String,
    /// In logical pixels.
    pub window_size: (u16, u16),
    /// By game id: the level string that the game goes on with.
    pub levels: BTreeMap<String, String>,
    /// The plugins that were added in the window.
    pub plugins: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            appearance: Appearance::System,
            animations: true,
            sound: true,
            stopwatch: true,
            name: "Player".into(),
            window_size: (1120, 760),
            levels: BTreeMap::new(),
            plugins: Vec::new(),
        }
    }
}

impl Document for Settings {
    const FORMAT: &'static str = "gridgame settings";
    const VERSION: u32 = 1;
}

impl Settings {
    pub fn load(home: &Home) -> Result<Self, FileError> {
        Self::read_or_default(&home.settings())
    }

    /// Changes the stored settings, keeping what other windows have changed meanwhile.
    pub fn change(home: &Home, change: impl FnOnce(&mut Self)) -> Result<(), FileError> {
        Self::update(&home.settings(), change)
    }
}
