//! Corrals: rooms that boxes shut the worker out of.

use rustc_hash::{FxHashMap, FxHashSet};

use super::bound::Distances;
use super::maze::{Cell, Maze, Position, Sense, Table, WALL};
use super::scene::{Room, SOLID, Scene, WORKERS_ROOM};
use crate::direction::Direction;

/// A corral that takes more positions than this to decide is given the benefit of the doubt.
const LONGEST_TRIAL: usize = 150;
const MOST_VERDICTS: usize = 800_000;

pub struct Corrals<'a> {
    is_goal: Table<bool>,
    /// The rooms and boxes of the corral being looked at.
    inside: Table<bool>,
    fence: Vec<Cell>,
    trial: Scene<'a>,
    /// Whether each set of boxes that has been tried alone is deadlocked.
    verdicts: FxHashMap<u64, bool>,
}

impl<'a> Corrals<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            is_goal: maze.set(&maze.goals),
            inside: maze.table(false),
            fence: Vec::new(),
            trial: Scene::new(maze),
            verdicts: FxHashMap::default(),
        }
    }

    /// Finds a corral that has to be opened some time, whose boxes can only go inwards, and for
    /// which the worker can make every such push now. Nothing is lost by starting with one of them.
    /// Returns its boxes.
    pub fn most_urgent(&mut self, scene: &Scene, distances: &Distances) -> Option<Vec<Cell>> {
        let mut best: Option<(usize, Vec<Cell>)> = None;
        for room in WORKERS_ROOM + 1..=scene.rooms() {
            let needs_work = self.begin(scene, room);
            if let Some(pushes) = self.count_inward_pushes(scene, distances)
                && (needs_work || self.fence.iter().any(|&cell| !self.is_goal[cell]))
                && best.as_ref().is_none_or(|(fewest, _)| pushes < *fewest)
            {
                best = Some((pushes, self.fence.clone()));
            }
        }
        best.map(|(_, fence)| fence)
    }

    /// Whether a corral beside the box at `moved` could not be cleared even if every other box
    /// were gone.
    pub fn is_deadlocked(&mut self, scene: &Scene, distances: &Distances, moved: Cell) -> bool {
        let maze = scene.maze;
        let worker = scene.cells_of(WORKERS_ROOM)[0];
        let touching = maze
            .around(moved)
            .into_iter()
            .filter(|&next| !scene.is_free(next));
        let nearby = touching.chain([moved]).flat_map(|cell| maze.around(cell));
        let mut rooms: Vec<_> = nearby.map(|cell| scene.room[cell]).collect();
        rooms.retain(|&room| room != SOLID && room != WORKERS_ROOM);
        rooms.sort_unstable();
        rooms.dedup();
        rooms.into_iter().any(|room| {
            self.begin(scene, room);
            for index in 0..self.fence.len() {
                for next in maze.around(self.fence[index]) {
                    if next != WALL && !scene.reaches(next) && !self.inside[next] {
                        self.absorb(scene, next);
                    }
                }
            }
            let home = self.trial.set(self.fence.iter().copied(), worker);
            let hash = maze.hash_with(&self.fence, home);
            if let Some(&verdict) = self.verdicts.get(&hash) {
                return verdict;
            }
            if self.verdicts.len() >= MOST_VERDICTS {
                self.verdicts.clear();
            }
            let verdict = self.cannot_clear(distances, worker);
            self.verdicts.insert(hash, verdict);
            verdict
        })
    }

    /// Starts a corral from one room, and says whether that room has a goal to fill.
    fn begin(&mut self, scene: &Scene, room: Room) -> bool {
        self.inside.fill(false);
        self.fence.clear();
        let cells = scene.cells_of(room);
        self.absorb(scene, cells[0]);
        cells.iter().any(|&cell| self.is_goal[cell])
    }

    /// Adds a box, or a whole room with the boxes around it.
    fn absorb(&mut self, scene: &Scene, cell: Cell) {
        if !scene.is_free(cell) {
            self.inside[cell] = true;
            return self.fence.push(cell);
        }
        for &cell in scene.cells_of(scene.room[cell]) {
            self.inside[cell] = true;
            for next in scene.maze.around(cell) {
                if next != WALL && !scene.is_free(next) && !self.inside[next] {
                    self.absorb(scene, next);
                }
            }
        }
    }

    /// Grows the corral until no push on its fence depends on anything outside. Gives nothing if a
    /// box can be pushed outwards.
    fn count_inward_pushes(&mut self, scene: &Scene, distances: &Distances) -> Option<usize> {
        let (mut done, mut pushes) = (0, 0);
        while let Some(&cell) = self.fence.get(done) {
            done += 1;
            for way in Direction::ALL {
                let push = scene.maze.shift(Sense::Push, cell, way);
                if push.stand == WALL || self.inside[push.stand] || !distances.is_live(push.to) {
                    continue;
                }
                if !scene.reaches(push.stand) {
                    if !self.inside[push.to] || scene.is_free(push.to) {
                        self.absorb(scene, push.stand);
                    }
                } else if scene.reaches(push.to) {
                    return None;
                } else {
                    if !self.inside[push.to] {
                        self.absorb(scene, push.to);
                    }
                    pushes += usize::from(scene.is_free(push.to));
                }
            }
        }
        Some(pushes)
    }

    /// Searches with the corral's boxes alone. One that gets clear of the corral is taken away.
    fn cannot_clear(&mut self, distances: &Distances, worker: Cell) -> bool {
        let maze = self.trial.maze;
        let inside = &self.inside;
        let is_near = |cell| inside[cell] || maze.around(cell).iter().any(|&next| inside[next]);
        let mut seen = FxHashSet::default();
        let boxes = self.fence.clone();
        let mut open = vec![Position { boxes, worker }];
        while let Some(Position { mut boxes, worker }) = open.pop() {
            if boxes.iter().all(|&cell| self.is_goal[cell]) || seen.len() == LONGEST_TRIAL {
                return false;
            }
            let home = self.trial.set(boxes.iter().copied(), worker);
            let hash = maze.hash_with(&boxes, home);
            if !seen.insert(hash) || self.verdicts.get(&hash) == Some(&true) {
                continue;
            }
            let trial = &self.trial;
            let pushes = |&from: &Cell| {
                let shifts = trial.shifts(Sense::Push, from);
                shifts.filter(|push| distances.is_live(push.to))
            };
            // Being rid of a box is at least as good as any other push.
            if let Some(index) = boxes
                .iter()
                .position(|cell| pushes(cell).any(|push| !is_near(push.to)))
            {
                boxes.swap_remove(index);
                open.push(Position { boxes, worker });
                continue;
            }
            for (index, from) in boxes.iter().enumerate() {
                for push in pushes(from) {
                    let mut boxes = boxes.clone();
                    boxes[index] = push.to;
                    if !is_jammed(maze, &self.is_goal, &boxes, push.to) {
                        open.push(Position {
                            boxes,
                            worker: push.finish,
                        });
                    }
                }
            }
        }
        self.verdicts
            .extend(seen.into_iter().map(|hash| (hash, true)));
        true
    }
}

/// Whether the box at `cell` is one of four boxes or walls in a square, not all of them in place.
fn is_jammed(maze: &Maze, is_goal: &Table<bool>, boxes: &[Cell], cell: Cell) -> bool {
    (0..4).any(|quarter| {
        let (one, other) = (Direction::ALL[quarter], Direction::ALL[(quarter + 1) % 4]);
        let (first, second) = (maze.next(cell, one), maze.next(cell, other));
        let across = maze.next(first, other).max(maze.next(second, one));
        let square = [cell, first, second, across];
        square
            .iter()
            .all(|cell| *cell == WALL || boxes.contains(cell))
            && square.iter().any(|&cell| cell != WALL && !is_goal[cell])
    })
}
