//! The `gridgame` host. docs/architecture.md is the map.
//!
//! This library exists for the program, its tests and its benchmarks. It is no stable API: games
//! depend on `gridgame-api`.

mod author;
pub mod catalog;
pub mod cli;
mod help;
pub mod levels;
pub mod paint;
pub mod store;
pub mod table;
mod terminal;
mod text;
pub mod window;
