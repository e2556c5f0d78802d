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
pub fn draw(table: &Table, focus: Option<Pos>, room: Option<(usize, usize)>) -> String {
    let (grid, layout) = (table.grid(), table.layout());
    let (column_axis, row_axis) = layout.axes.unwrap_or((Axis::FromZero, Axis::FromZero));
    let (mut columns, mut rows) = used_part(table);
    let texts: FxHashMap<u64, String> = grid
        .values()
        .iter()
        .collect::<FxHashSet<_>>()
        .into_iter()
        .map(|look| (look.key(), cell_text(look)))
        .collect();
    let widest_name = column_axis.name(columns.end.saturating_sub(1)).len();
    let is_hex = layout.shape == Shape::Hex;
    let inner = texts
        .values()
        .map(|text| text.width())
        .chain([widest_name])
        .max()
        .unwrap_or(1);
    // Each cell has a character on either side, for marks. Hexagons shift by half an even width.
    let inner = if is_hex {
        inner.next_multiple_of(2)
    } else {
        inner
    };
    let margin = row_axis.name(rows.end.saturating_sub(1)).len();

    let mut out = String::new();
    if let Some((across, down)) = room {
        let centre = focus
            .or(if let Camera::Part { centre, .. } = layout.camera {
                Some(centre)
            } else {
                None
            })
            .unwrap_or_default();
        let whole = (columns.clone(), rows.clone());
        columns = around(
            columns,
            centre.x,
            (across.saturating_sub(margin + inner + 2) / (inner + 2)).max(20),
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

    let marks: FxHashMap<_, _> = table
        .seen()
        .marks
        .iter()
        .map(|mark| (mark.cell, mark.kind))
        .collect();
    let drawn: Option<FxHashSet<_>> = if let Shape::Outlines { cells, .. } = &layout.shape {
        Some(cells.iter().map(|outline| outline.cell).collect())
    } else {
        None
    };
    let rule_before = |index: u32, every: Option<u32>, first: u32| {
        index > first && every.is_some_and(|every| index.is_multiple_of(every))
    };
    let (block_width, block_height) = layout.blocks.unzip();
    let line_of = |cell: &dyn Fn(u32) -> String, joint: &str| {
        columns
            .clone()
            .map(|x| {
                if rule_before(x, block_width, columns.start) {
                    joint.to_owned() + &cell(x)
                } else {
                    cell(x)
                }
            })
            .collect::<String>()
    };

    if column_axis != Axis::Unnamed {
        let names = line_of(&|x| format!(" {:^inner$} ", column_axis.name(x)), " ");
        writeln!(out, "{DIM}{:margin$} {}{DIM:#}", "", names.trim_end()).ok();
    }
    for y in rows.clone() {
        if rule_before(y, block_height, rows.start) {
            writeln!(
                out,
                "{DIM}{:margin$} {}{DIM:#}",
                "",
                line_of(&|_| "─".repeat(inner + 2), "┼")
            )
            .ok();
        }
        let cell = |x| {
            let cell = Pos::new(x, y);
            let look = &grid[cell];
            let hidden =
                look.text.is_none() && drawn.as_ref().is_some_and(|drawn| !drawn.contains(&cell));
            let text = if hidden { "" } else { &texts[&look.key()] };
            let (open, close) = brackets(marks.get(&cell));
            let style = look
                .image
                .as_ref()
                .map(|image| colored(image.ink, image.paper))
                .unwrap_or_default();
            let gap = inner - text.width();
            format!(
                "{style}{open}{:left$}{text}{:right$}{close}{style:#}",
                "",
                "",
                left = gap / 2,
                right = gap - gap / 2
            )
        };
        let shift = if is_hex && y % 2 == 1 {
            inner / 2 + 1
        } else {
            0
        };
        writeln!(
            out,
            "{DIM}{:>margin$}{DIM:#} {:shift$}{}",
            row_axis.name(y),
            "",
            line_of(&cell, &format!("{DIM}│{DIM:#}")).trim_end()
        )
        .ok();
    }
    out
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
