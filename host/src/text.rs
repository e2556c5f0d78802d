//! Wording that every part of the host shares.

use std::borrow::Cow;
use std::time::Duration;

pub use gridgame_api::{capitalised, counted};

/// `text` with nothing in it that could steer a terminal or reorder a line.
pub fn plain(text: &str) -> Cow<'_, str> {
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if text.contains(steers) {
        text.replace(steers, "\u{fffd}").into()
    } else {
        text.into()
    }
}

/// Like [`plain`], but line ends stay.
pub fn plain_lines(text: &str) -> String {
    text.lines().map(plain).collect::<Vec<_>>().join("\n")
}

/// `text`, cut to at most `letters` and an ellipsis.
pub fn shortened(text: &str, letters: usize) -> Cow<'_, str> {
    match text.char_indices().nth(letters) {
        Some((cut, _)) => format!("{}…", &text[..cut]).into(),
        None => text.into(),
    }
}

/// "Did you mean …? " for the known word closest to `typed`, or nothing if none is close.
pub fn suggestion<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let typed = shortened(typed, 64).to_lowercase();
    let scored = known
        .into_iter()
        .map(|word| (strsim::jaro_winkler(&typed, word), word));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, word)) if likeness > 0.8 => format!("Did you mean {word}? "),
        _ => String::new(),
    }
}

/// `m:ss`, or `h:mm:ss`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_overrides_are_defused_but_other_scripts_stay() {
        assert_eq!(
            plain("\u{1b}[2J\u{9b}\u{202e}李<&"),
            "\u{fffd}[2J\u{fffd}\u{fffd}李<&"
        );
    }

    #[test]
    fn only_a_close_word_is_suggested() {
        assert_eq!(
            suggestion("Sokobam", ["sudoku", "sokoban"]),
            "Did you mean sokoban? "
        );
        assert_eq!(suggestion("chess", ["sudoku", "sokoban"]), "");
    }
}
