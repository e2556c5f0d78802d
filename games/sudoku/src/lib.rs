//! Sudoku: graded puzzles, the files people have, pencil marks, and hints that explain themselves.
//!
//! There are two solvers. `search` guesses, and says quickly whether a puzzle has no solution, one
//! or several. `logic` reasons as a person does, and so gives grades and hints.

mod advisor;
mod board;
mod command;
mod generate;
mod geometry;
mod logic;
mod read;
mod rules;
mod search;
mod snapshot;
mod view;

use gridgame_api::prelude::*;

use command::Command;
use geometry::{Cell, Cells, Digit, Unit};
use logic::Grade;
use rules::{Move, Sheet};

/// The game's name, help and abilities.
pub fn game() -> Definition<Sudoku> {
    Definition::new("sudoku", "Sudoku")
        .tagline("Every digit once in each row, column and box.")
        .rules(
            "Fill the grid so that each row, each column and each box of 3 × 3 holds the digits \
             1 to 9 once. The bold digits are given, and stay.\n\n\
             Pencil marks keep track of what a cell might hold. Entering a digit rubs it out of \
             the marks in its row, column and box. Digits that clash are striped.\n\n\
             A generated puzzle has one solution, and never needs a guess. A hint names the \
             technique for the next digit, or points out a wrong one.",
        )
        .control("Click, arrow key", "selects a cell")
        .control("Right click", "selects a cell, and switches the pencil on or off")
        .control("Digit pad", "writes in the selected cell; its dots count what is left to place")
        .command("CELL DIGIT", "enters a digit, column letter first: a1 5")
        .command("erase CELL", "empties a cell")
        .command("note CELL DIGITS", "switches pencil marks on or off: note a1 147")
        .command("notes fill", "pencils in every digit that clashes with nothing")
        .command("notes clear", "rubs out all pencil marks")
        .command("select CELL", "selects a cell, and shows its pencil marks")
        .digit_keys(1..=9, "", "writes the digit, or takes it away again")
        .keys(&[("0", "erase"), ("backspace", "erase"), ("delete", "erase")], "erases")
        .keys(&[("p", "pencil"), ("n", "pencil"), ("space", "pencil")], "switches the pencil on or off")
        .key("a", "notes fill", "pencils in all candidates")
        .key("escape", "select", "clears the selection")
        .level_help("81 cells on a line or 9 rows of 9, with . or 0 for an empty cell; or a .sdk, .ss or .sdm file")
        .default_level("easy")
        .generator("easy", "A new puzzle that scanning the boxes solves", |level, _| fresh(Grade::Easy, level))
        .generator("medium", "A new puzzle that needs singles in rows, columns and cells", |level, _| fresh(Grade::Medium, level))
        .generator("hard", "A new puzzle that needs locked candidates, pairs or triples", |level, _| fresh(Grade::Hard, level))
        .generator("expert", "A new puzzle that needs fish, wings, skyscrapers or kites", |level, _| fresh(Grade::Expert, level))
        .collections(read::collection)
        .layout(view::layout)
        .marks(view::marks)
        .panel(view::panel)
        .pointer(Sudoku::point)
        .score(|_| Score::time())
        .advisor(|game, _| advisor::advise(&game.sheet))
        .solver(|game, _| advisor::solve(&game.sheet))
        .turns()
        .snapshots()
}

fn fresh(grade: Grade, level: &Level) -> Result<String, Refusal> {
    Ok(generate::puzzle(grade, &mut Rng::new(level.seed)).to_string())
}

/// A game in progress.
#[derive(Default)]
pub struct Sudoku {
    sheet: Sheet,
    /// None if the puzzle has several solutions.
    grade: Option<Grade>,
    last: Option<Cell>,
    selected: Option<Cell>,
    /// A digit pressed where it couldn't be written, to see where it stands.
    sought: Option<Digit>,
    pencil: bool,
}

impl GridGame for Sudoku {
    type Element = view::Face;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        let (givens, solution) = read::puzzle(&level.text)?;
        let grade = || logic::grade_within(&givens, Grade::Expert).unwrap_or(Grade::Extreme);
        *self = Self {
            sheet: Sheet::new(givens),
            grade: solution.unique.then(grade),
            ..Self::default()
        };
        Ok(())
    }

    fn run(&mut self, out: &mut dyn GameOutput) -> Reply {
        if self.grade.is_none() {
            out.warning("This puzzle has several solutions. Any valid fill wins.");
        }
        Ok(Step::viewed())
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        match Command::parse(command)? {
            Command::Play(play) => self.play(play, out),
            Command::Press(digit) => self.press(digit, out),
            Command::EraseSelected => {
                let cell = self
                    .selected
                    .ok_or("select a cell to erase, or name one: “erase a1”")?;
                self.play(Move::Erase(cell), out)
            }
            Command::Select(cell) => self.select(cell),
            Command::TogglePencil => {
                self.pencil = !self.pencil;
                Ok(Step::viewed())
            }
        }
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = view::Face> {
        self
    }

    fn get_text_for(&self, face: &view::Face) -> Option<String> {
        Some(face.text())
    }

    fn get_image_for(&self, face: &view::Face) -> Option<Image> {
        Some(face.image())
    }

    fn grid_element_selected(&mut self, x: u32, y: u32, _out: &mut dyn GameOutput) -> Reply {
        self.select(Cell::at(Pos::new(x, y)))
    }

    fn direction_input(&mut self, dx: i32, dy: i32, _out: &mut dyn GameOutput) -> Reply {
        let Some(Pos { x, y }) = self.selected.map(Cell::pos) else {
            return self.select(self.last.or(Some(Cell::CENTRE)));
        };
        let wrap = |at: u32, step: i32| (at + step.rem_euclid(9) as u32) % 9;
        self.select(Cell::at(Pos::new(wrap(x, dx), wrap(y, dy))))
    }
}

impl Sudoku {
    fn outcome(&self) -> Option<Outcome> {
        self.sheet.is_complete(Cells::ALL).then_some(Outcome::Won)
    }

    /// The digit that is highlighted wherever it stands.
    fn focus(&self) -> Option<Digit> {
        self.sought
            .or(self.selected.and_then(|cell| self.sheet.board()[cell]))
    }

    fn select(&mut self, cell: Option<Cell>) -> Reply {
        (self.selected, self.sought) = (cell, None);
        Ok(Step::viewed())
    }

    fn point(&mut self, event: Pointer, _out: &mut dyn GameOutput) -> Reply {
        let Pointer::RightClick(pos) = event else {
            return Ok(Step::ignored());
        };
        self.pencil = !self.pencil;
        self.select(Cell::at(pos))
    }

    fn press(&mut self, digit: Digit, out: &mut dyn GameOutput) -> Reply {
        let play = match self
            .selected
            .filter(|&cell| self.sheet.givens()[cell].is_none())
        {
            Some(cell) if self.pencil => Move::Note(cell, digit.into()),
            Some(cell) if self.sheet.board()[cell] == Some(digit) => Move::Erase(cell),
            Some(cell) => Move::Enter(cell, digit),
            None => {
                self.sought = Some(digit).filter(|_| self.sought != Some(digit));
                return Ok(Step::viewed());
            }
        };
        self.play(play, out)
    }

    fn play(&mut self, play: Move, out: &mut dyn GameOutput) -> Reply {
        let before = self.sheet.clone();
        self.sheet.play(play)?;
        if self.sheet == before {
            return Ok(Step::viewed());
        }
        self.last = play.cell().or(self.last);
        let outcome = self.outcome();
        self.select(play.cell().or(self.selected).filter(|_| outcome.is_none()))?;
        if let Move::Enter(cell, digit) = play {
            self.announce(cell, digit, out);
        }
        Ok(Step::played(play).ending(outcome))
    }

    fn announce(&self, cell: Cell, digit: Digit, out: &mut dyn GameOutput) {
        let rivals = self.sheet.board().rivals(cell);
        let units = cell.units().map(Unit::cells).into_iter();
        let completed: Cells = units.filter(|&unit| self.sheet.is_complete(unit)).collect();
        if !rivals.is_empty() {
            out.warning(&format!("The {digit} in {cell} clashes with {rivals}."));
            out.cue(Sound::melody(&[220, 185], 70).into());
        } else if completed.is_empty() {
            out.cue(Cue::Appear(vec![cell.pos()]));
            out.cue(Sound::tap().into());
        } else {
            out.cue(Cue::Flip(completed.iter().map(Cell::pos).collect()));
            out.cue(Sound::chime().into());
        }
    }
}

impl Turns for Sudoku {
    fn moves(&self) -> Vec<String> {
        let moves = self
            .outcome()
            .is_none()
            .then(|| self.sheet.sensible_moves());
        moves.iter().flatten().map(Move::to_string).collect()
    }
}
