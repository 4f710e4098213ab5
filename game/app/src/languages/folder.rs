//! The player's own languages and corrections: `languages/TAG/*.ftl` in the game's folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use hairpin_content::read_text_file;
use hairpin_ui::t;
use hairpin_ui::translation::{LanguageFile, Tag};

use super::{built_in, locale};

pub(super) const MOST_LANGUAGES: usize = 40;
/// Of one language.
pub(crate) const MOST_FILES: usize = 200;
pub(crate) const MOST_BYTES: usize = 2 << 20;
/// Of anything in one folder that is looked at.
const MOST_ENTRIES: usize = 1000;
/// Copies of the built-in files. They are never read, so they cannot hide a later version's corrections.
const ORIGINALS: &str = "originals";
const CORRECTIONS: &str = "corrections.ftl";

#[derive(Debug)]
pub(crate) enum Unread {
    File(PathBuf, io::Error),
    /// What is past the limits, in this folder.
    Rest(PathBuf),
}

/// Changes when a language is added, or a file of one is saved.
pub(super) type Stamp = Vec<(PathBuf, u64, Option<SystemTime>)>;

pub(super) struct Folder(PathBuf);

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = folder.read_dir().into_iter().flatten().take(MOST_ENTRIES).flatten();
    std::collections::BTreeSet::from_iter(entries.map(|entry| entry.path())).into_iter()
}

/// Notepad may add `.txt` to a name, and other editors keep hidden copies.
fn fluent_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    entries(folder).filter(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        (name.ends_with(".ftl") || name.ends_with(".ftl.txt")) && !name.starts_with('.') && path.is_file()
    })
}

impl Folder {
    pub(super) fn in_home(home: &Path) -> Self {
        Self(home.join("languages"))
    }

    /// Each folder that is named for a language.
    fn languages(&self) -> impl Iterator<Item = (Tag, PathBuf)> {
        let tagged = |path: PathBuf| Some((locale::parse(path.file_name()?.to_str()?)?, path));
        entries(&self.0).filter(|path| path.is_dir()).filter_map(tagged).take(MOST_LANGUAGES)
    }

    pub(super) fn tags(&self) -> impl Iterator<Item = Tag> {
        self.languages().filter(|(_, folder)| fluent_files(folder).next().is_some()).map(|(tag, _)| tag)
    }

    pub(super) fn stamp(&self) -> Stamp {
        let files = self.languages().flat_map(|(_, folder)| fluent_files(&folder).take(MOST_FILES + 1));
        let stamp = |path: PathBuf| path.metadata().ok().map(|file| (path, file.len(), file.modified().ok()));
        files.filter_map(stamp).collect()
    }

    /// Each is named by its path from the game's folder.
    pub(super) fn read(&self, tag: &Tag) -> (Vec<LanguageFile>, Vec<Unread>) {
        let (mut files, mut unread, mut bytes) = (Vec::new(), Vec::new(), 0);
        let folders = self.languages().filter(|(own, _)| own == tag);
        for (index, path) in folders.flat_map(|(_, folder)| fluent_files(&folder)).enumerate() {
            let short = self.0.parent().and_then(|home| path.strip_prefix(home).ok()).unwrap_or(&path);
            if index == MOST_FILES || bytes > MOST_BYTES {
                unread.push(Unread::Rest(short.parent().unwrap_or(short).to_owned()));
                break;
            }
            bytes += path.metadata().map_or(0, |file| file.len().min(MOST_BYTES as u64 / 2) as usize);
            match read_text_file(&path, MOST_BYTES / 2) {
                Ok(text) => files.push(LanguageFile { name: short.display().to_string(), text }),
                Err(error) => unread.push(Unread::File(short.to_owned(), error)),
            }
        }
        (files, unread)
    }

    /// Writes what a translator starts from, leaving every file that is there already. Returns the folder of the
    /// originals.
    pub(super) fn prepare(&self, current: &Tag) -> io::Result<PathBuf> {
        for offer in built_in::offers() {
            let folder = self.0.join(ORIGINALS).join(offer.tag.to_string());
            for file in built_in::files(&offer.tag) {
                write_new(&folder, &file.name, &file.text)?;
            }
        }
        let own = self.languages().find(|(tag, _)| tag == current);
        let own = own.map_or_else(|| self.0.join(current.to_string()), |(_, folder)| folder);
        if fluent_files(&own).next().is_none() {
            let heading = t!("language-corrections-heading", folder = format!("../{ORIGINALS}/{current}"));
            write_new(&own, CORRECTIONS, &format!("# {heading}\n\n"))?;
        }
        Ok(self.0.join(ORIGINALS))
    }
}

fn write_new(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    match File::create_new(folder.join(name)) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        file => file?.write_all(text.as_bytes()),
    }
}
