//! The file of a track that is being edited. It is saved again and again, and never over someone else's change.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hairpin_content::{TrackSpec, read_text_file};

use crate::{Library, Lock, write_atomically};

pub struct WorkFile {
    home: PathBuf,
    /// Its path, and the text that was last read from it or written to it.
    file: Option<(PathBuf, String)>,
}

/// Why the work is now in a file other than the one that it was meant for.
#[derive(Debug)]
pub enum Diversion {
    /// Another program, or another window of the game, has changed that one.
    Changed,
    Unwritable(io::Error),
}

impl WorkFile {
    /// It gets a file among the player's tracks when it is first saved.
    pub fn new(home: &Path) -> Self {
        Self { home: home.to_owned(), file: None }
    }

    /// `text` is what has been read from `path`.
    pub fn existing(home: &Path, path: PathBuf, text: String) -> Self {
        Self { home: home.to_owned(), file: Some((path, text)) }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(path, _)| path.as_path())
    }

    /// Writes to its file. If that cannot be done, it moves to a new one named after `title`: among the tracks, or
    /// among the rescued tracks, or in the system's temporary folder. It fails only if none of them takes the text.
    pub fn save(&mut self, title: &str, text: &str) -> io::Result<Option<Diversion>> {
        // It keeps two games from passing the same check. A folder that allows no lock must not stop the rescue.
        let _lock = Lock::wait_for(&self.home.join("tracks.lock"));
        let mut diversion = None;
        if let Some((path, known)) = &mut self.file {
            let Err(why) = replace_track(path, known, text) else {
                text.clone_into(known);
                return Ok(None);
            };
            diversion = Some(why);
        }
        let path = match Library::tracks(&self.home).create(title, text) {
            Ok(path) => path,
            Err(error) => match self.rescue(title, text) {
                Ok(path) => {
                    diversion.get_or_insert(Diversion::Unwritable(error));
                    path
                }
                Err(_) => return Err(error),
            },
        };
        self.file = Some((path, text.to_owned()));
        Ok(diversion)
    }

    fn rescue(&self, title: &str, text: &str) -> io::Result<PathBuf> {
        Library::rescued_tracks(&self.home).create(title, text).or_else(|_| {
            let mut file = tempfile::Builder::new().prefix("hairpin-").suffix(".toml").tempfile()?;
            file.write_all(text.as_bytes())?;
            Ok(file.keep()?.1)
        })
    }
}

/// Replaces a track's file if it still holds the `known` text, or is gone. A link stays one.
pub fn replace_track(path: &Path, known: &str, text: &str) -> Result<(), Diversion> {
    match read_text_file(path, TrackSpec::MAX_BYTES) {
        Ok(found) if found == text => return Ok(()),
        Ok(found) if found == known => {}
        Ok(_) => return Err(Diversion::Changed),
        Err(error) => match error.kind() {
            io::ErrorKind::NotFound => {}
            io::ErrorKind::InvalidData => return Err(Diversion::Changed),
            _ => return Err(Diversion::Unwritable(error)),
        },
    }
    // Renaming over a file needs no right to write to it.
    if path.metadata().is_ok_and(|found| found.permissions().readonly()) {
        return Err(Diversion::Unwritable(io::ErrorKind::PermissionDenied.into()));
    }
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    write_atomically(&target, text.as_bytes()).map_err(Diversion::Unwritable)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    fn texts(library: &Library) -> Vec<String> {
        let mut texts = Vec::from_iter(library.files().iter().map(|path| fs::read_to_string(path).unwrap()));
        texts.sort();
        texts
    }

    #[test]
    fn two_windows_on_one_file_each_keep_their_work() {
        let home = TempDir::new().unwrap();
        let tracks = Library::tracks(home.path());
        let path = tracks.add("Loop", "a").unwrap();
        let [mut first, mut second] =
            [(); 2].map(|()| WorkFile::existing(home.path(), path.clone(), "a".into()));
        assert!(first.save("Loop", "b").unwrap().is_none());
        assert!(matches!(second.save("Loop", "c").unwrap(), Some(Diversion::Changed)));
        assert!(first.save("Loop", "d").unwrap().is_none() && second.save("Loop", "e").unwrap().is_none());
        assert_eq!(texts(&tracks), ["d", "e"]);

        fs::remove_file(&path).unwrap();
        assert!(first.save("Loop", "f").unwrap().is_none());
        assert_eq!(fs::read_to_string(path).unwrap(), "f");
    }

    #[test]
    fn new_work_never_shares_a_file() {
        let home = TempDir::new().unwrap();
        (0..2).for_each(|_| _ = WorkFile::new(home.path()).save("Loop", "a").unwrap());
        assert_eq!(texts(&Library::tracks(home.path())), ["a", "a"]);
    }

    #[test]
    fn a_read_only_file_is_left_as_it_is() {
        let home = TempDir::new().unwrap();
        let tracks = Library::tracks(home.path());
        let path = tracks.add("Loop", "a").unwrap();
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        let diversion = WorkFile::existing(home.path(), path, "a".into()).save("Loop", "b").unwrap();
        assert!(matches!(diversion, Some(Diversion::Unwritable(_))));
        assert_eq!(texts(&tracks), ["a", "b"]);
    }

    #[test]
    fn work_is_rescued_from_a_full_folder_and_from_a_home_that_takes_nothing() {
        let home = TempDir::new().unwrap();
        let tracks = Library::tracks(home.path());
        fs::create_dir(tracks.folder()).unwrap();
        (0..200).for_each(|number| fs::write(tracks.folder().join(format!("{number}.toml")), "").unwrap());
        let mut work = WorkFile::new(home.path());
        assert!(matches!(work.save("Loop", "a").unwrap(), Some(Diversion::Unwritable(_))));
        assert!(work.save("Loop", "b").unwrap().is_none());
        assert_eq!(texts(&Library::rescued_tracks(home.path())), ["b"]);

        // Nothing can be made inside a file, even by root.
        let mut work = WorkFile::new(&tracks.folder().join("0.toml"));
        assert!(matches!(work.save("Loop", "c").unwrap(), Some(Diversion::Unwritable(_))));
        assert_eq!(fs::read_to_string(work.path().unwrap()).unwrap(), "c");
        fs::remove_file(work.path().unwrap()).unwrap();
    }

    #[test]
    #[cfg(unix)]
    fn a_link_is_written_through() {
        let home = TempDir::new().unwrap();
        let [target, link] = ["target", "link"].map(|name| home.path().join(name));
        fs::write(&target, "a").and_then(|()| std::os::unix::fs::symlink(&target, &link)).unwrap();
        replace_track(&link, "a", "b").unwrap();
        assert!(link.is_symlink() && fs::read_to_string(target).unwrap() == "b");
    }
}
