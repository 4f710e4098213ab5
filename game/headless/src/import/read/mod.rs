//! Tells a map file's format from its contents, and reads its lines in metres.

mod columns;
mod csv;
mod geojson;
mod globe;
mod gpx;
mod kml;
mod number;
mod xml;

use std::io::Cursor;

use encoding_rs::{Encoding, WINDOWS_1252};

use super::line::{Fix, Line};
use super::{Change, ImportError, MAX_BYTES, read_limited};

pub(super) fn lines(bytes: &[u8], changes: &mut Vec<Change>) -> Result<Vec<Line>, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = if bytes.starts_with(b"PK\x03\x04") { decode(&unzip(bytes)?)? } else { decode(bytes)? };
    match text.trim_start().chars().next() {
        None => Err(ImportError::Empty),
        // A table may have a title in brackets.
        Some('[') if !text.trim_start()[1..].trim_start().starts_with(['{', '[']) => {
            csv::lines(&text, changes)
        }
        Some('{' | '[' | '\u{1e}') => globe::project(geojson::lines(&text)?),
        Some('/') if text.contains("\"coordinates\"") => globe::project(geojson::lines(&text)?),
        Some('<') => globe::project(match xml::root(&text)?.as_str() {
            "gpx" => gpx::lines(&text)?,
            "kml" | "document" => kml::lines(&text)?,
            _ => return Err(ImportError::OtherFormat("XML, but neither GPX nor KML")),
        }),
        Some(_) => csv::lines(&text, changes),
    }
}

/// The map inside a KMZ file. Nothing is unpacked to the disk.
fn unzip(bytes: &[u8]) -> Result<Vec<u8>, ImportError> {
    let damaged =
        |error| ImportError::Unreadable(format!("the archive cannot be opened ({error}); save it as KML"));
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let is_map = |index: &usize| {
        let name = archive.name_for_index(*index).and_then(Result::ok).unwrap_or_default().to_lowercase();
        name.ends_with(".kml") && !name.starts_with("__macosx")
    };
    let index = (0..archive.len()).find(is_map);
    let index = index.ok_or(ImportError::OtherFormat("a spreadsheet, or an archive with no KML in it"))?;
    read_limited(archive.by_index(index).map_err(damaged)?)
}

/// Text that is not Unicode is in the encoding that it declares, or else in Windows' Western one. A wrong
/// guess can only spoil a name.
fn decode(bytes: &[u8]) -> Result<String, ImportError> {
    let text = hairpin_room::decode_text(bytes).unwrap_or_else(|| {
        let head = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
        let label = head.split_once("encoding=").and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
        let declared = label.and_then(|label| Encoding::for_label(label.as_bytes()));
        declared.map_or(WINDOWS_1252, Encoding::output_encoding).decode(bytes).0.into_owned()
    });
    // Old programs pad a file's end with these.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err(ImportError::OtherFormat("not a text file"));
    }
    Ok(text.to_owned())
}

/// A file that has only single points, as some loggers write, means the line through them.
fn lines_or_points(mut lines: Vec<Line>, name: Option<&str>, points: Vec<Fix>) -> Vec<Line> {
    lines.retain(|line| line.fixes.len() > 1);
    if lines.is_empty() {
        lines.push(Line::new(name, points));
    }
    lines
}
