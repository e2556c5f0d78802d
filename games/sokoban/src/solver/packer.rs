//! Finds an order in which to pack the targets, by unpacking them in an eased level where a box
//! vanishes on reaching a cell that one starts from.

use super::clutter::Clutter;
use super::guide::{Breadth, Guide};
use super::maze::{Cell, Maze, Sense, Table};
use super::plan::Plan;
use super::search::{Event, Search, Style};
use super::tree::{NodeId, ORIGIN};

/// Past this, the best plan so far has to do.
const MOST_BYTES: usize = 16 << 20;

pub struct Packer<'a> {
    /// The sense of the search that the plan is for.
    pub sense: Sense,
    maze: &'a Maze,
    search: Search<'a>,
    sinks: Table<bool>,
    /// The fewest boxes that have been left, and where.
    best: (usize, NodeId),
    pub is_finished: bool,
}

impl<'a> Packer<'a> {
    pub fn new(maze: &'a Maze, sense: Sense) -> Self {
        let back = sense.reversed();
        let mut sinks = maze.set(maze.targets(back));
        for &target in maze.targets(sense) {
            sinks[target] = false;
        }
        let guide = Guide::new(
            maze,
            Plan::unordered(maze, back),
            Clutter::blind(maze),
            Breadth::Narrow,
        );
        Self {
            sense,
            maze,
            search: Search::new(maze, back, Style::Guided(guide.into())).with_sinks(sinks.clone()),
            sinks,
            best: (usize::MAX, ORIGIN),
            is_finished: false,
        }
    }

    pub fn step(&mut self) {
        match self.search.step(None) {
            Event::Skipped => {}
            Event::Visited { node, .. } => self.best = self.best.min((self.left(node).len(), node)),
            Event::Arrived { node, .. } => (self.best, self.is_finished) = ((0, node), true),
            Event::Exhausted => self.is_finished = true,
        }
        self.is_finished |= self.search.tree.bytes() > MOST_BYTES;
    }

    /// The best plan so far. Targets that have not been unpacked come first, in any order.
    pub fn plan(&self) -> Plan {
        let nodes = self.search.tree.ancestry(self.best.1);
        let stages: Vec<_> = nodes.map(|(node, _)| self.left(node)).collect();
        match stages.is_empty() {
            true => Plan::unordered(self.maze, self.sense),
            false => Plan::new(self.maze, self.sense, &stages),
        }
    }

    fn left(&self, node: NodeId) -> Vec<Cell> {
        let boxes = self.search.tree.boxes(node).iter().copied();
        boxes.filter(|&cell| !self.sinks[cell]).collect()
    }
}
