//! Saves: what opens, what is refused, and that nothing is lost.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use gridgame::catalog::Catalog;
use gridgame::store::{Autosaver, Home, Save, Slot};
use gridgame::table::Input;
use gridgame_api::Rng;
use serde_json::{Value, json};

use crate::play::{lines, said};
use crate::program::{Desk, Ran};
use crate::tables::{command, play_randomly, plugin_of, table};

/// A desk with `game.json`, and that file's content.
fn with_a_save() -> (Desk, Value) {
    let desk = Desk::new();
    lines(&desk, &["tic-tac-toe"], "1 1\n0 0\n2 2\nsave game.json\n");
    let save = serde_json::from_slice(&fs::read(desk.path().join("game.json")).unwrap()).unwrap();
    (desk, save)
}

fn edited(save: &Value, pointer: &str, value: Value) -> String {
    let mut save = save.clone();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string()
}

#[test]
fn every_games_first_save_still_opens_with_its_whole_history() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/saves");
    for game in Catalog::linked().games() {
        let path = folder.join(format!("{}.json", game.about().id));
        let stored = Save::load(&path).unwrap().record;
        let (mut table, report) = Save::open(&path, &Catalog::linked()).unwrap();
        assert_eq!(
            (report.said.messages, table.history()),
            (Vec::new(), &stored.moves),
            "{path:?}"
        );
        table.apply(Input::Undo).unwrap();
        assert!(
            !play_randomly(&mut table, 5, &mut Rng::new(1)).is_empty(),
            "{path:?}"
        );
    }
}

#[test]
fn a_bad_file_is_refused_by_cause_and_neither_replaces_the_game_nor_is_replaced() {
    let (desk, save) = with_a_save();
    let text = save.to_string();
    for (content, cause) in [
        (text[..text.len() / 2].to_owned(), "cut short"),
        (text.replace("\"moves\":[", "\"moves\":[}"), "damaged"),
        (
            edited(&save, "/record/moves/0", json!(7)),
            "a move must be a command",
        ),
        (r#"{"name": "a package"}"#.into(), "not a gridgame save"),
        ("Dear diary".into(), "not a gridgame save"),
        (edited(&save, "/version", json!(2)), "newer gridgame"),
    ] {
        fs::write(desk.path().join("bad.json"), &content).unwrap();
        let lines = lines(&desk, &["reversi"], "f5\nload bad.json\nsave bad.json\n");
        for line in &lines[2..] {
            assert!(
                line["ok"] == false && said(line).contains(cause),
                "{cause}: {}",
                said(line)
            );
            assert_eq!(line["grid"], lines[1]["grid"]);
        }
        assert_eq!(
            fs::read_to_string(desk.path().join("bad.json")).unwrap(),
            content
        );
    }
}

#[test]
fn a_save_that_its_game_cannot_take_up_is_refused() {
    let (desk, save) = with_a_save();
    for (pointer, value, cause) in [
        (
            "/record/position/state",
            json!([[1, 1], [1, 1]]),
            "position is not valid",
        ),
        (
            "/record/position/version",
            json!(99),
            "newer version of the game",
        ),
        ("/record/game", json!("chess"), "no game called “chess”"),
        ("/record/undone", json!(4), "more undone moves"),
        ("/record/seats", json!(["human"]), "1 seat given"),
    ] {
        fs::write(desk.path().join("game.json"), edited(&save, pointer, value)).unwrap();
        desk.run(&["play", "--load", "game.json"])
            .failed_with(cause);
    }
}

#[test]
fn where_the_moves_diverge_the_position_decides_and_the_player_is_told() {
    let (desk, save) = with_a_save();
    let whole = lines(&desk, &["--load", "game.json"], "");
    for wrong_move in ["0 1", "1 1"] {
        fs::write(
            desk.path().join("game.json"),
            edited(&save, "/record/moves/1", json!(wrong_move)),
        )
        .unwrap();
        let lines = lines(
            &desk,
            &["--load", "game.json"],
            "undo\n1 0\nsave game.json\nload game.json\nundo\n",
        );
        assert!(
            said(&lines[0]).contains("new history") && said(&lines[1]).contains("nothing to undo")
        );
        assert_eq!(
            (&lines[0]["grid"], &lines[5]["grid"]),
            (&whole[0]["grid"], &whole[0]["grid"])
        );
    }
}

#[test]
fn a_save_opens_without_its_level_file_as_a_plugin_and_after_an_editor_has_saved_it() {
    let desk = Desk::new();
    fs::write(desk.path().join("mine.xsb"), "######\n#@ $.#\n######\n").unwrap();
    lines(&desk, &["sokoban", "mine.xsb"], "r\nsave game.json\n");
    fs::remove_file(desk.path().join("mine.xsb")).unwrap();
    let text = fs::read_to_string(desk.path().join("game.json")).unwrap();
    fs::write(
        desk.path().join("game.json"),
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
    )
    .unwrap();
    let lines = lines(
        &desk,
        &["--load", "game.json", "--plugin", &plugin_of("sokoban")],
        "r\n",
    );
    assert_eq!(lines[1]["outcome"]["result"], "won");
}

#[test]
fn a_game_can_be_saved_between_the_two_halves_of_a_move_through_home() {
    let desk = Desk::new();
    let script =
        "home r1\nhome r8\nr8 r5\nr1 r5\nhome r15\nr5 r1\nr15 r16\nr1 home\nsave game.json\n";
    let before = lines(
        &desk,
        &["fang-den-hut", "hats=2 order=given dice=2,6,3,4,3,4,1,5"],
        script,
    );
    assert!(
        before.iter().all(|line| line["ok"] == true),
        "{}",
        before.iter().map(said).collect::<Vec<_>>().join("\n")
    );
    let (saved, loaded) = (
        before.last().unwrap(),
        &lines(&desk, &["--load", "game.json"], "")[0],
    );
    assert_eq!(loaded["turn"], "Green");
    assert_eq!(
        (&loaded["moves"], &loaded["grid"]),
        (&json!(["home r2", "home r50", "home a2"]), &saved["grid"])
    );
}

#[test]
#[cfg(unix)]
fn a_full_disk_gives_an_error_and_keeps_the_old_save_and_the_game() {
    let (desk, _) = with_a_save();
    let before = fs::read(desk.path().join("game.json")).unwrap();
    let no_room = r#"trap '' XFSZ; ulimit -f 0; printf 'save game.json\nsave gone/game.json\n1 0\n' | "$0" play --json --load game.json"#;
    let mut shell = Command::new("sh");
    shell
        .args(["-c", no_room, env!("CARGO_BIN_EXE_gridgame")])
        .current_dir(desk.path())
        .env("GRIDGAME_HOME", desk.path());
    let lines: Vec<Value> = Ran::from(&mut shell)
        .succeeded()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(
        lines[1..3]
            .iter()
            .all(|line| said(line).starts_with("can't save to"))
    );
    assert_eq!(lines[3]["ok"], true);
    assert_eq!(fs::read(desk.path().join("game.json")).unwrap(), before);
    assert_eq!(
        fs::read_dir(desk.path()).unwrap().count(),
        1,
        "no temporary file is left"
    );
}

#[test]
fn killing_the_program_at_any_moment_leaves_a_whole_save() {
    let desk = Desk::new();
    let (path, mut rng) = (desk.path().join("game.json"), Rng::new(1));
    let mut script = tempfile::NamedTempFile::new().unwrap();
    script
        .write_all(
            "r\nsave game.json\nl\nsave game.json\n"
                .repeat(100_000)
                .as_bytes(),
        )
        .unwrap();
    for _ in 0..20 {
        let mut program = Command::new(env!("CARGO_BIN_EXE_gridgame"));
        program
            .args(["play", "sokoban", "#######|#@  $.#|#######", "--json"])
            .current_dir(desk.path())
            .env("GRIDGAME_HOME", desk.path());
        let mut child = program
            .stdin(script.reopen().unwrap())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while !path.exists() {
            assert!(
                child.try_wait().unwrap().is_none(),
                "it ended without saving"
            );
        }
        std::thread::sleep(Duration::from_micros(rng.below(30_000).into()));
        child.kill().unwrap();
        child.wait().unwrap();
        let (table, report) = Save::open(&path, &Catalog::linked()).unwrap();
        assert!(table.cursor() > 0 && report.said.messages.is_empty());
        fs::remove_file(&path).unwrap();
    }
}

#[test]
fn an_autosave_belongs_to_one_window_at_a_time() {
    let desk = Desk::new();
    let (home, autosaver) = (
        Home::at(desk.path()),
        Autosaver::spawn(|error| panic!("{error}")),
    );
    let (slot, mut table) = (
        Slot::fresh(&home, "tic-tac-toe"),
        table("tic-tac-toe", "", 0, &[]),
    );
    for cell in ["0 0", "1 1", "2 2"] {
        command(&mut table, cell);
        autosaver.keep(&slot, table.record_if_in_progress().unwrap());
    }
    assert!(autosaver.flush());
    let path = slot.path().to_owned();
    assert_eq!(Save::load(&path).unwrap().record.moves.len(), 3);
    assert!(Slot::take(&home, &path).is_none() && Slot::discard(&home, &path).is_err());
    drop(slot);
    // A program that another test is just starting may hold the lock's descriptor for a moment.
    assert!((0..500).any(|_| {
        Slot::discard(&home, &path)
            .inspect_err(|_| std::thread::sleep(Duration::from_millis(10)))
            .is_ok()
    }));
    assert_eq!(fs::read_dir(home.autosaves()).unwrap().count(), 0);
}
