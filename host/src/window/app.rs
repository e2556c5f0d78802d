//! The application's state, and where each message goes.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use iced::keyboard::key::Named;
use iced::widget::{column, stack};
use iced::{Size, Subscription, Task, Theme, window};

use super::context::Context;
use super::dialog::{self, Dialog, Purpose, Sheet};
use super::library::{self, Library};
use super::navigation::{Intent, Loading, NewGame};
use super::play::{self, Play};
use super::plugins::Reloader;
use super::setup::{self, Setup};
use super::widgets::{Key, Listener, Pictures};
use super::work::{Alarm, Work, finished};
use super::{Element, Launch};
use crate::catalog::{Game, LoadError};
use crate::paint::Waker;
use crate::store::{Autosaver, FileError, Settings};
use crate::table::Table;

#[derive(Clone, Debug)]
pub enum Message {
    /// Work has ended, or the alarm has rung.
    Wake,
    /// Go somewhere, after asking about unsaved changes.
    Go(Intent),
    /// Go there without asking.
    Leave(Intent),
    Show(Sheet),
    Dismiss,
    Error(String),
    /// A file was chosen in a dialog.
    Chosen(Purpose, PathBuf),
    Key(Key),
    /// An arrow key that a text field took, perhaps just after Enter, before it had let go of the focus.
    ArrowInField(Key),
    FocusMayHaveMoved,
    Resized(Size),
    Density(f32),
    SystemTheme(iced::theme::Mode),
    Library(library::Message),
    Setup(setup::Message),
    Play(play::Message),
    Dialog(dialog::Message),
}

pub(super) enum Screen {
    /// Only until the first game has loaded.
    Blank,
    Library(Box<Library>),
    Setup(Box<Setup>),
    Play(Box<Play>),
}

pub struct App {
    pub(super) cx: Context,
    pub(super) screen: Screen,
    /// The game that the set-up was opened from.
    pub(super) set_aside: Option<Box<Play>>,
    /// The last is shown. Errors pile up on whatever was open.
    pub(super) dialogs: Vec<Dialog>,
    pub(super) loading: Option<Loading>,
    adding_plugin: Option<Work<Result<Game, LoadError>>>,
    reloader: Option<Reloader>,
    autosave_failures: mpsc::Receiver<FileError>,
    alarm: Alarm,
}

impl App {
    /// Starts loading the first screen, so that this overlaps with opening the window.
    pub fn new(launch: Launch, waker: Waker) -> Self {
        let Launch {
            catalog,
            loader,
            home,
            first,
        } = launch;
        let ((failures, autosave_failures), wake) = (mpsc::channel(), waker.clone());
        let settings = Settings::load(&home);
        let problem = settings.as_ref().err().map(|error| {
            Message::Error(format!(
                "{error}. The default settings apply, and the file is left as it is"
            ))
        });
        let settings = settings.unwrap_or_default();
        let cx = Context {
            catalog,
            loader,
            home,
            window_size: Size::new(settings.window_size.0.into(), settings.window_size.1.into()),
            settings,
            autosaver: Autosaver::spawn(move |failure| _ = failures.send(failure).map(|()| wake())),
            density: 1.0,
            system_is_dark: false,
            pictures: RefCell::new(Pictures::new(PathBuf::new(), waker.clone())),
            waker: waker.clone(),
            follow_ups: VecDeque::from_iter(problem),
            tasks: Vec::new(),
        };
        let reloader = Reloader::new(&cx);
        let mut app = Self {
            cx,
            screen: Screen::Blank,
            set_aside: None,
            dialogs: Vec::new(),
            loading: None,
            adding_plugin: None,
            reloader,
            autosave_failures,
            alarm: Alarm::new(waker),
        };
        app.leave(first);
        app
    }

    /// Gives a quick first game the moment it needs to be in the very first frame.
    pub fn boot(&mut self) -> Task<Message> {
        self.finish_loading(Duration::from_millis(40));
        self.update(Message::Wake)
    }

    pub fn window_size(&self) -> Size {
        self.cx.window_size
    }

    /// The game on screen.
    pub fn table(&self) -> Option<&Table> {
        self.play().map(Play::table)
    }

    /// Whether a game is being loaded.
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn has_dialog(&self) -> bool {
        !self.dialogs.is_empty()
    }

    /// The memory that pictures are cached in.
    pub fn cache_bytes(&self) -> usize {
        self.cx.pictures.borrow().bytes() + self.play().map_or(0, Play::cache_bytes)
    }

    pub(super) fn play(&self) -> Option<&Play> {
        if let Screen::Play(play) = &self.screen {
            Some(play)
        } else {
            None
        }
    }

    pub fn title(&self) -> String {
        self.table().map_or("gridgame".into(), |table| {
            format!("{} – gridgame", table.about().title)
        })
    }

    pub fn theme(&self) -> Theme {
        self.cx.palette().theme()
    }

    pub fn subscription(&self) -> Subscription<Message> {
        let events = iced::event::listen_with(|event, _, _| match event {
            iced::Event::Window(window::Event::CloseRequested) => Some(Message::Go(Intent::Quit)),
            iced::Event::Window(window::Event::FileDropped(path)) => {
                Some(Message::Chosen(Purpose::Dropped, path))
            }
            iced::Event::Window(
                window::Event::Resized(size) | window::Event::Opened { size, .. },
            ) => Some(Message::Resized(size)),
            iced::Event::Window(window::Event::Rescaled(density)) => {
                Some(Message::Density(density))
            }
            _ => None,
        });
        Subscription::batch([
            events,
            iced::system::theme_changes().map(Message::SystemTheme),
        ])
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        self.cx.send(message);
        while !self.cx.follow_ups.is_empty() {
            while let Some(message) = self.cx.follow_ups.pop_front() {
                self.handle(message);
            }
            self.catch_up();
        }
        // In order: a batch may let go of the focus after it has been given.
        self.cx.tasks.drain(..).fold(Task::none(), Task::chain)
    }

    fn handle(&mut self, message: Message) {
        let cx = &mut self.cx;
        match (message, &mut self.screen) {
            (Message::Go(intent), _) => self.go(intent),
            (Message::Leave(intent), _) => self.leave(intent),
            (Message::Show(sheet), _) => self.show(sheet),
            (Message::Dismiss, _) => self.dismiss(),
            (Message::Error(text), _) => self.alert(text),
            (Message::Chosen(purpose, path), _) => self.take_file(purpose, path),
            (Message::Key(key), _) => self.press(&key),
            (Message::Resized(size), _) => cx.window_size = size,
            (Message::Density(density), _) => cx.density = density,
            // iced knows none on Linux, where the desktop is asked directly.
            (Message::SystemTheme(iced::theme::Mode::None), _) => {}
            (Message::SystemTheme(mode), _) => cx.system_is_dark = mode == iced::theme::Mode::Dark,
            (Message::ArrowInField(key), Screen::Play(play))
                if self.dialogs.is_empty() && !play.is_typing() =>
            {
                play.press(&key, cx)
            }
            (Message::ArrowInField(key), Screen::Setup(setup))
                if self.dialogs.is_empty() && setup.is_only_browsing() =>
            {
                setup.press(&key, cx)
            }
            (Message::FocusMayHaveMoved, Screen::Play(play)) => play.clicked(cx),
            (Message::Library(message), Screen::Library(library)) => library.update(message, cx),
            (Message::Setup(message), Screen::Setup(setup)) => setup.update(message, cx),
            (Message::Play(message), Screen::Play(play)) => play.update(message, cx),
            (Message::Dialog(message), _) => {
                _ = self
                    .dialogs
                    .last_mut()
                    .map(|dialog| dialog.update(message, cx))
            }
            // Left over from a screen that has gone.
            (
                Message::Wake
                | Message::ArrowInField(_)
                | Message::FocusMayHaveMoved
                | Message::Library(_)
                | Message::Setup(_)
                | Message::Play(_),
                _,
            ) => {}
        }
    }

    /// Takes in finished work, does what is due, and sets the alarm for what is due next.
    fn catch_up(&mut self) {
        self.finish_loading(Duration::ZERO);
        self.take_plugins();
        self.cx.pictures.get_mut().collect_downloads();
        let is_covered = !self.dialogs.is_empty() || self.loading.is_some();
        let due = match &mut self.screen {
            Screen::Blank => None,
            Screen::Library(library) => library.catch_up(&self.cx),
            Screen::Setup(setup) => setup.catch_up(&mut self.cx),
            Screen::Play(play) => {
                self.autosave_failures
                    .try_iter()
                    .for_each(|failure| play.autosave_failed(&failure, &mut self.cx));
                play.catch_up(is_covered, &mut self.cx)
            }
        };
        self.dialogs
            .iter_mut()
            .for_each(|dialog| dialog.catch_up(&mut self.cx));
        let due: Option<Instant> = due
            .into_iter()
            .chain(self.loading.as_ref().map(Work::next_report))
            .min();
        self.alarm.set(due);
    }

    fn press(&mut self, key: &Key) {
        let cx = &mut self.cx;
        if self.loading.is_some() && key.named() == Some(Named::Escape) {
            return self.dismiss();
        }
        if key.shortcut() == Some("q") {
            return self.go(Intent::Quit);
        }
        if let Some(dialog) = self.dialogs.last_mut() {
            return dialog.press(key, cx);
        }
        match (key.shortcut(), key.named(), &mut self.screen) {
            (Some("o"), ..) => self.show(Sheet::Files(Purpose::OpenSave)),
            (Some(","), ..) => self.show(Sheet::Settings),
            (Some("l"), ..) => self.go(Intent::Library),
            (_, Some(Named::F1), _) => self.show(Sheet::Help),
            (_, Some(Named::F4), _) => self.show(Sheet::Scores(None)),
            (.., Screen::Library(library)) => library.press(key, cx),
            (.., Screen::Setup(setup)) => setup.press(key, cx),
            (.., Screen::Play(play)) => play.press(key, cx),
            (.., Screen::Blank) => {}
        }
    }

    fn take_file(&mut self, purpose: Purpose, path: PathBuf) {
        let is_level = path
            .extension()
            .is_some_and(|ending| !ending.eq_ignore_ascii_case("json"));
        match (purpose, &mut self.screen) {
            (Purpose::AddPlugin, _) => {
                let loader = self.cx.loader.clone();
                self.adding_plugin = Some(Work::spawn(&self.cx.waker, move |_| loader.load(&path)));
            }
            (Purpose::SaveGame(then), Screen::Play(play)) => {
                // After a failure the dialog stays, for another try.
                if !play.save_to(&path, &mut self.cx) {
                    return;
                }
                self.cx
                    .follow_ups
                    .extend(then.map(|intent| Message::Leave(*intent)));
            }
            (Purpose::SaveLevel, Screen::Setup(setup)) => setup.save_level(&path, &mut self.cx),
            (Purpose::Dropped, Screen::Setup(setup)) if is_level => {
                setup.open_file(&path, &mut self.cx)
            }
            (Purpose::OpenLevel, Screen::Setup(setup)) => setup.open_file(&path, &mut self.cx),
            (Purpose::Dropped, Screen::Play(play))
                if is_level && play.table().about().collections =>
            {
                self.cx.send(Message::Go(Intent::SetUp(NewGame {
                    level: path.display().to_string(),
                    ..play.again()
                })));
            }
            (Purpose::OpenSave | Purpose::Dropped, _) => {
                self.cx.send(Message::Go(Intent::Open(path)))
            }
            (Purpose::SaveGame(_) | Purpose::SaveLevel | Purpose::OpenLevel, _) => {}
        }
        self.dialogs.clear();
    }

    fn take_plugins(&mut self) {
        match finished(&mut self.adding_plugin) {
            Some(Ok(game)) => {
                let path = game.plugin.clone().unwrap_or_default();
                let remembered = self.cx.remember(|settings| {
                    settings.plugins.retain(|known| *known != path);
                    settings.plugins.push(path.clone());
                });
                remembered.unwrap_or_else(|error| self.cx.fail(error));
                self.take_game(game);
                self.reloader = Reloader::new(&self.cx);
            }
            Some(Err(error)) => self.cx.fail(error),
            None => {}
        }
        while let Some(loaded) = self.reloader.as_ref().and_then(Reloader::take) {
            match (loaded, &mut self.screen) {
                (Ok(game), _) => self.take_game(game),
                (Err(error), Screen::Play(play)) => {
                    play.warn(&format!("{error}. The build before it keeps running."))
                }
                (Err(error), _) => self.cx.catalog.note(error),
            }
        }
    }

    fn take_game(&mut self, game: Game) {
        self.cx.catalog.add(game.clone());
        let play = match &mut self.screen {
            Screen::Play(play) => Some(play),
            Screen::Library(library) => return **library = Library::default(),
            Screen::Setup(_) | Screen::Blank => self.set_aside.as_mut(),
        };
        if let Some(play) = play.filter(|play| play.table().about().id == game.about().id) {
            play.reload(&game, &mut self.cx);
        }
    }

    pub fn view(&self) -> Element<'_> {
        let screen = match &self.screen {
            Screen::Blank => iced::widget::center(iced::widget::space()).into(),
            Screen::Library(library) => library.view(&self.cx),
            Screen::Setup(setup) => setup.view(&self.cx),
            Screen::Play(play) => play.view(&self.cx),
        };
        let waiting = self.loading.as_ref().and_then(dialog::waiting);
        let above = waiting.or_else(|| self.dialogs.last().map(|dialog| dialog.view(&self.cx)));
        column![stack![screen].push(above), Element::new(Listener)].into()
    }
}
