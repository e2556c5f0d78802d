//! Typed `key=value` options. Declare one once, and the host has its parser, its field in the
//! set-up form, its help and its error messages.
//!
//! ```
//! use gridgame_api::prelude::*;
//!
//! const HATS: options::Number = options::Number::new("hats", "Hats for each player", 1..=6, 6);
//!
//! // In the definition: `.option(&HATS)`. In `init`:
//! assert_eq!(Level::default().get(&HATS), Ok(6));
//! assert_eq!(Level::default().with("hats", 2).get(&HATS), Ok(2));
//! assert!(Level::default().with("hats", 7).get(&HATS).is_err());
//! ```

mod players;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Color, Refusal, Rng, Words};
pub use players::Players;

/// An option whose value has a type. Read it with [`Level::get`](crate::Level::get).
pub trait GameOption {
    /// What the option's text becomes.
    type Value;

    /// How the host presents it.
    fn spec(&self) -> Spec;

    /// Reads the option's text.
    fn parse(&self, text: &str) -> Result<Self::Value, Refusal>;
}

/// An option as the host sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    /// The word before `=`, in lower case.
    pub key: String,
    /// A few words that label it.
    pub label: String,
    /// The text that counts where none is given.
    pub default: String,
    /// Which values it takes.
    pub kind: Kind,
}

/// Which values an option takes, and so which field the set-up form shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A whole number from the first to the second.
    Number(u32, u32),
    /// One of these words.
    Choice(Vec<String>),
    /// Free text, with an example.
    Text(String),
    /// A count, or `NAME:COLOUR` pairs.
    Players {
        /// The fewest and the most players.
        count: (usize, usize),
        /// The colours, in the order in which they are handed out.
        colors: Vec<(String, Color)>,
    },
}

impl Spec {
    fn new(key: &str, label: &str, default: impl ToString, kind: Kind) -> Self {
        Self {
            key: key.into(),
            label: label.into(),
            default: default.to_string(),
            kind,
        }
    }
}

fn one_word<T>(
    text: &str,
    read: impl FnOnce(&mut Words) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let mut words = Words::new(text);
    let value = read(&mut words)?;
    words.end().map(|()| value)
}

/// A whole number in a range.
#[derive(Debug)]
pub struct Number {
    key: &'static str,
    label: &'static str,
    range: RangeInclusive<u32>,
    default: u32,
}

impl Number {
    /// Declares the option.
    pub const fn new(
        key: &'static str,
        label: &'static str,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Self {
        Self {
            key,
            label,
            range,
            default,
        }
    }
}

impl GameOption for Number {
    type Value = u32;

    fn spec(&self) -> Spec {
        let kind = Kind::Number(*self.range.start(), *self.range.end());
        Spec::new(self.key, self.label, self.default, kind)
    }

    fn parse(&self, text: &str) -> Result<u32, Refusal> {
        one_word(text, |words| words.number(self.key, self.range.clone()))
    }
}

/// One of a few words, each standing for a value. The first is the default.
#[derive(Debug)]
pub struct Choice<T: 'static> {
    key: &'static str,
    label: &'static str,
    choices: &'static [(&'static str, T)],
}

impl<T> Choice<T> {
    /// Declares the option.
    pub const fn new(
        key: &'static str,
        label: &'static str,
        choices: &'static [(&'static str, T)],
    ) -> Self {
        assert!(!choices.is_empty(), "a choice needs something to choose");
        Self {
            key,
            label,
            choices,
        }
    }
}

impl<T: Clone> GameOption for Choice<T> {
    type Value = T;

    fn spec(&self) -> Spec {
        let names = self.choices.iter().map(|(name, _)| name.to_string());
        Spec::new(
            self.key,
            self.label,
            self.choices[0].0,
            Kind::Choice(names.collect()),
        )
    }

    fn parse(&self, text: &str) -> Result<T, Refusal> {
        one_word(text, |words| words.choice(self.key, self.choices))
    }
}

/// Who begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The order of play is drawn once.
    Shuffled,
    /// The players take turns as they are listed.
    Given,
}

impl Order {
    /// Puts the players, as they are listed, in the order of play.
    pub fn arrange<T>(self, players: &mut [T], rng: &mut Rng) {
        if self == Self::Shuffled {
            rng.shuffle(players);
        }
    }
}

/// `order=shuffled` (the default) or `order=given`.
pub const ORDER: Choice<Order> = Choice::new(
    "order",
    "Order of play",
    &[("shuffled", Order::Shuffled), ("given", Order::Given)],
);

/// The type of [`DICE`].
#[derive(Debug)]
pub struct Rolls;

/// `dice=3,6,1`: rolls to use before the seeded ones, for [`Dice::new`](crate::Dice::new).
pub const DICE: Rolls = Rolls;

impl GameOption for Rolls {
    type Value = Vec<u8>;

    fn spec(&self) -> Spec {
        Spec::new("dice", "Rolls to use first", "", Kind::Text("3,6,1".into()))
    }

    fn parse(&self, text: &str) -> Result<Vec<u8>, Refusal> {
        let rolls = text.split([',', ' ']).filter(|roll| !roll.is_empty());
        rolls
            .map(|roll| Words::new(roll).number("each roll in dice", 1..=6))
            .collect()
    }
}
