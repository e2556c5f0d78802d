//! The rules, play and the computer player.

use gridgame_api::Severity;
use gridgame_api::hosting::Instance;
use gridgame_api::prelude::*;
use gridgame_api::search::best_move;
use gridgame_api::testing::{self, Play, corpus};
use gridgame_reversi::rules::{Board, Ending, Side, Square};
use gridgame_reversi::{Record, game};

/// One of the shortest games: Black takes every disc.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn start(level: &str) -> Result<Instance, Refusal> {
    testing::start(game, &Level::new(level))
}

fn after(mut board: Board, square: Square) -> Board {
    board.play(square).unwrap();
    board
}

fn discs(game: &mut Instance) -> [usize; 2] {
    game.refresh();
    let texts = game.grid().values().iter().map(|look| look.text.as_deref());
    ["B", "W"].map(|letter| texts.clone().filter(|&text| text == Some(letter)).count())
}

#[test]
fn the_game_conforms() {
    gridgame_api::check::assert_conforms(game);
}

#[test]
fn the_move_tree_has_the_known_size_with_a_pass_as_a_ply() {
    fn count(board: Board, plies: i32) -> u64 {
        if plies <= 0 || board.ending().is_some() {
            return 1;
        }
        let boards = board.legal().map(|square| after(board, square));
        boards
            .map(|next| count(next, plies - 1 - i32::from(next.mover() == board.mover())))
            .sum()
    }
    let counts = [8, 9, 10].map(|plies| count(Board::default(), plies));
    assert_eq!(counts, [390_216, 3_005_288, 24_571_284]);
}

#[test]
fn black_begins_with_the_four_usual_moves() {
    let mut game = start("").unwrap();
    assert_eq!(game.players()[0].name, "Black");
    assert_eq!(
        (game.turn(), game.moves().join(" ")),
        (Some(0), "d3 c4 f5 e6".into())
    );
}

#[test]
fn a_forced_pass_happens_by_itself_and_is_announced() {
    let (mut game, mut out) = (start("d3c3b3b2f5a3a1").unwrap(), Transcript::default());
    assert_eq!(game.do_command("c1", &mut out), Ok(Step::played("c1")));
    let last = out.messages.pop().unwrap();
    assert_eq!(
        (last.level, &*last.text),
        (Severity::Warning, "Black has no move and passes")
    );
    assert_eq!(game.turn(), Some(1));
}

#[test]
fn the_game_ends_when_neither_side_can_move() {
    let mut game = start(WIPE_OUT).unwrap();
    let step = game.run(&mut Transcript::default()).unwrap();
    assert_eq!(
        (step.outcome, discs(&mut game)),
        (Some(Outcome::won_by("Black")), [13, 0])
    );
}

#[test]
fn a_refusal_names_the_cause_and_changes_nothing() {
    let mut game = start("").unwrap();
    for (command, cause) in [
        ("d4", "d4 is taken: Black can play d3, c4, f5, e6"),
        ("a1", "would turn none over"),
        ("i9", "“i9” is no square"),
        ("é", "is no square"),
        ("pass", "passes by itself"),
    ] {
        let Refusal { reason } = game.send(command).unwrap_err();
        assert!(reason.contains(cause), "{reason}");
    }
    assert_eq!((game.turn(), discs(&mut game)), (Some(0), [2, 2]));
}

#[test]
fn a_sequence_is_read_in_any_case_and_spacing() {
    let position = start("F5 d6,\nC3\n").unwrap().snapshot().unwrap();
    assert_eq!(position.state.get(), r#""f5d6c3""#);
}

#[test]
fn a_bad_sequence_is_refused_at_its_first_bad_move() {
    for (level, number) in [("f5f5", 2), ("f5d6c", 3), (&format!("{WIPE_OUT}a1"), 10)] {
        let reason = start(level).err().unwrap().reason;
        assert!(
            reason.starts_with(&format!("move {number} of the sequence")),
            "{reason}"
        );
    }
}

#[test]
fn a_click_turns_the_discs_that_pointing_showed() {
    let (mut game, mut out) = (start("").unwrap(), Transcript::default());
    let turned = Pos::new(4, 4);
    assert_eq!(game.refresh().sprites.len(), 4);
    game.pointer(Pointer::Hover(Some(Pos::new(5, 4))), &mut out)
        .unwrap();
    assert_eq!(game.refresh().sprites[4].place, Place::Cell(turned));
    assert_eq!(
        game.grid_element_selected(5, 4, &mut out),
        Ok(Step::played("f5"))
    );
    assert!(out.cues.contains(&Cue::Flip(vec![turned])));
}

#[test]
fn hard_plays_the_last_eight_moves_as_well_as_an_exhaustive_search() {
    fn black_share(board: Board) -> f32 {
        let shares = board
            .legal()
            .map(|square| black_share(after(board, square)));
        match (board.ending(), board.mover()) {
            (Some(Ending::Draw), _) => 0.5,
            (Some(Ending::Won(side)), _) => f32::from(side == Side::Black),
            (None, Side::Black) => shares.fold(0.0, f32::max),
            (None, Side::White) => shares.fold(1.0, f32::min),
        }
    }
    let mut rng = Rng::new(1);
    for seed in 0..200 {
        let mut board = Board::default();
        for _ in 0..52 {
            let legal: Vec<_> = board.legal().collect();
            board = rng
                .pick(&legal)
                .map_or(board, |&square| after(board, square));
        }
        if board.ending().is_none() {
            let choice = best_move(&board, &mut Job::new(Effort::Hard, seed)).unwrap();
            assert_eq!(black_share(after(board, choice.play)), black_share(board));
        }
    }
}

#[test]
#[ignore = "reads the public corpus"]
fn public_tournament_games_replay_to_their_disc_counts_and_passes() {
    let table = corpus("reversi/wthor_1980.tsv");
    for line in table.lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let (mut game, mut out) = (start("").unwrap(), Transcript::default());
        let mut finished = false;
        for square in fields[0].parse::<Record>().unwrap().moves {
            finished = game
                .do_command(&square.to_string(), &mut out)
                .unwrap()
                .outcome
                .is_some();
        }
        let passes = out
            .messages
            .iter()
            .filter(|said| said.text.contains("passes"));
        let [black, white] = discs(&mut game);
        let found = [black, white, passes.count(), finished.into()];
        assert_eq!(
            found.map(|number| number.to_string()),
            fields[3..],
            "{line}"
        );
    }
    assert_eq!(table.lines().count(), 1 + 160);
}
