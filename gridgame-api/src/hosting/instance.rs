use super::looks::check_size;
use super::{Cells, Channel, Fault, Look, Position, Request, Response};
use crate::abilities::{
    Advice, Job, Layout, Mark, Panel, Place, Player, Pointer, Score, Shape, Sprite,
};
use crate::{
    About, GameOutput, Grid, GridGame, GridProvider, Image, Level, LevelEntry, Outcome, Pos,
    Refusal, Reply, Step,
};

/// What is to be seen apart from the cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Surroundings {
    /// Highlights, all on cells of the grid.
    pub marks: Vec<Mark>,
    /// Pictures above the cells.
    pub sprites: Vec<Sprite<Look>>,
    /// The side panel.
    pub panel: Panel,
    /// The score, if the game keeps one.
    pub score: Option<Score>,
}

/// One running game of any kind. Everything it returns has been checked; see the
/// [module](super) for what happens when a game fails.
///
/// Its grid is a copy of the game's, which [`refresh`](Self::refresh) brings up to date. Replays
/// and matches skip that, and pay nothing for the view.
pub struct Instance {
    channel: Box<dyn Channel>,
    looks: Vec<Look>,
    grid: Grid<Look>,
}

/// Asks the game and unpacks the expected kind of answer. Gives `$unsupported` where the game
/// lacks the ability.
macro_rules! ask {
    ($self:ident, $request:expr, $poll:expr, $answer:pat => $value:expr, $unsupported:expr) => {
        match $self.channel.call($request, $poll) {
            $answer => Ok($value),
            Response::Refused(refusal) => Err(refusal),
            Response::Unsupported => $unsupported,
            Response::Panicked(message) => Fault::raise(message),
            _ => Fault::raise(concat!("gave another answer than ", stringify!($answer))),
        }
    };
    ($self:ident, $request:expr, $answer:pat => $value:expr, $unsupported:expr) => {
        ask!($self, $request, &mut |_| true, $answer => $value, $unsupported)
    };
}

/// For requests that a sound game has no reason to refuse.
fn granted<T>(answer: Result<T, Refusal>) -> T {
    answer.unwrap_or_else(|refusal| Fault::raise(refusal.reason))
}

impl Instance {
    pub(super) fn new(channel: Box<dyn Channel>) -> Self {
        Self {
            channel,
            looks: Vec::new(),
            grid: Grid::default(),
        }
    }

    pub(super) fn about(&mut self) -> About {
        granted(
            ask!(self, Request::About, Response::About(about) => *about, Err("does not describe itself".into())),
        )
    }

    /// The cells as of the last [`refresh`](Self::refresh).
    pub fn grid(&self) -> &Grid<Look> {
        &self.grid
    }

    /// Brings the grid up to date, and returns the rest of what is to be seen.
    pub fn refresh(&mut self) -> Surroundings {
        self.refresh_noting(|_, _| {})
    }

    /// Like [`refresh`](Self::refresh), but tells `note` the old look of each cell that changes
    /// in a grid that keeps its size.
    pub fn refresh_noting(&mut self, mut note: impl FnMut(Pos, Look)) -> Surroundings {
        let view = granted(
            ask!(self, Request::View, Response::View(view) => *view, Err("shows no grid".into())),
        );
        if let Cells::All {
            keep_looks: false, ..
        } = view.cells
        {
            self.looks.clear();
        }
        self.looks.extend(view.looks.into_iter().map(Look::from));
        let look = |number: u32| {
            self.looks
                .get(number as usize)
                .unwrap_or_else(|| Fault::raise(format!("used look {number}, which it never sent")))
        };
        let mut update = |grid: &mut Grid<Look>, cell, number| {
            if grid[cell] != *look(number) {
                note(
                    cell,
                    std::mem::replace(&mut grid[cell], look(number).clone()),
                );
            }
        };
        match view.cells {
            Cells::All {
                width,
                height,
                looks,
                ..
            } => {
                check_size(width, height);
                if looks.len() != (width * height) as usize {
                    Fault::raise(format!(
                        "sent {} cells for a grid of {width}×{height}",
                        looks.len()
                    ));
                }
                if (width, height) == (self.grid.width(), self.grid.height()) {
                    Pos::all(width, height)
                        .zip(looks)
                        .for_each(|(cell, number)| update(&mut self.grid, cell, number));
                } else {
                    self.grid = Grid::of(
                        width,
                        height,
                        looks
                            .into_iter()
                            .map(|number| look(number).clone())
                            .collect(),
                    );
                }
            }
            Cells::Changed(cells) => {
                for (cell, number) in cells {
                    self.check_cell(cell, "changed");
                    update(&mut self.grid, cell, number);
                }
            }
        }
        view.marks
            .iter()
            .for_each(|mark| self.check_cell(mark.cell, "marked"));
        let sprites = view
            .sprites
            .into_iter()
            .map(|Sprite { id, element, place }| {
                if let Place::Cell(cell) = place {
                    self.check_cell(cell, "put a sprite on");
                }
                Sprite {
                    id,
                    element: look(element).clone(),
                    place,
                }
            });
        Surroundings {
            sprites: sprites.collect(),
            marks: view.marks,
            panel: view.panel,
            score: view.score,
        }
    }

    /// How the cells are arranged. Call [`refresh`](Self::refresh) first.
    pub fn layout(&mut self) -> Layout {
        let layout = granted(
            ask!(self, Request::Layout, Response::Layout(layout) => *layout, Ok(Layout::default())),
        );
        let mut sane = (0.0..=1e3).contains(&layout.margin)
            && layout.blocks.is_none_or(|(x, y)| x > 0 && y > 0);
        if let Shape::Outlines {
            width,
            height,
            cells,
        } = &layout.shape
        {
            sane &= [width, height]
                .iter()
                .all(|side| (0.1..=1e5).contains(*side));
            cells
                .iter()
                .for_each(|outline| self.check_cell(outline.cell, "outlined"));
        }
        if !sane {
            Fault::raise("gave a layout with an impossible size, margin or block");
        }
        layout
    }

    /// Passes on a pointer event. Refuses a cell that is outside the grid.
    pub fn pointer(&mut self, event: Pointer, out: &mut dyn GameOutput) -> Reply {
        match event {
            Pointer::Hover(None) => {}
            Pointer::Hover(Some(cell))
            | Pointer::RightClick(cell)
            | Pointer::Wheel(cell, _)
            | Pointer::Grab(cell) => self.check_input(cell)?,
            Pointer::Drop(from, to) => {
                self.check_input(from).and_then(|()| self.check_input(to))?
            }
        }
        self.step(Request::Pointer(event), out)
    }

    /// Lets up to `count` ticks pass. Returns how many did, and the outcome if the last ended the game.
    pub fn tick(
        &mut self,
        count: u32,
        out: &mut dyn GameOutput,
    ) -> Result<(u32, Option<Outcome>), Refusal> {
        let (passed, outcome, said) = ask!(self, Request::Tick(count),
            Response::Ticked(passed, outcome, said) => (passed, outcome, said),
            Err("this game has no clock, so there is nothing to tick".into()))?;
        said.forward(out);
        Ok((passed.min(count), outcome))
    }

    /// The players, or none if the game doesn't say.
    pub fn players(&mut self) -> Vec<Player> {
        granted(ask!(self, Request::Players, Response::Players(players) => players, Ok(Vec::new())))
    }

    /// The place among the players of whoever must decide, if the game says.
    pub fn turn(&mut self) -> Option<usize> {
        granted(ask!(self, Request::Turn, Response::Turn(turn) => Some(turn), Ok(None)))
    }

    /// The legal moves, or none if the game doesn't list them.
    pub fn moves(&mut self) -> Vec<String> {
        granted(ask!(self, Request::Moves, Response::Moves(moves) => moves, Ok(Vec::new())))
    }

    /// The position, if the game has snapshots.
    pub fn snapshot(&mut self) -> Option<Position> {
        granted(
            ask!(self, Request::Snapshot, Response::Position(position) => Some(position), Ok(None)),
        )
    }

    /// Takes up a position of the same level, and says whether the game is over there.
    pub fn restore(&mut self, position: &Position) -> Result<Option<Outcome>, Refusal> {
        ask!(self, Request::Restore(position.clone()), Response::Restored(outcome) => outcome,
            Err("this version of the game can't take up a stored position".into()))
    }

    /// What to do next.
    pub fn advise(&mut self, job: &mut Job) -> Result<Advice, Refusal> {
        ask!(self, Request::Advise(job.budget), &mut |tried| job.go_on(tried),
            Response::Advice(advice) => advice, Err("this game gives no hints".into()))
    }

    /// The commands that win from here.
    pub fn solve(&mut self, job: &mut Job) -> Result<Vec<String>, Refusal> {
        ask!(self, Request::Solve(job.budget), &mut |tried| job.go_on(tried),
            Response::Moves(moves) => moves, Err("this game has no solver".into()))
    }

    /// The levels in a file's text. To a game without collections, all of it is one level.
    pub fn split(&mut self, text: &str) -> Result<Vec<LevelEntry>, Refusal> {
        ask!(self, Request::Split(text.into()), Response::Levels(levels) => levels,
            Ok(vec![LevelEntry { text: text.into(), ..LevelEntry::default() }]))
    }

    /// A fresh level's text, from the named generator and the seed and options of `level`.
    pub fn generate(
        &mut self,
        name: &str,
        level: &Level,
        job: &mut Job,
    ) -> Result<String, Refusal> {
        ask!(self, Request::Generate(name.into(), level.clone(), job.budget), &mut |tried| job.go_on(tried),
            Response::Generated(text) => text, Err(format!("this game has no generator called {name}").into()))
    }

    pub(crate) fn step(&mut self, request: Request, out: &mut dyn GameOutput) -> Reply {
        ask!(self, request, Response::Step(step, said) => { said.forward(out); step }, Ok(Step::ignored()))
    }

    /// A game is never told of a cell outside its grid.
    fn check_input(&mut self, cell: Pos) -> Result<(), Refusal> {
        if self.looks.is_empty() {
            self.refresh();
        }
        if self.grid.contains(cell) {
            return Ok(());
        }
        let (width, height) = (self.grid.width(), self.grid.height());
        Err(
            format!("{cell} is outside the board of {width}×{height} cells, which count from 0")
                .into(),
        )
    }

    fn check_cell(&self, cell: Pos, verb: &str) {
        if !self.grid.contains(cell) {
            Fault::raise(format!("{verb} cell {cell}, which is outside its grid"));
        }
    }
}

impl GridGame for Instance {
    type Element = Look;

    fn init(&mut self, level: &Level) -> Result<(), Refusal> {
        ask!(self, Request::Init(level.clone()), Response::Done => (), Err("the game takes no level".into()))
    }

    fn run(&mut self, out: &mut dyn GameOutput) -> Reply {
        self.step(Request::Run, out)
    }

    fn do_command(&mut self, command: &str, out: &mut dyn GameOutput) -> Reply {
        let words: Vec<_> = command.split_whitespace().collect();
        self.step(Request::Command(words.join(" ").to_lowercase()), out)
    }

    fn get_grid_provider(&self) -> &dyn GridProvider<Element = Look> {
        &self.grid
    }

    fn get_text_for(&self, look: &Look) -> Option<String> {
        look.text.clone()
    }

    fn get_image_for(&self, look: &Look) -> Option<Image> {
        look.image.clone()
    }

    /// Refuses a cell that is outside the grid.
    fn grid_element_selected(&mut self, x: u32, y: u32, out: &mut dyn GameOutput) -> Reply {
        self.check_input(Pos::new(x, y))?;
        self.step(Request::Select(Pos::new(x, y)), out)
    }

    fn direction_input(&mut self, dx: i32, dy: i32, out: &mut dyn GameOutput) -> Reply {
        self.step(Request::Direction(dx, dy), out)
    }
}
