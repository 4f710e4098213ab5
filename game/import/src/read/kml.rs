//! KML: paths, the outer edges of polygons, recorded tracks and pins.

use quick_xml::events::BytesStart;

use super::found::Found;
use super::tags::Tags;
use super::xml::{self, Element, Format};
use crate::error::excerpt;
use crate::line::{Fix, Origin};
use crate::{ImportError, LineProblem};

#[derive(Default)]
pub(super) struct Kml {
    /// Of the open placemark.
    tags: Tags,
    lines: Vec<Vec<Fix>>,
    /// Its `gx:Track`, or all those of its `gx:MultiTrack`.
    recorded: Vec<Fix>,
    /// Of the open `Data` or `SimpleData`.
    key: String,
    is_in_hole: bool,
    has_link: bool,
}

impl Format for Kml {
    fn open(&mut self, element: Element, tag: &BytesStart, _: &mut Found) -> Result<(), ImportError> {
        match element.name {
            "data" | "simpledata" => self.key = xml::attribute(tag, "name").unwrap_or_default(),
            "innerboundaryis" => self.is_in_hole = true,
            "networklink" => self.has_link = true,
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, element: Element, text: &str, found: &mut Found) {
        match (element.parent, element.name) {
            ("placemark", "name") => self.tags.set("name", text),
            ("data", "value") | (_, "simpledata") => self.tags.set(&self.key, text),
            (_, "innerboundaryis") => self.is_in_hole = false,
            ("linestring" | "linearring", "coordinates") if !self.is_in_hole => {
                let fixes = places(text, element.line, found);
                self.lines.extend((!fixes.is_empty()).then_some(fixes));
            }
            ("point", "coordinates") => {
                let pin = place(text.split(',')).into_iter();
                pin.for_each(|fix| found.add_point(fix));
            }
            ("track", "coord") => {
                match place(text.split([' ', ',', '\t', '\n']).filter(|part| !part.is_empty())) {
                    Some(fix) => found.log(&mut self.recorded, fix),
                    // It stands for a moment with no position.
                    None if text.trim().is_empty() => {}
                    None => found.skipped().add(element.line, || no_place(text)),
                }
            }
            (_, "placemark") => {
                let tags = std::mem::take(&mut self.tags);
                self.lines.drain(..).for_each(|fixes| found.add_line(tags.line(fixes, Origin::Unknown)));
                found.add_line(tags.line(std::mem::take(&mut self.recorded), Origin::Recorded));
            }
            _ => {}
        }
    }

    fn finish(&mut self, found: &mut Found) -> Result<(), ImportError> {
        if found.is_empty() && self.has_link { Err(ImportError::OnlyLink) } else { Ok(()) }
    }
}

fn places(text: &str, first_line: usize, found: &mut Found) -> Vec<Fix> {
    let mut fixes = Vec::new();
    // People put spaces round the commas, which the standard forbids and Google Earth forgives.
    let mut words = (first_line..)
        .zip(text.lines())
        .flat_map(|(line, text)| text.split_whitespace().map(move |word| (line, word)))
        .peekable();
    while let Some((line, first)) = words.next() {
        let mut tuple = first.to_owned();
        while let Some((_, more)) = words.next_if(|(_, next)| tuple.ends_with(',') || next.starts_with(',')) {
            tuple += more;
        }
        match place(tuple.split(',')) {
            Some(fix) => found.push(&mut fixes, fix),
            None => found.skipped().add(line, || no_place(&tuple)),
        }
    }
    fixes
}

fn place<'a>(parts: impl Iterator<Item = &'a str>) -> Option<Fix> {
    let mut numbers = parts.map(xml::number);
    let (east, north, height) = (numbers.next()??, numbers.next()??, numbers.next().flatten());
    numbers.next().is_none().then(|| Fix::new(east, north, height))
}

fn no_place(text: &str) -> LineProblem {
    LineProblem::KmlNotAPlace { text: excerpt(text) }
}
