//! The kinds of file that the importer knows and cannot read, and what to do about each.

/// Each displays as the end of "it is ...".
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum OtherFormat {
    #[error("an AiM log")]
    Aim,
    #[error("a MoTeC log")]
    Motec,
    #[error("a Race-Keeper log")]
    RaceKeeper,
    #[error("a RaceChrono session")]
    RaceChrono,
    #[error("a LapTimer database")]
    LapTimer,
    #[error("a binary VBOX log")]
    BinaryVbox,
    #[error("a Garmin GDB file")]
    GarminGdb,
    #[error("an IGC flight log")]
    Igc,
    #[error("an OziExplorer file")]
    OziExplorer,
    #[error("a listing of a FIT file")]
    FitListing,
    #[error("OpenStreetMap's PBF format")]
    OsmPbf,
    #[error("a shapefile")]
    Shapefile,
    #[error("a database, such as a GeoPackage")]
    Database,
    #[error("a FlatGeobuf file")]
    FlatGeobuf,
    #[error("a GML map")]
    Gml,
    #[error("TopoJSON")]
    TopoJson,
    #[error("a DWG drawing")]
    Dwg,
    #[error("a DXF drawing")]
    Dxf,
    #[error("a Parquet table")]
    Parquet,
    #[error("a MATLAB file")]
    Matlab,
    #[error("a spreadsheet or an Office document")]
    OldOffice,
    #[error("a spreadsheet")]
    Spreadsheet,
    #[error("a Word document")]
    Word,
    #[error("a rich-text document")]
    RichText,
    #[error("a PDF document")]
    Pdf,
    #[error("a picture")]
    Picture,
    #[error("an SVG drawing, which has no scale")]
    Svg,
    #[error("a video or a photo")]
    Video,
    #[error("a web page")]
    WebPage,
    #[error("only a link")]
    Link,
    #[error("a 7-Zip archive")]
    SevenZip,
    #[error("a RAR archive")]
    Rar,
    #[error("a bzip2 archive")]
    Bzip2,
    #[error("an xz archive")]
    Xz,
    #[error("a Zstandard archive")]
    Zstandard,
    #[error("a tar archive")]
    Tar,
    #[error("an archive in an archive")]
    NestedArchive,
    #[error("an archive of many maps")]
    ArchiveOfManyMaps,
    #[error("an archive with no map in it")]
    ArchiveWithoutMap,
    #[error("UTF-16 with no byte-order mark")]
    UnmarkedUtf16,
    #[error("XML, but not GPX, TCX, KML or OpenStreetMap's")]
    UnknownXml,
    #[error("JSON, but not GeoJSON or Overpass's")]
    UnknownJson,
    #[error("not a map, nor a table of numbers")]
    UnknownText,
    #[error("not a text file, nor FIT")]
    UnknownBinary,
}

impl OtherFormat {
    pub fn remedy(self) -> Remedy {
        match self {
            Self::Aim | Self::Motec | Self::RaceKeeper | Self::RaceChrono | Self::LapTimer => {
                Remedy::ExportLog
            }
            Self::BinaryVbox => Remedy::ExportVbo,
            Self::GarminGdb | Self::Igc | Self::OziExplorer => Remedy::ExportGpx,
            Self::FitListing => Remedy::ImportFit,
            Self::OsmPbf => Remedy::ExportOsmXml,
            Self::Shapefile | Self::Database | Self::FlatGeobuf | Self::Gml | Self::UnknownXml => {
                Remedy::ExportMap
            }
            Self::TopoJson => Remedy::ExportGeoJson,
            Self::Dwg | Self::Dxf => Remedy::ExportCentreLine,
            Self::Parquet | Self::Matlab | Self::OldOffice | Self::Spreadsheet => Remedy::SaveAsCsv,
            Self::Word | Self::RichText => Remedy::SaveAsText,
            Self::Pdf | Self::Picture | Self::Svg => Remedy::DrawOrRecord,
            Self::Video => Remedy::ExportCameraGps,
            Self::WebPage | Self::Link => Remedy::DownloadMap,
            Self::SevenZip
            | Self::Rar
            | Self::Bzip2
            | Self::Xz
            | Self::Zstandard
            | Self::Tar
            | Self::NestedArchive => Remedy::Unpack,
            Self::ArchiveOfManyMaps => Remedy::ImportOne,
            Self::ArchiveWithoutMap => Remedy::ExportInsteadOfArchive,
            Self::UnmarkedUtf16 => Remedy::SaveAsUtf8,
            Self::UnknownJson => Remedy::ExportInsteadOfJson,
            Self::UnknownText => Remedy::ExportInsteadOfText,
            Self::UnknownBinary => Remedy::ExportInsteadOfBinary,
        }
    }
}

/// What the user can do to get a file that imports.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Remedy {
    #[error("export the session as CSV or GPX")]
    ExportLog,
    #[error("export it as GeoJSON, GPX or KML")]
    ExportMap,
    #[error("save it as CSV")]
    SaveAsCsv,
    #[error("unpack it, and import the map that is in it")]
    Unpack,
    #[error("draw the circuit on a map or record a lap, and export that as KML or GPX")]
    DrawOrRecord,
    #[error("export the session as VBO or CSV")]
    ExportVbo,
    #[error("export it as GPX")]
    ExportGpx,
    #[error("export the circuit as OSM XML or GeoJSON")]
    ExportOsmXml,
    #[error("export the centre line as CSV or GeoJSON")]
    ExportCentreLine,
    #[error("export the camera's GPS data as GPX")]
    ExportCameraGps,
    #[error("save it as plain text")]
    SaveAsText,
    #[error("download the map itself, as GeoJSON, GPX or KML")]
    DownloadMap,
    #[error("save it as UTF-8")]
    SaveAsUtf8,
    #[error("export GPX, KML, GeoJSON or CSV")]
    ExportInsteadOfBinary,
    #[error("import the FIT file itself")]
    ImportFit,
    #[error("unpack it, and import one of them")]
    ImportOne,
    #[error("export GPX, KML or CSV")]
    ExportInsteadOfArchive,
    #[error("export it as GeoJSON")]
    ExportGeoJson,
    #[error("export GeoJSON, GPX or CSV")]
    ExportInsteadOfJson,
    #[error("export GeoJSON, GPX, KML or CSV")]
    ExportInsteadOfText,
    #[error("export all the roads of the circuit, and see that none is one-way against the rest")]
    ExportAllRoads,
    #[error("carry the line on to its start")]
    CloseLine,
}
