use serde::{Deserialize, Serialize};

use crate::Pos;

/// What the pointer does, apart from a plain click. Answer [`Step::ignored`](crate::Step::ignored)
/// to leave an event to the host: the wheel then zooms, and a drag pans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pointer {
    /// The pointer, or the keyboard's cell cursor, is now over this cell or over none. It must not
    /// play a move.
    Hover(Option<Pos>),
    /// The right button was pressed on a cell.
    RightClick(Pos),
    /// The wheel turned by so many notches over a cell; positive is towards the player.
    Wheel(Pos, i32),
    /// A drag began on a cell. Accept it with [`Cue::Carry`](crate::Cue::Carry) or
    /// [`Cue::Frame`](crate::Cue::Frame).
    Grab(Pos),
    /// An accepted drag, from the first cell, ended on the second.
    Drop(Pos, Pos),
}
