//! `list` and `scores`.

use std::io::Write;

use serde_json::json;

use super::{BOLD, Failure, columns, json, stdout};
use crate::catalog::{Catalog, Game};
use crate::store::{Home, Scores, Tally};
use crate::text::plain;

pub fn games(catalog: &Catalog, as_json: bool) -> Result<(), Failure> {
    let origin = |game: &Game| {
        game.plugin
            .as_ref()
            .map_or("linked in".into(), |path| path.display().to_string())
    };
    if as_json {
        let object = |game: &Game| json!({"id": game.about().id, "title": game.about().title, "tagline": game.about().tagline, "origin": origin(game)});
        return json::print_line(&catalog.games().iter().map(object).collect::<Vec<_>>());
    }
    let row = |game: &Game| {
        vec![
            game.about().id.clone(),
            game.about().title.clone(),
            origin(game),
        ]
    };
    let rows: Vec<_> = catalog.games().iter().map(row).collect();
    Ok(columns(&rows, |_| false)
        .iter()
        .try_for_each(|line| writeln!(stdout(), "{line}"))?)
}

pub fn scores(games: &[Game], home: &Home, as_json: bool) -> Result<(), Failure> {
    let all = Scores::load(home)?;
    let played: Vec<_> = games
        .iter()
        .filter_map(|game| Some((game.about(), all.of(&game.about().id)?)))
        .collect();
    if as_json {
        return json::print_line(
            &played
                .iter()
                .map(|(game, scores)| (&game.id, scores))
                .collect::<std::collections::BTreeMap<_, _>>(),
        );
    }
    let mut out = stdout();
    if played.is_empty() {
        writeln!(out, "No game has been finished yet.")?;
    }
    for (game, scores) in played {
        writeln!(
            out,
            "{BOLD}{}{BOLD:#}: {} played, {} won",
            plain(&game.title),
            scores.played,
            scores.won
        )?;
        for (seats, Tally { won, drawn, lost }) in &scores.against {
            writeln!(
                out,
                "  against {}: {won} won, {drawn} drawn, {lost} lost",
                plain(seats)
            )?;
        }
        for table in scores.tables.values() {
            let places = table.entries.iter().zip(1..);
            let rows: Vec<_> = places
                .map(|(entry, place)| {
                    vec![
                        format!("{place}."),
                        table.format(entry.value),
                        entry.name.clone(),
                        entry.date.to_string(),
                    ]
                })
                .collect();
            writeln!(
                out,
                "  {}\n    {}",
                plain(&table.title),
                columns(&rows, |column| column < 2).join("\n    ")
            )?;
        }
    }
    Ok(())
}
