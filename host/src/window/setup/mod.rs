//! The set-up screen: a level string, the form that mirrors it, and what it gives.
//!
//! The level string is the only state. The form reads its values from it, and writes them back.

mod browser;
mod form;
mod view;

use std::path::Path;
use std::time::{Duration, Instant};

use browser::Browser;
use gridgame_api::abilities::Player;
use iced::Size;
use iced::keyboard::key::Named;
use iced::widget::operation;

use super::context::Context;
use super::previews::Studio;
use super::widgets::{Bitmap, Key, TOP_BAR_HEIGHT};
use super::work::{Work, finished};
use super::{Intent, NewGame};
use crate::catalog::Game;
use crate::levels::{self, Collection, LevelString};
use crate::store::files;
use crate::table::{Seat, Start, Table};

const SCREEN: &str = "set-up";
const LEVEL: &str = "level";
const FORM_WIDTH: f32 = 400.0;
/// A level string is tried once typing has paused for this long.
const TYPING_PAUSE: Duration = Duration::from_millis(120);

#[derive(Clone, Debug)]
pub enum Message {
    Level(String),
    /// Something was pasted into the field, which drops line ends: look at the clipboard itself.
    PastedInField(String),
    Paste,
    Clipboard(Option<String>),
    Body(String),
    Option(String, String),
    Seat(usize, Seat),
    Reroll,
    Start,
    Pick(usize),
    Scrolled(f32),
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Setup(message)
    }
}

/// What a level string gave.
struct Trial {
    /// The level string that was tried.
    level: String,
    collection: Option<Collection>,
    first: Result<Preview, String>,
}

struct Preview {
    start: Start,
    players: Vec<Player>,
    picture: Bitmap,
}

pub struct Setup {
    game: Game,
    level: String,
    seed: u64,
    /// By player. Those not listed get the usual seat.
    seats: Vec<Seat>,
    try_at: Option<Instant>,
    trying: Option<Work<Trial>>,
    tried: Option<Trial>,
    /// The players of the last level string that worked, so that the form holds still while typing.
    players: Vec<Player>,
    /// Its picture, likewise.
    picture: Option<Bitmap>,
    /// Start as soon as the level string has been tried.
    wants_to_start: bool,
    browser: Option<Browser>,
}

impl Setup {
    pub fn new(game: Game, order: NewGame, cx: &mut Context) -> Self {
        let last = cx
            .settings
            .levels
            .get(&order.game)
            .cloned()
            .filter(|_| order.level.is_empty());
        let level = last.unwrap_or(order.level);
        let seed = order.seed.unwrap_or_else(levels::fresh_seed);
        let mut setup = Self {
            game,
            level,
            seed,
            seats: order.seats,
            try_at: None,
            trying: None,
            tried: None,
            players: Vec::new(),
            picture: None,
            wants_to_start: false,
            browser: None,
        };
        setup.try_level(cx);
        cx.focus(LEVEL);
        cx.tasks.push(operation::select_all(LEVEL));
        setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether there are levels to pick from, and no text for the arrow keys to move in.
    pub fn is_only_browsing(&self) -> bool {
        self.browser.is_some() && self.level.is_empty()
    }

    fn parsed(&self) -> LevelString {
        LevelString::parse(&self.level, self.game.about()).unwrap_or_default()
    }

    fn seat(&self, player: usize) -> Seat {
        self.seats
            .get(player)
            .copied()
            .unwrap_or_else(|| Seat::against_computer(self.game.about(), player + 1)[player])
    }

    pub fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Level(level) => self.set_level(level),
            Message::PastedInField(level) => {
                self.set_level(level);
                cx.tasks.push(iced::clipboard::read().map(|text| {
                    Message::Clipboard(text.filter(|text| text.trim().contains('\n'))).into()
                }));
            }
            Message::Paste => cx
                .tasks
                .push(iced::clipboard::read().map(|text| Message::Clipboard(text).into())),
            Message::Clipboard(text) => text.into_iter().for_each(|text| self.set_level(text)),
            Message::Body(body) => self.set_level(
                LevelString {
                    body,
                    ..self.parsed()
                }
                .to_string(),
            ),
            Message::Option(key, value) => {
                let mut level = self.parsed();
                let is_default = self
                    .game
                    .about()
                    .options
                    .iter()
                    .any(|spec| spec.key == key && spec.default == value);
                level.options.insert(key.clone(), value);
                level
                    .options
                    .retain(|known, _| *known != key || !is_default);
                self.set_level(level.to_string());
            }
            Message::Seat(player, seat) => {
                self.seats = (0..self.seats.len().max(player + 1))
                    .map(|place| {
                        if place == player {
                            seat
                        } else {
                            self.seat(place)
                        }
                    })
                    .collect()
            }
            Message::Reroll => {
                self.seed = levels::fresh_seed();
                self.try_level(cx);
            }
            Message::Start
                if self.current().is_some()
                    && let Some(browser) = &self.browser =>
            {
                self.update(Message::Pick(browser.picked), cx)
            }
            Message::Start => {
                self.wants_to_start = true;
                if self.trying.is_none() && self.current().is_none_or(|trial| trial.first.is_err())
                {
                    // A collection that has yet to be downloaded is shown first.
                    self.wants_to_start = !levels::is_url(&self.level) || self.level.contains('#');
                    self.try_level(cx);
                }
            }
            Message::Pick(index) => match self.browser.as_ref().map(|browser| browser.start(index))
            {
                Some(Ok(start)) => self.begin(start, cx),
                Some(Err(error)) => cx.fail(error),
                None => {}
            },
            Message::Scrolled(offset) => self
                .browser
                .iter_mut()
                .for_each(|browser| browser.offset = offset),
        }
    }

    pub fn press(&mut self, key: &Key, cx: &mut Context) {
        let player = key
            .shortcut()
            .and_then(|digit| digit.parse::<usize>().ok()?.checked_sub(1))
            .filter(|&player| player < self.players.len());
        if let (Some((dx, dy)), Some(browser)) = (key.arrow(), &mut self.browser) {
            // The field would take the next left or right.
            cx.unfocus();
            let picked = browser.step(dx, dy, Self::pane_size(cx), cx);
            self.tried
                .iter_mut()
                .for_each(|trial| trial.level.clone_from(&picked));
            return self.level = picked;
        }
        match (key.named(), player) {
            (Some(Named::Escape), _) if self.trying.take().is_some() => self.wants_to_start = false,
            (Some(Named::Escape), _) => cx.send(super::Message::Go(Intent::Back)),
            (Some(Named::Enter), _) => self.update(Message::Start, cx),
            _ if let Some(way) = key.way() => cx.move_focus(SCREEN, way),
            (_, Some(player)) => {
                let offered = Seat::offered(self.game.about());
                let next = offered
                    .iter()
                    .position(|seat| *seat == self.seat(player))
                    .map_or(0, |place| (place + 1) % offered.len());
                self.update(Message::Seat(player, offered[next]), cx);
            }
            _ if let Some(text) = &key.text => {
                self.set_level(self.level.clone() + text);
                cx.focus(LEVEL);
            }
            _ => {}
        }
    }

    pub fn open_file(&mut self, path: &Path, cx: &mut Context) {
        self.update(Message::Body(path.display().to_string()), cx);
    }

    pub fn save_level(&self, path: &Path, cx: &mut Context) {
        if let Some(Ok(preview)) = self.current().map(|trial| &trial.first) {
            let written = files::write(
                path,
                format!("{}\n", preview.start.level.text.trim_end()).as_bytes(),
            );
            written.unwrap_or_else(|error| cx.fail(files::Cause::from(error).at("write", path)));
        }
    }

    fn set_level(&mut self, level: String) {
        // Half a URL is someone else's address, so a download waits for Enter.
        self.try_at = (!levels::is_url(&level)).then(|| Instant::now() + TYPING_PAUSE);
        (self.level, self.trying, self.wants_to_start) = (level, None, false);
    }

    /// The trial of the level string as it stands.
    fn current(&self) -> Option<&Trial> {
        self.tried
            .as_ref()
            .filter(|trial| trial.level == self.level)
    }

    fn pane_size(cx: &Context) -> Size {
        Size::new(
            (cx.window_size.width - FORM_WIDTH - 1.0).max(100.0),
            (cx.window_size.height - TOP_BAR_HEIGHT - 1.0).max(200.0),
        )
    }

    fn try_level(&mut self, cx: &Context) {
        let (game, level, seed, display) = (
            self.game.clone(),
            self.level.clone(),
            self.seed,
            cx.display(),
        );
        let side = (Self::pane_size(cx).width - 48.0)
            .min(Self::pane_size(cx).height - 110.0)
            .min(720.0);
        self.try_at = None;
        self.trying = Some(Work::spawn(&cx.waker, move |poll| {
            let collection = Collection::open(&game.kind, &level, seed, &[], poll);
            let first = collection
                .as_ref()
                .map_err(ToString::to_string)
                .and_then(|collection| {
                    let start = collection
                        .start(collection.picked.unwrap_or(0))
                        .map_err(|error| error.to_string())?;
                    let (table, _) = Table::start(&game.kind, start.clone(), &[])
                        .map_err(|error| collection.explain(game.about(), error).to_string())?;
                    Ok(Preview {
                        start,
                        players: table.players().to_vec(),
                        picture: Studio::new(&game, display, Size::new(side, side)).picture(&table),
                    })
                });
            Trial {
                level,
                collection: collection.ok(),
                first,
            }
        }));
    }

    fn begin(&mut self, start: Start, cx: &mut Context) {
        // A game for one remembers its level as it is played.
        if self.players.len() > 1 {
            cx.remember_level(&self.game.about().id, &self.level);
        }
        let seats = (0..self.players.len())
            .map(|player| self.seat(player))
            .collect();
        cx.send(super::Message::Go(Intent::Begin(
            self.game.about().id.clone(),
            Box::new(start),
            seats,
        )));
    }

    pub fn catch_up(&mut self, cx: &mut Context) -> Option<Instant> {
        if self.try_at.is_some_and(|time| time <= Instant::now()) {
            self.try_level(cx);
        }
        if let Some(mut trial) = finished(&mut self.trying) {
            if let Ok(preview) = &trial.first {
                self.players.clone_from(&preview.players);
                self.picture = Some(preview.picture.clone());
            }
            let collection = trial
                .collection
                .take()
                .filter(|collection| collection.entries.len() > 1);
            self.browser = collection.map(|collection| {
                Browser::new(self.game.clone(), collection, Self::pane_size(cx), cx)
            });
            self.tried = Some(trial);
        }
        if self.wants_to_start && self.trying.is_none() {
            self.wants_to_start = false;
            if let Some(Ok(preview)) = self.current().map(|trial| &trial.first) {
                self.begin(preview.start.clone(), cx);
            }
        }
        if let Some(browser) = &mut self.browser {
            browser.catch_up(Self::pane_size(cx), cx);
        }
        self.try_at.or(self.trying.as_ref().map(Work::next_report))
    }
}
