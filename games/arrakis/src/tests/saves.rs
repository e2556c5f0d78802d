use gridgame_levels::arrakis::MAPS;
use serde_json::{Value, json};

use super::*;

fn saved(scene: &Scene) -> String {
    serde_json::to_string(&scene.game.snapshot()).unwrap()
}

#[test]
#[ignore = "takes about 15 seconds"]
fn the_game_conforms() {
    gridgame_api::check::assert_conforms(crate::game);
}

#[test]
fn a_game_that_is_saved_and_loaded_again_and_again_ends_up_the_same() {
    let level = Level::new(MAPS[1].1).with("difficulty", "medium").seeded(7);
    let (mut straight, mut resumed) = (Scene::of(&level), Scene::of(&level));
    for _ in 0..100 {
        for scene in [&mut straight, &mut resumed] {
            scene.autoplay(10);
            (0..3).for_each(|_| scene.tick());
        }
        let state = serde_json::from_str(&saved(&resumed)).unwrap();
        resumed = Scene::of(&level);
        resumed.outcome = resumed.game.restore(state).unwrap();
    }
    assert_eq!(saved(&straight), saved(&resumed));
    assert!(saved(&straight).len() < 30_000);
}

#[test]
fn a_state_that_breaks_the_rules_is_refused() {
    let mut scene = Scene::calm("fremen peasant 5 5 2", &[]);
    let before = saved(&scene);
    for (path, value, because) in [
        ("/units/0/cell", json!([48, 0]), "off the map"),
        ("/units/0/cell", json!([1, 1]), "something else holds"),
        ("/units/0/at", json!([-5, 0]), "off the map"),
        ("/units/0/health", json!(0), "out of range"),
        ("/units/0/side", json!("harkonnen"), "must belong"),
        ("/units/1/id", json!(1), "ids must"),
        ("/buildings/0/corner", json!([20, 5]), "need rock"),
        ("/worms/0/cell", json!([5, 5]), "worms sand"),
        ("/ground/0", json!("48."), "rock where it was"),
        ("/houses/fremen/chart", json!([]), "level's size"),
        ("/tick", json!(u32::MAX), "out of range"),
    ] {
        let mut state: Value = serde_json::from_str(&before).unwrap();
        *state.pointer_mut(path).unwrap() = value;
        let reason = scene
            .game
            .restore(serde_json::from_value(state).unwrap())
            .unwrap_err()
            .reason;
        assert!(reason.contains(because), "{path}: {reason}");
        assert_eq!(saved(&scene), before);
    }
}

#[test]
#[ignore = "restores some hundreds of states"]
fn a_state_with_any_one_number_changed_is_refused_or_plays_on() {
    let mut scene = Scene::of(&Level::new(MAPS[0].1));
    scene.autoplay(200);
    let (text, mut rng, mut accepted) = (saved(&scene), Rng::new(1), 0);
    let starts = text.match_indices([':', '[', ',']).map(|(at, _)| at + 1);
    let numbers: Vec<_> = starts
        .filter(|&at| text.as_bytes()[at].is_ascii_digit())
        .collect();
    for start in numbers {
        let rest = text[start..].trim_start_matches(|letter: char| letter.is_ascii_digit());
        let value = rng.pick(&[0, 1, 7, 43, 255, 4_000, u32::MAX]).unwrap();
        if let Ok(state) = serde_json::from_str(&format!("{}{value}{rest}", &text[..start]))
            && scene.game.restore(state).is_ok()
        {
            accepted += 1;
            scene.autoplay(1);
            scene.game.sprites();
            scene.game.panel();
        }
    }
    assert!(accepted > 50);
}
