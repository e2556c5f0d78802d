//! What cards, fields, payments and offers are called.

use gridgame_api::counted;

use crate::rules::{
    BIRTHDAY_GIFT, Bundle, Card, EXTRA_TAX, Effect, FINE, Field, GRANT, GRANT_LIMIT, HOTEL,
    INCOME_TAX, Kind, PARKING_BONUS, Reason, RuleSet, START_BONUS,
};

/// A card's title, and the story that goes before what it does.
fn story(card: Card) -> (&'static str, &'static str) {
    match card {
        Card::Dividend => ("Dividend", "Your shipping shares have had a calm year."),
        Card::PremiumBond => ("Premium bond", "The bond in your sock drawer has come up."),
        Card::FootballPools => ("Football pools", "You guessed eleven results with a pin."),
        Card::PayRise => ("Pay rise", "The boss has learnt your name at last."),
        Card::GardenProduce => (
            "Garden produce",
            "The stall at your gate is sold out of rhubarb.",
        ),
        Card::Lottery => ("Lottery", "Your aunt's lucky number was nearly right."),
        Card::TaxRefund => ("Tax refund", "For once, the tax office owes you."),
        Card::Customs => ("Customs", "The officer looks under the picnic rug."),
        Card::ParkingFine => ("Parking fine", "Five minutes at the baker's became fifty."),
        Card::CarInsurance => ("Car insurance", "Another year, another premium."),
        Card::StopSign => ("Stop sign", "You saw the constable, but not the sign."),
        Card::CarRepair => ("Car repair", "That rattle was not the glove box."),
        Card::Dentist => ("Dentist", "All that liquorice has caught up with you."),
        Card::Birthday => ("Birthday", "The flags are out for you."),
        Card::PropertyTax => ("Property tax", "The assessor admires your buildings."),
        Card::HeatingBill => ("Heating bill", "It has been a long winter."),
        Card::Grant => ("The Matador grant", "A fund for the deserving poor."),
        Card::ToStart => ("A fresh start", "The wind is behind your bicycle."),
        Card::ToHelsingor => ("A day in Sweden", "You can see it from the quay."),
        Card::ToFrederiksbergAlle => ("Theatre tickets", "The curtain rises at eight."),
        Card::ToGronningen => ("A Sunday stroll", "The ramparts are in bloom."),
        Card::ToRadhuspladsen => (
            "A night in town",
            "Your friends are waiting under the clock.",
        ),
        Card::NextFerry => ("All aboard", "Only first class is left."),
        Card::ThreeBack => ("Forgotten umbrella", "And here comes the rain."),
        Card::GoToJail => ("Under arrest", "Your books don't add up."),
        Card::Pardon => ("Royal pardon", "The palace is in a forgiving mood."),
    }
}

pub fn card_title(card: Card) -> &'static str {
    story(card).0
}

pub fn card_text(card: Card) -> String {
    let effect = match card.effect() {
        Effect::Collect(amount) => format!("Collect {amount}."),
        Effect::Pay(amount) => format!("Pay {amount}."),
        Effect::Birthday => format!("Each other player gives you {BIRTHDAY_GIFT}."),
        Effect::Upkeep { house, hotel } => format!("Pay {house} a house and {hotel} a hotel."),
        Effect::Grant => format!("Collect {GRANT} if you are worth at most {GRANT_LIMIT}."),
        Effect::Advance(goal) => format!("Advance to {goal}."),
        Effect::NextFerry => {
            "Advance to the next ferry. Pay double rent, or buy it if it has no owner.".into()
        }
        Effect::Back(steps) => format!("Go {steps} fields back."),
        Effect::GoToJail => "Go straight to jail, without passing Start.".into(),
        Effect::Pardon => "Keep this card until you use it to leave jail.".into(),
    };
    format!("{} {effect}", story(card).1)
}

pub fn drawn(drawer: &str, card: Card) -> String {
    format!("{drawer} drew “{}”: {}", card_title(card), card_text(card))
}

/// What happens on a field that is no property.
pub fn field_note(field: Field, rules: RuleSet) -> Option<String> {
    let standard = rules == RuleSet::Standard;
    Some(match field.kind() {
        Kind::Property(_) => return None,
        Kind::Start => format!("Collect {START_BONUS} whenever you pass or land here."),
        Kind::Chance => "Try your luck: draw a chance card.".into(),
        Kind::IncomeTax if standard => format!(
            "Pay {INCOME_TAX}, or 10% of your cash, deeds and buildings. Choose before counting."
        ),
        Kind::IncomeTax => format!("Pay {INCOME_TAX}."),
        Kind::ExtraTax => format!("Pay {EXTRA_TAX}."),
        Kind::Jail => format!(
            "If you land here, you are only visiting. A prisoner leaves by doubles, by a pardon, or for {FINE}."
        ),
        Kind::Parking if standard => "A free rest. Nothing happens.".into(),
        Kind::Parking => format!("Collect {PARKING_BONUS}."),
        Kind::GoToJail => "Go straight to jail, without passing Start.".into(),
    })
}

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::Capital => "starting capital".into(),
        Reason::Start => "passing Start".into(),
        Reason::Parking => "Parking".into(),
        Reason::IncomeTax => "income tax".into(),
        Reason::ExtraTax => "extra tax".into(),
        Reason::Fine => "jail fine".into(),
        Reason::Trade => "trade".into(),
        Reason::Bankruptcy => "bankruptcy".into(),
        Reason::Card(card) => format!("card: {}", card_title(card)),
        Reason::Purchase(field) => format!("buying {field}"),
        Reason::Auction(field) => format!("auction of {field}"),
        Reason::Rent(field) => format!("rent for {field}"),
        Reason::Building(field) => format!("building on {field}"),
        Reason::Sale(field) => format!("buildings sold on {field}"),
        Reason::Mortgage(field) => format!("mortgage on {field}"),
        Reason::Redemption(field) => format!("mortgage lifted on {field}"),
    }
}

pub fn buildings(houses: u8) -> String {
    match houses {
        HOTEL => "hotel".into(),
        _ => counted(houses, "house", "houses"),
    }
}

/// The cash and pardons of a bundle, or "nothing" if it holds no deeds either.
pub fn extras(bundle: Bundle) -> impl Iterator<Item = String> {
    [
        (bundle.cash.0 > 0).then(|| bundle.cash.to_string()),
        (bundle.pardons > 0).then(|| counted(bundle.pardons, "pardon", "pardons")),
        (bundle == Bundle::default()).then(|| "nothing".into()),
    ]
    .into_iter()
    .flatten()
}

pub fn bundle(bundle: Bundle) -> String {
    listed(
        bundle
            .deeds
            .iter()
            .map(|field| field.to_string())
            .chain(extras(bundle)),
    )
}

/// "A, B and C".
fn listed(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
