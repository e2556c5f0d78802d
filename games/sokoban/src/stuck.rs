//! Two cheap proofs that a box will never reach a goal. The game's warning and the solver share
//! them, each with its own kind of cell.

use std::collections::VecDeque;

use crate::direction::Direction::{self, Down, Left, Right, Up};

/// Spreads from `sources` to each cell that a lone box could be moved to, nearest first.
///
/// `shift` gives where a box lands when it is moved one way. `claim` is told a cell and its
/// distance, and says whether the cell is new. What pulls can't reach from the goals is dead.
pub fn spread<Cell: Copy>(
    sources: impl IntoIterator<Item = Cell>,
    shift: impl Fn(Cell, Direction) -> Option<Cell>,
    mut claim: impl FnMut(Cell, u32) -> bool,
) {
    let sources = sources.into_iter().filter(|&cell| claim(cell, 0));
    let mut queue: VecDeque<_> = sources.map(|cell| (cell, 0)).collect();
    while let Some((cell, distance)) = queue.pop_front() {
        for way in Direction::ALL {
            if let Some(next) = shift(cell, way).filter(|&next| claim(next, distance + 1)) {
                queue.push_back((next, distance + 1));
            }
        }
    }
}

/// Keeps those of `boxes` that hold each other, or are held by walls, for good.
///
/// A push onto a dead cell, from which no goal can be reached, does not count as a way out.
pub fn keep_frozen<Cell: Copy + Eq>(
    boxes: &mut Vec<Cell>,
    beside: impl Fn(Cell, Direction) -> Option<Cell>,
    is_dead: impl Fn(Cell) -> bool,
) {
    loop {
        let before = boxes.len();
        for index in (0..before).rev() {
            let cell = boxes[index];
            let slides = |one, other| match (beside(cell, one), beside(cell, other)) {
                (Some(one), Some(other)) => {
                    !(is_dead(one) && is_dead(other)
                        || boxes.contains(&one)
                        || boxes.contains(&other))
                }
                _ => false,
            };
            if slides(Left, Right) || slides(Up, Down) {
                boxes.swap_remove(index);
            }
        }
        if boxes.len() == before {
            return;
        }
    }
}
