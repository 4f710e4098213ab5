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
        let stem = file_stem(title);
        for number in 1..=MAX_FILES {
            let path = self.folder.join(if number == 1 {
                format!("{stem}.toml")
            } else {
                format!("{stem}-{number}.toml")
            });
            match fs::symlink_metadata(&path) {
                Ok(found) if found.len() == text.len() as u64 && fs::read(&path)? == text.as_bytes() => {
                    return Ok(path);
                }
                Ok(_) => {}
                Err(_) if self.files().len() == MAX_FILES => break,
                Err(_) => return write_atomically(&path, text.as_bytes()).map(|()| path),
            }
        }
        Err(WriteError::FolderFull { limit: MAX_FILES }.into())
    }

    /// Saves a file from another player, unless enough are kept. It is named by its hash, never by its words.
    pub fn keep_received(&self, text: &str) -> io::Result<Option<PathBuf>> {
        let is_received = |path: &&PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(RECEIVED))
        };
        if self.files().iter().filter(is_received).count() >= MAX_RECEIVED {
            return Ok(None);
        }
        self.add(&format!("{RECEIVED}{:016x}", xxh3_64(text.as_bytes())), text).map(Some)
    }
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
    fn other_players_cannot_fill_the_disk() {
        let home = tempfile::tempdir().unwrap();
        let cars = Library::cars(home.path());
        let kept =
            (0..MAX_RECEIVED + 5).filter_map(|number| cars.keep_received(&number.to_string()).unwrap());
        assert_eq!((kept.count(), cars.files().len()), (MAX_RECEIVED, MAX_RECEIVED));
    }
}
