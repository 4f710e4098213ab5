//! The second format, which is appended to as the race goes and is valid wherever it stops.
//!
//! Each chunk is followed by the summary so far. The file's second line is written with space to spare, and is replaced
//! by the last summary when the file is closed. Until then it says that the file is cut off.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, PoisonError};

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::chunk::{Chunk, Streams};
use super::events::Step;
use super::file::{MAGIC, MAX_SUMMARY_BYTES, MODEL, Source, TRACK, Tag, inflate};
use super::{Content, End, ReplayError, ReplaySummary, Sample};

pub(super) const FORMAT: u32 = 2;

const GRID: Tag = *b"GRID";
const CHUNK: Tag = *b"PART";
const SUMMARY: Tag = *b"SUMM";

/// A tag, then as 32-bit numbers the size unpacked and packed, the tick that it follows, and its last.
const HEAD_BYTES: usize = 20;
/// More than the longest recording has.
const MAX_SECTIONS: usize = 1 << 20;
/// Before the first chunk.
const MAX_OPENING_SECTIONS: usize = 64;
const MAX_GRID_BYTES: usize = 1 << 20;
const MAX_CHUNK_BYTES: usize = 64 << 20;

#[derive(Clone, Copy)]
struct Section {
    tag: Tag,
    /// Of its zlib stream in the file.
    offset: u64,
    size: u32,
    packed: u32,
    after: u32,
    last: u32,
}

impl Section {
    fn unpack(&self, file: &mut dyn Source, limit: usize) -> Result<Vec<u8>, ReplayError> {
        file.seek(SeekFrom::Start(self.offset))?;
        inflate(file.take(self.packed.into()), self.size as usize, limit)
    }
}

/// The sections from the file's position on, as far as they are complete.
fn scan(file: &mut dyn Source) -> Result<Vec<Section>, ReplayError> {
    let (mut offset, length) = (file.stream_position()?, file.seek(SeekFrom::End(0))?);
    let mut sections = Vec::new();
    while offset + HEAD_BYTES as u64 <= length {
        let mut head = [[0; 4]; HEAD_BYTES / 4];
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(head.as_flattened_mut())?;
        let [tag, numbers @ ..] = head;
        let [size, packed, after, last] = numbers.map(u32::from_le_bytes);
        let section = Section { tag, offset: offset + HEAD_BYTES as u64, size, packed, after, last };
        offset = section.offset + u64::from(packed);
        // After a power cut a file can end in zeros.
        if offset > length || !tag.iter().all(u8::is_ascii_uppercase) {
            break;
        }
        if sections.len() == MAX_SECTIONS {
            return Err(ReplayError::Damaged("it has too many sections"));
        }
        sections.push(section);
    }
    Ok(sections)
}

/// The second line's summary, if the file was closed and all of it is there.
fn closing_summary(line: &[u8], file: &mut dyn Source) -> Result<Option<ReplaySummary>, ReplayError> {
    let (start, length) = (file.stream_position()?, file.seek(SeekFrom::End(0))?);
    file.seek(SeekFrom::Start(start))?;
    match ReplaySummary::parse(line) {
        Ok(summary) => Ok((summary.end != End::Cut && length - start >= summary.bytes).then_some(summary)),
        // The game may have stopped while it was replacing the line.
        Err(ReplayError::Damaged(_)) if scan(file)?.iter().any(|section| section.tag == SUMMARY) => {
            file.seek(SeekFrom::Start(start))?;
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// The last summary that can be read. The sections after it are dropped.
fn last_summary(sections: &mut Vec<Section>, file: &mut dyn Source) -> Result<ReplaySummary, ReplayError> {
    while let Some(section) = sections.pop() {
        if section.tag == SUMMARY
            && let Ok(json) = section.unpack(file, MAX_SUMMARY_BYTES)
        {
            return ReplaySummary::parse(&json);
        }
    }
    Err(ReplayError::CutShort)
}

pub(super) fn summary(line: &[u8], file: &mut dyn Source) -> Result<ReplaySummary, ReplayError> {
    closing_summary(line, file)?.map_or_else(|| last_summary(&mut scan(file)?, file), Ok)
}

pub(super) fn read(
    line: &[u8],
    mut file: Box<dyn Source>,
) -> Result<(ReplaySummary, Content, Body), ReplayError> {
    let closing = closing_summary(line, &mut *file)?;
    let mut sections = scan(&mut *file)?;
    let summary = closing.map_or_else(|| last_summary(&mut sections, &mut *file), Ok)?;

    let mut unpack = |tag, limit| -> Result<Vec<_>, _> {
        let opening = sections.iter().take(MAX_OPENING_SECTIONS).filter(|section| section.tag == tag);
        opening.map(|section| section.unpack(&mut *file, limit)).collect()
    };
    let grid = unpack(GRID, MAX_GRID_BYTES)?.first().and_then(|json| serde_json::from_slice(json).ok());
    let content = Content::read(unpack, grid.ok_or(ReplayError::Damaged("its grid is unreadable"))?)?;

    let mut chunks: Vec<Section> = Vec::new();
    for chunk in sections.into_iter().filter(|section| section.tag == CHUNK && section.after < section.last) {
        chunks.truncate(chunks.partition_point(|earlier| earlier.after < chunk.after));
        chunks.last_mut().into_iter().for_each(|earlier| earlier.last = earlier.last.min(chunk.after));
        chunks.push(chunk);
    }
    if chunks.is_empty() {
        return Err(ReplayError::CutShort);
    }
    let ends = chunks.iter().map(|chunk| chunk.last).collect();
    Ok((summary, content, Body { file: Mutex::new(file), chunks, ends }))
}

pub(super) struct Body {
    file: Mutex<Box<dyn Source>>,
    /// Each ends where the next begins, or before that if there is a gap.
    chunks: Vec<Section>,
    pub(super) ends: Vec<u32>,
}

impl Body {
    pub(super) fn unpack(&self, chunk: usize) -> Result<Vec<u8>, ReplayError> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        self.chunks[chunk].unpack(&mut **file, MAX_CHUNK_BYTES)
    }

    pub(super) fn samples(&self, chunk: usize) -> Result<Vec<Sample>, ReplayError> {
        let (Section { after, last, .. }, bytes) = (self.chunks[chunk], self.unpack(chunk)?);
        let samples = Streams::new(&bytes).and_then(|streams| streams.samples(after));
        let mut samples = samples.map_err(|_| ReplayError::Damaged("its poses are unreadable"))?;
        samples.retain(|sample| sample.tick <= last);
        Ok(samples)
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        let of_chunk = |reached: &mut u32, (index, chunk): (usize, &Section)| {
            let mut steps = Streams::new(&self.unpack(index).ok()?).ok()?.steps().ok()?;
            steps.truncate((chunk.last - chunk.after) as usize);
            (std::mem::replace(reached, chunk.after + steps.len() as u32) == chunk.after).then_some(steps)
        };
        self.chunks.iter().enumerate().scan(0, of_chunk).flatten()
    }
}

/// Adds a section to `bytes`.
pub(super) fn pack(bytes: &mut Vec<u8>, tag: Tag, [after, last]: [u32; 2], content: &[u8]) -> io::Result<()> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    packer.write_all(content)?;
    let packed = packer.finish()?;
    bytes.extend(tag);
    bytes.extend(
        [content.len() as u32, packed.len() as u32, after, last].map(u32::to_le_bytes).as_flattened(),
    );
    bytes.extend(packed);
    Ok(())
}

/// A file that is being written.
pub(super) struct Appender {
    file: File,
    /// Where the second line begins, and where the sections do.
    line: u64,
    sections: u64,
    /// The bytes that have been written without an error.
    length: u64,
}

impl Appender {
    /// `summary` is that of tick 0.
    pub(super) fn new(mut file: File, summary: &ReplaySummary, content: &Content) -> io::Result<Self> {
        let (first, json) = (format!("{MAGIC}{FORMAT}\n"), serde_json::to_vec(summary)?);
        let growth = if summary.mode.is_open() { 16 << 10 } else { json.len() / 4 + 1024 };
        let width = (json.len() + growth).min(MAX_SUMMARY_BYTES - 1);
        let mut bytes = [first.as_bytes(), &json].concat();
        bytes.resize(first.len() + width, b' ');
        bytes.push(b'\n');
        let sections = bytes.len() as u64;

        let (grid, models) = (serde_json::to_vec(&content.grid)?, content.models.iter());
        let models = models.map(|model| (MODEL, model.as_bytes()));
        for (tag, text) in [(TRACK, content.track.as_bytes()), (GRID, &grid)].into_iter().chain(models) {
            pack(&mut bytes, tag, [0; 2], text)?;
        }
        file.write_all(&bytes)?;
        Ok(Self { file, line: first.len() as u64, sections, length: bytes.len() as u64 })
    }

    /// After an error the file is as it was before, and can be appended to again.
    pub(super) fn append(&mut self, chunk: &Chunk, summary: &ReplaySummary) -> io::Result<()> {
        let mut bytes = Vec::new();
        if !chunk.samples.is_empty() {
            pack(&mut bytes, CHUNK, [chunk.after, chunk.last_tick()], &chunk.to_bytes())?;
        }
        pack(&mut bytes, SUMMARY, [0; 2], &serde_json::to_vec(summary)?)?;
        self.file.seek(SeekFrom::Start(self.length))?;
        self.file.write_all(&bytes).inspect_err(|_| _ = self.file.set_len(self.length))?;
        self.length += bytes.len() as u64;
        Ok(())
    }

    /// Waits until the disk has it.
    pub(super) fn sync(&self) -> io::Result<()> {
        self.file.sync_data()
    }

    /// Writes the summary into the second line. If it does not fit, readers use the copy at the end of the file.
    pub(super) fn close(mut self, mut summary: ReplaySummary) -> io::Result<()> {
        self.sync()?;
        summary.bytes = self.length - self.sections;
        let (mut line, width) = (serde_json::to_vec(&summary)?, (self.sections - self.line - 1) as usize);
        if line.len() <= width {
            line.resize(width, b' ');
            self.file.seek(SeekFrom::Start(self.line))?;
            self.file.write_all(&line)?;
        }
        Ok(())
    }
}
