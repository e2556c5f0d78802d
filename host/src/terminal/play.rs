//! `play`: a game at a prompt, or over a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;

use gridgame_api::{About, GameOutput, Pos, Severity};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::session::{Answer, Session};
use super::{BOLD, DIM, ERROR, Failure, WARNING, board, json, panel, stdout};
use crate::store::{Autosaver, Home, Scores, Settings, Slot, files};
use crate::table::{MAX_COMMAND_BYTES, Report, Seat, Table, completions};
use crate::text::{plain, plain_lines};

/// Programs play over JSON, so their games stay out of the statistics.
pub fn over_json(mut session: Session, start: Report) -> Result<(), Failure> {
    let greeting = session.greet(start);
    json::print(&mut session.table, greeting)?;
    while let Some(line) = read_line()? {
        let answer = session.answer(&line);
        let quit = answer.quit;
        json::print(&mut session.table, answer)?;
        if quit {
            break;
        }
    }
    Ok(())
}

pub fn at_prompt(mut session: Session, start: Report, home: &Home) -> Result<(), Failure> {
    let mut keyboard = (io::stdin().is_terminal() && io::stdout().is_terminal())
        .then(|| Keyboard::new(&session.table, home))
        .transpose()?;
    let mut answer = session.greet(start);
    let mut focus = None;
    while !answer.quit {
        if session.table.take_finish() {
            count_finish(&session.table, home, &mut answer);
        }
        focus = answer.focus.or(focus);
        show(
            &session.table,
            &answer,
            focus,
            keyboard.as_mut().and_then(Keyboard::room),
        )?;
        let line = match &mut keyboard {
            Some(keyboard) => keyboard.read_line(&mut session.table, session.loaded.take())?,
            None => read_line()?,
        };
        let Some(line) = line else { break };
        answer = session.answer(&line);
    }
    keyboard.map_or(Ok(()), Keyboard::leave)
}

/// The next line of standard input. Of one that is too long, only enough is kept to refuse it.
fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input
        .by_ref()
        .take(MAX_COMMAND_BYTES as u64 + 8)
        .read_until(b'\n', &mut line)?;
    if length > MAX_COMMAND_BYTES && line.last() != Some(&b'\n') {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| {
        files::decode(&line)
            .trim_end_matches(['\r', '\n'])
            .to_owned()
    }))
}

fn count_finish(table: &Table, home: &Home, answer: &mut Answer) {
    let name = Settings::load(home).unwrap_or_default().name;
    match Scores::enter(home, table, &name) {
        Ok(Some(placing)) => answer.said.info(&format!(
            "That is number {} in the high scores: see `gridgame scores {}`.",
            placing.rank + 1,
            table.about().id
        )),
        Ok(None) => {}
        Err(error) => answer
            .said
            .warning(&format!("The result is not recorded: {error}")),
    }
}

fn show(
    table: &Table,
    answer: &Answer,
    focus: Option<Pos>,
    room: Option<(usize, usize)>,
) -> io::Result<()> {
    let mut text = String::new();
    if answer.changed {
        text = format!(
            "\n{}{}",
            board::draw(
                table,
                answer.hint.as_ref().map_or(&[], |hint| &hint.cells),
                focus,
                room
            ),
            panel::draw(&table.seen().panel)
        );
    }
    for message in &answer.said.messages {
        let words = plain_lines(&message.text);
        text += &match message.level {
            Severity::Info => format!("{words}\n"),
            Severity::Warning => format!("{WARNING}warning:{WARNING:#} {words}\n"),
            Severity::Error => format!("{ERROR}error:{ERROR:#} {words}\n"),
        };
    }
    if let Some(verdict) = table.verdict().filter(|_| answer.changed) {
        text += &format!("{BOLD}{}.{BOLD:#}\n", plain(&verdict));
    }
    let mut out = stdout();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// A person at a terminal: line editing, completion, and an autosave so that leaving loses nothing.
struct Keyboard {
    editor: Editor<Completer, DefaultHistory>,
    autosaver: Autosaver,
    home: Home,
    slot: Slot,
}

impl Keyboard {
    fn new(table: &Table, home: &Home) -> Result<Self, Failure> {
        writeln!(
            stdout(),
            "{BOLD}{}{BOLD:#} {DIM}— type help for the rules and commands, Tab to complete{DIM:#}",
            plain(&table.about().title)
        )?;
        if table.players().len() > 1
            && table.seats().iter().all(|&seat| seat == Seat::Human)
            && Seat::MEDIUM.fits(table.about())
        {
            writeln!(
                stdout(),
                "{DIM}All seats are human. To play the computer, add --seats human,medium{DIM:#}"
            )?;
        }
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .build();
        let autosaver = Autosaver::spawn(|error| {
            anstream::eprintln!("{WARNING}warning:{WARNING:#} {}", plain(&error.to_string()))
        });
        Ok(Self {
            editor: Editor::with_config(config)?,
            autosaver,
            home: home.clone(),
            slot: Slot::fresh(home, &table.about().id),
        })
    }

    fn room(&mut self) -> Option<(usize, usize)> {
        self.editor
            .dimensions()
            .map(|(columns, rows)| (columns.into(), rows.into()))
    }

    fn read_line(
        &mut self,
        table: &mut Table,
        loaded: Option<PathBuf>,
    ) -> Result<Option<String>, Failure> {
        if let Some(save) = loaded {
            self.slot = Slot::take(&self.home, &save)
                .unwrap_or_else(|| Slot::fresh(&self.home, &table.about().id));
        }
        if let Ok(record) = table.record_if_in_progress() {
            self.autosaver.keep(&self.slot, record);
        }
        self.editor.set_helper(Some(Completer {
            game: table.about().clone(),
            moves: table.moves_to_complete(),
        }));
        let name = table
            .player_to_move()
            .filter(|_| table.players().len() > 1)
            .map_or("", |player| &player.name);
        match self.editor.readline(&format!("{}> ", plain(name))) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    fn leave(self) -> Result<(), Failure> {
        let path = self.slot.path();
        if self.autosaver.flush() && path.exists() {
            writeln!(
                stdout(),
                "To go on, open the window, or: gridgame play --load \"{}\"",
                plain(&path.to_string_lossy())
            )?;
        }
        Ok(())
    }
}

struct Completer {
    game: About,
    moves: Vec<String>,
}

impl rustyline::completion::Completer for Completer {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let found = completions(&line[..cursor], &self.game, &self.moves);
        Ok((
            0,
            found.iter().map(|line| plain(line).into_owned()).collect(),
        ))
    }
}

impl rustyline::hint::Hinter for Completer {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Completer {}
impl rustyline::validate::Validator for Completer {}
impl rustyline::Helper for Completer {}
