//! 2048: slide the tiles, and merge equal ones.

use gridgame_api::{palette::*, prelude::*};

type Way = (i32, i32);
const WAYS: [(&str, Way); 4] = [("w", (-1, 0)), ("n", (0, -1)), ("s", (0, 1)), ("e", (1, 0))];

pub fn game() -> Definition<Game> {
    Definition::<Game>::new("2048", "2048")
        .tagline("Slide and merge your way to 2048.")
        .rules("All tiles slide at once, equal ones merge, and a new one appears.\n\nPlay goes on until nothing can move. You win if you have made 2048 by then.")
        .control("Arrow key", "slides the tiles, as the panel's buttons do")
        .command("WAY", "slides the tiles: n, e, s or w")
        .keys(&[("w", "n"), ("a", "w"), ("s", "s"), ("d", "e")], "slides the tiles")
        .layout(|_| Layout::on(Image::svg(include_str!("../assets/tray.svg")), 0.1))
        .panel(panel)
        .score(|game| Score::most(game.score, "points"))
        .turns()
        .snapshots()
}

/// A game in progress. An empty cell holds 0.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Game {
    tiles: Grid<u32>,
    score: u32,
    rng: Rng,
}

impl Game {
    /// Slides and merges the tiles. Returns each one that moved, with its start and end.
    fn tilt(&mut self, (dx, dy): Way) -> Vec<(u32, [Pos; 2])> {
        let (tiles, mut slides, mut merged) = (&mut self.tiles, vec![], vec![]);
        let mut cells: Vec<_> = tiles.positions().filter(|&at| tiles[at] > 0).collect();
        cells.sort_by_key(|at| -dx * at.x as i32 - dy * at.y as i32);
        for from in cells {
            let (tile, mut to) = (std::mem::take(&mut tiles[from]), from);
            let fits = |&at: &Pos| [0, tile].contains(&tiles[at]) && !merged.contains(&at);
            while let (0, Some(next)) = (tiles[to], tiles.step(to, dx, dy).filter(fits)) {
                to = next;
            }
            merged.extend((tiles[to] > 0).then_some(to));
            self.score = self.score.saturating_add(2 * tiles[to]);
            tiles[to] += tile;
            slides.extend((from != to).then_some((tile, [from, to])));
        }
        slides
    }

    fn add_tile(&mut self) -> Pos {
        let free = Vec::from_iter(Pos::all(4, 4).filter(|&at| self.tiles[at] == 0));
        let cell = *self.rng.pick(&free).expect("a move leaves a cell free");
        self.tiles[cell] = if self.rng.chance(1, 10) { 4 } else { 2 };
        cell
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self.tiles.values().iter().any(|&tile| tile >= 2048);
        let outcome = if won { Outcome::Won } else { Outcome::Lost };
        self.moves().is_empty().then_some(outcome)
    }
}

impl GridGame for Game {
    type Element = u32;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        Words::new(&level.text).end()?;
        (self.tiles, self.score, self.rng) = (Grid::new(4, 4, 0), 0, Rng::new(level.seed));
        _ = [self.add_tile(), self.add_tile()];
        Ok(())
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        let slides = self.tilt(Words::new(command).last_choice("the way", &WAYS)?);
        slides.first().ok_or("no tile can move that way")?;
        let vacated = |cell| slides.iter().any(|&(_, [from, _])| from == cell);
        for &(tile, [from, to]) in &slides {
            let beneath = vacated(to).then(Image::default);
            out.cue(Cue::slide_onto(image(tile), vec![from, to], beneath));
        }
        // On a vacated cell, the new tile would grow in over the one that left.
        let new = Some(self.add_tile()).filter(|&cell| !vacated(cell));
        out.cue(Cue::Appear(Vec::from_iter(new)));
        out.cue(Sound::tap().into());
        Ok(Step::played(command).ending(self.outcome()))
    }

    fn direction_input(&mut self, dx: i32, dy: i32, out: &mut dyn GameOutput) -> Reply {
        let way = WAYS.iter().find(|way| way.1 == (dx, dy));
        way.map_or(Ok(Step::ignored()), |way| self.do_command(way.0, out))
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = u32> {
        &self.tiles
    }

    fn get_text_for(&self, &tile: &u32) -> Option<String> {
        let thousands = (tile >= 1024).then(|| format!("{}k", tile / 1024));
        thousands.or((tile > 0).then(|| tile.to_string()))
    }

    fn get_image_for(&self, &tile: &u32) -> Option<Image> {
        (tile > 0).then(|| image(tile))
    }
}

impl Turns for Game {
    fn moves(&self) -> Vec<String> {
        let open = |way: &&(&str, Way)| !self.clone().tilt(way.1).is_empty();
        WAYS.iter().filter(open).map(|way| way.0.into()).collect()
    }
}

impl Snapshot for Game {
    type State = Self;

    fn snapshot(&self) -> Self {
        self.clone()
    }

    fn restore(&mut self, state: Self) -> Result<Option<Outcome>, Refusal> {
        let is_tile = |&tile: &u32| tile == 0 || (1..=17).any(|power| tile == 1 << power);
        if state.tiles.size() != (4, 4) || !state.tiles.values().iter().all(is_tile) {
            return Err("the board must be 4 × 4, of 0 and powers of two up to 131072".into());
        }
        *self = state;
        Ok(self.outcome())
    }
}

fn panel(game: &Game) -> Panel {
    let labels = ["Left", "Up", "Down", "Right"].iter().zip(WAYS);
    let buttons = labels.map(|(&label, (command, _))| Button::new(label, command));
    let goal = 2 * game.tiles.values().iter().copied().fold(1024, u32::max);
    Panel::new(format!("Slide with the arrow keys to make {goal}."))
        .with(Item::figures([("Score", game.score)]))
        .with(Item::Buttons(buttons.collect()))
}

fn image(tile: u32) -> Image {
    let ramp = [PAPER, YELLOW, ORANGE, RED, PURPLE, BLUE, GREEN, FELT, INK];
    let step = tile.ilog2().min(17) as usize - 1;
    let color = ramp[step / 2].mix(ramp[step.div_ceil(2)], 0.5);
    let slab =
        |y, fill| format!(r#"<rect x="5" y="{y}" width="90" height="87" rx="10" fill="{fill}"/>"#);
    let shapes = slab(8, color.darker(0.25)) + &slab(5, color);
    let number = Image::label(tile, 48 - 5 * tile.ilog10(), color.readable_ink());
    Image::drawing(shapes).paper(color).under(number)
}
