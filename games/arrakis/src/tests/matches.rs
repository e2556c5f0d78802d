//! Seeded matches. `--nocapture` shows each result.

use gridgame_levels::arrakis::MAPS;

use super::*;
use crate::generate;

/// A match that lasts longer than this has stalled.
const HOUR: u32 = 3_600;

fn level(difficulty: &str, seed: u64) -> Level {
    let map = MAPS
        .get(seed as usize % 6)
        .map(|map| map.1.replace("guided yes", ""));
    Level::new(map.unwrap_or_else(|| generate::random(64, seed)))
        .with("difficulty", difficulty)
        .seeded(seed)
}

/// How many of so many matches the computer's Fremen win.
fn wins(difficulty: &str, matches: u64) -> usize {
    let outcomes = (0..matches).map(|seed| {
        let mut scene = Scene::of(&level(difficulty, seed));
        scene.autoplay(HOUR);
        let world = &scene.game.world;
        println!(
            "{difficulty} {seed}: {:?} after {} min",
            world.ending(),
            world.state.tick / 600
        );
        if scene.outcome.is_none() {
            println!(
                "{:#?}\n{:#?}",
                scene.game.panel().items[1],
                crate::view::list(world)
            );
        }
        scene.outcome
    });
    let outcomes: Vec<_> = outcomes.collect();
    assert!(!outcomes.contains(&None), "a match stalled");
    outcomes
        .iter()
        .filter(|&outcome| *outcome == Some(Outcome::Won))
        .count()
}

#[test]
#[ignore = "plays whole matches"]
fn the_computer_wins_most_games_on_easy() {
    assert!(wins("easy", 12) >= 10);
}

#[test]
#[ignore = "plays whole matches"]
fn the_computer_wins_some_games_on_medium() {
    assert!((3..=10).contains(&wins("medium", 12)));
}

#[test]
#[ignore = "plays whole matches"]
fn the_computer_wins_few_games_on_hard() {
    assert!(wins("hard", 12) <= 3);
}

#[test]
#[ignore = "plays whole matches"]
fn a_player_who_does_nothing_loses() {
    let levels = ["easy", "medium", "hard"]
        .into_iter()
        .flat_map(|it| (0..4).map(move |seed| level(it, seed)));
    for level in levels.chain([Level::new(MAPS[0].1)]) {
        let mut scene = Scene::of(&level);
        scene.pass(HOUR / 2);
        println!(
            "idle: {:?} after {} min",
            scene.outcome,
            scene.game.world.state.tick / 600
        );
        assert_eq!(scene.outcome, Some(Outcome::Lost));
    }
}
