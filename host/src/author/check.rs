//! `check`: runs the conformance check in a child process, and reports what it found or died of.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use gridgame_api::check::{Case, Check, Finding, Flaw, Report, shell_word, shrink};
use serde_json::json;

use super::examiner::{News, Order, Task};
use crate::catalog::{self, Catalog, Game, Loader};
use crate::levels::Poll;
use crate::terminal::{Failure, watched};
use crate::text::plain_lines;

/// How many shorter scripts are tried. Each costs a process, and one that hangs costs a wait too.
const CRASH_TRIES: usize = 150;
const HANG_TRIES: usize = 16;
/// The longest wait for one of those scripts.
const SHORT_PATIENCE: Duration = Duration::from_secs(1);

pub struct Request<'a> {
    /// A game's id, or a plugin's file.
    pub game: &'a str,
    pub level: Option<String>,
    pub check: Check,
    /// How long a game may be silent before it counts as hanging.
    pub patience: Duration,
    pub as_json: bool,
}

pub fn run(request: Request, catalog: &Catalog, loader: &Loader) -> Result<(), Failure> {
    let file = Path::new(request.game);
    let game = match catalog.find(request.game) {
        Ok(game) => game.clone(),
        Err(_) if file.is_file() || catalog::is_library(file) => loader.load(file)?,
        Err(unknown) => return Err(unknown.into()),
    };
    let seed = request.check.seed;
    let task = Task::Check(request.check, request.level);
    let Run { mut report, death } = supervise(&game, task, request.patience)?;
    report
        .findings
        .extend(death.map(|death| shortened(&game, death, request.patience)));

    let mut out = io::stdout();
    if request.as_json {
        writeln!(out, "{}", as_json(&report, seed))?;
    } else {
        let plugin = game
            .plugin
            .as_ref()
            .map(|file| shell_word(&file.to_string_lossy()));
        let plugin = plugin
            .map(|file| format!(" --plugin {file}"))
            .unwrap_or_default();
        let play = format!("gridgame{plugin} play {}", report.game);
        for finding in &report.findings {
            writeln!(out, "{}", plain_lines(&finding.describe(&play)))?;
        }
    }
    let summary = format!("{} (--seed {seed})", report.summary());
    if !report.findings.is_empty() {
        return Err(summary.into());
    }
    if !request.as_json {
        writeln!(out, "{summary}")?;
    }
    Ok(())
}

fn as_json(report: &Report, seed: u64) -> serde_json::Value {
    let findings = report
        .findings
        .iter()
        .map(|finding @ Finding { flaw, case, .. }| {
            json!({
                "flaw": flaw,
                "detail": finding.account(),
                "level": case.start.name,
                "seed": case.start.level.seed,
                "script": Vec::from_iter(case.script.iter().map(ToString::to_string)),
            })
        });
    json!({"game": report.game, "seed": seed, "findings": Vec::from_iter(findings)})
}

fn shortened(game: &Game, death: Finding, patience: Duration) -> Finding {
    let dies = |case: &Case, patience| {
        let run = supervise(game, Task::Case(case.clone()), patience);
        run.ok()?.death
    };
    if death.flaw == Flaw::Crash {
        return shrink(death, CRASH_TRIES, |case| dies(case, patience));
    }
    let hurried = patience.min(SHORT_PATIENCE);
    let short = shrink(death.clone(), HANG_TRIES, |case| dies(case, hurried));
    // In that hurry, a game that is only slow may have passed for one that hangs.
    dies(&short.case, patience).unwrap_or(death)
}

/// What came of one child process.
struct Run {
    report: Report,
    /// The crash or hang that cut it short.
    death: Option<Finding>,
}

fn supervise(game: &Game, task: Task, patience: Duration) -> Result<Run, Failure> {
    let errors = match task {
        Task::Check(..) => Stdio::inherit(),
        Task::Case(_) => Stdio::null(),
    };
    let order = Order {
        id: game.about().id.clone(),
        plugin: game.plugin.clone(),
        task,
    };
    let mut child = Command::new(std::env::current_exe()?)
        .arg("examine")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(errors)
        .spawn()?;
    let run = watched("Checking", |progress| {
        follow(&mut child, order, patience, progress)
    });
    child.kill()?;
    child.wait()?;
    run
}

fn follow(
    child: &mut Child,
    order: Order,
    patience: Duration,
    progress: Poll,
) -> Result<Run, Failure> {
    let pipes = child.stdin.take().zip(child.stdout.take());
    let (mut orders, output) = pipes.expect("both are piped");
    writeln!(orders, "{}", serde_json::to_string(&order)?)?;
    let news = news_from(output);
    let (mut case, mut aside, mut inputs) = (Case::default(), None, 0);
    let mut report = Report {
        game: order.id,
        ..Report::default()
    };
    let (flaw, detail) = loop {
        match news.recv_timeout(patience) {
            Ok(News::Starting(start)) => (case.start, case.script) = (start, Vec::new()),
            Ok(News::Giving(input)) => {
                case.script.push(input);
                inputs += 1;
                progress(inputs);
            }
            Ok(News::Aside(when)) => aside = when,
            Ok(News::Working) => {}
            Ok(News::Found(finding)) => report.findings.push(finding),
            Ok(News::Done(report)) => {
                return Ok(Run {
                    report,
                    death: None,
                });
            }
            Ok(News::Failed(reason)) => return Err(reason.into()),
            Err(RecvTimeoutError::Timeout) => {
                break (
                    Flaw::Hang,
                    format!("the game gave no answer for {patience:?}"),
                );
            }
            Err(RecvTimeoutError::Disconnected) => {
                break (
                    Flaw::Crash,
                    format!("the game ended its process ({})", child.wait()?),
                );
            }
        }
    };
    let death = Some(Finding {
        flaw,
        detail,
        aside,
        case,
    });
    Ok(Run { report, death })
}

/// The child's news, without whatever the game itself prints.
fn news_from(output: ChildStdout) -> Receiver<News> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
        lines
            .filter_map(|line| serde_json::from_slice(&line).ok())
            .try_for_each(|news| sender.send(news).ok())
    });
    receiver
}
