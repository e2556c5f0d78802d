//! `gridgame new`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::program::{Desk, Ran, library_file};

fn cargo(folder: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments).arg("--offline").current_dir(folder);
    Ran::from(command.env("CARGO_TARGET_DIR", env!("CARGO_TARGET_TMPDIR"))).succeeded()
}

/// A desk that is the top of somebody's cargo workspace.
fn in_a_workspace() -> Desk {
    let desk = Desk::new();
    fs::write(desk.path().join("Cargo.toml"), "[workspace]\n").unwrap();
    desk
}

#[test]
fn any_name_gives_a_valid_crate_in_the_working_directory() {
    let desk = in_a_workspace();
    for (name, id, title) in [
        ("2048", "2048", r#""2048""#),
        ("  My   Game ", "my-game", r#""My Game""#),
        ("fn", "fn", r#""Fn""#),
        ("gridgame-api", "gridgame-api", r#""Gridgame-api""#),
        (
            r#"Ann's "big" \ {one}"#,
            "anns-big-one",
            r#""Ann's \"big\" \\ {one}""#,
        ),
        ("../x", "x", r#""../x""#),
        ("Mühle", "muhle", r#""Mühle""#),
        ("Play", "play-game", r#""Play""#),
    ] {
        let said = desk.run(&["new", name]).succeeded();
        assert!(
            said.contains(&format!("cd {id} && cargo build\n")),
            "{said}"
        );
        let folder = desk.path().join(id);
        let code = fs::read_to_string(folder.join("src/lib.rs")).unwrap();
        assert!(code.contains(&format!(r#"new("{id}", {title})"#)), "{name}");
        let crates = cargo(&folder, &["metadata", "--no-deps", "--format-version=1"]);
        assert!(
            crates.contains(&format!(r#""name":"game-{id}""#)),
            "{crates}"
        );
    }
}

#[test]
fn a_name_that_gives_no_id_is_refused_and_nothing_is_written() {
    let desk = Desk::new();
    desk.run(&["new", ".."])
        .failed_with("has no letter or digit");
    desk.run(&["new", &"a".repeat(49)]).failed_with("too long");
    assert_eq!(desk.path().read_dir().unwrap().count(), 0);
}

#[test]
fn nothing_is_ever_overwritten() {
    let desk = Desk::new();
    desk.run(&["new", "mine"]).succeeded();
    for (name, file) in [("MINE", "mine/src/lib.rs"), ("notes", "notes")] {
        let file = desk.path().join(file);
        fs::write(&file, "precious").unwrap();
        desk.run(&["new", name]).failed_with("already exists");
        assert_eq!(fs::read_to_string(file).unwrap(), "precious");
    }
}

#[test]
#[ignore = "builds a crate and its dependencies"]
fn the_new_crate_builds_passes_its_tests_and_plays() {
    let desk = in_a_workspace();
    let said = desk.run(&["new", r#"2048 "fn""#]).succeeded();
    let folder = desk.path().join("2048-fn");
    assert!(cargo(&folder, &["test"]).contains("2 passed"));
    cargo(&folder, &["build"]);

    let file = format!("debug/{}", library_file("game_2048_fn"));
    assert!(
        said.contains(&format!("gridgame --plugin target/{file} 2048-fn\n")),
        "{said}"
    );
    let file = format!("{}/{file}", env!("CARGO_TARGET_TMPDIR"));
    let lines = desk.play(&file, "2048-fn", "1", "click 2 2");
    assert_eq!(lines[1]["played"][0], "2 2");
    assert_ne!(lines[1]["grid"], lines[0]["grid"]);
    desk.run(&["check", &file]).succeeded();
}
