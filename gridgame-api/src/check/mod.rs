//! The conformance check: plays a game hard, with legal moves and with junk, and reports each
//! promise that it breaks with a short script that shows it.
//!
//! In a game's tests it is one line, `gridgame_api::check::assert_conforms(game)`. The command
//! `gridgame check` runs the same check in a child process, and so also finds crashes, hangs and
//! images that don't load.

mod audit;
mod finding;
mod input;
mod junk;
mod monkey;
mod shrink;
mod sight;
mod starts;
mod trial;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use finding::{Case, Finding, Flaw, shell_word};
pub use input::Input;
use monkey::Monkey;
pub use shrink::shrink;
pub use starts::Start;
use trial::Trial;

use crate::hosting::{GameKind, contain};
use crate::{Definition, GridGame, Rng, Source};
use finding::Breach;

/// Roughly how many inputs may be replayed to shorten one script.
const SHRINKING_INPUTS: usize = 40_000;

/// Checks a game, given the function that returns its definition.
///
/// # Panics
///
/// With a report, if the game breaks a promise.
#[track_caller]
pub fn assert_conforms<G>(define: fn() -> Definition<G>)
where
    G: GridGame<Element: Send> + Default + Send + 'static,
{
    let report = Check::default().run(&GameKind::linked(define), &mut ());
    assert!(report.findings.is_empty(), "\n{report}");
}

/// How much to check. The same values always give the same inputs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Check {
    /// The first game's seed. Each further game takes the next number.
    pub seed: u64,
    /// How many games to play.
    pub games: u64,
    /// The only level and seed to play. With none, the game's own levels and generators take turns, with
    /// various options.
    pub start: Option<Start>,
}

impl Default for Check {
    fn default() -> Self {
        Self {
            seed: 1,
            games: 24,
            start: None,
        }
    }
}

/// Follows a check as it runs. `()` is a witness that does nothing.
pub trait Witness {
    /// A game is about to be set up. Its level's text may not have been generated yet.
    fn starting(&mut self, _start: &Start) {}

    /// The game is about to be given an input.
    fn giving(&mut self, _input: &Input) {}

    /// The check turns to something that no script holds, such as an undo, or with `None` back.
    fn aside(&mut self, _when: Option<&str>) {}

    /// The game is still answering, in work that is no input.
    fn working(&mut self) {}

    /// The check has found something, and shortened its script.
    fn found(&mut self, _finding: &Finding) {}

    /// Why a layer of an image can't be drawn, if it can't.
    fn load(&mut self, _source: &Source) -> Result<(), String> {
        Ok(())
    }
}

impl Witness for () {}

/// What a check did and found.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    /// The game's id.
    pub game: String,
    /// How many games were played.
    pub games: u64,
    /// How many of them reached their end.
    pub finished: u64,
    /// How many inputs they were given.
    pub inputs: u64,
    /// How many of those played a move or let time pass.
    pub moves: u64,
    /// The first finding of each kind.
    pub findings: Vec<Finding>,
}

impl Check {
    /// Plays the games.
    pub fn run(&self, kind: &GameKind, witness: &mut dyn Witness) -> Report {
        let mut report = Report {
            game: kind.about().id.clone(),
            ..Report::default()
        };
        for round in 0..self.games {
            let mut case = Case::default();
            let played = caught(|| self.play(kind, round, &mut case, &mut report, witness));
            if let Err(breach) = played
                && !report.has(breach.flaw)
            {
                let finding = shortened(kind, breach.in_case(case), witness);
                witness.found(&finding);
                report.findings.push(finding);
            }
        }
        report
    }

    /// Plays one game, and keeps `case` up to date for whatever goes wrong.
    fn play(
        &self,
        kind: &GameKind,
        round: u64,
        case: &mut Case,
        report: &mut Report,
        witness: &mut dyn Witness,
    ) -> Result<(), Breach> {
        let seed = self.seed.wrapping_add(round);
        // Not the game's own numbers, or the inputs would follow its dice.
        let mut rng = Rng::new(!seed);
        if let Some(start) = &self.start {
            case.start = start.clone();
        } else if !starts::choose(kind, round, seed, &mut rng, &mut case.start, witness)? {
            return Ok(());
        }
        let mut trial = Trial::begin(kind, &case.start, witness)?;
        let mut monkey = Monkey::new(kind.about(), round, rng);
        report.games += 1;
        while let Some(input) = monkey.next(&mut trial) {
            case.script.push(input.clone());
            report.inputs += 1;
            report.moves += u64::from(trial.give(&input)?);
        }
        report.finished += u64::from(trial.is_over());
        trial.finish()
    }
}

/// Plays one script with every check, and returns what is wrong, with the script cut off there.
pub fn examine(kind: &GameKind, case: &Case, witness: &mut dyn Witness) -> Option<Finding> {
    let mut given = 0;
    let breach = caught(|| {
        let mut trial = Trial::begin(kind, &case.start, witness)?;
        for input in &case.script {
            given += 1;
            trial.give(input)?;
        }
        trial.finish()
    })
    .err()?;
    Some(breach.in_case(case.with(&case.script[..given])))
}

fn caught<T>(work: impl FnOnce() -> Result<T, Breach>) -> Result<T, Breach> {
    contain(work)?
}

fn shortened(kind: &GameKind, finding: Finding, witness: &mut dyn Witness) -> Finding {
    let tries = (SHRINKING_INPUTS / (finding.case.script.len() + 1)).min(400);
    shrink(finding, tries, |case| examine(kind, case, witness))
}

impl Report {
    /// Whether this kind of flaw was found.
    pub fn has(&self, flaw: Flaw) -> bool {
        self.findings.iter().any(|finding| finding.flaw == flaw)
    }

    /// The verdict in one line.
    pub fn summary(&self) -> String {
        let Self {
            game,
            games,
            finished,
            inputs,
            moves,
            findings,
        } = self;
        let names: Vec<_> = findings.iter().map(|found| found.flaw.name()).collect();
        if names.is_empty() {
            format!(
                "{game} passes: {games} games ({finished} to their end), {inputs} inputs, {moves} moves"
            )
        } else {
            format!("{game} fails: {}", names.join(", "))
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let play = format!("gridgame play {}", self.game);
        for finding in &self.findings {
            writeln!(f, "{}", finding.describe(&play))?;
        }
        write!(f, "{}", self.summary())
    }
}
