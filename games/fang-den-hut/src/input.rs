//! Choosing a move: by clicks, by a drag, or by the arrow keys.

use gridgame_api::prelude::*;

use crate::board::{Field, Fields};
use crate::rules::{Move, Phase, Pick};
use crate::view::field_at;
use crate::{FangDenHut, art};

impl FangDenHut {
    /// The selected hat. One that must leave home again is selected whatever was clicked.
    pub(crate) fn selected(&self) -> Option<Pick> {
        match self.position.phase() {
            Phase::Leave(_) => Some(Pick::first(Field::home(self.position.mover()))),
            _ => self.chosen,
        }
    }

    /// Where the selected hat can go.
    pub(crate) fn targets(&self) -> Fields {
        let hat = self.selected().and_then(|pick| self.position.hat(pick));
        hat.map_or(Fields::default(), |hat| self.position.targets(hat))
    }

    pub(crate) fn select(&mut self, pick: Option<Pick>) -> Step {
        (self.chosen, self.aim) = (pick, None);
        Step::viewed()
    }

    /// Steps to the next hat or, once there is no other to choose, to the next target.
    pub(crate) fn browse(&mut self, forwards: bool) -> Step {
        let hats = self.movable_hats();
        if self.aim.is_some() || hats == Vec::from_iter(self.selected()) {
            self.aim = neighbour(self.targets().collect(), self.aim, forwards);
            return Step::viewed();
        }
        self.select(neighbour(hats, self.selected(), forwards))
    }

    pub(crate) fn confirm(&mut self, out: &mut dyn GameOutput) -> Step {
        if let Some(step) = self.aim.and_then(|to| self.move_to(to)) {
            return self.play(step, out);
        }
        self.aim = self.targets().next();
        match self.aim {
            Some(_) => Step::viewed(),
            None => self.browse(true),
        }
    }

    pub(crate) fn back(&mut self) -> Step {
        self.select(self.aim.and(self.chosen))
    }

    /// One for each different hat that can move, in the order of their fields.
    fn movable_hats(&self) -> Vec<Pick> {
        let mut hats: Vec<_> = self.position.moves().map(|step| step.from).collect();
        hats.dedup();
        hats.sort_by_key(|pick| pick.field);
        hats
    }

    pub(crate) fn click(&mut self, field: Field, out: &mut dyn GameOutput) -> Step {
        if let Some(step) = self.move_to(field) {
            return self.play(step, out);
        }
        let next = self.selected_on(field).map(|pick| Pick {
            nth: pick.nth + 1,
            ..pick
        });
        let mut picks = next.into_iter().chain([Pick::first(field)]);
        match picks.find(|&pick| self.can_select(pick)) {
            Some(pick) => self.select(Some(pick)),
            None => Step::ignored(),
        }
    }

    pub(crate) fn point(&mut self, event: Pointer, out: &mut dyn GameOutput) -> Reply {
        let step = match event {
            Pointer::Hover(cell) => {
                self.hovered = cell.and_then(field_at);
                Some(Step::viewed())
            }
            Pointer::RightClick(_) => Some(self.select(None)),
            Pointer::Grab(cell) => field_at(cell).and_then(|field| self.grab(field, out)),
            Pointer::Drop(from, to) => {
                let step = field_at(to).and_then(|to| self.move_to(to));
                let dragged = step.filter(|step| field_at(from) == Some(step.from.field));
                Some(dragged.map_or(Step::viewed(), |step| self.play(step, out)))
            }
            Pointer::Wheel(..) => None,
        };
        Ok(step.unwrap_or(Step::ignored()))
    }

    /// Whether `pick` names a hat that can move now. Those at home are all alike, so the first
    /// stands for them.
    pub(crate) fn can_select(&self, pick: Pick) -> bool {
        let hat = self.position.hat(pick);
        hat.is_some_and(|hat| !self.position.targets(hat).is_empty())
            && !(pick.field.is_home() && pick.nth > 0)
    }

    fn grab(&mut self, field: Field, out: &mut dyn GameOutput) -> Option<Step> {
        let pick = self.selected_on(field).unwrap_or(Pick::first(field));
        let hat = self.position.hat(pick).filter(|_| self.can_select(pick))?;
        out.cue(Cue::Carry(art::piece(self.position.mover(), hat.prisoners)));
        Some(self.select(Some(pick)))
    }

    fn selected_on(&self, field: Field) -> Option<Pick> {
        self.selected().filter(|pick| pick.field == field)
    }

    fn move_to(&self, to: Field) -> Option<Move> {
        let from = self.selected().filter(|_| self.targets().contains(to))?;
        Some(Move { from, to })
    }
}

/// The one after or before `now`, going round. From none, that is the first or the last.
fn neighbour<T: Copy + PartialEq>(mut all: Vec<T>, now: Option<T>, forwards: bool) -> Option<T> {
    if !forwards {
        all.reverse();
    }
    let mut rest = all.iter().skip_while(|&&one| Some(one) != now);
    rest.nth(1).or(all.first()).copied()
}
