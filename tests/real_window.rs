//! The program in a real X11 window, driven with xdotool.

use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use gridgame::store::{Home, Save, Scores, Settings};
use gridgame::table::Entry;
use gridgame_api::Pos;
use iced::Size;

use crate::headless::place_of;
use crate::program::{Desk, Ran};
use crate::tables::{plugin_of, table};

const SIZE: Size = Size::new(1_000.0, 700.0);

struct Window {
    program: Child,
    id: String,
    /// There is one pointer and one focus, so these tests take turns.
    _display: MutexGuard<'static, ()>,
}

fn xdotool(arguments: &[&str]) -> String {
    Ran::from(
        Command::new("timeout")
            .args(["30", "xdotool"])
            .args(arguments),
    )
    .succeeded()
}

#[track_caller]
fn eventually(what: &str, done: impl Fn() -> bool) {
    let started = Instant::now();
    while !done() {
        assert!(started.elapsed() < Duration::from_secs(20), "never: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Window {
    /// Opens the window, and waits until it has this title.
    fn open(desk: &Desk, arguments: &[&str], title: &str) -> Self {
        static DISPLAY: Mutex<()> = Mutex::new(());
        let display = DISPLAY
            .lock()
            .unwrap_or_else(std::sync::PoisonError::into_inner);
        Settings::change(&Home::at(desk.path()), |settings| {
            settings.window_size = (SIZE.width as u16, SIZE.height as u16)
        })
        .unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridgame"));
        command
            .args(arguments)
            .env("GRIDGAME_HOME", desk.path())
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env_remove("WAYLAND_DISPLAY");
        let mut window = Self {
            program: command.spawn().unwrap(),
            id: String::new(),
            _display: display,
        };
        window.wait_for_title(title);
        xdotool(&["windowfocus", "--sync", &window.id, "sleep", "0.5"]);
        window
    }

    fn wait_for_title(&mut self, title: &str) {
        self.id = xdotool(&[
            "search",
            "--sync",
            "--all",
            "--onlyvisible",
            "--pid",
            &self.program.id().to_string(),
            "--name",
            title,
        ])
        .trim()
        .into();
    }

    fn mouse(&self, x: f32, y: f32, action: &str) {
        xdotool(&[
            "mousemove",
            "--window",
            &self.id,
            &x.round().to_string(),
            &y.round().to_string(),
            "sleep",
            "0.1",
            action,
            "1",
            "sleep",
            "0.1",
        ]);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.program.kill().and_then(|()| self.program.wait()).ok();
    }
}

#[test]
#[ignore = "needs an X display and xdotool"]
fn fang_den_hut_is_won_by_mouse_alone_linked_in_and_as_a_plugin() {
    const LEVEL: &str = "hats=1 order=given dice=5,5,5";
    let (board, plugin) = (
        table("fang-den-hut", LEVEL, 0, &[]),
        plugin_of("fang-den-hut"),
    );
    for source in [&[][..], &["--plugin", &plugin]] {
        let desk = Desk::new();
        let window = Window::open(
            &desk,
            &[source, &["fang-den-hut", LEVEL]].concat(),
            "Fang den Hut",
        );
        // Green clicks from home to r4, Red drags from home to r9, and Green clicks on to r9.
        let steps = [
            (8, 0, "click"),
            (12, 1, "click"),
            (16, 8, "mousedown"),
            (15, 6, "mousedown"),
            (15, 4, "mouseup"),
            (12, 1, "click"),
            (15, 4, "click"),
        ];
        for (x, y, action) in steps {
            let place = place_of(Pos::new(x, y), &board, SIZE);
            window.mouse(place.x, place.y, action);
        }
        let won = || {
            Scores::load(&Home::at(desk.path()))
                .unwrap()
                .of("fang-den-hut")
                .is_some_and(|scores| scores.won == 1)
        };
        eventually("the win is counted", won);
    }
}

#[test]
#[ignore = "needs an X display and xdotool"]
fn keys_alone_pick_a_game_and_play_it_and_a_kill_loses_nothing() {
    let desk = Desk::new();
    let mut window = Window::open(&desk, &[], "gridgame");
    xdotool(&["type", "soko"]);
    xdotool(&[
        "key",
        "F3",
        "sleep",
        "0.5",
        "type",
        "#########|#@    $.#|#########",
    ]);
    xdotool(&["key", "Return"]);
    window.wait_for_title("Sokoban");
    xdotool(&["key", "Right", "type", ":2r"]);
    xdotool(&["key", "Return", "Left"]);
    let kept = || {
        let newest = Save::list(&Home::at(desk.path()).autosaves())
            .into_iter()
            .next();
        newest.is_some_and(|path| {
            Save::load(&path).unwrap().record.moves
                == ["r", "rr", "l"]
                    .map(|step| Entry::Move(step.into()))
                    .into_iter()
                    .collect()
        })
    };
    eventually("the moves are autosaved", kept);
    drop(window);
    assert!(kept());
}

#[test]
#[ignore = "needs an X display and xdotool"]
fn dead_keys_and_compose_sequences_type_their_letters() {
    let desk = Desk::new();
    let _window = Window::open(&desk, &[], "gridgame");
    xdotool(&[
        "key",
        "ctrl+comma",
        "sleep",
        "0.3",
        "key",
        "shift+Tab",
        "sleep",
        "0.3",
    ]);
    let keys = [
        "dead_acute",
        "e",
        "Multi_key",
        "o",
        "slash",
        "dead_caron",
        "r",
    ];
    xdotool(&[&["key", "--delay", "150"], &keys[..]].concat());
    let name = || Settings::load(&Home::at(desk.path())).unwrap().name;
    eventually("the name has its accents", || name() == "éøř");
}
