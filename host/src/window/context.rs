//! What every screen and dialog may use.

use std::cell::RefCell;
use std::collections::VecDeque;

use iced::{Size, Task};

use super::Message;
use super::theme::Palette;
use super::widgets::{Pictures, Way, move_focus};
use crate::catalog::{Catalog, Loader};
use crate::paint::Waker;
use crate::store::{Appearance, Autosaver, Home, Settings};

/// What the pixels of a picture depend on, apart from its subject.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    pub palette: &'static Palette,
    /// Physical pixels for each logical one.
    pub density: f32,
}

impl Display {
    pub fn pixels(self, size: Size) -> (u32, u32) {
        let side = |logical: f32| ((logical * self.density).round() as u32).max(1);
        (side(size.width), side(size.height))
    }
}

pub struct Context {
    pub catalog: Catalog,
    pub loader: Loader,
    pub home: Home,
    pub settings: Settings,
    pub autosaver: Autosaver,
    pub waker: Waker,
    pub density: f32,
    pub system_is_dark: bool,
    pub window_size: Size,
    pub pictures: RefCell<Pictures>,
    /// For the application to handle, after the message that is being handled.
    pub follow_ups: VecDeque<Message>,
    /// For iced to run.
    pub tasks: Vec<Task<Message>>,
}

impl Context {
    pub fn display(&self) -> Display {
        let dark = match self.settings.appearance {
            Appearance::System => self.system_is_dark,
            chosen => chosen == Appearance::Dark,
        };
        Display {
            palette: if dark {
                &Palette::DARK
            } else {
                &Palette::LIGHT
            },
            density: self.density,
        }
    }

    pub fn palette(&self) -> &'static Palette {
        self.display().palette
    }

    pub fn send(&mut self, message: Message) {
        self.follow_ups.push_back(message);
    }

    /// Shows an error that has to be acknowledged.
    pub fn fail(&mut self, error: impl ToString) {
        self.send(Message::Error(error.to_string()));
    }

    pub fn focus(&mut self, field: &'static str) {
        self.tasks.push(iced::widget::operation::focus(field));
    }

    /// Moves the focus within the container that has the id `area`.
    pub fn move_focus(&mut self, area: &'static str, way: Way) {
        self.tasks.push(move_focus(area, way));
    }

    pub fn unfocus(&mut self) {
        self.tasks.push(iced::advanced::widget::operate(
            iced::advanced::widget::operation::focusable::unfocus(),
        ));
    }

    /// Has the game's card and set-up go on with this level string, unless it is a pasted file.
    pub fn remember_level(&mut self, game: &str, level: &str) {
        if !level.contains('\n') && level.len() < 1_000 {
            // A damaged settings file was reported at the start.
            self.remember(|settings| _ = settings.levels.insert(game.into(), level.into()))
                .ok();
        }
    }

    /// Changes a setting here and on disk. It holds for this run even if it can't be stored.
    pub fn remember(&mut self, change: impl Fn(&mut Settings)) -> Result<(), String> {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings == before {
            return Ok(());
        }
        Settings::change(&self.home, change).map_err(|error| error.to_string())
    }
}
