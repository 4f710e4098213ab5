//! GeoJSON: lines, and the outer edges of polygons.

use geojson::{Feature, GeoJson, GeometryValue, Position};
use serde_json::Value;

use crate::import::ImportError;
use crate::import::line::{Fix, Line};

const TYPES: [&str; 9] = [
    "Point",
    "MultiPoint",
    "LineString",
    "MultiLineString",
    "Polygon",
    "MultiPolygon",
    "GeometryCollection",
    "Feature",
    "FeatureCollection",
];

#[derive(Default)]
struct Found {
    lines: Vec<Line>,
    points: Vec<Fix>,
}

pub(super) fn lines(text: &str) -> Result<Vec<Line>, ImportError> {
    let (mut found, mut count) = (Found::default(), 0);
    // Some programs write one feature after another, with or without this separator, or a list of them.
    for value in serde_json::Deserializer::from_str(&text.replace('\u{1e}', " ")).into_iter() {
        // A collection is taken apart here, so that a fault can be named by its feature.
        let values = match respelt(value.map_err(not_json)?) {
            Value::Array(values) => values,
            mut value => match value.get_mut("features") {
                Some(Value::Array(features)) => std::mem::take(features),
                _ => vec![value],
            },
        };
        for value in values {
            count += 1;
            let not_geojson = |error| {
                let cause = hairpin_netcode::clean_text(&format!("{error}"), 160);
                ImportError::Unreadable(format!("feature {count} is not GeoJSON: {cause}"))
            };
            match serde_json::from_value(value).map_err(not_geojson)? {
                GeoJson::Geometry(geometry) => found.geometry(&geometry.value, None, None),
                GeoJson::Feature(feature) => found.feature(&feature),
                GeoJson::FeatureCollection(all) => {
                    all.features.iter().for_each(|feature| found.feature(feature))
                }
            }
        }
    }
    Ok(super::lines_or_points(found.lines, None, found.points))
}

fn not_json(error: serde_json::Error) -> ImportError {
    let words = error.to_string();
    let cause = if error.is_eof() {
        "the file is cut short"
    } else {
        words.split(" at line ").next().unwrap_or_default()
    };
    ImportError::Line {
        line: error.line(),
        problem: format!("the JSON is broken at column {}: {cause}", error.column()),
    }
}

/// The same value, with keys and types in the case that the standard has, and no numbers in quotes.
fn respelt(value: Value) -> Value {
    let member = |(key, value): (String, Value)| {
        let key = key.trim().to_lowercase();
        let value = match (key.as_str(), value) {
            ("type", Value::String(word)) => TYPES
                .into_iter()
                .find(|known| known.eq_ignore_ascii_case(word.trim()))
                .unwrap_or(&word)
                .into(),
            ("coordinates", value) => unquoted(value),
            (_, value) => respelt(value),
        };
        // Nothing is read from these, so a fault in them need not stop anything.
        (key != "bbox" && key != "id").then_some((key, value))
    };
    match value {
        Value::Object(members) => Value::Object(members.into_iter().filter_map(member).collect()),
        Value::Array(values) => values.into_iter().map(respelt).collect(),
        value => value,
    }
}

fn unquoted(value: Value) -> Value {
    match value {
        Value::Array(mut values) => {
            // An unknown height.
            values.pop_if(|last| last.is_null());
            values.into_iter().map(unquoted).collect()
        }
        Value::String(text) => text.trim().parse::<f64>().map_or(Value::String(text), Value::from),
        value => value,
    }
}

impl Found {
    fn feature(&mut self, feature: &Feature) {
        let name = ["name", "title"].into_iter().find_map(|key| feature.property(key)?.as_str());
        let width = feature.property("width").and_then(|width| unquoted(width.clone()).as_f64());
        if let Some(geometry) = &feature.geometry {
            self.geometry(&geometry.value, name, width);
        }
    }

    fn geometry(&mut self, geometry: &GeometryValue, name: Option<&str>, width: Option<f64>) {
        let fix = |position: &Position| match position.as_slice() {
            [longitude, latitude, rest @ ..] => {
                Some(Fix { width, ..Fix::new(*longitude, *latitude, rest.first().copied()) })
            }
            _ => None,
        };
        let line = |positions: &Vec<Position>| Line::new(name, positions.iter().filter_map(fix));
        match geometry {
            GeometryValue::Point { coordinates } => self.points.extend(fix(coordinates)),
            GeometryValue::MultiPoint { coordinates } => {
                self.points.extend(coordinates.iter().filter_map(fix))
            }
            GeometryValue::LineString { coordinates } => self.lines.push(line(coordinates)),
            GeometryValue::MultiLineString { coordinates } => self.lines.extend(coordinates.iter().map(line)),
            GeometryValue::Polygon { coordinates } => self.lines.extend(coordinates.first().map(line)),
            GeometryValue::MultiPolygon { coordinates } => {
                self.lines.extend(coordinates.iter().filter_map(|rings| rings.first()).map(line));
            }
            GeometryValue::GeometryCollection { geometries } => {
                geometries.iter().for_each(|geometry| self.geometry(&geometry.value, name, width));
            }
        }
    }
}
