//! The file: two lines of text, then compressed sections. Every size in it has a limit.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::sync::Arc;

use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use hairpin_sim::{CarSpec, TrackSpec};

use super::bytes::Reader;
use super::poses::Poses;
use super::summary::MAX_TICKS;
use super::{Replay, ReplaySummary};

/// Without its dot.
pub const REPLAY_EXTENSION: &str = "hairpin";

const MAGIC: &str = "Hairpin replay ";
const FORMAT: u32 = 1;
const MAX_FIRST_LINE_BYTES: u64 = 32;
const MAX_SUMMARY_BYTES: u64 = 64 << 10;
const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_SECTIONS: usize = 64;
/// Of the poses, and of the ticks, before they are compressed.
pub(super) const MAX_STREAM_BYTES: usize = 128 << 20;

type Tag = [u8; 4];
const TRACK: Tag = *b"TRAK";
const MODEL: Tag = *b"MODL";
const TICKS: Tag = *b"TICK";
const HASHES: Tag = *b"HASH";
const POSES: Tag = *b"POSE";

/// Why a replay cannot be opened. Each displays as the end of a sentence that names the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    #[error("it is not a Hairpin replay; choose a file whose name ends in .{REPLAY_EXTENSION}")]
    NotAReplay,
    #[error("it is from a newer version of Hairpin; update the game")]
    Newer,
    #[error("it is cut short; copy it again")]
    CutShort,
    #[error("it is damaged ({0}); copy it again")]
    Damaged(&'static str),
    #[error("it is larger than {} MiB, which no replay is", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("{0}")]
    Io(#[from] io::Error),
}

/// Opening a pipe or a device could wait for ever.
fn open(path: &Path) -> Result<BufReader<File>, ReplayError> {
    match path.metadata()? {
        about if !about.is_file() => Err(ReplayError::NotAReplay),
        about if about.len() > MAX_FILE_BYTES => Err(ReplayError::TooLarge),
        _ => Ok(BufReader::new(File::open(path)?)),
    }
}

impl ReplaySummary {
    /// Reads only the start of the file.
    pub fn open(path: &Path) -> Result<Self, ReplayError> {
        Self::read(&mut open(path)?)
    }

    fn read(file: &mut impl BufRead) -> Result<Self, ReplayError> {
        let mut line = |limit| -> io::Result<_> {
            let mut line = Vec::new();
            file.by_ref().take(limit).read_until(b'\n', &mut line)?;
            Ok(line)
        };
        let first = line(MAX_FIRST_LINE_BYTES)?;
        let format =
            str::from_utf8(&first).ok().and_then(|line| line.strip_prefix(MAGIC)?.trim().parse().ok());
        match format {
            Some(FORMAT) => {}
            Some(format) if format > FORMAT => return Err(ReplayError::Newer),
            _ if MAGIC.as_bytes().starts_with(&first) => return Err(ReplayError::CutShort),
            _ => return Err(ReplayError::NotAReplay),
        }
        let second = line(MAX_SUMMARY_BYTES)?;
        if !second.ends_with(b"\n") && (second.len() as u64) < MAX_SUMMARY_BYTES {
            return Err(ReplayError::CutShort);
        }
        let summary: Self =
            serde_json::from_slice(&second).map_err(|_| ReplayError::Damaged("its summary is unreadable"))?;
        summary.checked().map_err(ReplayError::Damaged)
    }
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, ReplayError> {
        Self::read(open(path)?)
    }

    /// Any bytes are safe.
    pub fn read(mut file: impl BufRead) -> Result<Self, ReplayError> {
        let summary = ReplaySummary::read(&mut file)?;
        let mut body = Vec::new();
        if file.take(MAX_FILE_BYTES + 1).read_to_end(&mut body)? as u64 > MAX_FILE_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let sections = Section::split(&body)?;
        let all = |tag| sections.iter().filter(move |section| section.tag == tag);
        let one = |tag| all(tag).next().ok_or(ReplayError::CutShort);

        let poses = Poses::read(one(POSES)?.inflate(MAX_STREAM_BYTES)?, summary.cars.len(), summary.ticks)
            .map_err(|_| ReplayError::Damaged("its poses are unreadable"))?;
        let models = all(MODEL).map(|model| model.text(CarSpec::MAX_BYTES)).collect::<Result<Vec<_>, _>>()?;
        if models.len() != summary.models.len() {
            return Err(ReplayError::Damaged("a car's file is missing"));
        }
        let hashes = one(HASHES)?.inflate(MAX_TICKS as usize)?;
        Ok(Self {
            track: one(TRACK)?.text(TrackSpec::MAX_BYTES)?,
            ticks: one(TICKS)?.inflate(MAX_STREAM_BYTES)?,
            hashes: hashes.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect(),
            summary,
            models,
            poses,
        })
    }

    /// The file. It takes a moment, so it is no work for a thread that draws or hosts.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut file = format!("{MAGIC}{FORMAT}\n{}\n", serde_json::to_string(&self.summary)?).into_bytes();
        let hashes: Vec<u8> = self.hashes.iter().flat_map(|hash| hash.to_le_bytes()).collect();
        let models = self.models.iter().map(|model| (MODEL, model.as_bytes()));
        let streams = [(TICKS, &self.ticks[..]), (HASHES, &hashes), (POSES, self.poses.bytes())];
        for (tag, bytes) in [(TRACK, self.track.as_bytes())].into_iter().chain(models).chain(streams) {
            let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
            packer.write_all(bytes)?;
            let packed = packer.finish()?;
            file.extend(tag);
            file.extend([bytes.len(), packed.len()].into_iter().flat_map(|size| (size as u32).to_le_bytes()));
            file.extend(packed);
        }
        Ok(file)
    }
}

struct Section<'a> {
    tag: Tag,
    size: usize,
    packed: &'a [u8],
}

impl<'a> Section<'a> {
    fn split(body: &'a [u8]) -> Result<Vec<Self>, ReplayError> {
        let mut reader = Reader(body);
        let mut sections = Vec::new();
        while !reader.0.is_empty() {
            if sections.len() == MAX_SECTIONS {
                return Err(ReplayError::Damaged("it has too many sections"));
            }
            sections.push(Self::next(&mut reader).ok_or(ReplayError::CutShort)?);
        }
        Ok(sections)
    }

    fn next(reader: &mut Reader<'a>) -> Option<Self> {
        let tag = reader.array().ok()?;
        let mut length = || reader.array().ok().map(|bytes| u32::from_le_bytes(bytes) as usize);
        let (size, packed_size) = (length()?, length()?);
        Some(Self { tag, size, packed: reader.take(packed_size).ok()? })
    }

    fn inflate(&self, limit: usize) -> Result<Vec<u8>, ReplayError> {
        if self.size > limit {
            return Err(ReplayError::Damaged("a section is larger than its limit"));
        }
        let mut bytes = Vec::new();
        match ZlibDecoder::new(self.packed).take(self.size as u64 + 1).read_to_end(&mut bytes) {
            Ok(size) if size == self.size => Ok(bytes),
            _ => Err(ReplayError::Damaged("a section does not unpack")),
        }
    }

    fn text(&self, limit: usize) -> Result<Arc<str>, ReplayError> {
        let text = String::from_utf8(self.inflate(limit)?);
        text.map(Arc::from).map_err(|_| ReplayError::Damaged("its track or a car is not text"))
    }
}
