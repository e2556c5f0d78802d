use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

/// An amount of money. It prints as `1,200 kr`, or as `1,200` with `{:#}`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "i64")]
pub struct Kroner(pub i64);

impl Kroner {
    pub const ZERO: Self = Self(0);
    /// The most that is read from a command or a save, so that no sum overflows.
    pub const MOST: Self = Self(10_000_000_000);

    /// Rounded down to whole hundreds.
    pub fn in_hundreds(self) -> Self {
        Self(self.0.div_euclid(100) * 100)
    }
}

impl TryFrom<i64> for Kroner {
    type Error = String;

    fn try_from(amount: i64) -> Result<Self, String> {
        if (0..=Self::MOST.0).contains(&amount) {
            return Ok(Self(amount));
        }
        Err(format!(
            "an amount must be from 0 to {}, not {amount}",
            Self::MOST
        ))
    }
}

impl fmt::Display for Kroner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            ..0 => write!(f, "−{:#}", -*self)?,
            0..1000 => write!(f, "{}", self.0)?,
            _ => write!(f, "{:#},{:03}", *self / 1000, self.0 % 1000)?,
        }
        f.write_str(if f.alternate() { "" } else { " kr" })
    }
}

impl Add for Kroner {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Kroner {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Kroner {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Kroner {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i64> for Kroner {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self(self.0 * times)
    }
}

impl Div<i64> for Kroner {
    type Output = Self;

    fn div(self, parts: i64) -> Self {
        Self(self.0 / parts)
    }
}

impl Sum for Kroner {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}
