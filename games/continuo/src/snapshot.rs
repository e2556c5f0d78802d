//! The position as a save holds it.

use gridgame_api::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::Placement;
use crate::{Continuo, view};

/// With the deck, this fixes the table, the hand and the score, so no save can set them at odds.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    placements: Vec<Placement>,
    cheats: u32,
    /// Whether the last move was a cheat, whose answer is still on view.
    revealed: bool,
}

impl Snapshot for Continuo {
    type State = Saved;

    fn snapshot(&self) -> Saved {
        Saved {
            placements: self.placements.clone(),
            cheats: self.cheats,
            revealed: self.revealed.is_some(),
        }
    }

    fn restore(&mut self, saved: Saved) -> Result<Option<Outcome>, Refusal> {
        let deck = self.deck.ok_or("no deck has been dealt")?;
        let mut game = Self {
            cheats: saved.cheats,
            shuffled: self.shuffled,
            ..self.dealt(deck)
        };
        for placement in saved.placements {
            game.lay(placement)
                .map_err(|illegal| format!("{placement}: {illegal}"))?;
        }
        if saved.revealed {
            if saved.cheats == 0 {
                return Err("the best move is revealed, but no cheat was paid for".into());
            }
            game.reveal()?;
        }
        view::paint(&mut game);
        *self = game;
        Ok(self.outcome())
    }
}
