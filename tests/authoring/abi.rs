//! The ABI as a plugin in another language meets it.

use std::process::Command;

use gridgame_api::hosting::{Request, Response, abi};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::program::{Desk, Ran, library_file};

const MANUAL: &str = include_str!("../../docs/plugin-abi.md");

/// Whether all that `written` says is in `read`. The parser drops a field that it doesn't know.
fn survives(written: &Value, read: &Value) -> bool {
    match written {
        Value::Object(fields) => fields
            .iter()
            .all(|(key, field)| survives(field, &read[key])),
        Value::Array(items) => {
            (items.iter().enumerate()).all(|(at, item)| survives(item, &read[at]))
        }
        Value::Number(number) => (number.as_f64().zip(read.as_f64()))
            .is_some_and(|(written, read)| written as f32 == read as f32),
        _ => written == read,
    }
}

/// The message's name, if it is a `T` in every part.
fn name_as<T: Serialize + DeserializeOwned>(json: &str) -> Option<String> {
    let read = serde_json::to_value(serde_json::from_str::<T>(json).ok()?).unwrap();
    let name = json.split('"').nth(1)?;
    survives(&serde_json::from_str(json).unwrap(), &read).then(|| name.to_owned())
}

/// The names of all messages of a kind, which the parser lists when it meets an unknown one.
fn all_names<T: DeserializeOwned>() -> Vec<String> {
    let error = serde_json::from_str::<T>(r#""?""#)
        .err()
        .unwrap()
        .to_string();
    error
        .split('`')
        .skip(3)
        .step_by(2)
        .map(String::from)
        .collect()
}

#[test]
fn the_manual_shows_every_message_as_the_host_reads_it() {
    let blocks = MANUAL.split("```json").skip(1);
    let mut examples: Vec<_> = blocks
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    // Only the table of images' sources has placeholders in its first column.
    let (messages, _) = MANUAL.split_once("## Images").unwrap();
    for row in messages
        .lines()
        .filter(|row| row.starts_with("| `{") || row.starts_with("| `\""))
    {
        let cells = row.split('|').map(str::trim);
        examples.extend(cells.filter_map(|cell| cell.strip_prefix('`')?.strip_suffix('`')));
    }
    let (mut requests, mut responses) = (all_names::<Request>(), all_names::<Response>());
    assert!(requests.contains(&"generate".into()) && responses.contains(&"done".into()));
    for json in examples {
        let (request, response) = (name_as::<Request>(json), name_as::<Response>(json));
        assert!(request.is_some() || response.is_some(), "{json}");
        requests.retain(|name| Some(name) != request.as_ref());
        responses.retain(|name| Some(name) != response.as_ref());
    }
    assert_eq!((requests, responses), (vec![], vec![]));
}

#[test]
fn the_header_has_the_version_of_the_abi() {
    let header = include_str!("../../gridgame-api/include/gridgame.h");
    assert!(header.contains(&format!("#define GRIDGAME_ABI_VERSION {}", abi::VERSION)));
}

#[test]
#[ignore = "needs a C compiler"]
fn the_game_in_c_builds_plays_and_conforms() {
    let desk = Desk::new();
    let file = desk.path().join(library_file("fifteen"));
    let file = file.to_str().unwrap();
    let mut cc = Command::new("cc");
    cc.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .args([
            "-std=c99",
            "-Wall",
            "-Wextra",
            "-pedantic",
            "-Werror",
            "-shared",
            "-fPIC",
        ])
        .args([
            "-I",
            "gridgame-api/include",
            "examples/fifteen/fifteen.c",
            "-o",
            file,
        ]);
    Ran::from(&mut cc).succeeded();

    let opening = &desk.play(file, "fifteen", "1", "")[0]["grid"];
    let (x, y) = (0..16)
        .map(|cell| (cell % 4, cell / 4))
        .find(|&(x, y)| opening[y][x] == "")
        .unwrap();
    let beside = x ^ 1;
    let tile = opening[y][beside].as_str().unwrap();
    let script = format!("click {beside} {y}\nsave a.json\n{tile}\n99\nload a.json\nundo");
    let lines = desk.play(file, "fifteen", "1", &script);
    assert_eq!(lines[1]["played"][0], tile);
    assert_eq!(lines[1]["grid"][y][x], tile);
    assert_eq!(
        (&lines[3]["grid"], &lines[3]["score"]),
        (opening, &2.into())
    );
    assert_eq!(lines[4]["ok"], false);
    assert_eq!(lines[5]["grid"], lines[1]["grid"]);
    assert_eq!(&lines[6]["grid"], opening);
    desk.run(&["check", file, "--seed", "1"]).succeeded();
}
