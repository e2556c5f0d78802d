use gridgame_matador::rules::Field;

use crate::scene::*;

fn market() -> Scene {
    Scene::new("")
        .owning(RED, &[7, 9])
        .owning(BLUE, &[12])
        .pardoned(BLUE)
}

#[test]
fn an_accepted_offer_swaps_cash_deeds_and_pardons() {
    let scene = market().play("offer blue give 7 1200kr get 12 pardon");
    assert_eq!(
        (scene.decider(), scene.moves()),
        (BLUE, vec!["accept".into(), "decline".into()])
    );
    let scene = scene.refuses("roll", "accept or decline").play("accept");
    assert_eq!(
        (scene.deeds(RED), scene.deeds(BLUE), scene.gains()),
        (vec![9, 12], vec![7], vec![-1200, 0, 1200])
    );
    assert_eq!(
        (
            scene.table()[RED].pardons,
            scene.table()[BLUE].pardons,
            scene.decider()
        ),
        (1, 0, RED)
    );
}

#[test]
fn a_declined_offer_moves_nothing() {
    let scene = market().play("offer blue give 7 get 500kr; decline");
    assert_eq!(
        (&scene.table().players, scene.decider()),
        (&market().table().players, RED)
    );
}

#[test]
fn a_mortgage_goes_with_the_property() {
    let scene = market().mortgaged(12).play("offer blue get 12; accept");
    assert!(scene.table().mortgaged.has(Field::new(12)));
    assert_eq!(scene.gains(), [0, 0, 0]);
}

#[test]
fn only_what_each_side_has_can_be_traded() {
    market()
        .refuses("offer blue give 12", "you don't own Frederiksberg Allé")
        .refuses("offer green get 12", "they don't own Frederiksberg Allé")
        .refuses("offer blue give 30001kr", "you have only 30,000 kr")
        .refuses("offer blue get 30001kr", "they have only 30,000 kr")
        .refuses("offer blue get pardon pardon", "only 1")
        .refuses("offer red give 7", "another player")
        .refuses("offer blue give nothing get nothing", "empty");
}

#[test]
fn a_group_with_buildings_cannot_be_traded() {
    market()
        .owning(RED, &[10])
        .built(&[(10, 1)])
        .refuses("offer blue give 7", "Allégade has buildings");
}

#[test]
fn an_offer_is_read_however_it_is_spelt() {
    let named = || Scene::with("", &[("players", "Anna,Ole  Bo")]).owning(RED, &[7, 9]);
    let offer = |text| named().play(text).table().offer;
    for text in [
        "offer ole bo give 7,9 for 1,200 kr.",
        "offer green get 1.200kr give roskildevej and valby",
    ] {
        assert_eq!(offer(text), offer("offer green give 7 9 get 1200kr"));
    }
    named()
        .refuses("offer green give 1200", "1200kr")
        .refuses("offer kim give 7", "no player is called “kim”")
        .refuses("offer", "like this");
}
