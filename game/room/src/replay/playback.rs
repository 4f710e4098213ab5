//! Shows a replay at any instant, from its poses alone.

use std::ops::RangeInclusive;
use std::sync::Arc;

use hairpin_sim::{Millis, Progress, Telemetry, Tick};

use super::poses::BLOCK;
use super::{Replay, Sample};
use crate::frame::Impacts;
use crate::{RaceFrame, RaceInfo, RoomError};

/// Two samples further apart than this, in seconds, have a gap between them, which is jumped.
const LONGEST_STEP: f64 = 0.5;

/// A replay, and a place in it.
pub struct Playback {
    replay: Arc<Replay>,
    info: Arc<RaceInfo>,
    /// One block of samples with the first of the next, and its number.
    block: Option<(usize, Vec<Sample>)>,
    impacts: Impacts,
    seconds: f64,
}

impl Playback {
    /// Slow, since it builds the track.
    pub fn new(replay: Arc<Replay>) -> Result<Self, RoomError> {
        let info = replay.load()?.info;
        Ok(Self::of_race(replay, info))
    }

    /// For the recording of a race that is still loaded, so that its scene need not be built again.
    pub fn of_race(replay: Arc<Replay>, info: Arc<RaceInfo>) -> Self {
        Self { replay, info, block: None, impacts: Impacts::default(), seconds: 0.0 }
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    pub fn info(&self) -> &Arc<RaceInfo> {
        &self.info
    }

    /// The [seconds](RaceFrame::seconds) of the first frame and of the last.
    pub fn span(&self) -> RangeInclusive<f64> {
        let [first, last] = self.replay.poses.span().unwrap_or_default().map(|tick| self.time_of(tick));
        first..=last
    }

    fn time_of(&self, tick: u32) -> f64 {
        f64::from(tick) / f64::from(self.replay.summary.tick_rate)
    }

    /// Goes to the instant nearest to `seconds` that was recorded, which the frame tells.
    pub fn seek(&mut self, seconds: f64) -> Option<RaceFrame> {
        let (first, last) = self.span().into_inner();
        let mut seconds = seconds.max(first).min(last);
        let backwards = seconds < self.seconds;
        let tick = (seconds * f64::from(self.replay.summary.tick_rate) + 1e-6) as u32;
        let (poses, wanted) = (&self.replay.poses, self.replay.poses.block_at(tick));
        self.block.take_if(|(number, _)| *number != wanted);
        self.block.get_or_insert_with(|| (wanted, poses.samples(wanted).take(BLOCK + 1).collect()));
        let (_, samples) = self.block.as_ref()?;

        let index = samples.partition_point(|sample| sample.tick <= tick).saturating_sub(1);
        let mut before = samples.get(index)?;
        let mut after = samples.get(index + 1).unwrap_or(before);
        if self.time_of(after.tick - before.tick) > LONGEST_STEP {
            before = if backwards || seconds <= self.time_of(before.tick) { before } else { after };
            (after, seconds) = (before, self.time_of(before.tick));
        }
        let step = self.time_of(after.tick - before.tick);
        let share =
            if step > 0.0 { ((seconds - self.time_of(before.tick)) / step).clamp(0.0, 1.0) } else { 0.0 };

        if backwards {
            self.impacts.rewind(Tick(before.tick));
        }
        self.impacts
            .observe(Tick(before.tick), &before.cars.iter().map(|car| car.telemetry).collect::<Vec<_>>());
        self.seconds = seconds;

        let pairs = || before.cars.iter().zip(&after.cars);
        let mut order: Vec<_> = before.cars.iter().collect();
        order.sort_by_key(|car| car.place);
        Some(RaceFrame {
            tick: Tick(before.tick),
            seconds,
            phase: before.phase,
            entrants: self.info.entrants.clone(),
            far: Vec::new(),
            cars: pairs()
                .map(|(a, b)| between(&a.telemetry, &b.telemetry, share as f32, step as f32))
                .collect(),
            progress: pairs().map(|(a, b)| clocks_between(a.progress, b.progress, share, step)).collect(),
            standings: order.iter().map(|car| car.standing).collect(),
            impacts: self.impacts.listed(),
        })
    }
}

/// A car a `share` of the way between two samples that are `step` seconds apart. It follows the cubic
/// that has both their velocities, since a straight line would show as a twitch in every corner.
pub(crate) fn between(from: &Telemetry, to: &Telemetry, share: f32, step: f32) -> Telemetry {
    let mut car = from.lerp(to, share);
    if !to.just_reset {
        let chord = to.position - from.position;
        let bulge = (from.velocity * step - chord) * (1.0 - share) - (to.velocity * step - chord) * share;
        car.position += bulge * share * (1.0 - share);
        if let Some(contact) = &mut car.contact {
            contact.point += car.position - to.position;
        }
    }
    car
}

/// The running clocks go on between two samples, and a lap ends at the very instant that it did.
fn clocks_between(from: Progress, to: Progress, share: f64, step: f64) -> Progress {
    let part = |whole: f64| (whole * share).round() as u32;
    let blend = |from: Millis, to: Millis| Millis(from.0 + part(f64::from(to.0.saturating_sub(from.0))));
    let race_time = blend(from.race_time, to.race_time);
    if to.lap_time >= from.lap_time {
        return Progress { lap_time: blend(from.lap_time, to.lap_time), race_time, ..from };
    }
    let (gone, whole) = (part(step * 1000.0), (step * 1000.0).round() as u32);
    match to.lap_time.0.checked_sub(whole - gone) {
        Some(into_lap) => Progress { lap_time: Millis(into_lap), race_time, ..to },
        None => Progress { lap_time: Millis(from.lap_time.0 + gone), race_time, ..from },
    }
}
