//! Tells a map file's format from its contents, and reads its lines in metres. Every reader streams.

mod fit;
mod found;
mod globe;
mod gpx;
mod json;
mod kml;
mod nmea;
mod number;
mod osm;
mod other_formats;
mod stream;
mod table;
mod tags;
mod vbo;
mod xml;

use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};

use flate2::read::MultiGzDecoder;

use self::found::Found;
use self::stream::{Limited, Metered, TextLines, UntilDamage};
use super::error::excerpt;
use super::line::Line;
use super::{Change, ImportError, MAX_BYTES, MapFile, OtherFormat, Progress};

/// The format is told from so many bytes.
const HEAD_BYTES: u64 = 16 << 10;
const ZIP: &[u8] = b"PK\x03\x04";
const GZIP: &[u8] = b"\x1f\x8b";

/// The file's lines, and notes on what could not be read.
pub(super) fn lines(
    mut file: impl Read + Seek,
    progress: &Progress,
) -> Result<(Vec<Line>, Vec<Change>), ImportError> {
    let mut found = Found::default();
    let start = head(&mut file)?;
    let rest = Metered { inner: file, progress };
    let mut allowance = MAX_BYTES;
    progress.advance(start.len() as u64);
    if start.starts_with(ZIP) {
        archive(rest, &mut allowance, &mut found)?;
    } else if start.starts_with(GZIP) {
        let mut unpacked = UntilDamage::new(MultiGzDecoder::new(Cursor::new(start).chain(rest)));
        let outcome = document(&mut Limited { inner: &mut unpacked, allowance: &mut allowance }, &mut found);
        match outcome {
            Err(_) if unpacked.is_damaged => return Err(ImportError::ArchiveCutShort),
            _ if unpacked.is_damaged => found.note(Change::CutShort { line: None }),
            outcome => outcome?,
        }
    } else {
        document(
            &mut Limited { inner: Cursor::new(start).chain(rest), allowance: &mut allowance },
            &mut found,
        )?;
    }
    progress.finish();
    found.finish()
}

fn head(source: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    source.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(head)
}

fn damaged_archive(cause: zip::result::ZipError) -> ImportError {
    ImportError::DamagedArchive(cause.to_string())
}

/// All the KML in a KMZ file, or else the maps and logs in a zip file. Nothing is unpacked to the disk.
fn archive(file: impl Read + Seek, allowance: &mut u64, found: &mut Found) -> Result<(), ImportError> {
    const MOST_MAPS: usize = 500;
    let mut archive = zip::ZipArchive::new(file).map_err(damaged_archive)?;
    let name = |index| archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().to_lowercase();
    let names = Vec::from_iter((0..archive.len()).map(name));
    if let Some(format) = other_formats::of_archive(&names) {
        return Err(format.into());
    }
    let with_ending = |endings: &[&str]| {
        let is_wanted = |name: &str| {
            !name.starts_with("__macosx")
                && name.rsplit_once('.').is_some_and(|(_, end)| endings.contains(&end))
        };
        Vec::from_iter((0..names.len()).filter(|&index| is_wanted(&names[index])))
    };
    let mut maps = with_ending(&["kml"]);
    if maps.is_empty() {
        maps = with_ending(MapFile::EXTENSIONS);
    }
    if maps.len() > MOST_MAPS {
        return Err(OtherFormat::ArchiveOfManyMaps.into());
    }
    let mut faults = Vec::new();
    for index in maps {
        let inner = archive.by_index(index).map_err(damaged_archive)?;
        match document(&mut Limited { inner, allowance }, found) {
            Err(ImportError::TooLarge) => return Err(ImportError::TooLarge),
            Err(fault) => faults.push((index, fault)),
            Ok(()) => {}
        }
    }
    if found.is_empty() {
        let no_map = || OtherFormat::ArchiveWithoutMap.into();
        return Err(faults.into_iter().next().map_or_else(no_map, |(_, fault)| fault));
    }
    for (index, fault) in faults {
        if !matches!(fault, ImportError::OnlyLink | ImportError::OtherFormat(_) | ImportError::NoLine) {
            found.note(Change::SkippedFile(excerpt(&names[index])));
        }
    }
    Ok(())
}

fn document(bytes: &mut dyn Read, found: &mut Found) -> Result<(), ImportError> {
    let start = head(bytes)?;
    if let Some(format) = other_formats::of_bytes(&start) {
        return Err(format.into());
    }
    let is_fit = fit::is_fit(&start);
    let mut bytes = Cursor::new(start).chain(bytes);
    if is_fit {
        return fit::read(&mut bytes, found);
    }
    let mut rest = hairpin_content::text_reader(bytes);
    let start = head(&mut rest)?;
    let opening = String::from_utf8_lossy(&start).into_owned();
    let opening = opening.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let text: &mut dyn BufRead = &mut BufReader::with_capacity(1 << 16, Cursor::new(start).chain(rest));
    let after_bracket = opening.strip_prefix('[').map(str::trim_start);
    match opening.chars().next() {
        _ if opening.starts_with('<') && !opening.starts_with("<<") => xml::read(text, found),
        // A table may have a title in brackets.
        Some('[') if after_bracket.is_some_and(|rest| rest.starts_with(['{', '['])) => {
            json::read(text, found)
        }
        Some('{' | '\u{1e}') => json::read(text, found),
        Some('/') if opening.contains("\"coordinates\"") => json::read(text, found),
        _ if vbo::is_vbo(opening) => vbo::read(TextLines::new(text), found),
        _ if nmea::is_nmea(opening) => nmea::read(TextLines::new(text), found),
        _ => table::read(TextLines::new(text), found).map_err(|error| match error {
            ImportError::Io(_) | ImportError::TooLarge | ImportError::Empty => error,
            error => other_formats::of_text(opening).map_or(error, ImportError::from),
        }),
    }
}
