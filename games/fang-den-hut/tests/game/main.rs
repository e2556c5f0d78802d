//! Fang den Hut as a host meets it.

mod mouse;
mod random_games;
mod rules;
mod saves;
mod table;
