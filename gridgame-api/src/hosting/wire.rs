//! The messages between a host and a game. Their serde form is the plugin protocol.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Appearance;
use crate::abilities::{Advice, Budget, Layout, Mark, Panel, Player, Pointer, Score, Sprite};
use crate::{About, Level, LevelEntry, Outcome, Pos, Refusal, Step, Transcript};

/// What a host asks of a game, with the [`Response`] it expects. Any may be
/// [refused](Response::Refused).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Expects `About`.
    About,
    /// Expects `Done`.
    Init(Level),
    /// Expects `Step`.
    Run,
    /// Expects `Step`.
    Command(String),
    /// A click; expects `Step`.
    Select(Pos),
    /// An arrow key; expects `Step`.
    Direction(i32, i32),
    /// Expects `Step`.
    Pointer(Pointer),
    /// Up to this many ticks, fewer if the game ends; expects `Ticked`.
    Tick(u32),
    /// Expects `View`.
    View,
    /// Expects `Layout`.
    Layout,
    /// Expects `Players`.
    Players,
    /// Expects `Turn`.
    Turn,
    /// Expects `Moves`.
    Moves,
    /// Expects `Position`.
    Snapshot,
    /// Expects `Restored`.
    Restore(Position),
    /// Expects `Advice`.
    Advise(Budget),
    /// Expects `Moves`.
    Solve(Budget),
    /// A file's text; expects `Levels`.
    Split(String),
    /// A generator's name, and the seed and options; expects `Generated`.
    Generate(String, Level, Budget),
}

/// What a game answers.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Response {
    /// The game lacks the ability, or doesn't know the request.
    Unsupported,
    /// The request changed nothing, for this reason.
    Refused(Refusal),
    /// The game failed, with this message, and must not be asked again.
    Panicked(String),
    /// The level is set up.
    Done,
    /// The game's name, help and abilities.
    About(Box<About>),
    /// What an input did, and what the game said meanwhile.
    Step(Step, Transcript),
    /// How many ticks passed, whether the last ended the game, and what the game said meanwhile.
    Ticked(u32, Option<Outcome>, Transcript),
    /// What is to be seen.
    View(Box<View>),
    /// How the cells are arranged.
    Layout(Box<Layout>),
    /// Who plays.
    Players(Vec<Player>),
    /// Who must decide.
    Turn(usize),
    /// Commands: the legal ones, or a solution.
    Moves(Vec<String>),
    /// A snapshot.
    Position(Position),
    /// The position was taken up, and has this outcome.
    Restored(Option<Outcome>),
    /// What to do next.
    Advice(Advice),
    /// The levels of a file.
    Levels(Vec<LevelEntry>),
    /// A fresh level's text.
    Generated(String),
}

/// A game's [`Snapshot`](crate::abilities::Snapshot) with the type erased.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    /// The version of the state's form.
    pub version: u32,
    /// The state, as JSON.
    pub state: Box<RawValue>,
}

/// What is to be seen. Cells and sprites name their looks by number, so each look is sent once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct View {
    /// The cells.
    pub cells: Cells,
    /// Looks that were not sent before. They are numbered on from the earlier ones.
    #[serde(default)]
    pub looks: Vec<Appearance>,
    /// Highlights.
    #[serde(default)]
    pub marks: Vec<Mark>,
    /// Pictures above the cells.
    #[serde(default)]
    pub sprites: Vec<Sprite<u32>>,
    /// The side panel.
    #[serde(default)]
    pub panel: Panel,
    /// The score.
    #[serde(default)]
    pub score: Option<Score>,
}

/// The number of each cell's look.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cells {
    /// Every cell.
    All {
        /// The number of columns.
        width: u32,
        /// The number of rows.
        height: u32,
        /// The looks, row by row.
        looks: Vec<u32>,
        /// Whether earlier looks keep their numbers. If not, this view's looks count from 0.
        #[serde(default)]
        keep_looks: bool,
    },
    /// The cells that may have changed since the last view.
    Changed(Vec<(Pos, u32)>),
}
