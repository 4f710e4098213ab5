//! The racing line: a path round a track, and how fast a car can take each part of it.

mod offsets;
mod path;
mod point_mass;

use std::sync::Arc;

pub(crate) use offsets::{Lane, usable_road};
pub(crate) use path::Path;
pub(crate) use point_mass::{Bend, Commitment};

use self::point_mass::{PointMass, SLOWEST};
use crate::car::CarSpec;
use crate::math::{lerp, square};
use crate::road::Road;

/// A path, and the highest speed on each section from which one car can still make the corners ahead.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    path: Arc<Path>,
    /// On a dry road, and on a soaked one.
    limits: [Vec<f32>; 2],
}

/// The fastest way along a road for one car. Every list has one entry for each of the road's sections.
#[derive(Clone, Debug)]
pub struct RacingLine {
    pub(crate) line: Line,
    /// On a dry road, and on a soaked one.
    speeds: [Vec<f32>; 2],
    /// Seconds from the start line on a dry road. Round a loop the whole lap is an extra last entry.
    times: Vec<f32>,
    lap_times: [f32; 2],
}

// The methods named `_at` take a position in sections from the road's first, fractions included.

impl Line {
    pub(crate) fn new(road: &Road, lane: Lane, spec: &CarSpec, commitment: Commitment) -> Self {
        let path = Path::of(road, lane);
        let limits = [0.0, 1.0].map(|wetness| {
            let car = PointMass { spec, commitment, wetness };
            let mut limits: Vec<f32> = path.bends.iter().map(|bend| car.corner_speed(bend)).collect();
            for (i, next) in road.topology().sweep().rev() {
                let (bend, next) = (&path.bends[i], limits[next]);
                limits[i] = limits[i].min(speed_after(next, car.braking(bend, next).max(0.0), bend));
            }
            limits
        });
        Self { path, limits }
    }

    pub(crate) fn bend(&self, section: usize) -> &Bend {
        &self.path.bends[self.path.topology.index(section, 0)]
    }

    pub(crate) fn offset_at(&self, position: f32) -> f32 {
        self.path.sample(&self.path.offsets, position)
    }

    /// The speed that a car should have here, to be fast enough for the stunt that it is in or comes to next.
    pub(crate) fn least_speed_at(&self, position: f32) -> f32 {
        self.path.least_speed_at(position)
    }

    pub(crate) fn limit_at(&self, position: f32, wetness: f32) -> f32 {
        when_wet(wetness, &self.limits, |limits| self.path.sample(limits, position))
    }
}

impl RacingLine {
    /// The line for `car` at the limit of its grip.
    pub fn new(road: &Road, car: &CarSpec) -> Self {
        Self::in_lane(road, Lane::Whole, car)
    }

    /// The same car held to the middle of the road.
    pub fn down_the_middle(road: &Road, car: &CarSpec) -> Self {
        Self::in_lane(road, Lane::Middle, car)
    }

    fn in_lane(road: &Road, lane: Lane, spec: &CarSpec) -> Self {
        let (line, topology) = (Line::new(road, lane, spec, Commitment::FULL), road.topology());
        let bends = &line.path.bends;
        let speeds = [0, 1].map(|wet| {
            let car = PointMass { spec, commitment: Commitment::FULL, wetness: wet as f32 };
            let mut speeds = line.limits[wet].clone();
            if !road.is_loop() {
                speeds[..=road.section_behind_line(road.grid_place(0).behind)].fill(SLOWEST);
            }
            for (i, next) in topology.sweep() {
                speeds[next] = speeds[next].min(speed_after(
                    speeds[i],
                    car.acceleration(&bends[i], speeds[i]),
                    &bends[i],
                ));
            }
            speeds
        });
        let times = speeds.each_ref().map(|speeds| {
            let mut times = vec![0.0];
            for i in 0..topology.links() {
                times.push(times[i] + 2.0 * bends[i].length / (speeds[i] + speeds[topology.index(i, 1)]));
            }
            let at_start = times[road.start()];
            times.iter_mut().for_each(|time| *time -= at_start);
            times
        });
        let lap_times = times.each_ref().map(|times| times[road.start() + road.lap_sections()]);
        let [times, _] = times;
        Self { lap_times, line, speeds, times }
    }

    /// Metres right of the centre line.
    pub fn offsets(&self) -> &[f32] {
        &self.line.path.offsets
    }

    /// m/s on a dry flying lap, or on a sprint from pole position.
    pub fn speeds(&self) -> &[f32] {
        &self.speeds[0]
    }

    /// The same on one section, for a road with this [`wetness`](crate::Conditions::wetness).
    pub fn speed_on(&self, section: usize, wetness: f32) -> f32 {
        when_wet(wetness, &self.speeds, |speeds| speeds[section])
    }

    /// The seconds from line to line for a point mass with the car's grip, power and drag, on a dry road.
    pub fn lap_time(&self) -> f32 {
        self.lap_times[0]
    }

    /// The same on a soaked one.
    pub fn wet_lap_time(&self) -> f32 {
        self.lap_times[1]
    }

    pub(crate) fn speed_at(&self, position: f32, wetness: f32) -> f32 {
        when_wet(wetness, &self.speeds, |speeds| self.line.path.sample(speeds, position))
    }

    /// `position` must be within one lap.
    pub(crate) fn time_at(&self, position: f32) -> f32 {
        let [here, next] = [0, 1].map(|by| self.times[(position as usize + by).min(self.times.len() - 1)]);
        lerp(here, next, position.fract())
    }
}

fn speed_after(speed: f32, acceleration: f32, bend: &Bend) -> f32 {
    (square(speed) + 2.0 * acceleration * bend.length).max(square(SLOWEST)).sqrt()
}

/// A speed between the one that is `read` from a dry list and that from a soaked one. It blends 1/speed², which errs on
/// the slow side even where downforce lets a dry corner be taken at any speed.
fn when_wet(wetness: f32, [dry, soaked]: &[Vec<f32>; 2], read: impl Fn(&[f32]) -> f32) -> f32 {
    if wetness <= 0.0 {
        return read(dry);
    }
    lerp(square(read(dry)).recip(), square(read(soaked)).recip(), wetness).recip().sqrt()
}
