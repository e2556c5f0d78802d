//! Fresh puzzles of a given grade.

use gridgame_api::Rng;

use crate::board::{Board, Candidates};
use crate::geometry::Cells;
use crate::logic::{Grade, grade_within};
use crate::search;

/// Scanning a sparse board is slow work, however simple the technique.
const FEWEST_EASY_GIVENS: usize = 34;

/// A puzzle with one solution that needs a technique of this grade, and none above it.
pub fn puzzle(grade: Grade, rng: &mut Rng) -> Board {
    let fewest = if grade == Grade::Easy {
        FEWEST_EASY_GIVENS
    } else {
        0
    };
    loop {
        let puzzle = dig(rng, fewest, |board| is_within(board, grade));
        if grade_within(&puzzle, grade) == Some(grade) {
            return puzzle;
        }
    }
}

/// Whether [`grade_within`] would give a grade, by the quickest way to tell.
fn is_within(board: &Board, ceiling: Grade) -> bool {
    if ceiling == Grade::Easy {
        return grade_within(board, ceiling).is_some();
    }
    let mut candidates = Candidates::of(board);
    if candidates.settle().is_ok() && candidates.open().is_empty() {
        return true;
    }
    // Most boards that singles don't solve have a second solution, and finding it is far quicker
    // than trying every technique in vain.
    ceiling > Grade::Medium
        && search::is_unique(candidates)
        && grade_within(&candidates.board(), ceiling).is_some()
}

/// Empties a random full board as far as it stays `fair`, by pairs of opposite cells, so that the
/// givens make a symmetric pattern.
pub fn dig(rng: &mut Rng, fewest: usize, mut fair: impl FnMut(&Board) -> bool) -> Board {
    let mut board = search::random_solution(rng);
    let mut givens = Cells::ALL;
    let mut half: Vec<_> = Cells::ALL.iter().take(41).collect();
    rng.shuffle(&mut half);
    for cell in half {
        let (mut thinner, left) = (board, givens - cell - cell.opposite());
        (thinner[cell], thinner[cell.opposite()]) = (None, None);
        if left.len() >= fewest && fair(&thinner) {
            (board, givens) = (thinner, left);
        }
    }
    board
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_is_symmetric_has_one_solution_and_needs_exactly_its_grade() {
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];
        for (rank, grade) in grades.into_iter().enumerate() {
            for seed in 0..40 {
                let puzzle = puzzle(grade, &mut Rng::new(seed));
                assert!(search::solve(&puzzle).unwrap().unique, "{puzzle}");
                assert_eq!(grade_within(&puzzle, Grade::Extreme), Some(grade));
                for &lower in &grades[..rank] {
                    assert_eq!(grade_within(&puzzle, lower), None);
                }
                assert!(
                    puzzle
                        .digits()
                        .all(|(cell, _)| puzzle[cell.opposite()].is_some())
                );
            }
        }
    }
}
