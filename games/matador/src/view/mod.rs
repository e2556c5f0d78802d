//! The position as cells, sprites and marks. The side panel is in [`panel`].

mod canvas;
pub mod geometry;
mod icons;
mod middle;
mod panel;
mod prompt;
mod sheet;
mod tile;

use gridgame_api::prelude::*;

use crate::Matador;
use crate::roster::{Person, Token};
use crate::rules::{Card, Field, Fields, Move, Phase, Seat, Table, Trade};
use geometry::{BOARD, Rect, WIDTH};
use middle::Plate;
pub use middle::token;
use sheet::{Deed, Offer};
use tile::{Holding, Tile};

pub const DICE_SPRITES: [u32; 2] = [10, 11];

pub fn token_sprite(seat: Seat) -> u32 {
    seat.index() as u32
}

/// What a cell or a sprite shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    Blank,
    Tile(Tile),
    Token(Token),
    Die(u8),
    Card(Person, Card),
    Deed(Deed),
    Offer(Offer),
    Plate(Plate),
}

impl Element {
    pub(crate) fn text(&self) -> Option<String> {
        match self {
            Self::Tile(tile) => Some(tile.text()),
            Self::Blank => Some(" ".into()),
            _ => None,
        }
    }

    pub(crate) fn image(&self) -> Option<Image> {
        Some(match self {
            Self::Blank => return None,
            Self::Tile(tile) => tile.image(),
            Self::Token(token) => middle::token(*token),
            Self::Die(face) => middle::die(*face),
            Self::Card(drawer, card) => middle::card(drawer, *card),
            Self::Deed(deed) => deed.image(),
            Self::Offer(offer) => offer.image(),
            Self::Plate(plate) => plate.image(),
        })
    }
}

pub fn layout() -> Layout {
    let outline = |field| {
        let frame = geometry::frame(field).area();
        Outline {
            cell: geometry::cell(field),
            polygon: frame.corners().into(),
            frame,
        }
    };
    Layout {
        shape: Shape::Outlines {
            width: BOARD / WIDTH,
            height: BOARD / WIDTH,
            cells: Field::all().map(outline).collect(),
        },
        ..Layout::on(middle::backdrop(), geometry::RIM / WIDTH)
    }
}

/// The fields that a move is about.
pub fn concerned(choice: Move, table: &Table) -> Fields {
    match (choice, table.phase()) {
        (
            Move::Build(field)
            | Move::Sell(field)
            | Move::Mortgage(field)
            | Move::Unmortgage(field),
            _,
        )
        | (_, Phase::Buy(field)) => field.into(),
        (Move::Offer(trade), _) | (_, Phase::Offer(trade)) => trade.give.deeds | trade.get.deeds,
        (_, Phase::Auction(auction)) => auction.field.into(),
        _ => Fields::NONE,
    }
}

impl GridProvider for Matador {
    type Element = Element;

    fn width(&self) -> u32 {
        geometry::SIDE
    }

    fn height(&self) -> u32 {
        geometry::SIDE
    }

    fn element_at(&self, cell: Pos) -> Element {
        let (table, Some(field)) = (self.table(), geometry::field_at(cell)) else {
            return Element::Blank;
        };
        let holding = table.owner(field).map(|owner| Holding {
            owner: self.roster.token(owner),
            houses: table.houses_on(field),
            mortgaged: table.mortgaged.has(field),
            rent: table.rent(field),
        });
        let here = table.standing().filter(|&seat| table[seat].field == field);
        let visitor = here
            .map(|seat| self.roster.token(seat).letter())
            .reduce(|_, _| '*');
        Element::Tile(Tile {
            field,
            holding,
            visitor,
        })
    }
}

impl Matador {
    pub(crate) fn marks(&self) -> Vec<Mark> {
        let table = self.table();
        let mark = |kind: MarkKind, field| kind.on(geometry::cell(field));
        let at_stake = concerned(self.desk.draft().map_or(Move::Pass, Move::Offer), table);
        let mut marks: Vec<_> = at_stake
            .iter()
            .map(|field| mark(MarkKind::Selected, field).colored(palette::ORANGE))
            .collect();
        let mover = mark(MarkKind::LastMove, table[table.current].field);
        marks.push(mover.colored(self.roster.token(table.current).color()));
        marks.extend(
            self.desk
                .selected
                .map(|field| mark(MarkKind::Selected, field)),
        );
        marks
    }

    pub(crate) fn sprites(&self) -> Vec<Sprite<Element>> {
        let table = self.table();
        let lying = |element, rect: Rect| Sprite::new(element, rect.area());
        let mut sprites = Vec::new();
        for (place, &seat) in table.order.iter().enumerate() {
            sprites.push(lying(
                self.plate(seat),
                geometry::plate(place, table.order.len()),
            ));
        }
        for (die, face) in table.dice.into_iter().flatten().enumerate() {
            sprites.push(lying(Element::Die(face), geometry::DICE[die]).with_id(DICE_SPRITES[die]));
        }
        sprites.extend(table.card.map(|(drawer, card)| {
            let card = Element::Card(self.roster.person(drawer).clone(), card);
            lying(card, geometry::CARD)
        }));
        sprites.extend(self.sheet().map(|sheet| lying(sheet, geometry::SHEET)));
        // The mover's token comes last, and so lies on top.
        let movers = table
            .rivals(table.current)
            .chain(table.standing().filter(|&seat| seat == table.current));
        sprites.extend(movers.map(|seat| self.token(seat)));
        sprites
    }

    fn plate(&self, seat: Seat) -> Element {
        let (table, player) = (self.table(), &self.table()[seat]);
        Element::Plate(Plate {
            person: self.roster.person(seat).clone(),
            cash: (!player.out).then_some(player.cash),
            jailed: player.jail.is_some(),
            deciding: table
                .winners()
                .map_or(seat == table.decider(), |winners| winners.contains(&seat)),
        })
    }

    fn token(&self, seat: Seat) -> Sprite<Element> {
        let table = self.table();
        let spot = |seat: Seat| (table[seat].field, table[seat].jail.is_some());
        let together = table.standing().filter(|&other| spot(other) == spot(seat));
        let place = together.clone().take_while(|&other| other != seat).count();
        let (field, jailed) = spot(seat);
        let area = geometry::token_area(field, place, together.count(), jailed);
        Sprite::new(Element::Token(self.roster.token(seat)), area).with_id(token_sprite(seat))
    }

    fn sheet(&self) -> Option<Element> {
        let table = self.table();
        let side = |trade: Trade| (self.roster.person(trade.from).clone(), trade.give);
        if let Some(trade) = table
            .offer
            .or(self.desk.draft())
            .filter(|_| self.desk.selected.is_none())
        {
            let sides = [side(trade), side(trade.reversed())];
            return Some(Element::Offer(Offer {
                sides,
                mortgaged: table.mortgaged,
                sent: table.offer.is_some(),
            }));
        }
        let field = self.desk.shown(table)?;
        Some(Element::Deed(Deed {
            field,
            rules: table.rules,
            owner: table
                .owner(field)
                .map(|owner| self.roster.person(owner).clone()),
            mortgaged: table.mortgaged.has(field),
            rent: table.rent(field),
        }))
    }
}
