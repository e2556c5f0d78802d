//! The messages of a game, and the latest of them for the status line.

use std::collections::VecDeque;

use gridgame_api::Severity;
use iced::widget::{container, keyed_column, text};
use iced::{Fill, Theme};

use crate::text::{capitalised, plain_lines, shortened};
use crate::window::theme::{self, Palette};
use crate::window::widgets::scrolling;
use crate::window::{Element, Text};

const MOST_LINES: usize = 80;
const LONGEST_MESSAGE: usize = 4_000;

#[derive(Default)]
pub struct Log {
    lines: VecDeque<(Severity, String)>,
    /// How many lines have been dropped, so that each keeps its key and its laid-out text.
    dropped: usize,
    status: Option<(Severity, String)>,
}

impl Log {
    pub fn add(&mut self, severity: Severity, message: &str) {
        let line = (severity, plain_lines(&shortened(message, LONGEST_MESSAGE)));
        self.status = Some(line.clone());
        self.lines.push_back(line);
        if self.lines.len() > MOST_LINES {
            self.lines.pop_front();
            self.dropped += 1;
        }
    }

    /// A refusal is only for the moment, so it goes to the status line alone.
    pub fn refuse(&mut self, reason: &str) {
        self.status = Some((
            Severity::Warning,
            capitalised(&plain_lines(&shortened(reason, LONGEST_MESSAGE))),
        ));
    }

    pub fn clear_warning(&mut self) {
        self.status
            .take_if(|(severity, _)| *severity != Severity::Info);
    }

    pub fn clear_status(&mut self) {
        self.status = None;
    }

    pub fn status(&self) -> Option<(Severity, String)> {
        self.status.clone()
    }

    pub fn view(&self) -> Element<'_> {
        let last = self.lines.len().saturating_sub(1);
        let lines = self
            .lines
            .iter()
            .enumerate()
            .map(|(index, (severity, line))| {
                let line = styled(*severity, line.as_str()).size(13);
                (
                    self.dropped + index,
                    if *severity == Severity::Info && index < last {
                        line.style(theme::muted)
                    } else {
                        line
                    }
                    .into(),
                )
            });
        scrolling(container(keyed_column(lines).spacing(3)).padding([2, 14]))
            .anchor_bottom()
            .height(Fill)
            .into()
    }
}

/// A message that stands out by weight as well as by colour, if it should.
pub fn styled<'a>(severity: Severity, message: impl text::IntoFragment<'a>) -> Text<'a> {
    let ink = move |theme: &Theme| {
        let own = Palette::of(theme);
        text::Style {
            color: Some(theme::color(if severity == Severity::Error {
                own.danger
            } else {
                own.warning
            })),
        }
    };
    if severity == Severity::Info {
        text(message)
    } else {
        text(message).font(theme::BOLD).style(ink)
    }
}
