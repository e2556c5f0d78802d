//! Small pictures, each around (0, 0) and about 40 across, and the colours of the groups.

use gridgame_api::Color;
use gridgame_api::palette::{BLUE, GREEN, INK, RED, SLATE, WHITE, WOOD, YELLOW};

use crate::roster::Token;
use crate::rules::{Field, Group, Kind};

pub fn group_color(group: Group) -> Color {
    Color::hex(match group {
        Group::A => 0x5aa9e0,
        Group::B => 0xf2995a,
        Group::C => 0x9ccc5a,
        Group::D => 0x9aa1ab,
        Group::E => 0xc9403c,
        Group::F => 0xffffff,
        Group::G => 0xf4cf4a,
        Group::H => 0x8555c4,
        Group::Ferries => 0x24496e,
        Group::Breweries => 0x7a4a2b,
    })
}

/// What tells a group of streets apart without its colour. The other groups have pictures.
pub fn group_letter(field: Field) -> Option<String> {
    field
        .house_price()
        .and(field.group())
        .map(|group| format!("{group:?}"))
}

/// The outline of a player's token.
fn silhouette(token: Token) -> &'static str {
    match token {
        Token::Red => "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0Z",
        Token::Green => "M0-16 17 14H-17Z",
        Token::Blue => "M-13.5-13.500h27v27h-27Z",
        Token::Black => "M0-17 5.5-6.5 17-4.5 9 4 10.5 16 0 10.5-10.5 16-9 4-17-4.5-5.5-6.500Z",
        Token::Yellow => "M0-18 15 0 0 18-15 0Z",
        Token::Pink => "M0 16C-26-2-13-22 0-8 13-22 26-2 0 16Z",
    }
}

/// A player's shape in one colour.
pub fn emblem(token: Token, color: Color) -> String {
    format!(r#"<path d="{}" fill="{color}"/>"#, silhouette(token))
}

/// A player's shape as a glossy piece with a white edge, about 46 across.
pub fn piece(token: Token) -> String {
    let (shape, color, id) = (silhouette(token), token.color(), token.word());
    let (light, dark) = (color.lighter(0.35), color.darker(0.15));
    format!(
        r##"<linearGradient id="{id}" x2=".4" y2="1"><stop stop-color="{light}"/><stop offset=".5" stop-color="{color}"/><stop offset="1" stop-color="{dark}"/></linearGradient>
        <g stroke-linejoin="round"><path d="{shape}" transform="translate(1 2)" stroke="#000" stroke-width="8" opacity=".3"/>
        <path d="{shape}" stroke="{INK}" stroke-width="7.5"/><path d="{shape}" stroke="{WHITE}" stroke-width="5"/>
        <path d="{shape}" fill="url(#{id})"/></g>"##
    )
}

pub fn house() -> String {
    building("M-17 17V-3L0-19 17-3V17Z", GREEN.darker(0.45))
}

pub fn hotel() -> String {
    let windows = format!(r#"<path d="M-15-2h7v7h-7ZM8-2h7v7H8ZM-4 2h8v15h-8Z" fill="{WHITE}"/>"#);
    building("M-22 17V-9h8L0-20 14-9h8V17Z", RED.darker(0.1)) + &windows
}

fn building(shape: &str, color: Color) -> String {
    format!(
        r#"<path d="{shape}" fill="{color}" stroke="{WHITE}" stroke-width="7" stroke-linejoin="round" paint-order="stroke"/>"#
    )
}

pub fn bars() -> String {
    format!(
        r#"<path d="M-19-17h38M-19 17h38M-15-17v34M-5-17v34M5-17v34M15-17v34" stroke="{INK}" stroke-width="2.5" stroke-linecap="round"/>"#
    )
}

/// What a field shows, unless it is a street.
pub fn of(field: Field) -> Option<String> {
    let sign = |text, size, y, color: Color| {
        format!(
            r#"<text y="{y}" font-family="Fira Sans" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{color}">{text}</text>"#
        )
    };
    Some(match field.kind() {
        Kind::Property(Group::Ferries) => format!(
            r#"<path d="M0-17h7l1 9H-1Z" fill="{RED}"/><path d="M-10-9h22l3 11H-14Z" fill="{WHITE}" stroke="{SLATE}" stroke-width="1.5"/>
            <path d="M-7-3.500H10" stroke="{SLATE}" stroke-width="3" stroke-dasharray="3 2"/><path d="M-21 1H20l-4 12H-14Z" fill="{}"/>
            <path d="M-21 15q3.5-4 7 0t7 0 7 0 7 0 7 0 7 0" fill="none" stroke="{BLUE}" stroke-width="2.5" stroke-linecap="round"/>"#,
            group_color(Group::Ferries)
        ),
        Kind::Property(Group::Breweries) => format!(
            r#"<g transform="rotate(14)"><path d="M-3-17h6c0 9 5 10 5 16v17q0 3-3 3H-5q-3 0-3-3V-1c0-6 5-7 5-16Z" fill="{}"/>
            <path d="M-4-20h8v4h-8ZM-8 2H8v9H-8Z" fill="{YELLOW}"/><path d="M-4-2q0-3 2-6" stroke="{WHITE}" stroke-width="1.5" opacity=".6"/></g>"#,
            if field.index() < 20 {
                GREEN.darker(0.2)
            } else {
                group_color(Group::Breweries)
            }
        ),
        Kind::Property(_) => return None,
        Kind::Chance => format!(
            r#"<circle r="17" fill="{INK}"/>{}"#,
            sign("?", 27, 9.5, YELLOW)
        ),
        Kind::IncomeTax | Kind::ExtraTax => format!(
            r#"<circle cx="2" cy="2" r="16" fill="{WOOD}"/><circle r="15.5" fill="{YELLOW}" stroke="{WOOD}" stroke-width="2"/>{}"#,
            sign("kr", 18, 6.0, WOOD.darker(0.45))
        ),
        Kind::Start => format!(
            r#"<path d="M-30 0-12-13v8H30L24 0l6 5H-12v8Z" fill="{RED}" stroke="{RED}" stroke-width="2" stroke-linejoin="round"/>"#
        ),
        Kind::Jail => bars(),
        Kind::Parking => format!(
            r#"<rect x="-18" y="-18" width="36" height="36" rx="6" fill="{BLUE}"/>{}"#,
            sign("P", 30, 10.5, WHITE)
        ),
        Kind::GoToJail => format!(
            r#"<path d="M-23-5Q-20-16 0-18 20-16 23-5L16 4H-16Z" fill="{SLATE}"/><path d="M-16 2h32v7h-32Z" fill="{WHITE}" stroke="{INK}"/>
            <path d="M-16 2h32" transform="translate(0 3.5)" stroke="{INK}" stroke-width="7" stroke-dasharray="4.57"/>
            <path d="M-17 9h34Q14 19 0 19T-17 9Z" fill="{INK}"/><circle cy="-7" r="5" fill="{YELLOW}"/>"#
        ),
    })
}
