//! Sets up and plays tables of any game in the catalog.

use gridgame::catalog::{Catalog, Game};
use gridgame::levels;
use gridgame::table::{Input, Seat, Table};
use gridgame_api::Rng;

use crate::program::plugin;

pub fn game(id: &str) -> Game {
    Catalog::linked().find(id).unwrap().clone()
}

/// The bundled games, or the one that `GRIDGAME_ONLY` names.
pub fn wanted_games() -> Vec<Game> {
    std::env::var("GRIDGAME_ONLY")
        .map_or_else(|_| Catalog::linked().games().to_vec(), |id| vec![game(&id)])
}

/// The plugin file of a bundled game.
pub fn plugin_of(id: &str) -> String {
    let prefix = if id.starts_with(char::is_numeric) {
        "game_"
    } else {
        ""
    };
    plugin(&format!("{prefix}{}", id.replace('-', "_")))
}

pub fn table(id: &str, level: &str, seed: u64, seats: &[Seat]) -> Table {
    levels::start(&game(id).kind, level, seed, seats, &mut |_| true)
        .unwrap()
        .0
}

pub fn command(table: &mut Table, text: &str) {
    table.apply(Input::Command(text.into())).unwrap();
}

/// A random legal move, or in a real-time game often some ticks. None after the end.
pub fn random_input(table: &mut Table, rng: &mut Rng) -> Option<Input> {
    if table.outcome().is_none() && table.about().ticks_per_second.is_some() && rng.chance(1, 2) {
        return Some(Input::Tick(1 + rng.below(20)));
    }
    rng.pick(&table.moves().unwrap())
        .cloned()
        .map(Input::Command)
}

/// Plays up to `count` random inputs, and returns them.
pub fn play_randomly(table: &mut Table, count: usize, rng: &mut Rng) -> Vec<Input> {
    let play =
        |_| random_input(table, rng).inspect(|input| _ = table.apply(input.clone()).unwrap());
    (0..count).map_while(play).collect()
}

/// All that the rules know of a position.
pub fn position(table: &mut Table) -> String {
    let state = table
        .record()
        .unwrap()
        .position
        .map(|position| position.state.get().to_owned());
    let texts = || {
        table
            .grid()
            .values()
            .iter()
            .map(|look| look.text.clone().unwrap_or_default() + ",")
            .collect()
    };
    let state = state.unwrap_or_else(texts);
    format!("{state} {:?} {:?}", table.moves().unwrap(), table.outcome())
}

/// A move or some ticks, as a line for `play`.
pub fn script_line(input: &Input) -> String {
    match input {
        Input::Command(command) => format!("/{command}\n"),
        Input::Tick(count) => format!("tick {count}\n"),
        other => unreachable!("{other:?} is not a random input"),
    }
}
