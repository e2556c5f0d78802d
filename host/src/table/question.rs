//! Asks the computer about a position, without touching the game.

use gridgame_api::Transcript;
use gridgame_api::abilities::Advice;
use gridgame_api::hosting::GameKind;

use super::timeline::Timeline;
use super::{Error, Record, Seat, Table, decision_seed, guard};

/// What a seat would play in a position. It holds a copy, so thinking can't change the game.
#[derive(Clone, Debug)]
pub struct Question {
    kind: GameKind,
    record: Record,
    seat: Seat,
    seed: u64,
}

impl Question {
    /// Thinks. `poll` hears the progress and says whether to go on.
    pub fn answer(self, poll: &mut dyn FnMut(u64) -> bool) -> Result<Advice, Error> {
        let Record {
            start, base, moves, ..
        } = self.record;
        guard(|| {
            let (out, end) = (&mut Transcript::default(), moves.len());
            let mut copy = Timeline::begin(&self.kind, start.level, base, moves, out)?;
            copy.seek(end, out)?;
            self.seat
                .choose(&mut copy.game, self.seed, self.seat.threads(), poll)
        })
    }
}

impl Table {
    /// Prepares the question of what `seat` would play now, to be answered on any thread.
    pub fn ask(&mut self, seat: Seat) -> Result<Question, Error> {
        if self.outcome().is_some() {
            return Err(Error::Refused("the game is over".into()));
        }
        let seed = decision_seed(self.start.level.seed, self.timeline.weight());
        Ok(Question {
            kind: self.kind.clone(),
            record: self.record()?.position_only(),
            seat,
            seed,
        })
    }
}
