//! Makes tracks: of a seed in `generate`, of a share code in `code`, and of a map file in these stages:
//! `read` (lines) → `join` (loops) → `lap` (the laps in each) → `shape` (a road to race) → `write`.
//!
//! Only `libm` and exact arithmetic touch the numbers, so a file gives the same text on every platform.

mod change;
mod code;
mod error;
mod generate;
mod join;
mod lap;
mod line;
mod nearby;
mod progress;
mod rails;
mod read;
mod road;
mod shape;
mod sketch;
#[cfg(test)]
mod tests;
mod write;

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::ops::RangeInclusive;
use std::path::Path;

use glam::Vec2;
use hairpin_content::{Edit, TrackDocument};
use hairpin_netcode::clean_text;
use hairpin_sim::{Direction, Landscape, Track};

pub use self::change::{Change, Doubt};
pub use self::code::{CodeError, Credit, MissingPart, ShapeHash, SharedTrack, TimeToBeat};
pub use self::error::{ImportError, LineProblem, OtherFormat, Remedy};
pub use self::generate::{Day, GenerateError, GenerateOptions, Generated, NotADay, generate};
use self::join::Joined;
use self::lap::Lap;
pub use self::progress::Progress;
use self::rails::Rails;
use self::sketch::Sketch;

/// The largest map file, and the most that an archive may unpack to.
pub const MAX_BYTES: u64 = 512 << 20;
/// The most points that are kept of a file. Those of a log are a metre or more apart.
pub const MAX_POINTS: usize = 1_000_000;
/// How long an imported lap may be, m.
pub const LAP_LENGTH: RangeInclusive<f64> = 200.0..=63_000.0;
/// The most that a track may measure from east to west, and from north to south, m.
pub const MAX_SPAN: f64 = 31_000.0;
const MAX_NAME_CHARS: usize = 40;
/// The most loops of one file that are offered.
const MAX_LOOPS: usize = 20;
/// A loop shorter than this share of the longest, such as a building, is no rival to it.
const RIVAL_SHARE: f64 = 0.5;

/// What the user may choose about an import.
#[derive(Clone, Debug, PartialEq)]
pub struct ImportOptions {
    /// An index into [`MapFile::loops`]. It is needed where two are about as likely, and to take one that is in doubt.
    pub which_loop: Option<usize>,
    /// In place of the file's own.
    pub name: Option<String>,
    pub reverse: bool,
    /// Metres, in place of the file's widths.
    pub width: Option<f32>,
    pub landscape: Landscape,
}

impl ImportOptions {
    /// Where neither the file nor the user gives one, m.
    pub const USUAL_WIDTH: f32 = 12.0;

    /// The choices that leave the road as it is.
    fn edits(&self) -> impl Iterator<Item = Edit> {
        let rename = self.name.as_deref().map(|name| Edit::Name(title(name)));
        rename.into_iter().chain([Edit::Landscape(self.landscape)])
    }
}

impl Default for ImportOptions {
    fn default() -> Self {
        Self { which_loop: None, name: None, reverse: false, width: None, landscape: Landscape::Meadow }
    }
}

/// The loops of a map, a route or a lap timer's log; or its one road from start to end, if it is opened as a sprint.
#[derive(Debug)]
pub struct MapFile {
    /// The longest first. There is at least one.
    laps: Vec<Lap>,
    /// The one with most of the file on it.
    likeliest: usize,
    /// For a loop that has no name.
    name: String,
    /// What the reader had to leave out.
    notes: Vec<Change>,
    sketch: Sketch,
}

/// Finds one road or more in a file's lines.
type Find = fn(Vec<line::Line>) -> Result<Vec<Lap>, ImportError>;

/// A track that is known to build.
#[derive(Debug)]
#[non_exhaustive]
pub struct Imported {
    pub document: TrackDocument,
    pub track: Track,
    /// Of the lap as the map file has it, m.
    pub source_length: f32,
    /// The file's own lines, thinned out, as (x, z) in the track.
    pub source: Vec<Vec<Vec2>>,
    pub changes: Vec<Change>,
}

impl MapFile {
    /// The endings of the files that are worth offering. The format itself is told from the contents.
    pub const EXTENSIONS: &[&str] = &[
        "geojson", "json", "osm", "gpx", "tcx", "fit", "kml", "kmz", "csv", "tsv", "txt", "vbo", "nmea",
        "nma", "log", "gz", "zip",
    ];

    pub fn open(path: &Path, progress: &Progress) -> Result<Self, ImportError> {
        Self::open_with(laps, path, progress)
    }

    pub fn open_sprint(path: &Path, progress: &Progress) -> Result<Self, ImportError> {
        Self::open_with(sprint, path, progress)
    }

    fn open_with(find: Find, path: &Path, progress: &Progress) -> Result<Self, ImportError> {
        let is_packed = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gz"));
        let unpacked = if is_packed { path.with_extension("") } else { path.to_owned() };
        let stem = unpacked.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
        let file = File::open(path)?;
        let bytes = file.metadata()?.len();
        Self::read(find, file, bytes, &stem, progress)
    }

    /// `name` is the track's, unless the file has one of its own.
    pub fn from_bytes(bytes: &[u8], name: &str) -> Result<Self, ImportError> {
        Self::read(laps, Cursor::new(bytes), bytes.len() as u64, name, &Progress::default())
    }

    fn read(
        find: Find,
        file: impl Read + Seek,
        bytes: u64,
        name: &str,
        progress: &Progress,
    ) -> Result<Self, ImportError> {
        if bytes > MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        progress.start(bytes);
        let (lines, notes) = read::lines(file, progress)?;
        let sketch = Sketch::of(&lines);
        let is_loss = |note: &&Change| {
            matches!(note, Change::Skipped { .. } | Change::CutShort { .. } | Change::IgnoredFooter(_))
        };
        let mut laps = find(lines).map_err(|error| match notes.iter().find(is_loss) {
            Some(note) => ImportError::After { error: error.into(), note: note.clone() },
            None => error,
        })?;
        let most = laps[0].support;
        laps.sort_by(|a, b| b.length.total_cmp(&a.length));
        let likeliest = laps.iter().position(|lap| lap.support == most).unwrap_or(0);
        Ok(Self { laps, likeliest, name: name.to_owned(), notes, sketch })
    }

    /// The index of the loop that has most of the file on it.
    pub fn likeliest_loop(&self) -> usize {
        self.likeliest
    }

    /// The name and the length in metres of each loop, the longest first.
    pub fn loops(&self) -> impl ExactSizeIterator<Item = (String, f32)> + '_ {
        self.laps.iter().map(|lap| (title(lap.name.as_deref().unwrap_or(&self.name)), lap.length as f32))
    }

    /// Whether the file says how wide the road is.
    pub fn has_widths(&self) -> bool {
        self.laps.iter().any(|lap| lap.fixes.iter().any(|fix| fix.width.is_some()))
    }

    pub fn import(&self, options: &ImportOptions) -> Result<Imported, ImportError> {
        let index = self.chosen(options.which_loop)?;
        let lap = &self.laps[index];
        let mut changes = [&self.notes[..], &lap.changes].concat();
        let is_plainest = options.which_loop.is_none() && self.laps.len() > 1;
        changes.extend(is_plainest.then_some(Change::OtherLoops(self.laps.len() - 1)));
        let ring = shape::shape(lap, options, &mut changes)?;
        changes.sort_by_key(|change| !matches!(change, Change::Doubt(_)));
        if let (None, Some(Change::Doubt(doubt))) = (options.which_loop, changes.first()) {
            return Err(ImportError::InDoubt { doubt: doubt.clone(), length: lap.length, number: index + 1 });
        }
        let name = title(lap.name.as_deref().unwrap_or(&self.name));
        let build = |stacking| {
            let mut changes = changes.clone();
            let ring = shape::finish(ring.clone(), stacking, options.reverse, &mut changes);
            let with = |rails: Option<&Rails>| {
                let document = write::document(&ring, &name, options, rails)?;
                let track =
                    Track::build(&document.spec(), Direction::Forward).map_err(ImportError::Tangled)?;
                Ok::<_, ImportError>((document, track))
            };
            let (mut document, mut track) = with(None)?;
            if !ring.is_closed && options.landscape != Landscape::City {
                (document, track) = with(Some(&Rails::for_drops(&track)))?;
            }
            Ok(Imported {
                document,
                track,
                source_length: lap.length as f32,
                source: self.sketch.round(lap.centre),
                changes,
            })
        };
        build(shape::Stacking::USUAL)
            .or_else(|error| shape::Stacking::others().find_map(|other| build(other).ok()).ok_or(error))
    }

    fn chosen(&self, which: Option<usize>) -> Result<usize, ImportError> {
        let best = &self.laps[self.likeliest];
        let has_rival =
            self.laps.iter().enumerate().any(|(index, lap)| index != self.likeliest && lap.rivals(best));
        if which.is_none() && has_rival {
            return Err(ImportError::SeveralLoops(self.loops().collect()));
        }
        let (index, count) = (which.unwrap_or(self.likeliest), self.laps.len());
        if index < count { Ok(index) } else { Err(ImportError::NoSuchLoop { wanted: index + 1, count }) }
    }
}

fn sprint(lines: Vec<line::Line>) -> Result<Vec<Lap>, ImportError> {
    let total: f64 = lines.iter().map(line::Line::length).sum();
    let (count, Joined { line, pieces, .. }) = (lines.len(), join::longest(lines)?);
    // The parts of one recording are no other lines.
    let is_all = count <= pieces || line.length() > 0.99 * total;
    let notes = [
        (pieces > 1).then_some(Change::Joined(pieces)),
        (!is_all).then(|| Change::LeftOutLines(count - pieces)),
    ];
    let sprint = Lap::sprint(line)?;
    Ok(vec![Lap { changes: notes.into_iter().flatten().chain(sprint.changes).collect(), ..sprint }])
}

/// The distinct laps of a file's lines, the one with most of the file on it first. There is at least one.
fn laps(lines: Vec<line::Line>) -> Result<Vec<Lap>, ImportError> {
    /// Only the longest so many lines are looked at, and only as much of them as two recordings may have.
    const MOST_TRIED: usize = 200;
    /// Two laps in one place are the same if their lengths are within this share: as recorded, and in a map.
    const LIKENESS: [f64; 2] = [0.02, 0.001];
    let count = lines.iter().filter(|line| line.origin != line::Origin::Recorded).count();
    let mut joined =
        Vec::from_iter(join::join(lines)?.into_iter().map(|joined| (joined.line.length(), joined)));
    joined.sort_by(|a, b| a.1.is_variant.cmp(&b.1.is_variant).then(b.0.total_cmp(&a.0)));
    let (mut laps, mut worst, mut allowance) = (Vec::new(), None, 2.0 * lap::LONGEST_RECORDING);
    for (length, Joined { line, pieces, is_variant }) in joined.into_iter().take(MOST_TRIED) {
        if allowance <= 0.0 {
            break;
        }
        allowance -= length.min(lap::LONGEST_RECORDING);
        let notes = [
            (pieces > 1).then_some(Change::Joined(pieces)),
            (count > pieces).then(|| Change::LeftOutLines(count - pieces)),
        ];
        match Lap::all_in(line) {
            Ok(found) => laps.extend(found.into_iter().map(|lap| {
                let changes = notes.iter().flatten().cloned().chain(lap.changes).collect();
                (Lap { changes, support: if is_variant { 0.0 } else { lap.support }, ..lap }, pieces > 1)
            })),
            Err(fault) if !is_variant => _ = worst.get_or_insert((length, fault)),
            Err(_) => {}
        }
    }
    laps.sort_by(|a, b| b.0.support.total_cmp(&a.0.support));
    // A car park beside a circuit that has a fault must not be taken for the circuit.
    let outweighs = |length: f64| {
        laps.first().is_none_or(|(best, _)| !best.is_circuit() && best.support <= length * RIVAL_SHARE)
    };
    if let Some((_, fault)) = worst.filter(|(length, _)| outweighs(*length)) {
        return Err(fault);
    }
    let mut distinct: Vec<Lap> = Vec::new();
    for (lap, is_joined) in laps {
        if distinct.len() < MAX_LOOPS
            && !distinct.iter().any(|other| other.is_like(&lap, LIKENESS[usize::from(is_joined)]))
        {
            distinct.push(lap);
        }
    }
    if distinct.is_empty() { Err(ImportError::NoLine) } else { Ok(distinct) }
}

/// A name that a track file can hold. A long one is cut between two words.
fn title(name: &str) -> String {
    let whole = clean_text(name, 2 * MAX_NAME_CHARS);
    let cut = whole.char_indices().nth(MAX_NAME_CHARS).map_or(&whole[..], |(end, next)| {
        let fits = &whole[..end];
        let words = fits.rsplit_once(' ').filter(|_| next != ' ').map_or(fits, |(words, _)| words);
        words.trim_end_matches([' ', '-', '–', ',', ':'])
    });
    if cut.is_empty() { "Imported track" } else { cut }.to_owned()
}
