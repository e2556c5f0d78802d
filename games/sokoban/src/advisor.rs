//! Solutions and hints, from the solver's pushes.

use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use gridgame_api::prelude::*;

use crate::Sokoban;
use crate::board::Board;
use crate::command::lurd;
use crate::route;
use crate::rules::Warehouse;
use crate::solver::{self, Push, Unsolved};

/// How long a hint may take. Few take a tenth of it, and a slow hint is better than none.
const HINT_TIME: Duration = Duration::from_secs(5);
const POLL_INTERVAL: Duration = Duration::from_millis(4);
const MOST_REMEMBERED: usize = 16;

/// The latest solutions, as each push with a hash of the squares before it.
///
/// Hints need this to lead to a win. A large level's solution is not the shortest, so the one that
/// is found a push later may undo that push: solved afresh each time, the hints for Microban II's
/// level 103 go round for ever. Each hint is asked of a new copy of the game, which therefore can't
/// hold the solution. Only hints read this, so play, saves and replays never depend on it.
static REMEMBERED: Mutex<VecDeque<Vec<(u64, Push)>>> = Mutex::new(VecDeque::new());

/// A command for each box that is moved in turn.
pub fn solve(game: &Sokoban, job: &mut Job) -> Result<Vec<String>, Refusal> {
    if game.warehouse.is_solved() {
        return Ok(Vec::new());
    }
    let pushes = search(&game.warehouse, job)?;
    let mut warehouse = game.warehouse.clone();
    let hauls = pushes.chunk_by(|one, next| one.lands() == next.from);
    let commands = hauls.map(|haul| play(&mut warehouse, haul));
    commands
        .filter(|command| !command.as_ref().is_ok_and(String::is_empty))
        .collect()
}

/// The walk to the next box, and its pushes in one direction.
pub fn advise(game: &Sokoban, job: &mut Job) -> Result<Advice, Refusal> {
    let mut warehouse = game.warehouse.clone();
    if warehouse.is_solved() {
        return Err("the level is solved".into());
    }
    let pushes = match recall(warehouse.board()) {
        Some(pushes) => pushes,
        None => {
            let pushes = search(&warehouse, job)?;
            remember(warehouse.clone(), &pushes)?;
            pushes
        }
    };
    let mut runs = pushes.chunk_by(|one, next| one.lands() == next.from && one.way == next.way);
    let run = runs.next().ok_or(Unsolved::Impossible)?;
    let (first, end) = (run[0], run[run.len() - 1].lands());
    let reason = format!(
        "Push the marked box {} by {}{}.",
        first.way.name(),
        counted(run.len(), "cell", "cells"),
        if warehouse.board().at(end).goal {
            ", onto a goal"
        } else {
            ""
        }
    );
    let advice = Advice::play(play(&mut warehouse, run)?);
    Ok(advice.because(reason).at([first.from, end]))
}

fn search(warehouse: &Warehouse, job: &mut Job) -> Result<Vec<Push>, Refusal> {
    if let Some(cell) = warehouse.stuck().next() {
        let impossible = Unsolved::Impossible;
        return Err(format!("{impossible}: the box at {cell} can never reach a goal").into());
    }
    let (time, positions) = match job.budget.effort {
        Effort::Ms(millis) => (Duration::from_millis(millis), u64::MAX),
        Effort::Sims(positions) => (Duration::MAX, positions),
        Effort::Easy | Effort::Medium | Effort::Hard => (HINT_TIME, u64::MAX),
    };
    let (started, mut next_poll) = (Instant::now(), Duration::ZERO);
    let go_on = |tried| {
        let elapsed = started.elapsed();
        let is_due = elapsed >= next_poll;
        if is_due {
            next_poll = elapsed + POLL_INTERVAL;
        }
        elapsed < time && tried <= positions && (!is_due || job.go_on(tried))
    };
    Ok(solver::solve(warehouse.board(), go_on)?)
}

/// Makes the pushes, with the shortest walks between them, and gives all that as a command.
fn play(warehouse: &mut Warehouse, pushes: &[Push]) -> Result<String, Refusal> {
    let done = warehouse.history().len();
    for push in pushes {
        if warehouse.is_solved() {
            break;
        }
        for way in route::walk(warehouse.board(), push.stand())? {
            warehouse.step(way)?;
        }
        warehouse.step(push.way)?;
    }
    Ok(lurd(&warehouse.history()[done..]))
}

fn remember(mut warehouse: Warehouse, pushes: &[Push]) -> Result<(), Refusal> {
    let mut solution = Vec::new();
    for &push in pushes {
        solution.push((hash(warehouse.board()), push));
        play(&mut warehouse, &[push])?;
    }
    let mut remembered = REMEMBERED.lock().unwrap_or_else(PoisonError::into_inner);
    remembered.push_front(solution);
    remembered.truncate(MOST_REMEMBERED);
    Ok(())
}

/// The shortest rest of a remembered solution that passes through this position.
fn recall(board: &Board) -> Option<Vec<Push>> {
    let now = hash(board);
    let fits =
        |&(then, push): &(u64, Push)| then == now && route::walk(board, push.stand()).is_ok();
    let remembered = REMEMBERED.lock().unwrap_or_else(PoisonError::into_inner);
    let rests = remembered
        .iter()
        .filter_map(|solution| Some(&solution[solution.iter().rposition(fits)?..]));
    let rest = rests.min_by_key(|rest| rest.len())?;
    Some(rest.iter().map(|&(_, push)| push).collect())
}

fn hash(board: &Board) -> u64 {
    rustc_hash::FxBuildHasher.hash_one((board.squares.width(), board.squares.values()))
}
