//! Where each field lies on the round board.

use gridgame_api::prelude::*;

use crate::board::{Field, Part, QUARTER, SPOKE};
use crate::hats::Side;
use crate::view::cell_of;

/// From the middle of the board to its edge.
pub const HALF: f32 = 1034.0;
pub const RING_INNER: f32 = 745.0;
pub const RING_OUTER: f32 = 905.0;
pub const SPOKE_HALF_WIDTH: f32 = 68.0;
pub const CENTRE_RADIUS: f32 = 112.0;
pub const HOME_RADIUS: f32 = 182.0;
/// From the middle of the board to the middle of a home.
pub const HOME_DISTANCE: f32 = 1098.0;
/// The sides of the pictures on a field and in a home.
pub const FIELD_FRAME: f32 = 220.0;
pub const HOME_FRAME: f32 = 440.0;
/// From the middle of the board to the middle of the space between two spokes.
pub const EMBLEM_DISTANCE: f32 = 455.0;

/// Where the die lies: between the two lower spokes.
pub const DIE_AREA: Area = Area::new(on_board(Point::new(0.0, EMBLEM_DISTANCE)), 2.1, 2.1);

/// A junction is as wide as the spoke that meets it, and the other segments share the rest.
const JUNCTION_DEGREES: f32 = 10.5;
const SEGMENT_DEGREES: f32 = (90.0 - JUNCTION_DEGREES) / (QUARTER - 1) as f32;
const SPOKE_STEP: f32 = (RING_INNER - CENTRE_RADIUS) / SPOKE as f32;

pub fn shape() -> Shape {
    let outline = |field: Field| {
        let side = if field.is_home() {
            HOME_FRAME
        } else {
            FIELD_FRAME
        } / 100.0;
        Outline {
            cell: cell_of(field),
            polygon: polygon(field).into_iter().map(on_board).collect(),
            frame: Area::new(on_board(middle(field)), side, side),
        }
    };
    let mut cells: Vec<_> = Field::all().map(outline).collect();
    // A tall tower reaches into the field behind it, so the nearer ones are drawn later.
    cells.sort_by(|a, b| a.frame.centre.y.total_cmp(&b.frame.centre.y));
    let Point { x, y } = on_board(Point::new(HALF, HALF));
    Shape::Outlines {
        width: x,
        height: y,
        cells,
    }
}

/// The direction of this colour's spoke and home, in degrees clockwise from the right.
pub fn bearing(side: Side) -> f32 {
    225.0 + 90.0 * f32::from(side as u8)
}

pub fn polar(radius: f32, degrees: f32) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    Point::new(radius * cos, radius * sin)
}

pub fn middle(field: Field) -> Point {
    match field.part() {
        Part::Ring(side, step) => {
            let (from, to) = segment(side, step);
            polar((RING_INNER + RING_OUTER) / 2.0, (from + to) / 2.0)
        }
        Part::Spoke(side, step) => polar(spoke_edge(step) + SPOKE_STEP / 2.0, bearing(side)),
        Part::Centre => Point::default(),
        Part::Home(side) => polar(HOME_DISTANCE, bearing(side)),
    }
}

pub fn polygon(field: Field) -> Vec<Point> {
    match field.part() {
        Part::Ring(side, step) => {
            let (from, to) = segment(side, step);
            let outer = arc(RING_OUTER, from, to, 4);
            outer.chain(arc(RING_INNER, to, from, 4)).collect()
        }
        Part::Spoke(side, step) => {
            let outer = across_spoke(side, spoke_edge(step - 1), step == 1);
            let inner = across_spoke(side, spoke_edge(step), step == SPOKE);
            outer.chain(inner.rev()).collect()
        }
        Part::Centre => circle(middle(field), CENTRE_RADIUS),
        Part::Home(_) => circle(middle(field), HOME_RADIUS),
    }
}

const fn on_board(point: Point) -> Point {
    Point::new((point.x + HALF) / 100.0, (point.y + HALF) / 100.0)
}

/// The bearings between which a ring field lies.
fn segment(side: Side, step: u8) -> (f32, f32) {
    let end = bearing(side) + JUNCTION_DEGREES / 2.0 + SEGMENT_DEGREES * f32::from(step);
    let width = if step == 0 {
        JUNCTION_DEGREES
    } else {
        SEGMENT_DEGREES
    };
    (end - width, end)
}

/// How far from the middle a spoke's field ends on its inner side.
fn spoke_edge(step: u8) -> f32 {
    RING_INNER - SPOKE_STEP * f32::from(step)
}

/// A line across a spoke. Where it meets the ring or the centre, it follows their curve.
fn across_spoke(side: Side, distance: f32, curved: bool) -> impl DoubleEndedIterator<Item = Point> {
    let radius = if curved {
        distance
    } else {
        distance.hypot(SPOKE_HALF_WIDTH)
    };
    let half = (SPOKE_HALF_WIDTH / radius).asin().to_degrees();
    let pieces = if curved { 8 } else { 1 };
    arc(radius, bearing(side) - half, bearing(side) + half, pieces)
}

fn arc(radius: f32, from: f32, to: f32, pieces: u8) -> impl DoubleEndedIterator<Item = Point> {
    let step = (to - from) / f32::from(pieces);
    (0..=pieces).map(move |piece| polar(radius, from + step * f32::from(piece)))
}

fn circle(middle: Point, radius: f32) -> Vec<Point> {
    let points = arc(radius, 0.0, 360.0, 48).skip(1);
    points
        .map(|point| Point::new(middle.x + point.x, middle.y + point.y))
        .collect()
}
