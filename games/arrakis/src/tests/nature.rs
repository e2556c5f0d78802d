use super::*;
use crate::numbers::NUMBERS;
use crate::numbers::UnitKind::*;
use crate::rules::within;

#[test]
fn worms_roam_and_leave_spice_but_never_cross_rock() {
    let mut scene = Scene::wild("worm 14 12", &[(20, 8, 8, '#')]);
    let mut visited = std::collections::BTreeSet::new();
    scene.until(200, |scene| {
        let cell = scene.game.world.state.worms[0].at.cell();
        assert!(!scene.game.world.state.ground[cell].is_rock());
        visited.insert(cell);
        false
    });
    assert!(visited.len() > 50 && scene.cells(|ground| ground.spice() > 0) > 20);
}

#[test]
fn a_worm_is_drawn_to_a_working_collector_of_either_side_and_swallows_it() {
    for side in ["fremen", "harkonnen"] {
        let mut scene = Scene::wild(
            &format!("{side} collector 25 10; worm 31 10"),
            &[(24, 9, 3, '*')],
        );
        assert!(scene.until(8, |scene| scene.is_dead(1)), "{side}");
        assert_eq!(scene.said.mentions("Worm sign"), side == "fremen");
    }
}

#[test]
fn a_collector_outruns_a_worm_near_home_but_not_in_the_deep_desert() {
    for (x, swallowed) in [(16, false), (36, true)] {
        let head = format!(
            "fremen collector {x} 5; fremen refinery 8 4; worm {} 5",
            x + 7
        );
        let mut scene = Scene::wild(&head, &[(x - 1, 4, 3, '*')]);
        assert_eq!(scene.until(30, |scene| scene.is_dead(1)), swallowed);
        assert!(scene.said.mentions("Worm sign"));
    }
}

#[test]
fn rock_and_damp_sand_are_safe_from_worms() {
    let mut scene = Scene::wild(
        "fremen peasant 11 10; fremen peasant 16 10; worm 13 10",
        &[(17, 10, 1, '&')],
    );
    scene.pass(120);
    assert_eq!(scene.count(Peasant), 2);
}

#[test]
fn vegetation_and_its_surroundings_hurt_a_worm_and_it_flees() {
    let mut scene = Scene::wild("worm 25 10", &[(26, 10, 1, '&')]);
    scene.tick();
    assert!(scene.game.world.state.worms[0].health < NUMBERS.worms.health);
    assert!(scene.until(10, |scene| {
        scene
            .game
            .world
            .is_dry(scene.game.world.state.worms[0].cell)
    }));
}

#[test]
fn the_number_of_worms_follows_the_dry_sand() {
    let head = "fremen peasant 14 5; green 2; worm 40 5; worm 40 10; worm 30 18; worm 35 18";
    let mut scene = Scene::wild(head, &[]);
    scene
        .game
        .world
        .state
        .worms
        .iter_mut()
        .for_each(|worm| worm.sated = u32::MAX);
    scene.house_mut().seedlings = 14;
    scene.order("plant 1 16 5");
    scene.pass(180);
    let worms = scene.game.world.state.worms.len();
    assert!(
        (1..4).contains(&worms) && worms == scene.game.world.worms_fed(),
        "{worms}"
    );
    scene.order("uproot 1 16 5");
    assert!(scene.until(300, |scene| scene.game.world.state.worms.len() == 4));
}

#[test]
fn a_feydakin_calls_a_worm_with_a_thumper_and_steers_it_at_the_enemy() {
    let mut scene = Scene::wild(
        "fremen feydakin 11 10; harkonnen sardaukar 32 4 3; worm 38 18",
        &[],
    );
    scene.refuse("thump 1 14 10", "no thumper");
    scene.house_mut().thumpers = 1;
    scene.game.world.state.worms[0].sated = 500;
    scene.refuse("thump 1 9 10", "not sand");
    scene.order("thump 1 14 10");
    assert!(scene.until(30, |scene| scene.unit(1).aboard.is_some()));
    assert_eq!((scene.house().thumpers, scene.count(Thumper)), (0, 0));
    scene.order("attack 1 32 4");
    assert!(scene.until(30, |scene| scene.count(Sardaukar) == 0));
    scene.order("move 1 20 18");
    assert!(scene.until(20, |scene| within(scene.unit(1).cell, Pos::new(20, 18), 0)));
    scene.order("stop 1");
    assert!(scene.until(2, |scene| scene.unit(1).is_grounded()));
}

#[test]
fn a_thumper_with_nobody_beside_it_lures_a_worm_to_whatever_is_there() {
    let mut scene = Scene::wild(
        "harkonnen collector 21 5; fremen thumper 20 5; worm 40 15",
        &[],
    );
    scene.game.world.state.worms[0].sated = 5_000;
    assert!(scene.until(20, |scene| scene.is_dead(1)));
}

#[test]
fn a_storm_drifts_and_harms_only_units_in_the_open() {
    let mut scene = Scene::calm(
        "fremen feydakin 11 10; fremen feydakin 20 10; storm 8 10",
        &[],
    );
    assert!(scene.until(70, |scene| scene.game.world.state.storms.is_empty()));
    let full = Feydakin.stats().health;
    assert!(scene.unit(1).health == full && scene.unit(2).health < full);
}

#[test]
fn a_storm_buries_only_untended_plants() {
    let mut scene = Scene::calm(
        "fremen peasant 15 6; storm 10 10",
        &[(14, 9, 3, '&'), (30, 9, 3, '&')],
    );
    scene.pass(60);
    let left = |x| {
        let cells = Site {
            corner: Pos::new(x, 9),
            size: 3,
        }
        .cells();
        cells
            .filter(|&cell| scene.game.world.state.ground[cell].is_plant())
            .count()
    };
    assert!(left(14) == 9 && left(30) < 6, "{} {}", left(14), left(30));
}

#[test]
fn storms_come_as_often_as_the_map_says() {
    let mut scene = Scene::calm("storms 20", &[]);
    scene.pass(45);
    assert_eq!(scene.game.world.state.storms.len(), 2);
}
