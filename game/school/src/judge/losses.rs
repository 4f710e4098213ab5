//! Where a drive with no mistake lost its time to the ghost.

use std::ops::Range;

use hairpin_sim::ContactKind;

use crate::Loss;
use crate::drive::Drive;
use crate::trace::{Trace, seconds};

/// Differences smaller than these are not worth a word: metres, m/s and seconds.
const EARLIER: f32 = 8.0;
const SLOWER: f32 = 1.0;
const LONGER: f32 = 0.3;
const FURTHER: f32 = 1.0;
/// Touches of the ball within this many seconds of each other are one.
const ONE_TOUCH: f32 = 0.4;

pub(crate) fn greatest_loss(drive: &Drive, ghost: &Trace) -> Option<Loss> {
    let own = &drive.trace;
    let particular = if drive.lesson.has_ball() {
        with_the_ball(own, ghost)
    } else if let Some([_, to]) = drive.lesson.stop_between {
        braked_early(own, ghost, 0.0..to, None)
    } else {
        in_a_corner(drive, ghost)
    };
    let more = |measure: fn(&Trace) -> f32, least: f32| {
        Some(measure(own) - measure(ghost)).filter(|more| *more >= least)
    };
    particular
        .or_else(|| more(off_throttle, LONGER).map(|seconds| Loss::OffThrottle { seconds }))
        .or_else(|| more(length, FURTHER).map(|metres| Loss::LongerWay { metres }))
}

fn in_a_corner(drive: &Drive, ghost: &Trace) -> Option<Loss> {
    let (own, course) = (&drive.trace, &drive.course);
    let lost = |way: Range<f32>| own.between(way.clone()).len() as isize - ghost.between(way).len() as isize;
    let worst = course.corners.iter().max_by_key(|corner| lost(course.way_through(corner)))?;
    let slower = ghost.least_speed(worst.start..worst.end) - own.least_speed(worst.start..worst.end);
    braked_early(own, ghost, course.way_through(worst), Some(worst.number))
        .or((slower >= SLOWER).then_some(Loss::SlowInCorner { corner: worst.number, slower }))
}

fn braked_early(own: &Trace, ghost: &Trace, way: Range<f32>, corner: Option<usize>) -> Option<Loss> {
    let metres = ghost.first_braking(way.clone())?.car.distance - own.first_braking(way)?.car.distance;
    (metres >= EARLIER).then_some(Loss::BrakedEarly { corner, metres })
}

fn with_the_ball(own: &Trace, ghost: &Trace) -> Option<Loss> {
    let fastest = |trace: &Trace| {
        trace.all().iter().filter_map(|moment| Some(moment.ball?.velocity.length())).fold(0.0, f32::max)
    };
    let (count, slower) = (touches(own), fastest(ghost) - fastest(own));
    if count > touches(ghost) {
        return Some(Loss::Touches { count });
    }
    (slower >= SLOWER).then_some(Loss::SlowShot { slower })
}

fn touches(trace: &Trace) -> usize {
    let ticks = trace.all().iter().enumerate().filter(|(_, moment)| moment.touches(ContactKind::Ball));
    Vec::from_iter(ticks.map(|(tick, _)| tick)).chunk_by(|a, b| seconds(b - a) < ONE_TOUCH).count()
}

fn off_throttle(trace: &Trace) -> f32 {
    seconds(trace.all().iter().filter(|moment| !moment.is_flat_out()).count())
}

fn length(trace: &Trace) -> f32 {
    trace.all().windows(2).map(|pair| pair[0].car.position.distance(pair[1].car.position)).sum()
}
