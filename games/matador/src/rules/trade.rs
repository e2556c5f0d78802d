//! Offers between players.

use serde::{Deserialize, Serialize};

use super::{Event, Field, Fields, Game, Illegal, Kroner, Payment, Phase, Reason, Seat, Table};

/// How many declined offers are kept from each player to each other.
pub const REMEMBERED_REFUSALS: usize = 12;

/// One side of a [`Trade`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bundle {
    pub cash: Kroner,
    pub deeds: Fields,
    pub pardons: u8,
}

/// What `from` would give to `to`, and get for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Trade {
    pub from: Seat,
    pub to: Seat,
    pub give: Bundle,
    pub get: Bundle,
}

impl Trade {
    /// A trade with nothing in it yet.
    pub fn between(from: Seat, to: Seat) -> Self {
        Self {
            from,
            to,
            give: Bundle::default(),
            get: Bundle::default(),
        }
    }

    /// The same trade as the other player sees it.
    pub fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            give: self.get,
            get: self.give,
        }
    }

    /// What `from` pays, less what they are paid.
    pub fn price(self) -> Kroner {
        self.give.cash - self.get.cash
    }

    /// The same trade at another [`price`](Self::price).
    pub fn priced(mut self, price: Kroner) -> Self {
        (self.give.cash, self.get.cash) = (price.max(Kroner::ZERO), (-price).max(Kroner::ZERO));
        self
    }
}

impl Table {
    /// The cash and deeds that `trade.from` would have afterwards.
    pub fn after(&self, trade: Trade) -> (Kroner, Fields) {
        let player = &self[trade.from];
        (
            player.cash - trade.price(),
            (player.deeds - trade.give.deeds) | trade.get.deeds,
        )
    }

    /// The offers from one player that another has turned down, oldest first.
    pub fn refusals(&self, from: Seat, to: Seat) -> impl Iterator<Item = (u32, Trade)> + Clone {
        let declined = self.declined.iter().copied();
        declined.filter(move |(_, trade)| (trade.from, trade.to) == (from, to))
    }

    /// Whether whoever must decide may make an offer at all.
    pub fn check_trading(&self) -> Result<(), Illegal> {
        self.check_standard("trades")?;
        self.check_dealing()
    }

    /// Deeds change hands, and are mortgaged, only where their group has no buildings.
    pub fn check_unbuilt(&self, field: Field) -> Result<(), Illegal> {
        self.built_in_group(field)
            .map_or(Ok(()), |built| Err(Illegal::Built(built)))
    }

    pub(super) fn check_offer(&self, trade: Trade) -> Result<(), Illegal> {
        self.check_trading()?;
        if trade.from != self.decider() || !self.rivals(trade.from).any(|rival| rival == trade.to) {
            return Err(Illegal::NoPartner);
        }
        if trade == Trade::between(trade.from, trade.to) {
            return Err(Illegal::EmptyOffer);
        }
        for (side, who) in [(trade, "you"), (trade.reversed(), "they")] {
            let giver = &self[side.from];
            if let Some(field) = (side.give.deeds - giver.deeds).iter().next() {
                return Err(Illegal::NotOwned(who, field));
            }
            side.give
                .deeds
                .iter()
                .try_for_each(|field| self.check_unbuilt(field))?;
            if side.give.cash > giver.cash {
                return Err(Illegal::CashNotHeld(who, giver.cash, side.give.cash));
            }
            if side.give.pardons > giver.pardons {
                return Err(Illegal::PardonsNotHeld(who, giver.pardons));
            }
        }
        let (cash, deeds) = self.after(trade);
        match self.phase() {
            Phase::Debt(debt) if cash + self.raisable(deeds) < debt.amount => {
                Err(Illegal::Ruinous(debt.amount))
            }
            _ => Ok(()),
        }
    }
}

impl Game {
    pub(super) fn answer_offer(&mut self, accepted: bool) {
        let Some(trade) = self.table.offer.take() else {
            return;
        };
        if accepted {
            self.events.push(Event::Accepted(trade));
            self.hand_over(trade.from, trade.to, trade.give, Reason::Trade);
            self.hand_over(trade.to, trade.from, trade.get, Reason::Trade);
            return;
        }
        self.events.push(Event::Declined(trade));
        if self.table.refusals(trade.from, trade.to).count() < REMEMBERED_REFUSALS {
            self.table.declined.push((self.table.round, trade));
        }
    }

    pub(super) fn hand_over(&mut self, from: Seat, to: Seat, bundle: Bundle, reason: Reason) {
        self.transfer(Payment::new(from, to, bundle.cash, reason));
        let table = &mut self.table;
        table[from].deeds = table[from].deeds - bundle.deeds;
        table[to].deeds = table[to].deeds | bundle.deeds;
        table[from].pardons -= bundle.pardons;
        table[to].pardons += bundle.pardons;
    }
}
