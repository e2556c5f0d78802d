//! Puzzle files as people have them: a puzzle a line, or grids of nine rows with any ornament.

mod line;

use std::cmp::Ordering;

use gridgame_api::{LevelEntry, Refusal};

use crate::board::{Board, Impasse};
use crate::search::{self, Solution};
use line::{Line, Run};

/// Why a puzzle can't be played. Each names its line in the file.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("line {0}: {1:?} is no cell: write 1 to 9, and . or 0 for an empty cell")]
    Stray(usize, char),
    #[error("line {0}: a puzzle on one line has 81 cells, but this has {1}")]
    Length(usize, usize),
    #[error("line {0}: a row has 9 cells, but this has {1}")]
    Width(usize, usize),
    #[error("line {0}: a grid has 9 rows, but the one that starts here has {1}")]
    Height(usize, usize),
    #[error("line {0}: the puzzle has no solution: {1}")]
    Unsolvable(usize, Impasse),
    #[error("line {0}: the grid is already full, so there is nothing to solve")]
    Full(usize),
}

/// So many short numbers, each on a line of its own, are a list and no part of any grid.
const LIST_OF_NUMBERS: usize = 100;

/// Every later puzzle gets a copy of the author's name, so it is cut at so many characters.
const LONGEST_AUTHOR: usize = 200;

const NO_PUZZLE: &str =
    "no puzzle was found: write 81 cells on a line, or 9 rows of 9, with . or 0 for an empty cell";

/// Every puzzle in a text, good or bad, in order.
pub fn collection(text: &str) -> Result<Vec<LevelEntry>, Refusal> {
    let entries = Reader::read(text)?.into_iter().map(|found| {
        let (text, problem) = match found.board {
            Ok(board) => (board.to_string(), check(&board, found.line).err()),
            Err(problem) => (String::new(), Some(problem)),
        };
        LevelEntry {
            title: found.title,
            author: found.author,
            text,
            problem: problem.map(|problem| problem.to_string()),
        }
    });
    Ok(entries.collect())
}

/// The first puzzle in a text, with a solution.
pub fn puzzle(text: &str) -> Result<(Board, Solution), Refusal> {
    let found = Reader::read(text)?.swap_remove(0);
    let board = found.board?;
    Ok((board, check(&board, found.line)?))
}

fn check(board: &Board, line: usize) -> Result<Solution, Problem> {
    let solution = search::solve(board).map_err(|impasse| Problem::Unsolvable(line, impasse))?;
    if solution.board == *board {
        Err(Problem::Full(line))
    } else {
        Ok(solution)
    }
}

struct Found {
    line: usize,
    title: String,
    author: String,
    board: Result<Board, Problem>,
}

struct Row<'a> {
    line: usize,
    text: &'a str,
    run: Run,
}

impl Row<'_> {
    fn is_number(&self) -> bool {
        self.run.cells.len() < 5
    }
}

#[derive(Default)]
struct Reader<'a> {
    found: Vec<Found>,
    title: &'a str,
    author: &'a str,
    /// The rows since the last empty line.
    paragraph: Vec<Row<'a>>,
    /// How many short numbers the paragraph ends with.
    numbers: usize,
    /// Earlier paragraphs that make less than a grid so far.
    grid: Vec<Row<'a>>,
    /// What was wrong with the first lone row, in case the text holds nothing better.
    near_miss: Option<Problem>,
}

impl<'a> Reader<'a> {
    /// Finds at least one puzzle, or refuses.
    fn read(text: &'a str) -> Result<Vec<Found>, Refusal> {
        let mut reader = Self::default();
        let mut in_saved_state = false;
        for (text, line) in text.lines().zip(1..) {
            match line::classify(text) {
                Line::Section(name) => {
                    reader.end_grid();
                    let skipped = ["state", "solution", "pencilmarks", "colours"];
                    in_saved_state = skipped.contains(&name.to_lowercase().as_str());
                }
                _ if in_saved_state => {}
                Line::Rule => {}
                Line::Empty => reader.end_paragraph(),
                Line::Row(run) => reader.add_row(Row { line, text, run }),
                Line::Author(author) => {
                    reader.end_grid();
                    reader.author = author;
                }
                Line::Text(title) => {
                    reader.end_grid();
                    reader.title = title;
                }
                Line::Puzzle(run, title) => {
                    reader.end_grid();
                    let board =
                        check_run(&run, line, 81, Problem::Length).map(|()| board_of([&run]));
                    reader.add(line, board, title);
                }
            }
        }
        reader.end_grid();
        if reader.found.is_empty() {
            return Err(reader.near_miss.map_or(NO_PUZZLE.into(), Refusal::from));
        }
        Ok(reader.found)
    }

    fn add(&mut self, line: usize, board: Result<Board, Problem>, beside: String) {
        let above = std::mem::take(&mut self.title);
        self.found.push(Found {
            line,
            title: if beside.is_empty() {
                above.into()
            } else {
                beside
            },
            author: self.author.chars().take(LONGEST_AUTHOR).collect(),
            board,
        });
    }

    /// A list of numbers is passed over as prose is, so that it takes no memory.
    fn add_row(&mut self, row: Row<'a>) {
        let numbers = if row.is_number() { self.numbers + 1 } else { 0 };
        match numbers.cmp(&LIST_OF_NUMBERS) {
            Ordering::Less => self.paragraph.push(row),
            Ordering::Equal => {
                self.paragraph.truncate(self.paragraph.len() - self.numbers);
                self.end_grid();
            }
            Ordering::Greater => {}
        }
        self.numbers = numbers;
    }

    /// Empty lines may part a grid's bands or rows, so paragraphs join while they fit in one grid.
    fn end_paragraph(&mut self) {
        let mut rows = std::mem::take(&mut self.paragraph);
        self.numbers = 0;
        // Nine dashes are a rule, unless the grid writes its empty cells that way.
        let mut grid = self.grid.iter().chain(&rows);
        if !grid.any(|row| (1..9).contains(&row.run.dashes) && row.run.cells.len() == 9) {
            rows.retain(|row| row.run.dashes != row.run.cells.len());
        }
        let written = rows.iter().filter(|row| !row.run.unwritten).count();
        if written.is_multiple_of(9) {
            rows.retain(|row| !row.run.unwritten);
        }
        if self.grid.len() + rows.len() > 9 {
            self.flush();
        }
        let mut rows = rows.into_iter().peekable();
        while self.grid.is_empty()
            && let count = rows.len()
            && let Some(heading) = rows.next_if(|row| is_heading(row, count))
        {
            if heading.run.cells.len() != 9 {
                self.title = heading.text.trim();
                let length = Problem::Length(heading.line, heading.run.cells.len());
                self.near_miss.get_or_insert(length);
            }
        }
        self.grid.extend(rows);
        if self.grid.len() >= 9 {
            self.flush();
        }
    }

    fn end_grid(&mut self) {
        self.end_paragraph();
        self.flush();
    }

    /// Makes puzzles of the rows so far. Grids may follow one another with no break, or with only
    /// a short number between them.
    fn flush(&mut self) {
        let mut rows = std::mem::take(&mut self.grid);

        let numbers = rows.iter().filter(|row| row.is_number()).count();
        let numbered = (rows.len() - numbers).is_multiple_of(9);
        if !numbered && !rows.len().is_multiple_of(9) {
            let (line, problem) = (rows[0].line, Problem::Height(rows[0].line, rows.len()));
            match rows.len() {
                1 => _ = self.near_miss.get_or_insert(problem),
                _ => self.add(line, Err(problem), String::new()),
            }
            return;
        }
        for part in rows.chunk_by_mut(|a, b| !numbered || a.is_number() == b.is_number()) {
            if numbered && part[0].is_number() {
                self.title = part[0].text.trim();
                continue;
            }
            for grid in part.chunks_mut(9) {
                self.add(grid[0].line, assemble(grid), String::new());
            }
        }
    }
}

/// Whether the first of so many rows is a number or a date above a grid, or the columns' numbers.
fn is_heading(row: &Row, rows: usize) -> bool {
    let cells = &row.run.cells;
    let counts_up = cells
        .iter()
        .zip(0..)
        .all(|(digit, place)| digit.is_some_and(|digit| digit.index() == place));
    rows % 9 == 1 && (cells.len() != 9 || row.run.stray.is_some() || (counts_up && rows > 1))
}

fn assemble(rows: &mut [Row]) -> Result<Board, Problem> {
    if rows.len() != 9 {
        return Err(Problem::Height(rows[0].line, rows.len()));
    }
    let is_numbered = |(row, place): (&Row, usize)| {
        row.run.cells.len() == 10 && row.run.cells[0].is_some_and(|digit| digit.index() == place)
    };
    let numbered = rows.iter().zip(0..).all(is_numbered);
    for row in rows.iter_mut() {
        row.run.cells.drain(..usize::from(numbered));
        check_run(&row.run, row.line, 9, Problem::Width)?;
    }
    Ok(board_of(rows.iter().map(|row| &row.run)))
}

/// Checks that a run is `count` cells and nothing else.
fn check_run(
    run: &Run,
    line: usize,
    count: usize,
    miscount: fn(usize, usize) -> Problem,
) -> Result<(), Problem> {
    match run.stray {
        Some(stray) => Err(Problem::Stray(line, stray)),
        None if run.cells.len() != count => Err(miscount(line, run.cells.len())),
        None => Ok(()),
    }
}

fn board_of<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Board {
    let mut cells = runs.into_iter().flat_map(|run| &run.cells);
    Board(std::array::from_fn(|_| *cells.next()?))
}
