//! Building, and raising money.

use super::value::{DEVELOPED, per_turn};
use super::{Choice, Mind};
use crate::rules::{Field, Fields, HOTEL, Kroner, Move, Table};

/// The sale or mortgage that loses the least rent for the cash it brings, sparing whole groups
/// for as long as there are other deeds.
pub fn cheapest_cash(table: &Table) -> Option<Move> {
    let deeds = table[table.decider()].deeds;
    let sale = || {
        let built = deeds
            .iter()
            .filter(|&street| table.allows(Move::Sell(street)));
        least(built, |street| {
            return_on(street, table.houses_on(street) - 1, table.houses_on(street))
        })
        .map(Move::Sell)
    };
    let mortgage = |among| cheapest_mortgage(table, among).map(Move::Mortgage);
    let unbuilt = deeds
        .iter()
        .filter(|&field| table.built_in_group(field).is_none());
    mortgage(loose(table, deeds))
        .or_else(|| mortgage(unbuilt.collect()))
        .or_else(sale)
}

pub(super) fn cheapest_mortgage(table: &Table, among: Fields) -> Option<Field> {
    let free = among
        .iter()
        .filter(|&field| table.allows(Move::Mortgage(field)));
    least(free, |field| rent_for_loan(table, field))
}

fn rent_for_loan(table: &Table, field: Field) -> f32 {
    per_turn(field, table.rent(field)) / field.mortgage().0 as f32
}

/// The rent gained for each krone spent in going from so many houses to more.
fn return_on(street: Field, from: u8, to: u8) -> f32 {
    let cost = street.house_price().unwrap_or_default() * (to - from).into();
    per_turn(street, street.printed_rent(to) - street.printed_rent(from)) / cost.0 as f32
}

fn least(fields: impl Iterator<Item = Field>, cost: impl Fn(Field) -> f32) -> Option<Field> {
    fields.min_by(|&one, &other| cost(one).total_cmp(&cost(other)))
}

/// The deeds that can't be built on.
fn loose(table: &Table, deeds: Fields) -> Fields {
    let is_site = |field: Field| {
        field.house_price().is_some() && (deeds.includes(field.family()) || !table.is_standard())
    };
    deeds.iter().filter(|&field| !is_site(field)).collect()
}

impl Mind<'_> {
    pub(super) fn loose_deeds(self) -> Fields {
        loose(self.table, self.table[self.me].deeds)
    }

    /// Builds, or frees a deed. Which street comes next doesn't depend on cash, so a turn never
    /// lifts a mortgage that it has just taken out.
    pub(super) fn invest(self) -> Option<Choice> {
        let (table, spare) = (self.table, self.cash() - self.reserve());
        let Some(street) = self.next_site() else {
            let pledged = (table[self.me].deeds & table.mortgaged).iter();
            let best = least(pledged, |field| -rent_for_loan(table, field))?;
            return (best.redemption() + Kroner(2000) <= spare)
                .then_some((Move::Unmortgage(best), "There is cash to spare."));
        };
        let (cost, choice) = match (street.family() & table.mortgaged).iter().next() {
            Some(pledged) => (
                pledged.redemption(),
                (Move::Unmortgage(pledged), "Then its group can be built on."),
            ),
            None => (
                street.house_price()?,
                (
                    Move::Build(street),
                    "A house there adds the most rent for its cost.",
                ),
            ),
        };
        if cost <= spare {
            return Some(choice);
        }
        let loose = self.loose_deeds();
        let borrows =
            table.houses_on(street) < self.style.leverage && cost <= spare + table.raisable(loose);
        let pledge = cheapest_mortgage(table, loose).filter(|_| borrows)?;
        Some((Move::Mortgage(pledge), "The money earns more as houses."))
    }

    fn next_site(self) -> Option<Field> {
        let table = self.table;
        let even = |street: Field| {
            !table.is_standard()
                || street
                    .family()
                    .iter()
                    .all(|other| table.houses_on(other) >= table.houses_on(street))
        };
        let sites = (table[self.me].deeds - self.loose_deeds()).iter();
        least(
            sites.filter(|&street| table.houses_on(street) < HOTEL && even(street)),
            |street| {
                let houses = table.houses_on(street);
                -return_on(street, houses, (houses + 1).max(DEVELOPED))
            },
        )
    }
}
