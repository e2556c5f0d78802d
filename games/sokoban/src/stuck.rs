//! Two cheap proofs that a box will never reach a goal. The game's warning and the solver share
//! them, each with its own kind of cell.

use crate::direction::Direction::{self, Down, Left, Right, Up};

/// Spreads from `goals` to each cell from which a lone box could be pushed to one, nearest first.
///
/// `beside` gives a neighbour that is no wall. `claim` is told a cell and its distance in pushes,
/// and says whether the cell is new.
pub fn spread_pulls<Cell: Copy>(
    goals: impl IntoIterator<Item = Cell>,
    beside: impl Fn(Cell, Direction) -> Option<Cell>,
    mut claim: impl FnMut(Cell, u32) -> bool,
) {
    let mut ring: Vec<_> = goals.into_iter().filter(|&goal| claim(goal, 0)).collect();
    let mut pushes = 0;
    while !ring.is_empty() {
        pushes += 1;
        let pulled = |cell, way| beside(cell, way).filter(|&next| beside(next, way).is_some());
        ring = ring
            .into_iter()
            .flat_map(|cell| Direction::ALL.map(|way| pulled(cell, way)))
            .flatten()
            .filter(|&cell| claim(cell, pushes))
            .collect();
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
