//! KML: paths, the outer edges of polygons, and recorded tracks.

use std::borrow::Cow;

use kml::Kml;
use kml::types::{Coord, Element, Geometry};

use super::xml::{self, Schema};
use crate::import::ImportError;
use crate::import::error::quoted;
use crate::import::line::{Fix, Line};

const CONTAINERS: &[&str] = &["", "kml", "Document", "Folder"];
const HOLDERS: &[&str] = &["Placemark", "MultiGeometry"];
/// Single points are left out: they are labels, and the `kml` crate panics on one with no place.
const SCHEMA: Schema = Schema {
    elements: &[
        ("coord", &["Track"]),
        ("coordinates", &["LineString", "LinearRing"]),
        ("name", &["Placemark"]),
        ("LineString", HOLDERS),
        ("LinearRing", &["Placemark", "MultiGeometry", "outerBoundaryIs"]),
        ("outerBoundaryIs", &["Polygon"]),
        ("Polygon", HOLDERS),
        ("MultiGeometry", HOLDERS),
        ("Track", &["Placemark", "MultiTrack"]),
        ("MultiTrack", &["Placemark"]),
        ("Placemark", CONTAINERS),
        ("Folder", CONTAINERS),
        ("Document", CONTAINERS),
        ("kml", &[""]),
    ],
    attributes: |_, _| Ok(String::new()),
    text,
};

fn text<'a>(element: &str, text: &'a str) -> Result<Cow<'a, str>, String> {
    let places = match element {
        "name" => return Ok(text.into()),
        "coord" => Vec::from_iter(text.split_whitespace()).join(","),
        // People put spaces after the commas, which the standard forbids and Google Earth forgives.
        "coordinates" => Vec::from_iter(text.split(',').map(str::trim)).join(","),
        _ => return Ok("".into()),
    };
    let is_place = |place: &&str| {
        (2..=3).contains(&place.split(',').count())
            && place.split(',').all(|number| number.parse::<f64>().is_ok())
    };
    match places.split_whitespace().find(|place| !is_place(place)) {
        Some(place) => Err(format!(
            "among these coordinates, {} is not longitude,latitude or longitude,latitude,height",
            quoted(place)
        )),
        None => Ok(Vec::from_iter(places.split_whitespace()).join(" ").into()),
    }
}

pub(super) fn lines(text: &str) -> Result<Vec<Line>, ImportError> {
    let file: Kml = xml::clean_copy(text, &SCHEMA)?
        .parse()
        .map_err(|error| ImportError::Unreadable(format!("the KML is faulty: {error}")))?;
    let mut lines = Vec::new();
    collect(&file, &mut lines);
    Ok(lines)
}

fn collect(part: &Kml, lines: &mut Vec<Line>) {
    let inside = match part {
        Kml::KmlDocument(document) => &document.elements,
        Kml::Document { elements, .. } => elements,
        Kml::Folder(folder) => &folder.elements,
        Kml::Placemark(placemark) => {
            let name = placemark.name.as_deref();
            placemark.geometry.iter().for_each(|geometry| drawn(geometry, name, lines));
            lines.extend(placemark.children.iter().map(|track| Line::new(name, recorded(track))));
            return;
        }
        _ => return,
    };
    inside.iter().for_each(|part| collect(part, lines));
}

fn fix(place: &Coord) -> Fix {
    Fix::new(place.x, place.y, place.z)
}

fn drawn(geometry: &Geometry, name: Option<&str>, lines: &mut Vec<Line>) {
    let places = match geometry {
        Geometry::LineString(line) => &line.coords,
        Geometry::LinearRing(ring) => &ring.coords,
        Geometry::Polygon(polygon) => &polygon.outer.coords,
        Geometry::MultiGeometry(all) => {
            return all.geometries.iter().for_each(|part| drawn(part, name, lines));
        }
        _ => return,
    };
    lines.push(Line::new(name, places.iter().map(fix)));
}

/// The places of a `gx:Track`, or of all those in a `gx:MultiTrack`.
fn recorded(element: &Element) -> Vec<Fix> {
    let own = element.content.as_deref().and_then(|place| place.parse().ok());
    own.as_ref().map(fix).into_iter().chain(element.children.iter().flat_map(recorded)).collect()
}
