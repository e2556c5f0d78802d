//! Hints and solutions for a sheet as the player left it, mistakes included.

use gridgame_api::Refusal;
use gridgame_api::abilities::Advice;

use crate::board::{Board, Candidates};
use crate::geometry::{Cell, Cells};
use crate::logic::{self, Deduction};
use crate::rules::{Move, Sheet};
use crate::search;

/// A hint spells out this many deductions, and only names any before them.
const SPELLED_OUT: usize = 3;

/// The entries that correct and complete the sheet.
pub fn solve(sheet: &Sheet) -> Result<Vec<String>, Refusal> {
    let goal = nearest_solution(sheet)?;
    let changes = goal
        .digits()
        .filter(|&(cell, digit)| sheet.board()[cell] != Some(digit));
    Ok(changes
        .map(|(cell, digit)| Move::Enter(cell, digit).to_string())
        .collect())
}

pub fn advise(sheet: &Sheet) -> Result<Advice, Refusal> {
    let (board, goal) = (sheet.board(), nearest_solution(sheet)?);
    if let Some((cell, digit)) = sheet
        .entries()
        .find(|&(cell, digit)| goal[cell] != Some(digit))
    {
        let rivals = board.rivals(cell);
        let why = if rivals.is_empty() {
            "the puzzle can't be finished with it".into()
        } else {
            format!("it clashes with {rivals}")
        };
        let reason = format!("The {digit} in {cell} is wrong: {why}.");
        return Ok(suggest(Move::Erase(cell), reason, rivals | cell));
    }
    if let Some(steps) = logic::next_digit(board)
        && let Some(logic::Effect::Place(cell, digit)) = steps.last().map(|last| last.effect)
    {
        let shown = steps.iter().rev().take(SPELLED_OUT).map(|step| step.cells);
        return Ok(suggest(
            Move::Enter(cell, digit),
            explain(&steps),
            shown.collect(),
        ));
    }
    let tightest = Candidates::of(board)
        .by_count::<10>()
        .into_iter()
        .find_map(Cells::first);
    let (cell, digit) = tightest
        .and_then(|cell| Some((cell, goal[cell]?)))
        .ok_or("the puzzle is solved")?;
    let reason = if search::solve(board)?.unique {
        format!("Trial and error: no pattern helps here, but only {digit} in {cell} works out.")
    } else {
        format!("Free choice: several solutions are left, and one has {digit} in {cell}.")
    };
    Ok(suggest(Move::Enter(cell, digit), reason, cell.into()))
}

fn suggest(play: Move, reason: String, cells: Cells) -> Advice {
    Advice::play(play)
        .because(reason)
        .at(cells.iter().map(Cell::pos))
}

fn explain(steps: &[Deduction]) -> String {
    let (early, late) = steps.split_at(steps.len().saturating_sub(SPELLED_OUT));
    let mut names: Vec<_> = early.iter().map(Deduction::name).collect();
    names.sort_unstable();
    names.dedup();
    let summary = format!("First narrow the candidates ({}).", names.join(", "));
    let summary = (!early.is_empty()).then_some(summary);
    let sentences = summary
        .into_iter()
        .chain(late.iter().map(Deduction::to_string));
    sentences.collect::<Vec<_>>().join(" ")
}

/// A solution that agrees with each entry that it can, taken in reading order. Where a puzzle has
/// several, that is the one the player is heading for.
fn nearest_solution(sheet: &Sheet) -> Result<Board, Refusal> {
    let mut kept = *sheet.givens();
    let mut nearest = search::solve(&kept)?.board;
    for (cell, digit) in sheet.entries() {
        kept[cell] = Some(digit);
        if nearest[cell] != Some(digit) {
            match search::solve(&kept) {
                Ok(other) => nearest = other.board,
                Err(_) => kept[cell] = None,
            }
        }
    }
    Ok(nearest)
}
