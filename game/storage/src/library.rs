//! The user's own tracks and cars: two folders of TOML files in the game's home.

use std::path::{Path, PathBuf};
use std::{fs, io};

use xxhash_rust::xxh3::xxh3_64;

use crate::{WriteError, write_atomically};

/// The most files of one folder that are listed.
const MAX_FILES: usize = 200;
/// The most files from other players that are kept in one folder.
const MAX_RECEIVED: usize = 50;
const RECEIVED: &str = "received-";
const DELETED: &str = "deleted";

/// A folder of tracks or of cars. It need not exist.
#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
}

impl Library {
    pub fn tracks(home: &Path) -> Self {
        Self { folder: home.join("tracks") }
    }

    pub fn cars(home: &Path) -> Self {
        Self { folder: home.join("cars") }
    }

    /// Work that the folder of tracks could not take.
    pub fn rescued_tracks(home: &Path) -> Self {
        Self { folder: home.join("rescued") }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Sorted by name. Hidden files, such as an editor's, are left out.
    pub fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let listed = entries.filter(|entry| {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            name.ends_with(".toml") && !name.starts_with('.') && entry.path().is_file()
        });
        let mut paths = Vec::from_iter(listed.map(|entry| entry.path()));
        paths.sort();
        paths.truncate(MAX_FILES);
        paths
    }

    /// Saves a file under a name like `title`. No file is replaced, and the same text is saved only once.
    pub fn add(&self, title: &str, text: &str) -> io::Result<PathBuf> {
        let is_same = |path: &PathBuf| {
            path.metadata().is_ok_and(|found| found.len() == text.len() as u64)
                && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        self.files().into_iter().find(is_same).map_or_else(|| self.create(title, text), Ok)
    }

    /// The same, but it always makes a new file.
    pub fn create(&self, title: &str, text: &str) -> io::Result<PathBuf> {
        self.check_room()?;
        let path = unused_path(&self.folder, title);
        write_atomically(&path, text.as_bytes()).map(|()| path)
    }

    /// Moves one of its files into a folder inside it, where it is not listed. Returns where it is now.
    pub fn delete(&self, path: &Path) -> io::Result<PathBuf> {
        move_into(&self.folder.join(DELETED), path)
    }

    /// Takes back a file that [`Self::delete`] has moved. Returns where it is now.
    pub fn restore(&self, deleted: &Path) -> io::Result<PathBuf> {
        self.check_room()?;
        move_into(&self.folder, deleted)
    }

    /// Whether [`Self::keep_received`] made this file.
    pub fn is_received(path: &Path) -> bool {
        let hash = path.file_stem().and_then(|stem| stem.to_str()?.strip_prefix(RECEIVED)?.get(..16));
        hash.is_some_and(|hash| hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
    }

    fn check_room(&self) -> Result<(), WriteError> {
        if self.files().len() < MAX_FILES { Ok(()) } else { Err(WriteError::FolderFull { limit: MAX_FILES }) }
    }

    /// Saves a file from another player, unless enough are kept. It is named by its hash, never by its words.
    pub fn keep_received(&self, text: &str) -> io::Result<Option<PathBuf>> {
        if self.files().iter().filter(|path| Self::is_received(path)).count() >= MAX_RECEIVED {
            return Ok(None);
        }
        self.add(&format!("{RECEIVED}{:016x}", xxh3_64(text.as_bytes())), text).map(Some)
    }
}

fn unused_path(folder: &Path, title: &str) -> PathBuf {
    let stem = file_stem(title);
    let mut path = folder.join(format!("{stem}.toml"));
    for number in 2_u64.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        path = folder.join(format!("{stem}-{number}.toml"));
    }
    path
}

/// It keeps its name, unless that is taken.
fn move_into(folder: &Path, path: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut to = folder.join(path.file_name().unwrap_or_default());
    if to.symlink_metadata().is_ok() {
        to = unused_path(folder, &path.file_stem().unwrap_or_default().to_string_lossy());
    }
    fs::rename(path, &to).map(|()| to)
}

/// Letters and digits of any script, with hyphens between them.
fn file_stem(title: &str) -> String {
    /// Windows takes these for devices, with or without a digit after them.
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let title: String = title.to_lowercase().chars().take(40).collect();
    let stem =
        Vec::from_iter(title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())).join("-");
    if stem.is_empty() || DEVICES.contains(&stem.trim_end_matches(char::is_numeric)) {
        format!("my{stem}")
    } else {
        stem
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_never_a_path_and_no_file_is_replaced() {
        let home = tempfile::tempdir().unwrap();
        let tracks = Library::tracks(home.path());
        for (title, text, name) in [
            ("../../Côte d'Or", "a", "côte-d-or.toml"),
            ("côte d'or", "a", "côte-d-or.toml"),
            ("Côte d'Or", "b", "côte-d-or-2.toml"),
            ("COM1", "c", "mycom1.toml"),
            ("..\\", "d", "my.toml"),
        ] {
            let path = tracks.add(title, text).unwrap();
            assert_eq!(
                (path.clone(), fs::read_to_string(path).unwrap()),
                (tracks.folder().join(name), text.into())
            );
        }
        assert_eq!(tracks.files().len(), 4);
    }

    #[test]
    fn a_deleted_file_comes_back_and_replaces_no_other() {
        let home = tempfile::tempdir().unwrap();
        let tracks = Library::tracks(home.path());
        let deleted = ["a", "b"].map(|text| tracks.delete(&tracks.add("Loop", text).unwrap()).unwrap());
        assert!(tracks.files().is_empty());
        let third = tracks.add("Loop", "c").unwrap();
        let [first, second] = deleted.map(|path| tracks.restore(&path).unwrap());
        assert_eq!([first, second, third].map(|path| fs::read_to_string(path).unwrap()), ["a", "b", "c"]);
    }

    #[test]
    fn other_players_cannot_fill_the_disk() {
        let home = tempfile::tempdir().unwrap();
        let cars = Library::cars(home.path());
        let kept =
            (0..MAX_RECEIVED + 5).filter_map(|number| cars.keep_received(&number.to_string()).unwrap());
        assert_eq!((kept.count(), cars.files().len()), (MAX_RECEIVED, MAX_RECEIVED));
    }
}
