//! Checks an XML file, and copies out only the elements that a reader wants.
//!
//! The `gpx` crate refuses a whole file for one odd timestamp or unknown element, and the `kml` crate never
//! returns from one that is cut short. Neither names a line. So both are given a clean copy.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::escape::{escape, resolve_xml_entity};
use quick_xml::events::{BytesStart, Event};

use crate::import::ImportError;
use crate::import::error::quoted;

const DEEPEST: usize = 32;

/// What one format keeps of a file.
pub(super) struct Schema {
    /// Each element as the standard spells it, and the elements that it may be in. Others are dropped whole.
    pub(super) elements: &'static [(&'static str, &'static [&'static str])],
    /// The attributes to write for an element, or what is wrong with those that it has.
    pub(super) attributes: fn(&str, &BytesStart) -> Result<String, String>,
    /// The same for the text of an element that has some.
    pub(super) text: for<'a> fn(&str, &'a str) -> Result<Cow<'a, str>, String>,
}

/// The name of the outermost element, in lower case.
pub(super) fn root(text: &str) -> Result<String, ImportError> {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().map_err(|error| broken(text, reader.error_position(), &error))? {
            Event::Start(tag) | Event::Empty(tag) => {
                return Ok(String::from_utf8_lossy(tag.local_name().as_ref()).to_lowercase());
            }
            Event::Eof => return Err(ImportError::Empty),
            _ => {}
        }
    }
}

fn broken(text: &str, byte: u64, cause: &dyn std::fmt::Display) -> ImportError {
    let cause = hairpin_netcode::clean_text(&cause.to_string(), 160);
    ImportError::at(text, byte as usize, format!("the XML is broken: {cause}"))
}

/// The value of an attribute, in whatever case its name is.
pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found = attributes
        .with_checks(false)
        .flatten()
        .find(|found| found.key.as_ref().eq_ignore_ascii_case(name.as_bytes()));
    Some(String::from_utf8_lossy(&found?.value).into_owned())
}

/// A number in XML has no separator for thousands, so a comma can only be a decimal one.
pub(super) fn number(what: &str, text: &str) -> Result<f64, String> {
    let number = text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| format!("{} is not a number, as `{what}` must be", quoted(text)))
}

pub(super) fn clean_copy(text: &str, schema: &Schema) -> Result<String, ImportError> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
    let (mut copy, mut content) = (String::new(), String::new());
    let mut open: Vec<&str> = Vec::new();
    // How many dropped elements the reader is inside.
    let mut dropped = 0_usize;
    let mut opened_at = 0;
    loop {
        let event = reader.read_event().map_err(|error| broken(text, reader.error_position(), &error))?;
        let here = reader.buffer_position();
        match event {
            Event::Start(_) if dropped > 0 => dropped += 1,
            Event::End(_) if dropped > 0 => dropped -= 1,
            Event::Start(tag) => {
                let parent = open.last().copied().unwrap_or_default();
                let wanted = schema.elements.iter().find(|(name, parents)| {
                    tag.local_name().as_ref().eq_ignore_ascii_case(name.as_bytes())
                        && parents.contains(&parent)
                });
                let Some(&(name, _)) = wanted else {
                    dropped = 1;
                    continue;
                };
                if open.len() == DEEPEST {
                    return Err(broken(text, here, &format_args!("more than {DEEPEST} elements are nested")));
                }
                let attributes = (schema.attributes)(name, &tag)
                    .map_err(|problem| ImportError::at(text, here as usize, problem))?;
                copy.extend(["<", name, &attributes, ">"]);
                open.push(name);
                content.clear();
                opened_at = here as usize;
            }
            Event::End(_) => {
                let name = open.pop().unwrap_or_default();
                if !content.trim().is_empty() {
                    let kept = (schema.text)(name, content.trim())
                        .map_err(|problem| ImportError::at(text, opened_at, problem))?;
                    copy.extend(
                        escape(kept)
                            .chars()
                            .filter(|c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')),
                    );
                }
                copy.extend(["</", name, ">"]);
                content.clear();
                if open.is_empty() {
                    return Ok(copy);
                }
            }
            Event::Eof => return Err(broken(text, here, &"the file is cut short")),
            _ if dropped > 0 => {}
            Event::Text(piece) => content += &String::from_utf8_lossy(&piece),
            Event::CData(piece) => content += &String::from_utf8_lossy(&piece),
            Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                Ok(Some(character)) => content.push(character),
                _ => content += resolve_xml_entity(&String::from_utf8_lossy(&entity)).unwrap_or(" "),
            },
            _ => {}
        }
    }
}
