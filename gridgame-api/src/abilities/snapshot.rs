use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Outcome, Refusal};

/// A game that can write down its position. Undo then needs no replay from the start, and a save
/// still opens after a rules fix has changed what its moves would do.
pub trait Snapshot {
    /// The rules' state with its [`Rng`](crate::Rng), and no selection or hover. Equal positions
    /// must serialise alike, so prefer `BTreeMap` to `HashMap`.
    type State: Serialize + DeserializeOwned;

    /// Raise this when `State` changes, and read the older form in [`migrate`](Self::migrate).
    const VERSION: u32 = 1;

    /// The position now.
    fn snapshot(&self) -> Self::State;

    /// Takes up a position, clears any selection, and says whether the game is over there.
    ///
    /// The game has been started on the level that the state came from. The state may have been
    /// edited by hand: refuse one that breaks the rules' invariants.
    fn restore(&mut self, state: Self::State) -> Result<Option<Outcome>, Refusal>;

    /// Reads the JSON of an earlier [`VERSION`](Self::VERSION).
    fn migrate(version: u32, _json: &str) -> Result<Self::State, Refusal> {
        Err(format!("this game can't read positions of version {version}").into())
    }
}
