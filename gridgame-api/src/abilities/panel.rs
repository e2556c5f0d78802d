use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::{Color, Image};

/// What stands beside the board. The window, the terminal and JSON show the same content,
/// except for an [`Item::Map`].
///
/// In the window it is about 300 logical pixels wide, and scrolls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Panel {
    /// One line under the board: how things stand, or what to do next. It is not logged.
    pub status: String,
    /// The content, from the top.
    pub items: Vec<Item>,
}

impl Panel {
    /// A status line, and no items yet.
    pub fn new(status: impl Into<String>) -> Self {
        Self {
            status: status.into(),
            items: Vec::new(),
        }
    }

    /// The same panel with one more item at the bottom.
    pub fn with(mut self, item: Item) -> Self {
        self.items.push(item);
        self
    }
}

/// One part of a [`Panel`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    /// A small title for what follows.
    Heading(String),
    /// A paragraph.
    Text(String),
    /// Large text on a colour, such as whose turn it is.
    Banner(String, Color),
    /// A few figures side by side: each a label and its value.
    Figures(Vec<(String, String)>),
    /// A label, and a bar filled to a share from 0 to 1.
    Progress(String, f32),
    /// Dice, by their pips.
    Dice(Vec<u8>),
    /// A table. Its first column is set to the left, the others to the right.
    Table {
        /// The columns' titles, or none.
        header: Vec<String>,
        /// The rows.
        rows: Vec<Row>,
    },
    /// Pictures in rows that wrap.
    Pictures {
        /// The size of each, in logical pixels.
        size: (u16, u16),
        /// The pictures.
        pictures: Vec<Picture>,
    },
    /// Buttons in rows that wrap.
    Buttons(Vec<Button>),
    /// A small map of the whole board. The window lays it on a corner of the board, outlines the part
    /// in view, and scrolls to a click. The terminal leaves it out.
    Map {
        /// One letter for each point of the map.
        rows: Vec<String>,
        /// The colour of each letter.
        legend: Vec<(char, Color)>,
    },
}

impl Item {
    /// The [`Banner`](Self::Banner) that says whose turn it is, as every bundled game words it.
    pub fn to_move(name: impl Display, color: Color) -> Self {
        Self::Banner(format!("{name} to move"), color)
    }

    /// A [`Table`](Self::Table) with these titles over its columns.
    pub fn table<T: ToString>(
        header: impl IntoIterator<Item = T>,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        Self::Table {
            header: Row::new(header).cells,
            rows: rows.into_iter().collect(),
        }
    }

    /// [`Figures`](Self::Figures) from anything that prints.
    pub fn figures<V: ToString>(figures: impl IntoIterator<Item = (&'static str, V)>) -> Self {
        Self::Figures(
            figures
                .into_iter()
                .map(|(label, value)| (label.into(), value.to_string()))
                .collect(),
        )
    }
}

/// A row of an [`Item::Table`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    /// The text in each column.
    pub cells: Vec<String>,
    /// A swatch before the first column.
    pub color: Option<Color>,
    /// Whether the row stands out.
    pub selected: bool,
    /// The command that a click on the row sends.
    pub command: Option<String>,
}

impl Row {
    /// A plain row.
    pub fn new<T: ToString>(cells: impl IntoIterator<Item = T>) -> Self {
        Self {
            cells: cells.into_iter().map(|cell| cell.to_string()).collect(),
            ..Self::default()
        }
    }
}

/// One of [`Item::Pictures`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Picture {
    /// What the window shows. JSON lines leave it out.
    #[serde(skip_serializing_if = "is_blank")]
    pub image: Image,
    /// What the terminal shows in its place, and the window as a tooltip.
    pub text: String,
    /// A word or two under the image.
    pub caption: String,
    /// Whether it is framed.
    pub selected: bool,
    /// The command that a click on it sends.
    pub command: Option<String>,
}

fn is_blank(image: &Image) -> bool {
    *image == Image::default()
}

impl Picture {
    /// A picture that can't be clicked, and the text that stands for it.
    pub fn new(image: Image, text: impl Into<String>) -> Self {
        Self {
            image,
            text: text.into(),
            ..Self::default()
        }
    }
}

/// A button that sends a command.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Button {
    /// What it says.
    pub label: String,
    /// What it sends.
    pub command: String,
    /// Whether it is the obvious next step, or a switch that is on.
    pub primary: bool,
    /// Why it can't be pressed now.
    pub disabled: Option<String>,
}

impl Button {
    /// An ordinary button.
    pub fn new(label: impl Into<String>, command: impl ToString) -> Self {
        Self {
            label: label.into(),
            command: command.to_string(),
            ..Self::default()
        }
    }

    /// The same button, standing out if `primary`.
    pub fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    /// The same button, which can't be pressed if there is a reason `why` not.
    pub fn disabled(self, why: Option<impl Display>) -> Self {
        Self {
            disabled: why.map(|why| why.to_string()),
            ..self
        }
    }
}
