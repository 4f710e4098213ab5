//! What every format's file has: two lines of text, then compressed sections. Every size in it has a limit.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::path::Path;
use std::sync::Arc;

use flate2::bufread::ZlibDecoder;
use hairpin_sim::{CarSpec, TrackSpec};

use super::{Body, Content, Replay, ReplaySummary, format1, format2};

/// Without its dot.
pub const REPLAY_EXTENSION: &str = "hairpin";

pub(super) const MAGIC: &str = "Hairpin replay ";
const MAX_FIRST_LINE_BYTES: u64 = 32;
pub(super) const MAX_SUMMARY_BYTES: usize = 64 << 10;

pub(super) type Tag = [u8; 4];
pub(super) const TRACK: Tag = *b"TRAK";
pub(super) const MODEL: Tag = *b"MODL";

/// Why a replay cannot be opened. Each displays as the end of a sentence that names the file.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("it is not a Hairpin replay; choose a file whose name ends in .{REPLAY_EXTENSION}")]
    NotAReplay,
    #[error("it is from a newer version of Hairpin; update the game")]
    Newer,
    #[error("it is cut short; copy it again")]
    CutShort,
    /// With a detail for the log and the command line.
    #[error("it is damaged ({0}); copy it again")]
    Damaged(&'static str),
    #[error("{0}")]
    Io(#[from] io::Error),
}

/// A writer's own reasons for failing. It reports each inside an [`io::Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordingError {
    #[error("nothing has been recorded")]
    NothingRecorded,
    #[error("it is a folder or a device, not a file")]
    NotAFile,
    #[error("the disk cannot keep up with the race")]
    DiskTooSlow,
}

/// The bytes of a replay.
pub(super) trait Source: BufRead + Seek + Send {}

impl<T: BufRead + Seek + Send> Source for T {}

/// Refuses a pipe or a device, since opening one could wait for ever.
fn open(path: &Path) -> Result<BufReader<File>, ReplayError> {
    if path.metadata()?.is_file() {
        Ok(BufReader::new(File::open(path)?))
    } else {
        Err(ReplayError::NotAReplay)
    }
}

enum Format {
    One,
    Two,
}

/// Returns the format and the second line.
fn read_text(file: &mut dyn Source) -> Result<(Format, Vec<u8>), ReplayError> {
    let mut line = |limit| -> io::Result<_> {
        let mut line = Vec::new();
        (&mut *file).take(limit).read_until(b'\n', &mut line)?;
        Ok(line)
    };
    let first = line(MAX_FIRST_LINE_BYTES)?;
    let format =
        match str::from_utf8(&first).ok().and_then(|line| line.strip_prefix(MAGIC)?.trim().parse().ok()) {
            Some(1) => Format::One,
            Some(format2::FORMAT) => Format::Two,
            Some(format) if format > format2::FORMAT => return Err(ReplayError::Newer),
            _ if MAGIC.as_bytes().starts_with(&first) => return Err(ReplayError::CutShort),
            _ => return Err(ReplayError::NotAReplay),
        };
    let second = line(MAX_SUMMARY_BYTES as u64)?;
    if !second.ends_with(b"\n") && second.len() < MAX_SUMMARY_BYTES {
        return Err(ReplayError::CutShort);
    }
    Ok((format, second))
}

impl ReplaySummary {
    /// Reads only the start of the file, unless that was never closed.
    pub fn open(path: &Path) -> Result<Self, ReplayError> {
        let mut file = open(path)?;
        match read_text(&mut file)? {
            (Format::One, line) => format1::summary(&line),
            (Format::Two, line) => format2::summary(&line, &mut file),
        }
    }
}

impl Replay {
    /// The file stays open, and is read as it is played.
    pub fn open(path: &Path) -> Result<Self, ReplayError> {
        Self::read(Box::new(open(path)?))
    }

    /// Any bytes are safe.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, ReplayError> {
        Self::read(Box::new(Cursor::new(bytes)))
    }

    fn read(mut file: Box<dyn Source>) -> Result<Self, ReplayError> {
        let (summary, content, body) = match read_text(&mut *file)? {
            (Format::One, line) => {
                let (summary, content, body) = format1::read(&line, file)?;
                (summary, content, Body::Format1(body))
            }
            (Format::Two, line) => {
                let (summary, content, body) = format2::read(&line, file)?;
                (summary, content, Body::Format2(body))
            }
        };
        if content.models.len() != summary.models.len() {
            return Err(ReplayError::Damaged("a car's file is missing"));
        }
        let mut replay = Self { summary, content, body, first_tick: 0 };
        replay.first_tick = replay.block(0)?.first().ok_or(ReplayError::CutShort)?.tick;
        Ok(replay)
    }
}

impl Content {
    /// `unpack` returns all the sections with a given tag, each within a size limit.
    pub(super) fn read(
        mut unpack: impl FnMut(Tag, usize) -> Result<Vec<Vec<u8>>, ReplayError>,
        grid: Vec<super::RecordedCar>,
    ) -> Result<Self, ReplayError> {
        let mut texts = |tag, limit| -> Result<Vec<Arc<str>>, ReplayError> {
            let texts = unpack(tag, limit)?.into_iter().map(|bytes| String::from_utf8(bytes).map(Arc::from));
            texts
                .collect::<Result<_, _>>()
                .map_err(|_| ReplayError::Damaged("its track or a car is not text"))
        };
        let track = texts(TRACK, TrackSpec::MAX_BYTES)?.into_iter().next().ok_or(ReplayError::CutShort)?;
        Ok(Self { track, models: texts(MODEL, CarSpec::MAX_BYTES)?, grid })
    }
}

/// Unpacks a zlib stream that claims to hold `size` bytes.
pub(super) fn inflate(packed: impl BufRead, size: usize, limit: usize) -> Result<Vec<u8>, ReplayError> {
    if size > limit {
        return Err(ReplayError::Damaged("a section is larger than its limit"));
    }
    let mut bytes = Vec::new();
    match ZlibDecoder::new(packed).take(size as u64 + 1).read_to_end(&mut bytes) {
        Ok(unpacked) if unpacked == size => Ok(bytes),
        _ => Err(ReplayError::Damaged("a section does not unpack")),
    }
}
