use gridgame_api::prelude::*;
use gridgame_matador::rules::Game;
use serde_json::{Value, json};

use crate::arena::{EASY, RANDOM, choose};
use crate::scene::*;

fn stored(scene: &Scene) -> Value {
    serde_json::to_value(scene.matador.snapshot()).unwrap()
}

fn load(scene: &mut Scene, state: Value) -> Result<Option<Outcome>, Refusal> {
    scene
        .matador
        .restore(serde_json::from_value::<Game>(state)?)
}

/// Games stopped in an auction, at an offer made in debt, and before the walk out of jail.
fn interrupted() -> [Scene; 3] {
    let debtor = Scene::new("1,2")
        .left_with(RED, 0)
        .owning(RED, &[6])
        .owning(GREEN, &[2, 4])
        .built(&[(2, 1), (4, 1)]);
    [
        Scene::new("1,2").play("roll; pass; bid 300"),
        debtor.play("offer blue get 5kr; decline; roll; offer blue give 6 get 900kr"),
        Scene::new("1,2")
            .jailed(RED, 2)
            .left_with(RED, 0)
            .owning(RED, &[6])
            .play("roll"),
    ]
}

#[test]
fn a_game_saved_in_mid_auction_goes_on_the_same() {
    let [original, ..] = interrupted();
    let mut copy = Scene::new("");
    load(&mut copy, stored(&original)).unwrap();
    let rest = "bid 400; pass; pass; end; roll";
    assert_eq!(stored(&copy.play(rest)), stored(&original.play(rest)));
}

#[test]
fn a_broken_invariant_is_refused_by_name_and_changes_nothing() {
    let [mut scene, ..] = interrupted();
    let sound = stored(&scene);
    for (place, value, cause) in [
        ("/table/rules", json!("simple"), "not those of the level"),
        ("/table/order", json!([0, 1, 1]), "order of play"),
        ("/table/current", json!(4), "order of play"),
        ("/table/card", json!([5, "lottery"]), "open card"),
        ("/table/round", json!(0), "round"),
        ("/table/dice", json!([0, 7]), "dice"),
        ("/table/players/0/cash", json!(-1), "amount must be from 0"),
        (
            "/table/players/0/cash",
            json!(30_001),
            "statement of seat 0",
        ),
        ("/table/players/0/field", json!(41), "1 to 40"),
        ("/table/players/0/jail", json!(0), "jailed away"),
        ("/table/players/0/out", json!(true), "is out"),
        ("/table/players/0/deeds", json!([1]), "no property"),
        ("/table/players/0/deeds", json!([4]), "agenda"),
        ("/table/players/0/pardons", json!(1), "33 cards"),
        ("/table/houses/1", json!(1), "buildings on Rødovrevej"),
        ("/table/mortgaged", json!([2]), "can't be mortgaged"),
        ("/table/stage", json!("over"), "marked as over"),
        ("/table/agenda/0/auction/bid", json!(40_000), "agenda"),
        (
            "/table/agenda/0/auction/bidders",
            json!([1]),
            "already have moved on",
        ),
        ("/account/0/2", json!(5), "statement"),
    ] {
        let mut state = sound.clone();
        *state.pointer_mut(place).unwrap() = value;
        let reason = load(&mut scene, state).unwrap_err().reason;
        assert!(reason.contains(cause), "{place}: {reason}");
        assert_eq!(stored(&scene), sound);
    }
}

fn places(value: &Value, place: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, item)| places(item, format!("{place}/{index}"), found)),
        Value::Object(items) => items
            .iter()
            .for_each(|(key, item)| places(item, format!("{place}/{key}"), found)),
        _ => {}
    }
    found.push(place);
}

#[test]
fn a_save_with_any_one_value_changed_is_refused_or_plays_on_soundly() {
    let values = json!([
        0,
        1,
        2,
        5,
        31,
        255,
        4_294_967_295_u32,
        null,
        true,
        [],
        [2],
        "walk",
        "buy",
        "tax",
        "over",
        "roll"
    ]);
    let mut accepted = 0;
    for mut scene in interrupted() {
        let (sound, mut found) = (stored(&scene), Vec::new());
        places(&sound["table"], "/table".into(), &mut found);
        for (place, value) in found.iter().flat_map(|place| {
            values
                .as_array()
                .unwrap()
                .iter()
                .map(move |value| (place, value))
        }) {
            let mut state = sound.clone();
            *state.pointer_mut(place).unwrap() = value.clone();
            if load(&mut scene, state).is_err() {
                continue;
            }
            accepted += 1;
            let (mut game, mut rng) = (scene.matador.snapshot(), Rng::new(accepted));
            for _ in 0..12 {
                let Some(choice) = choose(&game.table, &[EASY, RANDOM, RANDOM], &mut rng) else {
                    break;
                };
                game.play(choice).unwrap();
                assert_eq!(game.validate(), Ok(()), "{place} = {value}");
            }
        }
    }
    assert!(accepted > 100);
}
