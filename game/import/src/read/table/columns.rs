//! What each column of a table holds, and in which unit, from the words of its heading.

use crate::read::number::{self, SEMICIRCLE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Latitude,
    Longitude,
    X,
    Y,
    Z,
    Height,
    Width,
    RightWidth,
    LeftWidth,
}

/// How surely a heading names its role, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Naming {
    /// "Latitude (deg)".
    Full,
    /// "lat".
    Short,
    /// "Rover latitude".
    AmongOtherWords,
    /// "h", which beside degrees is more likely an hour.
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Column {
    pub(super) role: Role,
    pub(super) index: usize,
    pub(super) naming: Naming,
    /// Metres or degrees in its unit, if one is named.
    pub(super) unit: Option<f64>,
    /// The sign of all its values, as in "Longitude (°W)".
    pub(super) hemisphere: Option<f64>,
}

impl Column {
    pub(super) fn new(role: Role, index: usize) -> Self {
        Self { role, index, naming: Naming::Full, unit: None, hemisphere: None }
    }

    pub(super) fn is_angle(&self) -> bool {
        matches!(self.role, Role::Latitude | Role::Longitude)
    }

    /// Takes the unit from a cell of a row of units, unless the heading has one.
    pub(super) fn read_unit(&mut self, cell: &str) {
        let words = words(cell);
        let unit = |word: &String| if self.is_angle() { degrees_in(word) } else { number::metres_in(word) };
        self.unit = self.unit.or(words.iter().find_map(unit));
        // "N/S" says only that each cell has its letter.
        if let [sign] = Vec::from_iter(words.iter().filter_map(|word| number::hemisphere(word)))[..] {
            self.hemisphere = (self.is_angle() && sign < 0.0).then_some(sign);
        }
    }
}

/// Only VBOX counts in minutes, and it counts them to the west.
pub(super) const MINUTE: f64 = 1.0 / 60.0;

fn degrees_in(unit: &str) -> Option<f64> {
    Some(match unit {
        "rad" | "radian" | "radians" => 1.0_f64.to_degrees(),
        "semicircle" | "semicircles" => SEMICIRCLE,
        "min" | "minutes" | "arcmin" => MINUTE,
        "e7" | "1e7" | "dege7" => 1e-7,
        "e6" | "1e6" | "microdegrees" => 1e-6,
        _ => return None,
    })
}

/// The columns that a row names, if it names a place.
pub(super) fn from_heading<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Vec<Column>> {
    let columns = Vec::from_iter(cells.enumerate().filter_map(|(index, cell)| column(index, cell)));
    let has = |role| columns.iter().any(|column| column.role == role);
    let has_place =
        has(Role::Latitude) && has(Role::Longitude) || has(Role::X) && (has(Role::Y) || has(Role::Z));
    has_place.then_some(columns)
}

/// Words that say nothing about which column it is.
const FILLER: &[&str] = &[
    "in",
    "deg",
    "degs",
    "degree",
    "degrees",
    "dd",
    "decimal",
    "gps",
    "gnss",
    "pos",
    "position",
    "location",
    "coord",
    "coords",
    "coordinate",
    "tr",
    "track",
    "road",
    "wgs84",
    "wgs",
    "84",
    "point",
    "centre",
    "center",
    "ref",
    "enhanced",
    "msl",
    "amsl",
    "asl",
    "record",
    "value",
];
/// Words that make it another quantity. "Lat" and "Long" are also short for lateral and longitudinal.
const OTHER_QUANTITIES: &[&str] = &[
    "acc",
    "accel",
    "acceleration",
    "accuracy",
    "g",
    "force",
    "jerk",
    "slip",
    "grip",
    "vel",
    "velocity",
    "speed",
    "rate",
    "err",
    "error",
    "sd",
    "std",
    "stdev",
    "sigma",
    "variance",
    "uncertainty",
    "dop",
    "delta",
    "diff",
    "offset",
    "change",
    "gain",
    "loss",
    "ride",
    "start",
    "end",
    "finish",
    "home",
    "origin",
    "dest",
    "target",
    "max",
    "dir",
    "hemisphere",
    "term",
    "fuel",
    "pressure",
    "geoid",
    "density",
];

fn column(index: usize, heading: &str) -> Option<Column> {
    if heading.starts_with(|c: char| c.is_ascii_digit() || c == '-') || heading.is_empty() {
        return None;
    }
    // After the name come its unit, its range or its source: `Altitude (m) *gps`, `"Altitude"|"ft"|0|4000`.
    let heading = heading.trim_start_matches(['(', '[', '*', '"']);
    let name = heading.split(['(', '[', '|', '*', '{']).next().unwrap_or_default();
    let all = words(heading);
    let mut own = words(name);
    own.retain(|word| {
        !FILLER.contains(&word.as_str()) && number::metres_in(word).or(degrees_in(word)).is_none()
    });
    let (role, naming) = match own.concat().as_str() {
        "latitude" | "breitengrad" | "latitud" | "latitudine" | "緯度" | "纬度" => {
            (Role::Latitude, Naming::Full)
        }
        "longitude" | "längengrad" | "longitud" | "longitudine" | "経度" | "经度" => {
            (Role::Longitude, Naming::Full)
        }
        "lat" | "gpslat" => (Role::Latitude, Naming::Short),
        "lon" | "lng" | "long" | "gpslon" | "gpslong" | "gpslng" => (Role::Longitude, Naming::Short),
        "x" | "xm" | "east" | "easting" => (Role::X, Naming::Full),
        "y" | "ym" | "north" | "northing" => (Role::Y, Naming::Full),
        "z" | "zm" => (Role::Z, Naming::Full),
        "height" | "ele" | "elev" | "elevation" | "alt" | "altitude" | "gpsalt" | "gpsaltitude" | "höhe"
        | "altitud" | "altitudine" | "高度" => (Role::Height, Naming::Full),
        "width" => (Role::Width, Naming::Full),
        "wright" | "widthright" | "rightwidth" | "wtrrightm" => (Role::RightWidth, Naming::Full),
        "wleft" | "widthleft" | "leftwidth" | "wtrleftm" => (Role::LeftWidth, Naming::Full),
        "h" => (Role::Height, Naming::Letter),
        "w" => (Role::Width, Naming::Letter),
        "right" | "wr" => (Role::RightWidth, Naming::Letter),
        "left" | "wl" => (Role::LeftWidth, Naming::Letter),
        _ => (
            own.iter().find_map(|word| role_of_word(word)).filter(|_| own.len() <= 5)?,
            Naming::AmongOtherWords,
        ),
    };
    if all.iter().any(|word| OTHER_QUANTITIES.contains(&word.as_str())) {
        return None;
    }
    let mut column = Column { naming, ..Column::new(role, index) };
    column.read_unit(heading);
    let is_length = |word: &String| number::metres_in(word).is_some();
    if column.is_angle() && naming != Naming::Full && all.iter().any(is_length) {
        return None;
    }
    Some(column)
}

fn role_of_word(word: &str) -> Option<Role> {
    match word {
        _ if word == "lat" || word.ends_with("latitude") => Some(Role::Latitude),
        _ if ["lon", "lng", "long"].contains(&word) || word.ends_with("longitude") => Some(Role::Longitude),
        _ if word == "elevation" || word.ends_with("altitude") => Some(Role::Height),
        _ => None,
    }
}

/// In lower case. A capital after a small letter begins a word.
pub(super) fn words(heading: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in heading.chars().take(80) {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    spaced
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}
