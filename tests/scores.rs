//! High scores and statistics.

use std::fs;

use serde_json::{Value, json};

use crate::program::Desk;

const LEVEL: &str = "#######|#@ $ .#|#######";

fn finish(desk: &Desk, script: &str) -> String {
    desk.feed(&["play", "sokoban", LEVEL], script).succeeded()
}

/// Games played, games won, and the moves of each high score.
fn standing(desk: &Desk) -> Value {
    let scores = &serde_json::from_str::<Value>(&desk.run(&["scores", "--json"]).succeeded())
        .unwrap()["sokoban"];
    let entries = scores["tables"]
        .as_object()
        .unwrap()
        .values()
        .flat_map(|table| table["entries"].as_array().unwrap());
    json!([
        scores["played"],
        scores["won"],
        entries.map(|entry| &entry["value"]).collect::<Vec<_>>()
    ])
}

#[test]
fn the_ten_best_are_kept_even_when_programs_finish_at_once() {
    let desk = Desk::new();
    std::thread::scope(|scope| {
        for detours in 0..12 {
            let desk = &desk;
            scope.spawn(move || finish(desk, &format!("{}rrr\n", "rl".repeat(detours))));
        }
    });
    assert_eq!(
        standing(&desk),
        json!([12, 12, [3, 5, 7, 9, 11, 13, 15, 17, 19, 21]])
    );
}

#[test]
fn a_game_with_undo_or_a_hint_is_counted_once_and_not_ranked() {
    let desk = Desk::new();
    finish(
        &desk,
        "r\nundo\nsave game.json\nload game.json\nrrr\nundo\nredo\n",
    );
    finish(&desk, "hint\nrrr\n");
    assert_eq!(standing(&desk), json!([2, 2, []]));
}

#[test]
fn damaged_scores_are_left_as_they_are_and_block_no_game() {
    let desk = Desk::new();
    fs::write(
        desk.path().join("scores.json"),
        "{\"format\": \"gridgame sc",
    )
    .unwrap();
    let out = finish(&desk, "rrr\n");
    assert!(
        out.contains("You won") && out.contains("not recorded") && out.contains("cut short"),
        "{out}"
    );
    assert_eq!(
        fs::read_to_string(desk.path().join("scores.json")).unwrap(),
        "{\"format\": \"gridgame sc"
    );
}

#[test]
fn results_against_the_computer_are_counted_for_each_strength() {
    let desk = Desk::new();
    // On a board of one cell X wins at once.
    desk.feed(
        &["play", "tic-tac-toe", "1 1", "--seats", "human,easy"],
        "0 0\n",
    )
    .succeeded();
    desk.feed(&["play", "tic-tac-toe", "1 1", "--seats", "easy,human"], "")
        .succeeded();
    desk.feed(&["play", "tic-tac-toe", "1 1", "--seats", "hard,human"], "")
        .succeeded();
    desk.feed(&["play", "tic-tac-toe", "1 1"], "0 0\n")
        .succeeded();
    assert_eq!(
        desk.run(&["scores"]).succeeded(),
        "Tic-tac-toe: 4 played, 2 won\n  against easy: 1 won, 0 drawn, 1 lost\n  against hard: 0 won, 0 drawn, 1 lost\n"
    );
}
