use std::fmt::Display;

use crate::abilities::Advice;

/// A move, and what the search found out about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice<M> {
    /// The move.
    pub play: M,
    /// The mover's share of the result after it, from 0 to 1.
    pub share: f32,
    /// Whether that share is what best play gives, and no estimate.
    pub proven: bool,
    /// How many simulations the answer rests on: none if there was only one move.
    pub simulations: u64,
}

impl<M> Choice<M> {
    /// How the move's prospects are, in a sentence for a hint.
    pub fn reason(&self) -> String {
        match (self.proven, self.share) {
            _ if self.simulations == 0 => "There is no other move to consider.".into(),
            (true, 1.0..) => "It wins by force.".into(),
            (true, ..=0.0) => "Best play beats every move; this one is hardest to refute.".into(),
            (true, _) => "It draws against best play.".into(),
            (false, share) => format!("It scores {:.0}% in simulated games.", 100.0 * share),
        }
    }

    /// The move as advice, for a move that prints as its command.
    pub fn advice(&self) -> Advice
    where
        M: Display,
    {
        Advice::play(&self.play).because(self.reason())
    }

    pub(super) fn untried(play: M) -> Self {
        Self {
            play,
            share: 0.0,
            proven: false,
            simulations: 0,
        }
    }

    pub(super) fn lost(&self) -> bool {
        self.proven && self.share <= 0.0
    }

    /// Adds what another tree found out about the same move.
    pub(super) fn merge(&mut self, other: &Self) {
        self.simulations += other.simulations;
        if other.proven {
            (self.share, self.proven) = (other.share, true);
        } else if !self.proven {
            let weight = other.simulations as f32 / self.simulations.max(1) as f32;
            self.share += (other.share - self.share) * weight;
        }
    }
}

/// The most simulated move that isn't lost, unless another is proven to be better.
pub(super) fn best<M: Copy>(choices: &[Choice<M>]) -> Option<Choice<M>> {
    let trust = |choice: &Choice<M>| (!choice.lost(), choice.simulations, choice.share);
    let favourite = choices.iter().reduce(|best, choice| {
        if trust(choice) > trust(best) {
            choice
        } else {
            best
        }
    })?;
    let proven = choices
        .iter()
        .filter(|choice| choice.proven && !choice.lost());
    let best = proven.fold(favourite, |best, choice| {
        let surer = choice.share == best.share && !best.proven;
        if choice.share > best.share || surer {
            choice
        } else {
            best
        }
    });
    Some(Choice {
        simulations: choices.iter().map(|choice| choice.simulations).sum(),
        ..*best
    })
}
