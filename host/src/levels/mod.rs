//! Turns a level string into a level: a built-in name, a generator, a URL, a file, or text.

mod fetch;
mod source;
mod string;

use std::path::PathBuf;

pub use fetch::{MAX_BYTES, download};
use gridgame_api::abilities::{Budget, Effort, Job};
use gridgame_api::hosting::GameKind;
use gridgame_api::options::Kind;
use gridgame_api::{About, Level, LevelEntry, Words};
use source::Source;
pub use source::{is_url, typed_path};
pub use string::LevelString;

use crate::store::{FileError, files};
use crate::table::{self, Seat, Start, guard};
use crate::text;

/// Hears how far a download or a generator has come, and says whether to go on.
pub type Poll<'a> = &'a mut dyn FnMut(u64) -> bool;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{game} has no option {key}. {advice}")]
    UnknownOption {
        game: String,
        key: String,
        advice: String,
    },
    #[error("the option {0} is given twice")]
    RepeatedOption(String),
    #[error("there is no file {}", .0.display())]
    NoFile(PathBuf),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("can't download {url}: {cause}")]
    Download { url: String, cause: fetch::Cause },
    #[error("the level text is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("{0} holds no level")]
    Empty(String),
    #[error("{place} has no level {pick}: give a number from 1 to {count}, or a title")]
    NoSuchLevel {
        place: String,
        pick: String,
        count: usize,
    },
    #[error("{0} can't be played: {1}")]
    Unplayable(String, String),
    #[error("{0} {1}")]
    Refused(String, table::Error),
    #[error(transparent)]
    Game(#[from] table::Error),
}

/// The levels that a level string names.
#[derive(Clone, Debug)]
pub struct Collection {
    pub entries: Vec<LevelEntry>,
    /// The entry picked with `#`.
    pub picked: Option<usize>,
    /// The level string of the whole collection.
    whole: LevelString,
    /// What to call the source, or nothing for pasted text.
    name: String,
    generator: Option<String>,
    seed: u64,
}

impl Collection {
    /// Reads, downloads or generates the levels. `seats` sets `players` where it isn't given.
    pub fn open(
        kind: &GameKind,
        level: &str,
        seed: u64,
        seats: &[Seat],
        poll: Poll,
    ) -> Result<Self, Error> {
        let game = kind.about();
        let mut whole = LevelString::parse(level, game)?;
        if whole.body.is_empty() {
            let default = LevelString::parse(&game.default_level, game)?;
            whole = LevelString {
                body: default.body,
                options: default.options.into_iter().chain(whole.options).collect(),
            };
        }
        if let Some(players) = game
            .options
            .iter()
            .find(|spec| !seats.is_empty() && matches!(spec.kind, Kind::Players { .. }))
        {
            whole
                .options
                .entry(players.key.clone())
                .or_insert_with(|| seats.len().to_string());
        }
        // Spelling a default out makes no other level, and so no other table of scores.
        whole.options.retain(|key, value| {
            !game
                .options
                .iter()
                .any(|spec| spec.key == *key && spec.default.eq_ignore_ascii_case(value))
        });

        let body = whole.body.clone();
        let (source, pick) = Source::of(&body, game)?;
        let (name, text) = match &source {
            Source::BuiltIn(level) => (level.name.clone(), level.text.clone()),
            Source::Url(url) => (
                url.to_string(),
                files::decode(&download(url, poll)?).into_owned(),
            ),
            Source::File(path) => {
                let bytes = files::read(path, MAX_BYTES).map_err(|cause| cause.at("read", path))?;
                (
                    std::path::absolute(path)
                        .unwrap_or_else(|_| path.clone())
                        .display()
                        .to_string(),
                    files::decode(&bytes).into_owned(),
                )
            }
            Source::Generator(name) => {
                let level = Level {
                    text: String::new(),
                    options: whole.options.clone(),
                    seed,
                };
                let budget = Budget {
                    effort: Effort::Hard,
                    seed,
                    threads: 1,
                };
                (
                    name.to_string(),
                    guard(|| {
                        kind.instance()
                            .generate(name, &level, &mut Job::watched(budget, poll))
                    })?,
                )
            }
            Source::Text(text) if text.len() as u64 > MAX_BYTES => return Err(Error::TooLarge),
            Source::Text(text) => (String::new(), text.to_string()),
        };
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let entries = guard(|| kind.instance().split(text.trim_end()));
        if !name.is_empty() {
            whole.body.clone_from(&name);
        }
        let generator = matches!(source, Source::Generator(_)).then(|| name.clone());
        let mut collection = Self {
            entries: Vec::new(),
            picked: None,
            whole,
            name,
            generator,
            seed,
        };
        collection.entries = entries.map_err(|error| collection.explain(game, error))?;
        if collection.entries.is_empty() {
            return Err(collection.explain(
                game,
                table::Error::Refused(Error::Empty(collection.place()).to_string()),
            ));
        }
        collection.picked = pick.map(|pick| collection.find(pick.trim())).transpose()?;
        Ok(collection)
    }

    pub fn options(&self) -> &std::collections::BTreeMap<String, String> {
        &self.whole.options
    }

    fn place(&self) -> String {
        if self.name.is_empty() {
            "the text".into()
        } else {
            self.name.clone()
        }
    }

    fn find(&self, pick: &str) -> Result<usize, Error> {
        let found = match pick.parse::<usize>() {
            Ok(number) => number
                .checked_sub(1)
                .filter(|&index| index < self.entries.len()),
            Err(_) => self.entries.iter().position(|entry| {
                entry.title.to_lowercase() == string::unquoted(pick).to_lowercase()
            }),
        };
        found.ok_or_else(|| Error::NoSuchLevel {
            place: self.place(),
            pick: Words::quote(pick),
            count: self.entries.len(),
        })
    }

    /// A word that the game refused as text was probably meant as a name, so the names are given.
    pub fn explain(&self, game: &About, error: table::Error) -> Error {
        let names: Vec<_> = game
            .levels
            .iter()
            .chain(&game.generators)
            .map(|known| known.name.as_str())
            .collect();
        let word = self.whole.body.split('#').next().unwrap_or_default();
        let is_word = word.len() < 40
            && word.starts_with(char::is_alphabetic)
            && word
                .chars()
                .all(|letter| letter.is_alphanumeric() || letter == '-');
        if !self.name.is_empty() || names.is_empty() || !is_word {
            return error.into();
        }
        let (suggestion, names) = (
            text::suggestion(word, names.iter().copied()),
            names.join(", "),
        );
        Error::Refused(
            format!(
                "there is no level called {}. {suggestion}The names are: {names}. Read as a level:",
                Words::quote(word)
            ),
            error,
        )
    }

    /// The level string that gives entry `index` again.
    pub fn level_string(&self, index: usize) -> String {
        let body = match self.entries.len() {
            1 => self.whole.body.clone(),
            _ if self.name.is_empty() => self.entries[index].text.clone(),
            _ => format!("{}#{}", self.name, index + 1),
        };
        LevelString {
            body,
            options: self.whole.options.clone(),
        }
        .to_string()
    }

    /// What to call entry `index`.
    pub fn title(&self, index: usize) -> String {
        let source = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let (title, number) = (&self.entries[index].title, index + 1);
        match (
            self.entries.len(),
            title.is_empty() || *title == number.to_string(),
        ) {
            (1, true) if source.is_empty() && !self.whole.body.contains('\n') => {
                text::shortened(self.whole.body.trim(), 24).into()
            }
            (1, true) if source == self.name => source.replace('-', " "),
            (1, true) => source.to_owned(),
            (1, false) => title.clone(),
            (_, true) => format!("{source} {number}").trim().to_owned(),
            (_, false) => format!("{number}. {title}"),
        }
    }

    pub fn start(&self, index: usize) -> Result<Start, Error> {
        let entry = &self.entries[index];
        if let Some(problem) = &entry.problem {
            let what = if self.entries.len() == 1 {
                self.place()
            } else {
                format!("level {} of {}", index + 1, self.place())
            };
            return Err(Error::Unplayable(what, problem.clone()));
        }
        let next =
            (index + 1..self.entries.len()).find(|&next| self.entries[next].problem.is_none());
        Ok(Start {
            level: Level {
                text: entry.text.clone(),
                options: self.whole.options.clone(),
                seed: self.seed,
            },
            title: self.title(index),
            again: self.level_string(index),
            next: next.map(|next| self.level_string(next)),
            generator: self.generator.clone(),
        })
    }
}

/// Starts the level that a level string names; of a collection, the first unless one is picked.
pub fn start(
    kind: &GameKind,
    level: &str,
    seed: u64,
    seats: &[Seat],
    poll: Poll,
) -> Result<(table::Table, table::Report), Error> {
    let collection = Collection::open(kind, level, seed, seats, poll)?;
    let start = collection.start(collection.picked.unwrap_or(0))?;
    table::Table::start(kind, start, seats).map_err(|error| collection.explain(kind.about(), error))
}

/// A seed that is new each time, and short enough to type and to survive any JSON reader.
pub fn fresh_seed() -> u64 {
    rand::random::<u64>() >> 16
}
