//! How far a car has come in a race.

use serde::{Deserialize, Serialize};

use super::{Place, Road};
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
    pub(crate) fn at_part(road: &Road, index: u32, parts: usize) -> Self {
        Self(i64::from(index) * lap(road) / parts as i64)
    }

    /// The distance of `place` that is nearest to this one.
    pub(crate) fn moved_to(self, road: &Road, place: &Place) -> Self {
        let on_lap = place.section as i64 * STEPS + (place.fraction * STEPS as f32) as i64;
        Self(self.0 + shortest(on_lap - start(road) - self.0, road)).bounded()
    }

    /// The start of the section that this is in.
    pub(crate) fn floor(self) -> Self {
        Self::at_section(self.0.div_euclid(STEPS))
    }

    pub(crate) fn section(self, road: &Road) -> usize {
        (self.on_road(road) / STEPS) as usize
    }

    /// In sections from the road's first, within the lap.
    pub(crate) fn position(self, road: &Road) -> f32 {
        self.on_road(road) as f32 / STEPS as f32
    }

    /// Metres from the start line, within the lap.
    pub(crate) fn metres_on_lap(self, road: &Road) -> f32 {
        (self.position(road) - road.start() as f32) * road.spacing()
    }

    pub(crate) fn after_sections(self, sections: i64) -> Self {
        Self(self.0 + sections * STEPS)
    }

    /// The nearest distance behind this one.
    pub(crate) fn just_before(self) -> Self {
        Self(self.0 - 1)
    }

    /// In steps from the road's first section.
    fn on_road(self, road: &Road) -> i64 {
        if road.is_loop() {
            self.0.rem_euclid(lap(road))
        } else {
            (self.0 + start(road)).clamp(0, lap(road) + 2 * start(road))
        }
    }

    pub(crate) fn metres(self, road: &Road) -> f32 {
        self.metres_past(Self(0), road)
    }

    pub(crate) fn metres_past(self, other: Self, road: &Road) -> f32 {
        (self.0 - other.0) as f32 / STEPS as f32 * road.spacing()
    }

    /// How far this is ahead of `other` on the road, whatever lap each is on.
    pub(crate) fn metres_ahead_on_road(self, other: Self, road: &Road) -> f32 {
        Self(shortest(self.0 - other.0, road)).metres(road)
    }

    /// How far this is from `from` to `to`, as a share.
    pub(crate) fn share(self, from: Self, to: Self) -> f64 {
        ((self.0 - from.0) as f64 / (to.0 - from.0).max(1) as f64).clamp(0.0, 1.0)
    }

    /// The seconds that flying laps on `line` take from the start line to here.
    pub(crate) fn ideal_time(self, road: &Road, line: &RacingLine) -> f64 {
        let laps = if road.is_loop() { self.0.div_euclid(lap(road)) } else { 0 };
        laps as f64 * f64::from(line.lap_time()) + f64::from(line.time_at(self.position(road)))
    }

    pub(crate) fn is_valid(self) -> bool {
        self == self.bounded()
    }

    /// Within half a million kilometres, where no sum overflows.
    fn bounded(self) -> Self {
        Self(self.0.clamp(-1 << 40, 1 << 40))
    }
}

fn lap(road: &Road) -> i64 {
    road.lap_sections() as i64 * STEPS
}

fn start(road: &Road) -> i64 {
    road.start() as i64 * STEPS
}

/// The same step along the road, by the shorter way if it is a loop.
fn shortest(difference: i64, road: &Road) -> i64 {
    let lap = lap(road);
    if road.is_loop() { (difference + lap / 2).rem_euclid(lap) - lap / 2 } else { difference }
}
