//! Which searches run, for how long, and how their paths are joined.

use super::Unsolved;
use super::clutter::Clutter;
use super::corral::Corrals;
use super::guide::Breadth::{self, Narrow, Wide};
use super::guide::Guide;
use super::maze::Sense::{self, Pull, Push};
use super::maze::{Haul, Maze};
use super::packer::Packer;
use super::plan::Plan;
use super::search::{Event, Search, Style};
use super::tree::{NodeId, Tree};

/// The search for the fewest pushes goes first, so that a small level gets a neat solution.
const HEAD_START: usize = 4_000;
/// How long the searches wait for a packing plan before they make do with part of one.
const FIRST_PLANNING: usize = 2_500;

/// How many positions a search tries in one round. Forwards with a plan solves the most levels.
const MAIN_TURN: usize = 160;
const TURN: usize = 16;

const MOST_TREE_BYTES: usize = 320 << 20;

type Found = Result<Option<Vec<Haul>>, Unsolved>;

struct Member<'a> {
    search: Search<'a>,
    turn: usize,
}

struct Team<'a> {
    maze: &'a Maze,
    members: Vec<Member<'a>>,
    corrals: Corrals<'a>,
    tried: u64,
    go_on: &'a mut dyn FnMut(u64) -> bool,
}

pub fn solve<'a>(
    maze: &'a Maze,
    go_on: &'a mut dyn FnMut(u64) -> bool,
) -> Result<Vec<Haul>, Unsolved> {
    let mut team = Team {
        maze,
        members: Vec::new(),
        corrals: Corrals::new(maze),
        tried: 0,
        go_on,
    };
    team.enlist(Push, Style::Shortest, TURN);
    if let Some(hauls) = team.advance(0, HEAD_START)? {
        return Ok(hauls);
    }
    let mut packers = Vec::new();
    if maze.start.boxes == maze.goals {
        // There is nothing to pack, and a backward search would meet the start at once.
        team.enlist_guided(Push, Plan::unordered(maze, Push), Wide, MAIN_TURN);
    } else {
        for sense in [Push, Pull] {
            let mut packer = Packer::new(maze, sense);
            team.plan(&mut packer, FIRST_PLANNING)?;
            team.enlist_planned(&packer);
            team.enlist_guided(sense, Plan::unordered(maze, sense), Wide, TURN);
            packers.extend((!packer.is_finished).then_some(packer));
        }
        team.enlist(Pull, Style::Shortest, TURN);
    }
    loop {
        for index in 0..team.members.len() {
            if let Some(hauls) = team.advance(index, team.members[index].turn)? {
                return Ok(hauls);
            }
        }
        for packer in &mut packers {
            team.plan(packer, TURN)?;
        }
        for packer in packers.extract_if(.., |packer| packer.is_finished) {
            team.enlist_planned(&packer);
        }
        team.keep_within_memory()?;
    }
}

impl<'a> Team<'a> {
    fn enlist(&mut self, sense: Sense, style: Style, turn: usize) {
        let search = Search::new(self.maze, sense, style);
        self.members.push(Member { search, turn });
    }

    fn enlist_guided(&mut self, sense: Sense, plan: Plan, breadth: Breadth, turn: usize) {
        let guide = Guide::new(self.maze, plan, Clutter::new(self.maze, sense), breadth);
        self.enlist(sense, Style::Guided(guide.into()), turn);
    }

    fn enlist_planned(&mut self, packer: &Packer) {
        let turns = match packer.sense {
            Push => [(Wide, MAIN_TURN), (Narrow, 2 * TURN)],
            Pull => [(Narrow, 2 * TURN), (Wide, TURN)],
        };
        for (breadth, turn) in turns {
            self.enlist_guided(packer.sense, packer.plan(), breadth, turn);
        }
    }

    fn count_position(&mut self) -> Result<(), Unsolved> {
        self.tried += 1;
        (self.go_on)(self.tried)
            .then_some(())
            .ok_or(Unsolved::Stopped)
    }

    fn plan(&mut self, packer: &mut Packer, steps: usize) -> Result<(), Unsolved> {
        for _ in 0..steps {
            if packer.is_finished {
                break;
            }
            self.count_position()?;
            packer.step();
        }
        Ok(())
    }

    /// Lets one search try so many positions, and gives the solution if that finds one.
    fn advance(&mut self, index: usize, steps: usize) -> Found {
        for _ in 0..steps {
            self.count_position()?;
            let search = &mut self.members[index].search;
            let (node, hash) = match search.step(Some(&mut self.corrals)) {
                Event::Skipped => continue,
                Event::Exhausted if search.frontier.is_thinned => break,
                Event::Exhausted => return Err(Unsolved::Impossible),
                Event::Arrived { node, .. } if search.sense == Push => {
                    return Ok(Some(way_there(&search.tree, node)));
                }
                Event::Arrived { node, hash } | Event::Visited { node, hash } => (node, hash),
            };
            if let Some(hauls) = self.join(&self.members[index].search, node, hash) {
                return Ok(Some(hauls));
            }
        }
        Ok(None)
    }

    /// The solution through a position, if a search in the other sense has been there too.
    fn join(&self, search: &Search, node: NodeId, hash: u64) -> Option<Vec<Haul>> {
        let others = self.members.iter().map(|member| &member.search);
        let mut opposite = others.filter(|other| other.sense != search.sense);
        let (other, met) =
            opposite.find_map(|other| Some((&other.tree, other.tree.find(hash)?)))?;
        let halves = match search.sense {
            Push => [way_there(&search.tree, node), way_back(other, met)],
            Pull => [way_there(other, met), way_back(&search.tree, node)],
        };
        Some(halves.concat())
    }

    /// Gives up the searches that take the most room for their share of the work.
    fn keep_within_memory(&mut self) -> Result<(), Unsolved> {
        let bytes = |member: &Member| member.search.tree.bytes();
        self.members
            .retain(|member| !member.search.frontier.is_spent());
        while self.members.iter().map(bytes).sum::<usize>() > MOST_TREE_BYTES {
            self.members
                .sort_by_key(|member| bytes(member) / member.turn.pow(2));
            self.members.pop();
        }
        let goes_forward = |member: &Member| member.search.sense == Push;
        self.members
            .iter()
            .any(goes_forward)
            .then_some(())
            .ok_or(Unsolved::OutOfMemory)
    }
}

/// The hauls from the start to a node of a forward search.
fn way_there(tree: &Tree, node: NodeId) -> Vec<Haul> {
    let mut hauls: Vec<_> = tree.ancestry(node).map(|(_, haul)| haul).collect();
    hauls.pop();
    hauls.reverse();
    hauls
}

/// The hauls from a node of a backward search to the solved level: its pulls, undone.
fn way_back(tree: &Tree, node: NodeId) -> Vec<Haul> {
    let pulls: Vec<_> = tree.ancestry(node).map(|(_, haul)| haul).collect();
    let undone = |pair: &[Haul]| Haul {
        from: pair[0].to,
        to: pair[0].from,
        worker: pair[1].worker,
    };
    pulls.windows(2).map(undone).collect()
}
