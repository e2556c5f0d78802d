//! Every payment of the game, and each player's statement.

use serde::{Deserialize, Serialize, Serializer};

use super::{Card, Field, Kroner, MOST_PLAYERS, Seat};

/// Who pays or is paid. A save has the seat's number, or `null` for the bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Party {
    Bank,
    Player(Seat),
}

impl From<Seat> for Party {
    fn from(seat: Seat) -> Self {
        Self::Player(seat)
    }
}

/// What a payment is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Capital,
    Start,
    Parking,
    IncomeTax,
    ExtraTax,
    Fine,
    Trade,
    Bankruptcy,
    Card(Card),
    Purchase(Field),
    Auction(Field),
    Rent(Field),
    Building(Field),
    Sale(Field),
    Mortgage(Field),
    Redemption(Field),
}

/// Money that changes hands, or is owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payment {
    pub from: Party,
    pub to: Party,
    pub amount: Kroner,
    pub reason: Reason,
}

impl Payment {
    pub fn new(
        from: impl Into<Party>,
        to: impl Into<Party>,
        amount: Kroner,
        reason: Reason,
    ) -> Self {
        Self {
            from: from.into(),
            to: to.into(),
            amount,
            reason,
        }
    }

    /// Each player concerned, with the change to their cash.
    pub fn changes(self) -> impl Iterator<Item = (Seat, Kroner)> {
        let sides = [(self.from, -self.amount), (self.to, self.amount)];
        sides.into_iter().filter_map(|(party, change)| match party {
            Party::Player(seat) => Some((seat, change)),
            Party::Bank => None,
        })
    }
}

/// Round, payer, payee, amount and reason. A save has it as a short array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry(u32, Party, Party, Kroner, Reason);

/// A line of a player's statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub round: u32,
    pub other: Party,
    /// Negative for money paid out.
    pub change: Kroner,
    pub reason: Reason,
    /// The player's cash afterwards.
    pub balance: Kroner,
}

/// All payments so far. Adding one, or reading any line, takes the same time however many there are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Vec<Entry>")]
pub struct Account {
    entries: Vec<Entry>,
    /// For each seat, the places of its entries and its balance after each.
    statements: [Vec<(usize, Kroner)>; MOST_PLAYERS],
}

impl Account {
    pub fn record(&mut self, round: u32, payment: Payment) {
        for (seat, change) in payment.changes() {
            let balance = self.balance(seat) + change;
            self.statements[seat.index()].push((self.entries.len(), balance));
        }
        let Payment {
            from,
            to,
            amount,
            reason,
        } = payment;
        self.entries.push(Entry(round, from, to, amount, reason));
    }

    pub fn balance(&self, seat: Seat) -> Kroner {
        self.statements[seat.index()]
            .last()
            .map_or(Kroner::ZERO, |&(_, balance)| balance)
    }

    /// How many lines a player's statement has.
    pub fn lines(&self, seat: Seat) -> usize {
        self.statements[seat.index()].len()
    }

    /// A player's statement from the newest line back, leaving out the newest `skipped`.
    pub fn statement(&self, seat: Seat, skipped: usize) -> impl Iterator<Item = Line> {
        let lines = &self.statements[seat.index()][..self.lines(seat).saturating_sub(skipped)];
        lines.iter().rev().map(move |&(place, balance)| {
            let Entry(round, from, to, amount, reason) = self.entries[place];
            let (other, change) = if from == seat.into() {
                (to, -amount)
            } else {
                (from, amount)
            };
            Line {
                round,
                other,
                change,
                reason,
                balance,
            }
        })
    }
}

impl From<Vec<Entry>> for Account {
    fn from(entries: Vec<Entry>) -> Self {
        let mut account = Self::default();
        for Entry(round, from, to, amount, reason) in entries {
            account.record(round, Payment::new(from, to, amount, reason));
        }
        account
    }
}

impl Serialize for Account {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.entries.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_small_in_memory_and_in_a_save() {
        let rent = Reason::Rent(Field::new(7));
        let entry = Entry(12, Seat::new(1).into(), Party::Bank, Kroner(600), rent);
        assert!(size_of::<Entry>() <= 24);
        assert_eq!(
            serde_json::to_string(&entry).unwrap(),
            r#"[12,1,null,600,{"rent":7}]"#
        );
    }
}
