//! Computer players and hints for any game: implement [`Rules`], and call [`best_move`].
//!
//! One Monte Carlo tree search serves every game. It copes with dice, hidden cards, extra turns,
//! passes and up to [`MAX_PLAYERS`] players, and proves wins and losses where no chance is left.
//!
//! ```
//! use gridgame_api::prelude::*;
//! use gridgame_api::search::{self, Rules, Shares};
//!
//! /// Take one to three matches. Whoever takes the last wins.
//! #[derive(Clone)]
//! struct Nim {
//!     matches: u8,
//!     turn: usize,
//! }
//!
//! impl Rules for Nim {
//!     type Move = u8;
//!
//!     fn turn(&self) -> usize {
//!         self.turn
//!     }
//!
//!     fn moves(&self, moves: &mut Vec<u8>) {
//!         moves.extend(1..=self.matches.min(3));
//!     }
//!
//!     fn apply(&mut self, take: u8, _rng: &mut Rng) {
//!         self.matches -= take;
//!         self.turn = 1 - self.turn;
//!     }
//!
//!     fn result(&self) -> Option<Shares> {
//!         (self.matches == 0).then(|| Shares::win(1 - self.turn))
//!     }
//! }
//!
//! // In a definition: `.advisor(|game, job| Ok(search::best_move(&game.nim, job)?.advice()))`
//! let nim = Nim { matches: 10, turn: 0 };
//! let choice = search::best_move(&nim, &mut Job::new(Effort::Hard, 1)).unwrap();
//! assert_eq!((choice.play, choice.proven), (2, true));
//! assert_eq!(choice.advice().moves, ["2"]);
//! ```

mod choice;
mod node;
mod rules;
mod shares;
#[cfg(test)]
mod tests;
mod think;
mod tree;

pub use choice::Choice;
pub use rules::{Rules, Tuning};
pub use shares::{MAX_PLAYERS, Shares};
pub use think::best_move;
