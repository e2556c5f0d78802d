//! The mean total of each computer player, over the same random decks.
//!
//!     cargo run --release -p gridgame-continuo --example continuo_strength [GAMES]

use gridgame_api::hosting::GameKind;
use gridgame_api::prelude::*;
use gridgame_api::testing::Play;

fn total(effort: Effort, seed: u64) -> Result<i64, Refusal> {
    let mut game = GameKind::linked(gridgame_continuo::game).instance();
    let deck = game.generate(
        "random",
        &Level::default().seeded(seed),
        &mut Job::new(effort, seed),
    )?;
    game.init(&Level::new(deck))?;
    for turn in 0..30 {
        let advice = game.advise(&mut Job::new(effort, seed * 30 + turn))?;
        game.send(&advice.moves[0])?;
    }
    match game.refresh().score.map(|score| score.measure) {
        Some(Measure::Most(points, _)) => Ok(points),
        other => Err(format!("the score is {other:?}, not points").into()),
    }
}

fn main() -> Result<(), Refusal> {
    let games: u32 = std::env::args()
        .nth(1)
        .map_or(Ok(6), |games| games.parse())?;
    for effort in [Effort::Easy, Effort::Medium, Effort::Hard] {
        let sum = (0..games.into())
            .map(|seed| total(effort, seed))
            .sum::<Result<i64, _>>()?;
        println!(
            "{effort:?}: {:.0} points a game, over {games} games",
            sum as f64 / f64::from(games)
        );
    }
    Ok(())
}
