//! The toolbar buttons that open a dialog, as every screen has them.

use super::{Purpose, Sheet};
use crate::window::context::Context;
use crate::window::widgets::{Icon, tool};
use crate::window::{Element, Message};

impl Sheet {
    /// Its toolbar button, with its label if that `has_room`.
    pub fn opener<'a>(self, has_room: bool, cx: &Context) -> Element<'a> {
        let (icon, label, tip) = match self {
            Self::Help => (
                Icon::Help,
                Some("Help"),
                "Rules, controls and commands (F1)",
            ),
            Self::Scores(_) => (Icon::Scores, None, "High scores and statistics (F4)"),
            Self::Settings => (Icon::Settings, None, "Settings (Ctrl+,)"),
            Self::Files(Purpose::AddPlugin) => (
                Icon::Plugin,
                Some("Add plugin"),
                "Load a game from a plugin file",
            ),
            Self::Files(Purpose::SaveGame(_) | Purpose::SaveLevel) => (
                Icon::Save,
                Some("Save"),
                "Save as… (Ctrl+Shift+S). Ctrl+S saves again",
            ),
            Self::Files(Purpose::OpenSave | Purpose::OpenLevel | Purpose::Dropped) => {
                (Icon::Open, Some("Open"), "Open a save (Ctrl+O)")
            }
        };
        tool(
            cx,
            icon,
            label.filter(|_| has_room),
            tip,
            Message::Show(self),
        )
    }
}
