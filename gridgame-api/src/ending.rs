use crate::Outcome;
use crate::search::Shares;

/// How a game of two sides ended, in the rules' own terms.
///
/// ```
/// use gridgame_api::{Ending, Outcome, search::Shares};
///
/// let ending = Ending::Won('O');
/// assert_eq!(ending.outcome(|side| side), Outcome::won_by("O"));
/// assert_eq!(ending.shares(|side| usize::from(side == 'O')), Shares::win(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending<Side> {
    /// This side won.
    Won(Side),
    /// Neither did.
    Draw,
}

impl<Side> Ending<Side> {
    /// The ending as the host is told it, given each side's name.
    pub fn outcome<Name: std::fmt::Display>(self, name: impl FnOnce(Side) -> Name) -> Outcome {
        match self {
            Self::Won(side) => Outcome::won_by(name(side)),
            Self::Draw => Outcome::Draw,
        }
    }

    /// The ending as the search is told it, given each side's number, 0 or 1.
    #[inline(always)]
    pub fn shares(self, number: impl FnOnce(Side) -> usize) -> Shares {
        match self {
            Self::Won(side) => Shares::win(number(side)),
            Self::Draw => Shares::draw(2),
        }
    }
}
