//! Random input through the window's own update loop: no panic, no fault, and bounded caches.
//!
//! `GRIDGAME_INPUTS` sets the number of inputs for each game, and `GRIDGAME_ONLY` names one game.

use gridgame::store::{Home, Save};
use gridgame::window::{Intent, Message, NewGame};
use gridgame_api::Rng;
use iced::keyboard::key::Named;
use iced::keyboard::{Key, Modifiers};
use iced::mouse::{self, Button, ScrollDelta};
use iced::{Event, Point, Size};

use crate::headless::{Headless, board_bounds, click_events, key_event, new_game};
use crate::program::Desk;
use crate::tables::wanted_games;

/// What the limits of the caches add up to, with one large picture to spare in each generation.
const MOST_CACHE_BYTES: usize = 220 << 20;

fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    rng.pick(items).unwrap().clone()
}

fn key(rng: &mut Rng) -> Event {
    use Named::*;
    let shift = if rng.chance(1, 8) {
        Modifiers::SHIFT
    } else {
        Modifiers::empty()
    };
    // Without `v`, `/` and `.`, no typing can name a file outside the data folder.
    let letter = pick(
        rng,
        &[
            "1", "2", "5", "9", "0", "a", "c", "l", "r", "u", "d", "p", "é", ":",
        ],
    );
    match rng.below(20) {
        0..=10 => key_event(
            pick(rng, &[ArrowUp, ArrowDown, ArrowLeft, ArrowRight]).into(),
            shift,
        ),
        11..=15 => key_event(
            pick(
                rng,
                &[
                    Enter, Enter, Space, Space, Escape, Escape, Backspace, Tab, PageUp, PageDown,
                ],
            )
            .into(),
            shift,
        ),
        16..=18 => key_event(Key::Character(letter.into()), shift),
        _ => key_event(
            Key::Character(
                pick(
                    rng,
                    &["z", "z", "y", "y", "+", "-", "0", "0", "h", "p", "r"],
                )
                .into(),
            ),
            Modifiers::COMMAND,
        ),
    }
}

fn one_input(window: &mut Headless, id: &str, home: &Home, rng: &mut Rng) {
    let area = if rng.chance(1, 8) {
        iced::Rectangle::with_size(window.size)
    } else {
        board_bounds(window.size)
    };
    let at = Some(Point::new(
        area.x + rng.below(area.width as u32) as f32,
        area.y + rng.below(area.height as u32) as f32,
    ));
    let is_elsewhere = window
        .app
        .table()
        .is_none_or(|table| table.about().id != id);
    let mut go = |intent| {
        window.send(Message::Go(intent));
        window.finish_loading();
    };
    match rng.below(1_000) {
        0..2 => go(pick(
            rng,
            &[
                Intent::Library,
                Intent::SetUp(new_game(id, "")),
                Intent::Quick("reversi".into()),
            ],
        )),
        2..4 => Save::list(&home.autosaves())
            .into_iter()
            .take(1)
            .for_each(|path| go(Intent::Open(path))),
        4 => go(Intent::Quick(id.into())),
        5..100 if is_elsewhere => go(Intent::Start(NewGame {
            seed: Some(rng.bits()),
            ..new_game(id, "")
        })),
        5..7 => window.resize(Size::new(
            800.0 + rng.below(700) as f32,
            600.0 + rng.below(400) as f32,
        )),
        7 => window.send(Message::Density(pick(rng, &[1.0, 1.0, 1.0, 1.5, 2.0]))),
        // No clicks in dialogs: one could open the system's file dialog.
        ..400 if window.app.has_dialog() => window.press(Named::Escape),
        _ if window.app.has_dialog() => window.feed(None, &[key(rng)]),
        8..400 => window.feed(None, &[key(rng)]),
        400..680 => window.feed(at, &click_events(Button::Left)),
        680..750 => window.feed(at, &click_events(Button::Right)),
        750..770 => window.feed(
            at,
            &[Event::Mouse(mouse::Event::WheelScrolled {
                delta: ScrollDelta::Lines {
                    x: 0.0,
                    y: pick(rng, &[-3.0, -1.0, 1.0]),
                },
            })],
        ),
        770..850 => {
            let [down, up] = click_events(pick(rng, &[Button::Left, Button::Left, Button::Middle]));
            window.feed(at, &[pick(rng, &[down, up])]);
        }
        _ => window.feed(at, &[]),
    }
}

#[test]
fn random_input_never_breaks_the_window() {
    let count = std::env::var("GRIDGAME_INPUTS").map_or(500, |count| count.parse().unwrap());
    for game in wanted_games() {
        let (desk, id, rng) = (Desk::new(), game.about().id.as_str(), &mut Rng::new(1));
        let (home, mut window) = (
            Home::at(desk.path()),
            Headless::at(&desk, Intent::Start(new_game(id, ""))),
        );
        let (mut most_bytes, mut most_moves) = (0, 0);
        for number in 0..count {
            one_input(&mut window, id, &home, rng);
            if number % 8 == 0 {
                window.frame();
            }
            if window.app.has_dialog() {
                let fault = window.texts().into_iter().find(|(text, _)| {
                    text.contains("panicked") || text.contains("last good position")
                });
                assert_eq!(fault, None, "{id}, input {number}");
            }
            most_bytes = most_bytes.max(window.app.cache_bytes());
            most_moves = most_moves.max(window.app.table().map_or(0, |table| table.cursor()));
        }
        println!(
            "{id}: {count} inputs, up to {most_moves} moves in a game and {} MiB in caches",
            most_bytes >> 20
        );
        assert!(most_bytes < MOST_CACHE_BYTES, "{id}");
    }
}
