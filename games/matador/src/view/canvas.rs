//! A few words of SVG that all the art shares.

use std::fmt::Display;

use gridgame_api::prelude::*;

use super::geometry::Rect;

/// How a line of text is set.
#[derive(Clone, Copy)]
pub struct Type {
    size: f32,
    color: Color,
    weight: &'static str,
    anchor: &'static str,
    room: f32,
}

impl Type {
    /// Centred and regular.
    pub const fn new(size: f32, color: Color) -> Self {
        Self {
            size,
            color,
            weight: "normal",
            anchor: "middle",
            room: f32::MAX,
        }
    }

    pub const fn bold(self) -> Self {
        Self {
            weight: "bold",
            ..self
        }
    }

    pub const fn left(self) -> Self {
        Self {
            anchor: "start",
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            anchor: "end",
            ..self
        }
    }

    /// Narrowed where it would be wider than `room`.
    pub const fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }

    /// About how wide a text is in Fira Sans.
    pub fn width(self, text: &str) -> f32 {
        let em = |letter: char| match letter {
            'i' | 'l' | 'j' | 'I' | '.' | ',' | ' ' => 0.28,
            'f' | 't' | 'r' | '-' => 0.38,
            's' | 'c' | 'k' | 'v' | 'y' | '1' => 0.49,
            'm' | 'w' | 'M' | 'W' => 0.83,
            _ => 0.58,
        };
        text.chars().map(em).sum::<f32>() * self.size
    }
}

/// A picture being drawn.
pub struct Canvas {
    pub width: f32,
    pub height: f32,
    shapes: String,
}

impl Canvas {
    pub fn new(width: f32, height: f32) -> Self {
        Self {
            width,
            height,
            shapes: String::new(),
        }
    }

    pub fn covering(rect: Rect) -> Self {
        Self::new(rect.width, rect.height)
    }

    /// The whole canvas, less a margin.
    pub fn inset(&self, margin: f32) -> Rect {
        Rect::new(
            margin,
            margin,
            self.width - 2.0 * margin,
            self.height - 2.0 * margin,
        )
    }

    pub fn add(&mut self, shapes: impl Display) {
        self.shapes += &shapes.to_string();
    }

    /// A rectangle with any paint, given as attributes.
    pub fn shape(
        &mut self,
        Rect {
            x,
            y,
            width,
            height,
        }: Rect,
        radius: f32,
        paint: impl Display,
    ) {
        self.add(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
        ));
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.shape(rect, radius, format_args!(r#"fill="{color}""#));
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, color: Color, width: f32) {
        self.shape(
            rect,
            radius,
            format_args!(r#"fill="none" stroke="{color}" stroke-width="{width}""#),
        );
    }

    /// A raised card that fills the canvas, with its shadow.
    pub fn card(&mut self, radius: f32, color: Color) {
        let face = self.inset(2.0);
        self.shape(
            Rect {
                x: 3.0,
                y: 4.0,
                ..face
            },
            radius,
            r#"opacity=".3""#,
        );
        self.fill(face, radius, color);
    }

    /// Shapes drawn around (0, 0), moved and scaled.
    pub fn place(&mut self, (x, y): (f32, f32), scale: f32, shapes: impl Display) {
        self.add(format_args!(
            r#"<g transform="translate({x} {y}) scale({scale})">{shapes}</g>"#
        ));
    }

    /// One line, on the baseline `y`.
    pub fn text(&mut self, (x, y): (f32, f32), style: Type, text: impl Display) {
        let text = text.to_string();
        let Type {
            size,
            color,
            weight,
            anchor,
            room,
        } = style;
        let narrowing = (room / style.width(&text)).min(1.0);
        self.add(format_args!(
            r#"<text transform="translate({x} {y}) scale({narrowing} 1)" font-family="Fira Sans" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="{color}">{}</text>"#,
            escape_xml(&text)
        ));
    }

    /// Lines around the height `y`.
    pub fn lines(&mut self, (x, y): (f32, f32), style: Type, leading: f32, lines: &[impl Display]) {
        let first = y + style.size * 0.35 - leading * (lines.len() as f32 - 1.0) / 2.0;
        for (number, line) in lines.iter().enumerate() {
            self.text((x, first + leading * number as f32), style, line);
        }
    }

    /// A paragraph across the canvas, around the height `y`.
    pub fn paragraph(&mut self, y: f32, style: Type, text: &str) {
        let room = self.width - 32.0;
        let lines = textwrap::wrap(text, (room / style.size * 2.05) as usize);
        self.lines(
            (self.width / 2.0, y),
            style.within(room),
            style.size * 1.3,
            &lines,
        );
    }

    pub fn image(self) -> Image {
        Image::drawing_sized(self.width, self.height, self.shapes)
    }
}
