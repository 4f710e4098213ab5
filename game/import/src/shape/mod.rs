//! Makes a lap into a road that can be raced, while moving it as little as it can.

mod contacts;
mod ends;
mod heights;
mod ring;
mod room;
mod smooth;
mod start;

pub(super) use self::heights::Stacking;
pub(super) use self::ring::{Ring, blurred_by};
use super::lap::Lap;
use super::nearby::Nearby;
use super::{Change, ImportError, ImportOptions, LAP_LENGTH};

/// A square of 40 m holds about 12 nodes of each stretch. With more than this, parting them is slow and hopeless.
const MOST_CROWDED: usize = 64;
/// Cutting its corners may take a little from the shortest lap, m.
const SHORTEST: f64 = 0.92 * *LAP_LENGTH.start();

/// The road in plan, with its own slopes.
pub(super) fn shape(
    lap: &Lap,
    options: &ImportOptions,
    changes: &mut Vec<Change>,
) -> Result<Ring, ImportError> {
    let mut ring = smooth::smooth(lap, options.width.map(f64::from), changes);
    // Scatter can make a loop seem longer than it is.
    let length = ring.step() * ring.side_count() as f64;
    if length < SHORTEST {
        return Err(ImportError::Length(length));
    }
    if Nearby::new(ring.get(|node| node.at), 20.0).crowding() > MOST_CROWDED {
        return Err(ImportError::Scribble);
    }
    room::make_room(&mut ring, &lap.fixes, changes);
    if lap.is_recorded && lap.is_closed {
        heights::check_crossings(&ring, lap.laps, changes);
    }
    heights::ease_slopes(&mut ring, changes);
    Ok(ring)
}

/// The same road with its bridges, and its start or its two ends.
pub(super) fn finish(mut ring: Ring, stacking: Stacking, reverse: bool, changes: &mut Vec<Change>) -> Ring {
    let crossings = heights::build_bridges(&mut ring, stacking, changes);
    if ring.is_closed {
        start::place_start(&mut ring, &crossings, reverse, changes);
    } else {
        ends::fit_ends(&mut ring, reverse, changes);
    }
    ring
}
