//! Times the host. `cargo bench -p gridgame --bench host` runs every part; name parts after `--`
//! to run only those. docs/performance.md has the figures and says what each one is.

#[path = "../../tests/headless.rs"]
#[allow(dead_code, reason = "shared with the tests")]
mod headless;
mod history;
mod interfaces;
#[path = "../../tests/program.rs"]
#[allow(dead_code, reason = "shared with the tests")]
mod program;
#[cfg(target_os = "linux")]
mod start;
#[path = "../../tests/tables.rs"]
#[allow(dead_code, reason = "shared with the tests")]
mod tables;
mod window;

use std::time::Instant;

fn main() {
    let parts: &[(&str, fn())] = &[
        ("history", history::run),
        ("lines", interfaces::lines),
        ("search", interfaces::search),
        ("input", window::input),
        ("scale", window::scale),
        ("real-time", window::real_time),
        #[cfg(target_os = "linux")]
        ("start", start::run),
    ];
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    for (name, run) in parts
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|part| part == name))
    {
        println!("\n## {name}");
        run();
    }
}

fn millis(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e3
}

struct Samples(Vec<f64>);

impl Samples {
    fn at(&self, share: f64) -> f64 {
        self.0[((self.0.len() - 1) as f64 * share).round() as usize]
    }

    fn median(&self) -> f64 {
        self.at(0.5)
    }
}

impl FromIterator<f64> for Samples {
    fn from_iter<I: IntoIterator<Item = f64>>(samples: I) -> Self {
        let mut samples: Vec<_> = samples.into_iter().collect();
        samples.sort_by(f64::total_cmp);
        Self(samples)
    }
}

/// The median, and in brackets the 95th percentile.
impl std::fmt::Display for Samples {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(&format!("{:.2} ({:.2})", self.median(), self.at(0.95)))
    }
}
