//! The rules as the search sees them.

use fearless_simd::{Level, Simd, dispatch};
use gridgame_api::Rng;
use gridgame_api::search::{Rules, Shares, Tuning};

use crate::bits;
use crate::rules::{Board, Square, Squares};

impl Rules for Board {
    type Move = Square;

    #[inline]
    fn turn(&self) -> usize {
        self.mover() as usize
    }

    #[inline]
    fn moves(&self, moves: &mut Vec<Square>) {
        moves.extend(self.legal());
    }

    #[inline]
    fn apply(&mut self, square: Square, _rng: &mut Rng) {
        self.place(square);
    }

    #[inline(always)]
    fn result(&self) -> Option<Shares> {
        Some(self.ending()?.shares(|side| side as usize))
    }

    fn playout(&mut self, _horizon: u32, rng: &mut Rng, _spare: &mut Vec<Square>) -> Shares {
        dispatch!(Level::new(), simd => play_at_random(simd, *self, rng))
    }

    fn tuning(&self) -> Tuning {
        Tuning {
            easy: 12,
            medium: 600,
            hard: 300_000,
            ..Tuning::default()
        }
    }
}

/// Finishes a game with every legal move equally likely.
#[inline(always)]
fn play_at_random<S: Simd>(simd: S, mut board: Board, rng: &mut Rng) -> Shares {
    loop {
        if let Some(result) = board.result() {
            return result;
        }
        let Squares(legal) = board.legal();
        board.place_with(simd, bits::nth(simd, legal, rng.below(legal.count_ones())));
    }
}
