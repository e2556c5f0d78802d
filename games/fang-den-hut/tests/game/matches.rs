//! Matches between the computer's levels and three simple yardsticks.

use gridgame_api::prelude::*;
use gridgame_api::testing::Play;
use gridgame_fang_den_hut::FangDenHut;
use gridgame_fang_den_hut::hats::Hat;
use gridgame_fang_den_hut::rules::{Landing, Move, Position};

/// A game that is still going after so many moves is given up, and nobody wins it.
const MOST_MOVES: u32 = 5_000;

#[derive(Clone, Copy)]
enum Seat {
    Random,
    /// Captures, or brings prisoners home, whenever it can.
    Greedy,
    /// Also weighs the chance of being captured next turn.
    Careful,
    Computer(Effort),
}

const SEATS: [(&str, Seat); 6] = [
    ("random", Seat::Random),
    ("greedy", Seat::Greedy),
    ("careful", Seat::Careful),
    ("easy", Seat::Computer(Effort::Easy)),
    ("medium", Seat::Computer(Effort::Medium)),
    ("hard", Seat::Computer(Effort::Hard)),
];

/// How a match went for its first seat.
pub struct Tally {
    pub wins: u32,
    /// The moves in each game that ended.
    pub lengths: Vec<u32>,
    games: u32,
}

impl Tally {
    /// Wilson's 95% interval for the share of wins.
    pub fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (games, wins) = (f64::from(self.games), f64::from(self.wins));
        let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        let bound = |off: f64| (wins + Z * Z / 2.0 + off) / (games + Z * Z);
        (bound(-spread), bound(spread))
    }
}

/// A level with options such as `hats=1 rules=alternative`.
pub fn level(options: &str) -> Level {
    let pairs = options.split(' ').filter_map(|pair| pair.split_once('='));
    pairs.fold(Level::default(), |level, (key, value)| {
        level.with(key, value)
    })
}

/// Plays seeded games, in shuffled order, between seats such as `hard,careful`.
pub fn play(seats: &str, options: &str, games: u32) -> Result<Tally, Refusal> {
    let seat = |name| Words::new(name).choice("a seat", &SEATS);
    let seats: Vec<_> = seats.split(',').map(seat).collect::<Result<_, _>>()?;
    let level = level(options).with("players", seats.len());
    let mut tally = Tally {
        wins: 0,
        lengths: Vec::new(),
        games,
    };
    for seed in 0..u64::from(games) {
        let (mut game, mut rng) = (FangDenHut::default(), Rng::new(!seed));
        game.init(&level.clone().seeded(seed))?;
        for length in 1..=MOST_MOVES {
            let seat = game.turn();
            let command = seats[seat].choose(&game, &mut rng)?;
            let step = game.send(&command)?;
            if step.outcome.is_some() {
                tally.wins += u32::from(seat == 0);
                tally.lengths.push(length);
                break;
            }
        }
    }
    Ok(tally)
}

impl Seat {
    fn choose(self, game: &FangDenHut, rng: &mut Rng) -> Result<String, Refusal> {
        let (greed, care) = match self {
            Self::Computer(effort) => {
                let mut advice = game.advise(&mut Job::new(effort, rng.bits()))?;
                return Ok(advice.moves.remove(0));
            }
            Self::Random => (0, 0),
            Self::Greedy => (1, 0),
            Self::Careful => (1, 1),
        };
        let mut moves: Vec<_> = game.position().moves().collect();
        rng.shuffle(&mut moves);
        let worth = |&step: &Move| {
            let (gain, risk) = gain_and_risk(*game.position(), step);
            greed * gain - care * risk
        };
        Ok(moves
            .into_iter()
            .max_by_key(worth)
            .ok_or("no move")?
            .to_string())
    }
}

/// The hats that a move takes or brings home, and those that it can expect to lose, in sixths.
fn gain_and_risk(mut position: Position, step: Move) -> (i32, i32) {
    let side = position.mover();
    let gain = match position.play(step) {
        Landing::Quiet => 0,
        Landing::Captured(pile) | Landing::Delivered(pile) => pile.total(),
    };
    let foes = position.order().iter().filter(|&&other| other != side);
    let foes = foes.flat_map(|&other| position.team(other).hats());
    let risk = |hat: &Hat| {
        let hits = |&pips: &u8| {
            foes.clone()
                .any(|foe| foe.field.distance(hat.field) == pips)
        };
        (1..=6).filter(hits).count() as i32 * i32::from(1 + hat.prisoners.total())
    };
    let exposed = position
        .team(side)
        .hats()
        .iter()
        .filter(|hat| hat.field.is_ordinary());
    (6 * i32::from(gain), exposed.map(risk).sum())
}
