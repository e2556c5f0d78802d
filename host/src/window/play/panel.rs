//! The upper part of the side: the result, and the game's own panel.

use gridgame_api::abilities::{Button, Item, Picture, Row};
use gridgame_api::{Color, Image, palette};
use iced::widget::{button, column, container, progress_bar, row, space, text};
use iced::{Center, Fill, Right, Size};

use super::minimap::Minimap;
use super::{Play, SIDE_WIDTH};
use crate::table::Input;
use crate::text::{capitalised, plain, plain_lines};
use crate::window::context::Context;
use crate::window::theme::{self, Emphasis};
use crate::window::widgets::{
    self, control, heading, labelled, note, one_line, scrolling, strong, swatch, with_tip, wrapping,
};
use crate::window::{self, Element};

const INNER_WIDTH: f32 = SIDE_WIDTH - 28.0;

/// The button, sending a command. It keeps the focus while only the command's arguments change.
fn sending<'a>(button: window::Button<'a>, command: Option<&String>) -> Element<'a> {
    let verb = command.and_then(|command| command.split(' ').next());
    control(
        verb,
        button,
        command.map(|command| Input::Command(command.clone()).into()),
    )
}

impl Play {
    pub(super) fn panel<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let own = &self.table.seen().panel.items;
        let items = column(own.iter().map(|item| self.item(item, cx)))
            .push(own.is_empty().then(|| self.stand_in(cx)));
        let fixed = self
            .result(cx)
            .or_else(|| self.clock_bar(cx))
            .map(|top| container(top).padding(iced::padding::all(14).top(10).bottom(0)));
        column![
            container(fixed),
            scrolling(items.spacing(10).padding([12, 14])).height(Fill)
        ]
        .height(Fill)
        .into()
    }

    /// For a game without a panel: whose turn it is, its score, and its rules.
    fn stand_in<'a>(&'a self, cx: &Context) -> Element<'a> {
        let mover = self
            .table
            .player_to_move()
            .filter(|_| self.table.players().len() > 1);
        let score = self.score().map(widgets::title);
        let rules = crate::help::paragraphs(self.table.about())
            .into_iter()
            .next()
            .map(note);
        column![
            mover.map(|player| self.banner(&format!("{} to move", player.name), player.color, cx)),
            score,
            rules
        ]
        .spacing(10)
        .into()
    }

    fn item<'a>(&'a self, item: &'a Item, cx: &'a Context) -> Element<'a> {
        match item {
            Item::Heading(words) => container(heading(&plain(words)))
                .padding(iced::padding::top(3))
                .into(),
            Item::Text(words) => text(plain_lines(words)).size(13).into(),
            Item::Banner(words, color) => self.banner(words, *color, cx),
            Item::Figures(figures) => {
                let figure = |(label, value): &'a (String, String)| {
                    let size = if figures.len() > 3 || value.len() > 9 {
                        15
                    } else {
                        20
                    };
                    column![
                        one_line(note(plain(label)).size(11)),
                        one_line(strong(plain(value)).size(size))
                    ]
                    .into()
                };
                let lines = figures
                    .chunks(if figures.len() == 4 { 4 } else { 3 })
                    .map(|line| row(line.iter().map(figure)).spacing(6).into());
                container(column(lines).spacing(6))
                    .padding([7, 10])
                    .style(theme::card)
                    .into()
            }
            Item::Progress(label, share) => {
                let style = |theme: &iced::Theme| {
                    let own = theme::Palette::of(theme);
                    progress_bar::Style {
                        background: theme::color(own.control).into(),
                        bar: theme::color(own.accent).into(),
                        border: iced::border::rounded(3),
                    }
                };
                column![
                    text(plain(label)).size(12),
                    progress_bar(0.0..=1.0, share.max(0.0))
                        .girth(6)
                        .style(style)
                ]
                .spacing(3)
                .into()
            }
            Item::Dice(dice) => {
                // While they tumble they show other faces.
                let tumble = self
                    .rolled_at
                    .map_or(0, |rolled| 1 + rolled.elapsed().as_millis() as usize / 60);
                let face = |(index, &pips): (usize, &u8)| match tumble {
                    0 => widgets::die(pips),
                    _ => widgets::die([3, 6, 2, 5, 1, 4][(tumble + 2 * index) % 6])
                        .turned([12, -9][tumble % 2]),
                };
                container(wrapping(
                    dice.iter()
                        .enumerate()
                        .map(|die| cx.picture(&face(die), 56.0, 56.0)),
                ))
                .center_x(Fill)
                .into()
            }
            Item::Table { header, rows } => table(header, rows, |color| self.sign(color, 11.0, cx)),
            Item::Pictures { size, pictures } => {
                let size = Size::new(
                    f32::from(size.0).clamp(1.0, INNER_WIDTH),
                    f32::from(size.1).clamp(1.0, 600.0),
                );
                let pictures = row(pictures.iter().map(|one| picture(one, size, cx)));
                container(pictures.spacing(2).wrap().vertical_spacing(2))
                    .center_x(Fill)
                    .into()
            }
            Item::Buttons(buttons) => {
                wrapping(buttons.iter().map(|spec| self.command_button(spec)))
            }
            // See `minimap`.
            Item::Map { .. } => space().into(),
        }
    }

    fn piece(&self, color: Color) -> Option<&Image> {
        self.table
            .players()
            .iter()
            .find(|player| player.color == color)?
            .piece
            .as_ref()
    }

    /// The piece of the player who has this colour, or else a dot of it.
    pub(super) fn sign<'a>(&self, color: Color, dot: f32, cx: &Context) -> Element<'a> {
        match self.piece(color) {
            Some(piece) => cx.picture(piece, dot + 6.0, dot + 6.0),
            None => swatch(color, dot),
        }
    }

    fn banner<'a>(&self, words: &str, color: Color, cx: &Context) -> Element<'a> {
        let piece = self.piece(color).map(|piece| {
            container(cx.picture(piece, 22.0, 22.0))
                .padding(3)
                .style(theme::filled(palette::PAPER))
        });
        let words = container(strong(plain(words).into_owned()).size(17)).padding([3, 0]);
        container(row![piece, words].spacing(9).align_y(Center))
            .padding([6, 12])
            .width(Fill)
            .style(theme::filled(color))
            .into()
    }

    /// The panel's map, which lies in a corner of the board, where it needs no scrolling to.
    pub(super) fn minimap<'a>(&'a self, cx: &Context) -> Option<Element<'a>> {
        self.table.seen().panel.items.iter().find_map(|item| {
            let Item::Map { rows, legend } = item else {
                return None;
            };
            let map = Element::new(Minimap::new(
                rows,
                legend,
                self.stage.borrow().part_in_view(),
                cx,
            ));
            Some(container(map).padding(3).style(theme::card).into())
        })
    }

    /// What Enter sends: the command of the panel's obvious next step.
    pub(super) fn default_command(&self) -> Option<&str> {
        let buttons = self.table.seen().panel.items.iter().filter_map(|item| {
            if let Item::Buttons(buttons) = item {
                Some(buttons)
            } else {
                None
            }
        });
        buttons
            .flatten()
            .find(|spec| spec.primary && spec.disabled.is_none())
            .map(|spec| spec.command.as_str())
    }

    fn command_button<'a>(&self, spec: &'a Button) -> Element<'a> {
        let emphasis = if spec.primary {
            Emphasis::Primary
        } else {
            Emphasis::Plain
        };
        let can_press = spec.disabled.is_none() && !self.table.waits_for_computer();
        let button = labelled(plain(&spec.label), emphasis).padding([7, 11]);
        let pressed = sending(button, can_press.then_some(&spec.command));
        let key = self
            .table
            .about()
            .keys
            .iter()
            .find(|binding| binding.command == spec.command);
        match spec
            .disabled
            .clone()
            .or(key.map(|binding| format!("Key: {}", capitalised(&binding.key))))
        {
            Some(tip) => with_tip(pressed, capitalised(&plain(&tip))),
            None => pressed,
        }
    }
}

/// A picture or row that may be selected, and may send a command. Without one it does not look disabled.
fn selectable<'a>(
    content: impl Into<Element<'a>>,
    selected: bool,
    command: Option<&String>,
    padding: [u16; 2],
) -> Element<'a> {
    let (style, can_press) = (
        Emphasis::chosen_if(selected, Emphasis::Quiet).style(),
        command.is_some(),
    );
    let style = move |theme: &_, status| {
        style(
            theme,
            if can_press {
                status
            } else {
                button::Status::Active
            },
        )
    };
    sending(button(content).padding(padding).style(style), command)
}

fn picture<'a>(spec: &'a Picture, size: Size, cx: &'a Context) -> Element<'a> {
    let caption = (!spec.caption.is_empty()).then(|| {
        text(plain(&spec.caption))
            .size(11)
            .width(size.width)
            .center()
    });
    let content = column![
        cx.picture_or_text(&spec.image, Some(&spec.text), size),
        caption
    ];
    let framed = selectable(content, spec.selected, spec.command.as_ref(), [3, 3]);
    if spec.text.is_empty() {
        framed
    } else {
        with_tip(framed, plain(&spec.text))
    }
}

fn table<'a>(
    header: &'a [String],
    rows: &'a [Row],
    sign: impl Fn(Color) -> Element<'a>,
) -> Element<'a> {
    let all = || rows.iter().map(|row| &row.cells[..]).chain([header]);
    let count = all().map(<[String]>::len).max().unwrap_or(0);
    // Columns are as wide as their longest text is likely to be; the first takes the rest.
    let width = |column: usize| {
        all()
            .filter_map(|cells| Some(cells.get(column)?.chars().count()))
            .max()
            .unwrap_or(0) as f32
            * 6.9
            + 4.0
    };
    let widths: Vec<_> = (0..count)
        .map(|column| width(column).min(INNER_WIDTH * 0.6))
        .collect();
    let cells = |cells: &'a [String], style: fn(std::borrow::Cow<'a, str>) -> window::Text<'a>| {
        let cell = |(column, words): (usize, &'a String)| match column {
            0 => container(
                style(plain(words))
                    .wrapping(text::Wrapping::WordOrGlyph)
                    .align_x(iced::Left),
            )
            .width(Fill)
            .clip(true)
            .into(),
            _ => container(style(plain(words)))
                .width(widths[column])
                .align_x(Right)
                .into(),
        };
        row(cells.iter().enumerate().map(cell))
            .spacing(5)
            .align_y(Center)
    };
    let line = |spec: &'a Row| {
        let content = row![
            spec.color.map(&sign),
            cells(&spec.cells, |words| text(words).size(13))
        ]
        .spacing(6)
        .align_y(Center);
        selectable(content, spec.selected, spec.command.as_ref(), [3, 6])
    };
    let header = (!header.is_empty())
        .then(|| container(cells(header, |words| note(words).size(11))).padding([1, 6]));
    column![header]
        .extend(rows.iter().map(line))
        .spacing(1)
        .into()
}
