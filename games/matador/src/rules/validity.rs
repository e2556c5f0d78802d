//! What must hold of any game, checked before a stored one is taken up.

use thiserror::Error;

use super::{
    Auction, Card, Field, Fields, Game, HOTEL, Illegal, JAIL_TRIES, Kind, Kroner, MOST_PLAYERS,
    Party, REMEMBERED_REFUSALS, Seat, Stage, Table, Task,
};

/// Why play could never have led to a stored game.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Flaw {
    #[error("the players, rules or round limit are not those of the level")]
    OtherLevel,
    #[error("the order of play must name each of 2 to 6 players once, and the current player too")]
    Order,
    #[error("the round must be from 1 to the last")]
    Round,
    #[error("the dice must show 1 to 6, with fewer than three doubles behind them")]
    Dice,
    #[error("the open card was drawn by a seat that has no player")]
    Drawer,
    #[error("seat {0} is out, so it can have no cash, deeds, pardons or jail term")]
    OutWithGoods(usize),
    #[error(
        "seat {0} is jailed away from the jail, has had too many tries, or stands on Go to jail"
    )]
    Jail(usize),
    #[error("{0} has two owners, or is owned but is no property")]
    Ownership(Field),
    #[error("houses must be given for each of the 40 fields")]
    HouseList,
    #[error("the buildings on {0} break the building rules")]
    Buildings(Field),
    #[error("{0} can't be mortgaged: it has no owner, or the rules have no mortgages")]
    Mortgage(Field),
    #[error("the pack and the players' pardons must make up the 33 cards")]
    Pack,
    #[error("the statement of seat {0} must run in order, never below zero, and end at its cash")]
    Statement(usize),
    #[error("item {0} of the agenda doesn't fit the position")]
    Task(usize),
    #[error("the waiting offer is not legal: {0}")]
    Offer(Illegal),
    #[error("the declined offers are too many, or name an empty seat or a later round")]
    Declined,
    #[error("the game is marked as over, but it has not reached an end")]
    Unfinished,
    #[error("nobody has a decision to make: play would already have moved on")]
    Unsettled,
}

fn ensure(sound: bool, flaw: Flaw) -> Result<(), Flaw> {
    sound.then_some(()).ok_or(flaw)
}

impl Game {
    /// Checks every invariant. Each step relies only on those before it.
    pub fn validate(&self) -> Result<(), Flaw> {
        self.table.validate()?;
        let held = self
            .table
            .players
            .iter()
            .flat_map(|player| std::iter::repeat_n(Card::Pardon, player.pardons.into()));
        let mut cards: Vec<_> = self.luck.pack.iter().copied().chain(held).collect();
        cards.sort();
        ensure(cards == Card::PACK, Flaw::Pack)?;
        for seat in Seat::first(MOST_PLAYERS) {
            ensure(self.statement_is_sound(seat), Flaw::Statement(seat.index()))?;
        }
        let mut settled = Self::at(self.table.clone(), self.luck.clone());
        settled.settle();
        ensure(settled.table == self.table, Flaw::Unsettled)?;
        settled.table.offer.take().map_or(Ok(()), |trade| {
            settled.table.check_offer(trade).map_err(Flaw::Offer)
        })
    }

    fn statement_is_sound(&self, seat: Seat) -> bool {
        let Some(player) = self.table.players.get(seat.index()) else {
            return self.account.lines(seat) == 0;
        };
        let mut later = self.table.round;
        self.account.balance(seat) == player.cash
            && self.account.statement(seat, 0).all(|line| {
                let in_order =
                    (1..=std::mem::replace(&mut later, line.round)).contains(&line.round);
                in_order && line.balance >= Kroner::ZERO && line.other != seat.into()
            })
    }
}

impl Table {
    fn validate(&self) -> Result<(), Flaw> {
        let count = self.players.len();
        let seated = |seat| self.order.contains(&seat);
        let sized = (2..=MOST_PLAYERS).contains(&count) && self.order.len() == count;
        ensure(
            sized && self.seats().all(seated) && seated(self.current),
            Flaw::Order,
        )?;
        ensure(
            (1..=self.last_round.unwrap_or(u32::MAX)).contains(&self.round),
            Flaw::Round,
        )?;
        ensure(
            self.card.is_none_or(|(drawer, _)| seated(drawer)),
            Flaw::Drawer,
        )?;
        let faces = self
            .dice
            .iter()
            .flatten()
            .all(|face| (1..=6).contains(face));
        ensure(
            faces && (self.doubles < 3 || !self.is_standard()),
            Flaw::Dice,
        )?;
        self.validate_players()?;
        ensure(self.houses.len() == Field::COUNT, Flaw::HouseList)?;
        Field::all().try_for_each(|field| self.validate_field(field))?;
        let standing = self.standing().count();
        let ended = standing == 1 || self.last_round == Some(self.round);
        let over = self.stage == Stage::Over;
        ensure(
            standing > 0 && (!over || ended && self.agenda.is_empty()),
            Flaw::Unfinished,
        )?;
        let mut for_sale = Fields::NONE;
        for (place, task) in self.agenda.iter().enumerate() {
            ensure(
                self.task_is_sound(place, task, &mut for_sale),
                Flaw::Task(place + 1),
            )?;
        }
        let remembered = self.declined.iter().all(|&(round, trade)| {
            let few = self
                .refusals(trade.from, trade.to)
                .nth(REMEMBERED_REFUSALS)
                .is_none();
            few && round <= self.round && seated(trade.from) && seated(trade.to)
        });
        ensure(remembered, Flaw::Declined)?;
        ensure(self.offer.is_none() || !over, Flaw::Offer(Illegal::Over))
    }

    fn validate_players(&self) -> Result<(), Flaw> {
        self.players
            .iter()
            .enumerate()
            .try_for_each(|(index, player)| {
                let bare = player.cash == Kroner::ZERO
                    && player.deeds.is_empty()
                    && player.pardons == 0
                    && player.jail.is_none();
                ensure(!player.out || bare, Flaw::OutWithGoods(index))?;
                let placed = match player.jail {
                    Some(failed) => player.field == Field::JAIL && failed < JAIL_TRIES,
                    None => player.field.kind() != Kind::GoToJail,
                };
                ensure(placed, Flaw::Jail(index))
            })
    }

    fn validate_field(&self, field: Field) -> Result<(), Flaw> {
        let owners = self
            .players
            .iter()
            .filter(|player| player.deeds.has(field))
            .count();
        ensure(
            owners <= field.group().is_some().into(),
            Flaw::Ownership(field),
        )?;
        ensure(
            !self.mortgaged.has(field) || owners == 1 && self.is_standard(),
            Flaw::Mortgage(field),
        )?;
        let houses = self.houses_on(field);
        if houses == 0 {
            return Ok(());
        }
        let fits = |street| {
            self.owner(street) == self.owner(field)
                && !self.mortgaged.has(street)
                && self.houses_on(street).abs_diff(houses) <= 1
        };
        let even = !self.is_standard() || field.family().iter().all(fits);
        ensure(
            even && owners == 1 && houses <= HOTEL && field.house_price().is_some(),
            Flaw::Buildings(field),
        )
    }

    fn task_is_sound(&self, place: usize, task: &Task, for_sale: &mut Fields) -> bool {
        let mover = &self[self.current];
        let mut put_up = |field: Field| {
            let free =
                field.group().is_some() && self.owner(field).is_none() && !for_sale.has(field);
            for_sale.set(field, true);
            free
        };
        match task {
            Task::Buy => place == 0 && !mover.out && put_up(mover.field),
            Task::Tax => {
                place == 0
                    && !mover.out
                    && self.is_standard()
                    && mover.field.kind() == Kind::IncomeTax
            }
            Task::Walk => {
                place + 1 == self.agenda.len() && mover.jail.is_some() && self.dice.is_some()
            }
            Task::Auction(auction) => {
                self.is_standard()
                    && put_up(auction.field)
                    && self.bidding_is_sound(auction, place == 0)
            }
            Task::Debt(debt) => {
                let present = |party| self.standing().any(|seat| party == seat.into());
                present(debt.from)
                    && debt.from != debt.to
                    && (debt.to == Party::Bank || present(debt.to))
            }
        }
    }

    fn bidding_is_sound(&self, auction: &Auction, begun: bool) -> bool {
        let present = self
            .standing()
            .filter(|seat| auction.bidders.contains(seat));
        let covered = |leader| begun && self[leader].cash >= auction.bid;
        present.count() == auction.bidders.len()
            && auction.bid == auction.bid.in_hundreds()
            && auction.leader().is_none_or(covered)
    }
}
