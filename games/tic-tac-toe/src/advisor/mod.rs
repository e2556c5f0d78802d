//! The computer player: the generic search, steered by what the open lines are worth.

mod arena;
mod lines;

use std::cmp::Reverse;

use gridgame_api::prelude::*;
use gridgame_api::search::{self, Rules, Shares, Tuning};

use crate::rules::Board;
use arena::Arena;
use lines::{DECISIVE, Tally};

/// With at most so many empty cells, every move is searched, so that proofs are sound.
const FEW_CELLS: usize = 16;

/// How many of the most appealing moves are searched otherwise.
const BREADTH: usize = 8;

/// The best move on `board`, whose marks were made in the order of `played`.
pub fn advise(board: &Board, played: &[Pos], job: &mut Job) -> Result<Advice, Refusal> {
    let arena = Arena::new(board, played);
    let fight = Fight::new(board, &arena, job.budget.effort);
    let choice = search::best_move(&fight, job)?;
    let (cell, worth) = (arena.cells[choice.play], fight.worths[choice.play]);
    let reason = if worth[fight.turn()] >= DECISIVE {
        "It completes a line.".into()
    } else if worth[1 - fight.turn()] >= DECISIVE {
        "It blocks a line that is one mark from complete.".into()
    } else if board.room() <= FEW_CELLS && choice.proven {
        choice.reason()
    } else {
        "It looks best for building lines and blocking them.".into()
    };
    Ok(Advice::play(cell).because(reason).at([cell]))
}

/// A position within an arena. The board decides who wins; the rest only steers.
#[derive(Clone)]
struct Fight<'a> {
    board: Board,
    arena: &'a Arena,
    tallies: Vec<Tally>,
    /// For each cell of the arena, what its lines are worth to each side.
    worths: Vec<[i64; 2]>,
    /// The cells of the arena that are still empty.
    free: Vec<usize>,
    /// The most moves in a playout. A beginner looks no further than the next threat.
    foresight: u32,
}

impl<'a> Fight<'a> {
    fn new(board: &Board, arena: &'a Arena, effort: Effort) -> Self {
        let worths = arena
            .cells
            .iter()
            .map(|&cell| lines::worth_of_cell(board, cell));
        Self {
            board: board.clone(),
            arena,
            tallies: arena.tallies.clone(),
            worths: worths.collect(),
            free: (0..arena.cells.len()).collect(),
            foresight: if effort == Effort::Easy { 0 } else { 8 },
        }
    }

    fn appeal(&self, cell: usize) -> i64 {
        lines::appeal(self.worths[cell], self.turn())
    }
}

impl Rules for Fight<'_> {
    /// A cell's place in the arena.
    type Move = usize;

    fn turn(&self) -> usize {
        self.board.mover() as usize
    }

    fn moves(&self, moves: &mut Vec<usize>) {
        moves.extend(&self.free);
        let rank = |&cell: &usize| (Reverse(self.appeal(cell)), cell);
        if self.board.room() > FEW_CELLS && moves.len() > BREADTH {
            moves.select_nth_unstable_by_key(BREADTH, rank);
            moves.truncate(BREADTH);
        }
        moves.sort_unstable_by_key(rank);
        // A line that is one mark short must be completed or blocked.
        if self.appeal(moves[0]) >= DECISIVE {
            moves.truncate(1);
        }
    }

    fn apply(&mut self, cell: usize, _rng: &mut Rng) {
        let (mover, win) = (self.turn(), self.board.win());
        self.board
            .mark(self.arena.cells[cell])
            .expect("a free cell of the arena is empty");
        self.free.retain(|&other| other != cell);
        for &line in &self.arena.lines_of_cell[cell] {
            let tally = &mut self.tallies[line];
            let before = tally.worth(win);
            tally.0[mover] += 1;
            let after = tally.worth(win);
            for &neighbour in &self.arena.cells_of_line[line] {
                for side in 0..2 {
                    self.worths[neighbour][side] += after[side] - before[side];
                }
            }
        }
    }

    fn result(&self) -> Option<Shares> {
        match self.board.ending() {
            Some(ending) => Some(ending.shares(|side| side as usize)),
            None => self.free.is_empty().then(|| Shares::draw(2)),
        }
    }

    fn evaluate(&self) -> Shares {
        // Sums of squares favour cells where several lines meet, as forks are made of.
        let promise = |side: usize| {
            let worths = self
                .free
                .iter()
                .map(|&cell| self.worths[cell][side].min(600) as f32);
            worths.map(|worth| worth * worth).sum::<f32>().sqrt() + 50.0
        };
        let (own, other) = (1.3 * promise(self.turn()), promise(1 - self.turn()));
        Shares::duel(self.turn(), own / (own + other))
    }

    fn playout_move(&self, rng: &mut Rng, _spare: &mut Vec<usize>) -> usize {
        // Up to a half more, which varies the playouts and never outweighs a forced move.
        let blurred =
            |&cell: &usize| self.appeal(cell) as f32 * (1.0 + rng.below(64) as f32 / 128.0);
        let appeals = self.free.iter().map(blurred).zip(&self.free);
        let best = appeals.reduce(|best, next| if next.0 > best.0 { next } else { best });
        *best.expect("a fight with no result has a free cell").1
    }

    fn tuning(&self) -> Tuning {
        Tuning {
            horizon: self.foresight,
            exploration: 0.5,
            easy: 4,
            medium: (2 * u64::from(self.board.size()).pow(2)).min(200),
            hard: 100_000,
            ..Tuning::default()
        }
    }
}
