//! Cells, digits, the 27 units, and sets of them as bits.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use gridgame_api::Pos;

/// One of the 81 cells. It prints as `a1`: the column's letter, then the row's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub const CENTRE: Self = Self(40);

    pub fn at(Pos { x, y }: Pos) -> Option<Self> {
        (x < 9 && y < 9).then(|| Self((y * 9 + x) as u8))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::at(Pos::named(name)?)
    }

    pub fn pos(self) -> Pos {
        Pos::new(u32::from(self.0 % 9), u32::from(self.0 / 9))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Where half a turn of the board takes this cell.
    pub fn opposite(self) -> Self {
        Self(80 - self.0)
    }

    /// Its box, its row and its column.
    pub const fn units(self) -> [Unit; 3] {
        let (x, y) = (self.0 % 9, self.0 / 9);
        [Unit(y / 3 * 3 + x / 3), Unit(9 + y), Unit(18 + x)]
    }

    /// The 20 other cells that share a unit with it.
    pub fn peers(self) -> Cells {
        Cells(TABLES.peers[self.index()])
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.pos().name())
    }
}

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digit(u8);

impl Digit {
    pub fn from_char(letter: char) -> Option<Self> {
        matches!(letter, '1'..='9').then(|| Self(letter as u8 - b'1'))
    }

    /// From 0 to 8.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0 + 1)
    }
}

/// Nine cells that must hold every digit: a box, a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit(u8);

impl Unit {
    pub fn cells(self) -> Cells {
        Cells(TABLES.units[usize::from(self.0)])
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const BOXES: [&str; 9] = [
            "top left",
            "top middle",
            "top right",
            "middle left",
            "centre",
            "middle right",
            "bottom left",
            "bottom middle",
            "bottom right",
        ];
        match self.0 {
            0..9 => write!(f, "the {} box", BOXES[usize::from(self.0)]),
            9..18 => write!(f, "row {}", self.0 - 8),
            _ => write!(f, "column {}", char::from(b'a' + self.0 - 18)),
        }
    }
}

struct Tables {
    units: [u128; 27],
    peers: [u128; 81],
}

static TABLES: Tables = {
    let (mut units, mut peers) = ([0; 27], [0; 81]);
    let mut cell = 0;
    while cell < 81 {
        let [block, row, column] = Cell(cell).units();
        units[block.0 as usize] |= 1 << cell;
        units[row.0 as usize] |= 1 << cell;
        units[column.0 as usize] |= 1 << cell;
        cell += 1;
    }
    while cell > 0 {
        cell -= 1;
        let [block, row, column] = Cell(cell).units();
        let seen = units[block.0 as usize] | units[row.0 as usize] | units[column.0 as usize];
        peers[cell as usize] = seen & !(1 << cell);
    }
    Tables { units, peers }
};

/// Declares a set with a bit for each member. It prints as a list: `a1, b1 and c1`.
macro_rules! bit_set {
    ($set:ident of $count:literal $member:ident in $bits:ty) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $set($bits);

        #[allow(dead_code, reason = "not every kind of set needs every operation")]
        impl $set {
            pub const NONE: Self = Self(0);
            pub const ALL: Self = Self((1 << $count) - 1);

            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub fn has(self, member: $member) -> bool {
                self.meets(member.into())
            }

            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub fn first(self) -> Option<$member> {
                (self.0 != 0).then(|| $member(self.0.trailing_zeros() as u8))
            }

            /// Its member, if it has exactly one.
            pub fn only(self) -> Option<$member> {
                self.rest().is_empty().then(|| self.first())?
            }

            pub fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || {
                    let first = self.first();
                    self = self.rest();
                    first
                })
            }

            /// The members that pass `test`.
            pub fn such_that(self, mut test: impl FnMut($member) -> bool) -> Self {
                self.iter().filter(|&member| test(member)).collect()
            }

            fn rest(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }
        }

        impl From<$member> for $set {
            fn from(member: $member) -> Self {
                Self(1 << member.0)
            }
        }

        impl<T: Into<Self>> FromIterator<T> for $set {
            fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
                parts.into_iter().fold(Self::NONE, |set, part| set | part)
            }
        }

        impl<T: Into<Self>> BitOr<T> for $set {
            type Output = Self;
            fn bitor(self, other: T) -> Self {
                Self(self.0 | other.into().0)
            }
        }

        impl<T: Into<Self>> BitAnd<T> for $set {
            type Output = Self;
            fn bitand(self, other: T) -> Self {
                Self(self.0 & other.into().0)
            }
        }

        impl<T: Into<Self>> Sub<T> for $set {
            type Output = Self;
            fn sub(self, other: T) -> Self {
                Self(self.0 & !other.into().0)
            }
        }

        impl fmt::Display for $set {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.iter()
                    .enumerate()
                    .try_for_each(|(place, member)| match place {
                        0 => write!(f, "{member}"),
                        _ if place + 1 == self.len() => write!(f, " and {member}"),
                        _ => write!(f, ", {member}"),
                    })
            }
        }
    };
}

bit_set!(Cells of 81 Cell in u128);
bit_set!(Digits of 9 Digit in u16);
bit_set!(Units of 27 Unit in u32);

impl Units {
    pub const BOXES: Self = Self(0o777);
    pub const ROWS: Self = Self(0o777 << 9);
    pub const COLUMNS: Self = Self(0o777 << 18);
    pub const LINES: Self = Self(0o777_777 << 9);

    pub fn cells(self) -> Cells {
        self.iter().map(Unit::cells).collect()
    }
}

impl Cells {
    /// The cells that are peers of every one of these.
    pub fn common_peers(self) -> Self {
        self.iter()
            .fold(Self::ALL, |seen, cell| seen & cell.peers())
    }
}
