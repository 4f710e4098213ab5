//! Staying on the road, and finding the apexes.

use glam::Vec3;

use crate::course::Corner;
use crate::drive::Drive;
use crate::trace::Trace;
use crate::{Mistake, Side};

/// A car has left the road when its middle is this many metres beyond the edge.
const OFF_THE_ROAD: f32 = 3.5;
/// It has spun when its nose is this many degrees from the way that it goes, and from the way of the road.
const SPUN: f32 = 75.0;
/// It goes the wrong way when it is this many metres behind the furthest that it has been.
const TURNED_BACK: f32 = 12.0;
/// It came too fast if it had this many times the ghost's speed, at this share of the way through a corner.
const TOO_FAST: f32 = 1.06;
const ENTRY: f32 = 0.2;
/// The apex is looked for between these shares of a corner.
const APEX: [f32; 2] = [0.15, 0.9];

pub(super) fn loss_of_control(drive: &Drive, ghost: &Trace) -> Option<Mistake> {
    let (now, course) = (drive.trace.now(), &drive.course);
    let (section, corner) = (course.section(now.car.distance), course.corner_at(now.car.distance));
    let from_the_road = (now.car.rotation * Vec3::NEG_Z).angle_between(section.forward).to_degrees();
    let furthest = drive.trace.all().iter().map(|moment| moment.car.distance).fold(f32::MIN, f32::max);
    if now.slide().abs() > SPUN && from_the_road > SPUN {
        return Some(Mistake::Spun { corner: corner.map(|corner| corner.number) });
    } else if now.car.distance < furthest - TURNED_BACK {
        return Some(Mistake::WrongWay);
    } else if now.offset.abs() < section.half_width + OFF_THE_ROAD && !now.car.just_reset {
        return None;
    }
    let side = Side::of(now.offset);
    Some(match corner {
        Some(corner) if side != corner.inside && now.car.distance > corner.start => {
            too_fast_for(corner, drive, ghost).unwrap_or(Mistake::RanWide { corner: corner.number })
        }
        Some(corner) if side == corner.inside && now.car.distance < corner.end => {
            Mistake::CutInside { corner: corner.number }
        }
        _ => Mistake::LeftTheRoad { side, after: now.car.distance.max(0.0) },
    })
}

/// What was wrong with the braking, if anything was. It is late by the metres that it lacked to get down to the
/// ghost's speed.
fn too_fast_for(corner: &Corner, drive: &Drive, ghost: &Trace) -> Option<Mistake> {
    let entry = drive.trace.at(corner.at(ENTRY));
    let ghosts = ghost.at(entry.car.distance).car.speed();
    if entry.car.speed() < TOO_FAST * ghosts {
        return None;
    }
    let (way, corner) = (drive.course.way_through(corner), Some(corner.number));
    let Some(braked) = drive.trace.first_braking(way) else { return Some(Mistake::NeverBraked { corner }) };
    let slowed_at = braked.car.distance + drive.braking_distance(braked.car.speed(), ghosts);
    Some(match slowed_at - entry.car.distance {
        metres @ 1.0.. => Mistake::BrakedLate { corner, metres },
        _ => Mistake::BrakedTooLittle { corner },
    })
}

pub(super) fn missed_apex(drive: &Drive, ghost: &Trace) -> Option<Mistake> {
    let (within, distance) = (drive.lesson.apex_within?, drive.trace.now().car.distance);
    let corner = drive.course.corners.iter().rfind(|corner| distance >= corner.at(APEX[1]))?;
    let moments = drive.trace.between(corner.at(APEX[0])..corner.at(APEX[1]));
    let innermost =
        moments.iter().map(|moment| moment.offset * corner.inside.sign()).fold(f32::MIN, f32::max);
    let metres = drive.course.section(corner.at(0.5)).half_width - innermost;
    let missed = Mistake::MissedApex { corner: corner.number, metres };
    (metres > within).then(|| too_fast_for(corner, drive, ghost).unwrap_or(missed))
}
