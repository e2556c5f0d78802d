//! The end of a game: its result, its score, and what to play next.

use std::time::{Duration, Instant};

use gridgame_api::abilities::Measure;
use gridgame_api::{Outcome, Severity, Sound};
use iced::widget::{column, container, space, text};
use iced::{Center, Fill};

use super::Play;
use crate::store::Scores;
use crate::text::{clock, plain};
use crate::window::context::Context;
use crate::window::theme::{self, Emphasis};
use crate::window::widgets::{self, action, wrapping};
use crate::window::{self, Element, Intent, NewGame, sound};

const TIME_TO_SEE_THE_END: Duration = Duration::from_millis(1_100);

impl Play {
    /// This game's level and seats, to be played afresh.
    pub fn again(&self) -> NewGame {
        NewGame {
            game: self.table.about().id.clone(),
            level: self.table.origin().again.clone(),
            seed: None,
            seats: self.table.seats().to_vec(),
        }
    }

    /// A new game of the same kind. It needs the level's file no more than a save does.
    pub(super) fn rematch(&self) -> Intent {
        let mut start = self.table.origin().clone();
        start.level.seed = crate::levels::fresh_seed();
        match start.generator {
            Some(_) => Intent::Start(self.again()),
            None => Intent::Begin(
                self.table.about().id.clone(),
                Box::new(start),
                self.table.seats().to_vec(),
            ),
        }
    }

    pub(super) fn next_level(&self) -> Option<Intent> {
        Some(Intent::Start(NewGame {
            level: self.table.origin().next.clone()?,
            ..self.again()
        }))
    }

    pub(super) fn finish(&mut self, cx: &mut Context) {
        self.log
            .add(Severity::Info, &self.table.verdict().unwrap_or_default());
        if cx.settings.sound {
            sound::play(&Sound::melody(
                if self.table.human_won() {
                    &[523, 659, 784, 1047]
                } else {
                    &[392, 330, 262]
                },
                150,
            ));
        }
        let start = self.table.origin();
        let next = start
            .next
            .clone()
            .filter(|_| self.table.outcome() == Some(&Outcome::Won));
        self.remember_level(next.unwrap_or_else(|| start.again.clone()), cx);
        match Scores::enter(&cx.home, &self.table, &cx.settings.name) {
            // Between the levels of a collection, a dialog after each would be in the way.
            Ok(Some(placing)) if self.table.origin().next.is_some() => {
                self.log.add(
                    Severity::Info,
                    &format!("Number {} in this level's high scores.", placing.rank + 1),
                );
            }
            Ok(Some(placing)) => {
                self.high_score = Some((placing, Instant::now() + TIME_TO_SEE_THE_END))
            }
            Ok(None) => {}
            Err(error) => self.warn(&format!("The result is not recorded: {error}")),
        }
    }

    /// Has a click on the library's card go on with this level.
    pub(super) fn remember_level(&self, level: String, cx: &mut Context) {
        if self.table.players().len() < 2 {
            cx.remember_level(&self.table.about().id, &level);
        }
    }

    pub(super) fn result<'a>(&'a self, cx: &'a Context) -> Option<Element<'a>> {
        let verdict = self.table.verdict()?;
        let winner = match self.table.outcome() {
            Some(Outcome::Winners(names)) => self
                .table
                .players()
                .iter()
                .find(|player| names[..] == [player.name.clone()]),
            _ => None,
        };
        let ground = winner.map_or(
            if self.table.human_won() {
                cx.palette().accent
            } else {
                gridgame_api::palette::SLATE
            },
            |player| player.color,
        );
        let score = self.score();
        let score = score.map(|score| {
            if self.table.is_assisted() {
                format!("{score}, with help")
            } else {
                score
            }
        });
        let headline = column![
            widgets::title(plain(&verdict).into_owned()).size(24),
            score.map(text)
        ]
        .align_x(Center);

        let next = self.next_level().filter(|_| self.table.human_won());
        let go = |label, emphasis, intent| action(label, emphasis, window::Message::Go(intent));
        let again = if self.table.players().len() > 1 {
            "Rematch"
        } else {
            "Play again"
        };
        let buttons = match next {
            Some(next) => [
                go("Next level", Emphasis::Primary, next),
                go("Again", Emphasis::Plain, self.rematch()),
                go("Levels", Emphasis::Plain, Intent::SetUp(self.again())),
            ],
            None => [
                go(again, Emphasis::Primary, self.rematch()),
                go("New game…", Emphasis::Plain, Intent::SetUp(self.again())),
                go("Quit", Emphasis::Plain, Intent::Library),
            ],
        };
        let headline = container(headline)
            .padding([16, 10])
            .center_x(Fill)
            .style(theme::filled(ground));
        Some(
            column![
                headline,
                container(wrapping(buttons)).center_x(Fill),
                space().height(2),
                widgets::line(false)
            ]
            .spacing(8)
            .into(),
        )
    }

    pub(super) fn score(&self) -> Option<String> {
        Some(match &self.table.seen().score.as_ref()?.measure {
            Measure::Most(value, unit) | Measure::Fewest(value, unit) => {
                format!("{value} {}", plain(unit))
            }
            Measure::Time => clock(self.table.outcome().map(|_| self.table.time_played())?),
        })
    }
}
