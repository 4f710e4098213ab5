//! Share codes: a whole track as one word that can be pasted into a chat.
//!
//! A file becomes a `tree` of values, its `columns` are packed into `bits`, and those are spelt in `letters`.
//! Every number comes back exactly. Comments and spacing do not.

mod bits;
mod columns;
mod credit;
mod letters;
#[cfg(test)]
mod tests;
mod tree;
mod words;

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use hairpin_content::{BuiltIn, ContentError, TrackDocument, TrackSpec, built_in_cars, text_reader};
use hairpin_netcode::clean_text;
use hairpin_sim::{Direction, Fingerprint, Millis, Track};
use xxhash_rust::xxh3::xxh3_64;

use self::bits::{BitReader, BitWriter};
use self::columns::ListReader;
pub use self::credit::{Credit, ShapeHash};

const VERSION: u8 = 1;
const LONGEST_NAME: usize = 40;

/// What a code holds.
#[derive(Clone, Debug)]
pub struct SharedTrack {
    /// Whether its road can be raced is not checked.
    pub document: TrackDocument,
    /// One line of up to 40 characters is kept.
    pub author: Option<String>,
    pub time: Option<TimeToBeat>,
}

/// The author's lap, or run of a sprint. It is their word: a code carries no replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimeToBeat {
    pub time: Millis,
    /// The id of a built-in car, which a later release may have and this one lack.
    pub car: String,
    pub direction: Direction,
    /// A hash of the fingerprints of the physics and the car that it was set with.
    pub physics: u64,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CodeError {
    #[error("there is no share code in it")]
    NoCode,
    #[error("the code is cut short: {0}; copy all of it, from HPTRACK to HPEND")]
    Cut(MissingPart),
    #[error("the code is damaged: some of its characters have changed; ask for it again")]
    Damaged,
    #[error("the code needs a newer version of Hairpin")]
    Newer,
    #[error(
        "the track is too large for a code, which may have {} characters and give a file of 1 MiB; send the file",
        SharedTrack::MAX_CHARS
    )]
    TooLarge,
    /// It is whole, and so was made by another release or another program.
    #[error("the code's track cannot be used: {0}")]
    Unusable(ContentError),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum MissingPart {
    #[error("its beginning is missing")]
    Start,
    #[error("it lacks {characters} of its characters")]
    Middle { characters: usize },
    #[error("its end is missing")]
    End,
}

impl TimeToBeat {
    /// A time that was set with this release, on `track` in the direction that it was built for.
    pub fn new(time: Millis, car: BuiltIn, track: &Track) -> Self {
        Self { time, car: car.id.to_owned(), direction: track.direction(), physics: physics(car, track) }
    }

    /// Whether this release drives as the one that it was set with did. If not, it is an old time.
    pub fn is_current(&self, track: &Track) -> bool {
        built_in_cars().iter().any(|&car| car.id == self.car && physics(car, track) == self.physics)
    }
}

fn physics(car: BuiltIn, track: &Track) -> u64 {
    xxh3_64(format!("{}{}", Fingerprint::of_physics_on(track), Fingerprint::of_built_in(car)).as_bytes())
}

impl fmt::Display for TimeToBeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = if self.direction == Direction::Reverse { ", in reverse" } else { "" };
        write!(f, "{} in the {}{way}", self.time, self.car)
    }
}

impl SharedTrack {
    /// The longest code.
    pub const MAX_CHARS: usize = 200_000;
    /// So much of a text is searched for a code.
    pub const MAX_TEXT_BYTES: usize = 1 << 20;

    /// Fails only with [`CodeError::TooLarge`].
    pub fn code(&self) -> Result<String, CodeError> {
        let mut out = BitWriter::default();
        out.text(&clean_text(self.author.as_deref().unwrap_or_default(), LONGEST_NAME));
        out.flag(self.time.is_some());
        if let Some(time) = &self.time {
            out.number(time.time.0.into(), 16);
            out.text(&clean_text(&time.car, LONGEST_NAME));
            out.flag(time.direction == Direction::Reverse);
            out.bits(time.physics, 64);
        }
        columns::write(&mut out, tree::parse(&self.document.text()).as_slice());
        let bytes = out.into_bytes();
        let code = letters::spell(VERSION, &bytes)?;
        // A file that was written with no spaces may be too large once it has them.
        Self::from_bytes(&bytes).map(|_| code)
    }

    /// Reads the first whole code in a text, however it is wrapped, indented or quoted.
    ///
    /// The document begins with the author and the time as comments, so that saving it does not lose them.
    /// [`Credit::of_file`] reads them back.
    pub fn find(text: &str) -> Result<Self, CodeError> {
        match letters::find(&text[..text.floor_char_boundary(Self::MAX_TEXT_BYTES)])? {
            (VERSION, bytes) => Self::from_bytes(&bytes),
            (version, _) if version > VERSION => Err(CodeError::Newer),
            _ => Err(CodeError::Damaged),
        }
    }

    /// [`Self::find`], in a file of any encoding that a track's may have.
    pub fn find_in_file(path: &Path) -> io::Result<Result<Self, CodeError>> {
        let bytes = File::open(path)?.take(Self::MAX_TEXT_BYTES as u64);
        Ok(Self::find(&io::read_to_string(text_reader(bytes))?))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, CodeError> {
        let (author, time, root) = unpack(&mut BitReader::new(bytes)).ok_or(CodeError::Damaged)?;
        let (credit, mut file) = (Credit { author, time }, Bounded(String::new()));
        tree::write(&root, &mut file).map_err(|_| CodeError::TooLarge)?;
        let text = credit.comments(&file.0) + &file.0;
        if text.len() > TrackSpec::MAX_BYTES {
            return Err(CodeError::TooLarge);
        }
        let document = TrackDocument::parse(&text).map_err(CodeError::Unusable)?;
        Ok(Self { document, author: credit.author, time: credit.time })
    }
}

fn unpack(bits: &mut BitReader<'_>) -> Option<(Option<String>, Option<TimeToBeat>, tree::Table)> {
    let author = Some(clean_text(&bits.text()?, LONGEST_NAME)).filter(|name| !name.is_empty());
    let time = match bits.flag()? {
        true => Some(TimeToBeat {
            time: Millis(bits.number(16)?.try_into().ok()?),
            car: clean_text(&bits.text()?, LONGEST_NAME),
            direction: if bits.flag()? { Direction::Reverse } else { Direction::Forward },
            physics: bits.bits(64)?,
        }),
        false => None,
    };
    let [root] = ListReader::read(bits)?.try_into().ok()?;
    bits.is_at_end().then_some((author, time, root))
}

/// A text that refuses to grow larger than a track file may be.
struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let fits = self.0.len() + more.len() <= TrackSpec::MAX_BYTES;
        fits.then(|| self.0.push_str(more)).ok_or(fmt::Error)
    }
}
