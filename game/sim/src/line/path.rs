//! A line's shape, which is the same for every car.

use std::sync::Arc;

use glam::Vec3;

use super::offsets::{Lane, relax};
use super::point_mass::{Bend, Stretch};
use crate::math::{GRAVITY, lerp, square};
use crate::road::{Feature, Road, Section};
use crate::topology::Topology;

/// A line takes a gap no faster than would fly this many metres beyond it, and plans no braking until there.
const LONGEST_OVERSHOOT: f32 = 36.0;
/// It aims to fly at least this many metres beyond it, and to have this many m/s at the top of a loop.
const SHORTEST_OVERSHOOT: f32 = 10.0;
const SPEED_AT_TOP: f32 = 16.0;
/// And this many on a wall ride.
const SPEED_ON_WALL: f32 = 25.0;
/// On the way to any of them, any car can count on gaining speed at this many m/s².
const RUN_UP_GAIN: f32 = 1.0;

/// Each list has one entry for each of the road's sections.
#[derive(Debug)]
pub(crate) struct Path {
    pub(super) topology: Topology,
    /// Metres right of the centre line.
    pub(super) offsets: Vec<f32>,
    pub(super) bends: Vec<Bend>,
    /// The first section of each stunt, in order, with the speed that it needs.
    stunts: Vec<(usize, f32)>,
}

impl Path {
    /// The road keeps it, once it has been worked out.
    pub(super) fn of(road: &Road, lane: Lane) -> Arc<Self> {
        let work_out = || {
            let offsets = relax(road, lane);
            let mut bends = bends(road, &offsets);
            let mut stunts = mark_flights(road, &mut bends);
            stunts.extend(steep_runs(road));
            stunts.sort_by_key(|(section, _)| *section);
            Arc::new(Self { topology: road.topology(), offsets, bends, stunts })
        };
        road.paths[lane as usize].get_or_init(work_out).clone()
    }

    pub(super) fn least_speed_at(&self, position: f32) -> f32 {
        if self.bends[self.topology.index(position as usize, 0)].stretch == Stretch::Steep {
            return SPEED_ON_WALL;
        }
        let next = self.stunts.get(self.stunts.partition_point(|(section, _)| (*section as f32) < position));
        next.map_or(0.0, |&(section, speed)| {
            let metres = (section as f32 - position) * self.bends[section].length;
            (square(speed) - 2.0 * RUN_UP_GAIN * metres).max(0.0).sqrt()
        })
    }

    /// Blends a list with an entry for each section.
    pub(super) fn sample(&self, values: &[f32], position: f32) -> f32 {
        let i = position as usize;
        lerp(values[self.topology.index(i, 0)], values[self.topology.index(i, 1)], position - i as f32)
    }
}

/// The first section of each loop and wall ride, and the speed that it needs.
fn steep_runs(road: &Road) -> Vec<(usize, f32)> {
    let (mut first, mut runs) = (0, Vec::new());
    for run in road.sections().chunk_by(|a, b| a.feature == b.feature) {
        let height = run[run.len() / 2].centre.y - run[0].centre.y;
        match run[0].feature {
            Some(Feature::Loop) => runs.push((first, (square(SPEED_AT_TOP) + 2.0 * GRAVITY * height).sqrt())),
            Some(Feature::WallRide) => runs.push((first, SPEED_ON_WALL)),
            _ => {}
        }
        first += run.len();
    }
    runs
}

/// Gives each gap's lip, and the speed that it needs.
fn mark_flights(road: &Road, bends: &mut [Bend]) -> Vec<(usize, f32)> {
    let mut lips = Vec::new();
    let is_gap = |i: usize| road.sections()[i].feature == Some(Feature::Gap);
    for lip in (1..bends.len() - 1).filter(|&i| !is_gap(i) && is_gap(i + 1)) {
        let across = (lip + 1..bends.len()).take_while(|&i| is_gap(i)).count() + 1;
        let (gap, slope) = (across as f32 * road.spacing(), road.sections()[lip].forward.y.max(0.05));
        let (speed_for, range) =
            (|range: f32| (range * GRAVITY / (2.0 * slope)).sqrt(), gap + LONGEST_OVERSHOOT);
        let stretch = Stretch::Flight { fastest: speed_for(range) as u8 };
        lips.push((lip, speed_for(gap + SHORTEST_OVERSHOOT)));
        bends[lip..]
            .iter_mut()
            .take((range / road.spacing()) as usize)
            .for_each(|bend| bend.stretch = stretch);
    }
    lips
}

fn bends(road: &Road, offsets: &[f32]) -> Vec<Bend> {
    let sections = road.sections();
    let step = |i: usize| {
        let next = road.index(i, 1);
        sections[next].centre - sections[i].centre + sections[next].right * offsets[next]
            - sections[i].right * offsets[i]
    };
    let mut turns: Vec<Vec3> = (0..sections.len())
        .map(|i| {
            let (before, after) = (step(road.index(i, -1)), step(i));
            (after.normalize_or_zero() - before.normalize_or_zero()) * 2.0
                / (before.length() + after.length()).max(0.01)
        })
        .collect();
    if !road.is_loop() {
        (turns[0], turns[sections.len() - 1]) = (Vec3::ZERO, Vec3::ZERO);
    }
    // A car is longer than a section, and feels the mean of what lies under it.
    road.topology().blur(&mut turns, 2);
    let bend = |(i, section): (usize, &Section)| {
        let forward = (step(road.index(i, -1)) + step(i)).normalize_or(section.forward);
        let right = forward.cross(section.up).normalize_or(section.right);
        Bend {
            sideways: turns[i].dot(right),
            upwards: turns[i].dot(section.up),
            rise: Vec3::new(forward.y, right.y, section.up.y),
            surface: section.surface,
            stays_dry: section.stays_dry(),
            stretch: match section.has_boost {
                _ if section.is_steep() => Stretch::Steep,
                true => Stretch::Boost,
                false => Stretch::Plain,
            },
            length: step(i).length(),
        }
    };
    sections.iter().enumerate().map(bend).collect()
}
