//! The two themes, and the style of every widget in them.

use std::sync::LazyLock;

use gridgame_api::Color as Rgb;
use iced::widget::{button, container, scrollable, text, text_input};
use iced::{Border, Color, Font, Theme, border, font};

use crate::paint::{Colors, FONT_FAMILY};

pub const REGULAR: Font = Font::with_name(FONT_FAMILY);
pub const BOLD: Font = Font {
    weight: font::Weight::Semibold,
    ..REGULAR
};
pub const RADIUS: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub window: Rgb,
    pub card: Rgb,
    pub control: Rgb,
    pub line: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub accent: Rgb,
    pub warning: Rgb,
    pub danger: Rgb,
    pub board: Colors,
}

impl Palette {
    pub const LIGHT: Self = Self {
        window: Rgb::hex(0xf7f4ee),
        card: Rgb::hex(0xffffff),
        control: Rgb::hex(0xe9e4da),
        line: Rgb::hex(0xdcd5c7),
        text: Rgb::hex(0x23272f),
        muted: Rgb::hex(0x686c75),
        accent: Rgb::hex(0x1f7a60),
        warning: Rgb::hex(0x9c5400),
        danger: Rgb::hex(0xb9302a),
        board: Colors::LIGHT,
    };
    pub const DARK: Self = Self {
        window: Rgb::hex(0x20242c),
        card: Rgb::hex(0x2a2f39),
        control: Rgb::hex(0x373e4b),
        line: Rgb::hex(0x3b424f),
        text: Rgb::hex(0xeceae5),
        muted: Rgb::hex(0xa0a7b4),
        accent: Rgb::hex(0x5fcfa8),
        warning: Rgb::hex(0xf2b85c),
        danger: Rgb::hex(0xff8a80),
        board: Colors::DARK,
    };

    pub fn of(theme: &Theme) -> &'static Self {
        if theme.extended_palette().is_dark {
            &Self::DARK
        } else {
            &Self::LIGHT
        }
    }

    pub fn theme(&self) -> Theme {
        static THEMES: LazyLock<[Theme; 2]> = LazyLock::new(|| {
            [Palette::LIGHT, Palette::DARK].map(|own| {
                let [background, text, primary, warning, danger] =
                    [own.window, own.text, own.accent, own.warning, own.danger].map(color);
                Theme::custom(
                    "gridgame",
                    iced::theme::Palette {
                        background,
                        text,
                        primary,
                        success: primary,
                        warning,
                        danger,
                    },
                )
            })
        });
        THEMES[usize::from(*self == Self::DARK)].clone()
    }

    fn outline(&self, line: Rgb) -> Border {
        Border {
            color: color(line),
            width: 1.0,
            radius: RADIUS.into(),
        }
    }
}

pub fn color(rgb: Rgb) -> Color {
    Color::from_rgb8(rgb.r, rgb.g, rgb.b)
}

/// How much a button stands out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emphasis {
    Primary,
    Plain,
    /// No ground until the pointer is over it.
    Quiet,
    /// Quiet, but tinted and outlined: the chosen one of several.
    Chosen,
}

impl Emphasis {
    pub fn chosen_if(chosen: bool, otherwise: Self) -> Self {
        if chosen { Self::Chosen } else { otherwise }
    }

    pub fn style(self) -> impl Fn(&Theme, button::Status) -> button::Style {
        move |theme, status| {
            let own = Palette::of(theme);
            let (ground, ink) = match self {
                Self::Primary => (own.accent, own.accent.readable_ink()),
                Self::Plain => (own.control, own.text),
                Self::Quiet => (own.window, own.text),
                Self::Chosen => (own.card.mix(own.accent, 0.16), own.text),
            };
            let (ground, ink) = match status {
                button::Status::Active => (ground, ink),
                button::Status::Hovered => (ground.mix(own.text, 0.09), ink),
                button::Status::Pressed => (ground.mix(own.text, 0.18), ink),
                button::Status::Disabled => (
                    own.window.mix(own.control, 0.5),
                    own.window.mix(own.muted, 0.65),
                ),
            };
            let is_bare = self == Self::Quiet
                && matches!(status, button::Status::Active | button::Status::Disabled);
            button::Style {
                // Clear rather than none: the renderer finds changes by a primitive's index.
                background: Some(
                    if is_bare {
                        Color::TRANSPARENT
                    } else {
                        color(ground)
                    }
                    .into(),
                ),
                text_color: color(ink),
                border: if self == Self::Chosen {
                    own.outline(own.accent)
                } else {
                    border::rounded(RADIUS)
                },
                snap: true,
                ..button::Style::default()
            }
        }
    }
}

/// A large button with a picture.
pub fn tile(chosen: bool) -> impl Fn(&Theme, button::Status) -> button::Style {
    move |theme, status| {
        let own = Palette::of(theme);
        let lit = chosen || matches!(status, button::Status::Hovered | button::Status::Pressed);
        let border = own
            .outline(if lit { own.accent } else { own.line })
            .rounded(12)
            .width(if lit { 2 } else { 1 });
        button::Style {
            background: Some(color(own.card).into()),
            text_color: color(own.text),
            border,
            snap: true,
            ..button::Style::default()
        }
    }
}

pub fn card(theme: &Theme) -> container::Style {
    let own = Palette::of(theme);
    container::background(color(own.card)).border(own.outline(own.line))
}

pub fn sheet(theme: &Theme) -> container::Style {
    let own = Palette::of(theme);
    container::background(color(own.window)).border(own.outline(own.line).rounded(14))
}

pub fn filled(ground: Rgb) -> impl Fn(&Theme) -> container::Style {
    move |_| {
        container::background(color(ground))
            .color(color(ground.readable_ink()))
            .border(
                border::rounded(RADIUS)
                    .width(1)
                    .color(color(ground.mix(Rgb::hex(0x808080), 0.3))),
            )
    }
}

pub fn muted(theme: &Theme) -> text::Style {
    text::Style {
        color: Some(color(Palette::of(theme).muted)),
    }
}

pub fn field(theme: &Theme, status: text_input::Status) -> text_input::Style {
    let own = Palette::of(theme);
    text_input::Style {
        background: color(own.card).into(),
        border: own.outline(if matches!(status, text_input::Status::Focused { .. }) {
            own.accent
        } else {
            own.line
        }),
        icon: color(own.muted),
        placeholder: color(own.card.mix(own.muted, 0.8)),
        value: color(own.text),
        selection: color(own.card.mix(own.accent, 0.35)),
    }
}

pub fn scrolling(theme: &Theme, status: scrollable::Status) -> scrollable::Style {
    let own = Palette::of(theme);
    let mut style = scrollable::default(theme, status);
    style.vertical_rail.background = None;
    style.vertical_rail.scroller.background = color(own.window.mix(own.muted, 0.5)).into();
    style.vertical_rail.scroller.border = border::rounded(3);
    style
}
