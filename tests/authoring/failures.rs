//! The host gives a clear error for a plugin that fails, and lives on.

use std::fs;

use crate::program::{Desk, library_file, plugin};

#[test]
fn a_panic_at_the_start_is_an_error_that_names_its_place() {
    for method in ["init", "run"] {
        let desk = Desk::with_fault(&format!("panic-in-{method}"));
        let ran = desk.run(&["--plugin", &plugin("faulty"), "play", "faulty"]);
        ran.failed_with("the game panicked at ");
        ran.failed_with(&format!("on purpose-in-{method}"));
    }
}

#[test]
fn after_a_panic_the_player_is_back_at_the_last_good_position() {
    for (method, input) in [
        ("do_command", "0 0"),
        ("get_grid_provider", "0 0"),
        ("get_text_for", "0 0"),
        ("get_image_for", "0 0"),
        ("grid_element_selected", "click 0 0"),
        ("direction_input", "up"),
    ] {
        let play = |desk: Desk, script: &str| desk.play(&plugin("faulty"), "faulty", "1", script);
        let desk = Desk::with_fault(&format!("panic-in-{method}"));
        let lines = play(desk, &format!("0 0\nclick 0 0\n{input}\n1 0\nundo\nundo"));
        let said = lines[3]["messages"].to_string();
        assert!(
            said.contains(method) && said.contains("last good position"),
            "{said}"
        );
        assert_eq!(lines[3]["ok"], false);
        assert_eq!(lines[3]["grid"], lines[1]["grid"], "{method}");
        // The dice and the history are as if the input had never come.
        assert_eq!(
            lines[4..],
            play(Desk::new(), "0 0\n1 0\nundo\nundo")[2..],
            "{method}"
        );
    }
}

#[test]
fn a_thread_local_survives_the_threads_that_use_it() {
    let arguments = [
        "--plugin",
        &plugin("faulty"),
        "match",
        "faulty",
        "--games",
        "8",
        "--threads",
        "4",
        "--seats",
        "easy",
    ];
    let out = Desk::new().run(&arguments).succeeded();
    assert!(out.contains("8 games"), "{out}");
}

#[test]
fn a_plugin_that_fails_while_loading_locks_nobody_out() {
    for (fault, cause) in [
        ("panic-loading", "on purpose-loading"),
        ("crash-loading", "crashed while loading"),
        ("hang-loading", "still loading after"),
    ] {
        let (desk, file) = (Desk::with_fault(fault), library_file("faulty"));
        let folder = desk.path().join("plugins");
        fs::create_dir(&folder).unwrap();
        fs::copy(plugin("faulty"), folder.join(&file)).unwrap();
        let ran = desk.feed(&["play", "tic-tac-toe", "1 1"], "0 0");
        assert!(
            ran.errors.contains(&file) && ran.errors.contains(cause),
            "{ran:#?}"
        );
        assert!(ran.succeeded().contains("X wins"));
    }
}

#[test]
fn a_file_that_is_no_plugin_of_this_version_is_refused_with_the_cause() {
    let desk = Desk::new();
    let (text, half) = (library_file("text"), library_file("half"));
    let whole = fs::read(plugin("faulty")).unwrap();
    fs::write(desk.path().join(&text), "hello").unwrap();
    fs::write(desk.path().join(&half), &whole[..whole.len() / 8]).unwrap();
    for (file, cause) in [
        (plugin("other_version"), "built for version 999"),
        (plugin("no_plugin"), "no gridgame plugin"),
        (text, "not a shared library"),
        (half, "can't load the plugin"),
        (library_file("missing"), "can't load the plugin"),
    ] {
        desk.run(&["--plugin", &file, "list"]).failed_with(cause);
        desk.run(&["check", &file]).failed_with(cause);
    }
}
