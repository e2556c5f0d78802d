//! The board as 17×17 cells, and the marks on it.

mod panel;

use std::sync::LazyLock;

use gridgame_api::prelude::*;

pub use panel::panel;

use crate::board::{Field, Part};
use crate::hats::{Pile, Side};
use crate::{COLORS, FangDenHut, art};

/// The id of the die that lies on the board.
pub const DIE_SPRITE: u32 = 0;

const GRID_SIDE: u32 = 17;
// Purple is no player's colour, and stands out from the cream and gold of the track.
const TARGET: Color = Color::hex(0x8f24ff);
const SAFE_TARGET: Color = Color::hex(0x5314b8);

/// What a cell or a sprite shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// No field.
    Blank,
    /// A field outside the homes.
    Track {
        field: Field,
        groups: Vec<Group>,
        /// Whose last move passed here.
        trail: Option<Side>,
    },
    /// A home, with its number of free hats.
    Home { side: Side, free: u8, jailed: Pile },
    /// The mover's die.
    Die(Side, u8),
}

/// The hats of one colour on a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub side: Side,
    pub count: u8,
    /// Under all of them together.
    pub prisoners: Pile,
}

impl Side {
    pub(crate) fn color(self) -> Color {
        COLORS[self as usize].1
    }

    fn letter(self) -> char {
        ['G', 'R', 'B', 'Y'][self as usize]
    }
}

impl Cell {
    /// An empty field shows its name, so that moves can be typed from the board.
    pub fn text(&self) -> String {
        match self {
            Self::Blank | Self::Die(..) => " ".into(),
            Self::Home { side, free, .. } => format!("{free}{}", side.letter()),
            Self::Track { field, groups, .. } => match groups[..] {
                [] if field.is_safe() => "###".into(),
                [] => field.to_string(),
                [group] => {
                    let carries = if group.prisoners.is_empty() { "" } else { "*" };
                    format!("{}{}{carries}", group.count, group.side.letter())
                }
                [_, _, _, _] => "ALL".into(),
                _ => groups.iter().map(|group| group.side.letter()).collect(),
            },
        }
    }

    pub fn image(&self) -> Image {
        let on = |image: Image, paper: Color| image.paper(paper).ink(paper.readable_ink());
        match *self {
            Self::Blank => Image::default(),
            Self::Die(side, pips) => art::die(side, pips),
            Self::Home { side, free, jailed } => on(art::home(side, free, jailed), side.color()),
            Self::Track {
                field,
                ref groups,
                trail,
            } => {
                let (image, ground) = (art::field(groups, trail), art::ground(field));
                match groups[..] {
                    [] => image.paper(ground).ink(ground.darker(0.5)),
                    [group] => on(image, group.side.color()),
                    _ => on(image, palette::SLATE),
                }
            }
        }
    }
}

impl GridProvider for FangDenHut {
    type Element = Cell;

    fn width(&self) -> u32 {
        GRID_SIDE
    }

    fn height(&self) -> u32 {
        GRID_SIDE
    }

    fn element_at(&self, cell: Pos) -> Cell {
        let Some(field) = field_at(cell) else {
            return Cell::Blank;
        };
        let group = |side| {
            let hats = || self.position.team(side).on(field);
            Group {
                side,
                count: hats().count() as u8,
                prisoners: hats().fold(Pile::default(), |pile, hat| pile + hat.prisoners),
            }
        };
        if let Part::Home(side) = field.part() {
            let (free, jailed) = (group(side).count, self.position.team(side).jailed);
            return Cell::Home { side, free, jailed };
        }
        let groups = Side::ALL.into_iter().map(group);
        let passed = self.last.filter(|walk| {
            walk.from.distance(field) + field.distance(walk.to) == walk.from.distance(walk.to)
        });
        Cell::Track {
            field,
            groups: groups.filter(|group| group.count > 0).collect(),
            trail: passed.map(|walk| walk.side),
        }
    }
}

/// A field's cell: its place in green's quarter, turned about the centre into its own.
pub fn cell_of(field: Field) -> Pos {
    let (side, x, y) = match field.part() {
        Part::Ring(side, step @ ..=6) => (side, 8 + step, 1),
        Part::Ring(side, step) => (side, 15, step - 5),
        Part::Spoke(side, step) => (side, 8, 1 + step),
        Part::Centre => (Side::Green, 8, 8),
        Part::Home(side) => (side, 8, 0),
    };
    let turn = |cell: Pos, _| Pos::new(GRID_SIDE - 1 - cell.y, cell.x);
    (0..side as u8).fold(Pos::new(x.into(), y.into()), turn)
}

pub fn field_at(cell: Pos) -> Option<Field> {
    static FIELDS: LazyLock<Grid<Option<Field>>> = LazyLock::new(|| {
        Grid::from_fn(GRID_SIDE, GRID_SIDE, |cell| {
            Field::all().find(|&field| cell_of(field) == cell)
        })
    });
    *FIELDS.get(cell)?
}

pub fn marks(game: &FangDenHut) -> Vec<Mark> {
    let mark = |kind: MarkKind, field| kind.on(cell_of(field));
    let last = game.last.map(|walk| mark(MarkKind::LastMove, walk.to));
    let selected = game.selected();
    let targets = game.targets().map(|field| {
        let color = match field {
            _ if game.aim == Some(field) => palette::YELLOW,
            _ if field.is_safe() => SAFE_TARGET,
            _ => TARGET,
        };
        mark(MarkKind::Target, field).colored(color)
    });
    last.into_iter()
        .chain(targets)
        .chain(selected.map(|pick| mark(MarkKind::Selected, pick.field).colored(TARGET)))
        .chain(
            game.aim
                .map(|field| mark(MarkKind::Selected, field).colored(palette::INK)),
        )
        .collect()
}

pub fn sprites(game: &FangDenHut) -> Vec<Sprite<Cell>> {
    let position = &game.position;
    let die =
        Sprite::new(Cell::Die(position.mover(), position.die()), art::DIE_AREA).with_id(DIE_SPRITE);
    // Marks lie over the cells and would tint the hats, so those on lit fields are drawn again.
    let lit = game.targets().chain(game.chosen.map(|pick| pick.field));
    let again = lit
        .map(cell_of)
        .map(|cell| Sprite::new(game.element_at(cell), cell));
    again.chain([die]).collect()
}
