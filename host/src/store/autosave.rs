//! Keeps each game in progress in a file of its own, written off the window's thread.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock, mpsc};
use std::thread;

use super::files::{self, Cause, Document, FileError};
use super::{Home, Save};
use crate::table::Record;

/// The autosave file of one game. While a window holds it, no other window writes to it.
#[derive(Clone, Debug)]
pub struct Slot(Arc<Claim>);

#[derive(Debug)]
struct Claim {
    path: PathBuf,
    lock: OnceLock<File>,
}

impl Slot {
    /// A slot under a new name. Nothing is written until there is something to keep.
    pub fn fresh(home: &Home, game: &str) -> Self {
        let path = home
            .autosaves()
            .join(format!("{game}-{:016x}.json", rand::random::<u64>()));
        Self(Arc::new(Claim {
            path,
            lock: OnceLock::new(),
        }))
    }

    /// The id of the game in an autosave, by the file's name.
    pub fn game_of(path: &Path) -> Option<&str> {
        Some(path.file_stem()?.to_str()?.rsplit_once('-')?.0)
    }

    /// The slot of a save, unless that is no autosave or another window is playing it.
    pub fn take(home: &Home, path: &Path) -> Option<Self> {
        if !home.is_autosave(path) {
            return None;
        }
        let slot = Self(Arc::new(Claim {
            path: path.to_owned(),
            lock: OnceLock::new(),
        }));
        slot.lock().ok().map(|()| slot)
    }

    /// Deletes an autosave, unless a window is playing it.
    pub fn discard(home: &Home, path: &Path) -> Result<(), FileError> {
        let slot = Self::take(home, path)
            .ok_or_else(|| std::io::Error::other("that game is being played").into());
        slot.and_then(|slot| slot.keep(None))
            .map_err(|cause| cause.at("delete", path))
    }

    pub fn path(&self) -> &Path {
        &self.0.path
    }

    fn lock(&self) -> std::io::Result<()> {
        if self.0.lock.get().is_none() {
            let lock = files::lock_for(self.path())?;
            lock.try_lock()?;
            self.0.lock.set(lock).ok();
        }
        Ok(())
    }

    fn keep(&self, record: Option<Record>) -> Result<(), Cause> {
        match record {
            Some(record) => self
                .lock()
                .map_err(Cause::from)
                .and_then(|()| Save::now(record).write(self.path())),
            None if self.path().exists() => Ok(fs::remove_file(self.path())?),
            None => Ok(()),
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // While the save exists its lock file must too, or two windows could lock different files.
        if self.lock.take().is_some() && !self.path.exists() {
            fs::remove_file(self.path.with_extension("lock")).ok();
        }
    }
}

enum Order {
    Keep(Slot, Option<Box<Record>>),
    Flush(mpsc::Sender<bool>),
}

/// The writer thread. Of several waiting records for one slot, it writes only the last.
#[derive(Debug)]
pub struct Autosaver(mpsc::Sender<Order>);

impl Autosaver {
    pub fn spawn(on_failure: impl Fn(FileError) + Send + 'static) -> Self {
        let (orders, inbox) = mpsc::channel();
        thread::spawn(move || {
            let mut all_kept = true;
            while let Ok(first) = inbox.recv() {
                let mut batch = std::iter::once(first)
                    .chain(inbox.try_iter())
                    .collect::<Vec<_>>()
                    .into_iter();
                while let Some(order) = batch.next() {
                    match order {
                        Order::Flush(done) => _ = done.send(all_kept),
                        Order::Keep(slot, _) if matches!(batch.as_slice().first(), Some(Order::Keep(next, _)) if next.path() == slot.path()) =>
                            {}
                        Order::Keep(slot, record) => {
                            let kept = slot.keep(record.map(|record| *record));
                            all_kept = kept
                                .map_err(|cause| on_failure(cause.at("autosave to", slot.path())))
                                .is_ok();
                        }
                    }
                }
            }
        });
        Self(orders)
    }

    /// Has the record written soon, or the slot's file removed if there is none. Returns at once.
    pub fn keep(&self, slot: &Slot, record: Option<Record>) {
        self.0
            .send(Order::Keep(slot.clone(), record.map(Box::new)))
            .ok();
    }

    /// Waits until everything is written, and says whether the last write succeeded.
    pub fn flush(&self) -> bool {
        let (done, wait) = mpsc::channel();
        self.0.send(Order::Flush(done)).is_ok() && wait.recv().unwrap_or(false)
    }
}
