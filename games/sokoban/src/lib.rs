//! Sokoban: push every box onto a goal.

mod advisor;
mod art;
mod board;
mod command;
mod direction;
mod generate;
mod read;
mod route;
mod rules;
mod run_length;
mod snapshot;
mod solver;
mod stuck;
mod view;

use gridgame_api::prelude::*;

use command::{Command, lurd};
use direction::Direction;
pub use read::{FileError, read_collection};
use rules::Warehouse;
pub use snapshot::State;
use view::Tile;

const NO_MOVES: &str = "no move has been made yet";

/// The game's name, help and abilities.
pub fn game() -> Definition<Sokoban> {
    Definition::new("sokoban", "Sokoban")
        .tagline("Push every box onto a goal. You can never pull.")
        .rules(
            "Push every box onto a goal. The worker pushes one box at a time, and can never pull.\n\n\
             A box in a corner stays there, so look before you push. When the game sees that a box \
             can no longer reach a goal, it marks the box with stripes: undo, and try another way.\n\n\
             Fewer moves make a better score. A level that starts with every box in place is solved \
             by pushing a box and then getting them all back.",
        )
        .control("Arrow key", "walks and pushes")
        .control("Click a free cell", "walks there")
        .control("Click a box, then a cell", "pushes the box there")
        .control("Drag a box", "pushes it to where it is dropped")
        .control("Right click", "lets go of the chosen box")
        .command("LURD", "steps left, up, right and down, in either case: rrU, or 3r 2(ul)")
        .command("copy", "copies the moves so far as LURD")
        .command("copy board", "copies the position as a level")
        .keys(&[("w", "u"), ("a", "l"), ("s", "d"), ("d", "r")], "walks and pushes")
        .key("c", "copy", "copies the moves so far")
        .level_help(
            "A .xsb, .sok, .txt or .slc collection, or rows of # (wall), @ (worker), $ (box), \
             . (goal), * (box on a goal) and + (worker on a goal), such as #####|#@$.#|#####",
        )
        .level("warehouse", gridgame_levels::sokoban::WAREHOUSE)
        .default_level("warehouse")
        .generator("easy", "A new small level with two or three boxes", |level, job| generate::level(&generate::EASY, level.seed, job))
        .generator("medium", "A new level whose boxes get in each other's way", |level, job| generate::level(&generate::MEDIUM, level.seed, job))
        .generator("hard", "A new level that takes a long plan", |level, job| generate::level(&generate::HARD, level.seed, job))
        .collections(|text| Ok(read_collection(text)?))
        .layout(view::layout)
        .marks(view::marks)
        .panel(view::panel)
        .pointer(Sokoban::point)
        .score(|game| Score::fewest(game.warehouse.history().len() as i64, "moves"))
        .advisor(advisor::advise)
        .solver(advisor::solve)
        .turns()
        .snapshots()
}

/// A game in progress: the level, and the box that the player has chosen.
#[derive(Default)]
pub struct Sokoban {
    warehouse: Warehouse,
    selection: Option<Selection>,
}

struct Selection {
    cell: Pos,
    targets: Vec<Pos>,
}

impl GridGame for Sokoban {
    type Element = Tile;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        self.warehouse = Warehouse::new(read::read_board(&level.text)?);
        self.selection = None;
        Ok(())
    }

    fn run(&mut self, out: &mut dyn GameOutput) -> Reply {
        out.info(&view::progress(&self.warehouse));
        self.warn_of_stuck_box(out);
        Ok(Step::viewed())
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        let history = self.warehouse.history();
        let (text, what) = match command::parse(command)? {
            Command::Walk(ways) => return self.play(&ways, out),
            Command::CopyMoves if history.is_empty() => return Err(NO_MOVES.into()),
            Command::CopyMoves => (lurd(history), counted(history.len(), "move", "moves")),
            Command::CopyBoard => (self.warehouse.board().to_string(), "the board".into()),
        };
        out.cue(Cue::Copy(text));
        out.info(&format!("Copied {what}"));
        Ok(Step::viewed())
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = Tile> {
        &self.warehouse
    }

    fn get_text_for(&self, tile: &Tile) -> Option<String> {
        Some(tile.symbol().into())
    }

    fn get_image_for(&self, tile: &Tile) -> Option<Image> {
        tile.image()
    }

    fn grid_element_selected(&mut self, x: u32, y: u32, out: &mut dyn GameOutput) -> Reply {
        let (cell, board) = (Pos::new(x, y), self.warehouse.board());
        match self.selection.as_ref().map(|selection| selection.cell) {
            Some(chosen) if chosen == cell => Ok(self.let_go()),
            _ if board.at(cell).has_box => self.choose(cell),
            Some(chosen) => self.play(&route::push(board, chosen, cell)?, out),
            None if cell == board.worker => Ok(Step::ignored()),
            None => self.play(&route::walk(board, cell)?, out),
        }
    }

    fn direction_input(&mut self, dx: i32, dy: i32, out: &mut dyn GameOutput) -> Reply {
        let way = Direction::ALL
            .into_iter()
            .find(|way| way.offset() == (dx, dy));
        self.play(
            &[way.ok_or("the worker goes left, up, right or down")?],
            out,
        )
    }
}

impl Sokoban {
    fn point(&mut self, event: Pointer, out: &mut dyn GameOutput) -> Reply {
        let board = self.warehouse.board();
        match event {
            Pointer::Grab(cell) if board.at(cell).has_box => {
                let piece = art::wooden_box(board.at(cell).goal);
                let step = self.choose(cell)?;
                out.cue(Cue::Carry(piece));
                Ok(step)
            }
            Pointer::Drop(from, to) if from == to => Ok(Step::viewed()),
            Pointer::Drop(from, to) if board.at(from).has_box => {
                self.play(&route::push(board, from, to)?, out)
            }
            Pointer::RightClick(_) if self.selection.is_some() => Ok(self.let_go()),
            _ => Ok(Step::ignored()),
        }
    }

    fn choose(&mut self, cell: Pos) -> Reply {
        let targets = route::targets(self.warehouse.board(), cell);
        if targets.is_empty() {
            return Err(format!("the box at {cell} can't be pushed from anywhere in reach").into());
        }
        self.selection = Some(Selection { cell, targets });
        Ok(Step::viewed())
    }

    fn let_go(&mut self) -> Step {
        self.selection = None;
        Step::viewed()
    }

    fn play(&mut self, ways: &[Direction], out: &mut dyn GameOutput) -> Reply {
        let warehouse = &mut self.warehouse;
        let (start, done) = (warehouse.board().worker, warehouse.history().len());
        let (placed, stuck) = (warehouse.placed(), warehouse.stuck_count());
        warehouse
            .walk(ways)
            .map_err(|(index, blocked)| match ways.len() {
                1 => blocked.to_string(),
                steps => {
                    let (step, way) = (index + 1, ways[index].name());
                    format!("step {step} of {steps} can't go {way}: {blocked}. No step was taken")
                }
            })?;
        self.selection = None;

        let warehouse = &self.warehouse;
        let moves = &warehouse.history()[done..];
        view::animate(warehouse, start, moves, out);
        if warehouse.is_solved() {
            out.info(&format!(
                "{}. Solved in {} and {}",
                view::progress(warehouse),
                counted(warehouse.history().len(), "move", "moves"),
                counted(warehouse.pushes(), "push", "pushes")
            ));
        } else if warehouse.placed() != placed {
            out.info(&view::progress(warehouse));
        }
        if warehouse.stuck_count() > stuck {
            self.warn_of_stuck_box(out);
        }
        Ok(Step::played(lurd(moves)).ending(self.outcome()))
    }

    fn warn_of_stuck_box(&self, out: &mut dyn GameOutput) {
        let stuck = || self.warehouse.stuck();
        let pushed = self.warehouse.last_pushed();
        if let Some(cell) = stuck()
            .find(|&cell| Some(cell) == pushed)
            .or(stuck().next())
        {
            out.warning(&format!("The box at {cell} can never reach a goal"));
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.warehouse.is_solved().then_some(Outcome::Won)
    }
}

impl Turns for Sokoban {
    fn moves(&self) -> Vec<String> {
        let moves = Direction::ALL.map(|way| self.warehouse.look(way));
        moves
            .into_iter()
            .flatten()
            .map(|step| lurd(&[step]))
            .collect()
    }
}
