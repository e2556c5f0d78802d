//! What the table does with each kind of input.

use gridgame_api::abilities::Pointer;
use gridgame_api::hosting::{Fault, Instance};
use gridgame_api::{Effect, GameOutput, GridGame, Outcome, Pos, Refusal, Reply};

use super::{Entry, Error, Report, Seat, Table, decision_seed};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Command(String),
    Click(Pos),
    Arrow(i32, i32),
    Pointer(Pointer),
    /// The moves of the computer seat whose turn it is.
    Computer(Vec<String>),
    Tick(u32),
    Undo,
    Redo,
    Restart,
    /// Go to the position after this many entries of history.
    Seek(usize),
    /// Forget the undone entries, so that computer seats play on from here.
    PlayOn,
}

impl Table {
    /// Carries out an input. After an error the position is as it was.
    pub fn apply(&mut self, input: Input) -> Result<Report, Error> {
        let was_over = self.outcome().is_some();
        let result = self.attempt(|table| {
            let mut report = Report::default();
            table.dispatch(input, &mut report).map(|()| report)
        });
        if was_over != self.outcome().is_some() {
            self.run_clock(true);
        }
        result
    }

    /// Where undo would go: to before a person's last move, or anyone's if only computers play.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.cursor())
            .rev()
            .find(|&index| self.is_undo_step(index))
    }

    /// Where redo would go: past the next such move, and the ticks and computer moves after it.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.history().len();
        let next = (self.cursor() + 1..end).find(|&index| self.is_undo_step(index));
        (self.cursor() < end).then_some(next.unwrap_or(end))
    }

    fn is_undo_step(&self, index: usize) -> bool {
        match self.history()[index] {
            Entry::Ticks { .. } => false,
            Entry::Restart { .. } => true,
            Entry::Move(_) => {
                let seat = self.seats.get(self.timeline.mover(index).unwrap_or(0));
                seat == Some(&Seat::Human) || !self.seats.contains(&Seat::Human)
            }
        }
    }

    fn dispatch(&mut self, input: Input, report: &mut Report) -> Result<(), Refusal> {
        let closed = self.why_no_move();
        match input {
            Input::Command(command) => match closed {
                Some(reason) => self.only_view(&command, reason, report),
                None => self.play(report, |game, out| game.do_command(&command, out)),
            },
            Input::Pointer(Pointer::Hover(_)) if closed.is_some() => {
                self.play(report, |game, out| game.pointer(Pointer::Hover(None), out))
            }
            Input::Pointer(_) | Input::Arrow(..) if closed.is_some() && self.is_only_watched() => {
                report.ignored = true;
                Ok(())
            }
            Input::Click(_) | Input::Arrow(..) | Input::Pointer(_) if closed.is_some() => {
                Err(closed.unwrap_or_default().into())
            }
            Input::Click(cell) => self.play(report, |game, out| {
                game.grid_element_selected(cell.x, cell.y, out)
            }),
            Input::Arrow(dx, dy) => {
                self.play(report, |game, out| game.direction_input(dx, dy, out))
            }
            Input::Pointer(event) => self.play(report, |game, out| game.pointer(event, out)),
            Input::Computer(moves) => self.play_for_computer(&moves, report),
            Input::Tick(count) => self.tick(count, report),
            Input::Undo => self.seek(
                self.undo_target().ok_or("there is nothing to undo")?,
                report,
            ),
            Input::Redo => self.seek(
                self.redo_target().ok_or("there is nothing to redo")?,
                report,
            ),
            Input::Seek(target) => self.seek(target.min(self.history().len()), report),
            Input::Restart => self.restart(report),
            Input::PlayOn => {
                self.timeline.cut();
                self.revision += 1;
                Ok(())
            }
        }
    }

    /// Whether the computer plays a running game alone, so that arrows and drags can move the view.
    fn is_only_watched(&self) -> bool {
        self.outcome().is_none() && !self.seats.contains(&Seat::Human)
    }

    fn why_no_move(&self) -> Option<String> {
        if self.outcome().is_some() {
            return Some("the game is over: undo, restart or start a new one".into());
        }
        let name = self
            .player_to_move()
            .map_or("the computer", |player| &player.name);
        (self.seat_to_move() != Seat::Human).then(|| format!("wait for {name} to move"))
    }

    /// Lets a command through only if it turns out to be no move, such as one that shows a statement.
    fn only_view(
        &mut self,
        command: &str,
        reason: String,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        match self
            .timeline
            .game
            .do_command(command, &mut report.said)
            .map(|step| step.effect)
        {
            Ok(Effect::Played(_)) => self.timeline.resync(self.cursor()).and(Err(reason.into())),
            Ok(_) => {
                self.look(report);
                Ok(())
            }
            Err(_) => Err(reason.into()),
        }
    }

    fn play(
        &mut self,
        report: &mut Report,
        input: impl FnOnce(&mut Instance, &mut dyn GameOutput) -> Reply,
    ) -> Result<(), Refusal> {
        let step = input(&mut self.timeline.game, &mut report.said)?;
        match step.effect {
            Effect::Ignored => report.ignored = true,
            Effect::Viewed => self.look(report),
            Effect::Played(command) => {
                self.commit(Entry::Move(command.as_str().into()), step.outcome, report);
                report.played.push(command);
                self.timeline.checkpoint(0);
            }
        }
        Ok(())
    }

    /// History takes an entry only once the game has shown its result without failing.
    fn commit(&mut self, entry: Entry, outcome: Option<Outcome>, report: &mut Report) {
        let mover = self.turn;
        self.timeline.outcome = outcome;
        self.look(report);
        self.timeline.record(entry, mover);
        self.revision += 1;
    }

    fn play_for_computer(&mut self, moves: &[String], report: &mut Report) -> Result<(), Refusal> {
        let before = report.played.len();
        for command in moves {
            if self.outcome().is_none() {
                let played = self.play(report, |game, out| game.do_command(command, out));
                played.unwrap_or_else(|refusal| {
                    Fault::raise(format!(
                        "advised {command}, and then refused it: {}",
                        refusal.reason
                    ))
                });
            }
        }
        if report.played.len() == before && self.about().ticks_per_second.is_none() {
            Fault::raise("advised no move");
        }
        Ok(())
    }

    fn tick(&mut self, count: u32, report: &mut Report) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err("the game is over".into());
        }
        let (seat, second) = (
            self.seat_to_move(),
            self.about().ticks_per_second.unwrap_or(1),
        );
        let mut left = count;
        while left > 0 && self.outcome().is_none() {
            // A computer seat gives its orders whenever history's weight passes a whole second.
            let to_next_second = second - (self.timeline.weight() % u64::from(second)) as u32;
            let wanted = if seat == Seat::Human {
                left
            } else {
                left.min(to_next_second)
            };
            let (ticks, outcome) = self.timeline.game.tick(wanted, &mut report.said)?;
            self.commit(Entry::Ticks { ticks }, outcome, report);
            left -= wanted;
            if seat != Seat::Human && wanted == to_next_second && self.outcome().is_none() {
                let seed = decision_seed(self.start.level.seed, self.timeline.weight());
                let advice = seat
                    .choose(&mut self.timeline.game, seed, 1, &mut |_| true)
                    .unwrap_or_default();
                self.play_for_computer(&advice.moves, report)?;
            }
        }
        Ok(())
    }

    fn seek(&mut self, target: usize, report: &mut Report) -> Result<(), Refusal> {
        let backwards = target < self.cursor();
        let sought = self.timeline.seek(target, &mut report.said);
        sought.unwrap_or_else(|refusal| {
            Fault::raise(format!("does not replay its own moves: {}", refusal.reason))
        });
        self.look(report);
        self.assisted |= backwards;
        self.revision += 1;
        Ok(())
    }

    fn restart(&mut self, report: &mut Report) -> Result<(), Refusal> {
        let ended = self.timeline.outcome.clone();
        let restarted = self.timeline.restart(&mut report.said);
        restarted.unwrap_or_else(|refusal| {
            Fault::raise(format!("refused its own level: {}", refusal.reason))
        });
        self.commit(
            Entry::Restart { restart: true },
            self.timeline.outcome.clone(),
            report,
        );
        // A second try at a finished level is a game of its own, but a loss has shown what was hidden.
        self.assisted |= ended == Some(Outcome::Lost);
        self.counted &= ended.is_none();
        Ok(())
    }
}
