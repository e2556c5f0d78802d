//! The game as a host runs it.

#![allow(dead_code, reason = "each test file uses some of these")]

use gridgame_api::hosting::{Instance, Look};
use gridgame_api::prelude::*;
use gridgame_api::testing;
use proptest::test_runner::{Config as ProptestConfig, RngSeed};

pub fn start(level: &str) -> Instance {
    testing::start(gridgame_sokoban::game, &Level::new(level)).unwrap()
}

pub fn send(game: &mut Instance, command: &str) -> (Reply, Transcript) {
    let mut said = Transcript::default();
    (game.do_command(command, &mut said), said)
}

/// The rows of a level, with `|` between them, as the host shows them now.
pub fn shown(game: &mut Instance) -> String {
    game.refresh();
    let rows = game.grid().values().chunks(game.grid().width() as usize);
    let text = |row: &[Look]| {
        row.iter()
            .flat_map(|look| look.text.clone())
            .collect::<String>()
    };
    let rows: Vec<_> = rows.map(|row| text(row).trim_end().to_owned()).collect();
    rows.join("|")
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
