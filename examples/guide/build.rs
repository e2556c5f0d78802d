//! Puts the guide's blocks of Rust together as a reader would: each is added to the file, or takes
//! the place of an earlier one that begins with the same line.

use std::path::Path;
use std::{env, fs, io};

const GUIDE: &str = "../../docs/writing-a-game.md";
/// Where the first playable game ends.
const MIDDLE: &str = "\n## One ability at a time";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={GUIDE}");
    let guide = fs::read_to_string(GUIDE)?.replace("\r\n", "\n");
    let (first_part, _) = guide
        .split_once(MIDDLE)
        .expect("the guide has that heading");
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    // A crate can export one game only.
    let first = code_of(first_part).replace("gridgame_api::export!(game);", "");
    fs::write(Path::new(&folder).join("first.rs"), first)?;
    fs::write(Path::new(&folder).join("finished.rs"), code_of(&guide))
}

fn code_of(markdown: &str) -> String {
    let mut blocks: Vec<&str> = Vec::new();
    for rest in markdown.split("\n```rust\n").skip(1) {
        let (block, _) = rest.split_once("\n```").expect("a block ends");
        blocks.retain(|earlier| earlier.lines().next() != block.lines().next());
        blocks.push(block);
    }
    blocks.join("\n\n")
}
