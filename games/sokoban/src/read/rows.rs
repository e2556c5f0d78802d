//! From the lines of one level to its board.

use std::borrow::Cow;

use gridgame_api::MAX_SIDE;

use crate::board::{Board, Flaw};
use crate::run_length::{self, RunLengthError};

const SIDE: usize = MAX_SIDE as usize;
const TAB_STOP: usize = 8;

/// A line of a file, and its number from 1.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
}

impl<'a> Line<'a> {
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        (1..).zip(text.lines()).map(|(number, text)| Self {
            number,
            text: text.into(),
        })
    }
}

/// Why a level can't be played, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Problem {
    pub(super) line: usize,
    pub(super) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(
        "{found:?} in column {column} is not part of a board: use # @ + $ * . and a space, - or _"
    )]
    Symbol { found: char, column: usize },
    #[error("the level is larger than the limit of {SIDE} × {SIDE} cells")]
    TooLarge,
    #[error(transparent)]
    RunLength(RunLengthError),
    #[error(transparent)]
    Flaw(Flaw),
    #[error("the XML is damaged: {0}")]
    Xml(String),
}

/// The usual spelling of a character that may stand in a row.
pub fn symbol(written: char) -> Option<u8> {
    match written {
        '#' | '@' | '+' | '$' | '*' | '.' | '|' | '(' | ')' | '0'..='9' => Some(written as u8),
        // Web pages keep a board in shape with no-break spaces.
        ' ' | '-' | '_' | '\t' | '\u{a0}' => Some(b' '),
        'p' => Some(b'@'),
        'P' => Some(b'+'),
        'b' => Some(b'$'),
        'B' => Some(b'*'),
        _ => None,
    }
}

/// Reads a board, and adds the work that this took, in cells, to `cells`.
pub fn board(lines: &[Line], cells: &mut usize) -> Result<Board, Problem> {
    let (mut rows, mut numbers) = (Vec::new(), Vec::new());
    let mut width = 0;
    for line in lines {
        let at_line = |cause| Problem {
            line: line.number,
            cause,
        };
        let full = written_out(&line.text, cells).map_err(at_line)?;
        let full = full.strip_suffix(b"|").unwrap_or(&full);
        for row in full.split(|&symbol| symbol == b'|') {
            let row = row.trim_ascii_end();
            width = width.max(row.len());
            if width > SIDE || rows.len() == SIDE {
                return Err(at_line(Cause::TooLarge));
            }
            rows.push(row.to_vec());
            numbers.push(line.number);
        }
    }
    // Short rows are filled out to the longest.
    *cells += width * rows.len() - rows.iter().map(Vec::len).sum::<usize>();
    Board::new(&rows).map_err(|flaw| Problem {
        line: numbers.get(flaw.row()).copied().unwrap_or(1),
        cause: Cause::Flaw(flaw),
    })
}

fn written_out(line: &str, cells: &mut usize) -> Result<Vec<u8>, Cause> {
    let mut symbols = Vec::with_capacity(line.len());
    for (column, found) in (1..).zip(line.trim_end().chars()) {
        symbols.push(symbol(found).ok_or(Cause::Symbol { found, column })?);
        if found == '\t' {
            symbols.resize(symbols.len().next_multiple_of(TAB_STOP), b' ');
        }
    }
    let limit = if line.contains('|') {
        SIDE * (SIDE + 1)
    } else {
        SIDE
    };
    let full = run_length::expand(&symbols, limit);
    *cells += full.as_ref().map_or(limit, Vec::len);
    full.map_err(|error| match error {
        RunLengthError::TooLong => Cause::TooLarge,
        other => Cause::RunLength(other),
    })
}
