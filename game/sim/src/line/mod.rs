//! The racing line: a path round a track, and how fast a car can take each part of it.

mod path;
mod point_mass;

use glam::Vec3;

pub(crate) use path::{Lane, offsets as lane_offsets, usable_road};
pub(crate) use point_mass::{Bend, Commitment};

use self::point_mass::{PointMass, SLOWEST};
use crate::car::CarSpec;
use crate::math::{blur_ring, lerp, square};
use crate::route::{Route, Section};

/// Every list has one entry for each of the route's sections.
#[derive(Clone, Debug)]
pub struct RacingLine {
    offsets: Vec<f32>,
    bends: Vec<Bend>,
    speeds: Vec<f32>,
    /// The highest speed from which the corners ahead can still be made.
    limits: Vec<f32>,
    /// Seconds from the start line, with the whole lap as an extra last entry.
    times: Vec<f32>,
}

impl RacingLine {
    /// The line for `car` at the limit of its grip.
    pub fn new(route: &Route, car: &CarSpec) -> Self {
        Self::along(route, path::offsets(route, Lane::Whole), car, Commitment::FULL)
    }

    /// The same car held to the middle of the road.
    pub fn down_the_middle(route: &Route, car: &CarSpec) -> Self {
        Self::along(route, vec![0.0; route.sections().len()], car, Commitment::FULL)
    }

    pub(crate) fn along(route: &Route, offsets: Vec<f32>, spec: &CarSpec, commitment: Commitment) -> Self {
        let car = PointMass { spec, commitment };
        let bends = bends(route, &offsets);
        let count = bends.len();
        let speed_after = |speed: f32, acceleration: f32, bend: &Bend| {
            (square(speed) + 2.0 * acceleration * bend.length).max(square(SLOWEST)).sqrt()
        };

        // Each pass goes round twice, so that the lap's end agrees with its start.
        let mut limits: Vec<f32> = bends.iter().map(|bend| car.corner_speed(bend)).collect();
        for i in (0..2 * count).rev().map(|i| i % count) {
            let next = limits[(i + 1) % count];
            limits[i] = limits[i].min(speed_after(next, car.braking(&bends[i], next).max(0.0), &bends[i]));
        }
        let mut speeds = limits.clone();
        for i in (0..2 * count).map(|i| i % count) {
            let reached = speed_after(speeds[i], car.acceleration(&bends[i], speeds[i]), &bends[i]);
            speeds[(i + 1) % count] = speeds[(i + 1) % count].min(reached);
        }

        let mut times = vec![0.0];
        for i in 0..count {
            times.push(times[i] + 2.0 * bends[i].length / (speeds[i] + speeds[(i + 1) % count]));
        }
        Self { offsets, bends, speeds, limits, times }
    }

    /// Metres right of the centre line.
    pub fn offsets(&self) -> &[f32] {
        &self.offsets
    }

    /// m/s on a flying lap.
    pub fn speeds(&self) -> &[f32] {
        &self.speeds
    }

    /// The seconds that a flying lap takes a point mass with the car's grip, power and drag.
    pub fn lap_time(&self) -> f32 {
        self.times[self.offsets.len()]
    }

    pub(crate) fn bend(&self, section: usize) -> &Bend {
        &self.bends[section % self.bends.len()]
    }

    // This and the methods below take a position in sections from the start line, fractions included.

    pub(crate) fn offset_at(&self, position: f32) -> f32 {
        sample(&self.offsets, position)
    }

    pub(crate) fn speed_at(&self, position: f32) -> f32 {
        sample(&self.speeds, position)
    }

    pub(crate) fn limit_at(&self, position: f32) -> f32 {
        sample(&self.limits, position)
    }

    /// `position` must be within one lap.
    pub(crate) fn time_at(&self, position: f32) -> f32 {
        sample(&self.times, position)
    }
}

fn sample(ring: &[f32], position: f32) -> f32 {
    let i = position as usize;
    lerp(ring[i % ring.len()], ring[(i + 1) % ring.len()], position - i as f32)
}

fn bends(route: &Route, offsets: &[f32]) -> Vec<Bend> {
    let sections = route.sections();
    let step = |i: usize| {
        let next = route.index(i, 1);
        sections[next].centre - sections[i].centre + sections[next].right * offsets[next]
            - sections[i].right * offsets[i]
    };
    let mut turns: Vec<Vec3> = (0..sections.len())
        .map(|i| {
            let (before, after) = (step(route.index(i, -1)), step(i));
            (after.normalize_or_zero() - before.normalize_or_zero()) * 2.0
                / (before.length() + after.length()).max(0.01)
        })
        .collect();
    // A car is longer than a section, and feels the mean of what lies under it.
    blur_ring(&mut turns, 2);
    let bend = |(i, section): (usize, &Section)| {
        let forward = (step(route.index(i, -1)) + step(i)).normalize_or(section.forward);
        let right = forward.cross(section.up).normalize_or(section.right);
        Bend {
            sideways: turns[i].dot(right),
            upwards: turns[i].dot(section.up),
            rise: Vec3::new(forward.y, right.y, section.up.y),
            surface: section.surface,
            length: step(i).length(),
        }
    };
    sections.iter().enumerate().map(bend).collect()
}
