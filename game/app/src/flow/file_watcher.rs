//! Reads the player's own tracks and cars on another thread, and again whenever one is saved.
//!
//! The system reports that something in a folder has changed. Its reports differ with the platform and with how an
//! editor saves, so each only causes a fresh look at all the files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, SystemTime};

use hairpin_room::OwnFile;
use hairpin_storage::Library;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::ui::catalogue::Own;
use crate::wording::cause_of;

/// An editor saves in steps, so the files are read once nothing has happened for this long.
const QUIET: Duration = Duration::from_millis(150);
/// In a folder that is never quiet, such as one with a download in it, they are read after so many waits.
const MOST_WAITS: usize = 10;

pub(super) struct FileChange {
    pub(super) path: PathBuf,
    /// None once the file is gone. A fault is its cause, for the player.
    pub(super) contents: Option<Result<Own, String>>,
}

enum Request {
    Look,
    Watch(PathBuf),
    Stop,
}

/// The files that the editor is saving. They are not read until it has done.
#[derive(Clone, Default)]
pub(super) struct Skipped(Arc<Mutex<BTreeSet<PathBuf>>>);

impl Skipped {
    /// Hold it while making a file, so that the file is not read before it has been put in.
    pub(super) fn lock(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Dropping it ends the thread.
pub(super) struct FileWatcher {
    pub(super) skipped: Skipped,
    requests: Sender<Request>,
    changes: Receiver<FileChange>,
}

impl FileWatcher {
    /// Each file that is in the libraries now is reported as a change. Their folders need not exist.
    pub(super) fn new(libraries: Vec<Library>) -> Self {
        let ((requests, received), (report, changes)) = (mpsc::channel(), mpsc::channel());
        let (wake, skipped) = (requests.clone(), Skipped::default());
        let shared = skipped.clone();
        thread::spawn(move || {
            // Reading a file is an event too, and must not cause it to be read again.
            let on_event = move |event: notify::Result<notify::Event>| {
                if !event.is_ok_and(|event| event.kind.is_access()) {
                    _ = wake.send(Request::Look);
                }
            };
            let warn = |error: &_| tracing::warn!("changes to tracks and cars will not be noticed: {error}");
            let system = notify::recommended_watcher(on_event).inspect_err(warn).ok();
            let (elsewhere, folders, reported) = Default::default();
            Worker { libraries, elsewhere, skipped: shared, system, folders, reported, report }
                .run(&received);
        });
        Self { skipped, requests, changes }
    }

    /// Watches a file wherever it is. It is reported soon, even if it is known already.
    pub(super) fn watch(&self, path: PathBuf) {
        _ = self.requests.send(Request::Watch(path));
    }

    pub(super) fn next_change(&self) -> Option<FileChange> {
        self.changes.try_recv().ok()
    }
}

impl Drop for FileWatcher {
    fn drop(&mut self) {
        _ = self.requests.send(Request::Stop);
    }
}

/// A file's time and length, which tell one version of it from the next.
type Version = (Option<SystemTime>, u64);

struct Worker {
    libraries: Vec<Library>,
    elsewhere: BTreeSet<PathBuf>,
    skipped: Skipped,
    system: Option<RecommendedWatcher>,
    /// Those that the system is watching.
    folders: BTreeSet<PathBuf>,
    reported: BTreeMap<PathBuf, Version>,
    report: Sender<FileChange>,
}

impl Worker {
    fn run(mut self, requests: &Receiver<Request>) {
        loop {
            self.watch_folders();
            self.report_changes();
            for request in next_burst(requests) {
                match request {
                    Request::Look => {}
                    Request::Watch(path) => {
                        self.reported.remove(&path);
                        self.elsewhere.insert(path);
                    }
                    Request::Stop => return,
                }
            }
        }
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.libraries.iter().flat_map(Library::files).chain(self.elsewhere.iter().cloned())
    }

    /// Folders are watched and not files, since saving by rename makes a new file. A folder's own parent is watched
    /// until it exists, and for a link so is the folder that it leads to.
    fn watch_folders(&mut self) {
        let targets = Vec::from_iter(self.files().filter_map(|path| path.canonicalize().ok()));
        let wanted = self.elsewhere.iter().chain(&targets).filter_map(|path| path.parent());
        let wanted = wanted.chain(self.libraries.iter().map(Library::folder));
        let existing =
            wanted.filter_map(|folder| folder.ancestors().find(|it| it.is_dir())?.canonicalize().ok());
        let folders = BTreeSet::from_iter(existing);
        let Some(system) = &mut self.system else { return };
        // A folder that was deleted and made again has the same name, and has lost its watch.
        for old in std::mem::replace(&mut self.folders, folders) {
            _ = system.unwatch(&old);
        }
        for folder in &self.folders {
            if let Err(error) = system.watch(folder, RecursiveMode::NonRecursive) {
                tracing::warn!("changes in {} will not be noticed: {error}", folder.display());
            }
        }
    }

    fn report_changes(&mut self) {
        let mut now = BTreeMap::from_iter(
            self.files().filter_map(|path| version(&path).map(|version| (path, version))),
        );
        for path in self.skipped.lock().iter() {
            now.remove(path);
            now.extend(self.reported.get(path).map(|version| (path.clone(), *version)));
        }
        for (path, _) in now.iter().filter(|(path, version)| self.reported.get(*path) != Some(version)) {
            let contents = OwnFile::open(path).map_err(|error| cause_of(&error)).and_then(Own::new);
            _ = self.report.send(FileChange { path: path.clone(), contents: Some(contents) });
        }
        for path in self.reported.keys().filter(|path| !now.contains_key(*path)) {
            _ = self.report.send(FileChange { path: path.clone(), contents: None });
        }
        self.reported = now;
    }
}

/// Blocks until there is a request. If that is the system's, it also waits for those that follow it closely.
fn next_burst(requests: &Receiver<Request>) -> Vec<Request> {
    let mut burst = vec![requests.recv().unwrap_or(Request::Stop)];
    if matches!(burst[0], Request::Look) {
        for _ in 0..MOST_WAITS {
            thread::sleep(QUIET);
            let Ok(next) = requests.try_recv() else { break };
            burst.extend([next].into_iter().chain(requests.try_iter()));
        }
    }
    burst
}

fn version(path: &Path) -> Option<Version> {
    let facts = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
    Some((facts.modified().ok(), facts.len()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use hairpin_sim::built_in_cars;
    use tempfile::TempDir;

    use super::*;

    fn car(name: &str) -> String {
        built_in_cars()[1].source.replace("Condor GT", name)
    }

    /// Waits until a file is reported to hold a car of this name, or with `None` to be gone.
    fn expect(watcher: &FileWatcher, path: &Path, name: Option<&str>) {
        let mut changes = std::iter::from_fn(|| watcher.changes.recv_timeout(Duration::from_secs(60)).ok());
        let is_wanted = |change: FileChange| match change.contents {
            Some(Ok(own)) => change.path == path && Some(own.name()) == name,
            Some(Err(_)) => false,
            None => change.path == path && name.is_none(),
        };
        assert!(changes.any(is_wanted), "{name:?} was never reported");
    }

    #[test]
    fn a_folder_is_followed_from_before_it_exists_and_after_it_is_made_again() {
        let home = TempDir::new().unwrap();
        let cars = Library::cars(&home.path().join("not/yet"));
        let (watcher, marker) = (FileWatcher::new(vec![cars.clone()]), TempDir::new().unwrap());
        // Its report shows that the first look is over.
        let first = marker.path().join("first.toml");
        fs::write(&first, car("First")).unwrap();
        watcher.watch(first.clone());
        expect(&watcher, &first, Some("First"));

        let path = cars.add("mine", &car("Made")).unwrap();
        expect(&watcher, &path, Some("Made"));
        fs::remove_dir_all(cars.folder()).unwrap();
        cars.add("mine", &car("Made again")).unwrap();
        expect(&watcher, &path, Some("Made again"));
        fs::remove_file(&path).unwrap();
        expect(&watcher, &path, None);
    }

    #[test]
    fn a_file_elsewhere_is_followed_through_saves_by_rename_and_bursts_of_writes() {
        let (watcher, folder) = (FileWatcher::new(Vec::new()), TempDir::new().unwrap());
        let [path, backup] = ["car.toml", "car.toml~"].map(|name| folder.path().join(name));
        fs::write(&path, car("A")).unwrap();
        watcher.watch(path.clone());
        expect(&watcher, &path, Some("A"));

        hairpin_storage::write_atomically(&path, car("Renamed over").as_bytes()).unwrap();
        expect(&watcher, &path, Some("Renamed over"));
        fs::rename(&path, backup).unwrap();
        (1..=100).for_each(|number| fs::write(&path, car(&format!("Burst {number}"))).unwrap());
        expect(&watcher, &path, Some("Burst 100"));
        watcher.watch(path.clone());
        expect(&watcher, &path, Some("Burst 100"));
    }

    #[test]
    #[cfg(unix)]
    fn a_link_in_the_library_follows_the_file_that_it_leads_to() {
        let [home, elsewhere] = [(); 2].map(|()| TempDir::new().unwrap());
        let (cars, target) = (Library::cars(home.path()), elsewhere.path().join("car.toml"));
        let link = cars.folder().join("link.toml");
        fs::write(&target, car("A")).and_then(|()| fs::create_dir(cars.folder())).unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        let watcher = FileWatcher::new(vec![cars]);
        expect(&watcher, &link, Some("A"));
        fs::write(&target, car("Edited")).unwrap();
        expect(&watcher, &link, Some("Edited"));
    }
}
