//! What a line is worth. A line here is any `win` cells in a row: one way to win.

use gridgame_api::Pos;

use crate::rules::{Board, DIRECTIONS};

/// The worth of a line that one more mark completes. No sum of lesser lines reaches it.
pub const DECISIVE: i64 = 1 << 32;

/// A line's first cell and its direction.
pub type Line = (Pos, (i32, i32));

/// How many marks X and O have in a line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally(pub [u16; 2]);

impl Tally {
    /// Whether either side can still fill the line.
    pub fn is_open(self) -> bool {
        self.0.contains(&0)
    }

    /// What the line is worth to each side: nothing once the other has a mark in it.
    pub fn worth(self, win: u32) -> [i64; 2] {
        let [x, o] = self.0;
        [(x, o), (o, x)].map(|(own, other)| match win - u32::from(own) {
            _ if other > 0 => 0,
            ..=1 => DECISIVE,
            missing @ 2..=4 => 6i64.pow(5 - missing) + i64::from(own),
            _ => 1 + i64::from(own),
        })
    }
}

/// The lines through a cell that are still open. A window slides along each direction, so this
/// takes time in step with their length.
pub fn open_through(board: &Board, cell: Pos) -> Vec<(Line, Tally)> {
    let (win, mut lines) = (board.win() as usize, Vec::new());
    for (dx, dy) in DIRECTIONS {
        let behind: Vec<_> = board.ray(cell, (-dx, -dy)).take(win).collect();
        let ahead = board.ray(cell, (dx, dy)).take(win).skip(1);
        let cells = behind.into_iter().rev().chain(ahead);
        let cells: Vec<_> = cells.map(|cell| (cell, board.at(cell))).collect();
        let mut tally = Tally::default();
        for (end, &(_, entering)) in cells.iter().enumerate() {
            if let Some(side) = entering {
                tally.0[side as usize] += 1;
            }
            let Some(start) = (end + 1).checked_sub(win) else {
                continue;
            };
            let (first, leaving) = cells[start];
            if tally.is_open() {
                lines.push(((first, (dx, dy)), tally));
            }
            if let Some(side) = leaving {
                tally.0[side as usize] -= 1;
            }
        }
    }
    lines
}

/// What all the open lines through a cell are worth to each side.
pub fn worth_of_cell(board: &Board, cell: Pos) -> [i64; 2] {
    let worths = open_through(board, cell)
        .into_iter()
        .map(|(_, tally)| tally.worth(board.win()));
    worths.fold([0; 2], |[x, o], [more_x, more_o]| [x + more_x, o + more_o])
}

/// How much `mover` should want a cell of this worth. Winning comes first, then not losing, and
/// then building counts for a little more than blocking.
pub fn appeal(worth: [i64; 2], mover: usize) -> i64 {
    let (own, other) = (worth[mover], worth[1 - mover]);
    if own >= DECISIVE {
        i64::MAX
    } else {
        3 * own + 2 * other
    }
}
