//! The checks that need a game of their own, and so are too dear to follow every input.

use std::time::{Duration, Instant};

use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use super::finding::Breach;
use super::sight::{Sight, State, brief, look_difference};
use super::trial::{Trial, play, same};
use super::{Flaw, Input, junk, starts};
use crate::abilities::{Budget, Effort, Job};
use crate::hosting::{Instance, Position, contain};
use crate::{Effect, GridGame, Outcome, Rng, Transcript};

/// When an advisor or a solver is told to stop. No input depends on what they answer.
const THINKING_TIME: Duration = Duration::from_millis(40);
/// For the advice that a game follows. It is counted and not timed, so that a seed gives one game.
const QUICK_LOOK: Effort = Effort::Sims(16);
const JUNK_SNAPSHOTS: usize = 16;
/// How far a game is played on from a damaged snapshot that it took up.
const MOVES_AFTER_JUNK: usize = 4;

impl Trial<'_> {
    pub fn audit(&mut self) -> Result<(), Breach> {
        // The first view of a game holds every cell, whatever the game thinks has changed.
        let mut unseen = self.copy()?;
        unseen.refresh();
        let difference = look_difference(unseen.grid(), &self.now.cells);
        same(difference, Flaw::UnreportedCell, "on the screen")?;

        let replayed = Sight::of(&mut self.replay, self.now.state.outcome.clone());
        self.resumed = self.aside("once it is saved and loaded", |trial| {
            trial.round_trip(&replayed)
        })?;
        Ok(())
    }

    /// The checks at the end of a script.
    pub fn finish(mut self) -> Result<(), Breach> {
        self.audit()?;
        self.check_junk_snapshots()?;
        self.aside("after an undo", Self::check_undo)?;
        self.aside("after a restart", Self::check_restart)
    }

    /// Returns the game that took up the snapshot, if there is one.
    fn round_trip(&self, sight: &Sight) -> Result<Option<Instance>, Breach> {
        let Some(snapshot) = &sight.state.snapshot else {
            return Ok(None);
        };
        let (mut resumed, outcome) = self.resume(snapshot).map_err(own_snapshot_refused)?;
        Flaw::SnapshotRoundTrip.given(sight.plain_difference(&Sight::of(&mut resumed, outcome)))?;
        Ok(Some(resumed))
    }

    /// Undo restores a game that is further on, and already on the screen.
    fn check_undo(&mut self) -> Result<(), Breach> {
        let Some(previous) = self.previous.take() else {
            return Ok(());
        };
        let Some(snapshot) = &previous.snapshot else {
            return Ok(());
        };
        let undo = |game: &mut Instance| {
            let restored = game.restore(snapshot);
            let outcome = restored.map_err(|refusal| own_snapshot_refused(refusal.reason))?;
            Ok::<_, Breach>(Sight::of(game, outcome))
        };
        let (whole, shown) = (undo(&mut self.copy()?)?, undo(&mut self.game)?);
        Flaw::SnapshotRoundTrip.given(previous.difference(&shown.state))?;
        Flaw::UnreportedCell.given(look_difference(&whole.cells, &shown.cells))
    }

    fn check_restart(&mut self) -> Result<(), Breach> {
        self.replay.init(&self.level).map_err(starts::refused)?;
        let step = (self.replay.run(&mut Transcript::default())).map_err(starts::refused)?;
        let again = Sight::of(&mut self.replay, step.outcome);
        Flaw::InitKeepsState.given(self.opening.plain_difference(&again))
    }

    fn check_junk_snapshots(&mut self) -> Result<(), Breach> {
        let Some(Position { version, state }) = self.now.state.snapshot.clone() else {
            return Ok(());
        };
        let sound: Value = serde_json::from_str(state.get()).unwrap_or_default();
        let nonsense = json!([[["junk"]], true]);
        let mut rng = Rng::new(self.level.seed);
        let mut edits = vec![(String::new(), nonsense.clone())];
        edits.extend((0..JUNK_SNAPSHOTS).map(|_| junk::edit(&sound, &mut rng)));
        for (place, value) in edits {
            let when = format!("with {} at state{place} in a save", brief(&value));
            let mut damaged = sound.clone();
            *damaged.pointer_mut(&place).expect("the place is in it") = value;
            let state = to_raw_value(&damaged).expect("a JSON value can be written");
            self.aside(&when, |trial| {
                let wrong = match contain(|| trial.takes_up(&Position { version, state }, &mut rng))
                {
                    Ok(taken) => (taken && damaged == nonsense).then(|| "the game loads it".into()),
                    Err(fault) => Some(format!("the game {fault}")),
                };
                Flaw::JunkSnapshot.given(wrong)
            })?;
        }
        Ok(())
    }

    /// Whether the game accepts a snapshot. It may, if it can then be shown and played.
    fn takes_up(&self, snapshot: &Position, rng: &mut Rng) -> bool {
        let Ok((mut game, mut outcome)) = self.resume(snapshot) else {
            return false;
        };
        for _ in 0..MOVES_AFTER_JUNK {
            let State { moves, .. } = Sight::of(&mut game, outcome.clone()).state;
            let listed = rng.pick(&moves).or(rng.pick(&self.played));
            let tick = self.kind.about().ticks_per_second.map(Input::Tick);
            for input in listed.cloned().map(Input::Command).into_iter().chain(tick) {
                if outcome.is_none() {
                    outcome = play(&mut game, &input).unwrap_or_default();
                }
            }
        }
        true
    }

    /// An advisor or a solver may give up. What it does answer must be right.
    pub fn check_advice(&mut self) -> Result<(), Breach> {
        let about = self.kind.about();
        if about.advisor
            && let Ok(advice) = self.think(Effort::Easy, Instance::advise)?
        {
            if advice.moves.is_empty() && about.ticks_per_second.is_none() {
                return Err(Flaw::BadAdvice.because("the advice holds no move"));
            }
            self.aside("when the advice is followed", |trial| {
                advice
                    .preview
                    .iter()
                    .try_for_each(|command| trial.check_preview(command))?;
                trial.follow(&advice.moves)
            })?;
        }
        let time = Effort::Ms(THINKING_TIME.as_millis() as u64);
        if about.solver
            && let Ok(solution) = self.think(time, Instance::solve)?
        {
            self.aside("when the solver's moves are played", |trial| {
                trial.check_solution(&solution)
            })?;
        }
        Ok(())
    }

    /// The advisor's next move, if it has one that plays. Any failure is left for
    /// [`check_advice`](Self::check_advice) to find, whose script can show it.
    pub fn advice(&mut self, seed: u64) -> Option<Input> {
        let ask = |trial: &mut Self| {
            let mut copy = match &trial.now.state.snapshot {
                Some(snapshot) => trial.resume(snapshot).map_err(own_snapshot_refused)?.0,
                None => trial.copy()?,
            };
            let advice = copy.advise(&mut Job::new(QUICK_LOOK, seed));
            let command = advice
                .ok()
                .and_then(|advice| advice.moves.into_iter().next());
            Ok(command
                .map(Input::Command)
                .filter(|input| play(&mut copy, input).is_ok()))
        };
        self.aside("when the advisor is asked", ask).ok()?
    }

    fn check_preview(&mut self, command: &str) -> Result<(), Breach> {
        let input = Input::Command(command.into());
        match input.give(&mut self.copy()?, &mut Transcript::default()) {
            Ok(step) if step.effect == Effect::Viewed => Ok(()),
            _ => Err(Flaw::BadAdvice.because(format!(
                "its preview `{input}` must change the view, and only the view"
            ))),
        }
    }

    /// Random play seldom wins a puzzle, so this is where a won position gets saved and loaded.
    fn check_solution(&mut self, solution: &[String]) -> Result<(), Breach> {
        let end = self.follow(solution)?;
        if !matches!(end.outcome, Some(Outcome::Won | Outcome::Winners(_))) {
            return Err(Flaw::BadAdvice.because("they don't win"));
        }
        let Some(snapshot) = &end.snapshot else {
            return Ok(());
        };
        let (mut resumed, outcome) = self.resume(snapshot).map_err(own_snapshot_refused)?;
        Flaw::SnapshotRoundTrip.given(end.difference(&State::of(&mut resumed, outcome)))
    }

    fn think<T>(
        &mut self,
        effort: Effort,
        ask: impl FnOnce(&mut Instance, &mut Job) -> T,
    ) -> Result<T, Breach> {
        let budget = Budget {
            effort,
            seed: self.level.seed,
            threads: 1,
        };
        let began = Instant::now();
        let mut go_on = |_| began.elapsed() < THINKING_TIME;
        let answer = ask(&mut self.game, &mut Job::watched(budget, &mut go_on));
        let difference = self.now.difference(&Sight::of(&mut self.game, None));
        same(difference, Flaw::BadAdvice, "after thinking")?;
        Ok(answer)
    }

    /// Plays `moves` on a copy, and returns where they lead.
    fn follow(&mut self, moves: &[String]) -> Result<State, Breach> {
        let (mut copy, mut outcome) = (self.copy()?, None);
        for command in moves {
            if outcome.is_none() {
                outcome = play(&mut copy, &Input::Command(command.clone()))
                    .map_err(|what| Flaw::BadAdvice.because(what))?;
            }
        }
        Ok(Sight::of(&mut copy, outcome).state)
    }
}

fn own_snapshot_refused(reason: String) -> Breach {
    Flaw::SnapshotRoundTrip.because(format!("the game refuses its own snapshot: {reason}"))
}
