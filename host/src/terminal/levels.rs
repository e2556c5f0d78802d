//! `levels` and `generate`.

use std::io::Write;

use gridgame_api::hosting::GameKind;
use serde::Serialize;

use super::{Failure, columns, json, progress, stdout};
use crate::levels::{Collection, LevelString};
use crate::text::plain_lines;

#[derive(Serialize)]
struct Listed {
    /// The level string that plays it.
    level: String,
    title: String,
    author: String,
    text: String,
    problem: Option<String>,
}

/// The levels of `source`, or all built-in ones.
pub fn list(kind: &GameKind, source: &str, seed: u64, as_json: bool) -> Result<(), Failure> {
    let game = kind.about();
    let sources = if source.trim().is_empty() {
        game.levels
            .iter()
            .map(|level| level.name.as_str())
            .collect()
    } else {
        vec![source]
    };
    let mut listed = Vec::new();
    for source in sources {
        let collection = progress::watched("Loading", |poll| {
            Collection::open(kind, source, seed, &[], poll)
        })?;
        for index in collection
            .picked
            .map_or(0..collection.entries.len(), |index| index..index + 1)
        {
            let entry = collection.entries[index].clone();
            let title = if entry.title.is_empty() {
                collection.title(index)
            } else {
                entry.title
            };
            listed.push(Listed {
                level: collection.level_string(index),
                title,
                author: entry.author,
                text: entry.text,
                problem: entry.problem,
            });
        }
    }
    if as_json {
        return json::print_line(&listed);
    }
    let row = |level: Listed| {
        let name = level
            .level
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or_default()
            .lines()
            .collect::<Vec<_>>()
            .join("|");
        let title = if level.title == name {
            String::new()
        } else {
            level.title
        };
        vec![
            name,
            title,
            level.problem.map_or(level.author, |problem| {
                format!("can't be played: {problem}")
            }),
        ]
    };
    let generators = game.generators.iter().filter(|_| source.trim().is_empty());
    let rows: Vec<_> = listed
        .into_iter()
        .map(row)
        .chain(
            generators
                .map(|known| vec![known.name.clone(), "(generated)".into(), known.text.clone()]),
        )
        .collect();
    let mut out = stdout();
    if rows.is_empty() {
        writeln!(out, "{} has no built-in levels.", plain_lines(&game.title))?;
    }
    Ok(columns(&rows, |_| false)
        .iter()
        .try_for_each(|line| writeln!(out, "{line}"))?)
}

/// Prints fresh levels in a form that the game reads back as a collection.
pub fn generate(
    kind: &GameKind,
    level: &str,
    seed: u64,
    count: u64,
    as_json: bool,
) -> Result<(), Failure> {
    let game = kind.about();
    let names: Vec<_> = game
        .generators
        .iter()
        .map(|known| known.name.as_str())
        .collect();
    let first = names
        .first()
        .ok_or_else(|| format!("{} has no generator", game.title))?;
    let mut level = LevelString::parse(level, game)?;
    if level.body.is_empty() {
        level.body = first.to_string();
    }
    if !names
        .iter()
        .any(|name| name.eq_ignore_ascii_case(level.body.trim()))
    {
        return Err(format!(
            "{} has no generator called {}; it has: {}",
            game.title,
            level.body,
            names.join(", ")
        )
        .into());
    }
    for seed in (0..count).map(|number| seed.wrapping_add(number)) {
        let collection = progress::watched("Generating", |poll| {
            Collection::open(kind, &level.to_string(), seed, &[], poll)
        })?;
        let text = collection.start(0)?.level.text;
        if as_json {
            json::print_line(&serde_json::json!({"text": text, "seed": seed}))?;
        } else {
            writeln!(
                stdout(),
                "{}{}",
                plain_lines(&text),
                if count > 1 && text.trim_end().contains('\n') {
                    "\n"
                } else {
                    ""
                }
            )?;
        }
    }
    Ok(())
}
