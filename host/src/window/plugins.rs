//! Live reload: loads a plugin again when its file has been rebuilt.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::context::Context;
use super::work::Work;
use crate::catalog::{Game, LoadError, is_library};

/// A file counts as written once it has been left alone for this long.
const QUIET: Duration = Duration::from_millis(150);

pub struct Reloader {
    _watcher: RecommendedWatcher,
    loads: Work<Result<Game, LoadError>>,
}

impl Reloader {
    /// Watches the plugin folder and every plugin file, unless there is nothing to watch.
    pub fn new(cx: &Context) -> Option<Self> {
        let loaded = cx
            .catalog
            .games()
            .iter()
            .filter_map(|game| game.plugin.clone());
        let files: BTreeSet<PathBuf> = loaded
            .chain(
                cx.catalog
                    .failures
                    .iter()
                    .map(|failure| failure.path.clone()),
            )
            .collect();
        let folder = std::path::absolute(cx.home.plugins())
            .ok()
            .filter(|folder| folder.is_dir());
        // Folders, not files: a build replaces its output, and a watch would stay with the old file.
        let folders: BTreeSet<PathBuf> = files
            .iter()
            .filter_map(|file| file.parent().map(Path::to_owned))
            .chain(folder.clone())
            .collect();
        folders.first()?;

        let (changes, changed) = mpsc::channel();
        let is_plugin = move |path: &PathBuf| {
            files.contains(path) || is_library(path) && path.parent() == folder.as_deref()
        };
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                let written = event.into_iter().filter(|event| {
                    matches!(event.kind, EventKind::Create(_) | EventKind::Modify(_))
                });
                written
                    .flat_map(|event| event.paths)
                    .filter(&is_plugin)
                    .for_each(|path| _ = changes.send(path));
            })
            .ok()?;
        folders
            .iter()
            .for_each(|folder| _ = watcher.watch(folder, RecursiveMode::NonRecursive));

        let loader = cx.loader.clone();
        let loads = Work::stream(&cx.waker, move |worker| {
            while let Ok(first) = changed.recv() {
                let written: BTreeSet<_> =
                    std::iter::successors(Some(first), |_| changed.recv_timeout(QUIET).ok())
                        .collect();
                written
                    .iter()
                    .filter(|path| path.exists())
                    .for_each(|path| _ = worker.emit(loader.load(path)));
            }
        });
        Some(Self {
            _watcher: watcher,
            loads,
        })
    }

    pub fn take(&self) -> Option<Result<Game, LoadError>> {
        self.loads.take()
    }
}
