//! GeoJSON's lines and the outer edges of its polygons, and Overpass's JSON.
//!
//! Each feature is dealt with as it ends, so that a large file is never held whole.

mod lenient;
mod overpass;

use std::io::BufRead;

use serde::de::{IgnoredAny, MapAccess, SeqAccess};

use self::lenient::{Each, Lenient, Number, Text, Visit, next_key};
use super::found::Found;
use super::osm::Osm;
use super::tags::Tags;
use crate::error::excerpt;
use crate::line::{Fix, Origin};
use crate::{Change, ImportError, LineProblem, OtherFormat};

pub(super) fn read(text: &mut dyn BufRead, found: &mut Found) -> Result<(), ImportError> {
    let mut file = File { found, osm: None, fault: None, unknown_type: None };
    let mut outcome = Ok(());
    // Some programs write one feature after another, with or without a separator.
    while outcome.is_ok() && is_more(text)? {
        let mut parser = serde_json::Deserializer::from_reader(&mut *text);
        outcome =
            Lenient(Object(&mut file)).read(&mut parser).map(|shapes| file.keep(shapes, &Tags::default()));
    }
    let File { found, osm, fault, unknown_type } = file;
    fault.map_or(Ok(()), Err)?;
    let ways = osm.map_or(Ok(()), |mut osm| osm.lines(found));
    match outcome {
        Err(error) if error.is_io() => Err(std::io::Error::from(error).into()),
        Err(error) if error.is_eof() && !found.is_empty() => {
            found.note(Change::CutShort { line: None });
            Ok(())
        }
        Err(error) => Err(not_json(&error)),
        Ok(()) if !found.is_empty() => Ok(()),
        Ok(()) => ways.and(Err(match unknown_type {
            Some(kind) if kind == "topology" => OtherFormat::TopoJson.into(),
            Some(kind) if kind.is_empty() => ImportError::NoLine,
            Some(kind) => ImportError::UnknownGeometry { text: excerpt(&kind) },
            None => OtherFormat::UnknownJson.into(),
        })),
    }
}

/// Goes past what may stand between two values.
fn is_more(text: &mut dyn BufRead) -> std::io::Result<bool> {
    loop {
        match text.fill_buf()? {
            [] => return Ok(false),
            [0..=b' ' | b',', ..] => text.consume(1),
            _ => return Ok(true),
        }
    }
}

fn not_json(error: &serde_json::Error) -> ImportError {
    let (column, words) = (error.column(), error.to_string());
    let message = words.split(" at line ").next().unwrap_or_default().to_owned();
    let problem = match error.is_eof() {
        true => LineProblem::JsonCutShort { column },
        false => LineProblem::BrokenJson { column, message },
    };
    ImportError::Line { line: error.line(), problem }
}

struct File<'a> {
    found: &'a mut Found,
    osm: Option<Osm>,
    /// Why the parser was stopped.
    fault: Option<ImportError>,
    /// A `type` that gave no line. It is empty if there were only types that are known.
    unknown_type: Option<String>,
}

impl File<'_> {
    fn keep(&mut self, shapes: Vec<Vec<Fix>>, tags: &Tags) {
        shapes.into_iter().for_each(|fixes| self.found.add_line(tags.line(fixes, Origin::Unknown)));
    }
}

/// Any GeoJSON object, or a list of them. It gives the lines of a geometry, and keeps those of a feature.
struct Object<'a, 'b>(&'a mut File<'b>);

impl<'de> Visit<'de> for Object<'_, '_> {
    type Value = Vec<Vec<Fix>>;

    fn list<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut shapes = Vec::new();
        while let Some(more) = list.next_element_seed(Lenient(Object(self.0)))? {
            shapes.extend(more);
        }
        Ok(shapes)
    }

    fn object<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let file = self.0;
        let (mut kind, mut shapes, mut nest, mut tags) = (None, Vec::new(), Nest::Nothing, None);
        while let Some(key) = next_key(&mut object)? {
            match key.as_str() {
                "type" => {
                    kind = object.next_value_seed(Lenient(Text))?.map(|kind| kind.trim().to_lowercase())
                }
                "features" | "geometry" | "geometries" => {
                    shapes.extend(object.next_value_seed(Lenient(Object(file)))?)
                }
                "coordinates" => nest = object.next_value_seed(Lenient(Coordinates(file.found)))?,
                "properties" => object.next_value_seed(Lenient(Properties(tags.insert(Tags::default()))))?,
                "elements" => object.next_value_seed(Lenient(overpass::Elements(file)))?,
                _ => _ = object.next_value::<IgnoredAny>()?,
            }
        }
        match kind.as_deref() {
            Some("point" | "multipoint") => {
                nest.lines(false).concat().into_iter().for_each(|fix| file.found.add_point(fix))
            }
            Some("linestring" | "multilinestring") => shapes.extend(nest.lines(false)),
            Some("polygon" | "multipolygon") => shapes.extend(nest.lines(true)),
            Some("feature" | "featurecollection" | "geometrycollection") | None => {}
            Some(other) => file.unknown_type = Some(other.to_owned()),
        }
        if kind.is_some() {
            file.unknown_type.get_or_insert_default();
        }
        if let Some(tags) = tags {
            file.keep(std::mem::take(&mut shapes), &tags);
        }
        Ok(shapes)
    }
}

/// What `coordinates` holds, which may come before the `type` that says what it means.
#[derive(Default)]
enum Nest {
    #[default]
    Nothing,
    Number(f64),
    Position(Fix),
    Line(Vec<Fix>),
    Lines(Vec<Nest>),
}

impl Nest {
    /// Of a polygon's rings, all but the first are holes.
    fn lines(self, is_polygon: bool) -> Vec<Vec<Fix>> {
        match self {
            Self::Nothing | Self::Number(_) => Vec::new(),
            Self::Position(fix) => vec![vec![fix]],
            Self::Line(fixes) => vec![fixes],
            Self::Lines(all) => {
                let count = if is_polygon && matches!(all[..], [Self::Line(_), ..]) { 1 } else { all.len() };
                all.into_iter().take(count).flat_map(|nest| nest.lines(is_polygon)).collect()
            }
        }
    }
}

struct Coordinates<'a>(&'a mut Found);

impl<'de> Visit<'de> for Coordinates<'_> {
    type Value = Nest;

    fn text(self, text: &str) -> Nest {
        Number.text(text).map_or(Nest::Nothing, Nest::Number)
    }

    fn number(self, number: f64) -> Nest {
        Nest::Number(number)
    }

    fn list<A: SeqAccess<'de>>(self, mut list: A) -> Result<Nest, A::Error> {
        let (mut numbers, mut index, mut fixes, mut lines) = ([None; 3], 0, Vec::new(), Vec::new());
        while let Some(item) = list.next_element_seed(Lenient(Coordinates(self.0)))? {
            match item {
                Nest::Number(number) if index < numbers.len() => numbers[index] = Some(number),
                Nest::Nothing | Nest::Number(_) => {}
                Nest::Position(fix) => self.0.push(&mut fixes, fix),
                nest => lines.push(nest),
            }
            index += 1;
        }
        Ok(match numbers {
            [Some(east), Some(north), height] => Nest::Position(Fix::new(east, north, height)),
            _ if !fixes.is_empty() => Nest::Line(fixes),
            _ if !lines.is_empty() => Nest::Lines(lines),
            _ => Nest::Nothing,
        })
    }
}

/// A feature's properties, or an element's tags.
struct Properties<'a>(&'a mut Tags);

impl<'de> Visit<'de> for Properties<'_> {
    type Value = ();

    fn object<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some(key) = next_key(&mut object)? {
            match key.as_str() {
                "tags" => object.next_value_seed(Lenient(Properties(self.0)))?,
                "@relations" | "relations" => {
                    object.next_value_seed(Lenient(Each::new(|member: overpass::Element| {
                        member.tags.circuit(member.id).inspect(|circuit| self.0.join(circuit, &member.role));
                    })))?
                }
                key => self.0.set(key, &object.next_value_seed(Lenient(Text))?.unwrap_or_default()),
            }
        }
        Ok(())
    }
}
