//! Why a map file gives no track.

use hairpin_import::{
    ImportError, LAP_LENGTH, LineProblem, MAX_BYTES, MAX_POINTS, MAX_SPAN, OtherFormat, Remedy,
};
use hairpin_ui::t;

use super::Worded;
use crate::ui::figures::decimal;

impl Worded for ImportError {
    fn worded(&self) -> String {
        match self {
            Self::Io(cause) => t!("import-error-io", cause = cause.worded()),
            Self::TooLarge => t!("import-error-too-large", mib = MAX_BYTES >> 20),
            Self::TooManyPoints => t!("import-error-too-many-points", limit = MAX_POINTS),
            Self::Empty => t!("import-error-empty"),
            Self::OtherFormat(format) => {
                t!("import-error-other-format", format = format.worded(), remedy = format.remedy().worded())
            }
            Self::OnlyLink => t!("import-error-only-link"),
            Self::ManyRoads => t!("import-error-many-roads"),
            Self::Line { line, problem } => t!("import-error-line", line, problem = problem.worded()),
            Self::DamagedArchive(message) => t!("import-error-damaged-archive", message),
            Self::ArchiveCutShort => t!("import-error-archive-cut-short"),
            Self::NoOsmWays => t!("import-error-no-osm-ways"),
            Self::DamagedFit => t!("import-error-damaged-fit"),
            Self::FitWithoutPositions => t!("import-error-fit-without-positions"),
            Self::VboWithoutData => t!("import-error-vbo-without-data"),
            Self::VboWithoutColumn { column } => t!("import-error-vbo-without-column", column),
            Self::NmeaWithoutPositions => t!("import-error-nmea-without-positions"),
            Self::NotDegrees { x, y } => t!("import-error-not-degrees", x, y),
            Self::UnknownGeometry { text } => t!("import-error-unknown-geometry", text),
            Self::PairInOneCell => t!("import-error-pair-in-one-cell"),
            Self::OnlyHeading => t!("import-error-only-heading"),
            Self::UnknownColumns => t!("import-error-unknown-columns"),
            Self::TooManyLines { count, limit } => t!("import-error-too-many-lines", count, limit),
            Self::NoLine => t!("import-error-no-line"),
            Self::NoLoop { length, gap, widest, remedy } => t!(
                "import-error-no-loop",
                length = format!("{length:.0}"),
                gap = format!("{gap:.0}"),
                widest = format!("{widest:.0}"),
                remedy = remedy.worded()
            ),
            Self::SeveralLoops(loops) => t!("import-error-several-loops", count = loops.len()),
            Self::InDoubt { doubt, length, .. } => {
                t!("import-error-in-doubt", length = format!("{length:.0}"), doubt = doubt.worded())
            }
            Self::After { error, note } => {
                t!("import-error-after", error = error.worded(), note = note.worded())
            }
            Self::NoSuchLoop { wanted, count } => t!("import-error-no-such-loop", wanted, count),
            Self::Length(length) => t!(
                "import-error-length",
                length = format!("{length:.0}"),
                shortest = LAP_LENGTH.start(),
                longest = LAP_LENGTH.end() / 1000.0
            ),
            Self::TooWide(span) => {
                t!("import-error-too-wide", span = decimal(span / 1000.0, 1), widest = MAX_SPAN / 1000.0)
            }
            Self::Tangled(cause) => t!("import-error-tangled", cause = cause.worded()),
            Self::Refused(cause) => t!("import-error-refused", cause = cause.worded()),
            Self::Scribble => t!("import-error-scribble"),
        }
        .into()
    }
}

impl Worded for LineProblem {
    fn worded(&self) -> String {
        match self {
            Self::TooLong { mib } => t!("import-line-too-long", mib),
            Self::XmlElementTooLong { mib } => t!("import-line-xml-element-too-long", mib),
            Self::XmlTooDeep { limit } => t!("import-line-xml-too-deep", limit),
            Self::XmlCutShort => t!("import-line-xml-cut-short"),
            Self::BrokenXml { message } => t!("import-line-broken-xml", message),
            Self::JsonCutShort { column } => t!("import-line-json-cut-short", column),
            Self::BrokenJson { column, message } => t!("import-line-broken-json", column, message),
            Self::GpxOutOfRange { attribute, most } => t!("import-line-gpx-out-of-range", attribute, most),
            Self::GpxNotANumber { text, attribute } => t!("import-line-gpx-not-a-number", text, attribute),
            Self::GpxHalfAPoint => t!("import-line-gpx-half-a-point"),
            Self::KmlNotAPlace { text } => t!("import-line-kml-not-a-place", text),
            Self::VboNotAPlace => t!("import-line-vbo-not-a-place"),
            Self::NmeaWrongChecksum => t!("import-line-nmea-wrong-checksum"),
            Self::NmeaNoChecksum => t!("import-line-nmea-no-checksum"),
            Self::NmeaDamaged => t!("import-line-nmea-damaged"),
            Self::NotWkt => t!("import-line-not-wkt"),
            Self::NotANumber { text, column } => t!("import-line-not-a-number", text, column),
            Self::HalfAPoint => t!("import-line-half-a-point"),
            Self::NotOnEarth { latitude, longitude } => t!("import-line-not-on-earth", latitude, longitude),
            Self::UnknownUnit { latitude, longitude } => t!("import-line-unknown-unit", latitude, longitude),
            Self::TooFar => t!("import-line-too-far"),
            Self::UnknownHeading { text } => t!("import-line-unknown-heading", text),
            Self::DegreesWithoutHeading => t!("import-line-degrees-without-heading"),
            Self::UnknownColumns => t!("import-line-unknown-columns"),
            Self::DecimalsOrThousands { text } => t!("import-line-decimals-or-thousands", text),
        }
        .into()
    }
}

impl Worded for OtherFormat {
    fn worded(&self) -> String {
        match self {
            Self::Aim => t!("import-format-aim"),
            Self::Motec => t!("import-format-motec"),
            Self::RaceKeeper => t!("import-format-race-keeper"),
            Self::RaceChrono => t!("import-format-race-chrono"),
            Self::LapTimer => t!("import-format-lap-timer"),
            Self::BinaryVbox => t!("import-format-binary-vbox"),
            Self::GarminGdb => t!("import-format-garmin-gdb"),
            Self::Igc => t!("import-format-igc"),
            Self::OziExplorer => t!("import-format-ozi-explorer"),
            Self::FitListing => t!("import-format-fit-listing"),
            Self::OsmPbf => t!("import-format-osm-pbf"),
            Self::Shapefile => t!("import-format-shapefile"),
            Self::Database => t!("import-format-database"),
            Self::FlatGeobuf => t!("import-format-flat-geobuf"),
            Self::Gml => t!("import-format-gml"),
            Self::TopoJson => t!("import-format-topo-json"),
            Self::Dwg => t!("import-format-dwg"),
            Self::Dxf => t!("import-format-dxf"),
            Self::Parquet => t!("import-format-parquet"),
            Self::Matlab => t!("import-format-matlab"),
            Self::OldOffice => t!("import-format-old-office"),
            Self::Spreadsheet => t!("import-format-spreadsheet"),
            Self::Word => t!("import-format-word"),
            Self::RichText => t!("import-format-rich-text"),
            Self::Pdf => t!("import-format-pdf"),
            Self::Picture => t!("import-format-picture"),
            Self::Svg => t!("import-format-svg"),
            Self::Video => t!("import-format-video"),
            Self::WebPage => t!("import-format-web-page"),
            Self::Link => t!("import-format-link"),
            Self::SevenZip => t!("import-format-seven-zip"),
            Self::Rar => t!("import-format-rar"),
            Self::Bzip2 => t!("import-format-bzip2"),
            Self::Xz => t!("import-format-xz"),
            Self::Zstandard => t!("import-format-zstandard"),
            Self::Tar => t!("import-format-tar"),
            Self::NestedArchive => t!("import-format-nested-archive"),
            Self::ArchiveOfManyMaps => t!("import-format-archive-of-many-maps"),
            Self::ArchiveWithoutMap => t!("import-format-archive-without-map"),
            Self::UnmarkedUtf16 => t!("import-format-unmarked-utf16"),
            Self::UnknownXml => t!("import-format-unknown-xml"),
            Self::UnknownJson => t!("import-format-unknown-json"),
            Self::UnknownText => t!("import-format-unknown-text"),
            Self::UnknownBinary => t!("import-format-unknown-binary"),
        }
        .into()
    }
}

impl Worded for Remedy {
    fn worded(&self) -> String {
        match self {
            Self::ExportLog => t!("import-remedy-export-log"),
            Self::ExportMap => t!("import-remedy-export-map"),
            Self::SaveAsCsv => t!("import-remedy-save-as-csv"),
            Self::Unpack => t!("import-remedy-unpack"),
            Self::DrawOrRecord => t!("import-remedy-draw-or-record"),
            Self::ExportVbo => t!("import-remedy-export-vbo"),
            Self::ExportGpx => t!("import-remedy-export-gpx"),
            Self::ExportOsmXml => t!("import-remedy-export-osm-xml"),
            Self::ExportCentreLine => t!("import-remedy-export-centre-line"),
            Self::ExportCameraGps => t!("import-remedy-export-camera-gps"),
            Self::SaveAsText => t!("import-remedy-save-as-text"),
            Self::DownloadMap => t!("import-remedy-download-map"),
            Self::SaveAsUtf8 => t!("import-remedy-save-as-utf8"),
            Self::ExportInsteadOfBinary => t!("import-remedy-export-instead-of-binary"),
            Self::ImportFit => t!("import-remedy-import-fit"),
            Self::ImportOne => t!("import-remedy-import-one"),
            Self::ExportInsteadOfArchive => t!("import-remedy-export-instead-of-archive"),
            Self::ExportGeoJson => t!("import-remedy-export-geo-json"),
            Self::ExportInsteadOfJson => t!("import-remedy-export-instead-of-json"),
            Self::ExportInsteadOfText => t!("import-remedy-export-instead-of-text"),
            Self::ExportAllRoads => t!("import-remedy-export-all-roads"),
            Self::CloseLine => t!("import-remedy-close-line"),
        }
        .into()
    }
}
