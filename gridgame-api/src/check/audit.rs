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
use crate::{GridGame, Outcome, Rng, Transcript};

/// When an advisor or a solver is told to stop. No input depends on what they answer.
const THINKING_TIME: Duration = Duration::from_millis(40);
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
        self.resumed = self.check_round_trip(&replayed)?;
        Ok(())
    }

    /// The checks at the end of a script.
    pub fn finish(mut self) -> Result<(), Breach> {
        self.audit()?;
        self.check_junk_snapshots()?;
        self.check_undo()?;
        self.check_restart()
    }

    /// Returns the game that took up the snapshot, if there is one.
    fn check_round_trip(&mut self, sight: &Sight) -> Result<Option<Instance>, Breach> {
        let Some(snapshot) = &sight.state.snapshot else {
            return Ok(None);
        };
        let (mut resumed, outcome) = self.resume(snapshot).map_err(own_snapshot_refused)?;
        let difference = sight.plain_difference(&Sight::of(&mut resumed, outcome));
        same(difference, Flaw::SnapshotRoundTrip, "once a save is loaded")?;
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
        let when = "after an undo";
        same(
            previous.difference(&shown.state),
            Flaw::SnapshotRoundTrip,
            when,
        )?;
        same(
            look_difference(&whole.cells, &shown.cells),
            Flaw::UnreportedCell,
            when,
        )
    }

    fn check_restart(&mut self) -> Result<(), Breach> {
        self.replay.init(&self.level).map_err(starts::refused)?;
        let step = (self.replay.run(&mut Transcript::default())).map_err(starts::refused)?;
        let again = Sight::of(&mut self.replay, step.outcome);
        let difference = self.opening.plain_difference(&again);
        same(difference, Flaw::InitKeepsState, "after a restart")
    }

    fn check_junk_snapshots(&mut self) -> Result<(), Breach> {
        let Some(Position { version, state }) = self.now.state.snapshot.clone() else {
            return Ok(());
        };
        let mut rng = Rng::new(self.level.seed);
        let mut takes = |state: &Value, what: &str, rng: &mut Rng| {
            let state = to_raw_value(state).expect("a JSON value can be written");
            contain(|| self.takes_up(&Position { version, state }, rng)).map_err(|fault| {
                Flaw::JunkSnapshot.because(format!("with {what}, the game {fault}"))
            })
        };
        let nonsense = json!([[["junk"]], true]);
        let what = format!("{nonsense} as a save's state");
        if takes(&nonsense, &what, &mut rng)? {
            return Err(Flaw::JunkSnapshot.because(format!("the game accepts {what}")));
        }
        let sound: Value = serde_json::from_str(state.get()).unwrap_or_default();
        for _ in 0..JUNK_SNAPSHOTS {
            let (place, value) = junk::edit(&sound, &mut rng);
            let what = format!("{} at state{place} in a save", brief(&value));
            let mut damaged = sound.clone();
            *damaged.pointer_mut(&place).expect("the place is in it") = value;
            takes(&damaged, &what, &mut rng)?;
        }
        Ok(())
    }

    /// Whether the game accepts a snapshot. It may, if it can then be shown and played.
    fn takes_up(&mut self, snapshot: &Position, rng: &mut Rng) -> bool {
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
            self.follow(&advice.moves, "advised")?;
        }
        let time = Effort::Ms(THINKING_TIME.as_millis() as u64);
        if about.solver
            && let Ok(solution) = self.think(time, Instance::solve)?
        {
            let end = self.follow(&solution, "solution's")?;
            if !matches!(end.state.outcome, Some(Outcome::Won | Outcome::Winners(_))) {
                return Err(Flaw::BadAdvice.because("the solution doesn't win"));
            }
        }
        Ok(())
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
    fn follow(&mut self, moves: &[String], whose: &str) -> Result<Sight, Breach> {
        let (mut copy, mut outcome) = (self.copy()?, None);
        for command in moves {
            if outcome.is_none() {
                outcome = play(&mut copy, &Input::Command(command.clone()))
                    .map_err(|what| Flaw::BadAdvice.because(format!("the {whose} move {what}")))?;
            }
        }
        Ok(Sight::of(&mut copy, outcome))
    }
}

fn own_snapshot_refused(reason: String) -> Breach {
    Flaw::SnapshotRoundTrip.because(format!("the game refuses its own snapshot: {reason}"))
}
