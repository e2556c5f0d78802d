//! The levels of a collection as thumbnails. Only the rows in view are built and painted.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use iced::widget::{button, column, container, operation, row, scrollable, space, text};
use iced::{Center, Fill, Size};

use super::Message;
use crate::catalog::Game;
use crate::levels::{self, Collection};
use crate::store::{GameScores, ScoreTable, Scores, level_key};
use crate::table::{Start, Table};
use crate::text::plain;
use crate::window::Element;
use crate::window::context::Context;
use crate::window::previews::{self, Studio};
use crate::window::theme::Emphasis;
use crate::window::widgets::{Bitmap, Icon, note, one_line, scrolling, with_tip};
use crate::window::work::Work;

const ID: &str = "levels";
const PICTURE: Size = Size::new(140.0, 108.0);
const TILE: Size = Size::new(PICTURE.width + 12.0, PICTURE.height + 52.0);
const GAP: f32 = 10.0;
const MOST_PICTURES: usize = 400;

/// A level's place, and its picture if it has one.
type Thumbnail = (usize, Option<Bitmap>);

pub struct Browser {
    game: Game,
    collection: Arc<Collection>,
    scores: GameScores,
    /// The level that Enter starts.
    pub picked: usize,
    /// How far it is scrolled, in logical pixels.
    pub offset: f32,
    /// None for a level that has no picture.
    pictures: HashMap<usize, Option<Bitmap>>,
    painting: Option<(Range<usize>, Work<Thumbnail>)>,
}

impl Browser {
    pub fn new(game: Game, collection: Collection, size: Size, cx: &mut Context) -> Self {
        let scores = Scores::load(&cx.home)
            .unwrap_or_default()
            .of(&game.about().id)
            .cloned()
            .unwrap_or_default();
        let picked = collection.picked.unwrap_or(0);
        let mut browser = Self {
            game,
            collection: Arc::new(collection),
            scores,
            picked,
            offset: 0.0,
            pictures: HashMap::new(),
            painting: None,
        };
        browser.step(0, 0, size, cx);
        browser
    }

    /// Picks a neighbouring level, scrolls to it, and returns its level string.
    pub fn step(&mut self, dx: i32, dy: i32, size: Size, cx: &mut Context) -> String {
        let columns = columns(size);
        self.picked = self
            .picked
            .saturating_add_signed(dx as isize + dy as isize * columns as isize)
            .min(self.collection.entries.len() - 1);
        let top = (self.picked / columns) as f32 * (TILE.height + GAP);
        self.offset = self
            .offset
            .max(top + 2.0 * TILE.height - size.height)
            .min(top)
            .max(0.0);
        cx.tasks.push(operation::scroll_to(
            ID,
            scrollable::AbsoluteOffset {
                x: 0.0,
                y: self.offset,
            },
        ));
        self.collection.level_string(self.picked)
    }

    pub fn start(&self, index: usize) -> Result<Start, levels::Error> {
        self.collection.start(index)
    }

    /// The levels in view, with a row to spare at each end.
    fn in_view(&self, size: Size) -> Range<usize> {
        let (columns, count) = (columns(size), self.collection.entries.len());
        let rows = (size.height / (TILE.height + GAP)) as usize + 4;
        let first = ((self.offset / (TILE.height + GAP)) as usize)
            .saturating_sub(1)
            .min(count.div_ceil(columns).saturating_sub(rows));
        first * columns..((first + rows) * columns).min(count)
    }

    pub fn catch_up(&mut self, size: Size, cx: &Context) {
        self.pictures
            .extend(self.painting.iter().flat_map(|(_, work)| work.ready()));
        let wanted = self.in_view(size);
        if self
            .painting
            .as_ref()
            .is_some_and(|(range, _)| *range == wanted)
        {
            return;
        }
        if self.pictures.len() > MOST_PICTURES {
            self.pictures.retain(|index, _| wanted.contains(index));
        }
        let missing: Vec<_> = wanted
            .clone()
            .filter(|index| !self.pictures.contains_key(index))
            .collect();
        let (game, collection, display) =
            (self.game.clone(), self.collection.clone(), cx.display());
        let work = Work::stream(&cx.waker, move |worker| {
            let mut studio = Studio::new(&game, display, PICTURE);
            let mut picture = |index| {
                Some(
                    studio.picture(
                        &Table::start(&game.kind, collection.start(index).ok()?, &[])
                            .ok()?
                            .0,
                    ),
                )
            };
            missing
                .into_iter()
                .all(|index| worker.emit((index, picture(index))));
        });
        self.painting = Some((wanted, work));
    }

    pub fn view<'a>(&'a self, size: Size, cx: &'a Context) -> Element<'a> {
        let (shown, columns) = (self.in_view(size), columns(size));
        let rows_height = |levels: usize| levels.div_ceil(columns) as f32 * (TILE.height + GAP);
        let line = |first: usize| {
            let tiles =
                row((first..(first + columns).min(shown.end)).map(|index| self.tile(index, cx)))
                    .spacing(GAP);
            (first, container(tiles).height(TILE.height + GAP).into())
        };
        let rows = iced::widget::keyed_column(shown.clone().step_by(columns).map(line));
        let all = column![
            space().height(rows_height(shown.start) + 14.0),
            rows,
            space().height(rows_height(self.collection.entries.len() - shown.end) + 4.0)
        ];
        scrolling(container(all).center_x(Fill))
            .id(ID)
            .height(Fill)
            .on_scroll(|view| Message::Scrolled(view.absolute_offset().y).into())
            .into()
    }

    fn tile<'a>(&'a self, index: usize, cx: &'a Context) -> Element<'a> {
        let entry = &self.collection.entries[index];
        let key = level_key(&entry.text, self.collection.options());
        let best = self.scores.tables.get(&key).and_then(ScoreTable::best);
        let is_solved = self.scores.solved.contains(&key);
        let remark = match (&entry.problem, best) {
            (Some(_), _) => "Can't be played".into(),
            (None, Some(best)) => format!("Best: {best}"),
            (None, None) if is_solved => "Solved".into(),
            (None, None) => plain(&entry.author).into_owned(),
        };
        let tick =
            is_solved.then(|| cx.picture(&Icon::Solved.image(cx.palette().accent), 18.0, 18.0));
        let name = if entry.title.is_empty() || entry.title == (index + 1).to_string() {
            format!("Level {}", index + 1)
        } else {
            self.collection.title(index)
        };
        let words = column![
            one_line(text(plain(&name).into_owned()).size(13)),
            one_line(note(remark).size(11))
        ];
        let picture = previews::framed(
            self.pictures.get(&index).and_then(Option::as_ref),
            PICTURE,
            cx.display(),
        );
        let content =
            column![picture, row![words, tick].align_y(Center).padding([0, 3])].spacing(4);
        let tile = button(content)
            .padding(6)
            .width(TILE.width)
            .height(TILE.height)
            .style(Emphasis::chosen_if(self.picked == index, Emphasis::Quiet).style())
            .on_press(Message::Pick(index).into());
        match &entry.problem {
            Some(problem) => with_tip(tile, plain(problem)),
            None => tile.into(),
        }
    }
}

fn columns(size: Size) -> usize {
    (((size.width - 20.0) / (TILE.width + GAP)) as usize).max(1)
}
