//! Solving as a person does, always by the simplest technique that gets further. Grades and hints
//! both come from here.

mod explain;
mod techniques;

use crate::board::{Board, Candidates, Impasse};
use crate::geometry::{Cell, Cells, Digit, Digits, Unit, Units};
use techniques as find;

/// How hard a puzzle is: the hardest technique that it can't be solved without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Singles within a box, and the last cell of any unit.
    Easy,
    /// All singles.
    Medium,
    /// Locked candidates, pairs, triples and quads.
    Hard,
    /// Fish, wings and turbot fish.
    Expert,
    /// Trying a digit and following it to a contradiction, or more than that.
    Extreme,
}

type Technique = fn(&Candidates) -> Option<Deduction>;

/// Simplest first.
const TECHNIQUES: [(Grade, Technique); 18] = [
    (Grade::Easy, find::last_cell),
    (Grade::Easy, |now| find::hidden_single(now, Units::BOXES)),
    (Grade::Medium, |now| find::hidden_single(now, Units::LINES)),
    (Grade::Medium, find::naked_single),
    (Grade::Hard, |now| find::locked(now, Units::BOXES)),
    (Grade::Hard, |now| find::locked(now, Units::LINES)),
    (Grade::Hard, |now| find::naked_set(now, 2)),
    (Grade::Hard, |now| find::hidden_set(now, 2)),
    (Grade::Hard, |now| find::naked_set(now, 3)),
    (Grade::Hard, |now| find::hidden_set(now, 3)),
    (Grade::Hard, |now| find::naked_set(now, 4)),
    (Grade::Hard, |now| find::hidden_set(now, 4)),
    (Grade::Expert, |now| find::fish(now, 2)),
    (Grade::Expert, find::turbot),
    (Grade::Expert, find::wing),
    (Grade::Expert, |now| find::fish(now, 3)),
    (Grade::Expert, |now| find::fish(now, 4)),
    (Grade::Extreme, find::contradiction),
];

/// What a technique saw.
#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    LastCell(Unit),
    HiddenSingle(Unit),
    NakedSingle,
    /// Within the first unit, the digit fits only where the second crosses it.
    Locked(Unit, Unit),
    NakedSet(Unit, Digits),
    HiddenSet(Unit, Digits),
    /// Within the first lines, the digit fits only where the second cross them.
    Fish(Units, Units),
    /// Two units with two places each for the digit, and the two ends of which one must hold it.
    Turbot(Units, Cells),
    /// The pivot, and the cells of which one must hold the digit.
    Wing(Cell, Cells),
    Contradiction(Impasse),
}

/// Each of some digits in each of some cells.
#[derive(Clone, Copy, Debug)]
pub struct Pencil(pub Cells, pub Digits);

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    Place(Cell, Digit),
    Strike(Pencil),
}

#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    pub pattern: Pattern,
    /// The cells that make up the pattern.
    pub cells: Cells,
    /// Covers the candidates whose absence the pattern rests on.
    pub premise: Pencil,
    pub effect: Effect,
}

/// Makes the simplest deduction that there is, up to a grade.
pub fn step(candidates: &mut Candidates, ceiling: Grade) -> Option<(Grade, Deduction)> {
    let mut allowed = TECHNIQUES.iter().take_while(|(grade, _)| *grade <= ceiling);
    let (grade, deduction) = allowed.find_map(|(grade, find)| Some((*grade, find(candidates)?)))?;
    match deduction.effect {
        Effect::Place(cell, digit) => candidates.place(cell, digit),
        Effect::Strike(Pencil(cells, digits)) => candidates.strike(cells, digits),
    }
    Some((grade, deduction))
}

/// The grade of a board that has a solution, unless it is above `ceiling`. No technique assumes
/// that there is only one solution, so a board that gets a grade has only one.
pub fn grade_within(board: &Board, ceiling: Grade) -> Option<Grade> {
    let mut candidates = Candidates::of(board);
    let mut hardest = Grade::Easy;
    loop {
        if hardest >= Grade::Medium {
            // Singles can no longer raise the grade, so they go in all at once.
            candidates.settle().ok()?;
        }
        if candidates.open().is_empty() {
            return Some(hardest);
        }
        hardest = hardest.max(step(&mut candidates, ceiling)?.0);
    }
}

/// The deductions that lead to the next digit, without those that turned out not to matter. The
/// last one places the digit.
pub fn next_digit(board: &Board) -> Option<Vec<Deduction>> {
    let mut candidates = Candidates::of(board);
    let mut strikes = Vec::new();
    let mut needed = loop {
        let (_, deduction) = step(&mut candidates, Grade::Extreme)?;
        match deduction.effect {
            Effect::Place(..) => break vec![deduction],
            Effect::Strike(struck) => strikes.push((struck, deduction)),
        }
    };
    for (Pencil(cells, digits), deduction) in strikes.into_iter().rev() {
        let mut premises = needed.iter().map(|later| later.premise);
        if premises.any(|premise| premise.0.meets(cells) && premise.1.meets(digits)) {
            needed.push(deduction);
        }
    }
    needed.reverse();
    Some(needed)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use gridgame_api::Rng;

    use super::*;
    use crate::{generate, search};

    #[test]
    fn every_technique_occurs_and_none_ever_contradicts_the_solution() {
        let mut rng = Rng::new(1);
        let mut seen = BTreeSet::new();
        for _ in 0..600 {
            let unique = |board: &Board| search::solve(board).is_ok_and(|found| found.unique);
            let puzzle = generate::dig(&mut rng, 0, unique);
            let solution = search::solve(&puzzle).unwrap().board;
            let mut candidates = Candidates::of(&puzzle);
            loop {
                // Rare techniques are mostly forestalled by simpler ones, so all are asked.
                if step(&mut candidates.clone(), Grade::Medium).is_none() {
                    let found = TECHNIQUES.iter().filter_map(|(_, find)| find(&candidates));
                    for deduction in found {
                        let Effect::Strike(Pencil(cells, digits)) = deduction.effect else {
                            panic!("only singles place a digit");
                        };
                        let mut struck = solution.digits().filter(|(cell, _)| cells.has(*cell));
                        assert!(
                            struck.all(|(_, digit)| !digits.has(digit)),
                            "{puzzle}: {deduction}"
                        );
                        seen.insert(deduction.name());
                    }
                }
                let Some((_, deduction)) = step(&mut candidates, Grade::Extreme) else {
                    break;
                };
                if let Effect::Place(cell, digit) = deduction.effect {
                    assert_eq!(solution[cell], Some(digit), "{puzzle}: {deduction}");
                }
                seen.insert(deduction.name());
            }
        }
        assert_eq!(seen.len(), 21, "{seen:?}");
    }
}
