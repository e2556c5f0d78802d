use std::fmt::Display;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Color, Label};

/// A picture made of layers, drawn bottom first. Each layer is scaled to fit the space it is given.
///
/// ```
/// use gridgame_api::{Image, palette};
///
/// let red = palette::RED;
/// let disc = Image::drawing(format!(r#"<circle cx="50" cy="50" r="40" fill="{red}"/>"#));
/// let cell = Image::fill(palette::PAPER).under(disc).ink(red);
/// assert_eq!(cell.layers.len(), 2);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Image {
    /// The layers, bottom first.
    pub layers: Vec<Layer>,
    /// The colour of the cell's text, in the terminal and wherever else it is drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ink: Option<Color>,
    /// The colour behind the cell's text in the terminal, and where the image fails to load.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Color>,
}

/// One layer of an [`Image`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Layer {
    /// What is drawn.
    pub source: Source,
    /// Degrees clockwise about the centre.
    #[serde(default)]
    pub turn: i32,
}

/// Where a [`Layer`] comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// One colour, edge to edge.
    Fill(Color),
    /// The cell's own text.
    Text,
    /// An SVG document.
    Svg(Arc<str>),
    /// A PNG file's bytes.
    Png(#[serde(with = "base64_text")] Arc<[u8]>),
    /// An SVG or PNG file, named relative to the plugin's folder.
    File(String),
    /// An SVG or PNG file at an `http` or `https` address.
    Url(String),
    /// An SVG or PNG that has crossed the plugin boundary before, by its number. Only the export
    /// macro makes these.
    Sent(usize),
}

impl Image {
    /// SVG shapes on a canvas of 100 × 100. Text is set in Fira Sans, regular or bold.
    pub fn drawing(shapes: impl Display) -> Self {
        Self::drawing_sized(100.0, 100.0, shapes)
    }

    /// SVG shapes on a canvas of any size.
    pub fn drawing_sized(width: f32, height: f32, shapes: impl Display) -> Self {
        Self::svg(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>"#
        ))
    }

    /// Bold text in the middle of a canvas of 100 × 100, with `size` as its font size there. The
    /// text is escaped, and `color` is the cell's [`ink`](Self::ink) too.
    ///
    /// ```
    /// use gridgame_api::{Image, palette};
    ///
    /// let cell = Image::fill(palette::PAPER).under(Image::label(7, 60, palette::RED));
    /// assert_eq!(cell.ink, Some(palette::RED));
    /// ```
    pub fn label(text: impl Display, size: u32, color: Color) -> Self {
        Self::drawing(Label::new(text, size as f32, color).at(50.0, 50.0)).ink(color)
    }

    /// A whole SVG document, such as one from `include_str!`.
    pub fn svg(document: impl Into<Arc<str>>) -> Self {
        Self::of(Source::Svg(document.into()))
    }

    /// A PNG file's bytes, such as those from `include_bytes!`.
    pub fn png(bytes: &[u8]) -> Self {
        Self::of(Source::Png(bytes.into()))
    }

    /// An SVG or PNG file beside the plugin.
    pub fn file(name: impl Into<String>) -> Self {
        Self::of(Source::File(name.into()))
    }

    /// An SVG or PNG file on the web. The cell shows its text until the file has arrived.
    pub fn url(address: impl Into<String>) -> Self {
        Self::of(Source::Url(address.into()))
    }

    /// One colour, edge to edge. It is the cell's colour in the terminal too.
    pub fn fill(color: Color) -> Self {
        Self::of(Source::Fill(color)).paper(color)
    }

    /// This image with `top` drawn over it. Where both have text colours, those of `top` count.
    pub fn under(mut self, top: Self) -> Self {
        self.layers.extend(top.layers);
        Self {
            layers: self.layers,
            ink: top.ink.or(self.ink),
            paper: top.paper.or(self.paper),
        }
    }

    /// This image with the cell's text drawn over it. Otherwise the image takes the text's place.
    pub fn with_text(self) -> Self {
        self.under(Self::of(Source::Text))
    }

    /// This image turned clockwise.
    pub fn turned(mut self, degrees: i32) -> Self {
        for layer in &mut self.layers {
            layer.turn = (layer.turn + degrees % 360).rem_euclid(360);
        }
        self
    }

    /// Sets [`ink`](field@Self::ink).
    pub fn ink(self, color: Color) -> Self {
        Self {
            ink: Some(color),
            ..self
        }
    }

    /// Sets [`paper`](field@Self::paper).
    pub fn paper(self, color: Color) -> Self {
        Self {
            paper: Some(color),
            ..self
        }
    }

    fn of(source: Source) -> Self {
        Self {
            layers: vec![Layer { source, turn: 0 }],
            ..Self::default()
        }
    }
}

mod base64_text {
    use std::sync::Arc;

    use base64::prelude::{BASE64_STANDARD, Engine};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<[u8]>, D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(deserializer)?);
        bytes.map(Arc::from).map_err(Error::custom)
    }
}
