//! Reversi: enclose the other side's discs to turn them over, and end with the most.

mod advisor;
mod art;
mod bits;
mod command;
pub mod rules;
mod view;

use gridgame_api::prelude::*;
use gridgame_api::search;

pub use command::Record;
use command::names;
use rules::{Side, Square};
pub use view::Piece;

/// The game's name, help and abilities.
pub fn game() -> Definition<Reversi> {
    Definition::new("reversi", "Reversi")
        .tagline("Enclose, turn over, and end with the most discs.")
        .rules(
            "Black and White take turns to place a disc, and Black begins. The new disc must \
             enclose a straight run of the other side's discs between itself and another of its \
             own colour: across, down or diagonally. Every run that it encloses turns over.\n\n\
             A player with no such move passes. When neither can move, the side with more discs \
             wins.",
        )
        .control("Click", "places a disc on a square with a ring")
        .control(
            "Point at a square",
            "shows which discs a move would turn over",
        )
        .command(
            "SQUARE",
            "places a disc: a column a to h and a row 1 to 8, such as f5",
        )
        .level_help("The moves played so far, such as f5d6c3, or nothing for the usual start")
        .layout(|_| view::layout())
        .marks(Reversi::marks)
        .sprites(Reversi::sprites)
        .panel(Reversi::panel)
        .pointer(Reversi::point)
        .advisor(Reversi::advise)
        .turns()
        .snapshots()
}

/// A game in progress.
#[derive(Default)]
pub struct Reversi {
    record: Record,
    hovered: Option<Square>,
}

impl GridGame for Reversi {
    type Element = Piece;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        self.restore(level.text.clone()).map(drop)
    }

    fn run(&mut self, _out: &mut dyn GameOutput) -> Reply {
        Ok(Step::viewed().ending(self.outcome()))
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        let (side, square) = (self.record.board.mover(), command.parse()?);
        let flips = self.record.play(square)?.map(Pos::from).collect();
        out.cue(Cue::Appear(vec![square.into()]));
        out.cue(Cue::Flip(flips));
        let outcome = self.outcome();
        if outcome.is_some() {
            out.info(&self.final_count());
            out.cue(Sound::chime().into());
        } else if self.record.board.mover() == side {
            out.warning(&format!("{:?} has no move and passes", side.other()));
            out.cue(Sound::melody(&[440, 330], 90).into());
        } else {
            out.cue(Sound::tap().into());
        }
        Ok(Step::played(square).ending(outcome))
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

    fn grid_element_selected(&mut self, x: u32, y: u32, out: &mut dyn GameOutput) -> Reply {
        let square = view::square_at(Pos::new(x, y)).ok_or("that is outside the board")?;
        self.do_command(&square.to_string(), out)
    }
}

impl Reversi {
    fn point(&mut self, event: Pointer, _out: &mut dyn GameOutput) -> Reply {
        let Pointer::Hover(cell) = event else {
            return Ok(Step::ignored());
        };
        self.hovered = cell.and_then(view::square_at);
        Ok(Step::viewed())
    }

    fn advise(&self, job: &mut Job) -> Result<Advice, Refusal> {
        let choice = search::best_move(&self.record.board, job)?;
        Ok(choice.advice().at([choice.play.into()]))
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

impl Turns for Reversi {
    fn players(&self) -> Vec<Player> {
        let sides = [Side::Black, Side::White];
        sides
            .map(|side| {
                Player::new(format!("{side:?}"), art::label_color(side)).with_piece(art::disc(side))
            })
            .into()
    }

    fn turn(&self) -> usize {
        self.record.board.mover() as usize
    }

    fn moves(&self) -> Vec<String> {
        names(self.record.board.legal())
    }
}

/// A position is stored as the moves from the usual start, which proves that it can arise.
impl Snapshot for Reversi {
    type State = String;

    fn snapshot(&self) -> String {
        names(self.record.moves.iter().copied()).concat()
    }

    fn restore(&mut self, moves: String) -> Result<Option<Outcome>, Refusal> {
        (self.record, self.hovered) = (moves.parse()?, None);
        Ok(self.outcome())
    }
}
