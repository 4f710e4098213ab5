//! Which track and which car: one that is built in, or the text of a user's file.

use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;

use hairpin_netcode::clean_text;
use hairpin_sim::{BuiltIn, CarSpec, ContentError, TEST_TRACK, TrackSpec, built_in_cars, built_in_tracks};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

const MAX_SHOWN_CHARS: usize = 200;

/// Why a track or a car cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ChoiceError {
    #[error("there is no {kind} or file named \"{name}\"; the built-in {kind}s are {known}")]
    Unknown { kind: &'static str, name: String, known: String },
    #[error("cannot read \"{name}\": {problem}")]
    Unreadable { name: String, problem: String },
    #[error("the {kind} \"{name}\" cannot be used: {problem}")]
    Faulty { kind: &'static str, name: String, problem: ContentError },
}

/// What tracks and cars have in common.
struct Kind {
    name: &'static str,
    listed: &'static [BuiltIn],
    unlisted: Option<BuiltIn>,
    max_bytes: usize,
}

impl Kind {
    fn track() -> Self {
        Self {
            name: "track",
            listed: built_in_tracks(),
            unlisted: Some(TEST_TRACK),
            max_bytes: TrackSpec::MAX_BYTES,
        }
    }

    fn car() -> Self {
        Self { name: "car", listed: built_in_cars(), unlisted: None, max_bytes: CarSpec::MAX_BYTES }
    }

    fn built_in(&self, id: &str) -> Option<BuiltIn> {
        self.listed.iter().copied().chain(self.unlisted).find(|built_in| built_in.id.eq_ignore_ascii_case(id))
    }

    fn unknown(&self, name: &str) -> ChoiceError {
        let known = self.listed.iter().map(|built_in| built_in.id).collect::<Vec<_>>().join(", ");
        ChoiceError::Unknown { kind: self.name, name: clean_text(name, MAX_SHOWN_CHARS), known }
    }

    /// A built-in of that id, or else the file at that path.
    fn find(&self, name: &str) -> Result<Source, ChoiceError> {
        if let Some(built_in) = self.built_in(name) {
            return Ok(Source::BuiltIn(built_in.id.to_owned()));
        }
        let unreadable =
            |problem| ChoiceError::Unreadable { name: clean_text(name, MAX_SHOWN_CHARS), problem };
        let mut bytes = Vec::new();
        match File::open(name).and_then(|file| file.take(self.max_bytes as u64 + 1).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(self.unknown(name)),
            Err(error) => Err(unreadable(error.to_string())),
            Ok(size) if size > self.max_bytes => {
                Err(unreadable(format!("a {} file may have at most {} bytes", self.name, self.max_bytes)))
            }
            Ok(_) => match decode_text(&bytes) {
                Some(text) => Ok(Source::File(text.into())),
                None => Err(unreadable("it is not Unicode text; save it as UTF-8".to_owned())),
            },
        }
    }

    fn parse<T>(
        &self,
        source: &Source,
        name: &str,
        parse: impl Fn(&str) -> Result<T, ContentError>,
    ) -> Result<T, ChoiceError> {
        let text = match source {
            Source::BuiltIn(id) => self.built_in(id).ok_or_else(|| self.unknown(id))?.source,
            Source::File(text) => text,
        };
        parse(text).map_err(|problem| ChoiceError::Faulty {
            kind: self.name,
            name: clean_text(name, MAX_SHOWN_CHARS),
            problem,
        })
    }
}

/// UTF-8, or the UTF-16 that Windows editors offer, without its byte-order mark.
fn decode_text(bytes: &[u8]) -> Option<String> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| match rest.as_chunks() {
        (pairs, []) => String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok(),
        _ => None,
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    }
}

/// A file travels as its text, so a name from the network never becomes a path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Source {
    BuiltIn(String),
    File(Arc<str>),
}

impl Source {
    fn id(&self) -> String {
        match self {
            Self::BuiltIn(id) => clean_text(id, MAX_SHOWN_CHARS),
            Self::File(text) => format!("file-{:016x}", xxh3_64(text.as_bytes())),
        }
    }
}

macro_rules! choice {
    ($(#[$doc:meta])* $name:ident, $spec:ident, $kind:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $name(Source);

        impl $name {
            /// The built-in one of that id, if there is one. It never reads a file.
            pub fn built_in(id: &str) -> Option<Self> {
                $kind.built_in(id).map(|built_in| Self(Source::BuiltIn(built_in.id.to_owned())))
            }

            /// The built-in one of that id, or else the file at that path, which is read and checked.
            pub fn find(name_or_path: &str) -> Result<Self, ChoiceError> {
                let source = $kind.find(name_or_path)?;
                $kind.parse(&source, name_or_path, $spec::parse)?;
                Ok(Self(source))
            }

            /// The id of a built-in one; for a file, one that changes with its text.
            pub fn id(&self) -> String {
                self.0.id()
            }

            /// Parses it.
            pub fn spec(&self) -> Result<$spec, ChoiceError> {
                $kind.parse(&self.0, &self.id(), $spec::parse)
            }
        }

        /// The first built-in one, which suits a newcomer.
        impl Default for $name {
            fn default() -> Self {
                Self(Source::BuiltIn($kind.listed[0].id.to_owned()))
            }
        }
    };
}

choice! {
    /// A track to race on.
    TrackChoice, TrackSpec, Kind::track()
}
choice! {
    /// A car to race.
    CarChoice, CarSpec, Kind::car()
}

/// What host and guest must share: the release, and the built-in tracks and cars.
pub fn version() -> String {
    let mut hash = Xxh3::new();
    for built_in in built_in_tracks().iter().chain(built_in_cars()) {
        // A checkout on Windows may have other line endings.
        built_in.source.lines().for_each(|line| hash.update(line.as_bytes()));
    }
    format!("Hairpin {} ({:04x})", env!("CARGO_PKG_VERSION"), hash.digest() as u16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_read_as_editors_save_it() {
        for bytes in [&b"a\xc3\xa9"[..], b"\xef\xbb\xbfa\xc3\xa9", b"\xff\xfea\0\xe9\0", b"\xfe\xff\0a\0\xe9"]
        {
            assert_eq!(decode_text(bytes).as_deref(), Some("aé"));
        }
        assert_eq!(decode_text(b"a\xe9"), None);
        assert_eq!(decode_text(b"\xff\xfea"), None);
    }

    #[test]
    fn an_id_from_the_network_is_never_a_path() {
        let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
        assert!(matches!(TrackChoice::find(manifest), Err(ChoiceError::Faulty { .. })));
        assert!(matches!(
            TrackChoice(Source::BuiltIn(manifest.into())).spec(),
            Err(ChoiceError::Unknown { .. })
        ));
    }
}
