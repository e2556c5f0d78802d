use std::fmt::{self, Display};

use crate::Color;

/// A line of text in a [drawing](crate::Image::drawing). It prints as SVG, with its text escaped.
///
/// ```
/// use gridgame_api::{Image, Label, palette};
///
/// let name = Label::new("Ann & Ben", 20.0, palette::INK).at(50.0, 80.0);
/// assert!(name.to_string().ends_with(">Ann &amp; Ben</text>"));
/// let plate = Image::drawing(format!(r#"<circle cx="50" cy="35" r="25"/>{name}"#));
/// ```
#[derive(Clone, Debug)]
pub struct Label {
    text: String,
    size: f32,
    color: Color,
    place: (f32, f32),
    weight: &'static str,
    anchor: &'static str,
}

impl Label {
    /// Bold text of this font size, centred on (0, 0).
    pub fn new(text: impl Display, size: f32, color: Color) -> Self {
        Self {
            text: text.to_string(),
            size,
            color,
            place: (0.0, 0.0),
            weight: "bold",
            anchor: "middle",
        }
    }

    /// The same label at another point, which is halfway up its capitals and digits.
    pub fn at(self, x: f32, y: f32) -> Self {
        Self {
            place: (x, y),
            ..self
        }
    }

    /// The same label, bold or regular.
    pub fn bold(self, bold: bool) -> Self {
        let weight = if bold { "bold" } else { "normal" };
        Self { weight, ..self }
    }

    /// The same label, starting at its point.
    pub fn flush_left(self) -> Self {
        Self {
            anchor: "start",
            ..self
        }
    }

    /// The same label, ending at its point.
    pub fn flush_right(self) -> Self {
        Self {
            anchor: "end",
            ..self
        }
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            size,
            color,
            place: (x, y),
            weight,
            anchor,
            ..
        } = self;
        write!(
            f,
            r#"<text x="{x}" y="{y}" dy=".35em" text-anchor="{anchor}" font-size="{size}" font-weight="{weight}" fill="{color}">{}</text>"#,
            escape_xml(&self.text)
        )
    }
}

/// Makes any text, such as a player's name, safe to write into SVG.
///
/// ```
/// assert_eq!(gridgame_api::escape_xml("<B&\"\u{7}"), "&lt;B&amp;&quot;\u{fffd}");
/// ```
pub fn escape_xml(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '&' => safe.push_str("&amp;"),
            '"' => safe.push_str("&quot;"),
            '\'' => safe.push_str("&apos;"),
            // XML has no way to write these, escaped or not.
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(letter),
        }
    }
    safe
}
