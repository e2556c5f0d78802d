//! Solving by trial and error: quick and complete, but it explains nothing.

use gridgame_api::Rng;

use crate::board::{Board, Candidates, Impasse};
use crate::geometry::{Cell, Cells, Digit, Digits, Units};

/// A way to complete a board.
#[derive(Clone, Copy, Debug)]
pub struct Solution {
    pub board: Board,
    /// Whether there is no other.
    pub unique: bool,
}

pub fn solve(board: &Board) -> Result<Solution, Impasse> {
    if let Some(repeat) = repeat(board) {
        return Err(repeat);
    }
    let mut start = Candidates::of(board);
    if let Some(impasse) = plain_impasse(&start) {
        return Err(impasse);
    }
    // An impasse further on would name a cell that the player sees nothing wrong with.
    start.settle().map_err(|_| Impasse::Exhausted)?;
    let found = Search::run(start, 2, Digits::first);
    Ok(Solution {
        board: *found.first().ok_or(Impasse::Exhausted)?,
        unique: found.len() == 1,
    })
}

pub fn is_unique(candidates: Candidates) -> bool {
    Search::run(candidates, 2, Digits::first).len() == 1
}

/// A full board, drawn at random.
pub fn random_solution(rng: &mut Rng) -> Board {
    let choose = |digits: Digits| digits.iter().nth(rng.below(digits.len() as u32) as usize);
    Search::run(Candidates::of(&Board::default()), 1, choose)[0]
}

fn repeat(board: &Board) -> Option<Impasse> {
    let mut taken = [Units::NONE; 9];
    board.digits().find_map(|(cell, digit)| {
        let (units, taken) = (Units::from_iter(cell.units()), &mut taken[digit.index()]);
        let again = (*taken & units).first();
        *taken = *taken | units;
        again.map(|unit| Impasse::Repeated(unit, digit, board.holding(digit) & unit.cells()))
    })
}

/// An impasse that shows before any digit is filled in.
fn plain_impasse(start: &Candidates) -> Option<Impasse> {
    let [none] = start.by_count();
    none.first().map(Impasse::NoDigit).or_else(|| {
        Digits::ALL.iter().find_map(|digit| {
            let mut units = start.lacking(digit).iter();
            let unit = units.find(|unit| !unit.cells().meets(start.places(digit)))?;
            Some(Impasse::NoPlace(unit, digit))
        })
    })
}

struct Search<Choose> {
    wanted: usize,
    found: Vec<Board>,
    choose: Choose,
    /// How many impasses each cell has had a part in. Guessing there first finds the flaw in a
    /// sparse, impossible puzzle, where guessing by fewest candidates alone thrashes.
    trouble: [u64; 81],
}

impl<Choose: FnMut(Digits) -> Option<Digit>> Search<Choose> {
    fn run(start: Candidates, wanted: usize, choose: Choose) -> Vec<Board> {
        let mut search = Self {
            wanted,
            found: Vec::new(),
            choose,
            trouble: [1; 81],
        };
        search.explore(start);
        search.found
    }

    fn explore(&mut self, mut candidates: Candidates) {
        while self.found.len() < self.wanted {
            if let Err(impasse) = candidates.settle() {
                return self.blame(impasse, candidates.open());
            }
            let Some(cell) = self.tightest(&candidates) else {
                return self.found.push(candidates.board());
            };
            let digit = (self.choose)(candidates.digits(cell)).expect("settled cells have digits");
            let mut guess = candidates;
            guess.place(cell, digit);
            self.explore(guess);
            candidates.strike(cell.into(), digit.into());
        }
    }

    fn blame(&mut self, impasse: Impasse, open: Cells) {
        let cells = match impasse {
            Impasse::NoDigit(cell) => cell.into(),
            Impasse::NoPlace(unit, _) => unit.cells() & open,
            Impasse::Repeated(..) | Impasse::Exhausted => Cells::NONE,
        };
        cells
            .iter()
            .for_each(|cell| self.trouble[cell.index()] += 1);
    }

    /// The empty cell with the most trouble for its number of candidates.
    fn tightest(&self, candidates: &Candidates) -> Option<Cell> {
        let groups = candidates.by_count::<10>().into_iter().zip(0..).skip(2);
        let cells = groups.flat_map(|(cells, count)| {
            let share: u64 = (1 << 16) / (count * count * count);
            cells.iter().map(move |cell| (cell, share))
        });
        let tightest = cells.max_by_key(|(cell, share)| self.trouble[cell.index()] * share);
        tightest.map(|(cell, _)| cell)
    }
}
