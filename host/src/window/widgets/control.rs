//! A button that the keyboard can reach and press, which iced's own can't.

use std::hash::{BuildHasher, Hash};

use iced::advanced::Renderer as _;
use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Operation, Tree, Widget, tree};
use iced::advanced::{Clipboard, Layout, Shell, layout, mouse, renderer};
use iced::keyboard::key::Named;
use iced::{Color, Event, Length, Rectangle, Size, Theme, border, keyboard};

use crate::window::theme::{self, Palette};
use crate::window::{Button, Element, Message, Renderer};

/// The button, sending `message` on a click, or on Enter or Space while it has the focus.
/// It loses the focus when one with another `purpose` takes its place.
pub fn control<'a>(
    purpose: impl Hash,
    button: Button<'a>,
    message: impl Into<Option<Message>>,
) -> Element<'a> {
    let message = message.into();
    Element::new(Control {
        purpose: rustc_hash::FxBuildHasher.hash_one(purpose),
        button: button.on_press_maybe(message.clone()).into(),
        message,
    })
}

struct Control<'a> {
    purpose: u64,
    button: Element<'a>,
    message: Option<Message>,
}

struct State {
    purpose: u64,
    is_focused: bool,
}

impl Focusable for State {
    fn is_focused(&self) -> bool {
        self.is_focused
    }

    fn focus(&mut self) {
        self.is_focused = true;
    }

    fn unfocus(&mut self) {
        self.is_focused = false;
    }
}

impl Widget<Message, Theme, Renderer> for Control<'_> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State {
            purpose: self.purpose,
            is_focused: false,
        })
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.button)]
    }

    fn diff(&self, tree: &mut Tree) {
        let state = tree.state.downcast_mut::<State>();
        state.is_focused &= state.purpose == self.purpose && self.message.is_some();
        state.purpose = self.purpose;
        tree.diff_children(std::slice::from_ref(&self.button));
    }

    fn size(&self) -> Size<Length> {
        self.button.as_widget().size()
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.button
            .as_widget_mut()
            .layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        if self.message.is_some() {
            operation.focusable(None, layout.bounds(), tree.state.downcast_mut::<State>());
        }
        self.button
            .as_widget_mut()
            .operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<Message>,
        viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_mut::<State>();
        match (event, self.message.as_ref().filter(|_| state.is_focused)) {
            (
                Event::Keyboard(keyboard::Event::KeyPressed {
                    key: keyboard::Key::Named(Named::Enter | Named::Space),
                    ..
                }),
                Some(message),
            ) => {
                shell.publish(message.clone());
                shell.capture_event();
            }
            (Event::Mouse(mouse::Event::ButtonPressed(_)), Some(_)) => {
                state.unfocus();
                shell.request_redraw();
            }
            _ => {}
        }
        let tree = &mut tree.children[0];
        self.button.as_widget_mut().update(
            tree, event, layout, cursor, renderer, clipboard, shell, viewport,
        );
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.button.as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
        if tree.state.downcast_ref::<State>().is_focused {
            let ring = renderer::Quad {
                bounds: layout.bounds().expand(2.0),
                border: border::rounded(theme::RADIUS + 2.0)
                    .width(2)
                    .color(theme::color(Palette::of(theme).text)),
                ..Default::default()
            };
            renderer.fill_quad(ring, Color::TRANSPARENT);
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.button.as_widget().mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            renderer,
        )
    }
}
