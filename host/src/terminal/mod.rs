//! Everything that prints: the prompt, JSON lines, and the other subcommands.

mod board;
mod json;
pub mod levels;
pub mod listing;
pub mod matches;
mod panel;
pub mod play;
mod progress;
mod session;
pub mod solve;

pub use progress::watched;
pub use session::Session;

use anstyle::{AnsiColor, RgbColor, Style};
use gridgame_api::Color;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();

/// Why a subcommand failed.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Standard output. It drops colours where they aren't wanted, as in a pipe.
fn stdout() -> anstream::AutoStream<std::io::StdoutLock<'static>> {
    anstream::stdout().lock()
}

fn colored(ink: Option<Color>, paper: Option<Color>) -> Style {
    let rgb = |color: Color| RgbColor(color.r, color.g, color.b).into();
    Style::new()
        .fg_color(ink.or(paper.map(Color::readable_ink)).map(rgb))
        .bg_color(paper.map(rgb))
}

/// Lines of cells in columns, each as wide as its widest. `right` says which are set to the right.
fn columns(rows: &[Vec<String>], right: impl Fn(usize) -> bool) -> Vec<String> {
    use unicode_width::UnicodeWidthStr;

    let rows: Vec<Vec<_>> = rows
        .iter()
        .map(|row| row.iter().map(|cell| crate::text::plain(cell)).collect())
        .collect();
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<_> = (0..count)
        .map(|column| {
            rows.iter()
                .filter_map(|row| Some(row.get(column)?.width()))
                .max()
                .unwrap_or(0)
        })
        .collect();
    let line = |row: &Vec<std::borrow::Cow<str>>| {
        let cells = row
            .iter()
            .zip(&widths)
            .enumerate()
            .map(|(column, (cell, width))| {
                let gap = " ".repeat(width - cell.width());
                if right(column) {
                    gap + cell
                } else {
                    cell.to_string() + &gap
                }
            });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
