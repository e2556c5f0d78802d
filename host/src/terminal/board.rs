//! The board as lines of text, with coordinates.

use std::fmt::Write;
use std::ops::Range;

use gridgame_api::Pos;
use gridgame_api::abilities::{Axis, Camera, MarkKind, Shape};
use gridgame_api::hosting::Look;
use rustc_hash::{FxHashMap, FxHashSet};
use unicode_width::UnicodeWidthStr;

use super::{DIM, colored};
use crate::table::Table;
use crate::text;

/// The most characters of a cell's text that are shown.
const WIDEST_CELL: usize = 20;

/// The board, cut to the `room` (columns, rows) around `focus` if it is far too large for that.
pub fn draw(
    table: &Table,
    hinted: &[Pos],
    focus: Option<Pos>,
    room: Option<(usize, usize)>,
) -> String {
    let (grid, layout) = (table.grid(), table.layout());
    let (column_axis, row_axis) = layout.axes.unwrap_or((Axis::FromZero, Axis::FromZero));
    let (mut columns, mut rows) = used_part(table);
    let mut cells = Cells::new(table, column_axis.name(columns.end.saturating_sub(1)).len());
    cells
        .marks
        .extend(hinted.iter().map(|&cell| (cell, MarkKind::Hint)));
    let (width, margin) = (
        cells.inner + 2,
        row_axis.name(rows.end.saturating_sub(1)).len(),
    );

    let mut out = String::new();
    if let Some((across, down)) = room {
        let first_centre = if let Camera::Part { centre, .. } = layout.camera {
            centre
        } else {
            Pos::default()
        };
        let (centre, whole) = (
            focus.unwrap_or(first_centre),
            (columns.clone(), rows.clone()),
        );
        columns = around(
            columns,
            centre.x,
            (across.saturating_sub(margin + width) / width).max(20),
        );
        rows = around(rows, centre.y, down.max(40));
        if whole != (columns.clone(), rows.clone()) {
            writeln!(
                out,
                "{DIM}(part of {}×{} cells){DIM:#}",
                grid.width(),
                grid.height()
            )
            .ok();
        }
    }

    let (block_width, block_height) = layout.blocks.unzip();
    let rule_before = |index: u32, every: Option<u32>, first: u32| {
        index > first && every.is_some_and(|every| index.is_multiple_of(every))
    };
    let line_of = |joint: &str, push_cell: &dyn Fn(u32, &mut String)| {
        let mut line = String::new();
        for x in columns.clone() {
            if rule_before(x, block_width, columns.start) {
                line.push_str(joint);
            }
            push_cell(x, &mut line);
        }
        line.truncate(line.trim_end().len());
        line
    };

    if column_axis != Axis::Unnamed {
        let names = line_of(" ", &|x, line| {
            _ = write!(line, "{:^width$}", column_axis.name(x))
        });
        writeln!(out, "{DIM}{:margin$} {names}{DIM:#}", "").ok();
    }
    let (rule, upright) = (
        line_of("┼", &|_, line| line.push_str(&"─".repeat(width))),
        format!("{DIM}│{DIM:#}"),
    );
    for y in rows.clone() {
        if rule_before(y, block_height, rows.start) {
            writeln!(out, "{DIM}{:margin$} {rule}{DIM:#}", "").ok();
        }
        let shift = if layout.shape == Shape::Hex && y % 2 == 1 {
            width / 2
        } else {
            0
        };
        let line = line_of(&upright, &|x, line| {
            cells.push(Pos::new(x, y), &grid[Pos::new(x, y)], line)
        });
        writeln!(
            out,
            "{DIM}{:>margin$}{DIM:#} {:shift$}{line}",
            row_axis.name(y),
            ""
        )
        .ok();
    }
    out
}

/// Writes cells at one width. Each look is put into words once.
struct Cells {
    /// The width of a cell's text. A character on either side is for marks.
    inner: usize,
    /// By look: its colours, its padded text, and the end of its colours.
    looks: FxHashMap<u64, [String; 3]>,
    marks: FxHashMap<Pos, MarkKind>,
    /// The cells that are part of the board, unless all are.
    outlined: Option<FxHashSet<Pos>>,
}

impl Cells {
    fn new(table: &Table, least_width: usize) -> Self {
        let distinct: FxHashSet<_> = table
            .grid()
            .values()
            .chunk_by(|a, b| a == b)
            .map(|run| &run[0])
            .collect();
        let widest = distinct
            .iter()
            .map(|look| cell_text(look).width())
            .fold(least_width.max(1), usize::max);
        // Hexagons shift by half a cell, so theirs is even.
        let inner = if table.layout().shape == Shape::Hex {
            widest.next_multiple_of(2)
        } else {
            widest
        };
        let is_colored =
            anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        let words = |look: &Look| {
            let (text, image) = (cell_text(look), look.image.as_ref().filter(|_| is_colored));
            let (style, gap) = (
                image
                    .map(|image| colored(image.ink, image.paper))
                    .unwrap_or_default(),
                inner - text.width(),
            );
            [
                format!("{style}"),
                " ".repeat(gap / 2) + &text + &" ".repeat(gap - gap / 2),
                format!("{style:#}"),
            ]
        };
        Self {
            inner,
            looks: distinct
                .into_iter()
                .map(|look| (look.key(), words(look)))
                .collect(),
            marks: table
                .seen()
                .marks
                .iter()
                .map(|mark| (mark.cell, mark.kind))
                .collect(),
            outlined: match &table.layout().shape {
                Shape::Outlines { cells, .. } => {
                    Some(cells.iter().map(|outline| outline.cell).collect())
                }
                Shape::Square | Shape::Hex => None,
            },
        }
    }

    fn push(&self, cell: Pos, look: &Look, line: &mut String) {
        if look.text.is_none()
            && self
                .outlined
                .as_ref()
                .is_some_and(|outlined| !outlined.contains(&cell))
        {
            return line.extend(std::iter::repeat_n(' ', self.inner + 2));
        }
        let ([colors, text, reset], (open, close)) =
            (&self.looks[&look.key()], brackets(self.marks.get(&cell)));
        line.push_str(colors);
        line.push(open);
        line.push_str(text);
        line.push(close);
        line.push_str(reset);
    }
}

fn cell_text(look: &Look) -> String {
    match &look.text {
        Some(text) => text::plain(&text::shortened(text, WIDEST_CELL)).into_owned(),
        None if look
            .image
            .as_ref()
            .is_some_and(|image| image.layers.is_empty()) =>
        {
            String::new()
        }
        None => "·".into(),
    }
}

fn brackets(mark: Option<&MarkKind>) -> (char, char) {
    match mark {
        None => (' ', ' '),
        Some(MarkKind::Selected) => ('[', ']'),
        Some(MarkKind::Target) => ('(', ')'),
        Some(MarkKind::LastMove) => (' ', '\''),
        Some(MarkKind::Conflict) => ('!', '!'),
        Some(MarkKind::Hint) => ('?', '?'),
    }
}

/// All columns and rows, or on a scrolling board those with text and one more on each side.
fn used_part(table: &Table) -> (Range<u32>, Range<u32>) {
    let grid = table.grid();
    let whole = (0..grid.width(), 0..grid.height());
    if table.layout().camera == Camera::Whole {
        return whole;
    }
    let used: Vec<_> = grid
        .iter()
        .filter(|(_, look)| {
            look.text
                .as_ref()
                .is_some_and(|text| !text.trim().is_empty())
        })
        .map(|(cell, _)| cell)
        .collect();
    let span = |of: fn(&Pos) -> u32, count: u32| {
        Some(
            used.iter().map(of).min()?.saturating_sub(1)
                ..(used.iter().map(of).max()? + 2).min(count),
        )
    };
    span(|cell| cell.x, grid.width())
        .zip(span(|cell| cell.y, grid.height()))
        .unwrap_or(whole)
}

fn around(range: Range<u32>, centre: u32, most: usize) -> Range<u32> {
    let length = most.min(range.len()) as u32;
    let start = centre
        .saturating_sub(length / 2)
        .clamp(range.start, range.end - length);
    start..start + length
}
