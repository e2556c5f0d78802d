//! The cells, the panel and the effects.

use gridgame_api::prelude::*;

use crate::rules::{Board, Column, Ending, HEIGHT, Side, Slot, WIDTH};
use crate::{ConnectFour, art};

/// What a cell or a sprite shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A slot, with or without a disc.
    Slot(Option<Side>),
    /// The disc that a click would drop.
    Preview(Side),
    /// The ring around a disc of the winning line.
    Halo,
}

impl Piece {
    pub(crate) fn text(self) -> Option<String> {
        match self {
            Self::Slot(Some(Side::Red)) => Some("R".into()),
            Self::Slot(Some(Side::Yellow)) => Some("Y".into()),
            _ => None,
        }
    }

    pub(crate) fn image(self) -> Image {
        match self {
            Self::Slot(None) => art::hole(),
            Self::Slot(Some(side)) => art::hole().under(art::disc(side)),
            Self::Preview(side) => art::preview(side),
            Self::Halo => art::halo(),
        }
    }

    fn over(self, slot: Slot) -> Sprite<Self> {
        Sprite::new(self, Pos::from(slot))
    }
}

impl From<Slot> for Pos {
    fn from(slot: Slot) -> Self {
        Self::new(slot.column.0.into(), (HEIGHT - 1 - slot.row).into())
    }
}

impl GridProvider for Board {
    type Element = Piece;

    fn width(&self) -> u32 {
        WIDTH.into()
    }

    fn height(&self) -> u32 {
        HEIGHT.into()
    }

    fn element_at(&self, cell: Pos) -> Piece {
        let (column, row) = (Column(cell.x as u8), HEIGHT - 1 - cell.y as u8);
        Piece::Slot(self.disc(Slot { column, row }))
    }
}

pub fn layout() -> Layout {
    Layout {
        axes: Some((Axis::FromOne, Axis::Unnamed)),
        ..Layout::on(art::frame(), art::MARGIN)
    }
}

impl ConnectFour {
    pub(crate) fn sprites(&self) -> Vec<Sprite<Piece>> {
        let board = &self.record.board;
        let landing = self
            .shown_column()
            .and_then(|column| board.landing(column).ok());
        let preview = landing.map(|slot| Piece::Preview(board.mover()).over(slot));
        let halos = board
            .winning_slots()
            .into_iter()
            .map(|slot| Piece::Halo.over(slot));
        halos.chain(preview).collect()
    }

    pub(crate) fn marks(&self) -> Vec<Mark> {
        let last = self.record.drops.last();
        Vec::from_iter(last.map(|&slot| MarkKind::LastMove.on(slot.into())))
    }

    pub(crate) fn panel(&self) -> Panel {
        let record = &self.record;
        let mover = record.board.mover();
        let mut items = Vec::new();
        let status = match record.board.ending() {
            Some(Ending::Won(side)) => format!("{side:?} has four in a line."),
            Some(Ending::Draw) => "The board is full.".into(),
            None => {
                items.push(Item::to_move(format!("{mover:?}"), art::color(mover)));
                format!("{mover:?} to move: choose a column, 1 to {WIDTH}.")
            }
        };
        let played = record.drops.len();
        let free = Slot::all().count() - played;
        items.push(Item::figures([
            ("Discs played", played),
            ("Free slots", free),
        ]));

        Panel { status, items }
    }

    pub(crate) fn show_drop(&self, side: Side, slot: Slot, out: &mut dyn GameOutput) {
        let fall = (slot.row..HEIGHT)
            .rev()
            .map(|row| Slot { row, ..slot }.into());
        let path: Vec<Pos> = fall.collect();
        if path.len() > 1 {
            out.cue(Cue::slide(art::disc(side), path));
        } else {
            out.cue(Cue::Appear(path));
        }
        let line = self.record.board.winning_slots();
        let sound = if line.is_empty() {
            Sound::tap()
        } else {
            Sound::chime()
        };
        out.cue(sound.into());
        for slot in line {
            out.cue(Cue::Burst(slot.into(), palette::WHITE));
        }
    }
}
