//! The first screen: games in progress, and a card for every game.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Instant;

use gridgame_api::options::Kind;
use iced::keyboard::key::Named;
use iced::widget::{button, column, container, operation, row, scrollable, space, text};
use iced::{Center, Fill, Size};

use super::context::{Context, Display};
use super::dialog::{Purpose, Sheet};
use super::previews::{self, SavePreview, Studio};
use super::theme::{self, Emphasis};
use super::widgets::{
    self, Bitmap, Key, control, field, heading, note, one_line, scrolling, strong, top_bar,
};
use super::work::Work;
use super::{Element, Intent, NewGame};
use crate::catalog::Game;
use crate::store::{Save, Slot};
use crate::text::plain;

const SCREEN: &str = "library";
const SEARCH: &str = "search";
const CARDS: &str = "cards";
const PICTURE: Size = Size::new(228.0, 152.0);
const SAVE_PICTURE: Size = Size::new(64.0, 64.0);
const CARD_WIDTH: f32 = PICTURE.width + 16.0;
const GAP: f32 = 14.0;
/// The open dialog lists the rest.
const MOST_CONTINUED: usize = 6;

#[derive(Clone, Debug)]
pub enum Message {
    Search(String),
    /// Go on with the highlighted game, or start it.
    Submit,
}

enum Preview {
    /// A game's id, its picture, and how many play it by default.
    Game(String, Bitmap, usize),
    Save(SavePreview),
}

#[derive(Default)]
pub struct Library {
    search: String,
    /// The place among the shown games that the keyboard has picked.
    highlight: Option<usize>,
    pictures: HashMap<String, (Bitmap, usize)>,
    /// The newest autosaves, each with its preview once that is made.
    autosaves: Vec<(PathBuf, Option<SavePreview>)>,
    /// By game id: its newest autosave.
    latest: HashMap<String, PathBuf>,
    previews: Option<(Display, Work<Preview>)>,
}

impl Library {
    /// The library with this game's card highlighted.
    pub fn at(game: Option<&str>, cx: &mut Context) -> Self {
        let mut library = Self::default();
        let mut games = cx.catalog.games().iter();
        if let Some(place) = games.position(|known| Some(known.about().id.as_str()) == game) {
            library.highlight(place, cx);
        }
        library
    }

    fn highlight(&mut self, place: usize, cx: &mut Context) {
        let (columns, last) = (columns(cx), self.shown(cx).len().saturating_sub(1));
        let place = place.min(last);
        self.highlight = Some(place);
        let y = (place / columns) as f32 / (last / columns).max(1) as f32;
        cx.tasks.push(operation::snap_to(
            CARDS,
            scrollable::RelativeOffset { x: 0.0, y },
        ));
    }

    pub fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Search(search) => {
                (self.highlight, self.search) = ((!search.is_empty()).then_some(0), search)
            }
            Message::Submit => cx
                .follow_ups
                .extend(self.highlighted(cx).map(|game| self.play(game))),
        }
    }

    pub fn press(&mut self, key: &Key, cx: &mut Context) {
        match (key.named(), key.arrow(), &key.text) {
            (Some(Named::Escape), ..) => self.update(Message::Search(String::new()), cx),
            (Some(Named::Enter), ..) => self.update(Message::Submit, cx),
            (Some(Named::F3), ..) => cx.follow_ups.extend(self.highlighted(cx).map(set_up)),
            _ if let Some(way) = key.tab() => cx.move_focus(SCREEN, way),
            (_, Some((dx, dy)), _) => {
                cx.unfocus();
                let step = dx as isize + dy as isize * columns(cx) as isize;
                self.highlight(
                    self.highlight
                        .map_or(0, |place| place.saturating_add_signed(step)),
                    cx,
                );
            }
            (.., Some(text)) => {
                self.update(Message::Search(self.search.clone() + text), cx);
                cx.focus(SEARCH);
            }
            _ => {}
        }
    }

    /// Goes on with the game if it is in progress, and otherwise starts it.
    fn play(&self, game: &Game) -> super::Message {
        super::Message::Go(match self.latest.get(&game.about().id) {
            Some(path) => Intent::Open(path.clone()),
            None => Intent::Quick(game.about().id.clone()),
        })
    }

    pub fn highlighted<'a>(&self, cx: &'a Context) -> Option<&'a Game> {
        self.shown(cx).get(self.highlight?).copied()
    }

    fn shown<'a>(&self, cx: &'a Context) -> Vec<&'a Game> {
        let search = self.search.to_lowercase();
        let has_all = |text: String| {
            search
                .split_whitespace()
                .all(|word| text.to_lowercase().contains(word))
        };
        let is_named =
            |game: &&Game| has_all(format!("{} {}", game.about().id, game.about().title));
        let (mut named, others): (Vec<_>, Vec<_>) = cx.catalog.games().iter().partition(is_named);
        named.extend(
            others
                .into_iter()
                .filter(|game| has_all(game.about().tagline.clone())),
        );
        named
    }

    pub fn catch_up(&mut self, cx: &Context) -> Option<Instant> {
        let display = cx.display();
        if self
            .previews
            .as_ref()
            .is_none_or(|(made_for, _)| *made_for != display)
        {
            let mut autosaves = Save::list(&cx.home.autosaves());
            self.latest = autosaves
                .iter()
                .rev()
                .filter_map(|path| Some((Slot::game_of(path)?.to_owned(), path.clone())))
                .collect();
            autosaves.truncate(MOST_CONTINUED);
            self.autosaves = autosaves.iter().map(|path| (path.clone(), None)).collect();
            let catalog = cx.catalog.clone();
            let work = Work::stream(&cx.waker, move |worker| {
                let saves = autosaves.iter().map(|path| {
                    Preview::Save(SavePreview::of(path, &catalog, display, SAVE_PICTURE))
                });
                let games = catalog.games().iter().filter_map(|game| {
                    let table = previews::showcase(game)?;
                    Some(Preview::Game(
                        game.about().id.clone(),
                        Studio::new(game, display, PICTURE).picture(&table),
                        table.players().len(),
                    ))
                });
                saves.chain(games).all(|preview| worker.emit(preview));
            });
            self.previews = Some((display, work));
        }
        for preview in self.previews.iter().flat_map(|(_, work)| work.ready()) {
            match preview {
                Preview::Game(id, picture, players) => {
                    _ = self.pictures.insert(id, (picture, players))
                }
                Preview::Save(save) => self
                    .autosaves
                    .iter_mut()
                    .filter(|(path, _)| *path == save.path)
                    .for_each(|(_, slot)| *slot = Some(save.clone())),
            }
        }
        None
    }

    pub fn view<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let search = field("Search games", &self.search, |text| {
            super::Message::Library(Message::Search(text))
        });
        let bar = row![
            space().width(4),
            cx.picture(&widgets::logo(), 28.0, 28.0),
            widgets::title("gridgame"),
            space::horizontal(),
            search
                .id(SEARCH)
                .on_submit(super::Message::Library(Message::Submit))
                .width(200),
            Sheet::Files(Purpose::OpenSave).opener(true, cx),
            Sheet::Files(Purpose::AddPlugin).opener(true, cx),
            Sheet::Settings.opener(true, cx),
            Sheet::Help.opener(false, cx),
        ];

        let (columns, shown) = (columns(cx), self.shown(cx));
        let grid = |cards: Vec<Element<'a>>| row(cards).spacing(GAP).wrap().vertical_spacing(GAP);
        let mut page = column![]
            .spacing(10)
            .padding([18, 0])
            .width(columns as f32 * (CARD_WIDTH + GAP) - GAP + 1.0);
        if !self.autosaves.is_empty() && self.search.is_empty() {
            let cards = self
                .autosaves
                .iter()
                .take(columns)
                .map(|(path, preview)| continue_card(path, preview.as_ref(), cx));
            page = page.extend([
                heading("Continue").into(),
                grid(cards.collect()).into(),
                space().height(6).into(),
                heading("Games").into(),
            ]);
        }
        page = page.push(grid(
            shown
                .iter()
                .enumerate()
                .map(|(place, game)| self.card(game, self.highlight == Some(place), cx))
                .collect(),
        ));
        page = page.push(shown.is_empty().then(|| {
            note(if self.search.is_empty() {
                "No games are built in. Add a plugin."
            } else {
                "No game matches."
            })
        }));
        if !cx.catalog.failures.is_empty() {
            let failure = |failure: &crate::catalog::LoadError| {
                container(text(crate::text::capitalised(&plain(&failure.to_string()))).size(13))
                    .padding(10)
                    .width(Fill)
                    .style(theme::card)
                    .into()
            };
            page = page
                .extend([
                    space().height(6).into(),
                    heading("Plugins that did not load").into(),
                ])
                .extend(cx.catalog.failures.iter().map(failure));
        }
        container(column![
            top_bar(bar.spacing(8)),
            scrolling(container(page).center_x(Fill))
                .id(CARDS)
                .height(Fill)
        ])
        .id(SCREEN)
        .into()
    }

    fn card<'a>(&'a self, game: &'a Game, is_highlighted: bool, cx: &'a Context) -> Element<'a> {
        let (about, preview) = (game.about(), self.pictures.get(&game.about().id));
        let range = about.options.iter().find_map(|spec| {
            if let Kind::Players { count, .. } = spec.kind {
                Some(count)
            } else {
                None
            }
        });
        let players = match (range, preview.map(|preview| preview.1)) {
            (Some((fewest, most)), _) if fewest < most => format!("{fewest}–{most} players"),
            (_, Some(0)) | (_, None) => String::new(),
            (_, Some(count)) => crate::text::counted(count, "player", "players"),
        };
        let traits = [
            Some(players).filter(|players| !players.is_empty()),
            about.ticks_per_second.map(|_| "real time".into()),
            game.plugin.as_ref().map(|_| "plugin".into()),
        ];
        let is_in_progress = self.latest.contains_key(&about.id);
        let traits = match is_in_progress {
            true => strong("In progress").color(theme::color(cx.palette().accent)),
            false => note(traits.into_iter().flatten().collect::<Vec<_>>().join(" · ")),
        };
        let small = |label, message: super::Message| {
            let small = button(text(label).size(12))
                .padding([4, 8])
                .style(Emphasis::Plain.style());
            control((label, &about.id), small, message)
        };
        let more = small(
            if about.collections {
                "Levels…"
            } else {
                "Set up…"
            },
            set_up(game),
        );
        let afresh = is_in_progress
            .then(|| small("New", super::Message::Go(Intent::Quick(about.id.clone()))));
        let words = column![
            one_line(strong(plain(&about.title)).size(16)),
            container(note(plain(&about.tagline)).line_height(1.25))
                .height(34)
                .clip(true),
            row![one_line(traits.size(12)), afresh, more]
                .spacing(4)
                .align_y(Center),
        ];
        let content = column![
            previews::framed(preview.map(|preview| &preview.0), PICTURE, cx.display()),
            words.spacing(2).padding([0, 4])
        ]
        .spacing(7);
        button(content)
            .padding(8)
            .width(CARD_WIDTH)
            .style(theme::tile(is_highlighted))
            .on_press(self.play(game))
            .into()
    }
}

fn columns(cx: &Context) -> usize {
    (((cx.window_size.width - 20.0) / (CARD_WIDTH + GAP)) as usize).clamp(1, MOST_CONTINUED)
}

fn set_up(game: &Game) -> super::Message {
    super::Message::Go(Intent::SetUp(NewGame {
        game: game.about().id.clone(),
        level: String::new(),
        seed: None,
        seats: Vec::new(),
    }))
}

fn continue_card<'a>(
    path: &std::path::Path,
    preview: Option<&'a SavePreview>,
    cx: &Context,
) -> Element<'a> {
    let words = preview.map(|save| {
        column![
            one_line(strong(&save.title)),
            one_line(note(&save.state).size(12)),
            one_line(note(&save.date).size(12))
        ]
        .spacing(1)
    });
    let content = row![
        previews::framed(
            preview.and_then(|save| save.picture.as_ref()),
            SAVE_PICTURE,
            cx.display()
        ),
        words
    ]
    .spacing(10)
    .align_y(Center);
    let card = button(content)
        .padding(8)
        .width(CARD_WIDTH)
        .style(theme::tile(false));
    control(
        path,
        card,
        super::Message::Go(Intent::Open(path.to_owned())),
    )
}
