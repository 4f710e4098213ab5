//! A table that has a whole shape in a cell, as well-known text. Google My Maps and QGIS export these.

use std::str::FromStr;

use wkt::Wkt;
use wkt::types::{Coord, LineString};

use super::cells::Splitter;
use crate::line::{Fix, Origin};
use crate::read::found::Found;
use crate::read::stream::TextLines;
use crate::read::tags::Tags;
use crate::{ImportError, LineProblem};

/// The first shape on a line, up to the bracket that closes it.
fn shape(line: &str) -> Option<&str> {
    const KINDS: [&str; 6] =
        ["MULTILINESTRING", "MULTIPOLYGON", "MULTIPOINT", "LINESTRING", "POLYGON", "POINT"];
    let upper = line.to_ascii_uppercase();
    let opens = |start: usize, kind: &str| {
        upper[start + kind.len()..].trim_start_matches([' ', 'Z', 'M']).starts_with('(')
    };
    let first = |kind: &&str| {
        upper.match_indices(*kind).map(|(start, _)| start).take(8).find(|&start| opens(start, kind))
    };
    let rest = &line[KINDS.iter().filter_map(first).min()?..];
    let mut depth = 0;
    let end = rest.bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        byte == b')' && depth == 0
    });
    Some(end.map_or(rest, |end| &rest[..=end]))
}

pub(super) fn is_in(line: &str) -> bool {
    shape(line).is_some()
}

pub(super) fn has_line(line: &str) -> bool {
    (line.contains("LINESTRING") || line.contains("POLYGON")) && is_in(line)
}

/// `sample` is the lines that have been taken from `rest` already.
pub(super) fn read(
    sample: &[(usize, String)],
    mut rest: TextLines,
    found: &mut Found,
) -> Result<(), ImportError> {
    let heading = sample
        .iter()
        .map(|(_, text)| text.as_str())
        .take_while(|text| !is_in(text))
        .last()
        .unwrap_or_default();
    let mut splitter = Splitter::new(
        [b'\t', b';'].into_iter().find(|mark| heading.as_bytes().contains(mark)).unwrap_or(b','),
    );
    let keys = Vec::from_iter(splitter.split(heading).iter().map(str::to_owned));
    let mut read_row = |number: usize, text: &str, found: &mut Found| {
        let Some(shape) = shape(text) else { return };
        let mut tags = Tags::default();
        let others = text.replacen(shape, "", 1);
        tags.set_all(keys.iter().map(String::as_str).zip(splitter.split(&others).iter()));
        match Wkt::from_str(shape) {
            Ok(shape) => add(&shape, &tags, found),
            Err(_) => found.skipped().add(number, || LineProblem::NotWkt),
        }
    };
    sample.iter().for_each(|(number, text)| read_row(*number, text, found));
    while let Some(line) = rest.next()?.filter(|_| !found.is_full()) {
        read_row(line.number, line.text, found);
    }
    Ok(())
}

fn add(shape: &Wkt<f64>, tags: &Tags, found: &mut Found) {
    let fix = |coord: &Coord<f64>| Fix::new(coord.x, coord.y, coord.z);
    let lines: Vec<&LineString<f64>> = match shape {
        Wkt::LineString(line) => vec![line],
        Wkt::MultiLineString(all) => all.line_strings().iter().collect(),
        Wkt::Polygon(polygon) => polygon.rings().iter().take(1).collect(),
        Wkt::MultiPolygon(all) => {
            all.polygons().iter().filter_map(|polygon| polygon.rings().first()).collect()
        }
        Wkt::Point(point) => return point.coord().into_iter().for_each(|coord| found.add_point(fix(coord))),
        Wkt::MultiPoint(all) => {
            return all
                .points()
                .iter()
                .filter_map(|point| point.coord())
                .for_each(|coord| found.add_point(fix(coord)));
        }
        Wkt::GeometryCollection(_) => return,
    };
    for line in lines {
        let mut fixes = Vec::new();
        line.coords().iter().for_each(|coord| found.push(&mut fixes, fix(coord)));
        found.add_line(tags.line(fixes, Origin::Unknown));
    }
}
