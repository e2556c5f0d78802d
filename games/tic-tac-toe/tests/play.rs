//! The rules, play and the computer player.

use gridgame_api::Changes;
use gridgame_api::hosting::GameKind;
use gridgame_api::prelude::*;
use gridgame_api::testing::Play;
use gridgame_tic_tac_toe::rules::{Board, Ending, Side};
use gridgame_tic_tac_toe::{Piece, TicTacToe, game};

/// Starts a level, and plays commands that are separated by commas.
fn set_up<G: GridGame>(mut game: G, level: &str, commands: &str) -> (G, Option<Outcome>) {
    game.init(&Level::new(level)).unwrap();
    let play = |_, command| game.send(command).unwrap().outcome;
    let outcome = commands.split_terminator(',').fold(None, play);
    (game, outcome)
}

fn after(level: &str, commands: &str) -> (TicTacToe, Option<Outcome>) {
    set_up(TicTacToe::default(), level, commands)
}

fn advice(level: &str, commands: &str, effort: Effort, seed: u64) -> String {
    let (mut game, _) = set_up(GameKind::linked(game).instance(), level, commands);
    game.advise(&mut Job::new(effort, seed))
        .unwrap()
        .moves
        .remove(0)
}

#[test]
fn the_game_conforms() {
    gridgame_api::check::assert_conforms(game);
}

#[test]
fn the_classic_game_can_go_255168_ways() {
    fn count(board: &Board, games: &mut [u32; 3]) {
        match board.ending() {
            Some(Ending::Won(side)) => games[side as usize] += 1,
            Some(Ending::Draw) => games[2] += 1,
            None => board.empty_cells().for_each(|cell| {
                let mut next = board.clone();
                next.mark(cell).unwrap();
                count(&next, games);
            }),
        }
    }
    let mut games = [0; 3];
    count(&Board::new(3, 3), &mut games);
    assert_eq!(games, [131_184, 77_904, 255_168 - 131_184 - 77_904]);
}

#[test]
fn hard_never_loses_the_classic_game_whatever_is_played_against_it() {
    fn meet_every_reply(board: &Board, played: &str, hard: Side, seed: u64) {
        if let Some(ending) = board.ending() {
            return assert!(
                [Ending::Draw, Ending::Won(hard)].contains(&ending),
                "{played}"
            );
        }
        let advised = (board.mover() == hard).then(|| advice("3 3", played, Effort::Hard, seed));
        for cell in board.empty_cells() {
            if advised
                .as_ref()
                .is_none_or(|advised| *advised == cell.to_string())
            {
                let mut next = board.clone();
                next.mark(cell).unwrap();
                meet_every_reply(&next, &format!("{played}{cell},"), hard, seed);
            }
        }
    }
    for seed in 0..4 {
        meet_every_reply(&Board::new(3, 3), "", Side::X, seed);
        meet_every_reply(&Board::new(3, 3), "", Side::O, seed);
    }
}

#[test]
fn a_longer_line_wins_too_and_is_struck_through_whole() {
    let moves = "0 4,0 0,1 3,1 0,3 1,4 4,4 0,3 4,2 2";
    let (mut game, outcome) = set_up(GameKind::linked(game).instance(), "5 4", moves);
    assert_eq!(outcome, Some(Outcome::won_by("X")));
    let (tiles, strokes) = (5, 4);
    assert_eq!(game.refresh().sprites.len(), tiles + strokes);
}

#[test]
fn a_single_cell_is_won_at_once() {
    assert_eq!(advice("1 1", "", Effort::Hard, 0), "0 0");
    assert_eq!(after("1 1", "0 0").1, Some(Outcome::won_by("X")));
}

#[test]
fn a_bad_level_is_refused_with_the_range_that_would_do() {
    for (level, cause) in [
        ("1001 5", "1 to 1000"),
        ("3 4", "1 to 3"),
        ("15", "missing"),
        ("3 3 3", "too many"),
    ] {
        let refusal = TicTacToe::default().init(&Level::new(level)).unwrap_err();
        assert!(refusal.reason.contains(cause), "{}", refusal.reason);
    }
}

#[test]
fn every_named_board_starts() {
    let kind = GameKind::linked(game);
    let starts = |text: &str| kind.instance().init(&Level::new(text)).is_ok();
    assert_eq!(
        kind.about()
            .levels
            .iter()
            .filter(|level| starts(&level.text))
            .count(),
        4
    );
}

#[test]
fn a_refused_command_or_position_changes_nothing() {
    let (mut game, _) = after("3 3", "1 1");
    for (command, cause) in [
        ("1 1", "X already holds 1 1"),
        ("3 0", "0 to 2"),
        ("0", "missing"),
    ] {
        let refusal = game.send(command).unwrap_err();
        assert!(refusal.reason.contains(cause), "{}", refusal.reason);
    }
    let past_the_end = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1)];
    for moves in [&[(0, 0), (0, 0)][..], &[(u32::MAX, 0)], &past_the_end] {
        assert!(
            game.restore(moves.iter().map(|&cell| cell.into()).collect())
                .is_err()
        );
    }
    assert_eq!(
        (game.snapshot(), game.moves().len()),
        (vec![Pos::new(1, 1)], 8)
    );
}

#[test]
fn a_move_or_an_undo_on_a_vast_board_redraws_one_cell() {
    let (mut game, _) = after("1000 5", "500 500");
    let (before, corner) = (game.snapshot(), Pos::new(999, 999));
    game.get_grid_provider().take_changes();
    game.click(999, 999).unwrap();
    assert_eq!(
        game.get_grid_provider().take_changes(),
        Changes::Cells(vec![corner])
    );
    assert_eq!(
        game.get_text_for(&game.get_grid_provider().element_at(corner))
            .unwrap(),
        "O"
    );
    game.restore(before).unwrap();
    assert_eq!(
        game.get_grid_provider().take_changes(),
        Changes::Cells(vec![corner])
    );
    assert_eq!(
        game.get_grid_provider().element_at(corner),
        Piece::Cell(None)
    );
}

#[test]
fn every_level_wins_or_blocks_at_once_however_far_from_the_last_move() {
    let fours = "0 0,999 999,1 0,998 998,2 0,997 997,3 0";
    for effort in [Effort::Easy, Effort::Medium, Effort::Hard] {
        assert_eq!(advice("1000 5", fours, effort, 1), "4 0");
        assert_eq!(
            advice("1000 5", &format!("{fours},996 996,500 500"), effort, 1),
            "995 995"
        );
    }
}

#[test]
fn an_open_three_is_blocked_in_gomoku() {
    for seed in 0..5 {
        let reply = advice("15 5", "6 7,0 0,7 7,14 0,8 7", Effort::Medium, seed);
        assert!(["5 7", "9 7"].contains(&reply.as_str()), "{reply}");
    }
}

#[test]
fn the_computer_finishes_a_legal_game_on_every_small_board() {
    for (size, win) in (1..=7)
        .chain([14])
        .flat_map(|size| (1..=size).map(move |win| (size, win)))
    {
        let (mut game, mut outcome) = set_up(
            GameKind::linked(game).instance(),
            &format!("{size} {win}"),
            "",
        );
        while outcome.is_none() {
            let advice = game.advise(&mut Job::new(Effort::Sims(2), size)).unwrap();
            outcome = game.send(&advice.moves[0]).unwrap().outcome;
        }
        assert!(game.advise(&mut Job::new(Effort::Easy, 0)).is_err());
    }
}

#[test]
fn the_computer_has_a_move_where_lines_are_vast_too() {
    for level in ["1000 1000", "1000 500"] {
        let reply = advice(level, "500 500,0 0,501 500", Effort::Sims(20), 1);
        assert_eq!(
            after(level, &format!("500 500,0 0,501 500,{reply}")).1,
            None
        );
    }
}
