use super::*;
use crate::numbers::UnitKind::*;
use crate::rules::{Order, within};

#[test]
fn a_collector_harvests_and_returns_again_and_again() {
    let mut scene = Scene::calm(
        "fremen collector 11 5; fremen refinery 9 3; spice 0",
        &[(13, 3, 2, '*')],
    );
    scene.pass(90);
    assert_eq!(
        scene.house().spice,
        12 * 30 + 90,
        "twelve layers, and the sietch's own income"
    );
}

#[test]
fn a_collector_that_knows_no_spice_looks_for_some() {
    let mut scene = Scene::calm(
        "fremen collector 11 5; fremen refinery 9 3",
        &[(20, 2, 6, '*')],
    );
    scene.refuse("harvest 1 22 4", "no spice near");
    assert!(scene.until(120, |scene| scene.unit(1).load > 0));
}

#[test]
fn a_transporter_shortens_a_long_haul() {
    let ticks_to_deliver = |extra| {
        let head = format!("fremen collector 40 4; fremen refinery 4 4; spice 0{extra}");
        let mut scene = Scene::calm(&head, &[(39, 3, 3, '*')]);
        assert!(scene.until(90, |scene| scene.house().spice >= 150));
        scene.game.world.state.tick
    };
    assert!(ticks_to_deliver("; fremen transporter 38 6") + 100 < ticks_to_deliver(""));
}

#[test]
fn a_collector_outlives_its_transporter() {
    let head = "fremen collector 40 4; fremen transporter 38 6; fremen refinery 4 4";
    let mut scene = Scene::calm(head, &[(39, 3, 3, '*')]);
    assert!(scene.until(60, |scene| scene.unit(1).aboard.is_some()));
    scene.game.world.state.units[1].health = 0;
    assert!(scene.until(60, |scene| scene.unit(1).load == 0));
}

#[test]
fn a_peasant_plants_seedlings_and_tends_them_until_they_are_green() {
    let mut scene = Scene::calm("fremen peasant 11 5", &[]);
    scene.refuse("plant 1 14 5", "no seedlings");
    scene.house_mut().seedlings = 4;
    scene.refuse("plant 1 5 5", "not sand");
    scene.order("plant 1 14 5");
    scene.pass(90);
    assert_eq!(
        (scene.game.world.survey.green, scene.house().seedlings),
        (4, 0)
    );
}

#[test]
fn untended_seedlings_do_not_grow() {
    let mut scene = Scene::calm("", &[(20, 5, 2, ',')]);
    scene.pass(90);
    assert_eq!(scene.cells(|ground| ground == Ground::Seedling), 4);
}

#[test]
fn uprooting_gives_the_worms_their_sand_back() {
    let mut scene = Scene::calm("fremen peasant 11 5", &[(14, 5, 2, '&')]);
    let dry = scene.game.world.survey.dry;
    scene.order("uproot 1 14 5");
    scene.pass(20);
    assert_eq!(scene.cells(Ground::is_plant), 0);
    assert_eq!(scene.game.world.survey.dry, dry + 32);
}

#[test]
fn a_feydakin_beats_a_trooper_and_returns_to_his_post() {
    let mut scene = Scene::calm("fremen feydakin 5 12; harkonnen trooper 10 12", &[]);
    scene.pass(20);
    assert!(scene.is_dead(2) && scene.unit(1).health < Feydakin.stats().health);
    assert_eq!(scene.unit(1).cell, Pos::new(5, 12));
}

#[test]
fn two_troopers_or_one_sardaukar_beat_a_feydakin() {
    for enemies in ["trooper 9 12 2", "sardaukar 9 12"] {
        let mut scene = Scene::calm(&format!("fremen feydakin 5 12; harkonnen {enemies}"), &[]);
        assert!(scene.until(20, |scene| scene.is_dead(1)), "{enemies}");
    }
}

#[test]
fn idle_soldiers_come_to_the_help_of_a_building() {
    let mut scene = Scene::calm("fremen feydakin 2 12; harkonnen trooper 6 1", &[]);
    assert!(scene.until(20, |scene| scene.is_dead(2)));
}

#[test]
fn an_attack_order_picks_its_target() {
    let head =
        "fremen feydakin 5 12; harkonnen silo 10 12; harkonnen silo 5 14; harkonnen silo 5 22";
    let mut scene = Scene::calm(head, &[]);
    scene.refuse("attack 1 4", "no enemy 4 is in sight");
    scene.order("attack 1 2");
    assert!(scene.until(40, |scene| scene.is_dead(2)) && !scene.is_dead(3));
}

#[test]
fn a_sayyadina_heals_only_fremen() {
    let mut scene = Scene::calm(
        "fremen peasant 9 12; harkonnen collector 5 14; fremen sayyadina 5 12",
        &[],
    );
    scene.game.world.state.units[..2]
        .iter_mut()
        .for_each(|unit| unit.health = 10);
    scene.pass(10);
    assert_eq!(
        (scene.unit(1).health, scene.unit(2).health),
        (Peasant.stats().health, 10)
    );
}

#[test]
fn a_patrol_that_finds_plantings_brings_a_raid_that_tears_them_up() {
    for (patrol, raided) in [("ornithopter", true), ("transporter", false)] {
        let head = format!(
            "fremen peasant 28 3; harkonnen {patrol} 40 20; harkonnen fortress 4 20; harkonnen trooper 8 18 3; spice 0"
        );
        let mut scene = Scene::calm(&head, &[]);
        scene.house_mut().seedlings = 3;
        scene.order("plant 1 28 4");
        assert!(scene.until(20, |scene| scene.cells(Ground::is_plant) == 3));
        assert_eq!(
            scene.until(240, |scene| scene.cells(Ground::is_plant) == 0),
            raided
        );
    }
}

/// A wall of crags down column 20, but for the rows in `gap`.
fn wall(gap: std::ops::Range<u32>) -> Vec<(u32, u32, u32, char)> {
    (0..24)
        .filter(|y| !gap.contains(y))
        .map(|y| (20, y, 1, '^'))
        .collect()
}

#[test]
fn flyers_cross_crags_and_walkers_give_up() {
    let mut scene = Scene::calm("fremen transporter 18 5; fremen feydakin 18 6", &wall(0..0));
    scene.refuse("move 2 23 6", "no way to 23 6");
    scene.order("move 1-2 35 6");
    scene.pass(10);
    assert!(within(scene.unit(1).cell, Pos::new(35, 6), 1));
    assert_eq!(
        (scene.unit(2).cell, scene.unit(2).order),
        (Pos::new(18, 6), Order::Idle)
    );
    assert!(scene.said.mentions("can't get there"));
}

#[test]
fn two_crowds_pass_each_other_through_one_gap() {
    let mut scene = Scene::calm(
        "fremen feydakin 10 12 25; fremen peasant 32 5 25",
        &wall(18..19),
    );
    scene.order("move feydakin 32 12");
    scene.order("move peasants 8 8");
    scene.pass(90);
    for unit in &scene.game.world.state.units {
        let goal = if unit.kind == Feydakin {
            Pos::new(32, 12)
        } else {
            Pos::new(8, 8)
        };
        assert!(
            unit.order == Order::Idle && within(unit.cell, goal, 6),
            "{unit:?}"
        );
    }
}

#[test]
fn a_walker_goes_around_a_row_of_enemies() {
    let row: String = (8..15)
        .map(|y| format!("; harkonnen collector 8 {y}"))
        .collect();
    let mut scene = Scene::calm(&format!("fremen peasant 4 11{row}"), &[]);
    scene.order("move 1 11 11");
    assert!(scene.until(20, |scene| scene.unit(1).cell == Pos::new(11, 11)));
}

#[test]
fn an_army_behind_a_long_ridge_shares_its_way_and_sets_off_at_once() {
    let mut scene = Scene::calm("fremen feydakin 12 6 100", &wall(19..24));
    scene.order("move army 28 4");
    (0..5).for_each(|_| scene.tick());
    assert!(
        scene
            .game
            .world
            .state
            .units
            .iter()
            .all(|unit| !unit.path.is_empty())
    );
    scene.pass(90);
    for unit in &scene.game.world.state.units {
        assert!(unit.order == Order::Idle && unit.cell.x > 20, "{unit:?}");
    }
}

#[test]
fn two_hundred_units_all_arrive_and_come_to_rest() {
    let mut scene = Scene::of(&Level::new(crate::crowded_map(128, 500)));
    scene.order("move 1-200 20 100");
    scene.pass(80);
    let sent = scene
        .game
        .world
        .state
        .units
        .iter()
        .filter(|unit| unit.id <= 200);
    let (there, astray): (Vec<_>, Vec<_>) = sent
        .partition(|unit| unit.order == Order::Idle && within(unit.cell, Pos::new(20, 100), 16));
    assert!(astray.is_empty() && there.len() > 190, "{astray:?}");
}
