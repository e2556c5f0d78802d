//! The computer player. It is handed the [`Table`] alone, so it can't know the dice to come or the
//! order of the pack.

mod estate;
mod haggle;
mod value;

use gridgame_api::abilities::Effort;

use crate::rules::{Auction, Field, Fields, INCOME_TAX, Kroner, Move, Phase, Seat, Table};
pub use estate::cheapest_cash;

/// A move, and why it was chosen.
pub type Choice = (Move, &'static str);

/// What sets one level of play apart from another.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// For how many rounds it expects to collect rent.
    pub horizon: f32,
    /// Whether it asks who can afford to build, and what rivals can bid.
    pub counts_cash: bool,
    /// How much a rival's gain weighs against its own.
    pub rivalry: f32,
    /// The share of a property's value that it bids up to.
    pub bidding: f32,
    /// The cash it always keeps.
    pub cushion: Kroner,
    /// The share of the highest rent on the board that it keeps as well.
    pub caution: f32,
    /// Up to how many houses a street it mortgages other deeds in order to build.
    pub leverage: u8,
}

impl Style {
    pub const EASY: Self = Self {
        horizon: 5.0,
        counts_cash: false,
        rivalry: 0.2,
        bidding: 0.6,
        cushion: Kroner(10_000),
        caution: 0.7,
        leverage: 0,
    };
    pub const MEDIUM: Self = Self {
        horizon: 6.0,
        counts_cash: false,
        rivalry: 0.5,
        bidding: 0.8,
        cushion: Kroner(3500),
        caution: 0.4,
        leverage: 2,
    };
    pub const HARD: Self = Self {
        horizon: 8.0,
        counts_cash: true,
        rivalry: 0.6,
        bidding: 0.75,
        cushion: Kroner(300),
        caution: 0.1,
        leverage: 5,
    };

    /// Every level answers at once, so a budget picks the level that it would pay for elsewhere.
    pub fn of(effort: Effort) -> Self {
        match effort {
            Effort::Easy | Effort::Sims(..100) | Effort::Ms(..10) => Self::EASY,
            Effort::Medium | Effort::Sims(..1000) | Effort::Ms(..100) => Self::MEDIUM,
            Effort::Hard | Effort::Sims(_) | Effort::Ms(_) => Self::HARD,
        }
    }
}

/// A legal move for whoever must decide, unless the game is over.
pub fn decide(table: &Table, style: &Style) -> Option<Choice> {
    let mind = Mind {
        table,
        style,
        me: table.decider(),
    };
    Some(match table.phase() {
        Phase::Roll => mind.leave_jail().unwrap_or((Move::Roll, "")),
        Phase::Buy(field) => mind.shop(field),
        Phase::Tax if table.worth(mind.me) / 10 < INCOME_TAX => {
            (Move::PercentTax, "A tenth is less.")
        }
        Phase::Tax => (Move::FlatTax, "A tenth would be no less."),
        Phase::Auction(auction) => mind.bid(auction),
        Phase::Debt(_) => (cheapest_cash(table)?, "That loses the least rent."),
        Phase::Offer(trade) if mind.accepts(trade) => {
            (Move::Accept, "It brings more than it costs.")
        }
        Phase::Offer(_) => (Move::Decline, "It costs too much for what it brings."),
        Phase::End => mind
            .propose()
            .or_else(|| mind.invest())
            .unwrap_or((Move::End, "Nothing else is worth the cash now.")),
        Phase::Over => return None,
    })
}

/// One player's way of looking at the table.
#[derive(Clone, Copy)]
struct Mind<'a> {
    table: &'a Table,
    style: &'a Style,
    me: Seat,
}

impl Mind<'_> {
    fn cash(self) -> Kroner {
        self.table[self.me].cash
    }

    /// The most it spends on a deed, for which it dips into its reserve.
    fn budget(self) -> Kroner {
        (self.cash() - self.reserve() / 2).max(Kroner::ZERO)
    }

    fn shop(self, field: Field) -> Choice {
        let (table, price) = (self.table, field.price());
        let outbids_all = table
            .rivals(self.me)
            .all(|rival| table[rival].cash + Kroner(200) < price.min(self.cash()));
        if self.style.counts_cash && table.is_standard() && outbids_all {
            return (
                Move::Pass,
                "Nobody else can bid that much: it will be cheaper at auction.",
            );
        }
        let spare = self.loose_deeds() - field.family();
        let worth = self.appraise(field);
        let crucial = worth > price * 2;
        let funds = match crucial {
            true => self.cash() + table.raisable(spare),
            false => self.budget(),
        };
        match estate::cheapest_mortgage(table, spare) {
            _ if funds < price || worth < price => {
                (Move::Pass, "The cash is needed for other things.")
            }
            _ if self.cash() >= price => (Move::Buy, "It is worth its price."),
            Some(pledge) => (
                Move::Mortgage(pledge),
                "The property for sale is worth borrowing for.",
            ),
            None => (Move::Pass, "There is no way to pay for it."),
        }
    }

    fn bid(self, auction: &Auction) -> Choice {
        let worth = scaled(self.appraise(auction.field), self.style.bidding);
        let crucial = worth > auction.field.price() * 2;
        let funds = if crucial { self.cash() } else { self.budget() };
        let (lowest, limit) = (auction.lowest_bid(), worth.min(funds));
        if lowest > limit {
            return (Move::Pass, "It is not worth more, with the cash at hand.");
        }
        // Long strides keep an auction short for those who sit through it.
        let mut bid = lowest + (limit - lowest).min(auction.field.price()) / 4;
        if self.style.counts_cash {
            let rivals = auction.bidders.iter().filter(|&&bidder| bidder != self.me);
            let unbeatable = rivals.map(|&rival| self.table[rival].cash).max();
            bid = bid.min(unbeatable.unwrap_or_default());
        }
        (
            Move::Bid(bid.in_hundreds().max(lowest)),
            "It is worth more than the bid.",
        )
    }

    fn leave_jail(self) -> Option<Choice> {
        let table = self.table;
        table[self.me].jail?;
        let unowned =
            Field::all().filter(|&field| field.group().is_some() && table.owner(field).is_none());
        let rivals: Fields = table
            .rivals(self.me)
            .flat_map(|rival| table[rival].deeds.iter())
            .collect();
        // A prisoner pays no rent, but under the standard rules collects none either.
        let lost_rent = self.takings(table[self.me].deeds) * table.rivals(self.me).count() as f32;
        let freedom =
            value::TURN_WAGE + 60.0 * unowned.count() as f32 + lost_rent - self.takings(rivals);
        if freedom > 0.0 && table.allows(Move::UsePardon) {
            return Some((Move::UsePardon, "There is more to gain outside."));
        }
        let pays = table.is_standard() && freedom > value::TURN_WAGE && table.allows(Move::PayFine);
        pays.then_some((Move::PayFine, "There is more to gain outside."))
    }
}

fn scaled(amount: Kroner, share: f32) -> Kroner {
    Kroner((amount.0 as f32 * share) as i64)
}
