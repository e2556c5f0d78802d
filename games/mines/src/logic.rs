//! What follows from the open numbers. It never sees a mine that it has not proved.
//!
//! Knowing more never spoils one of these rules. So a board that they clear in one order can be
//! cleared from any position that a player reaches on it.

use gridgame_api::{Grid, Pos, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    Mine,
    Number(u8),
}

/// An open number, and how many of its mines are yet to be found.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub cell: Pos,
    pub number: u8,
    pub missing: u8,
}

#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// The number has all its mines, or needs every cell that it has left.
    One(Clue),
    /// The first number needs all the cells that it doesn't share with the second, and as many
    /// mines in the shared cells as the second allows.
    Two(Clue, Clue),
    /// No mine is left on the board, or nothing else is.
    Total,
}

#[derive(Debug)]
pub struct Deduction {
    pub rule: Rule,
    pub safe: Vec<Pos>,
    pub mines: Vec<Pos>,
}

/// Cells up to three steps from some centre, as the bits of an 8 × 8 square.
type Patch = u64;
const REACH: i32 = 3;

fn bit(centre: Pos, cell: Pos) -> Patch {
    let (dx, dy) = (
        cell.x as i32 - centre.x as i32,
        cell.y as i32 - centre.y as i32,
    );
    1 << ((dy + REACH) * 8 + dx + REACH)
}

fn cells_of(centre: Pos, mut patch: Patch) -> Vec<Pos> {
    let mut cells = Vec::new();
    while patch != 0 {
        let index = patch.trailing_zeros() as i32;
        cells.extend(centre.offset(index % 8 - REACH, index / 8 - REACH));
        patch &= patch - 1;
    }
    cells
}

/// Which rule is to be tried next on a number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Due {
    One,
    Two,
    Nothing,
}

#[derive(Clone, Copy)]
struct Spot {
    fact: Fact,
    unknown_around: Patch,
    mines_around: u8,
    due: Due,
}

#[derive(Clone)]
pub struct Logic {
    spots: Grid<Spot>,
    due_one: Vec<Pos>,
    due_two: Vec<Pos>,
    /// Numbers that gave nothing when they were last tried. Some have been settled since.
    stalled: Vec<Pos>,
    unknown: u32,
    mines_left: u32,
}

impl Logic {
    pub fn new(width: u32, height: u32, mines: u32) -> Self {
        let board = Grid::new(width, height, ());
        Self {
            spots: Grid::from_fn(width, height, |cell| Spot {
                fact: Fact::Unknown,
                unknown_around: board.around(cell).map(|near| bit(cell, near)).sum(),
                mines_around: 0,
                due: Due::Nothing,
            }),
            due_one: Vec::new(),
            due_two: Vec::new(),
            stalled: Vec::new(),
            unknown: width * height,
            mines_left: mines,
        }
    }

    pub fn fact(&self, cell: Pos) -> Fact {
        self.spots[cell].fact
    }

    pub fn is_complete(&self) -> bool {
        self.unknown == 0
    }

    /// Records that a cell is a mine or shows a number, in place of whatever was known of it.
    pub fn learn(&mut self, cell: Pos, fact: Fact) {
        let old = std::mem::replace(&mut self.spots[cell].fact, fact);
        let gained = i8::from(fact == Fact::Mine) - i8::from(old == Fact::Mine);
        self.unknown -= u32::from(old == Fact::Unknown);
        self.mines_left = self.mines_left.wrapping_add_signed((-gained).into());
        for near in self.spots.around(cell) {
            let spot = &mut self.spots[near];
            spot.unknown_around &= !bit(near, cell);
            spot.mines_around = spot.mines_around.wrapping_add_signed(gained);
            Self::wake(spot, near, &mut self.due_one);
        }
        Self::wake(&mut self.spots[cell], cell, &mut self.due_one);
    }

    fn wake(spot: &mut Spot, cell: Pos, due_one: &mut Vec<Pos>) {
        if spot.due != Due::One && spot.unknown_around != 0 && matches!(spot.fact, Fact::Number(_))
        {
            spot.due = Due::One;
            due_one.push(cell);
        }
    }

    /// Something new, by the simplest rule that gives anything. [`learn`](Self::learn) all of it
    /// before asking again.
    pub fn deduce(&mut self) -> Option<Deduction> {
        while let Some(cell) = self.due_one.pop() {
            self.spots[cell].due = Due::Two;
            if let Some(clue) = self.clue(cell) {
                match self.by_one(clue) {
                    None => self.due_two.push(cell),
                    found => return found,
                }
            }
        }
        while let Some(&cell) = self.due_two.last() {
            if let (Due::Two, Some(clue)) = (self.spots[cell].due, self.clue(cell)) {
                match self.by_two(clue) {
                    None => self.stalled.push(cell),
                    found => return found,
                }
            }
            self.spots[cell].due = Due::Nothing;
            self.due_two.pop();
        }
        self.by_total()
    }

    /// Once nothing follows: the unknown cells around any one number that still has some.
    pub fn sticking_point(&mut self, rng: &mut Rng) -> Option<Vec<Pos>> {
        while !self.stalled.is_empty() {
            let index = rng.below(self.stalled.len() as u32) as usize;
            let cell = self.stalled[index];
            if self.clue(cell).is_some() {
                return Some(cells_of(cell, self.spots[cell].unknown_around));
            }
            self.stalled.swap_remove(index);
        }
        None
    }

    /// The mines that touch an unknown cell.
    pub fn wall(&self) -> Vec<Pos> {
        let spots = self.spots.iter();
        let wall = spots.filter(|(_, spot)| spot.fact == Fact::Mine && spot.unknown_around != 0);
        wall.map(|(cell, _)| cell).collect()
    }

    /// Whether no deduction so far can have had anything to do with the cell.
    pub fn is_untouched(&self, cell: Pos) -> bool {
        let is_number = |near| matches!(self.fact(near), Fact::Number(_));
        self.fact(cell) == Fact::Unknown && !self.spots.around(cell).any(is_number)
    }

    /// The number in a cell, if it has unknown neighbours.
    fn clue(&self, cell: Pos) -> Option<Clue> {
        let spot = &self.spots[cell];
        match spot.fact {
            Fact::Number(number) if spot.unknown_around != 0 => Some(Clue {
                cell,
                number,
                missing: number - spot.mines_around,
            }),
            _ => None,
        }
    }

    fn by_one(&self, clue: Clue) -> Option<Deduction> {
        let unknown = self.spots[clue.cell].unknown_around;
        let cells = || cells_of(clue.cell, unknown);
        all_or_none(
            Rule::One(clue),
            clue.missing.into(),
            unknown.count_ones(),
            cells,
        )
    }

    fn by_two(&self, clue: Clue) -> Option<Deduction> {
        let own = self.spots[clue.cell].unknown_around;
        let mut steps = (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy)));
        steps.find_map(|(dx, dy)| {
            let other = self.clue(self.spots.step(clue.cell, dx, dy)?)?;
            let others = self.spots[other.cell].unknown_around;
            let others = others.rotate_left((dy * 8 + dx).rem_euclid(64) as u32);
            if own == others || own & others == 0 {
                return None;
            }
            let compare = |first: Clue, mines: Patch, second: Clue, safe: Patch| {
                (first.missing == second.missing + mines.count_ones() as u8).then(|| Deduction {
                    rule: Rule::Two(first, second),
                    safe: cells_of(clue.cell, safe),
                    mines: cells_of(clue.cell, mines),
                })
            };
            compare(clue, own & !others, other, others & !own)
                .or_else(|| compare(other, others & !own, clue, own & !others))
        })
    }

    fn by_total(&self) -> Option<Deduction> {
        let cells = || {
            let cells = self.spots.positions();
            cells
                .filter(|&cell| self.fact(cell) == Fact::Unknown)
                .collect()
        };
        all_or_none(Rule::Total, self.mines_left, self.unknown, cells)
    }
}

/// What follows when `count` cells hold `mines` mines.
fn all_or_none(
    rule: Rule,
    mines: u32,
    count: u32,
    cells: impl Fn() -> Vec<Pos>,
) -> Option<Deduction> {
    let (safe, mines) = match mines {
        _ if count == 0 => return None,
        0 => (cells(), Vec::new()),
        _ if mines == count => (Vec::new(), cells()),
        _ => return None,
    };
    Some(Deduction { rule, safe, mines })
}
