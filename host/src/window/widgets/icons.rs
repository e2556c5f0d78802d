//! The host's own small pictures.

use gridgame_api::{Color, Image, palette};

use crate::paint::Oven;

#[derive(Clone, Copy, Debug)]
pub enum Icon {
    Library,
    Undo,
    Redo,
    Restart,
    Hint,
    New,
    SetUp,
    Save,
    Open,
    Scores,
    Help,
    Settings,
    Plugin,
    Close,
    Play,
    Pause,
    First,
    Back,
    Forward,
    Last,
    ZoomIn,
    ZoomOut,
    Fit,
    Sound,
    Muted,
    Solved,
}

impl Icon {
    pub fn image(self, ink: Color) -> Image {
        let path = match self {
            Self::Library => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
            Self::Undo => "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5 5 0 0 1 0 10H9",
            Self::Redo => "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5 5 0 0 0 0 10H15",
            Self::Restart => "M5.2 8.5A8 8 0 1 1 4.3 14M4.5 3.5v5.2h5.2",
            Self::Hint => "M9.5 17v-1.5a6.3 6.3 0 1 1 5 0V17zM10 21h4",
            Self::New => "M12 4.5v15M4.5 12h15",
            Self::SetUp => {
                "M3.5 7H7M12 7h8.5M3.5 17H12M17 17h3.5M7 7a2.5 2.5 0 1 0 0-.1M12 17a2.5 2.5 0 1 0 \
                 0-.1"
            }
            Self::Save => "M12 3.5V15M7.5 10.5 12 15l4.5-4.5M4 16v4h16v-4",
            Self::Open => "M3 5.5h6.5l2 2.8H21V19H3z",
            Self::Scores => "M3 20v-8h6v8M9 20V5h6v15M15 20v-5h6v5zH3",
            Self::Help => {
                "M12 2.5a9.5 9.5 0 1 0 .1 0M9.3 9.6a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 \
                 17v.1"
            }
            Self::Settings => {
                "M12 5.5a6.5 6.5 0 1 0 .1 0M12 10a2 2 0 1 0 .1 0M12 2.5v3M12 18.5v3M2.5 12h3M18.5 \
                 12h3M5.3 5.3l2 2M16.7 16.7l2 2M5.3 18.7l2-2M16.7 7.3l2-2"
            }
            Self::Plugin => "M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4.5",
            Self::Close => "M6.5 6.5l11 11M17.5 6.5l-11 11",
            Self::Play => "M7.5 5v14L19 12z",
            Self::Pause => "M8.5 5.5v13M15.5 5.5v13",
            Self::First => "M6.5 6v12M17 6l-6 6 6 6",
            Self::Back => "M15 6l-6 6 6 6",
            Self::Forward => "M9 6l6 6-6 6",
            Self::Last => "M17.5 6v12M7 6l6 6-6 6",
            Self::ZoomIn => "M10.5 3.5a7 7 0 1 0 .1 0M15.5 15.5l5 5M7.5 10.5h6M10.5 7.5v6",
            Self::ZoomOut => "M10.5 3.5a7 7 0 1 0 .1 0M15.5 15.5l5 5M7.5 10.5h6",
            Self::Fit => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
            Self::Sound => {
                "M3.5 9.5h3.5L12 5v14l-5-4.5H3.5zM15.5 9a4.3 4.3 0 0 1 0 6M18.3 6.2a8.2 8.2 0 0 1 \
                 0 11.6"
            }
            Self::Muted => "M3.5 9.5h3.5L12 5v14l-5-4.5H3.5zM16 9.5l5 5M21 9.5l-5 5",
            Self::Solved => "M5 12.5l4.8 4.8L19 7",
        };
        let shape = format!(
            r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"/>"#
        );
        Image::drawing_sized(24.0, 24.0, shape)
    }
}

pub fn die(pips: u8) -> Image {
    let spots: &[(u8, u8)] = match pips {
        1 => &[(50, 48)],
        2 => &[(29, 27), (71, 69)],
        3 => &[(29, 27), (50, 48), (71, 69)],
        4 => &[(29, 27), (71, 27), (29, 69), (71, 69)],
        5 => &[(29, 27), (71, 27), (50, 48), (29, 69), (71, 69)],
        6 => &[(30, 25), (70, 25), (30, 48), (70, 48), (30, 71), (70, 71)],
        _ => &[],
    };
    let ink = palette::INK;
    let mut face: String = spots
        .iter()
        .map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="8.5" fill="{ink}"/>"#))
        .collect();
    if spots.is_empty() {
        face = format!(
            r#"<text x="50" y="65" font-size="46" font-weight="bold" text-anchor="middle" fill="{ink}">{pips}</text>"#
        );
    }
    let body = r##"<rect x="4" y="7" width="92" height="91" rx="19" fill="#b9b2a3"/><rect x="5" y="3" width="90" height="89" rx="18" fill="#fff" stroke="#b9b2a3" stroke-width="2"/>"##;
    Image::drawing(format!("{body}{face}"))
}

pub fn logo() -> Image {
    Image::svg(include_str!("../../../assets/gridgame.svg"))
}

pub fn window_icon() -> Option<iced::window::Icon> {
    let pixels = Oven::new(Default::default(), None).draw(&logo().into(), (64, 64));
    iced::window::icon::from_rgba(pixels.into_rgba(), 64, 64).ok()
}
