use crate::scene::*;

/// Red has declined Hvidovrevej.
fn auction() -> Scene {
    Scene::new("1,2").play("roll; pass")
}

#[test]
fn bidding_goes_round_from_the_next_player_and_includes_the_one_who_passed() {
    let scene = auction();
    assert_eq!(scene.decider(), GREEN);
    let scene = scene.play("bid 100; bid 200");
    assert_eq!(scene.decider(), RED);
    let scene = scene.play("bid 300; pass; pass");
    assert_eq!(
        (scene.deeds(RED), scene.gains()),
        (vec![4], vec![-300, 0, 0])
    );
    assert_eq!((scene.decider(), scene.moves()[0].as_str()), (RED, "end"));
}

#[test]
fn a_pass_is_final() {
    assert_eq!(auction().play("pass; bid 100; bid 200").decider(), BLUE);
}

#[test]
fn bids_rise_in_hundreds_up_to_the_bidders_cash() {
    let scene = auction()
        .refuses("bid 0", "at least 100 kr")
        .refuses("bid 150", "whole hundreds")
        .refuses("bid 30100", "only 30,000 kr")
        .play("bid 500")
        .refuses("bid 500", "at least 600 kr")
        .play("bid 30000");
    assert_eq!(scene.moves(), ["pass"]);
    assert_eq!(scene.play("pass; pass").cash(BLUE), 0);
}

#[test]
fn the_last_player_may_still_bid_and_without_a_bid_it_stays_unowned() {
    assert_eq!(auction().play("pass; pass; bid 100").deeds(RED), [4]);
    let scene = auction().play("pass; pass; pass");
    assert!(
        scene
            .table()
            .players
            .iter()
            .all(|player| player.deeds.is_empty())
    );
    assert_eq!(scene.moves(), ["end"]);
}

#[test]
fn nothing_else_happens_during_an_auction() {
    let scene = auction().owning(GREEN, &[6]);
    ["mortgage 6", "offer red give 6", "roll", "end", "buy"]
        .into_iter()
        .fold(scene, |scene, command| {
            scene.refuses(command, "being auctioned")
        });
}

#[test]
fn doubles_survive_an_auction() {
    let scene = Scene::new("3,3").play("roll; pass; bid 100; pass; pass");
    assert_eq!((scene.decider(), scene.moves()), (RED, vec!["roll".into()]));
}
