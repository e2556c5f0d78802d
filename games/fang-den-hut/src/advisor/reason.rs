//! Why a move is advised, in terms that a player can check on the board.

use super::evaluation::Range;
use crate::board::Field;
use crate::command::hats;
use crate::hats::{Side, Team};
use crate::rules::{Landing, Move, Position};

/// What a legal move achieves, and what it risks.
pub fn of(before: &Position, step: Move) -> String {
    let (side, mut after) = (before.mover(), *before);
    let landing = after.play(step);
    let risk = rolls_against(&after, side, step.to);
    let aim = match landing {
        _ if after.winner().is_some() => return "It wins the game.".into(),
        Landing::Captured(pile) => format!("It captures {}", hats(pile.total())),
        Landing::Delivered(pile) => format!("It brings {} home", hats(pile.total())),
        Landing::Quiet => quiet_aim(before, &after, step, risk).into(),
    };
    match risk {
        0 => format!("{aim}."),
        rolls => format!("{aim}, though {rolls} in 6 rolls could catch it there."),
    }
}

fn quiet_aim(
    before: &Position,
    after: &Position,
    Move { from, to }: Move,
    risk: u8,
) -> &'static str {
    let side = before.mover();
    let flees = rolls_against(before, side, from.field) > risk;
    let gap = |field: Field| {
        let prey = foes(after, side).flat_map(Team::hats);
        let prey = prey.filter(|hat| hat.field.is_ordinary());
        prey.map(|hat| hat.field.distance(field)).min()
    };
    let threatens = gap(to).is_some_and(|steps| steps <= 6);
    let home = Field::home(side);
    let homeward = before.hat(from).is_some_and(|hat| before.may_go_home(hat))
        && to.distance(home) < from.field.distance(home);
    match to.is_safe() {
        true if threatens => "It threatens a capture from a safe field",
        true if flees => "It escapes to a safe field",
        _ if flees && risk == 0 => "It gets the hat out of reach",
        _ if flees => "It lessens the danger",
        _ if homeward => "It carries prisoners towards home",
        true => "It waits on a safe field",
        _ if threatens => "It threatens a capture",
        _ if gap(to) < gap(from.field) => "It closes in",
        _ if risk == 0 => "It stays out of reach",
        _ => "It is the best of this roll",
    }
}

fn foes(position: &Position, side: Side) -> impl Iterator<Item = &Team> {
    let others = position.order().iter().filter(move |&&other| other != side);
    others.map(|&other| position.team(other))
}

/// How many of the six rolls let the best-placed foe capture on `field`.
fn rolls_against(position: &Position, side: Side, field: Field) -> u8 {
    let rolls = foes(position, side).map(|team| Range::of(team, field).rolls());
    rolls.max().filter(|_| field.is_ordinary()).unwrap_or(0)
}
