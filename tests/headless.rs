//! The real application, driven with real events through iced's own update loop and software
//! renderer, but with no display.

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use gridgame::catalog::{Catalog, Loader};
use gridgame::paint::{Geometry, Viewport};
use gridgame::store::Home;
use gridgame::table::Table;
use gridgame::window::{App, Frame, Intent, Launch, Message, NewGame, Renderer, text_settings};
use gridgame_api::Pos;
use iced::advanced::graphics;
use iced::advanced::widget::{Id, Operation, operation};
use iced::advanced::{clipboard, renderer};
use iced::futures::{FutureExt, StreamExt};
use iced::keyboard::{self, Key, Modifiers, key::Named};
use iced::{Event, Point, Rectangle, Size, Task, mouse, window};
use iced_runtime::user_interface::{Cache, UserInterface};
use iced_runtime::{Action, task};
use resvg::tiny_skia::{Mask, Pixmap};

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Headless {
    pub app: App,
    pub size: Size,
    pub has_quit: bool,
    renderer: Renderer,
    cache: Cache,
    cursor: mouse::Cursor,
    wakes: mpsc::Receiver<()>,
    screen: (Pixmap, Mask, Option<Frame>),
}

pub fn new_game(game: &str, level: &str) -> NewGame {
    NewGame {
        game: game.into(),
        level: level.into(),
        seed: Some(1),
        seats: Vec::new(),
    }
}

/// The board's place in a window of this size.
pub fn board_bounds(window: Size) -> Rectangle {
    Rectangle::new(
        Point::new(0.0, 51.0),
        Size::new(window.width - 325.0, window.height - 98.0),
    )
}

/// Where a cell is in a window of this size, before any zoom or pan.
pub fn place_of(cell: Pos, table: &Table, window: Size) -> Point {
    let (board, geometry) = (board_bounds(window), Geometry::of(table));
    let viewport = Viewport::first(
        &geometry,
        table.layout().camera,
        (board.width as u32, board.height as u32),
        1.0,
    );
    let (x, y) = viewport.pixel(geometry.frame(cell).unwrap().centre);
    Point::new(board.x + x, board.y + y)
}

pub fn key_event(key: Key, modifiers: Modifiers) -> Event {
    let text = match &key {
        Key::Character(text) => Some(text.clone()),
        Key::Named(Named::Space) => Some(" ".into()),
        _ => None,
    };
    Event::Keyboard(keyboard::Event::KeyPressed {
        modified_key: key.clone(),
        key,
        physical_key: keyboard::key::Physical::Unidentified(
            keyboard::key::NativeCode::Unidentified,
        ),
        location: keyboard::Location::Standard,
        modifiers,
        text: text.filter(|_| !modifiers.command()),
        repeat: false,
    })
}

pub fn click_events(button: mouse::Button) -> [Event; 2] {
    [
        mouse::Event::ButtonPressed(button),
        mouse::Event::ButtonReleased(button),
    ]
    .map(Event::Mouse)
}

impl Headless {
    pub fn open(home: &Path, catalog: Catalog, first: Intent) -> Self {
        let settings = text_settings();
        settings.fonts.into_iter().for_each(|font| {
            graphics::text::font_system()
                .write()
                .unwrap()
                .load_font(font)
        });
        let (wake, wakes) = mpsc::channel();
        let loader = Loader {
            probe: Some(env!("CARGO_BIN_EXE_gridgame").into()),
        };
        let app = App::new(
            Launch {
                catalog,
                loader,
                home: Home::at(home),
                first,
            },
            Arc::new(move || _ = wake.send(())),
        );
        let size = app.window_size();
        let renderer = Renderer::new(settings.default_font, settings.default_text_size);
        let mut window = Self {
            app,
            size,
            has_quit: false,
            renderer,
            cache: Cache::new(),
            cursor: mouse::Cursor::Unavailable,
            wakes,
            screen: blank(size),
        };
        let boot = window.app.boot();
        window.run(boot);
        window.finish_loading();
        window
    }

    pub fn table(&self) -> &Table {
        self.app.table().expect("a game is on screen")
    }

    pub fn send(&mut self, message: Message) {
        let task = self.app.update(message);
        self.run(task);
    }

    /// Does what iced's runtime would, as far as that needs no display.
    fn run(&mut self, task: Task<Message>) {
        let Some(mut actions) = task::into_stream(task) else {
            return;
        };
        // A task yields once before it starts, so "not yet" is final only after a few tries.
        let mut next = || (0..4).find_map(|_| actions.next().now_or_never()).flatten();
        while let Some(action) = next() {
            match action {
                Action::Output(message) => self.send(message),
                Action::Widget(mut operation) => loop {
                    self.with_interface(|interface, renderer| {
                        interface.operate(renderer, operation.as_mut())
                    });
                    let operation::Outcome::Chain(next) = operation.finish() else {
                        break;
                    };
                    operation = next;
                },
                Action::Exit => self.has_quit = true,
                _ => {}
            }
        }
    }

    fn with_interface<T>(
        &mut self,
        work: impl FnOnce(&mut UserInterface<Message, iced::Theme, Renderer>, &mut Renderer) -> T,
    ) -> T {
        let mut interface = UserInterface::build(
            self.app.view(),
            self.size,
            std::mem::take(&mut self.cache),
            &mut self.renderer,
        );
        let result = work(&mut interface, &mut self.renderer);
        self.cache = interface.into_cache();
        result
    }

    /// Handles events that arrive together, with the pointer at `at` if given.
    pub fn feed(&mut self, at: Option<Point>, events: &[Event]) {
        self.cursor = at.map_or(self.cursor, mouse::Cursor::Available);
        let moved = at.map(|position| Event::Mouse(mouse::Event::CursorMoved { position }));
        let (events, cursor, mut messages) = (
            Vec::from_iter(moved.into_iter().chain(events.iter().cloned())),
            self.cursor,
            Vec::new(),
        );
        self.with_interface(|interface, renderer| {
            interface.update(
                &events,
                cursor,
                renderer,
                &mut clipboard::Null,
                &mut messages,
            )
        });
        messages.into_iter().for_each(|message| self.send(message));
    }

    /// Takes in any finished work, and lays out and paints a frame, short of iced's own pixels.
    pub fn frame(&mut self) {
        if self.wakes.try_iter().count() > 0 {
            self.send(Message::Wake);
        }
        let (theme, cursor) = (self.app.theme(), self.cursor);
        self.with_interface(|interface, renderer| {
            interface.update(
                &[Event::Window(
                    window::Event::RedrawRequested(Instant::now()),
                )],
                cursor,
                renderer,
                &mut clipboard::Null,
                &mut Vec::new(),
            );
            interface.draw(
                renderer,
                &theme,
                &renderer::Style {
                    text_color: theme.palette().text,
                },
                cursor,
            );
        });
    }

    /// A frame down to its pixels.
    pub fn present(&mut self) -> &Pixmap {
        self.frame();
        let (pixels, mask, shown) = &mut self.screen;
        let viewport =
            graphics::Viewport::with_physical_size(Size::new(pixels.width(), pixels.height()), 1.0);
        *shown = Some(self.renderer.paint(
            &mut pixels.as_mut(),
            mask,
            &viewport,
            self.app.theme().palette().background,
            shown.as_ref(),
        ));
        pixels
    }

    pub fn resize(&mut self, size: Size) {
        (self.size, self.screen) = (size, blank(size));
        self.send(Message::Resized(size));
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, done: impl Fn(&mut Self) -> bool) {
        let started = Instant::now();
        while !done(self) {
            assert!(
                started.elapsed() < PATIENCE,
                "never: {what}\n{:#?}",
                self.texts().iter().map(|text| &text.0).collect::<Vec<_>>()
            );
            if self.wakes.recv_timeout(Duration::from_millis(20)).is_ok() {
                self.send(Message::Wake);
            }
        }
        self.frame();
    }

    pub fn finish_loading(&mut self) {
        self.wait_until("the game loads", |window| !window.app.is_loading());
    }

    /// Every text on screen, with its place.
    pub fn texts(&mut self) -> Vec<(String, Rectangle)> {
        struct Texts(Vec<(String, Rectangle)>);

        impl Operation for Texts {
            fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
                operate(self);
            }

            fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
                self.0.push((text.into(), bounds));
            }

            fn text_input(
                &mut self,
                _: Option<&Id>,
                bounds: Rectangle,
                field: &mut dyn operation::TextInput,
            ) {
                self.0.push((field.text().into(), bounds));
            }
        }

        let mut texts = Texts(Vec::new());
        self.with_interface(|interface, renderer| interface.operate(renderer, &mut texts));
        texts.0
    }

    pub fn press(&mut self, key: Named) {
        self.feed(None, &[key_event(key.into(), Modifiers::empty())]);
    }
}

fn blank(size: Size) -> (Pixmap, Mask, Option<Frame>) {
    let (width, height) = (size.width as u32, size.height as u32);
    (
        Pixmap::new(width, height).unwrap(),
        Mask::new(width, height).unwrap(),
        None,
    )
}
