//! `new`: writes a plugin crate with a small working game.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridgame_api::Words;

use crate::terminal::Failure;
use crate::text;

/// The game. examples/guide builds and tests it as it stands.
const TEMPLATE: &str = include_str!("template.rs");
const TEMPLATE_NAMES: &str = r#""lights-out", "Lights Out""#;
const LONGEST_ID: usize = 48;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("the name {0} has no letter or digit: give one such as “My Game”")]
    NoLetter(String),
    #[error("the name {0} is too long: give one of at most {LONGEST_ID} letters")]
    TooLong(String),
    #[error("{0} already exists here, and is left as it is: choose another name or folder")]
    Exists(String),
    #[error("can't write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
}

#[derive(Debug, PartialEq)]
struct Name {
    /// The game's id, and its folder.
    id: String,
    title: String,
}

impl Name {
    /// An id that is one of the `subcommands` could not be opened, and gets an ending.
    fn new(typed: &str, subcommands: &[&str]) -> Result<Self, Error> {
        let title = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        let ascii = deunicode::deunicode(&title)
            .to_lowercase()
            .replace('\'', "");
        let words = ascii.split(|letter: char| !letter.is_ascii_alphanumeric());
        let mut id = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        if id.is_empty() {
            return Err(Error::NoLetter(Words::quote(&title)));
        }
        if id.len() > LONGEST_ID {
            return Err(Error::TooLong(Words::quote(&title)));
        }
        if id == "help" || subcommands.contains(&id.as_str()) {
            id += "-game";
        }
        let title = text::capitalised(&text::plain(&title));
        Ok(Self { id, title })
    }

    /// The prefix makes a valid and free crate name of any id, such as `2048`, `fn` or `serde`.
    fn package(&self) -> String {
        format!("game-{}", self.id)
    }

    fn library(&self) -> String {
        let name = self.package().replace('-', "_");
        format!("target/debug/{DLL_PREFIX}{name}{DLL_SUFFIX}")
    }

    fn manifest(&self) -> String {
        format!(
            r#"[package]
name = "{}"
version = "0.1.0"
edition = "2024"

[lib]
crate-type = ["cdylib"]

[dependencies]
# The API of the gridgame that wrote this crate.
gridgame-api = {{ path = "gridgame-api" }}
serde = {{ version = "1", features = ["derive"] }}

# Quick enough for computer players and the conformance check.
[profile.dev]
opt-level = 1

# A workspace of its own, so that it builds inside another one's folder too.
[workspace]
"#,
            self.package()
        )
    }

    fn files(&self) -> impl Iterator<Item = (PathBuf, String)> {
        let names = format!("{:?}, {:?}", self.id, self.title);
        let own = [
            ("Cargo.toml", self.manifest()),
            (".gitignore", "/target\n".into()),
            ("src/lib.rs", TEMPLATE.replace(TEMPLATE_NAMES, &names)),
        ];
        let api = gridgame_api::SOURCES.iter();
        let api = api.map(|&(path, text)| (Path::new("gridgame-api").join(path), text.into()));
        own.into_iter()
            .map(|(path, text)| (path.into(), text))
            .chain(api)
    }
}

/// Writes the crate into a new folder of the working directory, and says what to do next.
pub fn run(typed: &str, subcommands: &[&str]) -> Result<(), Failure> {
    let name = Name::new(typed, subcommands)?;
    write(&name, Path::new(&name.id))?;
    let (Name { id, title }, library) = (&name, name.library());
    Ok(writeln!(
        io::stdout(),
        "Created {title} in {id}/. The game is {id}/src/lib.rs. To play it:\n\n  cd {id} && cargo \
         build\n  gridgame --plugin {library} {id}\n\nLeave the window open: it takes up each new \
         build."
    )?)
}

fn write(name: &Name, folder: &Path) -> Result<(), Error> {
    let failed = |path: &Path, cause| Error::Write {
        path: path.to_owned(),
        cause,
    };
    fs::create_dir(folder).map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => Error::Exists(name.id.clone()),
        _ => failed(folder, cause),
    })?;
    let written = name.files().try_for_each(|(path, text)| {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, text))
            .map_err(|cause| failed(&path, cause))
    });
    // The folder is ours, and half a crate would stand in the way of a second try.
    written.inspect_err(|_| drop(fs::remove_dir_all(folder)))
}
