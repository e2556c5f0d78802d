//! The messages of a game, and the latest of them for the status line.

use std::collections::VecDeque;

use gridgame_api::Severity;
use iced::widget::{column, container, space, text};
use iced::{Fill, Theme};

use crate::text::{capitalised, plain_lines, shortened};
use crate::window::theme::{self, Palette};
use crate::window::widgets::scrolling;
use crate::window::{Element, Text};

const MOST_LINES: usize = 80;
/// iced lays a text out again when its place changes, so dropped lines leave a gap of no height.
const MOST_GAPS: usize = 512;
const LONGEST_MESSAGE: usize = 4_000;

#[derive(Default)]
pub struct Log {
    lines: VecDeque<(Severity, String)>,
    /// How many lines have been dropped.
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

    pub fn view<'a>(&'a self) -> Element<'a> {
        let last = self.lines.len().saturating_sub(1);
        let line = |(index, (severity, words)): (usize, &'a (Severity, String))| -> Element {
            let line = styled(*severity, words.as_str()).size(13);
            let is_old = *severity == Severity::Info && index < last;
            container(if is_old {
                line.style(theme::muted)
            } else {
                line
            })
            .padding(iced::padding::top(3))
            .into()
        };
        let gaps = (0..self.dropped % MOST_GAPS).map(|_| space().into());
        let lines = column(gaps.chain(self.lines.iter().enumerate().map(line)));
        scrolling(container(lines).padding([2, 14]))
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
