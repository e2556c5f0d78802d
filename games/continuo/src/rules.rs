//! The table, the hand and the score.

use gridgame_api::Pos;
use serde::{Deserialize, Serialize};

use crate::card::{Card, Segment, Side};
use crate::deck::Deck;

/// With these sides, 30 cards in a line from either first card fit in every direction.
pub const WIDTH: u32 = 64;
pub const HEIGHT: u32 = 63;
pub const FIRST_CELLS: [Pos; 2] = [Pos::new(31, 31), Pos::new(32, 31)];
pub const CHEAT_COST: i64 = 20;

/// One of the four places in the hand. It is stored and printed as its number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Slot(u8);

impl Slot {
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl TryFrom<u8> for Slot {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Some(Self(number))
            .filter(|slot| Self::ALL.contains(slot))
            .ok_or("a slot is 1 to 4")
    }
}

impl From<Slot> for u8 {
    fn from(slot: Slot) -> Self {
        slot.0
    }
}

/// Which card goes where, turned how far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub slot: Slot,
    /// Sixths clockwise from how the deck lists the card.
    pub turns: u8,
    pub cell: Pos,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("slot {0} is empty: choose one that still has a card")]
    EmptySlot(Slot),
    #[error("a card is turned 0 to 5 times, not {0}")]
    Turns(u8),
    #[error("{0} already has a card: choose an empty cell beside one")]
    Taken(Pos),
    #[error("{0} touches no card: choose an empty cell beside one")]
    Apart(Pos),
    #[error("all cards are laid, so the game is over")]
    Over,
}

/// What each edge of a card scores where it is laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Points(pub [u8; 6]);

impl Points {
    pub fn scoring_edges(self) -> impl Iterator<Item = u8> + Clone {
        self.0.into_iter().filter(|&points| points > 0)
    }

    pub fn total(self) -> i64 {
        let edges = self.scoring_edges();
        edges.clone().map(i64::from).sum::<i64>() * edges.count() as i64
    }
}

fn edge_points(ours: Segment, theirs: Segment) -> u8 {
    let likenesses = u8::from(ours.hue == theirs.hue) + u8::from(ours.value == theirs.value);
    likenesses * (ours.value + theirs.value)
}

/// An empty cell that touches a card, and the segment beyond each of its sides.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub cell: Pos,
    pub facing: [Option<Segment>; 6],
}

impl Opening {
    fn points(&self, card: Card) -> Points {
        Points(Side::ALL.map(|side| {
            self.facing[side as usize].map_or(0, |theirs| edge_points(card[side], theirs))
        }))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    /// In the order in which they were laid, and as they lie.
    laid: Vec<(Pos, Card)>,
    openings: Vec<Opening>,
    hand: [Option<Card>; 4],
    /// The next card is the last.
    stock: Vec<Card>,
    earned: i64,
}

impl Table {
    pub fn new(Deck([first, second, a, b, c, d, stock @ ..]): Deck) -> Self {
        let mut table = Self {
            hand: [a, b, c, d].map(Some),
            stock: stock.into_iter().rev().collect(),
            ..Self::default()
        };
        table.put(FIRST_CELLS[0], first.with_six_facing(Side::E));
        table.put(FIRST_CELLS[1], second.with_six_facing(Side::W));
        table
    }

    pub fn laid(&self) -> &[(Pos, Card)] {
        &self.laid
    }

    pub fn openings(&self) -> &[Opening] {
        &self.openings
    }

    pub fn card(&self, slot: Slot) -> Result<Card, Illegal> {
        self.hand[slot.index()].ok_or(Illegal::EmptySlot(slot))
    }

    /// The cards that are face down, for a computer player to put in an order of its own.
    pub fn stock_mut(&mut self) -> &mut [Card] {
        &mut self.stock
    }

    pub fn cards_left(&self) -> usize {
        self.stock.len() + self.hand.iter().flatten().count()
    }

    /// The points of all cards so far.
    pub fn earned(&self) -> i64 {
        self.earned
    }

    /// The card as it would lie, and what it would score.
    pub fn judge(
        &self,
        Placement { slot, turns, cell }: Placement,
    ) -> Result<(Card, Points), Illegal> {
        if turns > 5 {
            return Err(Illegal::Turns(turns));
        }
        let card = self.card(slot)?.turned(turns);
        match self.openings.iter().find(|opening| opening.cell == cell) {
            Some(opening) => Ok((card, opening.points(card))),
            None if self.holds(cell) => Err(Illegal::Taken(cell)),
            None => Err(Illegal::Apart(cell)),
        }
    }

    pub fn lay(&mut self, placement: Placement) -> Result<Points, Illegal> {
        let (card, points) = self.judge(placement)?;
        self.put(placement.cell, card);
        self.hand[placement.slot.index()] = self.stock.pop();
        self.earned += points.total();
        Ok(points)
    }

    /// Every legal placement, with what it scores.
    pub fn placements(&self) -> impl Iterator<Item = (Placement, Points)> {
        let held = Slot::ALL
            .into_iter()
            .filter_map(|slot| Some((slot, self.card(slot).ok()?)));
        let turned = held
            .flat_map(|(slot, card)| (0..6).map(move |turns| (slot, turns, card.turned(turns))));
        turned.flat_map(|(slot, turns, card)| {
            self.openings.iter().map(move |opening| {
                let cell = opening.cell;
                (Placement { slot, turns, cell }, opening.points(card))
            })
        })
    }

    /// The placement that scores most now; of equals, the first.
    pub fn best(&self) -> Result<(Placement, Points), Illegal> {
        self.placements()
            .min_by_key(|(_, points)| -points.total())
            .ok_or(Illegal::Over)
    }

    fn holds(&self, cell: Pos) -> bool {
        self.laid.iter().any(|&(taken, _)| taken == cell)
    }

    fn put(&mut self, cell: Pos, card: Card) {
        self.laid.push((cell, card));
        self.openings.retain(|opening| opening.cell != cell);
        for side in Side::ALL {
            let Some(cell) = side.beyond(cell).filter(|&next| !self.holds(next)) else {
                continue;
            };
            let known = self
                .openings
                .iter()
                .position(|opening| opening.cell == cell);
            let place = known.unwrap_or_else(|| {
                self.openings.push(Opening {
                    cell,
                    facing: [None; 6],
                });
                self.openings.len() - 1
            });
            self.openings[place].facing[side.turned(3) as usize] = Some(card[side]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_scores_its_sum_for_one_likeness_and_twice_that_for_both() {
        for (ours, theirs, points) in [
            ("r4", "r2", 6),
            ("r4", "b4", 8),
            ("y5", "y5", 20),
            ("r4", "b2", 0),
        ] {
            assert_eq!(
                edge_points(ours.parse().unwrap(), theirs.parse().unwrap()),
                points
            );
        }
    }

    #[test]
    fn a_move_scores_its_edges_times_the_number_that_scored() {
        let facing = ["r2", "y5", "b3", "", "", ""].map(|word| word.parse().ok());
        let opening = Opening {
            cell: Pos::default(),
            facing,
        };
        let points = opening.points("r4 y5 g1 b3 p6 y4".parse().unwrap());
        assert_eq!(
            (points.total(), points.to_string()),
            (52, "(6 + 20) × 2 = 52".into())
        );
    }
}
