use super::*;

#[test]
fn victory_takes_both_the_green_share_and_the_last_refinery() {
    let head = "fremen feydakin 9 8 6; harkonnen refinery 5 20; green 1";
    for (garden, outcome) in [(4, Some(Outcome::Won)), (3, None)] {
        let mut scene = Scene::calm(head, &[(20, 2, garden, '&')]);
        scene.pass(5);
        assert_eq!(scene.outcome, None);
        scene.order("attack army 6 18");
        scene.pass(60);
        assert!(scene.is_dead(7));
        assert_eq!(scene.outcome, outcome);
    }
}

#[test]
fn the_last_plant_can_win_the_game() {
    let mut scene = Scene::calm("fremen peasant 19 2; green 1", &[(20, 2, 4, ',')]);
    scene.pass(120);
    assert_eq!(
        (scene.outcome, scene.game.world.survey.green),
        (Some(Outcome::Won), 12)
    );
}

#[test]
fn the_game_is_lost_when_the_last_sietch_falls() {
    for (second, outcome) in [("", Some(Outcome::Lost)), ("; fremen sietch 5 20", None)] {
        let mut scene = Scene::calm(&format!("harkonnen sardaukar 6 3 4{second}"), &[]);
        scene.pass(60);
        assert!(scene.said.mentions("sietch is destroyed"));
        assert_eq!(scene.outcome, outcome);
    }
}

#[test]
fn the_game_is_lost_when_the_last_worm_dies() {
    let mut scene = Scene::calm("", &[(46, 22, 1, '&'), (44, 20, 1, '&')]);
    scene.pass(60);
    assert_eq!(scene.outcome, Some(Outcome::Lost));
    assert!(scene.said.mentions("last worm has died"));
}

#[test]
fn greening_too_much_before_the_harkonnen_are_beaten_loses_after_a_warning() {
    let head = "green 3; harkonnen refinery 2 21; fremen peasant 11 5 3; fremen orangery 5 2; \
                fremen windtrap 5 5; fremen windtrap 7 5; worm 40 10; worm 38 16";
    for (stops, outcome) in [(false, Some(Outcome::Lost)), (true, None)] {
        let mut scene = Scene::of(&Level::new(desert(head, &[])));
        scene.order("plant peasants 15 6");
        assert!(scene.until(300, |scene| scene.said.mentions("green goal is met")));
        if stops {
            scene.order("stop peasants");
        }
        scene.pass(600);
        assert_eq!(scene.outcome, outcome);
        assert_eq!(scene.said.mentions("running out of dry sand"), !stops);
    }
}

#[test]
fn territory_decides_when_time_runs_out() {
    for (enemy, outcome) in [
        ("1 22", Outcome::Won),
        ("1 21", Outcome::Draw),
        ("5 5", Outcome::Lost),
    ] {
        let mut scene = Scene::calm(&format!("minutes 1; harkonnen barracks {enemy}"), &[]);
        scene.pass(61);
        assert_eq!(
            (scene.game.world.state.tick, scene.outcome),
            (600, Some(outcome)),
            "{enemy}"
        );
    }
}
