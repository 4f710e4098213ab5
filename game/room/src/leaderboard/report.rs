//! What a server tells its master of the laps and races that it has simulated.
//!
//! It is JSON, and a stored format, since a server keeps it on disk until the master has it.

use std::collections::BTreeSet;

use data_encoding::BASE64;
use hairpin_netcode::{PublicKey, unique_name};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Board;
use crate::replay::MAX_GHOST_BYTES;
use crate::track_day::LONGEST;

const FORMAT: u32 = 1;
/// Of laps, and of places. The largest track day remembers 256 drivers.
const MAX_ROWS: usize = 512;
const MAX_RACE_ID_BYTES: usize = 64;
/// Early in the year 2286, up to which a time in milliseconds has 13 digits.
const END_OF_TIME_MS: u64 = 10_u64.pow(13);

/// Storing one a second time changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Milliseconds since 1970, by the server's clock.
    pub at_ms: u64,
    pub boards: Vec<BoardLaps>,
    pub race: Option<RatedRace>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardLaps {
    pub board: Board,
    pub laps: Vec<ReportedLap>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReportedLap {
    pub driver: Driver,
    pub time_ms: u32,
    /// Empty unless the lap could be the record.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(serialize_with = "write_base64", deserialize_with = "read_base64")]
    pub ghost: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Driver {
    #[serde(serialize_with = "write_key", deserialize_with = "read_key")]
    pub key: PublicKey,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedRace {
    /// The same on every server that the room is on, so a race that two of them finish counts once.
    pub id: String,
    pub placings: Vec<Placing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub driver: Driver,
    /// Lower is better, and equal places are a draw.
    pub place: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReportError {
    #[error("it has format {0}, which needs a newer release")]
    Newer(u32),
    #[error("it is faulty: {0}")]
    Faulty(String),
}

#[derive(Serialize, Deserialize)]
struct Numbered<T> {
    format: u32,
    report: T,
}

impl Report {
    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(&Numbered { format: FORMAT, report: self }).unwrap_or_default()
    }

    /// Its texts are then safe to show, and its numbers within their limits.
    pub fn read(bytes: &[u8]) -> Result<Self, ReportError> {
        let faulty = |error: serde_json::Error| ReportError::Faulty(error.to_string());
        match serde_json::from_slice::<Numbered<serde::de::IgnoredAny>>(bytes).map_err(faulty)?.format {
            FORMAT => {}
            0 => return Err(ReportError::Faulty("there is no format 0".to_owned())),
            newer => return Err(ReportError::Newer(newer)),
        }
        let report = serde_json::from_slice::<Numbered<Self>>(bytes).map_err(faulty)?.report;
        report.cleaned().map_err(|fault| ReportError::Faulty(fault.to_owned()))
    }

    fn cleaned(mut self) -> Result<Self, &'static str> {
        let check = |is_sound: bool, fault| if is_sound { Ok(()) } else { Err(fault) };
        let clean = |driver: &mut Driver| driver.name = unique_name(&driver.name, std::iter::empty());
        check(self.at_ms < END_OF_TIME_MS, "its date is too late")?;
        let rows = self.boards.iter().map(|laps| laps.laps.len().max(1)).sum::<usize>();
        check(rows <= MAX_ROWS, "it has too many laps")?;
        for BoardLaps { board, laps } in &mut self.boards {
            *board = board.clone().cleaned().ok_or("a board has a faulty key or id")?;
            for lap in laps {
                check((1..=LONGEST.0).contains(&lap.time_ms), "a lap has an impossible time")?;
                check(lap.ghost.len() <= MAX_GHOST_BYTES, "a ghost is too large")?;
                clean(&mut lap.driver);
            }
        }
        if let Some(RatedRace { id, placings }) = &mut self.race {
            check((1..=MAX_RACE_ID_BYTES).contains(&id.len()), "its race has a faulty id")?;
            check((2..=MAX_ROWS).contains(&placings.len()), "its race has too few or too many drivers")?;
            let keys = BTreeSet::from_iter(placings.iter().map(|placing| placing.driver.key));
            check(keys.len() == placings.len(), "its race has a driver twice")?;
            placings.iter_mut().for_each(|placing| clean(&mut placing.driver));
        }
        Ok(self)
    }

    /// Everyone whom it names, some of them more than once.
    pub fn drivers(&self) -> impl Iterator<Item = &Driver> {
        let lapping = self.boards.iter().flat_map(|board| &board.laps).map(|lap| &lap.driver);
        lapping.chain(self.race.iter().flat_map(|race| &race.placings).map(|placing| &placing.driver))
    }
}

pub(super) fn write_key<S: Serializer>(key: &PublicKey, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(key)
}

pub(super) fn read_key<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PublicKey, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}

fn write_base64<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&BASE64.encode(bytes))
}

fn read_base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    BASE64.decode(String::deserialize(deserializer)?.as_bytes()).map_err(D::Error::custom)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Ghost;

    const SAMPLE: &[u8] = include_bytes!("samples/report-1.json");

    #[test]
    fn a_report_of_format_1_opens_with_its_ghost() {
        let report = Report::read(SAMPLE).unwrap();
        let BoardLaps { board, laps } = &report.boards[0];
        assert_eq!((&*board.track, &*board.car, &*laps[0].driver.name), ("test", "roadster", "Driver 1"));
        assert_eq!(report.race.as_ref().unwrap().placings.len(), 2);
        let ghost = Ghost::from_bytes(&laps[0].ghost).unwrap();
        assert_eq!((ghost.time.0, ghost.course.track.id()), (laps[0].time_ms, "test".to_owned()));
        assert!(ghost.car_at(10.0).speed() > 10.0);
        assert_eq!(Report::read(&report.to_bytes()), Ok(report));
    }

    #[test]
    fn a_newer_report_is_told_from_a_faulty_one() {
        assert_eq!(Report::read(br#"{"format":2,"report":[]}"#), Err(ReportError::Newer(2)));
        let faults: [fn(&mut Report); 6] = [
            |report| report.at_ms = u64::MAX,
            |report| report.boards[0].board.key = "ratings".to_owned(),
            |report| report.boards[0].board.track = "=1+1".to_owned(),
            |report| report.boards[0].laps[0].time_ms = 0,
            |report| report.race.iter_mut().for_each(|race| race.placings.truncate(1)),
            |report| report.race.iter_mut().for_each(|race| race.placings.extend_from_within(..1)),
        ];
        for fault in faults {
            let mut report = Report::read(SAMPLE).unwrap();
            fault(&mut report);
            assert!(matches!(Report::read(&report.to_bytes()), Err(ReportError::Faulty(_))));
        }
    }

    #[test]
    fn a_damaged_report_or_ghost_is_refused_or_safe_to_use() {
        let ghost = Report::read(SAMPLE).unwrap().boards.remove(0).laps.remove(0).ghost;
        let mut random = fastrand::Rng::with_seed(1);
        let mut damaged = |bytes: &[u8]| {
            let mut bytes = bytes.to_vec();
            for _ in 0..random.usize(1..4) {
                // Mostly in the first part, where the structure is.
                let end = if random.bool() { 600 } else { bytes.len() };
                bytes[random.usize(..end)] =
                    if random.bool() { random.u8(b'0'..=b'9') } else { random.u8(..) };
            }
            bytes
        };
        let mut opened = [0, 0];
        for _ in 0..300 {
            if let Ok(report) = Report::read(&damaged(SAMPLE)) {
                assert_eq!(Report::read(&report.to_bytes()), Ok(report));
                opened[0] += 1;
            }
            if let Some(ghost) = Ghost::from_bytes(&damaged(&ghost)) {
                assert!([0.0, 7.0, 1e6].iter().all(|at| ghost.car_at(*at).position.is_finite()));
                assert!(ghost.seconds_to(100.0).is_finite());
                opened[1] += 1;
            }
        }
        assert!(opened.iter().all(|count| (1..300).contains(count)), "{opened:?}");
    }
}
