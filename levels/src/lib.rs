//! The built-in levels of gridgame's games: plain files, in a folder for each game.
//!
//! They live in a crate because `cargo package` takes only files inside one.

pub mod arrakis;
pub mod continuo;
pub mod sokoban;
pub mod tic_tac_toe;
