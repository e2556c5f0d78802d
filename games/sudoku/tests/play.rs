//! Playing, as a host sees it.

use gridgame_api::hosting::{GameKind, Instance, Position};
use gridgame_api::prelude::*;
use gridgame_api::testing::Play;

/// Its first row is `12..56.8.`; the 3 of the top left box belongs in c1.
const PUZZLE: &str =
    "12..56.8.4.6...1.3.8.1.3...2.4.6.8.7.6.....1.8.7.1.3.5...6.2.7.6.2...5.1.7.53..42";

fn start(text: &str) -> (Instance, Transcript) {
    let (mut game, mut said) = (
        GameKind::linked(gridgame_sudoku::game).instance(),
        Transcript::default(),
    );
    game.init(&Level::new(text)).unwrap();
    game.run(&mut said).unwrap();
    (game, said)
}

fn generated(grade: &str, seed: u64) -> Instance {
    let level = Level::default().seeded(seed);
    start(&start(PUZZLE).0.generate(grade, &level, &mut job()).unwrap()).0
}

fn job() -> Job<'static> {
    Job::new(Effort::Hard, 0)
}

fn state(game: &mut Instance) -> String {
    game.snapshot().unwrap().state.get().into()
}

fn finish(game: &mut Instance) -> Option<Outcome> {
    let moves = game.solve(&mut job()).unwrap();
    moves
        .iter()
        .fold(None, |_, command| game.send(command).unwrap().outcome)
}

#[test]
fn clicks_arrows_and_digits_are_reported_as_whole_commands() {
    let (mut game, mut said) = start(PUZZLE);
    assert_eq!(
        game.grid_element_selected(2, 0, &mut said),
        Ok(Step::viewed())
    );
    assert_eq!(game.send("3"), Ok(Step::played("c1 3")));
    assert_eq!(game.send("3"), Ok(Step::played("erase c1")));
    game.direction_input(0, -1, &mut said).unwrap();
    game.send("pencil").unwrap();
    assert_eq!(game.send("9"), Ok(Step::played("note c9 9")));
    assert_eq!(game.send("erase"), Ok(Step::played("erase c9")));
    assert_eq!(game.send("D1 = 4"), Ok(Step::played("d1 4")));
}

#[test]
fn a_refused_command_says_why_and_changes_nothing() {
    let (mut game, _) = start(PUZZLE);
    game.send("c1 3").unwrap();
    let before = (state(&mut game), game.refresh());
    for (command, cause) in [
        ("a1 5", "a1 is a given"),
        ("erase b1", "b1 is a given"),
        ("j1 5", "“j1” names no cell"),
        ("d1 10", "must be 1 to 9"),
        ("d1", "digit is missing"),
        ("d1 4 4", "one word too many"),
        ("note c1 4", "erase it"),
        ("note d1 40", "digits from 1 to 9"),
    ] {
        let reason = game.send(command).unwrap_err().reason;
        assert!(reason.contains(cause), "{command}: {reason}");
        assert_eq!((state(&mut game), game.refresh()), before);
    }
}

#[test]
fn a_clash_is_marked_and_spelled_on_both_cells() {
    let (mut game, mut said) = start(PUZZLE);
    game.do_command("c1 5", &mut said).unwrap();
    assert!(said.mentions("clashes with e1"));
    let marks = game.refresh().marks;
    for cell in [Pos::new(2, 0), Pos::new(4, 0)] {
        assert!(marks.contains(&MarkKind::Conflict.on(cell)));
        assert_eq!(game.grid()[cell].text.as_deref(), Some("5!"));
    }
}

#[test]
fn an_entry_rubs_its_digit_out_of_its_peers_notes_only() {
    let (mut game, _) = start(PUZZLE);
    for command in [
        "note d1 3 4 7",
        "note d1 7",
        "note d5 3",
        "note c1 9",
        "c1 3",
    ] {
        game.send(command).unwrap();
    }
    assert_eq!(
        state(&mut game),
        r#"{"entries":{"c1":"3"},"notes":{"d1":"4","d5":"3"},"last":"c1"}"#
    );
}

#[test]
fn a_clashing_entry_costs_no_notes() {
    let (mut game, _) = start(PUZZLE);
    for command in ["note d1 5", "c1 5"] {
        game.send(command).unwrap();
    }
    assert!(state(&mut game).contains(r#""notes":{"d1":"5"}"#));
}

#[test]
fn several_solutions_are_announced_and_any_of_them_wins() {
    for first in ["a1 1", "a1 7"] {
        let (mut game, said) = start(&".".repeat(81));
        assert!(said.mentions("several solutions"));
        game.send(first).unwrap();
        assert!(
            game.advise(&mut job())
                .unwrap()
                .reason
                .starts_with("Free choice")
        );
        assert_eq!(game.solve(&mut job()).unwrap().len(), 80);
        assert_eq!(finish(&mut game), Some(Outcome::Won));
    }
}

#[test]
fn a_full_grid_with_a_clash_is_not_won() {
    let mut game = generated("easy", 1);
    let moves = game.solve(&mut job()).unwrap();
    let (cell, digit) = moves[0].split_once(' ').unwrap();
    game.send(&format!("{cell} {}", if digit == "1" { 2 } else { 1 }))
        .unwrap();
    for command in &moves[1..] {
        assert_eq!(game.send(command).unwrap().outcome, None);
    }
    assert_eq!(finish(&mut game), Some(Outcome::Won));
}

#[test]
fn a_hint_notices_a_wrong_entry_that_clashes_with_nothing() {
    let mut game = generated("medium", 1);
    let right = game.solve(&mut job()).unwrap();
    let wrong = game
        .moves()
        .into_iter()
        .find(|entry| !right.contains(entry))
        .unwrap();
    game.send(&wrong).unwrap();
    let hint = game.advise(&mut job()).unwrap();
    assert_eq!(hint.moves, [format!("erase {}", &wrong[..2])]);
    assert!(hint.reason.contains("is wrong"));
}

#[test]
fn hints_solve_a_puzzle_and_name_a_technique_of_its_grade() {
    for (grade, names) in [
        ("easy", &["Hidden single"][..]),
        ("hard", &["Pointing", "Box/line", "pair", "triple", "quad"]),
        ("expert", &["wing", "fish", "Skyscraper", "kite"]),
    ] {
        for seed in 0..10 {
            let (mut game, mut reasons) = (generated(grade, seed), String::new());
            for command in game.solve(&mut job()).unwrap() {
                let hint = game
                    .advise(&mut job())
                    .unwrap_or_else(|_| panic!("{command}"));
                assert!(!hint.cells.is_empty());
                reasons += &hint.reason;
                game.send(&hint.moves[0]).unwrap();
            }
            assert_eq!(game.refresh().panel.status, "Solved.");
            assert!(
                names.iter().any(|name| reasons.contains(name)),
                "{grade} {seed}: {reasons}"
            );
            assert!(!reasons.contains("Forcing") && !reasons.contains("Trial"));
        }
    }
}

#[test]
fn a_snapshot_comes_back_whole_and_an_impossible_one_is_refused() {
    let (mut game, _) = start(PUZZLE);
    for command in ["c1 5", "notes fill", "note d1 5"] {
        game.send(command).unwrap();
    }
    let (mut copy, _) = start(PUZZLE);
    assert_eq!(copy.restore(&game.snapshot().unwrap()), Ok(None));
    for edited in [
        r#"{"entries":{"a1":"5"},"notes":{}}"#,
        r#"{"entries":{"c1":"12"},"notes":{}}"#,
        r#"{"entries":{"c1":"3"},"notes":{"c1":"4"}}"#,
        r#"{"entries":{},"notes":{},"last":"z9"}"#,
    ] {
        let state = serde_json::from_str(edited).unwrap();
        assert!(
            copy.restore(&Position { version: 1, state }).is_err(),
            "{edited}"
        );
    }
    assert_eq!(state(&mut copy), state(&mut game));
}

#[test]
fn the_game_conforms() {
    gridgame_api::check::assert_conforms(gridgame_sudoku::game);
}
