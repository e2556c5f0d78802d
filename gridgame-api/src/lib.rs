//! Write a grid game, and `gridgame` gives it a window, a terminal, undo, saves and replays.
//!
//! This is a whole game, ready to be built as a plugin:
//!
//! ```
//! use gridgame_api::prelude::*;
//!
//! #[derive(Default)]
//! pub struct TicTacToe {
//!     board: Grid<Option<char>>,
//!     moves: usize,
//! }
//!
//! impl GridGame for TicTacToe {
//!     type Element = Option<char>;
//!
//!     fn init(&mut self, _level: &Level) -> Result<(), Refusal> {
//!         (self.board, self.moves) = (Grid::new(3, 3, None), 0);
//!         Ok(())
//!     }
//!
//!     fn do_command(&mut self, command: &str, _out: &mut dyn GameOutput) -> Reply {
//!         let cell = self.board.parse_cell(command)?;
//!         if let Some(mark) = self.board[cell] {
//!             return Err(format!("{mark} already holds {cell}").into());
//!         }
//!         let mark = ['X', 'O'][self.moves % 2];
//!         self.board[cell] = Some(mark);
//!         self.moves += 1;
//!         let outcome = if self.board.longest_line_through(cell) == 3 {
//!             Some(Outcome::won_by(mark))
//!         } else {
//!             (self.moves == 9).then_some(Outcome::Draw)
//!         };
//!         Ok(Step::played(cell).ending(outcome))
//!     }
//!
//!     fn get_grid_provider(&self) -> &dyn GridProvider<Element = Option<char>> {
//!         &self.board
//!     }
//!
//!     fn get_text_for(&self, mark: &Option<char>) -> Option<String> {
//!         mark.map(String::from)
//!     }
//!
//!     fn grid_element_selected(&mut self, x: u32, y: u32, out: &mut dyn GameOutput) -> Reply {
//!         self.do_command(&format!("{x} {y}"), out)
//!     }
//! }
//!
//! pub fn game() -> Definition<TicTacToe> {
//!     Definition::new("noughts", "Noughts and crosses").rules("Get three in a row.")
//! }
//!
//! gridgame_api::export!(game);
//! # fn main() {
//! #     let mut game = gridgame_api::hosting::GameKind::linked(game).instance();
//! #     let out = &mut Transcript::default();
//! #     game.init(&Level::default()).unwrap();
//! #     for command in ["0 0", "0 1", "1 1", "0 2"] {
//! #         assert_eq!(game.do_command(command, out), Ok(Step::played(command)));
//! #     }
//! #     assert_eq!(game.do_command("0 0", out), Err("X already holds 0 0".into()));
//! #     let last = game.grid_element_selected(2, 2, out).unwrap();
//! #     assert_eq!(last.outcome, Some(Outcome::won_by('X')));
//! # }
//! ```
//!
//! # The two rules
//!
//! 1. **Every move is a command.** However a move was made, the game reports it as the text that
//!    [`GridGame::do_command`] would take. History is the list of those texts.
//! 2. **A game is deterministic.** It touches no clock, file or system randomness. Chance comes
//!    from an [`Rng`] made from [`Level::seed`].
//!
//! # Where to go next
//!
//! - [`GridGame`] is the game, and [`Definition`] its name, help and optional [`abilities`].
//! - [`options`] declares typed `key=value` settings, from which the host builds a set-up form.
//! - [`search`] turns four methods on the rules into computer players and hints.
//! - [`check`] tests any game against these rules, in one line, and [`testing`] shortens its own tests.
//! - [`hosting`] is the other side: what a host, or a test, uses to run any game.

pub mod abilities;
pub mod check;
mod color;
mod cue;
mod definition;
mod ending;
mod game;
mod grid;
pub mod hosting;
mod image;
mod label;
mod level;
pub mod options;
mod output;
mod pos;
mod reply;
mod rng;
pub mod search;
mod sound;
pub mod testing;
mod words;

pub use color::{Color, palette};
pub use cue::Cue;
pub use definition::{About, Definition, KeyBinding, Named, Usage};
pub use ending::Ending;
pub use game::GridGame;
pub use grid::{Changes, Grid, GridProvider, MAX_SIDE};
pub use image::{Image, Layer, Source};
pub use label::{Label, escape_xml};
pub use level::{Level, LevelEntry};
pub use output::{GameOutput, Message, Severity, Transcript};
pub use pos::Pos;
pub use reply::{Effect, Outcome, Refusal, Reply, Step};
pub use rng::{Dice, Rng};
pub use sound::{Note, Sound, Wave};
pub use words::{Words, capitalised, counted};

/// Everything a game usually needs, in one import.
pub mod prelude {
    pub use crate::abilities::*;
    pub use crate::{
        Color, Cue, Definition, Dice, GameOutput, Grid, GridGame, GridProvider, Image, Label,
        Level, LevelEntry, Outcome, Pos, Refusal, Reply, Rng, Sound, Step, Transcript, Words,
        counted, escape_xml, options, palette,
    };
}

/// This crate's own files, each a path and its text, which `gridgame new` writes out.
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
