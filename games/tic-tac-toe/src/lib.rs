//! Tic-tac-toe on a board of any size.

use gridgame_api::MAX_SIDE;
use gridgame_api::prelude::*;
use serde::{Deserialize, Serialize};

/// The game's name, help and abilities.
pub fn game() -> Definition<TicTacToe> {
    Definition::new("tic-tac-toe", "Tic-tac-toe")
        .tagline("Three in a row, or five on a larger board.")
        .rules("X and O take turns to mark an empty cell. The first to fill a line across, down or diagonally wins.")
        .control("Click", "marks an empty cell")
        .command("X Y", "marks the cell in column X and row Y, counted from 0")
        .level_help("SIZE WIN: the board's side, and how many in a row win, such as 15 5")
        .default_level("3 3")
        .turns()
        .snapshots()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    X,
    O,
}

#[derive(Default)]
pub struct TicTacToe {
    board: Grid<Option<Side>>,
    win: usize,
    played: Vec<Pos>,
}

impl GridGame for TicTacToe {
    type Element = Option<Side>;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        let mut words = Words::new(&level.text);
        let size = words.number("in SIZE WIN, the size", 1..=MAX_SIDE)?;
        let win = words.number("in SIZE WIN, the winning length", 1..=size as usize)?;
        words.end()?;
        *self = Self {
            board: Grid::new(size, size, None),
            win,
            played: Vec::new(),
        };
        Ok(())
    }

    fn do_command(&mut self, command: &str, _out: &mut dyn GameOutput) -> Reply {
        let cell = self.board.parse_cell(command)?;
        Ok(Step::played(cell).ending(self.mark(cell)?))
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = Option<Side>> {
        &self.board
    }

    fn get_text_for(&self, side: &Option<Side>) -> Option<String> {
        side.map(|side| format!("{side:?}"))
    }

    fn grid_element_selected(&mut self, x: u32, y: u32, out: &mut dyn GameOutput) -> Reply {
        self.do_command(&format!("{x} {y}"), out)
    }
}

impl TicTacToe {
    fn mark(&mut self, cell: Pos) -> Result<Option<Outcome>, Refusal> {
        if self.board.get(cell) != Some(&None) {
            return Err(format!("{cell} is taken: choose an empty cell").into());
        }
        let side = [Side::X, Side::O][self.turn()];
        self.board[cell] = Some(side);
        self.played.push(cell);
        Ok(if self.board.longest_line_through(cell) >= self.win {
            Some(Outcome::won_by(format!("{side:?}")))
        } else {
            (self.played.len() == self.board.values().len()).then_some(Outcome::Draw)
        })
    }
}

impl Turns for TicTacToe {
    fn players(&self) -> Vec<Player> {
        vec![
            Player::new("X", palette::RED),
            Player::new("O", palette::BLUE),
        ]
    }

    fn turn(&self) -> usize {
        self.played.len() % 2
    }

    fn moves(&self) -> Vec<String> {
        let empty = self.board.iter().filter(|(_, side)| side.is_none());
        empty.map(|(cell, _)| cell.to_string()).collect()
    }
}

impl Snapshot for TicTacToe {
    type State = Vec<Pos>;

    fn snapshot(&self) -> Vec<Pos> {
        self.played.clone()
    }

    fn restore(&mut self, played: Vec<Pos>) -> Result<Option<Outcome>, Refusal> {
        self.board = Grid::new(self.board.width(), self.board.height(), None);
        self.played.clear();
        played
            .into_iter()
            .try_fold(None, |outcome, cell| match outcome {
                Some(_) => Err("a move follows the end of the game".into()),
                None => self.mark(cell),
            })
    }
}
