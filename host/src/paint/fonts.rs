//! The bundled fonts, and how text inside pictures finds them.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{self, FontResolver, fontdb};

pub const FONT_FAMILY: &str = "Fira Sans";
/// Regular and bold. iced sets up a font's hinting anew for every paragraph, so these have no hinting
/// programs, and a `maxSizeOfInstructions` of 1, without which it would run an autohinter instead.
pub const FONTS: [&[u8]; 2] = [
    include_bytes!("../../assets/FiraSans-Regular.ttf"),
    include_bytes!("../../assets/FiraSans-SemiBold.ttf"),
];

static BUNDLED: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    for font in FONTS {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    // usvg ends every list of families with serif.
    fonts.set_serif_family(FONT_FAMILY);
    fonts.set_sans_serif_family(FONT_FAMILY);
    Arc::new(fonts)
});

/// Scanning the system's fonts is slow, so it waits for a letter that the bundled ones lack.
static WITH_SYSTEM: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = (**BUNDLED).clone();
    fonts.load_system_fonts();
    fonts.set_serif_family(FONT_FAMILY);
    Arc::new(fonts)
});

pub fn svg_options() -> usvg::Options<'static> {
    let search = FontResolver::default_fallback_selector();
    let select_fallback = Box::new(
        move |letter, tried: &[fontdb::ID], fonts: &mut Arc<fontdb::Database>| {
            search(letter, tried, fonts).or_else(|| {
                *fonts = WITH_SYSTEM.clone();
                search(letter, tried, fonts)
            })
        },
    );
    usvg::Options {
        font_family: FONT_FAMILY.into(),
        fontdb: BUNDLED.clone(),
        font_resolver: FontResolver {
            select_font: FontResolver::default_font_selector(),
            select_fallback,
        },
        ..usvg::Options::default()
    }
}
