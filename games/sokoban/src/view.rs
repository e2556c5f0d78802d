//! What the player sees and hears: tiles, marks, the panel and the cues of a move.

use gridgame_api::prelude::*;
use gridgame_api::{Changes, Note, Wave};

use crate::Sokoban;
use crate::art::{self, Corner, Joints, Shade};
use crate::board::{Board, Square};
use crate::command::lurd;
use crate::direction::Direction;
use crate::rules::{Move, Warehouse};

/// A board with a longer side scrolls with the worker.
const LARGEST_WHOLE_VIEW: u32 = 64;
/// A longer command is not animated.
const LONGEST_SLIDE: usize = 120;
const MOST_STUCK_MARKS: usize = 100;
const RECENT_MOVES: usize = 24;

/// All that a cell's look depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Yard,
    Wall(Joints),
    Floor {
        square: Square,
        worker: Option<Direction>,
        shade: Shade,
        dark: bool,
    },
}

impl GridProvider for Warehouse {
    type Element = Tile;

    fn width(&self) -> u32 {
        self.board().squares.width()
    }

    fn height(&self) -> u32 {
        self.board().squares.height()
    }

    fn element_at(&self, cell: Pos) -> Tile {
        let board = self.board();
        let worker = (cell == board.worker).then(|| self.facing());
        Tile::new(board, cell, board.at(cell), worker)
    }

    fn take_changes(&self) -> Changes {
        self.board().squares.take_changes()
    }
}

impl Tile {
    fn new(board: &Board, cell: Pos, square: Square, worker: Option<Direction>) -> Self {
        let near = |cell| board.squares.get(cell).copied().unwrap_or_default();
        let beside = Direction::ALL.map(|way| near(way.beyond(cell)));
        let across = |quarter: usize| {
            let (one, other) = (Direction::ALL[quarter], Direction::ALL[(quarter + 1) % 4]);
            near(one.beyond(other.beyond(cell)))
        };
        if square.wall {
            let corner = |quarter: usize| match (beside[quarter], beside[(quarter + 1) % 4]) {
                (one, other) if one.wall && other.wall && !across(quarter).wall => Corner::Inner,
                (one, other) if one.wall || other.wall => Corner::Plain,
                (one, other) => Corner::Outer {
                    on_floor: one.indoors && other.indoors,
                },
            };
            Self::Wall(Joints {
                sides: beside.map(|square| square.wall),
                corners: std::array::from_fn(corner),
            })
        } else if square == Square::default() {
            Self::Yard
        } else {
            let shade = Shade {
                left: beside[Direction::Left as usize].wall,
                top: beside[Direction::Up as usize].wall,
                corner: across(0).wall,
            };
            Self::Floor {
                square,
                worker,
                shade,
                dark: (cell.x + cell.y) % 2 == 1,
            }
        }
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Yard => ' ',
            Self::Wall(_) => '#',
            Self::Floor { square, worker, .. } => square.symbol(worker.is_some()),
        }
    }

    pub(crate) fn image(self) -> Option<Image> {
        match self {
            Self::Yard => None,
            Self::Wall(joints) => Some(art::wall(joints)),
            Self::Floor {
                square,
                worker,
                shade,
                dark,
            } => {
                let goal = square.goal.then(art::goal);
                let load = square.has_box.then(|| art::wooden_box(square.goal));
                let layers = [goal, load, worker.map(art::worker)].into_iter().flatten();
                Some(layers.fold(art::floor(shade, dark), Image::under))
            }
        }
    }
}

fn scrolls(warehouse: &Warehouse) -> bool {
    warehouse.width().max(warehouse.height()) > LARGEST_WHOLE_VIEW
}

pub fn layout(game: &Sokoban) -> Layout {
    Layout {
        table: Some(art::YARD),
        camera: match scrolls(&game.warehouse) {
            true => Camera::Part {
                centre: game.warehouse.board().worker,
                cell_size: 32.0,
            },
            false => Camera::Whole,
        },
        ..Layout::on(Image::fill(art::YARD), 0.3)
    }
}

pub fn marks(game: &Sokoban) -> Vec<Mark> {
    let last = game.warehouse.last_pushed();
    let mut marks = Vec::from_iter(last.map(|cell| MarkKind::LastMove.on(cell)));
    let mut stuck: Vec<_> = game.warehouse.stuck().take(MOST_STUCK_MARKS).collect();
    stuck.sort_unstable();
    stuck.dedup();
    marks.extend(stuck.into_iter().map(|cell| MarkKind::Conflict.on(cell)));
    if let Some(selection) = &game.selection {
        marks.push(MarkKind::Selected.on(selection.cell));
        marks.extend(
            selection
                .targets
                .iter()
                .map(|&cell| MarkKind::Target.on(cell)),
        );
    }
    marks
}

pub fn progress(warehouse: &Warehouse) -> String {
    let (placed, boxes) = (warehouse.placed(), warehouse.boxes());
    format!("{placed} of {boxes} boxes in place")
}

pub fn panel(game: &Sokoban) -> Panel {
    let warehouse = &game.warehouse;
    let history = warehouse.history();
    let status = match warehouse.stuck().next() {
        _ if game.selection.is_some() => "Click where the box should go.".into(),
        Some(_) => "A box is stuck: undo or restart.".into(),
        None if warehouse.placed() == warehouse.boxes() && !warehouse.is_solved() => {
            "Push a box off its goal, then get them all back.".into()
        }
        None if history.is_empty() => {
            "Push every box onto a goal, with the arrow keys or the mouse.".into()
        }
        None => progress(warehouse) + ".",
    };
    let share = warehouse.placed() as f32 / warehouse.boxes().max(1) as f32;
    let mut items = vec![
        Item::Progress(progress(warehouse), share),
        Item::figures([("Moves", history.len()), ("Pushes", warehouse.pushes())]),
        Item::Buttons(vec![
            Button::new("Copy moves", "copy")
                .disabled(history.is_empty().then_some(crate::NO_MOVES)),
            Button::new("Copy board", "copy board"),
        ]),
    ];
    if !history.is_empty() {
        let hidden = history.len().saturating_sub(RECENT_MOVES);
        let more = if hidden > 0 { "…" } else { "" };
        items.push(Item::Heading("Last moves".into()));
        items.push(Item::Text(format!("{more}{}", lurd(&history[hidden..]))));
    }
    Panel { status, items }
}

/// Shows the moves that have just been made from the cell `start`.
pub fn animate(warehouse: &Warehouse, start: Pos, moves: &[Move], out: &mut dyn GameOutput) {
    let board = warehouse.board();
    if scrolls(warehouse) {
        out.cue(Cue::Focus(board.worker));
    }
    if moves.len() > LONGEST_SLIDE {
        return;
    }
    // Every path has a cell for each step, so that a box waits until the worker gets to it.
    let mut walked = vec![start];
    let mut loads: Vec<Vec<Pos>> = Vec::new();
    for (done, step) in moves.iter().enumerate() {
        let next = step.way.beyond(walked[done]);
        if step.pushes && loads.iter().all(|path| path[done] != next) {
            loads.push(vec![next; done + 1]);
        }
        for path in &mut loads {
            let pushed = path[done] == next;
            path.push(if pushed {
                step.way.beyond(next)
            } else {
                path[done]
            });
        }
        walked.push(next);
    }
    let landed = |path: &Vec<Pos>| Some(path[moves.len()]).filter(|&end| board.at(end).goal);
    let placed: Vec<_> = loads.iter().filter_map(landed).collect();
    out.cue(Cue::Sound(match (placed.is_empty(), loads.is_empty()) {
        (false, _) => Sound::chime(),
        (true, false) => Sound(vec![Note::new(Wave::Noise, (520, 260), 90, 30)]),
        (true, true) => Sound(vec![Note::new(Wave::Sine, (190, 130), 30, 16)]),
    }));
    let boxes = loads.into_iter().map(|path| (art::wooden_box(false), path));
    for (piece, path) in boxes.chain([(art::worker(warehouse.facing()), walked)]) {
        let end = path[moves.len()];
        let bare = Square {
            has_box: false,
            ..board.at(end)
        };
        let beneath = Tile::new(board, end, bare, None).image();
        out.cue(Cue::slide_onto(piece, path, beneath));
    }
    for cell in placed {
        out.cue(Cue::Burst(cell, palette::GREEN));
    }
}
