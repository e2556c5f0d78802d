//! The prompt, JSON lines, `match` and `render`.

use std::process::Command;

use serde_json::{Value, json};

use crate::program::{Desk, Ran};

/// The JSON lines of `play` with these arguments.
pub fn lines(desk: &Desk, arguments: &[&str], script: &str) -> Vec<Value> {
    let out = desk
        .feed(&[&["play", "--json"], arguments].concat(), script)
        .succeeded();
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub fn said(line: &Value) -> String {
    line["messages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|message| message["text"].as_str().unwrap())
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn json_has_one_line_for_the_start_and_one_for_each_input() {
    let lines = lines(
        &Desk::new(),
        &["tic-tac-toe"],
        "0 0\nclick 0 1\n\n1 1\nnonsense\n0 2\n2 2\n1 0\n",
    );
    let field = |name: &str| {
        lines
            .iter()
            .map(|line| line[name].clone())
            .collect::<Value>()
    };
    assert_eq!(
        field("ok"),
        json!([true, true, true, true, true, false, true, true, false])
    );
    assert_eq!(
        field("turn"),
        json!(["X", "O", "X", "X", "O", "O", "X", null, null])
    );
    assert_eq!(lines[2]["played"], json!(["0 1"]));
    assert_eq!(
        lines[7]["grid"],
        json!([["X", "", ""], ["O", "X", ""], ["O", "", "X"]])
    );
    assert_eq!(
        lines[7]["outcome"],
        json!({"result": "won", "winners": ["X"]})
    );
    assert!(said(&lines[8]).contains("the game is over"));
}

#[test]
fn letter_case_spaces_a_bom_and_crlf_make_no_difference() {
    let desk = Desk::new();
    let clean = lines(
        &desk,
        &["fang-den-hut", "order=given dice=3,2", "--seed", "1"],
        "home r2\nundo\nredo\n",
    );
    let typed = lines(
        &desk,
        &[
            "Fang-den-Hut",
            " ORDER = Given ",
            "Dice=3, 2",
            "--seed",
            "1",
        ],
        "\u{feff}  HOME \t R2 \r\nUndo\r\nREDO",
    );
    assert_eq!(clean[1]["played"], json!(["home r2"]));
    assert_eq!(typed, clean);
}

#[test]
fn games_roll_alike_with_one_seed_and_differently_without() {
    let desk = Desk::new();
    let game = |seed: &[&str]| {
        lines(
            &desk,
            &[
                &["fang-den-hut", "hats=2", "--seats", "random,random"],
                seed,
            ]
            .concat(),
            "",
        )
    };
    assert_eq!(game(&["--seed", "7"]), game(&["--seed", "7"]));
    assert_ne!(game(&[]), game(&[]));
}

#[test]
fn computer_seats_move_before_the_line_is_printed_and_hints_play_nothing() {
    let lines = lines(
        &Desk::new(),
        &["connect-four", "--seats", "human,sims:200", "--seed", "1"],
        "4\nhint easy\n",
    );
    assert_eq!(lines[1]["played"].as_array().unwrap().len(), 2);
    assert!(
        lines[2]["moves"]
            .as_array()
            .unwrap()
            .contains(&lines[2]["hint"])
    );
    assert_eq!(lines[2]["grid"], lines[1]["grid"]);
}

#[test]
fn a_wrong_game_option_or_seat_is_named_with_what_would_be_right() {
    let desk = Desk::new();
    let unknown = desk.run(&["play", "reversy"]);
    assert_eq!(unknown.status, Some(2));
    assert!(
        unknown.errors.contains("“reversy”. Did you mean reversi?"),
        "{unknown:?}"
    );
    desk.run(&["play", "fang-den-hut", "hat=2"])
        .failed_with("no option “hat”. Did you mean hats?");
    desk.run(&["play", "fang-den-hut", "hats=7"])
        .failed_with("from 1 to 6, not “7”");
    desk.run(&["play", "reversi", "--seats", "human"])
        .failed_with("1 seat given for 2 players");
    assert_eq!(
        desk.run(&["play", "reversi", "--seats", "human,clever"])
            .status,
        Some(2)
    );
}

#[test]
fn a_command_past_the_limit_is_refused_and_the_next_is_read() {
    let lines = lines(
        &Desk::new(),
        &["tic-tac-toe"],
        &format!("{}\n1 1\n", "9".repeat(3 << 20)),
    );
    assert!(said(&lines[1]).contains("limit of 1 MiB"));
    assert_eq!((lines.len(), &lines[2]["played"]), (3, &json!(["1 1"])));
}

#[test]
fn the_board_has_coordinates_and_marks_its_last_move() {
    let out = Desk::new()
        .feed(&["play", "tic-tac-toe"], "2 1\n")
        .succeeded();
    assert!(
        out.contains("\n   0  1  2\n0  ·  ·  ·\n1  ·  ·  X'\n2  ·  ·  ·\n"),
        "{out}"
    );
}

#[test]
fn piped_output_is_plain_even_with_escapes_in_a_name() {
    let desk = Desk::new();
    let players = "players=\u{1b}[31m<A&'\u{9b}:red,李:blue";
    let out = desk
        .feed(&["play", "fang-den-hut", players], "help\nsave game.json\n")
        .succeeded();
    assert!(
        out.contains("\u{fffd}[31m<A&'") && out.contains('李'),
        "{out}"
    );
    assert!(!out.contains(|letter: char| letter.is_control() && letter != '\n'));
    let rendered = desk.run(&["render", "--load", "game.json", "-o", "board.png"]);
    assert_eq!(
        (rendered.status, rendered.errors.as_str()),
        (Some(0), ""),
        "every image loads"
    );
}

#[test]
fn render_draws_the_position_at_the_size_asked_for() {
    let desk = Desk::new();
    let picture = |level| {
        desk.run(&[
            "render",
            "connect-four",
            level,
            "--size",
            "300",
            "-o",
            "board.png",
        ])
        .succeeded();
        resvg::tiny_skia::Pixmap::load_png(desk.path().join("board.png")).unwrap()
    };
    assert_eq!(picture("").width().max(picture("").height()), 300);
    assert!(picture("4453") != picture("4454"));
}

#[test]
fn a_match_rotates_the_seats_and_does_not_depend_on_its_threads() {
    let run = |threads| {
        let arguments = [
            "match",
            "tic-tac-toe",
            "--seats",
            "random,random",
            "--games",
            "2000",
            "--seed",
            "1",
            "--json",
            "--threads",
            threads,
        ];
        serde_json::from_str::<Value>(&Desk::new().run(&arguments).succeeded()).unwrap()
    };
    let (one, two) = (run("1"), run("2"));
    assert_eq!(
        (&one["seats"], &one["draws"]),
        (&two["seats"], &two["draws"])
    );
    // Without rotation the first seat would win 58% of random games, and the second 29%.
    for seat in one["seats"].as_array().unwrap() {
        assert!(
            (0.40..0.47).contains(&seat["share"].as_f64().unwrap()),
            "{seat}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_points_to_the_terminal() {
    let desk = Desk::new();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridgame"));
    command.env_clear().env("GRIDGAME_HOME", desk.path());
    let ran = Ran::from(&mut command);
    ran.failed_with("no display");
    assert!(
        ran.errors.contains("gridgame play") && ran.errors.lines().count() == 1,
        "{ran:?}"
    );
}
