//! Reads a typed line. The prompt, JSON lines and the window's command line all use this.

use std::path::PathBuf;

use gridgame_api::{About, MAX_SIDE, Refusal, Words};

use super::{Input, Seat};

pub const MAX_COMMAND_BYTES: usize = 1 << 20;
const MAX_TICKS: u32 = 1_000_000;

/// The host's own words, each with its help.
pub const HOST_COMMANDS: [(&str, &str); 13] = [
    ("help", "shows the rules and the commands"),
    ("moves", "lists the legal moves"),
    ("hint [SEAT]", "asks the computer, such as hint easy"),
    ("undo", "takes the last move back"),
    ("redo", "plays it again"),
    ("restart", "starts over; undo takes that back too"),
    ("save FILE", "saves the game"),
    ("load FILE", "opens a save"),
    ("click X Y", "clicks a cell, counted from 0"),
    ("up down left right", "presses an arrow key"),
    (
        "pointer EVENT X Y",
        "uses the mouse: hover, right, grab, drop, wheel or away",
    ),
    ("tick N", "lets time pass in a real-time game"),
    ("quit", "leaves"),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Empty,
    Input(Input),
    Help,
    Moves,
    Hint(Seat),
    Save(PathBuf),
    Load(PathBuf),
    Quit,
}

impl Line {
    pub fn parse(line: &str) -> Result<Self, Refusal> {
        if line.len() > MAX_COMMAND_BYTES {
            return Err("the command is longer than the limit of 1 MiB".into());
        }
        let line = line.trim();
        if let Some(command) = line.strip_prefix('/') {
            return Ok(Self::Input(Input::Command(command.into())));
        }
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let mut words = Words::new(rest);
        let file = || match crate::levels::typed_path(rest) {
            path if path.as_os_str().is_empty() => Err(format!(
                "{first} needs a file name, such as: {first} game.json"
            )),
            path => Ok(path),
        };
        let parsed = match first.to_lowercase().as_str() {
            "" => Self::Empty,
            "help" => Self::Help,
            "moves" => Self::Moves,
            "quit" => Self::Quit,
            "hint" => Self::Hint(words.next().map_or(Ok(Seat::HARD), str::parse)?),
            "save" => return Ok(Self::Save(file()?)),
            "load" => return Ok(Self::Load(file()?)),
            "undo" => Self::Input(Input::Undo),
            "redo" => Self::Input(Input::Redo),
            "restart" => Self::Input(Input::Restart),
            "click" => Self::Input(Input::Click(words.cell(MAX_SIDE, MAX_SIDE)?)),
            "pointer" => Self::Input(Input::Pointer(gridgame_api::check::Input::read_pointer(
                &mut words,
            )?)),
            "up" => Self::Input(Input::Arrow(0, -1)),
            "down" => Self::Input(Input::Arrow(0, 1)),
            "left" => Self::Input(Input::Arrow(-1, 0)),
            "right" => Self::Input(Input::Arrow(1, 0)),
            "tick" if rest.is_empty() => Self::Input(Input::Tick(1)),
            "tick" => Self::Input(Input::Tick(
                words.number("the number of ticks", 1..=MAX_TICKS)?,
            )),
            _ => return Ok(Self::Input(Input::Command(line.into()))),
        };
        words
            .end()
            .map_err(|refusal| format!("after {first}, {}", refusal.reason))?;
        Ok(parsed)
    }
}

/// The lines that `typed` could be the start of: legal moves, then the game's and the host's words.
pub fn completions(typed: &str, game: &About, moves: &[String]) -> Vec<String> {
    let typed = typed.trim_start().to_lowercase();
    let fixed_part = |form: &str| {
        let is_fixed = |word: &&str| {
            word.chars()
                .all(|letter| letter.is_lowercase() || letter == '-')
        };
        form.split(' ')
            .take_while(is_fixed)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let host_words = HOST_COMMANDS
        .iter()
        .flat_map(|(form, _)| form.split(' '))
        .map(fixed_part);
    let words = game
        .commands
        .iter()
        .map(|usage| fixed_part(&usage.form))
        .chain(host_words);
    let mut found = Vec::new();
    for line in moves.iter().cloned().chain(words) {
        if !line.is_empty() && line.to_lowercase().starts_with(&typed) && !found.contains(&line) {
            found.push(line);
        }
        if found.len() == 100 {
            break;
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use gridgame_api::{Pos, Usage};

    use super::*;

    #[test]
    fn host_words_ignore_case_and_spaces() {
        assert_eq!(
            Line::parse("  CLICK  1\t2 "),
            Ok(Line::Input(Input::Click(Pos::new(1, 2))))
        );
        assert_eq!(Line::parse("Hint Easy"), Ok(Line::Hint(Seat::EASY)));
    }

    #[test]
    fn a_slash_sends_even_a_host_word_to_the_game() {
        assert_eq!(
            Line::parse("/undo"),
            Ok(Line::Input(Input::Command("undo".into())))
        );
    }

    #[test]
    fn a_file_name_keeps_its_case_and_spaces() {
        assert_eq!(
            Line::parse("SAVE \"My Game.json\""),
            Ok(Line::Save("My Game.json".into()))
        );
    }

    #[test]
    fn completion_offers_moves_then_the_fixed_words_of_commands() {
        let usage = Usage {
            form: "roll again N".into(),
            help: String::new(),
        };
        let game = About {
            commands: vec![usage],
            ..About::default()
        };
        let found = completions("R", &game, &["r1 r2".into(), "a1 a2".into()]);
        assert_eq!(found, ["r1 r2", "roll again", "redo", "restart", "right"]);
    }
}
