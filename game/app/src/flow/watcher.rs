//! Reads the user's own tracks and cars on another thread, and again whenever one is saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

use hairpin_room::OwnFile;
use hairpin_storage::Library;

use crate::ui::catalogue::Own;

const INTERVAL: Duration = Duration::from_millis(300);

pub(super) struct News {
    pub(super) path: PathBuf,
    /// None once the file is gone. A fault is a sentence for the player.
    pub(super) contents: Option<Result<Own, String>>,
}

/// Dropping it ends the thread.
pub(super) struct Watcher {
    more: Sender<PathBuf>,
    news: Receiver<News>,
}

/// What tells one version of a file from the next.
type Stamp = (Option<SystemTime>, u64);

impl Watcher {
    pub(super) fn new(libraries: Vec<Library>) -> Self {
        let ((more, asked), (tell, news)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || watch(&libraries, &asked, &tell));
        Self { more, news }
    }

    /// Watches a file wherever it is. There is news of it soon, even if it is known already.
    pub(super) fn watch(&self, path: PathBuf) {
        _ = self.more.send(path);
    }

    pub(super) fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }
}

fn watch(libraries: &[Library], asked: &Receiver<PathBuf>, tell: &Sender<News>) {
    let mut elsewhere: Vec<PathBuf> = Vec::new();
    let mut told: BTreeMap<PathBuf, Stamp> = BTreeMap::new();
    let mut before: BTreeMap<PathBuf, Stamp> = BTreeMap::new();
    loop {
        let paths = libraries.iter().flat_map(Library::files).chain(elsewhere.iter().cloned());
        let now = BTreeMap::from_iter(paths.filter_map(|path| stamp(&path).map(|stamp| (path, stamp))));
        // An editor saves in steps, so a file counts once it has looked the same twice.
        for (path, stamp) in now.iter().filter(|(path, stamp)| before.get(*path) == Some(stamp)) {
            if told.insert(path.clone(), *stamp) != Some(*stamp) {
                _ = tell.send(News { path: path.clone(), contents: Some(read(path)) });
            }
        }
        for (path, _) in told.extract_if(.., |path, _| !now.contains_key(path) && !before.contains_key(path))
        {
            _ = tell.send(News { path, contents: None });
        }
        before = now;
        match asked.recv_timeout(INTERVAL) {
            Ok(path) => {
                told.remove(&path);
                elsewhere.extend((!elsewhere.contains(&path)).then_some(path));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let facts = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
    Some((facts.modified().ok(), facts.len()))
}

fn read(path: &Path) -> Result<Own, String> {
    let file = OwnFile::open(path).map_err(|error| error.cause());
    file.and_then(Own::new).map_err(|cause| heading(path) + &cause)
}

/// How each fault of a file begins.
pub(super) fn heading(path: &Path) -> String {
    hairpin_netcode::clean_text(&path.file_name().unwrap_or_default().to_string_lossy(), 60) + ": "
}
