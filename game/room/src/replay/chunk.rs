//! A few seconds of a recording, and the tagged streams that they are stored as.
//!
//! A stream with an unknown tag is skipped, so another kind of entity needs no new format.

use std::sync::Arc;

use hairpin_sim::{CarId, Input, PropId};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bytes::{Malformed, Reader, put_number};
use super::columns::{MAX_IDS, Table};
use super::events::{Event, Step};
use super::file::Tag;
use super::sample::{self, CarSample, Person, Sample};

/// In one chunk.
pub(super) const MAX_SAMPLES: usize = 64;
const MAX_STEPS: usize = 256;
/// The limit for the events' stream, and for the people's. It bounds what parsing them allocates.
const MAX_JSON_BYTES: usize = 8 << 20;

/// Above the id of every prop that a track and a mode can put out.
const MAX_PROP_IDS: u16 = 16_384;

const CLOCK: Tag = *b"TIME";
const CARS: Tag = *b"CARS";
const PROPS: Tag = *b"LOOS";
const EARLY_PROPS: Tag = *b"PROP";
const STANDINGS: Tag = *b"RANK";
const PEOPLE: Tag = *b"FOLK";
const INPUTS: Tag = *b"KEYS";
const EVENTS: Tag = *b"EVNT";

#[derive(Clone, Debug, Default)]
pub(super) struct Chunk {
    /// The tick that it follows. It replaces whatever earlier chunks hold after that.
    pub(super) after: u32,
    /// In rising order of tick.
    pub(super) samples: Vec<Sample>,
    /// One for each tick, or none once the recording can no longer be verified.
    pub(super) steps: Vec<Step>,
}

impl Chunk {
    pub(super) fn last_tick(&self) -> u32 {
        self.samples.last().map_or(self.after, |sample| sample.tick)
    }

    /// A measure of the memory that it takes.
    pub(super) fn car_samples(&self) -> usize {
        self.samples.iter().map(|sample| sample.cars.len()).sum()
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let [mut clock, mut cars, mut props, mut standings, mut inputs] = <[Table; 5]>::default();
        let mut people: Vec<(usize, &[Person])> = Vec::new();
        for (instant, sample) in self.samples.iter().enumerate() {
            clock.push(instant, 0, &sample.to_row());
            for car in &sample.cars {
                cars.push(instant, car.telemetry.id.0, &car.to_row());
            }
            for prop in &sample.props {
                props.push(instant, prop.id.0, &sample::prop_row(*prop));
            }
            for (place, standing) in (0..).zip(&sample.standings) {
                standings.push(instant, standing.car.0, &sample::standing_row(place, *standing));
            }
            if people.last().map_or(&[][..], |(_, last)| last) != &*sample.people {
                people.push((instant, &sample.people));
            }
        }
        let mut events = Vec::new();
        for (instant, step) in self.steps.iter().enumerate() {
            events.extend(step.events.iter().map(|event| (instant, event)));
            for (car, input) in &step.inputs {
                let [steer, throttle, brake, buttons] = input.to_bytes();
                let row = [steer.cast_signed().into(), throttle.into(), brake.into(), buttons.into()];
                inputs.push(instant, car.0, &row);
            }
        }

        let mut bytes = Vec::new();
        [self.samples.len(), self.steps.len()]
            .into_iter()
            .for_each(|count| put_number(&mut bytes, count as u32));
        let tables = [(CLOCK, clock), (CARS, cars), (PROPS, props), (STANDINGS, standings), (INPUTS, inputs)];
        let tables = tables.into_iter().map(|(tag, table)| (tag, table.to_bytes()));
        for (tag, stream) in tables.chain([(PEOPLE, json(&people)), (EVENTS, json(&events))]) {
            bytes.extend(tag);
            put_number(&mut bytes, stream.len() as u32);
            bytes.extend(stream);
        }
        bytes
    }
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).unwrap_or_default()
}

/// A chunk's bytes, split into its streams.
pub(super) struct Streams<'a> {
    samples: usize,
    steps: usize,
    bytes: &'a [u8],
}

impl<'a> Streams<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self, Malformed> {
        let mut reader = Reader(bytes);
        let (samples, steps) = (reader.number()? as usize, reader.number()? as usize);
        let is_in_range = samples <= MAX_SAMPLES && steps <= MAX_STEPS;
        is_in_range.then_some(Self { samples, steps, bytes: reader.0 }).ok_or(Malformed)
    }

    fn optional_stream(&self, wanted: Tag) -> Result<Option<&'a [u8]>, Malformed> {
        let mut reader = Reader(self.bytes);
        while !reader.0.is_empty() {
            let (tag, length) = (reader.array()?, reader.number()?);
            let stream = reader.take(length as usize)?;
            if tag == wanted {
                return Ok(Some(stream));
            }
        }
        Ok(None)
    }

    fn stream(&self, wanted: Tag) -> Result<&'a [u8], Malformed> {
        self.optional_stream(wanted)?.ok_or(Malformed)
    }

    fn json<T: DeserializeOwned>(&self, tag: Tag) -> Result<T, Malformed> {
        let stream = Some(self.stream(tag)?).filter(|stream| stream.len() <= MAX_JSON_BYTES);
        serde_json::from_slice(stream.ok_or(Malformed)?).map_err(|_| Malformed)
    }

    /// The samples, whose ticks must rise from `after`.
    pub(super) fn samples(&self, after: u32) -> Result<Vec<Sample>, Malformed> {
        let table = |tag| Table::read(self.stream(tag)?, self.samples);
        let blank = |(_, _, row): (usize, u16, &[i32])| Sample::from_row(row);
        let mut samples: Vec<_> = table(CLOCK)?.rows().take_while(|(_, id, _)| *id == 0).map(blank).collect();
        let ticks = [after].into_iter().chain(samples.iter().map(|sample| sample.tick));
        if samples.len() != self.samples || !ticks.is_sorted_by(|a, b| a < b) {
            return Err(Malformed);
        }

        for (instant, id, row) in table(CARS)?.rows() {
            samples[instant].cars.push(CarSample::from_row(CarId(id), row));
        }
        let loose = self.optional_stream(PROPS)?;
        if let Some(props) = loose.or(self.optional_stream(EARLY_PROPS)?) {
            for (instant, id, row) in Table::read_with_ids(props, self.samples, MAX_PROP_IDS)?.rows() {
                samples[instant].props.push(sample::prop_from_row(PropId(id), row));
                samples[instant].has_early_props = loose.is_none();
            }
        }
        let mut placed = vec![Vec::new(); samples.len()];
        for (instant, id, row) in table(STANDINGS)?.rows() {
            placed[instant].push(sample::standing_from_row(CarId(id), row));
        }
        samples.iter_mut().zip(placed).for_each(|(sample, placed)| sample.rank(placed));
        let people: Vec<(usize, Arc<[Person]>)> = self.json(PEOPLE)?;
        if people.len() > samples.len() {
            return Err(Malformed);
        }
        for (instant, people) in people {
            if people.len() > MAX_IDS.into() || people.iter().any(|person| person.car >= MAX_IDS) {
                return Err(Malformed);
            }
            samples.iter_mut().skip(instant).for_each(|sample| sample.people = people.clone());
        }
        Ok(samples)
    }

    pub(super) fn steps(&self) -> Result<Vec<Step>, Malformed> {
        let mut steps = vec![Step::default(); self.steps];
        for (instant, id, row) in Table::read(self.stream(INPUTS)?, self.steps)?.rows() {
            let input =
                row.first_chunk().and_then(|row: &[i32; 4]| Input::from_bytes(row.map(|part| part as u8)));
            steps[instant].inputs.push((CarId(id), input.ok_or(Malformed)?));
        }
        for (instant, event) in self.json::<Vec<(usize, Event)>>(EVENTS)? {
            steps.get_mut(instant).ok_or(Malformed)?.events.push(event);
        }
        Ok(steps)
    }
}
