//! The positions that a search has visited, and the hauls that it has yet to try.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Bound::{Excluded, Unbounded};

use rustc_hash::FxHashMap;

use super::maze::{Cell, Haul, Position};

pub type NodeId = u32;

/// The parent of the positions that a search starts from.
pub const ORIGIN: NodeId = 0;

/// A haul to try from a visited position. The least is tried first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub weight: u32,
    pub rank: u32,
    pub parent: NodeId,
    pub haul: Haul,
}

impl Candidate {
    /// The first position, with the worker on this cell.
    pub fn root(worker: Cell) -> Self {
        let mut root = Self::default();
        root.haul.worker = worker;
        root
    }
}

pub struct Tree {
    /// Each node's parent, and the haul from there.
    links: Vec<(NodeId, Haul)>,
    /// Each node's boxes, one node after another.
    boxes: Vec<Cell>,
    count: usize,
    /// A lost position is remembered too, as [`ORIGIN`].
    seen: FxHashMap<u64, NodeId>,
}

impl Tree {
    pub fn new(boxes: &[Cell]) -> Self {
        Self {
            links: vec![(ORIGIN, Haul::default())],
            boxes: boxes.to_vec(),
            count: boxes.len(),
            seen: FxHashMap::default(),
        }
    }

    pub fn boxes(&self, node: NodeId) -> &[Cell] {
        &self.boxes[node as usize * self.count..][..self.count]
    }

    /// Writes the position that a candidate leads to.
    pub fn play(&self, candidate: Candidate, position: &mut Position) {
        self.boxes(candidate.parent).clone_into(&mut position.boxes);
        position.apply(candidate.haul);
    }

    pub fn has_seen(&self, hash: u64) -> bool {
        self.seen.contains_key(&hash)
    }

    pub fn find(&self, hash: u64) -> Option<NodeId> {
        self.seen.get(&hash).copied().filter(|&node| node != ORIGIN)
    }

    pub fn bury(&mut self, hash: u64) {
        self.seen.insert(hash, ORIGIN);
    }

    pub fn add(&mut self, hash: u64, candidate: Candidate, boxes: &[Cell]) -> NodeId {
        let node = self.links.len() as NodeId;
        self.links.push((candidate.parent, candidate.haul));
        self.boxes.extend_from_slice(boxes);
        self.seen.insert(hash, node);
        node
    }

    /// The nodes from this one back to its root, each with the haul that led to it.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Haul)> {
        std::iter::successors(Some(node), |&node| Some(self.links[node as usize].0))
            .take_while(|&node| node != ORIGIN)
            .map(|node| (node, self.links[node as usize].1))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.links[..])
            + size_of_val(&self.boxes[..])
            + self.seen.capacity() * size_of::<(u64, NodeId)>()
    }
}

/// A place in feature space.
pub type Niche = [u16; 5];

/// Candidates, sorted by the features of the position that they start from. The niches take turns,
/// so that no one idea of progress can lead the whole search astray.
#[derive(Default)]
pub struct Frontier {
    niches: BTreeMap<Niche, BinaryHeap<Reverse<Candidate>>>,
    turn: Niche,
    len: usize,
    /// Whether candidates were dropped, so that running out of them proves nothing.
    pub is_thinned: bool,
}

impl Frontier {
    pub fn extend(&mut self, niche: Niche, candidates: impl ExactSizeIterator<Item = Candidate>) {
        if candidates.len() > 0 {
            self.len += candidates.len();
            let heap = self.niches.entry(niche).or_default();
            candidates.for_each(|candidate| heap.push(Reverse(candidate)));
        }
    }

    pub fn pop(&mut self) -> Option<Candidate> {
        let later = self.niches.range((Excluded(self.turn), Unbounded));
        self.turn = *later.chain(&self.niches).next()?.0;
        let heap = self.niches.get_mut(&self.turn)?;
        let Reverse(candidate) = heap.pop()?;
        if heap.is_empty() {
            self.niches.remove(&self.turn);
        }
        self.len -= 1;
        Some(candidate)
    }

    pub fn bytes(&self) -> usize {
        self.len * size_of::<Candidate>()
    }

    /// Whether it has run out, though not all was tried.
    pub fn is_spent(&self) -> bool {
        self.is_thinned && self.len == 0
    }

    /// Drops the worse half of every niche.
    pub fn thin(&mut self) {
        for heap in self.niches.values_mut() {
            let mut candidates = std::mem::take(heap).into_vec();
            let dropped = candidates.len() / 2;
            candidates.select_nth_unstable(dropped);
            *heap = candidates.split_off(dropped).into();
            self.len -= dropped;
        }
        self.is_thinned = true;
    }
}
