//! The small parts that screens are built from.

mod control;
mod icons;
mod listener;
mod picture;
mod traversal;

pub use control::control;
use iced::widget::text::{IntoFragment, Wrapping};
use iced::widget::{
    Scrollable, TextInput, button, container, row, scrollable, space, text, text_input, tooltip,
};
use iced::{Center, Fill, Theme};
pub use icons::{Icon, die, logo, window_icon};
pub use listener::{Key, Listener};
pub use picture::{Bitmap, Pictures};
pub use traversal::{Way, move_focus};

use super::context::Context;
use super::theme::{self, BOLD, Emphasis};
use super::{Button, Element, Message, Renderer, Text};

pub const TOP_BAR_HEIGHT: f32 = 50.0;

pub fn title<'a>(words: impl IntoFragment<'a>) -> Text<'a> {
    text(words).size(21).font(BOLD)
}

pub fn strong<'a>(words: impl IntoFragment<'a>) -> Text<'a> {
    text(words).font(BOLD)
}

pub fn heading<'a>(words: &str) -> Text<'a> {
    text(words.to_uppercase())
        .size(11)
        .font(BOLD)
        .style(theme::muted)
}

pub fn note<'a>(words: impl IntoFragment<'a>) -> Text<'a> {
    text(words).size(13).style(theme::muted)
}

/// Text that is cut off where it would wrap.
pub fn one_line(words: Text) -> Element {
    container(words.wrapping(Wrapping::None))
        .width(Fill)
        .clip(true)
        .into()
}

pub fn action<'a>(
    label: impl IntoFragment<'a>,
    emphasis: Emphasis,
    message: impl Into<Option<Message>>,
) -> Element<'a> {
    let label = label.into_fragment();
    control(
        label.clone(),
        labelled(label, emphasis).padding([7, 13]),
        message,
    )
}

/// A button that has yet to be made a [`control`].
pub fn labelled<'a>(label: impl IntoFragment<'a>, emphasis: Emphasis) -> Button<'a> {
    let label = if emphasis == Emphasis::Primary {
        strong(label)
    } else {
        text(label)
    };
    button(label.wrapping(Wrapping::None)).style(emphasis.style())
}

/// One of several short choices.
pub fn chip<'a>(
    label: impl IntoFragment<'a>,
    chosen: bool,
    message: impl Into<Option<Message>>,
) -> Element<'a> {
    let (label, style) = (
        label.into_fragment(),
        Emphasis::chosen_if(chosen, Emphasis::Plain).style(),
    );
    control(
        label.clone(),
        button(text(label).size(13)).padding([5, 9]).style(style),
        message,
    )
}

pub fn wrapping<'a>(items: impl IntoIterator<Item = Element<'a>>) -> Element<'a> {
    row(items)
        .spacing(6)
        .align_y(Center)
        .wrap()
        .vertical_spacing(6)
        .into()
}

/// A toolbar button, with its label if there is room, and a tip.
pub fn tool<'a>(
    cx: &Context,
    icon: Icon,
    label: Option<&'a str>,
    tip: &'a str,
    message: impl Into<Option<Message>>,
) -> Element<'a> {
    with_tip(icon_button(cx, icon, label, message.into()), tip)
}

/// A [`tool`] at the window's lower edge, whose tip goes above it.
pub fn low_tool<'a>(
    cx: &Context,
    icon: Icon,
    tip: &'a str,
    message: Option<Message>,
) -> Element<'a> {
    tipped(
        icon_button(cx, icon, None, message),
        tip,
        tooltip::Position::Top,
    )
}

fn icon_button<'a>(
    cx: &Context,
    icon: Icon,
    label: Option<&'a str>,
    message: Option<Message>,
) -> Element<'a> {
    let own = cx.palette();
    let ink = if message.is_some() {
        own.text
    } else {
        own.window.mix(own.muted, 0.55)
    };
    let content = row![cx.picture(&icon.image(ink), 18.0, 18.0)]
        .push(label.map(text))
        .spacing(6)
        .align_y(Center);
    control(
        icon as u8,
        button(content)
            .padding([7, 8])
            .style(Emphasis::Quiet.style()),
        message,
    )
}

pub fn with_tip<'a>(content: impl Into<Element<'a>>, tip: impl IntoFragment<'a>) -> Element<'a> {
    tipped(content.into(), tip, tooltip::Position::Bottom)
}

fn tipped<'a>(
    content: Element<'a>,
    tip: impl IntoFragment<'a>,
    position: tooltip::Position,
) -> Element<'a> {
    let bubble = container(text(tip).size(13))
        .padding([5, 9])
        .max_width(300)
        .style(theme::card);
    tooltip(content, bubble, position)
        .gap(4)
        .delay(std::time::Duration::from_millis(450))
        .into()
}

pub fn field<'a>(
    placeholder: &str,
    value: &str,
    on_input: impl Fn(String) -> Message + 'a,
) -> TextInput<'a, Message, Theme, Renderer> {
    text_input(placeholder, value)
        .on_input(on_input)
        .padding([7, 10])
        .style(theme::field)
}

pub fn scrolling<'a>(content: impl Into<Element<'a>>) -> Scrollable<'a, Message, Theme, Renderer> {
    let bar = scrollable::Scrollbar::new()
        .width(8)
        .scroller_width(5)
        .margin(1);
    scrollable(content)
        .direction(scrollable::Direction::Vertical(bar))
        .style(theme::scrolling)
        .width(Fill)
}

pub fn swatch<'a>(color: gridgame_api::Color, side: f32) -> Element<'a> {
    let style = move |_: &iced::Theme| {
        let outline = iced::border::rounded(side).width(1).color(theme::color(
            color.mix(gridgame_api::Color::hex(0x808080), 0.5),
        ));
        container::background(theme::color(color)).border(outline)
    };
    container(space())
        .width(side)
        .height(side)
        .style(style)
        .into()
}

/// A hairline across, or down if `upright`.
pub fn line<'a>(upright: bool) -> Element<'a> {
    let line = container(space())
        .style(|theme| container::background(theme::color(theme::Palette::of(theme).line)));
    if upright {
        line.width(1).height(Fill)
    } else {
        line.width(Fill).height(1)
    }
    .into()
}

/// The bar at the top of every screen.
pub fn top_bar<'a>(content: iced::widget::Row<'a, Message, Theme, Renderer>) -> Element<'a> {
    iced::widget::column![
        container(content.align_y(Center))
            .padding([0, 10])
            .center_y(TOP_BAR_HEIGHT),
        line(false)
    ]
    .into()
}
