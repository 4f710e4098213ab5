//! What can be wrong with one line of a map file.

use super::ADD_HEADING;

/// `text` is an excerpt of the file, and `message` a parser's own words. Columns count from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LineProblem {
    #[error("it is longer than {mib} MiB")]
    TooLong { mib: usize },
    #[error("an element is longer than {mib} MiB")]
    XmlElementTooLong { mib: usize },
    #[error("the XML is broken: more than {limit} elements are nested")]
    XmlTooDeep { limit: usize },
    #[error("the XML is broken: the file is cut short")]
    XmlCutShort,
    #[error("the XML is broken: {message}")]
    BrokenXml { message: String },
    #[error("the JSON is broken at column {column}: the file is cut short")]
    JsonCutShort { column: usize },
    #[error("the JSON is broken at column {column}: {message}")]
    BrokenJson { column: usize, message: String },
    #[error("`{attribute}` must be from -{most} to {most}")]
    GpxOutOfRange { attribute: &'static str, most: f64 },
    #[error("\"{text}\" is not a number, as `{attribute}` must be")]
    GpxNotANumber { text: String, attribute: &'static str },
    #[error("a point has only one of `lat` and `lon`")]
    GpxHalfAPoint,
    #[error("\"{text}\" is not longitude,latitude or longitude,latitude,height")]
    KmlNotAPlace { text: String },
    #[error("it has no latitude and longitude in minutes")]
    VboNotAPlace,
    #[error("the NMEA sentence has the wrong checksum")]
    NmeaWrongChecksum,
    #[error("the NMEA sentence has no checksum")]
    NmeaNoChecksum,
    #[error("the NMEA sentence is damaged")]
    NmeaDamaged,
    #[error("its shape is not well-known text")]
    NotWkt,
    #[error("\"{text}\" in column {column} is not a number")]
    NotANumber { text: String, column: usize },
    #[error("one of the two coordinates is missing")]
    HalfAPoint,
    #[error("latitude {latitude} and longitude {longitude} are no place on earth")]
    NotOnEarth { latitude: f32, longitude: f32 },
    /// As most of the table's rows are.
    #[error(
        "latitude {latitude} and longitude {longitude} are no place on earth; write them in degrees, or put their \
         unit in the heading: (semicircles), (E7) or VBOX's (minutes)"
    )]
    UnknownUnit { latitude: f64, longitude: f64 },
    #[error("a coordinate is more than a million kilometres; write them in metres")]
    TooFar,
    #[error("\"{text}\" does not say which columns are the place; {ADD_HEADING}")]
    UnknownHeading { text: String },
    #[error("these look like degrees, in either order; put \"lat,lon\" or \"lon,lat\" above them")]
    DegreesWithoutHeading,
    #[error("it is not clear what these columns are; {ADD_HEADING}")]
    UnknownColumns,
    #[error("\"{text}\" could have decimals or thousands; save the numbers with no separator for thousands")]
    DecimalsOrThousands { text: String },
}
