//! The rules, play and the computer player.

use std::collections::HashMap;

use gridgame_api::prelude::*;
use gridgame_api::search::{Rules, best_move};
use gridgame_api::testing::{self, Play, corpus};
use gridgame_connect_four::rules::{Board, Column, Ending, Slot};
use gridgame_connect_four::{ConnectFour, Record, game};

const DRAWN: &str = "712557637731335257312613646221671244464545";

fn board(columns: &str) -> Board {
    columns.parse::<Record>().unwrap().board
}

fn successors(board: Board) -> impl Iterator<Item = Board> {
    Column::all().filter_map(move |column| {
        let mut next = board;
        next.play(column).is_ok().then_some(next)
    })
}

fn start(level: &str) -> ConnectFour {
    let mut game = ConnectFour::default();
    game.init(&Level::new(level)).unwrap();
    game
}

#[test]
fn the_game_conforms() {
    gridgame_api::check::assert_conforms(game);
}

#[test]
fn there_are_5673234_sequences_of_eight_moves() {
    fn count(board: Board, depth: u32) -> u64 {
        match depth {
            0 => 1,
            _ => successors(board).map(|next| count(next, depth - 1)).sum(),
        }
    }
    assert_eq!(count(Board::default(), 8), 5_673_234);
}

#[test]
fn four_in_any_direction_win_and_a_full_board_draws() {
    let (red, yellow) = (Outcome::won_by("Red"), Outcome::won_by("Yellow"));
    for (level, outcome) in [
        ("1212121", red.clone()),
        ("12234334744", red.clone()),
        ("76654554144", red),
        ("17263514", yellow),
        (DRAWN, Outcome::Draw),
    ] {
        let step = start(level).run(&mut Transcript::default()).unwrap();
        assert_eq!(step.outcome, Some(outcome), "{level}");
    }
}

#[test]
fn a_line_does_not_run_on_into_the_next_column() {
    // Red has the top three slots of column 1, and the bottom one of column 2.
    assert_eq!(board("21716117171").ending(), None);
}

#[test]
fn every_disc_of_a_line_of_five_is_shown_as_winning() {
    let won = board("112244553").winning_slots();
    let expected = Column::all().take(5).map(|column| Slot { column, row: 0 });
    assert_eq!(won, expected.collect::<Vec<_>>());
}

#[test]
fn a_sequence_may_have_spaces_commas_and_lines() {
    assert_eq!(start(" 4, 4\n5 3\n").snapshot(), "4453");
}

#[test]
fn a_bad_sequence_names_its_move_and_changes_nothing() {
    let mut game = start("44");
    for (columns, reason) in [
        (
            "448",
            "move 3 of the sequence: the column must be a number from 1 to 7, not “8”",
        ),
        (
            "1111111",
            "move 7 of the sequence: column 1 is full: choose one with room",
        ),
        (
            "12121212",
            "move 8 of the sequence: the game is already over",
        ),
    ] {
        assert_eq!(game.restore(columns.into()), Err(reason.into()));
    }
    assert_eq!(game.snapshot(), "44");
}

#[test]
fn a_full_or_unknown_column_is_refused_and_not_listed() {
    let mut game = start("111111");
    for command in ["1", "0", "8", "", "2 2", "é"] {
        assert!(game.send(command).is_err());
    }
    assert_eq!(game.moves(), ["2", "3", "4", "5", "6", "7"]);
}

#[test]
fn a_click_drops_the_disc_where_the_preview_was() {
    let mut game = testing::start(game, &Level::new("3")).unwrap();
    let out = &mut Transcript::default();
    let landing = Pos::new(2, 4);
    assert_eq!(
        game.pointer(Pointer::Hover(Some(Pos::new(2, 0))), out),
        Ok(Step::viewed())
    );
    assert_eq!(game.refresh().sprites[0].place, Place::Cell(landing));
    assert_eq!(game.grid_element_selected(2, 1, out), Ok(Step::played(3)));
    assert!(matches!(&out.cues[0], Cue::Slide { path, .. } if path.last() == Some(&landing)));
    assert_eq!(game.refresh().marks, [MarkKind::LastMove.on(landing)]);
    assert_eq!(game.grid()[landing].text.as_deref(), Some("Y"));
}

#[test]
fn arrows_go_on_from_the_column_that_the_player_chose_last() {
    let (mut game, out) = (start(""), &mut Transcript::default());
    game.click(3, 0).unwrap();
    game.send("6").unwrap();
    game.direction_input(-1, 0, out).unwrap();
    assert_eq!(game.send("drop"), Ok(Step::played(3)));
    for _ in 0..9 {
        game.direction_input(1, 0, out).unwrap();
    }
    assert_eq!(game.send("drop"), Ok(Step::played(7)));
}

#[test]
fn quick_playouts_end_as_often_each_way_as_plain_random_games() {
    const GAMES: u32 = 100_000;
    let (mut rng, mut difference) = (Rng::new(1), 0.0);
    for _ in 0..GAMES {
        let mut plain = Board::default();
        while plain.result().is_none() {
            plain.apply(plain.playout_move(&mut rng, &mut Vec::new()), &mut rng);
        }
        let quick = Board::default().playout(42, &mut rng, &mut Vec::new());
        difference += quick.of(0) - plain.result().unwrap().of(0);
    }
    // Three standard errors.
    assert!((difference / GAMES as f32).abs() < 0.007, "{difference}");
}

#[test]
fn a_double_threat_is_proven_to_win() {
    let choice = best_move(&board("4455"), &mut Job::new(Effort::Hard, 1)).unwrap();
    assert!(["3", "6"].contains(&choice.play.to_string().as_str()));
    assert_eq!(choice.reason(), "It wins by force.");
}

/// Whether the mover can force a win (for `goal` 1) or at least a draw (for 0) within `depth`
/// moves. It is a plain exhaustive search, and shares nothing with the one that it judges.
fn can_force(board: Board, goal: i8, depth: u8, known: &mut HashMap<(Board, i8), bool>) -> bool {
    match board.ending() {
        Some(Ending::Won(_)) => return false,
        Some(Ending::Draw) => return goal == 0,
        None if depth == 0 => return goal == 0,
        None => {}
    }
    if successors(board).any(|next| matches!(next.ending(), Some(Ending::Won(_)))) {
        return true;
    }
    if let Some(&answer) = known.get(&(board, goal)) {
        return answer;
    }
    let answer = successors(board).any(|next| !can_force(next, 1 - goal, depth - 1, known));
    known.insert((board, goal), answer);
    answer
}

/// Each line of the file has a position and its exact score for the mover, whose sign is the result.
fn hard_keeps_the_result(file: &str) {
    let text = corpus(&format!("connect-four/{file}"));
    let keeps = |line: &&str| {
        let (columns, score) = line.split_once(' ').unwrap();
        let (mut board, result) = (board(columns), score.parse::<i8>().unwrap().signum());
        // No move can spoil a lost position.
        result < 0 || {
            let choice = best_move(&board, &mut Job::new(Effort::Hard, 1)).unwrap();
            board.play(choice.play).unwrap();
            // Looking a little further each time finds a near win soon. A draw needs the whole game.
            let mut depths = (if result > 0 { 0 } else { 42 }..=42).step_by(2);
            depths.any(|depth| !can_force(board, 1 - result, depth, &mut HashMap::new()))
        }
    };
    let (kept, all) = (text.lines().filter(keeps).count(), text.lines().count());
    println!("{file}: hard keeps the result of {kept} of {all} positions");
    assert!(all > 0 && kept * 100 >= all * 99);
}

#[test]
#[ignore = "reads the public corpus"]
fn hard_keeps_the_result_of_99_percent_of_public_endgames() {
    hard_keeps_the_result("end_easy.txt");
}

#[test]
#[ignore = "reads the public corpus"]
fn hard_keeps_the_result_of_99_percent_of_public_middle_games() {
    hard_keeps_the_result("middle_easy.txt");
}
