//! A game from a plugin file is the same as the game linked in.

use gridgame::catalog::Catalog;
use gridgame_api::Rng;
use serde_json::Value;

use crate::play::lines;
use crate::program::{Desk, library_file};
use crate::tables::{play_randomly, plugin_of, script_line, table};

/// Legal moves, with clicks, arrows, junk and undo between them.
fn script(id: &str) -> String {
    let inputs = play_randomly(&mut table(id, "", 3, &[]), 60, &mut Rng::new(1));
    inputs.iter().map(script_line).collect::<String>()
        + "undo\nredo\nundo\njunk\nclick 1 1\npointer hover 2 2\nleft\ndown\nhelp\nrestart\nundo\n"
}

#[test]
fn every_game_gives_the_same_json_linked_in_and_through_its_plugin_file() {
    let desk = Desk::new();
    for game in Catalog::linked().games() {
        let (id, script) = (game.about().id.as_str(), script(&game.about().id));
        let linked = lines(&desk, &[id, "--seed", "3"], &script);
        assert!(linked[1]["ok"] == true && linked.len() > 12, "{id}");
        assert!(
            linked
                == lines(
                    &desk,
                    &[id, "--seed", "3", "--plugin", &plugin_of(id)],
                    &script
                ),
            "{id}"
        );
    }
}

#[test]
fn every_game_draws_the_same_picture_linked_in_and_through_its_plugin_file() {
    let desk = Desk::new();
    for game in Catalog::linked().games() {
        let id = game.about().id.as_str();
        let picture = |more: &[&str]| {
            desk.run(
                &[
                    &[
                        "render",
                        id,
                        "--seed",
                        "3",
                        "--size",
                        "240",
                        "-o",
                        "board.png",
                    ],
                    more,
                ]
                .concat(),
            )
            .succeeded();
            std::fs::read(desk.path().join("board.png")).unwrap()
        };
        assert!(
            picture(&[]) == picture(&["--plugin", &plugin_of(id)]),
            "{id}"
        );
    }
}

#[test]
fn a_real_time_game_is_the_same_after_ten_thousand_ticks_however_it_is_run() {
    let (desk, plugin) = (Desk::new(), plugin_of("arrakis"));
    let end = |arguments: &[&str], script: &str| {
        lines(&desk, arguments, &format!("{script}\nsave end.json\n"));
        let save: Value =
            serde_json::from_slice(&std::fs::read(desk.path().join("end.json")).unwrap()).unwrap();
        (
            save["record"]["moves"].clone(),
            save["record"]["position"].clone(),
        )
    };
    let start = [
        "arrakis",
        "random difficulty=medium",
        "--seed",
        "4",
        "--seats",
        "medium",
    ];
    let linked = end(&start, "tick 4321\nsave half.json\ntick 5679");
    let ticks: u64 = linked
        .0
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|entry| entry["ticks"].as_u64())
        .sum();
    assert_eq!(ticks, 10_000, "the game must last that long");
    assert!(linked == end(&[&start[..], &["--plugin", &plugin]].concat(), "tick 10000"));
    assert!(linked == end(&["--load", "half.json", "--plugin", &plugin], "tick 5679"));
}

#[test]
fn plugins_come_from_the_plugin_folder_and_never_from_the_working_directory() {
    let desk = Desk::new();
    let origin = || {
        let games: Vec<Value> =
            serde_json::from_str(&desk.run(&["list", "--json"]).succeeded()).unwrap();
        games.iter().find(|game| game["id"] == "reversi").unwrap()["origin"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    std::fs::copy(
        plugin_of("reversi"),
        desk.path().join(library_file("reversi")),
    )
    .unwrap();
    assert_eq!(origin(), "linked in");
    let installed = desk.path().join("plugins").join(library_file("reversi"));
    std::fs::create_dir(desk.path().join("plugins")).unwrap();
    std::fs::copy(plugin_of("reversi"), &installed).unwrap();
    assert_eq!(origin(), installed.to_str().unwrap());
}
