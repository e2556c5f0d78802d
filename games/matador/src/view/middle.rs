//! The table in the middle of the board, and the dice, cards and name plates on it.

use gridgame_api::palette::{
    BLUE, FELT, GREEN, INK, ORANGE, PAPER, RED, SAND, WHITE, WOOD, YELLOW,
};
use gridgame_api::prelude::*;

use super::canvas::{Canvas, Type};
use super::geometry::{BOARD, CARD, DEPTH, PLATE, RIM, Rect, SHEET};
use super::icons;
use crate::roster::{Person, Token};
use crate::rules::{Card, Kroner};
use crate::wording;

pub fn backdrop() -> Image {
    let mut canvas = Canvas::new(BOARD + 2.0 * RIM, BOARD + 2.0 * RIM);
    canvas.fill(canvas.inset(0.0), 7.0, WOOD.darker(0.45));
    let (light, dark) = (FELT.lighter(0.08), FELT.darker(0.25));
    canvas.add(format_args!(
        r#"<radialGradient id="felt" r=".75"><stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></radialGradient><g transform="translate({RIM} {RIM})">"#
    ));
    let inner = BOARD - 2.0 * DEPTH;
    canvas.shape(
        Rect::new(DEPTH, DEPTH, inner, inner),
        0.0,
        r#"fill="url(#felt)""#,
    );
    draw_title(&mut canvas);
    let faint = FELT.lighter(0.55);
    canvas.outline(shrunk(SHEET, 5.0), 8.0, FELT.lighter(0.22), 1.5);
    canvas.lines(
        SHEET.centre(),
        Type::new(14.0, faint),
        19.0,
        &["Click a field", "to see its deed"],
    );
    let pack = shrunk(CARD, 6.0);
    canvas.shape(
        Rect {
            x: pack.x + 1.0,
            y: pack.y + 3.0,
            ..pack
        },
        9.0,
        r#"opacity=".3""#,
    );
    canvas.fill(pack, 9.0, RED.darker(0.3));
    canvas.outline(shrunk(pack, 8.0), 5.0, SAND, 1.2);
    let (x, y) = CARD.centre();
    canvas.text((x, y + 8.0), Type::new(58.0, SAND).bold(), "?");
    canvas.text((x, y + 42.0), Type::new(20.0, SAND).bold(), "Prøv lykken");
    canvas.add("</g>");
    canvas.image()
}

fn shrunk(rect: Rect, by: f32) -> Rect {
    Rect::new(
        rect.x + by,
        rect.y + by,
        rect.width - 2.0 * by,
        rect.height - 2.0 * by,
    )
}

/// The game's name between two rows of harbour houses.
fn draw_title(canvas: &mut Canvas) {
    let quay = 184.0;
    let fronts = [
        (YELLOW, 44.0),
        (RED, 54.0),
        (BLUE, 40.0),
        (PAPER, 50.0),
        (ORANGE, 42.0),
        (GREEN, 52.0),
        (SAND, 40.0),
        (RED, 47.0),
    ];
    for (place, (color, height)) in fronts.into_iter().enumerate() {
        let x = 117.0 + 25.0 * place as f32 + if place < 4 { 0.0 } else { 247.0 };
        let (eaves, roof) = (quay - height, INK.mix(color, 0.25));
        canvas.fill(
            Rect::new(x, eaves, 24.0, height),
            0.0,
            color.mix(FELT, 0.12),
        );
        canvas.add(format_args!(
            r#"<path d="M{} {eaves}l13-14 13 14Z" fill="{roof}"/>"#,
            x - 1.0
        ));
        for storey in 0..(height / 12.0) as u8 {
            let y = eaves + 8.0 + 11.0 * f32::from(storey);
            canvas.add(format_args!(r#"<path d="M{} {y}h17" stroke="{INK}" stroke-width="6" stroke-dasharray="4 2.5" opacity=".55"/>"#, x + 3.5));
        }
    }
    canvas.fill(Rect::new(115.0, quay, 450.0, 2.5), 1.0, SAND);
    let (title, middle) = (
        |color| Type::new(46.0, color).bold().within(205.0),
        BOARD / 2.0,
    );
    canvas.text((middle + 1.0, 161.0), title(FELT.darker(0.55)), "MATADOR");
    canvas.text((middle, 159.0), title(PAPER), "MATADOR");
    canvas.text((middle, 177.0), Type::new(11.0, SAND), "K Ø B E N H A V N");
}

pub fn token(token: Token) -> Image {
    let mut canvas = Canvas::new(48.0, 48.0);
    canvas.place((24.0, 23.5), 1.0, icons::piece(token));
    canvas.image()
}

pub fn die(face: u8) -> Image {
    let mut canvas = Canvas::new(68.0, 68.0);
    canvas.card(13.0, SAND);
    canvas.fill(Rect::new(2.0, 2.0, 63.0, 61.0), 12.0, WHITE);
    let pairs = [(2, (16.0, -16.0)), (4, (16.0, 16.0)), (6, (16.0, 0.0))];
    let outer = pairs
        .into_iter()
        .filter(|&(from, _)| face >= from)
        .flat_map(|(_, (x, y))| [(x, y), (-x, -y)]);
    for (x, y) in outer.chain((face % 2 == 1).then_some((0.0, 0.0))) {
        canvas.place(
            (33.5 + x, 32.5 + y),
            1.0,
            format_args!(r#"<circle r="5.8" fill="{INK}"/>"#),
        );
    }
    canvas.image()
}

pub fn card(drawer: &Person, card: Card) -> Image {
    let mut canvas = Canvas::covering(CARD);
    let (middle, accent) = (CARD.width / 2.0, RED.darker(0.2));
    canvas.card(10.0, PAPER);
    canvas.outline(canvas.inset(9.0), 6.0, accent, 1.2);
    canvas.place((24.0, 24.0), 0.4, icons::piece(drawer.token));
    canvas.text(
        (middle, 28.0),
        Type::new(12.5, accent).bold().within(150.0),
        short_name(drawer) + " drew",
    );
    canvas.text(
        (middle, 53.0),
        Type::new(19.0, INK).bold(),
        wording::card_title(card),
    );
    canvas.paragraph(103.0, Type::new(14.0, INK), &wording::card_text(card));
    canvas.image()
}

/// A player's name and cash.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plate {
    pub person: Person,
    /// None once they are out.
    pub cash: Option<Kroner>,
    pub jailed: bool,
    pub deciding: bool,
}

impl Plate {
    pub fn image(&self) -> Image {
        let mut canvas = Canvas::new(PLATE.0, PLATE.1);
        let (ground, ink) = match self.cash {
            Some(_) if self.deciding => (WHITE, INK),
            Some(_) => (FELT.darker(0.45), PAPER),
            None => (FELT.darker(0.25), FELT.lighter(0.45)),
        };
        canvas.fill(canvas.inset(1.0), 8.0, ground);
        if self.deciding {
            canvas.outline(canvas.inset(1.25), 8.0, YELLOW, 2.5);
        }
        match self.cash {
            Some(_) => canvas.place((21.0, 18.5), 0.58, icons::piece(self.person.token)),
            None => canvas.place((21.0, 19.0), 0.58, icons::emblem(self.person.token, ink)),
        }
        let line = |size| {
            Type::new(size, ink)
                .left()
                .within(if self.jailed { 76.0 } else { 100.0 })
        };
        canvas.text((40.0, 16.0), line(12.5), short_name(&self.person));
        canvas.text(
            (40.0, 31.0),
            line(14.0).bold(),
            self.cash.map_or("out".into(), |cash| cash.to_string()),
        );
        if self.jailed {
            canvas.fill(Rect::new(119.0, 9.0, 20.0, 20.0), 3.0, ORANGE.lighter(0.45));
            canvas.place((129.0, 19.0), 0.42, icons::bars());
        }
        canvas.image()
    }
}

/// As much of a name as can be read on a plate.
pub fn short_name(person: &Person) -> String {
    match person.name.char_indices().nth(18) {
        Some((cut, _)) => format!("{}…", &person.name[..cut]),
        None => person.name.clone(),
    }
}
