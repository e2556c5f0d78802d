//! The cells, the panel and the effects.

use gridgame_api::prelude::*;

use crate::rules::{Ending, Side};
use crate::{TicTacToe, art};

/// The largest board that is shown whole. Larger ones scroll.
const LARGEST_WHOLE: u32 = 30;

/// What a cell or a sprite shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A cell, with or without a mark.
    Cell(Option<Side>),
    /// The mark that a click would make.
    Preview(Side),
    /// A cell of the winning line.
    Winner(Side),
    /// The winning line, from one cell to its neighbour in this direction.
    Stroke(i32, i32),
}

impl Piece {
    pub(crate) fn text(self) -> Option<String> {
        match self {
            Self::Cell(Some(side)) => Some(format!("{side:?}")),
            _ => None,
        }
    }

    pub(crate) fn image(self) -> Image {
        match self {
            Self::Cell(None) => art::tile(),
            Self::Cell(Some(side)) => art::tile().under(art::mark(side, 1.0)),
            Self::Preview(side) => art::mark(side, 0.25),
            Self::Winner(side) => art::winning_tile().under(art::mark(side, 1.0)),
            Self::Stroke(dx, dy) => art::stroke(dx, dy),
        }
    }
}

impl TicTacToe {
    pub(crate) fn layout(&self) -> Layout {
        let size = self.board.size();
        let (backdrop, camera) = if size <= LARGEST_WHOLE {
            (art::tray(size), Camera::Whole)
        } else {
            let (centre, cell_size) = (Pos::new(size / 2, size / 2), 36.0);
            (art::ground(), Camera::Part { centre, cell_size })
        };
        Layout {
            camera,
            axes: Some((Axis::FromZero, Axis::FromZero)),
            ..Layout::on(backdrop, art::MARGIN)
        }
    }

    pub(crate) fn marks(&self) -> Vec<Mark> {
        Vec::from_iter(self.played.last().map(|&cell| MarkKind::LastMove.on(cell)))
    }

    pub(crate) fn sprites(&self) -> Vec<Sprite<Piece>> {
        match (self.board.ending(), self.played.last(), self.hovered) {
            (Some(Ending::Won(side)), Some(&last), _) => self.winning_lines(side, last),
            (None, _, Some(cell)) if self.board.at(cell).is_none() => {
                vec![Sprite::new(Piece::Preview(self.board.mover()), cell)]
            }
            _ => Vec::new(),
        }
    }

    /// Golden tiles, and over them a stroke. It comes in pieces, so that no picture is vast.
    fn winning_lines(&self, side: Side, last: Pos) -> Vec<Sprite<Piece>> {
        let (mut tiles, mut strokes) = (Vec::new(), Vec::new());
        for ((dx, dy), line) in self.board.winning_lines(last) {
            for (index, cell) in line.enumerate() {
                tiles.push(Sprite::new(Piece::Winner(side), cell));
                if index > 0 {
                    let behind = |place: u32, step: i32| place as f32 + 0.5 - step as f32 / 2.0;
                    let centre = Point::new(behind(cell.x, dx), behind(cell.y, dy));
                    strokes.push(Sprite::new(
                        Piece::Stroke(dx, dy),
                        Area::new(centre, 2.0, 2.0),
                    ));
                }
            }
        }
        [tiles, strokes].concat()
    }

    pub(crate) fn panel(&self) -> Panel {
        let (size, win) = (self.board.size(), self.board.win());
        let (mover, mut items) = (self.board.mover(), Vec::new());
        let status = match self.board.ending() {
            None => {
                items.push(Item::to_move(format!("{mover:?}"), art::color(mover)));
                format!("{mover:?} to move: get {win} in a row.")
            }
            Some(Ending::Won(side)) => format!("{side:?} has {win} in a row."),
            Some(Ending::Draw) => "The board is full.".into(),
        };
        let figures = Item::figures([
            ("Board", format!("{size}×{size}")),
            ("In a row", win.to_string()),
            ("Moves", self.played.len().to_string()),
        ]);
        items.push(figures);
        Panel { status, items }
    }

    pub(crate) fn show_mark(&self, cell: Pos, out: &mut dyn GameOutput) {
        out.cue(Cue::Appear(vec![cell]));
        if let Some(Ending::Won(side)) = self.board.ending() {
            out.cue(Cue::Burst(cell, art::color(side)));
            out.cue(Sound::chime().into());
        } else {
            out.cue(Sound::tap().into());
        }
    }
}
