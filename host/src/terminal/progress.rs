//! Progress on standard error, shown only on a terminal and only for work that takes a while.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(300);

/// Runs `work` with a callback that shows how far it has come.
pub fn watched<T>(doing: &str, work: impl FnOnce(&mut dyn FnMut(u64) -> bool) -> T) -> T {
    let (started, mut spinner) = (Instant::now(), None);
    let result = work(&mut |count| {
        if started.elapsed() > PATIENCE {
            let spinner = spinner.get_or_insert_with(|| {
                styled(ProgressBar::no_length(), "{spinner} {msg} {human_pos}")
                    .with_message(doing.to_owned())
            });
            spinner.set_position(count);
        }
        true
    });
    spinner.inspect(ProgressBar::finish_and_clear);
    result
}

pub fn bar(steps: usize) -> ProgressBar {
    styled(
        ProgressBar::new(steps as u64),
        "{bar:30} {pos}/{len}  {elapsed}, about {eta} to go  {msg}",
    )
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    bar.with_style(ProgressStyle::with_template(template).expect("the templates above are valid"))
}
