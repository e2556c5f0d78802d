//! Measures the computer players: `cargo run --release -p gridgame-matador --example matador_strength [GAMES]`.

#[path = "../tests/game/arena.rs"]
mod arena;

use arena::{EASY, HARD, MEDIUM, RANDOM, ROUNDS, series};
use gridgame_matador::rules::RuleSet;

/// The styles were tuned on lower seeds.
const FIRST_SEED: u64 = 1_000_000;

fn main() {
    let games = std::env::args()
        .nth(1)
        .map_or(1000, |games| games.parse().expect("a number of games"));
    let levels = [
        ("random", RANDOM),
        ("easy", EASY),
        ("medium", MEDIUM),
        ("hard", HARD),
    ];
    let pairings = [(1, 0), (2, 0), (2, 1), (3, 2)]
        .into_iter()
        .flat_map(|(one, other)| [(one, other, 1), (one, other, 3)]);
    let lineups: Vec<_> = pairings
        .chain((0..levels.len()).map(|level| (level, level, 3)))
        .collect();
    println!(
        "{games} games a line. Ended means within {ROUNDS} rounds; any other game is not won."
    );
    for rules in [RuleSet::Standard, RuleSet::Simple] {
        for &(one, other, rivals) in &lineups {
            let ((name, first), (rival_name, rival)) = (levels[one], levels[other]);
            let mut entrants = vec![rival; rivals + 1];
            entrants[0] = first;
            let tally = series(rules, &entrants, FIRST_SEED..FIRST_SEED + games);
            println!(
                "{:8} {name:6} against {rivals} {rival_name:6}  won {:5.1}%  ended {:5.1}%",
                format!("{rules:?}"),
                100.0 * tally.won,
                100.0 * tally.ended
            );
        }
    }
}
