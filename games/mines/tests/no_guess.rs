//! Plays boards with a solver that shares nothing with the game's, and sees only the faces.

use std::collections::BTreeSet;

use gridgame_api::prelude::*;
use gridgame_api::testing::Play;
use gridgame_mines::{Face, Mines, Setup};

fn faces(game: &Mines) -> Grid<Face> {
    let cells = game.get_grid_provider();
    Grid::from_fn(cells.width(), cells.height(), |at| cells.element_at(at))
}

/// Whether every number next to `at` can still get its mines.
fn fits(faces: &Grid<Face>, mine: &Grid<Option<bool>>, at: Pos) -> bool {
    faces.around(at).all(|clue| {
        let count = |what| {
            faces
                .around(clue)
                .filter(|&near| mine[near] == what)
                .count() as u8
        };
        match faces[clue] {
            Face::Number(number) => {
                (count(Some(true))..=count(Some(true)) + count(None)).contains(&number)
            }
            _ => true,
        }
    })
}

/// Whether these cells can be filled in so that no number is contradicted.
fn can_fill(faces: &Grid<Face>, mine: &mut Grid<Option<bool>>, cells: &[Pos]) -> bool {
    let Some((&at, rest)) = cells.split_first() else {
        return true;
    };
    [false, true]
        .into_iter()
        .any(|guess| can_be(faces, mine, at, guess, rest))
}

fn can_be(
    faces: &Grid<Face>,
    mine: &mut Grid<Option<bool>>,
    at: Pos,
    guess: bool,
    rest: &[Pos],
) -> bool {
    mine[at] = Some(guess);
    let possible = fits(faces, mine, at) && can_fill(faces, mine, rest);
    mine[at] = None;
    possible
}

/// Opens only cells for which a mine leads to a contradiction, and says whether that wins.
fn is_cleared_by_proof(game: &mut Mines, mines: u32) -> bool {
    let mut shown = faces(game);
    let mut mine = Grid::new(shown.width(), shown.height(), None);
    loop {
        let is_number = |at: &Pos| matches!(shown[*at], Face::Number(_));
        shown
            .positions()
            .filter(is_number)
            .for_each(|at| mine[at] = Some(false));
        if !shown.values().contains(&Face::Closed) {
            return !shown.values().contains(&Face::Blast);
        }
        let before = mine.clone();
        let found = mine
            .values()
            .iter()
            .filter(|&&known| known == Some(true))
            .count();
        for at in shown.positions().filter(|&at| before[at].is_none()) {
            let linked = shown
                .around(at)
                .filter(is_number)
                .flat_map(|clue| shown.around(clue));
            let linked: BTreeSet<_> = linked
                .filter(|&cell| cell != at && mine[cell].is_none())
                .collect();
            let linked = Vec::from_iter(linked);
            if found == mines as usize || !can_be(&shown, &mut mine, at, true, &linked) {
                mine[at] = Some(false);
                if game.get_grid_provider().element_at(at) == Face::Closed {
                    game.send(&at.to_string()).unwrap();
                }
            } else if !can_be(&shown, &mut mine, at, false, &linked) {
                mine[at] = Some(true);
            }
        }
        if mine == before {
            return false;
        }
        shown = faces(game);
    }
}

#[test]
fn the_first_click_opens_a_clearing_and_no_board_needs_a_guess() {
    for (level, boards) in [
        ("5x5 1", 50),
        ("5x5 9", 300),
        ("9x9 10", 300),
        ("9x9 29", 100),
        ("16x16 40", 50),
        ("30x16 99", 40),
        ("30x16 172", 10),
        ("100x5 125", 10),
        ("50x50 625", 1),
    ] {
        let setup: Setup = level.parse().unwrap();
        for seed in 0..boards {
            let mut game = Mines::default();
            game.init(&Level::new(level).seeded(seed.into())).unwrap();
            let start = Pos::new(seed % setup.width(), seed / 5 % setup.height());
            game.send(&start.to_string()).unwrap();
            assert_eq!(faces(&game)[start], Face::Number(0), "{level}, seed {seed}");
            let laid = game.snapshot().concat().matches(char::is_uppercase).count();
            assert_eq!(laid, setup.mines() as usize, "{level}, seed {seed}");
            assert!(
                is_cleared_by_proof(&mut game, setup.mines()),
                "{level}, seed {seed}"
            );
        }
    }
}

#[test]
fn the_solver_does_not_clear_a_board_that_needs_a_guess() {
    let mut game = Mines::default();
    game.init(&Level::new("5x5 3")).unwrap();
    // The numbers would be the same with the corner's mine one cell to the right.
    let rows = ["CcCoo", "ooCoo", "ooooo", "ooooo", "ooooo"];
    game.restore(rows.map(String::from).into()).unwrap();
    assert!(!is_cleared_by_proof(&mut game, 3));
}
