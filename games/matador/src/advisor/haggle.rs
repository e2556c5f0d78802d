//! Making and judging offers.

use super::{Choice, Mind, Style};
use crate::rules::{Bundle, Fields, Group, Kroner, Move, REMEMBERED_REFUSALS, Seat, Trade};

/// An offer that brings less is not worth the other player's time.
const WORTH_ASKING: f32 = 1000.0;
/// How much more each refusal of the same deeds adds to the next offer for them.
const SWEETENER: Kroner = Kroner(1500);
/// Each refusal keeps it from asking that player for this many rounds more.
const PAUSE: u32 = 2;

impl Mind<'_> {
    /// The best offer that the other player ought to accept, if any is worth making.
    pub(super) fn propose(self) -> Option<Choice> {
        self.table.check_trading().ok()?;
        let partners = self
            .table
            .rivals(self.me)
            .filter(|&rival| self.may_ask(rival));
        let offers = partners
            .flat_map(|partner| self.swaps(partner))
            .filter_map(|swap| self.price(swap));
        let (_, best) = offers
            .map(|offer| (self.gain(offer), offer))
            .filter(|&(gain, _)| gain > WORTH_ASKING)
            .max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some((
            Move::Offer(best),
            "It brings a group together, at a price they may take.",
        ))
    }

    pub(super) fn accepts(self, offer: Trade) -> bool {
        let trade = offer.reversed();
        self.gain(trade) > 0.0 && trade.price() <= self.budget()
    }

    fn may_ask(self, partner: Seat) -> bool {
        let refusals = self.table.refusals(self.me, partner);
        let count = refusals.clone().count();
        let rested = |(round, _): (u32, Trade)| self.table.round - round > PAUSE * count as u32;
        count < REMEMBERED_REFUSALS && refusals.last().is_none_or(rested)
    }

    /// Asks for the partner's share of a group that we both have a part of, for cash alone or for
    /// my share of another.
    fn swaps(self, partner: Seat) -> Vec<Trade> {
        let (mine, theirs) = (self.table[self.me].deeds, self.table[partner].deeds);
        let is_shared =
            |family: &Fields| !(mine & *family).is_empty() && !(theirs & *family).is_empty();
        let shared = Group::ALL.into_iter().map(Group::fields).filter(is_shared);
        let bundle = |deeds| Bundle {
            deeds,
            ..Bundle::default()
        };
        let mut swaps = Vec::new();
        // Until a group is sold out, its last street may still be had from the bank.
        for wanted in shared
            .clone()
            .filter(|family| family.iter().all(|field| self.table.owner(field).is_some()))
        {
            for ceded in shared
                .clone()
                .filter(|&family| family != wanted)
                .chain([Fields::NONE])
            {
                let (give, get) = (bundle(mine & ceded), bundle(theirs & wanted));
                swaps.push(Trade {
                    from: self.me,
                    to: partner,
                    give,
                    get,
                });
            }
        }
        swaps
    }

    /// Adds the least cash for which a sensible partner would agree. One who has refused before
    /// is taken to be as hard to please as I am, and is never offered the same again.
    fn price(self, swap: Trade) -> Option<Trade> {
        let refusals = self.table.refusals(swap.from, swap.to);
        let agrees = |style, offer: Trade| {
            Mind {
                style,
                me: swap.to,
                ..self
            }
            .accepts(offer)
        };
        let has_refused = refusals.clone().next().is_some();
        let pleases = |hundreds: i64| {
            let offer = swap.priced(Kroner(hundreds * 100));
            agrees(&Style::MEDIUM, offer) && (!has_refused || agrees(self.style, offer))
        };
        let same_deeds = refusals.filter(|(_, old)| {
            (old.give.deeds, old.get.deeds) == (swap.give.deeds, swap.get.deeds)
        });
        let floor = same_deeds
            .map(|(_, old)| old.price() + SWEETENER)
            .fold(-self.table[swap.to].cash, Kroner::max);
        let (mut low, mut high) = (
            (floor + Kroner(99)).in_hundreds().0 / 100,
            self.budget().0 / 100,
        );
        if low > high || !pleases(high) {
            return None;
        }
        while low < high {
            let middle = low + (high - low) / 2;
            (low, high) = if pleases(middle) {
                (low, middle)
            } else {
                (middle + 1, high)
            };
        }
        Some(swap.priced(Kroner(high * 100)))
    }
}
