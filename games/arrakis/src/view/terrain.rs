//! Drawing a cell: its ground, its part of a building, the frontier and the fog.

use gridgame_api::prelude::*;

use super::{Glyph, NIGHT, Tile, art, color};
use crate::numbers::Side;
use crate::rules::Ground;

const SAND: Color = Color::hex(0xe8c88c);
const ROCK: Color = Color::hex(0x9c7b62);
const CLIFF: Color = Color::hex(0x6a4e3c);
const SPICE: Color = Color::hex(0xe2782e);
const GRASS: Color = Color::hex(0x6fae52);
const LEAF: Color = Color::hex(0x24693a);

/// A ground's colour in the terminal and on the minimap.
pub fn tint(ground: Ground) -> Color {
    match ground {
        Ground::Unknown => NIGHT,
        Ground::Sand => SAND,
        Ground::Spice(_) => SPICE,
        Ground::Rock => ROCK,
        Ground::Crag => CLIFF,
        Ground::Seedling | Ground::Shrub => SAND.mix(GRASS, 0.5),
        Ground::Green => GRASS,
    }
}

pub fn tile(tile: Tile) -> Image {
    let Tile {
        ground,
        variant,
        edges,
        ..
    } = tile;
    let bare = tile.building.is_none();
    let shapes = match ground {
        Ground::Unknown | Ground::Sand => ripples(variant),
        Ground::Spice(layers) => spice(layers, variant, edges),
        Ground::Rock => {
            rock(edges)
                + if bare {
                    STONES[usize::from(variant)]
                } else {
                    ""
                }
        }
        Ground::Crag => rock(edges) + &crag(variant),
        Ground::Seedling => seedling(),
        Ground::Shrub => shrub(),
        Ground::Green => patch(edges, 3, 0, &format!(r#"fill="{GRASS}""#)) + &palm(variant),
    };
    let layers = [
        Some(Image::drawing(shapes)),
        (tile.nooks != 0).then(|| nooks(tile.nooks)),
        (tile.frontier != 0).then(|| frontier(tile.frontier)),
        tile.building.map(art::building_part),
        (tile.dim != 0).then(|| fog(tile.dim, 0.26)),
        (tile.dark != 0).then(|| fog(tile.dark, 1.0)),
    ];
    let paper = match tile.glyph {
        Some(Glyph::Piece(side, _)) => color(side),
        _ if tile.dim == 15 => tint(ground).darker(0.35),
        _ => tint(ground),
    };
    layers
        .into_iter()
        .flatten()
        .fold(Image::fill(SAND), Image::under)
        .paper(paper)
        .ink(paper.readable_ink())
}

fn has(mask: u8, bit: usize) -> bool {
    mask >> (bit % 4) & 1 == 1
}

/// A rounded patch that runs on past the cell wherever it has no edge, and ends `lift` early in
/// the south.
fn patch(edges: u8, inset: i32, lift: i32, paint: &str) -> String {
    let [top, right, bottom, left] =
        [0, 1, 2, 3].map(|side| if has(edges, side) { inset } else { -60 });
    let (width, height) = (100 - left - right, 100 - top - bottom - lift);
    format!(r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="44" {paint}/>"#)
}

fn ripples(variant: u8) -> String {
    let path = [
        "M12 38q16-12 34-4t36-6",
        "M30 72q14-9 28-3t26-4",
        "",
        "M10 62q12-8 26-3M52 26q14-8 32-1",
    ];
    let path = path[usize::from(variant)];
    let (shade, light) = (SAND.darker(0.08), SAND.lighter(0.22));
    format!(
        r#"<g fill="none" stroke-width="3.5" stroke-linecap="round"><path d="{path}" stroke="{shade}"/><path d="{path}" stroke="{light}" transform="translate(0 -3.5)"/></g>"#
    )
}

fn spice(layers: u8, variant: u8, edges: u8) -> String {
    const GRAINS: [(u8, u8); 9] = [
        (30, 34),
        (68, 60),
        (40, 74),
        (64, 26),
        (20, 58),
        (50, 50),
        (82, 42),
        (66, 82),
        (44, 16),
    ];
    let grains = GRAINS.iter().take(3 * usize::from(layers)).map(|(x, y)| {
        format!(r##"<circle cx="{x}" cy="{y}" r="5.5" fill="#b9431a"/><circle cx="{x}" cy="{y}" r="2" fill="#ffcf7a" transform="translate(-1.5 -1.5)"/>"##)
    });
    let fill = SAND.mix(SPICE, 0.5 + 0.12 * f32::from(layers));
    let (bed, turn) = (
        patch(edges, 2, 0, &format!(r#"fill="{fill}""#)),
        90 * u32::from(variant),
    );
    format!(
        r#"{bed}<g transform="rotate({turn} 50 50)">{}</g>"#,
        grains.collect::<String>()
    )
}

fn rock(edges: u8) -> String {
    patch(edges, 0, 0, &format!(r#"fill="{CLIFF}""#))
        + &patch(edges, 0, 16, &format!(r#"fill="{ROCK}""#))
}

const STONES: [&str; 4] = [
    r##"<path d="M26 40l16 6 8 14 18 3" fill="none" stroke="#87664f" stroke-width="3" stroke-linecap="round"/>"##,
    r##"<ellipse cx="62" cy="42" rx="9" ry="6" fill="#87664f"/><ellipse cx="61" cy="39" rx="8" ry="5" fill="#ad8d73"/>"##,
    "",
    r##"<g fill="#8b6a53"><circle cx="34" cy="56" r="4"/><circle cx="47" cy="63" r="2.5"/><circle cx="66" cy="30" r="3"/></g>"##,
];

/// Rounds off the hollow corners of a plateau, on the sand beside it.
fn nooks(corners: u8) -> Image {
    let fillets = (0..4).filter(|&corner| has(corners, corner)).map(|corner| {
        let (fill, turn) = (if corner < 2 { CLIFF } else { ROCK }, 90 * corner);
        format!(r#"<path d="M0 0H40A40 40 0 0 0 0 40Z" fill="{fill}" transform="rotate({turn} 50 50)"/>"#)
    });
    Image::drawing(fillets.collect::<String>())
}

fn crag(variant: u8) -> String {
    let (peak, top) = [(42, 4), (56, 10), (48, 14), (60, 2)][usize::from(variant)];
    format!(
        r##"<path d="M2 90L18 44 28 50 {peak} {top} 76 48 84 42 98 90Q50 100 2 90Z" fill="#4e382b"/><path d="M2 90L18 44 28 50 {peak} {top} 50 50 38 66 44 95Q20 94 2 90Z" fill="#b8977b"/>"##
    )
}

fn seedling() -> String {
    format!(
        r##"<ellipse cx="50" cy="66" rx="22" ry="11" fill="#b8935a"/><path d="M50 66Q28 60 30 38Q48 42 50 60Q52 38 72 34Q72 58 50 66Z" fill="{GRASS}" stroke="{LEAF}" stroke-width="3"/>"##
    )
}

fn shrub() -> String {
    format!(
        r##"<ellipse cx="50" cy="62" rx="38" ry="26" fill="#b9bd6e"/><path d="M26 68a14 14 0 0 1 6-26a19 19 0 0 1 36 0a14 14 0 0 1 6 26Z" fill="#4c9a48" stroke="{LEAF}" stroke-width="3"/><circle cx="45" cy="42" r="8" fill="{GRASS}"/>"##
    )
}

fn palm(variant: u8) -> String {
    let (x, y, scale) =
        [(48, 38, 1.0), (56, 42, 0.85), (44, 44, 0.75), (0, 0, 0.0)][usize::from(variant)];
    if variant == 3 {
        return format!(
            r##"<path d="M24 52l4-13 4 13 6-10M56 74l4-13 4 13 6-10" fill="none" stroke="{LEAF}" stroke-width="3.5" stroke-linejoin="round"/><g fill="#fff3c4"><circle cx="64" cy="34" r="4.5"/><circle cx="36" cy="72" r="3.5"/></g>"##
        );
    }
    let fronds = [-160, -115, -65, -20, 25, 155]
        .map(|turn| format!(r#"<path d="M0 0Q18-15 38 2Q18 5 0 0Z" transform="rotate({turn})"/>"#));
    format!(
        r##"<g transform="translate({x} {y}) scale({scale})"><ellipse cx="8" cy="46" rx="22" ry="7" fill="#55923f"/><path d="M0 0Q6 22 2 46" fill="none" stroke="#7a5230" stroke-width="8" stroke-linecap="round"/><g fill="{LEAF}">{}</g></g>"##,
        fronds.concat()
    )
}

fn frontier(sides: u8) -> Image {
    let lines = (0..4).filter(|&side| has(sides, side)).map(|side| {
        format!(
            r#"<path d="M12 4H38M62 4H88" transform="rotate({} 50 50)"/>"#,
            90 * side
        )
    });
    let (blue, lines) = (color(Side::Fremen), lines.collect::<String>());
    Image::drawing(format!(
        r#"<g stroke="{blue}" stroke-width="6" stroke-linecap="round" opacity=".7">{lines}</g>"#
    ))
}

/// Night that is as deep as `depth` at these corners, and fades towards the others.
fn fog(corners: u8, depth: f32) -> Image {
    let stops = |from, to| {
        format!(
            r#"<stop stop-color="{NIGHT}" stop-opacity="{from}"/><stop offset="1" stop-color="{NIGHT}" stop-opacity="{to}"/>"#
        )
    };
    let (fading, rising) = (stops(depth, 0.0), stops(0.0, depth));
    let mut shapes = format!(
        r#"<radialGradient id="corner" cx="0" cy="0" r="1">{fading}</radialGradient><radialGradient id="gap" cx="0" cy="0" r="1">{rising}</radialGradient><linearGradient id="side" x2="0" y2="1">{fading}</linearGradient>"#
    );
    if corners == 15 {
        shapes =
            format!(r#"<rect width="100" height="100" fill="{NIGHT}" fill-opacity="{depth}"/>"#);
    }
    for corner in 0..4 {
        let gradient = match [3, 0, 1, 2].map(|step| has(corners, corner + step)) {
            [true, false, true, true] => "gap",
            [false, true, true, false] => "side",
            [false, true, false, _] => "corner",
            _ => continue,
        };
        let turn = 90 * corner;
        shapes += &format!(
            r#"<rect width="100" height="100" fill="url(#{gradient})" transform="rotate({turn} 50 50)"/>"#
        );
    }
    Image::drawing(shapes)
}
