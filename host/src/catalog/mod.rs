//! Which games exist: those linked in, and those loaded from plugin files.

mod linked;
mod loader;

use std::path::{Path, PathBuf};

use gridgame_api::hosting::GameKind;
use gridgame_api::{About, Words};
pub use loader::{LoadError, Loader};

use crate::store::files;
use crate::text;

/// A game, and where it came from.
#[derive(Clone, Debug)]
pub struct Game {
    pub kind: GameKind,
    /// Its file, unless it is linked in.
    pub plugin: Option<PathBuf>,
}

impl Game {
    pub fn about(&self) -> &About {
        self.kind.about()
    }

    /// Where its image files are: beside the plugin, or beside the program that it is linked into.
    pub fn folder(&self) -> PathBuf {
        let file = self.plugin.clone().or_else(|| std::env::current_exe().ok());
        file.as_deref()
            .and_then(Path::parent)
            .map(Path::to_owned)
            .unwrap_or_default()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no game called {name}. {suggestion}{known}")]
pub struct UnknownGame {
    name: String,
    suggestion: String,
    known: String,
}

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    games: Vec<Game>,
    /// The installed plugins that could not be loaded.
    pub failures: Vec<LoadError>,
}

impl Catalog {
    /// The games that are compiled into this program.
    pub fn linked() -> Self {
        let games = linked::games()
            .into_iter()
            .map(|kind| Game { kind, plugin: None });
        Self {
            games: games.collect(),
            failures: Vec::new(),
        }
    }

    /// Adds every library in `folder`, then the `remembered` files. One that fails is noted, and costs none of the others.
    pub fn add_installed(&mut self, folder: &Path, remembered: &[PathBuf], loader: &Loader) {
        let mut files = files::list(folder);
        files.retain(|file| is_library(file));
        files.sort();
        for file in files.iter().chain(remembered) {
            match loader.load(file) {
                Ok(game) => self.add(game),
                Err(failure) => self.note(failure),
            }
        }
    }

    /// Adds a game, in the place of any with the same id.
    pub fn add(&mut self, game: Game) {
        self.failures
            .retain(|failure| Some(&failure.path) != game.plugin.as_ref());
        match self
            .games
            .iter_mut()
            .find(|known| known.about().id == game.about().id)
        {
            Some(known) => *known = game,
            None => self.games.push(game),
        }
    }

    /// Keeps why a file could not be loaded, in the place of any earlier reason.
    pub fn note(&mut self, failure: LoadError) {
        self.failures.retain(|known| known.path != failure.path);
        self.failures.push(failure);
    }

    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The game with this id or title, whatever its letter case and spacing.
    pub fn find(&self, name: &str) -> Result<&Game, UnknownGame> {
        let bare = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let by_id = self.games.iter().find(|game| game.about().id == name);
        let loosely = || {
            self.games.iter().find(|game| {
                [&game.about().id, &game.about().title]
                    .iter()
                    .any(|known| bare(known) == bare(name))
            })
        };
        by_id.or_else(loosely).ok_or_else(|| {
            let ids: Vec<_> = self
                .games
                .iter()
                .map(|game| game.about().id.as_str())
                .collect();
            let known = match ids.is_empty() {
                true => "No games are built in: load one with --plugin FILE".to_owned(),
                false => format!("The games are: {}", ids.join(", ")),
            };
            UnknownGame {
                name: Words::quote(name),
                suggestion: text::suggestion(name, ids),
                known,
            }
        })
    }
}

/// Whether the file is named like a shared library of this platform.
pub fn is_library(file: &Path) -> bool {
    file.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case(std::env::consts::DLL_EXTENSION))
}
