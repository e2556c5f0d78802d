//! The part of the board that is worth thinking about. Its size has a limit, so a move on a vast
//! board takes no longer than one on a small board.

use std::cmp::Reverse;

use gridgame_api::Pos;
use rustc_hash::{FxHashMap, FxHashSet};

use super::lines::{self, Tally};
use crate::rules::{Board, DIRECTIONS};

/// The most cells in an arena. Where lines are long, `MOST_LINES` leaves room for fewer.
const MOST_CELLS: usize = 160;
const MOST_LINES: usize = 32_000;

/// The most lines to weigh in choosing the arena's cells.
const LINES_TO_WEIGH: usize = 400_000;

/// How many cells from a mark a good move may lie.
const REACH: usize = 3;

/// Empty cells, and the open lines through them. Each is known by its place in these lists.
pub struct Arena {
    pub cells: Vec<Pos>,
    pub lines_of_cell: Vec<Vec<usize>>,
    pub cells_of_line: Vec<Vec<usize>>,
    pub tallies: Vec<Tally>,
}

impl Arena {
    /// The most appealing cells of `board`, whose marks were made in the order of `played`.
    pub fn new(board: &Board, played: &[Pos]) -> Self {
        let lines_per_cell = DIRECTIONS.len() * board.win() as usize;
        let most = MOST_CELLS.min(MOST_LINES / lines_per_cell);
        let mut cells = if board.room() <= most {
            board.empty_cells().collect()
        } else {
            near_latest_marks(board, played, LINES_TO_WEIGH / lines_per_cell)
        };
        let mover = board.mover() as usize;
        cells.sort_by_cached_key(|&cell| {
            Reverse(lines::appeal(lines::worth_of_cell(board, cell), mover))
        });
        cells.truncate(most);

        let (mut numbers, mut tallies) = (FxHashMap::default(), Vec::new());
        let mut lines_of_cell = vec![Vec::new(); cells.len()];
        let mut cells_of_line = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            for (line, tally) in lines::open_through(board, cell) {
                let number = *numbers.entry(line).or_insert_with(|| {
                    tallies.push(tally);
                    cells_of_line.push(Vec::new());
                    tallies.len() - 1
                });
                lines_of_cell[index].push(number);
                cells_of_line[number].push(index);
            }
        }
        Self {
            cells,
            lines_of_cell,
            cells_of_line,
            tallies,
        }
    }
}

/// Up to about `most` empty cells in line with the latest marks, and never none.
fn near_latest_marks(board: &Board, played: &[Pos], most: usize) -> Vec<Pos> {
    if played.is_empty() {
        return vec![Pos::new(board.size() / 2, board.size() / 2)];
    }
    let directions = DIRECTIONS
        .into_iter()
        .flat_map(|(dx, dy)| [(dx, dy), (-dx, -dy)]);
    let around = |&mark| {
        directions
            .clone()
            .flat_map(move |way| board.ray(mark, way).skip(1).take(REACH))
    };
    let mut seen = FxHashSet::default();
    let near = played.iter().rev().flat_map(around);
    near.filter(|&cell| board.at(cell).is_none() && seen.insert(cell))
        .take(most)
        .collect()
}
