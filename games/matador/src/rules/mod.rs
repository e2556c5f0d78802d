//! The rules, with no drawing and no commands.
//!
//! A [`Game`] is the [`Table`] that everyone sees, the [`Luck`] that nobody does, and the
//! [`Account`]. [`Table::check`] says whether a [`Move`] is legal, and [`Game::play`] then cannot
//! fail, so a refused move changes nothing.

mod account;
mod board;
mod cards;
mod kroner;
mod legality;
mod play;
mod table;
mod trade;
mod travel;
mod validity;

use gridgame_api::Rng;
use serde::{Deserialize, Serialize};

pub use account::{Account, Line, Party, Payment, Reason};
pub use board::{Field, Fields, Group, HOTEL, Kind};
pub use cards::{BIRTHDAY_GIFT, Card, Effect, GRANT, GRANT_LIMIT, Luck};
pub use kroner::Kroner;
pub use legality::Illegal;
pub use table::{Auction, Phase, Player, Seat, Stage, Table, Task};
pub use trade::{Bundle, REMEMBERED_REFUSALS, Trade};
pub use validity::Flaw;

pub const MOST_PLAYERS: usize = 6;
pub const CAPITAL: Kroner = Kroner(30_000);
pub const START_BONUS: Kroner = Kroner(4000);
pub const PARKING_BONUS: Kroner = Kroner(5000);
pub const INCOME_TAX: Kroner = Kroner(4000);
pub const EXTRA_TAX: Kroner = Kroner(2000);
pub const FINE: Kroner = Kroner(1000);
pub const BID_STEP: Kroner = Kroner(100);
/// How often a jailed player may roll for doubles.
pub const JAIL_TRIES: u8 = 3;

/// Which version of the game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleSet {
    Standard,
    /// The lighter house version, without auctions, mortgages or trades.
    Simple,
}

/// A decision by whoever must decide now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Roll,
    End,
    Buy,
    /// Declines to buy, or leaves an auction.
    Pass,
    Bid(Kroner),
    FlatTax,
    PercentTax,
    PayFine,
    UsePardon,
    Build(Field),
    Sell(Field),
    Mortgage(Field),
    Unmortgage(Field),
    Offer(Trade),
    Accept,
    Decline,
    Resign,
}

/// Something that came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Rolled(Seat, [u8; 2]),
    /// From this field, by so many steps; back if negative.
    Walked(Seat, Field, i8),
    Drew(Seat, Card),
    Paid(Payment),
    /// The payer must raise money first.
    Owed(Payment),
    RentMortgaged(Field),
    RentJailed(Seat),
    GrantDenied(Seat),
    ThirdDoubles(Seat),
    Jailed(Seat),
    StayedInJail(Seat),
    Freed(Seat),
    Bid(Seat, Kroner),
    Passed(Seat, Field),
    Unsold(Field),
    Offered(Trade),
    Accepted(Trade),
    Declined(Trade),
    /// All that the player had went to this party.
    Bankrupt(Seat, Party),
    Resigned(Seat),
}

/// A game in progress, as it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub table: Table,
    pub luck: Luck,
    pub account: Account,
    /// What the move being played has led to so far.
    #[serde(skip)]
    events: Vec<Event>,
}

impl Game {
    /// A new game for the seats in `order`, which holds each from 0 up once.
    pub fn new(
        rules: RuleSet,
        last_round: Option<u32>,
        order: Vec<Seat>,
        given_rolls: Vec<u8>,
        rng: Rng,
    ) -> Self {
        let mut game = Self::at(
            Table::new(rules, last_round, order),
            Luck::new(given_rolls, rng),
        );
        for seat in game.table.seats() {
            game.transfer(Payment::new(Party::Bank, seat, CAPITAL, Reason::Capital));
        }
        game.events.clear();
        game
    }

    fn at(table: Table, luck: Luck) -> Self {
        Self {
            table,
            luck,
            account: Account::default(),
            events: Vec::new(),
        }
    }

    /// Moves money that the payer has. Cash changes nowhere else.
    fn transfer(&mut self, payment: Payment) {
        if payment.amount == Kroner::ZERO {
            return;
        }
        for (seat, change) in payment.changes() {
            self.table[seat].cash += change;
        }
        self.account.record(self.table.round, payment);
        self.events.push(Event::Paid(payment));
    }
}

impl Default for Game {
    fn default() -> Self {
        let order = Seat::first(2).collect();
        Self::new(RuleSet::Standard, None, order, Vec::new(), Rng::default())
    }
}
