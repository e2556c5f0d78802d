//! Continuo: a solitaire of hexagonal cards, laid edge to edge for points.

mod advisor;
mod art;
mod card;
mod command;
mod deck;
mod rules;
mod snapshot;
mod view;

use gridgame_api::prelude::*;
use gridgame_levels::continuo as decks;

use art::Numerals;
use card::Card;
use command::Command;
use deck::Deck;
use rules::{CHEAT_COST, HEIGHT, Illegal, Placement, Points, Slot, Table, WIDTH};
use view::Tile;

const SHUFFLE: options::Choice<bool> = options::Choice::new(
    "shuffle",
    "Shuffle the deck (unranked)",
    &[("no", false), ("yes", true)],
);

/// The game's name, help and abilities.
pub fn game() -> Definition<Continuo> {
    Definition::new("continuo", "Continuo")
        .tagline("Lay hexagonal cards so that colours and numbers meet.")
        .rules(
            "Lay all 30 cards, one at a time, from an open hand of four. A card may be turned \
             freely, and goes on any empty cell that touches a card.\n\n\
             Where two edges meet with the same colour or the same value, they score the sum of \
             both values. If both are the same, they score twice that. Red 4 on red 2 is 6, red 4 \
             on blue 4 is 8, and yellow 5 on yellow 5 is 20.\n\n\
             A move scores the sum of its edges, times the number of edges that scored: 6 and 20 \
             make (6 + 20) × 2 = 52. So it pays to leave gaps that touch many cards.\n\n\
             Each colour has its own symbol. For 20 points, the cheat shows the move that scores \
             most. Each deck has its own high scores, from unshuffled games.",
        )
        .control("Click a card in the hand", "picks it")
        .control("Wheel, right click", "turns the picked card")
        .control("Click an outlined cell", "lays the picked card there")
        .command("place SLOT TURNS X Y", "lays card SLOT (1–4), turned TURNS (0–5) sixths clockwise, on cell X Y")
        .command("try SLOT TURNS X Y", "holds that card over the cell, to see what it would score")
        .command("cheat", "shows the move that scores most, for 20 points")
        .command("look", "lists the cells that can take a card, and the segments that they touch")
        .command("numbers SIZE", "sets the numbers on the cards to small, medium or large")
        .digit_keys(1..=4, "pick ", "picks a card")
        .key("l", "turn left", "turns the picked card left")
        .key("r", "turn right", "turns the picked card right")
        .key("escape", "unpick", "puts the picked card back")
        .key("c", "cheat", "cheats, for 20 points")
        .key("n", "numbers", "changes the size of the numbers")
        .level_help("A deck: 32 lines such as r6 y2 g1 b3 p5 y4, each a card's segments clockwise from the north-east")
        .default_level("standard")
        .level("standard", decks::STANDARD)
        .level("primaries", decks::PRIMARIES)
        .level("rainbow", decks::RAINBOW)
        .generator("random", "A new deck", |level, _| Ok(Deck::random(&mut Rng::new(level.seed)).to_string()))
        .option(&SHUFFLE)
        .layout(view::layout)
        .marks(view::marks)
        .sprites(view::sprites)
        .panel(view::panel)
        .pointer(Continuo::point)
        .score(Continuo::score)
        .advisor(|game, job| advisor::advise(&game.table, job))
        .turns()
        .snapshots()
}

/// A game in progress.
#[derive(Default)]
pub struct Continuo {
    /// As it was dealt.
    deck: Option<Deck>,
    shuffled: bool,
    table: Table,
    placements: Vec<Placement>,
    last: Option<(Pos, Points)>,
    cheats: u32,
    /// What the cheat found, until the next card is laid.
    revealed: Option<Placement>,

    tiles: Grid<Tile>,
    picked: Option<Slot>,
    /// How far the player has turned the card in each slot.
    turns: [u8; 4],
    hovered: Option<Pos>,
    numerals: Numerals,
}

impl GridGame for Continuo {
    type Element = Tile;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        let (mut deck, shuffled): (Deck, _) = (level.text.parse()?, level.get(&SHUFFLE)?);
        if shuffled {
            Rng::new(level.seed).shuffle(&mut deck.0);
        }
        *self = Self {
            shuffled,
            ..self.dealt(deck)
        };
        view::paint(self);
        Ok(())
    }

    fn run(&mut self, out: &mut dyn GameOutput) -> Reply {
        out.info("Two cards lie with their 6s touching. Lay the others beside them.");
        Ok(Step::viewed())
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        self.obey(Command::parse(command)?, out)
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = Tile> {
        &self.tiles
    }

    fn get_text_for(&self, tile: &Tile) -> Option<String> {
        tile.text()
    }

    fn get_image_for(&self, tile: &Tile) -> Option<Image> {
        Some(tile.image())
    }

    fn grid_element_selected(&mut self, x: u32, y: u32, out: &mut dyn GameOutput) -> Reply {
        self.obey(
            Command::Place(self.aimed_at(Pos::new(x, y)).ok_or(PICK_FIRST)?),
            out,
        )
    }
}

const PICK_FIRST: &str = "first pick a card from your hand: click it, or press 1 to 4";

impl Continuo {
    /// A new game with this deck. The size of the numbers is the player's, and carries over.
    fn dealt(&self, deck: Deck) -> Self {
        Self {
            deck: Some(deck),
            table: Table::new(deck),
            tiles: Grid::new(WIDTH, HEIGHT, Tile::Bare),
            numerals: self.numerals,
            ..Self::default()
        }
    }

    fn total(&self) -> i64 {
        self.table.earned() - CHEAT_COST * i64::from(self.cheats)
    }

    fn score(&self) -> Score {
        let deck = self.deck.filter(|_| !self.shuffled);
        Score::most(self.total(), "points")
            .ranked(deck.map_or(Ranking::Unranked, |deck| Ranking::ByKey(deck.identity())))
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.table.cards_left() == 0).then_some(Outcome::Won)
    }

    /// The picked card, as it is turned now, on this cell.
    fn aimed_at(&self, cell: Pos) -> Option<Placement> {
        self.picked.map(|slot| Placement {
            slot,
            turns: self.turns[slot.index()],
            cell,
        })
    }

    /// The picked card under the pointer, if it may be laid there.
    fn preview(&self) -> Option<(Pos, Card, Points)> {
        let placement = self.aimed_at(self.hovered?)?;
        let (card, points) = self.table.judge(placement).ok()?;
        Some((placement.cell, card, points))
    }

    fn point(&mut self, event: Pointer, out: &mut dyn GameOutput) -> Reply {
        let (cell, sixths) = match event {
            Pointer::Hover(cell) => (cell, 0),
            Pointer::Wheel(cell, notches) if self.picked.is_some() => (Some(cell), notches),
            Pointer::RightClick(cell) if self.picked.is_some() => (Some(cell), 1),
            _ => return Ok(Step::ignored()),
        };
        self.hovered = cell;
        match sixths {
            0 => Ok(Step::viewed()),
            _ => self.obey(Command::Turn(sixths), out),
        }
    }

    fn obey(&mut self, command: Command, out: &mut dyn GameOutput) -> Reply {
        let mut step = Step::viewed();
        match command {
            Command::Place(placement) => {
                let points = self.lay(placement)?;
                announce(placement.cell, points, out);
                step = Step::played(placement).ending(self.outcome());
            }
            Command::Cheat => {
                let (best, points) = self.reveal()?;
                (self.cheats, self.picked) = (self.cheats.saturating_add(1), Some(best.slot));
                out.info(&format!(
                    "The cheat costs {CHEAT_COST}. The best move, “{best}”, scores {points}."
                ));
                step = Step::played("cheat");
            }
            Command::Try(placement @ Placement { slot, turns, cell }) => {
                self.table.judge(placement)?;
                (self.picked, self.turns[slot.index()], self.hovered) =
                    (Some(slot), turns, Some(cell));
            }
            Command::Pick(slot) => {
                self.table.card(slot)?;
                self.picked = Some(slot);
            }
            Command::PutBack => self.picked = None,
            Command::Turn(sixths) => {
                let turns = &mut self.turns[self.picked.ok_or(PICK_FIRST)?.index()];
                *turns = (*turns + sixths.rem_euclid(6) as u8) % 6;
            }
            Command::Numbers(size) => self.numerals = size.unwrap_or(self.numerals.next()),
            Command::Look => {
                let mut openings = self.table.openings().to_vec();
                openings.sort_by_key(|opening| (opening.cell.y, opening.cell.x));
                openings
                    .iter()
                    .for_each(|opening| out.info(&view::describe(opening)));
            }
        }
        view::paint(self);
        Ok(step)
    }

    fn lay(&mut self, placement: Placement) -> Result<Points, Illegal> {
        let points = self.table.lay(placement)?;
        self.placements.push(placement);
        self.last = Some((placement.cell, points));
        (
            self.picked,
            self.revealed,
            self.turns[placement.slot.index()],
        ) = (None, None, 0);
        Ok(points)
    }

    fn reveal(&mut self) -> Result<(Placement, Points), Illegal> {
        let (best, points) = self.table.best()?;
        (self.revealed, self.turns[best.slot.index()]) = (Some(best), best.turns);
        Ok((best, points))
    }
}

fn announce(cell: Pos, points: Points, out: &mut dyn GameOutput) {
    out.info(&format!("The card scores {points}."));
    out.cue(Cue::Appear(vec![cell]));
    // A rising note for each edge that scores.
    let edges = points.scoring_edges().count();
    let scale = [523, 659, 784, 1047, 1319, 1568];
    out.cue(
        if edges == 0 {
            Sound::tap()
        } else {
            Sound::melody(&scale[..edges], 75)
        }
        .into(),
    );
    if edges >= 3 {
        out.cue(Cue::Burst(cell, palette::YELLOW));
    }
}

impl Turns for Continuo {
    fn moves(&self) -> Vec<String> {
        let placements = self
            .table
            .placements()
            .map(|(placement, _)| placement.to_string());
        placements
            .chain(self.outcome().is_none().then(|| "cheat".into()))
            .collect()
    }
}
