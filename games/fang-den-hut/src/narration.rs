//! What the game says, shows and sounds when something happens.

use gridgame_api::prelude::*;

use crate::command::hats;
use crate::rules::{Landing, Move, Phase, Position};
use crate::view::{DIE_SPRITE, cell_of};
use crate::{FangDenHut, art};

impl FangDenHut {
    pub(crate) fn narrate_start(&self, out: &mut dyn GameOutput) {
        let order = self.position.order().iter();
        let names: Vec<_> = order.map(|&side| self.name(side)).collect();
        out.info(&format!("The order of play is {}", names.join(", ")));
        self.narrate_roll("rolls", out);
        out.cue(Sound::dice().into());
    }

    /// Tells of a move from `before`, and of the roll that followed it.
    pub(crate) fn narrate_move(
        &self,
        before: &Position,
        step: Move,
        landing: Landing,
        out: &mut dyn GameOutput,
    ) {
        let (side, name) = (before.mover(), self.name(before.mover()));
        let prisoners = before.hat(step.from).unwrap_or_default().prisoners;
        let path = step.from.field.path_to(step.to).into_iter().map(cell_of);
        out.cue(Cue::slide(art::piece(side, prisoners), path.collect()));

        let mut sound = match landing {
            Landing::Quiet => Sound::tap(),
            Landing::Captured(pile) => {
                let count = hats(pile.total());
                out.info(&format!("{name} captures {count} on {}", step.to));
                Sound::capture()
            }
            Landing::Delivered(pile) => {
                let jailed = hats(pile.without(side).total());
                out.info(&match pile.count(side) {
                    0 => format!("{name} jails {jailed}"),
                    freed => format!("{name} jails {jailed} and frees {freed}"),
                });
                Sound::chime()
            }
        };
        if landing != Landing::Quiet {
            out.cue(Cue::Burst(cell_of(step.to), side.color()));
        }
        for &other in before.order() {
            if self.position.team(other).is_out() && !before.team(other).is_out() {
                out.warning(&format!("{} has no free hat, and is out", self.name(other)));
            }
        }

        match self.position.phase() {
            Phase::Leave(rest) => out.info(&format!("{name} must go out again by {rest}")),
            Phase::Over => {}
            Phase::Roll | Phase::Move => {
                let again = self.position.mover() == side;
                self.narrate_roll(
                    if again {
                        "goes again and rolls"
                    } else {
                        "rolls"
                    },
                    out,
                );
                sound.0.extend(Sound::dice().0);
            }
        }
        out.cue(sound.into());
    }

    fn narrate_roll(&self, rolls: &str, out: &mut dyn GameOutput) {
        let name = self.name(self.position.mover());
        out.info(&format!("{name} {rolls} {}", self.position.die()));
        out.cue(Cue::Roll(vec![DIE_SPRITE]));
    }
}
