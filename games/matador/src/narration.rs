//! Tells what a move led to: in the log, and by animation and sound.

use gridgame_api::prelude::*;

use crate::roster::Roster;
use crate::rules::{Event, Field, Party, Payment, Reason};
use crate::view::{DICE_SPRITES, geometry, token_sprite};
use crate::wording;

pub fn tell(events: &[Event], roster: &Roster, out: &mut dyn GameOutput) {
    for &event in events {
        match (event, sentence(event, roster)) {
            (_, None) => {}
            (Event::Owed(_) | Event::Bankrupt(..) | Event::Jailed(_), Some(text)) => {
                out.warning(&text)
            }
            (_, Some(text)) => out.info(&text),
        }
        match event {
            Event::Rolled(..) => out.cue(Cue::Roll(DICE_SPRITES.into())),
            Event::Paid(Payment {
                from: Party::Player(buyer),
                reason: Reason::Purchase(field) | Reason::Auction(field) | Reason::Building(field),
                ..
            }) => {
                out.cue(Cue::Burst(
                    geometry::cell(field),
                    roster.token(buyer).color(),
                ));
            }
            _ => {}
        }
    }
    walk(events).into_iter().for_each(|cue| out.cue(cue));
    if let Some((_, sound)) = events
        .iter()
        .filter_map(sound)
        .max_by_key(|(rank, _)| *rank)
    {
        out.cue(sound.into());
    }
}

/// One walk for all the steps of a move, by dice and by card.
fn walk(events: &[Event]) -> Option<Cue> {
    let (mut walker, mut path) = (None, Vec::new());
    for event in events {
        match *event {
            Event::Walked(seat, from, steps) => {
                walker = Some(seat);
                path.extend((1..=steps.abs()).map(|step| from.plus(step * steps.signum())));
            }
            Event::Jailed(_) => path.push(Field::JAIL),
            _ => {}
        }
    }
    // The sprite's own place ends the walk.
    path.pop();
    let via = path
        .into_iter()
        .map(|field| geometry::token_area(field, 0, 1, false).centre)
        .collect();
    Some(Cue::Walk {
        sprite: token_sprite(walker?),
        via,
    })
}

/// An event's sound, and its rank: a move sounds only its highest.
fn sound(event: &Event) -> Option<(u8, Sound)> {
    Some(match event {
        Event::Bankrupt(..) => (4, Sound::melody(&[392, 330, 262, 196], 160)),
        Event::Jailed(_) => (3, Sound::capture()),
        Event::Rolled(..) => (2, Sound::dice()),
        Event::Offered(_) | Event::Accepted(_) => (2, Sound::melody(&[523, 659, 784], 80)),
        Event::Paid(Payment {
            reason: Reason::Purchase(_) | Reason::Auction(_),
            ..
        }) => (1, Sound::chime()),
        Event::Paid(_) | Event::Bid(..) => (0, Sound::tap()),
        _ => return None,
    })
}

fn sentence(event: Event, roster: &Roster) -> Option<String> {
    let name = |seat| roster.name(seat);
    Some(match event {
        Event::Rolled(seat, [first, second]) if first == second => {
            format!("{} rolls double {first}", name(seat))
        }
        Event::Rolled(seat, [first, second]) => {
            format!("{} rolls {first} and {second}", name(seat))
        }
        Event::Walked(seat, from, steps) => match from.plus(steps) {
            Field::JAIL => format!("{} visits the jail", name(seat)),
            to => format!("{} lands on {to}", name(seat)),
        },
        Event::Drew(seat, card) => wording::drawn(name(seat), card),
        Event::Paid(payment) => return paid(payment, roster),
        Event::Owed(debt) => format!(
            "{} lacks the cash to pay {} to {}",
            roster.party(debt.from),
            debt.amount,
            roster.party(debt.to)
        ),
        Event::RentMortgaged(field) => format!("No rent: {field} is mortgaged"),
        Event::RentJailed(owner) => format!("No rent: {} is in jail", name(owner)),
        Event::GrantDenied(seat) => format!("{} is too rich for the grant", name(seat)),
        Event::ThirdDoubles(_) => "Three doubles in a row".into(),
        Event::Jailed(seat) => format!("{} goes to jail", name(seat)),
        Event::StayedInJail(seat) => format!("No doubles: {} stays in jail", name(seat)),
        Event::Freed(seat) => format!("{} leaves jail", name(seat)),
        Event::Bid(seat, bid) => format!("{} bids {bid}", name(seat)),
        Event::Passed(seat, field) => format!("{} passes on {field}", name(seat)),
        Event::Unsold(field) => format!("Nobody bids: {field} stays unowned"),
        Event::Offered(trade) => format!(
            "{} offers {} {} for {}",
            name(trade.from),
            name(trade.to),
            wording::bundle(trade.give),
            wording::bundle(trade.get)
        ),
        Event::Accepted(trade) => format!("{} accepts the offer", name(trade.to)),
        Event::Declined(trade) => format!("{} declines the offer", name(trade.to)),
        Event::Bankrupt(seat, heir) => format!(
            "{} is bankrupt: everything goes to {}",
            name(seat),
            roster.party(heir)
        ),
        Event::Resigned(seat) => format!("{} gives up", name(seat)),
    })
}

/// Says nothing of a payment that an offer or a bankruptcy has already told of.
fn paid(
    Payment {
        from,
        to,
        amount,
        reason,
    }: Payment,
    roster: &Roster,
) -> Option<String> {
    let (payer, payee) = (roster.party(from), roster.party(to));
    let why = wording::reason(reason);
    Some(match reason {
        Reason::Trade | Reason::Bankruptcy => return None,
        Reason::Purchase(field) => format!("{payer} buys {field} for {amount}"),
        Reason::Auction(field) => format!("{payer} wins {field} for {amount}"),
        Reason::Building(field) => format!("{payer} builds on {field} for {amount}"),
        Reason::Sale(field) => format!("{payee} sells buildings on {field} for {amount}"),
        Reason::Mortgage(field) => format!("{payee} mortgages {field} for {amount}"),
        Reason::Redemption(field) => format!("{payer} lifts the mortgage on {field} for {amount}"),
        _ if from == Party::Bank => format!("{payee} collects {amount} ({why})"),
        _ => format!("{payer} pays {payee} {amount} ({why})"),
    })
}
