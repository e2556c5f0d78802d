//! What lives on disk: saves, autosaves, scores and settings.

mod autosave;
pub mod files;
mod save;
mod scores;
mod settings;

use std::path::{Path, PathBuf};

pub use autosave::{Autosaver, Slot};
pub use files::FileError;
pub use save::{OpenError, Save};
pub use scores::{GameScores, Placing, ScoreEntry, ScoreTable, Scores, Tally, level_key};
pub use settings::{Appearance, Settings};

/// The folder for the user's data.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// `GRIDGAME_HOME`, or else the platform's data folder.
    pub fn find() -> Option<Self> {
        let chosen = std::env::var_os("GRIDGAME_HOME").filter(|folder| !folder.is_empty());
        let standard = || {
            Some(
                directories::ProjectDirs::from("", "", "gridgame")?
                    .data_dir()
                    .to_owned(),
            )
        };
        chosen.map(PathBuf::from).or_else(standard).map(Self)
    }

    pub fn at(folder: &Path) -> Self {
        Self(folder.to_owned())
    }

    pub fn plugins(&self) -> PathBuf {
        self.0.join("plugins")
    }

    /// Where the window puts a named save unless told otherwise.
    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    /// Where the window puts a generated level unless told otherwise.
    pub fn levels(&self) -> PathBuf {
        self.0.join("levels")
    }

    pub fn autosaves(&self) -> PathBuf {
        self.0.join("autosaves")
    }

    pub fn is_autosave(&self, path: &Path) -> bool {
        let folder = |path: &Path| Some(path.canonicalize().ok()?.parent()?.to_owned());
        folder(path).is_some_and(|folder| {
            self.autosaves()
                .canonicalize()
                .is_ok_and(|autosaves| autosaves == folder)
        })
    }

    fn scores(&self) -> PathBuf {
        self.0.join("scores.json")
    }

    fn settings(&self) -> PathBuf {
        self.0.join("settings.json")
    }
}
