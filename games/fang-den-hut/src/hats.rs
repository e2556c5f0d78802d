//! The pieces: colours, hats, and what they carry. All are small and `Copy`, for the search.

use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

use crate::board::Field;

/// The most hats that a player can have.
pub const MOST_HATS: u8 = 6;

/// A player's colour, clockwise from the top left home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Side {
    /// The four colours, clockwise.
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];
}

/// Captured hats, counted by colour: four bits for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pile(u16);

impl Pile {
    /// So many hats of one colour, at most [`MOST_HATS`].
    #[inline]
    pub fn of(side: Side, count: u8) -> Self {
        Self(u16::from(count) << (4 * side as u8))
    }

    /// How many are of this colour.
    #[inline]
    pub fn count(self, side: Side) -> u8 {
        (self.0 >> (4 * side as u8)) as u8 & 0xf
    }

    /// How many there are in all.
    #[inline]
    pub fn total(self) -> u8 {
        Side::ALL.iter().map(|&side| self.count(side)).sum()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those of the other colours.
    #[inline]
    pub fn without(self, side: Side) -> Self {
        Self(self.0 & !Self::of(side, 0xf).0)
    }

    /// Each colour that is present, with its count.
    pub fn counts(self) -> impl Iterator<Item = (Side, u8)> {
        let counts = Side::ALL.map(|side| (side, self.count(side)));
        counts.into_iter().filter(|&(_, count)| count > 0)
    }
}

impl Add for Pile {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Pile {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// A free hat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hat {
    /// Where it stands.
    pub field: Field,
    /// The hats under it.
    pub prisoners: Pile,
}

impl Hat {
    /// A hat without prisoners.
    #[inline]
    pub fn bare(field: Field) -> Self {
        let prisoners = Pile::default();
        Self { field, prisoners }
    }
}

/// What one player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Team {
    /// Sorted by field and then by arrival, with blanks after them, so that equal teams compare equal.
    slots: [Hat; MOST_HATS as usize],
    free: u8,
    /// The foreign hats that this player has brought home.
    pub jailed: Pile,
}

impl Team {
    /// The free hats, by field and then by arrival.
    #[inline]
    pub fn hats(&self) -> &[Hat] {
        &self.slots[..self.free.into()]
    }

    /// The free hats on one field, the first to have arrived first.
    #[inline]
    pub fn on(&self, field: Field) -> impl Iterator<Item = Hat> + '_ {
        let hats = self.hats().iter().copied();
        hats.filter(move |hat| hat.field == field)
    }

    /// Whether no free hat is left.
    #[inline]
    pub fn is_out(&self) -> bool {
        self.free == 0
    }

    /// The prisoners under all its hats.
    pub fn carried(&self) -> Pile {
        let piles = self.hats().iter().map(|hat| hat.prisoners);
        piles.fold(Pile::default(), Pile::add)
    }

    /// Adds a hat, as the latest to arrive on its field.
    #[inline]
    pub(crate) fn put(&mut self, hat: Hat) {
        let mut place = usize::from(self.free);
        while place > 0 && self.slots[place - 1].field > hat.field {
            self.slots[place] = self.slots[place - 1];
            place -= 1;
        }
        self.slots[place] = hat;
        self.free += 1;
    }

    /// Removes a hat from `field`: the first to have arrived for 0, the second for 1.
    #[inline]
    pub(crate) fn take(&mut self, field: Field, nth: u8) -> Option<Hat> {
        let place = self.hats().iter().position(|hat| hat.field == field)? + usize::from(nth);
        let hat = *self.hats().get(place).filter(|hat| hat.field == field)?;
        self.free -= 1;
        self.slots.copy_within(place + 1.., place);
        self.slots[usize::from(self.free)] = Hat::default();
        Some(hat)
    }
}
