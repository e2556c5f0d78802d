//! The set-up screen's frame: the form on the left, and what it gives on the right.

use std::time::Duration;

use iced::widget::{center, column, container, row, text};
use iced::{Center, Fill};

use super::{FORM_WIDTH, Message, SCREEN, Setup};
use crate::levels;
use crate::text::{capitalised, plain, plain_lines};
use crate::window::context::Context;
use crate::window::dialog::{Purpose, Sheet};
use crate::window::theme::{self, Emphasis};
use crate::window::widgets::{
    Icon, action, control, line, note, one_line, scrolling, title, tool, top_bar,
};
use crate::window::{self, Element, Intent};

impl Setup {
    pub fn view<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let bar = row![
            tool(
                cx,
                Icon::Back,
                None,
                "Back (Esc)",
                window::Message::Go(Intent::Back)
            ),
            one_line(title(plain(&self.game.about().title))),
            Sheet::Scores(None).opener(true, cx),
            Sheet::Help.opener(true, cx),
        ];
        let problem = self.current().and_then(|trial| trial.first.as_ref().err());
        let problem = problem.map(|problem| {
            text(capitalised(&plain_lines(problem)))
                .size(13)
                .font(theme::BOLD)
                .color(theme::color(cx.palette().danger))
        });
        let label = if levels::is_url(&self.level)
            && self.current().is_none_or(|trial| trial.first.is_err())
        {
            "Download"
        } else {
            "Start"
        };
        let start =
            iced::widget::button(text(label).font(theme::BOLD).size(16).width(Fill).center())
                .padding(10)
                .style(Emphasis::Primary.style());
        let start = control((), start, Some(Message::Start.into()));
        let form = column![
            scrolling(container(self.form()).padding(18)).height(Fill),
            line(false),
            column![self.level_string(), problem, start]
                .spacing(10)
                .padding(iced::padding::all(18).top(12))
        ];
        column![
            top_bar(bar.spacing(8)),
            container(row![form.width(FORM_WIDTH), line(true), self.pane(cx)]).id(SCREEN)
        ]
        .into()
    }

    fn pane<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        if let Some(work) = self
            .trying
            .as_ref()
            .filter(|work| work.started.elapsed() > Duration::from_millis(240))
        {
            return center(
                column![text("Loading…"), note(work.progress()), note("Esc cancels")]
                    .spacing(6)
                    .align_x(Center),
            )
            .into();
        }
        if let Some(browser) = &self.browser {
            return browser.view(Self::pane_size(cx), cx);
        }
        let preview = self.current().and_then(|trial| trial.first.as_ref().ok());
        let fresh = preview
            .filter(|preview| preview.start.generator.is_some())
            .map(|_| {
                let save = window::Message::Show(Sheet::Files(Purpose::SaveLevel));
                row![
                    action("Another", Emphasis::Plain, Some(Message::Reroll.into())),
                    action("Save as a file…", Emphasis::Plain, save)
                ]
                .spacing(8)
            });
        center(
            column![self.picture.clone(), fresh]
                .spacing(14)
                .align_x(Center),
        )
        .clip(true)
        .into()
    }
}
