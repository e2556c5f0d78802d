//! The screen of a game in progress.

mod bars;
mod command_line;
mod history;
mod keeping;
mod keys;
mod log;
mod minimap;
mod pacing;
mod panel;

use std::cell::RefCell;
use std::time::{Duration, Instant};

use command_line::CommandLine;
use gridgame_api::abilities::{Advice, MarkKind, Point, Pointer};
use gridgame_api::{Cue, Outcome, Severity, Sound};
use history::Tab;
use iced::Size;
use iced::widget::{bottom_right, column, row, stack};
pub use keeping::Keeping;
use log::Log;
use pacing::{Clock, Speed};

use super::board::{Board, Pace, Stage};
use super::context::Context;
use super::dialog::Sheet;
use super::widgets::{Pictures, TOP_BAR_HEIGHT, line};
use super::work::Work;
use super::{Element, Intent, NewGame, sound};
use crate::catalog::Game;
use crate::store::{Placing, Scores};
use crate::table::{Error, Input, Line, Report, Seat, Table};
use crate::text;

const SIDE_WIDTH: f32 = 324.0;
const TIME_TO_SEE_THE_END: Duration = Duration::from_millis(1_100);
const ROLL_TIME: Duration = Duration::from_millis(320);

#[derive(Clone, Debug)]
pub enum Message {
    Input(Input),
    Hint,
    /// Play the move that the hint advised.
    FollowHint,
    Save,
    Zoom(f32),
    Fit,
    /// Centre the view on a point of the panel's map, given as shares of it.
    Map(Point),
    Pause,
    Speed(Speed),
    Mute,
    /// Open this tab, or none.
    Tab(Option<Tab>),
    ScrollMoves(f32),
    Replay,
    Typed(String),
    Submit,
    Typing(bool),
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Play(message)
    }
}

impl From<Input> for super::Message {
    fn from(input: Input) -> Self {
        Self::Play(Message::Input(input))
    }
}

type Thought = Work<Result<Advice, Error>>;

pub struct Play {
    table: Table,
    stage: RefCell<Stage>,
    log: Log,
    command_line: CommandLine,
    keeping: Keeping,
    /// The table's revision when its named save was written, and when it was last autosaved.
    saved: u64,
    autosaved: u64,
    autosave_at: Option<Instant>,
    autosave_is_failing: bool,
    /// The revision that the hint and the computer's thoughts are about.
    thought_of: u64,
    computer: Option<Thought>,
    /// The computer waits until the last move has been seen.
    computer_waits_until: Instant,
    /// The revision at which the game last failed. The computer doesn't try that position again.
    failed_at: Option<u64>,
    hint_wanted: Option<Thought>,
    hint: Option<Advice>,
    clock: Clock,
    replay_at: Option<Instant>,
    rolled_at: Option<Instant>,
    /// A new entry, and when to show it and ask for its name.
    high_score: Option<(Placing, Instant)>,
    chosen_tab: Option<Option<Tab>>,
    /// How many rows the list of moves is scrolled from the cursor.
    moves_offset: f32,
}

impl Play {
    /// The room for the board in a window of this size, beside the side and between the two bars.
    pub fn board_size(window: Size) -> Size {
        Size::new(
            window.width - SIDE_WIDTH - 1.0,
            window.height - TOP_BAR_HEIGHT - bars::STATUS_HEIGHT - 2.0,
        )
    }

    pub fn new(
        table: Table,
        stage: Stage,
        report: Report,
        keeping: Keeping,
        cx: &mut Context,
    ) -> Self {
        let folder = cx
            .catalog
            .find(&table.about().id)
            .map(Game::folder)
            .unwrap_or_default();
        *cx.pictures.get_mut() = Pictures::new(folder, cx.waker.clone());
        let revision = table.revision();
        let mut play = Self {
            stage: RefCell::new(stage),
            log: Log::default(),
            command_line: CommandLine::default(),
            keeping,
            saved: revision,
            autosaved: revision,
            autosave_at: None,
            autosave_is_failing: false,
            thought_of: revision,
            computer: None,
            computer_waits_until: Instant::now(),
            failed_at: None,
            hint_wanted: None,
            hint: None,
            // A game that is taken up again waits until the player is ready.
            clock: Clock::new(table.cursor() > 0),
            replay_at: None,
            rolled_at: None,
            high_score: None,
            chosen_tab: None,
            moves_offset: 0.0,
            table,
        };
        play.absorb(
            Report {
                rearranged: false,
                ..report
            },
            Pace::Turn,
            cx,
        );
        play
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn cache_bytes(&self) -> usize {
        self.stage.borrow().oven.bytes()
    }

    pub fn warn(&mut self, text: &str) {
        self.log.add(Severity::Warning, text);
    }

    /// This game's level and seats, to be played afresh.
    pub fn again(&self) -> NewGame {
        NewGame {
            game: self.table.about().id.clone(),
            level: self.table.origin().again.clone(),
            seed: None,
            seats: self.table.seats().to_vec(),
        }
    }

    /// A new game of the same kind. It needs the level's file no more than a save does.
    fn rematch(&self) -> Intent {
        let mut start = self.table.origin().clone();
        start.level.seed = crate::levels::fresh_seed();
        match start.generator {
            Some(_) => Intent::Start(self.again()),
            None => Intent::Begin(
                self.table.about().id.clone(),
                Box::new(start),
                self.table.seats().to_vec(),
            ),
        }
    }

    fn next_level(&self) -> Option<Intent> {
        Some(Intent::Start(NewGame {
            level: self.table.origin().next.clone()?,
            ..self.again()
        }))
    }

    pub fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Input(input) => self.by_player(input, cx),
            Message::Hint if self.hint_wanted.is_some() => {}
            Message::Hint => self.ask_for_hint(Seat::HARD, cx),
            Message::FollowHint => self
                .hint
                .take()
                .into_iter()
                .flat_map(|hint| hint.moves)
                .for_each(|command| self.by_player(Input::Command(command), cx)),
            Message::Save => self.save(cx),
            Message::Zoom(factor) => self.stage.get_mut().zoom(factor),
            Message::Fit => self.stage.get_mut().fit(),
            Message::Map(share) => self.stage.get_mut().centre_on_share(share),
            Message::Pause => self.clock.paused ^= true,
            Message::Speed(speed) => (self.clock.speed, self.clock.paused) = (speed, false),
            Message::Mute => {
                let sound = !cx.settings.sound;
                cx.remember(|settings| settings.sound = sound)
                    .unwrap_or_else(|error| self.warn(&error));
            }
            Message::Tab(tab) => self.chosen_tab = Some(tab),
            Message::ScrollMoves(rows) => self.scroll_moves(rows),
            Message::Replay => self.toggle_replay(cx),
            Message::Typed(text) => self.command_line.set(text, &mut self.table),
            Message::Typing(typing) => self.command_line.is_focused = typing,
            Message::Submit => {
                let typed = self.command_line.submit();
                cx.unfocus();
                self.obey(&typed, cx);
            }
        }
    }

    fn obey(&mut self, typed: &str, cx: &mut Context) {
        match Line::parse(typed) {
            Err(refusal) => self.log.refuse(&refusal.reason),
            Ok(Line::Empty) => {}
            Ok(Line::Input(input)) => self.by_player(input, cx),
            Ok(Line::Help) => cx.send(super::Message::Show(Sheet::Help)),
            Ok(Line::Moves) => {
                let moves = self.table.moves().unwrap_or_default();
                self.log.add(
                    Severity::Info,
                    &if moves.is_empty() {
                        "No moves are listed.".into()
                    } else {
                        moves.join(", ")
                    },
                );
            }
            Ok(Line::Hint(seat)) => self.ask_for_hint(seat, cx),
            Ok(Line::Save(path)) => _ = self.save_to(&path, cx),
            Ok(Line::Load(path)) => cx.send(super::Message::Go(Intent::Open(path))),
            Ok(Line::Quit) => cx.send(super::Message::Go(Intent::Quit)),
        }
    }

    fn by_player(&mut self, input: Input, cx: &mut Context) {
        if !matches!(
            input,
            Input::Pointer(Pointer::Hover(_) | Pointer::Wheel(..))
        ) {
            self.replay_at = None;
            self.log.clear_warning();
        }
        let travels = matches!(input, Input::Undo | Input::Redo | Input::Seek(_));
        self.clock.paused |= travels;
        // A piece that was dragged is already where it belongs.
        let is_dropped = matches!(input, Input::Pointer(Pointer::Drop(..)));
        let (is_undo, before) = (input == Input::Undo, self.table.cursor());
        self.apply(
            input,
            if travels || is_dropped {
                Pace::Still
            } else {
                Pace::Turn
            },
            cx,
        );
        if is_undo && self.table.cursor() < before {
            self.log.add(Severity::Info, "Undone.");
        }
    }

    /// Returns whether the game had a use for the input.
    fn apply(&mut self, input: Input, pace: Pace, cx: &mut Context) -> bool {
        let pointer = if let Input::Pointer(event) = input {
            Some(event)
        } else {
            None
        };
        let follows = matches!(input, Input::Arrow(..));
        let result = self.table.apply(input);
        if let Some(event) = pointer {
            let used = result.as_ref().ok().filter(|report| !report.ignored);
            self.stage
                .get_mut()
                .answer(event, used.map(|report| &report.said.cues[..]));
        }
        match result {
            Ok(report) if report.ignored => return false,
            Ok(report) => {
                if let Some((cell, _)) = report.changed.last().filter(|_| follows) {
                    self.stage.get_mut().reveal(*cell);
                }
                self.absorb(report, pace, cx);
            }
            // The host has its own use for these.
            Err(Error::Refused(_))
                if matches!(
                    pointer,
                    Some(Pointer::Hover(_) | Pointer::Wheel(..) | Pointer::Grab(_))
                ) => {}
            Err(Error::Refused(reason)) => self.log.refuse(&reason),
            Err(_) if matches!(pointer, Some(Pointer::Hover(_))) && self.table.is_broken() => {}
            Err(fault) => self.stop_for(&fault, cx),
        }
        true
    }

    /// After a fault nothing goes on by itself, or it would only fail again.
    fn stop_for(&mut self, fault: &Error, cx: &mut Context) {
        (self.clock.paused, self.replay_at, self.failed_at) =
            (true, None, Some(self.table.revision()));
        self.stage.get_mut().repaint();
        self.log.add(Severity::Error, &fault.to_string());
        cx.fail(fault);
    }

    fn absorb(&mut self, report: Report, pace: Pace, cx: &mut Context) {
        let pace = if cx.settings.animations {
            pace
        } else {
            Pace::Still
        };
        let stage = self.stage.get_mut();
        stage.absorb(&self.table, &report, pace);
        if self.thought_of != self.table.revision() {
            self.thought_of = self.table.revision();
            let seen_at = stage
                .still_at()
                .unwrap_or_else(Instant::now)
                .max(Instant::now());
            self.computer_waits_until =
                seen_at + Duration::from_millis(if cx.settings.animations { 380 } else { 60 });
            self.computer = None;
            // A real-time game's hint outlives the ticks that pass while it is read.
            if self.table.about().ticks_per_second.is_none() || !report.played.is_empty() {
                (self.hint_wanted, self.hint, stage.hinted, self.moves_offset) =
                    (None, None, Vec::new(), 0.0);
                self.log.clear_status();
            }
        }
        // What a move points at should be seen. In real time the view is the player's alone.
        let pointed = self
            .table
            .seen()
            .marks
            .iter()
            .find(|mark| mark.kind == MarkKind::Hint);
        if let Some(mark) = pointed
            .filter(|_| !report.played.is_empty() && self.table.about().ticks_per_second.is_none())
        {
            stage.reveal(mark.cell);
        }
        // Where a game for several says nothing of a move, the log still has it.
        let mover = self
            .table
            .cursor()
            .checked_sub(1)
            .and_then(|last| self.table.mover(last));
        if let (Some(player), [command], [], [_, _, ..]) = (
            mover,
            &report.played[..],
            &report.said.messages[..],
            self.table.players(),
        ) {
            self.log
                .add(Severity::Info, &format!("{} plays {command}", player.name));
        }
        for message in &report.said.messages {
            self.log.add(message.level, &message.text);
            if message.level == Severity::Error {
                cx.fail(&message.text);
            }
        }
        for cue in report.said.cues {
            match cue {
                Cue::Sound(noise) if cx.settings.sound => sound::play(&noise),
                Cue::Copy(text) => cx.tasks.push(iced::clipboard::write(text)),
                Cue::Focus(cell) => stage.centre_on(cell),
                Cue::Roll(_) if pace != Pace::Still => self.rolled_at = Some(Instant::now()),
                _ => {}
            }
        }
        if self.table.take_finish() {
            self.finish(cx);
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        self.log
            .add(Severity::Info, &self.table.verdict().unwrap_or_default());
        if cx.settings.sound {
            sound::play(&Sound::melody(
                if self.table.human_won() {
                    &[523, 659, 784, 1047]
                } else {
                    &[392, 330, 262]
                },
                150,
            ));
        }
        let start = self.table.origin();
        let next = start
            .next
            .clone()
            .filter(|_| self.table.outcome() == Some(&Outcome::Won));
        self.remember_level(next.unwrap_or_else(|| start.again.clone()), cx);
        match Scores::enter(&cx.home, &self.table, &cx.settings.name) {
            // Between the levels of a collection, a dialog after each would be in the way.
            Ok(Some(placing)) if self.table.origin().next.is_some() => {
                self.log.add(
                    Severity::Info,
                    &format!("Number {} in this level's high scores.", placing.rank + 1),
                );
            }
            Ok(Some(placing)) => {
                self.high_score = Some((placing, Instant::now() + TIME_TO_SEE_THE_END))
            }
            Ok(None) => {}
            Err(error) => self.warn(&format!("The result is not recorded: {error}")),
        }
    }

    /// Has a click on the library's card go on with this level.
    fn remember_level(&self, level: String, cx: &mut Context) {
        if self.table.players().len() < 2 && !level.contains('\n') && level.len() < 1_000 {
            // A damaged settings file was reported at the start.
            cx.remember(|settings| {
                _ = settings
                    .levels
                    .insert(self.table.about().id.clone(), level.clone())
            })
            .ok();
        }
    }

    /// Goes on with a rebuilt plugin: from the position, or else from the moves.
    pub fn reload(&mut self, game: &Game, cx: &mut Context) {
        let resumed = self.table.record().and_then(|record| {
            let by_moves = crate::table::Record {
                position: None,
                ..record.clone()
            };
            Table::resume(&game.kind, record).or_else(|_| Table::resume(&game.kind, by_moves))
        });
        match resumed {
            Ok((table, report)) => {
                let keeping = std::mem::take(&mut self.keeping);
                let stage = Stage::new(&table, game.folder(), cx.waker.clone());
let mut fresh = Self::new(table, stage, report, keeping, cx);
                fresh.log.add(Severity::Info, &format!("Reloaded {}.", game.about().title));
                // Nothing is known to be saved any more.
                (fresh.saved, fresh.autosaved) = (0, 0);
                *self = fresh;
            }
            Err(error) => self.warn(&format!("The new build can't go on with this game: {error}. The old one keeps running until you start a new game.")),
        }
    }

    pub fn view<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let board = Element::new(Board {
            stage: &self.stage,
            table: &self.table,
            display: cx.display(),
        });
        let board = stack![board].push(self.minimap(cx).map(|map| bottom_right(map).padding(10)));
        let side = column![self.panel(cx), line(false), self.history(cx)].width(SIDE_WIDTH);
        column![
            self.toolbar(cx),
            row![
                column![board, line(false), self.status_bar(cx)],
                line(true),
                side
            ]
        ]
        .into()
    }

    /// What the status line says, and how much it stands out.
    fn status(&self) -> (Severity, String) {
        let info = |text: String| (Severity::Info, text);
        let thinker = self
            .table
            .player_to_move()
            .filter(|_| self.table.computer_to_move().is_some());
        if let Some(thought) = &self.hint_wanted {
            info(format!(
                "Looking for a hint… {}  (Esc stops)",
                thought.progress()
            ))
        } else if let Some(hint) = &self.hint {
            // With its cells marked on the board, the reason says more than the command.
            let is_shown = !hint.cells.is_empty() && !hint.reason.is_empty();
            info(if is_shown {
                format!("Hint: {}", hint.reason)
            } else {
                crate::help::hint(hint)
            })
        } else if let Some(urgent) = self
            .log
            .status()
            .filter(|status| status.0 != Severity::Info)
        {
            urgent
        } else if let Some(verdict) = self.table.verdict() {
            info(verdict)
        } else if let Some(player) = thinker.filter(|_| self.computer.is_some()) {
            info(format!("{} is thinking…", text::plain(&player.name)))
        } else if !self.table.seen().panel.status.is_empty() {
            info(self.table.seen().panel.status.clone())
        } else {
            self.log.status().unwrap_or_else(|| info(String::new()))
        }
    }
}
