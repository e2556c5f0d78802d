//! Snapshots along a game's history, so that going back never replays from the start.

use gridgame_api::hosting::Position;

/// The least work, in moves, between two checkpoints.
const STRIDE: u64 = 32;
/// A large snapshot is taken less often: on average, at most this many bytes for each move.
const BYTES_PER_MOVE: usize = 1_024;

#[derive(Debug)]
pub struct Checkpoint {
    /// How many entries of history lead to it.
    pub cursor: usize,
    /// Their weight.
    pub weight: u64,
    pub position: Position,
}

/// Dense near the present and ever sparser away from it, so their number grows with the logarithm
/// of the game's length. A replay into a gap leaves new ones behind.
#[derive(Debug, Default)]
pub struct Checkpoints(Vec<Checkpoint>);

impl Checkpoints {
    pub fn at_or_before(&self, cursor: usize) -> Option<&Checkpoint> {
        self.0[..self.0.partition_point(|known| known.cursor <= cursor)].last()
    }

    /// Whether to take one here, on a way that has `remaining` weight to go.
    pub fn is_due(&self, cursor: usize, weight: u64, remaining: u64) -> bool {
        let last = self.at_or_before(cursor);
        let (since, bytes) = last.map_or((0, 0), |last| {
            (last.weight, last.position.state.get().len())
        });
        weight - since >= STRIDE.max((bytes / BYTES_PER_MOVE) as u64).max(remaining)
    }

    pub fn add(&mut self, checkpoint: Checkpoint) {
        let present = checkpoint.weight;
        let place = self
            .0
            .partition_point(|known| known.cursor < checkpoint.cursor);
        self.0.insert(place, checkpoint);
        let mut index = 1;
        while let Some([before, candidate, after]) = self.0.get(index - 1..=index + 1) {
            if after.weight - before.weight < candidate.weight.abs_diff(present) / 2 {
                self.0.remove(index);
            } else {
                index += 1;
            }
        }
    }

    pub fn forget_after(&mut self, cursor: usize) {
        self.0
            .truncate(self.0.partition_point(|known| known.cursor <= cursor));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::value::to_raw_value;

    use super::*;

    #[test]
    fn a_million_moves_keep_few_checkpoints_and_a_near_one() {
        let mut checkpoints = Checkpoints::default();
        for cursor in 0..1_000_000 {
            if checkpoints.is_due(cursor, cursor as u64, 0) {
                let position = Position {
                    version: 1,
                    state: to_raw_value(&0).unwrap(),
                };
                checkpoints.add(Checkpoint {
                    cursor,
                    weight: cursor as u64,
                    position,
                });
            }
        }
        assert!(checkpoints.0.len() < 64, "{}", checkpoints.0.len());
        for back in [1, 100, 10_000] {
            let wanted = 1_000_000 - back;
            assert!(
                wanted - checkpoints.at_or_before(wanted).unwrap().cursor <= back + STRIDE as usize
            );
        }
    }
}
