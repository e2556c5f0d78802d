//! The iced application.
//!
//! [`App`] shows one screen (library, set-up or play) and at most one dialog. Anything slow is
//! `Work` on another thread, and anything timed sets the one alarm. Both end in
//! [`Message::Wake`], so an idle window does nothing at all.

mod app;
mod board;
mod context;
#[cfg(target_os = "linux")]
pub(crate) mod desktop;
mod dialog;
mod library;
mod navigation;
mod play;
mod plugins;
mod previews;
mod render;
mod setup;
mod sound;
mod theme;
mod widgets;
mod work;

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;

pub use app::{App, Message};
use iced::futures::channel::mpsc;
use iced::{Size, Task, Theme, window};
pub use navigation::{Intent, NewGame};
pub use render::{Frame, Renderer};

use crate::catalog::{Catalog, Loader};
use crate::paint::FONTS;
use crate::store::Home;
use crate::terminal::Failure;

const SMALLEST: Size = Size::new(800.0, 600.0);

type Element<'a> = iced::Element<'a, Message, Theme, Renderer>;
type Button<'a> = iced::widget::Button<'a, Message, Theme, Renderer>;
type Text<'a> = iced::widget::Text<'a, Theme, Renderer>;

/// What the window starts with.
pub struct Launch {
    pub catalog: Catalog,
    pub loader: Loader,
    pub home: Home,
    pub first: Intent,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no display to open a window on ({0}). To play in the terminal: gridgame play GAME"
)]
struct NoDisplay(String);

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), Failure> {
    // Finding the system's fonts takes a while, and needs no window.
    #[cfg(not(target_os = "linux"))]
    std::thread::spawn(iced::advanced::graphics::text::font_system);
    let (post, inbox) = mpsc::unbounded();
    let send = move |message| _ = post.unbounded_send(message);
    #[cfg(target_os = "linux")]
    let _watch = desktop::watch_theme({
        let send = send.clone();
        move |mode| send(Message::SystemTheme(mode))
    });
    let wake = move || send(Message::Wake);
    #[cfg(target_os = "linux")]
    desktop::add_system_fonts(wake.clone());
    let app = App::new(launch, Arc::new(wake));
    let settings = window::Settings {
        size: app.window_size().max(SMALLEST),
        min_size: Some(SMALLEST),
        icon: widgets::window_icon(),
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "gridgame".into(),
            ..Default::default()
        },
        ..window::Settings::default()
    };

    // iced takes a boot function that it could call twice, and calls it once.
    let unbooted = std::rc::Rc::new(Cell::new(Some((app, inbox))));
    let boot = {
        let unbooted = unbooted.clone();
        move || {
            let (mut app, mut inbox) = unbooted.take().expect("the window boots once");
            let density = window::latest()
                .and_then(window::scale_factor)
                .map(Message::Density);
            // What is known by now, such as the desktop's theme, is in the first frame.
            let mut first = app.boot();
            while let Ok(message) = inbox.try_recv() {
                first = first.chain(app.update(message));
            }
            let first = first.chain(fit_the_monitor(app.window_size()));
            (
                app,
                Task::batch([
                    first,
                    density,
                    iced::system::theme().map(Message::SystemTheme),
                    Task::stream(inbox),
                ]),
            )
        }
    };
    let application = iced::application(boot, App::update, App::view)
        .settings(text_settings())
        .title(App::title)
        .theme(App::theme)
        .subscription(App::subscription)
        .window(settings);

    // With no display, iced panics before it boots.
    match gridgame_api::hosting::contain(|| application.run()) {
        Ok(result) => Ok(result.map_err(|error| error.to_string())?),
        Err(fault) if unbooted.take().is_some() => Err(NoDisplay(display_problem(&fault.0)).into()),
        Err(fault) => Err(format!("gridgame {fault}").into()),
    }
}

/// Shrinks a window that has opened larger than its monitor.
fn fit_the_monitor(size: Size) -> Task<Message> {
    window::latest().and_then(move |id| {
        window::monitor_size(id).and_then(move |monitor| {
            match size.width > monitor.width || size.height > monitor.height {
                true => window::resize(id, size.min(monitor * 0.92)),
                false => Task::none(),
            }
        })
    })
}

/// The fonts and the text size of the window.
pub fn text_settings() -> iced::Settings {
    iced::Settings {
        default_text_size: 14.into(),
        default_font: theme::REGULAR,
        fonts: FONTS.map(Into::into).into(),
        ..Default::default()
    }
}

fn display_problem(panic: &str) -> String {
    let named = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().find_map(|name| {
        Some((
            name,
            PathBuf::from(std::env::var_os(name).filter(|value| !value.is_empty())?),
        ))
    });
    match named {
        Some((name, value)) => format!(
            "{name} is {}, but: {}",
            value.display(),
            panic
                .rsplit("error: ")
                .next()
                .unwrap_or(panic)
                .trim_end_matches([')', '}', ' '])
        ),
        None => "neither DISPLAY nor WAYLAND_DISPLAY is set".into(),
    }
}
