//! Laying mines so that no guess is needed.
//!
//! A random layout is played by [`Logic`]. Where that sticks, a few mines are moved so that it can
//! go on. Moving a mine may spoil an earlier deduction, so the layout is played again from the
//! start, until one pass needs no repair.

use gridgame_api::{Grid, Pos, Rng};

use crate::Setup;
use crate::logic::{Fact, Logic};

/// The work after which to give up, in cells visited. It is counted and not timed, so that a seed
/// gives the same board everywhere.
const WORK_LIMIT: u32 = 4_000_000;
/// How many random cells are looked at for one to trade a mine with.
const PROBES: u32 = 48;

/// Mines that leave `start` and its neighbours free, and can all be found from there by reasoning.
/// None if the work limit is reached first.
pub fn lay(setup: Setup, start: Pos, rng: &mut Rng) -> Option<Grid<bool>> {
    let mut draft = Draft::random(setup, start, rng);
    let blank = Logic::new(setup.width(), setup.height(), setup.mines());
    loop {
        draft.spend(setup.cells())?;
        let mut logic = blank.clone();
        draft.tell(&mut logic, start);
        if draft.play_on(&mut logic) {
            return Some(draft.mines);
        }
        while !draft.play_on(&mut logic) {
            draft.repair(&mut logic, rng)?;
        }
    }
}

struct Draft {
    mines: Grid<bool>,
    numbers: Grid<u8>,
    /// The cells that may hold a mine.
    ground: Vec<Pos>,
    work_left: u32,
}

impl Draft {
    fn random(setup: Setup, start: Pos, rng: &mut Rng) -> Self {
        let (width, height) = (setup.width(), setup.height());
        let is_far = |cell: &Pos| cell.x.abs_diff(start.x) > 1 || cell.y.abs_diff(start.y) > 1;
        let mut draft = Self {
            mines: Grid::new(width, height, false),
            numbers: Grid::new(width, height, 0),
            ground: Pos::all(width, height).filter(is_far).collect(),
            work_left: WORK_LIMIT,
        };
        rng.shuffle(&mut draft.ground);
        for index in 0..setup.mines() as usize {
            draft.toggle(draft.ground[index]);
        }
        draft
    }

    fn spend(&mut self, work: u32) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }

    fn toggle(&mut self, cell: Pos) {
        self.mines[cell] ^= true;
        let change = if self.mines[cell] { 1 } else { -1 };
        for near in self.numbers.around(cell) {
            self.numbers[near] = self.numbers[near].wrapping_add_signed(change);
        }
    }

    fn tell(&self, logic: &mut Logic, cell: Pos) {
        match self.mines[cell] {
            true => logic.learn(cell, Fact::Mine),
            false => logic.learn(cell, Fact::Number(self.numbers[cell])),
        }
    }

    /// Plays as far as reasoning goes, and says whether that cleared the board.
    fn play_on(&self, logic: &mut Logic) -> bool {
        while let Some(found) = logic.deduce() {
            for &cell in found.safe.iter().chain(&found.mines) {
                self.tell(logic, cell);
            }
        }
        logic.is_complete()
    }

    /// Makes the unknown cells around one number all safe or all mines. If no number has any,
    /// mines have walled them in, and one of those is taken away.
    fn repair(&mut self, logic: &mut Logic, rng: &mut Rng) -> Option<()> {
        let (cells, fill) = match logic.sticking_point(rng) {
            Some(cells) => {
                // Filling as often as a cell is a mine keeps the mines evenly spread.
                let fill = self.mines[*rng.pick(&cells)?];
                (cells, fill)
            }
            None => {
                self.spend(self.ground.len() as u32 / 32)?;
                (vec![*rng.pick(&logic.wall())?], false)
            }
        };
        self.spend(PROBES)?;
        for &cell in &cells {
            if self.mines[cell] != fill
                && let Some(partner) = self.partner(fill, &cells, logic, rng)
            {
                self.change(cell, logic);
                self.change(partner, logic);
            }
        }
        Some(())
    }

    /// A mine or a safe cell outside `taken`; if possible, one that no deduction has relied on.
    fn partner(&self, mine: bool, taken: &[Pos], logic: &Logic, rng: &mut Rng) -> Option<Pos> {
        let mut partner = None;
        for _ in 0..PROBES {
            let &cell = rng.pick(&self.ground)?;
            if self.mines[cell] == mine && !taken.contains(&cell) {
                partner = Some(cell);
                if logic.is_untouched(cell) {
                    break;
                }
            }
        }
        partner
    }

    /// Adds or removes a mine, and corrects what `logic` has been told.
    fn change(&mut self, cell: Pos, logic: &mut Logic) {
        self.toggle(cell);
        for near in self.mines.around(cell).chain([cell]) {
            if logic.fact(near) != Fact::Unknown {
                self.tell(logic, near);
            }
        }
    }
}
