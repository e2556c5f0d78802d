use serde::{Deserialize, Serialize};

use crate::Pos;

/// How hard to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effort {
    /// A beginner's opponent.
    Easy,
    /// A fair opponent.
    Medium,
    /// The best that about a second allows. Hints ask for this.
    Hard,
    /// This many simulations. On one thread the answer follows from the seed alone.
    Sims(u64),
    /// This many milliseconds. Solvers are given their time limit this way.
    Ms(u64),
}

/// What a [`Job`] may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    /// How hard to think.
    pub effort: Effort,
    /// The seed for the job's own [`Rng`](crate::Rng). The game's would tell the future.
    pub seed: u64,
    /// How many threads may work at once.
    pub threads: usize,
}

/// Long work, such as searching, solving or generating. It runs on a copy of the game, on a worker
/// thread, and may read the clock.
pub struct Job<'a> {
    /// What it may use.
    pub budget: Budget,
    poll: Option<&'a mut dyn FnMut(u64) -> bool>,
}

impl<'a> Job<'a> {
    /// A job on one thread that nobody stops, as tests want it.
    pub fn new(effort: Effort, seed: u64) -> Self {
        Self {
            budget: Budget {
                effort,
                seed,
                threads: 1,
            },
            poll: None,
        }
    }

    /// A job whose [`go_on`](Self::go_on) asks `poll`.
    pub fn watched(budget: Budget, poll: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self {
            budget,
            poll: Some(poll),
        }
    }

    /// Tells the host how many positions have been tried so far, and asks whether to go on. Call
    /// it every few milliseconds, and return soon after it says no.
    pub fn go_on(&mut self, tried: u64) -> bool {
        self.poll.as_mut().is_none_or(|poll| poll(tried))
    }
}

/// What to do next, for a hint or a computer player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Advice {
    /// The commands to play, nearly always one. Only a real-time game may advise none.
    pub moves: Vec<String>,
    /// Why, in a sentence, or nothing.
    pub reason: String,
    /// The cells to point at. The first stands out: it is where to act.
    pub cells: Vec<Pos>,
    /// A command that is no move, and that readies the view for the advised one, such as by
    /// picking its card. The window sends it when it shows the hint.
    pub preview: Option<String>,
}

impl Advice {
    /// Advises one move.
    pub fn play(command: impl ToString) -> Self {
        Self {
            moves: vec![command.to_string()],
            ..Self::default()
        }
    }

    /// The same advice with a reason.
    pub fn because(self, reason: impl Into<String>) -> Self {
        Self {
            reason: reason.into(),
            ..self
        }
    }

    /// The same advice with a [`preview`](Self::preview).
    pub fn previewed_by(self, command: impl ToString) -> Self {
        Self {
            preview: Some(command.to_string()),
            ..self
        }
    }

    /// The same advice, pointing at these cells.
    pub fn at(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self {
            cells: cells.into_iter().collect(),
            ..self
        }
    }
}
