use gridgame_api::prelude::Snapshot;
use gridgame_matador::rules::Card;

use crate::scene::*;

#[test]
fn going_to_jail_pays_nothing_and_ends_the_turn_even_on_doubles() {
    let scene = Scene::new("2,2").at(RED, 27).play("roll");
    assert_eq!(
        (scene.field(RED), scene.in_jail(RED), scene.gains()[0]),
        (11, true, 0)
    );
    assert_eq!(scene.moves(), ["end"]);
}

#[test]
fn paying_before_the_roll_frees_a_prisoner_for_a_normal_turn() {
    let scene = Scene::new("4,6")
        .refuses("pay", "not in jail")
        .jailed(RED, 0)
        .play("pay; roll");
    assert_eq!((scene.field(RED), scene.gains()[0]), (21, -1000));
    Scene::new("")
        .jailed(RED, 0)
        .left_with(RED, 999)
        .refuses("pay", "only 999 kr");
}

#[test]
fn a_used_pardon_goes_to_the_bottom_of_the_pack() {
    let scene = Scene::new("")
        .jailed(RED, 1)
        .refuses("pardon", "no pardon")
        .pardoned(RED)
        .play("pardon");
    let pack = scene.matador.snapshot().luck.pack;
    assert_eq!(
        (scene.in_jail(RED), scene.gains()[0], pack.len(), pack[32]),
        (false, 0, 33, Card::Pardon)
    );
}

#[test]
fn doubles_free_a_prisoner_who_moves_and_rolls_again() {
    let scene = Scene::new("5,5").jailed(RED, 2).play("roll");
    assert_eq!(
        (scene.field(RED), scene.gains()[0], scene.moves()),
        (21, 0, vec!["roll".into()])
    );
}

#[test]
fn the_third_failed_turn_pays_and_moves_by_that_roll() {
    let mut scene = Scene::with("1,2,4,6,1,2,4,6,4,6", &[("players", "2")]).jailed(RED, 0);
    for _ in 0..2 {
        scene = scene
            .play("roll")
            .refuses("pay", "had your roll")
            .play("end; roll; end");
        assert!(scene.in_jail(RED));
    }
    let scene = scene.play("roll");
    assert_eq!(
        (scene.field(RED), scene.gains()[0], scene.moves()),
        (21, -1000, vec!["end".into()])
    );
}

#[test]
fn a_prisoner_who_must_raise_the_fine_moves_once_it_is_paid() {
    let scene = Scene::new("4,6")
        .jailed(RED, 2)
        .left_with(RED, 0)
        .owning(RED, &[6])
        .play("roll");
    assert_eq!(scene.field(RED), 11);
    let scene = scene.play("mortgage 6");
    assert_eq!((scene.field(RED), scene.cash(RED)), (21, 1000));
}

#[test]
fn a_prisoner_does_not_land_on_a_deed_that_is_waiting_for_its_auction() {
    let scene = Scene::new("1,2")
        .jailed(RED, 2)
        .left_with(RED, 0)
        .owning(RED, &[6])
        .owning(GREEN, &[14]);
    let scene = scene.play("roll; offer green get 1000kr; resign yes; mortgage 6; bid 100; pass");
    assert_eq!(
        (scene.field(RED), scene.cash(RED), scene.deeds(BLUE)),
        (14, 800, vec![14])
    );
}
