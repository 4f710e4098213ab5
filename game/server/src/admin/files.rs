//! `admin.key` and `bans.toml`, which lie in a master's folder or beside a server's file.

use std::fmt::Write;
use std::io;
use std::path::{Path, PathBuf};

use hairpin_content::{TomlFile, read_text_file};
use hairpin_netcode::admin::{BanStore, Bans};
use hairpin_netcode::limits::MAX_SERVICE_BANS;
use hairpin_room::PublicKey;
use hairpin_storage::{key_file, write_secret};
use serde::Deserialize;

use super::BanText;

pub(super) const ADMIN_KEY_FILE: &str = "admin.key";
const BANS_FILE: &str = "bans.toml";
const BANS_FORMAT: u32 = 1;
/// A full list with the longest notes fits.
const MAX_BANS_BYTES: usize = 8 << 20;

/// The key whose orders a server or a master takes.
pub(crate) struct AdminKeyFile {
    pub(crate) path: PathBuf,
    is_made_here: bool,
    /// What came of the last reading. It is logged only when it changes.
    last: Option<Result<PublicKey, String>>,
}

impl AdminKeyFile {
    /// With `is_made_here`, a key is made whenever there is none. So deleting the file replaces the key.
    pub(crate) fn in_folder(folder: &Path, is_made_here: bool) -> Self {
        Self { path: folder.join(ADMIN_KEY_FILE), is_made_here, last: None }
    }

    /// The keys to accept, if they have changed. A file that cannot be read gives none.
    pub(crate) fn read(&mut self) -> Option<Vec<PublicKey>> {
        let key = match self.is_made_here {
            true => key_file::read_or_create(&self.path, "see, kick and ban players, and stop servers"),
            false => key_file::read(&self.path),
        };
        let is_optional =
            !self.is_made_here && key.as_ref().is_err_and(|it| it.kind() == io::ErrorKind::NotFound);
        let key = key.map(|key| key.public_key()).map_err(|error| error.kind().to_string());
        let last = self.last.replace(key.clone());
        match &key {
            _ if last.as_ref() == Some(&key) => return None,
            Ok(_) if last.is_some() => tracing::info!("took up a new admin key"),
            Err(fault) if !is_optional => {
                tracing::warn!(path = ?self.path, %fault, "there is no admin key to use, so `admin` is refused")
            }
            _ => {}
        }
        Some(key.into_iter().collect())
    }
}

/// The bans that `admin` has set, which may also be edited.
#[derive(Clone)]
pub(crate) struct BanFile(pub(crate) PathBuf);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BanFileContents {
    #[serde(rename = "format")]
    _format: u32,
    bans: Vec<BanEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BanEntry {
    who: BanText,
    #[serde(default)]
    note: String,
}

impl BanFile {
    pub(crate) fn in_folder(folder: &Path) -> Self {
        Self(folder.join(BANS_FILE))
    }

    fn read(&self) -> io::Result<Bans> {
        let text = read_text_file(&self.0, MAX_BANS_BYTES)?;
        let file = TomlFile::parse(&text, BANS_FORMAT).and_then(|file| file.read());
        let BanFileContents { bans, .. } = file.map_err(io::Error::other)?;
        if bans.len() > MAX_SERVICE_BANS {
            return Err(io::Error::other(format!(
                "it may have {MAX_SERVICE_BANS} bans; replace some with a range"
            )));
        }
        Ok(bans.into_iter().map(|entry| (entry.who.0, entry.note)).collect())
    }

    fn naming(&self, error: &io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot use {:?}: {error}", self.0))
    }
}

impl BanStore for BanFile {
    fn load(&mut self) -> io::Result<Option<Bans>> {
        match self.read() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| self.naming(&error)),
        }
    }

    fn save(&mut self, bans: &Bans) -> io::Result<()> {
        let mut text = format!(
            "# `hairpin admin ban` rewrites this file, and keeps no comments. An edit applies when it is saved.\n\
             format = {BANS_FORMAT}\nbans = [\n"
        );
        for (ban, note) in bans {
            let _ = writeln!(
                text,
                "    {{ who = \"{}\", note = {} }},",
                BanText(*ban),
                toml::Value::from(note.as_str())
            );
        }
        // It has players' addresses.
        write_secret(&self.0, (text + "]\n").as_bytes()).map_err(|error| self.naming(&error))
    }
}

#[cfg(test)]
mod tests {
    use hairpin_netcode::server::Ban;

    use super::*;

    #[test]
    fn bans_of_format_1_open_and_any_note_is_saved_as_text() {
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/bans-1.toml");
        let mut bans = BanFile(sample).load().unwrap().unwrap();
        let range = Ban::Range([198, 51, 100, 0].into(), [198, 51, 100, 255].into());
        assert_eq!(
            Vec::from_iter(bans.iter().map(|(ban, note)| (*ban, note.as_str()))),
            [
                (Ban::Key(PublicKey([0xab; 32])), "Mallory: rams people"),
                (Ban::Address([192, 0, 2, 9].into()), ""),
                (range, "A proxy")
            ]
        );

        let folder = tempfile::tempdir().unwrap();
        let mut file = BanFile::in_folder(folder.path());
        assert_eq!(file.load().unwrap(), None);
        bans.insert(range, "\" }, { who = '0.0.0.0/0' }, '' \\ TRUE Ω".into());
        file.save(&bans).unwrap();
        assert_eq!(file.load().unwrap(), Some(bans));
    }

    #[test]
    fn a_file_of_bans_that_is_cut_short_anywhere_is_refused() {
        let (folder, text) = (tempfile::tempdir().unwrap(), include_str!("../../samples/bans-1.toml"));
        let mut file = BanFile::in_folder(folder.path());
        for length in 0..text.trim_end().len() {
            std::fs::write(&file.0, &text[..length]).unwrap();
            assert!(file.load().is_err_and(|error| error.to_string().contains(BANS_FILE)), "{length}");
        }
    }

    #[test]
    fn deleting_the_admin_key_replaces_it_and_spoiling_it_admits_nobody() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(AdminKeyFile::in_folder(folder.path(), false).read(), Some(Vec::new()));
        let mut file = AdminKeyFile::in_folder(folder.path(), true);
        let first = file.read().unwrap();
        assert_eq!((first.len(), file.read()), (1, None));
        std::fs::remove_file(&file.path).unwrap();
        assert!(file.read().is_some_and(|second| second.len() == 1 && second != first));
        std::fs::write(&file.path, "").unwrap();
        assert_eq!(file.read(), Some(Vec::new()));
    }
}
