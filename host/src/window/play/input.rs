//! Passes input to the table, and shows what came of it.

use std::time::{Duration, Instant};

use gridgame_api::abilities::{MarkKind, Pointer};
use gridgame_api::{Cue, Severity};

use super::Play;
use crate::help;
use crate::table::{Error, Input, Line, Report};
use crate::window::board::Pace;
use crate::window::context::Context;
use crate::window::dialog::Sheet;
use crate::window::{self, Intent, sound};

/// Where a wheel is a pair of X11 buttons, as over VNC, winit reports each notch twice.
const WHEEL_ECHO: Duration = Duration::from_millis(15);

impl Play {
    pub(super) fn obey(&mut self, typed: &str, cx: &mut Context) {
        match Line::parse(typed) {
            Err(refusal) => self.log.refuse(&refusal.reason),
            Ok(Line::Empty) => {}
            Ok(Line::Input(input)) => self.by_player(input, cx),
            Ok(Line::Help) => cx.send(window::Message::Show(Sheet::Help)),
            Ok(Line::Moves) => {
                let moves = self.table.moves().unwrap_or_default();
                self.log.add(Severity::Info, &help::moves(&moves));
            }
            Ok(Line::Hint(seat)) => self.ask_for_hint(seat, cx),
            Ok(Line::Save(path)) => _ = self.save_to(&path, cx),
            Ok(Line::Load(path)) => cx.send(window::Message::Go(Intent::Open(path))),
            Ok(Line::Quit) => cx.send(window::Message::Go(Intent::Quit)),
        }
    }

    pub(super) fn by_player(&mut self, input: Input, cx: &mut Context) {
        let is_wheel = matches!(input, Input::Pointer(Pointer::Wheel(..)));
        if is_wheel
            && self
                .wheeled_at
                .is_some_and(|time| time.elapsed() < WHEEL_ECHO)
        {
            return;
        }
        if !matches!(
            input,
            Input::Pointer(Pointer::Hover(_) | Pointer::Wheel(..))
        ) {
            self.replay_at = None;
            self.log.clear_warning();
        }
        let travels = matches!(input, Input::Undo | Input::Redo | Input::Seek(_));
        self.clock.paused |= travels;
        // A piece that was dragged is already where it belongs.
        let is_dropped = matches!(input, Input::Pointer(Pointer::Drop(..)));
        let (is_undo, before) = (input == Input::Undo, self.table.cursor());
        let is_used = self.apply(
            input,
            if travels || is_dropped {
                Pace::Still
            } else {
                Pace::Turn
            },
            cx,
        );
        if is_wheel && is_used {
            self.wheeled_at = Some(Instant::now());
        }
        if is_undo && self.table.cursor() < before {
            self.log.add(Severity::Info, "Undone.");
        }
    }

    /// Returns whether the game had a use for the input.
    pub(super) fn apply(&mut self, input: Input, pace: Pace, cx: &mut Context) -> bool {
        let pointer = if let Input::Pointer(event) = input {
            Some(event)
        } else {
            None
        };
        let follows = matches!(input, Input::Arrow(..));
        let result = self.table.apply(input);
        if let Some(event) = pointer {
            let used = result.as_ref().ok().filter(|report| !report.ignored);
            self.stage
                .get_mut()
                .answer(event, used.map(|report| &report.said.cues[..]));
        }
        match result {
            Ok(report) if report.ignored => return false,
            Ok(report) => {
                if let Some((cell, _)) = report.changed.last().filter(|_| follows) {
                    self.stage.get_mut().reveal(*cell);
                }
                self.absorb(report, pace, cx);
            }
            // The host has its own use for these.
            Err(Error::Refused(_))
                if matches!(
                    pointer,
                    Some(Pointer::Hover(_) | Pointer::Wheel(..) | Pointer::Grab(_))
                ) => {}
            Err(Error::Refused(reason)) => self.log.refuse(&reason),
            Err(_) if matches!(pointer, Some(Pointer::Hover(_))) && self.table.is_broken() => {}
            Err(fault) => self.stop_for(&fault, cx),
        }
        true
    }

    /// After a fault nothing goes on by itself, or it would only fail again.
    pub(super) fn stop_for(&mut self, fault: &Error, cx: &mut Context) {
        (self.clock.paused, self.replay_at, self.failed_at) =
            (true, None, Some(self.table.revision()));
        self.stage.get_mut().repaint();
        self.log.add(Severity::Error, &fault.to_string());
        cx.fail(fault);
    }

    pub(super) fn absorb(&mut self, report: Report, pace: Pace, cx: &mut Context) {
        let pace = if cx.settings.animations {
            pace
        } else {
            Pace::Still
        };
        let stage = self.stage.get_mut();
        stage.absorb(&self.table, &report, pace);
        if self.thought_of != self.table.revision() {
            self.thought_of = self.table.revision();
            let seen_at = stage
                .still_at()
                .unwrap_or_else(Instant::now)
                .max(Instant::now());
            self.computer_waits_until =
                seen_at + Duration::from_millis(if cx.settings.animations { 380 } else { 60 });
            self.computer = None;
            // A real-time game's hint outlives the ticks that pass while it is read.
            if self.table.about().ticks_per_second.is_none() || !report.played.is_empty() {
                (self.hint_wanted, self.hint, stage.hinted, self.moves_offset) =
                    (None, None, Vec::new(), 0.0);
                self.log.clear_status();
            }
        }
        // What a move points at should be seen. In real time the view is the player's alone.
        let pointed = self
            .table
            .seen()
            .marks
            .iter()
            .find(|mark| mark.kind == MarkKind::Hint);
        if let Some(mark) = pointed
            .filter(|_| !report.played.is_empty() && self.table.about().ticks_per_second.is_none())
        {
            stage.reveal(mark.cell);
        }
        // Where a game for several says nothing of a move, the log still has it.
        let mover = self
            .table
            .cursor()
            .checked_sub(1)
            .and_then(|last| self.table.mover(last));
        if let (Some(player), [command], [], [_, _, ..]) = (
            mover,
            &report.played[..],
            &report.said.messages[..],
            self.table.players(),
        ) {
            self.log
                .add(Severity::Info, &format!("{}: {command}", player.name));
        }
        for message in &report.said.messages {
            self.log.add(message.level, &message.text);
            if message.level == Severity::Error {
                cx.fail(&message.text);
            }
        }
        for cue in report.said.cues {
            match cue {
                Cue::Sound(noise) if cx.settings.sound => sound::play(&noise),
                Cue::Copy(text) => cx.tasks.push(iced::clipboard::write(text)),
                Cue::Focus(cell) => stage.centre_on(cell),
                Cue::Roll(_) if pace != Pace::Still => self.rolled_at = Some(Instant::now()),
                _ => {}
            }
        }
        if self.table.take_finish() {
            self.finish(cx);
        }
    }
}
