//! The toolbar above the game, and the status line under its board.

use gridgame_api::Severity;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};

use super::pacing::SPEEDS;
use super::{Message, Play, log};
use crate::table::{Input, Seat};
use crate::text::{capitalised, clock, plain};
use crate::window::context::Context;
use crate::window::dialog::{Purpose, Sheet};
use crate::window::theme::Emphasis;
use crate::window::widgets::{Icon, action, chip, low_tool, note, one_line, strong, tool, top_bar};
use crate::window::{self, Element, Intent};

pub const STATUS_HEIGHT: f32 = 46.0;
pub const ZOOM_STEP: f32 = 1.3;
/// From this window width, the main tools have labels.
const ROOMY: f32 = 1_040.0;

impl Play {
    pub(super) fn toolbar<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let (game, is_roomy) = (self.table.about(), cx.window_size.width >= ROOMY);
        let labelled = |icon, label, tip, message: Option<window::Message>| {
            tool(cx, icon, is_roomy.then_some(label), tip, message)
        };
        let input = |input: Input, enabled: bool| enabled.then(|| input.into());
        let open = |sheet: Sheet| sheet.opener(is_roomy, cx);
        let level = self.subtitle();
        let name = column![one_line(strong(plain(&game.title)).size(16))]
            .push((!level.is_empty()).then(|| one_line(note(plain(&level).into_owned()).size(12))));
        let can_hint = self.table.outcome().is_none() && !self.table.waits_for_computer();
        let set_up = if game.collections { "Levels" } else { "Set up" };
        top_bar(
            row![
                tool(
                    cx,
                    Icon::Library,
                    None,
                    "All games (Ctrl+L)",
                    window::Message::Go(Intent::Library)
                ),
                container(name).padding([0, 6]).width(Fill),
                labelled(
                    Icon::Undo,
                    "Undo",
                    "Undo (Ctrl+Z)",
                    input(Input::Undo, self.table.undo_target().is_some())
                ),
                tool(
                    cx,
                    Icon::Redo,
                    None,
                    "Redo (Ctrl+Y)",
                    input(Input::Redo, self.table.redo_target().is_some())
                ),
                tool(
                    cx,
                    Icon::Restart,
                    None,
                    "Restart (Ctrl+R)",
                    input(Input::Restart, self.table.cursor() > 0)
                ),
                (game.advisor || game.solver).then(|| labelled(
                    Icon::Hint,
                    "Hint",
                    "Hint (Ctrl+H). The game is then not ranked",
                    can_hint.then(|| Message::Hint.into())
                )),
                space().width(14),
                labelled(
                    Icon::New,
                    "New",
                    "New game, same set-up (F2)",
                    Some(window::Message::Go(self.rematch()))
                ),
                labelled(
                    Icon::SetUp,
                    set_up,
                    "Choose level, options and players (F3)",
                    Some(window::Message::Go(Intent::SetUp(self.again())))
                ),
                space().width(14),
                open(Sheet::Files(Purpose::SaveGame(None))),
                open(Sheet::Files(Purpose::OpenSave)),
                space().width(14),
                open(Sheet::Scores(None)),
                tool(
                    cx,
                    if cx.settings.sound {
                        Icon::Sound
                    } else {
                        Icon::Muted
                    },
                    None,
                    "Sound on or off (Ctrl+M)",
                    Some(Message::Mute.into())
                ),
                open(Sheet::Settings),
                open(Sheet::Help),
            ]
            .spacing(2),
        )
    }

    /// Who the computer plays, the level's name, and the result to beat.
    fn subtitle(&self) -> String {
        let seats = self.table.players().iter().zip(self.table.seats());
        let humans: Vec<_> = seats.filter(|(_, seat)| **seat == Seat::Human).collect();
        let opposition = self.table.opposition().map(|strengths| match humans[..] {
            [] => format!("The computer plays ({strengths})"),
            [(you, _)] => format!("You are {} · computer: {strengths}", you.name),
            _ => format!("Computer: {strengths}"),
        });
        let best = self.best.as_ref().map(|best| format!("Best: {best}"));
        let parts = [
            opposition,
            Some(capitalised(&self.table.origin().title)),
            best,
        ];
        parts
            .into_iter()
            .flatten()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · ")
    }

    pub(super) fn status_bar<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let (severity, words) = self.status();
        let size = if words.len() as f32 * 7.0 > cx.window_size.width - 520.0 {
            12
        } else {
            14
        };
        // The game's latest word goes above its standing line, where both fit.
        let news = self.log.status().filter(|(_, news)| {
            size == 14
                && self.hint.is_none()
                && !words.contains(news.as_str())
                && !news.contains(&words)
        });
        let news = news.map(|(_, news)| one_line(note(news.replace('\n', " ")).size(12)));
        let standing = column![
            news,
            log::styled(severity, words).size(size).line_height(1.15)
        ];
        let status = self
            .command_line
            .advice()
            .unwrap_or_else(|| standing.into());
        let follow = self
            .hint
            .as_ref()
            .filter(|hint| !hint.moves.is_empty())
            .map(|_| action("Play it", Emphasis::Plain, Some(Message::FollowHint.into())));
        let play_on = self.holds_up_the_computer().then(|| {
            action(
                "Play on from here",
                Emphasis::Plain,
                Some(Input::PlayOn.into()),
            )
        });
        let time = self.stopwatch(cx);
        let zooms = [
            (
                Icon::ZoomOut,
                "Zoom out (Ctrl+−, or the wheel)",
                Message::Zoom(1.0 / ZOOM_STEP),
            ),
            (
                Icon::ZoomIn,
                "Zoom in (Ctrl++, or the wheel)",
                Message::Zoom(ZOOM_STEP),
            ),
            (Icon::Fit, "Fit the whole board (Ctrl+0)", Message::Fit),
        ];
        // In a narrow window a hint needs their room.
        let zooms = zooms
            .into_iter()
            .filter(|_| self.hint.is_none() || cx.window_size.width >= ROOMY);
        let bar = row![
            container(status).width(Fill).max_height(44).clip(true),
            time.map(|time| container(strong(clock(time))).padding([0, 10])),
            follow,
            play_on,
        ]
        .extend(zooms.map(|(icon, tip, message)| low_tool(cx, icon, tip, Some(message.into()))));
        container(bar.spacing(2).align_y(Center))
            .padding(iced::padding::left(14).right(6))
            .center_y(STATUS_HEIGHT)
            .into()
    }

    /// Whether a computer player waits because earlier moves are being looked at.
    pub(super) fn holds_up_the_computer(&self) -> bool {
        self.table.cursor() < self.table.history().len()
            && self.replay_at.is_none()
            && self.table.waits_for_computer()
    }

    /// Pause and speed, for a real-time game.
    pub(super) fn clock_bar<'a>(&'a self, cx: &'a Context) -> Option<Element<'a>> {
        self.table
            .about()
            .ticks_per_second
            .filter(|_| self.table.outcome().is_none())?;
        let (icon, label) = if self.clock.paused {
            (Icon::Play, "Paused")
        } else {
            (Icon::Pause, "Pause")
        };
        let speeds = SPEEDS.map(|(speed, name)| {
            chip(
                name,
                speed == self.clock.speed && !self.clock.paused,
                Some(Message::Speed(speed).into()),
            )
        });
        let pause = tool(
            cx,
            icon,
            Some(label),
            "Pause or go on (Space)",
            Some(Message::Pause.into()),
        );
        Some(
            row![pause, space::horizontal()]
                .extend(speeds)
                .spacing(4)
                .align_y(Center)
                .into(),
        )
    }

    /// What the status line says, and how much it stands out.
    fn status(&self) -> (Severity, String) {
        let info = |text: String| (Severity::Info, text);
        let thinker = self
            .table
            .player_to_move()
            .filter(|_| self.table.computer_to_move().is_some());
        if let Some(thought) = &self.hint_wanted {
            info(format!(
                "Looking for a hint… {}  (Esc stops)",
                thought.progress()
            ))
        } else if let Some(hint) = &self.hint {
            // With its cells marked on the board, the reason says more than the command.
            let is_shown = !hint.cells.is_empty() && !hint.reason.is_empty();
            info(if is_shown {
                format!("Hint: {}", hint.reason)
            } else {
                crate::help::hint(hint)
            })
        } else if let Some(urgent) = self
            .log
            .status()
            .filter(|status| status.0 != Severity::Info)
        {
            urgent
        } else if let Some(verdict) = self.table.verdict() {
            info(verdict)
        } else if let Some(player) = thinker.filter(|_| self.computer.is_some()) {
            info(format!("{} is thinking…", plain(&player.name)))
        } else if !self.table.seen().panel.status.is_empty() {
            info(self.table.seen().panel.status.clone())
        } else {
            self.log.status().unwrap_or_else(|| info(String::new()))
        }
    }
}
