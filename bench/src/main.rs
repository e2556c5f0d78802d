//! Measures the search from the start position, and prints a Markdown table.
//!
//! `cargo run --release -p gridgame-bench [-- --openspiel]`

use std::error::Error;
use std::hint::black_box;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use gridgame_api::Rng;
use gridgame_api::abilities::{Effort, Job};
use gridgame_api::search::{Rules, best_move};

/// Each figure is the median of so many rounds.
const ROUNDS: usize = 5;
const ROUND: Duration = Duration::from_millis(400);

/// The playouts between two looks at the clock.
const PLAYOUTS: u64 = 1_000;
/// The simulations of one search.
const SIMULATIONS: u64 = 10_000;

type Failure = Box<dyn Error>;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let compare = arguments == ["--openspiel"];
    if !compare && !arguments.is_empty() {
        eprintln!("usage: gridgame-bench [--openspiel]");
        return ExitCode::from(2);
    }
    println!("| Measure | gridgame | Compared with | Ratio |\n|---|--:|--:|--:|");
    let measured = measure::<gridgame_connect_four::rules::Board>(
        "Connect Four",
        compare.then_some("connect_four"),
    )
    .and_then(|()| {
        measure::<gridgame_reversi::rules::Board>("Reversi", compare.then_some("othello"))
    });
    match measured {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("{failure}");
            ExitCode::FAILURE
        }
    }
}

/// Prints a game's rows. `rival` is its name in OpenSpiel, if that is to be measured too.
fn measure<R: Rules + Default>(title: &str, rival: Option<&str>) -> Result<(), Failure> {
    let start = R::default();
    let (mut rng, mut spare, horizon) = (Rng::new(1), Vec::new(), start.tuning().horizon);
    let mut playouts = || {
        for _ in 0..PLAYOUTS {
            black_box(
                black_box(&start)
                    .clone()
                    .playout(horizon, &mut rng, &mut spare),
            );
        }
        PLAYOUTS
    };
    let mut seeds = Rng::new(2);
    let mut searches = || simulate(&start, Job::new(Effort::Sims(SIMULATIONS), seeds.bits()));
    let theirs = |playouts, simulations| {
        rival
            .map(|game| openspiel(game, playouts, simulations))
            .transpose()
    };

    row(&format!("{title} playouts/s"), || {
        Ok((per_cpu_second(&mut playouts), theirs(PLAYOUTS, 1)?))
    })?;
    row(&format!("{title} simulations/s"), || {
        Ok((per_cpu_second(&mut searches), theirs(1, SIMULATIONS)?))
    })?;
    row(
        &format!("{title} simulations/s, two threads against one"),
        || Ok((per_second(&start, 2), Some(per_second(&start, 1)))),
    )
}

/// Prints the round with the median ratio. Both sides are measured in each round, so that a slow
/// spell of the machine hits them alike.
fn row(
    title: &str,
    mut round: impl FnMut() -> Result<(f64, Option<f64>), Failure>,
) -> Result<(), Failure> {
    let mut rounds = (0..ROUNDS)
        .map(|_| round())
        .collect::<Result<Vec<_>, _>>()?;
    let ratio = |(ours, theirs): &(f64, Option<f64>)| ours / theirs.unwrap_or(1.0);
    rounds.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    match rounds[ROUNDS / 2] {
        (ours, Some(theirs)) => println!(
            "| {title} | {ours:.0} | {theirs:.0} | {:.2}× |",
            ours / theirs
        ),
        (ours, None) => println!("| {title} | {ours:.0} | | |"),
    }
    Ok(())
}

fn simulate(start: &impl Rules, mut job: Job) -> u64 {
    best_move(start, &mut job).map_or(0, |choice| choice.simulations)
}

fn per_cpu_second(mut work: impl FnMut() -> u64) -> f64 {
    let (began, mut done) = (ProcessTime::now(), 0);
    while began.elapsed() < ROUND {
        done += work();
    }
    done as f64 / began.elapsed().as_secs_f64()
}

/// The rate of one long search, by the clock on the wall.
fn per_second(start: &impl Rules, threads: usize) -> f64 {
    let mut job = Job::new(Effort::Ms(ROUND.as_millis() as u64), 3);
    job.budget.threads = threads;
    let began = Instant::now();
    simulate(start, job) as f64 / began.elapsed().as_secs_f64()
}

fn openspiel(game: &str, playouts: u64, simulations: u64) -> Result<f64, Failure> {
    let output = Command::new("python3")
        .args(["-c", include_str!("openspiel.py"), game])
        .args([playouts, simulations].map(|count| count.to_string()))
        .arg(ROUND.as_secs_f64().to_string())
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("python3 can't be started: {error}"))?;
    if !output.status.success() {
        return Err("OpenSpiel did not run: install it with `pip install open_spiel`".into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
}
