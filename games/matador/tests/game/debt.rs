use gridgame_api::prelude::*;
use gridgame_matador::rules::{Card, Field};

use crate::scene::*;

/// Red has 100, and is about to land on field 40 and owe Green 2,000.
fn short(dice: &str) -> Scene {
    let pips: u8 = dice
        .split(',')
        .map(|pips| pips.parse::<u8>().unwrap())
        .sum();
    Scene::new(dice)
        .at(RED, 40 - pips)
        .owning(GREEN, &[38, 40])
        .left_with(RED, 100)
}

/// Red is about to draw the birthday card on doubles, and Green has nothing.
fn birthday() -> Scene {
    Scene::new("1,1").on_top(Card::Birthday).left_with(GREEN, 0)
}

#[test]
fn a_debtor_must_raise_money_and_pays_as_soon_as_they_can() {
    let scene = short("1,2")
        .owning(RED, &[2, 4, 7])
        .built(&[(2, 1), (4, 1)])
        .play("roll");
    assert_eq!(scene.moves(), ["sell 2", "sell 4", "mortgage 7"]);
    let scene = scene
        .refuses("end", "you owe 2,000 kr")
        .refuses("build 2", "you owe")
        .play("mortgage 7; sell 2");
    assert_eq!(scene.gains()[1], 0);
    let scene = scene.play("sell 4");
    assert_eq!(
        (scene.cash(RED), scene.gains()[1], scene.moves()[0].as_str()),
        (100, 2000, "end")
    );
}

#[test]
fn a_debtor_may_trade_but_not_give_away_what_covers_the_debt() {
    let scene = short("1,2")
        .owning(RED, &[6])
        .play("roll")
        .refuses("offer blue give 6", "no longer raise");
    assert_eq!(
        scene.play("offer blue give 6 get 5000kr; accept").cash(RED),
        3100
    );
}

#[test]
fn a_player_who_can_just_cover_the_debt_is_not_bankrupt() {
    let scene = short("1,2")
        .left_with(RED, 0)
        .owning(RED, &[6])
        .play("roll");
    assert!(!scene.table()[RED].out);
    assert!(short("1,2").owning(RED, &[19]).play("roll").table()[RED].out);
}

#[test]
fn bankruptcy_sells_the_buildings_and_gives_the_creditor_everything() {
    let scene = short("1,2")
        .owning(RED, &[2, 4, 6])
        .built(&[(2, 1)])
        .mortgaged(6)
        .pardoned(RED)
        .play("roll");
    assert_eq!(
        (
            scene.deeds(GREEN),
            scene.gains()[1],
            scene.table()[GREEN].pardons
        ),
        (vec![2, 4, 6, 38, 40], 600, 1)
    );
    assert!(
        scene.table().mortgaged.has(Field::new(6)) && scene.table().houses_on(Field::new(2)) == 0
    );
}

#[test]
fn the_bank_auctions_what_it_gets_free_of_mortgages() {
    let scene = Scene::new("1,2")
        .at(RED, 36)
        .left_with(RED, 0)
        .owning(RED, &[2, 6])
        .mortgaged(6)
        .pardoned(RED)
        .play("roll");
    let scene = scene.play("bid 100; pass; pass; bid 200");
    assert_eq!(
        (scene.deeds(GREEN), scene.deeds(BLUE), scene.decider()),
        (vec![2], vec![6], GREEN)
    );
    assert!(scene.table().mortgaged.is_empty() && scene.matador.snapshot().luck.pack.len() == 33);
}

#[test]
fn going_bankrupt_on_a_double_hands_the_turn_on() {
    let scene = short("2,2").play("roll");
    assert_eq!(
        (
            scene.decider(),
            scene.table().doubles,
            scene.moves()[0].as_str()
        ),
        (GREEN, 0, "roll")
    );
}

#[test]
fn a_birthday_guest_raises_money_out_of_turn() {
    let scene = birthday().owning(GREEN, &[2]).play("roll");
    assert_eq!(
        (scene.decider(), scene.moves()),
        (GREEN, vec!["mortgage 2".into()])
    );
    let scene = scene.play("mortgage 2");
    assert_eq!(
        (scene.decider(), scene.gains()[0], scene.cash(GREEN)),
        (RED, 400, 400)
    );
}

#[test]
fn going_bankrupt_out_of_turn_leaves_the_turn_and_its_doubles_alone() {
    let scene = birthday().play("roll");
    assert!(scene.table()[GREEN].out);
    assert_eq!(
        (scene.decider(), scene.gains()[0], scene.moves()),
        (RED, 200, vec!["roll".into()])
    );
}

#[test]
fn a_player_who_is_out_is_skipped_and_the_round_still_counts() {
    let scene = Scene::new("4,6,4,6").play("resign yes; roll; end; roll; end");
    assert_eq!((scene.decider(), scene.table().round), (GREEN, 2));
}

#[test]
fn giving_up_asks_first() {
    let scene = Scene::new("")
        .play("resign")
        .refuses("next", "resign yes")
        .play("close; give up");
    assert!(
        !scene.table()[RED].out
            && !scene
                .moves()
                .iter()
                .any(|command| command.contains("resign"))
    );
}

#[test]
fn giving_up_is_bankruptcy_to_the_creditor_or_else_the_bank() {
    assert_eq!(
        short("1,2")
            .owning(RED, &[6])
            .play("roll; resign yes")
            .deeds(GREEN),
        [6, 38, 40]
    );
    let scene = Scene::new("1,2")
        .owning(RED, &[6])
        .play("roll; resign yes; bid 100; pass; pass; bid 100");
    assert_eq!(
        (scene.deeds(GREEN), scene.deeds(BLUE), scene.gains()),
        (vec![4], vec![6], vec![-30_000, -100, -100])
    );
}

#[test]
fn a_bidder_who_gives_up_leaves_the_auction_running() {
    let scene = Scene::new("1,2").play("roll; pass; bid 100; resign yes");
    assert_eq!(scene.decider(), RED);
    assert_eq!(scene.play("pass").deeds(GREEN), [4]);
}

#[test]
fn the_last_player_standing_wins_at_once() {
    let scene = Scene::new("")
        .owning(GREEN, &[6])
        .play("resign yes; resign yes");
    assert_eq!(
        (scene.outcome.clone(), scene.moves()),
        (Some(Outcome::won_by("Blue")), vec![])
    );
}
