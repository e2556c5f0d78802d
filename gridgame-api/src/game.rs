use std::hash::Hash;

use crate::{GameOutput, GridProvider, Image, Level, Refusal, Reply, Step};

/// A game on a grid. Four methods are required; the other four have defaults.
///
/// The host calls [`init`](Self::init), then [`run`](Self::run), then the three input methods in
/// any order. After an outcome, or in a computer's turn, it takes back any move that a command plays,
/// so a game need not guard against those. x is the column and y the row, from the top left.
pub trait GridGame {
    /// What one cell holds. A cell's look must depend on its element alone: the host draws each
    /// distinct element once.
    type Element: Clone + Eq + Hash;

    /// Sets up a level, forgetting any earlier one.
    fn init(&mut self, level: &Level) -> Result<(), Refusal>;

    /// Starts play and returns at once. The place for a greeting or the first roll.
    fn run(&mut self, _out: &mut dyn GameOutput) -> Reply {
        Ok(Step::viewed())
    }

    /// Carries out a command, which arrives in lower case with single spaces between its words.
    ///
    /// A refused command must change nothing, even if it has several steps.
    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply;

    /// The cells to show. Return a [`Grid`](crate::Grid), or implement [`GridProvider`] yourself.
    fn get_grid_provider(&self) -> &dyn GridProvider<Element = Self::Element>;

    /// The text of a cell: in the terminal, in JSON, and in the window where it has no image.
    fn get_text_for(&self, element: &Self::Element) -> Option<String>;

    /// The picture of a cell in the window.
    fn get_image_for(&self, _element: &Self::Element) -> Option<Image> {
        None
    }

    /// A cell was clicked. It is always inside the grid.
    fn grid_element_selected(&mut self, _x: u32, _y: u32, _out: &mut dyn GameOutput) -> Reply {
        Ok(Step::ignored())
    }

    /// An arrow key was pressed; up is (0, −1). Where a game ignores the arrow keys, they move
    /// the host's cell cursor, and Enter clicks.
    fn direction_input(&mut self, _dx: i32, _dy: i32, _out: &mut dyn GameOutput) -> Reply {
        Ok(Step::ignored())
    }
}
