//! What the player sees: cells, board, panel, marks and cues.

use gridgame_api::{Note, Wave, prelude::*};
use palette::{BLUE, GREEN, INK, ORANGE, PAPER, PURPLE, RED, SAND, SLATE, WHITE, YELLOW};

use crate::Mines;
use crate::rules::{Action, Cover, Field, Move, State};

/// The frame around the board, in cells.
const MARGIN: f32 = 0.25;
/// Boards that are wider or higher than this scroll.
const LARGEST_WHOLE: (u32, u32) = (40, 30);

/// What a cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
    #[default]
    Closed,
    Flag,
    Number(u8),
    /// After a loss: a mine that was not found.
    Mine,
    /// After a loss: a mine that was opened.
    Blast,
    /// After a loss: a flag on a safe cell.
    WrongFlag,
}

impl Face {
    pub(crate) fn is_covered(self) -> bool {
        matches!(self, Self::Closed | Self::Flag)
    }

    pub(crate) fn text(self) -> String {
        match self {
            Self::Closed => "#".into(),
            Self::Flag => "F".into(),
            Self::Number(0) => " ".into(),
            Self::Number(number) => number.to_string(),
            Self::Mine => "*".into(),
            Self::Blast => "*!".into(),
            Self::WrongFlag => "F!".into(),
        }
    }

    pub(crate) fn image(self) -> Image {
        match self {
            Self::Closed => lid(),
            Self::Flag => lid().under(flag(WHITE)),
            Self::Number(0) => ground(PAPER),
            Self::Number(number) => ground(PAPER).under(numeral(number)),
            Self::Mine => ground(SAND).under(mine()),
            Self::Blast => ground(RED).under(mine()),
            Self::WrongFlag => ground(SAND).under(flag(INK)).under(cross()),
        }
    }
}

fn ground(color: Color) -> Image {
    let line = color.darker(0.1);
    Image::drawing(format!(
        r#"<rect width="100" height="100" fill="{line}"/>
           <rect x="1.5" y="1.5" width="97" height="97" fill="{color}"/>"#
    ))
    .paper(color)
}

fn lid() -> Image {
    let color = BLUE.mix(SLATE, 0.55);
    let (gap, edge, top) = (color.darker(0.45), color.darker(0.22), color.lighter(0.14));
    Image::drawing(format!(
        r#"<linearGradient id="lid" x2="0" y2="1">
             <stop stop-color="{top}"/><stop offset="1" stop-color="{color}"/>
           </linearGradient>
           <rect width="100" height="100" fill="{gap}"/>
           <rect x="2.5" y="6" width="95" height="92" rx="11" fill="{edge}"/>
           <rect x="2.5" y="2" width="95" height="89" rx="11" fill="url(#lid)"/>"#
    ))
    .paper(edge)
    .ink(color.lighter(0.4))
}

fn numeral(number: u8) -> Image {
    let colors = [
        BLUE,
        GREEN,
        RED,
        PURPLE,
        ORANGE,
        BLUE.mix(GREEN, 0.5),
        INK,
        SLATE,
    ];
    let color = colors[usize::from(number) - 1].darker(0.15);
    Image::label(number, 68, color)
}

fn flag(pole: Color) -> Image {
    Image::drawing(format!(
        r#"<path d="M35 17 79 36 35 55z" fill="{YELLOW}" stroke="{YELLOW}" stroke-width="6"
             stroke-linejoin="round"/>
           <path d="M33 16V75M24 76H46" stroke="{pole}" stroke-width="7" stroke-linecap="round"/>"#
    ))
    .ink(YELLOW)
}

fn mine() -> Image {
    Image::drawing(format!(
        r#"<path d="M50 16V84M16 50H84M26 26 74 74M74 26 26 74" stroke="{INK}" stroke-width="7"
             stroke-linecap="round"/>
           <circle cx="50" cy="50" r="25" fill="{INK}"/>
           <circle cx="42" cy="42" r="6" fill="{WHITE}" opacity=".8"/>"#
    ))
    .ink(INK)
}

fn cross() -> Image {
    Image::drawing(format!(
        r#"<path d="M22 22 78 78M78 22 22 78" stroke="{RED}" stroke-width="9"
             stroke-linecap="round"/>"#
    ))
    .ink(RED)
}

/// Brings the faces up to date. This alone decides what the player may know.
pub fn refresh(faces: &mut Grid<Face>, field: &Field) {
    for (at, cell) in field.cells().iter() {
        let face = match (cell.cover, cell.mine, field.state()) {
            (Cover::Open, false, _) => Face::Number(field.number(at)),
            (Cover::Open, true, _) => Face::Blast,
            (Cover::Closed, true, State::Blown) => Face::Mine,
            (Cover::Flagged, false, State::Blown) => Face::WrongFlag,
            (Cover::Flagged, ..) | (.., State::Cleared) => Face::Flag,
            (Cover::Closed, ..) => Face::Closed,
        };
        faces.set(at, face);
    }
}

pub fn layout(game: &Mines) -> Layout {
    let (columns, rows) = game.faces.size();
    let [width, height] = [columns, rows].map(|cells| cells as f32 + 2.0 * MARGIN);
    let dark = SLATE.darker(0.3);
    let frame = format!(r#"<rect width="{width}" height="{height}" rx="{MARGIN}" fill="{dark}"/>"#);
    let part = Camera::Part {
        centre: Pos::new(columns / 2, rows / 2),
        cell_size: 30.0,
    };
    let fits = columns <= LARGEST_WHOLE.0 && rows <= LARGEST_WHOLE.1;
    Layout {
        camera: if fits { Camera::Whole } else { part },
        // Hints name cells by their numbers.
        axes: Some((Axis::FromZero, Axis::FromZero)),
        ..Layout::on(Image::drawing_sized(width, height, frame), MARGIN)
    }
}

pub fn panel(game: &Mines) -> Panel {
    let count =
        |wanted: fn(&&Face) -> bool| game.faces.values().iter().filter(wanted).count() as i64;
    let setup = game.field.setup();
    let (mines, safe) = (
        i64::from(setup.mines()),
        i64::from(setup.cells() - setup.mines()),
    );
    let flags = count(|face| **face == Face::Flag);
    let open = count(|face| matches!(face, Face::Number(_)));
    let status = match game.field.state() {
        State::Fresh => "Open any cell. The first is always safe.",
        State::Playing if flags > mines => "There are more flags than mines.",
        State::Playing => "There is always a cell that you can be sure of.",
        State::Cleared => "The field is clear.",
        State::Blown => "That was a mine.",
    };
    Panel {
        status: status.into(),
        items: vec![
            Item::figures([
                ("Mines left", mines - flags),
                ("Cells to open", safe - open),
            ]),
            Item::Progress(
                format!("{}% cleared", 100 * open / safe),
                open as f32 / safe as f32,
            ),
        ],
    }
}

/// The last move, and the cells that a click would open.
pub fn marks(game: &Mines) -> Vec<Mark> {
    let click = game.hovered.and_then(|cell| game.click(cell));
    let targets = click.and_then(|play| game.field.targets(play).ok());
    let targets = targets.into_iter().flatten();
    let targets = targets.map(|cell| MarkKind::Target.on(cell).colored(WHITE));
    targets
        .chain(game.last.map(|cell| MarkKind::LastMove.on(cell)))
        .collect()
}

/// Shows and sounds a move that has just changed these cells.
pub fn cue(game: &Mines, play: Move, changed: Vec<Pos>, out: &mut dyn GameOutput) {
    for &cell in changed
        .iter()
        .filter(|&&cell| game.faces[cell] == Face::Blast)
    {
        out.cue(Cue::Burst(cell, ORANGE));
    }
    let sound = match (game.field.state(), play.action) {
        (State::Blown, _) => Sound(vec![Note::new(Wave::Noise, (220, 40), 600, 80)]),
        (State::Cleared, _) => Sound::chime(),
        (_, Action::Flag) => Sound::melody(&[660], 40),
        _ => Sound::tap(),
    };
    out.cue(sound.into());
    out.cue(Cue::Appear(changed));
}
