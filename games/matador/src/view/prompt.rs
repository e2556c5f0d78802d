//! The top of the panel: who must decide what, and the buttons that do it.

use gridgame_api::prelude::*;

use crate::desk::{Dialog, Edit};
use crate::rules::{FINE, Field, Group, HOTEL, INCOME_TAX, JAIL_TRIES, Kroner, Move, Phase, Trade};
use crate::{Matador, wording};

impl Matador {
    /// Who must decide. The host announces the winner itself.
    pub(super) fn banner(&self) -> Option<Item> {
        let seat = self.table().decider();
        let (name, color) = (self.roster.name(seat), self.roster.token(seat).color());
        let text = match self.table().phase() {
            Phase::Over => return None,
            Phase::Auction(_) => format!("{name} to bid"),
            Phase::Offer(_) => format!("{name} to answer"),
            Phase::Debt(_) => format!("{name} is in debt"),
            _ => return Some(Item::to_move(name, color)),
        };
        Some(Item::Banner(text, color))
    }

    /// What is to be decided, in a sentence or two.
    pub(super) fn question(&self) -> String {
        let table = self.table();
        let player = &table[table.decider()];
        match (self.desk.dialog, table.phase()) {
            (Some(Dialog::Resign), _) => {
                "Give up? You leave the game, and lose all you have.".into()
            }
            // A text of steady length keeps the buttons below it under the pointer.
            (Some(Dialog::Draft(_)), _) => "Click properties to put them in the offer.".into(),
            (_, Phase::Roll) => match player.jail {
                Some(failed) => format!(
                    "In jail: roll for doubles (try {} of {JAIL_TRIES}), or pay {FINE}.",
                    failed + 1
                ),
                None if table.doubles > 0 => "Doubles: roll again.".into(),
                None => "Roll the dice.".into(),
            },
            (_, Phase::Buy(field)) => {
                let otherwise = if (player.cash + Kroner(1)..=table.means(table.current))
                    .contains(&field.price())
                {
                    " Click a property of yours to raise the cash."
                } else if table.is_standard() {
                    " If you pass, it is auctioned."
                } else {
                    ""
                };
                format!("{field} is for sale at {}.{otherwise}", field.price())
            }
            (_, Phase::Tax) => format!(
                "Income tax: pay {INCOME_TAX}, or 10% of your cash, deeds and buildings. Choose before counting."
            ),
            (_, Phase::Auction(auction)) => {
                let bid = auction.leader().map_or("No bid yet".into(), |leader| {
                    format!("{} has bid {}", self.roster.name(leader), auction.bid)
                });
                format!(
                    "Auction of {}, priced at {}. {bid}.",
                    auction.field,
                    auction.field.price()
                )
            }
            (_, Phase::Debt(debt)) => format!(
                "You owe {} {} ({}). Raise {} more: click a property of yours for other ways.",
                self.roster.party(debt.to),
                debt.amount,
                wording::reason(debt.reason),
                debt.amount - player.cash
            ),
            (_, Phase::Offer(trade)) => format!(
                "{} offers you {} for {}.",
                self.roster.name(trade.from),
                wording::bundle(trade.give),
                wording::bundle(trade.get)
            ),
            (_, Phase::End) if player.deeds.is_empty() => "End your turn.".into(),
            (_, Phase::End) => "End your turn, or click a property to manage it.".into(),
            (_, Phase::Over) if table.standing().count() > 1 => {
                "The last round is over, and the richest wins.".into()
            }
            (_, Phase::Over) => "Everyone else is out.".into(),
        }
    }

    pub(super) fn answers(&self) -> Vec<Button> {
        let table = self.table();
        let next = self.desk.next_step(table).ok();
        let button = |choice| self.button(choice).primary(Some(choice) == next);
        match (self.desk.dialog, table.phase()) {
            // Here and for an offer, the harmless answer is where a hasty click would land.
            (Some(Dialog::Resign), _) => vec![
                Button::new("Play on", "close").primary(true),
                button(Move::Resign),
            ],
            (Some(Dialog::Draft(trade)), _) => {
                vec![button(Move::Offer(trade)), Button::new("Cancel", "close")]
            }
            (_, Phase::Debt(_)) => next
                .into_iter()
                .map(|choice| self.shortcut(choice).primary(true))
                .collect(),
            (_, Phase::Offer(_)) => [Move::Decline, Move::Accept].map(button).into(),
            _ => table.answers().into_iter().map(button).collect(),
        }
    }

    /// A button for a move, with what it costs or brings.
    pub(crate) fn button(&self, choice: Move) -> Button {
        let table = self.table();
        let house = |field: Field| field.house_price().unwrap_or_default();
        let label = match choice {
            Move::Roll => "Roll".into(),
            Move::End => "End turn".into(),
            Move::Buy => format!("Buy for {}", table[table.current].field.price()),
            Move::Pass => "Pass".into(),
            Move::Bid(bid) if table.answers().first() != Some(&choice) => format!("{bid:#}"),
            Move::Bid(bid) => format!("Bid {bid:#}"),
            Move::FlatTax => format!("Pay {INCOME_TAX}"),
            Move::PercentTax => "Pay 10%".into(),
            Move::PayFine => format!("Pay {FINE:#}"),
            Move::UsePardon => "Use pardon".into(),
            Move::Build(field) if table.houses_on(field) + 1 >= HOTEL => {
                format!("Hotel −{:#}", house(field))
            }
            Move::Build(field) => format!("Build −{:#}", house(field)),
            Move::Sell(field) => format!("Sell +{:#}", house(field) / 2),
            Move::Mortgage(field) => format!("Mortgage +{:#}", field.mortgage()),
            Move::Unmortgage(field) => format!("Lift mortgage −{:#}", field.redemption()),
            Move::Offer(_) => "Send offer".into(),
            Move::Accept => "Accept".into(),
            Move::Decline => "Decline".into(),
            Move::Resign => "Yes, give up".into(),
        };
        Button::new(label, self.command(choice)).disabled(table.check(choice).err())
    }

    /// A [`button`](Self::button) that names its field, for use away from the deed.
    fn shortcut(&self, choice: Move) -> Button {
        let mut button = self.button(choice);
        for field in super::concerned(choice, self.table()).iter() {
            button.label = format!("{field}: {}", button.label);
        }
        button
    }

    /// The next house in each group that can be built on now.
    pub(super) fn building_shortcuts(&self) -> Vec<Button> {
        let table = self.table();
        let next_house = |group: Group| {
            let sites = group
                .fields()
                .iter()
                .filter(|&street| table.allows(Move::Build(street)));
            sites.min_by_key(|&street| (table.houses_on(street), -street.price()))
        };
        Group::ALL
            .into_iter()
            .filter_map(next_house)
            .map(|street| self.shortcut(Move::Build(street)))
            .collect()
    }

    pub(super) fn tools(&self) -> Vec<Button> {
        let table = self.table();
        let trade = Button::new("Trade", "trade").disabled(table.check_trading().err());
        let others = [
            Button::new("Statement", "statement"),
            Button::new("Give up", "resign").disabled(table.check(Move::Resign).err()),
        ];
        table
            .is_standard()
            .then_some(trade)
            .into_iter()
            .chain(others)
            .collect()
    }

    pub(super) fn edit_button(
        &self,
        label: impl Into<String>,
        command: impl ToString,
        edit: Edit,
    ) -> Button {
        Button::new(label, command).disabled(self.desk.edited(edit, self.table()).err())
    }

    /// Everything that can go into an offer.
    pub(super) fn draft_items(&self, trade: Trade) -> Vec<Item> {
        let table = self.table();
        let partner = |seat| {
            let command = format!("trade {}", self.roster.token(seat).word());
            Button::new(self.roster.name(seat), command).primary(seat == trade.to)
        };
        let cash = |label: &str, verb: &str, sign: i64| {
            let step = |amount: Kroner| {
                self.edit_button(
                    format!("{label} {amount:#}"),
                    format!("draft {verb} {}", amount.0),
                    Edit::Price(amount * sign),
                )
            };
            Item::Buttons([100, 1000, 5000].map(Kroner).map(step).into())
        };
        let mut items = vec![
            Item::Heading("Trade with".into()),
            Item::Buttons(table.rivals(trade.from).map(partner).collect()),
            Item::Heading("Add cash".into()),
            cash("Pay", "pay", 1),
            cash("Ask", "ask", -1),
        ];
        for (side, verb) in [(trade, "give"), (trade.reversed(), "get")] {
            let giver = &table[side.from];
            let tradable = giver
                .deeds
                .iter()
                .filter(|&field| table.check_unbuilt(field).is_ok());
            let deed = |field| Row {
                selected: side.give.deeds.has(field),
                command: Some(format!("draft field {}", field.number())),
                ..self.deed_row(field)
            };
            let pardons = (giver.pardons > 0).then(|| Row {
                selected: side.give.pardons > 0,
                command: Some(format!("draft {verb} pardon")),
                ..Row::new([
                    "Pardons".into(),
                    format!("{} of {}", side.give.pardons, giver.pardons),
                ])
            });
            let rows: Vec<_> = tradable.map(deed).chain(pardons).collect();
            let name = self.roster.name(side.from);
            items.push(Item::Heading(format!("{name} has {}", giver.cash)));
            items.push(match rows.is_empty() {
                true => Item::Text("No property that can be traded.".into()),
                false => Item::Table {
                    header: vec![format!("Click to {verb}"), "Rent".into()],
                    rows,
                },
            });
        }
        items.push(Item::Text(format!(
            "You give {}, and {} gives {}.",
            wording::bundle(trade.give),
            self.roster.name(trade.to),
            wording::bundle(trade.get)
        )));
        items
    }
}
