//! A track day: open practice that people join and leave, ranked by best lap.
//!
//! Every car has a *slot*, which is both its [`CarId`] and its object's id. The AI's come first and never change; after
//! them there is one for each person who could be on the track. The [`Timesheet`] says who has which, and holds the
//! times. It is in the part of the state that every guest has, so it survives a change of host.

mod parts;
mod remote_cars;
mod spawner;
mod timesheet;
mod view;

use hairpin_netcode::ObjectId;
use hairpin_sim::{CarId, MAX_CARS, Millis, Mode};

pub(crate) use self::parts::{entries, first_remote_car};
pub(crate) use self::remote_cars::RoadIndex;
pub(crate) use self::spawner::{arrival, host_events, laps_due};
#[cfg(any(test, fuzzing))]
pub(crate) use self::timesheet::DriverInfo;
pub(crate) use self::timesheet::{Timesheet, TimesheetChange};
pub(crate) use self::view::TimesheetView;

/// A guest simulates every car within this many metres of one of its own.
pub(crate) const NEAR: f32 = 200.0;
/// A track day ends by itself after this long, well before its clock would overflow.
pub(crate) const LONGEST: Millis = Millis(24 * 3600 * 1000);

/// With no more cars than this a guest simulates them all, so that a change of host spoils nobody's lap in a contest.
pub(crate) fn whole_up_to(mode: Mode) -> usize {
    if mode.is_contest() { MAX_CARS } else { 0 }
}

pub(crate) fn object_of(slot: CarId) -> ObjectId {
    ObjectId(slot.0.into())
}
