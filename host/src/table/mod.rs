//! One game in progress: its input, history and seats. No drawing, printing or files.

mod checkpoints;
mod input;
mod line;
mod question;
mod record;
mod resume;
mod seat;
mod timeline;

use std::time::{Duration, Instant};

use gridgame_api::abilities::{Layout, Measure, Player, Score};
use gridgame_api::hosting::{Fault, GameKind, Look, Surroundings, contain};
use gridgame_api::{About, Grid, Outcome, Pos, Refusal, Transcript};
pub use input::Input;
pub use line::{HOST_COMMANDS, Line, MAX_COMMAND_BYTES, completions};
pub use question::Question;
pub use record::{Entry, Record, Start};
pub use seat::{Seat, decision_seed};
use timeline::Timeline;

use crate::text;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Refused(String),
    #[error("the game {0}")]
    Failed(#[from] Fault),
    #[error("the game {0}. It is back at the last good position")]
    Recovered(Fault),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.reason)
    }
}

/// Calls into a game, and turns both its refusal and its fault into an error.
pub fn guard<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Error> {
    Ok(contain(work)??)
}

/// What an input brought about.
#[derive(Debug, Default)]
pub struct Report {
    /// The input meant nothing to the game.
    pub ignored: bool,
    /// The moves that were played.
    pub played: Vec<String>,
    pub said: Transcript,
    /// The cells that changed, each with its look before.
    pub changed: Vec<(Pos, Look)>,
    /// The layout is new, and any cell may have changed.
    pub rearranged: bool,
}

pub struct Table {
    kind: GameKind,
    start: Start,
    timeline: Timeline,
    seats: Vec<Seat>,
    players: Vec<Player>,
    turn: Option<usize>,
    layout: Layout,
    seen: Surroundings,
    /// Set when a failed game could not be rebuilt. It is then never called again.
    broken: Option<Fault>,
    /// Grows with every change of position or history, so that stale answers can be told.
    revision: u64,
    played_for: Duration,
    running_since: Option<Instant>,
    assisted: bool,
    counted: bool,
}

impl Table {
    /// Starts a game. With no `seats`, every player is human.
    pub fn start(kind: &GameKind, start: Start, seats: &[Seat]) -> Result<(Self, Report), Error> {
        guard(|| {
            let mut report = Report::default();
            let timeline = Timeline::begin(
                kind,
                start.level.clone(),
                None,
                imbl::Vector::new(),
                &mut report.said,
            )?;
            Ok((
                Self::seat(kind, start, timeline, seats, &mut report)?,
                report,
            ))
        })
    }

    fn seat(
        kind: &GameKind,
        start: Start,
        mut timeline: Timeline,
        seats: &[Seat],
        report: &mut Report,
    ) -> Result<Self, Refusal> {
        let mut table = Self {
            kind: kind.clone(),
            start,
            players: timeline.game.players(),
            timeline,
            seats: Vec::new(),
            turn: None,
            layout: Layout::default(),
            seen: Surroundings::default(),
            broken: None,
            revision: 0,
            played_for: Duration::ZERO,
            running_since: None,
            assisted: false,
            counted: false,
        };
        table.set_seats(seats)?;
        table.look(report);
        table.run_clock(true);
        Ok(table)
    }

    /// Changes who decides for each player. With no `seats`, every player is human.
    pub fn set_seats(&mut self, seats: &[Seat]) -> Result<(), Refusal> {
        let (about, count) = (self.kind.about(), self.players.len().max(1));
        if !seats.is_empty() && seats.len() != count {
            let (seats, players) = (
                text::counted(seats.len(), "seat", "seats"),
                text::counted(count, "player", "players"),
            );
            return Err(format!("{seats} given for {players}: give one for each").into());
        }
        if let Some(seat) = seats.iter().find(|seat| !seat.fits(about)) {
            let offered: Vec<_> = Seat::offered(about).iter().map(Seat::to_string).collect();
            return Err(format!(
                "{} has no {seat} player; its seats are: {}",
                about.title,
                offered.join(", ")
            )
            .into());
        }
        self.seats = if seats.is_empty() {
            vec![Seat::Human; count]
        } else {
            seats.to_vec()
        };
        self.revision += 1;
        Ok(())
    }

    /// Reads what is to be seen, and whose turn it is.
    fn look(&mut self, report: &mut Report) {
        let game = &mut self.timeline.game;
        let size = |grid: &Grid<Look>| (grid.width(), grid.height());
        let size_before = size(game.grid());
        self.seen = game.refresh_noting(|cell, before| report.changed.push((cell, before)));
        if size(game.grid()) != size_before {
            self.layout = game.layout();
            report.rearranged = true;
        }
        self.turn = if self.timeline.outcome.is_some() {
            None
        } else {
            game.turn()
        };
        if let Some(turn) = self.turn.filter(|&turn| turn >= self.players.len()) {
            Fault::raise(format!(
                "gave the turn to player {turn}, but has only {}",
                self.players.len()
            ));
        }
    }

    pub fn kind(&self) -> &GameKind {
        &self.kind
    }

    pub fn about(&self) -> &About {
        self.kind.about()
    }

    pub fn origin(&self) -> &Start {
        &self.start
    }

    pub fn grid(&self) -> &Grid<Look> {
        self.timeline.game.grid()
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn seen(&self) -> &Surroundings {
        &self.seen
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.timeline.outcome.as_ref()
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Whoever must decide now.
    pub fn player_to_move(&self) -> Option<&Player> {
        self.players.get(self.turn?)
    }

    /// All of history, the undone entries too.
    pub fn history(&self) -> &imbl::Vector<Entry> {
        self.timeline.entries()
    }

    /// How many entries of history are played and not undone.
    pub fn cursor(&self) -> usize {
        self.timeline.cursor()
    }

    /// Whose turn it was at an entry of history.
    pub fn mover(&self, index: usize) -> Option<&Player> {
        self.players.get(self.timeline.mover(index)?)
    }

    /// Whether the game has failed for good.
    pub fn is_broken(&self) -> bool {
        self.broken.is_some()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The result in words, once there is one.
    pub fn verdict(&self) -> Option<String> {
        Some(match self.outcome()? {
            // A game for points is not so much won as finished.
            Outcome::Won
                if matches!(
                    self.seen.score,
                    Some(Score {
                        measure: Measure::Most(..),
                        ..
                    })
                ) =>
            {
                "Finished".into()
            }
            Outcome::Won => "You won".into(),
            Outcome::Lost => "Game over".into(),
            Outcome::Draw => "A draw".into(),
            Outcome::Winners(names) if names.len() == 1 => format!("{} wins", names[0]),
            Outcome::Winners(names) => format!("{} share the win", names.join(" and ")),
        })
    }

    /// The strengths at which the computer plays, such as `easy, hard`, if it plays.
    pub fn opposition(&self) -> Option<String> {
        let computers = self.seats.iter().filter(|&&seat| seat != Seat::Human);
        let strengths: std::collections::BTreeSet<_> = computers.map(Seat::to_string).collect();
        (!strengths.is_empty()).then(|| Vec::from_iter(strengths).join(", "))
    }

    /// Whether a person is among the winners.
    pub fn human_won(&self) -> bool {
        match self.outcome() {
            Some(Outcome::Won) => self.seats.contains(&Seat::Human),
            Some(Outcome::Winners(names)) => {
                let computers = self
                    .players
                    .iter()
                    .zip(&self.seats)
                    .filter(|(_, seat)| **seat != Seat::Human);
                let computer_wins = computers
                    .filter(|(player, _)| names.contains(&player.name))
                    .count();
                computer_wins < names.len()
            }
            _ => false,
        }
    }

    /// Whether undo or a hint was used.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// True once for a game that a person has played to its end: the moment to count it.
    pub fn take_finish(&mut self) -> bool {
        let finished =
            self.outcome().is_some() && !self.counted && self.seats.contains(&Seat::Human);
        self.counted |= finished;
        finished
    }

    pub fn time_played(&self) -> Duration {
        self.played_for.saturating_add(
            self.running_since
                .map_or(Duration::ZERO, |since| since.elapsed()),
        )
    }

    /// Starts or stops the count of time played. It never runs after the end.
    pub fn run_clock(&mut self, running: bool) {
        self.played_for = self.time_played();
        self.running_since = (running && self.outcome().is_none()).then(Instant::now);
    }

    /// The legal moves, if the game lists them.
    pub fn moves(&mut self) -> Result<Vec<String>, Error> {
        if self.outcome().is_some() {
            return Ok(Vec::new());
        }
        self.attempt(|table| Ok(table.timeline.game.moves()))
    }

    /// The legal moves, for completion. On a huge board they are too many to list between two keys.
    pub fn moves_to_complete(&mut self) -> Vec<String> {
        const MOST_CELLS: usize = 20_000;
        match self.grid().values().len() {
            ..=MOST_CELLS => self.moves().unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    /// The computer seat that should move now. None does while history is being looked through,
    /// and in a real-time game they move with the ticks.
    pub fn computer_to_move(&self) -> Option<Seat> {
        let at_the_end = self.cursor() == self.history().len();
        (at_the_end && self.broken.is_none() && self.waits_for_computer())
            .then(|| self.seat_to_move())
    }

    /// Whether it is a computer's turn in a turn-based game, even if history is being looked through.
    pub fn waits_for_computer(&self) -> bool {
        self.outcome().is_none()
            && self.about().ticks_per_second.is_none()
            && self.seat_to_move() != Seat::Human
    }

    fn seat_to_move(&self) -> Seat {
        self.seats
            .get(self.turn.unwrap_or(0))
            .copied()
            .unwrap_or(Seat::Human)
    }

    /// Notes that the player has seen a hint.
    pub fn take_hint(&mut self) {
        self.assisted = true;
    }

    /// Runs `work`. If the game fails in it, a fresh one is brought to where history stood.
    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        if let Some(fault) = &self.broken {
            return Err(Error::Failed(fault.clone()));
        }
        let cursor = self.cursor();
        let fault = match contain(|| work(self)) {
            Ok(result) => return Ok(result?),
            Err(fault) => fault,
        };
        let Ok(mut spare) = contain(|| self.timeline.replace_game(&self.kind)) else {
            return Err(self.give_up(fault));
        };
        let rebuilt = guard(|| {
            self.timeline.restart(&mut Transcript::default())?;
            self.timeline.resync(cursor)?;
            self.look(&mut Report::default());
            Ok(())
        });
        if rebuilt.is_err() {
            // The failed instance still holds the last picture of the board.
            std::mem::swap(&mut self.timeline.game, &mut spare);
        }
        contain(|| drop(spare)).ok();
        Err(if rebuilt.is_ok() {
            Error::Recovered(fault)
        } else {
            self.give_up(fault)
        })
    }

    fn give_up(&mut self, fault: Fault) -> Error {
        self.broken = Some(fault.clone());
        Error::Failed(fault)
    }
}
