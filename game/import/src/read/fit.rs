//! FIT: the activities and courses of Garmin's devices and many others.

use std::io::Read;

use fitparser::de::{DecodeOption, FitObject, FitStreamProcessor};
use fitparser::{ErrorKind, Value};

use super::found::Found;
use super::number::SEMICIRCLE;
use crate::line::{Fix, Line, Origin};
use crate::{Change, ImportError};

/// The numbers of the messages that are read, and of their fields.
const RECORD: u16 = 20;
const COURSE: u16 = 31;
const FIELD_DESCRIPTION: u16 = 206;
const LATITUDE: u8 = 0;
const LONGITUDE: u8 = 1;
const ALTITUDE: u8 = 2;
const ENHANCED_ALTITUDE: u8 = 78;
const COURSE_NAME: u8 = 5;
/// More than the longest message.
const CHUNK_BYTES: usize = 256 << 10;

pub(super) fn is_fit(head: &[u8]) -> bool {
    matches!(head, [12 | 14, _, _, _, _, _, _, _, b'.', b'F', b'I', b'T', ..])
}

pub(super) fn read(bytes: &mut dyn Read, found: &mut Found) -> Result<(), ImportError> {
    let mut parser = FitStreamProcessor::new();
    // A device that lost power has written no checksum. A point that is spoilt is dropped like any wild one.
    parser.add_option(DecodeOption::SkipHeaderCrcValidation);
    parser.add_option(DecodeOption::SkipDataCrcValidation);
    let (mut fixes, mut name) = (Vec::new(), None);
    let (mut buffer, mut next, mut is_last_chunk, mut is_whole) = (Vec::new(), 0, false, false);
    while !found.is_full() {
        if buffer.len() - next < CHUNK_BYTES && !is_last_chunk {
            buffer.drain(..std::mem::take(&mut next));
            is_last_chunk = bytes.take(4 * CHUNK_BYTES as u64).read_to_end(&mut buffer)? == 0;
        }
        let object = match parser.deserialize_next(&buffer[next..]) {
            Ok((rest, object)) => {
                next = buffer.len() - rest.len();
                object
            }
            Err(error) if fixes.is_empty() && !is_whole && !matches!(*error, ErrorKind::UnexpectedEof(_)) => {
                return Err(ImportError::DamagedFit);
            }
            Err(_) => break,
        };
        is_whole = matches!(object, FitObject::Crc(_));
        let FitObject::DataMessage(message) = object else { continue };
        let field = |number| message.fields().get(&number);
        match (message.global_message_number(), field(LATITUDE), field(LONGITUDE)) {
            (RECORD, Some(&Value::SInt32(north)), Some(&Value::SInt32(east))) => {
                let fifths = match (field(ENHANCED_ALTITUDE), field(ALTITUDE)) {
                    (Some(&Value::UInt32(fifths)), _) => Some(f64::from(fifths)),
                    (_, Some(&Value::UInt16(fifths))) => Some(f64::from(fifths)),
                    _ => None,
                };
                let [east, north] = [east, north].map(|semicircles| f64::from(semicircles) * SEMICIRCLE);
                found.log(&mut fixes, Fix::new(east, north, fifths.map(|fifths| fifths / 5.0 - 500.0)));
            }
            (COURSE, ..) => name = field(COURSE_NAME).map(ToString::to_string),
            // The parser must know an app's own fields to get past them.
            (FIELD_DESCRIPTION, ..) => _ = parser.decode_message(message),
            _ => {}
        }
    }
    if fixes.is_empty() {
        return Err(ImportError::FitWithoutPositions);
    }
    if !is_whole && !found.is_full() {
        found.note(Change::CutShort { line: None });
    }
    let origin = if name.is_some() { Origin::Unknown } else { Origin::Recorded };
    found.add_line(Line::new(name.as_deref(), fixes, origin));
    Ok(())
}
