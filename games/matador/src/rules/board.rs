//! What is printed on the board and the deeds.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::Kroner;

/// The fifth house is a hotel.
pub const HOTEL: u8 = 5;

/// A field, numbered clockwise from 1 at Start. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Field(u8);

/// What happens on a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Start,
    Property(Group),
    Chance,
    IncomeTax,
    ExtraTax,
    Jail,
    Parking,
    GoToJail,
}

/// Properties that are worth more together: a colour of streets, the ferries or the breweries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    Ferries,
    Breweries,
}

struct Printed {
    name: &'static str,
    kind: Kind,
    price: i64,
    /// By the buildings on a street, and otherwise by how many of the group the owner has.
    rents: [i64; 6],
}

const fn deed(name: &'static str, group: Group, price: i64, rents: [i64; 6]) -> Printed {
    Printed {
        name,
        kind: Kind::Property(group),
        price,
        rents,
    }
}

const fn ferry(name: &'static str) -> Printed {
    deed(name, Group::Ferries, 4000, [0, 500, 1000, 2000, 4000, 0])
}

const fn brewery(name: &'static str) -> Printed {
    deed(name, Group::Breweries, 3000, [0, 100, 200, 0, 0, 0])
}

const fn other(name: &'static str, kind: Kind) -> Printed {
    Printed {
        name,
        kind,
        price: 0,
        rents: [0; 6],
    }
}

#[rustfmt::skip]
static BOARD: [Printed; Field::COUNT] = {
    use Group::*;
    const CHANCE: Printed = other("Prøv lykken", Kind::Chance);
    [
        other("Start", Kind::Start),
        deed("Rødovrevej", A, 1200, [50, 250, 750, 2250, 4000, 6000]),
        CHANCE,
        deed("Hvidovrevej", A, 1200, [50, 250, 750, 2250, 4000, 6000]),
        other("Income tax", Kind::IncomeTax),
        ferry("Helsingør–Helsingborg"),
        deed("Roskildevej", B, 2000, [100, 600, 1800, 5400, 8000, 11000]),
        CHANCE,
        deed("Valby Langgade", B, 2000, [100, 600, 1800, 5400, 8000, 11000]),
        deed("Allégade", B, 2400, [150, 800, 2000, 6000, 9000, 12000]),
        other("Jail", Kind::Jail),
        deed("Frederiksberg Allé", C, 2800, [200, 1000, 3000, 9000, 12500, 15000]),
        brewery("Sodavand"),
        deed("Bülowsvej", C, 2800, [200, 1000, 3000, 9000, 12500, 15000]),
        deed("Gl. Kongevej", C, 3200, [250, 1250, 3750, 10000, 14000, 18000]),
        ferry("Mols"),
        deed("Bernstorffsvej", D, 3600, [300, 1400, 4000, 11000, 15000, 19000]),
        CHANCE,
        deed("Hellerupvej", D, 3600, [300, 1400, 4000, 11000, 15000, 19000]),
        deed("Strandvejen", D, 4000, [350, 1600, 4400, 12000, 16000, 20000]),
        other("Parking", Kind::Parking),
        deed("Trianglen", E, 4400, [350, 1800, 5000, 14000, 17500, 21000]),
        CHANCE,
        deed("Østerbrogade", E, 4400, [350, 1800, 5000, 14000, 17500, 21000]),
        deed("Grønningen", E, 4800, [400, 2000, 6000, 15000, 18500, 22000]),
        ferry("Gedser–Rostock"),
        deed("Bredgade", F, 5200, [450, 2200, 6600, 16000, 19500, 23000]),
        deed("Kgs. Nytorv", F, 5200, [450, 2200, 6600, 16000, 19500, 23000]),
        brewery("Cola"),
        deed("Østergade", F, 5600, [500, 2400, 7200, 17000, 20500, 24000]),
        other("Go to jail", Kind::GoToJail),
        deed("Amagertorv", G, 6000, [550, 2600, 7800, 18000, 22000, 25000]),
        deed("Vimmelskaftet", G, 6000, [550, 2600, 7800, 18000, 22000, 25000]),
        CHANCE,
        deed("Nygade", G, 6400, [600, 3000, 9000, 20000, 24000, 28000]),
        ferry("Rødby–Puttgarden"),
        CHANCE,
        deed("Frederiksberggade", H, 7000, [700, 3500, 10000, 22000, 26000, 30000]),
        other("Extra tax", Kind::ExtraTax),
        deed("Rådhuspladsen", H, 8000, [1000, 4000, 12000, 28000, 34000, 40000]),
    ]
};

impl Field {
    pub const COUNT: usize = 40;
    pub const START: Self = Self(1);
    pub const JAIL: Self = Self(11);

    /// The field with this number, which must be from 1 to 40.
    pub const fn new(number: u8) -> Self {
        assert!(number >= 1 && number as usize <= Self::COUNT);
        Self(number)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT as u8).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// How far it is from Start.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// The field so many steps on, or back if negative.
    pub fn plus(self, steps: i8) -> Self {
        Self((self.index() as i32 + i32::from(steps)).rem_euclid(Self::COUNT as i32) as u8 + 1)
    }

    /// How many steps lead forward to `goal`.
    pub fn steps_to(self, goal: Self) -> i8 {
        (goal.0 as i8 - self.0 as i8).rem_euclid(Self::COUNT as i8)
    }

    pub fn name(self) -> &'static str {
        BOARD[self.index()].name
    }

    pub fn kind(self) -> Kind {
        BOARD[self.index()].kind
    }

    /// Its group, if it is a property.
    pub fn group(self) -> Option<Group> {
        match self.kind() {
            Kind::Property(group) => Some(group),
            _ => None,
        }
    }

    /// The properties of its group, itself included.
    pub fn family(self) -> Fields {
        self.group().map_or(Fields::NONE, Group::fields)
    }

    pub fn price(self) -> Kroner {
        Kroner(BOARD[self.index()].price)
    }

    /// What a house costs, if it is a street.
    pub fn house_price(self) -> Option<Kroner> {
        self.group()?.house_price()
    }

    /// What the bank lends on it.
    pub fn mortgage(self) -> Kroner {
        self.price() / 2
    }

    /// What lifting its mortgage costs: the loan and 10%, rounded up to hundreds.
    pub fn redemption(self) -> Kroner {
        self.mortgage() + (self.mortgage() / 10 + Kroner(99)).in_hundreds()
    }

    /// A street's rent with so many houses, or a ferry's with so many ferries, or what a brewery
    /// takes for each pip with so many breweries.
    pub fn printed_rent(self, count: u8) -> Kroner {
        Kroner(BOARD[self.index()].rents[usize::from(count)])
    }
}

impl TryFrom<u8> for Field {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let field = Self::all().find(|field| field.0 == number);
        field.ok_or_else(|| format!("fields are numbered from 1 to 40, not {number}"))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Group {
    #[rustfmt::skip]
    pub const ALL: [Self; 10] = [
        Self::A, Self::B, Self::C, Self::D, Self::E, Self::F, Self::G, Self::H,
        Self::Ferries, Self::Breweries,
    ];

    pub fn fields(self) -> Fields {
        static MEMBERS: [Fields; 10] = {
            let (mut members, mut index) = ([Fields::NONE; 10], 0);
            while index < Field::COUNT {
                if let Kind::Property(group) = BOARD[index].kind {
                    members[group as usize].0 |= 1 << index;
                }
                index += 1;
            }
            members
        };
        MEMBERS[self as usize]
    }

    /// What a house costs, if these are streets.
    pub fn house_price(self) -> Option<Kroner> {
        match self {
            Self::A | Self::B => Some(Kroner(1000)),
            Self::C | Self::D => Some(Kroner(2000)),
            Self::E | Self::F => Some(Kroner(3000)),
            Self::G | Self::H => Some(Kroner(4000)),
            Self::Ferries | Self::Breweries => None,
        }
    }
}

/// A set of fields. A save lists their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Field>", into = "Vec<Field>")]
pub struct Fields(u64);

impl Fields {
    pub const NONE: Self = Self(0);

    pub fn has(self, field: Field) -> bool {
        self.includes(field.into())
    }

    pub fn includes(self, others: Self) -> bool {
        (others - self).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Puts a field in or takes it out.
    pub fn set(&mut self, field: Field, present: bool) {
        *self = if present {
            *self | field.into()
        } else {
            *self - field.into()
        };
    }

    /// The fields in the order of the board.
    pub fn iter(mut self) -> impl Iterator<Item = Field> + Clone {
        std::iter::from_fn(move || {
            let field = (!self.is_empty()).then(|| Field(self.0.trailing_zeros() as u8 + 1))?;
            self.0 &= self.0 - 1;
            Some(field)
        })
    }
}

impl From<Field> for Fields {
    fn from(field: Field) -> Self {
        Self(1 << field.index())
    }
}

impl From<Vec<Field>> for Fields {
    fn from(fields: Vec<Field>) -> Self {
        fields.into_iter().collect()
    }
}

impl From<Fields> for Vec<Field> {
    fn from(fields: Fields) -> Self {
        fields.iter().collect()
    }
}

impl FromIterator<Field> for Fields {
    fn from_iter<I: IntoIterator<Item = Field>>(fields: I) -> Self {
        fields
            .into_iter()
            .map(Self::from)
            .fold(Self::NONE, BitOr::bitor)
    }
}

impl BitOr for Fields {
    type Output = Self;

    fn bitor(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}

impl BitAnd for Fields {
    type Output = Self;

    fn bitand(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }
}

impl Sub for Fields {
    type Output = Self;

    fn sub(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}
