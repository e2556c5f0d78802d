//! Fang den Hut as a host meets it.

mod computer;
mod input;
mod matches;
mod random_games;
mod rules;
mod saves;
mod table;

#[test]
fn the_game_conforms() {
    gridgame_api::check::assert_conforms(gridgame_fang_den_hut::game);
}
