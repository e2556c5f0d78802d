//! What opens above a screen.

mod files;
mod help;
mod openers;
mod scores;
mod settings;

use std::path::PathBuf;
use std::time::Duration;

pub use files::Purpose;
use gridgame_api::hosting::GameKind;
use iced::keyboard::key::Named;
use iced::widget::{
    center, column, container, mouse_area, opaque, operation, row, scrollable, space, text,
};
use iced::{Center, Color};

use super::context::Context;
use super::navigation::Loading;
use super::theme::{self, Emphasis};
use super::widgets::{Icon, Key, action, note, one_line, title, tool};
use super::{Element, Intent};
use crate::store::Placing;
use crate::table::Table;
use crate::text::{capitalised, plain_lines, shortened};

/// The id of a dialog's scrolling part.
const BODY: &str = "dialog";
/// The id of a whole dialog, within which the focus stays.
const SHEET: &str = "sheet";

/// A dialog to open.
#[derive(Clone, Debug)]
pub enum Sheet {
    Help,
    /// With the entry that was just made, to ask for its name.
    Scores(Option<Placing>),
    Settings,
    Files(Purpose),
}

#[derive(Clone, Debug)]
pub enum Message {
    Files(files::Message),
    Name(String),
    Change(settings::Change),
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Dialog(message)
    }
}

pub enum Dialog {
    Help(Option<GameKind>),
    Scores(Box<scores::Board>),
    Settings,
    Files(Box<files::Picker>),
    /// The game has changes that its named save lacks or, with no file, that no file has.
    Unsaved {
        file: Option<PathBuf>,
        intent: Intent,
    },
    Error(String),
}

impl Dialog {
    pub fn open(
        sheet: Sheet,
        game: Option<GameKind>,
        table: Option<&Table>,
        cx: &mut Context,
    ) -> Option<Self> {
        Some(match sheet {
            Sheet::Help => Self::Help(game),
            Sheet::Scores(placing) => {
                Self::Scores(Box::new(scores::Board::new(game?, table, placing, cx)?))
            }
            Sheet::Settings => Self::Settings,
            Sheet::Files(purpose) => {
                Self::Files(Box::new(files::Picker::new(purpose, game.as_ref(), cx)))
            }
        })
    }

    pub fn close(self, cx: &mut Context) {
        if let Self::Scores(board) = self {
            board.close(cx);
        }
    }

    pub fn update(&mut self, message: Message, cx: &mut Context) {
        match (self, message) {
            (Self::Files(picker), Message::Files(message)) => picker.update(message, cx),
            (Self::Scores(board), Message::Name(name)) => board.name = name,
            (Self::Settings, Message::Change(change)) => change.apply(cx),
            _ => {}
        }
    }

    pub fn catch_up(&mut self, cx: &mut Context) {
        if let Self::Files(picker) = self {
            picker.catch_up(cx);
        }
    }

    pub fn press(&mut self, key: &Key, cx: &mut Context) {
        let scroll = |y: f32| operation::scroll_by(BODY, scrollable::AbsoluteOffset { x: 0.0, y });
        match (self, key.named()) {
            (_, Some(Named::Escape)) | (Self::Help(_), Some(Named::F1)) => {
                cx.send(super::Message::Dismiss)
            }
            _ if let Some(way) = key.tab() => cx.move_focus(SHEET, way),
            (Self::Settings | Self::Unsaved { .. }, _) if let Some(way) = key.way() => {
                cx.move_focus(SHEET, way)
            }
            (Self::Files(picker), _) => picker.press(key, cx),
            (Self::Unsaved { file, intent }, Some(Named::Enter)) => {
                cx.send(save_and_leave(file, intent))
            }
            (Self::Unsaved { intent, .. }, _) if key.character() == Some("d") => {
                cx.send(super::Message::Leave(intent.clone()))
            }
            (_, Some(Named::Enter)) => cx.send(super::Message::Dismiss),
            (Self::Settings, _) => settings::press(key, cx),
            (_, Some(Named::ArrowDown)) => cx.tasks.push(scroll(60.0)),
            (_, Some(Named::ArrowUp)) => cx.tasks.push(scroll(-60.0)),
            (_, Some(Named::PageDown)) => cx.tasks.push(scroll(400.0)),
            (_, Some(Named::PageUp)) => cx.tasks.push(scroll(-400.0)),
            _ => {}
        }
    }

    pub fn view<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let dismiss = super::Message::Dismiss;
        let (name, width, body): (String, f32, Element) = match self {
            Self::Help(game) => (
                game.as_ref()
                    .map_or("gridgame", |game| &game.about().title)
                    .into(),
                720.0,
                help::view(game.as_ref().map(GameKind::about)),
            ),
            Self::Scores(board) => ("High scores".into(), 480.0, board.view()),
            Self::Settings => ("Settings".into(), 460.0, settings::view(cx)),
            Self::Files(picker) => (picker.title().into(), 600.0, picker.view(cx)),
            Self::Error(error) => {
                let words = text(capitalised(&plain_lines(&shortened(error, 1_200))))
                    .wrapping(text::Wrapping::WordOrGlyph);
                (
                    "Something went wrong".into(),
                    500.0,
                    column![
                        words,
                        buttons([action("OK", Emphasis::Primary, dismiss.clone())])
                    ]
                    .spacing(18)
                    .into(),
                )
            }
            Self::Unsaved { file, intent } => {
                let words = match file {
                    Some(file) => format!(
                        "{} lacks your latest moves.",
                        file.file_name().unwrap_or_default().display()
                    ),
                    None => "This game could not be autosaved. It is lost unless you save it \
                             somewhere else."
                        .into(),
                };
                let choices = [
                    action(
                        "Don't save (D)",
                        Emphasis::Plain,
                        super::Message::Leave(intent.clone()),
                    ),
                    action("Cancel", Emphasis::Plain, dismiss.clone()),
                    action("Save", Emphasis::Primary, save_and_leave(file, intent)),
                ];
                (
                    "Save the game first?".into(),
                    460.0,
                    column![text(words), buttons(choices)].spacing(18).into(),
                )
            }
        };
        let top = row![
            one_line(title(name)),
            tool(cx, Icon::Close, None, "Close (Esc)", dismiss.clone())
        ]
        .align_y(Center);
        above(column![top, body].spacing(12).into(), width, Some(dismiss))
    }
}

fn save_and_leave(file: &Option<PathBuf>, intent: &Intent) -> super::Message {
    let purpose = Purpose::SaveGame(Some(Box::new(intent.clone())));
    match file {
        Some(file) => super::Message::Chosen(purpose, file.clone()),
        None => super::Message::Show(Sheet::Files(purpose)),
    }
}

/// The progress of a game that is slow to load. A quick one shows nothing.
pub fn waiting(loading: &Loading) -> Option<Element<'_>> {
    let content = column![
        title("Loading…"),
        note(loading.progress()),
        buttons([action("Cancel", Emphasis::Plain, super::Message::Dismiss)])
    ];
    (loading.started.elapsed() > Duration::from_millis(240))
        .then(|| above(content.spacing(10).into(), 340.0, None))
}

fn buttons<'a>(buttons: impl IntoIterator<Item = Element<'a>>) -> Element<'a> {
    row![space::horizontal()]
        .extend(buttons)
        .spacing(8)
        .align_y(Center)
        .into()
}

fn above(content: Element, width: f32, on_click_outside: Option<super::Message>) -> Element {
    let sheet = container(content)
        .id(SHEET)
        .padding(iced::padding::all(22).top(16))
        .max_width(width)
        .style(theme::sheet);
    let shade = mouse_area(
        center(opaque(sheet))
            .padding(24)
            .style(|_| container::background(Color::BLACK.scale_alpha(0.5))),
    );
    opaque(match on_click_outside {
        Some(message) => shade.on_press(message),
        None => shade,
    })
}
