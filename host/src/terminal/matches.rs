//! `match`: computer against computer, many games at once, with the seats rotated.

use std::io::Write;
use std::time::Instant;

use gridgame_api::hosting::GameKind;
use gridgame_api::{GridGame, Level, Outcome, Refusal, Transcript};
use rayon::prelude::*;
use serde::Serialize;

use super::{Failure, columns, json, progress, stdout};
use crate::levels::Collection;
use crate::table::{Error, Seat, Table, decision_seed, guard};

pub struct Order<'a> {
    pub level: &'a str,
    pub seed: u64,
    pub seats: &'a [Seat],
    pub games: u64,
    /// All cores if 0.
    pub threads: usize,
    /// A game is given up after this many moves and ticks.
    pub max_length: u64,
    pub as_json: bool,
}

#[derive(Serialize)]
struct Summary {
    games: u64,
    seats: Vec<SeatResult>,
    draws: usize,
    /// Games of one player that were lost.
    lost: usize,
    unfinished: usize,
    /// In moves and ticks.
    mean_length: f64,
    seconds: f64,
    seed: u64,
}

#[derive(Serialize)]
struct SeatResult {
    seat: Seat,
    wins: usize,
    share: f64,
    /// The 95% Wilson interval of the share.
    interval: (f64, f64),
}

struct Played {
    outcome: Option<Outcome>,
    /// Places in the list of seats.
    winners: Vec<usize>,
    length: u64,
}

pub fn run(kind: &GameKind, order: &Order) -> Result<(), Failure> {
    let open = |seed| {
        Collection::open(kind, order.level, seed, order.seats, &mut |_| true)
            .and_then(|levels| levels.start(levels.picked.unwrap_or(0)))
    };
    let first = open(order.seed)?;
    let players = Table::start(kind, first.clone(), order.seats)?
        .0
        .seats()
        .len();
    let usual = Seat::usual_computer(kind.about());
    let seats = match order.seats {
        [] => vec![
            usual.ok_or_else(|| format!("{} has no computer players", kind.about().title))?;
            players
        ],
        seats => seats.to_vec(),
    };

    let (started, bar) = (Instant::now(), progress::bar(order.games as usize));
    let one_game = |number: u64| -> Result<Played, Failure> {
        let seed = order.seed.wrapping_add(number);
        let level = if first.generator.is_some() {
            open(seed)?.level
        } else {
            first.level.clone().seeded(seed)
        };
        let played = guard(|| play(kind, &level, &seats, number as usize, order.max_length));
        bar.inc(1);
        played.map_err(|error: Error| format!("in the game with seed {seed}: {error}").into())
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(order.threads)
        .build()?;
    let games = pool.install(|| {
        (0..order.games)
            .into_par_iter()
            .map(one_game)
            .collect::<Result<Vec<_>, _>>()
    });
    bar.finish_and_clear();
    let games = games?;

    let ended =
        |outcome: Option<Outcome>| games.iter().filter(|game| game.outcome == outcome).count();
    let result = |(place, &seat)| {
        let wins = games
            .iter()
            .filter(|game| game.winners.contains(&place))
            .count();
        SeatResult {
            seat,
            wins,
            share: wins as f64 / games.len() as f64,
            interval: wilson(wins, games.len()),
        }
    };
    let summary = Summary {
        games: order.games,
        seats: seats.iter().enumerate().map(result).collect(),
        draws: ended(Some(Outcome::Draw)),
        lost: ended(Some(Outcome::Lost)),
        unfinished: ended(None),
        mean_length: games.iter().map(|game| game.length as f64).sum::<f64>() / games.len() as f64,
        seconds: started.elapsed().as_secs_f64(),
        seed: order.seed,
    };
    if order.as_json {
        json::print_line(&summary)
    } else {
        print(&summary, kind)
    }
}

/// Plays on a bare instance: a match needs neither history nor a view.
fn play(
    kind: &GameKind,
    level: &Level,
    seats: &[Seat],
    rotation: usize,
    max_length: u64,
) -> Result<Played, Refusal> {
    let place_of = |player: usize| (player + rotation) % seats.len();
    let mut game = kind.instance();
    game.init(level)?;
    let mut outcome = game.run(&mut Transcript::default())?.outcome;
    let mut length = 0;
    while outcome.is_none() && length < max_length {
        let out = &mut Transcript::default();
        let seat = seats[place_of(game.turn().unwrap_or(0))];
        let moves = seat
            .choose(&mut game, decision_seed(level.seed, length), 1, &mut |_| {
                true
            })?
            .moves;
        for command in &moves {
            if outcome.is_none() {
                outcome = game
                    .do_command(command, out)
                    .map_err(|refusal| {
                        format!(
                            "{seat} chose {command}, which is refused: {}",
                            refusal.reason
                        )
                    })?
                    .outcome;
                length += 1;
            }
        }
        match kind.about().ticks_per_second {
            Some(second) if outcome.is_none() => {
                let (ticks, end) = game.tick(second, out)?;
                (length, outcome) = (length + u64::from(ticks.max(1)), end);
            }
            None if moves.is_empty() => return Err(format!("{seat} chose no move").into()),
            _ => {}
        }
    }
    let winners = match &outcome {
        Some(Outcome::Won) => (0..seats.len()).collect(),
        Some(Outcome::Winners(names)) => game
            .players()
            .iter()
            .enumerate()
            .filter(|(_, player)| names.contains(&player.name))
            .map(|(index, _)| place_of(index))
            .collect(),
        _ => Vec::new(),
    };
    Ok(Played {
        outcome,
        winners,
        length,
    })
}

fn wilson(wins: usize, games: usize) -> (f64, f64) {
    const Z: f64 = 1.96;
    let (share, games) = (wins as f64 / games as f64, games as f64);
    let centre = share + Z * Z / (2.0 * games);
    let spread = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
    let bound = |value: f64| (value / (1.0 + Z * Z / games)).clamp(0.0, 1.0);
    (bound(centre - spread), bound(centre + spread))
}

fn print(summary: &Summary, kind: &GameKind) -> Result<(), Failure> {
    let percent = |share: f64| format!("{:.1}%", share * 100.0);
    let seats = summary.seats.iter().map(|result| {
        let interval = format!(
            "{} to {}",
            percent(result.interval.0),
            percent(result.interval.1)
        );
        vec![
            result.seat.to_string(),
            result.wins.to_string(),
            percent(result.share),
            interval,
        ]
    });
    let others = [
        ("draws", summary.draws),
        ("lost", summary.lost),
        ("unfinished", summary.unfinished),
    ];
    let others = others
        .into_iter()
        .filter(|&(name, count)| count > 0 || name == "draws");
    let others = others.map(|(name, count)| {
        vec![
            name.into(),
            count.to_string(),
            percent(count as f64 / summary.games as f64),
        ]
    });
    let header = ["seat", "wins", "share", "95% interval"]
        .map(String::from)
        .to_vec();
    let rows: Vec<_> = std::iter::once(header).chain(seats).chain(others).collect();
    let unit = if kind.about().ticks_per_second.is_some() {
        "moves and ticks"
    } else {
        "moves"
    };
    let Summary {
        games,
        mean_length,
        seconds,
        seed,
        ..
    } = summary;
    let table = columns(&rows, |column| column > 0).join("\n");
    Ok(writeln!(
        stdout(),
        "{table}\n{games} games of {mean_length:.1} {unit} on average, in {seconds:.2} s, from \
         seed {seed}"
    )?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let (low, high) = wilson(81, 263);
        assert!(
            (low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4,
            "{low} {high}"
        );
        assert_eq!(wilson(0, 10).0, 0.0);
    }
}
