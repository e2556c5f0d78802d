//! The real program on the X display, side by side with `sgt-solo` from Debian's sgt-puzzles.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat, MapState};

use crate::Samples;
use crate::program::Desk;

const RUNS: usize = 15;

/// Whether a window is on screen and, if so, whether something is drawn across its upper part.
fn look(display: &impl Connection) -> Option<bool> {
    let children = display
        .query_tree(display.setup().roots[0].root)
        .ok()?
        .reply()
        .ok()?
        .children;
    children.into_iter().find_map(|window| {
        let is_shown = display
            .get_window_attributes(window)
            .ok()?
            .reply()
            .ok()?
            .map_state
            == MapState::VIEWABLE;
        let size = display
            .get_geometry(window)
            .ok()?
            .reply()
            .ok()
            .filter(|size| is_shown && size.width > 100)?;
        let line = display
            .get_image(
                ImageFormat::Z_PIXMAP,
                window,
                0,
                size.height as i16 * 3 / 10,
                size.width,
                1,
                u32::MAX,
            )
            .ok()?
            .reply()
            .ok()?;
        Some(
            line.data
                .chunks(4)
                .collect::<Vec<_>>()
                .windows(2)
                .filter(|pair| pair[0] != pair[1])
                .count()
                >= 8,
        )
    })
}

/// The time that all threads of a process have spent on a processor.
fn processor_millis(process: u32) -> f64 {
    let threads = std::fs::read_dir(format!("/proc/{process}/task"))
        .unwrap()
        .flatten();
    let nanos = |thread: std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("schedstat"))
            .ok()?
            .split(' ')
            .next()?
            .parse::<f64>()
            .ok()
    };
    threads.filter_map(nanos).sum::<f64>() / 1e6
}

/// Milliseconds to a window and to a picture in it, then MiB resident and idle milliseconds a second.
fn launch(display: &impl Connection, command: &[&str]) -> [f64; 4] {
    let (desk, started) = (Desk::new(), Instant::now());
    let mut child = Command::new(command[0])
        .args(&command[1..])
        .env("GRIDGAME_HOME", desk.path())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let wait_for = |done: fn(Option<bool>) -> bool| {
        while !done(look(display)) {
            assert!(
                started.elapsed() < Duration::from_secs(20),
                "{command:?} shows nothing"
            );
            std::thread::sleep(Duration::from_micros(500));
        }
        started.elapsed().as_secs_f64() * 1e3
    };
    let (window, picture) = (
        wait_for(|seen| seen.is_some()),
        wait_for(|seen| seen == Some(true)),
    );
    std::thread::sleep(Duration::from_millis(700));
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let resident: f64 = status
        .lines()
        .find_map(|line| {
            line.strip_prefix("VmRSS:")?
                .trim_end_matches("kB")
                .trim()
                .parse()
                .ok()
        })
        .unwrap();
    let busy = processor_millis(child.id());
    std::thread::sleep(Duration::from_millis(250));
    let idle = (processor_millis(child.id()) - busy).max(0.0) * 4.0;
    child.kill().unwrap();
    child.wait().unwrap();
    wait_for(|seen| seen.is_none());
    [window, picture, resident / 1024.0, idle]
}

pub fn run() {
    let Ok((display, _)) = x11rb::connect(None) else {
        return println!("skipped: it needs an empty X display, such as xvfb-run gives");
    };
    let (gridgame, solo) = (env!("CARGO_BIN_EXE_gridgame"), "/usr/games/sgt-solo");
    let mut programs = vec![
        ("gridgame sudoku", vec![gridgame, "sudoku"]),
        ("gridgame", vec![gridgame]),
    ];
    programs.extend(
        std::path::Path::new(solo)
            .exists()
            .then(|| ("sgt-solo", vec![solo])),
    );
    let runs: Vec<Vec<_>> = (0..RUNS)
        .map(|_| {
            programs
                .iter()
                .map(|(_, command)| launch(&display, command))
                .collect()
        })
        .collect();
    println!("{:16}  window ms  picture ms  resident MiB  idle ms/s", "");
    for (index, (name, _)) in programs.iter().enumerate() {
        let [window, picture, resident, idle] = [0, 1, 2, 3].map(|figure| {
            runs.iter()
                .map(|run| run[index][figure])
                .collect::<Samples>()
                .median()
        });
        println!("{name:16}  {window:9.1}  {picture:10.1}  {resident:12.1}  {idle:9.2}");
    }
}
