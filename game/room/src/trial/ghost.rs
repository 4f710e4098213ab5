//! One lap, to be raced against.

use std::collections::VecDeque;

use hairpin_sim::{Millis, SECTORS, Telemetry, TrackKind};

use super::{Medal, TrialCourse};
use crate::replay::{CarSample, between};
use crate::{Paintwork, RecordedLap, Replay};

/// More than an hour of samples.
const MAX_MOMENTS: usize = 1 << 16;
/// Two samples further apart than this, in seconds, have a gap between them, in which the ghost is not drawn.
const LONGEST_STEP: f32 = 0.5;
/// A lap that ends while the connection is lost is recorded up to this many seconds late.
const LONGEST_OUTAGE: f32 = 60.0;

/// A car's best lap in a replay. It needs no physics, so one from any release can be raced.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ghost {
    /// The driver's.
    pub name: String,
    /// None where it is not known, and for a medal's.
    pub paintwork: Option<Paintwork>,
    /// The medal whose time it sets, if it is one of the [`Medals`](super::Medals).
    pub medal: Option<Medal>,
    pub course: TrialCourse,
    pub time: Millis,
    pub sectors: [Option<Millis>; SECTORS],
    /// From just before the lap began to just after it ended.
    pub(super) moments: Vec<Moment>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Moment {
    /// Since the lap began.
    seconds: f32,
    /// The furthest that the car has been, in metres from the line.
    furthest: f32,
    car: Telemetry,
}

/// Keeps one car's samples of the lap that it is on.
pub(super) struct LapTracer {
    tick_rate: u32,
    /// Of a circuit. Along a sprint distances do not wrap.
    lap_m: Option<f32>,
    /// From the last one before the lap began, each with its tick.
    samples: VecDeque<(u32, CarSample)>,
}

impl LapTracer {
    pub(super) fn new(tick_rate: u32, length_m: f32, course: &TrialCourse) -> Self {
        let lap_m = (course.track.kind() != Some(TrackKind::Sprint)).then_some(length_m);
        Self { tick_rate, lap_m, samples: VecDeque::new() }
    }

    pub(super) fn clear(&mut self) {
        self.samples.clear();
    }

    /// Returns the lap that has ended since the last sample, if that is the car's best.
    pub(super) fn push(
        &mut self,
        tick: u32,
        car: CarSample,
        name: &str,
        course: &TrialCourse,
    ) -> Option<Ghost> {
        let (now, earlier) = (car.progress, self.samples.back().map(|(tick, car)| (*tick, car.progress)));
        self.samples.push_back((tick, car));
        let ghost = earlier.zip(now.best_lap).and_then(|((timed_tick, timed), time)| {
            let is_in_the_lap = now.lap.saturating_sub(timed.lap) <= 1 && timed.lap_time > Millis(0);
            (timed.best_lap != now.best_lap && is_in_the_lap).then(|| Ghost {
                name: name.to_owned(),
                paintwork: None,
                medal: None,
                course: course.clone(),
                time,
                sectors: now.best_sectors,
                moments: self.moments(time, timed_tick, timed.lap_time),
            })
        });
        let kept = match earlier {
            _ if now.lap_time == Millis(0) => 1,
            Some((_, earlier)) if earlier.lap != now.lap => 2,
            _ => MAX_MOMENTS,
        };
        self.samples.drain(..self.samples.len().saturating_sub(kept));
        ghost
    }

    /// The lap that `car`, the next sample, has just ended, whether or not it is the best.
    pub(super) fn ended_by(
        &mut self,
        tick: u32,
        car: CarSample,
        name: &str,
        course: &TrialCourse,
    ) -> Option<Ghost> {
        let (timed_tick, lap_time) = self.samples.back().map(|(tick, car)| (*tick, car.progress.lap_time))?;
        let time = car.progress.last_lap.filter(|_| lap_time > Millis(0))?;
        self.samples.push_back((tick, car));
        let moments = self.moments(time, timed_tick, lap_time);
        self.samples.pop_back();
        Some(Ghost {
            moments,
            ..Ghost::without_poses(name.to_owned(), course.clone(), time, car.progress.sectors)
        })
    }

    /// The moments of a lap that took `time`, and whose clock showed `lap_time` at `timed_tick`.
    fn moments(&self, time: Millis, timed_tick: u32, lap_time: Millis) -> Vec<Moment> {
        let (mut along, mut furthest, mut last) = (0.0, f32::MIN, f32::MIN);
        let moment = |(tick, sample): &(u32, CarSample)| {
            let since = (f64::from(*tick) - f64::from(timed_tick)) / f64::from(self.tick_rate);
            let seconds = lap_time.seconds() + since as f32;
            if let Some(length) = self.lap_m {
                // After a gap, only the clock tells which side of the line the car is on.
                if seconds - std::mem::replace(&mut last, seconds) > LONGEST_STEP {
                    along = length * (seconds / time.seconds().max(LONGEST_STEP)).clamp(0.0, 1.0);
                }
                along += (sample.telemetry.distance - along + length / 2.0).rem_euclid(length) - length / 2.0;
            } else {
                along = sample.telemetry.distance;
            }
            furthest = furthest.max(along);
            Moment { seconds, furthest, car: sample.telemetry }
        };
        self.samples.iter().map(moment).collect()
    }
}

impl Ghost {
    /// One of the replay's [best laps](crate::ReplaySummary::best_laps). None if the file does not show it.
    pub fn of(replay: &Replay, lap: &RecordedLap) -> Option<Self> {
        let summary = replay.summary();
        let car = replay.models().into_iter().nth(lap.model.into())?;
        let course = TrialCourse {
            track: replay.track(),
            direction: replay.direction(),
            car,
            wet: summary.weather.sets_wet_times(),
        };
        let ticks = ((lap.time().seconds() + LONGEST_OUTAGE) * summary.tick_rate as f32) as u32;
        let samples = replay.samples_from(lap.tick.map_or(0, |end| end.saturating_sub(ticks)));
        let last = lap.tick.map_or(u32::MAX, |end| end.saturating_add(summary.tick_rate));
        let mut tracer = LapTracer::new(summary.tick_rate, summary.length_m, &course);
        samples
            .take_while(|sample| sample.tick <= last)
            .filter_map(|sample| tracer.push(sample.tick, *sample.car(lap.car())?, &lap.name, &course))
            .find(|ghost| ghost.time == lap.time())
            .map(|ghost| Self { paintwork: replay.paintwork_in(lap), ..ghost })
    }

    /// It cannot be raced until it has been given its [poses](Self::with_poses).
    pub(crate) fn without_poses(
        name: String,
        course: TrialCourse,
        time: Millis,
        sectors: [Option<Millis>; SECTORS],
    ) -> Self {
        Self { name, paintwork: None, medal: None, course, time, sectors, moments: Vec::new() }
    }

    /// There must be at least two, each with its tick. `clock` is a tick of the lap, and the lap's time then.
    pub(crate) fn with_poses(
        self,
        poses: Vec<(u32, Telemetry)>,
        tick_rate: u32,
        length_m: f32,
        clock: (u32, Millis),
    ) -> Self {
        let mut tracer = LapTracer::new(tick_rate, length_m, &self.course);
        let sample = |(tick, telemetry)| (tick, CarSample { telemetry, progress: Default::default() });
        tracer.samples.extend(poses.into_iter().map(sample));
        Self { moments: tracer.moments(self.time, clock.0, clock.1), ..self }
    }

    /// The two moments on either side of where `measure` is `value`, and the share of the way between.
    fn around(&self, measure: impl Fn(&Moment) -> f32, value: f32) -> (&Moment, &Moment, f32) {
        let after =
            self.moments.partition_point(|moment| measure(moment) < value).clamp(1, self.moments.len() - 1);
        let (from, to) = (&self.moments[after - 1], &self.moments[after]);
        let share = (value - measure(from)) / (measure(to) - measure(from)).max(1e-6);
        (from, to, share.clamp(0.0, 1.0))
    }

    /// The car at `seconds` into its lap. It is `retired` where the recording has a gap.
    pub(crate) fn car_at(&self, seconds: f32) -> Telemetry {
        let (from, to, share) = self.around(|moment| moment.seconds, seconds);
        match to.seconds - from.seconds {
            step if step.max(from.seconds - seconds) > LONGEST_STEP => {
                Telemetry { retired: true, ..from.car }
            }
            step => between(&from.car, &to.car, share, step),
        }
    }

    /// In m/s, when it first got `metres` from the line.
    pub fn speed_at(&self, metres: f32) -> f32 {
        let (from, to, share) = self.around(|moment| moment.furthest, metres);
        from.car.speed() + (to.car.speed() - from.car.speed()) * share
    }

    /// The seconds that it took to get `metres` from the line.
    pub fn seconds_to(&self, metres: f32) -> f32 {
        let (from, to, share) = self.around(|moment| moment.furthest, metres);
        (from.seconds + (to.seconds - from.seconds) * share).max(0.0)
    }
}
