//! End to end: the real program, real plugin files, and the window's own update loop.

mod authoring;
mod drawing;
mod headless;
mod history;
mod keyboard;
mod levels;
mod monkey;
mod play;
mod program;
mod real_window;
mod same_as_plugin;
mod saves;
mod scores;
mod tables;
mod window;
