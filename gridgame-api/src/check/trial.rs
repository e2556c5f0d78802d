//! One game under examination, with the checks that follow each input.

use rustc_hash::FxHashSet;

use super::finding::Breach;
use super::sight::{Sight, State};
use super::{Flaw, Input, Start, Witness, caught, starts};
use crate::abilities::{Item, Pointer};
use crate::hosting::{Fault, GameKind, Instance, Position};
use crate::{Cue, Effect, GridGame, Image, Level, Outcome, Pos, Reply, Step, Transcript};

/// Every one of the first so many inputs is audited. After them, audits grow rarer.
const ALWAYS_AUDITED: usize = 8;

/// Several instances that must stay in step.
pub struct Trial<'a> {
    pub kind: &'a GameKind,
    pub level: Level,
    pub witness: &'a mut dyn Witness,
    /// Gets every input.
    pub game: Instance,
    /// Gets every input too.
    twin: Instance,
    /// Gets only the reported moves, as a replay does.
    pub replay: Instance,
    /// Began at a snapshot, as a loaded save does, and gets the reported moves since.
    pub resumed: Option<Instance>,
    pub opening: Sight,
    pub now: Sight,
    /// The position before the last move.
    pub previous: Option<State>,
    pub given: Vec<Input>,
    pub played: Vec<String>,
    /// Where an accepted drag began.
    pub grabbed: Option<Pos>,
    /// Whether an input has changed the view alone, so that cells may show a selection.
    pub has_selected: bool,
    players: usize,
    loaded_looks: FxHashSet<u64>,
}

/// A game that has been set up and started, with its outcome if it is over at once.
pub fn started(
    kind: &GameKind,
    level: &Level,
    out: &mut Transcript,
) -> Result<(Instance, Option<Outcome>), Breach> {
    let mut game = kind.instance();
    game.init(level).map_err(starts::refused)?;
    let step = game.run(out).map_err(starts::refused)?;
    Ok((game, step.outcome))
}

/// Fails with `flaw` if there is a difference, and says when it arose.
pub fn same(difference: Option<String>, flaw: Flaw, when: &str) -> Result<(), Breach> {
    flaw.given(difference.map(|what| format!("{when}, {what}")))
}

/// Gives a move to a game, and returns the outcome, or in words what it did in place of playing it.
pub fn play(game: &mut Instance, entry: &Input) -> Result<Option<Outcome>, String> {
    as_move(entry, entry.give(game, &mut Transcript::default()))
}

fn as_move(input: &Input, reply: Reply) -> Result<Option<Outcome>, String> {
    match reply {
        Ok(Step {
            effect: Effect::Played(_),
            outcome,
        }) => Ok(outcome),
        Ok(_) => Err(format!("`{input}` plays no move")),
        Err(refusal) => Err(format!("`{input}` is refused: {}", refusal.reason)),
    }
}

impl<'a> Trial<'a> {
    pub fn begin(
        kind: &'a GameKind,
        start: &Start,
        witness: &'a mut dyn Witness,
    ) -> Result<Self, Breach> {
        witness.starting(start);
        let (level, mut said) = (start.level.clone(), Transcript::default());
        let (mut game, outcome) = started(kind, &level, &mut said)?;
        let (mut twin, twins_outcome) = started(kind, &level, &mut Transcript::default())?;
        let now = Sight::of(&mut game, outcome);
        let difference = now.difference(&Sight::of(&mut twin, twins_outcome));
        same(difference, Flaw::NonDeterminism, "at a second start")?;
        let backdrop = game.layout().backdrop;
        let mut trial = Self {
            kind,
            witness,
            players: game.players().len(),
            game,
            twin,
            replay: started(kind, &level, &mut Transcript::default())?.0,
            resumed: None,
            level,
            opening: now.clone(),
            now,
            previous: None,
            given: Vec::new(),
            played: Vec::new(),
            grabbed: None,
            has_selected: false,
            loaded_looks: FxHashSet::default(),
        };
        backdrop.map_or(Ok(()), |image| load(trial.witness, &image))?;
        trial.inspect(&said)?;
        trial.audit()?;
        Ok(trial)
    }

    pub fn is_over(&self) -> bool {
        self.now.state.outcome.is_some()
    }

    /// Gives an input as the host would, and says whether it went into history.
    pub fn give(&mut self, input: &Input) -> Result<bool, Breach> {
        self.witness.giving(input);
        if !self.host_would_send(input) {
            return Ok(false);
        }
        if self.is_over() {
            // The host takes back whatever this plays, so only a failure matters.
            input
                .give(&mut self.copy()?, &mut Transcript::default())
                .ok();
            return Ok(false);
        }
        if *input == Input::Hint {
            return self.check_advice().map(|()| false);
        }

        let (mut said, mut twin_said) = Default::default();
        let reply = input.give(&mut self.game, &mut said);
        let twins_reply = input.give(&mut self.twin, &mut twin_said);
        self.given.push(input.clone());
        let outcome = |reply: &Reply| reply.as_ref().ok().and_then(|step| step.outcome.clone());
        let after = Sight::of(&mut self.game, outcome(&reply));
        let difference = after
            .difference(&Sight::of(&mut self.twin, outcome(&twins_reply)))
            .or_else(|| (reply != twins_reply).then(|| "the reply differs".into()))
            .or_else(|| (said != twin_said).then(|| "the messages or cues differ".into()));
        same(difference, Flaw::NonDeterminism, "in a second run")?;

        let before = std::mem::replace(&mut self.now, after);
        let moved = self.check_effect(input, reply, before)?;
        let carries = |cue: &Cue| matches!(cue, Cue::Carry(_) | Cue::Frame);
        self.grabbed = match *input {
            Input::Pointer(Pointer::Grab(cell)) if said.cues.iter().any(carries) => Some(cell),
            _ => None,
        };
        self.inspect(&said)?;
        if self.given.len() <= ALWAYS_AUDITED || self.given.len().is_power_of_two() {
            self.audit()?;
        }
        Ok(moved)
    }

    /// A shortened script may hold inputs that have lost their meaning.
    fn host_would_send(&self, input: &Input) -> bool {
        let is_inside = |&cell: &Pos| self.now.cells.contains(cell);
        match *input {
            Input::Command(_) => true,
            _ if self.is_over() => false,
            Input::Pointer(Pointer::Drop(from, _)) if self.grabbed != Some(from) => false,
            _ => input.cells().iter().all(is_inside),
        }
    }

    /// Checks that the input reached as far as its reply says, and no further.
    fn check_effect(&mut self, input: &Input, reply: Reply, before: Sight) -> Result<bool, Breach> {
        if matches!(input, Input::Command(command) if before.state.moves.contains(command)) {
            as_move(input, reply.clone())
                .map_err(|what| Flaw::BadMoveList.because(format!("the listed move {what}")))?;
        }
        let effect = reply.map_or(Effect::Ignored, |step| step.effect);
        let Some(entry) = input.in_history(&effect) else {
            if effect == Effect::Viewed {
                self.has_selected = true;
                let when = format!("`{input}` reported no move, but after it");
                same(
                    before.state.difference(&self.now.state),
                    Flaw::UnreportedMove,
                    &when,
                )?;
            } else {
                let when = format!("`{input}` was refused or ignored, but after it");
                same(
                    before.difference(&self.now),
                    Flaw::RefusalChangedState,
                    &when,
                )?;
            }
            return Ok(false);
        };
        if matches!(input, Input::Pointer(Pointer::Hover(_))) {
            Fault::raise("played a move when the pointer only hovered");
        }
        self.previous = Some(before.state);
        self.check_replay(&entry)?;
        if let Input::Command(command) = entry {
            self.played.push(command);
        }
        Ok(true)
    }

    fn check_replay(&mut self, entry: &Input) -> Result<(), Breach> {
        let flaw = Flaw::MoveDoesNotReplay;
        let outcome = play(&mut self.replay, entry)
            .map_err(|what| flaw.because(format!("in a replay, the reported move {what}")))?;
        let replayed = Sight::of(&mut self.replay, outcome);
        let when = format!("when `{entry}` is replayed");
        same(self.position_difference(&self.now, &replayed), flaw, &when)?;

        let Some(mut resumed) = self.resumed.take() else {
            return Ok(());
        };
        self.aside("in a game that went on from an earlier save", |trial| {
            let flaw = Flaw::SnapshotRoundTrip;
            let outcome = play(&mut resumed, entry).map_err(|what| flaw.because(what))?;
            flaw.given(replayed.plain_difference(&Sight::of(&mut resumed, outcome)))?;
            trial.resumed = Some(resumed);
            Ok(())
        })
    }

    /// Does something that the script doesn't show, so that any finding must say `when` it was.
    pub fn aside<T>(
        &mut self,
        when: &str,
        work: impl FnOnce(&mut Self) -> Result<T, Breach>,
    ) -> Result<T, Breach> {
        self.witness.aside(Some(when));
        let result = caught(|| work(self));
        self.witness.aside(None);
        result.map_err(|breach| Breach {
            aside: Some(when.into()),
            ..breach
        })
    }

    /// Cells may show a selection, so they count only where no snapshot tells the position.
    fn position_difference(&self, one: &Sight, other: &Sight) -> Option<String> {
        if one.state.snapshot.is_some() || self.has_selected {
            one.state.difference(&other.state)
        } else {
            one.plain_difference(other)
        }
    }

    /// Checks what the game now shows and offers.
    fn inspect(&mut self, said: &Transcript) -> Result<(), Breach> {
        let (about, state) = (self.kind.about(), &self.now.state);
        if let Some(turn) = state.turn.filter(|&turn| turn >= self.players) {
            let count = self.players;
            Fault::raise(format!(
                "gave the turn to player {turn}, but has only {count}"
            ));
        }
        let must_move = about.turns && about.ticks_per_second.is_none() && !self.is_over();
        if must_move && state.moves.is_empty() {
            return Err(Flaw::BadMoveList.because("the game is not over, but lists no move"));
        }
        self.load_images(said)
    }

    fn load_images(&mut self, said: &Transcript) -> Result<(), Breach> {
        let Sight { cells, around, .. } = &self.now;
        let sprites = around.sprites.iter().map(|sprite| &sprite.element);
        let mut images: Vec<_> = (cells.values().iter().chain(sprites))
            .filter(|look| self.loaded_looks.insert(look.key()))
            .flat_map(|look| &look.image)
            .collect();
        for item in &around.panel.items {
            if let Item::Pictures { pictures, .. } = item {
                images.extend(pictures.iter().map(|picture| &picture.image));
            }
        }
        for cue in &said.cues {
            match cue {
                Cue::Slide { piece, beneath, .. } => {
                    images.extend([piece].into_iter().chain(beneath))
                }
                Cue::Carry(piece) => images.push(piece),
                _ => {}
            }
        }
        images
            .into_iter()
            .try_for_each(|image| load(self.witness, image))
    }

    /// Another game that has had the same inputs, and has never been looked at.
    pub fn copy(&mut self) -> Result<Instance, Breach> {
        let (mut copy, _) = started(self.kind, &self.level, &mut Transcript::default())?;
        for input in &self.given {
            self.witness.working();
            input.give(&mut copy, &mut Transcript::default()).ok();
        }
        Ok(copy)
    }

    /// Another game that has taken up `snapshot`, or its refusal.
    pub fn resume(&self, snapshot: &Position) -> Result<(Instance, Option<Outcome>), String> {
        let (mut game, _) = started(self.kind, &self.level, &mut Transcript::default())
            .map_err(|breach| breach.detail)?;
        let outcome = game.restore(snapshot).map_err(|refusal| refusal.reason)?;
        Ok((game, outcome))
    }
}

fn load(witness: &mut dyn Witness, image: &Image) -> Result<(), Breach> {
    (image.layers.iter())
        .try_for_each(|layer| witness.load(&layer.source))
        .map_err(|cause| Flaw::BadImage.because(cause))
}
