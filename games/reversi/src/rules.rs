//! The rules: where a disc may go, what it turns, who passes and who wins.

use std::cmp::Ordering;

use fearless_simd::{Level, Simd, dispatch};

use crate::bits;

/// The squares along one side of the board.
pub const SIZE: u8 = 8;

/// A player. Black begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Black,
    White,
}

impl Side {
    /// The opponent.
    #[inline(always)]
    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// A square of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// The square in this column and row, from 0 at the top left, if there is one.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < SIZE && row < SIZE).then(|| Self(row * SIZE + column))
    }

    /// From 0 at the left.
    pub fn column(self) -> u8 {
        self.0 % SIZE
    }

    /// From 0 at the top.
    pub fn row(self) -> u8 {
        self.0 / SIZE
    }

    #[inline(always)]
    pub(crate) fn bit(self) -> u64 {
        1 << self.0
    }
}

/// A set of squares, which yields them row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squares(pub(crate) u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let first = (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// How a game ended.
pub type Ending = gridgame_api::Ending<Side>;

/// Why a disc can't be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("{0} is taken")]
    Taken(Square),
    #[error("a disc on {0} would turn none over")]
    TurnsNothing(Square),
    #[error("the game is already over")]
    Over,
}

/// A position in which the mover has a move, or nobody has. The default is the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    own: u64,
    other: u64,
    legal: u64,
    mover: Side,
}

impl Default for Board {
    fn default() -> Self {
        let disc = |column, row| Square(row * SIZE + column).bit();
        let (own, other) = (disc(4, 3) | disc(3, 4), disc(3, 3) | disc(4, 4));
        Self {
            own,
            other,
            legal: dispatch!(Level::new(), simd => bits::legal(simd, own, other)),
            mover: Side::Black,
        }
    }
}

impl Board {
    /// Whose turn it is.
    #[inline(always)]
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// Where the mover may play.
    #[inline(always)]
    pub fn legal(&self) -> Squares {
        Squares(self.legal)
    }

    /// The disc on a square.
    pub fn disc(&self, square: Square) -> Option<Side> {
        let sides = [Side::Black, Side::White];
        sides
            .into_iter()
            .find(|&side| self.discs(side) & square.bit() != 0)
    }

    /// How many discs a side has.
    #[inline(always)]
    pub fn count(&self, side: Side) -> u32 {
        self.discs(side).count_ones()
    }

    /// The discs that a move would turn over.
    pub fn flips(&self, square: Square) -> Result<Squares, Illegal> {
        self.clone().play(square)
    }

    /// Plays a move and any pass that it forces, and says which discs turned over.
    pub fn play(&mut self, square: Square) -> Result<Squares, Illegal> {
        if self.legal == 0 {
            Err(Illegal::Over)
        } else if self.disc(square).is_some() {
            Err(Illegal::Taken(square))
        } else if self.legal & square.bit() == 0 {
            Err(Illegal::TurnsNothing(square))
        } else {
            Ok(self.place(square))
        }
    }

    /// How the game ended, if it has.
    #[inline(always)]
    pub fn ending(&self) -> Option<Ending> {
        if self.legal != 0 {
            return None;
        }
        Some(
            match self.count(Side::Black).cmp(&self.count(Side::White)) {
                Ordering::Greater => Ending::Won(Side::Black),
                Ordering::Less => Ending::Won(Side::White),
                Ordering::Equal => Ending::Draw,
            },
        )
    }

    /// Plays a move that is known to be legal.
    #[inline]
    pub(crate) fn place(&mut self, square: Square) -> Squares {
        dispatch!(Level::new(), simd => self.place_with(simd, square.bit()))
    }

    #[inline(always)]
    pub(crate) fn place_with<S: Simd>(&mut self, simd: S, placed: u64) -> Squares {
        let flips = bits::flips(simd, self.own, self.other, placed);
        self.own |= placed | flips;
        self.other ^= flips;
        self.hand_over(simd);
        if self.legal == 0 {
            self.hand_over(simd);
        }
        Squares(flips)
    }

    #[inline(always)]
    fn hand_over<S: Simd>(&mut self, simd: S) {
        (self.own, self.other, self.mover) = (self.other, self.own, self.mover.other());
        self.legal = bits::legal(simd, self.own, self.other);
    }

    #[inline(always)]
    fn discs(&self, side: Side) -> u64 {
        if side == self.mover {
            self.own
        } else {
            self.other
        }
    }
}
