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
    /// The winning line, from one cell to its neighbour in this direction.
    Stroke(i32, i32),
}

impl From<&Piece> for Image {
    fn from(piece: &Piece) -> Self {
        match *piece {
            Piece::Cell(None) => art::tile(),
            Piece::Cell(Some(side)) => art::tile().under(art::mark(side, 1.0)),
            Piece::Preview(side) => art::mark(side, 0.25),
            Piece::Stroke(dx, dy) => art::stroke(dx, dy),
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
            backdrop: Some(backdrop),
            margin: art::MARGIN,
            camera,
            axes: Some((Axis::FromZero, Axis::FromZero)),
            ..Layout::default()
        }
    }

    pub(crate) fn sprites(&self) -> Vec<Sprite<Piece>> {
        let mut sprites = Vec::new();
        let mut add = |element, place| {
            sprites.push(Sprite {
                id: None,
                element,
                place,
            })
        };
        for ((dx, dy), line) in self
            .played
            .last()
            .into_iter()
            .flat_map(|&last| self.board.winning_lines(last))
        {
            for cell in line.skip(1) {
                let between = |index: u32, step: i32| index as f32 + 0.5 - step as f32 / 2.0;
                let centre = Point::new(between(cell.x, dx), between(cell.y, dy));
                add(
                    Piece::Stroke(dx, dy),
                    Place::Area(Area::new(centre, 2.0, 2.0)),
                );
            }
        }
        let open = |&cell: &Pos| self.board.ending().is_none() && self.board.at(cell).is_none();
        if let Some(cell) = self.hovered.filter(open) {
            add(Piece::Preview(self.board.mover()), Place::Cell(cell));
        }
        sprites
    }

    pub(crate) fn panel(&self) -> Panel {
        let (size, win) = (self.board.size(), self.board.win());
        let banner = |side, news| Item::Banner(format!("{side:?} {news}"), art::color(side));
        let (banner, status) = match (self.board.ending(), self.board.mover()) {
            (None, side) => (
                banner(side, "to move"),
                format!("{side:?} to move: {win} in a row win."),
            ),
            (Some(Ending::Won(side)), _) => (
                banner(side, "wins"),
                format!("{side:?} has {win} in a row."),
            ),
            (Some(Ending::Draw), _) => (
                Item::Banner("Draw".into(), palette::SLATE),
                "The board is full.".into(),
            ),
        };
        let figures = Item::figures([
            ("Board", format!("{size}×{size}")),
            ("In a row", win.to_string()),
            ("Moves", self.played.len().to_string()),
        ]);
        Panel {
            status,
            items: vec![banner, figures],
        }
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
