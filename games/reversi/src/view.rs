//! The cells and the panel.

use gridgame_api::prelude::*;

use crate::command::names;
use crate::rules::{Board, SIZE, Side, Square};
use crate::{Reversi, art};

/// What a cell or a sprite shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A square with no disc.
    Empty,
    /// A disc.
    Disc(Side),
    /// A square where this side may play, or a disc that it would win.
    Ring(Side),
    /// The disc that a click would place.
    Preview(Side),
}

impl Piece {
    pub(crate) fn text(self) -> Option<String> {
        match self {
            Self::Disc(Side::Black) => Some("B".into()),
            Self::Disc(Side::White) => Some("W".into()),
            _ => None,
        }
    }

    pub(crate) fn image(self) -> Image {
        match self {
            Self::Empty => art::square(),
            Self::Disc(side) => art::disc(side),
            Self::Ring(side) => art::ring(side),
            Self::Preview(side) => art::preview(side),
        }
    }
}

impl From<Square> for Pos {
    fn from(square: Square) -> Self {
        Self::new(square.column().into(), square.row().into())
    }
}

pub fn square_at(cell: Pos) -> Option<Square> {
    Square::new(cell.x.try_into().ok()?, cell.y.try_into().ok()?)
}

impl GridProvider for Board {
    type Element = Piece;

    fn width(&self) -> u32 {
        SIZE.into()
    }

    fn height(&self) -> u32 {
        SIZE.into()
    }

    fn element_at(&self, cell: Pos) -> Piece {
        let disc = square_at(cell).and_then(|square| self.disc(square));
        disc.map_or(Piece::Empty, Piece::Disc)
    }
}

pub fn layout() -> Layout {
    Layout {
        axes: Some((Axis::Letters, Axis::FromOne)),
        ..Layout::on(art::board(), art::MARGIN)
    }
}

impl Reversi {
    pub(crate) fn sprites(&self) -> Vec<Sprite<Piece>> {
        let board = &self.record.board;
        let flips = self.hovered.and_then(|square| board.flips(square).ok());
        let squares = board.legal().chain(flips.into_iter().flatten());
        let piece = |square| match self.hovered == Some(square) {
            true => Piece::Preview(board.mover()),
            false => Piece::Ring(board.mover()),
        };
        squares
            .map(|square| Sprite::new(piece(square), Pos::from(square)))
            .collect()
    }

    pub(crate) fn marks(&self) -> Vec<Mark> {
        let last = self.record.moves.last().copied().map(Pos::from);
        Vec::from_iter(last.map(|cell| MarkKind::LastMove.on(cell)))
    }

    pub(crate) fn panel(&self) -> Panel {
        let board = &self.record.board;
        let mover = board.mover();
        let mut items = Vec::new();
        let status = if board.ending().is_some() {
            self.final_count()
        } else {
            items.push(Item::to_move(format!("{mover:?}"), art::label_color(mover)));
            format!("{mover:?} can play {}.", names(board.legal()).join(", "))
        };
        let (black, white) = (board.count(Side::Black), board.count(Side::White));
        let empty = u32::from(SIZE * SIZE) - black - white;
        let counts = Item::figures([("Black", black), ("White", white), ("Empty", empty)]);
        items.push(counts);

        Panel { status, items }
    }

    pub(crate) fn final_count(&self) -> String {
        let [black, white] = [Side::Black, Side::White].map(|side| self.record.board.count(side));
        format!("Neither side can move: Black {black}, White {white}.")
    }
}
