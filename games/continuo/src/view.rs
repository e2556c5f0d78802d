//! The table, what floats above it, and the panel.

use gridgame_api::prelude::*;

use crate::Continuo;
use crate::art::{self, Numerals};
use crate::card::{Card, Side};
use crate::rules::{CHEAT_COST, Opening, Points, Slot};

/// The look of a cell or a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Bare,
    Opening {
        inviting: bool,
    },
    /// With its place in the order of laying, from 1.
    Card(Card, usize, Numerals),
    Preview(Card, Points, Numerals),
    Ghost(Card, Numerals),
    Tag(i64),
}

impl Tile {
    pub fn text(self) -> Option<String> {
        match self {
            Self::Card(_, number, _) => Some(number.to_string()),
            Self::Opening { .. } => Some("+".into()),
            _ => None,
        }
    }

    pub fn image(self) -> Image {
        match self {
            Self::Bare => Image::default(),
            Self::Opening { inviting } => art::opening(inviting),
            Self::Card(card, _, numerals) => art::card(card, numerals)
                .ink(palette::INK)
                .paper(palette::PAPER),
            Self::Preview(card, points, numerals) => art::preview(card, points, numerals),
            Self::Ghost(card, numerals) => art::ghost(card, numerals),
            Self::Tag(total) => art::tag(total),
        }
    }
}

/// Brings the cells up to date. The grid then reports only those that differ.
pub fn paint(game: &mut Continuo) {
    let inviting = game.picked.is_some();
    let open = match game.table.cards_left() {
        0 => Tile::Bare,
        _ => Tile::Opening { inviting },
    };
    for opening in game.table.openings() {
        game.tiles.set(opening.cell, open);
    }
    for (&(cell, card), number) in game.table.laid().iter().zip(1..) {
        game.tiles
            .set(cell, Tile::Card(card, number, game.numerals));
    }
}

/// The middle of a cell, in board units.
pub fn centre(cell: Pos) -> Point {
    let height = art::HEX_HEIGHT / 100.0;
    let shift = (cell.y % 2) as f32 / 2.0;
    Point::new(
        cell.x as f32 + 0.5 + shift,
        (cell.y as f32 * 0.75 + 0.5) * height,
    )
}

pub fn layout(_: &Continuo) -> Layout {
    Layout {
        shape: Shape::Hex,
        table: Some(art::TABLE),
        camera: Camera::Growing,
        ..Layout::default()
    }
}

pub fn marks(game: &Continuo) -> Vec<Mark> {
    let last = game
        .last
        .map(|(cell, _)| MarkKind::LastMove.on(cell).colored(palette::WHITE));
    let best = game
        .revealed
        .map(|best| MarkKind::Hint.on(best.cell).colored(palette::YELLOW));
    last.into_iter().chain(best).collect()
}

pub fn sprites(game: &Continuo) -> Vec<Sprite<Tile>> {
    let (mut sprites, preview) = (Vec::new(), game.preview());
    if let Some(best) = game.revealed
        && preview.is_none_or(|(cell, ..)| cell != best.cell)
        && let Ok((card, _)) = game.table.judge(best)
    {
        sprites.push(Sprite::new(Tile::Ghost(card, game.numerals), best.cell));
    }
    if let Some((cell, card, points)) = preview {
        let Point { x, y } = centre(cell);
        let tip = Area::new(Point::new(x, y - 0.7), 0.44, 0.22);
        sprites.push(Sprite::new(
            Tile::Preview(card, points, game.numerals),
            cell,
        ));
        sprites.push(Sprite::new(Tile::Tag(points.total()), tip));
    }
    sprites
}

pub fn panel(game: &Continuo) -> Panel {
    let left = game.table.cards_left();
    let last = game
        .last
        .map_or("–".into(), |(_, points)| format!("+{}", points.total()));
    let mut items = vec![Item::figures([
        ("Score", game.total().to_string()),
        ("Last card", last),
        ("To lay", left.to_string()),
    ])];
    if left > 0 {
        items.extend(hand(game));
    }
    Panel {
        status: status(game),
        items,
    }
}

fn hand(game: &Continuo) -> [Item; 4] {
    let unpicked = game.picked.is_none().then_some("pick a card first");
    let turn = |label, command| Button::new(label, command).disabled(unpicked);
    let cheat = Button::new(format!("Cheat (−{CHEAT_COST})"), "cheat")
        .disabled(game.revealed.map(|_| "the best move is already marked"));
    [
        Item::Heading("Your hand".into()),
        Item::Pictures {
            size: (112, 129),
            pictures: Slot::ALL.map(|slot| held(game, slot)).into(),
        },
        Item::Buttons(vec![
            turn("Turn left", "turn left"),
            turn("Turn right", "turn right"),
        ]),
        Item::Buttons(vec![
            cheat,
            Button::new(format!("Numbers: {}", game.numerals.name()), "numbers"),
        ]),
    ]
}

fn held(game: &Continuo, slot: Slot) -> Picture {
    let caption = slot.to_string();
    let Ok(card) = game.table.card(slot) else {
        return Picture {
            caption,
            ..Picture::new(art::empty_slot(), "empty")
        };
    };
    let turns = game.turns[slot.index()];
    let image = art::card(card.turned(turns), game.numerals);
    let (image, caption) = match game.revealed {
        Some(best) if best.slot == slot => (image.under(art::star()), format!("{slot} (best)")),
        _ => (image, caption),
    };
    Picture {
        image,
        text: match turns {
            0 => card.to_string(),
            _ => format!("{card}, turned {turns}: {}", card.turned(turns)),
        },
        caption,
        selected: game.picked == Some(slot),
        command: Some(format!("pick {slot}")),
    }
}

fn status(game: &Continuo) -> String {
    if game.table.cards_left() == 0 {
        format!("All cards are laid, for {} points.", game.total())
    } else if let Some((.., points)) = game.preview() {
        format!("Here it scores {points}. A click or Enter lays it. The wheel, L and R turn it.")
    } else if game
        .revealed
        .is_some_and(|best| game.aimed_at(best.cell) == Some(best))
    {
        "Click the marked cell to lay the best card.".into()
    } else if game.picked.is_some() {
        "Point at an outlined cell. Match colours or numbers across the edges.".into()
    } else {
        "Pick a card from your hand: click it, or press 1 to 4.".into()
    }
}

/// An opening in words, for the terminal, where a cell has no room for a card's segments.
pub fn describe(opening: &Opening) -> String {
    let sides = Side::ALL.iter().zip(opening.facing);
    let facing = sides.filter_map(|(side, segment)| Some(format!("{side:?} {}", segment?)));
    format!(
        "{} touches {}",
        opening.cell,
        facing.collect::<Vec<_>>().join(", ")
    )
}
