//! A game's statistics and tables of high scores.

use gridgame_api::hosting::GameKind;
use iced::widget::{column, container, operation, row, text};
use iced::{Center, Fill, Right};

use super::{BODY, Message};
use crate::store::{GameScores, Placing, ScoreTable, Scores};
use crate::table::Table;
use crate::text::{capitalised, plain, shortened};
use crate::window::context::Context;
use crate::window::theme::Emphasis;
use crate::window::widgets::{action, field, heading, note, one_line, scrolling, strong};
use crate::window::{self, Element};

const NAME: &str = "name";
/// The level browser shows the best result of every level.
const MOST_TABLES: usize = 30;

pub struct Board {
    game: GameKind,
    scores: GameScores,
    /// The key of the table of the game in progress, which comes first.
    current: Option<String>,
    /// The entry that was just made. It is stored already, and only its name is still open.
    placing: Option<Placing>,
    pub name: String,
}

impl Board {
    pub fn new(
        game: GameKind,
        table: Option<&Table>,
        placing: Option<Placing>,
        cx: &mut Context,
    ) -> Option<Self> {
        let scores = Scores::load(&cx.home)
            .map_err(|error| cx.fail(error))
            .ok()?;
        if placing.is_some() {
            cx.focus(NAME);
            cx.tasks.push(operation::select_all(NAME));
        }
        let scores = scores.of(&game.about().id).cloned().unwrap_or_default();
        Some(Self {
            game,
            scores,
            current: table.and_then(Scores::table_key),
            placing,
            name: cx.settings.name.clone(),
        })
    }

    pub fn close(mut self, cx: &mut Context) {
        let name = shortened(self.name.trim(), 40).into_owned();
        if let Some(placing) = self
            .placing
            .as_mut()
            .filter(|_| !name.is_empty() && name != cx.settings.name)
        {
            Scores::rename(&cx.home, placing, &name).unwrap_or_else(|error| cx.fail(error));
            cx.remember(|settings| settings.name.clone_from(&name)).ok();
        }
    }

    pub fn view(&self) -> Element<'_> {
        let GameScores {
            played,
            won,
            against,
            tables,
            ..
        } = &self.scores;
        let summary = text(format!(
            "{}: {played} played to the end, {won} won",
            plain(&self.game.about().title)
        ));
        let against = (!against.is_empty()).then(|| {
            let line = |name: Element<'static>, figures: [window::Text<'static>; 3]| {
                row![name]
                    .extend(figures.map(|figure| figure.width(64).align_x(Right).into()))
                    .padding(iced::padding::right(12))
            };
            let tallies = against.iter().map(|(seats, tally)| {
                line(
                    one_line(text(capitalised(&plain(seats)))),
                    [tally.won, tally.drawn, tally.lost].map(strong),
                )
                .into()
            });
            column![line(
                one_line(heading("Against the computer")),
                ["Won", "Drawn", "Lost"].map(heading)
            )]
            .extend(tallies)
            .spacing(5)
        });
        let mut tables: Vec<_> = tables.iter().collect();
        tables.sort_by_key(|(key, table)| {
            (
                Some(*key) != self.current.as_ref(),
                table.title.len(),
                &table.title,
            )
        });
        let none_yet = (tables.is_empty() && self.current.is_some())
            .then(|| note("No scores yet. A game counts if it is played without undo and hints."));
        let tables = tables
            .into_iter()
            .take(MOST_TABLES)
            .map(|(key, table)| self.table(key, table));
        let done = self
            .placing
            .as_ref()
            .map(|_| super::buttons([action("Done", Emphasis::Primary, window::Message::Dismiss)]));
        let tables = container(
            scrolling(column(tables).spacing(16).padding(iced::padding::right(12))).id(BODY),
        )
        .max_height(380);
        column![summary, against, none_yet, tables, done]
            .spacing(14)
            .into()
    }

    fn table<'a>(&'a self, key: &str, table: &'a ScoreTable) -> Element<'a> {
        let fresh = self
            .placing
            .as_ref()
            .filter(|placing| placing.table == key)
            .map(|placing| placing.rank);
        let line = |(rank, entry): (usize, &'a crate::store::ScoreEntry)| {
            let name = match fresh == Some(rank) {
                true => field("Your name", &self.name, |name| Message::Name(name).into())
                    .id(NAME)
                    .on_submit(window::Message::Dismiss)
                    .padding([4, 8])
                    .into(),
                false => one_line(text(plain(&entry.name))),
            };
            let value = container(strong(plain(&table.format(entry.value)).into_owned()))
                .width(110)
                .align_x(Right);
            let date = container(note(entry.date.strftime("%-d %b %Y").to_string()).size(12))
                .width(78)
                .align_x(Right);
            row![note(format!("{}.", rank + 1)).width(24), name, value, date]
                .spacing(8)
                .align_y(Center)
                .width(Fill)
                .into()
        };
        column![heading(&capitalised(&plain(&table.title)))]
            .extend(table.entries.iter().enumerate().map(line))
            .spacing(5)
            .into()
    }
}
