//! GPX's recorded tracks and planned routes, and Garmin's TCX, which has the same parts under other names.

use quick_xml::events::BytesStart;

use super::found::Found;
use super::tags::Tags;
use super::xml::{self, Element, Format};
use crate::error::excerpt;
use crate::line::{Fix, Origin};
use crate::{ImportError, LineProblem};

#[derive(Default)]
pub(super) struct Gpx {
    /// Of the open track or route. A track's segments are one drive, with pauses between them.
    fixes: Vec<Fix>,
    tags: Tags,
    has_times: bool,
    point: Point,
    /// The road that Garmin's planner has found from the open point of a route to the next.
    onward: Vec<Fix>,
    has_road: bool,
}

#[derive(Default)]
struct Point {
    latitude: Option<String>,
    longitude: Option<String>,
    height: Option<f64>,
}

impl Point {
    fn of(tag: &BytesStart) -> Self {
        Self { latitude: xml::attribute(tag, "lat"), longitude: xml::attribute(tag, "lon"), height: None }
    }

    /// A watch writes points with no place until it has found the satellites.
    fn fix(&self, line: usize, found: &mut Found) -> Option<Fix> {
        let degrees = |attribute: &'static str, text: &str, most: f64| match xml::number(text) {
            Some(degrees) if degrees.abs() <= most => Ok(degrees),
            Some(_) => Err(LineProblem::GpxOutOfRange { attribute, most }),
            None => Err(LineProblem::GpxNotANumber { text: excerpt(text), attribute }),
        };
        let place = match (&self.longitude, &self.latitude) {
            (None, None) => return None,
            (Some(east), Some(north)) => {
                degrees("lat", north, 90.0).and_then(|y| Ok((degrees("lon", east, 360.0)?, y)))
            }
            _ => Err(LineProblem::GpxHalfAPoint),
        };
        let (east, north) = place.map_err(|problem| found.skipped().add(line, || problem)).ok()?;
        Some(Fix::new(east, north, self.height))
    }
}

impl Format for Gpx {
    fn open(&mut self, element: Element, tag: &BytesStart, found: &mut Found) -> Result<(), ImportError> {
        match element.name {
            "trkpt" | "rtept" | "wpt" | "trackpoint" => self.point = Point::of(tag),
            "rpt" => {
                if let Some(fix) = Point::of(tag).fix(element.line, found) {
                    found.push(&mut self.onward, fix);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, element: Element, text: &str, found: &mut Found) {
        match (element.parent, element.name) {
            ("trkpt" | "rtept" | "wpt", "ele") | ("trackpoint", "altitudemeters") => {
                self.point.height = xml::number(text);
            }
            ("trkpt" | "trackpoint", "time") => self.has_times = true,
            ("position", "latitudedegrees") => self.point.latitude = Some(text.to_owned()),
            ("position", "longitudedegrees") => self.point.longitude = Some(text.to_owned()),
            (_, "trkpt" | "trackpoint" | "rtept") => {
                if let Some(fix) = self.point.fix(element.line, found) {
                    found.log(&mut self.fixes, fix);
                }
                self.has_road |= !self.onward.is_empty();
                self.fixes.append(&mut self.onward);
            }
            (_, "wpt") => {
                self.point.fix(element.line, found).into_iter().for_each(|fix| found.add_point(fix))
            }
            ("trk" | "rte" | "course", "name") => self.tags.set("name", text),
            // This is where an export from OpenStreetMap has the tags.
            ("trk", "desc") => self.tags.set_all(text.lines().filter_map(|line| line.split_once('='))),
            ("metadata" | "gpx", "name") => found.title = Some(text.to_owned()),
            ("gpx", "trk" | "rte") | ("activities", "activity") | ("courses", "course") => {
                let done = std::mem::take(self);
                let origin = match element.name {
                    "rte" if !done.has_road => Origin::Planned,
                    _ if done.has_times => Origin::Recorded,
                    _ => Origin::Unknown,
                };
                found.add_line(done.tags.line(done.fixes, origin));
            }
            _ => {}
        }
    }

    fn finish(&mut self, found: &mut Found) -> Result<(), ImportError> {
        found.add_line(self.tags.line(std::mem::take(&mut self.fixes), Origin::Unknown));
        Ok(())
    }
}
