//! The lower part of the side: the log, or the moves with their replay, and the command line.

use iced::mouse::ScrollDelta;
use iced::widget::{button, column, container, mouse_area, row, slider, text};
use iced::{Center, Fill};

use super::{Message, Play};
use crate::table::{Entry, Input};
use crate::text::{counted, plain, shortened};
use crate::window::Element;
use crate::window::context::Context;
use crate::window::theme::Emphasis;
use crate::window::widgets::{Icon, control, note, one_line, tool};

const ROW_HEIGHT: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Log,
    Moves,
}

impl Play {
    /// The open tab. Until the player chooses, a low window leaves the room to the game's panel.
    fn tab(&self, cx: &Context) -> Option<Tab> {
        self.chosen_tab
            .unwrap_or((cx.window_size.height >= 700.0).then_some(Tab::Log))
    }

    pub(super) fn history<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let open = self.tab(cx);
        let tab = |label, tab| {
            let style = Emphasis::chosen_if(open == Some(tab), Emphasis::Quiet).style();
            let button = button(text(label).size(12)).padding([7, 8]).style(style);
            control(
                label,
                button,
                Some(Message::Tab((open != Some(tab)).then_some(tab)).into()),
            )
        };
        let spare_rows = ((cx.window_size.height - 600.0) / 80.0).clamp(0.0, 6.0) as usize;
        let body = open.map(|tab| -> Element {
            match tab {
                Tab::Moves => column![self.moves(5 + 2 * spare_rows, cx), self.replay_bar(cx)]
                    .padding([0, 8])
                    .into(),
                Tab::Log => container(self.log.view())
                    .height((2 + spare_rows) as f32 * 20.0)
                    .into(),
            }
        });
        let bar = row![
            tab("Log", Tab::Log),
            tab("Moves", Tab::Moves),
            self.command_line.view()
        ];
        column![
            container(body),
            bar.spacing(4).align_y(Center).padding([0, 8])
        ]
        .spacing(if open.is_some() { 6 } else { 0 })
        .padding([7, 0])
        .into()
    }

    pub(super) fn scroll_moves(&mut self, rows: f32) {
        let (before, after) = (
            self.table.cursor() as f32,
            (self.table.history().len() - self.table.cursor()) as f32,
        );
        self.moves_offset = (self.moves_offset + rows).clamp(-before, after);
    }

    /// A few rows around the cursor, so that its cost is the same for any length of game.
    fn moves(&self, rows: usize, cx: &Context) -> Element<'_> {
        let (cursor, count) = (self.table.cursor(), self.table.history().len() + 1);
        let first = cursor
            .saturating_add_signed(self.moves_offset as isize)
            .saturating_sub(rows / 2)
            .min(count.saturating_sub(rows));
        let line = |place: usize| {
            let words = match place
                .checked_sub(1)
                .map(|index| &self.table.history()[index])
            {
                None => "Start".into(),
                Some(Entry::Move(command)) => plain(&shortened(command, 60)).into_owned(),
                Some(Entry::Ticks { ticks }) => counted(*ticks, "tick", "ticks"),
                Some(Entry::Restart { .. }) => "Restart".into(),
            };
            let mover = place
                .checked_sub(1)
                .and_then(|index| self.table.mover(index))
                .filter(|_| self.table.players().len() > 1);
            let words = if place > cursor {
                note(words)
            } else {
                text(words).size(13)
            };
            let number = note(if place == 0 {
                String::new()
            } else {
                place.to_string()
            })
            .size(11)
            .width(38);
            let who = mover.map(|player| {
                row![
                    note(plain(&shortened(&player.name, 12)).into_owned()).size(11),
                    self.sign(player.color, 9.0, cx)
                ]
                .spacing(5)
                .align_y(Center)
            });
            button(
                row![number, one_line(words), who]
                    .spacing(4)
                    .align_y(Center)
                    .height(Fill),
            )
            .padding([0, 6])
            .height(ROW_HEIGHT)
            .style(Emphasis::chosen_if(place == cursor, Emphasis::Quiet).style())
            .on_press(Input::Seek(place).into())
            .into()
        };
        let list = column((first..count.min(first + rows)).map(line))
            .height(rows as f32 * ROW_HEIGHT)
            .width(Fill);
        let scrolled = |delta| match delta {
            ScrollDelta::Lines { y, .. } => Message::ScrollMoves(-2.0 * y).into(),
            ScrollDelta::Pixels { y, .. } => Message::ScrollMoves(-y / ROW_HEIGHT).into(),
        };
        mouse_area(list).on_scroll(scrolled).into()
    }

    fn replay_bar<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let (cursor, end) = (self.table.cursor(), self.table.history().len());
        let seek = |icon, tip, target: usize| {
            tool(
                cx,
                icon,
                None,
                tip,
                (target != cursor).then(|| Input::Seek(target).into()),
            )
        };
        let replay = tool(
            cx,
            if self.replay_at.is_some() {
                Icon::Pause
            } else {
                Icon::Play
            },
            None,
            "Replay (Ctrl+P)",
            (end > 0).then(|| Message::Replay.into()),
        );
        let place = slider(0..=end.max(1) as u32, cursor as u32, |place| {
            Input::Seek(place as usize).into()
        });
        row![
            seek(Icon::First, "To the start", 0),
            seek(Icon::Back, "One back (Page Up)", cursor.saturating_sub(1)),
            replay,
            seek(Icon::Forward, "One on (Page Down)", (cursor + 1).min(end)),
            seek(Icon::Last, "To the end", end),
            container(place).padding([0, 6]),
        ]
        .align_y(Center)
        .into()
    }
}
