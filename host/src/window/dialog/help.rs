//! A game's rules, controls and commands, and the window's keys.

use gridgame_api::About;
use iced::Fill;
use iced::widget::{column, row, text};

use super::BODY;
use crate::help::{self, Section};
use crate::text::plain;
use crate::window::Element;
use crate::window::widgets::{heading, scrolling, strong};

const WINDOW_KEYS: [(&str, &str); 18] = [
    (
        "Arrow keys, Enter",
        "move a cell cursor and click, where the game has no other use for them",
    ),
    ("Shift+Enter", "right-clicks at the cursor"),
    (
        "Tab, Shift+Tab",
        "go from button to button. Enter presses one, and Esc returns to the board",
    ),
    (
        ": or any typing",
        "goes to the command line. There, Tab completes and Up recalls",
    ),
    ("Ctrl+Z, Ctrl+Y", "undo and redo"),
    ("Ctrl+R", "restarts"),
    ("Ctrl+H", "gives a hint; once more plays it"),
    (
        "Page Up, Page Down",
        "step through the moves; Ctrl+P replays them",
    ),
    (
        "Ctrl++, Ctrl+−, Ctrl+0",
        "zoom in, zoom out, fit. The wheel zooms too",
    ),
    (
        "Shift+arrow keys",
        "scroll, as does dragging with the middle button",
    ),
    ("Space", "pauses a real-time game"),
    ("F2", "starts a new game with the same set-up"),
    (
        "F3",
        "opens the set-up. There, Tab and the arrow keys reach every choice, and Ctrl+1, Ctrl+2… change who plays",
    ),
    ("F4", "shows high scores and statistics"),
    ("Ctrl+S, Ctrl+Shift+S, Ctrl+O", "save, save as, open"),
    ("Ctrl+M", "turns sound on or off"),
    (
        "Ctrl+L",
        "shows all games. There, type to search, and use the arrow keys and Enter",
    ),
    ("Ctrl+Q", "quits. Games in progress are kept"),
];

pub fn view(game: Option<&About>) -> Element<'_> {
    let keys = Section {
        title: "Keys in every game",
        rows: WINDOW_KEYS
            .map(|(keys, help)| (keys.into(), help.into()))
            .into(),
    };
    let rules = game
        .into_iter()
        .flat_map(help::paragraphs)
        .map(|paragraph| text(plain(&paragraph).into_owned()).line_height(1.4).into());
    let sections = game
        .map(help::controls)
        .into_iter()
        .chain([keys])
        .chain(game.into_iter().flat_map(help::typing));
    let page = column(rules).extend(
        sections
            .filter(|section| !section.rows.is_empty())
            .map(section),
    );
    scrolling(page.spacing(10).padding(iced::padding::right(16)))
        .id(BODY)
        .into()
}

fn section<'a>(section: Section) -> Element<'a> {
    let line = |(form, help): (String, String)| {
        row![
            strong(plain(&form).into_owned()).size(13).width(200),
            text(plain(&help).into_owned()).size(13).width(Fill)
        ]
        .spacing(12)
        .into()
    };
    column![heading(section.title)]
        .extend(section.rows.into_iter().map(line))
        .spacing(5)
        .padding(iced::padding::top(10))
        .into()
}
