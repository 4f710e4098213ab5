//! Clearing a gap, and landing.

use crate::Mistake;
use crate::drive::Drive;
use crate::trace::{Trace, seconds};

/// A car has fallen in when its middle is this many metres below the lip that it should land on.
const FALLEN: f32 = 0.3;
/// A flight of this many seconds ends in a landing, which is bad with the nose so many degrees down or aside.
const FLIGHT: f32 = 0.4;
const NOSE_DOWN: f32 = 12.0;
const SIDEWAYS: f32 = 15.0;

pub(super) fn mistake(drive: &Drive, ghost: &Trace) -> Option<Mistake> {
    let (gap, now) = (drive.course.gap.as_ref()?, drive.trace.now());
    if gap.contains(&now.car.distance) && now.car.position.y < drive.course.section(gap.end).centre.y - FALLEN
    {
        let [speed, ghosts_speed] = [&drive.trace, ghost].map(|trace| trace.at(gap.start).car.speed());
        return Some(Mistake::FellShort { speed, ghosts_speed });
    }
    let flown = drive.trace.all().iter().rev().skip(1).take_while(|moment| moment.is_in_the_air());
    let last = flown.clone().next().filter(|_| !now.is_in_the_air() && now.car.distance > gap.end)?;
    if seconds(flown.count()) < FLIGHT {
        None
    } else if last.dive() > NOSE_DOWN {
        Some(Mistake::LandedNoseFirst { degrees: last.dive() })
    } else {
        (last.slide().abs() > SIDEWAYS).then(|| Mistake::LandedSideways { degrees: last.slide().abs() })
    }
}
