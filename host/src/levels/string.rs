//! The syntax of a level string: a body, then `key=value` options.

use std::collections::BTreeMap;
use std::fmt;

use gridgame_api::{About, Words};

use super::{Error, typed_path};
use crate::text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelString {
    /// A name, URL, file or level text, with any `#` pick.
    pub body: String,
    pub options: BTreeMap<String, String>,
}

impl LevelString {
    /// Splits off the options, and checks their keys against the game's.
    ///
    /// A value runs up to the next `key=`, so spaces need no quotes: `players=Ann Lee, Ben hats=2`.
    pub fn parse(level: &str, game: &About) -> Result<Self, Error> {
        // Leading spaces stay: in a level written on one line they may be cells.
        let line = level.trim_end();
        if line.contains(['\n', '\r']) {
            return Ok(Self {
                body: level.replace("\r\n", "\n").replace('\r', "\n"),
                ..Self::default()
            });
        }
        let mut starts = option_starts(line);
        starts.push(line.len());
        // What looks like an option may be part of a file's name.
        let in_name = starts
            .iter()
            .skip(1)
            .take(8)
            .rposition(|&end| names_a_file(&line[..end]) && !names_a_file(&line[..starts[0]]));
        starts.drain(..in_name.map_or(0, |last| last + 1));

        let mut parsed = Self {
            body: line[..starts[0]].trim_end().to_owned(),
            ..Self::default()
        };
        for span in starts.windows(2) {
            let (key, value) = line[span[0]..span[1]].split_once('=').unwrap_or_default();
            let key = key.trim().to_lowercase();
            if !game.options.iter().any(|spec| spec.key == key) {
                return Err(unknown_option(game, &key));
            }
            if parsed
                .options
                .insert(key.clone(), unquoted(value).to_owned())
                .is_some()
            {
                return Err(Error::RepeatedOption(key));
            }
        }
        if !parsed.body.is_empty() && !game.options.is_empty() && !takes_text(game) {
            return Err(unknown_option(game, parsed.body.trim()));
        }
        Ok(parsed)
    }
}

fn names_a_file(body: &str) -> bool {
    picks(body).any(|(name, _)| typed_path(name).is_file())
}

/// Each way to read `body` as a name and a pick: a file's name and a level's title may both hold a `#`.
pub fn picks(body: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let splits = body
        .match_indices('#')
        .take(8)
        .map(|(at, _)| (body[..at].trim(), Some(&body[at + 1..])));
    std::iter::once((body, None)).chain(splits)
}

fn takes_text(game: &About) -> bool {
    game.collections
        || !game.level_help.is_empty()
        || !game.levels.is_empty()
        || !game.generators.is_empty()
        || !game.default_level.is_empty()
}

fn unknown_option(game: &About, key: &str) -> Error {
    let keys: Vec<_> = game.options.iter().map(|spec| spec.key.as_str()).collect();
    let advice = match keys.is_empty() {
        true => "It takes none".to_owned(),
        false => format!(
            "{}Write KEY=VALUE, with a key of: {}",
            text::suggestion(key, keys.iter().copied()),
            keys.join(", ")
        ),
    };
    Error::UnknownOption {
        game: game.title.clone(),
        key: Words::quote(key),
        advice,
    }
}

/// Where each word that is followed by `=` begins, outside double quotes.
fn option_starts(line: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    let (mut quoted, mut after_space) = (false, true);
    for (at, letter) in line.char_indices() {
        if after_space && !quoted && letter.is_ascii_alphabetic() {
            let after_key = line[at..].trim_start_matches(|letter: char| {
                letter.is_ascii_alphanumeric() || "-_".contains(letter)
            });
            starts.extend(after_key.trim_start().starts_with('=').then_some(at));
        }
        // A quote inside a word, as in a name, is only a letter.
        if letter == '"' {
            quoted = match quoted {
                true => line[at + 1..].starts_with(|next: char| !next.is_whitespace()),
                false => at == 0 || line[..at].trim_end().ends_with('='),
            };
        }
        after_space = letter.is_whitespace();
    }
    starts
}

/// `text` without the spaces and the one pair of quotes around it.
pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('“', '”')]
        .into_iter()
        .find_map(inside)
        .unwrap_or(text)
}

impl fmt::Display for LevelString {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let options =
            self.options
                .iter()
                .map(|(key, value)| match value.contains([' ', '=', '"']) {
                    true => format!("{key}=\"{value}\""),
                    false => format!("{key}={value}"),
                });
        let parts: Vec<_> = std::iter::once(self.body.clone())
            .chain(options)
            .filter(|part| !part.is_empty())
            .collect();
        f.write_str(&parts.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use gridgame_api::options::{DICE, GameOption, ORDER};

    use super::*;

    fn parse(level: &str) -> Result<LevelString, Error> {
        let options = vec![DICE.spec(), ORDER.spec()];
        LevelString::parse(
            level,
            &About {
                title: "Test".into(),
                collections: true,
                options,
                ..About::default()
            },
        )
    }

    #[test]
    fn options_ignore_case_and_spaces_and_values_keep_theirs() {
        let parsed = parse("My File.txt#2   ORDER = Given dice=1, 2 ").unwrap();
        assert_eq!(
            parsed.to_string(),
            "My File.txt#2 dice=\"1, 2\" order=Given"
        );
        assert_eq!(parse(&parsed.to_string()).unwrap(), parsed);
    }

    #[test]
    fn an_equals_sign_in_a_url_quotes_or_several_lines_starts_no_option() {
        assert_eq!(parse("http://host/get?id=3").unwrap().options.len(), 0);
        assert_eq!(
            parse("dice=\"a order=b\"").unwrap().options["dice"],
            "a order=b"
        );
        assert_eq!(parse("  #\r\ndice=1").unwrap().body, "  #\ndice=1");
    }

    #[test]
    fn a_quote_inside_a_value_is_part_of_it() {
        for value in ["a\"b", "Ann \"the Hat\" Lee"] {
            let options = [("dice", value), ("order", "given")]
                .map(|(key, value)| (key.to_owned(), value.to_owned()));
            let level = LevelString {
                body: String::new(),
                options: options.into(),
            };
            assert_eq!(parse(&level.to_string()).unwrap(), level);
        }
    }

    #[test]
    fn an_unknown_or_repeated_option_is_named() {
        let unknown = parse("oder=given").unwrap_err().to_string();
        assert_eq!(
            unknown,
            "Test has no option “oder”. Did you mean order? Write KEY=VALUE, with a key of: dice, \
             order"
        );
        assert_eq!(
            parse("dice=1 DICE=2").unwrap_err().to_string(),
            "the option dice is given twice"
        );
    }
}
