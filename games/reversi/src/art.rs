//! The pictures.

use gridgame_api::prelude::*;

use crate::rules::Side;

/// How far the wooden frame reaches past the squares.
pub const MARGIN: f32 = 0.3;

/// The cloth of the board.
const BAIZE: Color = Color::hex(0x31885b);

/// A side's colour in the panel, where a true white would vanish on a light window.
pub fn label_color(side: Side) -> Color {
    color(side).mix(palette::SLATE, 0.16)
}

fn color(side: Side) -> Color {
    match side {
        Side::Black => palette::INK,
        Side::White => palette::PAPER,
    }
}

pub fn board() -> Image {
    let (wood, dark_wood) = (palette::WOOD.darker(0.2), palette::WOOD.darker(0.45));
    let (lit, shaded, line) = (BAIZE.lighter(0.06), BAIZE.darker(0.14), BAIZE.darker(0.5));
    let rules: String = (1..8)
        .map(|nth| format!("M{nth}00 0v800M0 {nth}00h800"))
        .collect();
    let stars = [(200, 200), (600, 200), (200, 600), (600, 600)]
        .map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="7" fill="{line}"/>"#))
        .concat();
    let frame = 100.0 * MARGIN;
    let side = 800.0 + 2.0 * frame;
    Image::drawing_sized(
        side,
        side,
        format!(
            r##"<linearGradient id="wood" x2=".4" y2="1"><stop stop-color="{wood}"/><stop offset="1" stop-color="{dark_wood}"/></linearGradient>
<radialGradient id="baize" r=".75"><stop stop-color="{lit}"/><stop offset="1" stop-color="{shaded}"/></radialGradient>
<rect width="{side}" height="{side}" rx="24" fill="url(#wood)"/>
<g transform="translate({frame} {frame})">
<rect x="-23" y="-23" width="846" height="846" rx="18" fill="none" stroke="#fff" stroke-opacity=".14" stroke-width="2"/>
<rect x="-2" y="-2" width="804" height="804" rx="5" fill="url(#baize)" stroke="{line}" stroke-width="5"/>
<path d="{rules}" stroke="{line}" stroke-width="2.5"/>{stars}</g>"##
        ),
    )
}

/// An empty square. The window shows the board through it, and the terminal a dot on green.
pub fn square() -> Image {
    Image::drawing("").paper(BAIZE)
}

pub fn disc(side: Side) -> Image {
    let shadow = r#"<circle cx="51" cy="54" r="41" opacity=".12"/><circle cx="50.5" cy="53" r="40" opacity=".25"/>"#;
    let image = Image::drawing(format!("{shadow}{}", face(side)));
    image.ink(color(side).readable_ink()).paper(color(side))
}

pub fn preview(side: Side) -> Image {
    Image::drawing(format!(r#"<g opacity=".6">{}</g>"#, face(side)))
}

/// A ring, because a dot would look like the board's four star points.
pub fn ring(side: Side) -> Image {
    let color = color(side);
    Image::drawing(format!(
        r#"<circle cx="50" cy="50" r="17" fill="none" stroke="{color}" stroke-width="5" opacity=".65"/>"#
    ))
}

fn face(side: Side) -> String {
    let color = color(side);
    let (light, dark) = match side {
        Side::Black => (color.lighter(0.24), color.darker(0.45)),
        Side::White => (palette::WHITE, color.darker(0.14)),
    };
    format!(
        r#"<radialGradient id="face" cx=".36" cy=".3" r=".8"><stop stop-color="{light}"/><stop offset=".55" stop-color="{color}"/><stop offset="1" stop-color="{dark}"/></radialGradient>
<circle cx="50" cy="50" r="40" fill="url(#face)"/>
<circle cx="50" cy="50" r="33" fill="none" stroke="{dark}" stroke-opacity=".5" stroke-width="1.5"/>"#
    )
}
