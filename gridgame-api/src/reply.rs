use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// A game's answer to an input: what it did, or why it did nothing.
pub type Reply = Result<Step, Refusal>;

/// Why an input, a level or a snapshot was turned down: what was wrong, and what would be right.
///
/// Any text or error converts into one, so `?` and `.into()` work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Refusal {
    /// The words shown to the player.
    pub reason: String,
}

// This conversion is why `Refusal` is not `Display` itself: it would overlap with `From<T> for T`.
impl<T: Display> From<T> for Refusal {
    fn from(reason: T) -> Self {
        let reason = reason.to_string();
        Self { reason }
    }
}

/// What an accepted input did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// What changed.
    pub effect: Effect,
    /// How the game ended, if this step ended it.
    #[serde(default)]
    pub outcome: Option<Outcome>,
}

/// How far an input reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// The input means nothing to the game, so the host may use it.
    Ignored,
    /// Only the view changed, such as a selection. That is no undo step.
    Viewed,
    /// A move was played; this command plays it again, whatever is selected then.
    Played(String),
}

impl Step {
    /// The input means nothing here.
    pub fn ignored() -> Self {
        Self::of(Effect::Ignored)
    }

    /// Only the view changed.
    pub fn viewed() -> Self {
        Self::of(Effect::Viewed)
    }

    /// A move was played, which `command` would play again.
    pub fn played(command: impl Display) -> Self {
        Self::of(Effect::Played(command.to_string()))
    }

    /// The same step, ending the game if there is an outcome.
    pub fn ending(self, outcome: impl Into<Option<Outcome>>) -> Self {
        let outcome = outcome.into();
        Self { outcome, ..self }
    }

    fn of(effect: Effect) -> Self {
        let outcome = None;
        Self { effect, outcome }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The only player won.
    Won,
    /// The only player lost.
    Lost,
    /// Nobody won.
    Draw,
    /// These players won, by name.
    Winners(Vec<String>),
}

impl Outcome {
    /// One player beat the others.
    pub fn won_by(name: impl Display) -> Self {
        Self::Winners(vec![name.to_string()])
    }
}
