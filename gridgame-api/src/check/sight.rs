//! What can be seen of a game, and how two sights differ, in words.

use serde_json::Value;

use super::junk::places;
use crate::hosting::{Instance, Look, Position, Surroundings};
use crate::{Grid, Outcome};

/// What belongs to the rules, whatever is selected.
#[derive(Clone)]
pub struct State {
    pub outcome: Option<Outcome>,
    pub snapshot: Option<Position>,
    pub turn: Option<usize>,
    pub moves: Vec<String>,
}

impl State {
    pub fn of(game: &mut Instance, outcome: Option<Outcome>) -> Self {
        // The host asks neither of these after the end.
        let (turn, moves) = match outcome {
            None => (game.turn(), game.moves()),
            Some(_) => (None, Vec::new()),
        };
        Self {
            outcome,
            snapshot: game.snapshot(),
            turn,
            moves,
        }
    }

    pub fn json(&self) -> &str {
        self.snapshot.as_ref().map_or("", |known| known.state.get())
    }

    pub fn difference(&self, other: &Self) -> Option<String> {
        if self.outcome != other.outcome {
            let (one, other) = (&self.outcome, &other.outcome);
            Some(format!("the outcome is {other:?} in place of {one:?}"))
        } else if self.json() != other.json() {
            Some(json_difference(self.json(), other.json()))
        } else if self.turn != other.turn {
            Some("it is another player's turn".into())
        } else {
            (self.moves != other.moves).then(|| "the list of moves differs".into())
        }
    }
}

/// Everything that can be seen.
#[derive(Clone)]
pub struct Sight {
    pub state: State,
    pub cells: Grid<Look>,
    pub around: Surroundings,
}

impl Sight {
    pub fn of(game: &mut Instance, outcome: Option<Outcome>) -> Self {
        Self {
            around: game.refresh(),
            cells: game.grid().clone(),
            state: State::of(game, outcome),
        }
    }

    pub fn difference(&self, other: &Self) -> Option<String> {
        let (one, two) = (&self.around, &other.around);
        let parts = [
            (one.marks != two.marks, "the marks differ"),
            (one.sprites != two.sprites, "the sprites differ"),
            (one.panel != two.panel, "the panel differs"),
        ];
        let part = parts.iter().find(|(differs, _)| *differs);
        self.plain_difference(other)
            .or_else(|| look_difference(&self.cells, &other.cells))
            .or_else(|| part.map(|(_, words)| words.to_string()))
    }

    /// Leaves out pictures and the panel, which may tell how a position came about.
    pub fn plain_difference(&self, other: &Self) -> Option<String> {
        let scores_differ = self.around.score != other.around.score;
        (self.state.difference(&other.state))
            .or_else(|| cell_difference(&self.cells, &other.cells, |a, b| a.text == b.text))
            .or_else(|| scores_differ.then(|| "the score differs".into()))
    }
}

pub fn look_difference(one: &Grid<Look>, other: &Grid<Look>) -> Option<String> {
    cell_difference(one, other, |_, _| false)
}

/// The first cell whose two looks are neither equal nor `alike`.
fn cell_difference(
    one: &Grid<Look>,
    other: &Grid<Look>,
    alike: impl Fn(&Look, &Look) -> bool,
) -> Option<String> {
    if (one.width(), one.height()) != (other.width(), other.height()) {
        return Some("the grid has another size".into());
    }
    let ((cell, one), other) = (one.iter().zip(other.values()))
        .find(|&((_, one), other)| one != other && !alike(one, other))?;
    let [one, other] = [one, other].map(|look| look.text.as_deref().unwrap_or_default());
    Some(if one == other {
        format!("cell {cell} has another image")
    } else {
        format!("cell {cell} shows “{other}” in place of “{one}”")
    })
}

fn json_difference(one: &str, other: &str) -> String {
    let [one, other] = [one, other].map(|json| serde_json::from_str(json).unwrap_or(Value::Null));
    let is_leaf = |value: &Value| !value.is_array() && !value.is_object();
    let place = [&one, &other].into_iter().find_map(|whole| {
        places(whole).into_iter().find(|place| {
            whole.pointer(place).is_some_and(is_leaf) && one.pointer(place) != other.pointer(place)
        })
    });
    let Some(place) = place else {
        return "the snapshot is written differently".into();
    };
    let [one, other] =
        [&one, &other].map(|whole| whole.pointer(&place).map_or("nothing".into(), brief));
    format!("the snapshot has {other} in place of {one} at state{place}")
}

/// A value's JSON, cut short if it is long.
pub fn brief(value: &Value) -> String {
    let json = value.to_string();
    match json.char_indices().nth(60) {
        Some((cut, _)) => format!("{}…", &json[..cut]),
        None => json,
    }
}
