//! Everything that is printed on the board.

use gridgame_api::prelude::*;

use super::geometry::*;
use super::pieces::{CONE, emblem};
use super::{GOLD, NIGHT, at, centred, turned};
use crate::FangDenHut;
use crate::board::{Field, Part};
use crate::hats::Side;

const SAFE: Color = Color::hex(0xb8955a);
const SEAM: Color = Color::hex(0xb59b6b);
const SHIELD: &str = "M0-31Q13-22 26-22V2Q26 23 0 34Q-26 23-26 2V-22Q-13-22 0-31Z";

/// The colour of a field.
pub fn ground(field: Field) -> Color {
    match field.part() {
        _ if field.is_safe() => SAFE,
        Part::Ring(side, 0) => side.color().mix(palette::PAPER, 0.62),
        Part::Ring(_, step) | Part::Spoke(_, step) if step % 2 == 0 => {
            palette::PAPER.mix(palette::SAND, 0.38)
        }
        _ => palette::PAPER,
    }
}

pub fn backdrop(game: &FangDenHut) -> Image {
    let homes = Side::ALL.map(|side| home(side, game.seat(side).is_some()));
    let names = game
        .players
        .iter()
        .map(|(player, side)| name(&player.name, *side));
    let layers = [
        card(),
        rays(),
        ornaments(),
        homes.concat(),
        track(),
        names.collect(),
    ];
    centred(2.0 * HALF, 2.0 * HALF, layers.concat())
}

fn card() -> String {
    let square = |inset: f32, paint: String| {
        let (corner, side, radius) = (inset - HALF, 2.0 * (HALF - inset), 72.0 - inset);
        format!(
            r#"<rect x="{corner}" y="{corner}" width="{side}" height="{side}" rx="{radius}" {paint}/>"#
        )
    };
    let (light, dark) = (NIGHT.mix(palette::BLUE, 0.22), NIGHT.darker(0.22));
    let shade = format!(
        r#"<radialGradient id="card" r=".72"><stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></radialGradient>"#
    );
    let gilt = format!(r#"fill="none" stroke="{GOLD}""#);
    [
        shade,
        square(0.0, r#"fill="url(#card)""#.into()),
        square(20.0, format!(r#"{gilt} stroke-width="5" opacity=".8""#)),
        square(33.0, format!(r#"{gilt} stroke-width="2" opacity=".4""#)),
    ]
    .concat()
}

fn rays() -> String {
    let ray = |index: u8| {
        let [a, b] = [-1.875, 1.875].map(|off| polar(RING_INNER, f32::from(index) * 7.5 + off));
        format!("M0 0L{:.0} {:.0} {:.0} {:.0}Z", a.x, a.y, b.x, b.y)
    };
    let (rays, beads) = ((0..48).map(ray).collect::<String>(), RING_INNER - 48.0);
    format!(
        r#"<path d="{rays}" fill="white" fill-opacity=".035"/>
        <circle r="{beads}" fill="none" stroke="{GOLD}" stroke-opacity=".55" stroke-width="8" stroke-linecap="round" stroke-dasharray="0.1 30.3"/>"#
    )
}

/// Between the spokes: the title, two medallions, and the tray for the die.
fn ornaments() -> String {
    let medallion = format!(
        r#"<circle r="150" fill="{NIGHT}" stroke="{GOLD}" stroke-width="4" stroke-opacity=".8"/>
        <circle r="137" fill="none" stroke="{GOLD}" stroke-width="2" stroke-opacity=".4"/>"#
    );
    let gilded = format!(
        r#"<path d="{CONE}" fill="url(#gilt)" stroke="{NIGHT}" stroke-width="4" stroke-linejoin="round"/>"#
    );
    let (shine, shade) = (GOLD.lighter(0.35), GOLD.mix(NIGHT, 0.45));
    let gilt = format!(
        r#"<linearGradient id="gilt"><stop stop-color="{GOLD}"/><stop offset=".3" stop-color="{shine}"/><stop offset="1" stop-color="{shade}"/></linearGradient>"#
    );
    let leap = format!(
        r#"<path d="M-98 52Q-104-4-72-42" fill="none" stroke="{GOLD}" stroke-width="7" stroke-linecap="round" stroke-dasharray="0.1 17"/>"#
    );
    let chase =
        leap + &at(26.0, 80.0, 1.05, &gilded) + &at(8.0, -10.0, 1.05, turned(-22.0, &gilded));
    let tower = [76.0, 56.0, 36.0, 16.0].map(|y| at(0.0, y, 1.3, &gilded));
    let rules = format!(r#"<path d="M-190 0H-75M75 0H190" stroke="{GOLD}" stroke-width="4"/>"#);
    [
        gilt,
        at(0.0, -565.0, 1.0, Label::new("FANG", 150.0, GOLD)),
        at(
            0.0,
            -462.0,
            1.0,
            rules + &Label::new("DEN", 58.0, GOLD).to_string(),
        ),
        at(0.0, -358.0, 1.0, Label::new("HUT", 150.0, GOLD)),
        at(-EMBLEM_DISTANCE, 0.0, 1.0, medallion.clone() + &chase),
        at(
            EMBLEM_DISTANCE,
            0.0,
            1.0,
            medallion.clone() + &tower.concat(),
        ),
        at(0.0, EMBLEM_DISTANCE, 1.0, medallion),
    ]
    .concat()
}

fn track() -> String {
    // One outline of the whole track, stroked wider and wider for its edge and its shadow.
    let band = |extra: f32, color: Color, opacity: f32| {
        let (radius, reach) = ((RING_INNER + RING_OUTER) / 2.0, polar(RING_INNER, 45.0).x);
        let (ring, spoke) = (
            RING_OUTER - RING_INNER + extra,
            2.0 * SPOKE_HALF_WIDTH + extra,
        );
        let centre = CENTRE_RADIUS + extra / 2.0;
        format!(
            r#"<g stroke="{color}" fill="none" opacity="{opacity}"><circle r="{radius}" stroke-width="{ring}"/>
            <path d="M-{reach}-{reach}L{reach} {reach}M{reach}-{reach}L-{reach} {reach}" stroke-width="{spoke}"/>
            <circle r="{centre}" fill="{color}" stroke="none"/></g>"#
        )
    };
    let shadow = at(0.0, 8.0, 1.0, band(44.0, NIGHT.darker(0.7), 0.35));
    let fields = Field::all().filter(|field| !field.is_home()).map(tile);
    let point = format!(r#"<path d="M0-88L15-15 0 0-15-15Z" fill="{SEAM}" fill-opacity=".55"/>"#);
    let rose = Side::ALL.map(|side| {
        turned(bearing(side), &point) + &turned(bearing(side) + 45.0, at(0.0, 0.0, 0.6, &point))
    });
    shadow + &band(22.0, GOLD, 1.0) + &fields.collect::<String>() + &rose.concat()
}

fn tile(field: Field) -> String {
    let corners = polygon(field).into_iter();
    let points: String = corners.map(|p| format!("{:.1},{:.1} ", p.x, p.y)).collect();
    let (ground, Point { x, y }) = (ground(field), middle(field));
    let sign = match field.part() {
        _ if field.is_safe() => format!(r#"<path d="{SHIELD}" fill="{}"/>"#, SAFE.darker(0.3)),
        Part::Ring(side, 0) => at(0.0, 0.0, 2.0, emblem(side, side.color().mix(ground, 0.35))),
        _ => String::new(),
    };
    format!(
        r#"<polygon points="{points}" fill="{ground}" stroke="{SEAM}" stroke-width="4" stroke-linejoin="round"/>{}"#,
        at(x, y, 1.0, sign)
    )
}

/// The home of a colour that nobody plays is unlit.
fn home(side: Side, played: bool) -> String {
    let color = side.color();
    let (glow, floor, sign) = if played {
        let pale = |share| color.mix(palette::PAPER, share);
        (pale(0.9), pale(0.55), pale(0.6))
    } else {
        (NIGHT, NIGHT.darker(0.3), color)
    };
    let (edge, inner) = (HOME_RADIUS + 10.0, HOME_RADIUS - 22.0);
    let (shadow, seam) = (edge + 9.0, color.darker(0.25));
    let sign = at(0.0, 0.0, if played { 6.5 } else { 4.0 }, emblem(side, sign));
    let disc = format!(
        r#"<circle cy="8" r="{shadow}" fill-opacity=".25"/><circle r="{edge}" fill="{GOLD}"/>
        <circle r="{HOME_RADIUS}" fill="{color}"/>
        <radialGradient id="{side}"><stop offset=".35" stop-color="{glow}"/><stop offset="1" stop-color="{floor}"/></radialGradient>
        <circle r="{inner}" fill="url(#{side})" stroke="{seam}" stroke-width="4"/>{sign}"#
    );
    let Point { x, y } = middle(Field::home(side));
    at(x, y, 1.0, disc)
}

/// A player's name beside their home, cut to the room there.
fn name(name: &str, side: Side) -> String {
    const ROOM: usize = 12;
    let name = match name.chars().count() {
        ..=ROOM => name.to_owned(),
        _ => name.chars().take(ROOM - 1).chain(['…']).collect::<String>(),
    };
    let Point { x, y } = middle(Field::home(side));
    let name = Label::new(name, 50.0, GOLD);
    let text = if x < 0.0 {
        name.flush_left()
    } else {
        name.flush_right()
    };
    at(610f32.copysign(x), 950f32.copysign(y), 1.0, text)
}
