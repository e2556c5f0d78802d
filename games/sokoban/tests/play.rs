mod common;

use common::{send, shown, start};
use gridgame_api::Changes;
use gridgame_api::hosting::Instance;
use gridgame_api::prelude::*;
use gridgame_api::testing::Play;
use gridgame_sokoban::{Sokoban, State};

const ROOM: &str = "#######|#     #|#@$  .#|#  $ .#|#     #|#######";

fn marked(game: &mut Instance, kind: MarkKind) -> Vec<Pos> {
    let marks = game.refresh().marks.into_iter();
    marks
        .filter(|mark| mark.kind == kind)
        .map(|mark| mark.cell)
        .collect()
}

fn unhosted(level: &str) -> Sokoban {
    let mut game = Sokoban::default();
    game.init(&Level::new(level)).unwrap();
    game
}

#[test]
fn the_game_conforms() {
    gridgame_api::check::assert_conforms(gridgame_sokoban::game);
}

#[test]
fn lurd_is_read_in_any_case_and_reported_with_pushes_in_capitals() {
    let mut game = start(ROOM);
    assert_eq!(game.moves(), ["u", "R", "d"]);
    let (reply, said) = send(&mut game, "3r 2(L) D");
    assert_eq!(reply, Ok(Step::played("RRRlld")));
    assert!(said.mentions("1 of 2 boxes in place"));
    assert_eq!(game.refresh().score, Some(Score::fewest(6, "moves")));
    assert_eq!(send(&mut game, "copy").1.cues, [Cue::Copy("RRRlld".into())]);
    let (reply, said) = send(&mut game, "rrl");
    assert_eq!(reply, Ok(Step::played("RR").ending(Outcome::Won)));
    assert!(said.mentions("Solved in 8 moves and 5 pushes"));
}

#[test]
fn a_bad_command_names_its_fault_and_changes_nothing() {
    let mut game = start(ROOM);
    for (command, fault) in [
        ("l", "a wall is in the way"),
        (
            "rrrr",
            "step 4 of 4 can't go right: the box is against a wall",
        ),
        ("rurd", "only one box"),
        ("rx", "“x”, at place 2, is not a move"),
        ("r3", "a count must be followed"),
        ("999999999r", "at most 1000000 steps"),
        ("copy", "no move has been made"),
    ] {
        let reason = send(&mut game, command).0.unwrap_err().reason;
        assert!(reason.contains(fault), "{command}: {reason}");
        assert_eq!(shown(&mut game), ROOM);
    }
}

#[test]
fn a_level_that_starts_in_place_is_won_only_after_a_push() {
    let mut game = start("#######|#     #|#@*   #|#     #|#######");
    assert_eq!(send(&mut game, "ud").0, Ok(Step::played("ud")));
    assert_eq!(
        send(&mut game, "rurrdl").0.unwrap().outcome,
        Some(Outcome::Won)
    );
}

#[test]
fn a_click_walks_the_shortest_way_without_pushing() {
    let mut game = start(ROOM);
    assert_eq!(game.click(3, 2), Ok(Step::played("urrd")));
    assert_eq!(game.click(0, 0), Err("the worker can't get to 0 0".into()));
}

#[test]
fn a_box_and_then_a_cell_is_one_move_as_is_a_drag() {
    let mut game = start(ROOM);
    assert_eq!(game.click(2, 2), Ok(Step::viewed()));
    assert!(marked(&mut game, MarkKind::Target).contains(&Pos::new(5, 3)));
    assert!(game.click(6, 2).is_err());
    assert_eq!(marked(&mut game, MarkKind::Selected), [Pos::new(2, 2)]);
    assert_eq!(game.click(4, 3), Ok(Step::played("RRurD")));
    assert_eq!(marked(&mut game, MarkKind::Selected), []);

    let (mut game, mut said) = (start(ROOM), Transcript::default());
    let (from, to) = (Pos::new(2, 2), Pos::new(4, 3));
    game.pointer(Pointer::Grab(from), &mut said).unwrap();
    assert!(matches!(said.cues[..], [Cue::Carry(_)]));
    assert_eq!(
        game.pointer(Pointer::Drop(from, to), &mut said),
        Ok(Step::played("RRurD"))
    );
}

#[test]
fn a_box_is_pushed_past_its_target_where_the_worker_has_to_get_round_it() {
    let mut game = start("#########|####    #|#.@$    #|#########");
    game.click(3, 2).unwrap();
    let step = game.click(1, 2).unwrap();
    assert_eq!(step, Step::played("RRurrdLLLL").ending(Outcome::Won));
}

#[test]
fn a_stuck_box_is_warned_of_and_marked_until_the_push_is_undone() {
    let along_wall = (ROOM, "dru", vec![Pos::new(2, 1)]);
    let jam = "########|#      #|#@$ $  #|#  ##  #|# . .  #|########";
    for (level, moves, stuck) in [along_wall, (jam, "r", vec![Pos::new(3, 2), Pos::new(4, 2)])] {
        let mut game = start(level);
        let before = game.snapshot().unwrap();
        let warning = format!("The box at {} can never reach a goal", stuck[0]);
        assert!(send(&mut game, moves).1.mentions(&warning), "{level}");
        assert_eq!(marked(&mut game, MarkKind::Conflict), stuck);
        game.restore(&before).unwrap();
        assert_eq!(marked(&mut game, MarkKind::Conflict), []);
        assert_eq!(shown(&mut game), level);
    }
}

#[test]
fn an_impossible_snapshot_is_refused_and_leaves_the_position_alone() {
    let mut game = unhosted(ROOM);
    game.send("rrd").unwrap();
    for (lurd, fault) in [
        ("ruu", "step 3 can't go up"),
        ("RRRlldRRl", "already solved"),
        ("?", "not a move"),
    ] {
        let reason = game
            .restore(State { lurd: lurd.into() })
            .unwrap_err()
            .reason;
        assert!(reason.contains(fault), "{reason}");
        assert_eq!(game.snapshot().lurd, "RRD");
    }
}

#[test]
fn a_move_and_its_undo_on_the_largest_board_redraw_only_their_own_cells() {
    let mut game = unhosted("1000#|#@$995-.#|997(#998-#|)1000#");
    let before = game.snapshot();
    game.get_grid_provider().take_changes();
    game.direction_input(1, 0, &mut Transcript::default())
        .unwrap();
    game.restore(before).unwrap();
    let Changes::Cells(mut cells) = game.get_grid_provider().take_changes() else {
        panic!("every cell was redrawn");
    };
    cells.sort();
    cells.dedup();
    assert_eq!(cells, [1, 2, 3].map(|x| Pos::new(x, 1)));
}
