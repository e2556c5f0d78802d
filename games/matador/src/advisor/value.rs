//! What cash and deeds are worth, as kroner now.

use super::{Mind, scaled};
use crate::rules::{Field, Fields, Group, HOTEL, Kroner, Seat, Table, Trade};

/// About what Start, taxes and cards bring in a turn.
pub const TURN_WAGE: f32 = 550.0;
const PARDON: f32 = 600.0;
/// The houses at which a street's rent has made its great leap.
pub const DEVELOPED: u8 = 3;
/// What a player may expect to save up while building.
const SAVINGS: Kroner = Kroner(3000);

/// The rent that a property brings for each turn of one rival, given its printed rent.
pub fn per_turn(field: Field, rent: Kroner) -> f32 {
    // Rough chances of landing: those after the jail are visited most. A brewery takes seven pips.
    let visits = match field.group() {
        Some(Group::A) => 0.025,
        Some(Group::B) => 0.027,
        Some(Group::C | Group::F | Group::G | Group::H) => 0.030,
        Some(Group::D | Group::E) => 0.033,
        Some(Group::Ferries) => 0.036,
        Some(Group::Breweries) => 0.030 * 7.0,
        None => 0.0,
    };
    visits * rent.0 as f32
}

impl Mind<'_> {
    /// The rent that these deeds bring now, for each turn of one rival.
    pub(super) fn takings(self, deeds: Fields) -> f32 {
        let earning = (deeds - self.table.mortgaged).iter();
        earning
            .map(|field| per_turn(field, self.table.rent(field)))
            .sum()
    }

    /// The cash to keep for the rents ahead.
    pub(super) fn reserve(self) -> Kroner {
        let table = self.table;
        let threats = table
            .rivals(self.me)
            .flat_map(|rival| (table[rival].deeds - table.mortgaged).iter());
        let worst = threats
            .map(|field| table.rent(field))
            .max()
            .unwrap_or_default();
        self.style.cushion + scaled(worst, self.style.caution)
    }

    /// How many turns of rivals there are to collect rent from.
    fn visitors(self) -> f32 {
        self.style.horizon * (1 + self.table.standing().count()) as f32 * 0.6
    }

    /// How much better off `seat` would be with this cash and these deeds.
    fn change(self, seat: Seat, (cash, deeds): (Kroner, Fields)) -> f32 {
        self.prospects(cash, deeds) - self.prospects(self.table[seat].cash, self.table[seat].deeds)
    }

    /// The most to pay for an unowned property: for its own sake, and to keep it from a rival.
    pub(super) fn appraise(self, field: Field) -> Kroner {
        let worth_to = |seat: Seat| {
            let player = &self.table[seat];
            let paid = field.price().min(player.cash);
            paid.0 as f32 + self.change(seat, (player.cash - paid, player.deeds | field.into()))
        };
        let denied =
            self.table.rivals(self.me).map(worth_to).fold(0.0, f32::max) - field.price().0 as f32;
        Kroner((worth_to(self.me) + self.rivalry() * 0.5 * denied.max(0.0)) as i64)
    }

    /// What a trade that I make brings me, less my share of what it brings the other.
    pub(super) fn gain(self, trade: Trade) -> f32 {
        let side = |side: Trade| {
            let pardons = f32::from(side.get.pardons) - f32::from(side.give.pardons);
            self.change(side.from, self.table.after(side)) + PARDON * pardons
        };
        let theirs = side(trade.reversed());
        // A rival's loss is no reason to take a loss oneself.
        side(trade) - self.rivalry() * theirs.max(0.0)
    }

    /// A long game makes everyone readier to deal, so that it ends.
    fn rivalry(self) -> f32 {
        let patience = 1.0 - self.table.round.saturating_sub(50).min(60) as f32 / 100.0;
        self.style.rivalry * patience
    }

    fn prospects(self, cash: Kroner, deeds: Fields) -> f32 {
        let table = self.table;
        let mut total = cash.0 as f32;
        let mut sites = Fields::NONE;
        for group in Group::ALL {
            let (family, held) = (group.fields(), deeds & group.fields());
            let is_street = group.house_price().is_some();
            for field in held.iter() {
                let debt = field.redemption() * table.mortgaged.has(field).into();
                let rent = table.rent_with(field, table.houses_on(field), deeds);
                total += (field.price() - debt).0 as f32 + self.visitors() * per_turn(field, rent);
            }
            if is_street && (held == family || !table.is_standard()) {
                sites = sites | held;
            } else if is_street && !held.is_empty() {
                let promise = if held.len() + 1 == family.len() {
                    0.15
                } else {
                    0.04
                };
                total += promise * self.development(family, DEVELOPED).0.max(0.0);
            }
        }
        let funds = cash + SAVINGS + table.raisable(deeds - sites);
        total + self.building_profit(sites, funds)
    }

    /// The profit and the cost of bringing these streets up to so many houses.
    fn development(self, streets: Fields, level: u8) -> (f32, Kroner) {
        let steps = streets
            .iter()
            .map(|street| self.upgrade(street, self.table.houses_on(street), level));
        steps.fold((0.0, Kroner::ZERO), |sum, step| {
            (sum.0 + step.0, sum.1 + step.1)
        })
    }

    fn upgrade(self, street: Field, from: u8, to: u8) -> (f32, Kroner) {
        let to = to.max(from);
        let cost = street.house_price().unwrap_or_default() * (to - from).into();
        let rent = per_turn(street, street.printed_rent(to) - street.printed_rent(from));
        // Half of a building's cost can be had back.
        (self.visitors() * rent - cost.0 as f32 / 2.0, cost)
    }

    /// What building on these streets would add, the best groups first, as far as funds reach.
    fn building_profit(self, sites: Fields, funds: Kroner) -> f32 {
        let groups = Group::ALL
            .iter()
            .map(|group| group.fields() & sites)
            .filter(|streets| !streets.is_empty());
        if !self.style.counts_cash {
            return 0.7
                * groups
                    .map(|streets| self.development(streets, DEVELOPED).0.max(0.0))
                    .sum::<f32>();
        }
        let mut projects: Vec<_> = groups
            .flat_map(|streets| self.stages(streets))
            .filter(|(profit, _)| *profit > 0.0)
            .collect();
        projects.sort_by(|one, other| (other.0 * one.1).total_cmp(&(one.0 * other.1)));
        let mut funds = funds.0 as f32;
        let affordable = |(profit, cost): (f32, f32)| {
            let share = (funds / cost).clamp(0.0, 1.0);
            funds -= cost;
            // The first houses bring little, and what can't be built now may be later.
            profit * (0.2 + 0.8 * share * share.sqrt())
        };
        projects.into_iter().map(affordable).sum()
    }

    /// The profit and cost of developing streets, and of going on to hotels.
    fn stages(self, streets: Fields) -> [(f32, f32); 2] {
        let [(early, early_cost), (all, all_cost)] =
            [DEVELOPED, HOTEL].map(|level| self.development(streets, level));
        [
            (early, early_cost + redemption(self.table, streets)),
            (all - early, all_cost - early_cost),
        ]
        .map(|(profit, cost)| (profit, cost.0 as f32))
    }
}

fn redemption(table: &Table, deeds: Fields) -> Kroner {
    (deeds & table.mortgaged)
        .iter()
        .map(Field::redemption)
        .sum()
}
