//! Times a move with its redraw, on accounts of growing length:
//! `cargo run --release -p gridgame-matador --example long_account`.

use std::time::Instant;

use gridgame_api::hosting::GameKind;
use gridgame_api::prelude::*;
use gridgame_api::testing::Play;

const TIMED_PAIRS: u32 = 2000;

fn main() {
    let mut game = GameKind::linked(gridgame_matador::game).instance();
    let level = Level::default().with("order", "given");
    game.init(&level).expect("the level is valid");
    let mut play = |command: &str, redraw: bool| {
        game.send(command).expect("the command is legal");
        std::hint::black_box(redraw.then(|| game.refresh()));
    };
    play("statement", true);
    let mut entries = 0;
    for length in [0, 100_000, 1_000_000] {
        // Each accepted offer adds two entries, and leaves everyone's cash as it was.
        let mut swap = |redraw| {
            play("offer green give 1kr get 1kr", redraw);
            play("accept", redraw);
            2
        };
        while entries < length {
            entries += swap(false);
        }
        let start = Instant::now();
        entries += (0..TIMED_PAIRS).map(|_| swap(true)).sum::<u32>();
        println!(
            "from {length:7} entries: {:.1?} a move",
            start.elapsed() / (2 * TIMED_PAIRS)
        );
    }
}
