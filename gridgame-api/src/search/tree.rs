//! One thread's tree, and the simulation that grows it.
//!
//! Until a simulation draws from its generator, each node stands for one position, and results can
//! be proven. After that, a move may lead to several nodes, told apart by whose turn it is and
//! which moves they have; such a node may stand for many positions, so it only keeps averages.

use super::choice::Choice;
use super::node::{Block, Head, LANES, Link};
use super::{Rules, Shares, Tuning};
use crate::Rng;

const ROOT: usize = 0;

/// A move of a node.
#[derive(Clone, Copy)]
struct Edge {
    node: usize,
    block: usize,
    lane: usize,
}

/// Where a descent ended.
enum Leaf {
    Sampled(Shares),
    Proven(usize),
}

pub struct Tree<'a, R: Rules> {
    start: &'a R,
    tuning: Tuning,
    blocks: Vec<Block<R::Move>>,
    proofs: Vec<Shares>,
    solved: bool,
    rng: Rng,
    path: Vec<Edge>,
    moves: Vec<R::Move>,
}

impl<'a, R: Rules> Tree<'a, R> {
    /// A tree that may fill `tuning.memory` by itself.
    pub fn new(start: &'a R, tuning: Tuning, rng: Rng) -> Self {
        let mut tree = Self {
            start,
            tuning,
            blocks: Vec::new(),
            proofs: Vec::new(),
            solved: false,
            rng,
            path: Vec::new(),
            moves: Vec::new(),
        };
        start.moves(&mut tree.moves);
        tree.add_node(start.turn());
        tree
    }

    /// Whether the best move is proven.
    pub fn solved(&self) -> bool {
        self.solved
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.blocks.as_slice()) + size_of_val(self.proofs.as_slice())
    }

    /// What is known of each move at the root.
    pub fn choices(&self) -> impl Iterator<Item = Choice<R::Move>> {
        self.lanes(ROOT).map(|(block, lane)| Choice {
            play: block.moves[lane],
            share: block.means[lane].max(0.0),
            proven: block.links[lane].proof().is_some(),
            simulations: block.visits[lane].into(),
        })
    }

    /// Runs `count` simulations, or fewer if that solves the root.
    pub fn grow(&mut self, count: u64) {
        let mut position = self.start.clone();
        for _ in 0..count {
            if self.solved {
                return;
            }
            position.clone_from(self.start);
            let shares = match self.descend(&mut position) {
                Leaf::Sampled(shares) => shares,
                Leaf::Proven(proof) => self.prove(proof),
            };
            self.record(&shares);
        }
    }

    #[inline]
    fn descend(&mut self, position: &mut R) -> Leaf {
        // Where a game never draws, the compiler sees that these two stay equal.
        let (mut rng, untouched) = (self.rng.clone(), self.rng.clone());
        position.redraw(self.start.turn(), &mut rng);
        self.path.clear();
        let mut node = ROOT;
        let result = loop {
            let edge = self.select(node);
            self.path.push(edge);
            let block = &self.blocks[edge.block];
            let (link, tried) = (block.links[edge.lane], block.visits[edge.lane] > 0);
            position.apply(block.moves[edge.lane], &mut rng);
            let certain = rng == untouched;
            if certain && let Some(next) = link.node() {
                node = next;
            } else if let Some(proof) = link.proof() {
                return Leaf::Proven(proof);
            } else if let Some(result) = position.result() {
                if certain && self.has_room() {
                    self.proofs.push(result);
                    return Leaf::Proven(self.proofs.len() - 1);
                }
                break Some(result);
            } else if tried && let Some(next) = self.node_after(edge, position) {
                node = next;
            } else {
                break None;
            }
        };
        self.rng = rng;
        Leaf::Sampled(match result {
            Some(result) => result,
            None => position.playout(self.tuning.horizon, &mut self.rng, &mut self.moves),
        })
    }

    #[inline]
    fn select(&self, node: usize) -> Edge {
        let first = &self.blocks[node];
        let (mut best, lane) = first.most_promising(first.head.curiosity);
        let block = node;
        let mut edge = Edge { node, block, lane };
        for block in node + 1..node + (first.head.moves as usize).div_ceil(LANES) {
            let (bound, lane) = self.blocks[block].most_promising(first.head.curiosity);
            if bound > best {
                (best, edge) = (bound, Edge { node, block, lane });
            }
        }
        edge
    }

    /// Finds or adds the node for the position that `edge` has led to, unless the tree is full.
    #[inline]
    fn node_after(&mut self, edge: Edge, position: &R) -> Option<usize> {
        self.moves.clear();
        position.moves(&mut self.moves);
        let first = self.blocks[edge.block].links[edge.lane];
        let mut link = first;
        while let Some(node) = link.node() {
            let head = self.blocks[node].head;
            let moves = self.lanes(node).map(|(block, lane)| &block.moves[lane]);
            if head.player as usize == position.turn() && moves.eq(&self.moves) {
                return Some(node);
            }
            link = head.alternative;
        }
        self.has_room().then(|| {
            let node = self.add_node(position.turn());
            self.blocks[node].head.alternative = first;
            self.blocks[edge.block].links[edge.lane] = Link::to_node(node);
            node
        })
    }

    /// Adds a node with the moves in `self.moves`.
    #[inline]
    fn add_node(&mut self, player: usize) -> usize {
        assert!(!self.moves.is_empty(), "a game with no result has a move");
        let (node, head) = (self.blocks.len(), Head::new(player, self.moves.len()));
        let blocks = self.moves.chunks(LANES);
        self.blocks
            .extend(blocks.map(|moves| Block::new(head, moves)));
        node
    }

    #[inline]
    fn has_room(&self) -> bool {
        self.bytes() < self.tuning.memory
    }

    /// Carries a proof up the path as far as it holds, and leaves the rest of the path.
    fn prove(&mut self, mut proof: usize) -> Shares {
        while let Some(Edge { node, block, lane }) = self.path.pop() {
            let player = self.blocks[node].head.player as usize;
            let share = self.proofs[proof].of(player);
            self.blocks[block].settle(lane, share, proof);
            self.visit(node);
            if share < 1.0 {
                match self.best_proof(node, player) {
                    Some(best) => proof = best,
                    None => return self.proofs[proof],
                }
            }
        }
        self.solved = true;
        self.proofs[proof]
    }

    /// The result that `player` likes best, if every move of the node is proven.
    fn best_proof(&self, node: usize, player: usize) -> Option<usize> {
        let share = |proof: usize| self.proofs[proof].of(player);
        let mut proofs = self
            .lanes(node)
            .map(|(block, lane)| block.links[lane].proof());
        let first = proofs.next()??;
        proofs.try_fold(first, |best, proof| {
            proof.map(|proof| {
                if share(proof) > share(best) {
                    proof
                } else {
                    best
                }
            })
        })
    }

    #[inline]
    fn record(&mut self, shares: &Shares) {
        for step in 0..self.path.len() {
            let Edge { node, block, lane } = self.path[step];
            let player = self.blocks[node].head.player as usize;
            self.visit(node);
            self.blocks[block].record(lane, shares.of(player));
        }
    }

    #[inline]
    fn visit(&mut self, node: usize) {
        // With no curiosity at all, untried moves would stay so.
        let exploration = self.tuning.exploration.powi(2) + f32::EPSILON;
        self.blocks[node].head.visit(exploration);
    }

    fn lanes(&self, node: usize) -> impl Iterator<Item = (&Block<R::Move>, usize)> {
        let count = self.blocks[node].head.moves as usize;
        (0..count).map(move |index| (&self.blocks[node + index / LANES], index % LANES))
    }
}
