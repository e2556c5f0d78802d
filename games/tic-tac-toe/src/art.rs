//! The pictures: paper tiles in a slate tray.

use gridgame_api::prelude::*;

use crate::rules::Side;

/// How far the tray reaches past the cells.
pub const MARGIN: f32 = 0.1;

pub fn color(side: Side) -> Color {
    match side {
        Side::X => palette::RED,
        Side::O => palette::BLUE,
    }
}

pub fn tray(size: u32) -> Image {
    let side = 100.0 * (size as f32 + 2.0 * MARGIN);
    let (top, bottom) = (palette::SLATE.lighter(0.06), palette::SLATE.darker(0.18));
    Image::drawing_sized(
        side,
        side,
        format!(
            r#"<linearGradient id="tray" x2="0" y2="1"><stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>
<rect width="{side}" height="{side}" rx="20" fill="url(#tray)"/>"#
        ),
    )
}

/// What lies under a board that is too large for a tray.
pub fn ground() -> Image {
    Image::fill(palette::SLATE)
}

pub fn tile() -> Image {
    slab(palette::PAPER, palette::SAND)
}

pub fn winning_tile() -> Image {
    slab(palette::YELLOW.lighter(0.45), palette::YELLOW.darker(0.08))
}

fn slab(face: Color, edge: Color) -> Image {
    Image::drawing(format!(
        r#"<rect x="2.5" y="2.5" width="95" height="95" rx="9" fill="{edge}"/><rect x="2.5" y="2.5" width="95" height="91.5" rx="9" fill="{face}"/>"#
    ))
}

pub fn mark(side: Side, opacity: f32) -> Image {
    let shape = match side {
        Side::X => r#"<path d="M28 26l44 44M72 26L28 70"/>"#,
        Side::O => r#"<circle cx="50" cy="48" r="25"/>"#,
    };
    let (face, edge) = (color(side), color(side).darker(0.3));
    Image::drawing(format!(
        r#"<g fill="none" stroke-width="13" stroke-linecap="round" opacity="{opacity}"><g stroke="{edge}" transform="translate(0 2)">{shape}</g><g stroke="{face}">{shape}</g></g>"#
    ))
    .ink(face)
}

/// A piece of the winning line, on a canvas of two cells by two.
pub fn stroke(dx: i32, dy: i32) -> Image {
    let (x, y, ink) = (50 - 25 * dx, 49 - 25 * dy, palette::INK);
    Image::drawing(format!(
        r#"<path d="M{x} {y}l{} {}" stroke="{ink}" stroke-width="3" stroke-linecap="round"/>"#,
        50 * dx,
        50 * dy
    ))
}
