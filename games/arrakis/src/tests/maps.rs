use gridgame_levels::arrakis::MAPS;

use super::*;
use crate::generate;

fn problem(text: &str) -> String {
    Arrakis::default()
        .init(&Level::new(text))
        .unwrap_err()
        .reason
}

#[test]
fn maps_are_about_85_percent_sand_with_a_little_green_in_the_south() {
    let random = [(48, 1), (48, 2), (64, 3), (128, 4), (256, 5)]
        .map(|(size, seed)| generate::random(size, seed));
    for text in MAPS
        .iter()
        .map(|map| map.1)
        .chain(random.iter().map(String::as_str))
    {
        let scene = Scene::of(&Level::new(text));
        let (ground, area) = (
            &scene.game.world.state.ground,
            scene.game.world.area() as usize,
        );
        let sand = 100 * scene.cells(Ground::is_desert) / area;
        assert!((81..=87).contains(&sand), "{sand}%");
        let mut green = ground
            .iter()
            .filter(|(_, ground)| ground.is_plant())
            .peekable();
        assert!(green.peek().is_some() && green.all(|(cell, _)| cell.y > ground.height() / 2));
    }
}

#[test]
fn every_random_map_is_playable_and_its_bases_are_joined() {
    for seed in 0..60 {
        let world = Scene::of(&Level::new(generate::random(48 + seed as u32 % 30, seed)))
            .game
            .world;
        let regions: Vec<_> = world
            .state
            .units
            .iter()
            .map(|unit| world.survey.region[unit.cell])
            .collect();
        assert!(
            regions.windows(2).all(|pair| pair[0] == pair[1]),
            "seed {seed}"
        );
    }
}

#[test]
fn pieces_get_their_ids_in_the_order_of_the_lines() {
    let scene = Scene::calm(
        "fremen silo 5 5; harkonnen trooper 30 5 3; fremen peasant 5 7",
        &[],
    );
    assert_eq!(
        (scene.unit(4).kind, scene.unit(5).cell),
        (UnitKind::Trooper, Pos::new(5, 7))
    );
}

#[test]
fn a_wrong_line_is_refused_with_its_number() {
    for (line, expected) in [
        ("My map", "first word must be one of title"),
        ("green lots", "from 1 to 100"),
        ("fremen trooper 5 5", "the kind must be one of"),
        ("fremen tower 20 5", "level rock, and 20 5 is not"),
        ("fremen barracks 11 5", "level rock, and 12 5 is not"),
        ("fremen peasant 48 5", "from 0 to 47"),
        ("fremen peasant 5 5 4000", "room for only"),
        ("worm 5 5", "starts in sand"),
        ("worm 20 5 7", "one word too many"),
    ] {
        let problem = problem(&desert(line, &[]));
        assert!(
            problem.starts_with("line 3: ") && problem.contains(expected),
            "{problem}"
        );
    }
    assert!(
        problem(&desert("fremen silo 2 2", &[]))
            .starts_with("line 4: something already stands on 2 2")
    );
    assert!(problem(&desert("", &[])).starts_with("line 5: above the map there must be a worm"));
    assert!(problem(&desert("", &[(7, 2, 1, 'x')])).starts_with("line 8: 'x' in column 8"));
    assert!(problem(&(desert("", &[]) + ".")).starts_with("line 29: this row has 49 cells"));
    assert!(problem("green 4\nworm 1 1").starts_with("line 2: the file ends without"));
    assert!(
        problem(&format!("map\n{}", ".".repeat(513))).starts_with("line 2: a map has 8 to 512")
    );
}

#[test]
fn case_spaces_colons_and_comments_make_no_difference() {
    let clean = MAPS[0].1;
    let loose = format!(
        "// mine\n\n{}",
        clean
            .to_uppercase()
            .replace('\n', "  \n\t")
            .replace("GREEN 4", "Green: 4%")
    );
    assert!(
        Scene::of(&Level::new(loose)).game.snapshot()
            == Scene::of(&Level::new(clean)).game.snapshot()
    );
}
