//! `gridgame check` passes sound games, and names each fault of a faulty one.

use gridgame::catalog::Catalog;
use serde_json::Value;

use crate::program::{Desk, plugin};

/// The check's one finding, when the faulty plugin has this fault.
fn finding(fault: &str) -> Value {
    let patience = if fault == "hang" { "3" } else { "60" };
    let arguments = [
        "check",
        &plugin("faulty"),
        "--json",
        "--seed",
        "1",
        "--games",
        "24",
        "--seconds",
        patience,
    ];
    let ran = Desk::with_fault(fault).run(&arguments);
    ran.failed_with("faulty fails");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let findings = report["findings"].as_array().unwrap();
    assert_eq!(findings.len(), 1, "{report:#}");
    findings[0].clone()
}

fn script(finding: &Value) -> Vec<&str> {
    let lines = finding["script"].as_array().unwrap();
    lines.iter().map(|line| line.as_str().unwrap()).collect()
}

#[test]
fn every_bundled_game_passes() {
    let failures: Vec<_> = (Catalog::linked().games().iter())
        .map(|game| {
            Desk::new().run(&[
                "check",
                &game.about().id,
                "--seed",
                "1",
                "--games",
                "28",
                "--seconds",
                "60",
            ])
        })
        .filter(|ran| ran.status != Some(0))
        .map(|ran| ran.out + &ran.errors)
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_faulty_plugin_passes_without_a_fault_and_alike_for_one_seed() {
    let check = || {
        Desk::new()
            .run(&["check", &plugin("faulty"), "--seed", "5"])
            .succeeded()
    };
    let summary = check();
    assert!(summary.starts_with("faulty passes: 100 games"), "{summary}");
    assert_eq!(check(), summary);
}

#[test]
fn each_fault_is_found_by_name_with_a_short_script() {
    for flaw in [
        "panic",
        "crash",
        "hang",
        "bad-answer",
        "bad-level",
        "non-determinism",
        "refusal-changed-state",
        "unreported-move",
        "move-does-not-replay",
        "unreported-cell",
        "snapshot-round-trip",
        "junk-snapshot",
        "bad-move-list",
        "bad-advice",
        "init-keeps-state",
        "bad-image",
    ] {
        let finding = finding(flaw);
        assert_eq!(finding["flaw"], flaw, "{finding:#}");
        assert!(script(&finding).len() <= 5, "{finding:#}");
    }
}

#[test]
fn play_meets_the_panic_on_the_last_line_of_the_script() {
    let finding = finding("panic-in-grid_element_selected");
    let (seed, script) = (finding["seed"].to_string(), script(&finding).join("\n"));
    let desk = Desk::with_fault("panic-in-grid_element_selected");
    let lines = desk.play(&plugin("faulty"), "faulty", &seed, &script);
    let (last, before) = lines.split_last().unwrap();
    assert!(before.iter().all(|line| line["ok"] == true), "{before:?}");
    assert!(
        last["messages"].to_string().contains("on purpose"),
        "{last}"
    );
}

#[test]
fn play_crashes_on_the_last_line_of_the_script() {
    let finding = finding("crash");
    let (file, seed, script) = (
        plugin("faulty"),
        finding["seed"].to_string(),
        script(&finding),
    );
    let status = |lines: &[&str]| {
        let arguments = ["--plugin", &file, "play", "faulty", "--seed", &seed];
        Desk::with_fault("crash")
            .feed(&arguments, &lines.join("\n"))
            .status
    };
    assert_eq!(status(&script[..script.len() - 1]), Some(0));
    assert_ne!(status(&script), Some(0));
}

#[test]
fn a_finding_ends_in_the_command_that_shows_it() {
    let file = plugin("faulty");
    let ran = Desk::with_fault("bad-advice").run(&["check", &file, "--seed", "1"]);
    ran.failed_with("faulty fails: bad-advice (--seed 1)");
    assert!(
        ran.out
            .starts_with("bad-advice: when the advice is followed, `/9 9` is refused"),
        "{ran:#?}"
    );
    assert!(
        ran.out
            .contains(" play faulty --seed 1 <<'END'\nhint\nEND\n"),
        "{ran:#?}"
    );
}

#[test]
fn a_level_that_is_named_is_the_one_played() {
    let desk = Desk::new();
    let one_cell = desk
        .run(&["check", "tic-tac-toe", "1 1", "--games", "10"])
        .succeeded();
    assert!(
        one_cell.contains("10 games (10 to their end)") && one_cell.contains(" 10 moves"),
        "{one_cell}"
    );
    desk.run(&["check", "tic-tac-toe", "missing.txt"])
        .failed_with("there is no file missing.txt");
}

#[test]
fn a_hint_whose_preview_is_a_move_fails() {
    let ran = Desk::with_fault("bad-preview").run(&["check", &plugin("faulty"), "--seed", "1"]);
    ran.failed_with("faulty fails: bad-advice (--seed 1)");
    assert!(ran.out.contains("must change the view, and only the view"));
}
