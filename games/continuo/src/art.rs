//! Cards and table markings as SVG. All are drawn about the origin, on a hexagon 100 wide.

use std::fmt::Display;

use gridgame_api::prelude::*;

use crate::card::{Card, Hue, Segment, Side};
use crate::rules::Points;

pub const HEX_HEIGHT: f32 = 115.47;
pub const TABLE: Color = Color::hex(0x1f4a41);

/// The size of the numbers on the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numerals {
    Small,
    #[default]
    Medium,
    Large,
}

impl Numerals {
    pub const NAMED: [(&str, Self); 3] = [
        ("small", Self::Small),
        ("medium", Self::Medium),
        ("large", Self::Large),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    pub fn next(self) -> Self {
        Self::NAMED[(self as usize + 1) % 3].1
    }

    fn font_size(self) -> f32 {
        [16.0, 22.0, 29.0][self as usize]
    }
}

/// Each colour has a lightness and a symbol of its own too.
fn style(hue: Hue) -> (Color, &'static str) {
    const HEART: &str = "M0 4.6C-7.5 -.6 -3.4 -7 0 -2.4C3.4 -7 7.5 -.6 0 4.6z";
    const RING: &str = "M0 -4.5a4.5 4.5 0 1 0 .01 0zM0 -2.4a2.4 2.4 0 1 1 -.01 0z";
    const TRIANGLE: &str = "M0 -5L5 3.8H-5z";
    const SQUARE: &str = "M-3.7 -3.7h7.4v7.4h-7.4z";
    const CROSS: &str = "M-1.4 -4.8h2.8v3.4h3.4v2.8h-3.4v3.4h-2.8v-3.4h-3.4v-2.8h3.4z";
    match hue {
        Hue::Red => (palette::RED, HEART),
        Hue::Yellow => (palette::YELLOW.lighter(0.15), RING),
        Hue::Green => (palette::GREEN.lighter(0.3), TRIANGLE),
        Hue::Blue => (palette::BLUE, SQUARE),
        Hue::Purple => (palette::PURPLE.darker(0.32), CROSS),
    }
}

/// The point at `radius`, so many twelfths of a turn clockwise from the top.
fn polar(twelfths: usize, radius: f32) -> (f32, f32) {
    let (sin, cos) = (30.0 * twelfths as f32).to_radians().sin_cos();
    (radius * sin, -radius * cos)
}

fn towards(side: Side, radius: f32) -> (f32, f32) {
    polar(2 * side as usize + 1, radius)
}

/// The two ends of a side, as SVG points.
fn edge(side: Side, radius: f32) -> String {
    let ends = [0, 2].map(|step| polar(2 * side as usize + step, radius));
    ends.map(|(x, y)| format!("{x:.2},{y:.2}")).join(" ")
}

fn hexagon(radius: f32, paint: impl Display) -> String {
    let points = Side::ALL.map(|side| edge(side, radius)).join(" ");
    format!(r#"<polygon points="{points}" stroke-linejoin="round" {paint}/>"#)
}

fn on_hexagon(shapes: impl Display) -> Image {
    let centred = format!(
        r#"<g transform="translate(50 {})">{shapes}</g>"#,
        HEX_HEIGHT / 2.0
    );
    Image::drawing_sized(100.0, HEX_HEIGHT, centred)
}

fn segment(side: Side, Segment { hue, value }: Segment, numerals: Numerals) -> String {
    let ((color, symbol), size) = (style(hue), numerals.font_size());
    let (ink, paper, rim) = (color.readable_ink(), palette::PAPER, edge(side, 54.2));
    let ((symbol_x, symbol_y), (x, y)) = (towards(side, 15.5), towards(side, 34.0));
    let number = Label::new(value, size, ink).at(x, y);
    format!(
        r#"<polygon points="0,0 {rim}" fill="{color}" stroke="{paper}" stroke-width="0.9" stroke-linejoin="round"/>
        <path d="{symbol}" transform="translate({symbol_x:.2} {symbol_y:.2})" fill="{ink}" fill-rule="evenodd" fill-opacity="0.85"/>
        {number}"#
    )
}

/// A card is drawn anew for each way it is turned, so that its numbers stay upright.
fn face(card: Card, numerals: Numerals) -> String {
    let (paper, shade) = (palette::PAPER, palette::SAND.darker(0.35));
    let blank = hexagon(
        56.4,
        format!(r#"fill="{paper}" stroke="{shade}" stroke-width="0.8""#),
    );
    blank
        + &Side::ALL
            .map(|side| segment(side, card[side], numerals))
            .concat()
}

pub fn card(card: Card, numerals: Numerals) -> Image {
    on_hexagon(face(card, numerals))
}

/// A card held over a cell, a little smaller than a laid one, with a bar on each edge that scores.
pub fn preview(card: Card, points: Points, numerals: Numerals) -> Image {
    let scoring = Side::ALL
        .into_iter()
        .filter(|&side| points.0[side as usize] > 0);
    let bars: String = scoring
        .map(|side| format!("M{}", edge(side, 53.5)))
        .collect();
    on_hexagon(format!(
        r#"<g transform="scale(0.88)">{}</g>
        <path d="{bars}" fill="none" stroke="{}" stroke-width="7" stroke-linecap="round"/>
        <path d="{bars}" fill="none" stroke="{}" stroke-width="4.5" stroke-linecap="round"/>"#,
        face(card, numerals),
        palette::INK,
        palette::YELLOW.lighter(0.5),
    ))
}

/// The card that the cheat found, faintly, where it belongs.
pub fn ghost(card: Card, numerals: Numerals) -> Image {
    on_hexagon(format!(
        r#"<g opacity="0.6" transform="scale(0.8)">{}</g>"#,
        face(card, numerals)
    ))
}

/// The star on the card that the cheat found.
pub fn star() -> Image {
    let (gold, ink) = (palette::YELLOW, palette::INK);
    on_hexagon(format!(
        r#"<path transform="translate(37 -45)" fill="{gold}" stroke="{ink}" stroke-width="1.2" stroke-linejoin="round"
        d="M0 -11L3.2 -4.4L10.5 -3.4L5.2 1.7L6.5 8.9L0 5.5L-6.5 8.9L-5.2 1.7L-10.5 -3.4L-3.2 -4.4z"/>"#
    ))
}

/// A cell that can take a card. It is `inviting` while one is picked.
pub fn opening(inviting: bool) -> Image {
    let (fill, stroke) = if inviting { (0.12, 0.5) } else { (0.04, 0.16) };
    let white = palette::WHITE;
    on_hexagon(hexagon(
        52.0,
        format!(
            r#"fill="{white}" fill-opacity="{fill}" stroke="{white}" stroke-opacity="{stroke}" stroke-width="1.5""#
        ),
    ))
}

pub fn empty_slot() -> Image {
    let grey = palette::SLATE.lighter(0.4);
    on_hexagon(hexagon(
        52.0,
        format!(r#"fill="none" stroke="{grey}" stroke-width="1.5" stroke-dasharray="5 5""#),
    ))
}

/// What a preview would score, on a canvas twice as wide as it is high.
pub fn tag(total: i64) -> Image {
    let (ink, white) = (palette::INK, palette::WHITE);
    let points = Label::new(format!("+{total}"), 34.0, white).at(50.0, 25.0);
    Image::drawing_sized(
        100.0,
        50.0,
        format!(
            r#"<rect x="2" y="2" width="96" height="46" rx="23" fill="{ink}" stroke="{white}" stroke-width="3"/>
            {points}"#
        ),
    )
}

#[cfg(test)]
mod tests {
    use gridgame_api::Source;

    use super::*;
    use crate::view::centre;

    fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
        element
            .split_once(&format!(" {name}=\""))
            .unwrap()
            .1
            .split('"')
            .next()
            .unwrap()
    }

    /// The colour and the number that a picture has nearest to a point.
    fn drawn_near(image: &Image, (x, y): (f32, f32)) -> (String, u8) {
        let Source::Svg(svg) = &image.layers[0].source else {
            panic!("cards are SVG");
        };
        let nearest = |start: &str, place: &dyn Fn(&str) -> Vec<f32>| {
            let distance =
                |element: &&str| (place(element)[0] - x).hypot(place(element)[1] - y) as u32;
            svg.split('<')
                .filter(|element| element.starts_with(start))
                .min_by_key(distance)
                .unwrap()
        };
        let wedge = nearest("polygon points=\"0,0 ", &|element| {
            let points = attribute(element, "points").split([' ', ',']);
            let points: Vec<f32> = points.map(|number| number.parse().unwrap()).collect();
            vec![(points[2] + points[4]) / 2.0, (points[3] + points[5]) / 2.0]
        });
        let text = nearest("text", &|element| {
            ["x", "y"]
                .map(|name| attribute(element, name).parse().unwrap())
                .into()
        });
        (
            attribute(wedge, "fill").into(),
            text.split_once('>').unwrap().1.parse().unwrap(),
        )
    }

    #[test]
    fn what_is_drawn_on_each_edge_is_what_is_scored_there() {
        let mut rng = Rng::new(1);
        let mut table = crate::rules::Table::new(crate::deck::Deck::random(&mut rng));
        let mut edges_seen = [[false; 6]; 2];
        while let Ok((placement, _)) = table.best() {
            for (candidate, points) in table
                .placements()
                .filter(|(other, _)| other.slot == placement.slot)
            {
                let (here, held) = (centre(candidate.cell), table.judge(candidate).unwrap().0);
                let held = card(held, Numerals::Large);
                let mut scores = Vec::new();
                for &(cell, laid) in table.laid() {
                    let (dx, dy) = (centre(cell).x - here.x, centre(cell).y - here.y);
                    if dx.hypot(dy) < 1.01 {
                        let ours = drawn_near(&held, (50.0 * dx, 50.0 * dy));
                        let theirs =
                            drawn_near(&card(laid, Numerals::Small), (-50.0 * dx, -50.0 * dy));
                        let factor = i64::from(ours.0 == theirs.0) + i64::from(ours.1 == theirs.1);
                        scores.push(factor * i64::from(ours.1 + theirs.1));
                    }
                }
                scores.retain(|&score| score > 0);
                assert_eq!(
                    points.total(),
                    scores.iter().sum::<i64>() * scores.len() as i64,
                    "{candidate}"
                );
                for (seen, points) in edges_seen[candidate.cell.y as usize % 2]
                    .iter_mut()
                    .zip(points.0)
                {
                    *seen |= points > 0;
                }
            }
            table.lay(placement).unwrap();
        }
        assert_eq!(edges_seen, [[true; 6]; 2]);
    }
}
