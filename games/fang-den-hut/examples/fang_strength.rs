//! Measures the computer players, on one thread.
//!
//! `cargo run --release -p gridgame-fang-den-hut --example fang_strength -- [GAMES] …`,
//! where seats and options may follow, as in `400 hard,careful easy,easy,easy hats=3`.

#[path = "../tests/game/matches.rs"]
mod matches;

use std::time::Instant;

use gridgame_api::{Refusal, Words};

const USUAL: [&str; 7] = [
    "greedy,random",
    "careful,greedy",
    "easy,greedy",
    "medium,easy",
    "medium,careful",
    "hard,medium",
    "hard,careful",
];

fn main() -> Result<(), Refusal> {
    let args = std::env::args().skip(1).collect::<Vec<_>>().join(" ");
    let mut words = Words::new(&args);
    let games = match words.peek() {
        Some(_) => words.number("the number of games", 1..=1_000_000)?,
        None => 100,
    };
    let (options, mut lineups): (Vec<_>, Vec<_>) = words.partition(|word| word.contains('='));
    if lineups.is_empty() {
        lineups = USUAL.into();
    }

    println!("{games} games each; wins are those of the first seat");
    println!(
        "seats                        wins  95% interval  unfinished  mean moves  longest  seconds"
    );
    for seats in lineups {
        let started = Instant::now();
        let tally = matches::play(seats, &options.join(" "), games)?;
        let ((low, high), lengths) = (tally.interval(), &tally.lengths);
        println!(
            "{seats:27} {:4.1}%  {:5.1}–{:5.1}%  {:10}  {:10}  {:7}  {:7.1}",
            100.0 * f64::from(tally.wins) / f64::from(games),
            100.0 * low,
            100.0 * high,
            games as usize - lengths.len(),
            lengths.iter().sum::<u32>() as usize / lengths.len().max(1),
            lengths.iter().max().unwrap_or(&0),
            started.elapsed().as_secs_f32(),
        );
    }
    Ok(())
}
