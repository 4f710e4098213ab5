//! What each column of a table holds, from its heading.

/// What a column can hold.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Column {
    pub(super) role: Role,
    pub(super) index: usize,
    /// Metres in its unit.
    pub(super) scale: f64,
}

/// The columns that a row names, if it names a place.
pub(super) fn from_heading<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Vec<Column>> {
    let columns = Vec::from_iter(cells.enumerate().filter_map(|(index, cell)| column(index, cell)));
    let has = |role| columns.iter().any(|column| column.role == role);
    let has_place =
        has(Role::Latitude) && has(Role::Longitude) || has(Role::X) && (has(Role::Y) || has(Role::Z));
    has_place.then_some(columns)
}

fn column(index: usize, heading: &str) -> Option<Column> {
    /// Words that say nothing about which column it is.
    const FILLER: &[&str] = &[
        "m",
        "metres",
        "meters",
        "metre",
        "meter",
        "in",
        "deg",
        "degrees",
        "dd",
        "decimal",
        "gps",
        "pos",
        "position",
        "coord",
        "coordinate",
        "tr",
        "track",
        "road",
        "wgs84",
        "point",
        "centre",
        "center",
        "ref",
    ];
    let mut scale = 1.0;
    let spaced = split_camel_case(heading).to_lowercase();
    let mut words =
        Vec::from_iter(spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
    words.retain(|word| {
        match *word {
            "ft" | "feet" => scale = 0.3048,
            "km" => scale = 1000.0,
            "cm" => scale = 0.01,
            "mm" => scale = 0.001,
            word => return !FILLER.contains(&word),
        }
        false
    });
    let role = match words.concat().as_str() {
        "lat" | "latitude" | "breitengrad" | "latitud" => Role::Latitude,
        "lon" | "lng" | "long" | "longitude" | "längengrad" | "longitud" => Role::Longitude,
        "x" | "xm" | "east" | "easting" => Role::X,
        "y" | "ym" | "north" | "northing" => Role::Y,
        "z" | "zm" => Role::Z,
        "height" | "h" | "ele" | "elev" | "elevation" | "alt" | "altitude" | "höhe" => Role::Height,
        "width" | "w" => Role::Width,
        "wright" | "widthright" | "rightwidth" | "right" | "wtrrightm" | "wr" => Role::RightWidth,
        "wleft" | "widthleft" | "leftwidth" | "left" | "wtrleftm" | "wl" => Role::LeftWidth,
        _ => return None,
    };
    Some(Column { role, index, scale })
}

fn split_camel_case(heading: &str) -> String {
    let mut spaced = String::new();
    for character in heading.chars().take(80) {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    spaced
}
