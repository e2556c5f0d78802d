//! The position as a save holds it.

use gridgame_api::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Sokoban;
use crate::command::{self, lurd};

/// A position is stored as the way to it, so that no edit can give one that could not arise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// Every step from the start, as LURD.
    pub lurd: String,
}

impl Snapshot for Sokoban {
    type State = State;

    fn snapshot(&self) -> State {
        let lurd = lurd(self.warehouse.history());
        State { lurd }
    }

    /// Goes back only as far as the two ways differ, so that an undo is as cheap as a move.
    fn restore(&mut self, state: State) -> Result<Option<Outcome>, Refusal> {
        let ways = command::read_lurd(&state.lurd, state.lurd.len().max(command::MOST_STEPS))?;
        let warehouse = &mut self.warehouse;
        let played: Vec<_> = warehouse.history().iter().map(|step| step.way).collect();
        let shared = ways.iter().zip(&played).take_while(|(a, b)| a == b).count();
        warehouse.rewind(shared);
        for (number, &way) in (1..).zip(&ways).skip(shared) {
            let taken = match warehouse.is_solved() {
                true => Err("the level is already solved".to_owned()),
                false => warehouse.step(way).map_err(|blocked| blocked.to_string()),
            };
            if let Err(reason) = taken {
                warehouse.rewind(shared);
                played[shared..]
                    .iter()
                    .try_for_each(|&way| warehouse.step(way))?;
                return Err(format!("step {number} can't go {}: {reason}", way.name()).into());
            }
        }
        self.selection = None;
        Ok(self.outcome())
    }
}
