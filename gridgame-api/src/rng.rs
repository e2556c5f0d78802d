use std::collections::VecDeque;

use rand::Rng as _;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

/// A game's only source of chance: PCG-64 MCG, giving the same numbers on every machine.
///
/// Seeding and sampling are written out here, and pinned by tests, because saves replay through
/// them and `rand` changes its sampling between versions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rng(Pcg64Mcg);

impl Rng {
    /// A generator whose numbers follow from `seed`. Nearby seeds give unrelated numbers.
    pub fn new(seed: u64) -> Self {
        let high = scramble(seed);
        Self(Pcg64Mcg::new(
            u128::from(high) << 64 | u128::from(scramble(high)),
        ))
    }

    /// Sixty-four random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, or 0 if `bound` is 0. The bias is below one in 2³².
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u32
    }

    /// True `times` in `out_of`.
    #[inline]
    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    /// The roll of a six-sided die.
    #[inline]
    pub fn die(&mut self) -> u8 {
        self.below(6) as u8 + 1
    }

    /// One of `items`, unless there are none.
    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// One step of SplitMix64.
fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl Default for Rng {
    fn default() -> Self {
        Self::new(0)
    }
}

// Stored as hexadecimal text, because many JSON readers round a 128-bit number.
impl From<Rng> for String {
    fn from(rng: Rng) -> Self {
        format!("{:032x}", rng.0.state())
    }
}

impl TryFrom<String> for Rng {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let state = u128::from_str_radix(&text, 16)
            .map_err(|_| "the generator's state must be 32 hexadecimal digits")?;
        Ok(Self(Pcg64Mcg::new(state)))
    }
}

/// A six-sided die that shows given rolls first, and random ones after them.
///
/// [`options::DICE`](crate::options::DICE) lets players give those rolls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    #[serde(deserialize_with = "faces")]
    given: VecDeque<u8>,
    rng: Rng,
}

impl Dice {
    /// A die that shows `given`, and then what `rng` rolls.
    pub fn new(given: Vec<u8>, rng: Rng) -> Self {
        Self {
            given: given.into(),
            rng,
        }
    }

    /// The next roll.
    #[inline]
    pub fn roll(&mut self) -> u8 {
        self.given.pop_front().unwrap_or_else(|| self.rng.die())
    }
}

fn faces<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<VecDeque<u8>, D::Error> {
    let rolls = VecDeque::deserialize(deserializer)?;
    match rolls.iter().find(|roll| !(1..=6).contains(*roll)) {
        Some(roll) => Err(serde::de::Error::custom(format!(
            "a die has no face {roll}"
        ))),
        None => Ok(rolls),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_and_shuffles_never_change() {
        let mut rng = Rng::new(1);
        let rolls: [u8; 8] = std::array::from_fn(|_| rng.die());
        let mut cards = [0, 1, 2, 3, 4, 5];
        rng.shuffle(&mut cards);
        assert_eq!(
            (rolls, cards),
            ([4, 3, 1, 3, 3, 5, 4, 3], [5, 0, 3, 2, 4, 1])
        );
    }

    #[test]
    fn a_stored_generator_goes_on_where_it_was() {
        let mut rng = Rng::new(9);
        rng.bits();
        let mut copy: Rng = serde_json::from_str(&serde_json::to_string(&rng).unwrap()).unwrap();
        assert_eq!(copy.bits(), rng.bits());
    }

    #[test]
    fn given_rolls_come_before_seeded_ones() {
        let mut dice = Dice::new(vec![6, 6], Rng::new(1));
        assert_eq!(
            [dice.roll(), dice.roll(), dice.roll()],
            [6, 6, Rng::new(1).die()]
        );
    }

    #[test]
    fn stored_dice_with_a_seventh_face_are_refused() {
        let error = serde_json::from_str::<Dice>(r#"{"given":[7],"rng":"1"}"#).unwrap_err();
        assert!(error.to_string().contains("no face 7"));
    }
}
