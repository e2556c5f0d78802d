//! Continuo's decks.

/// Every colour, and every value below 6, as often as any other, give or take one.
pub const STANDARD: &str = include_str!("../continuo/standard.txt");

/// Only red, yellow and blue, so that edges match often.
pub const PRIMARIES: &str = include_str!("../continuo/primaries.txt");

/// Each card has all five colours and all six values.
pub const RAINBOW: &str = include_str!("../continuo/rainbow.txt");
