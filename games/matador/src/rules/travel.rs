//! Rolling, moving, jail, and what the fields and cards do.

use super::{
    BIRTHDAY_GIFT, EXTRA_TAX, Effect, Event, FINE, Field, GRANT, GRANT_LIMIT, Game, Group, HOTEL,
    INCOME_TAX, JAIL_TRIES, Kind, PARKING_BONUS, Party, Reason, START_BONUS, Stage, Task,
};

/// How many times the usual rent is due.
#[derive(Clone, Copy)]
enum Fare {
    Usual = 1,
    Double = 2,
}

impl Game {
    pub(super) fn roll(&mut self) {
        let seat = self.table.current;
        let [first, second] = self.throw();
        let (doubles, table) = (first == second, &mut self.table);
        table.card = None;
        table.stage = if doubles { Stage::Roll } else { Stage::End };
        table.doubles = table.doubles.saturating_add(doubles.into());
        match table[seat].jail {
            Some(_) if doubles => self.leave_by_roll(),
            Some(failed) => self.fail_in_jail(failed + 1),
            None if table.doubles == 3 && table.is_standard() => {
                self.events.push(Event::ThirdDoubles(seat));
                self.go_to_jail();
            }
            None => self.walk(self.pips(), Fare::Usual),
        }
    }

    fn throw(&mut self) -> [u8; 2] {
        let dice = [self.luck.dice.roll(), self.luck.dice.roll()];
        self.table.dice = Some(dice);
        self.events.push(Event::Rolled(self.table.current, dice));
        dice
    }

    fn pips(&self) -> i8 {
        self.table.dice.iter().flatten().sum::<u8>() as i8
    }

    fn go_to_jail(&mut self) {
        let (seat, table) = (self.table.current, &mut self.table);
        (table[seat].field, table[seat].jail, table.doubles) = (Field::JAIL, Some(0), 0);
        // Under the simple rules the first chance to get out comes at once.
        table.stage = if table.is_standard() {
            Stage::End
        } else {
            Stage::Roll
        };
        self.events.push(Event::Jailed(seat));
    }

    fn fail_in_jail(&mut self, failed: u8) {
        let (seat, table) = (self.table.current, &mut self.table);
        if table.is_standard() && failed == JAIL_TRIES {
            self.charge(seat, Party::Bank, FINE, Reason::Fine);
            return self.table.agenda.push_back(Task::Walk);
        }
        table[seat].jail = Some(failed % JAIL_TRIES);
        if !table.is_standard() && failed < JAIL_TRIES {
            table.stage = Stage::Roll;
        }
        self.events.push(Event::StayedInJail(seat));
    }

    /// Lets a player out who has paid or used a pardon.
    pub(super) fn release(&mut self) {
        self.unlock();
        if !self.table.is_standard() {
            self.table.stage = Stage::End;
        }
    }

    pub(super) fn leave_by_roll(&mut self) {
        self.unlock();
        self.walk(self.pips(), Fare::Usual);
    }

    fn unlock(&mut self) {
        let seat = self.table.current;
        self.table[seat].jail = None;
        self.events.push(Event::Freed(seat));
    }

    fn walk(&mut self, steps: i8, fare: Fare) {
        let seat = self.table.current;
        let from = self.table[seat].field;
        let to = from.plus(steps);
        self.table[seat].field = to;
        self.events.push(Event::Walked(seat, from, steps));
        if steps > 0 && to.index() < from.index() {
            self.collect(seat, START_BONUS, Reason::Start);
        }
        let standard = self.table.is_standard();
        match to.kind() {
            Kind::Property(_) => self.visit(to, fare),
            Kind::Chance => self.draw_card(),
            Kind::IncomeTax if standard => self.table.agenda.push_back(Task::Tax),
            Kind::IncomeTax => self.charge(seat, Party::Bank, INCOME_TAX, Reason::IncomeTax),
            Kind::ExtraTax => self.charge(seat, Party::Bank, EXTRA_TAX, Reason::ExtraTax),
            Kind::Parking if !standard => self.collect(seat, PARKING_BONUS, Reason::Parking),
            Kind::GoToJail => self.go_to_jail(),
            Kind::Start | Kind::Jail | Kind::Parking => {}
        }
    }

    fn visit(&mut self, field: Field, fare: Fare) {
        let (guest, table) = (self.table.current, &mut self.table);
        match table.owner(field) {
            None => table.agenda.push_back(Task::Buy),
            Some(owner) if owner == guest => {}
            Some(_) if table.mortgaged.has(field) => self.events.push(Event::RentMortgaged(field)),
            Some(owner) if table.is_standard() && table[owner].jail.is_some() => {
                self.events.push(Event::RentJailed(owner))
            }
            Some(owner) => {
                let mut rent = table.rent(field) * fare as i64;
                if field.group() == Some(Group::Breweries) {
                    if !table.is_standard() {
                        self.throw();
                    }
                    rent = rent * self.pips().into();
                }
                self.charge(guest, owner, rent, Reason::Rent(field));
            }
        }
    }

    fn draw_card(&mut self) {
        let seat = self.table.current;
        let card = self.luck.draw(self.table.rules);
        self.table.card = Some((seat, card));
        self.events.push(Event::Drew(seat, card));
        let (here, reason) = (self.table[seat].field, Reason::Card(card));
        match card.effect() {
            Effect::Collect(amount) => self.collect(seat, amount, reason),
            Effect::Pay(amount) => self.charge(seat, Party::Bank, amount, reason),
            Effect::Birthday => {
                for guest in self.table.rivals(seat).collect::<Vec<_>>() {
                    self.charge(guest, seat, BIRTHDAY_GIFT, reason);
                }
            }
            Effect::Upkeep { house, hotel } => {
                let due = |field| match self.table.houses_on(field) {
                    HOTEL => hotel,
                    houses => house * houses.into(),
                };
                let amount = self.table[seat].deeds.iter().map(due).sum();
                self.charge(seat, Party::Bank, amount, reason);
            }
            Effect::Grant if self.table.worth(seat) <= GRANT_LIMIT => {
                self.collect(seat, GRANT, reason)
            }
            Effect::Grant => self.events.push(Event::GrantDenied(seat)),
            Effect::Advance(goal) => self.walk(here.steps_to(goal), Fare::Usual),
            Effect::NextFerry => {
                let steps = Group::Ferries
                    .fields()
                    .iter()
                    .map(|ferry| here.steps_to(ferry));
                self.walk(steps.fold(i8::MAX, i8::min), Fare::Double);
            }
            Effect::Back(steps) => self.walk(-steps, Fare::Usual),
            Effect::GoToJail => self.go_to_jail(),
            Effect::Pardon => self.table[seat].pardons += 1,
        }
    }
}
