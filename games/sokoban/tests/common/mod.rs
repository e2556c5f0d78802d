//! The game as a host runs it.

use gridgame_api::hosting::{GameKind, Instance};
use gridgame_api::prelude::*;

pub fn start(level: &str) -> Instance {
    let mut game = GameKind::linked(gridgame_sokoban::game).instance();
    game.init(&Level::new(level)).unwrap();
    game
}

pub fn send(game: &mut Instance, command: &str) -> (Reply, Transcript) {
    let mut said = Transcript::default();
    (game.do_command(command, &mut said), said)
}
