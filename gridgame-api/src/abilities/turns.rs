use serde::{Deserialize, Serialize};

use crate::{Color, palette};

/// Someone who takes turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// A name that no other player has. [`Outcome::Winners`](crate::Outcome::Winners) uses it.
    pub name: String,
    /// Their colour.
    pub color: Color,
}

impl Player {
    /// A player with this name and colour.
    pub fn new(name: impl Into<String>, color: Color) -> Self {
        Self {
            name: name.into(),
            color,
        }
    }
}

/// A game that can list its legal moves and say whose they are. A puzzle writes only `moves`.
pub trait Turns {
    /// The players as they were declared, before any shuffle. The list never changes during a game.
    fn players(&self) -> Vec<Player> {
        vec![Player::new("Player", palette::BLUE)]
    }

    /// The place in [`players`](Self::players) of whoever must decide now.
    fn turn(&self) -> usize {
        0
    }

    /// The commands that play a move now; at least one until the game is over. For open-ended
    /// commands, such as bids, a few samples will do. Random players pick from this list.
    fn moves(&self) -> Vec<String>;
}
