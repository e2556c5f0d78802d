//! A quick start on a Linux desktop: three things that the toolkit would wait for.
#![allow(unsafe_code)]

use std::io::Write;
use std::sync::OnceLock;

use iced::advanced::graphics::text::cosmic_text::fontdb::Database;
use iced::advanced::graphics::text::{Paragraph, font_system};
use iced::theme::Mode;
use mundy::{ColorScheme, Interest, Preferences, Subscription};

/// Tells the toolkit what to leave out of the start. It listens only to the environment.
///
/// # Safety
///
/// The program must have no other thread yet.
pub unsafe fn prepare() {
    // Under X11 both Xlib and xkbcommon read the table of dead keys. Given a file that isn't there,
    // Xlib composes nothing, while xkbcommon goes on to the user's file or the system's.
    if std::env::var_os("XCOMPOSEFILE").is_none() {
        unsafe { std::env::set_var("XCOMPOSEFILE", "") };
    }
    // iced would open every font of the system before it shows any text. See `add_system_fonts`.
    let own = std::env::var_os("FONTCONFIG_FILE");
    if let Ok(mut no_fonts) = tempfile::NamedTempFile::new()
        && no_fonts
            .write_all(b"<fontconfig><dir>/dev/null</dir></fontconfig>")
            .is_ok()
    {
        unsafe { std::env::set_var("FONTCONFIG_FILE", no_fonts.path()) };
        font_system();
        match own {
            Some(own) => unsafe { std::env::set_var("FONTCONFIG_FILE", own) },
            None => unsafe { std::env::remove_var("FONTCONFIG_FILE") },
        }
    }
}

static LETTER_IS_MISSING: OnceLock<()> = OnceLock::new();

/// Has the system's fonts added if the bundled ones lack a letter of this text.
pub fn check_letters(paragraph: &Paragraph) {
    let mut glyphs = paragraph.buffer().layout_runs().flat_map(|run| run.glyphs);
    if LETTER_IS_MISSING.get().is_none() && glyphs.any(|glyph| glyph.glyph_id == 0) {
        LETTER_IS_MISSING.set(()).ok();
    }
}

/// Adds the system's fonts on another thread, once they are needed, and then calls `done`.
pub fn add_system_fonts(done: impl FnOnce() + Send + 'static) {
    std::thread::spawn(move || {
        LETTER_IS_MISSING.wait();
        let mut found = Database::new();
        found.load_system_fonts();
        let mut fonts = font_system().write().expect("no text has panicked");
        let known = fonts.raw().db_mut();
        found
            .faces()
            .for_each(|face| _ = known.push_face_info(face.clone()));
        // This adds no font, but has iced lay its text out again.
        fonts.load_font(Vec::new().into());
        done();
    });
}

/// Reports the desktop's theme and each change of it, until the result is dropped. iced can ask
/// too, but it holds up the start for the answer, and then drops it when the window opens.
pub fn watch_theme(report: impl Fn(Mode) + Send + Sync + 'static) -> Subscription {
    Preferences::subscribe(Interest::ColorScheme, move |preferences| {
        report(match preferences.color_scheme {
            ColorScheme::Dark => Mode::Dark,
            ColorScheme::Light | ColorScheme::NoPreference => Mode::Light,
        })
    })
}
