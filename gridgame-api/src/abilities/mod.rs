//! What a game can add to the eight methods. Each is switched on by one line of its
//! [`Definition`](crate::Definition), and a game that doesn't need one never sees it.
//!
//! | The definition says | The game gives | The host gives |
//! |---|---|---|
//! | [`layout`](crate::Definition::layout) | a [`Layout`] | hexagons or free shapes, a backdrop, scrolling |
//! | [`marks`](crate::Definition::marks) | [`Mark`]s | highlighted cells |
//! | [`sprites`](crate::Definition::sprites) | [`Sprite`]s | pictures that glide above the cells |
//! | [`pointer`](crate::Definition::pointer) | answers to [`Pointer`] events | hover, right click, wheel, drag |
//! | [`panel`](crate::Definition::panel) | a [`Panel`] | a side panel in the window, the terminal and JSON |
//! | [`snapshots`](crate::Definition::snapshots) | [`Snapshot`] | quick undo, and saves that outlive a rules fix |
//! | [`turns`](crate::Definition::turns) | [`Turns`] | seats, `moves`, random players, matches |
//! | [`advisor`](crate::Definition::advisor) | [`Advice`] | hints and computer players |
//! | [`solver`](crate::Definition::solver) | the moves that win | `solve`, and hints |
//! | [`score`](crate::Definition::score) | a [`Score`] | high scores |
//! | [`real_time`](crate::Definition::real_time) | one tick | the clock, pause and speed |

mod advice;
mod layout;
mod overlay;
mod panel;
mod pointer;
mod score;
mod snapshot;
mod turns;

pub use advice::{Advice, Budget, Effort, Job};
pub use layout::{Area, Axis, Camera, Layout, Outline, Point, Shape};
pub use overlay::{Mark, MarkKind, Place, Sprite};
pub use panel::{Button, Item, Panel, Picture, Row};
pub use pointer::Pointer;
pub use score::{Measure, Ranking, Score};
pub use snapshot::Snapshot;
pub use turns::{Player, Turns};
