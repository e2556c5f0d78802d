//! Spends a job's budget: a tree on each thread, until the simulations or the time run out.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use super::choice::{self, Choice};
use super::tree::Tree;
use super::{Rules, Tuning};
use crate::abilities::{Budget, Effort, Job};
use crate::{Refusal, Rng};

/// The longest that an easy, medium or hard player thinks.
const PATIENCE: Duration = Duration::from_millis(900);

/// The time between two calls of [`Job::go_on`].
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// How many simulations a thread takes from the allowance at once.
const BATCH: u64 = 64;

/// The best move that the job's budget can find for the player whose turn it is.
///
/// It returns early where there is one move only, where the result is proven, or when the job is
/// told to stop. It is refused only if the game is over.
pub fn best_move<R: Rules>(position: &R, job: &mut Job) -> Result<Choice<R::Move>, Refusal> {
    let mut moves = Vec::new();
    if position.result().is_none() {
        position.moves(&mut moves);
    }
    let choices = if moves.len() > 1 {
        search(position, job)
    } else {
        moves.into_iter().map(Choice::untried).collect()
    };
    choice::best(&choices).ok_or_else(|| "the game is over, so there is no move to make".into())
}

fn search<R: Rules>(position: &R, job: &mut Job) -> Vec<Choice<R::Move>> {
    let mut tuning = position.tuning();
    let allowance = &Allowance::new(job.budget, &tuning);
    tuning.memory /= allowance.threads as usize;
    let mut seeds = Rng::new(job.budget.seed);
    let mut rng = || Rng::new(seeds.bits());
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..allowance.threads)
            .map(|_| rng())
            .map(|rng| {
                scope.spawn(move || allowance.spend(Tree::new(position, tuning, rng), |_| true))
            })
            .collect();
        let tree = Tree::new(position, tuning, rng());
        let mut choices = allowance.spend(tree, |tried| job.go_on(tried));
        for helper in helpers {
            let found = helper.join().unwrap_or_else(|panic| resume_unwind(panic));
            for (choice, other) in choices.iter_mut().zip(&found) {
                choice.merge(other);
            }
        }
        choices
    })
}

/// What the threads of one search may spend between them.
struct Allowance {
    threads: u64,
    simulations: u64,
    time: Duration,
    /// Whether to stop once more simulations would hardly change the answer.
    thrifty: bool,
    started: Instant,
    claimed: AtomicU64,
    over: AtomicBool,
}

impl Allowance {
    fn new(budget: Budget, tuning: &Tuning) -> Self {
        let all = budget.threads.max(1) as u64;
        // The lower levels keep to one thread, so that they are as strong on every machine.
        let (threads, simulations, time) = match budget.effort {
            Effort::Easy => (1, tuning.easy, PATIENCE),
            Effort::Medium => (1, tuning.medium, PATIENCE),
            Effort::Hard => (all, tuning.hard.saturating_mul(all), PATIENCE),
            Effort::Sims(count) => (all.min(count.div_ceil(BATCH)), count, Duration::MAX),
            Effort::Ms(millis) => (all, u64::MAX, Duration::from_millis(millis)),
        };
        Self {
            threads: threads.max(1),
            simulations: simulations.max(1),
            time,
            thrifty: !matches!(budget.effort, Effort::Sims(_) | Effort::Ms(_)),
            started: Instant::now(),
            claimed: AtomicU64::new(0),
            over: AtomicBool::new(false),
        }
    }

    /// Grows a tree until this or any other thread has a reason to stop.
    fn spend<R: Rules>(
        &self,
        mut tree: Tree<R>,
        mut go_on: impl FnMut(u64) -> bool,
    ) -> Vec<Choice<R::Move>> {
        let _guard = StopOnPanic(&self.over);
        let (mut done, mut in_hand, mut stride) = (0, 0, 1);
        let mut next_poll = Duration::ZERO;
        loop {
            if in_hand == 0 {
                in_hand = self.claim(&tree);
            }
            let count = in_hand.min(stride);
            tree.grow(count);
            (done, in_hand) = (done + count, in_hand - count);

            let elapsed = self.started.elapsed();
            let mut stop = tree.solved() || elapsed >= self.time;
            if elapsed >= next_poll {
                next_poll = elapsed + POLL_INTERVAL;
                // Slow simulations must not keep the clock and the host waiting for a whole batch.
                stride = (done as f64 * POLL_INTERVAL.div_duration_f64(elapsed)).max(1.0) as u64;
                stop |= !go_on(self.claimed.load(Relaxed).min(self.simulations));
            }
            if stop {
                self.over.store(true, Relaxed);
            }
            if count == 0 || self.over.load(Relaxed) {
                return tree.choices().collect();
            }
        }
    }

    /// Takes the next batch of simulations: none if they have run out, or would be wasted.
    fn claim<R: Rules>(&self, tree: &Tree<R>) -> u64 {
        let claimed = self.claimed.fetch_add(BATCH, Relaxed);
        let left = self.simulations.saturating_sub(claimed);
        if self.thrifty && left > 0 && is_decided(tree, left / self.threads) {
            self.over.store(true, Relaxed);
            return 0;
        }
        left.min(BATCH)
    }
}

/// Whether all moves but one are lost, or `left` simulations can't make another the favourite.
fn is_decided<R: Rules>(tree: &Tree<R>, left: u64) -> bool {
    let (mut open, mut most, mut second) = (0, 0, 0);
    for choice in tree.choices().filter(|choice| !choice.lost()) {
        open += 1;
        second = second.max(choice.simulations.min(most));
        most = most.max(choice.simulations);
    }
    open == 1 || most - second > left
}

/// Stops the other threads if this one panics. Their scope would wait for them otherwise.
struct StopOnPanic<'a>(&'a AtomicBool);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        self.0.fetch_or(thread::panicking(), Relaxed);
    }
}
