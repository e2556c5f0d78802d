//! Keeps a game: in its autosave, in its named save, and across a rebuild of its plugin.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gridgame_api::Severity;

use super::Play;
use crate::catalog::Game;
use crate::store::{FileError, Save, Slot};
use crate::table::{Record, Table};
use crate::window::Message;
use crate::window::board::Stage;
use crate::window::context::Context;
use crate::window::dialog::{Purpose, Sheet};

/// Changes within this time share one autosave. A real-time game changes all the time.
const AUTOSAVE_DELAY: Duration = Duration::from_millis(250);
const REAL_TIME_AUTOSAVE_DELAY: Duration = Duration::from_secs(3);

/// The files that a game is kept in.
#[derive(Default)]
pub struct Keeping {
    pub slot: Option<Slot>,
    /// The named save.
    pub file: Option<PathBuf>,
}

impl Play {
    pub fn is_kept_in(&self, autosave: &Path) -> bool {
        self.keeping
            .slot
            .as_ref()
            .is_some_and(|slot| slot.path() == autosave)
    }

    pub(super) fn autosave_when_due(&mut self, now: Instant, cx: &Context) -> Option<Instant> {
        if self.autosaved != self.table.revision() {
            let delay = if self.table.about().ticks_per_second.is_some() {
                REAL_TIME_AUTOSAVE_DELAY
            } else {
                AUTOSAVE_DELAY
            };
            if *self.autosave_at.get_or_insert(now + delay) <= now {
                self.autosave(cx);
            }
        }
        self.autosave_at
    }

    /// Hands any changes to the writer thread.
    pub fn autosave(&mut self, cx: &Context) {
        self.autosave_at = None;
        if std::mem::replace(&mut self.autosaved, self.table.revision()) != self.table.revision()
            && let Ok(record) = self.table.record_if_in_progress()
        {
            let slot = self
                .keeping
                .slot
                .get_or_insert_with(|| Slot::fresh(&cx.home, &self.table.about().id));
            cx.autosaver.keep(slot, record);
        }
    }

    /// Autosaves before the game is left, and says whether that worked.
    pub fn autosave_now(&mut self, cx: &mut Context) -> bool {
        if self.keeping.slot.is_none() && self.autosaved == self.table.revision() {
            return true;
        }
        if self.table.outcome().is_none() {
            self.remember_level(self.table.origin().again.clone(), cx);
        }
        // Once more even without a move: time has passed, and the last try may have failed.
        self.autosaved = 0;
        self.autosave(cx);
        cx.autosaver.flush()
    }

    pub fn autosave_failed(&mut self, failure: &FileError, cx: &mut Context) {
        if !std::mem::replace(&mut self.autosave_is_failing, true) {
            self.log.add(Severity::Error, &failure.to_string());
            cx.fail(format!(
                "{failure}. The game stays open: save it somewhere else"
            ));
        }
    }

    /// Whether leaving would lose something, and if so, the named save that lacks it.
    pub fn unsaved_changes(&self, is_autosaved: bool) -> Option<Option<PathBuf>> {
        let has_changed = self.saved != self.table.revision();
        (has_changed && (self.keeping.file.is_some() || !is_autosaved))
            .then(|| self.keeping.file.clone())
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        match self.keeping.file.clone() {
            Some(path) => _ = self.save_to(&path, cx),
            None => cx.send(Message::Show(Sheet::Files(Purpose::SaveGame(None)))),
        }
    }

    /// Says whether it worked.
    pub fn save_to(&mut self, path: &Path, cx: &mut Context) -> bool {
        let record = self.table.record().map_err(|error| error.to_string());
        let stored = record.and_then(|record| {
            Save::now(record)
                .store(path)
                .map_err(|error| error.to_string())
        });
        match &stored {
            Ok(()) => {
                (self.keeping.file, self.saved) = (Some(path.to_owned()), self.table.revision());
                self.log
                    .add(Severity::Info, &format!("Saved to {}", path.display()));
            }
            Err(error) => cx.fail(error),
        }
        stored.is_ok()
    }

    /// Goes on with a rebuilt plugin: from the position, or else from the moves.
    pub fn reload(&mut self, game: &Game, cx: &mut Context) {
        let resumed = self.table.record().and_then(|record| {
            let by_moves = Record {
                position: None,
                ..record.clone()
            };
            Table::resume(&game.kind, record).or_else(|_| Table::resume(&game.kind, by_moves))
        });
        match resumed {
            Ok((table, report)) => {
                let keeping = std::mem::take(&mut self.keeping);
                let stage = Stage::new(&table, game.folder(), cx.waker.clone());
                let mut fresh = Self::new(table, stage, report, keeping, cx);
                fresh
                    .log
                    .add(Severity::Info, &format!("Reloaded {}.", game.about().title));
                // Nothing is known to be saved any more.
                (fresh.saved, fresh.autosaved) = (0, 0);
                *self = fresh;
            }
            Err(error) => self.warn(&format!(
                "The new build can't go on with this game: {error}. The old one keeps running \
                 until you start a new game."
            )),
        }
    }
}
