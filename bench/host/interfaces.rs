//! The real program at the prompt and over JSON, linked in and through the plugin file.

use gridgame::catalog::Catalog;
use gridgame_api::Rng;
use serde_json::Value;

use crate::program::Desk;
use crate::tables::{play_randomly, plugin_of, script_line, table};
use crate::{Samples, millis};

/// The mean time for a line of a random game, with the program's start taken off.
pub fn lines() {
    println!("{:26} ms a line: prompt   plugin     JSON   plugin", "");
    let (desk, catalog) = (Desk::new(), Catalog::linked());
    let usual = catalog
        .games()
        .iter()
        .map(|game| (game.about().id.as_str(), "", 300));
    for (id, level, count) in usual.chain([
        ("tic-tac-toe", "1000 5", 10),
        ("arrakis", "random size=128", 100),
    ]) {
        let inputs = play_randomly(&mut table(id, level, 2, &[]), count, &mut Rng::new(2));
        // A short game is restarted and played again, until its time stands out from the start's.
        let rounds = count / inputs.len();
        let script =
            (inputs.iter().map(script_line).collect::<String>() + "restart\n").repeat(rounds);
        print!("{:37}", format!("{id} {level}"));
        for more in [
            &[][..],
            &["--plugin", &plugin_of(id)],
            &["--json"],
            &["--json", "--plugin", &plugin_of(id)],
        ] {
            let arguments = [&["play", id, level, "--seed", "2"], more].concat();
            let time = |script: &str| {
                (0..3)
                    .map(|_| millis(|| _ = desk.feed(&arguments, script).succeeded()))
                    .collect::<Samples>()
                    .median()
            };
            print!(
                "{:7.3}  ",
                (time(&script) - time("")) / script.lines().count() as f64
            );
        }
        println!();
    }
}

/// The same seeded match, which is nearly all search, linked in and through the plugin file.
pub fn search() {
    let desk = Desk::new();
    for (id, games) in [("connect-four", "20"), ("reversi", "2")] {
        let seconds = |more: &[&str]| {
            let arguments = [
                "match",
                id,
                "--seats",
                "sims:10000,sims:10000",
                "--games",
                games,
                "--threads",
                "1",
                "--seed",
                "1",
                "--json",
            ];
            serde_json::from_str::<Value>(&desk.run(&[&arguments, more].concat()).succeeded())
                .unwrap()["seconds"]
                .as_f64()
                .unwrap()
        };
        let ratios: Samples = (0..7)
            .map(|_| seconds(&[]) / seconds(&["--plugin", &plugin_of(id)]))
            .collect();
        println!(
            "{id}: the plugin runs at {:.1}% of the linked-in rate",
            ratios.median() * 100.0
        );
    }
}
