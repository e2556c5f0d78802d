//! Times a tick with its view (cells, sprites and panel), linked in, while a crowd marches into
//! battle. The first tick includes the order that gives two fifths of all units a new target.

use std::time::Instant;

use gridgame_api::prelude::*;
use gridgame_api::testing::start;

const TICKS: usize = 400;
/// The game is deterministic, so each tick's best time of several runs leaves out other load.
const RUNS: usize = 5;

/// The same map, with crags between the armies but for a pass at the eastern rim.
fn with_ridge(map: &str, size: usize) -> String {
    let mut lines: Vec<_> = map.lines().collect();
    let (ridge, middle) = (
        "^".repeat(size - 8) + &".".repeat(8),
        lines.len() - size / 2,
    );
    lines[middle] = &ridge;
    lines.join("\n")
}

fn run(map: &str, size: u32, units: u32) -> Vec<f64> {
    let mut game = start(gridgame_arrakis::game, &Level::new(map)).expect("the map is sound");
    game.refresh();
    let order = format!("attack 1-{} {} {}", units * 2 / 5, size / 2, size * 5 / 16);
    let time = |tick| {
        let (start, out) = (Instant::now(), &mut Transcript::default());
        if tick == 0 {
            game.do_command(&order, out).expect("the order is legal");
        }
        game.tick(1, out).expect("the game has a clock");
        game.refresh();
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..TICKS).map(time).collect()
}

fn main() {
    println!("    map  units   order    mean   worst  (ms)");
    for (size, units, ridge) in [
        (128, 500, false),
        (128, 500, true),
        (128, 5_000, false),
        (405, 500, false),
    ] {
        let open = gridgame_arrakis::crowded_map(size, units);
        let (map, note) = if ridge {
            (with_ridge(&open, size as usize), "  around a ridge")
        } else {
            (open, "")
        };
        let runs = (0..RUNS).map(|_| run(&map, size, units));
        let best = runs.reduce(|a, b| a.iter().zip(b).map(|(a, b)| a.min(b)).collect());
        let times = best.unwrap_or_default();
        let mean = times.iter().sum::<f64>() / TICKS as f64;
        let worst = times.iter().copied().fold(0.0, f64::max);
        println!(
            "{size}×{size} {units:6} {:7.2} {mean:7.2} {worst:7.2}{note}",
            times[0]
        );
    }
}
