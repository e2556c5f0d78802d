//! Fang den Hut as a host meets it.

mod matches;
mod mouse;
mod opponent;
mod random_games;
mod rules;
mod saves;
mod table;
