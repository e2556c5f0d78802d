//! Decks, and deck files.

use std::fmt;
use std::str::FromStr;

use gridgame_api::Rng;

use crate::card::{self, BadCard, Card, Segment, Side};

pub const SIZE: usize = 32;

/// The cards, in the order in which they come. It prints as a deck file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck(pub [Card; SIZE]);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDeck {
    #[error("line {0}: {1}")]
    Card(usize, BadCard),
    #[error("line {0}: a deck has {SIZE} cards, but this is one more")]
    TooMany(usize),
    #[error("line {0}: a deck has {SIZE} cards, but this one ends after {1}")]
    TooFew(usize, usize),
    #[error("no cards were found: a deck has {SIZE} lines such as “r6 y2 g1 b3 p5 y4”")]
    Empty,
}

impl Deck {
    pub fn random(rng: &mut Rng) -> Self {
        Self(std::array::from_fn(|_| Card::random(rng)))
    }

    /// The same for all decks that give the same game, however each card is turned in its file.
    pub fn identity(&self) -> String {
        let upright = Self(self.0.map(|card| card.with_six_facing(Side::NE)));
        upright.to_string().split_whitespace().collect()
    }
}

impl FromStr for Deck {
    type Err = BadDeck;

    fn from_str(text: &str) -> Result<Self, BadDeck> {
        let lines = text
            .lines()
            .map(|line| line.split('#').next().unwrap_or_default());
        let is_title = |line| card::words(line).all(|word| word.parse::<Segment>().is_err());
        let lines = (1..).zip(lines).skip_while(|&(_, line)| is_title(line));
        let (mut cards, mut last) = (Vec::new(), None);
        for (number, line) in lines.filter(|(_, line)| card::words(line).next().is_some()) {
            let card = line.parse().map_err(|rule| BadDeck::Card(number, rule))?;
            if cards.len() == SIZE {
                return Err(BadDeck::TooMany(number));
            }
            cards.push(card);
            last = Some(number);
        }
        let too_few = BadDeck::TooFew(last.ok_or(BadDeck::Empty)?, cards.len());
        cards.try_into().map(Self).map_err(|_| too_few)
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map(|card| card.to_string()).join("\n"))
    }
}
