mod common;

use std::collections::HashSet;

use common::{send, start};
use gridgame_api::hosting::{GameKind, Instance};
use gridgame_api::prelude::*;
use gridgame_sokoban::read_collection;

fn job() -> Job<'static> {
    Job::new(Effort::Sims(300_000), 0)
}

/// Solves a level, checks that the solution wins, and counts its pushes.
fn pushes_to_win(level: &str) -> Result<usize, Refusal> {
    let mut game = start(level);
    let moves = game.solve(&mut job())?.concat();
    let won = Step::played(&moves).ending(Outcome::Won);
    assert_eq!(send(&mut game, &moves).0, Ok(won), "{level}");
    Ok(moves.matches(char::is_uppercase).count())
}

fn built_in() -> Vec<LevelEntry> {
    read_collection(gridgame_levels::sokoban::WAREHOUSE).unwrap()
}

fn titled(title: &str) -> Instance {
    start(
        &built_in()
            .iter()
            .find(|level| level.title == title)
            .unwrap()
            .text,
    )
}

#[test]
fn each_built_in_level_has_a_title_of_its_own_and_a_solution() {
    let levels = built_in();
    let titles: HashSet<_> = levels.iter().map(|level| &level.title).collect();
    assert!(levels.len() >= 40 && titles.len() == levels.len() && !titles.contains(&String::new()));
    for level in &levels {
        assert!(pushes_to_win(&level.text).is_ok(), "{}", level.title);
    }
}

#[test]
fn a_hint_names_the_next_push_and_points_at_it() {
    let hint = titled("First Day").advise(&mut job()).unwrap();
    let expected = Advice::play("rRR")
        .because("Push the marked box right by 2 cells, onto a goal.")
        .at([Pos::new(3, 2), Pos::new(5, 2)]);
    assert_eq!(hint, expected);
}

#[test]
fn following_hints_wins_even_after_straying_from_them() {
    for title in ["Loading Bay", "Stocktaking"] {
        let mut game = titled(title);
        let won = (0..400).any(|_| {
            let stroll = game
                .moves()
                .into_iter()
                .find(|step| *step == step.to_lowercase());
            stroll.inspect(|step| assert!(send(&mut game, step).0.is_ok()));
            let hint = game.advise(&mut job()).unwrap();
            send(&mut game, &hint.moves[0]).0.unwrap().outcome.is_some()
        });
        assert!(won, "{title}");
    }
}

#[test]
fn the_solver_stops_when_it_is_told_to_or_out_of_time() {
    let mut game = titled("The Foreman");
    let stopped = Err("no solution was found in the time allowed".into());
    assert_eq!(
        game.solve(&mut Job::watched(job().budget, &mut |_| false)),
        stopped
    );
    assert_eq!(game.solve(&mut Job::new(Effort::Ms(0), 0)), stopped);
}

#[test]
fn a_level_past_the_solvers_limit_is_refused() {
    let refusal = pushes_to_win("200#|#@$195-.#|197(#198-#|)200#").unwrap_err();
    assert!(refusal.reason.contains("too large for the solver"));
}

#[test]
fn generated_levels_follow_from_the_seed_can_be_solved_and_grow_harder() {
    let mut game = GameKind::linked(gridgame_sokoban::game).instance();
    let mut generate = |name, seed| {
        let level = Level::default().seeded(seed);
        game.generate(name, &level, &mut job()).unwrap()
    };
    assert_eq!(generate("easy", 7), generate("easy", 7));
    assert_ne!(generate("easy", 7), generate("easy", 8));
    let pushes = ["easy", "medium", "hard"].map(|name| {
        let each = (0..2).map(|seed| pushes_to_win(&generate(name, seed)).unwrap());
        each.sum::<usize>()
    });
    assert!(pushes.is_sorted(), "{pushes:?}");
}

const SIDE: usize = 7;

/// A small level, most often with no solution, whose cells are numbered row by row.
fn random_level(rng: &mut Rng) -> Vec<u8> {
    let mut inner: Vec<_> = (0..SIDE * SIDE)
        .filter(|cell| {
            [cell % SIDE, cell / SIDE]
                .iter()
                .all(|at| (1..SIDE - 1).contains(at))
        })
        .collect();
    rng.shuffle(&mut inner);
    let pieces = rng
        .pick(&["@$.*", "@$$..", "+$**", "@$.**", "@***", "@$$..*"])
        .unwrap();
    let mut cells = vec![b'#'; SIDE * SIDE];
    let symbols = pieces
        .bytes()
        .chain([b' '; 25])
        .take(20 + rng.below(5) as usize);
    for (cell, symbol) in inner.into_iter().zip(symbols) {
        cells[cell] = symbol;
    }
    cells
}

/// Tries everything, step by step, with none of the solver's knowledge.
fn fewest_pushes(cells: &[u8]) -> Option<usize> {
    let mask = |symbols: &[u8]| {
        let bits = cells.iter().enumerate();
        bits.map(|(cell, symbol)| u64::from(symbols.contains(symbol)) << cell)
            .sum::<u64>()
    };
    let (walls, goals) = (mask(b"#"), mask(b".*+"));
    let (mut ring, mut seen) = (vec![(mask(b"@+"), mask(b"$*"))], HashSet::new());
    for pushes in 1.. {
        let mut walks = std::mem::take(&mut ring);
        while let Some((worker, boxes)) = walks.pop() {
            if !seen.insert((worker, boxes)) {
                continue;
            }
            for turn in [1, 63, SIDE as u32, 64 - SIDE as u32] {
                let (near, far) = (worker.rotate_left(turn), worker.rotate_left(2 * turn));
                if near & (walls | boxes) == 0 {
                    walks.push((near, boxes));
                } else if near & boxes != 0 && far & (walls | boxes) == 0 {
                    if boxes ^ near ^ far == goals {
                        return Some(pushes);
                    }
                    ring.push((near, boxes ^ near ^ far));
                }
            }
        }
        if ring.is_empty() {
            break;
        }
    }
    None
}

#[test]
fn on_small_levels_the_solver_agrees_with_trying_everything() {
    let rng = &mut Rng::new(1);
    let mut solvable = 0;
    for _ in 0..4_000 {
        let cells = random_level(rng);
        let level = String::from_utf8(cells.chunks(SIDE).collect::<Vec<_>>().join(&b'\n')).unwrap();
        let found = pushes_to_win(&level);
        assert_eq!(found.clone().ok(), fewest_pushes(&cells), "\n{level}");
        match found {
            Ok(_) => solvable += 1,
            Err(refusal) => assert!(refusal.reason.starts_with("there is no solution")),
        }
    }
    assert!(
        solvable > 100,
        "only {solvable} levels put the solver to work"
    );
}
