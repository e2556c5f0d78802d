use gridgame_levels::arrakis::MAPS;

use super::*;
use crate::guide::{self, Aim};
use crate::numbers::{Kind, Verb};
use crate::view::{Board, Element};

impl Scene {
    fn point(&mut self, event: Pointer) -> Step {
        self.game.point(event, &mut self.said).unwrap()
    }

    fn click(&mut self, cell: Pos) -> Step {
        self.game.click(cell, &mut self.said).unwrap()
    }
}

#[test]
fn an_order_that_cannot_be_carried_out_says_why_and_costs_nothing() {
    let mut scene = Scene::calm("fremen peasant 5 8; harkonnen trooper 40 5; spice 400", &[]);
    for (command, because) in [
        ("dance", "the command must be one of"),
        ("move 2 5 5", "you have no unit 2"),
        ("move 1 48 5", "from 0 to 47"),
        ("move army 5 5", "none of your units"),
        ("move everyone 5 5", "units are ids"),
        ("harvest 1 5 5", "peasant 1 can't harvest"),
        ("plant 1 40 10", "not explored"),
        ("uproot 1 5 5", "no plants near"),
        ("build refinery 5 5", "costs 500 spice, and you have 400"),
        ("build tower 5 5", "needs a finished barracks"),
        ("build barracks 11 2", "12 2 is not"),
        ("build barracks 47 23", "not explored"),
        ("build barracks 2 2", "something stands on 2 2"),
        ("build fortress 5 5", "the kind must be one of"),
        ("train sayyadina", "takes 60 water"),
        ("rally 2 5 5", "you have no building 2"),
        ("stop", "select a unit first"),
    ] {
        scene.refuse(command, because);
    }
    (0..5).for_each(|_| drop(scene.order("train peasant")));
    scene.refuse("train peasant", "queue is full");
}

#[test]
fn a_right_click_gives_the_obvious_order_as_a_command_that_names_its_units() {
    let head =
        "fremen collector 9 3; fremen peasant 9 6; fremen feydakin 5 10 3; harkonnen silo 5 15";
    let mut scene = Scene::calm(head, &[(13, 3, 1, '*')]);
    scene.house_mut().seedlings = 1;
    for (from, to, target, command) in [
        ((9, 3), (9, 3), (13, 3), "harvest 1 13 3"),
        ((8, 5), (10, 7), (13, 6), "plant 2 13 6"),
        ((8, 2), (10, 7), (13, 6), "move 1-2 13 6"),
        ((11, 12), (0, 0), (5, 15), "attack 3-5 6"),
        ((2, 2), (2, 2), (6, 6), "rally 8 6 6"),
    ] {
        assert_eq!(
            scene.point(Pointer::Drop(from.into(), to.into())),
            Step::viewed()
        );
        assert_eq!(
            scene.point(Pointer::RightClick(target.into())),
            Step::played(command)
        );
    }
}

#[test]
fn a_building_is_picked_from_the_menu_and_placed_with_a_click() {
    let mut scene = Scene::calm("", &[]);
    assert_eq!(scene.order("build wind trap"), Step::viewed());
    for (x, kind) in [(13, MarkKind::Conflict), (5, MarkKind::Target)] {
        scene.point(Pointer::Hover(Some(Pos::new(x, 5))));
        assert_eq!(scene.game.marks(), [kind.on(Pos::new(x, 5))]);
    }
    assert_eq!(
        scene.click(Pos::new(5, 5)),
        Step::played("build windtrap 5 5")
    );
    assert_eq!(scene.text(5, 5).as_deref(), Some("Wi"));
}

#[test]
fn the_fog_keeps_ground_and_buildings_as_they_were_seen_and_hides_units() {
    let head = "fremen transporter 5 5; harkonnen collector 31 5; harkonnen silo 30 5";
    let mut scene = Scene::calm(head, &[(30, 5, 2, '#'), (33, 5, 1, '&')]);
    let shown = |scene: &mut Scene| {
        scene.said.messages.clear();
        scene.order("list");
        let mut sprites = scene.game.sprites().into_iter();
        let drawn = sprites.any(|it| {
            matches!(
                it.element,
                Element::Unit {
                    side: Side::Harkonnen,
                    ..
                }
            )
        });
        assert_eq!(scene.said.mentions("Harkonnen Spice collector"), drawn);
        (
            [30, 31, 33]
                .map(|x| scene.text(x, 5).unwrap_or_default())
                .join(" "),
            drawn,
        )
    };
    assert_eq!(shown(&mut scene), ("  ".into(), false));
    scene.order("move 1 31 7");
    scene.pass(8);
    assert_eq!(shown(&mut scene), ("SO CO &".into(), true));
    scene.order("move 1 5 5");
    scene.pass(8);
    let mut state = scene.game.snapshot();
    state.ground[Pos::new(33, 5)] = Ground::Sand;
    scene.game.restore(state).unwrap();
    assert_eq!(shown(&mut scene), ("SO # &".into(), false));
}

#[test]
fn the_board_kept_by_changes_equals_one_painted_afresh() {
    let mut scene = Scene::of(&Level::new(MAPS[0].1.replace("guided yes", "")));
    for _ in 0..50 {
        scene.autoplay(5);
        assert!(Board::new(&scene.game.world).cells == scene.game.board.cells);
    }
}

/// Does what the lessons say, with the mouse, following their arrow every five seconds.
#[test]
fn a_player_who_follows_the_lessons_wins_the_guided_map() {
    for seed in 0..4 {
        let mut scene = Scene::of(&Level::new(MAPS[0].1).seeded(seed));
        while scene.outcome.is_none() && scene.game.world.state.tick < 20 * 600 {
            follow_lesson(&mut scene);
            scene.pass(5);
        }
        let state = &scene.game.world.state;
        println!(
            "seed {seed}: {:?} after {} s",
            scene.game.world.ending(),
            state.tick / SECOND
        );
        assert_eq!(
            scene.outcome,
            Some(Outcome::Won),
            "seed {seed}, lesson {:?}",
            state.lesson
        );
        assert!(scene.said.mentions("A raid is coming") && scene.said.mentions("under attack"));
    }
}

fn follow_lesson(scene: &mut Scene) {
    let try_to =
        |scene: &mut Scene, command: &str| scene.game.do_command(command, &mut scene.said).is_ok();
    let arrow = |scene: &Scene| scene.game.marks().first().map(|mark| mark.cell);
    let world = &scene.game.world;
    let (aim, purchase) = (
        guide::current(world).map(|lesson| lesson.aim),
        guide::purchase(world),
    );
    let collectors = world.count(Side::Fremen, Kind::Unit(UnitKind::Collector));
    match (aim, purchase) {
        _ if collectors == 0 => drop(try_to(scene, "train collector")),
        (_, Some(Kind::Unit(kind))) => drop(try_to(scene, &format!("train {kind}"))),
        (_, Some(Kind::Building(kind))) => {
            let site = arrow(scene).filter(|_| try_to(scene, &format!("build {kind}")));
            site.map(|site| scene.click(site));
        }
        (Some(Aim::Direct(_, verb)), _) => {
            if verb == Verb::Plant {
                scene.order("select peasants");
            } else {
                scene.click(arrow(scene).unwrap());
            }
            scene.point(Pointer::RightClick(arrow(scene).unwrap()));
        }
        (Some(Aim::Repel), _) => {
            let garden = crate::computer::garden(world).unwrap();
            try_to(scene, &format!("attack army {garden}"));
        }
        (Some(Aim::Conquer), _) if scene.count(UnitKind::Feydakin) >= 12 => {
            let refinery = arrow(scene).unwrap_or(Pos::new(30, 8));
            scene.order(&format!("attack army {refinery}"));
            try_to(scene, "train feydakin");
        }
        (Some(Aim::Green | Aim::Conquer), _) => drop(try_to(scene, "train feydakin")),
        _ => {}
    }
    if scene.game.world.is_green_enough() {
        try_to(scene, "stop peasants");
    }
}
