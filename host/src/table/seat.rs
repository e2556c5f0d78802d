//! Who decides for a player: a person, or the computer at some strength.

use std::fmt;
use std::str::FromStr;

use gridgame_api::abilities::{Advice, Budget, Effort, Job};
use gridgame_api::hosting::Instance;
use gridgame_api::{About, Refusal, Rng, Words};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Seat {
    Human,
    Random,
    Computer(Effort),
}

#[derive(Debug, thiserror::Error)]
#[error("{0} is no seat: give human, random, easy, medium, hard, sims:N or ms:N, with N from 1")]
pub struct UnknownSeat(String);

impl Seat {
    pub const EASY: Self = Self::Computer(Effort::Easy);
    pub const MEDIUM: Self = Self::Computer(Effort::Medium);
    pub const HARD: Self = Self::Computer(Effort::Hard);
    const NAMED: [Self; 5] = [
        Self::Human,
        Self::EASY,
        Self::MEDIUM,
        Self::HARD,
        Self::Random,
    ];

    /// The seats with a name that `game` can fill.
    pub fn offered(game: &About) -> Vec<Self> {
        Self::NAMED
            .into_iter()
            .filter(|seat| seat.fits(game))
            .collect()
    }

    /// The computer seat for when none is chosen, if `game` has any.
    pub fn usual_computer(game: &About) -> Option<Self> {
        [Self::MEDIUM, Self::Random]
            .into_iter()
            .find(|seat| seat.fits(game))
    }

    /// A person in the first of `count` seats, and the computer in the others if it can play.
    pub fn against_computer(game: &About, count: usize) -> Vec<Self> {
        let opponent = if Self::MEDIUM.fits(game) {
            Self::MEDIUM
        } else {
            Self::Human
        };
        (0..count)
            .map(|place| if place == 0 { Self::Human } else { opponent })
            .collect()
    }

    pub fn fits(self, game: &About) -> bool {
        match self {
            Self::Human => true,
            Self::Random => game.turns,
            Self::Computer(_) => game.advisor || game.solver,
        }
    }

    /// How many threads it thinks with, unless told. Seats that are not bound by time get one,
    /// so that their moves follow from the seed.
    pub fn threads(self) -> usize {
        match self {
            Self::Computer(Effort::Hard | Effort::Ms(_)) => {
                std::thread::available_parallelism().map_or(1, usize::from)
            }
            _ => 1,
        }
    }

    /// What this seat would play in `game` now.
    pub fn choose(
        self,
        game: &mut Instance,
        seed: u64,
        threads: usize,
        poll: &mut dyn FnMut(u64) -> bool,
    ) -> Result<Advice, Refusal> {
        match self {
            Self::Human => Err("a human seat chooses for itself".into()),
            Self::Random => Ok(Advice::play(
                Rng::new(seed)
                    .pick(&game.moves())
                    .ok_or("the game lists no move")?,
            )),
            Self::Computer(effort) => game.advise(&mut Job::watched(
                Budget {
                    effort,
                    seed,
                    threads,
                },
                poll,
            )),
        }
    }
}

/// The seed of the decision at `step` of a game. It is unrelated to the game's own generator.
pub fn decision_seed(game_seed: u64, step: u64) -> u64 {
    Rng::new(!game_seed).bits().wrapping_add(step)
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Random => f.pad("random"),
            Self::Computer(Effort::Easy) => f.pad("easy"),
            Self::Computer(Effort::Medium) => f.pad("medium"),
            Self::Computer(Effort::Hard) => f.pad("hard"),
            Self::Computer(Effort::Sims(count)) => f.pad(&format!("sims:{count}")),
            Self::Computer(Effort::Ms(millis)) => f.pad(&format!("ms:{millis}")),
        }
    }
}

impl FromStr for Seat {
    type Err = UnknownSeat;

    fn from_str(text: &str) -> Result<Self, UnknownSeat> {
        let word = text.to_lowercase().replace(' ', "");
        let amount = |prefix| {
            word.strip_prefix(prefix)?
                .parse()
                .ok()
                .filter(|&amount| amount > 0)
        };
        let measured = amount("sims:")
            .map(Effort::Sims)
            .or(amount("ms:").map(Effort::Ms));
        let named = Self::NAMED
            .into_iter()
            .find(|seat| seat.to_string() == word);
        named
            .or(measured.map(Self::Computer))
            .ok_or_else(|| UnknownSeat(Words::quote(text)))
    }
}

impl From<Seat> for String {
    fn from(seat: Seat) -> Self {
        seat.to_string()
    }
}

impl TryFrom<String> for Seat {
    type Error = UnknownSeat;

    fn try_from(text: String) -> Result<Self, UnknownSeat> {
        text.parse()
    }
}
