//! NMEA 0183: a receiver's own sentences.

use nmea::sentences::rmc::RmcStatusOfFix;
use nmea::{Error, ParseResult};

use super::found::Found;
use super::stream::TextLines;
use crate::line::{Fix, Line, Origin};
use crate::{ImportError, LineProblem};

/// The sentence on a line, if it is of a kind that has a position. Loggers put times and other data round it.
fn sentence(line: &str) -> Option<&str> {
    let has_position =
        |&start: &usize| matches!(line.get(start + 3..start + 7), Some("GGA," | "RMC," | "GLL,"));
    let rest = &line[line.rmatch_indices('$').map(|(start, _)| start).find(has_position)?..];
    rest.find('*').and_then(|star| rest.get(..star + 3)).or(Some(rest))
}

pub(super) fn is_nmea(opening: &str) -> bool {
    opening.split(['\r', '\n']).filter_map(sentence).count() >= 2
}

pub(super) fn read(mut lines: TextLines, found: &mut Found) -> Result<(), ImportError> {
    let mut fixes = Vec::new();
    while let Some(line) = lines.next()?.filter(|_| !found.is_full()) {
        let (is_valid, east, north, height) = match sentence(line.text).map(nmea::parse_str) {
            Some(Ok(ParseResult::GGA(gga))) => {
                (gga.fix_type.is_some_and(|fix| fix.is_valid()), gga.longitude, gga.latitude, gga.altitude)
            }
            Some(Ok(ParseResult::RMC(rmc))) => {
                (rmc.status_of_fix != RmcStatusOfFix::Invalid, rmc.lon, rmc.lat, None)
            }
            Some(Ok(ParseResult::GLL(gll))) => (gll.valid, gll.longitude, gll.latitude, None),
            Some(Ok(_)) | None => continue,
            Some(Err(error)) => {
                let problem = match error {
                    Error::ChecksumMismatch { .. } => LineProblem::NmeaWrongChecksum,
                    _ if !line.text.contains('*') => LineProblem::NmeaNoChecksum,
                    _ => LineProblem::NmeaDamaged,
                };
                found.skipped().add(line.number, || problem);
                continue;
            }
        };
        if let Some((east, north)) =
            east.zip(north).filter(|(x, y)| is_valid && x.abs() <= 180.0 && y.abs() <= 90.0)
        {
            found.log(&mut fixes, Fix::new(east, north, height.map(f64::from)));
        }
    }
    if fixes.is_empty() && found.skipped().count == 0 {
        return Err(ImportError::NmeaWithoutPositions);
    }
    found.add_line(Line::new(None, fixes, Origin::Recorded));
    Ok(())
}
