//! Mines: open every cell that holds no mine. No board needs a guess.
//!
//! The mines are laid at the first move, by [`lay()`]. One body of deductions both proves a layout
//! fair and gives the hints.

mod advisor;
mod command;
mod lay;
mod logic;
mod rules;
mod setup;
mod snapshot;
mod view;

use gridgame_api::prelude::*;

pub use lay::lay;
use rules::{Action, Field, Move, State};
pub use setup::Setup;
pub use view::Face;

/// The game's name, help and abilities.
pub fn game() -> Definition<Mines> {
    Definition::new("mines", "Mines")
        .tagline("Clear the minefield, without ever having to guess.")
        .rules(
            "Open every cell that holds no mine. A number tells how many of the eight cells \
             around it are mines. Flags are your own notes: you need none to win.\n\n\
             The first cell that you open is safe, and all the rest follows by reasoning.",
        )
        .control("Click", "opens a cell")
        .control("Right click", "plants a flag, or takes it away")
        .control(
            "Click a number",
            "opens the cells around it, once it has all its flags",
        )
        .command(
            "open X Y",
            "opens the cell in column X and row Y; X Y alone does too",
        )
        .command("flag X Y", "plants a flag, or takes it away")
        .command(
            "chord X Y",
            "opens the unflagged cells around a number that has all its flags",
        )
        .key(
            "f",
            "flag",
            "flags the cell under the pointer or the cursor",
        )
        .level_help("WIDTHxHEIGHT MINES, such as 20x12 45")
        .level("beginner", "9x9 10")
        .level("intermediate", "16x16 40")
        .level("expert", "30x16 99")
        .default_level("beginner")
        .layout(view::layout)
        .marks(view::marks)
        .panel(view::panel)
        .pointer(Mines::point)
        .score(|game| Score::time().ranked(Ranking::ByKey(game.field.setup().to_string())))
        .advisor(|game, _| advisor::advise(&game.faces, game.field.setup().mines()))
        .turns()
        .snapshots()
}

/// A game in progress.
#[derive(Default)]
pub struct Mines {
    field: Field,
    /// All that the player may know. Cells, marks and hints read this, and never the mines.
    faces: Grid<Face>,
    hovered: Option<Pos>,
    last: Option<Pos>,
}

impl GridGame for Mines {
    type Element = Face;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        *self = Self::showing(Field::new(level.text.parse()?, level.seed));
        Ok(())
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        let play = command::read(command, self.field.setup(), self.hovered)?;
        self.play(play, out)
    }

    fn grid_element_selected(&mut self, x: u32, y: u32, out: &mut dyn GameOutput) -> Reply {
        match self.click(Pos::new(x, y)) {
            Some(play) => self.play(play, out),
            // Quick players click on flags and numbers all the time, and want no complaint.
            None => Ok(Step::ignored()),
        }
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = Face> {
        &self.faces
    }

    fn get_text_for(&self, face: &Face) -> Option<String> {
        Some(face.text())
    }

    fn get_image_for(&self, face: &Face) -> Option<Image> {
        Some(face.image())
    }
}

impl Mines {
    fn showing(field: Field) -> Self {
        let setup = field.setup();
        let mut game = Self {
            field,
            faces: Grid::new(setup.width(), setup.height(), Face::Closed),
            ..Self::default()
        };
        view::refresh(&mut game.faces, &game.field);
        game
    }

    fn play(&mut self, play: Move, out: &mut dyn GameOutput) -> Reply {
        let changed = self.field.play(play)?;
        view::refresh(&mut self.faces, &self.field);
        view::cue(self, play, changed, out);
        self.last = Some(play.cell);
        Ok(Step::played(play).ending(self.outcome()))
    }

    fn point(&mut self, event: Pointer, out: &mut dyn GameOutput) -> Reply {
        match event {
            Pointer::Hover(cell) => {
                self.hovered = cell;
                Ok(Step::viewed())
            }
            Pointer::RightClick(cell) if self.faces[cell].is_covered() => {
                self.play(Action::Flag.at(cell), out)
            }
            _ => Ok(Step::ignored()),
        }
    }

    /// What a click on `cell` would play.
    fn click(&self, cell: Pos) -> Option<Move> {
        let moves = [Action::Open.at(cell), Action::Chord.at(cell)];
        moves
            .into_iter()
            .find(|&play| self.field.targets(play).is_ok())
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.field.state() {
            State::Fresh | State::Playing => None,
            State::Cleared => Some(Outcome::Won),
            State::Blown => Some(Outcome::Lost),
        }
    }
}

impl Turns for Mines {
    fn moves(&self) -> Vec<String> {
        let actions = [Action::Open, Action::Flag, Action::Chord];
        let cells = self.faces.positions();
        let moves = cells.flat_map(|cell| actions.map(|action| action.at(cell)));
        let legal = moves.filter(|&play| self.field.targets(play).is_ok());
        legal.map(|play| play.to_string()).collect()
    }
}

impl Snapshot for Mines {
    /// A string for each row, and a letter for each cell.
    type State = Vec<String>;

    fn snapshot(&self) -> Vec<String> {
        snapshot::write(self.field.cells())
    }

    fn restore(&mut self, rows: Vec<String>) -> Result<Option<Outcome>, Refusal> {
        let cells = snapshot::read(&rows, self.field.setup())?;
        *self = Self::showing(self.field.with_cells(cells)?);
        Ok(self.outcome())
    }
}
