//! The command line, with its history and completion.

use iced::widget::row;
use iced::widget::text::Wrapping;

use super::Message;
use crate::table::{Table, completions};
use crate::window::Element;
use crate::window::widgets::{field, note, one_line};

pub const ID: &str = "command";
const MOST_REMEMBERED: usize = 500;

#[derive(Default)]
pub struct CommandLine {
    pub text: String,
    pub is_focused: bool,
    history: Vec<String>,
    /// How far back in the history the text is from; 0 for a new line.
    recalled: usize,
    /// What the typed text could become.
    offers: Vec<String>,
    /// The legal moves, and the table's revision that they are for.
    moves: (Vec<String>, u64),
}

impl CommandLine {
    pub fn set(&mut self, text: String, table: &mut Table) {
        if self.moves.1 != table.revision() {
            self.moves = (table.moves_to_complete(), table.revision());
        }
        self.offers = if text.is_empty() {
            Vec::new()
        } else {
            completions(&text, table.about(), &self.moves.0)
        };
        (self.text, self.is_focused, self.recalled) = (text, true, 0);
    }

    /// Takes the line out, and into the history.
    pub fn submit(&mut self) -> String {
        let line = self.abandon();
        if !line.trim().is_empty() && self.history.last() != Some(&line) {
            self.history
                .drain(..(self.history.len() + 1).saturating_sub(MOST_REMEMBERED));
            self.history.push(line.clone());
        }
        line
    }

    pub fn abandon(&mut self) -> String {
        (self.is_focused, self.recalled, self.offers) = (false, 0, Vec::new());
        std::mem::take(&mut self.text)
    }

    /// Goes back in the history for a negative `step`, and forwards for a positive one.
    pub fn recall(&mut self, step: i32) {
        self.recalled = self
            .recalled
            .saturating_add_signed(-step as isize)
            .min(self.history.len());
        self.text = self
            .history
            .get(self.history.len() - self.recalled)
            .cloned()
            .unwrap_or_default();
        self.offers.clear();
    }

    pub fn has_offers(&self) -> bool {
        self.is_focused && !self.offers.is_empty()
    }

    /// Takes the next offer.
    pub fn complete(&mut self) {
        let next = self
            .offers
            .iter()
            .position(|offer| *offer == self.text)
            .map_or(0, |current| (current + 1) % self.offers.len());
        if let Some(offer) = self.offers.get(next) {
            self.text.clone_from(offer);
        }
    }

    /// What the keys do now, for the status line, while the player types.
    pub fn advice(&self) -> Option<Element<'_>> {
        self.is_focused.then(|| {
            let offers: Vec<_> = self.offers.iter().take(12).map(String::as_str).collect();
            let next = if offers.is_empty() {
                "Enter sends the command".into()
            } else {
                format!("Tab: {}", offers.join("  ·  "))
            };
            row![
                note("Esc returns to the board.").wrapping(Wrapping::None),
                one_line(note(next))
            ]
            .spacing(14)
            .into()
        })
    }

    pub fn view(&self) -> Element<'_> {
        field("Type a command", &self.text, |text| {
            Message::Typed(text).into()
        })
        .id(ID)
        .on_submit(Message::Submit.into())
        .size(13)
        .into()
    }
}
