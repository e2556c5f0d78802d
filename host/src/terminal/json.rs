//! `play --json`: one line of JSON for each line of input. docs/terminal.md describes it.

use std::io::{BufWriter, Write};

use gridgame_api::abilities::{Item, Measure};
use gridgame_api::hosting::Look;
use gridgame_api::{Grid, Image, Message, Outcome};
use serde::{Serialize, Serializer};

use super::Failure;
use super::session::Answer;
use crate::table::Table;

#[derive(Serialize)]
struct Line<'a> {
    ok: bool,
    played: &'a [String],
    messages: &'a [Message],
    turn: Option<&'a str>,
    moves: Vec<String>,
    hint: Option<&'a str>,
    score: Option<i64>,
    outcome: Option<Ending<'a>>,
    #[serde(serialize_with = "rows_of_text")]
    grid: &'a Grid<Look>,
    panel: Vec<Item>,
    status: &'a str,
}

#[derive(Serialize)]
struct Ending<'a> {
    result: &'static str,
    winners: Vec<&'a str>,
}

pub fn print(table: &mut Table, mut answer: Answer) -> Result<(), Failure> {
    let moves = table.moves().unwrap_or_else(|error| {
        gridgame_api::GameOutput::error(&mut answer.said, &error.to_string());
        answer.refused = true;
        Vec::new()
    });
    let ending = |outcome| match outcome {
        &Outcome::Won => Ending {
            result: "won",
            winners: table
                .players()
                .iter()
                .map(|player| player.name.as_str())
                .collect(),
        },
        Outcome::Winners(names) => Ending {
            result: "won",
            winners: names.iter().map(String::as_str).collect(),
        },
        Outcome::Lost => Ending {
            result: "lost",
            winners: Vec::new(),
        },
        Outcome::Draw => Ending {
            result: "draw",
            winners: Vec::new(),
        },
    };
    let mut panel = table.seen().panel.items.clone();
    for item in &mut panel {
        if let Item::Pictures { pictures, .. } = item {
            pictures
                .iter_mut()
                .for_each(|picture| picture.image = Image::default());
        }
    }
    let line = Line {
        ok: !answer.refused,
        played: &answer.played,
        messages: &answer.said.messages,
        turn: table.player_to_move().map(|player| player.name.as_str()),
        moves,
        hint: answer
            .hint
            .as_ref()
            .and_then(|advice| advice.moves.first())
            .map(String::as_str),
        score: table
            .seen()
            .score
            .as_ref()
            .and_then(|score| match score.measure {
                Measure::Most(value, _) | Measure::Fewest(value, _) => Some(value),
                Measure::Time => None,
            }),
        outcome: table.outcome().map(ending),
        grid: table.grid(),
        panel,
        status: &table.seen().panel.status,
    };
    print_line(&line)
}

/// Prints any value as one line of JSON, and flushes it.
pub fn print_line(value: &impl Serialize) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    serde_json::to_writer(&mut out, value).map_err(std::io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

fn rows_of_text<S: Serializer>(grid: &Grid<Look>, serializer: S) -> Result<S::Ok, S::Error> {
    let rows = grid.values().chunks(grid.width().max(1) as usize);
    serializer.collect_seq(rows.map(|row| {
        row.iter()
            .map(|look| look.text.as_deref().unwrap_or(""))
            .collect::<Vec<_>>()
    }))
}
