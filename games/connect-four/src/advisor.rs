//! The rules as the search sees them.

use fearless_simd::{Level, Simd, dispatch};
use gridgame_api::Rng;
use gridgame_api::search::{Rules, Shares, Tuning};

use crate::rules::{Board, Column, Ending, WIDTH};

/// The middle lies on the most lines, so it is tried first.
const FROM_THE_MIDDLE: [u8; WIDTH as usize] = [3, 2, 4, 1, 5, 0, 6];

impl Rules for Board {
    type Move = Column;

    #[inline]
    fn turn(&self) -> usize {
        self.mover() as usize
    }

    #[inline]
    fn moves(&self, moves: &mut Vec<Column>) {
        let columns = FROM_THE_MIDDLE.map(Column).into_iter();
        moves.extend(columns.filter(|&column| self.has_room(column)));
    }

    #[inline]
    fn apply(&mut self, column: Column, _rng: &mut Rng) {
        self.drop_disc(column);
    }

    #[inline]
    fn result(&self) -> Option<Shares> {
        self.ending().map(shares)
    }

    #[inline]
    fn playout(&mut self, _horizon: u32, rng: &mut Rng, _spare: &mut Vec<Column>) -> Shares {
        let seed = rng.bits();
        shares(dispatch!(Level::new(), simd => play_at_random(simd, *self, seed)))
    }

    fn tuning(&self) -> Tuning {
        Tuning {
            easy: 50,
            medium: 1_500,
            hard: 2_000_000,
            ..Tuning::default()
        }
    }
}

#[inline]
fn shares(ending: Ending) -> Shares {
    ending.shares(|side| side as usize)
}

/// Finishes a game with every legal move equally likely.
#[inline(always)]
fn play_at_random<S: Simd>(simd: S, mut board: Board, seed: u64) -> Ending {
    // A move takes fewer instructions than a draw from `Rng`, so a few dozen columns come from the
    // high bits of a Lehmer generator, at one multiplication each.
    const MULTIPLIER: u64 = 0xf135_7aea_2e62_a9c5;
    let mut state = seed | 1;
    loop {
        if let Some(ending) = board.ending_with(simd) {
            return ending;
        }
        // Few columns are ever full, so drawing again is quicker than listing the others.
        loop {
            let column = Column((((state >> 32) * u64::from(WIDTH)) >> 32) as u8);
            state = state.wrapping_mul(MULTIPLIER);
            if board.has_room(column) {
                break board.drop_disc(column);
            }
        }
    }
}
