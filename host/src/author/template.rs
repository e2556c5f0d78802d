//! A small game to start from: put out all the lamps.
//!
//! `cargo doc --open -p gridgame-api` shows everything that a game can do.

use gridgame_api::prelude::*;

const SIZE: options::Number = options::Number::new("size", "Lamps along a side", 3..=9, 5);

/// The game's name, help and abilities.
pub fn game() -> Definition<Game> {
    Definition::<Game>::new("lights-out", "Lights Out")
        .tagline("Put out all the lamps.")
        .rules("Pressing a lamp switches it and its four neighbours. Put them all out.")
        .control("Click", "presses a lamp")
        .command("X Y", "presses the lamp in column X and row Y")
        .option(&SIZE)
        .panel(|game| {
            Panel::new(format!("Put out {}.", counted(game.lit(), "lamp", "lamps")))
                .with(Item::figures([("Presses", game.presses)]))
        })
        .score(|game| Score::fewest(game.presses, "presses"))
}

gridgame_api::export!(game);

/// A game in progress.
#[derive(Default)]
pub struct Game {
    lamps: Grid<bool>,
    presses: u32,
}

impl Game {
    fn lit(&self) -> usize {
        self.lamps.values().iter().filter(|&&lit| lit).count()
    }

    /// Switches a lamp and its neighbours, and returns them.
    fn press(&mut self, cell: Pos) -> Vec<Pos> {
        let cross: Vec<_> = [(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)]
            .into_iter()
            .filter_map(|(dx, dy)| self.lamps.step(cell, dx, dy))
            .collect();
        for &lamp in &cross {
            self.lamps[lamp] ^= true;
        }
        cross
    }
}

impl GridGame for Game {
    /// Whether a lamp is lit.
    type Element = bool;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        let (size, mut rng) = (level.get(&SIZE)?, Rng::new(level.seed));
        *self = Self {
            lamps: Grid::new(size, size, false),
            presses: 0,
        };
        // A board that was made by pressing can be solved by pressing.
        while self.lit() == 0 {
            for _ in 0..size {
                self.press(Pos::new(rng.below(size), rng.below(size)));
            }
        }
        Ok(())
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        let cell = self.lamps.parse_cell(command)?;
        out.cue(Cue::Appear(self.press(cell)));
        out.cue(Sound::tap().into());
        self.presses += 1;
        Ok(Step::played(cell).ending((self.lit() == 0).then_some(Outcome::Won)))
    }

    fn grid_element_selected(&mut self, x: u32, y: u32, out: &mut dyn GameOutput) -> Reply {
        self.do_command(&format!("{x} {y}"), out)
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = bool> {
        &self.lamps
    }

    fn get_text_for(&self, &lit: &bool) -> Option<String> {
        lit.then(|| "*".into())
    }

    fn get_image_for(&self, &lit: &bool) -> Option<Image> {
        let (color, radius) = match lit {
            true => (palette::YELLOW, 27),
            false => (palette::SLATE, 8),
        };
        let bulb = color.lighter(0.45);
        let lamp = Image::drawing(format!(
            r#"<rect x="5" y="5" width="90" height="90" rx="16" fill="{color}"/>
               <circle cx="50" cy="50" r="{radius}" fill="{bulb}"/>"#
        ));
        Some(lamp.ink(color))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_conforms() {
        gridgame_api::check::assert_conforms(game);
    }

    #[test]
    fn a_corner_switches_itself_and_two_neighbours() {
        let mut game = Game {
            lamps: Grid::new(3, 3, true),
            presses: 0,
        };
        game.do_command("0 0", &mut Transcript::default()).unwrap();
        assert_eq!(game.lit(), 6);
    }
}
