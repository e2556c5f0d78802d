//! Chooses the inputs of one game.

use super::sight::Sight;
use super::trial::Trial;
use super::{Input, junk};
use crate::abilities::{Item, MarkKind, Panel, Pointer};
use crate::{About, Pos, Rng};

/// What a game of [`INPUTS`] may cost, in the units of [`cost`]. Work is counted and not timed, so
/// that a seed means the same on every machine.
const WORK: usize = 60_000;
const INPUTS: usize = 120;
/// How many times longer a [`Style::Marathon`] is.
const MARATHON: usize = 12;
/// What a piece of advice costs, in the units of [`cost`].
const ADVICE: usize = 2_000;
const HINTS: u32 = 1;
const COMMANDS_AFTER_THE_END: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Every kind of input.
    Wild,
    /// Commands alone, good and bad.
    Typist,
    /// Clicks and arrow keys.
    Clicker,
    /// Legal moves, to get far into a long game.
    Marathon,
    /// The moves that the advisor gives, to reach the endings that random play never does.
    Pupil,
}

pub struct Monkey<'a> {
    about: &'a About,
    style: Style,
    rng: Rng,
    inputs: usize,
    work: usize,
    hints: u32,
    after_the_end: u32,
}

impl<'a> Monkey<'a> {
    pub fn new(about: &'a About, round: u64, rng: Rng) -> Self {
        use Style::*;
        // Seven, so that every style meets every kind of level.
        let can_follow = about.advisor && about.ticks_per_second.is_none();
        let pupil = if can_follow { Pupil } else { Wild };
        let style = [Wild, Typist, Clicker, Wild, Marathon, pupil, Clicker][(round % 7) as usize];
        let length = if matches!(style, Marathon | Pupil) {
            MARATHON
        } else {
            1
        };
        Self {
            about,
            style,
            rng,
            inputs: INPUTS * length,
            work: WORK * length,
            hints: if about.advisor || about.solver {
                HINTS
            } else {
                0
            },
            after_the_end: COMMANDS_AFTER_THE_END,
        }
    }

    pub fn next(&mut self, trial: &mut Trial) -> Option<Input> {
        if trial.is_over() {
            self.after_the_end = self.after_the_end.checked_sub(1)?;
            return Some(Input::Command(self.command(trial)));
        }
        self.inputs = self.inputs.checked_sub(1)?;
        if self.work == 0 {
            return None;
        }
        let input = self.advised(trial).unwrap_or_else(|| self.choose(trial));
        self.work = self.work.saturating_sub(cost(&trial.now, &input));
        Some(input)
    }

    /// A pupil whose advisor has no move, or none that can be played, goes on as a marathon.
    fn advised(&mut self, trial: &mut Trial) -> Option<Input> {
        if self.style != Style::Pupil {
            return None;
        }
        self.work = self.work.saturating_sub(ADVICE);
        let advice = trial.advice(self.rng.bits());
        if advice.is_none() {
            self.style = Style::Marathon;
        }
        advice
    }

    fn choose(&mut self, trial: &Trial) -> Input {
        let now = &trial.now;
        if let Some(from) = trial.grabbed {
            return Input::Pointer(Pointer::Drop(from, self.cell(now)));
        }
        if self.hints > 0 && self.rng.chance(1, 16) {
            self.hints -= 1;
            return Input::Hint;
        }
        if let Some(rate) = self.about.ticks_per_second
            && self.rng.chance(1, 3)
        {
            return Input::Tick(1 + self.rng.below(rate));
        }
        let legal_in_ten = match self.style {
            Style::Marathon | Style::Pupil => 10,
            Style::Typist => 4,
            Style::Wild => 3,
            Style::Clicker => 1,
        };
        if self.rng.chance(legal_in_ten, 10)
            && let Some(legal) = self.rng.pick(&now.state.moves)
        {
            return Input::Command(legal.clone());
        }
        let kind = match self.style {
            Style::Clicker => self.rng.below(4),
            Style::Typist => 6 + self.rng.below(4),
            Style::Marathon | Style::Pupil | Style::Wild => self.rng.below(10),
        };
        match kind {
            0..=2 => Input::Click(self.cell(now)),
            3 => {
                let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][self.rng.below(4) as usize];
                Input::Arrow(dx, dy)
            }
            4 | 5 => Input::Pointer(self.pointer(now)),
            6 | 7 => Input::Command(self.command(trial)),
            _ => Input::Command(junk::command(&self.command(trial), &mut self.rng)),
        }
    }

    /// Often a marked cell, because few others of a large board do anything.
    fn cell(&mut self, now: &Sight) -> Pos {
        let marks = now.around.marks.iter();
        let marked: Vec<_> = marks
            .filter(|mark| mark.kind != MarkKind::LastMove)
            .collect();
        match self.rng.pick(&marked) {
            Some(mark) if self.rng.chance(2, 3) => mark.cell,
            _ => Pos::new(
                self.rng.below(now.cells.width()),
                self.rng.below(now.cells.height()),
            ),
        }
    }

    fn pointer(&mut self, now: &Sight) -> Pointer {
        let cell = self.cell(now);
        match self.rng.below(8) {
            0 => Pointer::Hover(None),
            1 | 2 => Pointer::Hover(Some(cell)),
            3 | 4 => Pointer::RightClick(cell),
            5 => Pointer::Wheel(cell, if self.rng.chance(1, 2) { 1 } else { -2 }),
            _ => Pointer::Grab(cell),
        }
    }

    /// A command that the game has offered or taken in some way, which need not be legal now.
    fn command(&mut self, trial: &Trial) -> String {
        let about = self.about;
        let keys: Vec<_> = about.keys.iter().map(|key| &key.command).collect();
        let found = match self.rng.below(5) {
            0 => self.rng.pick(&keys).copied(),
            1 => self.rng.pick(&offered(&trial.now.around.panel)).copied(),
            2 => self.rng.pick(&trial.played),
            3 => self.rng.pick(&trial.now.state.moves),
            _ => None,
        };
        found.cloned().unwrap_or_else(|| {
            let usage = self.rng.pick(&about.commands);
            self.filled_in(usage.map_or("X Y", |usage| &usage.form), &trial.now)
        })
    }

    /// A form from the help, with a small number for each placeholder.
    fn filled_in(&mut self, form: &str, now: &Sight) -> String {
        let bound = now.cells.width().max(now.cells.height()) + 1;
        let words = form.split_whitespace().map(|word| {
            if word.contains(char::is_uppercase) {
                self.rng.below(bound).to_string()
            } else {
                word.trim_matches(['[', ']', ',']).to_owned()
            }
        });
        words.collect::<Vec<_>>().join(" ")
    }
}

/// The commands that a panel can send.
fn offered(panel: &Panel) -> Vec<&String> {
    let mut commands = Vec::new();
    for item in &panel.items {
        match item {
            Item::Buttons(buttons) => commands.extend(buttons.iter().map(|one| &one.command)),
            Item::Table { rows, .. } => commands.extend(rows.iter().flat_map(|row| &row.command)),
            Item::Pictures { pictures, .. } => {
                commands.extend(pictures.iter().flat_map(|picture| &picture.command));
            }
            _ => {}
        }
    }
    commands
}

/// About how many microseconds it takes to check an input.
fn cost(now: &Sight, input: &Input) -> usize {
    let size = now.cells.values().len() / 8 + now.state.json().len() / 32;
    let ticks = match input {
        Input::Tick(count) => *count as usize,
        _ => 0,
    };
    50 + now.state.moves.len() + size + ticks * size / 16
}
