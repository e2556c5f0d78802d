//! New levels. Boxes are pulled off their goals in every possible way, and the position farthest
//! from solved is the start, so every level can be solved. The room is then changed a little at a
//! time, and each change that makes the puzzle no shallower is kept.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use gridgame_api::prelude::*;
use rustc_hash::FxHashSet;

use crate::board::{Board, Square};
use crate::direction::Direction;
use crate::solver::hauls::Hauler;
use crate::solver::maze::{Maze, Position, Sense};
use crate::solver::scene::Scene;

pub struct Recipe {
    /// The sides of the room, within its walls.
    width: RangeInclusive<u32>,
    height: RangeInclusive<u32>,
    boxes: RangeInclusive<u32>,
    /// The depth to stop at: the fewest hauls in a solution, each of which moves one box.
    depth: u32,
    /// How many positions may be tried in all, which takes the place of a clock.
    effort: usize,
}

pub const EASY: Recipe = Recipe {
    width: 5..=6,
    height: 4..=5,
    boxes: 2..=3,
    depth: 4,
    effort: 40_000,
};
pub const MEDIUM: Recipe = Recipe {
    width: 6..=7,
    height: 5..=6,
    boxes: 3..=3,
    depth: 9,
    effort: 120_000,
};
pub const HARD: Recipe = Recipe {
    width: 6..=8,
    height: 6..=6,
    boxes: 4..=4,
    depth: 20,
    effort: 180_000,
};

/// How many rooms are sketched to find one worth improving.
const SKETCHES: usize = 12;
/// The share of the effort that one room may take is one in so many.
const FEWEST_TRIALS: usize = 40;

pub fn level(recipe: &Recipe, seed: u64, job: &mut Job) -> Result<String, Refusal> {
    let rng = &mut Rng::new(seed);
    let mut best: Option<(Room, Puzzle)> = None;
    let (mut tried, mut trials) = (0, 0);
    while job.go_on(tried as u64) {
        let room = match &best {
            Some((room, puzzle))
                if puzzle.depth >= recipe.depth && trials >= SKETCHES || tried >= recipe.effort =>
            {
                let trimmed = room.without_dead_ends().deepest_puzzle(recipe, &mut tried);
                let trimmed = trimmed.filter(|trimmed| trimmed.depth >= puzzle.depth);
                return Ok(trimmed.as_ref().unwrap_or(puzzle).board.to_string());
            }
            Some((room, _)) if trials >= SKETCHES => room.varied(rng),
            _ => Room::sketch(recipe, rng),
        };
        (tried, trials) = (tried + 1, trials + 1);
        if let Some(puzzle) = room.deepest_puzzle(recipe, &mut tried)
            && best
                .as_ref()
                .is_none_or(|(_, best)| puzzle.merit >= best.merit)
        {
            best = Some((room, puzzle));
        }
    }
    Err("the generator was stopped".into())
}

struct Puzzle {
    board: Board,
    depth: u32,
    merit: i64,
}

#[derive(Clone)]
struct Room {
    width: u32,
    height: u32,
    /// Whether the left half of the floor mirrors the right.
    mirrored: bool,
    floor: BTreeSet<Pos>,
    goals: Vec<Pos>,
}

impl Room {
    fn sketch(recipe: &Recipe, rng: &mut Rng) -> Self {
        let (width, height) = (within(&recipe.width, rng), within(&recipe.height, rng));
        let mut room = Self {
            width,
            height,
            mirrored: rng.chance(1, 4),
            floor: BTreeSet::new(),
            goals: Vec::new(),
        };
        while room.floor.len() * 5 < (width * height * 3) as usize {
            let (across, down) = (2 + rng.below(2), 1 + rng.below(3));
            let (left, top) = (
                1 + rng.below(width - across + 1),
                1 + rng.below(height - down + 1),
            );
            for Pos { x, y } in Pos::all(across, down) {
                room.set_floor(Pos::new(left + x, top + y), true);
            }
        }
        for _ in 0..within(&recipe.boxes, rng) {
            room.add_goal(rng);
        }
        room
    }

    fn varied(&self, rng: &mut Rng) -> Self {
        let mut room = self.clone();
        for _ in 0..=rng.below(2) {
            if rng.chance(1, 4) {
                room.goals
                    .swap_remove(rng.below(self.goals.len() as u32) as usize);
                room.add_goal(rng);
            } else {
                let cell = room.any_cell(rng);
                room.set_floor(cell, !room.floor.contains(&cell));
            }
        }
        room
    }

    fn without_dead_ends(&self) -> Self {
        let mut room = self.clone();
        while let Some(&end) = room.floor.iter().find(|&&cell| room.is_dead_end(cell)) {
            room.floor.remove(&end);
        }
        room
    }

    /// A cell beside a goal is not counted: the worker may have to stand there.
    fn is_dead_end(&self, cell: Pos) -> bool {
        let around = Direction::ALL.map(|way| way.beyond(cell));
        around
            .iter()
            .filter(|next| self.floor.contains(next))
            .count()
            <= 1
            && !self
                .goals
                .iter()
                .any(|goal| *goal == cell || around.contains(goal))
    }

    fn any_cell(&self, rng: &mut Rng) -> Pos {
        Pos::new(1 + rng.below(self.width), 1 + rng.below(self.height))
    }

    fn set_floor(&mut self, cell: Pos, open: bool) {
        let twin = self
            .mirrored
            .then(|| Pos::new(self.width + 1 - cell.x, cell.y));
        for cell in twin.into_iter().chain([cell]) {
            match open || self.goals.contains(&cell) {
                true => self.floor.insert(cell),
                false => self.floor.remove(&cell),
            };
        }
    }

    /// Goals that touch get in each other's way, so most are put beside another.
    fn add_goal(&mut self, rng: &mut Rng) {
        let touches = |cell: Pos| {
            let mut goals = self.goals.iter();
            goals.any(|goal| goal.x.abs_diff(cell.x) + goal.y.abs_diff(cell.y) == 1)
        };
        let goal = loop {
            let cell = self.any_cell(rng);
            if !self.goals.contains(&cell) && (touches(cell) || rng.chance(1, 8)) {
                break cell;
            }
        };
        self.goals.push(goal);
        self.set_floor(goal, true);
    }

    /// The room as a level, with walls only where they touch the floor.
    fn board(&self, boxes: &[Pos], worker: Pos) -> Option<Board> {
        let mut rows = vec![vec![b' '; self.width as usize + 2]; self.height as usize + 2];
        for cell in &self.floor {
            for row in &mut rows[cell.y as usize - 1..][..3] {
                row[cell.x as usize - 1..][..3].fill(b'#');
            }
        }
        for cell in &self.floor {
            let square = Square {
                goal: self.goals.contains(cell),
                has_box: boxes.contains(cell),
                ..Square::default()
            };
            rows[cell.y as usize][cell.x as usize] = square.symbol(*cell == worker) as u8;
        }
        Board::new(&rows).ok()
    }

    /// Searches backwards from the solved room, haul by haul. Adds the positions to `tried`.
    fn deepest_puzzle(&self, recipe: &Recipe, tried: &mut usize) -> Option<Puzzle> {
        let worker = *self.floor.iter().find(|cell| !self.goals.contains(cell))?;
        let maze = Maze::new(&self.board(&self.goals, worker)?);
        if maze.size() != self.floor.len() + 1 {
            return None;
        }
        let (mut scene, mut hauler) = (Scene::new(&maze), Hauler::new(&maze));
        let solved = |worker| {
            (
                Position {
                    boxes: maze.goals.clone(),
                    worker,
                },
                0,
            )
        };
        let ends = scene.cell_in_each_room(&maze.goals).into_iter();
        let mut ring: Vec<(Position, u32)> = ends.map(solved).collect();
        let (mut queued, mut seen) = (FxHashSet::default(), FxHashSet::default());
        let mut best = None;
        for depth in 0..=recipe.depth {
            for (mut position, pushes) in std::mem::take(&mut ring) {
                position.worker = scene.set(position.boxes.iter().copied(), position.worker);
                if seen.len() > recipe.effort / FEWEST_TRIALS
                    || !seen.insert(maze.hash_with(&position.boxes, position.worker))
                {
                    continue;
                }
                scene.find_rooms();
                for &from in &position.boxes {
                    for landing in hauler.hauls(&scene, Sense::Pull, from, |_| true) {
                        let mut next = position.clone();
                        next.apply(landing.haul);
                        if queued.insert(maze.hash_with(&next.boxes, next.worker)) {
                            ring.push((next, pushes + u32::from(landing.pushes)));
                        }
                    }
                }
                let in_place = position
                    .boxes
                    .iter()
                    .filter(|cell| maze.goals.contains(cell))
                    .count();
                let merit = merit(depth, pushes, in_place, self.floor.len());
                if in_place < maze.goals.len()
                    && best.as_ref().is_none_or(|&(most, _, _)| merit > most)
                {
                    best = Some((merit, depth, position));
                }
            }
        }
        *tried += seen.len();

        let (merit, depth, start) = best?;
        // The board that the maze came from has lost the empty space above and to the left.
        let left = self.floor.iter().map(|cell| cell.x - 1).min()?;
        let top = self.floor.iter().map(|cell| cell.y - 1).min()?;
        let place = |cell| Pos::new(maze.place(cell).x + left, maze.place(cell).y + top);
        let boxes: Vec<_> = start.boxes.into_iter().map(place).collect();
        let board = self.board(&boxes, place(start.worker))?;
        Some(Puzzle {
            board,
            depth,
            merit,
        })
    }
}

/// Depth counts most. Then a good puzzle has few boxes in place and no floor to spare.
fn merit(depth: u32, pushes: u32, in_place: usize, floor: usize) -> i64 {
    i64::from(24 * depth + pushes) - (14 * in_place + 2 * floor) as i64
}

fn within(range: &RangeInclusive<u32>, rng: &mut Rng) -> u32 {
    range.start() + rng.below(range.end() - range.start() + 1)
}
