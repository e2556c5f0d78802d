//! Tic-tac-toe on a board of any size.

mod advisor;
mod art;
pub mod rules;
mod view;

use gridgame_api::MAX_SIDE;
use gridgame_api::prelude::*;
use gridgame_levels::tic_tac_toe::BOARDS;

use rules::{Board, Side};
pub use view::Piece;

/// The game's name, help and abilities.
pub fn game() -> Definition<TicTacToe> {
    Definition::new("tic-tac-toe", "Tic-tac-toe")
        .tagline("Three in a row, or five on a larger board.")
        .rules(
            "X and O take turns to mark an empty cell, and X begins. The first to have enough \
             marks in a line, across, down or diagonally, wins: three on the classic board, five \
             in gomoku. A longer line wins too, and a full board is a draw.",
        )
        .control("Click", "marks an empty cell")
        .command(
            "X Y",
            "marks the cell in column X and row Y, counted from 0",
        )
        .level_help("SIZE WIN: the board's side, and how many in a row win, such as 15 5")
        .default_level("3 3")
        .levels(BOARDS.map(|(name, text)| (name, text.trim())))
        .layout(TicTacToe::layout)
        .marks(TicTacToe::marks)
        .sprites(TicTacToe::sprites)
        .panel(TicTacToe::panel)
        .pointer(TicTacToe::point)
        .advisor(|game, job| advisor::advise(&game.board, &game.played, job))
        .turns()
        .snapshots()
}

/// A game in progress.
#[derive(Default)]
pub struct TicTacToe {
    board: Board,
    played: Vec<Pos>,
    /// The board as it is shown. It knows which cells to redraw.
    cells: Grid<Piece>,
    hovered: Option<Pos>,
}

impl GridGame for TicTacToe {
    type Element = Piece;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        let mut words = Words::new(&level.text);
        let size = words.number("in SIZE WIN, the size", 1..=MAX_SIDE)?;
        let win = words.number("in SIZE WIN, the winning length", 1..=size)?;
        words.end()?;
        *self = Self {
            board: Board::new(size, win),
            cells: Grid::new(size, size, Piece::Cell(None)),
            ..Self::default()
        };
        Ok(())
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        let (side, cell) = (self.board.mover(), self.cells.parse_cell(command)?);
        self.board.mark(cell)?;
        self.played.push(cell);
        self.cells[cell] = Piece::Cell(Some(side));
        self.show_mark(cell, out);
        Ok(Step::played(cell).ending(self.outcome()))
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = Piece> {
        &self.cells
    }

    fn get_text_for(&self, piece: &Piece) -> Option<String> {
        piece.text()
    }

    fn get_image_for(&self, piece: &Piece) -> Option<Image> {
        Some(piece.image())
    }

    fn grid_element_selected(&mut self, x: u32, y: u32, out: &mut dyn GameOutput) -> Reply {
        self.do_command(&format!("{x} {y}"), out)
    }
}

impl TicTacToe {
    fn point(&mut self, event: Pointer, _out: &mut dyn GameOutput) -> Reply {
        if let Pointer::Hover(cell) = event {
            self.hovered = cell;
            return Ok(Step::viewed());
        }
        Ok(Step::ignored())
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(self.board.ending()?.outcome(|side| format!("{side:?}")))
    }
}

impl Turns for TicTacToe {
    fn players(&self) -> Vec<Player> {
        vec![
            Player::new("X", art::color(Side::X)),
            Player::new("O", art::color(Side::O)),
        ]
    }

    fn turn(&self) -> usize {
        self.board.mover() as usize
    }

    fn moves(&self) -> Vec<String> {
        if self.board.ending().is_some() {
            return Vec::new();
        }
        self.board
            .empty_cells()
            .map(|cell| cell.to_string())
            .collect()
    }
}

/// A position is stored as its moves, which proves that it can arise.
impl Snapshot for TicTacToe {
    type State = Vec<Pos>;

    fn snapshot(&self) -> Vec<Pos> {
        self.played.clone()
    }

    fn restore(&mut self, played: Vec<Pos>) -> Result<Option<Outcome>, Refusal> {
        let mut board = Board::new(self.board.size(), self.board.win());
        played.iter().try_for_each(|&cell| board.mark(cell))?;
        for &cell in self.played.iter().chain(&played) {
            self.cells.set(cell, Piece::Cell(board.at(cell)));
        }
        (self.board, self.played, self.hovered) = (board, played, None);
        Ok(self.outcome())
    }
}
