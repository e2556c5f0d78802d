//! The rules, on bitboards. Column `c` has bits `7c` to `7c + 5`, from the bottom. Its seventh
//! bit stays empty, so that no line runs on from one column's top into the next one's foot.

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

/// The number of columns.
pub const WIDTH: u8 = 7;
/// The number of rows.
pub const HEIGHT: u8 = 6;

const STRIDE: u8 = HEIGHT + 1;
const FEET: u64 = ((1 << (WIDTH * STRIDE)) - 1) / ((1 << STRIDE) - 1);
const FIRST_COLUMN: u64 = (1 << HEIGHT) - 1;

/// From one slot of a line to the next: upwards, across, and along both diagonals.
const STEPS: [u64; 4] = [1, STRIDE as u64, STRIDE as u64 - 1, STRIDE as u64 + 1];

/// A player. Red begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Red,
    Yellow,
}

/// One of the seven columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(pub(crate) u8);

impl Column {
    pub(crate) const MIDDLE: Self = Self(WIDTH / 2);

    /// All of them, from the left.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..WIDTH).map(Self)
    }

    #[inline(always)]
    fn slots(self) -> u64 {
        FIRST_COLUMN << (self.0 * STRIDE)
    }
}

/// A place for a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub column: Column,
    /// From 0 at the bottom.
    pub row: u8,
}

impl Slot {
    /// Every slot of the board.
    pub fn all() -> impl Iterator<Item = Self> {
        Column::all().flat_map(|column| (0..HEIGHT).map(move |row| Self { column, row }))
    }

    fn bit(self) -> u64 {
        1 << (self.column.0 * STRIDE + self.row)
    }
}

/// How a game ended.
pub type Ending = gridgame_api::Ending<Side>;

/// Why a disc can't be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("column {0} is full: choose one with room")]
    Full(Column),
    #[error("the game is already over")]
    Over,
}

/// A position. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// The discs of the side that moved last.
    latest: u64,
    taken: u64,
    discs: u8,
}

impl Board {
    /// Whose turn it is.
    #[inline(always)]
    pub fn mover(&self) -> Side {
        Self::owner_of_disc(self.discs)
    }

    /// The disc in a slot.
    pub fn disc(&self, slot: Slot) -> Option<Side> {
        let latest = self.latest & slot.bit() != 0;
        (self.taken & slot.bit() != 0).then(|| Self::owner_of_disc(self.discs + u8::from(latest)))
    }

    /// Where a disc dropped into `column` would come to rest.
    pub fn landing(&self, column: Column) -> Result<Slot, Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::Over);
        }
        let row = (self.taken & column.slots()).count_ones() as u8;
        let slot = self.has_room(column).then_some(Slot { column, row });
        slot.ok_or(Illegal::Full(column))
    }

    /// Drops the mover's disc, and says where it came to rest.
    pub fn play(&mut self, column: Column) -> Result<Slot, Illegal> {
        self.landing(column).inspect(|_| self.drop_disc(column))
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        dispatch!(Level::new(), simd => self.ending_with(simd))
    }

    /// The slots of every line of four.
    pub fn winning_slots(&self) -> Vec<Slot> {
        let starts: [u64; 4] = dispatch!(Level::new(), simd => self.line_starts(simd).into());
        let lines = starts.into_iter().zip(STEPS);
        let slots = lines.flat_map(|(starts, step)| (0..4).map(move |nth| starts << (nth * step)));
        let won = slots.fold(0, |all, some| all | some);
        Slot::all().filter(|slot| won & slot.bit() != 0).collect()
    }

    #[inline(always)]
    pub(crate) fn has_room(&self, column: Column) -> bool {
        self.lowest_free(column) != 0
    }

    /// Plays in a column that has room.
    #[inline(always)]
    pub(crate) fn drop_disc(&mut self, column: Column) {
        self.taken |= self.lowest_free(column);
        self.latest ^= self.taken;
        self.discs += 1;
    }

    #[inline(always)]
    pub(crate) fn ending_with<S: Simd>(&self, simd: S) -> Option<Ending> {
        if self.line_starts(simd).simd_eq(0).any_false() {
            Some(Ending::Won(Self::owner_of_disc(self.discs + 1)))
        } else {
            (self.discs == WIDTH * HEIGHT).then_some(Ending::Draw)
        }
    }

    /// For each direction, the first slots of the latest mover's lines of four.
    #[inline(always)]
    fn line_starts<S: Simd>(&self, simd: S) -> u64x4<S> {
        let steps: u64x4<S> = STEPS.simd_into(simd);
        let discs = u64x4::splat(simd, self.latest);
        let pairs = discs & (discs >> steps);
        pairs & (pairs >> (steps + steps))
    }

    /// Adding one at a column's foot carries up through its discs.
    #[inline(always)]
    fn lowest_free(&self, column: Column) -> u64 {
        (self.taken + FEET) & column.slots()
    }

    #[inline(always)]
    fn owner_of_disc(number: u8) -> Side {
        if number.is_multiple_of(2) {
            Side::Red
        } else {
            Side::Yellow
        }
    }
}
