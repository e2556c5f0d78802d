//! Writes a table down as a record, and sets one up again from it.

use std::time::Duration;

use gridgame_api::hosting::{GameKind, Position};
use gridgame_api::{GameOutput, Refusal, Transcript};

use super::timeline::Timeline;
use super::{Entry, Error, Record, Report, Table, guard};

/// More than eleven days at ten ticks a second. It bounds how long a save can take to open.
const MAX_TICKS: u64 = 10_000_000;

impl Table {
    /// The game as it stands. One that has failed for good is recorded by its moves alone.
    pub fn record(&mut self) -> Result<Record, Error> {
        let position = match self.broken {
            Some(_) => None,
            None => self.attempt(|table| Ok(table.timeline.game.snapshot()))?,
        };
        Ok(Record {
            game: self.about().id.clone(),
            start: self.start.clone(),
            seats: self.seats.clone(),
            seconds: self.time_played().as_secs(),
            assisted: self.assisted,
            counted: self.counted,
            base: self.timeline.base().cloned(),
            moves: self.history().clone(),
            undone: self.history().len() - self.cursor(),
            position,
        })
    }

    /// What an autosave should hold: nothing before a person has played, and nothing after the end.
    pub fn record_if_in_progress(&mut self) -> Result<Option<Record>, Error> {
        let begun = self.undo_target().is_some()
            || self.redo_target().is_some()
            || self.timeline.base().is_some();
        let only_replayed = self.counted && self.redo_target().is_some();
        (begun && self.outcome().is_none() && !only_replayed)
            .then(|| self.record())
            .transpose()
    }

    /// Goes on with a recorded game, after checking all of it.
    ///
    /// The stored position decides. If the moves no longer lead to it, history starts anew there,
    /// and the report says so.
    pub fn resume(kind: &GameKind, record: Record) -> Result<(Self, Report), Error> {
        let mut report = Report::default();
        let cursor = record
            .moves
            .len()
            .checked_sub(record.undone)
            .ok_or(Refusal::from("it has more undone moves than moves"))?;
        if record
            .moves
            .iter()
            .filter(|entry| matches!(entry, Entry::Ticks { .. }))
            .map(Entry::weight)
            .sum::<u64>()
            > MAX_TICKS
        {
            return Err(Error::Refused(format!(
                "it has more than the limit of {MAX_TICKS} ticks"
            )));
        }
        let stored = record
            .position
            .as_ref()
            .map(|position| guard(|| take_up(kind, &record, position)))
            .transpose()?;
        let replayed = guard(|| replay(kind, &record, cursor, &mut report.said));

        let mut diverged = false;
        let timeline = match (stored, replayed) {
            (None, replayed) => replayed?.0,
            (Some((_, wanted)), Ok((timeline, reached))) if reached == wanted => timeline,
            (Some((timeline, _)), _) => {
                diverged = true;
                report.said = Transcript::default();
                report.said.warning(
                    "The saved moves no longer lead to the saved position. The game goes on from \
                     the position, with a new history.",
                );
                timeline
            }
        };
        let mut table =
            guard(|| Self::seat(kind, record.start, timeline, &record.seats, &mut report))?;
        table.played_for = Duration::from_secs(record.seconds);
        table.assisted = record.assisted || diverged;
        table.counted = record.counted;
        Ok((table, report))
    }
}

/// A timeline, and its position in today's form, by which two can be compared.
type Reached = (Timeline, Option<String>);

fn reached(mut timeline: Timeline) -> Reached {
    let state = timeline
        .game
        .snapshot()
        .map(|position| position.state.get().to_owned());
    (timeline, state)
}

fn take_up(kind: &GameKind, record: &Record, position: &Position) -> Result<Reached, Refusal> {
    let (level, base) = (record.start.level.clone(), Some(position.clone()));
    let timeline = Timeline::begin(
        kind,
        level,
        base,
        imbl::Vector::new(),
        &mut Transcript::default(),
    );
    timeline
        .map(reached)
        .map_err(|refusal| format!("its position is not valid: {}", refusal.reason).into())
}

fn replay(
    kind: &GameKind,
    record: &Record,
    cursor: usize,
    out: &mut dyn GameOutput,
) -> Result<Reached, Refusal> {
    let unheard = &mut Transcript::default();
    let mut timeline = Timeline::begin(
        kind,
        record.start.level.clone(),
        record.base.clone(),
        record.moves.clone(),
        unheard,
    )?;
    timeline.seek(cursor, unheard)?;
    if let Err(refusal) = timeline.seek(record.moves.len(), unheard) {
        timeline.cut();
        out.warning(&format!(
            "Some undone moves were dropped: {}",
            refusal.reason
        ));
    }
    timeline.seek(cursor, unheard)?;
    Ok(reached(timeline))
}
