//! Reads the first format, which was written all at once. It holds a race of up to four hours with the same cars
//! throughout, and is kept in memory as it is stored.

use std::io::Read;

use hairpin_sim::{CarId, Input, MAX_CARS, Mode, Outcome, Standing};

use super::bytes::{Malformed, Reader};
use super::events::{Event, Step};
use super::file::{Source, Tag, inflate};
use super::sample::{self, CarSample, Sample};
use super::{Content, End, RecordedLap, ReplayError, ReplaySummary};
use crate::game::MatchEvent;
use crate::game::aids_as_bits::aids_from_bits;

const TICKS: Tag = *b"TICK";
const POSES: Tag = *b"POSE";

const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_SECTIONS: usize = 64;
/// The limit for the poses, and for the ticks, unpacked. The recorder stopped within `SPARE_BYTES` of it, or at
/// `MAX_TICKS`.
const MAX_STREAM_BYTES: usize = 128 << 20;
const SPARE_BYTES: usize = 64 << 10;
const MAX_TICKS: u32 = 4 * 3600 * 60;
const MAX_CHANGES: u32 = 1024;

/// Every this many samples, one is stored whole and not as differences.
const BLOCK: usize = 64;
const RACE_FIELDS: usize = 3;
/// A car's own fields, and then those of its standing.
const CAR_FIELDS: [usize; 2] = [71, 7];

/// What release 0.1.0 called its physics, and the [fingerprint](hairpin_sim::Fingerprint::of_physics) of that.
const RELEASED_PHYSICS: [&str; 2] = ["813f9d28fbd9d570", "82b190758886692f"];

pub(super) struct Body {
    cars: usize,
    ticks: Vec<u8>,
    poses: Vec<u8>,
    /// Where each block begins in `poses`, and its last tick.
    starts: Vec<usize>,
    pub(super) ends: Vec<u32>,
}

/// Parses the summary, and works out the fields that only later formats store.
pub(super) fn summary(line: &[u8]) -> Result<ReplaySummary, ReplayError> {
    let mut summary = ReplaySummary::parse(line)?;
    if summary.ticks > MAX_TICKS || summary.mode.is_open() || summary.cars.len() > MAX_CARS {
        return Err(ReplayError::Damaged("its summary is out of range"));
    }
    let is_racing = summary.standings.iter().any(|result| result.outcome == Outcome::Racing);
    summary.end = match summary.mode {
        _ if summary.ticks == MAX_TICKS => End::Cut,
        Mode::Race if is_racing => End::Left,
        _ => End::Finished,
    };
    (summary.verifiable, summary.field) = (summary.whole, summary.cars.len());
    summary.void =
        summary.mode == Mode::Race && summary.standings.iter().all(|it| it.outcome == Outcome::DidNotFinish);
    summary.whole &= summary.end == End::Finished;
    (1..).zip(&mut summary.standings).for_each(|(place, result)| result.place = place);
    let laps = summary.rows().filter_map(|(result, car, _)| {
        let (name, time_ms) = (car.name.clone(), result.best_lap_ms?);
        Some(RecordedLap { car: result.car, name, model: car.model, own: car.own, time_ms, tick: None })
    });
    summary.best_laps = laps.collect();
    if summary.physics == RELEASED_PHYSICS[0] {
        RELEASED_PHYSICS[1].clone_into(&mut summary.physics);
    }
    Ok(summary)
}

pub(super) fn read(
    line: &[u8],
    file: Box<dyn Source>,
) -> Result<(ReplaySummary, Content, Body), ReplayError> {
    let mut summary = summary(line)?;
    let mut bytes = Vec::new();
    if file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(ReplayError::Damaged("it is larger than its format allows"));
    }
    let sections = split(&bytes)?;
    let all = |wanted| sections.iter().filter(move |(tag, ..)| *tag == wanted);
    let stream = |tag| {
        let (_, size, packed) = all(tag).next().ok_or(ReplayError::CutShort)?;
        inflate(*packed, *size, MAX_STREAM_BYTES)
    };
    let (poses, ticks) = (stream(POSES)?, stream(TICKS)?);
    if poses.len().max(ticks.len()) + SPARE_BYTES > MAX_STREAM_BYTES {
        (summary.end, summary.whole) = (End::Cut, false);
    }
    let mut body = Body { cars: summary.cars.len(), ticks, poses, starts: Vec::new(), ends: Vec::new() };
    body.index(summary.ticks).map_err(|_| ReplayError::Damaged("its poses are unreadable"))?;
    let unpack = |tag, limit| all(tag).map(|(_, size, packed)| inflate(*packed, *size, limit)).collect();
    let content = Content::read(unpack, summary.cars.clone())?;
    Ok((summary, content, body))
}

/// A tag, the unpacked size and a zlib stream.
type Section<'a> = (Tag, usize, &'a [u8]);

fn split(bytes: &[u8]) -> Result<Vec<Section<'_>>, ReplayError> {
    let (mut reader, mut sections) = (Reader(bytes), Vec::new());
    while !reader.0.is_empty() {
        if sections.len() == MAX_SECTIONS {
            return Err(ReplayError::Damaged("it has too many sections"));
        }
        let mut next = || {
            let tag = reader.array()?;
            let [size, packed] =
                [reader.array()?, reader.array()?].map(|size| u32::from_le_bytes(size) as usize);
            Ok((tag, size, reader.take(packed)?))
        };
        sections.push(next().map_err(|Malformed| ReplayError::CutShort)?);
    }
    Ok(sections)
}

/// Brings `row` up to the next sample, and returns its tick. For every eight fields a byte marks those that
/// changed, and their steps follow it.
fn read_sample(reader: &mut Reader, row: &mut [i32]) -> Result<u32, Malformed> {
    let tick = reader.number()?;
    for group in row.chunks_mut(8) {
        let mut changed = reader.byte()?;
        while changed != 0 {
            let field = group.get_mut(changed.trailing_zeros() as usize).ok_or(Malformed)?;
            *field = field.wrapping_add(reader.step()?);
            changed &= changed - 1;
        }
    }
    Ok(tick)
}

impl Body {
    fn blank_row(&self) -> Vec<i32> {
        vec![0; RACE_FIELDS + self.cars * (CAR_FIELDS[0] + CAR_FIELDS[1])]
    }

    /// Checks all the poses: there is at least one sample, and their ticks rise up to `last_tick`.
    fn index(&mut self, last_tick: u32) -> Result<(), Malformed> {
        let (mut reader, mut row) = (Reader(&self.poses), self.blank_row());
        if [reader.number()? as usize, reader.number()? as usize]
            != [RACE_FIELDS, CAR_FIELDS[0] + CAR_FIELDS[1]]
        {
            return Err(Malformed);
        }
        let mut before = None;
        while !reader.0.is_empty() {
            self.starts.push(self.poses.len() - reader.0.len());
            for _ in 0..BLOCK {
                let tick = read_sample(&mut reader, &mut row)?;
                if before.replace(tick) >= Some(tick) || tick > last_tick {
                    return Err(Malformed);
                }
                if reader.0.is_empty() {
                    break;
                }
            }
            self.ends.extend(before);
        }
        before.map(drop).ok_or(Malformed)
    }

    pub(super) fn samples(&self, block: usize) -> Vec<Sample> {
        let (mut reader, mut row) = (Reader(&self.poses[self.starts[block]..]), self.blank_row());
        let next = || {
            let tick = read_sample(&mut reader, &mut row).ok()?;
            let (race, cars) = row.split_at(RACE_FIELDS);
            let (mut sample, mut placed) = (Sample::new(tick, sample::phase_from_row(race)), Vec::new());
            for (id, fields) in (0..).map(CarId).zip(cars.chunks(CAR_FIELDS[0] + CAR_FIELDS[1])) {
                let car = CarSample::from_row(id, &fields[..CAR_FIELDS[0]]);
                let (place, standing) = sample::standing_from_row(id, &fields[CAR_FIELDS[0]..]);
                placed.push((place, Standing { best_lap: car.progress.best_lap, ..standing }));
                sample.cars.push(car);
            }
            sample.rank(placed);
            Some(sample)
        };
        std::iter::from_fn(next).take(BLOCK).collect()
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        let mut reader = Reader(&self.ticks);
        let mut inputs: Vec<_> = (0..self.cars as u16).map(|car| (CarId(car), Input::default())).collect();
        std::iter::from_fn(move || {
            let events = read_tick(&mut reader, &mut inputs).ok()?;
            Some(Step { events, inputs: inputs.clone() })
        })
    }
}

/// Brings `inputs` up to the next tick, and returns its events. Each change is a car, a kind and what that needs.
fn read_tick(reader: &mut Reader, inputs: &mut [(CarId, Input)]) -> Result<Vec<Event>, Malformed> {
    let count = Some(reader.number()?).filter(|count| *count <= MAX_CHANGES).ok_or(Malformed)?;
    let mut events = Vec::new();
    for _ in 0..count {
        let [index, kind] = reader.array()?;
        let (CarId(car), input) = inputs.get_mut(usize::from(index)).ok_or(Malformed)?;
        match (kind, *car) {
            (0, _) => *input = Input::from_bytes(reader.array()?).ok_or(Malformed)?,
            (1, car) => events.push(Event::Game(MatchEvent::Aids {
                car: CarId(car),
                aids: aids_from_bits(reader.byte()?),
            })),
            (2, car) => events.push(Event::Back { car }),
            (3, car) => events.push(Event::Absent { car }),
            (4, car) => events.push(Event::Left { car }),
            _ => return Err(Malformed),
        }
    }
    Ok(events)
}
