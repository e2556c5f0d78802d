//! Level files: plain text (.xsb, .sok, .txt) and XML (.slc).

mod notes;
mod plain;
mod rows;
mod slc;

use gridgame_api::{LevelEntry, MAX_SIDE};

use self::rows::Line;
pub use self::rows::Problem;
use crate::board::Board;

/// Limits on a whole file, without which a few lines of run-length text could fill the memory.
const MOST_LEVELS: usize = 200_000;
const MOST_CELLS: usize = 64_000_000;
const LONGEST_NAME: usize = 200;

/// Why a file gives no levels at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error(
        "no Sokoban level was found: a level is rows of # (wall), @ (worker), $ (box) and . (goal), \
         such as #####|#@$.#|#####"
    )]
    NoLevels,
    #[error("the file holds more than {MOST_LEVELS} levels: split it")]
    TooManyLevels,
    #[error("the file's levels cover more than {MOST_CELLS} cells in all: split it")]
    TooManyCells,
}

/// A level as it was found in a file, not yet checked.
#[derive(Default)]
struct Draft<'a> {
    title: String,
    author: String,
    lines: Vec<Line<'a>>,
    /// What was wrong with the file around it.
    problem: Option<Problem>,
}

/// A title or an author, cut short: one author may be copied to every level of a file.
fn name(text: &str) -> String {
    text.chars().take(LONGEST_NAME).collect()
}

/// The levels of a file in any of the known forms. A bad level keeps its place, with its problem.
pub fn read_collection(text: &str) -> Result<Vec<LevelEntry>, FileError> {
    let drafts = if slc::is_slc(text) {
        slc::drafts(text)
    } else {
        plain::drafts(text)
    };
    match drafts.len() {
        0 => return Err(FileError::NoLevels),
        1..=MOST_LEVELS => {}
        _ => return Err(FileError::TooManyLevels),
    }
    let mut cells = 0;
    let entries = drafts.into_iter().map(|draft| {
        let board = match draft.problem {
            Some(problem) => Err(problem),
            None => rows::board(&draft.lines, &mut cells),
        };
        if cells > MOST_CELLS {
            return Err(FileError::TooManyCells);
        }
        let as_written = || draft.lines.iter().map(|line| line.text.trim_end());
        Ok(LevelEntry {
            text: match &board {
                Ok(board) => board.to_string(),
                Err(_) => as_written().collect::<Vec<_>>().join("\n"),
            },
            problem: board.err().map(|problem| problem.to_string()),
            title: draft.title,
            author: draft.author,
        })
    });
    entries.collect()
}

/// Reads text that is one board and nothing else.
pub fn read_board(text: &str) -> Result<Board, Problem> {
    let lines: Vec<_> = Line::all(text.trim_end())
        .take(MAX_SIDE as usize + 1)
        .collect();
    rows::board(&lines, &mut 0)
}
