use gridgame_2048::{Game, game};
use gridgame_api::prelude::*;
use gridgame_api::testing::Play;

type Rows = [[u32; 4]; 4];

fn started(seed: u64) -> Game {
    let mut game = Game::default();
    game.init(&Level::default().seeded(seed)).unwrap();
    game
}

fn restored(tiles: Grid<u32>) -> Result<(Game, Option<Outcome>), Refusal> {
    let mut game = started(1);
    let mut state = serde_json::to_value(game.snapshot()).unwrap();
    state["tiles"] = serde_json::to_value(tiles).unwrap();
    let outcome = game.restore(serde_json::from_value(state).unwrap())?;
    Ok((game, outcome))
}

fn grid(rows: Rows) -> Grid<u32> {
    Grid::from_fn(4, 4, |at| rows[at.y as usize][at.x as usize])
}

fn tiles(game: &Game) -> Grid<u32> {
    Grid::from_fn(4, 4, |at| game.get_grid_provider().element_at(at))
}

/// How the board after a move differs from `wanted`, as (wanted, found), and the score.
fn surprises(before: &Grid<u32>, way: &str, wanted: &Grid<u32>) -> (Vec<(u32, u32)>, u64) {
    let (mut game, _) = restored(before.clone()).unwrap();
    game.send(way).unwrap();
    let found = tiles(&game);
    let pairs = wanted.iter().map(|(at, &tile)| (tile, found[at]));
    let state = serde_json::to_value(game.snapshot()).unwrap();
    (
        pairs.filter(|(wanted, found)| wanted != found).collect(),
        state["score"].as_u64().unwrap(),
    )
}

#[test]
fn the_game_conforms() {
    gridgame_api::check::assert_conforms(game);
}

#[test]
fn tiles_merge_once_a_move_from_the_far_side_in_every_direction() {
    let before = [[2, 2, 2, 2], [4, 2, 2, 0], [2, 2, 4, 8], [8, 0, 8, 8]];
    let wanted = [[4, 4, 0, 0], [4, 4, 0, 0], [4, 4, 8, 0], [16, 8, 0, 0]];
    let (mut before, mut wanted) = (grid(before), grid(wanted));
    for way in ["w", "n", "e", "s"] {
        let (surprises, score) = surprises(&before, way, &wanted);
        assert!(
            matches!(surprises[..], [(0, 2 | 4)]),
            "{way}: {surprises:?}"
        );
        assert_eq!(score, 32);
        let turned = |old: &Grid<u32>| Grid::from_fn(4, 4, |at| old[Pos::new(at.y, 3 - at.x)]);
        (before, wanted) = (turned(&before), turned(&wanted));
    }
}

#[test]
fn a_move_that_shifts_nothing_is_refused() {
    let (mut game, _) = restored(grid([[2, 4, 2, 4], [0; 4], [0; 4], [0; 4]])).unwrap();
    assert_eq!(game.moves(), ["s"]);
    assert!(game.send("n").is_err());
}

#[test]
fn the_game_ends_when_nothing_moves_and_is_won_with_2048() {
    let outcome = |corner| {
        let rows = [[corner, 4, 2, 4], [4, 2, 4, 2], [2, 4, 2, 4], [4, 2, 4, 2]];
        restored(grid(rows)).unwrap().1
    };
    assert_eq!(outcome(4), None);
    assert_eq!(outcome(1024), Some(Outcome::Lost));
    assert_eq!(outcome(2048), Some(Outcome::Won));
}

#[test]
fn a_game_starts_with_two_tiles_of_which_a_tenth_are_fours() {
    let dealt = (0..2000).flat_map(|seed| tiles(&started(seed)).values().to_vec());
    let (fours, twos): (Vec<_>, Vec<_>) =
        dealt.filter(|&tile| tile > 0).partition(|&tile| tile == 4);
    assert_eq!(fours.len() + twos.len(), 4000);
    assert!((340..460).contains(&fours.len()), "{}", fours.len());
}

#[test]
fn a_snapshot_with_an_impossible_board_is_refused() {
    for tile in [1, 3, 1 << 18] {
        assert!(restored(Grid::new(4, 4, tile)).is_err(), "{tile}");
    }
    assert!(restored(Grid::new(5, 4, 2)).is_err());
}

#[test]
fn level_text_is_refused() {
    assert!(Game::default().init(&Level::new("5x5")).is_err());
}
