//! GPX: recorded tracks and planned routes.

use std::borrow::Cow;

use gpx::Waypoint;
use quick_xml::events::BytesStart;

use super::xml::{self, Schema};
use crate::import::ImportError;
use crate::import::line::{Fix, Line};

const POINTS: &[&str] = &["trkpt", "rtept", "wpt"];
const SCHEMA: Schema = Schema {
    elements: &[
        ("trkpt", &["trkseg"]),
        ("ele", POINTS),
        ("rtept", &["rte"]),
        ("wpt", &["gpx"]),
        ("name", &["trk", "rte", "metadata"]),
        ("trkseg", &["trk"]),
        ("trk", &["gpx"]),
        ("rte", &["gpx"]),
        ("metadata", &["gpx"]),
        ("gpx", &[""]),
    ],
    attributes,
    text,
};

fn attributes(element: &str, tag: &BytesStart) -> Result<String, String> {
    if !POINTS.contains(&element) {
        return Ok(if element == "gpx" { " version=\"1.1\"" } else { "" }.to_owned());
    }
    let degrees = |name: &str, most: f64| {
        let text = xml::attribute(tag, name).ok_or_else(|| format!("a point has no `{name}`"))?;
        let degrees = xml::number(name, &text)?;
        if degrees.abs() <= most {
            Ok(degrees)
        } else {
            Err(format!("`{name}` must be from -{most} to {most}"))
        }
    };
    let (latitude, longitude) = (degrees("lat", 90.0)?, degrees("lon", 180.0)?);
    Ok(format!(" lat=\"{latitude}\" lon=\"{}\"", if longitude == 180.0 { -180.0 } else { longitude }))
}

fn text<'a>(element: &str, text: &'a str) -> Result<Cow<'a, str>, String> {
    match element {
        "name" => Ok(text.into()),
        "ele" if !text.eq_ignore_ascii_case("nan") => Ok(xml::number(element, text)?.to_string().into()),
        _ => Ok("".into()),
    }
}

pub(super) fn lines(text: &str) -> Result<Vec<Line>, ImportError> {
    let file = gpx::read(xml::clean_copy(text, &SCHEMA)?.as_bytes())
        .map_err(|error| ImportError::Unreadable(format!("the GPX is faulty: {error}")))?;
    let title = file.metadata.as_ref().and_then(|metadata| metadata.name.as_deref());
    let fix = |point: &Waypoint| Fix::new(point.point().x(), point.point().y(), point.elevation);
    // A track's segments are one drive, with pauses between them.
    let tracks = file.tracks.iter().map(|track| {
        let points = track.segments.iter().flat_map(|segment| &segment.points);
        Line::new(track.name.as_deref().or(title), points.map(fix))
    });
    let routes = file
        .routes
        .iter()
        .map(|route| Line::new(route.name.as_deref().or(title), route.points.iter().map(fix)));
    Ok(super::lines_or_points(
        tracks.chain(routes).collect(),
        title,
        file.waypoints.iter().map(fix).collect(),
    ))
}
