use serde::{Deserialize, Serialize};

/// How well the game is going. When it ends, the host enters it in a table of high scores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The result so far.
    pub measure: Measure,
    /// Which table it belongs in.
    pub ranking: Ranking,
}

/// A result, and which way is better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// More of this unit, such as "points", is better. It is ranked however the game ended.
    Most(i64, String),
    /// Fewer of this unit, such as "moves", is better. A lost game is not ranked.
    Fewest(i64, String),
    /// Less time is better, by the host's clock. A lost game is not ranked.
    Time,
}

/// Which table of high scores a game belongs in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    /// One table for each level text and its options. Levels from one generator share a table.
    ByLevel,
    /// One table for all games with this key.
    ByKey(String),
    /// None.
    Unranked,
}

impl Score {
    /// More is better.
    pub fn most(value: impl Into<i64>, unit: &str) -> Self {
        Self::by_level(Measure::Most(value.into(), unit.into()))
    }

    /// Fewer is better.
    pub fn fewest(value: impl Into<i64>, unit: &str) -> Self {
        Self::by_level(Measure::Fewest(value.into(), unit.into()))
    }

    /// Quicker is better.
    pub fn time() -> Self {
        Self::by_level(Measure::Time)
    }

    /// The same score in another table.
    pub fn ranked(self, ranking: Ranking) -> Self {
        Self { ranking, ..self }
    }

    fn by_level(measure: Measure) -> Self {
        Self {
            measure,
            ranking: Ranking::ByLevel,
        }
    }
}
