//! What the player sees and hears, which is only what the Fremen may.

mod art;
mod board;
mod news;
mod panel;
pub mod sounds;
mod sprites;
mod terrain;
mod text;

use gridgame_api::prelude::*;

pub use board::Board;
pub use news::News;
pub use text::{list, reason};

use crate::numbers::{BuildingKind, Kind, Side, UnitKind};
use crate::rules::Ground;

/// The colour of what has not been explored.
const NIGHT: Color = Color::hex(0x23141c);

/// The steps of a health bar.
const BAR: u32 = 8;

fn color(side: Side) -> Color {
    match side {
        Side::Fremen => palette::BLUE,
        Side::Harkonnen => palette::RED,
    }
}

/// A cell or a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    Unexplored,
    Tile(Tile),
    Unit {
        kind: UnitKind,
        side: Side,
        facing: u8,
        health: Option<u8>,
        selected: bool,
    },
    /// What is drawn over a building: its health, and whether it is selected.
    Badge {
        health: u8,
        selected: bool,
    },
    /// A building that is being placed.
    Ghost(BuildingKind),
    Worm(WormPart, u8),
    /// A storm, and how far it has turned.
    Storm(u8),
    Shot(Side),
    Spark,
    Blessing,
    /// An explosion, and its age.
    Blast(u8),
    Flag,
    Arrow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WormPart {
    Head,
    Maw,
    Body,
}

/// An explored cell. Masks have a bit for each side, clockwise from north, or for each corner,
/// clockwise from north-west.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    ground: Ground,
    variant: u8,
    /// The sides on which this kind of ground ends.
    edges: u8,
    /// The corners that rock fills in.
    nooks: u8,
    /// The corners that touch unexplored cells, and cells out of sight.
    dark: u8,
    dim: u8,
    /// The sides on which Fremen territory ends.
    frontier: u8,
    building: Option<Part>,
    /// What the terminal shows in place of the ground. The window has a sprite for it.
    glyph: Option<Glyph>,
}

/// One cell's share of a building.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Part {
    kind: BuildingKind,
    side: Side,
    offset: (u8, u8),
    built: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Glyph {
    Piece(Side, Kind),
    Worm,
    Storm,
}

impl Element {
    pub fn text(&self) -> Option<String> {
        let Self::Tile(tile) = self else {
            return None;
        };
        Some(match tile.glyph {
            Some(Glyph::Piece(Side::Fremen, kind)) => kind.sign.clone(),
            Some(Glyph::Piece(Side::Harkonnen, kind)) => kind.sign.to_uppercase(),
            Some(Glyph::Worm) => "@@".into(),
            Some(Glyph::Storm) => "~~".into(),
            None => tile.ground.letter().into(),
        })
    }

    pub fn image(&self) -> Image {
        match *self {
            Self::Unexplored => Image::fill(NIGHT),
            Self::Tile(tile) => terrain::tile(tile),
            Self::Unit {
                kind,
                side,
                facing,
                health,
                selected,
            } => art::figure(kind, side, facing, health, selected),
            Self::Badge { health, selected } => art::badge(health, selected),
            Self::Ghost(kind) => art::ghost(kind),
            Self::Worm(part, facing) => art::worm(part).turned(45 * i32::from(facing)),
            Self::Storm(turn) => art::storm().turned(-15 * i32::from(turn)),
            Self::Shot(side) => art::shot(side),
            Self::Spark => art::spark(),
            Self::Blessing => art::blessing(),
            Self::Blast(age) => art::blast(age),
            Self::Flag => art::flag(),
            Self::Arrow => art::arrow(),
        }
    }
}
