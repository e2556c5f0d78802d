//! What a player has open in front of them. None of it is part of the position.

use gridgame_api::Refusal;

use crate::advisor;
use crate::rules::{Field, Game, Illegal, Kroner, Move, Phase, Seat, Table, Trade};

/// How many lines of a statement are shown at once.
pub const PAGE: usize = 10;

/// A command that changes only the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Deed(Field),
    /// A player's statement, so many pages back from the newest.
    Statement(Seat, usize),
    Draft(Edit),
    /// Asks whether to give up.
    Resign,
    Close,
}

/// A change to the offer being drafted. Any of them opens a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Open,
    Partner(Seat),
    Toggle(Field),
    /// Pay this much more, or less if negative.
    Price(Kroner),
    GivePardon,
    GetPardon,
}

/// What takes the place of the usual next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Draft(Trade),
    Resign,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Desk {
    pub selected: Option<Field>,
    pub statement: Option<(Seat, usize)>,
    pub dialog: Option<Dialog>,
}

impl Desk {
    pub fn handle(&mut self, request: Request, game: &Game) -> Result<(), Refusal> {
        match request {
            Request::Deed(field) => (self.selected, self.statement) = (Some(field), None),
            Request::Statement(seat, page) => {
                let pages = game.account.lines(seat).div_ceil(PAGE).max(1);
                if page >= pages {
                    return Err(format!("that statement ends on page {pages}").into());
                }
                (self.statement, self.dialog) = (Some((seat, page)), None);
            }
            Request::Draft(edit) => {
                *self = Self::with(Dialog::Draft(self.edited(edit, &game.table)?))
            }
            Request::Resign => {
                game.table.check(Move::Resign)?;
                *self = Self::with(Dialog::Resign);
            }
            Request::Close => *self = Self::default(),
        }
        Ok(())
    }

    fn with(dialog: Dialog) -> Self {
        Self {
            dialog: Some(dialog),
            ..Self::default()
        }
    }

    /// Clears what a move has made stale. A statement stays open while others play.
    pub fn tidy(&mut self, played: Move) {
        self.dialog = None;
        let manages = matches!(
            played,
            Move::Build(_) | Move::Sell(_) | Move::Mortgage(_) | Move::Unmortgage(_)
        );
        self.selected = self.selected.filter(|_| manages);
    }

    pub fn draft(&self) -> Option<Trade> {
        match self.dialog {
            Some(Dialog::Draft(trade)) => Some(trade),
            _ => None,
        }
    }

    /// The draft as it would be after an edit.
    pub fn edited(&self, edit: Edit, table: &Table) -> Result<Trade, Illegal> {
        table.check_trading()?;
        let me = table.decider();
        let blank = table
            .rivals(me)
            .next()
            .map(|partner| Trade::between(me, partner));
        let mut trade = self.draft().or(blank).ok_or(Illegal::NoPartner)?;
        let turn_to = |trade: Trade, partner| match partner == trade.to {
            true => trade,
            false => Trade {
                give: trade.give,
                ..Trade::between(me, partner)
            },
        };
        let cycle = |count: u8, holder: Seat, who| match table[holder].pardons {
            0 => Err(Illegal::PardonsNotHeld(who, 0)),
            held => Ok((count + 1) % (held + 1)),
        };
        match edit {
            Edit::Open => {}
            Edit::Partner(partner) if partner == me || table[partner].out => {
                return Err(Illegal::NoPartner);
            }
            Edit::Partner(partner) => trade = turn_to(trade, partner),
            Edit::Toggle(field) => {
                field.group().ok_or(Illegal::NotProperty(field))?;
                let owner = table.owner(field).ok_or(Illegal::Unowned(field))?;
                table.check_unbuilt(field)?;
                let side = if owner == me {
                    &mut trade.give
                } else {
                    trade = turn_to(trade, owner);
                    &mut trade.get
                };
                side.deeds.set(field, !side.deeds.has(field));
            }
            Edit::Price(more) => {
                let price = (trade.price() + more).clamp(-table[trade.to].cash, table[me].cash);
                if price == trade.price() && more != Kroner::ZERO {
                    let (who, payer) = if more > Kroner::ZERO {
                        ("you", me)
                    } else {
                        ("they", trade.to)
                    };
                    return Err(Illegal::CashNotHeld(
                        who,
                        table[payer].cash,
                        Kroner((price + more).0.abs()),
                    ));
                }
                trade = trade.priced(price);
            }
            Edit::GivePardon => trade.give.pardons = cycle(trade.give.pardons, me, "you")?,
            Edit::GetPardon => trade.get.pardons = cycle(trade.get.pardons, trade.to, "they")?,
        }
        Ok(trade)
    }

    /// The field whose deed lies in the middle of the board.
    pub fn shown(&self, table: &Table) -> Option<Field> {
        self.selected.or(match table.phase() {
            Phase::Auction(auction) => Some(auction.field),
            Phase::Roll if table.doubles == 0 => None,
            _ => Some(table[table.current].field).filter(|field| field.group().is_some()),
        })
    }

    /// The obvious next step. A choice that can't be taken back and has no obvious side has none.
    pub fn next_step(&self, table: &Table) -> Result<Move, Illegal> {
        let if_allowed = |choice| Some(choice).filter(|&choice| table.allows(choice));
        let step = match (self.dialog, table.phase()) {
            (Some(Dialog::Draft(trade)), _) => Some(Move::Offer(trade)),
            (Some(Dialog::Resign), _) => return Err(Illegal::Unconfirmed),
            (_, Phase::Roll) => Some(Move::Roll),
            (_, Phase::End) => Some(Move::End),
            (_, Phase::Buy(_)) => if_allowed(Move::Buy).or(Some(Move::Pass)),
            (_, Phase::Auction(auction)) => {
                let bargain = auction.lowest_bid() <= auction.field.price();
                if_allowed(Move::Bid(auction.lowest_bid()))
                    .filter(|_| bargain)
                    .or(Some(Move::Pass))
            }
            (_, Phase::Debt(_)) => advisor::cheapest_cash(table),
            (_, Phase::Tax | Phase::Offer(_) | Phase::Over) => None,
        };
        step.ok_or_else(|| table.awaited())
    }
}
