//! Chooses a file. A typed name always works; the system's dialog is there where the system has one.

use std::path::PathBuf;
use std::time::Duration;

use gridgame_api::hosting::GameKind;
use iced::keyboard::key::Named;
use iced::widget::{button, column, container, operation, row, scrollable, text};
use iced::{Center, Fill, Size};

use super::{BODY, buttons};
use crate::levels::typed_path;
use crate::store::{Save, Slot};
use crate::window::context::Context;
use crate::window::previews::{self, SavePreview};
use crate::window::theme::Emphasis;
use crate::window::widgets::{Icon, Key, action, field, note, one_line, scrolling, strong, tool};
use crate::window::work::{Work, finished};
use crate::window::{self, Element, Intent};

const PATH: &str = "path";
const PICTURE: Size = Size::new(72.0, 72.0);
const MOST_LISTED: usize = 200;
/// With no desktop portal, the system's dialog "is cancelled" sooner than any person could.
const NO_DIALOG_WITHIN: Duration = Duration::from_millis(400);

#[derive(Clone, Debug)]
pub enum Purpose {
    OpenSave,
    /// With where to go once it is saved.
    SaveGame(Option<Box<Intent>>),
    OpenLevel,
    SaveLevel,
    AddPlugin,
    /// The file was dropped on the window.
    Dropped,
}

#[derive(Clone, Debug)]
pub enum Message {
    Typed(String),
    Submit,
    Browse,
    Discard(PathBuf),
}

impl From<Message> for window::Message {
    fn from(message: Message) -> Self {
        super::Message::Files(message).into()
    }
}

pub struct Picker {
    purpose: Purpose,
    /// What a typed name without a folder is in.
    folder: PathBuf,
    typed: String,
    saves: Vec<SavePreview>,
    highlight: Option<usize>,
    listing: Option<Work<SavePreview>>,
    browsing: Option<Work<Option<PathBuf>>>,
    has_system_dialog: bool,
}

impl Picker {
    pub fn new(purpose: Purpose, game: Option<&GameKind>, cx: &mut Context) -> Self {
        let folder = match purpose {
            Purpose::OpenSave | Purpose::SaveGame(_) => cx.home.saves(),
            Purpose::SaveLevel => cx.home.levels(),
            _ => std::env::current_dir().unwrap_or_default(),
        };
        let listing = matches!(purpose, Purpose::OpenSave).then(|| {
            let (home, catalog, display) = (cx.home.clone(), cx.catalog.clone(), cx.display());
            Work::stream(&cx.waker, move |worker| {
                let files = [home.saves(), home.autosaves()]
                    .map(|folder| Save::list(&folder))
                    .concat();
                files
                    .iter()
                    .take(MOST_LISTED)
                    .all(|path| worker.emit(SavePreview::of(path, &catalog, display, PICTURE)));
            })
        });
        let mut picker = Self {
            purpose,
            folder,
            typed: String::new(),
            saves: Vec::new(),
            highlight: None,
            listing,
            browsing: None,
            has_system_dialog: true,
        };
        if let Some(game) = game.filter(|_| picker.ending().is_some()) {
            picker.typed = format!(
                "{} {}",
                game.about().id,
                jiff::Zoned::now().strftime("%Y-%m-%d %H.%M")
            );
        }
        cx.focus(PATH);
        cx.tasks.push(operation::select_all(PATH));
        picker
    }

    pub fn title(&self) -> &'static str {
        match self.purpose {
            Purpose::OpenSave | Purpose::Dropped => "Open a game",
            Purpose::SaveGame(_) => "Save the game",
            Purpose::OpenLevel => "Open a level file",
            Purpose::SaveLevel => "Save the level",
            Purpose::AddPlugin => "Add a plugin",
        }
    }

    /// The ending of the file to be written, if one is.
    fn ending(&self) -> Option<&'static str> {
        match self.purpose {
            Purpose::SaveGame(_) => Some("json"),
            Purpose::SaveLevel => Some("txt"),
            _ => None,
        }
    }

    fn path(&self) -> Option<PathBuf> {
        if self.typed.trim().is_empty() {
            return Some(self.saves.get(self.highlight?)?.path.clone());
        }
        let path = self.folder.join(typed_path(&self.typed));
        let has_ending = path.extension().is_some_and(|ending| {
            ending
                .as_encoded_bytes()
                .iter()
                .all(u8::is_ascii_alphabetic)
        });
        let ending = self.ending().or(matches!(self.purpose, Purpose::OpenSave)
            .then_some("json")
            .filter(|_| !path.exists()));
        Some(
            ending
                .filter(|_| !has_ending)
                .map_or(path.clone(), |ending| path.with_added_extension(ending)),
        )
    }

    pub fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Typed(typed) => self.typed = typed,
            Message::Submit => self.choose(self.path(), cx),
            Message::Browse => {
                let (folder, name) = (
                    self.folder.clone(),
                    self.ending()
                        .and(self.path())
                        .and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned())),
                );
                let (title, writes) = (self.title(), self.ending().is_some());
                self.browsing = Some(Work::spawn(&cx.waker, move |_| {
                    let dialog = rfd::FileDialog::new()
                        .set_title(title)
                        .set_directory(folder);
                    if writes {
                        dialog.set_file_name(name.unwrap_or_default()).save_file()
                    } else {
                        dialog.pick_file()
                    }
                }));
            }
            Message::Discard(path) => match Slot::discard(&cx.home, &path) {
                Ok(()) => self.saves.retain(|save| save.path != path),
                Err(error) => cx.fail(error),
            },
        }
    }

    fn choose(&self, path: Option<PathBuf>, cx: &mut Context) {
        let Some(path) = path else { return };
        if self.ending().is_some() && path.parent() == Some(&self.folder) {
            // If this fails, so does the save, and it says why.
            std::fs::create_dir_all(&self.folder).ok();
        }
        cx.send(window::Message::Chosen(self.purpose.clone(), path));
    }

    pub fn press(&mut self, key: &Key, cx: &mut Context) {
        match (key.named(), key.arrow()) {
            (Some(Named::Enter), _) => self.update(Message::Submit, cx),
            (_, Some((0, step))) if !self.saves.is_empty() => {
                let last = self.saves.len() - 1;
                let place = self.highlight.map_or(0, |place| {
                    place.saturating_add_signed(step as isize).min(last)
                });
                self.highlight = Some(place);
                cx.tasks.push(operation::snap_to(
                    BODY,
                    scrollable::RelativeOffset {
                        x: 0.0,
                        y: place as f32 / last.max(1) as f32,
                    },
                ));
            }
            _ => {}
        }
    }

    pub fn catch_up(&mut self, cx: &mut Context) {
        self.saves.extend(self.listing.iter().flat_map(Work::ready));
        let was_instant = self
            .browsing
            .as_ref()
            .is_some_and(|work| work.started.elapsed() < NO_DIALOG_WITHIN);
        if let Some(path) = finished(&mut self.browsing) {
            self.has_system_dialog = path.is_some() || !was_instant;
            self.choose(path, cx);
        }
    }

    pub fn view<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let list = self.listing.as_ref().map(|_| -> Element {
            let rows = self
                .saves
                .iter()
                .enumerate()
                .map(|(place, save)| save_row(save, self.highlight == Some(place), cx));
            let rows = column(rows).push(
                self.saves
                    .is_empty()
                    .then(|| note("Games that you save, and games in progress, are listed here.")),
            );
            scrolling(rows.spacing(2).padding(iced::padding::right(12)))
                .id(BODY)
                .height((cx.window_size.height - 290.0).min(380.0))
                .into()
        });
        let path = self.path();
        let replaces = self.ending().is_some() && path.as_ref().is_some_and(|path| path.exists());
        let verb = match self.purpose {
            _ if replaces => "Replace",
            Purpose::SaveGame(_) | Purpose::SaveLevel => "Save",
            Purpose::AddPlugin => "Add",
            _ => "Open",
        };
        let remark = match (&self.purpose, &path) {
            _ if !self.has_system_dialog => {
                "This system has no file dialog. Type the file's path.".into()
            }
            (Purpose::AddPlugin, _) => "A plugin is a program that runs with your rights. Add \
                                        only one that you trust."
                .into(),
            (_, Some(path)) if replaces => format!("{} exists already.", path.display()),
            (_, Some(path)) => path.display().to_string(),
            (_, None) => format!("In {}", self.folder.display()),
        };
        let input = field("A file name or path", &self.typed, |typed| {
            Message::Typed(typed).into()
        })
        .id(PATH)
        .on_submit(Message::Submit.into());
        let browse = action(
            "Browse…",
            Emphasis::Plain,
            (self.has_system_dialog && self.browsing.is_none()).then(|| Message::Browse.into()),
        );
        let choices = [
            action("Cancel", Emphasis::Plain, window::Message::Dismiss),
            action(
                verb,
                Emphasis::Primary,
                path.map(|_| Message::Submit.into()),
            ),
        ];
        column![
            list,
            row![input, browse].spacing(8),
            note(remark).size(12).wrapping(text::Wrapping::WordOrGlyph),
            buttons(choices)
        ]
        .spacing(10)
        .into()
    }
}

fn save_row<'a>(save: &'a SavePreview, is_highlighted: bool, cx: &'a Context) -> Element<'a> {
    let is_autosave = save.path.parent() == Some(&cx.home.autosaves());
    let (name, kind) = match is_autosave {
        true => (save.title.as_str().into(), "In progress"),
        false => (
            save.path.file_stem().unwrap_or_default().to_string_lossy(),
            save.title.as_str(),
        ),
    };
    let words = column![
        one_line(strong(crate::text::plain(&name).into_owned())),
        one_line(text(&save.state).size(13)),
        one_line(note(format!("{kind}   {}", save.date)).size(12))
    ];
    let content = row![
        previews::framed(save.picture.as_ref(), PICTURE, cx.display()),
        words.spacing(2)
    ]
    .spacing(12)
    .align_y(Center);
    let style = Emphasis::chosen_if(is_highlighted, Emphasis::Quiet).style();
    let open = button(content)
        .padding(5)
        .width(Fill)
        .style(style)
        .on_press(window::Message::Chosen(
            Purpose::OpenSave,
            save.path.clone(),
        ));
    // One that can't be read is left as it is: a newer gridgame or its plugin may open it.
    let discard = (is_autosave && save.picture.is_some()).then(|| {
        tool(
            cx,
            Icon::Close,
            None,
            "Delete this game for good",
            Some(Message::Discard(save.path.clone()).into()),
        )
    });
    row![open, container(discard)].align_y(Center).into()
}
