//! The board as an iced widget.

use std::cell::RefCell;

use iced::advanced::widget::{Tree, Widget};
use iced::advanced::{Clipboard, Layout, Shell, layout, mouse, renderer};
use iced::{Event, Length, Rectangle, Size, Theme, window};

use super::{Mouse, Stage};
use crate::table::Table;
use crate::window::Message;
use crate::window::Renderer;
use crate::window::context::Display;

/// A touchpad's pixels for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 50.0;

pub struct Board<'a> {
    /// Shared, because a board is painted just before iced draws: only then is its size known.
    pub stage: &'a RefCell<Stage>,
    pub table: &'a Table,
    pub display: Display,
}

impl Widget<Message, Theme, Renderer> for Board<'_> {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::Node::new(limits.max())
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let physical = |logical: f32| (logical * self.display.density).round() as i32;
        let corner = (physical(layout.position().x), physical(layout.position().y));
        self.stage
            .borrow()
            .chunks
            .iter()
            .flat_map(|chunk| &chunk.picture)
            .for_each(|picture| renderer.underlay(picture, corner));
    }

    fn update(
        &mut self,
        _: &mut Tree,
        event: &Event,
        layout: Layout,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<Message>,
        _: &Rectangle,
    ) {
        let (bounds, mut stage) = (layout.bounds(), self.stage.borrow_mut());
        if let Event::Window(window::Event::RedrawRequested(now)) = event {
            stage.paint(
                self.table,
                self.display.pixels(bounds.size()),
                self.display,
                *now,
            );
            // Between batches the place is right, and moves under a dialog never arrive here.
            stage.gesture.pointer = cursor.position();
            if let Some(next) = stage.next_frame(*now) {
                shell.request_redraw_at(next);
            }
            return;
        }
        let Event::Mouse(event) = event else { return };
        // iced gives all events of a batch the pointer's last place, which would misplace a quick press.
        if let mouse::Event::CursorMoved { position } = event {
            stage.gesture.pointer = Some(*position);
        }
        let cursor = cursor.position().map_or(cursor, |last| {
            mouse::Cursor::Available(stage.gesture.pointer.unwrap_or(last))
        });
        let is_over = cursor.is_over(bounds);
        let pixel = cursor.position().map(|at| {
            (
                (at.x - bounds.x) * self.display.density,
                (at.y - bounds.y) * self.display.density,
            )
        });
        let event = match (*event, pixel) {
            (mouse::Event::ButtonReleased(_), _) if stage.gesture.is_pressed() => {
                Mouse::Released(pixel.unwrap_or((-1e4, -1e4)))
            }
            (mouse::Event::CursorMoved { .. }, Some(pixel))
                if is_over || stage.gesture.is_pressed() =>
            {
                Mouse::Moved(pixel)
            }
            (mouse::Event::CursorMoved { .. } | mouse::Event::CursorLeft, _) => Mouse::Left,
            (mouse::Event::ButtonPressed(button), Some(pixel)) if is_over => {
                Mouse::Pressed(button, pixel)
            }
            (
                mouse::Event::WheelScrolled {
                    delta: mouse::ScrollDelta::Lines { y, .. },
                },
                Some(pixel),
            ) if is_over => Mouse::Wheel(-y, pixel),
            (
                mouse::Event::WheelScrolled {
                    delta: mouse::ScrollDelta::Pixels { y, .. },
                },
                Some(pixel),
            ) if is_over => Mouse::Wheel(-y / PIXELS_PER_NOTCH, pixel),
            _ => return,
        };
        if stage.cares_about(event) {
            for input in stage.mouse(event) {
                shell.publish(input.into());
            }
            shell.publish(Message::Wake);
        }
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        _: Layout,
        _: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        if self.stage.borrow().gesture.is_holding() {
            mouse::Interaction::Grabbing
        } else {
            mouse::Interaction::None
        }
    }
}
