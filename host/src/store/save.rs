//! The save file. docs/saves.md describes its format.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{self, Cause, Document, FileError};
use crate::catalog::{Catalog, UnknownGame};
use crate::table::{self, Record, Report, Table};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub saved: Timestamp,
    pub record: Record,
}

impl Document for Save {
    const FORMAT: &'static str = "gridgame save";
    const VERSION: u32 = 1;
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    File(FileError),
    #[error("{0}. A file of levels is opened from its game's set-up, or with `gridgame GAME FILE`")]
    NoSave(FileError),
    #[error("can't open {}: {cause}", path.display())]
    Game { path: PathBuf, cause: UnknownGame },
    #[error("can't open {}: {cause}", path.display())]
    Content { path: PathBuf, cause: table::Error },
}

impl From<FileError> for OpenError {
    fn from(error: FileError) -> Self {
        if matches!(error.cause, Cause::Foreign(_)) {
            Self::NoSave(error)
        } else {
            Self::File(error)
        }
    }
}

impl Save {
    pub fn now(record: Record) -> Self {
        Self {
            saved: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            record,
        }
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::read(path).map_err(|cause| cause.at("open", path))
    }

    /// Writes the save. It replaces an earlier save, but no damaged, newer or foreign file.
    pub fn store(&self, path: &Path) -> Result<(), FileError> {
        let replaceable = match path.is_file().then(|| Self::read(path)) {
            None | Some(Ok(_) | Err(Cause::Empty)) => Ok(()),
            Some(Err(cause)) => Err(Cause::InTheWay(Box::new(cause))),
        };
        replaceable
            .and_then(|()| self.write(path))
            .map_err(|cause| cause.at("save to", path))
    }

    /// Reads and checks a save, and sets its game up.
    pub fn open(path: &Path, catalog: &Catalog) -> Result<(Table, Report), OpenError> {
        Self::resume(Self::load(path)?.record, path, catalog)
    }

    /// Sets up a record that was read from `path`.
    pub fn resume(
        record: Record,
        path: &Path,
        catalog: &Catalog,
    ) -> Result<(Table, Report), OpenError> {
        let game = catalog
            .find(&record.game)
            .map_err(|cause| OpenError::Game {
                path: path.into(),
                cause,
            })?;
        Table::resume(&game.kind, record).map_err(|cause| OpenError::Content {
            path: path.into(),
            cause,
        })
    }

    /// The JSON files in a folder, newest first.
    pub fn list(folder: &Path) -> Vec<PathBuf> {
        let mut files = files::list(folder);
        files.retain(|file| {
            file.extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("json"))
                && file.is_file()
        });
        files.sort_by_cached_key(|file| {
            std::cmp::Reverse(file.metadata().and_then(|data| data.modified()).ok())
        });
        files
    }
}
