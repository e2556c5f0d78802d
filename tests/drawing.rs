//! What the window's pixels show, however they came about.

use gridgame::paint::{Geometry, Oven, Rect};
use gridgame::store::{Home, Settings};
use gridgame::table::{Input, Table};
use gridgame::window::Message;
use gridgame_api::Image;
use iced::Size;
use iced::keyboard::Modifiers;
use iced::keyboard::key::Named;
use resvg::tiny_skia::{IntRect, Pixmap};

use crate::headless::{Headless, board_bounds, key_event};
use crate::program::Desk;
use crate::tables::table;

fn without_animations() -> Desk {
    let desk = Desk::new();
    Settings::change(&Home::at(desk.path()), |settings| {
        settings.animations = false
    })
    .unwrap();
    desk
}

/// The board's part of the next frame.
fn board(window: &mut Headless) -> Pixmap {
    let bounds = board_bounds(window.size).snap().unwrap();
    let part = IntRect::from_xywh(0, bounds.y as i32, bounds.width, bounds.height).unwrap();
    window.present().clone_rect(part).unwrap()
}

#[test]
fn a_growing_board_keeps_every_card_in_view() {
    let mut table = table("continuo", "", 1, &[]);
    let mut geometry = Geometry::of(&table);
    let first = geometry.bounds;
    let moves = |table: &mut Table| {
        table
            .moves()
            .unwrap()
            .into_iter()
            .filter(|command| command != "cheat")
    };
    let row = |command: &String| command.rsplit(' ').next().unwrap().parse::<u32>().unwrap();
    while let Some(lowest) = moves(&mut table).max_by_key(row) {
        table.apply(Input::Command(lowest)).unwrap();
        geometry.follow(&table);
        let [from, _, to, _] = geometry.bounds.corners();
        for (cell, _) in table.grid().iter().filter(|(_, look)| look.text.is_some()) {
            let [top_left, _, bottom_right, _] = geometry.frame(cell).unwrap().corners();
            assert!(from.y <= top_left.y && bottom_right.y <= to.y, "{cell}");
        }
    }
    assert!(geometry.bounds.height > 3.0 * first.height);
}

#[test]
fn after_a_resize_the_board_becomes_as_sharp_as_one_that_began_at_that_size() {
    let (desk, size) = (without_animations(), Size::new(900.0, 700.0));
    let mut resized = Headless::playing(&desk, "fang-den-hut", "");
    board(&mut resized);
    resized.resize(size);
    let stretched = board(&mut resized);

    Settings::change(&Home::at(desk.path()), |settings| {
        settings.window_size = (900, 700)
    })
    .unwrap();
    let sharp = board(&mut Headless::playing(&desk, "fang-den-hut", ""));
    assert!(stretched != sharp);
    resized.wait_until("it is sharp", |window| board(window) == sharp);
}

#[test]
fn a_huge_backdrop_is_as_sharp_as_a_small_one() {
    let look = Image::drawing(r##"<path d="M0 0H100V100Z" fill="#f00"/>"##).into();
    let (mut oven, view) = (Oven::new(Default::default(), None), Rect::sized((64, 64)));
    let place = Rect::sized((20_000, 20_000)).moved(-9_000, -9_000);
    let (close_up, at) = oven.bake_in_view(&look, place, view, view);
    assert_eq!(at, view);
    for (x, y) in (1..63).map(|step| (step, step)) {
        let alpha = |x: usize| close_up.row(y)[x][3];
        assert_eq!([alpha(x - 1), alpha(x + 1)], [0, 255], "at {x} {y}");
    }
}

#[test]
fn what_is_repainted_bit_by_bit_equals_a_fresh_picture() {
    let desk = without_animations();
    for (game, level, commands) in [
        ("reversi", "", [":f5", ":d6", ":undo"]),
        (
            "fang-den-hut",
            "order=given dice=2,3,4",
            [":home r1", ":home r15", ":click 9 1"],
        ),
        ("tic-tac-toe", "300 5", [":7 7", ":299 0", ":150 151"]),
    ] {
        let played = |watched: bool| {
            let mut window = Headless::playing(&desk, game, level);
            window.resize(window.size);
            for command in commands {
                window.enter(command);
                watched.then(|| window.present());
            }
            if !watched {
                // To the other theme and back, so that no chunk is left.
                window.send(Message::SystemTheme(iced::theme::Mode::Dark));
                window.frame();
                window.send(Message::SystemTheme(iced::theme::Mode::Light));
            }
            board(&mut window)
        };
        assert!(played(true) == played(false), "{game}");
    }
}

#[test]
fn a_board_that_moves_leaves_what_lies_over_it() {
    let desk = without_animations();
    let mut window = Headless::playing(&desk, "arrakis", "random size=128");
    window.press(Named::Space);
    let at_first = board(&mut window);
    window.feed(
        None,
        &[key_event(Named::ArrowDown.into(), Modifiers::SHIFT)],
    );
    let scrolled = board(&mut window);
    // A new buffer is painted whole, with the map in the board's corner.
    window.resize(window.size);
    assert!(scrolled != at_first && scrolled == board(&mut window));
}
