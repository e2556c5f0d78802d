//! From an input to the pixels of the next frame, in a window of 1120×760.

use std::time::Duration;

use gridgame::catalog::{Catalog, Loader};
use gridgame::store::{Home, Settings};
use gridgame::table::Input;
use gridgame::window::{Intent, Message};
use gridgame_api::{Pos, Rng};
use iced::keyboard::key::Named;
use iced::keyboard::{Key, Modifiers};
use iced::mouse::{self, Button, ScrollDelta};
use iced::{Event, Point, Vector};

use crate::headless::{Headless, board_bounds, click_events, key_event, new_game};
use crate::program::Desk;
use crate::tables::{play_randomly, plugin_of, table, wanted_games};
use crate::{Samples, millis};

/// By then a zoomed board has been baked at its new size.
const SHARP_AFTER: Duration = Duration::from_millis(700);

fn open(desk: &Desk, first: Intent, plugin: Option<&str>) -> Headless {
    Settings::change(&Home::at(desk.path()), |settings| settings.sound = false).unwrap();
    let mut catalog = Catalog::linked();
    plugin.inspect(|id| catalog.add(Loader::default().load(plugin_of(id).as_ref()).unwrap()));
    let mut window = Headless::open(desk.path(), catalog, first);
    window.present();
    window
}

fn playing(desk: &Desk, id: &str, level: &str, as_plugin: bool) -> Headless {
    let mut window = open(
        desk,
        Intent::Start(new_game(id, level)),
        as_plugin.then_some(id),
    );
    if window.table().about().ticks_per_second.is_some() {
        window.press(Named::Space);
    }
    window
}

fn to_next_frame(window: &mut Headless, input: impl FnOnce(&mut Headless)) -> f64 {
    millis(|| {
        input(window);
        window.present();
    })
}

fn apply(window: &mut Headless, input: Input) -> f64 {
    to_next_frame(window, |window| window.send(Message::from(input)))
}

/// The frames that follow by themselves, at 60 Hz.
fn frames_for(window: &mut Headless, time: Duration) -> Vec<f64> {
    let frame = |_| {
        std::thread::sleep(Duration::from_millis(16));
        to_next_frame(window, |_| ())
    };
    (0..time.as_millis() / 16).map(frame).collect()
}

/// Letters into the command line, with its completion.
fn typing(window: &mut Headless) -> Samples {
    let letter = |letter: char| {
        let key = key_event(
            Key::Character(letter.to_string().into()),
            Modifiers::empty(),
        );
        to_next_frame(window, |window| window.feed(None, &[key]))
    };
    ":restart or something else".chars().map(letter).collect()
}

fn wheel(notches: f32) -> [Event; 1] {
    [Event::Mouse(mouse::Event::WheelScrolled {
        delta: ScrollDelta::Lines { x: 0.0, y: notches },
    })]
}

/// A move of a random game, an undo, a move of the pointer, and a typed letter.
pub fn input() {
    println!(
        "{:28}  {:>14}  {:>14}  {:>14}  {:>14}  {:>14}   ms: median (95th percentile)",
        "", "move", "move, plugin", "undo", "pointer", "typing"
    );
    let large = [
        ("tic-tac-toe", "1000 5"),
        ("mines", "100x100 1500"),
        ("matador", "players=6"),
    ];
    let games = wanted_games();
    let ids = || games.iter().map(|game| game.about().id.as_str());
    let large = large
        .into_iter()
        .filter(|(id, _)| ids().any(|wanted| wanted == *id));
    for (id, level) in ids().map(|id| (id, "")).chain(large) {
        let (desk, rng) = (Desk::new(), &mut Rng::new(3));
        let mut inputs = play_randomly(&mut table(id, level, 1, &[]), 150, rng);
        // Not the last: the end of a game is written to the statistics.
        inputs.pop();
        let mut windows = [false, true].map(|as_plugin| playing(&desk, id, level, as_plugin));
        let [linked, plugin] = windows.each_mut().map(|window| {
            inputs
                .iter()
                .map(|input| apply(window, input.clone()))
                .collect::<Samples>()
        });
        let board = board_bounds(windows[0].size);
        std::thread::sleep(Duration::from_millis(700));
        let mut anywhere = || {
            Point::new(
                rng.below(board.width as u32) as f32,
                board.y + rng.below(board.height as u32) as f32,
            )
        };
        let pointer: Samples = (0..100)
            .map(|_| to_next_frame(&mut windows[0], |window| window.feed(Some(anywhere()), &[])))
            .collect();
        let undo: Samples = (0..inputs.len().min(40))
            .map(|_| apply(&mut windows[0], Input::Undo))
            .collect();
        let (typing, name) = (typing(&mut windows[0]), format!("{id} {level}"));
        println!("{name:28}  {linked:>14}  {plugin:>14}  {undo:>14}  {pointer:>14}  {typing:>14}");
    }
}

/// One cell, pan and zoom on small and large boards seen whole, and scrolling through a large collection.
pub fn scale() {
    println!(
        "{:26}  {:>14}  {:>14}  {:>14}  {:>10}   ms: median (95th percentile)",
        "", "one cell", "zoom", "pan", "sharpening"
    );
    let boards = [
        ("tic-tac-toe", "50 5"),
        ("tic-tac-toe", "1000 5"),
        ("fang-den-hut", ""),
        ("matador", ""),
        ("arrakis", "random size=128"),
    ];
    for (id, level) in boards {
        let desk = Desk::new();
        let mut window = playing(&desk, id, level, false);
        let centre = board_bounds(window.size).center();
        window.feed(
            None,
            &[key_event(Key::Character("0".into()), Modifiers::COMMAND)],
        );
        window.present();
        frames_for(&mut window, SHARP_AFTER);
        let click = |index: i16| {
            let place =
                centre + Vector::new(f32::from(index % 10 - 5), f32::from(index / 10 - 5)) * 50.0;
            to_next_frame(&mut window, |window| {
                window.feed(Some(place), &click_events(Button::Left))
            })
        };
        let one_cell = if id == "tic-tac-toe" {
            (0..100).map(click).collect::<Samples>().to_string()
        } else {
            String::new()
        };
        // In and out again, short of the closest zoom, where a notch would change nothing.
        let depth = if window.table().grid().width() > 100 {
            20
        } else {
            6
        };
        let notches = [1.0, -1.0, 1.0, -1.0]
            .into_iter()
            .flat_map(|way| std::iter::repeat_n(way, depth))
            .chain([1.0; 3]);
        let zoom: Samples = notches
            .map(|notch| {
                to_next_frame(&mut window, |window| {
                    window.feed(Some(centre), &wheel(notch))
                })
            })
            .collect();
        let sharpening = Samples::from_iter(frames_for(&mut window, SHARP_AFTER)).at(1.0);
        window.feed(Some(centre), &click_events(Button::Middle)[..1]);
        window.present();
        let drag = |step: i32| {
            to_next_frame(&mut window, |window| {
                window.feed(
                    Some(centre + Vector::new(5.0, 3.0) * (step % 40 - 20).abs() as f32),
                    &[],
                )
            })
        };
        let pan: Samples = (0..80).map(drag).collect();
        println!(
            "{:26}  {one_cell:>14}  {zoom:>14}  {pan:>14}  {sharpening:>10.2}",
            format!("{id} {level}")
        );
    }

    let Some(corpus) = std::env::var_os("GRIDGAME_CORPUS") else {
        return;
    };
    let (desk, file) = (
        Desk::new(),
        std::path::Path::new(&corpus).join("sokoban/sven.xsb"),
    );
    let mut window = open(
        &desk,
        Intent::SetUp(new_game("sokoban", file.to_str().unwrap())),
        None,
    );
    let shown =
        millis(|| window.wait_until("the levels are listed", |window| window.texts().len() > 40));
    let notch = |_| {
        std::thread::sleep(Duration::from_millis(16));
        to_next_frame(&mut window, |window| {
            window.feed(Some(Point::new(700.0, 400.0)), &wheel(-2.0))
        })
    };
    println!(
        "level browser on sven.xsb: listed after {shown:.0} ms; scrolling {}",
        (0..200).map(notch).collect::<Samples>()
    );
}

/// A tick of Arrakis with its redraw, through the plugin file, with a marching army in view. The
/// order gives two fifths of all units a new target.
pub fn real_time() {
    println!(
        "{:22}  {:>14}  {:>10}   ms: median (95th percentile)",
        "", "tick", "with order"
    );
    for (side, units) in [(128, 500), (405, 500), (128, 5_000)] {
        let desk = Desk::new();
        let mut window = playing(
            &desk,
            "arrakis",
            &gridgame_arrakis::crowded_map(side, units),
            true,
        );
        let (mut ticks, mut ordered) = (Vec::new(), Vec::new());
        for target in [2, 6, 3, 5, 4].map(|eighths| Pos::new(side * eighths / 8, side * 5 / 16)) {
            // Selecting the army twice brings it into view.
            (0..2).for_each(|_| _ = apply(&mut window, Input::Command("select army".into())));
            let (order, before) = (
                Input::Command(format!("attack 1-{} {target}", units * 2 / 5)),
                window.table().cursor(),
            );
            ordered.push(to_next_frame(&mut window, |window| {
                [order, Input::Tick(1)]
                    .into_iter()
                    .for_each(|input| window.send(input.into()))
            }));
            assert_eq!(
                window.table().cursor(),
                before + 2,
                "the order is carried out"
            );
            ticks.extend((0..25).map(|_| apply(&mut window, Input::Tick(1))));
        }
        let (ticks, ordered) = (Samples::from_iter(ticks), Samples::from_iter(ordered));
        println!(
            "{:22}  {ticks:>14}  {:>10.2}",
            format!("{side}×{side}, {units} units"),
            ordered.median()
        );
    }
}
