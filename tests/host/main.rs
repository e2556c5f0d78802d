//! What players meet: the real program, real plugin files, and the window's own update loop.

mod headless;
mod history;
mod levels;
mod monkey;
mod play;
mod plugins;
#[path = "../authoring/program.rs"]
#[allow(dead_code)]
mod program;
mod real_window;
mod saves;
mod scores;
mod tables;
mod window;
