//! The pictures of buildings, units and effects.
//!
//! Fremen things are round, pale and blue; Harkonnen things are angular, dark and red.

use std::sync::LazyLock;

use enum_map::EnumMap;
use gridgame_api::prelude::*;

use super::{BAR, Part, WormPart, color};
use crate::numbers::{BuildingKind, Kind, Side, UnitKind};

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../assets/", $name, ".svg"))
    };
    ($side:ident, $name:literal) => {
        match $side {
            Side::Fremen => include_str!(concat!("../../assets/fremen-", $name, ".svg")),
            Side::Harkonnen => include_str!(concat!("../../assets/harkonnen-", $name, ".svg")),
        }
    };
}

fn document(kind: Kind, side: Side) -> &'static str {
    match kind {
        Kind::Building(BuildingKind::Sietch) => asset!("sietch"),
        Kind::Building(BuildingKind::Fortress) => asset!("fortress"),
        Kind::Building(BuildingKind::Windtrap) => asset!("windtrap"),
        Kind::Building(BuildingKind::Reservoir) => asset!("reservoir"),
        Kind::Building(BuildingKind::Orangery) => asset!("orangery"),
        Kind::Building(BuildingKind::Refinery) => asset!(side, "refinery"),
        Kind::Building(BuildingKind::Silo) => asset!(side, "silo"),
        Kind::Building(BuildingKind::Barracks) => asset!(side, "barracks"),
        Kind::Building(BuildingKind::Factory) => asset!(side, "factory"),
        Kind::Building(BuildingKind::Comms) => asset!(side, "comms"),
        Kind::Building(BuildingKind::Tower) => asset!(side, "tower"),
        Kind::Unit(UnitKind::Collector) => asset!(side, "collector"),
        Kind::Unit(UnitKind::Transporter) => asset!(side, "transporter"),
        Kind::Unit(UnitKind::Peasant) => asset!("peasant"),
        Kind::Unit(UnitKind::Feydakin) => asset!("feydakin"),
        Kind::Unit(UnitKind::Sayyadina) => asset!("sayyadina"),
        Kind::Unit(UnitKind::Thumper) => asset!("thumper"),
        Kind::Unit(UnitKind::Trooper) => asset!("trooper"),
        Kind::Unit(UnitKind::Sardaukar) => asset!("sardaukar"),
        Kind::Unit(UnitKind::Ornithopter) => asset!("ornithopter"),
    }
}

/// A document as a part of a drawing, 100 wide before the group's attributes apply.
fn group(attributes: &str, document: &str) -> String {
    format!(r#"<g {attributes}><svg width="100" height="100">{document}</svg></g>"#)
}

/// Whether it is drawn from above and turned, and not from the side and mirrored.
pub fn is_vehicle(kind: UnitKind) -> bool {
    kind == UnitKind::Collector || kind.stats().flies
}

pub fn building_part(
    Part {
        kind,
        side,
        offset: (x, y),
        built,
    }: Part,
) -> Image {
    let (size, x, y) = (
        kind.stats().size(),
        -100 * i32::from(x),
        -100 * i32::from(y),
    );
    let place = format!(r#"transform="translate({x} {y}) scale({size})""#);
    let building = document(Kind::Building(kind), side);
    Image::drawing(match built {
        true => group(&place, building),
        false => {
            group(&format!(r#"{place} opacity=".45""#), building)
                + &group(&place, asset!("scaffold"))
        }
    })
}

pub fn ghost(kind: BuildingKind) -> Image {
    Image::drawing(group(
        r#"opacity=".75""#,
        document(Kind::Building(kind), Side::Fremen),
    ))
}

pub fn figure(kind: UnitKind, side: Side, facing: u8, health: Option<u8>, selected: bool) -> Image {
    let document = document(Kind::Unit(kind), side);
    let (body, ring) = match (is_vehicle(kind), facing) {
        (true, _) => (
            Image::svg(document).turned(45 * i32::from(facing)),
            r#"cy="50" rx="46" ry="46""#,
        ),
        (false, ..=4) => (Image::svg(document), r#"cy="81" rx="37" ry="16""#),
        (false, _) => {
            let mirrored = group(r#"transform="matrix(-1 0 0 1 100 0)""#, document);
            (Image::drawing(mirrored), r#"cy="81" rx="37" ry="16""#)
        }
    };
    let ring = selected.then(|| {
        Image::drawing(format!(
            r##"<g fill="none"><ellipse cx="50" {ring} stroke="#23272f" stroke-width="7" opacity=".5"/><ellipse cx="50" {ring} stroke="#fff" stroke-width="4"/></g>"##
        ))
    });
    let bar = health.map(|health| Image::drawing(bar(health, 8)));
    [ring, Some(body), bar]
        .into_iter()
        .flatten()
        .fold(Image::default(), Image::under)
}

fn bar(health: u8, height: u8) -> String {
    let fill = match u32::from(health) * 4 / BAR {
        3.. => Color::hex(0x5fdc6a),
        2 => palette::YELLOW,
        _ => palette::RED,
    };
    let (width, inner) = (60 * u32::from(health) / BAR, height - 3);
    format!(
        r##"<rect x="18" width="64" height="{height}" rx="2" fill="#23272f"/><rect x="20" y="1.5" width="{width}" height="{inner}" fill="{fill}"/>"##
    )
}

pub fn badge(health: u8, selected: bool) -> Image {
    let corners = r##"<path d="M2 16V2H14M86 2H98V16M98 84V98H84M16 98H2V84" fill="none" stroke="#fff" stroke-width="3.5"/>"##;
    Image::drawing(bar(health, 7) + if selected { corners } else { "" })
}

/// A button of the build menu, with the price in its corners.
pub fn menu_card(kind: Kind, available: bool) -> Image {
    type Cards<K> = EnumMap<K, [Image; 2]>;
    static CARDS: LazyLock<(Cards<UnitKind>, Cards<BuildingKind>)> = LazyLock::new(|| {
        let both = |kind| [false, true].map(|available| draw_card(kind, available));
        (
            EnumMap::from_fn(|it| both(Kind::Unit(it))),
            EnumMap::from_fn(|it| both(Kind::Building(it))),
        )
    });
    let cards = match kind {
        Kind::Unit(kind) => &CARDS.0[kind],
        Kind::Building(kind) => &CARDS.1[kind],
    };
    cards[usize::from(available)].clone()
}

fn draw_card(kind: Kind, available: bool) -> Image {
    let (ground, opacity) = if available {
        ("#c9a877", 1.0)
    } else {
        ("#77716b", 0.4)
    };
    let picture = format!(r#"transform="translate(24 2) scale(.72)" opacity="{opacity}""#);
    let price = |x, anchor, fill, amount| {
        format!(
            r#"<text x="{x}" y="96" text-anchor="{anchor}" font-size="26" font-weight="bold" fill="{fill}">{amount}</text>"#
        )
    };
    let prices = match kind.water {
        0 => price(60, "middle", "#ffb866", kind.spice),
        water => price(8, "start", "#ffb866", kind.spice) + &price(112, "end", "#8fd0ff", water),
    };
    let picture = group(&picture, document(kind, Side::Fremen));
    let shapes = format!(
        r##"<rect width="120" height="100" rx="10" fill="{ground}"/>{picture}<path d="M0 73H120V90a10 10 0 0 1-10 10H10a10 10 0 0 1-10-10Z" fill="#33281f"/>{prices}"##
    );
    Image::drawing_sized(120.0, 100.0, shapes)
}

pub fn card_overlay(done: Option<f32>, count: usize) -> Image {
    let bar = done.map(|done| {
        let width = (done * 12.0).ceil() * 10.0;
        format!(r##"<rect y="61" width="120" height="13" fill="#23272f"/><rect y="63" width="{width}" height="9" fill="#5fdc6a"/>"##)
    });
    let badge = (count > 0).then(|| {
        format!(r##"<circle cx="99" cy="21" r="20" fill="#23272f"/><text x="99" y="31" text-anchor="middle" font-size="28" font-weight="bold" fill="#fff">{count}</text>"##)
    });
    let layers = bar
        .into_iter()
        .chain(badge)
        .map(|shapes| Image::drawing_sized(120.0, 100.0, shapes));
    layers.fold(Image::default(), Image::under)
}

pub fn worm(part: WormPart) -> Image {
    Image::svg(match part {
        WormPart::Head => asset!("worm-head"),
        WormPart::Maw => asset!("worm-maw"),
        WormPart::Body => asset!("worm-body"),
    })
}

pub fn storm() -> Image {
    Image::svg(asset!("storm"))
}

pub fn shot(side: Side) -> Image {
    let glow = color(side);
    Image::drawing(format!(
        r##"<circle cx="50" cy="50" r="11" fill="{glow}"/><circle cx="50" cy="50" r="6" fill="#fff"/>"##
    ))
}

pub fn spark() -> Image {
    Image::drawing(
        r##"<path d="M50 26l6 16 17-6-11 14 12 14-18-5-6 16-5-16-18 4 12-13-11-15 17 7Z" fill="#fff2a8" stroke="#ee8434" stroke-width="3"/>"##,
    )
}

pub fn blessing() -> Image {
    Image::drawing(
        r##"<path d="M68 12h12v12h12v12H80v12H68V36H56V24h12Z" fill="#7dff9b" stroke="#1d6b38" stroke-width="3"/>"##,
    )
}

pub fn blast(age: u8) -> Image {
    let (radius, opacity) = (14 + 3 * age, 1.0 - 0.15 * f32::from(age));
    let fire = palette::ORANGE.mix(Color::hex(0x4a403a), f32::from(age) / 5.0);
    let puffs = [(38, 42), (62, 40), (50, 62)]
        .map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#));
    let (puffs, core) = (puffs.concat(), 16u8.saturating_sub(4 * age));
    Image::drawing(format!(
        r##"<g fill="{fire}" opacity="{opacity}">{puffs}<circle cx="50" cy="48" r="{core}" fill="#fff2a8"/></g>"##
    ))
}

pub fn flag() -> Image {
    Image::drawing(
        r##"<path d="M42 78V18L78 32 42 46" fill="#6aa5ee" stroke="#23272f" stroke-width="5" stroke-linejoin="round" stroke-linecap="round"/>"##,
    )
}

pub fn arrow() -> Image {
    Image::drawing(
        r##"<path d="M36 10H64V48H84L50 92 16 48H36Z" fill="#ffe14d" stroke="#23272f" stroke-width="5" stroke-linejoin="round"/>"##,
    )
}
