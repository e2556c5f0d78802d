//! The one place where the host names its games.

use gridgame_api::hosting::GameKind;

/// The games in the order of the library.
#[cfg(feature = "games")]
pub fn games() -> Vec<GameKind> {
    vec![
        GameKind::linked(gridgame_fang_den_hut::game),
        GameKind::linked(gridgame_sokoban::game),
        GameKind::linked(gridgame_sudoku::game),
        GameKind::linked(gridgame_connect_four::game),
        GameKind::linked(gridgame_reversi::game),
        GameKind::linked(gridgame_continuo::game),
        GameKind::linked(gridgame_matador::game),
        GameKind::linked(gridgame_arrakis::game),
        GameKind::linked(gridgame_mines::game),
        GameKind::linked(gridgame_2048::game),
        GameKind::linked(gridgame_tic_tac_toe::game),
    ]
}

#[cfg(not(feature = "games"))]
pub fn games() -> Vec<GameKind> {
    Vec::new()
}
