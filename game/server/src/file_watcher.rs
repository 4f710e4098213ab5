//! Tells when it is worth reading a few small files again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

/// A save can take several writes, so a change is reported only after this long with no further one.
const QUIET: Duration = Duration::from_millis(200);
/// But a folder that is never quiet delays it by no more than this.
const LONGEST_DELAY: Duration = Duration::from_secs(2);
/// Network file systems report no changes, so the files count as changed this often in any case.
const FALLBACK_INTERVAL: Duration = Duration::from_secs(30);

pub(crate) struct FileWatcher {
    files: Vec<PathBuf>,
    sender: Sender<()>,
    events: Receiver<()>,
    /// None if the system has refused one.
    watcher: Option<RecommendedWatcher>,
    /// When the first event came that has not been reported.
    first_event: Option<Instant>,
    next_report: Instant,
}

impl FileWatcher {
    /// The first [`wait`](Self::wait) reports a change at once, so that none made before now is missed.
    pub(crate) fn new(files: Vec<PathBuf>) -> Self {
        let (sender, events) = mpsc::channel();
        Self { files, sender, events, watcher: None, first_event: None, next_report: Instant::now() }
    }

    /// Waits up to `limit`, which may be zero, and returns whether the files may have changed.
    pub(crate) fn wait(&mut self, limit: Duration) -> bool {
        let deadline = Instant::now() + limit;
        loop {
            let timeout = deadline.min(self.next_report).saturating_duration_since(Instant::now());
            let (has_event, now) = (self.events.recv_timeout(timeout).is_ok(), Instant::now());
            if has_event {
                self.events.try_iter().for_each(drop);
                self.next_report = (now + QUIET).min(*self.first_event.get_or_insert(now) + LONGEST_DELAY);
            }
            if now >= self.next_report {
                (self.first_event, self.next_report) = (None, now + FALLBACK_INTERVAL);
                // A name may lead to another file by now.
                self.watcher = self.watch().inspect_err(warn_once).ok();
                return true;
            }
            if now >= deadline {
                return false;
            }
        }
    }

    /// Watches each file, for one that is mounted into a container by itself, and its folder, for an editor that
    /// saves by renaming and for Kubernetes, which swaps a link there. A link's target is watched in the same way.
    fn watch(&self) -> notify::Result<RecommendedWatcher> {
        let spellings = self.files.iter().flat_map(|file| [std::path::absolute(file), file.canonicalize()]);
        let files: BTreeSet<_> = spellings.flatten().collect();
        let folders: BTreeSet<_> =
            files.iter().filter_map(|file| file.parent().map(Path::to_owned)).collect();
        let (sender, watched) = (self.sender.clone(), files.clone());
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.ok().is_none_or(|event| may_change(&event, &watched)) {
                let _ = sender.send(());
            }
        })?;
        for path in folders.iter().chain(&files) {
            match watcher.watch(path, RecursiveMode::NonRecursive) {
                Err(error) if path.exists() => warn_once(&error),
                _ => {}
            }
        }
        Ok(watcher)
    }
}

/// Reading does not count, nor does writing to another file in the folder, such as a log.
fn may_change(event: &Event, files: &BTreeSet<PathBuf>) -> bool {
    match event.kind {
        EventKind::Access(_) => false,
        EventKind::Modify(ModifyKind::Name(_)) => true,
        EventKind::Modify(_) => event.paths.iter().any(|path| files.contains(path)),
        _ => true,
    }
}

fn warn_once(error: &notify::Error) {
    static WARNED: std::sync::Once = std::sync::Once::new();
    let seconds = FALLBACK_INTERVAL.as_secs();
    WARNED
        .call_once(|| tracing::warn!(%error, "cannot watch the files, so a change takes up to {seconds} s"));
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// A watcher that has made its first report.
    fn watching(file: &Path) -> FileWatcher {
        let mut watcher = FileWatcher::new(vec![file.to_owned()]);
        assert!(watcher.wait(Duration::ZERO));
        watcher
    }

    /// It gives up before the fallback could report anything.
    #[track_caller]
    fn assert_notices(watcher: &mut FileWatcher) {
        assert!(watcher.wait(FALLBACK_INTERVAL / 2));
    }

    #[test]
    fn a_file_is_followed_as_it_is_made_written_replaced_and_removed() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("server.toml");
        let mut watcher = watching(&file);
        for _ in 0..2 {
            fs::write(&file, "in place").unwrap();
            assert_notices(&mut watcher);
            hairpin_storage::write_atomically(&file, b"by renaming").unwrap();
            assert_notices(&mut watcher);
        }
        fs::remove_file(&file).unwrap();
        assert_notices(&mut watcher);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_is_followed_through_a_kubernetes_update() {
        use std::os::unix::fs::symlink;

        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let publish = |version: &str| {
            fs::create_dir(path(version)).unwrap();
            fs::write(path(version).join("server.toml"), version).unwrap();
            symlink(version, path("..data_tmp")).unwrap();
            fs::rename(path("..data_tmp"), path("..data")).unwrap();
        };
        publish("..1");
        symlink("..data/server.toml", path("server.toml")).unwrap();
        let mut watcher = watching(&path("server.toml"));
        publish("..2");
        assert_notices(&mut watcher);
        fs::write(path("..2/server.toml"), "an edit of the new target").unwrap();
        assert_notices(&mut watcher);
    }

    #[test]
    fn a_change_is_reported_only_once_the_writing_has_paused() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("server.toml");
        let mut watcher = watching(&file);
        let written = Instant::now();
        fs::write(&file, "half").unwrap();
        assert_notices(&mut watcher);
        assert!(written.elapsed() >= QUIET);
    }

    #[test]
    fn reading_a_file_or_writing_to_its_neighbour_is_no_change() {
        let files = BTreeSet::from([PathBuf::from("/a/server.toml")]);
        let counts = |kind, path: &str| may_change(&Event::new(kind).add_path(path.into()), &files);
        let (read, write) =
            (EventKind::Access(notify::event::AccessKind::Any), EventKind::Modify(ModifyKind::Any));
        assert!(counts(write, "/a/server.toml"));
        assert!(!counts(read, "/a/server.toml") && !counts(write, "/a/server-1.log"));
    }
}
