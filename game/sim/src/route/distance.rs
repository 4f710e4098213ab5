//! How far a car has come in a race.

use serde::{Deserialize, Serialize};

use super::{Place, Route};
use crate::line::RacingLine;

/// Steps in a section: about half a millimetre each.
const STEPS: i64 = 4096;

/// A distance along the track from the start line, through every lap; negative on the grid. It
/// follows the car both ways, so reversing over the line takes back what crossing it gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct TrackDistance(i64);

impl TrackDistance {
    pub(crate) fn at_section(section: i64) -> Self {
        Self(section * STEPS)
    }

    /// None once it is past the start line.
    pub(crate) fn sections_before_line(self) -> Option<usize> {
        (-self.0 / STEPS).try_into().ok()
    }

    /// The end of part `index` when every lap is cut into `parts`.
    pub(crate) fn at_part(route: &Route, index: u32, parts: usize) -> Self {
        Self(i64::from(index) * lap(route) / parts as i64)
    }

    /// The distance of `place` that is nearest to this one.
    pub(crate) fn moved_to(self, route: &Route, place: &Place) -> Self {
        let on_lap = place.section as i64 * STEPS + (place.fraction * STEPS as f32) as i64;
        Self(self.0 + shortest(on_lap - self.0, lap(route))).bounded()
    }

    /// The start of the section that this is in.
    pub(crate) fn floor(self) -> Self {
        Self::at_section(self.0.div_euclid(STEPS))
    }

    pub(crate) fn section(self, route: &Route) -> usize {
        (self.0.rem_euclid(lap(route)) / STEPS) as usize
    }

    /// In sections from the start line, within the lap.
    pub(crate) fn position(self, route: &Route) -> f32 {
        self.0.rem_euclid(lap(route)) as f32 / STEPS as f32
    }

    pub(crate) fn metres(self, route: &Route) -> f32 {
        self.metres_past(Self(0), route)
    }

    pub(crate) fn metres_past(self, other: Self, route: &Route) -> f32 {
        (self.0 - other.0) as f32 / STEPS as f32 * route.spacing()
    }

    /// How far this is ahead of `other` on the road, whatever lap each is on.
    pub(crate) fn metres_ahead_on_road(self, other: Self, route: &Route) -> f32 {
        Self(shortest(self.0 - other.0, lap(route))).metres(route)
    }

    /// How far this is from `from` to `to`, as a share.
    pub(crate) fn share(self, from: Self, to: Self) -> f64 {
        ((self.0 - from.0) as f64 / (to.0 - from.0).max(1) as f64).clamp(0.0, 1.0)
    }

    /// The seconds that flying laps on `line` take from the start line to here.
    pub(crate) fn ideal_time(self, route: &Route, line: &RacingLine) -> f64 {
        self.0.div_euclid(lap(route)) as f64 * f64::from(line.lap_time())
            + f64::from(line.time_at(self.position(route)))
    }

    pub(crate) fn is_valid(self) -> bool {
        self == self.bounded()
    }

    /// Within half a million kilometres, where no sum overflows.
    fn bounded(self) -> Self {
        Self(self.0.clamp(-1 << 40, 1 << 40))
    }
}

fn lap(route: &Route) -> i64 {
    route.sections().len() as i64 * STEPS
}

fn shortest(difference: i64, lap: i64) -> i64 {
    (difference + lap / 2).rem_euclid(lap) - lap / 2
}
