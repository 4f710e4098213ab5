//! Another car, as it matters to a driver.

use super::view::View;
use crate::entity::CarState;
use crate::math::{GRAVITY, square};
use crate::race::Race;

/// A driver watches cars this many metres behind, and this many metres plus this many seconds of travel ahead.
const BEHIND: f32 = 14.0;
const AHEAD: f32 = 25.0;
const AHEAD_TIME: f32 = 3.2;
/// The least room beside another car that counts as not being behind it, m.
const LEAST_ROOM: f32 = 0.2;
/// A car is alongside when it overlaps, give or take this many metres, now or in this many seconds.
const OVERLAP_MARGIN: f32 = 1.0;
const OVERLAP_TIME: f32 = 0.4;
/// How far ahead another car's sideways movement is allowed for, s.
const DRIFT_TIME: f32 = 0.35;
/// Below this speed a car is an obstacle, m/s.
const STOPPED: f32 = 1.0;
/// Below this speed a driver is pulling out from behind one, m/s.
const PULLING_OUT: f32 = 4.0;
/// The gap kept to the car ahead besides the driver's headway, m. Behind an obstacle it is enough to pull out in.
const FOLLOWING_GAP: f32 = 1.0;
const OBSTACLE_GAP: f32 = 5.0;
/// The share of its grip that a driver counts on for not hitting the car ahead.
const FOLLOWING_BRAKING: f32 = 0.6;
/// Seconds over which a gap that is too large is closed.
const CLOSE_UP_TIME: f32 = 0.7;
/// One that is too small is opened over this many seconds, by at most this many m/s. Any sharper,
/// and each car in a queue would brake harder than the one before.
const DROP_BACK_TIME: f32 = 2.0;
const DROP_BACK: f32 = 1.5;

pub(super) struct Rival<'a> {
    pub(super) view: View<'a>,
    pub(super) is_ahead: bool,
    /// Bumper to bumper along the road; negative when the two overlap.
    pub(super) gap: f32,
    /// How fast that gap shrinks.
    pub(super) closing: f32,
    /// How far the driver's own car is to the right of this one.
    pub(super) across: f32,
    /// The size of `across` at which their sides touch.
    pub(super) touching: f32,
    /// Its offset from the centre line in a moment.
    pub(super) heading_for: f32,
}

impl<'a> Rival<'a> {
    /// How many metres behind it, and ahead, a driver watches.
    pub(super) fn sight(own: &View<'_>) -> [f32; 2] {
        [BEHIND, AHEAD + own.speed.max(0.0) * AHEAD_TIME]
    }

    /// `None` for a car that is out of sight, or cannot be hit. Cars that have finished cannot be hit but still see
    /// each other, so that they do not overlap.
    pub(super) fn near(race: &'a Race, own: &View<'_>, car: &'a CarState) -> Option<Self> {
        let along = car.laps.distance.metres_ahead_on_road(own.car.laps.distance, race.road());
        let [behind, ahead] = Self::sight(own);
        let in_sight = (-behind..ahead).contains(&along);
        let is_in_the_way = car.is_solid() || own.car.has_finished() && car.is_cooling_down();
        if !in_sight || car.id() == own.car.id() || !is_in_the_way || !race.rules().collisions {
            return None;
        }
        let view = View::new(race, car, own.wetness);
        // On the inside of a corner, cars are closer than the centre line makes them.
        let inside =
            (view.place.offset * view.section.curvature + own.place.offset * own.section.curvature) / 2.0;
        Some(Self {
            is_ahead: along > 0.0,
            gap: along.abs() * (1.0 - inside) - own.extent.y - view.extent.y,
            closing: (own.speed - view.speed) * along.signum(),
            across: own.place.offset - view.place.offset,
            touching: own.spec.size.x / 2.0 + view.extent.x,
            heading_for: view.place.offset + view.drift * DRIFT_TIME,
            view,
        })
    }

    pub(super) fn is_alongside(&self) -> bool {
        let nose_to_tail = self.gap > 0.0 && self.across.abs() < self.touching - LEAST_ROOM;
        !nose_to_tail && self.gap < OVERLAP_MARGIN + self.closing.max(0.0) * OVERLAP_TIME
    }

    pub(super) fn is_obstacle(&self) -> bool {
        self.view.speed < STOPPED
    }

    /// How far the driver's present course clears the side of this car; negative if it leads into its back.
    pub(super) fn clearance(&self, own: &View<'_>) -> f32 {
        /// Sideways movement is trusted for at most this long, s.
        const LONGEST_GUESS: f32 = 0.5;
        if self.is_obstacle() && own.speed < PULLING_OUT {
            // Too slow to have a course, so go by where the nose points.
            let aside =
                own.motion.forward().dot(own.section.right) * (self.gap.max(0.0) + own.spec.size.z / 2.0);
            return (self.across + aside).abs() - self.touching;
        }
        let until = (self.gap / self.closing.max(0.1)).clamp(0.0, LONGEST_GUESS);
        let then = self.across + (own.drift - self.view.drift) * until;
        // Passing an obstacle takes room that is there already, and not just hoped for.
        let least = if self.is_obstacle() { then.abs().min(self.across.abs()) } else { then.abs() };
        if self.across * then < 0.0 { -self.touching } else { least - self.touching }
    }

    /// The highest speed at which the driver, staying behind it, will not run into this car.
    pub(super) fn following_speed(&self, own: &View<'_>, headway: f32) -> f32 {
        let theirs = self.view.speed.max(0.0);
        let kept = if self.is_obstacle() { OBSTACLE_GAP } else { FOLLOWING_GAP };
        let spare = self.gap - kept - headway * own.speed.max(0.0);
        if spare < 0.0 {
            return (theirs + (spare / DROP_BACK_TIME).max(-DROP_BACK)).max(0.0);
        }
        let braking = FOLLOWING_BRAKING * own.spec.cornering_limit(own.traction(), theirs, GRAVITY);
        (square(theirs) + 2.0 * braking * spare).sqrt().min(theirs + spare / CLOSE_UP_TIME)
    }
}
