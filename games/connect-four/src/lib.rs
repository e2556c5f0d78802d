//! Connect Four: drop discs into seven columns, and be the first with four in a line.

mod advisor;
mod art;
mod command;
pub mod rules;
mod view;

use gridgame_api::prelude::*;
use gridgame_api::search;

pub use command::Record;
use rules::{Column, Side, WIDTH};
pub use view::Piece;

/// The game's name, help and abilities.
pub fn game() -> Definition<ConnectFour> {
    Definition::new("connect-four", "Connect Four")
        .tagline("Drop your discs, and line up four.")
        .rules(
            "Red and Yellow take turns to drop a disc into one of seven columns, where it falls to \
             the lowest free slot. Red begins.\n\n\
             The first to have four discs in a line, across, upright or diagonal, wins. A full \
             board with no such line is a draw.",
        )
        .control("Click", "drops a disc into that column")
        .control("Left, right", "chooses a column")
        .command("COLUMN", "drops a disc into a column, 1 to 7 from the left")
        .digit_keys(1..=WIDTH, "", "drops a disc into that column")
        .keys(
            &[("enter", "drop"), ("space", "drop")],
            "drops a disc into the chosen column",
        )
        .level_help("The columns played so far, such as 4453, or nothing for an empty board")
        .layout(|_| view::layout())
        .marks(ConnectFour::marks)
        .sprites(ConnectFour::sprites)
        .panel(ConnectFour::panel)
        .pointer(ConnectFour::point)
        .advisor(ConnectFour::advise)
        .turns()
        .snapshots()
}

/// A game in progress.
#[derive(Default)]
pub struct ConnectFour {
    record: Record,
    /// The column that the pointer or the arrow keys last chose.
    chosen: Option<Column>,
    /// Who chose it. It is shown only on their turns.
    chooser: Option<Side>,
}

impl GridGame for ConnectFour {
    type Element = Piece;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        self.restore(level.text.clone()).map(drop)
    }

    fn run(&mut self, _out: &mut dyn GameOutput) -> Reply {
        Ok(Step::viewed().ending(self.outcome()))
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        match (command, self.shown_column()) {
            ("drop", Some(column)) => self.play(column, out),
            ("drop", None) => Ok(self.choose(self.chosen.or(Some(Column::MIDDLE)))),
            _ => self.play(command.parse()?, out),
        }
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = Piece> {
        &self.record.board
    }

    fn get_text_for(&self, piece: &Piece) -> Option<String> {
        piece.text()
    }

    fn get_image_for(&self, piece: &Piece) -> Option<Image> {
        Some(piece.image())
    }

    fn grid_element_selected(&mut self, x: u32, _y: u32, out: &mut dyn GameOutput) -> Reply {
        let step = self.play(Column(x as u8), out)?;
        self.chosen = Some(Column(x as u8));
        Ok(step)
    }

    fn direction_input(&mut self, dx: i32, _dy: i32, _out: &mut dyn GameOutput) -> Reply {
        let beside = |Column(x)| Column(x.saturating_add_signed(dx.signum() as i8).min(WIDTH - 1));
        Ok(self.choose(Some(self.chosen.map_or(Column::MIDDLE, beside))))
    }
}

impl ConnectFour {
    fn play(&mut self, column: Column, out: &mut dyn GameOutput) -> Reply {
        let side = self.record.board.mover();
        let slot = self.record.play(column)?;
        self.show_drop(side, slot, out);
        Ok(Step::played(column).ending(self.outcome()))
    }

    fn point(&mut self, event: Pointer, _out: &mut dyn GameOutput) -> Reply {
        let Pointer::Hover(cell) = event else {
            return Ok(Step::ignored());
        };
        Ok(self.choose(cell.map(|cell| Column(cell.x as u8))))
    }

    fn choose(&mut self, column: Option<Column>) -> Step {
        (self.chosen, self.chooser) = (column, Some(self.record.board.mover()));
        Step::viewed()
    }

    fn shown_column(&self) -> Option<Column> {
        self.chosen
            .filter(|_| self.chooser == Some(self.record.board.mover()))
    }

    fn advise(&self, job: &mut Job) -> Result<Advice, Refusal> {
        let choice = search::best_move(&self.record.board, job)?;
        let slot = self.record.board.landing(choice.play)?;
        Ok(choice.advice().at([slot.into()]))
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(
            self.record
                .board
                .ending()?
                .outcome(|side| format!("{side:?}")),
        )
    }
}

impl Turns for ConnectFour {
    fn players(&self) -> Vec<Player> {
        let player =
            |side| Player::new(format!("{side:?}"), art::color(side)).with_piece(art::disc(side));
        vec![player(Side::Red), player(Side::Yellow)]
    }

    fn turn(&self) -> usize {
        self.record.board.mover() as usize
    }

    fn moves(&self) -> Vec<String> {
        let open = Column::all().filter(|&column| self.record.board.landing(column).is_ok());
        open.map(|column| column.to_string()).collect()
    }
}

/// A position is stored as the moves from the empty board, which proves that it can arise.
impl Snapshot for ConnectFour {
    type State = String;

    fn snapshot(&self) -> String {
        self.record.to_string()
    }

    fn restore(&mut self, columns: String) -> Result<Option<Outcome>, Refusal> {
        *self = Self {
            record: columns.parse()?,
            ..Self::default()
        };
        Ok(self.outcome())
    }
}
