//! A guess at who will win: each player's strength, counted in hats.
//!
//! It takes no notice of the die, and weighs all six rolls instead. That keeps the luck of one
//! sampled roll out of the search's averages.

use gridgame_api::search::Shares;

use crate::board::Field;
use crate::hats::{Hat, Side, Team};
use crate::rules::{Position, RuleSet};

/// An own prisoner that is being carried home, and what is added once it is nearly there.
const RESCUED: f32 = 0.65;
const NEARLY_HOME: f32 = 0.35;
/// A prisoner that may yet be won back, because its captor is far from home.
const HOSTAGE: f32 = 0.12;
/// About the longest way home.
const FAR: f32 = 15.0;

/// What a sure capture costs, beyond the hat, for each prisoner that either player could free.
const STAKE: f32 = 0.6;
/// The part of a loss that a sure recapture makes good.
const REVENGE: f32 = 0.55;
/// The weight of being caught by a 6 and the roll after it.
const LONG_SHOT: f32 = 0.5;
/// The weight of a threat that can be answered first, and what fleeing from the worst takes off.
const THREAT: f32 = 0.4;
const FLIGHT: f32 = 0.14;

/// How a player feels about fighting.
#[derive(Clone, Copy)]
pub struct Mood {
    /// How much of the danger it sees, from 0 to 1.
    pub caution: f32,
    /// The part of its strength that it would give for a capture, anyone's, to happen.
    pub unrest: f32,
}

impl Mood {
    pub const CALM: Self = Self {
        caution: 1.0,
        unrest: 0.0,
    };
}

/// How far some hats are from a field: one bit for each distance.
#[derive(Clone, Copy, Default)]
pub struct Range(u32);

impl Range {
    #[inline]
    pub fn of(team: &Team, field: Field) -> Self {
        let distances = team.hats().iter().map(|hat| field.distance(hat.field));
        Self(distances.fold(0, |bits, distance| bits | 1 << distance))
    }

    /// How many of the six rolls take one of the hats to the field.
    #[inline]
    pub fn rolls(self) -> u8 {
        // A table, because the default build has no instruction for counting bits.
        const ONES: [u8; 8] = [0, 1, 1, 2, 1, 2, 2, 3];
        ONES[self.0 as usize >> 1 & 7] + ONES[self.0 as usize >> 4 & 7]
    }

    #[inline]
    fn chance(self) -> f32 {
        f32::from(self.rolls()) * (1.0 / 6.0)
    }

    #[inline]
    fn chance_after_a_six(self) -> f32 {
        Self(self.0 >> 6).chance() * (1.0 / 6.0)
    }
}

/// Each colour's share of the win, as `viewer` sees it in this mood.
pub fn evaluate(position: &Position, viewer: Side, mood: Mood) -> Shares {
    let order = position.order();
    let first = order.iter().position(|&side| side == position.mover());
    let (done, to_come) = order.split_at(first.unwrap_or(0));
    let round = to_come.iter().chain(done).copied();

    let mut strength = material(position);
    let mut prey = Range::default();
    for side in round.clone() {
        let (mut danger, mut worst_threat) = (0.0, 0.0f32);
        let hats = position.team(side).hats().iter();
        for &hat in hats.filter(|hat| hat.field.is_ordinary()) {
            let (mut threat, mut moves_first) = (0.0, true);
            for hunter in round.clone() {
                if hunter == side {
                    moves_first = false;
                    continue;
                }
                let range = Range::of(position.team(hunter), hat.field);
                if hunter == viewer {
                    prey.0 |= range.0;
                }
                if moves_first {
                    danger += expected_loss(position, side, hat, hunter, range);
                } else {
                    threat += range.chance();
                }
            }
            danger += THREAT * threat;
            worst_threat = worst_threat.max(threat);
        }
        strength[side as usize] -= mood.caution * (danger - FLIGHT * worst_threat);
    }

    strength[viewer as usize] /= 1.0 + mood.unrest * idleness(prey);
    Shares::weighted(Side::ALL.map(|side| {
        // Two hats beat one far more often than two times in three.
        let strength = strength[side as usize].max(0.01);
        let alive = f32::from(!position.team(side).is_out());
        alive * strength * strength * strength.sqrt().sqrt()
    }))
}

/// Each colour's free hats, and the worth of those that may be freed.
fn material(position: &Position) -> [f32; 4] {
    let mut worth = Side::ALL.map(|side| position.team(side).hats().len() as f32);
    for &captor in position.order() {
        let hats = position.team(captor).hats().iter();
        for hat in hats.filter(|&&hat| position.may_go_home(hat)) {
            let way = f32::from(hat.field.distance(Field::home(captor))) / FAR;
            for side in Side::ALL {
                let each = if side == captor {
                    RESCUED + NEARLY_HOME * (1.0 - way)
                } else {
                    HOSTAGE * way
                };
                worth[side as usize] += each * f32::from(hat.prisoners.count(side));
            }
        }
    }
    worth
}

/// What `owner` stands to lose with this hat when `hunter` rolls.
#[inline]
fn expected_loss(position: &Position, owner: Side, hat: Hat, hunter: Side, range: Range) -> f32 {
    let mut loss = LONG_SHOT * range.chance_after_a_six();
    if range.rolls() > 0 {
        let stake = match position.rules() {
            RuleSet::Normal => hat.prisoners.count(owner) + hat.prisoners.count(hunter),
            RuleSet::Alternative => 0,
        };
        let cover = Range::of(position.team(owner), hat.field).chance();
        loss += range.chance() * (1.0 + STAKE * f32::from(stake) - REVENGE * cover);
    }
    loss
}

/// 1 with a hat to catch within one roll, and more the farther off the nearest is.
fn idleness(prey: Range) -> f32 {
    match prey.0.trailing_zeros().min(20) {
        ..=6 => 1.0,
        steps => 2.0 + (steps - 6) as f32 / 8.0,
    }
}
