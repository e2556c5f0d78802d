//! 2048: slide the tiles, and merge equal ones.

use gridgame_api::prelude::*;

type Way = (i32, i32);
const WAYS: [(&str, Way); 4] = [("w", (-1, 0)), ("n", (0, -1)), ("s", (0, 1)), ("e", (1, 0))];

pub fn game() -> Definition<Game> {
    Definition::<Game>::new("2048", "2048")
        .tagline("Slide and merge your way to 2048.")
        .rules("All tiles slide at once, equal ones merge, and a new one appears.\n\nPlay goes on until nothing can move. You win if you have made 2048 by then.")
        .control("Arrow keys", "slide the tiles, as the panel's buttons do")
        .command("WAY", "slides the tiles: n, e, s or w")
        .score(|game| Score::most(game.score, "points"))
        .layout(|_| Layout {
            backdrop: Some(Image::svg(include_str!("../assets/tray.svg"))),
            margin: 0.1,
            ..Layout::default()
        })
        .panel(panel)
        .snapshots()
        .turns()
}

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
        self.add_tile();
        self.add_tile();
        Ok(())
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        let mut words = Words::new(command);
        let way = words.choice("the way", &WAYS)?;
        words.end()?;
        let slides = self.tilt(way);
        slides.first().ok_or("no tile can move that way")?;
        for &(tile, [from, to]) in &slides {
            let vacated = slides.iter().any(|(_, [start, _])| *start == to);
            let (piece, path, beneath) =
                (image(tile), vec![from, to], vacated.then(Image::default));
            out.cue(Cue::Slide {
                piece,
                path,
                beneath,
            });
        }
        out.cue(Cue::Appear(vec![self.add_tile()]));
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
        let sound = |&tile: &u32| tile == 0 || (1..=17).any(|power| tile == 1 << power);
        let size = (state.tiles.width(), state.tiles.height());
        if size != (4, 4) || !state.tiles.values().iter().all(sound) {
            return Err("the board must be 4 × 4, of 0 and powers of two up to 131072".into());
        }
        *self = state;
        Ok(self.outcome())
    }
}

fn panel(game: &Game) -> Panel {
    let buttons = std::iter::zip(["Left", "Up", "Down", "Right"], WAYS)
        .map(|(label, way)| Button::new(label, way.0));
    let status = "Merge equal tiles to make 2048.".into();
    let items = vec![
        Item::figures([("Score", game.score)]),
        Item::Buttons(buttons.collect()),
    ];
    Panel { status, items }
}

fn image(tile: u32) -> Image {
    use palette::*;
    let ramp = [PAPER, YELLOW, ORANGE, RED, PURPLE, BLUE, GREEN, FELT, INK];
    let step = tile.ilog2() as usize - 1;
    let color = ramp[step / 2].mix(ramp[step.div_ceil(2)], 0.5);
    let (edge, ink, size) = (
        color.darker(0.25),
        color.readable_ink(),
        48 - 5 * tile.ilog10(),
    );
    let shapes = format!(
        r#"<rect x="5" y="9" width="90" height="86" rx="10" fill="{edge}"/>
           <rect x="5" y="5" width="90" height="86" rx="10" fill="{color}"/>
           <text x="50" y="48" dy=".35em" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{ink}">{tile}</text>"#
    );
    Image::drawing(shapes).ink(ink).paper(color)
}
