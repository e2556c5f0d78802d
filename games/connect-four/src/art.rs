//! The pictures. Red discs bear a ring and yellow ones a star, so that colour isn't all.

use gridgame_api::prelude::*;

use crate::rules::{HEIGHT, Side, WIDTH};

/// How far the frame reaches past the slots.
pub const MARGIN: f32 = 0.25;

pub fn color(side: Side) -> Color {
    match side {
        Side::Red => palette::RED,
        Side::Yellow => palette::YELLOW,
    }
}

pub fn frame() -> Image {
    let [width, height] = [WIDTH, HEIGHT].map(|slots| 100.0 * (f32::from(slots) + 2.0 * MARGIN));
    let blue = palette::BLUE;
    let (top, bottom, edge) = (blue.lighter(0.08), blue.darker(0.14), blue.darker(0.4));
    let (face, inner_width, inner_height) = (height - 8.0, width - 16.0, height - 24.0);
    Image::drawing_sized(
        width,
        height,
        format!(
            r##"<linearGradient id="face" x2="0" y2="1"><stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>
<rect width="{width}" height="{height}" rx="36" fill="{edge}"/>
<rect width="{width}" height="{face}" rx="36" fill="url(#face)"/>
<rect x="8" y="8" width="{inner_width}" height="{inner_height}" rx="29" fill="none" stroke="#fff" stroke-opacity=".16" stroke-width="2.5"/>"##
        ),
    )
}

pub fn hole() -> Image {
    let (shadow, depth) = (palette::BLUE.darker(0.82), palette::BLUE.darker(0.66));
    Image::drawing(format!(
        r##"<circle cx="50" cy="52" r="43" fill="#fff" opacity=".22"/>
<circle cx="50" cy="50" r="43" fill="{shadow}"/>
<ellipse cx="50" cy="53" rx="41" ry="40" fill="{depth}"/>"##
    ))
    .paper(depth)
}

pub fn disc(side: Side) -> Image {
    Image::drawing(disc_shapes(side)).ink(color(side).lighter(0.2))
}

pub fn preview(side: Side) -> Image {
    let (disc, color) = (disc_shapes(side), color(side));
    Image::drawing(format!(
        r#"<g opacity=".4">{disc}</g><circle cx="50" cy="50" r="39" fill="none" stroke="{color}" stroke-width="3"/>"#
    ))
}

pub fn halo() -> Image {
    Image::drawing(
        r##"<g fill="none" stroke="#fff"><circle cx="50" cy="50" r="45" stroke-width="10" opacity=".3"/><circle cx="50" cy="50" r="42.5" stroke-width="6"/></g>"##,
    )
}

fn disc_shapes(side: Side) -> String {
    let color = color(side);
    let (light, dark, emboss) = (color.lighter(0.25), color.darker(0.2), color.darker(0.22));
    let emblem = match side {
        Side::Red => format!(
            r#"<circle cx="50" cy="50" r="14" fill="none" stroke="{emboss}" stroke-width="6"/>"#
        ),
        Side::Yellow => format!(
            r#"<path d="M50 33l5 11.1 12.2 1.3-9.1 8.2 2.5 12L50 59.5l-10.6 6.1 2.5-12-9.1-8.2L45 44.1z" fill="{emboss}" stroke="{emboss}" stroke-width="3" stroke-linejoin="round"/>"#
        ),
    };
    format!(
        r#"<linearGradient id="rim" x2="0" y2="1"><stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></linearGradient>
<linearGradient id="dish" x2="0" y2="1"><stop stop-color="{dark}"/><stop offset="1" stop-color="{light}"/></linearGradient>
<circle cx="50" cy="50" r="40.5" fill="url(#rim)"/>
<circle cx="50" cy="50" r="30" fill="{color}" stroke="url(#dish)" stroke-width="3"/>{emblem}"#
    )
}
