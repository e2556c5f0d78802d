//! Going from screen to screen, and opening dialogs, without losing anything on the way.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use gridgame_api::hosting::GameKind;

use super::app::{App, Screen};
use super::board::Stage;
use super::dialog::{Dialog, Sheet};
use super::library::Library;
use super::play::{Keeping, Play};
use super::setup::Setup;
use super::work::Work;
use crate::levels;
use crate::store::{Save, Slot};
use crate::table::{Report, Seat, Start, Table};
use crate::terminal::Failure;

const MOST_DIALOGS: usize = 8;

/// A game to start.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub game: String,
    pub level: String,
    /// A new one if none.
    pub seed: Option<u64>,
    /// All human if none.
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug)]
pub enum Intent {
    Library,
    SetUp(NewGame),
    /// From the set-up to the game that it was opened from, or else to the library.
    Back,
    Start(NewGame),
    /// Start a level that is already at hand: the game's id, the level, the seats.
    Begin(String, Box<Start>, Vec<Seat>),
    /// Start a game with one click: against the computer, or at the level last played.
    Quick(String),
    /// Open a save, or go on from an autosave.
    Open(PathBuf),
    Quit,
}

type Loaded = (Table, Report, Keeping);
pub(super) type Loading = Work<Result<(Loaded, Stage), Failure>>;

impl App {
    pub(super) fn go(&mut self, intent: Intent) {
        let Screen::Play(play) = &mut self.screen else {
            return self.leave(intent);
        };
        let is_kept = play.autosave_now(&mut self.cx);
        match play.unsaved_changes(is_kept) {
            Some(file) => self.dialogs = vec![Dialog::Unsaved { file, intent }],
            None => self.leave(intent),
        }
    }

    pub(super) fn leave(&mut self, intent: Intent) {
        self.dialogs.clear();
        self.loading = None;
        self.cx.unfocus();
        let (catalog, home) = (self.cx.catalog.clone(), self.cx.home.clone());
        // Dropped at once unless it is wanted, since it holds its autosave.
        let set_aside = self
            .set_aside
            .take()
            .filter(|_| matches!(intent, Intent::Back));
        match intent {
            Intent::Back if let Some(play) = set_aside => self.screen = Screen::Play(play),
            Intent::Library | Intent::Back => {
                let left = self.game_on_screen();
                let library = Library::at(
                    left.as_ref().map(|game| game.about().id.as_str()),
                    &mut self.cx,
                );
                self.screen = Screen::Library(Box::new(library));
            }
            Intent::SetUp(order) => match catalog.find(&order.game) {
                Ok(game) => {
                    let setup = Setup::new(game.clone(), order, &mut self.cx);
                    if let Screen::Play(mut play) =
                        std::mem::replace(&mut self.screen, Screen::Setup(Box::new(setup)))
                    {
                        // Covered, so that its clock stops.
                        play.catch_up(true, &mut self.cx);
                        self.set_aside = Some(play);
                    }
                }
                Err(error) => self.cx.fail(error),
            },
            Intent::Start(NewGame {
                game,
                level,
                seed,
                seats,
            }) => self.load(move |poll| {
                let (table, report) = levels::start(
                    &catalog.find(&game)?.kind,
                    &level,
                    seed.unwrap_or_else(levels::fresh_seed),
                    &seats,
                    poll,
                )?;
                Ok((table, report, Keeping::default()))
            }),
            Intent::Begin(game, start, seats) => self.load(move |_| {
                let (table, report) = Table::start(&catalog.find(&game)?.kind, *start, &seats)?;
                Ok((table, report, Keeping::default()))
            }),
            Intent::Quick(game) => {
                let last = self
                    .cx
                    .settings
                    .levels
                    .get(&game)
                    .cloned()
                    .unwrap_or_default();
                self.load(move |poll| {
                    let (kind, seed) = (&catalog.find(&game)?.kind, levels::fresh_seed());
                    // The last level's file may have gone since.
                    let (mut table, report) = levels::start(kind, &last, seed, &[], poll)
                        .or_else(|_| levels::start(kind, "", seed, &[], poll))?;
                    table
                        .set_seats(&Seat::against_computer(kind.about(), table.seats().len()))
                        .map_err(|refusal| refusal.reason)?;
                    Ok((table, report, Keeping::default()))
                });
            }
            // This window holds that very slot, and is already showing its game.
            Intent::Open(path) if self.play().is_some_and(|play| play.is_kept_in(&path)) => {}
            Intent::Open(path) => self.load(move |_| {
                let slot = Slot::take(&home, &path);
                let (table, report) = Save::open(&path, &catalog)?;
                Ok((
                    table,
                    report,
                    Keeping {
                        slot,
                        file: (!home.is_autosave(&path)).then_some(path),
                    },
                ))
            }),
            Intent::Quit => {
                let size = (
                    self.cx.window_size.width as u16,
                    self.cx.window_size.height as u16,
                );
                self.cx
                    .remember(|settings| settings.window_size = size)
                    .ok();
                self.cx.autosaver.flush();
                self.cx.tasks.push(iced::exit());
            }
        }
    }

    /// The screen stays as it is until the game is ready, and also if loading fails.
    fn load(
        &mut self,
        load: impl FnOnce(levels::Poll) -> Result<Loaded, Failure> + Send + 'static,
    ) {
        let (catalog, waker, display) = (
            self.cx.catalog.clone(),
            self.cx.waker.clone(),
            self.cx.display(),
        );
        let size = display.pixels(Play::board_size(self.cx.window_size));
        self.loading = Some(Work::spawn(&self.cx.waker, move |poll| {
            let loaded = load(poll)?;
            let mut stage = Stage::new(
                &loaded.0,
                catalog.find(&loaded.0.about().id)?.folder(),
                waker,
            );
            // The first picture is the slowest, so it is painted here, off the window's thread.
            stage.paint(&loaded.0, size, display, Instant::now());
            Ok((loaded, stage))
        }));
    }

    pub(super) fn finish_loading(&mut self, patience: Duration) {
        let Some(loaded) = self
            .loading
            .as_ref()
            .and_then(|loading| loading.wait(patience))
        else {
            return;
        };
        self.loading = None;
        match loaded {
            Ok(((table, report, keeping), stage)) => {
                if let Screen::Play(play) = &mut self.screen {
                    play.autosave(&self.cx);
                }
                self.screen = Screen::Play(Box::new(Play::new(
                    table,
                    stage,
                    report,
                    keeping,
                    &mut self.cx,
                )));
            }
            Err(error) => self.cx.fail(error),
        }
        self.never_stay_blank();
    }

    fn never_stay_blank(&mut self) {
        if matches!(self.screen, Screen::Blank) {
            self.screen = Screen::Library(Box::default());
        }
    }

    fn game_on_screen(&self) -> Option<GameKind> {
        match &self.screen {
            Screen::Blank => None,
            Screen::Library(library) => library.highlighted(&self.cx).map(|game| game.kind.clone()),
            Screen::Setup(setup) => Some(setup.game().kind.clone()),
            Screen::Play(play) => Some(play.table().kind().clone()),
        }
    }

    pub(super) fn show(&mut self, sheet: Sheet) {
        let game = self.game_on_screen();
        let table = if let Screen::Play(play) = &self.screen {
            Some(play.table())
        } else {
            None
        };
        self.cx.unfocus();
        self.dialogs = Dialog::open(sheet, game, table, &mut self.cx)
            .into_iter()
            .collect();
    }

    pub(super) fn alert(&mut self, text: String) {
        let is_shown = self
            .dialogs
            .iter()
            .any(|dialog| matches!(dialog, Dialog::Error(shown) if *shown == text));
        if !is_shown && self.dialogs.len() < MOST_DIALOGS {
            self.cx.unfocus();
            self.dialogs.push(Dialog::Error(text));
        }
    }

    /// Cancels the loading, or closes the top dialog.
    pub(super) fn dismiss(&mut self) {
        if self.loading.take().is_some() {
            self.never_stay_blank();
        } else if let Some(dialog) = self.dialogs.pop() {
            dialog.close(&mut self.cx);
        }
    }
}
