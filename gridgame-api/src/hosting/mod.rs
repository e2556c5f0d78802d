//! The other side of the API: how a host, or a test, runs any game.
//!
//! A [`GameKind`] is a game that can be started, linked in or loaded from a file. It makes
//! [`Instance`]s, which implement [`GridGame`](crate::GridGame) with the element type erased to
//! [`Look`]. An instance passes each call on as a [`Request`] through a [`Channel`]. Behind a
//! linked-in game's channel is the game itself; behind a plugin's are JSON and the [`abi`].
//!
//! A game that panics or breaks the protocol unwinds out of the instance's method, on either kind
//! of channel. [`contain`] catches that; the instance must then be dropped.

pub mod abi;
mod art;
mod fault;
mod instance;
mod kind;
mod looks;
mod server;
mod wire;

pub use art::ArtMemo;
pub use fault::{Fault, contain};
pub use instance::{Instance, Surroundings};
pub use kind::{Channel, GameKind};
pub use looks::{Appearance, Look};
pub use wire::{Cells, Position, Request, Response, View};
