//! Walks through an XML file once, and tells the reader of its format what it meets.

use std::io::{BufRead, Read};

use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use super::found::Found;
use super::stream::MAX_PIECE_BYTES;
use super::{gpx, kml, osm, other_formats};
use crate::{Change, ImportError, LineProblem};

const DEEPEST: usize = 64;

/// Where in the file the walk is. Names are in lower case, and have no prefix.
#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    pub(super) name: &'a str,
    pub(super) parent: &'a str,
    /// On which it opens.
    pub(super) line: usize,
}

pub(super) trait Format {
    fn open(&mut self, element: Element, tag: &BytesStart, found: &mut Found) -> Result<(), ImportError>;
    /// `text` is what follows the element's last child. If the file breaks off, all that is open is closed.
    fn close(&mut self, element: Element, text: &str, found: &mut Found);
    fn finish(&mut self, found: &mut Found) -> Result<(), ImportError>;
}

/// The value of an attribute, in whatever case its name is.
pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut all = attributes.with_checks(false).flatten();
    let found = all.find(|found| found.key.as_ref().eq_ignore_ascii_case(name.as_bytes()))?;
    let raw = String::from_utf8_lossy(&found.value);
    Some(unescape(&raw).unwrap_or(raw.as_ref().into()).into_owned())
}

/// A number in XML has no separator for thousands, so a comma can only be a decimal one.
pub(super) fn number(text: &str) -> Option<f64> {
    let text = text.trim();
    text.parse().or_else(|_| text.replace(',', ".").parse()).ok().filter(|number: &f64| number.is_finite())
}

fn format(root: &str) -> Result<Box<dyn Format>, ImportError> {
    Ok(match root {
        "gpx" | "trainingcenterdatabase" => Box::new(gpx::Gpx::default()),
        "kml" | "document" | "folder" | "placemark" => Box::new(kml::Kml::default()),
        "osm" => Box::new(osm::Osm::default()),
        _ => return Err(other_formats::of_xml(root).into()),
    })
}

pub(super) fn read(text: &mut dyn BufRead, found: &mut Found) -> Result<(), ImportError> {
    let mut reader = Reader::from_reader(text.take(0));
    let config = reader.config_mut();
    (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
    // A description often holds HTML, whose tags need not be closed.
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    let mut walk = Walk { format: None, open: Vec::new(), content: String::new(), found };
    let (mut buffer, mut line) = (Vec::new(), 1);
    let fault = loop {
        buffer.clear();
        reader.get_mut().set_limit(MAX_PIECE_BYTES as u64);
        match reader.read_event_into(&mut buffer) {
            _ if reader.get_ref().limit() == 0 || walk.content.len() > MAX_PIECE_BYTES => {
                let problem = LineProblem::XmlElementTooLong { mib: MAX_PIECE_BYTES >> 20 };
                return Err(ImportError::Line { line, problem });
            }
            Ok(Event::Start(_)) if walk.open.len() == DEEPEST => {
                return Err(ImportError::Line { line, problem: LineProblem::XmlTooDeep { limit: DEEPEST } });
            }
            Ok(Event::Start(tag)) => walk.start(&tag, line)?,
            Ok(Event::End(tag)) => walk.end(tag.local_name().as_ref()),
            Ok(Event::Text(piece)) => walk.content += &String::from_utf8_lossy(&piece),
            Ok(Event::CData(piece)) => walk.content += &String::from_utf8_lossy(&piece),
            Ok(Event::GeneralRef(entity)) => match entity.resolve_char_ref() {
                Ok(Some(character)) => walk.content.push(character),
                _ => walk.content += resolve_xml_entity(&String::from_utf8_lossy(&entity)).unwrap_or(" "),
            },
            Ok(Event::Eof) => break (!walk.open.is_empty()).then_some(LineProblem::XmlCutShort),
            Ok(_) => {}
            Err(quick_xml::Error::Io(error)) => return Err(std::io::Error::new(error.kind(), error).into()),
            Err(error) => {
                break Some(LineProblem::BrokenXml {
                    message: hairpin_netcode::clean_text(&error.to_string(), 160),
                });
            }
        }
        line += memchr::memchr_iter(b'\n', &buffer).count();
        if walk.found.is_full() {
            break None;
        }
    };
    // The last number may be only the start of one.
    let whole = walk.content.rfind(char::is_whitespace).unwrap_or(0);
    walk.content.truncate(whole);
    walk.close_down_to(0);
    let outcome = walk.format.as_mut().map_or(Err(ImportError::Empty), |format| format.finish(walk.found));
    match fault {
        Some(problem) if found.is_empty() => return Err(ImportError::Line { line, problem }),
        Some(_) => found.note(Change::CutShort { line: Some(line) }),
        None => {}
    }
    outcome
}

struct Walk<'a> {
    format: Option<Box<dyn Format>>,
    /// The name and the line of each open element.
    open: Vec<(String, usize)>,
    content: String,
    found: &'a mut Found,
}

fn innermost(open: &[(String, usize)]) -> Element<'_> {
    let (name, line) = open.last().map_or(("", 0), |(name, line)| (name, *line));
    Element { name, parent: open.iter().nth_back(1).map_or("", |(name, _)| name), line }
}

impl Walk<'_> {
    fn start(&mut self, tag: &BytesStart, line: usize) -> Result<(), ImportError> {
        const LONGEST_NAME: usize = 64;
        let name = tag.local_name().into_inner();
        let name = String::from_utf8_lossy(&name[..name.len().min(LONGEST_NAME)]).to_ascii_lowercase();
        let format = match &mut self.format {
            Some(format) => format,
            none => none.insert(format(&name)?),
        };
        self.open.push((name, line));
        self.content.clear();
        format.open(innermost(&self.open), tag, self.found)
    }

    fn end(&mut self, name: &[u8]) {
        if let Some(depth) =
            self.open.iter().rposition(|(open, _)| name.eq_ignore_ascii_case(open.as_bytes()))
        {
            self.close_down_to(depth);
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        while let Some(format) = self.format.as_mut().filter(|_| self.open.len() > depth) {
            format.close(innermost(&self.open), &self.content, self.found);
            self.content.clear();
            self.open.pop();
        }
    }
}
