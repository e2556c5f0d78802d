//! Solves a collection on one thread, replays each solution, and counts the wins.
//!
//! `cargo run --release -p gridgame-sokoban --example solve -- FILE [SECONDS [NUMBER…]]`

use std::error::Error;
use std::time::Instant;

use gridgame_api::prelude::*;
use gridgame_api::testing::{self, Play};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let file = args.next().ok_or("usage: solve FILE [SECONDS [NUMBER…]]")?;
    let seconds: f64 = args.next().map_or(Ok(1.0), |word| word.parse())?;
    let only = args
        .map(|word| word.parse())
        .collect::<Result<Vec<usize>, _>>()?;
    let text = String::from_utf8_lossy(&std::fs::read(file)?).into_owned();
    let (mut solved, mut tried) = (0, 0);
    for (number, level) in (1..).zip(gridgame_sokoban::read_collection(&text)?) {
        if only.is_empty() || only.contains(&number) {
            let started = Instant::now();
            let result = solve(&level.text, (seconds * 1e3) as u64);
            tried += 1;
            solved += usize::from(result.is_ok());
            let report = result.unwrap_or_else(|refusal| refusal.reason);
            println!(
                "{number}\t{:.3} s\t{report}",
                started.elapsed().as_secs_f64()
            );
        }
    }
    println!("solved {solved} of {tried}");
    Ok(())
}

fn solve(level: &str, millis: u64) -> Result<String, Refusal> {
    let mut game = testing::start(gridgame_sokoban::game, &Level::new(level))?;
    let moves = game.solve(&mut Job::new(Effort::Ms(millis), 0))?.concat();
    let step = game.send(&moves)?;
    assert_eq!(step.outcome, Some(Outcome::Won), "a solution must win");
    let pushes = moves.matches(char::is_uppercase).count();
    Ok(format!("{} moves, {pushes} pushes", moves.len()))
}
