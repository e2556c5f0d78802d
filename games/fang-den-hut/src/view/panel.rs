//! The side panel and the status line.

use gridgame_api::prelude::*;

use crate::board::{Field, Part};
use crate::command::hats;
use crate::hats::{Hat, Pile, Side};
use crate::rules::{Phase, Pick};
use crate::{FangDenHut, art};

/// A hat on show, and which of its colour's hats on that field it is.
type Shown = (Side, Pick, Hat);

pub fn panel(game: &FangDenHut) -> Panel {
    let position = &game.position;
    let (name, color) = (game.name(position.mover()), position.mover().color());
    let mut items = match position.winner() {
        // The host announces the winner.
        Some(_) => Vec::new(),
        None => vec![Item::to_move(name, color), Item::Dice(vec![position.die()])],
    };
    items.push(standings(game));
    items.extend(towers(game));
    Panel {
        status: status(game),
        items,
    }
}

fn status(game: &FangDenHut) -> String {
    let (name, pips) = (game.name(game.position.mover()), game.position.pips());
    let targets = game.targets();
    match (game.position.phase(), game.selected()) {
        (Phase::Over, _) => format!("{name} has the last free hat."),
        _ if let Some(aim) = game.aim => {
            format!("{name}: Enter moves to the framed field ({aim}).")
        }
        (Phase::Leave(_), _) => {
            format!("{name}: go out again by {pips}, to a lit field ({targets}).")
        }
        (_, Some(_)) => format!("{name}: move {pips}, to a lit field ({targets})."),
        (_, None) => format!("{name}: choose a hat to move by {pips}."),
    }
}

fn standings(game: &FangDenHut) -> Item {
    let row = |&side: &Side| {
        let team = game.position.team(side);
        let free = match team.hats().len() {
            0 => "out".into(),
            count => count.to_string(),
        };
        let [carried, jailed] = [team.carried(), team.jailed].map(|pile| pile.total().to_string());
        Row {
            color: Some(side.color()),
            selected: side == game.position.mover(),
            ..Row::new([game.name(side).into(), free, carried, jailed])
        }
    };
    Item::table(
        ["Hats", "Free", "Carried", "Jailed"],
        game.position.order().iter().map(row),
    )
}

/// The hats on the hovered field, else on the selected one, else all that carry prisoners.
fn towers(game: &FangDenHut) -> Vec<Item> {
    let focus = [game.hovered, game.selected().map(|pick| pick.field)];
    let mut fields = focus.into_iter().flatten();
    let (heading, shown): (_, Vec<_>) = match fields.find(|&at| hats_on(game, at).count() > 0) {
        Some(field) => (heading(game, field), hats_on(game, field).collect()),
        None => {
            let all = Field::all().flat_map(|field| hats_on(game, field));
            let towers = all.filter(|(_, _, hat)| !hat.prisoners.is_empty());
            ("Hats with prisoners".into(), towers.collect())
        }
    };
    if shown.is_empty() {
        return Vec::new();
    }
    let pictures = Item::Pictures {
        size: art::TOWER_SIZE,
        pictures: shown.into_iter().map(|hat| picture(game, hat)).collect(),
    };
    vec![Item::Heading(heading), pictures]
}

fn hats_on(game: &FangDenHut, field: Field) -> impl Iterator<Item = Shown> {
    game.position.order().iter().flat_map(move |&side| {
        let hats = game.position.team(side).on(field).zip(0..);
        hats.map(move |(hat, nth)| (side, Pick { field, nth }, hat))
    })
}

fn heading(game: &FangDenHut, field: Field) -> String {
    match field.part() {
        Part::Home(side) => format!("At {}’s home", game.name(side)),
        _ if field.is_safe() => format!("On the safe field {field}"),
        _ => format!("On field {field}"),
    }
}

fn picture(game: &FangDenHut, (side, pick, hat): Shown) -> Picture {
    let own = side == game.position.mover();
    let at_home = pick.field.is_home();
    let place = if at_home {
        Pick::first(pick.field)
    } else {
        pick
    };
    Picture {
        image: art::tower(side, hat.prisoners),
        text: format!("{place}: {side}{}", load(hat.prisoners)),
        caption: if at_home {
            String::new()
        } else {
            place.to_string()
        },
        selected: own && game.selected() == Some(pick),
        command: (own && game.can_select(place)).then(|| format!("select {place}")),
    }
}

fn load(prisoners: Pile) -> String {
    let counts = prisoners.counts();
    let counts: Vec<_> = counts.map(|(side, n)| format!("{n} {side}")).collect();
    match prisoners.total() {
        0 => String::new(),
        total => format!(" over {} ({})", hats(total), counts.join(", ")),
    }
}
