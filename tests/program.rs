//! Runs `gridgame` in a folder of its own.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A working directory that is the data folder too.
pub struct Desk {
    folder: TempDir,
    fault: String,
}

#[derive(Debug)]
pub struct Ran {
    /// None if a signal ended the program.
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

impl Desk {
    pub fn new() -> Self {
        Self::with_fault("")
    }

    /// A desk at which the faulty plugin has this fault.
    pub fn with_fault(fault: &str) -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            fault: fault.into(),
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &[&str], input: &str) -> Ran {
        let mut typed = tempfile::tempfile().unwrap();
        typed.write_all(input.as_bytes()).unwrap();
        typed.rewind().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridgame"));
        command
            .args(arguments)
            .stdin(typed)
            .current_dir(self.path());
        Ran::from(
            command
                .env("GRIDGAME_HOME", self.path())
                .env("FAULT", &self.fault),
        )
    }

    /// The JSON lines of a plugin's game: the opening, and one for each line of `script`.
    pub fn play(&self, plugin: &str, game: &str, seed: &str, script: &str) -> Vec<Value> {
        let arguments = ["--plugin", plugin, "play", game, "--json", "--seed", seed];
        let out = self.feed(&arguments, script).succeeded();
        out.lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

impl From<&mut Command> for Ran {
    fn from(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ran {
    /// What it printed.
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.errors);
        self.out
    }

    #[track_caller]
    pub fn failed_with(&self, words: &str) {
        assert!(
            self.status == Some(1) && self.errors.contains(words),
            "{self:#?}"
        );
    }
}

pub fn library_file(name: &str) -> String {
    format!("{DLL_PREFIX}{name}{DLL_SUFFIX}")
}

/// One of tests/plugins. They are dev-dependencies, so cargo builds them beside this test.
pub fn plugin(name: &str) -> String {
    let file = std::env::current_exe()
        .unwrap()
        .with_file_name(library_file(name));
    file.to_str().unwrap().to_owned()
}
