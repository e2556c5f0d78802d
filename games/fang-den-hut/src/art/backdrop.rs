//! Everything that is printed on the board.

use gridgame_api::prelude::*;

use super::geometry::*;
use super::pieces::{CONE, emblem};
use super::{GOLD, NIGHT, at, centred, label, turned};
use crate::FangDenHut;
use crate::board::{Field, Part};
use crate::hats::Side;

const SAFE: Color = Color::hex(0xbfa06a);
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
    let layers = [card(), rays(), ornaments(), track(), homes.concat()];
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
        square(24.0, format!(r#"{gilt} stroke-width="5" opacity=".8""#)),
        square(38.0, format!(r#"{gilt} stroke-width="2" opacity=".4""#)),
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
    let outline = format!(
        r#"<path d="{CONE}" fill="{NIGHT}" stroke="{GOLD}" stroke-width="3.4" stroke-linejoin="round"/>"#
    );
    let chase = at(26.0, 62.0, 1.15, &outline) + &at(-34.0, -8.0, 1.15, turned(-24.0, &outline));
    let tower = [68.0, 48.0, 28.0, 8.0].map(|y| at(0.0, y, 1.3, &outline));
    let rules = format!(r#"<path d="M-190 0H-75M75 0H190" stroke="{GOLD}" stroke-width="4"/>"#);
    [
        at(0.0, -565.0, 1.0, label("FANG", 150.0, GOLD)),
        at(0.0, -462.0, 1.0, rules + &label("DEN", 58.0, GOLD)),
        at(0.0, -358.0, 1.0, label("HUT", 150.0, GOLD)),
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

/// The home of a colour that nobody plays is dimmed.
fn home(side: Side, played: bool) -> String {
    let dim = |color: Color| color.mix(NIGHT, if played { 0.0 } else { 0.62 });
    let color = side.color();
    let (rim, floor) = (dim(color), dim(color.mix(palette::PAPER, 0.68)));
    let (edge, inner) = (HOME_RADIUS + 10.0, HOME_RADIUS - 22.0);
    let Point { x, y } = middle(Field::home(side));
    let sign = at(0.0, 0.0, 6.5, emblem(side, rim.mix(floor, 0.62)));
    let disc = format!(
        r#"<circle cy="8" r="{}" fill="black" fill-opacity=".25"/><circle r="{edge}" fill="{}"/>
        <circle r="{HOME_RADIUS}" fill="{rim}"/><circle r="{inner}" fill="{floor}"/>{sign}"#,
        edge + 9.0,
        dim(GOLD),
    );
    at(x, y, 1.0, disc)
}
