//! Reads files up to a limit, and writes them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Debug, thiserror::Error)]
#[error("can't {action} {}: {cause}", path.display())]
pub struct FileError {
    pub action: &'static str,
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("it is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error("it is empty")]
    Empty,
    #[error("it is cut short")]
    Truncated,
    #[error("it is damaged: {0}")]
    Damaged(serde_json::Error),
    #[error("it is not a {0} file")]
    Foreign(&'static str),
    #[error(
        "it was written by a newer gridgame (format version {found}; this one reads up to {known})"
    )]
    Newer { found: u32, known: u32 },
    #[error("something else is there, and is left as it is ({0}). Choose another name")]
    InTheWay(Box<Cause>),
}

impl Cause {
    pub fn at(self, action: &'static str, path: &Path) -> FileError {
        FileError {
            action,
            path: path.to_owned(),
            cause: self,
        }
    }

    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

/// A file's bytes, unless there are more than `limit`.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Cause> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    // Pipes and devices have no length, so the limit is checked again after reading.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(Cause::TooLarge(limit));
    }
    Ok(bytes)
}

/// What is in a folder, which may not exist yet.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|file| file.path())
        .collect()
}

/// Bytes as text: UTF-8, or UTF-16 after a byte order mark.
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Replaces a file in one step, so that a crash leaves either the old one or the new one.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, not replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(".gridgame-");
    match fs::metadata(&path) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        Ok(old) => _ = builder.permissions(old.permissions()),
        #[cfg(unix)]
        Err(_) => _ = builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666)),
        #[cfg(not(unix))]
        Err(_) => {}
    }
    // Errors are stripped of the temporary name, which would mean nothing to the user.
    let bare = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
        kind => kind.into(),
    };
    let mut file = builder
        .tempfile_in(path.parent().unwrap_or(&path))
        .map_err(bare)?;
    file.write_all(bytes).map_err(bare)?;
    file.as_file().sync_all()?;
    file.persist(&path)
        .map(drop)
        .map_err(|failure| failure.error)
}

/// Opens the file whose lock guards `path`, and makes its folder if need be.
pub fn lock_for(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::options()
        .create(true)
        .append(true)
        .open(path.with_extension("lock"))
}

/// A JSON file that names its kind and the version of its format.
pub trait Document: Serialize + DeserializeOwned {
    const FORMAT: &'static str;
    const VERSION: u32;
    const MAX_BYTES: u64 = 256 << 20;

    fn read(path: &Path) -> Result<Self, Cause> {
        Self::parse(&decode(&read(path, Self::MAX_BYTES)?))
    }

    fn parse(text: &str) -> Result<Self, Cause> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<serde_json::Value>,
            version: Option<serde_json::Value>,
        }

        let header: Header = serde_json::from_str(text).map_err(|error| match error {
            _ if text.trim().is_empty() => Cause::Empty,
            _ if error.is_eof() => Cause::Truncated,
            _ if text.contains(Self::FORMAT) => Cause::Damaged(error),
            _ => Cause::Foreign(Self::FORMAT),
        })?;
        if header.format.is_none_or(|format| format != Self::FORMAT) {
            return Err(Cause::Foreign(Self::FORMAT));
        }
        match serde_json::from_value(header.version.unwrap_or_default()).map_err(Cause::Damaged)? {
            found if found > Self::VERSION => Err(Cause::Newer {
                found,
                known: Self::VERSION,
            }),
            _ => serde_json::from_str(text).map_err(Cause::Damaged),
        }
    }

    fn write(&self, path: &Path) -> Result<(), Cause> {
        #[derive(Serialize)]
        struct Labelled<'a, T> {
            format: &'a str,
            version: u32,
            #[serde(flatten)]
            content: &'a T,
        }

        let labelled = Labelled {
            format: Self::FORMAT,
            version: Self::VERSION,
            content: self,
        };
        let mut json = serde_json::to_vec_pretty(&labelled).map_err(io::Error::from)?;
        json.push(b'\n');
        if json.len() as u64 > Self::MAX_BYTES {
            return Err(Cause::TooLarge(Self::MAX_BYTES));
        }
        Ok(write(path, &json)?)
    }

    /// The document, or its default where there is no file yet.
    fn read_or_default(path: &Path) -> Result<Self, FileError>
    where
        Self: Default,
    {
        match Self::read(path) {
            Err(cause) if cause.is_missing() => Ok(Self::default()),
            result => result.map_err(|cause| cause.at("read", path)),
        }
    }

    /// Reads, changes and writes under a lock, so that two programs never lose each other's
    /// changes. A file that can't be read is left as it is.
    fn update<T>(path: &Path, change: impl FnOnce(&mut Self) -> T) -> Result<T, FileError>
    where
        Self: Default,
    {
        let failed = |cause: Cause| cause.at("write", path);
        let lock = lock_for(path).and_then(|lock| lock.lock().map(|()| lock));
        let _lock = lock.map_err(|error| failed(error.into()))?;
        let mut document = Self::read_or_default(path)?;
        let result = change(&mut document);
        document.write(path).map_err(failed).map(|()| result)
    }
}
