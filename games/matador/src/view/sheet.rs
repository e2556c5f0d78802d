//! The papers that lie in the middle of the board: a deed, or an offer.

use gridgame_api::palette::{INK, PAPER, RED, SAND, SLATE, WHITE, YELLOW};
use gridgame_api::prelude::*;

use super::canvas::{Canvas, Type};
use super::geometry::{Rect, SHEET};
use super::icons;
use super::middle::short_name;
use crate::roster::Person;
use crate::rules::{Bundle, Field, Fields, Group, HOTEL, Kroner, RuleSet};
use crate::wording;

const MARGIN: f32 = 16.0;
const BODY: Type = Type::new(13.5, INK);

/// A property's rents, each with when it is due.
pub fn rents(field: Field, rules: RuleSet) -> Vec<(String, Kroner)> {
    let row = |label: String, count| (label, field.printed_rent(count));
    match field.group() {
        None => Vec::new(),
        Some(Group::Ferries) => (1..=4)
            .map(|count| row(format!("Rent with {count} owned"), count))
            .collect(),
        Some(Group::Breweries) => vec![
            row("Rent for each pip".into(), 1),
            row("With both breweries".into(), 2),
        ],
        Some(_) => {
            let whole = (rules == RuleSet::Standard)
                .then(|| ("Whole group".into(), field.printed_rent(0) * 2));
            let built = (1..=HOTEL)
                .map(|houses| row(format!("With {}", wording::buildings(houses)), houses));
            [row("Rent".into(), 0)]
                .into_iter()
                .chain(whole)
                .chain(built)
                .collect()
        }
    }
}

/// What a property costs to buy and to build on, and what it can be mortgaged for.
pub fn costs(field: Field, rules: RuleSet) -> Vec<(String, Kroner)> {
    let mortgage = (rules == RuleSet::Standard).then(|| field.mortgage());
    let rows = [
        ("Price", Some(field.price())),
        ("Each house", field.house_price()),
        ("Mortgage", mortgage),
    ];
    rows.into_iter()
        .filter_map(|(label, amount)| Some((label.into(), amount?)))
        .collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deed {
    pub field: Field,
    pub rules: RuleSet,
    pub owner: Option<Person>,
    pub mortgaged: bool,
    /// The rent that applies now, or zero.
    pub rent: Kroner,
}

impl Deed {
    pub fn image(&self) -> Image {
        let (field, middle) = (self.field, SHEET.width / 2.0);
        let color = field.group().map_or(SAND, icons::group_color);
        let group =
            icons::group_letter(field).map_or(String::new(), |letter| format!(" · GROUP {letter}"));
        let mut canvas = headed(
            color,
            &format!("FIELD {}{group}", field.number()),
            field.name(),
        );
        if let Some(icon) = icons::of(field) {
            let (y, scale) = if field.group() == Some(Group::Ferries) {
                (88.0, 1.0)
            } else {
                (102.0, 1.5)
            };
            canvas.place((middle, y), scale, icon);
        }
        if let Some(note) = wording::field_note(field, self.rules) {
            canvas.paragraph(196.0, Type::new(15.0, INK), &note);
            return canvas.image();
        }
        let (rents, rule) = (rents(field, self.rules), 187.0);
        let top = rule + 10.0 - 17.0 * rents.len() as f32;
        for (y, (label, rent)) in baselines(top, 17.0).zip(&rents) {
            let due = *rent == self.rent && !self.mortgaged;
            if due {
                canvas.fill(
                    Rect::new(10.0, y - 13.0, SHEET.width - 20.0, 17.0),
                    3.0,
                    YELLOW.lighter(0.5),
                );
            }
            row(
                &mut canvas,
                y,
                if due { BODY.bold() } else { BODY },
                label,
                *rent,
            );
        }
        canvas.fill(
            Rect::new(MARGIN, rule, SHEET.width - 2.0 * MARGIN, 1.0),
            0.0,
            SAND.darker(0.15),
        );
        for (y, (label, cost)) in baselines(rule + 17.0, 16.0).zip(costs(field, self.rules)) {
            row(&mut canvas, y, Type::new(13.0, SLATE), &label, cost);
        }
        match &self.owner {
            Some(owner) => signature(
                &mut canvas,
                261.0,
                owner,
                if self.mortgaged {
                    ": mortgaged"
                } else {
                    " owns it"
                },
            ),
            None => canvas.text(
                (middle, 261.0),
                Type::new(14.0, RED.darker(0.15)).bold(),
                "For sale",
            ),
        }
        canvas.image()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    pub sides: [(Person, Bundle); 2],
    pub mortgaged: Fields,
    pub sent: bool,
}

impl Offer {
    pub fn image(&self) -> Image {
        const LINES: usize = 4;
        let mut canvas = headed(
            SLATE,
            "TRADE",
            if self.sent { "Offer" } else { "Draft offer" },
        );
        for (top, (giver, bundle)) in baselines(82.0, 100.0).zip(&self.sides) {
            signature(&mut canvas, top, giver, " gives");
            let deed = |field: Field| {
                let note = if self.mortgaged.has(field) {
                    " (mortgaged)"
                } else {
                    ""
                };
                (field.group(), format!("{field}{note}"))
            };
            let extras = wording::extras(*bundle).map(|text| (None, text));
            let mut items: Vec<_> = extras.chain(bundle.deeds.iter().map(deed)).collect();
            if items.len() > LINES {
                let more = items.drain(LINES - 1..).count();
                items.push((None, format!("and {more} more")));
            }
            for (y, (group, text)) in baselines(top + 21.0, 18.0).zip(items) {
                if let Some(group) = group {
                    let swatch = Rect::new(MARGIN + 2.0, y - 11.0, 12.0, 12.0);
                    canvas.fill(swatch, 2.0, icons::group_color(group));
                    canvas.outline(swatch, 2.0, SLATE, 0.7);
                }
                canvas.text((MARGIN + 22.0, y), BODY.left().within(158.0), text);
            }
        }
        canvas.image()
    }
}

fn baselines(first: f32, leading: f32) -> impl Iterator<Item = f32> {
    (0..u8::MAX).map(move |line| first + leading * f32::from(line))
}

fn headed(color: Color, kicker: &str, title: &str) -> Canvas {
    let mut canvas = Canvas::covering(SHEET);
    let (head, ink) = (
        Rect::new(9.0, 9.0, SHEET.width - 18.0, 50.0),
        color.readable_ink(),
    );
    canvas.card(9.0, WHITE.mix(PAPER, 0.7));
    canvas.fill(head, 5.0, color);
    canvas.outline(head, 5.0, SLATE, 0.7);
    canvas.text((SHEET.width / 2.0, 26.0), Type::new(10.5, ink), kicker);
    canvas.text(
        (SHEET.width / 2.0, 48.0),
        Type::new(19.0, ink).bold().within(head.width - 14.0),
        title,
    );
    canvas
}

fn row(canvas: &mut Canvas, y: f32, style: Type, label: &str, amount: Kroner) {
    canvas.text((MARGIN, y), style.left(), label);
    canvas.text((SHEET.width - MARGIN, y), style.right(), amount);
}

/// A player's token and name, and a few words after it.
fn signature(canvas: &mut Canvas, y: f32, person: &Person, words: &str) {
    canvas.place((MARGIN + 8.0, y - 5.0), 0.42, icons::piece(person.token));
    let style = Type::new(14.0, INK).bold().left().within(156.0);
    canvas.text((MARGIN + 22.0, y), style, short_name(person) + words);
}
