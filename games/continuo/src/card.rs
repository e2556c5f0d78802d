//! A card, its segments, and the six sides that they face.

use std::fmt;
use std::ops::Index;
use std::str::FromStr;

use gridgame_api::{Pos, Rng, Words};

/// A side of a hexagon with a point at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    NE,
    E,
    SE,
    SW,
    W,
    NW,
}

impl Side {
    /// Clockwise, as a card lists its segments.
    pub const ALL: [Self; 6] = [Self::NE, Self::E, Self::SE, Self::SW, Self::W, Self::NW];

    /// The side so many sixths clockwise from this one.
    pub fn turned(self, sixths: usize) -> Self {
        Self::ALL[(self as usize + sixths) % 6]
    }

    /// The cell beyond this side of `cell`. Odd rows are shifted half a cell to the right.
    pub fn beyond(self, cell: Pos) -> Option<Pos> {
        let shift = (cell.y % 2) as i32;
        match self {
            Self::NE => cell.offset(shift, -1),
            Self::E => cell.offset(1, 0),
            Self::SE => cell.offset(shift, 1),
            Self::SW => cell.offset(shift - 1, 1),
            Self::W => cell.offset(-1, 0),
            Self::NW => cell.offset(shift - 1, -1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hue {
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Hue {
    const ALL: [Self; 5] = [
        Self::Red,
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Purple,
    ];

    fn name(self) -> &'static str {
        ["red", "yellow", "green", "blue", "purple"][self as usize]
    }
}

/// A sixth of a card. It prints as `r6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Segment {
    pub hue: Hue,
    pub value: u8,
}

/// Six segments, with exactly one 6 and no two neighbours of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card([Segment; 6]);

/// The rule that a card's text breaks.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCard {
    #[error(
        "{0} is no segment: write a colour (r, y, g, b or p) and a value from 1 to 6, such as r6"
    )]
    Segment(String),
    #[error("a card has 6 segments, but this has {0}")]
    Length(usize),
    #[error("a card has exactly one 6, but this has {0}")]
    Sixes(usize),
    #[error("neighbouring segments must differ in colour, but {0:?} and {1:?} are both {2}")]
    Neighbours(Side, Side, &'static str),
}

impl Card {
    fn new(segments: [Segment; 6]) -> Result<Self, BadCard> {
        let card = Self(segments);
        let sixes = segments.iter().filter(|segment| segment.value == 6).count();
        if sixes != 1 {
            return Err(BadCard::Sixes(sixes));
        }
        match Side::ALL
            .into_iter()
            .find(|&side| card[side].hue == card[side.turned(1)].hue)
        {
            Some(side) => Err(BadCard::Neighbours(
                side,
                side.turned(1),
                card[side].hue.name(),
            )),
            None => Ok(card),
        }
    }

    /// Any valid card, each as likely as any other.
    pub fn random(rng: &mut Rng) -> Self {
        loop {
            let segments = std::array::from_fn(|_| Segment {
                hue: Hue::ALL[rng.below(5) as usize],
                value: rng.die(),
            });
            if let Ok(card) = Self::new(segments) {
                return card;
            }
        }
    }

    /// This card, so many sixths clockwise.
    pub fn turned(mut self, sixths: u8) -> Self {
        self.0.rotate_right(usize::from(sixths % 6));
        self
    }

    pub fn with_six_facing(self, side: Side) -> Self {
        let mut turns = (0..6).map(|sixths| self.turned(sixths));
        turns
            .find(|card| card[side].value == 6)
            .expect("a card has a 6")
    }
}

impl Index<Side> for Card {
    type Output = Segment;

    fn index(&self, side: Side) -> &Segment {
        &self.0[side as usize]
    }
}

/// The words of a card's line, as they are typed or come from a spreadsheet.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|letter: char| letter.is_whitespace() || ",;|\"".contains(letter));
    words.filter(|word| !word.is_empty())
}

impl FromStr for Segment {
    type Err = BadCard;

    fn from_str(word: &str) -> Result<Self, BadCard> {
        let segment = match *word.as_bytes() {
            [letter, value @ b'1'..=b'6'] => (Hue::ALL.into_iter())
                .find(|hue| hue.name().as_bytes()[0].eq_ignore_ascii_case(&letter))
                .map(|hue| Self {
                    hue,
                    value: value - b'0',
                }),
            _ => None,
        };
        segment.ok_or_else(|| BadCard::Segment(Words::quote(word)))
    }
}

impl FromStr for Card {
    type Err = BadCard;

    fn from_str(line: &str) -> Result<Self, BadCard> {
        let segments: Vec<_> = words(line).map(str::parse).collect::<Result<_, _>>()?;
        let length = segments.len();
        Self::new(segments.try_into().map_err(|_| BadCard::Length(length))?)
    }
}

impl fmt::Display for Segment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", &self.hue.name()[..1], self.value)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map(|segment| segment.to_string()).join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_has_these_six_neighbours_on_even_and_odd_rows() {
        let around = |x, y| -> [(u32, u32); 6] {
            Side::ALL.map(|side| side.beyond(Pos::new(x, y)).unwrap().into())
        };
        assert_eq!(
            around(5, 4),
            [(5, 3), (6, 4), (5, 5), (4, 5), (4, 4), (4, 3)]
        );
        assert_eq!(
            around(5, 5),
            [(6, 4), (6, 5), (6, 6), (5, 6), (4, 5), (5, 4)]
        );
    }

    #[test]
    fn one_turn_takes_the_north_east_segment_to_the_east() {
        let card: Card = "r6 y2 g1 b3 p5 y4".parse().unwrap();
        assert_eq!(card.turned(1).to_string(), "y4 r6 y2 g1 b3 p5");
    }
}
