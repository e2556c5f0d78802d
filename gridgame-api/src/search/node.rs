//! The tree's storage, laid out so that eight moves are compared at once and without a branch.

/// The moves in one [`Block`].
pub const LANES: usize = 8;

/// The doubt about a move that was never tried. It outweighs any mean.
const UNTRIED: f32 = 1e30;

/// The mean of a move that must never be chosen: a proven loss, or a lane with no move.
const SHUNNED: f32 = -1.0;

/// Below this, a step of the running mean would be lost to rounding.
const LEAST_STEP: f32 = 1.0 / (1 << 20) as f32;

/// What a move leads to: nothing yet, a node, or a proven result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link(u32);

impl Link {
    /// The root follows no move, so its place can stand for "none".
    pub const NONE: Self = Self(0);
    const PROOF: u32 = 1 << 31;

    #[inline]
    pub fn to_node(node: usize) -> Self {
        Self(node as u32)
    }

    #[inline]
    pub fn to_proof(proof: usize) -> Self {
        Self(proof as u32 | Self::PROOF)
    }

    #[inline]
    pub fn node(self) -> Option<usize> {
        (self.0.cast_signed() > 0).then_some(self.0 as usize)
    }

    #[inline]
    pub fn proof(self) -> Option<usize> {
        (self.0 >= Self::PROOF).then_some((self.0 & !Self::PROOF) as usize)
    }
}

/// Eight moves of a node. A node is as many blocks in a row as its moves need, and is known by the
/// place of the first, whose [`Head`] alone counts.
#[derive(Clone)]
#[repr(C, align(16))]
pub struct Block<M> {
    /// The mover's mean share after each move.
    pub means: [f32; LANES],
    /// One over the square root of each move's visits.
    doubts: [f32; LANES],
    pub links: [Link; LANES],
    pub head: Head,
    pub moves: [M; LANES],
    pub visits: [u32; LANES],
}

/// What holds for a whole node.
#[derive(Clone, Copy)]
pub struct Head {
    /// The weight of doubt against mean, which grows with the visits.
    pub curiosity: f32,
    pub visits: u32,
    pub moves: u32,
    pub player: u32,
    /// Another node that luck has made of the same move.
    pub alternative: Link,
}

impl Head {
    #[inline]
    pub fn new(player: usize, moves: usize) -> Self {
        Self {
            curiosity: 1.0,
            visits: 1,
            moves: moves as u32,
            player: player as u32,
            alternative: Link::NONE,
        }
    }

    /// Counts a visit. `exploration` is the square of UCB1's constant.
    #[inline]
    pub fn visit(&mut self, exploration: f32) {
        self.visits = self.visits.saturating_add(1);
        self.curiosity = (exploration * rough_ln(self.visits)).sqrt();
    }
}

/// A float's bits, read as a number, are nearly its logarithm. This is at most 0.06 too low, and
/// the same on every machine, which the system's `ln` is not.
#[inline]
fn rough_ln(number: u32) -> f32 {
    let above_one = (number as f32).to_bits() - 1f32.to_bits();
    above_one.cast_signed() as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}

impl<M: Copy> Block<M> {
    /// A block of one to eight untried moves.
    #[inline]
    pub fn new(head: Head, moves: &[M]) -> Self {
        let count = moves.len() as i32;
        let lanes = |used, spare| {
            std::array::from_fn(|lane| if (lane as i32) < count { used } else { spare })
        };
        Self {
            means: lanes(0.0, SHUNNED),
            doubts: lanes(UNTRIED, 0.0),
            links: [Link::NONE; LANES],
            head,
            moves: std::array::from_fn(|lane| moves[lane.min(moves.len() - 1)]),
            visits: [0; LANES],
        }
    }

    /// The highest upper confidence bound, and the first lane that has it.
    #[inline]
    pub fn most_promising(&self, curiosity: f32) -> (f32, usize) {
        // Each bound carries its lane in its lowest bits, so the maximum tells where it came from.
        const LANE_BITS: u32 = LANES as u32 - 1;
        let bounds: [f32; LANES] = std::array::from_fn(|lane| {
            let bound = self.means[lane] + curiosity * self.doubts[lane] + 1.0;
            f32::from_bits((bound.to_bits() | LANE_BITS) ^ lane as u32)
        });
        let max = |a: f32, b: f32| if a > b { a } else { b };
        let four: [f32; 4] = std::array::from_fn(|lane| max(bounds[lane], bounds[lane + 4]));
        let best = max(max(four[0], four[2]), max(four[1], four[3])).to_bits();
        (
            f32::from_bits(best | LANE_BITS),
            (!best & LANE_BITS) as usize,
        )
    }

    /// Counts one more simulation through a move.
    #[inline]
    pub fn record(&mut self, lane: usize, share: f32) {
        self.visits[lane] = self.visits[lane].saturating_add(1);
        let step = 1.0 / self.visits[lane] as f32;
        self.doubts[lane] = step.sqrt();
        let step = if step > LEAST_STEP { step } else { LEAST_STEP };
        self.means[lane] += (share - self.means[lane]) * step;
    }

    /// Counts a simulation through a move whose share is beyond doubt.
    pub fn settle(&mut self, lane: usize, share: f32, proof: usize) {
        self.visits[lane] = self.visits[lane].saturating_add(1);
        self.means[lane] = if share > 0.0 { share } else { SHUNNED };
        self.doubts[lane] = 0.0;
        self.links[lane] = Link::to_proof(proof);
    }
}
