//! The code of docs/writing-a-game.md, with the tests that it shows.

/// The first playable game.
pub mod first {
    include!(concat!(env!("OUT_DIR"), "/first.rs"));
}

/// The file as it stands at the end of the guide.
pub mod finished {
    include!(concat!(env!("OUT_DIR"), "/finished.rs"));
}
