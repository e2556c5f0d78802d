use super::*;
use crate::numbers::BuildingKind::*;
use crate::numbers::NUMBERS;
use crate::numbers::Side::{Fremen, Harkonnen};
use crate::numbers::UnitKind::*;

#[test]
fn a_sietch_trains_peasants_and_sayyadinas() {
    let mut scene = Scene::calm("water 60", &[]);
    scene.order("train peasant");
    scene.order("train sayyadina");
    assert_eq!((scene.house().spice, scene.house().water), (800, 0));
    scene.pass(16);
    assert_eq!((scene.count(Peasant), scene.count(Sayyadina)), (1, 1));
}

#[test]
fn a_new_sietch_needs_a_peasant_and_lets_the_player_build_near_it() {
    let mut scene = Scene::calm("fremen peasant 5 10; water 100", &[]);
    scene.refuse("build sietch 5 14", "needs a peasant");
    scene.order("move 1 5 17");
    scene.pass(6);
    scene.refuse("build windtrap 8 18", "too far out");
    scene.order("build sietch 5 18");
    scene.pass(31);
    scene.order("build windtrap 8 18");
}

#[test]
fn the_harkonnen_build_only_while_they_have_a_fortress() {
    for (base, builds) in [("fortress", true), ("silo", false)] {
        let mut scene = Scene::calm(&format!("harkonnen {base} 5 19"), &[]);
        assert_eq!(
            scene.until(30, |scene| scene.has(Harkonnen, Refinery)),
            builds
        );
    }
}

#[test]
fn a_refinery_comes_with_a_collector_and_makes_more_and_transporters() {
    let mut scene = Scene::calm("spice 2000", &[]);
    scene.refuse("train collector", "needs a finished refinery");
    scene.order("build refinery 5 5");
    scene.pass(21);
    assert_eq!(scene.count(Collector), 1);
    scene.order("train collector");
    scene.order("train transporter");
    scene.pass(31);
    assert_eq!((scene.count(Collector), scene.count(Transporter)), (2, 1));
}

#[test]
fn a_refinery_replaces_the_last_collector_only_for_a_side_that_cannot_pay() {
    for (spice, collectors) in [(0, 1), (300, 0)] {
        let mut scene = Scene::calm(&format!("fremen refinery 5 5; spice {spice}"), &[]);
        scene.pass(100);
        assert_eq!(scene.count(Collector), collectors);
    }
}

#[test]
fn a_silo_raises_how_much_spice_can_be_held() {
    let head = "fremen refinery 9 3; fremen collector 11 5; spice 1450";
    let mut scene = Scene::calm(head, &[(12, 3, 5, '*')]);
    scene.pass(90);
    assert_eq!(scene.house().spice, 1500);
    assert!(scene.said.mentions("stores are full"));
    scene.order("build silo 5 5");
    assert!(scene.until(90, |scene| scene.house().spice > 1700));
}

#[test]
fn a_wind_trap_collects_water_and_a_reservoir_stores_more() {
    let mut scene = Scene::calm("fremen windtrap 5 5", &[]);
    scene.pass(20);
    assert_eq!(scene.house().water, 20);
    scene.pass(60);
    assert_eq!(scene.house().water, 50);
    scene.order("build reservoir 7 5");
    scene.pass(300);
    assert_eq!(scene.house().water, 250);
}

#[test]
fn an_orangery_grows_seedlings_until_the_water_runs_out() {
    let mut scene = Scene::calm("fremen orangery 5 5; water 17", &[]);
    scene.pass(30);
    assert_eq!((scene.house().seedlings, scene.house().water), (4, 1));
}

#[test]
fn barracks_train_feydakin_who_go_to_the_rally_point() {
    let mut scene = Scene::calm("fremen barracks 5 5", &[]);
    scene.order("rally 1 9 12");
    scene.order("train feydakin");
    scene.pass(15);
    let feydakin = scene.game.world.units_of(Fremen, Feydakin).next();
    assert_eq!(feydakin.map(|unit| unit.cell), Some(Pos::new(9, 12)));
}

#[test]
fn a_fremen_factory_makes_thumpers() {
    let mut scene = Scene::calm("fremen factory 5 5", &[]);
    scene.order("train thumper");
    scene.pass(13);
    assert_eq!((scene.house().thumpers, scene.count(Thumper)), (1, 0));
}

#[test]
fn a_harkonnen_factory_makes_ornithopters_that_patrol() {
    let mut scene = Scene::calm(
        "harkonnen fortress 2 20; harkonnen factory 6 20; spice 3000",
        &[],
    );
    assert!(scene.until(120, |scene| {
        scene
            .game
            .world
            .units_of(Harkonnen, Ornithopter)
            .any(|unit| unit.cell.x > 25)
    }));
}

#[test]
fn a_comm_centre_turns_on_the_minimap() {
    let has_map = |scene: &Scene| {
        scene
            .game
            .panel()
            .items
            .iter()
            .any(|item| matches!(item, Item::Map { .. }))
    };
    let mut scene = Scene::calm("", &[]);
    scene.order("build comms 5 5");
    assert!(!has_map(&scene));
    assert!(scene.until(11, has_map));
}

#[test]
fn a_tower_fires_only_at_enemies_in_range() {
    let head = "harkonnen collector 10 12; harkonnen transporter 5 17; harkonnen silo 11 12; fremen tower 5 12";
    let mut scene = Scene::calm(head, &[]);
    scene.pass(30);
    assert!(scene.is_dead(1) && scene.is_dead(2));
    assert_eq!(
        scene.game.world.building(3).unwrap().health,
        Silo.stats().health
    );
}

#[test]
fn cancelling_gives_back_the_price() {
    let mut scene = Scene::calm("", &[]);
    scene.order("train peasant");
    scene.order("build barracks 5 5");
    scene.order("cancel 2");
    scene.order("cancel 3");
    assert_eq!(scene.house().spice, 1000);
    scene.refuse("cancel 2", "nothing to cancel");
    scene.order("build barracks 5 5");
}

#[test]
fn own_units_step_aside_for_a_building() {
    let mut scene = Scene::calm("fremen peasant 5 5; harkonnen collector 7 3", &[]);
    scene.refuse("build barracks 6 3", "something stands on 7 3");
    scene.order("build barracks 5 5");
    assert!(
        !Site {
            corner: Pos::new(5, 5),
            size: 2
        }
        .is_near(scene.unit(1).cell, 0)
    );
}

#[test]
fn a_building_left_in_peace_is_repaired() {
    let mut scene = Scene::calm("", &[]);
    scene.game.world.state.buildings[0].health = 100;
    scene.pass(10);
    assert_eq!(
        scene.game.world.state.buildings[0].health,
        100 + 10 * NUMBERS.economy.repair
    );
}
