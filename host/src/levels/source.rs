//! Tells what the body of a level string names.

use std::path::{Path, PathBuf};

use gridgame_api::{About, Named};

use super::{Error, string};

/// Where the levels of a level string come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source<'a> {
    BuiltIn(&'a Named),
    Generator(&'a str),
    Url(&'a str),
    File(PathBuf),
    Text(&'a str),
}

impl<'a> Source<'a> {
    /// The source that `text` names, and what follows its `#`.
    pub fn of(text: &'a str, game: &'a About) -> Result<(Self, Option<&'a str>), Error> {
        let body = text.trim();
        if body.contains('\n') || body.len() > 4_096 {
            return Ok((Self::Text(text), None));
        }
        if let (Some(number), Some(first)) = (body.strip_prefix('#'), game.levels.first())
            && number.parse::<usize>().is_ok()
        {
            return Ok((Self::BuiltIn(first), Some(number)));
        }
        if is_url(body) {
            let (url, pick) = body
                .split_once('#')
                .map_or((body, None), |(url, pick)| (url, Some(pick)));
            return Ok((Self::Url(url.trim()), pick));
        }
        for (name, pick) in string::picks(body) {
            let named = |known: &&Named| known.name.eq_ignore_ascii_case(name);
            let path = typed_path(name);
            let source = game.levels.iter().find(named).map(Self::BuiltIn);
            let source = source.or_else(|| {
                game.generators
                    .iter()
                    .find(named)
                    .map(|known| Self::Generator(&known.name))
            });
            if let Some(source) =
                source.or_else(|| (path.exists() && !path.is_dir()).then_some(Self::File(path)))
            {
                return Ok((source, pick));
            }
        }
        if let Some(same) = game.levels.iter().find(|level| level.text.trim() == body) {
            return Ok((Self::BuiltIn(same), None));
        }
        let path = typed_path(body.split('#').next().unwrap_or(body));
        if looks_like_a_path(&path) {
            Err(Error::NoFile(path))
        } else {
            Ok((Self::Text(text), None))
        }
    }
}

fn looks_like_a_path(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let has_ending = path.extension().is_some_and(|ending| {
        (2..=5).contains(&ending.len())
            && ending
                .as_encoded_bytes()
                .iter()
                .all(u8::is_ascii_alphabetic)
    });
    let in_a_folder =
        path.parent().is_some_and(Path::is_dir) || path.has_root() || text.get(1..3) == Some(":\\");
    text.contains(char::is_alphabetic) && (has_ending || in_a_folder)
}

/// A path as people type or paste it: perhaps in quotes, perhaps from `~`.
pub fn typed_path(typed: &str) -> PathBuf {
    let path = Path::new(string::unquoted(typed));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// Whether opening this level string would go to the network.
pub fn is_url(level: &str) -> bool {
    let start = level
        .trim_start()
        .chars()
        .take(8)
        .collect::<String>()
        .to_lowercase();
    ["http://", "https://"]
        .iter()
        .any(|scheme| start.starts_with(scheme))
}
