use serde::{Deserialize, Serialize};

use super::Area;
use crate::{Color, Pos};

/// A highlight on a cell, which the host draws in the cell's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mark {
    /// The cell.
    pub cell: Pos,
    /// What the highlight means.
    pub kind: MarkKind,
    /// A colour in place of the kind's own.
    #[serde(default)]
    pub color: Option<Color>,
}

/// What a [`Mark`] means. Each has a form of its own, so that none relies on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MarkKind {
    /// The chosen piece or cell: a heavy outline.
    Selected,
    /// Somewhere to go: a tint and an outline.
    Target,
    /// The last move: a small corner badge.
    LastMove,
    /// Something wrong: stripes.
    Conflict,
    /// Worth a look: a dashed outline.
    Hint,
}

impl MarkKind {
    /// A mark of this kind on `cell`.
    pub fn on(self, cell: Pos) -> Mark {
        Mark {
            cell,
            kind: self,
            color: None,
        }
    }
}

impl Mark {
    /// The same mark in another colour.
    pub fn colored(self, color: Color) -> Self {
        Self {
            color: Some(color),
            ..self
        }
    }
}

/// A picture above the cells and marks: a token, a unit, a preview. Later sprites cover earlier
/// ones. Only the window shows sprites, so a cell's text must tell what stands on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite<Element> {
    /// A sprite with an id glides from where that id was last; one without jumps.
    #[serde(default)]
    pub id: Option<u32>,
    /// Its look, by way of [`get_image_for`](crate::GridGame::get_image_for).
    pub element: Element,
    /// Where it is.
    pub place: Place,
}

impl<Element> Sprite<Element> {
    /// A sprite with no id, over a cell or in an [`Area`].
    pub fn new(element: Element, place: impl Into<Place>) -> Self {
        Self {
            id: None,
            element,
            place: place.into(),
        }
    }

    /// The same sprite with an [`id`](Self::id), so that it glides.
    pub fn with_id(self, id: u32) -> Self {
        Self {
            id: Some(id),
            ..self
        }
    }
}

/// Where a [`Sprite`] is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Exactly over a cell.
    Cell(Pos),
    /// Anywhere, at any size.
    Area(Area),
}

impl From<Pos> for Place {
    fn from(cell: Pos) -> Self {
        Self::Cell(cell)
    }
}

impl From<Area> for Place {
    fn from(area: Area) -> Self {
        Self::Area(area)
    }
}
