use gridgame_api::prelude::*;
use gridgame_api::testing::Play;
use gridgame_mines::{Face, Mines, Setup, game};

/// Three mines: two in the top row, under the first 2, and one in the far corner.
const OPENING: [&str; 5] = ["CCccc", "ooccc", "ccccc", "ccccc", "ccccC"];

fn restored(rows: [&str; 5]) -> Result<Mines, Refusal> {
    let mut game = Mines::default();
    game.init(&Level::new("5x5 3"))?;
    game.restore(rows.map(String::from).into())?;
    Ok(game)
}

fn face(game: &Mines, x: u32, y: u32) -> Face {
    game.get_grid_provider().element_at(Pos::new(x, y))
}

#[test]
fn the_game_conforms() {
    gridgame_api::check::assert_conforms(game);
}

#[test]
fn a_level_reads_alike_however_it_is_typed() {
    for text in [
        "20x12 38",
        " 20 X 12  38\n",
        "20×12 38",
        "20 12 38",
        "20x12",
    ] {
        assert_eq!(text.parse::<Setup>().unwrap().to_string(), "20x12 38");
    }
}

#[test]
fn a_level_past_the_limits_is_refused_with_the_limit() {
    for (text, limit) in [
        ("9x9 30", "1 to 29"),
        ("9x9 0", "1 to 29"),
        ("100x100 2501", "1 to 2500"),
        ("100000x100000 5", "5 to 100"),
        ("9x4 5", "5 to 100"),
    ] {
        let reason = text.parse::<Setup>().unwrap_err().reason;
        assert!(reason.contains(limit), "{reason}");
    }
}

#[test]
fn a_flag_protects_its_cell_until_it_is_taken_away() {
    let mut game = restored(OPENING).unwrap();
    game.send("flag 2 0").unwrap();
    assert!(game.send("open 2 0").is_err());
    game.send("flag 2 0").unwrap();
    game.send("2 0").unwrap();
    assert_eq!(face(&game, 2, 0), Face::Number(1));
}

#[test]
fn a_chord_needs_as_many_flags_as_its_number() {
    let mut game = restored(OPENING).unwrap();
    game.send("flag 0 0").unwrap();
    assert!(game.send("chord 1 1").is_err());
    game.send("flag 1 0").unwrap();
    let step = game.click(1, 1);
    assert_eq!(step, Ok(Step::played("chord 1 1").ending(Outcome::Won)));
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_shows_the_mines() {
    let mut game = restored(["FCccc", "ooccc", "fcccc", "ccccc", "ccccC"]).unwrap();
    let step = game.send("chord 0 1").unwrap();
    assert_eq!(step.outcome, Some(Outcome::Lost));
    let faces = [(0, 0), (1, 0), (4, 4)].map(|(x, y)| face(&game, x, y));
    assert_eq!(faces, [Face::Flag, Face::Blast, Face::Mine]);
}

#[test]
fn closed_cells_and_moves_tell_nothing_of_the_mines() {
    let one = restored(OPENING).unwrap();
    let other = restored(["Ccccc", "ooccc", "cCccc", "ccccc", "Ccccc"]).unwrap();
    assert_eq!(one.moves(), other.moves());
    assert!(Pos::all(5, 5).all(|Pos { x, y }| face(&one, x, y) == face(&other, x, y)));
}

#[test]
fn an_impossible_snapshot_is_refused_with_its_cause() {
    for (top_row, last_row, cause) in [
        ("CCccc", "ccccc", "3 mines, not 2"),
        ("CCcc", "ccccC", "5 rows of 5"),
        ("CCc?c", "ccccC", "at 3 0"),
        ("CCcco", "ccccC", "4 0 is open and touches no mine"),
    ] {
        let refusal = restored([top_row, "ooccc", "ccccc", "ccccc", last_row]).err();
        assert!(refusal.unwrap().reason.contains(cause), "{cause}");
    }
}
