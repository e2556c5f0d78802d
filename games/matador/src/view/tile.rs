//! One field of the board, as text and as a picture.

use gridgame_api::palette::{INK, ORANGE, PAPER, RED, SAND, SLATE, WHITE};
use gridgame_api::prelude::*;

use super::canvas::{Canvas, Type};
use super::geometry::{self, DEPTH, Rect};
use super::icons;
use crate::roster::Token;
use crate::rules::{EXTRA_TAX, Field, Group, HOTEL, INCOME_TAX, Kind, Kroner, START_BONUS};

const NAME: Type = Type::new(11.5, INK);

/// A property with its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Holding {
    pub owner: Token,
    pub houses: u8,
    pub mortgaged: bool,
    pub rent: Kroner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub field: Field,
    pub holding: Option<Holding>,
    /// The letter of the token here, or `*` for several.
    pub visitor: Option<char>,
}

impl Tile {
    /// Two characters for the field or its owner and buildings, and one for who stands here.
    pub fn text(&self) -> String {
        let mut text = match (self.holding, self.field.kind()) {
            (Some(holding), _) => {
                let state = match holding.houses {
                    _ if holding.mortgaged => 'm',
                    0 => '.',
                    HOTEL => 'h',
                    houses => char::from(b'0' + houses),
                };
                format!("{}{state}", holding.owner.letter().to_ascii_lowercase())
            }
            (None, Kind::Property(_)) => self.field.number().to_string(),
            (None, Kind::Start) => "<<".into(),
            (None, Kind::Chance) => "?".into(),
            (None, Kind::IncomeTax | Kind::ExtraTax) => "%".into(),
            (None, Kind::Jail) => "##".into(),
            (None, Kind::Parking) => "()".into(),
            (None, Kind::GoToJail) => ">#".into(),
        };
        text.extend(self.visitor);
        text
    }

    pub fn image(&self) -> Image {
        let mut canvas = Canvas::covering(geometry::frame(self.field));
        let ground = match self.holding {
            Some(holding) if !holding.mortgaged => WHITE.mix(holding.owner.color(), 0.18),
            _ => PAPER,
        };
        canvas.fill(canvas.inset(0.0), 0.0, ground);
        if self.holding.is_some_and(|holding| holding.mortgaged) {
            draw_hatching(&mut canvas);
        }
        if self.field.index().is_multiple_of(10) {
            self.draw_corner(&mut canvas);
        } else {
            self.draw_side(&mut canvas);
        }
        canvas.outline(canvas.inset(0.0), 0.0, SLATE, 1.2);
        let paper = self.field.group().map_or(SAND, icons::group_color);
        canvas.image().paper(paper).ink(paper.readable_ink())
    }

    fn draw_corner(&self, canvas: &mut Canvas) {
        let (middle, title) = (DEPTH / 2.0, Type::new(15.0, INK).bold());
        let icon = icons::of(self.field).unwrap_or_default();
        match self.field.kind() {
            Kind::Jail => {
                let cell = Rect::new(28.0, 0.0, DEPTH - 28.0, 62.0);
                canvas.fill(cell, 0.0, ORANGE.lighter(0.45));
                canvas.outline(cell, 0.0, SLATE, 1.0);
                canvas.text((62.0, 15.0), title, "Jail");
                canvas.place((62.0, 39.0), 1.1, icon);
                canvas.text((middle, 84.0), NAME, "Just visiting");
            }
            Kind::Start => {
                canvas.text((middle, 25.0), Type::new(22.0, RED).bold(), "START");
                canvas.place((middle, 41.0), 0.95, icon);
                canvas.text(
                    (middle, 64.0),
                    NAME,
                    format_args!("Collect {START_BONUS:#}"),
                );
            }
            _ => {
                canvas.text((middle, 20.0), title, self.field);
                canvas.place((middle, 48.0), 1.1, icon);
            }
        }
    }

    fn draw_side(&self, canvas: &mut Canvas) {
        let parts = geometry::parts(self.field);
        let band = self.field.group().map_or(PAPER, icons::group_color);
        if self.field.group().is_some() {
            canvas.fill(parts.band, 0.0, band);
            canvas.outline(parts.band, 0.0, SLATE, 0.7);
        }
        match self.holding.map_or(0, |holding| holding.houses) {
            0 => self.draw_address(canvas, parts.band, band),
            HOTEL => canvas.place(parts.band.centre(), 0.37, icons::hotel()),
            houses => draw_houses(canvas, parts.band, houses),
        }
        let lines = name_lines(self.field.name(), parts.name.width);
        canvas.lines(
            parts.name.centre(),
            NAME.within(parts.name.width),
            12.0,
            &lines,
        );
        // A token takes the picture's place.
        if let Some(icon) = icons::of(self.field).filter(|_| self.visitor.is_none()) {
            canvas.place(parts.stand, 0.6, icon);
        }
        let price = match (self.holding, self.field.kind()) {
            (Some(holding), _) => return self.draw_owner(canvas, parts.label, holding),
            (_, Kind::IncomeTax) => INCOME_TAX,
            (_, Kind::ExtraTax) => EXTRA_TAX,
            (_, Kind::Property(_)) => self.field.price(),
            _ => return,
        };
        canvas.lines(parts.label.centre(), Type::new(11.0, SLATE), 0.0, &[price]);
    }

    /// The field's number, after its group's letter if it has one.
    fn draw_address(&self, canvas: &mut Canvas, band: Rect, ground: Color) {
        let (ink, (x, y)) = (ground.readable_ink(), band.centre());
        let (dx, dy) = if band.width > band.height {
            (13.0, 0.0)
        } else {
            (0.0, 13.0)
        };
        let letter = icons::group_letter(self.field);
        let number = letter.as_ref().map_or((x, y), |_| (x + dx, y + dy));
        canvas.lines(
            number,
            Type::new(10.0, ink.mix(ground, 0.2)),
            0.0,
            &[self.field.number()],
        );
        canvas.lines(
            (x - dx, y - dy),
            Type::new(11.0, ink).bold(),
            0.0,
            letter.as_slice(),
        );
    }

    /// The owner's shape and the rent, on their colour.
    fn draw_owner(&self, canvas: &mut Canvas, label: Rect, holding: Holding) {
        let (color, (x, y)) = (holding.owner.color(), label.centre());
        let rent = match self.field.group() {
            _ if holding.mortgaged => "mortg.".into(),
            Some(Group::Breweries) => format!("×{:#}", holding.rent),
            _ => format!("{:#}", holding.rent),
        };
        canvas.fill(label, 4.0, color);
        canvas.place(
            (label.x + 8.0, y),
            0.34,
            icons::emblem(holding.owner, color.readable_ink()),
        );
        let style = Type::new(11.0, color.readable_ink())
            .bold()
            .within(label.width - 18.0);
        canvas.lines((x + 6.5, y), style, 0.0, &[rent]);
    }
}

fn draw_hatching(canvas: &mut Canvas) {
    let (color, height) = (SAND.darker(0.08), canvas.height);
    let stripes =
        (0..17_u8).map(|stripe| format!("M{} 0l-{height} {height}", 9.0 * f32::from(stripe)));
    let path: String = stripes.collect();
    canvas.add(format_args!(
        r#"<path d="{path}" stroke="{color}" stroke-width="2"/>"#
    ));
}

fn draw_houses(canvas: &mut Canvas, band: Rect, houses: u8) {
    let (x, y) = band.centre();
    for house in 0..houses {
        let offset = 13.0 * (f32::from(house) - f32::from(houses - 1) / 2.0);
        let place = if band.width > band.height {
            (x + offset, y)
        } else {
            (x, y + offset)
        };
        canvas.place(place, 0.31, icons::house());
    }
}

/// A name on one line if it fits, and otherwise broken where its parts meet.
fn name_lines(name: &str, room: f32) -> Vec<String> {
    if NAME.width(name) <= room * 1.04 {
        return vec![name.into()];
    }
    if let Some((first, second)) = name.split_once([' ', '–']) {
        return vec![first.into(), second.into()];
    }
    let endings = [
        "berggade", "brogade", "gade", "vej", "torv", "skaftet", "pladsen", "ningen",
    ];
    match endings.iter().find_map(|ending| name.find(ending)) {
        Some(joint) => vec![format!("{}-", &name[..joint]), name[joint..].into()],
        None => vec![name.into()],
    }
}
