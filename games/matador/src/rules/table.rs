//! What every player can see, and what follows from it.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{
    BID_STEP, Card, Field, Fields, Group, Kroner, MOST_PLAYERS, Party, Payment, RuleSet, Trade,
};

/// A player's place in the list of players as it was declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    /// The seat with this index, which must be below [`MOST_PLAYERS`].
    pub const fn new(index: usize) -> Self {
        assert!(index < MOST_PLAYERS);
        Self(index as u8)
    }

    pub fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::new)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Seat {
    type Error = String;

    fn try_from(index: u8) -> Result<Self, String> {
        let seat = (usize::from(index) < MOST_PLAYERS).then_some(Self(index));
        seat.ok_or_else(|| format!("seats are numbered from 0 to 5, not {index}"))
    }
}

/// Where a player stands, and what they have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub cash: Kroner,
    pub field: Field,
    pub deeds: Fields,
    pub pardons: u8,
    /// In jail, with so many failed tries at doubles.
    pub jail: Option<u8>,
    /// Bankrupt, or has given up.
    pub out: bool,
}

/// How far the turn has come, once the agenda is cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Roll,
    End,
    Over,
}

/// Something to settle before the turn goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Buy,
    Tax,
    Auction(Auction),
    Debt(Payment),
    /// Moving by the last roll, which waits for the fine to be paid.
    Walk,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Auction {
    pub field: Field,
    /// The highest bid, or zero.
    pub bid: Kroner,
    /// Those who have not passed. The first is to speak, and the last made the highest bid.
    pub bidders: Vec<Seat>,
}

impl Auction {
    pub fn leader(&self) -> Option<Seat> {
        self.bidders
            .last()
            .copied()
            .filter(|_| self.bid > Kroner::ZERO)
    }

    pub fn lowest_bid(&self) -> Kroner {
        self.bid + BID_STEP
    }

    /// A few bids to choose from, rising.
    pub fn sample_bids(&self) -> [Kroner; 3] {
        if self.leader().is_some() {
            return [100, 500, 1000].map(|raise| self.bid + Kroner(raise));
        }
        [
            BID_STEP,
            self.field.mortgage().in_hundreds(),
            self.field.price(),
        ]
    }

    pub(super) fn is_decided(&self) -> bool {
        self.bidders.len() <= usize::from(self.leader().is_some())
    }
}

/// What is to be decided now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase<'a> {
    Roll,
    Buy(Field),
    Tax,
    Auction(&'a Auction),
    Debt(Payment),
    Offer(Trade),
    End,
    Over,
}

/// The open part of a game. Computer players are shown nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub rules: RuleSet,
    pub last_round: Option<u32>,
    pub round: u32,
    pub order: Vec<Seat>,
    pub players: Vec<Player>,
    /// For each field from Start, how many houses stand on it.
    pub houses: Vec<u8>,
    pub mortgaged: Fields,
    /// Whose turn it is. Someone else may have to decide first.
    pub current: Seat,
    pub stage: Stage,
    /// The doubles rolled in this turn.
    pub doubles: u8,
    pub dice: Option<[u8; 2]>,
    /// The card that the last roll led to, and who drew it.
    pub card: Option<(Seat, Card)>,
    pub agenda: VecDeque<Task>,
    pub offer: Option<Trade>,
    /// Offers that were turned down, each with its round.
    pub declined: Vec<(u32, Trade)>,
}

impl Table {
    pub(super) fn new(rules: RuleSet, last_round: Option<u32>, order: Vec<Seat>) -> Self {
        let player = Player {
            cash: Kroner::ZERO,
            field: Field::START,
            deeds: Fields::NONE,
            pardons: 0,
            jail: None,
            out: false,
        };
        Self {
            rules,
            last_round,
            round: 1,
            players: vec![player; order.len()],
            houses: vec![0; Field::COUNT],
            mortgaged: Fields::NONE,
            current: order[0],
            order,
            stage: Stage::Roll,
            doubles: 0,
            dice: None,
            card: None,
            agenda: VecDeque::new(),
            offer: None,
            declined: Vec::new(),
        }
    }

    pub fn is_standard(&self) -> bool {
        self.rules == RuleSet::Standard
    }

    pub fn phase(&self) -> Phase<'_> {
        if let Some(trade) = self.offer {
            return Phase::Offer(trade);
        }
        match (self.agenda.front(), self.stage) {
            (Some(Task::Buy), _) => Phase::Buy(self[self.current].field),
            (Some(Task::Tax), _) => Phase::Tax,
            (Some(Task::Auction(auction)), _) => Phase::Auction(auction),
            (Some(Task::Debt(debt)), _) => Phase::Debt(*debt),
            (_, Stage::Roll) => Phase::Roll,
            (_, Stage::End) => Phase::End,
            (_, Stage::Over) => Phase::Over,
        }
    }

    /// Whoever must decide now, or a winner once the game is over.
    pub fn decider(&self) -> Seat {
        match self.phase() {
            Phase::Offer(trade) => trade.to,
            Phase::Auction(auction) => auction.bidders[0],
            Phase::Debt(Payment {
                from: Party::Player(debtor),
                ..
            }) => debtor,
            Phase::Over => self.winners().map_or(self.current, |winners| winners[0]),
            _ => self.current,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::first(self.players.len())
    }

    /// The players who are still in.
    pub fn standing(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|&seat| !self[seat].out)
    }

    /// The others who are still in, in the order of play from `seat`.
    pub fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        let after = self
            .order
            .iter()
            .cycle()
            .skip(self.place_in_order(seat) + 1);
        after
            .take(self.order.len() - 1)
            .copied()
            .filter(|&rival| !self[rival].out)
    }

    pub(super) fn place_in_order(&self, seat: Seat) -> usize {
        self.order
            .iter()
            .take_while(|&&other| other != seat)
            .count()
    }

    pub fn owner(&self, field: Field) -> Option<Seat> {
        self.seats().find(|&seat| self[seat].deeds.has(field))
    }

    pub fn houses_on(&self, field: Field) -> u8 {
        self.houses[field.index()]
    }

    /// A street of the field's group that has buildings.
    pub fn built_in_group(&self, field: Field) -> Option<Field> {
        field
            .family()
            .iter()
            .find(|&street| self.houses_on(street) > 0)
    }

    /// The rent of a property with so many houses, to an owner of `deeds`. For a brewery it is the
    /// rent for each pip.
    pub fn rent_with(&self, field: Field, houses: u8, deeds: Fields) -> Kroner {
        let family = field.family();
        match field.group() {
            Some(Group::Ferries | Group::Breweries) => field.printed_rent((deeds & family).len()),
            _ if houses == 0 && self.is_standard() && deeds.includes(family) => {
                field.printed_rent(0) * 2
            }
            _ => field.printed_rent(houses),
        }
    }

    /// [`rent_with`](Self::rent_with) as things stand, mortgages and jail aside.
    pub fn rent(&self, field: Field) -> Kroner {
        let rent = |owner| self.rent_with(field, self.houses_on(field), self[owner].deeds);
        self.owner(field).map_or(Kroner::ZERO, rent)
    }

    /// What the buildings on a field cost.
    pub fn invested(&self, field: Field) -> Kroner {
        field.house_price().unwrap_or_default() * self.houses_on(field).into()
    }

    /// Cash, printed prices and building costs.
    pub fn worth(&self, seat: Seat) -> Kroner {
        let deeds = self[seat].deeds.iter();
        self[seat].cash
            + deeds
                .map(|field| field.price() + self.invested(field))
                .sum()
    }

    /// What the bank would pay and lend for the buildings and deeds among `deeds`.
    pub fn raisable(&self, deeds: Fields) -> Kroner {
        let unmortgaged = (deeds - self.mortgaged).iter();
        let loan = |field: Field| field.mortgage() * self.is_standard().into();
        unmortgaged
            .map(|field| loan(field) + self.invested(field) / 2)
            .sum()
    }

    /// A player's cash after selling and mortgaging everything.
    pub fn means(&self, seat: Seat) -> Kroner {
        self[seat].cash + self.raisable(self[seat].deeds)
    }

    /// The richest of those still in, once the game is over.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        if self.stage != Stage::Over {
            return None;
        }
        let most = self.standing().map(|seat| self.worth(seat)).max()?;
        Some(
            self.standing()
                .filter(|&seat| self.worth(seat) == most)
                .collect(),
        )
    }
}

impl Index<Seat> for Table {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }
}

impl IndexMut<Seat> for Table {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }
}
