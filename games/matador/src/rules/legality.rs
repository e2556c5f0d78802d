//! Which moves are legal, and why the others are not.

use thiserror::Error;

use super::{FINE, Field, HOTEL, Kroner, Move, Phase, Table};

/// Why a move can't be played.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Illegal {
    #[error("the game is over")]
    Over,
    #[error("roll the dice first")]
    RollFirst,
    #[error("you rolled doubles: roll again first")]
    RollAgain,
    #[error("you have had your roll: end the turn when you are ready")]
    HasRolled,
    #[error("{0} is for sale: buy it or pass first")]
    BuyFirst(Field),
    #[error("choose your income tax first: tax 4000 or tax 10%")]
    TaxFirst,
    #[error("{0} is being auctioned: bid or pass first")]
    BidFirst(Field),
    #[error("you owe {0}: raise the money first")]
    PayFirst(Kroner),
    #[error("an offer is waiting: accept or decline it first")]
    AnswerFirst,
    #[error("the simple rules have no {0}")]
    NotInSimpleRules(&'static str),
    #[error("that takes {cost}, and you have only {cash}")]
    TooDear { cost: Kroner, cash: Kroner },
    #[error("bid in whole hundreds, and at least {0}")]
    BadBid(Kroner),
    #[error("you are not in jail")]
    NotInJail,
    #[error("you chose to roll for doubles: you can pay or use a pardon next turn")]
    ChoseToRoll,
    #[error("you have no pardon")]
    NoPardon,
    #[error("{0} is not a property")]
    NotProperty(Field),
    #[error("{0} has no owner yet")]
    Unowned(Field),
    #[error("{0} don't own {1}")]
    NotOwned(&'static str, Field),
    #[error("{0} is not a street: only streets have houses")]
    NotStreet(Field),
    #[error("building needs the whole group: you don't own {0}")]
    GroupIncomplete(Field),
    #[error("{0} is mortgaged: lift the mortgage before building in its group")]
    GroupMortgaged(Field),
    #[error("{0} already has a hotel")]
    HasHotel(Field),
    #[error("{0} needs a house first: build evenly")]
    BuildEvenly(Field),
    #[error("{0} has no house to sell")]
    NoHouse(Field),
    #[error("{0} must lose a house first: sell evenly")]
    SellEvenly(Field),
    #[error("{0} has buildings: all in its group must be sold first")]
    Built(Field),
    #[error("{0} is already mortgaged")]
    Mortgaged(Field),
    #[error("{0} is not mortgaged")]
    NotMortgaged(Field),
    #[error("an offer goes to another player who is still in the game")]
    NoPartner,
    #[error("the offer is empty: add a property, cash or a pardon")]
    EmptyOffer,
    #[error("{0} have only {1}, not {2}")]
    CashNotHeld(&'static str, Kroner, Kroner),
    #[error("{0} don't have that many pardons, only {1}")]
    PardonsNotHeld(&'static str, u8),
    #[error("after that trade you could no longer raise the {0} that you owe")]
    Ruinous(Kroner),
    #[error("say whether you give up: resign yes, or close")]
    Unconfirmed,
}

fn require(condition: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Table {
    /// Whether whoever must decide may play this move.
    pub fn check(&self, choice: Move) -> Result<(), Illegal> {
        let player = &self[self.decider()];
        match (choice, self.phase()) {
            (_, Phase::Over) => Err(Illegal::Over),
            (Move::Resign, _)
            | (Move::Roll, Phase::Roll)
            | (Move::End, Phase::End)
            | (Move::Pass, Phase::Buy(_) | Phase::Auction(_))
            | (Move::FlatTax | Move::PercentTax, Phase::Tax)
            | (Move::Accept | Move::Decline, Phase::Offer(_)) => Ok(()),
            (Move::Buy, Phase::Buy(field)) => self.check_cash(field.price()),
            (Move::Bid(bid), Phase::Auction(auction)) => {
                let lowest = auction.lowest_bid();
                require(
                    bid >= lowest && bid == bid.in_hundreds(),
                    Illegal::BadBid(lowest),
                )?;
                self.check_cash(bid)
            }
            (Move::Bid(_), _) if !self.is_standard() => self.check_standard("auctions"),
            (Move::PayFine | Move::UsePardon, Phase::Roll) => {
                let tries = player.jail.ok_or(Illegal::NotInJail)?;
                require(self.is_standard() || tries == 0, Illegal::ChoseToRoll)?;
                match choice {
                    Move::PayFine => self.check_cash(FINE),
                    _ => require(player.pardons > 0, Illegal::NoPardon),
                }
            }
            (Move::Build(_) | Move::Unmortgage(_), Phase::Debt(_)) => Err(self.awaited()),
            (Move::Build(field), _) => self.check_build(field),
            (Move::Sell(field), _) => self.check_sale(field),
            (Move::Mortgage(field), _) => {
                self.check_standard("mortgages")?;
                self.check_deed(field)?;
                require(!self.mortgaged.has(field), Illegal::Mortgaged(field))?;
                self.check_unbuilt(field)
            }
            (Move::Unmortgage(field), _) => {
                self.check_standard("mortgages")?;
                self.check_deed(field)?;
                require(self.mortgaged.has(field), Illegal::NotMortgaged(field))?;
                self.check_cash(field.redemption())
            }
            (Move::Offer(trade), _) => self.check_offer(trade),
            _ => Err(self.awaited()),
        }
    }

    pub fn allows(&self, choice: Move) -> bool {
        self.check(choice).is_ok()
    }

    /// The moves that answer the question of the moment, legal or not, with samples of bids.
    pub fn answers(&self) -> Vec<Move> {
        match self.phase() {
            Phase::Roll if self[self.current].jail.is_some() => {
                vec![Move::Roll, Move::PayFine, Move::UsePardon]
            }
            Phase::Roll => vec![Move::Roll],
            Phase::Buy(_) => vec![Move::Buy, Move::Pass],
            Phase::Tax => vec![Move::FlatTax, Move::PercentTax],
            Phase::Auction(auction) => auction
                .sample_bids()
                .map(Move::Bid)
                .into_iter()
                .chain([Move::Pass])
                .collect(),
            Phase::Offer(_) => vec![Move::Accept, Move::Decline],
            Phase::End => vec![Move::End],
            Phase::Debt(_) | Phase::Over => Vec::new(),
        }
    }

    /// The legal moves, apart from offers, most bids, and giving up.
    pub fn moves(&self) -> Vec<Move> {
        let dealings = |field| {
            [
                Move::Build(field),
                Move::Sell(field),
                Move::Mortgage(field),
                Move::Unmortgage(field),
            ]
        };
        let mut moves = self.answers();
        moves.extend(self[self.decider()].deeds.iter().flat_map(dealings));
        moves.retain(|&choice| self.allows(choice));
        moves
    }

    /// What has to happen before anything else can.
    pub fn awaited(&self) -> Illegal {
        match self.phase() {
            Phase::Roll if self.doubles > 0 => Illegal::RollAgain,
            Phase::Roll => Illegal::RollFirst,
            Phase::Buy(field) => Illegal::BuyFirst(field),
            Phase::Tax => Illegal::TaxFirst,
            Phase::Auction(auction) => Illegal::BidFirst(auction.field),
            Phase::Debt(debt) => Illegal::PayFirst(debt.amount),
            Phase::Offer(_) => Illegal::AnswerFirst,
            Phase::End => Illegal::HasRolled,
            Phase::Over => Illegal::Over,
        }
    }

    pub(super) fn check_standard(&self, feature: &'static str) -> Result<(), Illegal> {
        require(self.is_standard(), Illegal::NotInSimpleRules(feature))
    }

    /// Property is dealt in during one's own turn, or in debt.
    pub(super) fn check_dealing(&self) -> Result<(), Illegal> {
        match self.phase() {
            Phase::Auction(_) | Phase::Offer(_) | Phase::Over => Err(self.awaited()),
            _ => Ok(()),
        }
    }

    fn check_cash(&self, cost: Kroner) -> Result<(), Illegal> {
        let cash = self[self.decider()].cash;
        require(cost <= cash, Illegal::TooDear { cost, cash })
    }

    fn check_deed(&self, field: Field) -> Result<(), Illegal> {
        self.check_dealing()?;
        field.group().ok_or(Illegal::NotProperty(field))?;
        require(
            self[self.decider()].deeds.has(field),
            Illegal::NotOwned("you", field),
        )
    }

    fn check_build(&self, field: Field) -> Result<(), Illegal> {
        self.check_deed(field)?;
        let cost = field.house_price().ok_or(Illegal::NotStreet(field))?;
        let houses = self.houses_on(field);
        require(houses < HOTEL, Illegal::HasHotel(field))?;
        let deeds = self[self.decider()].deeds;
        self.check_group(field, |street| !deeds.has(street), Illegal::GroupIncomplete)?;
        self.check_group(
            field,
            |street| self.mortgaged.has(street),
            Illegal::GroupMortgaged,
        )?;
        self.check_group(
            field,
            |street| self.houses_on(street) < houses,
            Illegal::BuildEvenly,
        )?;
        self.check_cash(cost)
    }

    fn check_sale(&self, field: Field) -> Result<(), Illegal> {
        self.check_deed(field)?;
        let houses = self.houses_on(field);
        require(houses > 0, Illegal::NoHouse(field))?;
        self.check_group(
            field,
            |street| self.houses_on(street) > houses,
            Illegal::SellEvenly,
        )
    }

    /// Blames the first street of the group that is in the way. Under the simple rules none is.
    fn check_group(
        &self,
        field: Field,
        in_the_way: impl Fn(Field) -> bool,
        blame: fn(Field) -> Illegal,
    ) -> Result<(), Illegal> {
        let culprit = field
            .family()
            .iter()
            .find(|&street| self.is_standard() && in_the_way(street));
        culprit.map_or(Ok(()), |street| Err(blame(street)))
    }
}
