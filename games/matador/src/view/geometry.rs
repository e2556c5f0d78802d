//! Where things are. Art is laid out in pixels of a board 680 wide, its size in a small window.

use gridgame_api::prelude::*;

use crate::rules::Field;

/// Cells along a side of the grid.
pub const SIDE: u32 = 11;
/// A field's width along the edge, which is also the board unit.
pub const WIDTH: f32 = 54.0;
/// How far a field reaches inwards.
pub const DEPTH: f32 = 97.0;
pub const BOARD: f32 = 9.0 * WIDTH + 2.0 * DEPTH;
/// The frame around the fields.
pub const RIM: f32 = 5.0;
const BAND: f32 = 17.0;
const TOKEN: f32 = 32.0;

/// Where a deed or an offer lies.
pub const SHEET: Rect = Rect::new(115.0, 204.0, 208.0, 276.0);
pub const CARD: Rect = Rect::new(339.0, 316.0, 226.0, 164.0);
pub const DICE: [Rect; 2] = [
    Rect::new(378.0, 222.0, 68.0, 68.0),
    Rect::new(458.0, 222.0, 68.0, 68.0),
];
pub const PLATE: (f32, f32) = (146.0, 38.0);

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// The same in board units.
    pub fn area(self) -> Area {
        let (x, y) = self.centre();
        Area::new(
            Point::new(x / WIDTH, y / WIDTH),
            self.width / WIDTH,
            self.height / WIDTH,
        )
    }
}

pub fn cell(field: Field) -> Pos {
    let (along, last) = (field.index() as u32 % 10, SIDE - 1);
    match field.index() / 10 {
        0 => Pos::new(last - along, last),
        1 => Pos::new(0, last - along),
        2 => Pos::new(along, 0),
        _ => Pos::new(last, along),
    }
}

pub fn field_at(place: Pos) -> Option<Field> {
    Field::all().find(|&field| cell(field) == place)
}

pub fn frame(field: Field) -> Rect {
    let span = |index: u32| match index {
        0 => (0.0, DEPTH),
        10 => (BOARD - DEPTH, DEPTH),
        _ => (DEPTH + (index - 1) as f32 * WIDTH, WIDTH),
    };
    let ((x, width), (y, height)) = (span(cell(field).x), span(cell(field).y));
    Rect::new(x, y, width, height)
}

/// The parts of a field that is no corner, from its own top left. All text stands upright.
pub struct Parts {
    /// The strip towards the middle, for the group's colour and the houses.
    pub band: Rect,
    pub name: Rect,
    /// The price, or the owner and the rent.
    pub label: Rect,
    /// Where tokens stand.
    pub stand: (f32, f32),
}

pub fn parts(field: Field) -> Parts {
    let body = DEPTH - BAND;
    let (band, start) = match field.index() / 10 {
        0 | 3 => (0.0, BAND),
        _ => (body, 0.0),
    };
    if frame(field).height > WIDTH {
        Parts {
            band: Rect::new(0.0, band, WIDTH, BAND),
            name: Rect::new(1.5, start + 2.0, WIDTH - 3.0, 26.0),
            label: Rect::new(2.0, start + 62.0, WIDTH - 4.0, 16.0),
            stand: (WIDTH / 2.0, start + 45.0),
        }
    } else {
        Parts {
            band: Rect::new(band, 0.0, BAND, WIDTH),
            name: Rect::new(start + 2.0, 1.0, body - 4.0, 26.0),
            label: Rect::new(start + 2.0, 35.0, 49.0, 16.0),
            stand: (start + 65.0, 38.0),
        }
    }
}

/// The place of one of `count` tokens that stand together. Prisoners stand apart from visitors.
pub fn token_area(field: Field, place: usize, count: usize, jailed: bool) -> Area {
    let frame = frame(field);
    let (middle, room, y) = match field.index() % 10 {
        0 if jailed => (62.0, 40.0, 38.0),
        0 => (DEPTH / 2.0, 66.0, 80.0),
        _ if frame.height > WIDTH => (WIDTH / 2.0, 26.0, parts(field).stand.1),
        _ => {
            let ((x, y), room) = (parts(field).stand, (count - 1).min(3) as f32 * 15.0);
            (x - room / 2.0, room, y)
        }
    };
    let step = (room / (count - 1).max(1) as f32).min(28.0);
    let x = middle + step * (place as f32 - (count - 1) as f32 / 2.0);
    let size = if count > 2 { TOKEN * 0.85 } else { TOKEN };
    Rect::new(
        frame.x + x - size / 2.0,
        frame.y + y - size / 2.0,
        size,
        size,
    )
    .area()
}

/// The place of one of `count` players' name plates, in rows under the deed and the card.
pub fn plate(place: usize, count: usize) -> Rect {
    let ((width, height), gap) = (PLATE, 6.0);
    let columns = if count == 4 { 2 } else { count.min(3) };
    let (row, rows) = (place / columns, count.div_ceil(columns));
    let offset = |index: usize, of: usize, size: f32| {
        (index as f32 - of as f32 / 2.0) * (size + gap) + gap / 2.0
    };
    let in_row = (count - row * columns).min(columns);
    Rect::new(
        BOARD / 2.0 + offset(place % columns, in_row, width),
        532.0 + offset(row, rows, height),
        width,
        height,
    )
}
