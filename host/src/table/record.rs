//! Everything that makes up a game in progress, as plain data. A save is one of these.

use std::sync::Arc;

use gridgame_api::Level;
use gridgame_api::hosting::Position;
use serde::{Deserialize, Serialize};

use super::Seat;

/// A level that needs no file, download or generator any more.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    #[serde(flatten)]
    pub level: Level,
    /// What to call it, or nothing.
    pub title: String,
    /// The level string that gives this level again, or a fresh one of its kind.
    pub again: String,
    /// The level string of the next level in its collection.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
    /// The generator that made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub generator: Option<String>,
}

/// One step of history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a move must be a command in quotes, {\"ticks\": N} or {\"restart\": true}"
)]
pub enum Entry {
    Move(Arc<str>),
    Ticks { ticks: u32 },
    Restart { restart: bool },
}

impl Entry {
    /// About how much work it is to replay, counted in moves.
    pub fn weight(&self) -> u64 {
        match self {
            Self::Ticks { ticks } => u64::from(*ticks),
            Self::Move(_) | Self::Restart { .. } => 1,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// The game's id.
    pub game: String,
    pub start: Start,
    pub seats: Vec<Seat>,
    /// The time played.
    pub seconds: u64,
    /// Whether undo or a hint was used, which keeps the game out of the high scores.
    pub assisted: bool,
    /// Whether its end has been entered in the statistics.
    pub counted: bool,
    /// The position that the moves start from, if not the level's start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub base: Option<Position>,
    /// A persistent vector, so that an autosave copies any number of moves at once.
    pub moves: imbl::Vector<Entry>,
    /// How many entries at the end of `moves` are undone.
    pub undone: usize,
    /// The position after the moves that are not undone, if the game has snapshots.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
}

impl Record {
    /// The same position with as little to replay as possible, for a picture or a computer player.
    pub fn position_only(mut self) -> Self {
        match self.position.take() {
            Some(position) => (self.base, self.moves) = (Some(position), imbl::Vector::new()),
            None => self
                .moves
                .truncate(self.moves.len().saturating_sub(self.undone)),
        }
        Self { undone: 0, ..self }
    }
}
