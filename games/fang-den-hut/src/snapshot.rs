//! A position as it is written in a save, and the checks that it must pass to be played again.

use std::collections::BTreeMap;

use gridgame_api::prelude::*;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::board::Field;
use crate::command::{Mistake, field_named, hats};
use crate::hats::{Hat, Pile, Side, Team};
use crate::rules::{Phase, Position, RuleSet};
use crate::{FangDenHut, Walk};

type Counts = BTreeMap<Side, u8>;

/// A position, with the dice to come.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    /// In the order of play.
    players: Vec<SavedTeam>,
    turn: Side,
    die: u8,
    /// The pips by which a hat must leave home again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rest: Option<u8>,
    /// The last move: who, from, to.
    #[serde(default)]
    last: Option<(Side, String, String)>,
    /// The moves since the last capture.
    #[serde(default)]
    lull: u16,
    dice: Dice,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTeam {
    color: Side,
    /// On each field, in their order of arrival.
    hats: Vec<SavedHat>,
    #[serde(default, skip_serializing_if = "Counts::is_empty")]
    jailed: Counts,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedHat {
    field: String,
    #[serde(default, skip_serializing_if = "Counts::is_empty")]
    prisoners: Counts,
}

/// Why a saved position can't come from a game.
#[derive(Debug, Error)]
enum Flaw {
    #[error("the position must list each player's colour once")]
    Players,
    #[error("{side} must have {}, not {found}, counting the captured ones", hats(*.right))]
    HatCount { side: Side, found: usize, right: u8 },
    #[error(transparent)]
    Field(#[from] Mistake),
    #[error("{0} has prisoners in a home, where they would be jailed or freed")]
    PrisonersAtHome(Side),
    #[error("{0}'s hat on {1} carries only its own colour, but captures only foreign hats")]
    OwnPrisonersOnly(Side, Field),
    #[error("{0} has jailed hats of its own colour, which would be freed")]
    OwnJailed(Side),
    #[error("two colours stand on {0}, which is no safe field")]
    Shared(Field),
    #[error(
        "by the alternative rules no hat comes home, so nothing is jailed and no pips are left"
    )]
    HomeIsClosed,
    #[error("it is {0}'s turn, but {0} has no free hat")]
    MoverIsOut(Side),
    #[error("a die shows 1 to 6, not {0}")]
    Die(u8),
    #[error(
        "a rest of {0} needs a game still going, a higher roll, and a hat that brought a prisoner home"
    )]
    Rest(u8),
    #[error("the last move must be a player's, and 1 to 6 fields long")]
    LastMove,
}

impl Snapshot for FangDenHut {
    type State = Saved;

    fn snapshot(&self) -> Saved {
        let position = &self.position;
        let hat = |hat: &Hat| SavedHat {
            field: hat.field.to_string(),
            prisoners: hat.prisoners.counts().collect(),
        };
        let team = |&color: &Side| SavedTeam {
            color,
            hats: position.team(color).hats().iter().map(hat).collect(),
            jailed: position.team(color).jailed.counts().collect(),
        };
        let walk = |Walk { side, from, to }| (side, from.to_string(), to.to_string());
        Saved {
            players: position.order().iter().map(team).collect(),
            turn: position.mover(),
            die: position.die(),
            rest: matches!(position.phase(), Phase::Leave(_)).then(|| position.pips()),
            last: self.last.map(walk),
            lull: self.lull,
            dice: self.dice.clone(),
        }
    }

    fn restore(&mut self, saved: Saved) -> Result<Option<Outcome>, Refusal> {
        let position = saved.position(self)?;
        let last = saved.last_move(&position)?;
        (self.position, self.last, self.dice) = (position, last, saved.dice);
        self.lull = saved.lull;
        self.select(None);
        Ok(self.outcome())
    }
}

impl Saved {
    fn position(&self, game: &FangDenHut) -> Result<Position, Flaw> {
        let order: Vec<_> = self.players.iter().map(|team| team.color).collect();
        let listed = |(_, side): &(Player, Side)| order.contains(side);
        if order.len() != game.players.len() || !game.players.iter().all(listed) {
            return Err(Flaw::Players);
        }
        // Counted first: only so many hats fit into a team or a pile.
        for side in Side::ALL {
            let right = if order.contains(&side) {
                game.hats_each
            } else {
                0
            };
            let found = self.players.iter().map(|team| team.count(side)).sum();
            if found != usize::from(right) {
                return Err(Flaw::HatCount { side, found, right });
            }
        }

        let mut position = Position::new(&order, game.hats_each, game.position.rules());
        for saved in &self.players {
            position.teams[saved.color as usize] = saved.team()?;
        }
        let holders = |field| {
            let teams = position.teams.iter();
            teams.filter(|team| team.on(field).count() > 0).count()
        };
        if let Some(field) = Field::all().find(|&field| field.is_ordinary() && holders(field) > 1) {
            return Err(Flaw::Shared(field));
        }
        let jailed = position.teams.iter().any(|team| !team.jailed.is_empty());
        if position.rules() == RuleSet::Alternative && (jailed || self.rest.is_some()) {
            return Err(Flaw::HomeIsClosed);
        }
        (position.mover, position.die) = (self.turn, self.die);
        position.phase = self.phase(&position)?;
        Ok(position)
    }

    fn phase(&self, position: &Position) -> Result<Phase, Flaw> {
        let team = position.team(self.turn);
        let over = position.after(self.turn) == self.turn;
        let came_home = team.on(Field::home(self.turn)).count() > 0 && !team.jailed.is_empty();
        match self.rest {
            _ if team.is_out() => Err(Flaw::MoverIsOut(self.turn)),
            _ if !(1..=6).contains(&self.die) => Err(Flaw::Die(self.die)),
            None if over => Ok(Phase::Over),
            None => Ok(Phase::Move),
            Some(rest) if !over && came_home && (1..self.die).contains(&rest) => {
                Ok(Phase::Leave(rest))
            }
            Some(rest) => Err(Flaw::Rest(rest)),
        }
    }

    fn last_move(&self, position: &Position) -> Result<Option<Walk>, Flaw> {
        let Some((side, ref from, ref to)) = self.last else {
            return Ok(None);
        };
        let (from, to) = (field_named(from, side)?, field_named(to, side)?);
        if position.order().contains(&side) && (1..=6).contains(&from.distance(to)) {
            Ok(Some(Walk { side, from, to }))
        } else {
            Err(Flaw::LastMove)
        }
    }
}

impl SavedTeam {
    /// How many hats of this colour it holds, free or not.
    fn count(&self, side: Side) -> usize {
        let free = if self.color == side {
            self.hats.len()
        } else {
            0
        };
        let piles = self.hats.iter().map(|hat| &hat.prisoners);
        let captured = piles
            .chain([&self.jailed])
            .filter_map(|pile| pile.get(&side));
        free + captured.map(|&count| usize::from(count)).sum::<usize>()
    }

    fn team(&self) -> Result<Team, Flaw> {
        let (side, mut team) = (self.color, Team::default());
        team.jailed = pile(&self.jailed);
        if team.jailed.count(side) > 0 {
            return Err(Flaw::OwnJailed(side));
        }
        for hat in &self.hats {
            let (field, prisoners) = (field_named(&hat.field, side)?, pile(&hat.prisoners));
            if !prisoners.is_empty() && field.is_home() {
                return Err(Flaw::PrisonersAtHome(side));
            }
            if !prisoners.is_empty() && prisoners.without(side).is_empty() {
                return Err(Flaw::OwnPrisonersOnly(side, field));
            }
            team.put(Hat { field, prisoners });
        }
        Ok(team)
    }
}

fn pile(counts: &Counts) -> Pile {
    let add = |pile, (&side, &count)| pile + Pile::of(side, count);
    counts.iter().fold(Pile::default(), add)
}
