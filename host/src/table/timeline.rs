//! A game and its history: plays new entries, and moves back and forth among the old ones.
//!
//! Every method here may unwind with the game's fault; the table contains that.

use gridgame_api::hosting::{GameKind, Instance, Position};
use gridgame_api::{GameOutput, GridGame, Level, Outcome, Refusal, Transcript, Words};

use super::Entry;
use super::checkpoints::{Checkpoint, Checkpoints};

/// What replaying an entry revealed about it.
#[derive(Clone, Copy, Debug)]
struct Known {
    /// The weight of history up to and including the entry.
    weight: u64,
    mover: Option<usize>,
}

pub struct Timeline {
    pub game: Instance,
    pub outcome: Option<Outcome>,
    level: Level,
    base: Option<Position>,
    entries: imbl::Vector<Entry>,
    known: Vec<Known>,
    cursor: usize,
    checkpoints: Checkpoints,
}

impl Timeline {
    /// A game at its start, or at `base`, with `entries` ahead of it as if undone.
    pub fn begin(
        kind: &GameKind,
        level: Level,
        base: Option<Position>,
        entries: imbl::Vector<Entry>,
        out: &mut dyn GameOutput,
    ) -> Result<Self, Refusal> {
        let mut timeline = Self {
            game: kind.instance(),
            outcome: None,
            level,
            base,
            entries,
            known: Vec::new(),
            cursor: 0,
            checkpoints: Checkpoints::default(),
        };
        timeline.rewind(out)?;
        Ok(timeline)
    }

    pub fn base(&self) -> Option<&Position> {
        self.base.as_ref()
    }

    pub fn entries(&self) -> &imbl::Vector<Entry> {
        &self.entries
    }

    /// How many entries are played and not undone.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The moves and ticks up to the cursor.
    pub fn weight(&self) -> u64 {
        self.cursor
            .checked_sub(1)
            .map_or(0, |last| self.known[last].weight)
    }

    /// Whose turn it was at an entry.
    pub fn mover(&self, index: usize) -> Option<usize> {
        self.known.get(index)?.mover
    }

    /// Writes down an entry that the game has just played, in the place of any undone ones.
    pub fn record(&mut self, entry: Entry, mover: Option<usize>) {
        self.cut();
        let weight = self.weight() + entry.weight();
        if let (Some(Entry::Ticks { ticks }), Entry::Ticks { ticks: more }) =
            (self.entries.back_mut(), &entry)
            && let Some(sum) = ticks.checked_add(*more)
        {
            *ticks = sum;
            self.known[self.cursor - 1].weight = weight;
            self.checkpoints.forget_after(self.cursor - 1);
            return;
        }
        self.entries.push_back(entry);
        self.known.push(Known { weight, mover });
        self.cursor += 1;
    }

    /// Forgets the undone entries.
    pub fn cut(&mut self) {
        if self.cursor < self.entries.len() {
            self.entries.truncate(self.cursor);
            self.known.truncate(self.cursor);
            self.checkpoints.forget_after(self.cursor);
        }
    }

    /// Takes a snapshot of the present, if the last one is far enough back.
    pub fn checkpoint(&mut self, remaining: u64) {
        let (cursor, weight) = (self.cursor, self.weight());
        if self.checkpoints.is_due(cursor, weight, remaining)
            && let Some(position) = self.game.snapshot()
        {
            self.checkpoints.add(Checkpoint {
                cursor,
                weight,
                position,
            });
        }
    }

    /// Puts the game at the level's start, leaving history alone.
    pub fn restart(&mut self, out: &mut dyn GameOutput) -> Result<(), Refusal> {
        self.game.init(&self.level)?;
        self.outcome = self.game.run(out)?.outcome;
        Ok(())
    }

    /// Moves to `target`. `out` hears the last entry if the way there is forwards.
    pub fn seek(&mut self, target: usize, out: &mut dyn GameOutput) -> Result<(), Refusal> {
        let shortcut = self
            .checkpoints
            .at_or_before(target.saturating_sub(1))
            .is_some_and(|known| known.cursor > self.cursor);
        if target < self.cursor {
            self.fall_back(target)?;
            return self.advance(target, &mut Transcript::default());
        }
        if shortcut {
            self.fall_back(target - 1)?;
        }
        self.advance(target, out)
    }

    /// Makes the game match `target` again, whatever has been done to it.
    pub fn resync(&mut self, target: usize) -> Result<(), Refusal> {
        self.fall_back(target)?;
        self.advance(target, &mut Transcript::default())
    }

    /// Swaps in a fresh instance, which still has to be restarted. Returns the old one.
    pub fn replace_game(&mut self, kind: &GameKind) -> Instance {
        std::mem::replace(&mut self.game, kind.instance())
    }

    /// Goes to the nearest known position at or before `target`.
    fn fall_back(&mut self, target: usize) -> Result<(), Refusal> {
        match self.checkpoints.at_or_before(target) {
            Some(checkpoint) => {
                self.outcome = self.game.restore(&checkpoint.position)?;
                self.cursor = checkpoint.cursor;
                Ok(())
            }
            None => self.rewind(&mut Transcript::default()),
        }
    }

    fn rewind(&mut self, out: &mut dyn GameOutput) -> Result<(), Refusal> {
        self.cursor = 0;
        self.restart(out)?;
        if let Some(base) = &self.base {
            self.outcome = self.game.restore(base)?;
        }
        Ok(())
    }

    /// Replays up to `target`. On a refusal the cursor stays before the entry that failed.
    fn advance(&mut self, target: usize, out: &mut dyn GameOutput) -> Result<(), Refusal> {
        let ahead = self.entries.skip(self.cursor).take(target - self.cursor);
        let mut remaining: u64 = ahead.iter().map(Entry::weight).sum();
        for entry in &ahead {
            self.checkpoint(remaining);
            remaining -= entry.weight();
            let is_new = self.cursor == self.known.len();
            let mover = if is_new && self.outcome.is_none() {
                self.game.turn()
            } else {
                None
            };
            let unheard = &mut Transcript::default();
            let replayed = self.replay(
                entry,
                if self.cursor + 1 == target {
                    out
                } else {
                    unheard
                },
            );
            replayed.map_err(|refusal| {
                format!(
                    "move {} can't be played: {}",
                    self.cursor + 1,
                    refusal.reason
                )
            })?;
            if is_new {
                self.known.push(Known {
                    weight: self.weight() + entry.weight(),
                    mover,
                });
            }
            self.cursor += 1;
        }
        Ok(())
    }

    fn replay(&mut self, entry: &Entry, out: &mut dyn GameOutput) -> Result<(), Refusal> {
        self.outcome = match entry {
            Entry::Restart { .. } => return self.restart(out),
            _ if self.outcome.is_some() => return Err("the game is already over".into()),
            Entry::Ticks { ticks } => self.game.tick(*ticks, out)?.1,
            Entry::Move(command) => {
                let step = self.game.do_command(command, out)?;
                if !matches!(step.effect, gridgame_api::Effect::Played(_)) {
                    return Err(format!("{} is no move", Words::quote(command)).into());
                }
                step.outcome
            }
        };
        Ok(())
    }
}
