//! Short ways to play a game in its tests, examples and benchmarks.
//!
//! ```
//! use gridgame_api::prelude::*;
//! use gridgame_api::testing::{Play, start};
//!
//! fn check_the_opening<G>(game: fn() -> Definition<G>)
//! where
//!     G: GridGame<Element: Send> + Default + Send + 'static,
//! {
//!     let mut game = start(game, &Level::new("3 3")).unwrap();
//!     assert_eq!(game.click(1, 1), Ok(Step::played("1 1")));
//!     assert!(game.send("1 1").is_err());
//! }
//! ```

use std::path::Path;

use crate::hosting::{GameKind, Instance};
use crate::{Definition, GridGame, Level, Refusal, Reply, Transcript};

/// A game as a host runs it, set up on a level. It has not been [`run`](GridGame::run) yet.
pub fn start<G>(game: fn() -> Definition<G>, level: &Level) -> Result<Instance, Refusal>
where
    G: GridGame<Element: Send> + Default + Send + 'static,
{
    let mut game = GameKind::linked(game).instance();
    game.init(level).map(|()| game)
}

/// Input to any game, for when its messages and cues don't matter.
pub trait Play: GridGame {
    /// Gives a command.
    fn send(&mut self, command: &str) -> Reply {
        self.do_command(command, &mut Transcript::default())
    }

    /// Clicks a cell.
    fn click(&mut self, x: u32, y: u32) -> Reply {
        self.grid_element_selected(x, y, &mut Transcript::default())
    }
}

impl<G: GridGame> Play for G {}

/// The text of a file of test data that a project doesn't ship, from the folder that
/// `GRIDGAME_CORPUS` names.
///
/// # Panics
///
/// If that variable is not set, or the file can't be read.
pub fn corpus(file: &str) -> String {
    let folder = std::env::var_os("GRIDGAME_CORPUS").expect("GRIDGAME_CORPUS names a folder");
    let path = Path::new(&folder).join(file);
    let bytes = std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    String::from_utf8_lossy(&bytes).into_owned()
}
