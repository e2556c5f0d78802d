//! Undo, autosave, save and load as a game gets long. Sudoku's state keeps its size.

use gridgame::catalog::Catalog;
use gridgame::store::Save;
use gridgame::table::Input;

use crate::program::Desk;
use crate::tables::{command, table};
use crate::{Samples, millis};

pub fn run() {
    println!("    moves  undo µs  autosave hand-over µs  save KiB  save ms  load ms");
    let (desk, mut table) = (Desk::new(), table("sudoku", "easy", 1, &[]));
    let first = table.moves().unwrap().remove(0);
    let (cell, path) = (
        first.split(' ').next().unwrap(),
        desk.path().join("game.json"),
    );
    for length in [1_000, 10_000, 100_000, 1_000_000] {
        while table.cursor() < length {
            let digit = table.cursor() % 9 + 1;
            command(&mut table, &format!("{cell} {digit}"));
        }
        let undo: Samples = (0..9)
            .map(|_| {
                let each =
                    millis(|| (0..256).for_each(|_| _ = table.apply(Input::Undo).unwrap())) / 256.0;
                table.apply(Input::Seek(length)).unwrap();
                each * 1e3
            })
            .collect();
        let hand_over: Samples = (0..99)
            .map(|_| millis(|| _ = table.record_if_in_progress().unwrap()) * 1e3)
            .collect();
        std::fs::remove_file(&path).ok();
        let save = millis(|| Save::now(table.record().unwrap()).store(&path).unwrap());
        let load: Samples = (0..3)
            .map(|_| millis(|| _ = Save::open(&path, &Catalog::linked()).unwrap()))
            .collect();
        let size = path.metadata().unwrap().len() >> 10;
        println!(
            "{length:9}  {:7.1}  {:21.1}  {size:8}  {save:7.1}  {:7.1}",
            undo.median(),
            hand_over.median(),
            load.median()
        );
    }
}
