//! `solve`: runs a game's solver, and checks its answer by playing it.

use std::io::Write;
use std::time::{Duration, Instant};

use gridgame_api::abilities::{Budget, Effort, Job};
use gridgame_api::hosting::GameKind;
use gridgame_api::{GridGame, Level, Outcome, Transcript};
use serde::Serialize;

use super::{Failure, json, progress, stdout};
use crate::levels::Collection;
use crate::table::{Error, guard};
use crate::text::{counted, plain};

#[derive(Serialize)]
struct Solution {
    title: String,
    solved: bool,
    moves: Vec<String>,
    seconds: f64,
    /// Why it is not solved.
    reason: Option<String>,
}

pub struct Order<'a> {
    pub level: &'a str,
    pub seed: u64,
    pub all: bool,
    /// For each level.
    pub limit: Duration,
    pub as_json: bool,
}

pub fn run(kind: &GameKind, order: &Order) -> Result<(), Failure> {
    if !kind.about().solver {
        return Err(format!("{} has no solver", kind.about().title).into());
    }
    let collection = progress::watched("Loading", |poll| {
        Collection::open(kind, order.level, order.seed, &[], poll)
    })?;
    let picked = collection.picked.unwrap_or(0);
    let levels = if order.all {
        0..collection.entries.len()
    } else {
        picked..picked + 1
    };
    let (bar, mut unsolved) = (progress::bar(levels.len()), 0);
    for index in levels.clone() {
        let started = Instant::now();
        let mut show = |tried| bar.set_message(format!("{tried} positions"));
        let result = collection.start(index).map_err(|error| error.to_string());
        let result = result.and_then(|start| {
            solve(kind, &start.level, order, &mut show)
                .map_err(|error| collection.explain(kind.about(), error).to_string())
        });
        let (solved, seconds) = (result.is_ok(), started.elapsed().as_secs_f64());
        let solution = Solution {
            title: collection.title(index),
            solved,
            seconds,
            reason: result.clone().err(),
            moves: result.unwrap_or_default(),
        };
        unsolved += usize::from(!solved);
        bar.suspend(|| print(&solution, order))?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    if order.all && !order.as_json {
        writeln!(
            stdout(),
            "{} of {} solved",
            levels.len() - unsolved,
            levels.len()
        )?;
    }
    if unsolved > 0 {
        Err(format!("{} not solved", counted(unsolved, "level", "levels")).into())
    } else {
        Ok(())
    }
}

fn solve(
    kind: &GameKind,
    level: &Level,
    order: &Order,
    show: &mut dyn FnMut(u64),
) -> Result<Vec<String>, Error> {
    guard(|| {
        let (mut game, out) = (kind.instance(), &mut Transcript::default());
        game.init(level)?;
        let mut outcome = game.run(out)?.outcome;
        let started = Instant::now();
        let mut poll = |tried| {
            show(tried);
            started.elapsed() < order.limit
        };
        let budget = Budget {
            effort: Effort::Ms(order.limit.as_millis() as u64),
            seed: order.seed,
            threads: 1,
        };
        let moves = game.solve(&mut Job::watched(budget, &mut poll))?;
        for command in &moves {
            outcome = game
                .do_command(command, out)
                .map_err(|refusal| {
                    format!("the solver's move {command} is refused: {}", refusal.reason)
                })?
                .outcome;
        }
        if outcome == Some(Outcome::Won) {
            Ok(moves)
        } else {
            Err("the solver's moves don't win".into())
        }
    })
}

fn print(solution: &Solution, order: &Order) -> Result<(), Failure> {
    let title = plain(&solution.title);
    match &solution.reason {
        _ if order.as_json => return json::print_line(solution),
        Some(reason) if order.all => writeln!(stdout(), "{title}: not solved: {}", plain(reason))?,
        Some(reason) => return Err(reason.clone().into()),
        None if order.all => writeln!(stdout(), "{title}: {}", plain(&solution.moves.join(", ")))?,
        // One command a line, ready to be piped into `play`.
        None => solution
            .moves
            .iter()
            .try_for_each(|command| writeln!(stdout(), "{}", plain(command)))?,
    }
    Ok(())
}
