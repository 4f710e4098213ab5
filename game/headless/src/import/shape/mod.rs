//! Makes a lap into a road that can be raced, while moving it as little as it can.

mod contacts;
mod heights;
mod ring;
mod room;
mod smooth;
mod start;

pub(super) use self::ring::{Ring, lowered};
use super::lap::Lap;
use super::{Change, ImportOptions};

pub(super) fn shape(lap: &Lap, options: &ImportOptions, changes: &mut Vec<Change>) -> Ring {
    let mut ring = smooth::smooth(lap, options.width.map(f64::from), changes);
    room::make_room(&mut ring, &lap.fixes, changes);
    heights::ease_slopes(&mut ring, changes);
    let crossings = heights::build_bridges(&mut ring, changes);
    start::place_start(&mut ring, &crossings, options.reverse, changes);
    ring
}
