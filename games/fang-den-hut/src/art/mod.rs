//! The round printed board and its pieces, as SVG.
//!
//! Lengths are in hundredths of a board unit, measured from the middle of the picture.

mod backdrop;
mod geometry;
mod pieces;

use std::fmt::Display;

use gridgame_api::prelude::*;

pub use backdrop::ground;
pub use geometry::DIE_AREA;
pub use pieces::{TOWER_SIZE, badge, die, field, home, piece, tower};

use crate::FangDenHut;

/// The gilding on the board and the badges.
const GOLD: Color = Color::hex(0xe2bd72);
/// The board's ground.
const NIGHT: Color = Color::hex(0x1b2f47);

pub fn layout(game: &FangDenHut) -> Layout {
    Layout {
        shape: geometry::shape(),
        backdrop: Some(backdrop::backdrop(game)),
        ..Layout::default()
    }
}

/// A picture of this size, with (0, 0) in its middle.
fn centred(width: f32, height: f32, shapes: impl Display) -> Image {
    Image::drawing_sized(width, height, at(width / 2.0, height / 2.0, 1.0, shapes))
}

fn at(x: f32, y: f32, scale: f32, shapes: impl Display) -> String {
    format!(r#"<g transform="translate({x:.1} {y:.1}) scale({scale})">{shapes}</g>"#)
}

fn turned(degrees: f32, shapes: impl Display) -> String {
    format!(r#"<g transform="rotate({degrees})">{shapes}</g>"#)
}
