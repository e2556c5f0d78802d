//! Seeded games between computer and random players.

use gridgame_api::Rng;
use gridgame_matador::advisor::{Style, decide};
use gridgame_matador::rules::{Game, Move, RuleSet, Seat, Table};

/// A computer player's style, or none for a player who picks any legal move.
pub type Entrant = Option<Style>;

pub const RANDOM: Entrant = None;
pub const EASY: Entrant = Some(Style::EASY);
pub const MEDIUM: Entrant = Some(Style::MEDIUM);
pub const HARD: Entrant = Some(Style::HARD);

/// A game that is still going after this round counts as not ended, and as won by nobody.
pub const ROUNDS: u32 = 200;

pub fn deal(rules: RuleSet, players: usize, seed: u64) -> Game {
    let mut order: Vec<_> = Seat::first(players).collect();
    order.rotate_left(seed as usize % players);
    Game::new(rules, None, order, Vec::new(), Rng::new(seed))
}

/// The next move, unless the game is over or has run out of rounds.
pub fn choose(table: &Table, entrants: &[Entrant], rng: &mut Rng) -> Option<Move> {
    if table.round > ROUNDS {
        return None;
    }
    match entrants[table.decider().index()] {
        Some(style) => decide(table, &style).map(|(choice, _)| choice),
        None => rng.pick(&table.moves()).copied(),
    }
}

/// How a series of games went, as shares of all its games.
pub struct Tally {
    /// Won by the first entrant.
    pub won: f64,
    pub ended: f64,
}

pub fn series(rules: RuleSet, entrants: &[Entrant], seeds: std::ops::Range<u64>) -> Tally {
    let games = (seeds.end - seeds.start) as f64;
    let (mut won, mut ended) = (0.0, 0.0);
    for seed in seeds {
        let (mut game, mut rng) = (deal(rules, entrants.len(), seed), Rng::new(!seed));
        while let Some(choice) = choose(&game.table, entrants, &mut rng) {
            game.play(choice).expect("players choose legal moves");
        }
        if let Some(winners) = game.table.winners() {
            ended += 1.0;
            won += f64::from(winners == [Seat::new(0)]);
        }
    }
    Tally {
        won: won / games,
        ended: ended / games,
    }
}
