//! Small pictures of games, levels and saves. They are made on worker threads.

use std::path::{Path, PathBuf};

use iced::Size;
use iced::widget::{container, space};

use super::Element;
use super::context::Display;
use super::theme;
use super::widgets::Bitmap;
use crate::catalog::{Catalog, Game};
use crate::levels;
use crate::paint::{self, Oven};
use crate::store::Save;
use crate::table::{Entry, Input, Seat, Table};
use crate::text;

/// Paints tables of one game at one size.
pub struct Studio {
    oven: Oven,
    display: Display,
    size: Size,
}

impl Studio {
    pub fn new(game: &Game, display: Display, size: Size) -> Self {
        Self {
            oven: Oven::new(game.folder(), None),
            display,
            size,
        }
    }

    pub fn picture(&mut self, table: &Table) -> Bitmap {
        let pixels = paint::picture(
            table,
            self.display.pixels(self.size),
            self.display.palette.board,
            &mut self.oven,
        );
        Bitmap::new(
            pixels.rounded(7.0 * self.display.density),
            self.display.density,
        )
    }
}

/// The picture, or its empty frame until it is there.
pub fn framed<'a>(picture: Option<&Bitmap>, size: Size, display: Display) -> Element<'a> {
    match picture {
        Some(picture) => picture.clone().into(),
        None => container(space())
            .width(size.width)
            .height(size.height)
            .style(theme::filled(display.palette.board.ground))
            .into(),
    }
}

/// A game's default level some moves in. A puzzle or a real-time game is shown at its start.
pub fn showcase(game: &Game) -> Option<Table> {
    let (about, (mut table, _)) = (
        game.about(),
        levels::start(&game.kind, "", 1, &[], &mut |_| true).ok()?,
    );
    let (seat, count) = match table.players().len() {
        _ if about.solver || about.ticks_per_second.is_some() => return Some(table),
        // Random moves would soon lose a game for one.
        ..2 if about.advisor => (Seat::EASY, 9),
        ..2 => (Seat::Random, 90),
        _ => (
            Seat::Random,
            (table.grid().values().len() * 2 / 5).clamp(5, 40),
        ),
    };
    for _ in 0..count {
        let advice = table
            .ask(seat)
            .and_then(|question| question.answer(&mut |_| true));
        if advice
            .and_then(|advice| table.apply(Input::Computer(advice.moves)))
            .is_err()
        {
            break;
        }
    }
    if table.outcome().is_some() {
        table.apply(Input::Undo).ok();
    }
    Some(table)
}

/// What a list shows of a save.
#[derive(Clone)]
pub struct SavePreview {
    pub path: PathBuf,
    pub title: String,
    /// Whose turn it is, or why it can't be opened.
    pub state: String,
    pub date: String,
    /// None if it can't be opened.
    pub picture: Option<Bitmap>,
}

impl SavePreview {
    pub fn of(path: &Path, catalog: &Catalog, display: Display, size: Size) -> Self {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let unreadable = |state| Self {
            path: path.to_owned(),
            title: name.clone(),
            state,
            date: String::new(),
            picture: None,
        };
        let Save { saved, record } = match Save::load(path) {
            Ok(save) => save,
            Err(error) => return unreadable(text::capitalised(&error.cause.to_string())),
        };
        let Ok(game) = catalog.find(&record.game) else {
            return unreadable(format!(
                "The game {} is not installed",
                text::shortened(&record.game, 30)
            ));
        };
        let played = record
            .moves
            .iter()
            .take(record.moves.len().saturating_sub(record.undone))
            .filter(|entry| matches!(entry, Entry::Move(_)))
            .count();
        let table = match Table::resume(&game.kind, record.position_only()) {
            Ok((table, _)) => table,
            Err(error) => return unreadable(text::capitalised(&error.to_string())),
        };
        let mover = table
            .player_to_move()
            .filter(|_| table.players().len() > 1)
            .map(|player| format!("{} to move", player.name));
        let level = Some(table.origin().title.clone()).filter(|title| !title.is_empty());
        let state: Vec<_> = table
            .verdict()
            .or(mover)
            .or(level)
            .into_iter()
            .chain([text::counted(played, "move", "moves")])
            .collect();
        Self {
            path: path.to_owned(),
            title: game.about().title.clone(),
            state: text::plain(&state.join(" · ")).into_owned(),
            date: saved
                .to_zoned(jiff::tz::TimeZone::system())
                .strftime("%-d %b %Y, %H:%M")
                .to_string(),
            picture: Some(Studio::new(game, display, size).picture(&table)),
        }
    }
}
