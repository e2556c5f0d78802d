use super::Shares;
use crate::Rng;

/// A position, as the search sees it. Four methods are required; the rest make it stronger,
/// quicker, or fair about hidden cards.
///
/// The search copies the position for each simulation, so keep it small.
pub trait Rules: Clone + Sync {
    /// One decision of one player. A pass is a move too, unless `apply` makes it by itself.
    type Move: Copy + PartialEq + Send;

    /// The player who must decide now, from 0. The same player may move many times in a row.
    fn turn(&self) -> usize;

    /// Adds the legal moves to an empty list: at least one, until there is a result. They are
    /// first tried in this order.
    fn moves(&self, moves: &mut Vec<Self::Move>);

    /// Plays a legal move, and all that follows by itself up to the next decision.
    ///
    /// Draw all chance from `rng`. That is how the search learns that luck was involved, and it
    /// keeps the game's own dice, which would tell the future, out of its sight.
    fn apply(&mut self, play: Self::Move, rng: &mut Rng);

    /// How the game ended, if it has.
    fn result(&self) -> Option<Shares>;

    /// Deals anew, from `rng`, all that `viewer` can't know: the others' cards, the order of a
    /// deck. Each simulation starts with this. It must leave the viewer's moves as they are.
    fn redraw(&mut self, _viewer: usize, _rng: &mut Rng) {}

    /// A guess at the result, for a playout that reaches [`Tuning::horizon`].
    fn evaluate(&self) -> Shares {
        Shares::default()
    }

    /// The next move of a playout; by default any legal one. A game may know a quicker way to
    /// pick one, or a wiser one. `spare` is an empty list to work in.
    #[inline]
    fn playout_move(&self, rng: &mut Rng, spare: &mut Vec<Self::Move>) -> Self::Move {
        self.moves(spare);
        *rng.pick(spare).expect("a game with no result has a move")
    }

    /// Plays on for at most `horizon` moves, and says how it went. Replace this only for speed,
    /// as to pick vector instructions once for the whole playout.
    #[inline]
    fn playout(&mut self, horizon: u32, rng: &mut Rng, spare: &mut Vec<Self::Move>) -> Shares {
        for _ in 0..horizon {
            if let Some(result) = self.result() {
                return result;
            }
            spare.clear();
            let play = self.playout_move(rng, spare);
            self.apply(play, rng);
        }
        self.result().unwrap_or_else(|| self.evaluate())
    }

    /// How to search this game. It is asked once for each search.
    fn tuning(&self) -> Tuning {
        Tuning::default()
    }
}

/// The numbers that fit the search to a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// The most moves in a playout before [`Rules::evaluate`] is asked. With 0, it is asked at
    /// once. Without an evaluation, a playout that gets this far counts as lost by everyone.
    pub horizon: u32,
    /// How readily moves that look worse are tried again: the constant of UCB1. Lower it where
    /// evaluations differ little.
    pub exploration: f32,
    /// The most simulations of an easy player.
    pub easy: u64,
    /// The most simulations of a medium player.
    pub medium: u64,
    /// The most simulations of a hard player, on each thread. Like the other levels, it also
    /// stops within a second.
    pub hard: u64,
    /// The most bytes that the trees of all threads may fill. Full trees stop growing, and the
    /// search goes on in them.
    pub memory: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            horizon: 1_000,
            exploration: 0.7,
            easy: 40,
            medium: 1_500,
            hard: 1_000_000,
            memory: 256 << 20,
        }
    }
}
