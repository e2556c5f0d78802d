//! The window, with no display.

use std::fs;

use gridgame::catalog::{Catalog, Loader};
use gridgame::store::{Home, Save, Settings};
use gridgame::table::{Entry, Seat};
use gridgame::window::{Intent, Message, NewGame};
use gridgame_api::{Outcome, Pos};
use iced::keyboard::key::Named;
use iced::keyboard::{Key, Modifiers};
use iced::mouse::Button;

use crate::headless::{Headless, click_events, key_event, new_game, place_of};
use crate::program::{Desk, library_file, plugin};

impl Headless {
    pub fn at(desk: &Desk, first: Intent) -> Self {
        Settings::change(&Home::at(desk.path()), |settings| settings.sound = false).unwrap();
        Self::open(desk.path(), Catalog::linked(), first)
    }

    pub fn playing(desk: &Desk, game: &str, level: &str) -> Self {
        Self::at(desk, Intent::Start(new_game(game, level)))
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(words, |window| {
            window.texts().iter().any(|(text, _)| text.contains(words))
        });
    }

    /// Clicks the topmost text that reads `label`.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.wait_until(label, |window| {
            window.texts().iter().any(|(text, _)| text == label)
        });
        let (_, bounds) = self
            .texts()
            .into_iter()
            .rfind(|(text, _)| text == label)
            .unwrap();
        self.feed(Some(bounds.center()), &click_events(Button::Left));
        self.finish_loading();
    }

    fn click_cell(&mut self, x: u32, y: u32) {
        self.feed(
            Some(place_of(Pos::new(x, y), self.table(), self.size)),
            &click_events(Button::Left),
        );
    }

    pub fn control(&mut self, letter: &str) {
        self.feed(
            None,
            &[key_event(Key::Character(letter.into()), Modifiers::COMMAND)],
        );
    }

    pub fn enter(&mut self, text: &str) {
        text.chars().for_each(|letter| {
            self.feed(
                None,
                &[key_event(
                    Key::Character(letter.to_string().into()),
                    Modifiers::empty(),
                )],
            )
        });
        self.press(Named::Enter);
    }

    pub fn moves(&self) -> Vec<String> {
        let played = self.table().history().iter().take(self.table().cursor());
        played
            .filter_map(|entry| {
                if let Entry::Move(command) = entry {
                    Some(command.to_string())
                } else {
                    None
                }
            })
            .collect()
    }
}

#[test]
fn one_click_on_a_card_starts_a_game_against_the_computer() {
    let desk = Desk::new();
    let mut window = Headless::at(&desk, Intent::Library);
    window.click("Connect Four");
    assert_eq!(window.table().seats(), [Seat::Human, Seat::MEDIUM]);
    window.click_cell(3, 2);
    window.wait_until("the computer answers", |window| {
        window.table().cursor() == 2
    });
    window.control("z");
    assert_eq!(window.table().cursor(), 0);
}

#[test]
fn the_form_and_the_level_string_fill_each_other() {
    let desk = Desk::new();
    let mut window = Headless::at(
        &desk,
        Intent::SetUp(new_game("fang-den-hut", "players=Anna:blue,Ben")),
    );
    window.click("Alternative");
    window.wait_for("players=Anna:blue,Ben rules=alternative");
    window.click("Ben");
    window.press(Named::End);
    window.enter("te");
    window.wait_until("the game starts", |window| window.app.table().is_some());
    assert_eq!(
        window.table().origin().again,
        "players=Anna:blue,Bente:green rules=alternative"
    );
}

#[test]
fn a_wrong_level_string_is_explained_and_starts_nothing() {
    let desk = Desk::new();
    let mut window = Headless::at(&desk, Intent::SetUp(new_game("fang-den-hut", "")));
    window.enter("hats=9");
    window.wait_for("from 1 to 6, not “9”");
    assert!(window.app.table().is_none() && !window.app.is_loading());
}

#[test]
fn arrow_keys_work_right_after_a_level_or_a_command_and_the_command_line_has_a_history() {
    let desk = Desk::new();
    let mut window = Headless::at(&desk, Intent::SetUp(new_game("sokoban", "")));
    window.enter("#########|#@    $.#|#########");
    window.wait_until("the game starts", |window| window.app.table().is_some());
    window.press(Named::ArrowRight);
    window.enter(":2r");
    window.press(Named::ArrowLeft);
    let colon = key_event(
        iced::keyboard::Key::Character(":".into()),
        Modifiers::empty(),
    );
    window.feed(None, std::slice::from_ref(&colon));
    [Named::ArrowUp, Named::Enter]
        .into_iter()
        .for_each(|key| window.press(key));
    // So quickly after Enter that the field still has the focus.
    let [up, enter, left] = [Named::ArrowUp, Named::Enter, Named::ArrowLeft]
        .map(|key| key_event(key.into(), Modifiers::empty()));
    window.press(Named::ArrowLeft);
    window.press(Named::ArrowLeft);
    window.feed(None, &[colon, up]);
    window.feed(None, &[enter, left]);
    assert_eq!(window.moves(), ["r", "rr", "l", "rr", "l", "l", "rr", "l"]);
}

#[test]
fn the_cell_cursor_plays_a_game_that_has_no_use_for_arrows() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "tic-tac-toe", "");
    [
        Named::ArrowUp,
        Named::Enter,
        Named::ArrowUp,
        Named::ArrowLeft,
        Named::Enter,
    ]
    .into_iter()
    .for_each(|key| window.press(key));
    assert_eq!(window.moves(), ["1 1", "0 0"]);
}

#[test]
fn a_press_counts_where_it_happened_even_if_the_pointer_has_moved_on_in_the_same_batch() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "tic-tac-toe", "");
    let [first, last] = [0, 2].map(|x| place_of(Pos::new(x, 0), window.table(), window.size));
    let moved = |position| iced::Event::Mouse(iced::mouse::Event::CursorMoved { position });
    let [down, up] = click_events(Button::Left);
    window.feed(Some(last), &[moved(first), down, up, moved(last)]);
    assert_eq!(window.moves(), ["0 0"]);
}

#[test]
fn a_swipe_is_an_arrow_key_and_the_middle_button_plays_nothing() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "2048", "");
    let [from, to] = [3, 0].map(|x| place_of(Pos::new(x, 1), window.table(), window.size));
    for button in [Button::Middle, Button::Left] {
        assert!(window.moves().is_empty());
        let [press, release] = click_events(button);
        window.feed(Some(from), &[press]);
        window.feed(Some(to), &[release]);
    }
    let mut by_key = Headless::playing(&desk, "2048", "");
    by_key.press(Named::ArrowLeft);
    assert!(window.moves().len() == 1 && window.moves() == by_key.moves());
}

#[test]
fn quitting_keeps_the_game_and_the_next_start_offers_it() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "tic-tac-toe", "");
    window.click_cell(2, 0);
    window.control("q");
    assert!(window.has_quit);
    drop(window);
    let mut window = Headless::at(&desk, Intent::Library);
    window.click("O to move · 1 move");
    assert_eq!(window.moves(), ["2 0"]);
}

#[test]
fn leaving_asks_first_where_a_named_save_has_changes() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "tic-tac-toe", "");
    window.control("s");
    window.enter("mine");
    window.click_cell(1, 1);
    window.control("q");
    window.click("Cancel");
    assert!(!window.has_quit);
    window.control("q");
    window.click("Save");
    assert!(window.has_quit);
    assert_eq!(
        Save::load(&desk.path().join("saves/mine.json"))
            .unwrap()
            .record
            .moves
            .len(),
        1
    );
}

#[test]
fn an_autosave_that_fails_is_reported_and_quitting_then_asks() {
    let desk = Desk::new();
    fs::write(
        desk.path().join("autosaves"),
        "a file in the folder's place",
    )
    .unwrap();
    let mut window = Headless::playing(&desk, "tic-tac-toe", "");
    window.click_cell(1, 1);
    window.click("OK");
    window.control("q");
    window.wait_for("could not be autosaved");
    assert!(!window.has_quit);
}

#[test]
fn damaged_files_in_the_data_folder_block_nothing_and_stay_as_they_are() {
    let desk = Desk::new();
    fs::create_dir(desk.path().join("autosaves")).unwrap();
    let files =
        ["settings.json", "scores.json", "autosaves/old.json"].map(|name| desk.path().join(name));
    files.iter().for_each(|file| fs::write(file, "{").unwrap());
    let mut window = Headless::open(desk.path(), Catalog::linked(), Intent::Library);
    window.click("OK");
    window.wait_for("It is cut short");
    window.click("Reversi");
    window.control("q");
    assert!(window.has_quit && files.iter().all(|file| fs::read(file).unwrap() == b"{"));
}

#[test]
fn a_solved_level_leads_to_the_next_and_is_ticked_in_the_browser() {
    let desk = Desk::new();
    let file = desk.path().join("two.txt");
    fs::write(&file, "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n").unwrap();
    let mut window = Headless::playing(&desk, "sokoban", file.to_str().unwrap());
    window.press(Named::ArrowRight);
    window.click("Next level");
    window.enter(":rr");
    window.wait_for("High scores");
    window.enter("Ann");
    window.press(Named::F4);
    window.wait_for("Ann");
    window.press(Named::Escape);
    window.press(Named::F3);
    window.wait_for("Best: 2 moves");
    [
        Named::ArrowLeft,
        Named::ArrowUp,
        Named::ArrowRight,
        Named::Enter,
    ]
    .into_iter()
    .for_each(|key| window.press(key));
    window.finish_loading();
    assert_eq!(
        (window.table().grid().width(), window.table().outcome()),
        (6, None)
    );
}

#[test]
fn a_replay_steps_through_the_moves_and_a_click_on_one_goes_there() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "tic-tac-toe", "");
    [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)]
        .into_iter()
        .for_each(|(x, y)| window.click_cell(x, y));
    window.click("Moves");
    window.click("0 1");
    assert_eq!(window.table().cursor(), 2);
    window.control("p");
    window.wait_until("the replay ends", |window| {
        window.table().outcome() == Some(&Outcome::won_by("X"))
    });
}

#[test]
fn a_hint_can_be_played_and_keeps_the_game_out_of_the_high_scores() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "sudoku", "");
    window.control("h");
    window.click("Play it");
    assert!(window.moves().len() == 1 && window.table().is_assisted());
}

#[test]
fn a_hint_in_continuo_picks_and_turns_its_card() {
    let desk = Desk::new();
    let mut window = Headless::playing(&desk, "continuo", "");
    window.control("h");
    window.wait_for("on the marked cell");
    assert!(window.moves().is_empty());
    let texts = window.texts();
    let logged = texts
        .iter()
        .find_map(|(text, _)| text.strip_prefix("Hint: place "));
    let advised: Vec<_> = logged.unwrap().split(' ').take(4).collect();
    window.enter(&format!(":click {}", advised[2..].join(" ")));
    assert_eq!(window.moves(), [format!("place {}", advised.join(" "))]);
}

#[test]
fn the_result_to_beat_is_shown() {
    let desk = Desk::new();
    let level = "######|#@ $.#|######";
    desk.feed(&["play", "sokoban", level], "rlrr\n").succeeded();
    Headless::playing(&desk, "sokoban", level).wait_for("Best: 4 moves");
}

#[test]
fn time_passes_in_a_real_time_game_until_it_is_paused() {
    let desk = Desk::new();
    let mut window = Headless::at(
        &desk,
        Intent::Start(NewGame {
            seats: vec![Seat::Human],
            ..new_game("arrakis", "")
        }),
    );
    window.wait_until("ticks pass", |window| {
        window
            .table()
            .history()
            .iter()
            .map(Entry::weight)
            .sum::<u64>()
            > 2
    });
    window.press(Named::Space);
    let revision = window.table().revision();
    std::thread::sleep(std::time::Duration::from_millis(250));
    window.send(Message::Wake);
    assert_eq!(window.table().revision(), revision);
}

#[test]
fn a_rebuilt_plugin_takes_over_the_game_and_a_broken_build_does_not() {
    let desk = Desk::new();
    let (file, mut build) = (
        desk.path().join(library_file("counters")),
        fs::read(plugin("faulty")).unwrap(),
    );
    fs::write(&file, &build).unwrap();
    let mut catalog = Catalog::default();
    catalog.add(Loader::default().load(&file).unwrap());
    let mut window = Headless::open(desk.path(), catalog, Intent::Start(new_game("faulty", "")));
    window.enter(":0 0");

    fs::write(&file, &build[..build.len() / 3]).unwrap();
    window.wait_for("The build before it keeps running");
    window.enter(":1 0");

    // The same code with another title stands for a new build.
    for at in 0..build.len() - 6 {
        if build[at..].starts_with(b"Faulty") {
            build[at..at + 6].copy_from_slice(b"Mended");
        }
    }
    fs::write(&file, &build).unwrap();
    window.wait_for("Reloaded Mended");
    window.enter(":2 0");
    assert_eq!(window.moves(), ["0 0", "1 0", "2 0"]);
}
