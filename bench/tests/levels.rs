//! Each level beats the one below it. `--nocapture` shows by how much.

use gridgame_api::abilities::Effort::{self, Easy, Hard, Medium};
use gridgame_api::hosting::GameKind;
use gridgame_bench::duel;

const LOWER: [[Option<Effort>; 2]; 2] = [[Some(Easy), None], [Some(Medium), Some(Easy)]];
const TOP: [[Option<Effort>; 2]; 1] = [[Some(Hard), Some(Medium)]];

fn first_beats_second(kind: &GameKind, level: &str, pairs: &[[Option<Effort>; 2]], games: usize) {
    for &pair in pairs {
        let series = duel(kind, level, pair, games).unwrap();
        let [upper, lower] =
            pair.map(|player| player.map_or("Random".into(), |effort| format!("{effort:?}")));
        let report = format!(
            "{} {level}: {upper} against {lower} {series}",
            kind.about().id
        );
        println!("{report}");
        assert!(series.won > 4 * series.lost, "{report}");
    }
}

#[test]
fn each_level_beats_the_one_below_at_classic_tic_tac_toe() {
    let kind = GameKind::linked(gridgame_tic_tac_toe::game);
    first_beats_second(&kind, "3 3", &LOWER, 200);
    first_beats_second(&kind, "3 3", &TOP, 200);
}

#[test]
fn the_lower_levels_are_in_order_at_gomoku() {
    first_beats_second(
        &GameKind::linked(gridgame_tic_tac_toe::game),
        "15 5",
        &LOWER,
        20,
    );
}

#[test]
fn the_lower_levels_are_in_order_at_connect_four() {
    first_beats_second(
        &GameKind::linked(gridgame_connect_four::game),
        "",
        &LOWER,
        40,
    );
}

#[test]
fn the_lower_levels_are_in_order_at_reversi() {
    first_beats_second(&GameKind::linked(gridgame_reversi::game), "", &LOWER, 40);
}
