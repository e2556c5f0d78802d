//! The 81 fields and the ways between them.
//!
//! The shortest round trip is 27 steps, so a move that never steps back is always the one shortest
//! way to its end. A roll therefore reaches exactly the fields at that distance.

use std::collections::VecDeque;
use std::ops::BitAnd;
use std::sync::LazyLock;

use crate::hats::Side;

/// Ring fields from one junction up to the next.
pub const QUARTER: u8 = 13;
/// The fields of one spoke.
pub const SPOKE: u8 = 6;

const RING: u8 = 4 * QUARTER;
const CENTRE: u8 = RING + 4 * SPOKE;
const FIELDS: usize = CENTRE as usize + 5;

/// A place where hats stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Field(u8);

/// Where on the board a [`Field`] is. The board is four like quarters, one for each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// So many steps clockwise from this colour's junction, 0 to 12.
    Ring(Side, u8),
    /// So many steps inward from this colour's junction, 1 to 6.
    Spoke(Side, u8),
    /// Where the spokes meet.
    Centre,
    /// This colour's home.
    Home(Side),
}

impl Field {
    /// Every field: the ring, the spokes, the centre, the homes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FIELDS as u8).map(Self)
    }

    /// This colour's home.
    #[inline]
    pub fn home(side: Side) -> Self {
        Self(CENTRE + 1 + side as u8)
    }

    /// Where on the board it is.
    pub fn part(self) -> Part {
        let side = |index: u8| Side::ALL[usize::from(index)];
        match self.0 {
            index @ ..RING => Part::Ring(side(index / QUARTER), index % QUARTER),
            index @ RING..CENTRE => {
                Part::Spoke(side((index - RING) / SPOKE), (index - RING) % SPOKE + 1)
            }
            CENTRE => Part::Centre,
            index => Part::Home(side(index - CENTRE - 1)),
        }
    }

    /// Whether it is anyone's home.
    #[inline]
    pub fn is_home(self) -> bool {
        self.0 > CENTRE
    }

    /// Whether it is one of the twelve safe fields.
    pub fn is_safe(self) -> bool {
        matches!(self.part(), Part::Ring(_, 3 | 10) | Part::Spoke(_, 3))
    }

    /// Whether hats can be captured here: it is neither safe nor a home.
    #[inline]
    pub fn is_ordinary(self) -> bool {
        WAYS.ordinary.contains(self)
    }

    /// The fewest steps to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        WAYS.distance[self.index()][other.index()]
    }

    /// Where a move of `pips`, 1 to 6, can end, homes aside.
    #[inline]
    pub fn reach(self, pips: u8) -> Fields {
        WAYS.reach[self.index()][usize::from(pips - 1)]
    }

    /// The fields of a shortest walk to `end`, with both ends.
    pub fn path_to(self, end: Self) -> Vec<Self> {
        let closer = |field: &Self| {
            field
                .neighbours()
                .find(|next| next.distance(end) < field.distance(end))
        };
        std::iter::successors(Some(self), closer).collect()
    }

    /// The fields one step away.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |&other| self.leads_to(other) || other.leads_to(self))
    }

    /// Each link once: clockwise on the ring, inward everywhere else.
    fn leads_to(self, other: Self) -> bool {
        match (self.part(), other.part()) {
            (Part::Ring(..), Part::Ring(..)) => (self.0 + 1) % RING == other.0,
            (Part::Home(a), Part::Ring(b, 0)) | (Part::Ring(a, 0), Part::Spoke(b, 1)) => a == b,
            (Part::Spoke(a, outer), Part::Spoke(b, inner)) => a == b && outer + 1 == inner,
            (Part::Spoke(_, SPOKE), Part::Centre) => true,
            _ => false,
        }
    }

    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of fields. It iterates in the order of [`Field::all`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fields(u128);

impl Fields {
    /// Whether `field` is in the set.
    #[inline]
    pub fn contains(self, field: Field) -> bool {
        self.0 >> field.0 & 1 == 1
    }

    /// The set with `field` in it.
    #[inline]
    pub fn with(self, field: Field) -> Self {
        Self(self.0 | 1 << field.0)
    }

    /// Whether the set has no field.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Fields {
    type Item = Field;

    #[inline]
    fn next(&mut self) -> Option<Field> {
        let first = (!self.is_empty()).then(|| Field(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl FromIterator<Field> for Fields {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Field>>(fields: I) -> Self {
        fields.into_iter().fold(Self::default(), Self::with)
    }
}

impl BitAnd for Fields {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

struct Ways {
    distance: [[u8; FIELDS]; FIELDS],
    reach: [[Fields; 6]; FIELDS],
    ordinary: Fields,
}

static WAYS: LazyLock<Ways> = LazyLock::new(|| {
    let distance = std::array::from_fn(|start| distances_from(Field(start as u8)));
    let open = || Field::all().filter(|field| !field.is_home());
    let at = |row: &[u8; FIELDS], pips| open().filter(|end| row[end.index()] == pips).collect();
    Ways {
        reach: distance.map(|row| [1, 2, 3, 4, 5, 6].map(|pips| at(&row, pips))),
        ordinary: open().filter(|field| !field.is_safe()).collect(),
        distance,
    }
});

fn distances_from(start: Field) -> [u8; FIELDS] {
    let mut distance = [u8::MAX; FIELDS];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((field, steps)) = queue.pop_front() {
        if steps < distance[field.index()] {
            distance[field.index()] = steps;
            queue.extend(field.neighbours().map(|next| (next, steps + 1)));
        }
    }
    distance
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_has_81_fields_84_links_and_12_safe_fields() {
        let degrees: Vec<_> = Field::all().map(|at| at.neighbours().count()).collect();
        assert_eq!(degrees.len(), 81);
        assert_eq!(degrees.iter().sum::<usize>(), 2 * 84);
        assert_eq!(degrees.iter().max(), Some(&4));
        assert_eq!(Field::all().filter(|field| field.is_safe()).count(), 12);
    }

    #[test]
    fn a_roll_reaches_the_ends_of_all_walks_that_never_step_back() {
        for start in Field::all() {
            let mut walks = vec![vec![start]];
            for pips in 1..=6 {
                let onward = |walk: &Vec<Field>| -> Vec<_> {
                    let steps = walk[walk.len() - 1].neighbours();
                    steps
                        .filter(|next| !next.is_home() && walk.iter().nth_back(1) != Some(next))
                        .map(|next| [walk.as_slice(), &[next]].concat())
                        .collect()
                };
                walks = walks.iter().flat_map(onward).collect();
                let end = |walk: &Vec<Field>| walk[usize::from(pips)];
                assert_eq!(start.reach(pips), walks.iter().map(end).collect());
                for walk in &walks {
                    assert_eq!(&start.path_to(end(walk)), walk);
                }
            }
        }
    }
}
