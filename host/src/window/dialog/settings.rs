//! The settings dialog. Every change takes effect, and is stored, at once.

use std::path::PathBuf;

use iced::widget::{column, row, text};
use iced::{Center, Fill};

use super::Message;
use crate::store::{Appearance, Settings};
use crate::window::Element;
use crate::window::context::Context;
use crate::window::widgets::{Key, chip, field, heading, note, one_line, wrapping};

const APPEARANCES: [(&str, Appearance); 3] = [
    ("System", Appearance::System),
    ("Light", Appearance::Light),
    ("Dark", Appearance::Dark),
];

#[derive(Clone, Debug)]
pub enum Change {
    Appearance(Appearance),
    Animations(bool),
    Sound(bool),
    Stopwatch(bool),
    Name(String),
    ForgetPlugin(PathBuf),
}

impl Change {
    pub fn apply(self, cx: &mut Context) {
        let stored = cx.remember(|settings| match &self {
            Self::Appearance(appearance) => settings.appearance = *appearance,
            Self::Animations(on) => settings.animations = *on,
            Self::Sound(on) => settings.sound = *on,
            Self::Stopwatch(on) => settings.stopwatch = *on,
            Self::Name(name) => settings.name.clone_from(name),
            Self::ForgetPlugin(path) => settings.plugins.retain(|known| known != path),
        });
        stored.unwrap_or_else(|error| cx.fail(error));
    }
}

type Switch = (&'static str, bool, fn(bool) -> Change);

fn switches(settings: &Settings) -> [Switch; 3] {
    [
        ("Animations", settings.animations, Change::Animations),
        ("Sound", settings.sound, Change::Sound),
        (
            "Stopwatch in timed games",
            settings.stopwatch,
            Change::Stopwatch,
        ),
    ]
}

/// The digit keys step through each setting.
pub fn press(key: &Key, cx: &mut Context) {
    let current = APPEARANCES
        .iter()
        .position(|(_, appearance)| *appearance == cx.settings.appearance)
        .unwrap_or(0);
    let theme = Change::Appearance(APPEARANCES[(current + 1) % APPEARANCES.len()].1);
    let mut steps =
        std::iter::once(theme).chain(switches(&cx.settings).map(|(_, on, change)| change(!on)));
    if let Some(change) = key
        .character()
        .and_then(|digit| steps.nth(digit.parse::<usize>().ok()?.checked_sub(1)?))
    {
        change.apply(cx);
    }
}

pub fn view(cx: &Context) -> Element<'_> {
    let send = |change| Some(Message::Change(change).into());
    let line = |key: &str, label, control| {
        row![
            note(key.to_owned()).width(12),
            text(label).width(Fill),
            control
        ]
        .spacing(8)
        .align_y(Center)
        .into()
    };
    let themes = APPEARANCES.map(|(label, appearance)| {
        chip(
            label,
            appearance == cx.settings.appearance,
            send(Change::Appearance(appearance)),
        )
    });
    let switch = |((label, on, change), key): (Switch, &str)| {
        line(
            key,
            label,
            wrapping([
                chip("On", on, send(change(true))),
                chip("Off", !on, send(change(false))),
            ]),
        )
    };
    let name = field("Player", &cx.settings.name, |name| {
        Message::Change(Change::Name(name)).into()
    })
    .width(180);
    let plugin = |path: &PathBuf| {
        row![
            one_line(note(path.display().to_string())),
            chip("Remove", false, send(Change::ForgetPlugin(path.clone())))
        ]
        .spacing(8)
        .align_y(Center)
        .into()
    };
    column([line("1", "Theme", wrapping(themes))])
        .extend(
            switches(&cx.settings)
                .into_iter()
                .zip(["2", "3", "4"])
                .map(switch),
        )
        .push(line("", "Name for high scores", name.into()))
        .push((!cx.settings.plugins.is_empty()).then(|| heading("Plugins loaded at each start")))
        .extend(cx.settings.plugins.iter().map(plugin))
        .spacing(12)
        .into()
}
