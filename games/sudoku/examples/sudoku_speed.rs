//! Times the generators beside `sgt-solo --generate`, from Debian's `sgt-puzzles`.
//!
//!     cargo run --release -p gridgame-sudoku --example sudoku_speed [COUNT [SGT_SOLO]]
//!
//! Each side makes COUNT puzzles in one process, on one thread, with half-turn symmetry.

use std::error::Error;
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use gridgame_api::hosting::GameKind;
use gridgame_api::prelude::*;

/// `hard` spans two of Solo's grades, so it is held against both.
const GRADES: [(&str, &str, &str); 5] = [
    ("easy", "Trivial", "3x3dt"),
    ("medium", "Basic", "3x3db"),
    ("hard", "Intermediate", "3x3di"),
    ("hard", "Advanced", "3x3da"),
    ("expert", "Extreme", "3x3de"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let count: u32 = arguments.next().map_or(Ok(100), |count| count.parse())?;
    let solo = arguments.next().unwrap_or("/usr/games/sgt-solo".into());
    let mut game = GameKind::linked(gridgame_sudoku::game).instance();
    let millis_each = |start: Instant| start.elapsed().as_secs_f64() * 1e3 / f64::from(count);
    println!("grade    ms each   Solo's grade   ms each   ratio");
    for (grade, solo_grade, parameters) in GRADES {
        let start = Instant::now();
        for seed in 0..count.into() {
            let (level, job) = (
                Level::default().seeded(seed),
                &mut Job::new(Effort::Hard, seed),
            );
            black_box(
                game.generate(grade, &level, job)
                    .map_err(|refusal| refusal.reason)?,
            );
        }
        let ours = millis_each(start);

        let start = Instant::now();
        let output = Command::new(&solo)
            .args(["--generate", &count.to_string(), parameters])
            .output()
            .map_err(|error| format!("{solo} can't be run: {error}"))?;
        let theirs = millis_each(start);
        if String::from_utf8(output.stdout)?.lines().count() != count as usize {
            return Err(format!("{solo} did not make {count} puzzles").into());
        }
        println!(
            "{grade:8} {ours:7.3}   {solo_grade:12} {theirs:9.3} {:6.1}×",
            theirs / ours
        );
    }
    Ok(())
}
