use gridgame_api::hosting::Instance;
use gridgame_api::prelude::*;
use gridgame_api::testing;
use gridgame_matador::advisor::{Style, decide};
use gridgame_matador::rules::{Game, Luck, Move, Phase, RuleSet, Trade};

use crate::arena::{EASY, HARD, MEDIUM, RANDOM, choose, deal, series};
use crate::scene::*;

const LEVELS: [Style; 3] = [Style::EASY, Style::MEDIUM, Style::HARD];

fn advice(scene: &Scene, style: &Style) -> Move {
    decide(scene.table(), style).unwrap().0
}

#[test]
fn medium_beats_random_nine_times_in_ten() {
    for rules in [RuleSet::Standard, RuleSet::Simple] {
        assert!(series(rules, &[MEDIUM, RANDOM], 0..100).won >= 0.9);
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (rules, games) in [(RuleSet::Standard, 150), (RuleSet::Simple, 1000)] {
        for pair in [[EASY, RANDOM], [MEDIUM, EASY], [HARD, MEDIUM]] {
            let won = series(rules, &pair, 0..games).won;
            assert!(won > 0.55, "{rules:?}, {pair:?}: {won}");
        }
    }
}

#[test]
fn nearly_all_games_of_four_end_within_200_rounds() {
    for level in [RANDOM, EASY, MEDIUM, HARD] {
        let ended = series(RuleSet::Standard, &[level; 4], 0..100).ended;
        assert!(ended >= 0.95, "{level:?}: {ended}");
    }
}

#[test]
fn every_level_buys_bids_builds_mortgages_and_trades() {
    for level in [EASY, MEDIUM, HARD] {
        let mut played = String::new();
        for seed in 0..20 {
            let mut game = deal(RuleSet::Standard, 4, seed);
            while let Some(choice) = choose(&game.table, &[level; 4], &mut Rng::new(0)) {
                game.play(choice).unwrap();
                played += &format!(" {choice:?}");
            }
        }
        for kind in [
            " Buy",
            " Bid",
            " Build",
            " Sell",
            " Mortgage",
            " Unmortgage",
            " Offer",
            " Accept",
        ] {
            assert!(played.contains(kind), "{level:?} never played{kind}");
        }
    }
}

#[test]
fn a_gift_is_accepted_and_a_rivals_last_street_is_not_sold_at_its_printed_price() {
    let offered = |offer| {
        Scene::new("")
            .owning(RED, &[22, 24])
            .owning(GREEN, &[25])
            .play(offer)
    };
    for style in &LEVELS {
        assert_eq!(advice(&offered("offer green give 22"), style), Move::Accept);
        assert_eq!(
            advice(&offered("offer green give 4800kr get 25"), style),
            Move::Decline
        );
        assert_eq!(
            advice(&offered("offer green get 100kr"), style),
            Move::Decline
        );
    }
}

#[test]
fn a_player_who_always_declines_is_asked_ever_more_rarely_and_never_the_same() {
    let mut offers_made = 0;
    for seed in 0..30 {
        let mut game = deal(RuleSet::Standard, 2, seed);
        let mut asked: Vec<(u32, Trade)> = Vec::new();
        while let Some(mut choice) = choose(
            &game.table,
            &[MEDIUM, [EASY, MEDIUM, HARD][seed as usize % 3]],
            &mut Rng::new(0),
        ) {
            if let Phase::Offer(trade) = game.table.phase() {
                choice = Move::Decline;
                if trade.to == RED {
                    let (round, count) = (game.table.round, asked.len() as u32);
                    assert!(
                        asked
                            .iter()
                            .all(|&(then, old)| old != trade && round - then > 2 * count)
                    );
                    asked.push((round, trade));
                }
            }
            game.play(choice).unwrap();
        }
        offers_made += asked.len();
    }
    assert!(offers_made > 60);
}

#[test]
fn advice_is_the_same_whatever_the_dice_and_the_pack_hold() {
    let mut instance =
        testing::start(gridgame_matador::game, &Level::default().with("players", 3)).unwrap();
    let advise = |instance: &mut Instance, game: &Game, effort| {
        let state = serde_json::value::to_raw_value(game).unwrap();
        instance
            .restore(&gridgame_api::hosting::Position { version: 1, state })
            .unwrap();
        instance.advise(&mut Job::new(effort, 0)).unwrap()
    };
    let (mut game, mut rng) = (deal(RuleSet::Standard, 3, 5), Rng::new(1));
    for effort in [
        Effort::Easy,
        Effort::Medium,
        Effort::Hard,
        Effort::Sims(500),
        Effort::Ms(1000),
    ]
    .repeat(80)
    {
        let Some(choice) = choose(&game.table, &[EASY, MEDIUM, HARD], &mut rng) else {
            break;
        };
        let mut other = game.clone();
        other.luck.dice = Luck::new(vec![6, 6], Rng::new(rng.bits())).dice;
        rng.shuffle(other.luck.pack.make_contiguous());
        assert_eq!(
            advise(&mut instance, &game, effort),
            advise(&mut instance, &other, effort)
        );
        game.play(choice).unwrap();
    }
}
