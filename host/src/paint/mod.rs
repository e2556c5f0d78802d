//! Draws a board into pixels, for the window, `render` and thumbnails alike. No iced.
//!
//! Each distinct look is baked once, at its size in physical pixels. A picture is then only
//! copies of those, so its cost follows its area and not the size of the grid.

mod art;
mod collage;
mod dough;
mod fonts;
mod generations;
mod geometry;
mod marks;
mod oven;
mod pixels;
mod print;
mod rect;
mod scene;
mod viewport;

pub use art::Waker;
pub use collage::Collage;
pub use dough::{Baked, Dough};
pub use fonts::{FONT_FAMILY, FONTS};
pub use generations::Generations;
pub use geometry::Geometry;
use gridgame_api::abilities::Layout;
use gridgame_api::{Color, palette};
pub use marks::{Marker, Overlay};
pub use oven::Oven;
pub use pixels::{Pixels, overwrite, underlay};
pub use print::Print;
pub use rect::Rect;
pub use scene::{Scene, Stamp};
pub use viewport::Viewport;

use crate::table::Table;

/// The colours that the host supplies where a game gives none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colors {
    /// Around the board.
    pub ground: Color,
    /// A cell without an image.
    pub tile: Color,
}

impl Colors {
    pub const LIGHT: Self = Self {
        ground: Color::hex(0xe9e4da),
        tile: Color::hex(0xfffdf8),
    };
    pub const DARK: Self = Self {
        ground: Color::hex(0x171a20),
        tile: Color::hex(0x323945),
    };

    /// These colours, or those that go with the game's own table.
    pub fn under(self, layout: &Layout) -> Self {
        layout.table.map_or(self, |ground| Self {
            ground,
            tile: ground.lighter(0.08),
        })
    }

    /// The colour of text that has none of its own.
    pub fn ink(self, layout: &Layout) -> Color {
        if layout.backdrop.is_some() {
            palette::INK
        } else {
            self.tile.readable_ink()
        }
    }
}

/// A still picture of the table's board, as it first appears in a view of this size.
pub fn picture(table: &Table, size: (u32, u32), colors: Colors, oven: &mut Oven) -> Pixels {
    let geometry = Geometry::of(table);
    // A small picture shows the same part of a scrolling board as a window would.
    let viewport = Viewport::first(
        &geometry,
        table.layout().camera,
        size,
        size.0.max(size.1) as f32 / 720.0,
    );
    let colors = colors.under(table.layout());
    let mut marker = Marker::default();
    let mut stamps = marker.stamps(
        &geometry,
        viewport,
        colors,
        table.seen().marks.iter().map(|&mark| Overlay::Mark(mark)),
    );
    let sprites = table.seen().sprites.iter();
    stamps.extend(sprites.filter_map(|sprite| {
        Some(Stamp::new(
            &sprite.element,
            viewport.rect(geometry.area(sprite.place)?),
        ))
    }));
    let scene = Scene {
        table,
        geometry: &geometry,
        viewport,
        colors,
        held: &Default::default(),
        stamps: &stamps,
    };
    let whole = Rect::sized(size);
    scene.paint(whole, oven, &mut marker).pixels(whole)
}
