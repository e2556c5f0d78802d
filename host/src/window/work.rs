//! Slow work on other threads, and the alarm clock.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crate::paint::Waker;

/// Work under way. Dropping this cancels it and discards its results, so none is ever stale.
pub struct Work<T> {
    results: mpsc::Receiver<T>,
    progress: Arc<AtomicU64>,
    pub started: Instant,
}

/// The thread's end of a [`Work`].
pub struct Worker<T> {
    results: mpsc::Sender<T>,
    progress: Weak<AtomicU64>,
    waker: Waker,
}

impl<T> Worker<T> {
    /// Reports progress, and says whether anyone still waits.
    pub fn go_on(&self, progress: u64) -> bool {
        self.progress
            .upgrade()
            .map(|shared| shared.store(progress, Ordering::Relaxed))
            .is_some()
    }

    /// Hands over a result, and says whether anyone still waits.
    pub fn emit(&self, result: T) -> bool {
        self.results
            .send(result)
            .inspect(|()| (self.waker)())
            .is_ok()
    }
}

impl<T: Send + 'static> Work<T> {
    /// Work with one result. It is given a callback for its progress.
    pub fn spawn(
        waker: &Waker,
        work: impl FnOnce(&mut dyn FnMut(u64) -> bool) -> T + Send + 'static,
    ) -> Self {
        Self::stream(waker, |worker| {
            _ = worker.emit(work(&mut |progress| worker.go_on(progress)))
        })
    }

    /// Work with any number of results.
    pub fn stream(waker: &Waker, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Self {
        let ((sender, results), progress) = (mpsc::channel(), Arc::default());
        let worker = Worker {
            results: sender,
            progress: Arc::downgrade(&progress),
            waker: waker.clone(),
        };
        thread::spawn(move || work(&worker));
        Self {
            results,
            progress,
            started: Instant::now(),
        }
    }

    /// The next result, if it is there.
    pub fn take(&self) -> Option<T> {
        self.results.try_recv().ok()
    }

    /// The next result, if it comes within `patience`.
    pub fn wait(&self, patience: Duration) -> Option<T> {
        self.results.recv_timeout(patience).ok()
    }

    /// The results that are there.
    pub fn ready(&self) -> impl Iterator<Item = T> {
        self.results.try_iter()
    }

    /// How long it has run and how far it has come, in words.
    pub fn progress(&self) -> String {
        match (
            self.started.elapsed().as_secs(),
            self.progress.load(Ordering::Relaxed),
        ) {
            (0, _) => String::new(),
            (seconds, 0) => format!("{seconds} s"),
            (seconds, count) => format!("{seconds} s, {} so far", indicatif::HumanCount(count)),
        }
    }

    /// When its progress should next be shown.
    pub fn next_report(&self) -> Instant {
        self.started
            + Duration::from_millis((self.started.elapsed().as_millis() as u64 / 250 + 1) * 250)
    }
}

/// The result of the work in `slot`, which is then emptied.
pub fn finished<T: Send + 'static>(slot: &mut Option<Work<T>>) -> Option<T> {
    slot.as_ref()?.take().inspect(|_| *slot = None)
}

/// Wakes the window at the time that was last set.
pub struct Alarm(mpsc::Sender<Option<Instant>>);

impl Alarm {
    pub fn new(waker: Waker) -> Self {
        let (sender, times) = mpsc::channel::<Option<Instant>>();
        thread::spawn(move || {
            let mut due: Option<Instant> = None;
            loop {
                due = match times.recv_timeout(due.map_or(Duration::MAX, |due| {
                    due.saturating_duration_since(Instant::now())
                })) {
                    Ok(time) => time,
                    Err(RecvTimeoutError::Timeout) => {
                        waker();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    pub fn set(&self, time: Option<Instant>) {
        self.0.send(time).ok();
    }
}
