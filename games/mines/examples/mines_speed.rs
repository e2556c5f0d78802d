//! Times the laying of mines beside `sgt-mines --generate`, from Debian's `sgt-puzzles`, and then
//! at the limits of size and density.
//!
//! Both start from a random cell. The time that `sgt-mines` takes to start is subtracted.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use gridgame_api::{Pos, Rng};
use gridgame_mines::{Setup, lay};

const COMPARED: [(&str, u32); 5] = [
    ("9x9 10", 2000),
    ("16x16 40", 1000),
    ("30x16 99", 500),
    ("30x16 170", 50),
    ("50x50 500", 20),
];
const LIMITS: [(&str, u32); 6] = [
    ("5x5 9", 5000),
    ("9x9 29", 2000),
    ("30x5 54", 1000),
    ("30x30 324", 200),
    ("100x5 125", 500),
    ("100x100 2500", 50),
];

/// The time of each board, and how many were given up.
fn ours(setup: Setup, boards: u32) -> (Vec<Duration>, u32) {
    let mut failures = 0;
    let times = (0..boards).map(|seed| {
        let mut rng = Rng::new(seed.into());
        let start = Pos::new(rng.below(setup.width()), rng.below(setup.height()));
        let began = Instant::now();
        failures += u32::from(lay(setup, start, &mut rng).is_none());
        began.elapsed()
    });
    (times.collect(), failures)
}

fn theirs(setup: Setup, boards: u32) -> Option<Duration> {
    let parameters = format!("{}x{}n{}", setup.width(), setup.height(), setup.mines());
    let run = |count: u32, parameters: &str| {
        ["sgt-mines", "/usr/games/sgt-mines"]
            .iter()
            .find_map(|program| {
                let began = Instant::now();
                let mut command = Command::new(program);
                command.args(["--generate", &count.to_string(), parameters]);
                let status = command.stdout(Stdio::null()).status().ok()?;
                status.success().then(|| began.elapsed())
            })
    };
    Some(run(boards, &parameters)?.saturating_sub(run(1, "5x5n1")?))
}

fn main() {
    println!("level          boards  given up   mean ms  worst ms  sgt-mines ms  ratio");
    for (index, (level, boards)) in COMPARED.into_iter().chain(LIMITS).enumerate() {
        let setup: Setup = level.parse().expect("the level is valid");
        let (times, failures) = ours(setup, boards);
        let each = |total: Duration| total.as_secs_f64() * 1e3 / f64::from(boards);
        let mean = each(times.iter().sum());
        let worst = times
            .iter()
            .max()
            .map_or(0.0, |time| time.as_secs_f64() * 1e3);
        print!("{level:14} {boards:6} {failures:9} {mean:9.3} {worst:9.2}");
        match (index < COMPARED.len()).then(|| theirs(setup, boards).map(each)) {
            Some(Some(other)) => println!(" {other:13.3} {:5.1}x", other / mean),
            Some(None) => println!(" not installed"),
            None => println!(),
        }
    }
}
