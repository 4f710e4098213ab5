//! One lap as a few kilobytes, which a server makes as it is driven and a master keeps as a record's ghost.
//!
//! It is a line of JSON, and then a [`Table`] of the car's poses. The order and the units of a row's fields are the
//! format: one may be added at the end, and none may be moved or removed.

use std::sync::Arc;

use glam::{Quat, Vec3, Vec4};
use hairpin_netcode::unique_name;
use hairpin_sim::{Direction, Millis, Progress, SECTORS, TICK_RATE, Telemetry};
use serde::{Deserialize, Serialize};

use super::columns::Table;
use super::row_codec::{RowCodec, Scale};
use crate::track_day::LONGEST;
use crate::{CarChoice, Ghost, Paintwork, TrackChoice, TrialCourse};

const FORMAT: u32 = 1;
/// With its track's file, if that is not built in.
pub(crate) const MAX_GHOST_BYTES: usize = 2 << 20;
const SAMPLE_TICKS: u32 = 6;
/// Fifty minutes. A longer lap has no ghost.
const MAX_SAMPLES: usize = 30_000;
const FIELDS: usize = 16;

const POSITION: Scale = (0.005, 100_000.0); // m
const DISTANCE: Scale = (0.02, 1e6); // m
const ROTATION: Scale = (1.0 / 4096.0, 1.0);
const SPEED: Scale = (0.05, 200.0); // m/s
const SHARE: Scale = (1.0 / 8.0, 1.0);
const STEERING: Scale = (0.02, 1.5); // rad
const SPIN: Scale = (2.0, 2000.0); // rad/s
/// No wheel is further from the car's centre, m.
const LONGEST_ARM: f32 = 8.0;

#[derive(Serialize, Deserialize)]
struct Header {
    format: u32,
    name: String,
    #[serde(default)]
    paintwork: Option<Paintwork>,
    track: Content,
    reverse: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    wet: bool,
    car: Content,
    length_m: f32,
    time_ms: u32,
    sectors_ms: [Option<u32>; SECTORS],
    /// A tick of the lap, and the lap's clock then.
    clock: (u32, u32),
    tick_rate: u32,
    /// In the car's frame.
    hubs: [Vec3; 4],
}

#[derive(Serialize, Deserialize)]
struct Content {
    id: String,
    /// None for a built-in one.
    file: Option<Arc<str>>,
}

fn row(codec: &mut RowCodec, tick: &mut u32, car: &mut Telemetry) {
    codec.whole(tick);
    codec.vector(&mut car.position, POSITION);
    let mut parts = car.rotation.to_array();
    parts.iter_mut().for_each(|part| codec.real(part, ROTATION));
    car.rotation = Quat::from_vec4(Vec4::from(parts).normalize_or(Vec4::W));
    codec.vector(&mut car.velocity, SPEED);
    codec.real(&mut car.distance, DISTANCE);
    codec.real(&mut car.brake, SHARE);
    codec.real(&mut car.wheels[0].steer_angle, STEERING);
    codec.real(&mut car.wheels[0].spin_rate, SPIN);
    codec.flags([&mut car.just_reset]);
    car.brake = car.brake.abs();
}

/// Keeps one car's poses of the lap that it is on, for as long as that could be the fastest.
#[derive(Default)]
pub(crate) struct GhostTracer {
    rows: Vec<[i32; FIELDS]>,
    /// The last sample's tick and progress.
    last: Option<(u32, Progress)>,
}

/// A whole lap.
pub(crate) struct TracedLap {
    time: Millis,
    sectors: [Option<Millis>; SECTORS],
    clock: (u32, u32),
    rows: Vec<[i32; FIELDS]>,
}

impl GhostTracer {
    /// [Push](Self::push) at these ticks, and at any in which the car's best lap changes.
    pub(crate) fn is_due(tick: u32) -> bool {
        tick.is_multiple_of(SAMPLE_TICKS)
    }

    /// Returns the lap that has just ended, if it is the car's best, is faster than `to_beat`, and was seen from its start.
    pub(crate) fn push(
        &mut self,
        mut tick: u32,
        car: &Telemetry,
        now: &Progress,
        to_beat: Option<Millis>,
    ) -> Option<TracedLap> {
        let earlier = self
            .last
            .replace((tick, *now))
            .filter(|(last, _)| (1..=SAMPLE_TICKS).contains(&tick.wrapping_sub(*last)));
        if earlier.is_none() {
            self.rows.clear();
        }
        self.rows
            .extend(<[i32; FIELDS]>::try_from(RowCodec::write(|codec| row(codec, &mut tick, &mut { *car }))));
        let (timed_tick, timed) = earlier?;

        let traced_ms = u64::from(timed_tick.saturating_sub(self.rows.first()?[0].cast_unsigned()) + 1)
            * 1000
            / u64::from(TICK_RATE);
        let is_whole = timed.lap_time > Millis(0) && traced_ms >= timed.lap_time.0.into();
        let time = now
            .best_lap
            .filter(|best| timed.best_lap != Some(*best) && to_beat.is_none_or(|other| *best < other));
        let lap = time.filter(|_| is_whole).map(|time| TracedLap {
            time,
            sectors: now.best_sectors,
            clock: (timed_tick, timed.lap_time.0),
            rows: self.rows.clone(),
        });

        let is_beaten = to_beat.into_iter().chain(now.best_lap).any(|best| now.lap_time >= best);
        let has_begun = now.lap_time < timed.lap_time || timed.lap_time == Millis(0);
        if has_begun || is_beaten || self.rows.len() >= MAX_SAMPLES {
            self.rows.drain(..self.rows.len().saturating_sub(2));
        }
        lap
    }
}

impl TracedLap {
    /// None if it would be too large. `at_rest` is the car as it stands.
    pub(crate) fn to_bytes(
        &self,
        name: &str,
        paintwork: Option<Paintwork>,
        course: &TrialCourse,
        length_m: f32,
        at_rest: &Telemetry,
    ) -> Option<Vec<u8>> {
        let header = Header {
            format: FORMAT,
            name: name.to_owned(),
            paintwork,
            track: Content { id: course.track.id(), file: course.track.file_text().cloned() },
            reverse: course.direction == Direction::Reverse,
            wet: course.wet,
            car: Content { id: course.car.id(), file: course.car.file_text().cloned() },
            length_m,
            time_ms: self.time.0,
            sectors_ms: self.sectors.map(|sector| sector.map(|time| time.0)),
            clock: self.clock,
            tick_rate: TICK_RATE,
            hubs: at_rest.wheels.map(|wheel| wheel.hub),
        };
        let mut table = Table::default();
        self.rows.iter().enumerate().for_each(|(instant, row)| table.push(instant, 0, row));
        let bytes = [serde_json::to_vec(&header).ok()?, vec![b'\n'], table.to_bytes()].concat();
        (bytes.len() <= MAX_GHOST_BYTES).then_some(bytes)
    }
}

impl Ghost {
    /// Reads one that a server has made. None if the bytes are not one, or name a built-in track or car that this
    /// release lacks.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (header, table) = bytes.split_at(bytes.iter().position(|byte| *byte == b'\n')?);
        let header: Header =
            serde_json::from_slice(header).ok().filter(|_| bytes.len() <= MAX_GHOST_BYTES)?;
        let is_sound = header.format == FORMAT
            && header.tick_rate > 0
            && (1.0..DISTANCE.1).contains(&header.length_m)
            && (1..=LONGEST.0).contains(&header.time_ms)
            && header.sectors_ms.iter().flatten().all(|sector| *sector <= header.time_ms)
            && header.hubs.iter().all(|hub| hub.length() <= LONGEST_ARM);
        let table = Table::read_with_ids(&table[1..], MAX_SAMPLES, 1).ok().filter(|_| is_sound)?;
        let samples = Vec::from_iter(table.rows().map(|(.., fields)| {
            let (mut tick, mut car) = (0, Telemetry::default());
            row(&mut RowCodec::Reading(fields.iter()), &mut tick, &mut car);
            let front = car.wheels[0];
            for (index, (wheel, hub)) in car.wheels.iter_mut().zip(header.hubs).enumerate() {
                let steer_angle = if index < 2 { front.steer_angle } else { 0.0 };
                (wheel.hub, wheel.steer_angle, wheel.spin_rate) = (hub, steer_angle, front.spin_rate);
            }
            (tick, car)
        }));
        if samples.len() < 2 || !samples.is_sorted_by(|earlier, later| earlier.0 < later.0) {
            return None;
        }

        let Header { track, car, .. } = header;
        let course = TrialCourse {
            track: track.file.map(TrackChoice::of_file).or_else(|| TrackChoice::built_in(&track.id))?,
            direction: if header.reverse { Direction::Reverse } else { Direction::Forward },
            car: car.file.map(CarChoice::of_file).or_else(|| CarChoice::built_in(&car.id))?,
            wet: header.wet,
        };
        let (time, sectors) = (Millis(header.time_ms), header.sectors_ms.map(|sector| sector.map(Millis)));
        let mut ghost =
            Self::without_poses(unique_name(&header.name, std::iter::empty()), course, time, sectors);
        ghost.paintwork = header.paintwork;
        Some(ghost.with_poses(
            samples,
            header.tick_rate,
            header.length_m,
            (header.clock.0, Millis(header.clock.1)),
        ))
    }
}
