//! Getting past other cars without touching them.

use hairpin_sim::{ContactKind, Telemetry};

use super::Outcome;
use crate::drive::Drive;
use crate::{Mistake, Side};

/// A car whose middle is this many metres further along is ahead, and not alongside.
const AHEAD: f32 = 3.2;
/// The speeds are taken this many seconds before the touch.
const BEFORE: f32 = 0.1;

pub(super) fn contact(drive: &Drive) -> Option<Mistake> {
    let now = Some(drive.trace.now()).filter(|now| now.touches(ContactKind::Car))?;
    let apart = |car: &Telemetry| car.position.distance(now.car.position);
    let cars = drive.rivals().iter().zip(&drive.lesson.rivals);
    let (other, rival) = cars.min_by(|a, b| apart(a.0).total_cmp(&apart(b.0)))?;
    Some(if other.distance - now.car.distance > AHEAD {
        let speed = drive.trace.last(BEFORE).map_or(now, |moments| &moments[0]).car.speed();
        Mistake::HitCarAhead { faster: (speed - other.speed().min(rival.speed)).max(0.0) }
    } else {
        Mistake::HitCarAlongside { side: Side::of(drive.course.offset_of(other) - now.offset) }
    })
}

pub(super) fn at_the_line(drive: &Drive) -> Outcome {
    let own = drive.trace.now().car.distance;
    let metres = drive.rivals().iter().map(|car| car.distance - own).fold(0.0, f32::max);
    if metres > 0.0 { Err(Mistake::StillBehind { metres }) } else { Ok(()) }
}
