use serde::{Deserialize, Serialize};

use crate::{Color, Image, palette};

/// Someone who takes turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// A name that no other player has. [`Outcome::Winners`](crate::Outcome::Winners) uses it.
    pub name: String,
    /// Their colour.
    pub color: Color,
    /// A square picture of their piece. The window shows it in each banner and row of their
    /// colour, so that players can be told apart without colour.
    #[serde(default)]
    pub piece: Option<Image>,
}

impl Player {
    /// A player with this name and colour.
    pub fn new(name: impl Into<String>, color: Color) -> Self {
        Self {
            name: name.into(),
            color,
            piece: None,
        }
    }

    /// The same player with a [`piece`](Self::piece).
    pub fn with_piece(self, piece: Image) -> Self {
        Self {
            piece: Some(piece),
            ..self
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
