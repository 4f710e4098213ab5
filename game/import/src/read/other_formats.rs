//! Recognises the formats that are not read.

use crate::OtherFormat;

/// Each has its mark so many bytes into the file.
const MARKS: &[(usize, &[u8], OtherFormat)] = &[
    (0, b"<hCNF", OtherFormat::Aim),
    (0, b"\x40\0\0\0\0\0\0\0", OtherFormat::Motec),
    (0, b"\x89RKD", OtherFormat::RaceKeeper),
    (0, b"VBB", OtherFormat::BinaryVbox),
    (0, b"MsRcf", OtherFormat::GarminGdb),
    (4, b"\x0a\x09OSMHeader", OtherFormat::OsmPbf),
    (0, b"\0\0\x27\x0a", OtherFormat::Shapefile),
    (0, b"SQLite format 3", OtherFormat::Database),
    (0, b"fgb\x03", OtherFormat::FlatGeobuf),
    (0, b"AC10", OtherFormat::Dwg),
    (0, b"PAR1", OtherFormat::Parquet),
    (0, b"MATLAB ", OtherFormat::Matlab),
    (0, b"\xd0\xcf\x11\xe0", OtherFormat::OldOffice),
    (0, b"%PDF", OtherFormat::Pdf),
    (0, b"\x89PNG", OtherFormat::Picture),
    (0, b"\xff\xd8\xff", OtherFormat::Picture),
    (0, b"GIF8", OtherFormat::Picture),
    (8, b"WEBP", OtherFormat::Picture),
    (4, b"ftyp", OtherFormat::Video),
    (0, b"{\\rtf", OtherFormat::RichText),
    (0, b"7z\xbc\xaf", OtherFormat::SevenZip),
    (0, b"Rar!", OtherFormat::Rar),
    (4, b"1AY&SY", OtherFormat::Bzip2),
    (0, b"\xfd7zXZ", OtherFormat::Xz),
    (0, b"\x28\xb5\x2f\xfd", OtherFormat::Zstandard),
    (257, b"ustar", OtherFormat::Tar),
    (0, super::ZIP, OtherFormat::NestedArchive),
    (0, super::GZIP, OtherFormat::NestedArchive),
];

pub(super) fn of_bytes(head: &[u8]) -> Option<OtherFormat> {
    let known =
        MARKS.iter().find(|(at, mark, ..)| head.get(*at..).is_some_and(|rest| rest.starts_with(mark)));
    known.map(|&(_, _, format)| format)
}

/// `names` are in lower case.
pub(super) fn of_archive(names: &[String]) -> Option<OtherFormat> {
    let has = |part: &str| names.iter().any(|name| name.ends_with(part));
    let format = match () {
        () if has("xl/workbook.xml") || has("xl/workbook.bin") || has("content.xml") => {
            OtherFormat::Spreadsheet
        }
        () if has("word/document.xml") => OtherFormat::Word,
        () if has("sessionfragment.json") || has("session.json") && has("trackid.json") => {
            OtherFormat::RaceChrono
        }
        () if has(".shp") => OtherFormat::Shapefile,
        () => return None,
    };
    Some(format)
}

/// `root` is the outermost element, in lower case.
pub(super) fn of_xml(root: &str) -> OtherFormat {
    match root {
        "html" => OtherFormat::WebPage,
        "svg" => OtherFormat::Svg,
        "workbook" => OtherFormat::Spreadsheet,
        "laptimerdb" => OtherFormat::LapTimer,
        "featurecollection" => OtherFormat::Gml,
        _ => OtherFormat::UnknownXml,
    }
}

/// For text in which no table was found.
pub(super) fn of_text(opening: &str) -> Option<OtherFormat> {
    let starts = |mark: &str| opening.lines().any(|line| line.trim_start().starts_with(mark));
    let format = match opening.as_bytes() {
        [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => OtherFormat::UnmarkedUtf16,
        bytes if bytes.contains(&0) => OtherFormat::UnknownBinary,
        _ if opening.contains("Local Number") => OtherFormat::FitListing,
        _ if starts("SECTION") && starts("0") => OtherFormat::Dxf,
        _ if starts("HFDTE") => OtherFormat::Igc,
        _ if starts("OziExplorer") => OtherFormat::OziExplorer,
        _ if starts("[InternetShortcut]") || opening.starts_with("http") => OtherFormat::Link,
        _ => return None,
    };
    Some(format)
}
