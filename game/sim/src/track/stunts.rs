//! Builds gaps, wall rides and loops into a road, and marks its boost pads and its author's gates. Each is the same
//! from both ends, so it works in reverse too.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use glam::Vec3;
use hairpin_content::{ContentError, PointFlags, RoadProblem, Stunt, TrackPoint};

use super::centreline::{Centreline, Sample};
use super::faults::Faults;
use super::outline::{Outline, Span};
use super::sides::WALLED_VERGE;
use crate::math::{curvature, plan, smoothstep, square};
use crate::road::Feature;

/// A boost pad reaches this many samples either side of its point.
const PAD_REACH: isize = 2;
/// No stunt is nearer than this to the start line or the finish line, so that a full grid fits, m.
const CLEAR_OF_LINES: f32 = 140.0;
/// Straight, level road turns by less than the angle with this cosine, and climbs and leans by less than this.
const STRAIGHT: f32 = 0.999;
const LEVEL: f32 = 0.03;
/// The ramp on each side of a gap is a parabola this many metres long and, unless `jump` says otherwise, this high.
const RAMP_LENGTH: f32 = 24.0;
const RAMP_HEIGHT: f32 = 2.0;
/// A wall ride leans over in this many metres a degree. Half of that is before the corner.
const LEAN_LENGTH: f32 = 1.1;
/// A loop's curvature is this share below its mean at the bottom, and above it at the top, where cars are slowest.
const TEARDROP: f32 = 0.6;
/// A loop moves sideways as it goes round. Where it passes itself it has moved by at least this share of the whole.
const SHIFT_AT_CROSSING: f32 = 0.64;
/// The road swings aside before a loop, and back after it, over this many metres.
const SWING_LENGTH: f32 = 90.0;

pub(super) fn add(
    road: &mut Centreline,
    points: &[TrackPoint],
    outline: &Outline,
    faults: &mut Faults,
) -> Result<(), ContentError> {
    let (topology, spacing) = (road.topology(), road.spacing);
    let middle = |span: &Span| topology.index(0, (span.middle() / spacing).round() as isize);
    let placed = || points.iter().zip(&outline.spans);
    for (point, span) in placed() {
        road.samples[middle(span)].flags.gate |= point.flags.gate;
        for by in -PAD_REACH..=PAD_REACH {
            road.samples[topology.index(middle(span), by)].flags.boost |= point.flags.boost;
        }
    }
    // A loop adds samples, so the later stunts are built first.
    for (point, span) in placed().rev() {
        let built = match point.stunt {
            Some(Stunt::Gap { length }) => {
                add_gap(road, middle(span), length, if point.jump > 0.0 { point.jump } else { RAMP_HEIGHT })
            }
            Some(Stunt::WallRide { degrees }) => add_wall_ride(road, middle(span), span, degrees),
            Some(Stunt::Loop { height }) => add_loop(road, middle(span), height),
            None => Ok(()),
        };
        built.or_else(|error| faults.report(road.samples[middle(span)].centre, error))?;
    }
    Ok(())
}

/// The samples within `reach` metres of sample `at`, if they are free for a stunt.
fn site(road: &Centreline, at: usize, reach: f32) -> Result<RangeInclusive<usize>, ContentError> {
    let [reach, clear] = [reach, CLEAR_OF_LINES].map(|metres| (metres / road.spacing).ceil() as usize);
    let lead = road.lines()[0];
    let fits = at >= lead + clear + reach && at + reach + clear + lead < road.samples.len();
    let site = at.saturating_sub(reach)..=at + reach;
    if fits && road.samples[site.clone()].iter().all(|sample| sample.feature.is_none()) {
        Ok(site)
    } else {
        Err(road.fault(at, RoadProblem::StuntTooNear))
    }
}

fn check_straight(road: &Centreline, at: usize, reach: f32) -> Result<(), ContentError> {
    let samples = &road.samples[site(road, at, reach)?];
    let is_straight = |[here, next]: &[Sample; 2]| {
        let slope = (next.centre.y - here.centre.y) / road.spacing;
        here.heading.dot(road.samples[at].heading) > STRAIGHT && slope.abs().max(here.banking.abs()) < LEVEL
    };
    if samples.array_windows().all(is_straight) {
        Ok(())
    } else {
        Err(road.fault(at, RoadProblem::StuntNeedsStraight { length: 2.0 * reach }))
    }
}

/// Across the gap the centre line follows a car's flight from lip to lip.
fn add_gap(road: &mut Centreline, at: usize, length: f32, height: f32) -> Result<(), ContentError> {
    let lip = (length / 2.0 / road.spacing).round() as usize;
    let half = lip as f32 * road.spacing;
    check_straight(road, at, half + RAMP_LENGTH)?;
    for i in site(road, at, half + RAMP_LENGTH)? {
        let (sample, from_middle) = (&mut road.samples[i], i.abs_diff(at) as f32 * road.spacing);
        if i.abs_diff(at) < lip {
            sample.centre.y += height + height / RAMP_LENGTH * (half - square(from_middle) / half);
            sample.feature = Some(Feature::Gap);
        } else {
            sample.centre.y += height * square((1.0 - (from_middle - half) / RAMP_LENGTH).max(0.0));
            sample.feature = Some(Feature::Ramp);
        }
    }
    Ok(())
}

/// The road turns about its inner edge, so that none of it goes below the land.
fn add_wall_ride(road: &mut Centreline, at: usize, span: &Span, degrees: f32) -> Result<(), ContentError> {
    let (lean_length, half_arc) = (degrees * LEAN_LENGTH, (span.end - span.start) / 2.0);
    if 2.0 * half_arc < lean_length {
        return Err(road.fault(at, RoadProblem::WallRideNeedsArc { length: lean_length }));
    }
    let reach = half_arc + lean_length / 2.0;
    for i in site(road, at, reach)? {
        let share = smoothstep(reach, reach - lean_length, i.abs_diff(at) as f32 * road.spacing);
        let sample = &mut road.samples[i];
        sample.banking += (degrees.to_radians() * span.turn - sample.banking) * share;
        sample.centre.y += (sample.half_width + WALLED_VERGE) * libm::sinf(degrees.to_radians() * share);
        (sample.feature, sample.flags.raised) = (Some(Feature::WallRide), true);
    }
    Ok(())
}

/// A loop is a straight line drawn on a drum, so a car that enters it straight needs no steering. The drum is turned
/// a little from the road, which takes the way out past the way in.
fn add_loop(road: &mut Centreline, at: usize, height: f32) -> Result<(), ContentError> {
    const STEPS: usize = 64;
    let pitch = |share: f32| libm::sincosf(TAU * share - TEARDROP * libm::sinf(TAU * share));
    let climb: f32 =
        (0..STEPS / 2).map(|step| pitch((step as f32 + 0.5) / STEPS as f32).0 / STEPS as f32).sum();
    let (middle, spacing) = (road.samples[at], road.spacing);
    let count = (height / climb / spacing).round() as usize;

    let [ahead, right] =
        [middle.heading, middle.heading.perp()].map(|level| Vec3::new(level.x, 0.0, level.y));
    let skew =
        (2.0 * (middle.half_width + WALLED_VERGE) + 1.0) / SHIFT_AT_CROSSING / (count as f32 * spacing);
    let unskewed = (1.0 - square(skew)).sqrt();
    let (round, axis) = (ahead * unskewed - right * skew, right * unskewed + ahead * skew);
    let frame = |step: f32| {
        let (sin, cos) = pitch(step / count as f32);
        ((round * cos + Vec3::Y * sin) * unskewed + axis * skew, Vec3::Y * cos - round * sin)
    };
    let mut path = vec![Vec3::ZERO];
    (0..count).for_each(|step| path.push(path[step] + frame(step as f32 + 0.5).0 * spacing));

    let replaced = (path[count].dot(ahead) / spacing).round() as usize;
    let half = replaced as f32 * spacing / 2.0;
    check_straight(road, at, half + spacing)?;
    let swung = site(road, at, half + SWING_LENGTH)?;
    let (entry, exit) = (at - replaced / 2, at - replaced / 2 + replaced);
    for i in swung.clone() {
        let (side, outside) = if i <= entry { (-0.5, entry - i) } else { (0.5, i.saturating_sub(exit)) };
        let share = smoothstep(SWING_LENGTH, 0.0, outside as f32 * spacing);
        road.samples[i].centre += right * (path[count].dot(right) * side * share);
    }
    for i in (*swung.start()..entry).chain(exit + 1..=*swung.end()) {
        let [before, here, after] = [i - 1, i, i + 1].map(|i| plan(road.samples[i].centre));
        road.samples[i].heading = (after - before).normalize_or(middle.heading);
        road.samples[i].curvature = curvature(before, here, after);
    }

    let first = road.samples[entry].centre;
    let shortfall = road.samples[exit].centre - first - path[count];
    let samples = path.iter().enumerate().map(|(step, &offset)| {
        let (forward, up) = frame(step as f32);
        Sample {
            centre: first + offset + shortfall * smoothstep(0.0, count as f32, step as f32),
            curvature: 0.0,
            flags: PointFlags { raised: true, free: middle.flags.free, ..PointFlags::default() },
            feature: Some(Feature::Loop),
            right: Some(forward.cross(up)),
            ..middle
        }
    });
    road.samples.splice(entry..=exit, samples);
    Ok(())
}
