//! Times a push, its undo and the redrawing after each, on a small board and on the largest.
//!
//! `cargo run --release -p gridgame-sokoban --example move_cost`

use std::time::Instant;

use gridgame_api::hosting::GameKind;
use gridgame_api::prelude::*;

const ROUNDS: u32 = 20_000;

fn main() -> Result<(), Refusal> {
    for side in [10, 1_000] {
        let (inner, gap, rows) = (side - 2, side - 5, side - 3);
        let level = format!("{side}#|#@${gap}-.#|{rows}(#{inner}-#|){side}#");
        let mut game = GameKind::linked(gridgame_sokoban::game).instance();
        let started = Instant::now();
        game.init(&Level::new(level))?;
        game.refresh();
        let opening = started.elapsed();
        let start = game.snapshot().ok_or("the game has no snapshots")?;
        let started = Instant::now();
        for _ in 0..ROUNDS {
            game.direction_input(1, 0, &mut Transcript::default())?;
            game.refresh();
            game.restore(&start)?;
            game.refresh();
        }
        let each = started.elapsed() / ROUNDS;
        println!("{side} × {side}: opens in {opening:.1?}; a push and its undo take {each:.1?}");
    }
    Ok(())
}
