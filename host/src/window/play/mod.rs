//! The screen of a game in progress.

mod bars;
mod command_line;
mod ending;
mod history;
mod input;
mod keeping;
mod keys;
mod log;
mod minimap;
mod pacing;
mod panel;

use std::cell::RefCell;
use std::time::Instant;

use command_line::CommandLine;
use gridgame_api::Severity;
use gridgame_api::abilities::{Advice, Point};
use history::Tab;
use iced::Size;
use iced::widget::{bottom_right, column, container, row, stack};
pub use keeping::Keeping;
use log::Log;
use pacing::{Clock, Speed};

use super::Element;
use super::board::{Board, Pace, Stage};
use super::context::Context;
use super::widgets::{Pictures, TOP_BAR_HEIGHT, line};
use super::work::Work;
use crate::catalog::Game;
use crate::store::{Placing, Scores};
use crate::table::{Error, Input, Report, Seat, Table};

const SIDE: &str = "side";
const SIDE_WIDTH: f32 = 324.0;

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
    /// Whether Tab may have put the focus on a button.
    has_tabbed: bool,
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
    /// When the game last had a use for the wheel.
    wheeled_at: Option<Instant>,
    /// The best result on this level when the game began.
    best: Option<String>,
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
            has_tabbed: false,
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
            wheeled_at: None,
            best: Scores::best(&cx.home, &table),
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

    pub fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Input(input) => self.by_player(input, cx),
            Message::Hint if self.hint_wanted.is_some() || self.table.waits_for_computer() => {}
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
                container(side).id(SIDE)
            ]
        ]
        .into()
    }
}
