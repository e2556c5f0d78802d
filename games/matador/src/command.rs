//! Commands as text, both ways.

use gridgame_api::{Refusal, Words};

use crate::desk::{Edit, Request};
use crate::roster::Roster;
use crate::rules::{Bundle, Field, Kroner, Move, Seat, Trade};

/// What a line of text asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Move),
    /// The obvious next step, whatever that is now.
    Next,
    View(Request),
}

/// The moves that are always written the same way. The first spelling of each is the one recorded.
const PLAIN_MOVES: [(&str, Move); 18] = [
    ("roll", Move::Roll),
    ("end", Move::End),
    ("end turn", Move::End),
    ("buy", Move::Buy),
    ("pass", Move::Pass),
    ("tax 4000", Move::FlatTax),
    ("tax 4,000", Move::FlatTax),
    ("tax flat", Move::FlatTax),
    ("tax 10%", Move::PercentTax),
    ("tax 10 %", Move::PercentTax),
    ("tax percent", Move::PercentTax),
    ("pay", Move::PayFine),
    ("pay fine", Move::PayFine),
    ("pardon", Move::UsePardon),
    ("accept", Move::Accept),
    ("decline", Move::Decline),
    ("resign yes", Move::Resign),
    ("give up yes", Move::Resign),
];

const OFFER_FORM: &str = "write an offer like this: offer blue give 7 9 1200kr get 12 pardon";

/// Reads the commands of one player.
pub struct Reader<'a> {
    pub roster: &'a Roster,
    pub speaker: Seat,
    /// The field meant where a command names none.
    pub shown: Option<Field>,
}

impl Reader<'_> {
    pub fn read(&self, text: &str) -> Result<Command, Refusal> {
        use Command::{Play, View};
        if let Some(&(_, choice)) = PLAIN_MOVES.iter().find(|(words, _)| *words == text) {
            return Ok(Play(choice));
        }
        Ok(match first_word(text) {
            ("next", "") => Command::Next,
            ("close", "") => View(Request::Close),
            ("resign", "") | ("give", "up") => View(Request::Resign),
            ("bid", amount) => Play(Move::Bid(kroner(amount)?)),
            ("build", name) => Play(Move::Build(self.field(name)?)),
            ("sell", name) => Play(Move::Sell(self.field(name)?)),
            ("mortgage", name) => Play(Move::Mortgage(self.field(name)?)),
            ("unmortgage" | "lift", name) => Play(Move::Unmortgage(self.field(name)?)),
            ("offer", terms) => Play(Move::Offer(self.offer(terms)?)),
            ("deed", name) => View(Request::Deed(self.field(name)?)),
            ("statement", rest) => View(self.statement(rest)?),
            ("trade", "") => View(Request::Draft(Edit::Open)),
            ("trade", who) => View(Request::Draft(Edit::Partner(self.roster.find(who)?))),
            ("draft", rest) => View(Request::Draft(self.edit(rest)?)),
            ("tax", _) => return Err("choose tax 4000 or tax 10%".into()),
            (verb, rest) if PLAIN_MOVES.iter().any(|(words, _)| *words == verb) => {
                return Err(
                    format!("{verb} stands alone: leave out {}", Words::quote(rest)).into(),
                );
            }
            _ => {
                return Err(format!(
                    "{} is not a command: try roll, buy, pass, bid, build, sell, mortgage, offer, statement or end",
                    Words::quote(text)
                )
                .into());
            }
        })
    }

    /// A field by its number, or by the beginning of its name.
    fn field(&self, text: &str) -> Result<Field, Refusal> {
        if text.is_empty() {
            return self
                .shown
                .ok_or("which field? Click one, or give its number or name".into());
        }
        if text.starts_with(|first: char| !first.is_alphabetic()) {
            let mut words = Words::new(text);
            let number = words.number("the field", 1..=Field::COUNT as u8)?;
            return words.end().map(|()| Field::new(number));
        }
        let typed = plain_letters(text);
        let mut named =
            Field::all().filter(|field| plain_letters(field.name()).starts_with(&typed));
        match (named.next(), named.next()) {
            (Some(field), None) => Ok(field),
            (Some(one), Some(another)) => Err(format!(
                "{} could be {} {one} or {} {another}: give the number",
                Words::quote(text),
                one.number(),
                another.number()
            )
            .into()),
            _ => Err(format!("no field is called {}", Words::quote(text)).into()),
        }
    }

    /// `[PLAYER] [page N]`
    fn statement(&self, text: &str) -> Result<Request, Refusal> {
        let (who, page) = match text.rsplit_once("page ") {
            Some((who, page)) => (
                who.trim(),
                Words::new(page).number("the page", 1..=u32::MAX)?,
            ),
            None => (text, 1),
        };
        let seat = if who.is_empty() {
            self.speaker
        } else {
            self.roster.find(who)?
        };
        Ok(Request::Statement(seat, page as usize - 1))
    }

    fn edit(&self, text: &str) -> Result<Edit, Refusal> {
        match first_word(text) {
            ("field", name) => Ok(Edit::Toggle(self.field(name)?)),
            ("pay", amount) => Ok(Edit::Price(kroner(amount)?)),
            ("ask", amount) => Ok(Edit::Price(-kroner(amount)?)),
            ("give", "pardon") => Ok(Edit::GivePardon),
            ("get", "pardon") => Ok(Edit::GetPardon),
            _ => Err(
                "after draft comes field FIELD, pay AMOUNT, ask AMOUNT, give pardon or get pardon"
                    .into(),
            ),
        }
    }

    /// `PLAYER [give ITEMS] [get ITEMS]`
    fn offer(&self, text: &str) -> Result<Trade, Refusal> {
        let words: Vec<_> = text.split(' ').collect();
        let is_side = |word: &&str| matches!(*word, "give" | "get" | "for");
        let name_length = words.iter().skip(1).position(is_side).ok_or(OFFER_FORM)? + 1;
        let partner = self.roster.find(&words[..name_length].join(" "))?;
        let mut trade = Trade::between(self.speaker, partner);
        for side in words[name_length..].chunk_by(|_, next| !is_side(next)) {
            let bundle = if side[0] == "give" {
                &mut trade.give
            } else {
                &mut trade.get
            };
            let items = side[1..].join(" ").replace(" kr", "kr");
            items
                .split_whitespace()
                .try_for_each(|item| self.add_item(bundle, item.trim_end_matches([',', '.'])))?;
        }
        Ok(trade)
    }

    fn add_item(&self, bundle: &mut Bundle, item: &str) -> Result<(), Refusal> {
        if item == "pardon" {
            bundle.pardons = bundle.pardons.saturating_add(1);
        } else if item.ends_with("kr") {
            bundle.cash += kroner(item)?;
        } else if !matches!(item, "and" | "nothing") {
            for name in item.split(',').filter(|name| !name.is_empty()) {
                let field = self
                    .field(name)
                    .map_err(|refusal| format!("{}; {OFFER_FORM}", refusal.reason))?;
                bundle.deeds.set(field, true);
            }
        }
        Ok(())
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// `1200`, `1,200`, `1.200` or `1200 kr`.
fn kroner(text: &str) -> Result<Kroner, Refusal> {
    let digits = text.trim_end_matches('.').trim_end_matches("kr").trim();
    let groups = digits.split([',', '.', ' ']);
    let in_thousands = groups.clone().skip(1).all(|group| group.len() == 3);
    let amount = groups
        .collect::<String>()
        .parse::<i64>()
        .ok()
        .filter(|_| in_thousands);
    let amount = amount.ok_or_else(|| {
        format!(
            "give an amount in whole kroner, such as 1200, not {}",
            Words::quote(text)
        )
    })?;
    Ok(Kroner::try_from(amount)?)
}

/// A name as it can be typed on any keyboard.
fn plain_letters(name: &str) -> String {
    let plain = |letter| match letter {
        'ø' => 'o',
        'å' => 'a',
        'é' => 'e',
        'ü' => 'u',
        other => other,
    };
    name.to_lowercase()
        .chars()
        .filter(|letter| letter.is_alphanumeric())
        .map(plain)
        .collect()
}

/// The command that plays a move.
pub fn write(choice: Move, roster: &Roster) -> String {
    match choice {
        Move::Bid(bid) => format!("bid {}", bid.0),
        Move::Build(field) => format!("build {}", field.number()),
        Move::Sell(field) => format!("sell {}", field.number()),
        Move::Mortgage(field) => format!("mortgage {}", field.number()),
        Move::Unmortgage(field) => format!("unmortgage {}", field.number()),
        Move::Offer(trade) => {
            let partner = roster.token(trade.to).word();
            format!(
                "offer {partner} give {} get {}",
                items(trade.give),
                items(trade.get)
            )
        }
        _ => {
            let plain = PLAIN_MOVES.iter().find(|(_, plain)| *plain == choice);
            plain.expect("every other move is a plain one").0.into()
        }
    }
}

fn items(bundle: Bundle) -> String {
    if bundle == Bundle::default() {
        return "nothing".into();
    }
    let mut items: Vec<_> = bundle
        .deeds
        .iter()
        .map(|field| field.number().to_string())
        .collect();
    items.extend((bundle.cash > Kroner::ZERO).then(|| format!("{}kr", bundle.cash.0)));
    items.extend((0..bundle.pardons).map(|_| "pardon".to_owned()));
    items.join(" ")
}
