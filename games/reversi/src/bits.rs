//! Runs of discs on bitboards, where a1 is bit 0, h1 bit 7 and h8 bit 63. The four lanes of a
//! vector look along the four lines through a square at once.

use fearless_simd::{prelude::*, u64x4};

/// From one square of a line to the next: across, down, and along both diagonals.
const STEPS: [u64; 4] = [1, 8, 7, 9];

/// Where a disc can be enclosed along each line. Leaving out the side columns also keeps a run
/// from wrapping into the next row.
const INSIDE: [u64; 4] = [NO_SIDES, u64::MAX, NO_SIDES, NO_SIDES];
const NO_SIDES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The squares where `own` may play.
#[inline(always)]
pub fn legal<S: Simd>(simd: S, own: u64, other: u64) -> u64 {
    let steps: u64x4<S> = STEPS.simd_into(simd);
    let (forward, backward) = runs(simd, own, other);
    union((forward << steps) | (backward >> steps)) & !(own | other)
}

/// The discs that turn over when `own` plays on the square of the bit `placed`.
#[inline(always)]
pub fn flips<S: Simd>(simd: S, own: u64, other: u64, placed: u64) -> u64 {
    let (steps, none): (u64x4<S>, _) = (STEPS.simd_into(simd), u64x4::splat(simd, 0));
    let own = u64x4::splat(simd, own);
    let (forward, backward) = runs(simd, placed, other);
    let forward = (forward & (own >> steps)).simd_eq(0).select(none, forward);
    let backward = (backward & (own << steps))
        .simd_eq(0)
        .select(none, backward);
    union(forward | backward)
}

/// The unbroken runs of `other` that start next to a square of `from`, towards higher and towards
/// lower bits. They grow by one disc, by one more, and twice by two: six is the longest.
#[inline(always)]
fn runs<S: Simd>(simd: S, from: u64, other: u64) -> (u64x4<S>, u64x4<S>) {
    let (steps, inside): (u64x4<S>, u64x4<S>) = (STEPS.simd_into(simd), INSIDE.simd_into(simd));
    let (from, other, leaps) = (u64x4::splat(simd, from), inside & other, steps + steps);
    let (mut forward, mut backward) = (other & (from << steps), other & (from >> steps));
    forward |= other & (forward << steps);
    backward |= other & (backward >> steps);
    let (pairs_forward, pairs_backward) = (other & (other << steps), other & (other >> steps));
    for _ in 0..2 {
        forward |= pairs_forward & (forward << leaps);
        backward |= pairs_backward & (backward >> leaps);
    }
    (forward, backward)
}

#[inline(always)]
fn union<S: Simd>(lanes: u64x4<S>) -> u64 {
    let (low, high) = lanes.split();
    let [a, b]: [u64; 2] = (low | high).into();
    a | b
}

/// The set bit that has `rank` set bits below it.
#[inline(always)]
pub fn nth<S: Simd>(simd: S, bits: u64, rank: u32) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        return deposit(avx2, 1 << rank, bits);
    }
    let rest = (0..rank).fold(bits, |bits, _| bits & (bits - 1));
    rest & rest.wrapping_neg()
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn deposit(avx2: Avx2, source: u64, mask: u64) -> u64 {
        std::arch::x86_64::_pdep_u64(source, mask)
    }
);

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use gridgame_api::Rng;

    use super::*;

    /// The discs that a move encloses, found by walking from square to square.
    fn walked(own: u64, other: u64, square: i32) -> u64 {
        let directions = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)));
        let enclosed = directions.map(|(dx, dy)| {
            let ray = (1..8).map(|far| (square % 8 + far * dx, square / 8 + far * dy));
            let ray = ray.take_while(|(x, y)| (0..8).contains(x) && (0..8).contains(y));
            let mut run = 0;
            for bit in ray.map(|(x, y)| 1 << (8 * y + x)) {
                if other & bit == 0 {
                    return if own & bit == 0 { 0 } else { run };
                }
                run |= bit;
            }
            0
        });
        enclosed.sum()
    }

    fn agrees_with_walking<S: Simd>(simd: S) {
        let mut rng = Rng::new(1);
        for _ in 0..2_000 {
            let other = rng.bits() | (rng.bits() & rng.bits());
            let own = rng.bits() & !other;
            let mut squares = Vec::new();
            for square in (0..64).filter(|square| (own | other) >> square & 1 == 0) {
                let expected = walked(own, other, square);
                assert_eq!(flips(simd, own, other, 1 << square), expected);
                squares.extend((expected != 0).then_some(1 << square));
            }
            let legal = legal(simd, own, other);
            let listed = (0..legal.count_ones()).map(|rank| nth(simd, legal, rank));
            assert_eq!(listed.collect::<Vec<u64>>(), squares);
        }
    }

    #[test]
    fn old_and_new_processors_find_the_runs_that_walking_finds() {
        for level in [Level::baseline(), Level::new()] {
            dispatch!(level, simd => agrees_with_walking(simd));
        }
    }
}
