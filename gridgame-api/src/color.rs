use std::fmt;

use serde::{Deserialize, Serialize};

/// An opaque sRGB colour. It prints as `#rrggbb`, so it can be written straight into SVG.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
}

impl Color {
    /// The colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b }
    }

    /// This colour moved towards `other`: not at all for 0, all the way for 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let mix = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8
        };
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
        }
    }

    /// This colour moved towards black.
    pub fn darker(self, share: f32) -> Self {
        self.mix(Self::hex(0), share)
    }

    /// This colour moved towards white.
    pub fn lighter(self, share: f32) -> Self {
        self.mix(palette::WHITE, share)
    }

    /// Dark ink or white, whichever can be read on this colour.
    pub fn readable_ink(self) -> Self {
        let luma = 299 * u32::from(self.r) + 587 * u32::from(self.g) + 114 * u32::from(self.b);
        if luma > 145_000 {
            palette::INK
        } else {
            palette::WHITE
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)
    }
}

impl From<Color> for String {
    fn from(color: Color) -> Self {
        color.to_string()
    }
}

impl TryFrom<String> for Color {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        rgb.map(Self::hex).ok_or("a colour is written #rrggbb")
    }
}

/// The colours that the bundled games share. Use them, and a game looks like one of the family.
pub mod palette {
    use super::Color;

    /// Outlines and text.
    pub const INK: Color = Color::hex(0x23272f);
    /// Highlights, and text on dark ground.
    pub const WHITE: Color = Color::hex(0xffffff);
    /// Cards and light fields.
    pub const PAPER: Color = Color::hex(0xfaf4e6);
    /// Darker fields and the lines between fields.
    pub const SAND: Color = Color::hex(0xe3d3ae);
    /// Frames and crates.
    pub const WOOD: Color = Color::hex(0xb9824a);
    /// A gaming table.
    pub const FELT: Color = Color::hex(0x2c6e5a);
    /// Walls and dark boards.
    pub const SLATE: Color = Color::hex(0x46536a);
    /// A player's colour.
    pub const RED: Color = Color::hex(0xd9453d);
    /// A player's colour.
    pub const ORANGE: Color = Color::hex(0xee8434);
    /// A player's colour.
    pub const YELLOW: Color = Color::hex(0xf4c430);
    /// A player's colour.
    pub const GREEN: Color = Color::hex(0x36a35c);
    /// A player's colour.
    pub const BLUE: Color = Color::hex(0x2f72cf);
    /// A player's colour.
    pub const PURPLE: Color = Color::hex(0x8555c4);
    /// A player's colour.
    pub const PINK: Color = Color::hex(0xee8cb8);
}
