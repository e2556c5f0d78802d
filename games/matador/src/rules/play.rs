//! Carrying out a move, and all that follows until someone must decide again.

use super::{
    Auction, Bundle, Card, Event, FINE, Field, Fields, Game, INCOME_TAX, Illegal, Kroner, Move,
    Party, Payment, Reason, Seat, Stage, Task,
};

impl Game {
    /// Plays a move for whoever must decide, and tells what came of it.
    pub fn play(&mut self, choice: Move) -> Result<Vec<Event>, Illegal> {
        self.table.check(choice)?;
        self.carry_out(choice, self.table.decider());
        self.settle();
        Ok(std::mem::take(&mut self.events))
    }

    fn carry_out(&mut self, choice: Move, seat: Seat) {
        let here = self.table[seat].field;
        match choice {
            Move::Roll => self.roll(),
            Move::End => self.next_turn(),
            Move::Buy => {
                self.table.agenda.pop_front();
                self.sell_deed(here, seat, here.price(), Reason::Purchase(here));
            }
            Move::Pass => self.pass(seat),
            Move::Bid(bid) => {
                if let Some(Task::Auction(auction)) = self.table.agenda.front_mut() {
                    auction.bid = bid;
                    auction.bidders.rotate_left(1);
                }
                self.events.push(Event::Bid(seat, bid));
            }
            Move::FlatTax | Move::PercentTax => {
                self.table.agenda.pop_front();
                let tax = match choice {
                    Move::FlatTax => INCOME_TAX,
                    _ => self.table.worth(seat) / 10,
                };
                self.charge(seat, Party::Bank, tax, Reason::IncomeTax);
            }
            Move::PayFine => {
                self.pay_bank(seat, FINE, Reason::Fine);
                self.release();
            }
            Move::UsePardon => {
                self.return_pardons(seat, 1);
                self.release();
            }
            Move::Build(field) => {
                self.table.houses[field.index()] += 1;
                self.pay_bank(
                    seat,
                    field.house_price().unwrap_or_default(),
                    Reason::Building(field),
                );
            }
            Move::Sell(field) => self.sell_houses(seat, field, 1),
            Move::Mortgage(field) => {
                self.table.mortgaged.set(field, true);
                self.collect(seat, field.mortgage(), Reason::Mortgage(field));
            }
            Move::Unmortgage(field) => {
                self.table.mortgaged.set(field, false);
                self.pay_bank(seat, field.redemption(), Reason::Redemption(field));
            }
            Move::Offer(trade) => {
                self.table.offer = Some(trade);
                self.events.push(Event::Offered(trade));
            }
            Move::Accept | Move::Decline => self.answer_offer(choice == Move::Accept),
            Move::Resign => self.resign(seat),
        }
    }

    /// Works through the agenda as far as it needs no decision.
    pub(super) fn settle(&mut self) {
        while self.table.stage != Stage::Over {
            let table = &mut self.table;
            if table.standing().count() == 1 {
                table.agenda.clear();
                table.stage = Stage::Over;
                return;
            }
            match table.agenda.front() {
                Some(&Task::Debt(
                    debt @ Payment {
                        from: Party::Player(debtor),
                        ..
                    },
                )) => {
                    if table[debtor].cash >= debt.amount {
                        table.agenda.pop_front();
                        self.transfer(debt);
                    } else if table.means(debtor) < debt.amount {
                        self.go_bankrupt(debtor, debt.to);
                    } else {
                        return;
                    }
                }
                Some(Task::Auction(auction)) if auction.is_decided() => {
                    let (field, bid, leader) = (auction.field, auction.bid, auction.leader());
                    table.agenda.pop_front();
                    match leader {
                        Some(buyer) => self.sell_deed(field, buyer, bid, Reason::Auction(field)),
                        None => self.events.push(Event::Unsold(field)),
                    }
                }
                Some(Task::Walk) => {
                    table.agenda.pop_front();
                    self.leave_by_roll();
                }
                None if table[table.current].out => self.next_turn(),
                _ => return,
            }
        }
    }

    fn next_turn(&mut self) {
        let table = &mut self.table;
        let next = table.rivals(table.current).next().unwrap_or(table.current);
        if table.place_in_order(next) <= table.place_in_order(table.current) {
            if table.last_round == Some(table.round) {
                table.stage = Stage::Over;
                return;
            }
            table.round = table.round.saturating_add(1);
        }
        (table.current, table.stage, table.doubles) = (next, Stage::Roll, 0);
    }

    /// Puts a payment on the agenda, behind other debts only. It is made as soon as the payer has the cash.
    pub(super) fn charge(
        &mut self,
        payer: Seat,
        payee: impl Into<Party>,
        amount: Kroner,
        reason: Reason,
    ) {
        let debt = Payment::new(payer, payee, amount, reason);
        if self.table[payer].cash < amount {
            self.events.push(Event::Owed(debt));
        }
        let agenda = &mut self.table.agenda;
        let earlier = agenda
            .iter()
            .take_while(|task| matches!(task, Task::Debt(_)));
        agenda.insert(earlier.count(), Task::Debt(debt));
    }

    pub(super) fn collect(&mut self, seat: Seat, amount: Kroner, reason: Reason) {
        self.transfer(Payment::new(Party::Bank, seat, amount, reason));
    }

    fn pay_bank(&mut self, seat: Seat, amount: Kroner, reason: Reason) {
        self.transfer(Payment::new(seat, Party::Bank, amount, reason));
    }

    fn sell_deed(&mut self, field: Field, buyer: Seat, price: Kroner, reason: Reason) {
        self.table[buyer].deeds.set(field, true);
        self.pay_bank(buyer, price, reason);
    }

    fn sell_houses(&mut self, seat: Seat, field: Field, count: u8) {
        self.table.houses[field.index()] -= count;
        let refund = field.house_price().unwrap_or_default() / 2 * count.into();
        self.collect(seat, refund, Reason::Sale(field));
    }

    fn return_pardons(&mut self, seat: Seat, count: u8) {
        self.table[seat].pardons -= count;
        self.luck
            .pack
            .extend(std::iter::repeat_n(Card::Pardon, count.into()));
    }

    fn pass(&mut self, seat: Seat) {
        if let Some(Task::Auction(auction)) = self.table.agenda.front_mut() {
            auction.bidders.remove(0);
            self.events.push(Event::Passed(seat, auction.field));
        } else {
            let field = self.table[seat].field;
            self.table.agenda.pop_front();
            self.events.push(Event::Passed(seat, field));
            self.auction(field);
        }
    }

    fn auction(&mut self, field: Field) {
        let table = &mut self.table;
        if table.is_standard() {
            let last = Some(table.current).filter(|&seat| !table[seat].out);
            let bidders = table.rivals(table.current).chain(last).collect();
            // Nobody may land on a field that is waiting for its auction.
            let place = table
                .agenda
                .iter()
                .take_while(|&task| *task != Task::Walk)
                .count();
            table.agenda.insert(
                place,
                Task::Auction(Auction {
                    field,
                    bid: Kroner::ZERO,
                    bidders,
                }),
            );
        }
    }

    fn resign(&mut self, seat: Seat) {
        self.table.offer = None;
        self.events.push(Event::Resigned(seat));
        if seat == self.table.current && self.table.agenda.front() == Some(&Task::Buy) {
            self.pass(seat);
        }
        let creditor = self.table.agenda.iter().find_map(|task| match task {
            Task::Debt(debt) if debt.from == seat.into() => Some(debt.to),
            _ => None,
        });
        self.go_bankrupt(seat, creditor.unwrap_or(Party::Bank));
    }

    fn go_bankrupt(&mut self, seat: Seat, creditor: Party) {
        self.events.push(Event::Bankrupt(seat, creditor));
        let deeds = self.table[seat].deeds;
        for field in deeds.iter() {
            self.sell_houses(seat, field, self.table.houses_on(field));
        }
        self.leave_game(seat);
        let (cash, pardons) = (self.table[seat].cash, self.table[seat].pardons);
        if let Party::Player(heir) = creditor {
            return self.hand_over(
                seat,
                heir,
                Bundle {
                    cash,
                    deeds,
                    pardons,
                },
                Reason::Bankruptcy,
            );
        }
        self.pay_bank(seat, cash, Reason::Bankruptcy);
        self.return_pardons(seat, pardons);
        self.table[seat].deeds = Fields::NONE;
        self.table.mortgaged = self.table.mortgaged - deeds;
        deeds.iter().for_each(|field| self.auction(field));
    }

    /// Takes a player out of all that is pending. What they were owed is now owed to the bank.
    fn leave_game(&mut self, seat: Seat) {
        let table = &mut self.table;
        (table[seat].out, table[seat].jail) = (true, None);
        let own_turn = seat == table.current;
        table.agenda.retain_mut(|task| match task {
            Task::Buy | Task::Tax | Task::Walk => !own_turn,
            Task::Auction(auction) => {
                auction.bidders.retain(|&bidder| bidder != seat);
                true
            }
            Task::Debt(debt) => {
                if debt.to == seat.into() {
                    debt.to = Party::Bank;
                }
                debt.from != seat.into()
            }
        });
    }
}
