//! The child process of `check`. It announces each input before the game gets it, so that the
//! parent knows the script when the game crashes or hangs.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use gridgame_api::check::{self, Case, Check, Finding, Input, Report, Start, Witness};
use gridgame_api::{Image, Layer, Source};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::catalog::{Catalog, Loader};
use crate::levels::Collection;
use crate::paint::Oven;
use crate::terminal::Failure;

const HEARTBEAT: Duration = Duration::from_millis(50);

/// The line that the child reads.
#[derive(Debug, Serialize, Deserialize)]
pub struct Order {
    pub id: String,
    pub plugin: Option<PathBuf>,
    pub task: Task,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Task {
    /// The whole check, with a level string unless it is to choose its own levels.
    Check(Check, Option<String>),
    Case(Case),
}

/// A line that the child writes.
#[derive(Debug, Serialize, Deserialize)]
pub enum News {
    Starting(Start),
    Giving(Input),
    Aside(Option<String>),
    Working,
    Found(Finding),
    Done(Report),
    Failed(String),
}

fn tell(news: &News) {
    // On a line of its own, whatever the game has printed.
    let line = format!("\n{}\n", serde_json::json!(news));
    io::stdout().write_all(line.as_bytes()).ok();
}

pub fn run() -> Result<(), Failure> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    // The parent keeps the pipe open, so a game that hangs can't outlive it.
    std::thread::spawn(|| {
        io::copy(&mut io::stdin(), &mut io::sink()).ok();
        std::process::exit(1);
    });
    let report = carry_out(serde_json::from_str(&line)?);
    tell(&report.map_or_else(|failure| News::Failed(failure.to_string()), News::Done));
    Ok(())
}

fn carry_out(order: Order) -> Result<Report, Failure> {
    let game = match order.plugin {
        Some(file) => Loader::default().load(&file)?,
        None => Catalog::linked().find(&order.id)?.clone(),
    };
    let witness = &mut Reporter {
        oven: Oven::new(game.folder(), None),
        failures: FxHashMap::default(),
        last_beat: Instant::now(),
    };
    Ok(match order.task {
        Task::Check(mut check, level) => {
            if let Some(name) = level {
                let levels = Collection::open(&game.kind, &name, check.seed, &[], &mut |_| true)?;
                let level = levels.start(levels.picked.unwrap_or(0))?.level;
                check.start = Some(Start { name, level });
            }
            check.run(&game.kind, witness)
        }
        Task::Case(case) => {
            check::examine(&game.kind, &case, witness);
            Report::default()
        }
    })
}

struct Reporter {
    oven: Oven,
    /// The oven tells of a failure only once, and shortening a script meets it many times.
    failures: FxHashMap<Source, String>,
    last_beat: Instant,
}

impl Witness for Reporter {
    fn starting(&mut self, start: &Start) {
        tell(&News::Starting(start.clone()));
    }

    fn giving(&mut self, input: &Input) {
        tell(&News::Giving(input.clone()));
    }

    fn aside(&mut self, when: Option<&str>) {
        tell(&News::Aside(when.map(String::from)));
    }

    fn working(&mut self) {
        if self.last_beat.elapsed() > HEARTBEAT {
            self.last_beat = Instant::now();
            tell(&News::Working);
        }
    }

    fn found(&mut self, finding: &Finding) {
        tell(&News::Found(finding.clone()));
    }

    fn load(&mut self, source: &Source) -> Result<(), String> {
        self.working();
        let layer = Layer {
            source: source.clone(),
            turn: 0,
        };
        let image = Image {
            layers: vec![layer],
            ..Image::default()
        };
        self.oven.bake(&image.into(), (1, 1));
        if let Some(failure) = self.oven.take_failures().pop() {
            self.failures.insert(source.clone(), failure);
        }
        self.failures.get(source).cloned().map_or(Ok(()), Err)
    }
}
