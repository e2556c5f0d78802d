//! What happens in a game without the player: ticks, computer moves, hints and replays.

use std::time::{Duration, Instant};

use gridgame_api::abilities::Measure;

use super::Play;
use crate::table::{Entry, Error, Input, Seat};
use crate::window::Message;
use crate::window::board::{Pace, ROLL};
use crate::window::context::Context;
use crate::window::dialog::Sheet;
use crate::window::work::{Work, finished};

/// After a stall, at most this many ticks are made up for.
const MOST_TICKS_AT_ONCE: u32 = 4;
const REPLAY_STEP: Duration = Duration::from_millis(550);

/// How fast a real-time game runs, in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(pub u32);

pub const SPEEDS: [(Speed, &str); 4] = [
    (Speed(50), "½×"),
    (Speed(100), "1×"),
    (Speed(200), "2×"),
    (Speed(400), "4×"),
];

pub struct Clock {
    pub paused: bool,
    pub speed: Speed,
    next_tick: Option<Instant>,
}

impl Clock {
    pub fn new(paused: bool) -> Self {
        Self {
            paused,
            speed: Speed(100),
            next_tick: None,
        }
    }
}

impl Play {
    /// Does what is due, and returns when something is due next. A covered game stands still.
    pub fn catch_up(&mut self, is_covered: bool, cx: &mut Context) -> Option<Instant> {
        let stage = self.stage.get_mut();
        if stage.oven.collect_downloads() {
            stage.repaint();
        }
        stage
            .oven
            .take_failures()
            .iter()
            .for_each(|failure| self.log.add(gridgame_api::Severity::Warning, failure));
        self.table.run_clock(!is_covered);
        self.take_hint(cx);

        let now = Instant::now();
        self.rolled_at.take_if(|rolled| now >= *rolled + ROLL);
        let (mut replay, mut ticks, mut computer) = (None, None, None);
        if is_covered {
            self.clock.next_tick = None;
        } else {
            replay = self.replay(now, cx);
            ticks = self.tick(now, cx);
            computer = self.let_computer_move(now, cx);
        }
        if let Some((placing, _)) = self
            .high_score
            .take_if(|(_, due)| *due <= now && !is_covered)
        {
            cx.send(Message::Show(Sheet::Scores(Some(placing))));
        }
        let high_score = self
            .high_score
            .as_ref()
            .map(|(_, due)| *due)
            .filter(|_| !is_covered);
        let rolling = self.rolled_at.map(|_| now + Duration::from_millis(60));
        let running = self
            .stopwatch(cx)
            .filter(|_| !is_covered && self.table.outcome().is_none());
        let stopwatch = running.map(|time| {
            now + Duration::from_secs(time.as_secs().saturating_add(1)).saturating_sub(time)
        });
        let hint = self.hint_wanted.as_ref().map(Work::next_report);
        [
            replay,
            ticks,
            computer,
            rolling,
            high_score,
            stopwatch,
            hint,
            self.autosave_when_due(now, cx),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// A running stopwatch wakes the window every second, so it waits for the first move.
    pub(super) fn stopwatch(&self, cx: &Context) -> Option<Duration> {
        let is_timed = self
            .table
            .seen()
            .score
            .as_ref()
            .is_some_and(|score| score.measure == Measure::Time);
        (is_timed && cx.settings.stopwatch && self.table.cursor() > 0)
            .then(|| self.table.time_played())
    }

    fn tick(&mut self, now: Instant, cx: &mut Context) -> Option<Instant> {
        let rate = self
            .table
            .about()
            .ticks_per_second
            .filter(|_| !self.clock.paused && self.table.outcome().is_none());
        let Some(rate) = rate else {
            self.clock.next_tick = None;
            return None;
        };
        let period = Duration::from_secs(100) / (rate * self.clock.speed.0);
        let due = *self.clock.next_tick.get_or_insert(now + period);
        if due <= now {
            let count = ((now - due).div_duration_f32(period) as u32 + 1).min(MOST_TICKS_AT_ONCE);
            self.apply(Input::Tick(count), Pace::Tick(period), cx);
            self.clock.next_tick = Some((due + period * count).max(now));
        }
        self.clock.next_tick
    }

    fn let_computer_move(&mut self, now: Instant, cx: &mut Context) -> Option<Instant> {
        let seat = self
            .table
            .computer_to_move()
            .filter(|_| self.failed_at != Some(self.table.revision()))?;
        if self.computer.is_none() {
            self.computer = self.think(seat, cx);
        }
        if now < self.computer_waits_until {
            return Some(self.computer_waits_until);
        }
        match finished(&mut self.computer)? {
            Ok(advice) => _ = self.apply(Input::Computer(advice.moves), Pace::Turn, cx),
            Err(error) => self.stop_for(&error, cx),
        }
        Some(now)
    }

    fn think(&mut self, seat: Seat, cx: &mut Context) -> Option<super::Thought> {
        match self.table.ask(seat) {
            Ok(question) => return Some(Work::spawn(&cx.waker, |poll| question.answer(poll))),
            Err(Error::Refused(reason)) => self.log.refuse(&reason),
            Err(fault) => self.stop_for(&fault, cx),
        }
        None
    }

    pub(super) fn ask_for_hint(&mut self, seat: Seat, cx: &mut Context) {
        self.hint = None;
        self.hint_wanted = self.think(seat, cx);
    }

    fn take_hint(&mut self, cx: &mut Context) {
        match finished(&mut self.hint_wanted) {
            Some(Ok(advice)) => {
                self.table.take_hint();
                // A hint changes no position, but the autosave must not forget it.
                self.autosaved = 0;
                if let Some(command) = &advice.preview {
                    self.apply(Input::Command(command.clone()), Pace::Still, cx);
                }
                let stage = self.stage.get_mut();
                advice.cells.first().inspect(|&&cell| stage.reveal(cell));
                stage.hinted.clone_from(&advice.cells);
                self.log
                    .add(gridgame_api::Severity::Info, &crate::help::hint(&advice));
                self.hint = Some(advice);
            }
            Some(Err(error)) => self.log.refuse(&format!("no hint: {error}")),
            None => {}
        }
    }

    pub(super) fn toggle_replay(&mut self, cx: &mut Context) {
        if self.replay_at.take().is_none() && !self.table.history().is_empty() {
            if self.table.cursor() == self.table.history().len() {
                self.by_player(Input::Seek(0), cx);
            }
            (self.clock.paused, self.replay_at) = (true, Some(Instant::now() + REPLAY_STEP / 2));
        }
    }

    fn replay(&mut self, now: Instant, cx: &mut Context) -> Option<Instant> {
        if self.replay_at? <= now {
            let is_order = self.table.about().ticks_per_second.is_some()
                && matches!(
                    self.table.history().get(self.table.cursor()),
                    Some(Entry::Move(_))
                );
            self.apply(Input::Seek(self.table.cursor() + 1), Pace::Turn, cx);
            let still = self.stage.get_mut().still_at().unwrap_or(now).max(now);
            let goes_on =
                self.replay_at.is_some() && self.table.cursor() < self.table.history().len();
            self.replay_at = goes_on.then(|| {
                if is_order {
                    now
                } else {
                    (still + REPLAY_STEP / 3).max(now + REPLAY_STEP / 2)
                }
            });
        }
        self.replay_at
    }
}
