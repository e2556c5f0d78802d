use std::ops::{Index, IndexMut};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use crate::{Pos, Refusal, Words};

/// The most cells a grid may have along either side.
pub const MAX_SIDE: u32 = 1_000;

/// Which cells may look different since the host last asked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Changes {
    /// Any of them.
    #[default]
    All,
    /// At most these.
    Cells(Vec<Pos>),
}

/// The cells of a game, as the host reads them.
pub trait GridProvider {
    /// What one cell holds.
    type Element;

    /// The number of columns, at most [`MAX_SIDE`].
    fn width(&self) -> u32;

    /// The number of rows, at most [`MAX_SIDE`].
    fn height(&self) -> u32;

    /// What the cell holds. It is always inside the grid.
    fn element_at(&self, cell: Pos) -> Self::Element;

    /// The cells that changed since the last call. "All" is always right, and quick enough up to
    /// some thousands of cells.
    fn take_changes(&self) -> Changes {
        Changes::All
    }
}

/// A rectangle of cells that remembers which were written to, so that only those are redrawn.
///
/// ```
/// use gridgame_api::{Grid, Pos};
///
/// let mut grid = Grid::new(3, 2, '.');
/// grid[Pos::new(2, 1)] = '#';
/// assert_eq!(grid.step(Pos::new(2, 0), 0, 1).map(|cell| grid[cell]), Some('#'));
/// assert_eq!(grid.step(Pos::new(2, 0), 1, 0), None);
/// ```
#[derive(Debug)]
pub struct Grid<T> {
    width: u32,
    height: u32,
    cells: Vec<T>,
    // Writes go through `get_mut` and take no lock. The mutex only keeps the grid `Sync`.
    changes: Mutex<Changes>,
}

impl<T> Grid<T> {
    /// A grid with `fill` in every cell.
    pub fn new(width: u32, height: u32, fill: T) -> Self
    where
        T: Clone,
    {
        Self::of(width, height, vec![fill; width as usize * height as usize])
    }

    /// A grid with `make(cell)` in each cell.
    pub fn from_fn(width: u32, height: u32, make: impl FnMut(Pos) -> T) -> Self {
        Self::of(width, height, Pos::all(width, height).map(make).collect())
    }

    pub(crate) fn of(width: u32, height: u32, cells: Vec<T>) -> Self {
        Self {
            width,
            height,
            cells,
            changes: Mutex::default(),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The width and the height.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// Whether the cell is inside the grid.
    #[inline]
    pub fn contains(&self, cell: Pos) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// What the cell holds, if it is inside the grid.
    #[inline]
    pub fn get(&self, cell: Pos) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// Writes a cell, and counts it as changed only if the value is new.
    pub fn set(&mut self, cell: Pos, value: T)
    where
        T: PartialEq,
    {
        if self[cell] != value {
            self[cell] = value;
        }
    }

    /// The cell `dx` to the right and `dy` down, if it is inside the grid.
    #[inline]
    pub fn step(&self, cell: Pos, dx: i32, dy: i32) -> Option<Pos> {
        cell.offset(dx, dy).filter(|&next| self.contains(next))
    }

    /// The up to eight cells that touch `cell`.
    pub fn around(&self, cell: Pos) -> impl Iterator<Item = Pos> + use<T> {
        let (width, height) = (self.width, self.height);
        [
            (-1, -1),
            (0, -1),
            (1, -1),
            (-1, 0),
            (1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
        ]
        .into_iter()
        .filter_map(move |(dx, dy)| cell.offset(dx, dy))
        .filter(move |next| next.x < width && next.y < height)
    }

    /// Every cell's place, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone + use<T> {
        Pos::all(self.width, self.height)
    }

    /// Every cell with what it holds, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.cells)
    }

    /// What the cells hold, row by row.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    /// The length of the longest straight or diagonal run of equal cells through `cell`.
    pub fn longest_line_through(&self, cell: Pos) -> usize
    where
        T: PartialEq,
    {
        let run = |dx, dy| {
            std::iter::successors(Some(cell), |&at| self.step(at, dx, dy))
                .take_while(|&at| self[at] == self[cell])
                .count()
        };
        let lines =
            [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(dx, dy)| run(dx, dy) + run(-dx, -dy) - 1);
        lines.into_iter().fold(1, usize::max)
    }

    /// Reads the command `X Y` as a cell of this grid.
    pub fn parse_cell(&self, command: &str) -> Result<Pos, Refusal> {
        let mut words = Words::new(command);
        let cell = words.cell(self.width, self.height)?;
        words.end()?;
        Ok(cell)
    }

    #[inline]
    fn index_of(&self, cell: Pos) -> usize {
        assert!(
            self.contains(cell),
            "cell {cell} is outside the {}×{} grid",
            self.width,
            self.height
        );
        cell.y as usize * self.width as usize + cell.x as usize
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Pos) -> &T {
        &self.cells[self.index_of(cell)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Pos) -> &mut T {
        let index = self.index_of(cell);
        let changes = self
            .changes
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        match changes {
            Changes::Cells(cells) if cells.len() < self.cells.len() => cells.push(cell),
            Changes::Cells(_) => *changes = Changes::All,
            Changes::All => {}
        }
        &mut self.cells[index]
    }
}

impl<T: Clone> GridProvider for Grid<T> {
    type Element = T;

    fn width(&self) -> u32 {
        self.width
    }

    fn height(&self) -> u32 {
        self.height
    }

    fn element_at(&self, cell: Pos) -> T {
        self[cell].clone()
    }

    fn take_changes(&self) -> Changes {
        let mut changes = self.changes.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut changes, Changes::Cells(Vec::new()))
    }
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self::of(0, 0, Vec::new())
    }
}

/// A copy has never been shown, so all of its cells count as changed.
impl<T: Clone> Clone for Grid<T> {
    fn clone(&self) -> Self {
        Self::of(self.width, self.height, self.cells.clone())
    }
}

impl<T: PartialEq> PartialEq for Grid<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height, &self.cells) == (other.width, other.height, &other.cells)
    }
}

impl<T: Eq> Eq for Grid<T> {}

/// A grid is stored as a list of rows.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cells.chunks(self.width.max(1) as usize))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Vec<T>>::deserialize(deserializer)?;
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        if width.max(height) > MAX_SIDE as usize || rows.iter().any(|row| row.len() != width) {
            let rule =
                format!("a grid has rows of one length, and at most {MAX_SIDE} cells a side");
            return Err(serde::de::Error::custom(rule));
        }
        Ok(Self::of(
            width as u32,
            height as u32,
            rows.into_iter().flatten().collect(),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_written_cells_are_reported_and_only_once() {
        let mut grid = Grid::new(4, 4, 0);
        assert_eq!(grid.take_changes(), Changes::All);
        grid[Pos::new(1, 2)] = 7;
        grid.set(Pos::new(3, 3), 0);
        assert_eq!(grid.take_changes(), Changes::Cells(vec![Pos::new(1, 2)]));
        assert_eq!(grid.take_changes(), Changes::Cells(vec![]));
        assert_eq!(grid.clone().take_changes(), Changes::All);
    }

    #[test]
    fn the_list_of_changes_never_outgrows_the_grid() {
        let mut grid = Grid::new(2, 2, 0);
        grid.take_changes();
        (0..5).for_each(|value| grid[Pos::new(0, 0)] = value);
        assert_eq!(grid.take_changes(), Changes::All);
    }

    #[test]
    fn a_line_runs_both_ways_from_its_cell() {
        let grid = Grid::from_fn(5, 5, |cell| cell.x + cell.y == 3);
        assert_eq!(grid.longest_line_through(Pos::new(1, 2)), 4);
    }

    #[test]
    fn a_grid_is_stored_as_rows_of_one_length() {
        let grid = Grid::from_fn(2, 3, |cell| cell.x + 2 * cell.y);
        assert_eq!(serde_json::to_string(&grid).unwrap(), "[[0,1],[2,3],[4,5]]");
        assert_eq!(
            serde_json::from_str::<Grid<u32>>("[[0,1],[2,3],[4,5]]").unwrap(),
            grid
        );
        assert!(serde_json::from_str::<Grid<u32>>("[[0,1],[2]]").is_err());
    }
}
