//! The computer's choice: it plays the most promising placements out to the end, many times over.

use std::time::{Duration, Instant};

use gridgame_api::prelude::*;

use crate::rules::{Placement, Table};

/// How many of the best-scoring placements are considered. Four halvings leave one.
const CANDIDATES: usize = 16;
const HALVINGS: u32 = CANDIDATES.ilog2();

pub fn advise(table: &Table, job: &mut Job) -> Result<Advice, Refusal> {
    let (greedy, most) = table.best()?;
    let mut ranked: Vec<_> = table.placements().collect();
    ranked.sort_by_key(|(_, points)| -points.total());
    let candidates: Vec<_> = ranked
        .iter()
        .take(CANDIDATES)
        .map(|&(placement, _)| placement)
        .collect();
    let chosen = match job.budget.effort {
        Effort::Easy => *Rng::new(job.budget.seed)
            .pick(&candidates)
            .unwrap_or(&greedy),
        Effort::Medium => greedy,
        Effort::Hard => race(table, candidates, 4_000, Duration::from_secs(1), job),
        Effort::Sims(playouts) => race(table, candidates, playouts, Duration::MAX, job),
        Effort::Ms(millis) => race(
            table,
            candidates,
            u64::MAX,
            Duration::from_millis(millis),
            job,
        ),
    };
    let ((_, points), slot) = (table.judge(chosen)?, chosen.slot);
    let mut reason = format!("Card {slot} scores {points} on the marked cell.");
    if points.total() < most.total() && job.budget.effort != Effort::Easy {
        reason += &format!(
            " Another move scores {}, but this promises more.",
            most.total()
        );
    }
    Ok(Advice::play(chosen)
        .because(reason)
        .at([chosen.cell])
        .previewed_by(format!("try {slot} {} {}", chosen.turns, chosen.cell)))
}

/// Successive halving: each round shares a part of the budget among the candidates, and drops the
/// worse half. All of them meet the same orders of the stock, so luck mostly cancels out.
fn race(
    table: &Table,
    candidates: Vec<Placement>,
    playouts: u64,
    time: Duration,
    job: &mut Job,
) -> Placement {
    let (mut rng, start) = (Rng::new(job.budget.seed), Instant::now());
    let mut imagined = table.clone();
    // The true order must not leak into the shuffles.
    imagined.stock_mut().sort_unstable();
    let mut field: Vec<_> = candidates
        .into_iter()
        .map(|placement| (placement, 0))
        .collect();
    let mut played = 0;
    for round in 1..=HALVINGS {
        let quota = playouts / u64::from(HALVINGS) * u64::from(round);
        while played < quota && start.elapsed() < time / HALVINGS * round && job.go_on(played) {
            rng.shuffle(imagined.stock_mut());
            for (placement, sum) in &mut field {
                *sum += play_out(imagined.clone(), *placement);
            }
            played += field.len() as u64;
        }
        field.sort_by_key(|&(_, sum)| -sum);
        field.truncate(field.len().div_ceil(2));
    }
    field[0].0
}

/// The total when each card after the first is laid where it scores most.
fn play_out(mut table: Table, first: Placement) -> i64 {
    let mut next = Ok(first);
    while next.and_then(|placement| table.lay(placement)).is_ok() {
        next = table.best().map(|(placement, _)| placement);
    }
    table.earned()
}
