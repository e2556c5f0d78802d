//! Fang den Hut as a host meets it.

mod matches;
mod mouse;
mod opponent;
mod random_games;
mod rules;
mod saves;
mod table;

#[test]
fn it_passes_the_conformance_check() {
    gridgame_api::check::assert_conforms(gridgame_fang_den_hut::game);
}
