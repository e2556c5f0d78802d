//! What a cell is made of, and how maps and saves write it.

use gridgame_api::Grid;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ground {
    /// Only in a side's chart: not explored yet.
    #[default]
    Unknown,
    Sand,
    /// Sand under one to three layers of spice.
    Spice(u8),
    Rock,
    /// Rock too steep to cross or build on.
    Crag,
    Seedling,
    Shrub,
    /// Grown plants, which count towards the goal.
    Green,
}

const LETTERS: [(char, Ground); 10] = [
    ('?', Ground::Unknown),
    ('.', Ground::Sand),
    (':', Ground::Spice(1)),
    ('%', Ground::Spice(2)),
    ('*', Ground::Spice(3)),
    ('#', Ground::Rock),
    ('^', Ground::Crag),
    (',', Ground::Seedling),
    (';', Ground::Shrub),
    ('&', Ground::Green),
];

impl Ground {
    pub fn from_letter(letter: char) -> Option<Self> {
        LETTERS
            .iter()
            .find(|pair| pair.0 == letter)
            .map(|pair| pair.1)
    }

    pub fn letter(self) -> char {
        LETTERS
            .iter()
            .find(|pair| pair.1 == self)
            .map_or('?', |pair| pair.0)
    }

    pub fn is_plant(self) -> bool {
        matches!(self, Self::Seedling | Self::Shrub | Self::Green)
    }

    pub fn is_rock(self) -> bool {
        matches!(self, Self::Rock | Self::Crag)
    }

    pub fn is_desert(self) -> bool {
        matches!(self, Self::Sand | Self::Spice(_))
    }

    pub fn spice(self) -> u8 {
        if let Self::Spice(layers) = self {
            layers
        } else {
            0
        }
    }

    /// Sand with this many layers of spice, or as many as it can hold.
    pub fn with_spice(layers: u8) -> Self {
        if layers == 0 {
            Self::Sand
        } else {
            Self::Spice(layers.min(3))
        }
    }
}

/// Stores ground as rows of runs, such as `12.3#&`.
pub mod runs {
    use std::fmt::Write;

    use gridgame_api::Pos;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::{Grid, Ground};
    use crate::rules::MAX_SIDE;

    pub fn serialize<S: Serializer>(grid: &Grid<Ground>, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(
            grid.values()
                .chunks(grid.width().max(1) as usize)
                .map(|row| {
                    let mut text = String::new();
                    for run in row.chunk_by(PartialEq::eq) {
                        if run.len() > 1 {
                            let _ = write!(text, "{}", run.len());
                        }
                        text.push(run[0].letter());
                    }
                    text
                }),
        )
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Grid<Ground>, D::Error> {
        let texts = Vec::<String>::deserialize(input)?;
        let rows: Option<Vec<_>> = (texts.len() <= MAX_SIDE as usize)
            .then(|| texts.iter().map(|text| expand(text)).collect())
            .flatten();
        let rows = rows
            .filter(|rows| rows.windows(2).all(|pair| pair[0].len() == pair[1].len()))
            .ok_or_else(|| Error::custom("ground is rows of one length, in runs such as 12.3#"))?;
        let cell = |cell: Pos| rows[cell.y as usize][cell.x as usize];
        Ok(Grid::from_fn(
            rows.first().map_or(0, Vec::len) as u32,
            rows.len() as u32,
            cell,
        ))
    }

    fn expand(text: &str) -> Option<Vec<Ground>> {
        let mut row = Vec::new();
        for run in text.split_inclusive(|letter: char| !letter.is_ascii_digit()) {
            let (end, letter) = run.char_indices().last()?;
            let count: u16 = if end == 0 {
                1
            } else {
                run[..end].parse().ok()?
            };
            row.resize(row.len() + usize::from(count), Ground::from_letter(letter)?);
            if row.len() > MAX_SIDE as usize {
                return None;
            }
        }
        Some(row)
    }
}
