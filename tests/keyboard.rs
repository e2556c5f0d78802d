//! The window by keyboard alone.

use gridgame::table::Seat;
use gridgame::window::Intent;
use iced::Size;
use iced::keyboard::Modifiers;
use iced::keyboard::key::Named::{self, ArrowDown, ArrowRight, ArrowUp, Enter, Escape, Space, Tab};

use crate::headless::{Headless, key_event, new_game};
use crate::program::Desk;

impl Headless {
    fn keys(&mut self, keys: &[Named]) {
        keys.iter().for_each(|&key| self.press(key));
    }

    fn tab_back(&mut self) {
        self.feed(None, &[key_event(Tab.into(), Modifiers::SHIFT)]);
    }
}

#[test]
fn tab_and_the_arrows_reach_the_choices_of_the_set_up() {
    let desk = Desk::new();
    let mut window = Headless::at(&desk, Intent::SetUp(new_game("reversi", "")));
    window.wait_for("White");
    // From the level string up to White's seats and Black's, and along to `easy`.
    window.keys(&[ArrowUp, Space, ArrowUp, ArrowRight, Enter]);
    window.keys(&[ArrowDown, ArrowDown, ArrowDown, Enter]);
    window.wait_until("the game starts", |window| window.app.table().is_some());
    assert_eq!(window.table().seats(), [Seat::EASY, Seat::Human]);
}

#[test]
fn the_form_scrolls_to_the_choice_that_has_the_focus() {
    let desk = Desk::new();
    let mut window = Headless::at(&desk, Intent::SetUp(new_game("matador", "players=6")));
    window.resize(Size::new(800.0, 600.0));
    let corner = |window: &mut Headless| {
        let part = resvg::tiny_skia::IntRect::from_xywh(0, 52, 200, 60).unwrap();
        window.present().clone_rect(part).unwrap()
    };
    let at_the_top = corner(&mut window);
    window.tab_back();
    assert!(corner(&mut window) != at_the_top);
}

#[test]
fn tab_reaches_the_panel_and_a_button_that_takes_another_s_place_is_not_pressed() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "matador", "order=given dice=1,2");
    window.keys(&[Tab, Space]);
    assert_eq!(window.moves(), ["roll"]);
    // "Buy" stands where "Roll" stood, so the focus starts again: Buy, then Pass.
    window.keys(&[Tab, Tab, Enter]);
    assert_eq!(window.moves(), ["roll", "pass"]);
}

#[test]
fn the_focus_stays_inside_a_dialog() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "sudoku", "");
    window.control(",");
    window.keys(&[Tab, Tab, ArrowDown, ArrowRight, Space]);
    window.keys(&[Escape]);
    let stored = gridgame::store::Settings::load(&gridgame::store::Home::at(desk.path()));
    assert!(!stored.unwrap().animations && !window.app.has_dialog());
}

#[test]
fn in_connect_four_enter_drops_a_disc_only_where_one_is_shown() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "connect-four", "");
    window.keys(&[Enter, ArrowRight, Enter]);
    // The first Enter only shows the other player the column.
    window.keys(&[Enter]);
    assert_eq!(window.moves(), ["5"]);
    window.keys(&[Enter]);
    // After a move that was typed, or the computer's, one's own column is shown again.
    window.enter(":1");
    window.keys(&[Enter]);
    assert_eq!(window.moves(), ["5", "5", "1", "5"]);
}

#[test]
fn the_library_comes_back_at_the_game_that_was_left_and_enter_goes_on_with_it() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "reversi", "");
    window.enter(":f5");
    window.control("l");
    window.keys(&[Enter]);
    window.finish_loading();
    assert_eq!(window.moves(), ["f5"]);
}

#[test]
fn escape_goes_back_from_the_set_up_to_the_game() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "reversi", "");
    window.enter(":f5");
    window.keys(&[Named::F3]);
    window.wait_for("PLAYERS");
    window.keys(&[Escape]);
    assert_eq!(window.moves(), ["f5"]);
}
