//! Passes on the keys that no text field took.
//!
//! It is a widget and no subscription, because a subscription's messages arrive late: in quick
//! typing they would be overtaken by those of a field that has just been focused.

use iced::advanced::widget::{Tree, Widget};
use iced::advanced::{Clipboard, Layout, Shell, layout, mouse, renderer};
use iced::keyboard::key::Named;
use iced::keyboard::{self, Modifiers};
use iced::{Event, Length, Rectangle, Size, Theme};

use super::Way;
use crate::window::{Message, Renderer};

/// A key press.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    key: keyboard::Key,
    /// What it types, if anything.
    pub text: Option<String>,
    pub modifiers: Modifiers,
}

impl Key {
    pub fn named(&self) -> Option<Named> {
        if let keyboard::Key::Named(named) = self.key {
            Some(named)
        } else {
            None
        }
    }

    /// The letter that is pressed with Ctrl, or with Command on a Mac.
    pub fn shortcut(&self) -> Option<&str> {
        self.character()
            .filter(|_| self.modifiers.command() && !self.modifiers.alt())
    }

    /// The key's character without any modifier.
    pub fn character(&self) -> Option<&str> {
        if let keyboard::Key::Character(character) = &self.key {
            Some(character)
        } else {
            None
        }
    }

    pub fn arrow(&self) -> Option<(i32, i32)> {
        match self.named()? {
            Named::ArrowUp => Some((0, -1)),
            Named::ArrowDown => Some((0, 1)),
            Named::ArrowLeft => Some((-1, 0)),
            Named::ArrowRight => Some((1, 0)),
            _ => None,
        }
    }

    /// Which way Tab moves the focus.
    pub fn tab(&self) -> Option<Way> {
        (self.named() == Some(Named::Tab)).then_some(match self.modifiers.shift() {
            true => Way::Previous,
            false => Way::Next,
        })
    }

    /// Which way Tab or an arrow key moves the focus.
    pub fn way(&self) -> Option<Way> {
        self.tab().or(self.arrow().map(Way::of_arrow))
    }

    /// Its name in a game's [`KeyBinding`](gridgame_api::KeyBinding).
    pub fn binding_name(&self) -> Option<String> {
        match self.named() {
            Some(
                named @ (Named::Space
                | Named::Enter
                | Named::Backspace
                | Named::Delete
                | Named::Escape),
            ) => Some(format!("{named:?}").to_lowercase()),
            _ => self.text.as_ref().map(|text| text.to_lowercase()),
        }
    }
}

/// Takes no room. It must come after every other widget, to see what they have captured.
pub struct Listener;

impl Widget<Message, Theme, Renderer> for Listener {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Shrink, Length::Shrink)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, _: &layout::Limits) -> layout::Node {
        layout::Node::default()
    }

    fn draw(
        &self,
        _: &Tree,
        _: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        _: Layout,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
    }

    fn update(
        &mut self,
        _: &mut Tree,
        event: &Event,
        _: Layout,
        _: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<Message>,
        _: &Rectangle,
    ) {
        match event {
            Event::Keyboard(keyboard::Event::KeyPressed {
                key,
                text,
                modifiers,
                ..
            }) => {
                let is_shortcut = modifiers.command() && !modifiers.alt();
                let text = text
                    .as_ref()
                    .filter(|text| !is_shortcut && !text.contains(char::is_control))
                    .map(ToString::to_string);
                let key = Key {
                    key: key.clone(),
                    text,
                    modifiers: *modifiers,
                };
                // A field takes Escape to let go of the focus, but it also closes things.
                if !shell.is_event_captured() || key.named() == Some(Named::Escape) {
                    shell.publish(Message::Key(key));
                } else if key.arrow().is_some() {
                    shell.publish(Message::ArrowInField(key));
                }
            }
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                shell.publish(Message::FocusMayHaveMoved)
            }
            _ => {}
        }
    }
}
