use serde::{Deserialize, Serialize};

use crate::{Color, Image, Pos};

/// A point on the board, in board units: a square cell is 1 × 1, and cell (0, 0) starts at (0, 0).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// Rightwards.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    /// The point (`x`, `y`).
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

/// An upright rectangle on the board, in the units of [`Point`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Area {
    /// Its middle.
    pub centre: Point,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

impl Area {
    /// The rectangle of this size around `centre`.
    pub const fn new(centre: Point, width: f32, height: f32) -> Self {
        Self {
            centre,
            width,
            height,
        }
    }

    /// The four corners, clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(dx, dy)| {
            Point::new(
                self.centre.x + dx * self.width,
                self.centre.y + dy * self.height,
            )
        })
    }
}

/// How the cells are arranged in the window. Input stays (x, y) whatever the shape.
///
/// The host asks once for each level, after [`run`](crate::GridGame::run), and again if the
/// grid's size changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    /// The shape of the cells.
    pub shape: Shape,
    /// A picture under the cells, covering the board and its margin. With one, the host draws no
    /// tile of its own behind a cell that has no image.
    pub backdrop: Option<Image>,
    /// How far the backdrop reaches past the cells on every side, in board units.
    pub margin: f32,
    /// A colour for all the space around and under the board, in place of the theme's.
    pub table: Option<Color>,
    /// How much of the board is in view at first.
    pub camera: Camera,
    /// How commands name columns and rows. If given, the window writes them beside a square
    /// board. The terminal always does, by default from 0.
    pub axes: Option<(Axis, Axis)>,
    /// The terminal draws a rule after every so many columns and rows.
    pub blocks: Option<(u32, u32)>,
}

impl Layout {
    /// Square cells on a [`backdrop`](Self::backdrop) that reaches `margin` cells past them.
    pub fn on(backdrop: Image, margin: f32) -> Self {
        Self {
            backdrop: Some(backdrop),
            margin,
            ..Self::default()
        }
    }
}

/// The shape of the cells.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// Squares.
    #[default]
    Square,
    /// Hexagons 1 wide and 2/√3 high with a point at the top, odd rows half a cell to the right.
    /// Draw one on a canvas of 100 × 115.47.
    Hex,
    /// A shape of its own for each cell. Cells that are not listed are not drawn.
    Outlines {
        /// The board's width, in units of which a piece is about 1.
        width: f32,
        /// The board's height.
        height: f32,
        /// The cells.
        cells: Vec<Outline>,
    },
}

/// One cell of [`Shape::Outlines`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// Which cell.
    pub cell: Pos,
    /// The polygon that takes clicks and shows marks.
    pub polygon: Vec<Point>,
    /// Where the cell's image goes. It is not clipped to the polygon.
    pub frame: Area,
}

/// How much of the board is in view before the player zooms or pans.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Camera {
    /// All of it, scaled with the window.
    #[default]
    Whole,
    /// A part. A larger window shows more, and the terminal leaves out blank rows and columns.
    Part {
        /// The cell in the middle.
        centre: Pos,
        /// A cell's width, in logical pixels.
        cell_size: f32,
    },
    /// The cells that have text, and the view follows as they spread. For tiles that are laid on an open table.
    Growing,
}

/// How columns or rows are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Axis {
    /// They are not.
    Unnamed,
    /// 0, 1, 2…
    FromZero,
    /// 1, 2, 3…
    FromOne,
    /// a, b, c…, and after z, aa.
    Letters,
}

impl Axis {
    /// The name of the column or row with this index.
    ///
    /// ```
    /// use gridgame_api::abilities::Axis;
    ///
    /// assert_eq!([0, 25, 26].map(|index| Axis::Letters.name(index)), ["a", "z", "aa"]);
    /// ```
    pub fn name(self, index: u32) -> String {
        match self {
            Self::Unnamed => String::new(),
            Self::FromZero => index.to_string(),
            Self::FromOne => (index + 1).to_string(),
            Self::Letters => {
                let mut name = (index / 26)
                    .checked_sub(1)
                    .map(|rest| self.name(rest))
                    .unwrap_or_default();
                name.push(char::from(b'a' + (index % 26) as u8));
                name
            }
        }
    }
}
