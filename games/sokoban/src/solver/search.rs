//! One search: it takes a candidate, throws the position out if it is lost, and lists what follows.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::bound::{Distances, Matching};
use super::corral::Corrals;
use super::guide::{Guide, Outlook};
use super::maze::{Cell, Haul, Maze, Position, Sense, Table, WALL};
use super::scene::Scene;
use super::tree::{Candidate, Frontier, Niche, NodeId, ORIGIN, Tree};
use crate::stuck::keep_frozen;

const MOST_FRONTIER_BYTES: usize = 32 << 20;
const MOST_DISTANCE_BYTES: usize = 8 << 20;

/// How a search picks what to try next.
pub enum Style {
    /// A*, push by push: what it finds has the fewest pushes.
    Shortest,
    /// Feature-space search, haul by haul.
    Guided(Box<Guide>),
}

pub enum Event {
    /// A duplicate or a lost position was passed over.
    Skipped,
    Visited {
        node: NodeId,
        hash: u64,
    },
    /// Every box is on a target and, in a backward search, the worker can get to the start.
    Arrived {
        node: NodeId,
        hash: u64,
    },
    Exhausted,
}

pub struct Search<'a> {
    pub sense: Sense,
    pub tree: Tree,
    pub frontier: Frontier,
    style: Style,
    is_target: Table<bool>,
    /// Cells on which a box is out of play, and in nobody's way.
    sinks: Table<bool>,
    position: Position,
    solid: Vec<Cell>,
    scene: Scene<'a>,
    matching: Matching,
    distances: Rc<Distances>,
    /// Distances around each set of frozen boxes that has come up.
    detours: FxHashMap<u64, Rc<Distances>>,
    candidates: Vec<Candidate>,
    /// Whether the boxes start on their targets, which does not count as having arrived.
    starts_in_place: bool,
}

impl<'a> Search<'a> {
    pub fn new(maze: &'a Maze, sense: Sense, style: Style) -> Self {
        let boxes = maze.targets(sense.reversed());
        let mut scene = Scene::new(maze);
        let workers = match sense {
            Sense::Push => vec![maze.start.worker],
            Sense::Pull => scene.cell_in_each_room(boxes),
        };
        let mut frontier = Frontier::default();
        frontier.extend(Niche::default(), workers.into_iter().map(Candidate::root));
        let is_target = maze.set(maze.targets(sense));
        Self {
            sense,
            tree: Tree::new(boxes),
            frontier,
            style,
            starts_in_place: boxes.iter().all(|&cell| is_target[cell]),
            is_target,
            sinks: maze.table(false),
            position: Position::default(),
            solid: Vec::new(),
            scene,
            matching: Matching::default(),
            distances: Rc::new(Distances::new(maze, sense, &[])),
            detours: FxHashMap::default(),
            candidates: Vec::new(),
        }
    }

    /// Eases the level: a box leaves play as soon as it reaches one of these targets.
    pub fn with_sinks(self, sinks: Table<bool>) -> Self {
        Self { sinks, ..self }
    }

    pub fn step(&mut self, corrals: Option<&mut Corrals>) -> Event {
        let Some(candidate) = self.frontier.pop() else {
            return Event::Exhausted;
        };
        self.tree.play(candidate, &mut self.position);
        let Position { boxes, worker } = &self.position;
        self.solid.clear();
        self.solid
            .extend(boxes.iter().filter(|&&cell| !self.sinks[cell]));
        let home = self.scene.set(self.solid.iter().copied(), *worker);
        let hash = self.scene.maze.hash_with(boxes, home);
        let has_moved = !self.starts_in_place || candidate.parent != ORIGIN;
        let is_home = self.sense == Sense::Push || self.scene.reaches(self.scene.maze.start.worker);
        if has_moved && is_home && boxes.iter().all(|&cell| self.is_target[cell]) {
            let node = self.tree.add(hash, candidate, boxes);
            return Event::Arrived { node, hash };
        }
        if self.tree.has_seen(hash) {
            return Event::Skipped;
        }
        let event = self.visit(candidate, hash, corrals);
        if self.frontier.bytes() > MOST_FRONTIER_BYTES {
            self.frontier.thin();
        }
        event.unwrap_or_else(|| {
            self.tree.bury(hash);
            Event::Skipped
        })
    }

    /// Gives nothing if the position is lost.
    fn visit(
        &mut self,
        candidate: Candidate,
        hash: u64,
        corrals: Option<&mut Corrals>,
    ) -> Option<Event> {
        let distances = self.distances_now()?;
        let boxes = &self.position.boxes;
        let bound = self.matching.solve(&distances, boxes)?;
        // The rank of a candidate for the shortest way is the bound that it was given.
        let pushes = candidate.weight.wrapping_sub(candidate.rank);
        if matches!(self.style, Style::Shortest) && bound > candidate.rank {
            let again = Candidate {
                weight: pushes + bound,
                rank: bound,
                ..candidate
            };
            self.frontier.extend(Niche::default(), [again].into_iter());
            return Some(Event::Skipped);
        }
        self.scene.find_rooms();
        let mut urgent = None;
        if let (Sense::Push, Some(corrals)) = (self.sense, corrals) {
            if corrals.is_deadlocked(&self.scene, &self.distances, candidate.haul.to) {
                return None;
            }
            urgent = corrals.most_urgent(&self.scene, &distances);
        }
        let parent = self.tree.add(hash, candidate, boxes);
        let outlook = Outlook {
            scene: &self.scene,
            sense: self.sense,
            boxes,
            movable: urgent.as_deref().unwrap_or(&self.solid),
            sinks: &self.sinks,
            distances: &distances,
            matching: &self.matching,
            parent,
        };
        let niche = match &mut self.style {
            Style::Guided(guide) => guide.propose(&outlook, candidate.weight, &mut self.candidates),
            Style::Shortest => {
                propose_pushes(&outlook, pushes, &mut self.candidates);
                Niche::default()
            }
        };
        self.frontier.extend(niche, self.candidates.drain(..));
        Some(Event::Visited { node: parent, hash })
    }

    /// The distances with the frozen boxes as walls, unless one of those is off its goal.
    fn distances_now(&mut self) -> Option<Rc<Distances>> {
        let maze = self.scene.maze;
        let mut frozen = Vec::new();
        if self.sense == Sense::Push {
            frozen.extend(&self.solid);
            let beside = |cell, way| Some(maze.next(cell, way)).filter(|&next| next != WALL);
            keep_frozen(&mut frozen, beside, |cell| !self.distances.is_live(cell));
        }
        if frozen.is_empty() {
            return Some(self.distances.clone());
        }
        if frozen.iter().any(|&cell| !self.is_target[cell]) {
            return None;
        }
        if self.detours.len() * self.distances.bytes() > MOST_DISTANCE_BYTES {
            self.detours.clear();
        }
        let known = self.detours.entry(maze.hash(&frozen));
        Some(
            known
                .or_insert_with(|| Rc::new(Distances::new(maze, self.sense, &frozen)))
                .clone(),
        )
    }
}

fn propose_pushes(outlook: &Outlook, pushes: u32, candidates: &mut Vec<Candidate>) {
    for (index, from) in outlook.movers() {
        let shifts = outlook.scene.shifts(outlook.sense, from);
        for shift in shifts.filter(|shift| outlook.distances.is_live(shift.to)) {
            let bound = outlook.matching.after(outlook.distances, index, shift.to);
            candidates.push(Candidate {
                weight: pushes + 1 + bound,
                rank: bound,
                parent: outlook.parent,
                haul: Haul {
                    from,
                    to: shift.to,
                    worker: shift.finish,
                },
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::read::{read_board, read_collection};
    use crate::solver::clutter::Clutter;
    use crate::solver::guide::Breadth;
    use crate::solver::plan::Plan;

    fn arrives(maze: &Maze, sense: Sense, style: Style, mut corrals: Option<Corrals>) -> bool {
        let mut search = Search::new(maze, sense, style);
        loop {
            match search.step(corrals.as_mut()) {
                Event::Arrived { .. } => return true,
                Event::Exhausted => return false,
                Event::Skipped | Event::Visited { .. } => {}
            }
        }
    }

    /// A level can be solved from some of its cells and not from others.
    #[test]
    fn every_kind_of_search_finds_the_same_starts_solvable() {
        let mut verdicts = [0, 0];
        for level in &read_collection(gridgame_levels::sokoban::WAREHOUSE).unwrap()[20..28] {
            let board = read_board(&level.text).unwrap();
            let free = board.cells_where(|square| square.indoors && !square.has_box);
            for worker in free.filter(|_| board.boxes().count() <= 3) {
                let maze = &Maze::new(&Board {
                    worker,
                    ..board.clone()
                });
                let expected = arrives(maze, Sense::Push, Style::Shortest, None);
                verdicts[usize::from(expected)] += 1;
                for sense in [Sense::Push, Sense::Pull] {
                    let guide = Guide::new(
                        maze,
                        Plan::unordered(maze, sense),
                        Clutter::new(maze, sense),
                        Breadth::Wide,
                    );
                    for style in [Style::Shortest, Style::Guided(guide.into())] {
                        let found = arrives(maze, sense, style, Some(Corrals::new(maze)));
                        assert_eq!(found, expected, "{} from {worker}", level.title);
                    }
                }
            }
        }
        assert!(verdicts.iter().all(|&count| count > 10), "{verdicts:?}");
    }
}
