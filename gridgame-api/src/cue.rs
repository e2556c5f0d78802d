use serde::{Deserialize, Serialize};

use crate::abilities::Point;
use crate::{Color, Image, Pos, Sound};

/// An effect that goes with a step, given to [`GameOutput::cue`](crate::GameOutput::cue).
///
/// The game's state is already final: cues only show how it came about. They are brief, start
/// together, never delay input, and can be turned off by the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// A piece travels over the board.
    Slide {
        /// The piece alone, drawn as large as a cell.
        piece: Image,
        /// The cells it passes, from its start to its end.
        path: Vec<Pos>,
        /// What the last cell shows until the piece arrives. If none, what it showed before.
        beneath: Option<Image>,
    },
    /// These cells turn over, from their old look to their new one, once all slides have ended.
    Flip(Vec<Pos>),
    /// The new look of these cells grows in over the old one, once all slides have ended.
    Appear(Vec<Pos>),
    /// A ring spreads from a cell, once all slides have ended: a capture, a hit.
    Burst(Pos, Color),
    /// A sprite reaches its new place by way of these points, not in a straight line.
    Walk {
        /// The sprite's [id](crate::abilities::Sprite::id).
        sprite: u32,
        /// Where its centre passes.
        via: Vec<Point>,
    },
    /// The dice in the panel tumble, and so do the sprites with these ids.
    Roll(Vec<u32>),
    /// In answer to [`Pointer::Grab`](crate::abilities::Pointer::Grab): this piece follows the
    /// pointer until it is dropped.
    Carry(Image),
    /// In answer to [`Pointer::Grab`](crate::abilities::Pointer::Grab): a selection box follows
    /// the pointer until it is dropped.
    Frame,
    /// The view scrolls to this cell.
    Focus(Pos),
    /// This text goes to the clipboard, or is printed in the terminal.
    Copy(String),
    /// A sound is played.
    Sound(Sound),
}

impl Cue {
    /// A [`Slide`](Self::Slide) onto a cell that keeps its old look until the piece arrives.
    pub fn slide(piece: Image, path: Vec<Pos>) -> Self {
        Self::slide_onto(piece, path, None)
    }

    /// A [`Slide`](Self::Slide) onto a cell that shows `beneath`, if given, until the piece
    /// arrives. Give the empty cell where another piece leaves it in the same move.
    pub fn slide_onto(piece: Image, path: Vec<Pos>, beneath: Option<Image>) -> Self {
        Self::Slide {
            piece,
            path,
            beneath,
        }
    }
}
