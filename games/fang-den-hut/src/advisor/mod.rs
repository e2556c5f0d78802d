//! Computer players and hints, by the API's search.
//!
//! The search is given a [`Position`] and no dice, so it can't see a roll before it is made.

mod evaluation;
mod reason;

use std::cmp::Reverse;

use gridgame_api::prelude::*;
use gridgame_api::search::{self, Rules, Shares, Tuning};

use crate::FangDenHut;
use crate::hats::Side;
use crate::rules::{Landing, Move, Phase, Position};
use crate::view::cell_of;
use evaluation::{Mood, evaluate};

/// How many of the best-looking moves are searched. Later turns follow the best-looking one only:
/// with six rolls and some fifteen moves for each, a wider tree learns less in the same time.
const CANDIDATES: usize = 4;

impl FangDenHut {
    /// A move for whoever's turn it is, with its reason.
    pub fn advise(&self, job: &mut Job) -> Result<Advice, Refusal> {
        let outlook = Outlook {
            position: self.position,
            thinker: self.position.mover(),
            mood: mood(job.budget.effort, self.lull),
            breadth: CANDIDATES,
        };
        let step = search::best_move(&outlook, job)?.play;
        Ok(Advice::play(step)
            .because(reason::of(&self.position, step))
            .at([step.from.field, step.to].map(cell_of)))
    }
}

/// Two players who never take a risk circle for ever. So every level grows restless during a lull,
/// and the lower levels are the bolder ones.
fn mood(effort: Effort, lull: u16) -> Mood {
    let (caution, at_first, each_move) = match effort {
        Effort::Easy => (0.3, 0.03, 0.004),
        Effort::Medium => (1.0, 0.01, 0.002),
        Effort::Hard | Effort::Sims(_) | Effort::Ms(_) => (1.0, 0.001, 0.0008),
    };
    let unrest = at_first + each_move * f32::from(lull);
    Mood { caution, unrest }
}

/// A position as one player thinks ahead from it.
#[derive(Clone)]
struct Outlook {
    position: Position,
    thinker: Side,
    mood: Mood,
    breadth: usize,
}

impl Outlook {
    fn play(&mut self, step: Move) {
        if let Landing::Captured(_) = self.position.play(step) {
            self.mood.unrest = 0.0;
        }
    }

    /// How good a move looks to the player who makes it, with the best way out of home after it.
    fn promise(&self, step: Move) -> f32 {
        let (mover, mut next) = (self.position.mover(), self.clone());
        next.play(step);
        if let Phase::Leave(_) = next.position.phase() {
            let ways_out = next.position.moves();
            return ways_out.map(|out| next.promise(out)).fold(0.0, f32::max);
        }
        let mood = if mover == self.thinker {
            next.mood
        } else {
            Mood::CALM
        };
        evaluate(&next.position, mover, mood).of(mover as usize)
    }
}

impl Rules for Outlook {
    type Move = Move;

    fn turn(&self) -> usize {
        self.position.mover() as usize
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        moves.extend(self.position.moves());
        // Shares are never negative, so their bits sort as they do.
        moves.sort_by_cached_key(|&step| Reverse(self.promise(step).to_bits()));
        moves.truncate(self.breadth);
    }

    fn apply(&mut self, step: Move, rng: &mut Rng) {
        self.play(step);
        self.breadth = 1;
        if self.position.phase() == Phase::Roll {
            self.position.roll(rng.die());
        }
    }

    fn result(&self) -> Option<Shares> {
        let winner = self.position.winner()?;
        Some(Shares::win(winner as usize))
    }

    fn evaluate(&self) -> Shares {
        evaluate(&self.position, self.thinker, self.mood)
    }

    fn tuning(&self) -> Tuning {
        Tuning {
            horizon: 0,
            exploration: 0.02,
            easy: 1,
            medium: 40,
            hard: 600,
            ..Tuning::default()
        }
    }
}
