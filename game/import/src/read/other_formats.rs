//! Names the formats that are not read, and says what to export instead.

use crate::ImportError;

const AS_LOG: &str = "export the session as CSV or GPX";
const AS_MAP: &str = "export it as GeoJSON, GPX or KML";
const AS_CSV: &str = "save it as CSV";
const UNPACK: &str = "unpack it, and import the map that is in it";
const AS_LINE: &str = "draw the circuit on a map or record a lap, and export that as KML or GPX";

/// Each has its mark so many bytes into the file.
const MARKS: &[(usize, &[u8], &str, &str)] = &[
    (0, b"<hCNF", "an AiM log", AS_LOG),
    (0, b"\x40\0\0\0\0\0\0\0", "a MoTeC log", AS_LOG),
    (0, b"\x89RKD", "a Race-Keeper log", AS_LOG),
    (0, b"VBB", "a binary VBOX log", "export the session as VBO or CSV"),
    (0, b"MsRcf", "a Garmin GDB file", "export it as GPX"),
    (4, b"\x0a\x09OSMHeader", "OpenStreetMap's PBF format", "export the circuit as OSM XML or GeoJSON"),
    (0, b"\0\0\x27\x0a", "a shapefile", AS_MAP),
    (0, b"SQLite format 3", "a database, such as a GeoPackage", AS_MAP),
    (0, b"fgb\x03", "a FlatGeobuf file", AS_MAP),
    (0, b"AC10", "a DWG drawing", "export the centre line as CSV or GeoJSON"),
    (0, b"PAR1", "a Parquet table", AS_CSV),
    (0, b"MATLAB ", "a MATLAB file", AS_CSV),
    (0, b"\xd0\xcf\x11\xe0", "a spreadsheet or an Office document", AS_CSV),
    (0, b"%PDF", "a PDF document", AS_LINE),
    (0, b"\x89PNG", "a picture", AS_LINE),
    (0, b"\xff\xd8\xff", "a picture", AS_LINE),
    (0, b"GIF8", "a picture", AS_LINE),
    (8, b"WEBP", "a picture", AS_LINE),
    (4, b"ftyp", "a video or a photo", "export the camera's GPS data as GPX"),
    (0, b"{\\rtf", "a rich-text document", "save it as plain text"),
    (0, b"7z\xbc\xaf", "a 7-Zip archive", UNPACK),
    (0, b"Rar!", "a RAR archive", UNPACK),
    (4, b"1AY&SY", "a bzip2 archive", UNPACK),
    (0, b"\xfd7zXZ", "an xz archive", UNPACK),
    (0, b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
    (257, b"ustar", "a tar archive", UNPACK),
    (0, super::ZIP, "an archive in an archive", UNPACK),
    (0, super::GZIP, "an archive in an archive", UNPACK),
];

pub(super) fn of_bytes(head: &[u8]) -> Option<ImportError> {
    let known =
        MARKS.iter().find(|(at, mark, ..)| head.get(*at..).is_some_and(|rest| rest.starts_with(mark)));
    known.map(|(_, _, what, remedy)| ImportError::other(what, remedy))
}

/// `names` are in lower case.
pub(super) fn of_archive(names: &[String]) -> Option<ImportError> {
    let has = |part: &str| names.iter().any(|name| name.ends_with(part));
    let (what, remedy) = match () {
        () if has("xl/workbook.xml") || has("xl/workbook.bin") || has("content.xml") => {
            ("a spreadsheet", AS_CSV)
        }
        () if has("word/document.xml") => ("a Word document", "save it as plain text"),
        () if has("sessionfragment.json") || has("session.json") && has("trackid.json") => {
            ("a RaceChrono session", AS_LOG)
        }
        () if has(".shp") => ("a shapefile", AS_MAP),
        () => return None,
    };
    Some(ImportError::other(what, remedy))
}

/// `root` is the outermost element, in lower case.
pub(super) fn of_xml(root: &str) -> ImportError {
    let (what, remedy) = match root {
        "html" => ("a web page", "download the map itself, as GeoJSON, GPX or KML"),
        "svg" => ("an SVG drawing, which has no scale", AS_LINE),
        "workbook" => ("a spreadsheet", AS_CSV),
        "laptimerdb" => ("a LapTimer database", AS_LOG),
        "featurecollection" => ("a GML map", AS_MAP),
        _ => ("XML, but not GPX, TCX, KML or OpenStreetMap's", AS_MAP),
    };
    ImportError::other(what, remedy)
}

/// For text in which no table was found.
pub(super) fn of_text(opening: &str) -> Option<ImportError> {
    let starts = |mark: &str| opening.lines().any(|line| line.trim_start().starts_with(mark));
    let (what, remedy) = match opening.as_bytes() {
        [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => {
            ("UTF-16 with no byte-order mark", "save it as UTF-8")
        }
        bytes if bytes.contains(&0) => ("not a text file, nor FIT", "export GPX, KML, GeoJSON or CSV"),
        _ if opening.contains("Local Number") => ("a listing of a FIT file", "import the FIT file itself"),
        _ if starts("SECTION") && starts("0") => {
            ("a DXF drawing", "export the centre line as CSV or GeoJSON")
        }
        _ if starts("HFDTE") => ("an IGC flight log", "export it as GPX"),
        _ if starts("OziExplorer") => ("an OziExplorer file", "export it as GPX"),
        _ if starts("[InternetShortcut]") || opening.starts_with("http") => {
            ("only a link", "download the map itself, as GeoJSON, GPX or KML")
        }
        _ => return None,
    };
    Some(ImportError::other(what, remedy))
}
