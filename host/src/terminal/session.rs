//! Carries out typed lines on a table. The prompt and JSON lines only print the answers.

use std::fmt::Write;
use std::path::PathBuf;

use gridgame_api::abilities::Advice;
use gridgame_api::{About, Cue, GameOutput, Pos, Transcript};

use super::{Failure, columns, progress};
use crate::catalog::Catalog;
use crate::help;
use crate::store::Save;
use crate::table::{Input, Line, Report, Table};

const TEXT_WIDTH: usize = 100;

pub struct Session {
    pub table: Table,
    pub catalog: Catalog,
    /// The save that the table came from, until the prompt has noted it.
    pub loaded: Option<PathBuf>,
}

/// What came of one line.
#[derive(Debug, Default)]
pub struct Answer {
    pub refused: bool,
    pub played: Vec<String>,
    pub said: Transcript,
    pub hint: Option<Advice>,
    /// Whether the board or the panel may look different.
    pub changed: bool,
    /// A cell where something happened.
    pub focus: Option<Pos>,
    pub quit: bool,
}

impl Answer {
    fn absorb(&mut self, report: Report) {
        self.changed |= !report.ignored;
        self.focus = report.changed.last().map(|(cell, _)| *cell).or(self.focus);
        self.played.extend(report.played);
        self.said.messages.extend(report.said.messages);
        for cue in report.said.cues {
            match cue {
                Cue::Copy(text) => self.said.info(&text),
                Cue::Focus(cell) => self.focus = Some(cell),
                _ => {}
            }
        }
    }

    fn unless_failed(mut self, result: Result<(), Failure>) -> Self {
        if let Err(failure) = result {
            self.refused = true;
            self.said.error(&failure.to_string());
        }
        self
    }
}

impl Session {
    /// The answer to the start of the game.
    pub fn greet(&mut self, report: Report) -> Answer {
        let mut answer = Answer::default();
        answer.absorb(report);
        let result = self.let_computers_move(&mut answer);
        answer.unless_failed(result)
    }

    pub fn answer(&mut self, line: &str) -> Answer {
        let mut answer = Answer::default();
        let result = Line::parse(line)
            .map_err(|refusal| refusal.reason.into())
            .and_then(|line| self.carry_out(line, &mut answer));
        answer.unless_failed(result)
    }

    fn carry_out(&mut self, line: Line, answer: &mut Answer) -> Result<(), Failure> {
        match line {
            Line::Empty => answer.changed = true,
            Line::Quit => answer.quit = true,
            Line::Help => answer.said.info(&help_text(self.table.about())),
            Line::Moves => answer.said.info(&help::moves(&self.table.moves()?)),
            Line::Hint(seat) => {
                let question = self.table.ask(seat)?;
                let advice = progress::watched("Thinking", |poll| question.answer(poll))?;
                self.table.take_hint();
                answer.said.info(&help::hint(&advice));
                answer.focus = advice.cells.first().copied();
                answer.changed = answer.focus.is_some();
                answer.hint = Some(advice);
            }
            Line::Save(path) => {
                Save::now(self.table.record()?).store(&path)?;
                answer.said.info(&format!("Saved to {}", path.display()));
            }
            Line::Load(path) => {
                let (table, report) = Save::open(&path, &self.catalog)?;
                (self.table, self.loaded) = (table, Some(path));
                answer.absorb(report);
                self.let_computers_move(answer)?;
            }
            Line::Input(input) => {
                let report = self.table.apply(input)?;
                if report.ignored {
                    return Err(format!(
                        "that means nothing here in {}: type help for its commands",
                        self.table.about().title
                    )
                    .into());
                }
                answer.absorb(report);
                self.let_computers_move(answer)?;
            }
        }
        Ok(())
    }

    fn let_computers_move(&mut self, answer: &mut Answer) -> Result<(), Failure> {
        while let Some(seat) = self.table.computer_to_move() {
            let question = self.table.ask(seat)?;
            let advice = progress::watched("Thinking", |poll| question.answer(poll))?;
            let name = self
                .table
                .player_to_move()
                .map_or("The computer", |player| &player.name)
                .to_owned();
            let report = self.table.apply(Input::Computer(advice.moves))?;
            answer
                .said
                .info(&format!("{name} plays {}", report.played.join(", ")));
            answer.absorb(report);
        }
        Ok(())
    }
}

fn help_text(game: &About) -> String {
    let mut text = game.title.clone();
    for paragraph in help::paragraphs(game) {
        write!(text, "\n\n{}", textwrap::fill(&paragraph, TEXT_WIDTH)).ok();
    }
    for section in std::iter::once(help::controls(game))
        .chain(help::typing(game))
        .filter(|section| !section.rows.is_empty())
    {
        let rows: Vec<_> = section
            .rows
            .into_iter()
            .map(|(form, help)| vec![form, help])
            .collect();
        write!(
            text,
            "\n\n{}\n  {}",
            section.title,
            columns(&rows, |_| false).join("\n  ")
        )
        .ok();
    }
    text
}
