//! The cells as rows of letters, for snapshots.

use gridgame_api::{Grid, Pos};

use crate::Setup;
use crate::rules::{Cell, Cover};

const COVERS: [Cover; 3] = [Cover::Closed, Cover::Flagged, Cover::Open];
/// For each cover, the letter of a safe cell and then that of a mine.
const LETTERS: [char; 6] = ['c', 'C', 'f', 'F', 'o', 'O'];

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("the board must have {} rows of {} letters", .0.height(), .0.width())]
    Size(Setup),
    #[error("the cell at {0} must be c, f or o (closed, flagged, open), in capitals for a mine")]
    Letter(Pos),
}

pub fn write(cells: &Grid<Cell>) -> Vec<String> {
    let letter = |cell: &Cell| LETTERS[2 * cell.cover as usize + usize::from(cell.mine)];
    let rows = cells.values().chunks(cells.width() as usize);
    rows.map(|row| row.iter().map(letter).collect()).collect()
}

pub fn read(rows: &[String], setup: Setup) -> Result<Grid<Cell>, Unreadable> {
    let fits = |row: &String| row.chars().count() == setup.width() as usize;
    if rows.len() != setup.height() as usize || !rows.iter().all(fits) {
        return Err(Unreadable::Size(setup));
    }
    let mut cells = Grid::new(setup.width(), setup.height(), Cell::default());
    for (at, letter) in cells
        .positions()
        .zip(rows.iter().flat_map(|row| row.chars()))
    {
        let index = LETTERS.iter().position(|&known| known == letter);
        let index = index.ok_or(Unreadable::Letter(at))?;
        cells[at] = Cell {
            mine: index % 2 == 1,
            cover: COVERS[index / 2],
        };
    }
    Ok(cells)
}
