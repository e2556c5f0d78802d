//! The side panel. The terminal shows no sprites, so this tells all that they do.

use gridgame_api::prelude::*;

use super::{icons, sheet};
use crate::desk::{Dialog, Edit, PAGE};
use crate::rules::{Field, Group, Kroner, Move, Phase, Seat};
use crate::{Matador, wording};

impl Matador {
    pub(crate) fn panel(&self) -> Panel {
        let mut items = Vec::from_iter(self.banner());
        items.extend([Item::Buttons(self.answers()), Item::Text(self.question())]);
        match (self.desk.dialog, self.desk.statement) {
            (Some(Dialog::Draft(trade)), _) => items.extend(self.draft_items(trade)),
            (Some(Dialog::Resign), _) => {}
            (None, Some((seat, page))) => items.extend(self.statement(seat, page)),
            (None, None) => items.extend(self.overview()),
        }
        items.retain(|item| !matches!(item, Item::Buttons(buttons) if buttons.is_empty()));
        Panel {
            status: self.status(),
            items,
        }
    }

    fn status(&self) -> String {
        let table = self.table();
        let (player, name) = (&table[table.current], self.roster.name(table.current));
        let place = match player.jail {
            _ if table.phase() == Phase::Over => {
                return format!("The game ended in round {}.", table.round);
            }
            _ if player.out => {
                return format!("{name} is out, and the bank is auctioning the deeds.");
            }
            Some(_) => "in jail".into(),
            None => format!("on {} (field {})", player.field, player.field.number()),
        };
        format!("{name} is {place}, with {}.", player.cash)
    }

    fn overview(&self) -> Vec<Item> {
        let table = self.table();
        let mut items = vec![Item::Buttons(self.tools())];
        match self.desk.selected {
            Some(field) => items.extend(self.deed(field)),
            None => items.push(Item::Buttons(self.building_shortcuts())),
        }
        let round = match table.last_round {
            Some(last) => format!("{} of {last}", table.round),
            None => table.round.to_string(),
        };
        let dice = table.dice.map_or("–".into(), |[first, second]| {
            format!("{first} + {second}")
        });
        let cash = format!("{:#}", table[table.decider()].cash);
        items.push(Item::figures([
            ("Round", round),
            ("Dice", dice),
            ("Cash", cash),
        ]));
        items.push(self.standings());
        items.extend(
            table
                .card
                .map(|(drawer, card)| Item::Text(wording::drawn(self.roster.name(drawer), card))),
        );
        let deciding = table.decider();
        items.extend(
            [deciding]
                .into_iter()
                .chain(table.rivals(deciding))
                .flat_map(|seat| self.properties(seat)),
        );
        let for_sale = matches!(table.phase(), Phase::Buy(_) | Phase::Auction(_));
        let studied = self
            .desk
            .shown(table)
            .filter(|_| for_sale || self.desk.selected.is_some());
        items.extend(studied.map(|field| self.terms(field)));
        items
    }

    fn standings(&self) -> Item {
        let table = self.table();
        let row = |&seat: &Seat| {
            let (player, token) = (&table[seat], self.roster.token(seat));
            let place = match player.jail {
                _ if player.out => "out".into(),
                Some(_) => "jail".into(),
                None => player.field.number().to_string(),
            };
            // The tax is chosen before counting.
            let worth = if table.phase() == Phase::Tax {
                "?".into()
            } else {
                format!("{:#}", table.worth(seat))
            };
            // The terminal shows a token as its letter, which a name often begins with.
            let name = match self.roster.name(seat) {
                name if name.starts_with(token.letter()) => name.into(),
                name => format!("{name} ({})", token.letter()),
            };
            Row {
                color: Some(token.color()),
                selected: seat == table.decider(),
                command: Some(format!("statement {}", token.word())),
                ..Row::new([name, place, format!("{:#}", player.cash), worth])
            }
        };
        Item::table(
            ["Player", "At", "Cash", "Worth"],
            table.order.iter().map(row),
        )
    }

    fn properties(&self, seat: Seat) -> Option<Item> {
        let player = &self.table()[seat];
        let pardons = (player.pardons > 0)
            .then(|| Row::new([counted(player.pardons, "pardon", "pardons"), String::new()]));
        let by_group = Group::ALL
            .into_iter()
            .flat_map(|group| (group.fields() & player.deeds).iter());
        let rows: Vec<_> = by_group
            .map(|field| self.deed_row(field))
            .chain(pardons)
            .collect();
        let header = vec![format!("{} owns", self.roster.name(seat)), "Rent".into()];
        (!rows.is_empty()).then_some(Item::Table { header, rows })
    }

    pub(super) fn deed_row(&self, field: Field) -> Row {
        let table = self.table();
        let built = match table.houses_on(field) {
            0 => String::new(),
            houses => format!(", {}", wording::buildings(houses)),
        };
        let rent = match field.group() {
            _ if table.mortgaged.has(field) => "mortgaged".into(),
            Some(Group::Breweries) => format!("dice × {:#}", table.rent(field)),
            _ => format!("{:#}", table.rent(field)),
        };
        let group =
            icons::group_letter(field).map_or(String::new(), |letter| format!(" ({letter})"));
        Row {
            color: field.group().map(icons::group_color),
            selected: self.desk.selected == Some(field),
            command: Some(format!("deed {}", field.number())),
            ..Row::new([format!("{} {field}{group}{built}", field.number()), rent])
        }
    }

    fn deed(&self, field: Field) -> Vec<Item> {
        let table = self.table();
        let mut buttons = Vec::new();
        let owner = table.owner(field);
        if owner == Some(table.decider()) {
            let loan = if table.mortgaged.has(field) {
                Move::Unmortgage(field)
            } else {
                Move::Mortgage(field)
            };
            let building = field
                .house_price()
                .map(|_| [Move::Build(field), Move::Sell(field)]);
            let dealings = building
                .into_iter()
                .flatten()
                .chain(table.is_standard().then_some(loan));
            buttons.extend(dealings.map(|choice| self.button(choice)));
        }
        if owner.is_some() && table.is_standard() {
            let command = format!("draft field {}", field.number());
            buttons.push(self.edit_button("Trade it", command, Edit::Toggle(field)));
        }
        buttons.push(Button::new("Close", "close"));
        vec![
            Item::Heading(format!("{} {field}", field.number())),
            Item::Buttons(buttons),
        ]
    }

    /// What a deed says.
    fn terms(&self, field: Field) -> Item {
        let table = self.table();
        if let Some(note) = wording::field_note(field, table.rules) {
            return Item::Text(note);
        }
        let owner = table
            .owner(field)
            .map_or("For sale", |owner| self.roster.name(owner));
        let amounts = [
            sheet::rents(field, table.rules),
            sheet::costs(field, table.rules),
        ];
        let row = |(label, amount)| Row::new([label, format!("{amount:#}")]);
        Item::table(
            [&field.to_string(), owner],
            amounts.into_iter().flatten().map(row),
        )
    }

    fn statement(&self, seat: Seat, page: usize) -> Vec<Item> {
        let (account, word) = (&self.game.account, self.roster.token(seat).word());
        let pages = account.lines(seat).div_ceil(PAGE).max(1);
        let turn_to = |label: &str, number: usize, end: &str| {
            let why =
                (!(1..=pages).contains(&number)).then(|| format!("these are the {end} lines"));
            Button::new(label, format!("statement {word} page {number}")).disabled(why)
        };
        let rows = account.statement(seat, page * PAGE).take(PAGE).map(|line| {
            let (sign, way) = if line.change > Kroner::ZERO {
                ("+", "from")
            } else {
                ("", "to")
            };
            let what = format!(
                "{}: {}, {way} {}",
                line.round,
                wording::reason(line.reason),
                self.roster.party(line.other)
            );
            Row::new([
                what,
                format!("{sign}{:#}", line.change),
                format!("{:#}", line.balance),
            ])
        });
        let mut items = vec![
            Item::Heading(format!("{}’s statement", self.roster.name(seat))),
            Item::Buttons(vec![
                Button::new("Close", "close"),
                turn_to("Newer", page, "newest"),
                turn_to("Older", page + 2, "oldest"),
            ]),
            Item::figures([
                ("Balance", account.balance(seat).to_string()),
                ("Page", format!("{} of {pages}", page + 1)),
            ]),
            Item::table(["Round and reason", "Amount", "Balance"], rows),
        ];
        items.extend(self.properties(seat));
        items
    }
}
