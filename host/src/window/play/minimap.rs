//! A panel's small map, with a frame around the part of the board that is in view.

use gridgame_api::abilities::{Area, Point};
use gridgame_api::{Color, MAX_SIDE, palette};
use iced::advanced::widget::{Tree, Widget, tree};
use iced::advanced::{Clipboard, Layout, Shell, layout, mouse, renderer};
use iced::{Event, Length, Rectangle, Size, Theme};

use crate::paint::{Pixels, Rect};
use crate::window::Message;
use crate::window::Renderer;
use crate::window::context::Context;
use crate::window::widgets::Bitmap;

/// Its longer side, in logical pixels.
const SIDE: f32 = 160.0;

pub struct Minimap {
    bitmap: Bitmap,
    size: Size,
}

/// Whether the button is held on the map.
#[derive(Default)]
struct Dragging(bool);

impl Minimap {
    /// `part` is in shares of the whole map.
    pub fn new(rows: &[String], legend: &[(char, Color)], part: Area, cx: &Context) -> Self {
        let clamped = |count: usize| count.clamp(1, MAX_SIDE as usize) as u32;
        let (across, down) = (
            clamped(rows.first().map_or(0, |row| row.chars().count())),
            clamped(rows.len()),
        );
        let size = Size::new(across as f32, down as f32) * (SIDE / across.max(down) as f32);
        let whole = Rect::sized(cx.display().pixels(size));
        let pixel = |share: f32, side: i32| ((share * side as f32) as i32).clamp(0, side);
        let [(left, top), _, (right, bottom), _] = part
            .corners()
            .map(|corner| (pixel(corner.x, whole.width), pixel(corner.y, whole.height)));

        let bitmap = cx.bitmap((rows, legend, left, top, right, bottom), size, |_, _| {
            let mut points = Pixels::filled(Rect::sized((across, down)), palette::INK);
            for (line, row) in points.data.chunks_mut(across as usize).zip(rows) {
                for (point, letter) in line.iter_mut().zip(row.chars()) {
                    let color = legend
                        .iter()
                        .find(|(known, _)| *known == letter)
                        .map_or(palette::INK, |(_, color)| *color);
                    *point = [color.r, color.g, color.b, 255];
                }
            }
            let mut map = Pixels::filled(whole, palette::INK);
            map.draw(&points.into(), whole);
            let (white, line) = (
                Pixels::filled(Rect::sized((1, 1)), palette::WHITE).into(),
                cx.density.round() as i32,
            );
            let (width, height) = (right - left, bottom - top);
            for (x, y, width, height) in [
                (left, top, width, line),
                (left, bottom - line, width, line),
                (left, top, line, height),
                (right - line, top, line, height),
            ] {
                map.draw(
                    &white,
                    Rect {
                        x,
                        y,
                        width,
                        height,
                    },
                );
            }
            map
        });
        Self { bitmap, size }
    }
}

impl Widget<Message, Theme, Renderer> for Minimap {
    fn size(&self) -> Size<Length> {
        Size::new(self.size.width.into(), self.size.height.into())
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Dragging>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Dragging::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, _: &layout::Limits) -> layout::Node {
        layout::Node::new(self.size)
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.bitmap.draw_at(renderer, layout.position(), *viewport);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<Message>,
        _: &Rectangle,
    ) {
        let Dragging(is_dragging) = tree.state.downcast_mut();
        let at = cursor.position_in(layout.bounds());
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                *is_dragging = at.is_some()
            }
            Event::Mouse(mouse::Event::ButtonReleased(_)) => *is_dragging = false,
            Event::Mouse(mouse::Event::CursorMoved { .. }) => {}
            _ => return,
        }
        if let Some(at) = at.filter(|_| *is_dragging) {
            shell.capture_event();
            shell.publish(
                super::Message::Map(Point::new(at.x / self.size.width, at.y / self.size.height))
                    .into(),
            );
        }
    }

    /// Any answer but none keeps the pointer from the board beneath.
    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        if cursor.is_over(layout.bounds()) {
            mouse::Interaction::Pointer
        } else {
            mouse::Interaction::None
        }
    }
}
