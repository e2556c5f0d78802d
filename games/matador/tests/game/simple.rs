use gridgame_api::prelude::*;

use crate::scene::*;

fn simple(dice: &str) -> Scene {
    Scene::with(dice, &[("rules", "simple")])
}

#[test]
fn there_are_no_auctions_mortgages_or_trades() {
    let scene = simple("1,2")
        .owning(RED, &[6])
        .refuses("mortgage 6", "no mortgages")
        .refuses("offer blue give 6", "no trades");
    let scene = scene
        .refuses("trade", "no trades")
        .play("roll; pass")
        .refuses("bid 100", "no auctions");
    assert_eq!(scene.moves(), ["end"]);
}

#[test]
fn houses_go_on_any_owned_street_in_any_order() {
    let scene = simple("")
        .owning(RED, &[7, 9])
        .play("build 7; build 7; build 7; build 9; sell 9");
    assert_eq!(scene.gains()[0], -3500);
}

#[test]
fn a_group_does_not_double_rent_and_a_prisoner_collects_it() {
    assert_eq!(
        simple("1,2")
            .owning(GREEN, &[2, 4])
            .jailed(GREEN, 0)
            .play("roll")
            .gains(),
        [-50, 50, 0]
    );
}

#[test]
fn any_number_of_doubles_may_be_rolled() {
    let scene = simple("5,5,5,5,2,2").play("roll; roll; roll; pass");
    assert_eq!((scene.field(RED), scene.moves()), (25, vec!["roll".into()]));
}

#[test]
fn each_card_is_drawn_from_the_whole_pack() {
    let draw = |seed| {
        let scene = simple("3,4").edit(|game| game.luck.rng = Rng::new(seed));
        scene.play("roll").table().card.map(|(_, card)| card)
    };
    assert_eq!(
        (0..400)
            .map(draw)
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        26
    );
}

#[test]
fn income_tax_is_always_4000_and_parking_pays_5000() {
    assert_eq!(simple("1,3").play("roll").gains()[0], -4000);
    assert_eq!(simple("4,6").at(RED, 11).play("roll").gains()[0], 5000);
}

#[test]
fn brewery_rent_is_a_fresh_roll_that_gives_no_further_turn() {
    let scene = simple("1,2,6,6")
        .at(RED, 10)
        .owning(GREEN, &[13])
        .play("roll");
    assert_eq!(
        (scene.gains()[0], scene.moves()),
        (-1200, vec!["end".into()])
    );
}

#[test]
fn a_prisoner_may_pay_at_once_and_stays_on_field_11() {
    let scene = simple("1,2").at(RED, 28).play("roll; pay");
    assert_eq!(
        (
            scene.field(RED),
            scene.in_jail(RED),
            scene.gains()[0],
            scene.moves()
        ),
        (11, false, -1000, vec!["end".into()])
    );
}

#[test]
fn a_prisoner_has_three_tries_each_turn_and_is_never_forced_to_pay() {
    let mut scene = simple(&"1,2,".repeat(28))
        .at(RED, 28)
        .jailed(GREEN, 0)
        .jailed(BLUE, 0)
        .play("roll");
    for _ in 0..9 {
        scene = scene
            .play("roll")
            .refuses("pay", "chose to roll")
            .play("roll; roll; end");
    }
    assert_eq!((scene.in_jail(RED), scene.gains()), (true, vec![0, 0, 0]));
    assert_eq!(
        simple("1,2,5,5")
            .jailed(RED, 0)
            .play("roll; roll")
            .field(RED),
        21
    );
}

#[test]
fn deeds_are_no_help_in_debt_and_go_back_to_the_bank_unsold() {
    let scene = simple("1,3")
        .left_with(RED, 3999)
        .owning(RED, &[40])
        .play("roll");
    assert_eq!(
        (scene.table()[RED].out, scene.decider(), scene.moves()),
        (true, GREEN, vec!["roll".into()])
    );
}
