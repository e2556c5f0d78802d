//! Commands, and LURD: the notation in which solutions are published.

use gridgame_api::Words;

use crate::direction::Direction;
use crate::rules::Move;
use crate::run_length::{self, RunLengthError};

/// The most steps in one command. Written out, they still fit the host's limit on a command.
pub const MOST_STEPS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Walk(Vec<Direction>),
    CopyMoves,
    CopyBoard,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("give moves as l, u, r and d, such as “rrU” or “3r 2(ul)”")]
    Empty,
    #[error(
        "{}, at place {place}, is not a move: give l, u, r and d, such as “rrU” or “3r 2(ul)”",
        Words::quote(&.found.to_string())
    )]
    NotAMove { found: char, place: usize },
    #[error("one command can take at most {MOST_STEPS} steps")]
    TooLong,
    #[error(transparent)]
    RunLength(RunLengthError),
}

pub fn parse(command: &str) -> Result<Command, CommandError> {
    match command {
        "copy" | "copy moves" => Ok(Command::CopyMoves),
        "copy board" => Ok(Command::CopyBoard),
        _ => match read_lurd(command, MOST_STEPS)? {
            ways if ways.is_empty() => Err(CommandError::Empty),
            ways => Ok(Command::Walk(ways)),
        },
    }
}

/// Reads at most `limit` steps. Letter case is ignored: the board says which steps push.
pub fn read_lurd(text: &str, limit: usize) -> Result<Vec<Direction>, CommandError> {
    let mut symbols = Vec::with_capacity(text.len());
    for (place, found) in (1..).zip(text.chars()) {
        match found.to_ascii_lowercase() {
            symbol @ ('l' | 'u' | 'r' | 'd' | '0'..='9' | '(' | ')') => symbols.push(symbol as u8),
            space if space.is_whitespace() => {}
            _ => return Err(CommandError::NotAMove { found, place }),
        }
    }
    let letters = run_length::expand(&symbols, limit).map_err(|error| match error {
        RunLengthError::TooLong => CommandError::TooLong,
        other => CommandError::RunLength(other),
    })?;
    let way = |letter| {
        Direction::ALL
            .into_iter()
            .find(|&way| initial(way) == letter)
    };
    Ok(letters.into_iter().filter_map(way).collect())
}

/// Writes steps in lower case and pushes in capitals.
pub fn lurd(moves: &[Move]) -> String {
    let letter = |&Move { way, pushes }| match char::from(initial(way)) {
        letter if pushes => letter.to_ascii_uppercase(),
        letter => letter,
    };
    moves.iter().map(letter).collect()
}

fn initial(way: Direction) -> u8 {
    way.name().as_bytes()[0]
}
