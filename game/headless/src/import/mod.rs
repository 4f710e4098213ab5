//! Turns a map file into a track file, in stages:
//! `read` (lines) → `join` (loops) → `lap` (one lap of each) → `shape` (a road to race) → `write`.
//!
//! Only `libm` and exact arithmetic touch the numbers, so a file gives the same text on every platform.

mod change;
mod error;
mod join;
mod lap;
mod line;
mod nearby;
mod read;
mod shape;
#[cfg(test)]
mod tests;
mod write;

use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use hairpin_netcode::clean_text;
use hairpin_sim::{Direction, Landscape, Track, TrackSpec};

pub use self::change::Change;
pub use self::error::ImportError;
use self::error::quoted;
use self::lap::Lap;

/// The largest map file, and the most that a KMZ file may unpack to.
const MAX_BYTES: usize = 32 << 20;
/// Metres.
const LAP_LENGTH: RangeInclusive<f64> = 200.0..=60_000.0;
/// From east to west, and from north to south, m.
const MAX_SPAN: f64 = 31_000.0;
const MAX_NAME_CHARS: usize = 40;
/// The most loops of one file that are offered.
const MAX_LOOPS: usize = 20;
/// A loop shorter than this share of the longest, such as a building, is no rival to it.
const RIVAL_SHARE: f64 = 0.5;

/// What the user may choose about an import.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ImportOptions {
    /// An index into [`MapFile::loops`]. It is needed where two are of a similar length.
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
}

impl Default for ImportOptions {
    fn default() -> Self {
        Self { which_loop: None, name: None, reverse: false, width: None, landscape: Landscape::Meadow }
    }
}

/// The loops of a GeoJSON, GPX, KML, KMZ or CSV file.
#[derive(Debug)]
pub struct MapFile {
    /// The longest first. There is at least one.
    laps: Vec<Lap>,
    /// For a loop that has no name.
    name: String,
    changes: Vec<Change>,
}

/// A track that is known to build.
#[derive(Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The track file.
    pub text: String,
    pub spec: TrackSpec,
    pub track: Track,
    /// Of the lap as the map file has it, m.
    pub source_length: f32,
    pub changes: Vec<Change>,
}

impl MapFile {
    /// The endings of the files that are worth offering. The format itself is told from the contents.
    pub const EXTENSIONS: &[&str] = &["geojson", "json", "gpx", "kml", "kmz", "csv", "tsv", "txt"];

    pub fn open(path: &Path) -> Result<Self, ImportError> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
        Self::from_bytes(&read_limited(File::open(path)?)?, &stem)
    }

    /// `name` is the track's, unless the file has one of its own.
    pub fn from_bytes(bytes: &[u8], name: &str) -> Result<Self, ImportError> {
        let mut changes = Vec::new();
        let lines = join::join(read::lines(bytes, &mut changes)?)?;
        let count = lines.len();
        let (mut laps, mut faults) = (Vec::new(), Vec::new());
        for line in lines {
            let length = line.length();
            match Lap::of(line) {
                Ok(lap) => laps.push(lap),
                Err(fault) => faults.push((length, fault)),
            }
        }
        laps.sort_by(|a, b| b.length.total_cmp(&a.length));
        // A car park beside a circuit that has a fault must not be taken for the circuit.
        let longest = laps.first().map_or(0.0, |lap| lap.length);
        let worst = faults.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, fault)) = worst.filter(|(length, _)| longest <= length * RIVAL_SHARE) {
            return Err(fault);
        }
        let mut distinct: Vec<Lap> = Vec::new();
        for lap in laps {
            if distinct.len() < MAX_LOOPS && !distinct.iter().any(|other| other.is_like(&lap)) {
                distinct.push(lap);
            }
        }
        if distinct.is_empty() {
            return Err(ImportError::NoLine);
        }
        if count > 1 {
            changes.push(Change::LeftOutLines(count - 1));
        }
        Ok(Self { laps: distinct, name: name.to_owned(), changes })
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
        let lap = self.chosen(options.which_loop)?;
        let mut changes = [&self.changes[..], &lap.changes].concat();
        let ring = shape::shape(lap, options, &mut changes)?;
        let name = title(options.name.as_deref().or(lap.name.as_deref()).unwrap_or(&self.name));
        let build = |stacking| {
            let mut changes = changes.clone();
            let ring = shape::finish(ring.clone(), stacking, options.reverse, &mut changes);
            let text = write::track_file(&ring, &name, options.landscape);
            let spec = TrackSpec::parse(&text).map_err(ImportError::Tangled)?;
            let track = Track::build(&spec, Direction::Forward).map_err(ImportError::Tangled)?;
            Ok(Imported { text, spec, track, source_length: lap.length as f32, changes })
        };
        build(shape::Stacking::USUAL)
            .or_else(|error| shape::Stacking::others().find_map(|other| build(other).ok()).ok_or(error))
    }

    fn chosen(&self, which: Option<usize>) -> Result<&Lap, ImportError> {
        let has_rival = self.laps.get(1).is_some_and(|next| next.length > self.laps[0].length * RIVAL_SHARE);
        if which.is_none() && has_rival {
            let describe = |(number, (name, length)): (usize, (String, f32))| {
                format!("{number}: {}, {length:.0} m", quoted(&name))
            };
            return Err(ImportError::SeveralLoops(
                Vec::from_iter((1..).zip(self.loops()).map(describe)).join("; "),
            ));
        }
        let index = which.unwrap_or(0);
        self.laps.get(index).ok_or(ImportError::NoSuchLoop { wanted: index + 1, count: self.laps.len() })
    }
}

fn read_limited(source: impl Read) -> Result<Vec<u8>, ImportError> {
    let mut bytes = Vec::new();
    match source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? {
        0..=MAX_BYTES => Ok(bytes),
        _ => Err(ImportError::TooLarge),
    }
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
