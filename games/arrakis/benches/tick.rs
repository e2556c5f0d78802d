//! Times a tick with its view (cells, sprites and panel), linked in, while a crowd marches into
//! battle. The first tick includes the order that gives two fifths of all units a new target.

use std::time::Instant;

use gridgame_api::hosting::GameKind;
use gridgame_api::prelude::*;

const TICKS: usize = 400;
/// The game is deterministic, so each tick's best time of several runs leaves out other load.
const RUNS: usize = 5;

fn run(size: u32, units: u32) -> Vec<f64> {
    let mut game = GameKind::linked(gridgame_arrakis::game).instance();
    game.init(&Level::new(gridgame_arrakis::crowded_map(size, units)))
        .expect("the map is sound");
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
    for (size, units) in [(128, 500), (128, 5_000), (405, 500)] {
        let runs = (0..RUNS).map(|_| run(size, units));
        let best = runs.reduce(|a, b| a.iter().zip(b).map(|(a, b)| a.min(b)).collect());
        let times = best.unwrap_or_default();
        let mean = times.iter().sum::<f64>() / TICKS as f64;
        let worst = times.iter().copied().fold(0.0, f64::max);
        println!(
            "{size}×{size} {units:6} {:7.2} {mean:7.2} {worst:7.2}",
            times[0]
        );
    }
}
