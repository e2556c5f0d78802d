//! Plays computer players against each other, to measure their strength.

use std::fmt;

use gridgame_api::hosting::GameKind;
use gridgame_api::prelude::*;

/// How a player fared in a series of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "won {}, drew {}, lost {}",
            self.won, self.drawn, self.lost
        )
    }
}

/// Plays `games` games of two players, who take turns to begin, and says how the first fared.
/// A player with no effort moves at random.
pub fn duel(
    kind: &GameKind,
    level: &str,
    players: [Option<Effort>; 2],
    games: usize,
) -> Result<Series, Refusal> {
    let (mut series, mut rng) = (Series::default(), Rng::new(1));
    for number in 0..games {
        let (mut game, seat) = (kind.instance(), number % 2);
        game.init(&Level::new(level))?;
        let mut step = game.run(&mut Transcript::default())?;
        while step.outcome.is_none() {
            let moves = match players[usize::from(game.turn() != Some(seat))] {
                Some(effort) => game.advise(&mut Job::new(effort, rng.bits()))?.moves,
                None => game.moves(),
            };
            let command = rng.pick(&moves).ok_or("the game has no move and no end")?;
            step = game.do_command(command, &mut Transcript::default())?;
        }
        match step.outcome {
            Some(Outcome::Draw) => series.drawn += 1,
            outcome if outcome == Some(Outcome::won_by(&game.players()[seat].name)) => {
                series.won += 1
            }
            _ => series.lost += 1,
        }
    }
    Ok(series)
}
