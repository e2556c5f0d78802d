//! The board and the panel.

use std::fmt::Write;

use gridgame_api::prelude::*;

use crate::Sudoku;
use crate::command::compact;
use crate::geometry::{Cell, Cells, Digit, Digits};

const MARGIN: f32 = 0.12;
const GROUND: Color = Color::hex(0xfffdf7);
const PENCIL: Color = Color::hex(0x566074);
const ENTRY: Color = Color::hex(0x1f5fbd);
const CLASH: Color = Color::hex(0xb3231c);

/// How one cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    content: Content,
    light: Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Content {
    Digit {
        digit: Digit,
        given: bool,
        clashes: bool,
    },
    /// The pencil marks, and the one of them that is in focus.
    Notes(Digits, Digits),
}

/// How a cell stands to the selected one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Light {
    Plain,
    Peer,
    SameDigit,
    Selected,
}

impl Face {
    pub fn text(&self) -> String {
        match self.content {
            Content::Digit {
                digit,
                clashes: true,
                ..
            } => format!("{digit}!"),
            Content::Digit { digit, .. } => digit.to_string(),
            Content::Notes(Digits::NONE, _) => ".".into(),
            Content::Notes(..) => "*".into(),
        }
    }

    pub fn image(&self) -> Image {
        // The lines are the backdrop's, and show through the tint.
        let (tint, opacity) = match self.light {
            Light::Plain => (GROUND, 0.0),
            Light::Peer => (palette::BLUE, 0.09),
            Light::SameDigit => (palette::YELLOW, 0.42),
            Light::Selected => (palette::BLUE, 0.22),
        };
        let mut shapes =
            format!(r#"<rect width="100" height="100" fill="{tint}" opacity="{opacity}"/>"#);
        let ink = match self.content {
            Content::Digit {
                digit,
                given,
                clashes,
            } => {
                let ink = match (clashes, given) {
                    (true, _) => CLASH,
                    (_, true) => palette::INK,
                    _ => ENTRY,
                };
                shapes += &Label::new(digit, 64.0, ink)
                    .at(50.0, 50.0)
                    .bold(given)
                    .to_string();
                ink
            }
            Content::Notes(notes, focus) => {
                for digit in notes.iter() {
                    let [x, y] = [digit.index() % 3, digit.index() / 3]
                        .map(|step| 24.0 + 26.0 * step as f32);
                    if focus.has(digit) {
                        let halo = palette::YELLOW.lighter(0.35);
                        _ = write!(
                            shapes,
                            r#"<circle cx="{x}" cy="{y}" r="13" fill="{halo}"/>"#
                        );
                    }
                    shapes += &Label::new(digit, 26.0, PENCIL)
                        .at(x, y)
                        .bold(focus.has(digit))
                        .to_string();
                }
                PENCIL
            }
        };
        Image::drawing(shapes)
            .ink(ink)
            .paper(GROUND.mix(tint, opacity))
    }
}

impl GridProvider for Sudoku {
    type Element = Face;

    fn width(&self) -> u32 {
        9
    }

    fn height(&self) -> u32 {
        9
    }

    fn element_at(&self, pos: Pos) -> Face {
        let cell = Cell::at(pos).expect("the host asks only for cells of the grid");
        let (board, focus) = (self.sheet.board(), self.focus());
        let notes = self.sheet.notes(cell);
        let content = match board[cell] {
            Some(digit) => Content::Digit {
                digit,
                given: self.sheet.givens()[cell].is_some(),
                clashes: !board.rivals(cell).is_empty(),
            },
            None => Content::Notes(notes, notes & Digits::from_iter(focus)),
        };
        let light = match self.selected {
            Some(selected) if selected == cell => Light::Selected,
            _ if focus.is_some() && board[cell] == focus => Light::SameDigit,
            Some(selected) if selected.peers().has(cell) => Light::Peer,
            _ => Light::Plain,
        };
        Face { content, light }
    }
}

pub fn layout(_: &Sudoku) -> Layout {
    let (rim, frame) = (MARGIN * 100.0, palette::SLATE);
    let side = 900.0 + 2.0 * rim;
    let mut shapes = format!(
        r#"<rect width="{side}" height="{side}" rx="{rim}" fill="{frame}"/><g transform="translate({rim} {rim})"><rect width="900" height="900" rx="3" fill="{GROUND}"/>"#
    );
    for (step, width, color) in [(100, 2, frame.lighter(0.68)), (300, 6, frame)] {
        for at in (step..900).step_by(step) {
            _ = write!(
                shapes,
                r#"<path d="M{at} 0v900M0 {at}h900" stroke="{color}" stroke-width="{width}"/>"#
            );
        }
    }
    Layout {
        axes: Some((Axis::Letters, Axis::FromOne)),
        blocks: Some((3, 3)),
        ..Layout::on(Image::drawing_sized(side, side, shapes + "</g>"), MARGIN)
    }
}

pub fn marks(game: &Sudoku) -> Vec<Mark> {
    // The badge would hide a pencil mark, and says nothing on the selected cell.
    let last = Cells::from_iter(game.last) - game.sheet.noted() - Cells::from_iter(game.selected);
    let selection = if game.pencil {
        palette::ORANGE
    } else {
        palette::BLUE
    };
    let conflicts = game.sheet.board().conflicts().iter();
    (conflicts.map(|cell| MarkKind::Conflict.on(cell.pos())))
        .chain(last.iter().map(|cell| MarkKind::LastMove.on(cell.pos())))
        .chain(
            game.selected
                .map(|cell| MarkKind::Selected.on(cell.pos()).colored(selection)),
        )
        .collect()
}

pub fn panel(game: &Sudoku) -> Panel {
    let board = game.sheet.board();
    let empty = 81 - board.filled().len();
    let grade = game
        .grade
        .map_or("Ambiguous".into(), |grade| grade.to_string());
    let all_notes = match game.sheet.noted() {
        Cells::NONE => Button::new("Fill in notes", "notes fill"),
        _ => Button::new("Clear notes", "notes clear"),
    };
    Panel {
        status: status(game, empty),
        items: vec![
            Item::figures([("Grade", grade), ("Empty", empty.to_string())]),
            Item::Pictures {
                size: (90, 72),
                pictures: Digits::ALL
                    .iter()
                    .map(|digit| pad_key(game, digit))
                    .collect(),
            },
            Item::Buttons(vec![
                Button::new(
                    if game.pencil {
                        "Pencil: on"
                    } else {
                        "Pencil: off"
                    },
                    "pencil",
                )
                .primary(game.pencil),
                Button::new("Erase", "erase"),
                all_notes,
            ]),
        ],
    }
}

/// A digit on the pad, with a dot for each that is still to be placed.
fn pad_key(game: &Sudoku, digit: Digit) -> Picture {
    let left = 9usize.saturating_sub(game.sheet.board().holding(digit).len());
    let (ink, size) = match (left, game.pencil) {
        (0, _) => (PENCIL.lighter(0.55), 40.0),
        (_, true) => (PENCIL, 26.0),
        (_, false) => (ENTRY, 40.0),
    };
    let edge = palette::SLATE.lighter(0.6);
    let mut shapes = format!(
        r#"<rect x="1" y="1" width="78" height="62" rx="9" fill="{GROUND}" stroke="{edge}" stroke-width="1.5"/>"#
    );
    shapes += &Label::new(digit, size, ink)
        .at(40.0, 27.0)
        .bold(false)
        .to_string();
    for dot in 0..left {
        let x = 43.0 + 6.0 * dot as f32 - 3.0 * left as f32;
        _ = write!(
            shapes,
            r#"<circle cx="{x}" cy="53" r="1.9" fill="{PENCIL}"/>"#
        );
    }
    Picture {
        selected: game.focus() == Some(digit),
        command: Some(digit.to_string()),
        ..Picture::new(
            Image::drawing_sized(80.0, 64.0, shapes),
            format!("{digit}: {left} left"),
        )
    }
}

fn status(game: &Sudoku, empty: usize) -> String {
    let (sheet, conflicts) = (&game.sheet, game.sheet.board().conflicts());
    if game.outcome().is_some() {
        return "Solved.".into();
    }
    match game.selected {
        Some(cell) if conflicts.has(cell) => {
            format!("{cell} clashes with {}.", sheet.board().rivals(cell))
        }
        _ if empty == 0 => format!("The grid is full, but {} cells clash.", conflicts.len()),
        None => "Choose a cell, then a digit.".into(),
        Some(cell) if sheet.givens()[cell].is_some() => format!("{cell} is a given."),
        Some(cell) if sheet.board()[cell].is_some() => {
            format!("{cell}: choose another digit, or erase this one.")
        }
        Some(cell) => {
            let task = if game.pencil {
                "the digits to pencil in or rub out"
            } else {
                "a digit"
            };
            match sheet.notes(cell) {
                Digits::NONE => format!("{cell}: choose {task}."),
                notes => format!("{cell} (notes {}): choose {task}.", compact(notes)),
            }
        }
    }
}
