//! The keyboard during a game.

use gridgame_api::abilities::Pointer;
use iced::keyboard::key::Named;
use iced::widget::operation;

use super::bars::ZOOM_STEP;
use super::{Message, Play, SIDE, command_line};
use crate::table::Input;
use crate::window::board::Pace;
use crate::window::context::Context;
use crate::window::dialog::{Purpose, Sheet};
use crate::window::widgets::Key;
use crate::window::{self, Intent};

impl Play {
    pub fn clicked(&mut self, cx: &mut Context) {
        self.has_tabbed = false;
        Self::ask_about_focus(cx);
    }

    /// The focus may have gone into the command line, or left it.
    fn ask_about_focus(cx: &mut Context) {
        cx.tasks.push(
            operation::is_focused(command_line::ID).map(|focused| Message::Typing(focused).into()),
        );
    }

    pub fn is_typing(&self) -> bool {
        self.command_line.is_focused
    }

    pub fn press(&mut self, key: &Key, cx: &mut Context) {
        if let Some(message) = self.shortcut(key) {
            cx.send(message);
        } else if let Some(way) = key.tab().filter(|_| !self.command_line.has_offers()) {
            self.has_tabbed = true;
            cx.move_focus(SIDE, way);
            Self::ask_about_focus(cx);
        } else if self.command_line.is_focused {
            self.press_in_command_line(key, cx);
        } else {
            self.press_on_board(key, cx);
        }
    }

    fn shortcut(&self, key: &Key) -> Option<window::Message> {
        let shift = key.modifiers.shift();
        let step = |by| Message::Input(Input::Seek(self.table.cursor().saturating_add_signed(by)));
        let message = match (key.shortcut(), key.named()) {
            (Some("z"), _) if !shift => Message::Input(Input::Undo),
            (Some("z" | "y"), _) => Message::Input(Input::Redo),
            (Some("r"), _) => Message::Input(Input::Restart),
            (Some("h"), _) if self.hint.is_some() => Message::FollowHint,
            (Some("h"), _) => Message::Hint,
            (Some("s"), _) if shift => {
                return Some(window::Message::Show(Sheet::Files(Purpose::SaveGame(None))));
            }
            (Some("s"), _) => Message::Save,
            (Some("m"), _) => Message::Mute,
            (Some("p"), _) => Message::Replay,
            (Some("+" | "="), _) => Message::Zoom(ZOOM_STEP),
            (Some("-"), _) => Message::Zoom(1.0 / ZOOM_STEP),
            (Some("0"), _) => Message::Fit,
            (Some("n"), _) | (_, Some(Named::F3)) => {
                return Some(window::Message::Go(Intent::SetUp(self.again())));
            }
            (_, Some(Named::F2)) => return Some(window::Message::Go(self.rematch())),
            (_, Some(Named::PageUp)) => step(-1),
            (_, Some(Named::PageDown)) => step(1),
            _ => return None,
        };
        Some(message.into())
    }

    fn press_in_command_line(&mut self, key: &Key, cx: &mut Context) {
        match (key.named(), key.arrow(), &key.text) {
            (Some(Named::Escape), ..) => {
                self.command_line.abandon();
                return cx.unfocus();
            }
            // These two reach us only if they were typed before the field had the focus.
            (Some(Named::Enter), ..) => return cx.send(Message::Submit.into()),
            (.., Some(text)) => self
                .command_line
                .set(self.command_line.text.clone() + text, &mut self.table),
            (Some(Named::Tab), ..) => self.command_line.complete(),
            (_, Some((0, step)), _) => self.command_line.recall(step),
            _ => return,
        }
        cx.focus(command_line::ID);
    }

    fn press_on_board(&mut self, key: &Key, cx: &mut Context) {
        let is_escape = key.named() == Some(Named::Escape);
        // From a button of the side, back to the board.
        if (is_escape || key.arrow().is_some()) && std::mem::take(&mut self.has_tabbed) {
            cx.unfocus();
            if is_escape {
                return;
            }
        }
        let is_real_time = self.table.about().ticks_per_second.is_some();
        let cursor = self.stage.get_mut().cursor;
        let name = key.binding_name();
        let bound = self
            .table
            .about()
            .keys
            .iter()
            .find(|binding| Some(&binding.key) == name.as_ref());
        let input = match (key.named(), cursor, bound) {
            (Some(Named::Escape), ..) if self.hint_wanted.is_some() => {
                return self.hint_wanted = None;
            }
            (Some(Named::Space), ..) if is_real_time => return self.clock.paused ^= true,
            (Some(Named::Enter), ..) if self.table.outcome().is_some() => {
                return cx.send(window::Message::Go(
                    self.next_level()
                        .filter(|_| self.table.human_won())
                        .unwrap_or_else(|| self.rematch()),
                ));
            }
            (Some(Named::Enter), ..) if self.holds_up_the_computer() => Input::PlayOn,
            (Some(Named::Enter), Some(cell), _) if key.modifiers.shift() => {
                Input::Pointer(Pointer::RightClick(cell))
            }
            (Some(Named::Enter), Some(cell), _) => Input::Click(cell),
            (.., Some(binding)) => Input::Command(binding.command.clone()),
            (Some(Named::Enter), ..) if !is_real_time => match self.default_command() {
                Some(command) => Input::Command(command.into()),
                None => return,
            },
            (Some(Named::Space), Some(cell), _) => Input::Click(cell),
            (Some(Named::Escape), ..) => return self.stage.get_mut().cursor = None,
            _ => return self.move_or_type(key, is_real_time, cx),
        };
        self.by_player(input, cx);
    }

    fn move_or_type(&mut self, key: &Key, is_real_time: bool, cx: &mut Context) {
        if let Some((dx, dy)) = key.arrow() {
            // While the cursor shows, the game has already passed on the arrows, perhaps before a computer's turn.
            let is_waiting =
                self.stage.get_mut().cursor.is_some() && self.table.computer_to_move().is_some();
            self.log.clear_warning();
            let scrolls = key.modifiers.shift();
            if !scrolls && !is_waiting && self.apply(Input::Arrow(dx, dy), Pace::Turn, cx) {
                return;
            }
            if scrolls || is_real_time {
                return self.stage.get_mut().scroll(dx, dy);
            }
            let cell = self.stage.get_mut().move_cursor(&self.table, dx, dy);
            return self.by_player(Input::Pointer(Pointer::Hover(cell)), cx);
        }
        let typed = match key.text.as_deref() {
            Some(":") => "",
            Some(" ") | None => return,
            Some(text) => text,
        };
        self.command_line
            .set(self.command_line.text.clone() + typed, &mut self.table);
        cx.focus(command_line::ID);
    }
}
