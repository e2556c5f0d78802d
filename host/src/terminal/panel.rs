//! The side panel as lines of text.

use gridgame_api::abilities::{Item, Panel, Row};

use super::{BOLD, DIM, colored, columns};
use crate::text::{plain, plain_lines};

pub fn draw(panel: &Panel) -> String {
    let status = (!panel.status.is_empty()).then(|| plain(&panel.status).into_owned());
    let lines = panel
        .items
        .iter()
        .map(item)
        .chain(status)
        .filter(|lines| !lines.is_empty());
    lines.map(|lines| lines + "\n").collect()
}

fn item(item: &Item) -> String {
    let spaced = |parts: Vec<String>| parts.join("   ");
    let with_command = |label: &str, command: &str| match label.eq_ignore_ascii_case(command) {
        true => format!("[{}]", plain(command)),
        false => format!("{} {DIM}[{}]{DIM:#}", plain(label), plain(command)),
    };
    match item {
        Item::Heading(text) => format!("{BOLD}{}{BOLD:#}", plain(text)),
        Item::Text(text) => plain_lines(text),
        Item::Banner(text, color) => {
            let style = colored(None, Some(*color)).bold();
            format!("{style} {} {style:#}", plain(text))
        }
        Item::Figures(figures) => spaced(
            figures
                .iter()
                .map(|(label, value)| format!("{}: {BOLD}{}{BOLD:#}", plain(label), plain(value)))
                .collect(),
        ),
        Item::Progress(label, share) => {
            format!("{} ({:.0}%)", plain(label), share.clamp(0.0, 1.0) * 100.0)
        }
        Item::Dice(dice) => format!(
            "Dice: {}",
            dice.iter()
                .map(|pips| format!("[{pips}]"))
                .collect::<Vec<_>>()
                .join(" ")
        ),
        Item::Table { header, rows } => table(header, rows),
        Item::Pictures { pictures, .. } => {
            let lines = pictures
                .iter()
                .filter(|picture| !picture.text.is_empty())
                .map(|picture| {
                    let text = picture.command.as_ref().map_or_else(
                        || plain(&picture.text).into_owned(),
                        |command| with_command(&picture.text, command),
                    );
                    format!("{} {text}", if picture.selected { '>' } else { ' ' })
                });
            let is_short = pictures
                .iter()
                .all(|picture| picture.text.chars().count() <= 12);
            lines
                .collect::<Vec<_>>()
                .join(if is_short { " " } else { "\n" })
        }
        Item::Buttons(buttons) => spaced(
            buttons
                .iter()
                .filter(|button| button.disabled.is_none())
                .map(|button| with_command(&button.label, &button.command))
                .collect(),
        ),
        // The board above is the same map at full size.
        Item::Map { .. } => String::new(),
    }
}

fn table(header: &[String], rows: &[Row]) -> String {
    let cells: Vec<_> = std::iter::once(header.to_vec())
        .chain(rows.iter().map(|row| row.cells.clone()))
        .collect();
    let mut lines = columns(&cells, |column| column > 0).into_iter();
    let header = lines
        .next()
        .filter(|line| !line.is_empty())
        .map(|line| format!("  {DIM}{line}{DIM:#}"));
    let rows = rows.iter().zip(lines).map(|(row, line)| {
        let style = colored(None, row.color);
        format!(
            "{style}{}{style:#} {line}",
            if row.selected { '>' } else { ' ' }
        )
    });
    header
        .into_iter()
        .chain(rows)
        .collect::<Vec<_>>()
        .join("\n")
}
