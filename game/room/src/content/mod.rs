//! Which track and which car: one that is built in, or the text of a user's file.

pub(crate) mod builder;
pub(crate) mod sharing;
pub(crate) mod track_cache;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use hairpin_content::{TextError, read_text_file};
use hairpin_netcode::clean_text;
use hairpin_sim::{
    BuiltIn, CarSpec, ContentError, Fingerprint, Mode, TEST_TRACK, TrackKind, TrackSpec, built_in_cars,
    built_in_tracks,
};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::content::sharing::{ContentCache, ContentId};

const MAX_SHOWN_CHARS: usize = 200;

/// Whether a choice is of a track or of a car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContentKind {
    Track,
    Car,
}

impl std::fmt::Display for ContentKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Track => "track",
            Self::Car => "car",
        })
    }
}

/// Why a track or a car cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ChoiceError {
    #[error("there is no {kind} or file named \"{name}\"; the built-in {kind}s are {known}")]
    Unknown { kind: ContentKind, name: String, known: String },
    /// With the system's message.
    #[error("cannot read \"{name}\": {problem}")]
    Unreadable { name: String, problem: String },
    #[error("cannot read \"{name}\": {problem}")]
    NotText { name: String, problem: TextError },
    #[error("the {kind} \"{name}\" cannot be used: {problem}")]
    Faulty { kind: ContentKind, name: String, problem: ContentError },
    #[error("the host's {0} has not arrived yet")]
    Awaited(ContentKind),
    #[error("the host's {kind} has {bytes} bytes, and may have 1 to {limit}")]
    Offered { kind: ContentKind, bytes: usize, limit: usize },
}

/// What tracks and cars have in common.
struct Kind {
    name: ContentKind,
    listed: &'static [BuiltIn],
    unlisted: Option<BuiltIn>,
    max_bytes: usize,
}

impl Kind {
    fn track() -> Self {
        Self {
            name: ContentKind::Track,
            listed: built_in_tracks(),
            unlisted: Some(TEST_TRACK),
            max_bytes: TrackSpec::MAX_BYTES,
        }
    }

    fn car() -> Self {
        Self {
            name: ContentKind::Car,
            listed: built_in_cars(),
            unlisted: None,
            max_bytes: CarSpec::MAX_BYTES,
        }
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
        if !Path::new(name).try_exists().unwrap_or(true) {
            return Err(self.unknown(name));
        }
        self.read(Path::new(name)).map(Source::File)
    }

    fn read(&self, path: &Path) -> Result<Arc<str>, ChoiceError> {
        let name = clean_text(&path.to_string_lossy(), MAX_SHOWN_CHARS);
        let text = read_text_file(path, self.max_bytes);
        text.map(Arc::from).map_err(|error| match error.downcast() {
            Ok(problem) => ChoiceError::NotText { name, problem },
            Err(error) => ChoiceError::Unreadable { name, problem: error.to_string() },
        })
    }

    /// The id of the file to fetch, if `source` names one that is not in the cache.
    fn lacking(&self, source: &Source, cache: &ContentCache) -> Option<Result<ContentId, ChoiceError>> {
        let Source::Awaited(content_id) = *source else { return None };
        let (bytes, limit) = (content_id.bytes as usize, self.max_bytes);
        cache.get(content_id).is_none().then(|| match bytes {
            _ if (1..=limit).contains(&bytes) => Ok(content_id),
            _ => Err(ChoiceError::Offered { kind: self.name, bytes, limit }),
        })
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
            Source::Awaited(_) => return Err(ChoiceError::Awaited(self.name)),
        };
        parse(text).map_err(|problem| ChoiceError::Faulty {
            kind: self.name,
            name: clean_text(name, MAX_SHOWN_CHARS),
            problem,
        })
    }
}

/// A file is known by its text or its hash, so a name from the network never becomes a path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Source {
    BuiltIn(String),
    File(Arc<str>),
    /// A file that is known only by its hash, as on the network. See [`crate::content::sharing`].
    Awaited(ContentId),
}

impl Source {
    fn id(&self) -> String {
        match self {
            Self::BuiltIn(id) => clean_text(id, MAX_SHOWN_CHARS),
            Self::File(text) => format!("file-{:016x}", xxh3_64(text.as_bytes())),
            Self::Awaited(content_id) => format!("awaited-{:016x}", xxh3_64(&content_id.digest)),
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

            /// A file with this text, which is not checked.
            pub fn of_file(text: Arc<str>) -> Self {
                Self(Source::File(text))
            }

            /// False while a guest is still receiving it.
            pub fn is_here(&self) -> bool {
                !matches!(self.0, Source::Awaited(_))
            }

            /// The text of a user's file. None for a built-in one.
            pub fn file_text(&self) -> Option<&Arc<str>> {
                if let Source::File(text) = &self.0 { Some(text) } else { None }
            }

            /// The text of its file, built in or not.
            pub(crate) fn text(&self) -> Option<Arc<str>> {
                let built_in = || $kind.built_in(&self.id()).map(|built_in| built_in.source.into());
                self.file_text().cloned().or_else(built_in)
            }

            /// The built-in one of that id if this is its text, and otherwise a file.
            pub(crate) fn with_text(id: &str, text: &Arc<str>) -> Self {
                let is_same = |built_in: &Self| built_in.text().is_some_and(|own| own.lines().eq(text.lines()));
                Self::built_in(id).filter(is_same).unwrap_or_else(|| Self::of_file(text.clone()))
            }

            /// Puts a file's text in the cache, and keeps only its [`ContentId`].
            pub(crate) fn move_to_cache(&mut self, cache: &mut ContentCache) {
                if let Source::File(text) = &self.0 {
                    let content_id = ContentId::of(text.as_bytes());
                    cache.put(content_id, text.clone());
                    self.0 = Source::Awaited(content_id);
                }
            }

            /// Replaces a [`ContentId`] with its text, if the cache has it.
            pub(crate) fn fill(&mut self, cache: &ContentCache) {
                if let Source::Awaited(content_id) = self.0
                    && let Some(text) = cache.get(content_id)
                {
                    self.0 = Source::File(text.clone());
                }
            }

            pub(crate) fn lacking(&self, cache: &ContentCache) -> Option<Result<ContentId, ChoiceError>> {
                $kind.lacking(&self.0, cache)
            }

            /// Of a file that is known only by that.
            pub(crate) fn content_id(&self) -> Option<ContentId> {
                if let Source::Awaited(content_id) = self.0 { Some(content_id) } else { None }
            }

            /// Whether it is built in, or is the id of a file that may be fetched. It parses nothing.
            pub(crate) fn can_be_had(&self) -> bool {
                match &self.0 {
                    Source::BuiltIn(id) => Self::built_in(id).as_ref() == Some(self),
                    Source::File(_) => false,
                    Source::Awaited(_) => matches!(self.lacking(&ContentCache::default()), Some(Ok(_))),
                }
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

impl TrackChoice {
    /// None for a file that is faulty, or is known only by its hash. A file is parsed for it.
    pub fn kind(&self) -> Option<TrackKind> {
        static BUILT_IN: LazyLock<Vec<(&str, Option<TrackKind>)>> = LazyLock::new(|| {
            let kind =
                |track: &BuiltIn| (track.id, TrackSpec::parse(track.source).ok().map(|spec| spec.kind));
            built_in_tracks().iter().chain([&TEST_TRACK]).map(kind).collect()
        });
        match &self.0 {
            Source::BuiltIn(id) => BUILT_IN.iter().find(|(listed, _)| listed.eq_ignore_ascii_case(id))?.1,
            _ => self.spec().ok().map(|spec| spec.kind),
        }
    }

    /// False only if its [kind](Self::kind) is known not to.
    pub fn suits(&self, mode: Mode) -> bool {
        self.kind().is_none_or(|kind| mode.suits(kind))
    }

    /// The built-in ones that suit a mode, in the order of the menus.
    pub fn all_for(mode: Mode) -> impl Iterator<Item = Self> {
        built_in_tracks()
            .iter()
            .filter_map(|track| Self::built_in(track.id))
            .filter(move |track| track.suits(mode))
    }

    /// The built-in one that suits a mode best.
    pub fn default_for(mode: Mode) -> Self {
        let rank = |track: &Self| mode.tracks().iter().position(|kind| Some(*kind) == track.kind());
        mode.first_track()
            .and_then(Self::built_in)
            .or_else(|| Self::all_for(mode).min_by_key(rank))
            .unwrap_or_default()
    }
}

#[cfg(test)]
impl TrackChoice {
    pub(crate) fn of_content_id(content_id: ContentId) -> Self {
        Self(Source::Awaited(content_id))
    }
}

/// A user's track or car file. It has not been parsed yet.
#[derive(Clone, Debug)]
pub enum OwnFile {
    Track(TrackChoice),
    Car(CarChoice),
}

impl OwnFile {
    /// Tells a car's file from a track's by its keys.
    pub fn open(path: &Path) -> Result<Self, ChoiceError> {
        let text = Kind::track().read(path)?;
        let is_of_a_car = |line: &str| {
            let key = line.split(['=', ']', '.']).next().unwrap_or_default().trim().trim_start_matches('[');
            ["body", "chassis", "engine"].iter().any(|known| key.eq_ignore_ascii_case(known))
        };
        Ok(match text.lines().any(is_of_a_car) {
            true => Self::Car(CarChoice::of_file(text)),
            false => Self::Track(TrackChoice::of_file(text)),
        })
    }
}

/// What host and guest must share: the release, the physics, and the built-in tracks, cars and landscapes.
pub fn version() -> String {
    version_with(Fingerprint::of_game())
}

pub(crate) fn version_with(physics: Fingerprint) -> String {
    let mut hash = Xxh3::new();
    hash.update(physics.to_string().as_bytes());
    let files = built_in_tracks().iter().chain(built_in_cars()).map(|built_in| built_in.source);
    for source in files.chain(hairpin_sim::Landscape::all().map(hairpin_sim::Landscape::source)) {
        // A checkout on Windows may have other line endings.
        source.lines().for_each(|line| hash.update(line.as_bytes()));
    }
    format!("Hairpin {} ({:08x})", env!("CARGO_PKG_VERSION"), hash.digest() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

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
