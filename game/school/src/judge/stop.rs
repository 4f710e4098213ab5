//! Stopping between two places.

use super::Outcome;
use crate::Mistake;
use crate::drive::Drive;

/// A car has stopped below this many m/s. That ends the drive only if it has been above the second.
const STOPPED: f32 = 0.8;
const UNDER_WAY: f32 = 10.0;

pub(super) fn outcome(drive: &Drive, [from, to]: [f32; 2]) -> Option<Outcome> {
    let car = &drive.trace.now().car;
    let was_under_way = || drive.trace.all().iter().any(|moment| moment.car.speed() > UNDER_WAY);
    if car.distance > to {
        Some(Err(overshoot(drive, to)))
    } else if car.speed() > STOPPED {
        None
    } else if car.distance >= from {
        Some(Ok(()))
    } else {
        was_under_way().then_some(Err(Mistake::StoppedShort { metres: from - car.distance }))
    }
}

/// It is late by as far as a stop from there, with the brake held, would have ended beyond `end`.
fn overshoot(drive: &Drive, end: f32) -> Mistake {
    let Some(braked) = drive.trace.first_braking(0.0..f32::INFINITY) else {
        return Mistake::NeverBraked { corner: None };
    };
    let metres = braked.car.distance + drive.braking_distance(braked.car.speed(), 0.0) - end;
    let is_held =
        || drive.trace.between(braked.car.distance..end).iter().all(|moment| moment.input.brake == u8::MAX);
    if metres > 0.0 || is_held() {
        Mistake::BrakedLate { corner: None, metres: metres.max(1.0) }
    } else {
        Mistake::BrakedTooLittle { corner: None }
    }
}
