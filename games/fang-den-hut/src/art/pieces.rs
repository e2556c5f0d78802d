//! Hats, towers and the die. A hat is drawn with the middle of its base at (0, 0).

use gridgame_api::prelude::*;

use super::geometry::{FIELD_FRAME, HOME_FRAME, middle};
use super::{GOLD, NIGHT, at, centred, turned};
use crate::board::Field;
use crate::hats::{Pile, Side};
use crate::view::Group;

/// The size of a tower in the panel, in logical pixels.
pub const TOWER_SIZE: (u16, u16) = (54, 84);

/// A hat's outline.
pub const CONE: &str = "M-7-82Q0-94 7-82L41-3A41 17 0 0 1-41-3Z";

/// Below the middle of its field, so that a hat looks to stand on it.
const BASE: f32 = 30.0;
/// How far a prisoner shows below the hat over it, where there is room.
const BRIM: f32 = 13.0;

/// A colour's own sign, about 24 across.
pub fn emblem(side: Side, color: Color) -> String {
    let outline = match side {
        Side::Green => {
            "M-5-3A6.5 6.5 0 1 1 5-3A6.5 6.5 0 1 1 1.3 6L4 13H-4L-1.3 6A6.5 6.5 0 1 1-5-3Z"
        }
        Side::Red => "M0 12C-20-1-9-18 0-6C9-18 20-1 0 12Z",
        Side::Blue => "M0-14L11 0 0 14-11 0Z",
        Side::Yellow => "M0-14L4-5 13.3-4.3 6.3 2 8.2 11.3 0 6.6-8.2 11.3-6.3 2-13.3-4.3-4-5Z",
    };
    format!(r#"<path d="{outline}" fill="{color}"/>"#)
}

/// A side's sign, for the panel.
pub fn badge(side: Side, color: Color) -> Image {
    Image::drawing(at(50.0, 50.0, 3.3, emblem(side, color)))
}

/// A hat alone, as it walks or is dragged.
pub fn piece(side: Side, prisoners: Pile) -> Image {
    let group = Group {
        side,
        count: 1,
        prisoners,
    };
    field(&[group], None)
}

/// What stands on a field or, if nothing does, the trail of the last move.
pub fn field(groups: &[Group], trail: Option<Side>) -> Image {
    let (scale, places): (f32, &[(f32, f32)]) = match groups.len() {
        0 | 1 => (1.1, &[(0.0, BASE)]),
        2 => (0.85, &[(-25.0, 8.0), (25.0, 40.0)]),
        3 => (0.74, &[(0.0, -2.0), (-33.0, 42.0), (33.0, 42.0)]),
        _ => (
            0.66,
            &[(-24.0, -6.0), (36.0, -6.0), (-36.0, 48.0), (24.0, 48.0)],
        ),
    };
    let each = |draw: fn(&Group) -> String| -> String {
        let placed = groups.iter().zip(places);
        placed
            .map(|(group, &(x, y))| at(x, y, scale, draw(group)))
            .collect()
    };
    let shapes = match trail {
        Some(side) if groups.is_empty() => {
            let color = side.color();
            let edge = color.darker(0.25);
            format!(r#"<circle r="11" fill="{color}" stroke="{edge}" stroke-width="2.5"/>"#)
        }
        _ => each(|group| stack(group.side, group.prisoners, 30.0)) + &each(badges),
    };
    lit(FIELD_FRAME, FIELD_FRAME, shapes)
}

/// The hats in a home, and the jail in front of them.
pub fn home(side: Side, free: u8, jailed: Pile) -> Image {
    let places: &[(f32, f32)] = match free {
        0 => &[],
        1 => &[(0.0, 30.0)],
        2 => &[(-48.0, 30.0), (48.0, 30.0)],
        3 => &[(0.0, -18.0), (-52.0, 62.0), (52.0, 62.0)],
        4 => &[(0.0, -44.0), (-84.0, 22.0), (84.0, 22.0), (0.0, 84.0)],
        5 => &[
            (-46.0, -30.0),
            (46.0, -30.0),
            (-92.0, 62.0),
            (92.0, 62.0),
            (0.0, 76.0),
        ],
        _ => &[
            (0.0, -58.0),
            (-88.0, -14.0),
            (88.0, -14.0),
            (0.0, 36.0),
            (-66.0, 92.0),
            (66.0, 92.0),
        ],
    };
    let hat = stack(side, Pile::default(), 0.0);
    let hats: String = places.iter().map(|&(x, y)| at(x, y, 1.0, &hat)).collect();
    lit(
        HOME_FRAME,
        HOME_FRAME,
        hats + &at(0.0, 158.0, 1.0, jail(side, jailed)),
    )
}

/// A hat over every one of its prisoners, for the panel.
pub fn tower(side: Side, prisoners: Pile) -> Image {
    let shapes = stack(side, prisoners, 66.0) + &prisoner_badge(prisoners);
    let [width, height] = [TOWER_SIZE.0, TOWER_SIZE.1].map(|pixels| f32::from(pixels) * 2.3);
    lit(width, height, at(0.0, height / 2.0 - 30.0, 1.0, shapes))
}

/// A die in the mover's colour.
pub fn die(side: Side, pips: u8) -> Image {
    let color = side.color();
    let (ink, light, dark) = (
        color.readable_ink(),
        color.lighter(0.22),
        color.darker(0.35),
    );
    // Each pair of opposite pips, and the lowest face that has it.
    let pairs = [(2, 36.0, -36.0), (4, 36.0, 36.0), (6, 36.0, 0.0)];
    let shown = pairs.into_iter().filter(|&(lowest, ..)| pips >= lowest);
    let spots = shown.flat_map(|(_, x, y)| [(x, y), (-x, -y)]);
    let spots: String = spots
        .chain((pips % 2 == 1).then_some((0.0, 0.0)))
        .map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="13.5" fill="{ink}"/>"#))
        .collect();
    let shapes = format!(
        r#"<linearGradient id="face" x2=".6" y2="1"><stop stop-color="{light}"/><stop offset="1" stop-color="{color}"/></linearGradient>
        <rect x="-72" y="-62" width="150" height="150" rx="32" fill="black" fill-opacity=".3"/>
        <rect x="-72" y="-68" width="144" height="148" rx="28" fill="{dark}"/>
        <rect x="-72" y="-72" width="144" height="142" rx="28" fill="url(#face)"/>{spots}"#
    );
    centred(210.0, 210.0, turned(-8.0, shapes))
}

/// A picture in which hats can be drawn: it defines the light on each colour.
fn lit(width: f32, height: f32, shapes: String) -> Image {
    let light = |side: Side| {
        let color = side.color();
        let (edge, shine, shade) = (color.darker(0.08), color.lighter(0.36), color.darker(0.34));
        format!(
            r#"<linearGradient id="{side}"><stop stop-color="{edge}"/><stop offset=".3" stop-color="{shine}"/><stop offset=".55" stop-color="{color}"/><stop offset="1" stop-color="{shade}"/></linearGradient>"#
        )
    };
    let used = Side::ALL
        .into_iter()
        .filter(|side| shapes.contains(&format!("#{side})")));
    centred(width, height, used.map(light).collect::<String>() + &shapes)
}

fn cone(side: Side, line: f32) -> String {
    let edge = side.color().darker(0.55);
    format!(
        r#"<path d="{CONE}" fill="url(#{side})" stroke="{edge}" stroke-width="{line}" stroke-linejoin="round"/>"#
    )
}

fn hat(side: Side) -> String {
    let sign = emblem(side, side.color().readable_ink());
    let band = r#"<path d="M-35.5-14A37 15 0 0 0 35.5-14" fill="none" stroke="white" stroke-opacity=".55" stroke-width="3.5"/>"#;
    cone(side, 3.0) + band + &at(0.0, -27.0, 1.0, sign)
}

/// A hat with its shadow, raised by its prisoners, but by no more than `room`.
fn stack(side: Side, prisoners: Pile, room: f32) -> String {
    let total = f32::from(prisoners.total());
    let brim = BRIM.min(room / total.max(1.0));
    let colors = prisoners.counts();
    let under = colors.flat_map(|(side, count)| std::iter::repeat_n(side, count.into()));
    let under: String = (0u8..)
        .zip(under)
        .map(|(level, side)| {
            at(
                0.0,
                -brim * f32::from(level),
                1.0,
                cone(side, (brim / 4.0).min(3.0)),
            )
        })
        .collect();
    let shadow = r#"<ellipse cx="5" cy="2" rx="46" ry="19" fill-opacity=".13"/><ellipse cx="3" cy="1" rx="43" ry="17" fill-opacity=".16"/>"#;
    format!("{shadow}{under}{}", at(0.0, -brim * total, 1.0, hat(side)))
}

fn badges(group: &Group) -> String {
    let count = match group.count {
        1 => String::new(),
        count => format!(
            r#"<rect x="-25" y="-18" width="50" height="36" rx="18" fill="white" stroke="{NIGHT}" stroke-width="3"/>{}"#,
            Label::new(format!("×{count}"), 32.0, NIGHT)
        ),
    };
    at(0.0, -76.0, 1.0, count) + &prisoner_badge(group.prisoners)
}

fn prisoner_badge(prisoners: Pile) -> String {
    if prisoners.is_empty() {
        return String::new();
    }
    let total = prisoners.total();
    let number = Label::new(total, if total < 10 { 31.0 } else { 25.0 }, palette::WHITE);
    let badge =
        format!(r#"<circle r="19" fill="{NIGHT}" stroke="{GOLD}" stroke-width="3"/>{number}"#);
    at(34.0, 2.0, 1.0, badge)
}

/// A barred window, with a hat and a count for each colour behind it.
fn jail(captor: Side, jailed: Pile) -> String {
    const CELL: f32 = 90.0;
    if jailed.is_empty() {
        return String::new();
    }
    let width = CELL * jailed.counts().count() as f32 + 16.0;
    // A wide one gives way to the junction.
    let outward = (width / 2.0 - 72.0).max(0.0);
    let left = outward.copysign(middle(Field::home(captor)).x) - width / 2.0;
    let bars = format!(
        r#"<path d="M-27-36V36M-9-36V36M9-36V36M27-36V36" stroke="{GOLD}" stroke-width="2.2"/>"#
    );
    let inmates = (0u8..).zip(jailed.counts()).map(|(place, (side, count))| {
        let number = at(45.0, 0.0, 1.0, Label::new(count, 42.0, palette::WHITE));
        let shapes = at(0.0, 21.0, 0.6, hat(side)) + &bars + &number;
        at(left + 38.0 + CELL * f32::from(place), 0.0, 1.0, shapes)
    });
    format!(
        r#"<rect x="{left}" y="-36" width="{width}" height="72" rx="16" fill="{NIGHT}" stroke="{GOLD}" stroke-width="5"/>{}"#,
        inmates.collect::<String>()
    )
}
