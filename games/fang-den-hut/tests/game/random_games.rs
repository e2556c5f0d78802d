//! What holds throughout seeded random games.

use gridgame_api::prelude::*;
use gridgame_fang_den_hut::hats::Side;
use gridgame_fang_den_hut::rules::{Phase, Position, RuleSet};
use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::test_runner::RngSeed;

use crate::matches::level;
use crate::table::Table;

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn hats_of(position: &Position, side: Side) -> usize {
    let teams = Side::ALL.map(|holder| position.team(holder));
    let captured = teams.map(|team| (team.carried() + team.jailed).count(side));
    position.team(side).hats().len() + usize::from(captured.iter().sum::<u8>())
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_hat_is_lost_or_doubled_there_is_always_a_move_and_games_end(
        seed in any::<u64>(),
        players in 2..=4usize,
        hats in 1..=6u8,
        alternative in any::<bool>(),
    ) {
        let rules = if alternative { RuleSet::Alternative } else { RuleSet::Normal };
        let (mut rng, mut order) = (Rng::new(seed), Side::ALL);
        rng.shuffle(&mut order);
        let mut position = Position::new(&order[..players], hats, rules);
        for _ in 0..50_000 {
            match position.phase() {
                Phase::Over => break,
                Phase::Roll => position.roll(rng.die()),
                Phase::Move | Phase::Leave(_) => {
                    let moves: Vec<_> = position.moves().collect();
                    position.play(*rng.pick(&moves).expect("a legal move"));
                }
            }
            for &side in position.order() {
                assert_eq!(hats_of(&position, side), usize::from(hats));
            }
        }
        let left = Side::ALL.into_iter().filter(|&side| !position.team(side).is_out());
        assert_eq!(left.collect::<Vec<_>>(), [position.winner().expect("an end")]);
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn every_listed_move_plays_and_every_position_survives_a_save(
        seed in any::<u64>(),
        players in 2..=4,
        hats in 1..=6,
    ) {
        let level = level(&format!("players={players} hats={hats}")).seeded(seed);
        let (mut table, mut copy) = (Table::open(&level).unwrap(), Table::open(&level).unwrap());
        let mut rng = Rng::new(seed);
        while let Some(command) = rng.pick(&table.game.moves()) {
            let step = table.command(command).unwrap();
            assert_eq!(step, Step::played(command).ending(step.outcome.clone()));
            assert_eq!(copy.restore(&table.state()), Ok(step.outcome));
            assert_eq!(copy.moves(), table.moves());
        }
        assert_eq!(copy.game.refresh(), table.game.refresh());
    }
}
