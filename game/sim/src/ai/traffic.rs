//! Racing other cars: leaving room, choosing a side to pass on, and not running into the one ahead.

use super::view::View;
use crate::line::{RacingLine, usable_road};
use crate::math::{GRAVITY, bound, square};
use crate::race::{CarId, CarState, Race};

/// Cars are watched this far behind, m, and this many seconds plus metres ahead.
const BEHIND: f32 = 14.0;
const AHEAD_TIME: f32 = 3.0;
const AHEAD: f32 = 20.0;
/// The room left beside another car, m, and the least that counts as not being behind it.
const ELBOW_ROOM: f32 = 0.7;
const LEAST_ROOM: f32 = 0.2;
/// A car is alongside when it overlaps, give or take this many metres, now or in this many seconds.
const OVERLAP_MARGIN: f32 = 0.8;
const OVERLAP_TIME: f32 = 0.4;
/// How far ahead another car's sideways movement is allowed for, s.
const DRIFT_TIME: f32 = 0.35;
/// A pass begins this many seconds before catching a car, or from within this many metres of one
/// that is holding the driver up by this many m/s.
const PASS_TIME: f32 = 2.8;
const PASS_RANGE: f32 = 9.0;
const HELD_UP: f32 = 0.5;
/// The inside of a corner that starts within this many seconds is the side to pass on.
const CORNER_TIME: f32 = 2.5;
/// The gap kept to a stopped car ahead, m.
const STANDING_GAP: f32 = 1.2;
/// The share of its grip that a driver counts on for not hitting the car ahead.
const FOLLOWING_BRAKING: f32 = 0.55;
/// Seconds over which a gap that is too large or too small is put right.
const GAP_TIME: f32 = 0.6;
/// A driver who is pulling out creeps past a stopped car at this speed rather than wait, m/s.
const CREEP: f32 = 2.5;

/// The limits that other cars put on a driver.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    /// The leftmost and rightmost offsets from the centre line that are free.
    pub(super) lane: [f32; 2],
    pub(super) speed: f32,
}

impl Room {
    /// The free offset nearest to `wanted`. Squeezed from both sides, that is the middle.
    pub(super) fn nearest(&self, wanted: f32) -> f32 {
        let [left, right] = self.lane;
        if left > right { (left + right) / 2.0 } else { bound(wanted, left, right) }
    }

    /// Keeps at least `apart` to one `side` (-1 left, 1 right) of `offset`.
    fn keep(&mut self, side: f32, offset: f32, apart: f32) {
        if side > 0.0 {
            self.lane[0] = self.lane[0].max(offset + apart);
        } else {
            self.lane[1] = self.lane[1].min(offset - apart);
        }
    }
}

/// A pass under way. It is remembered so that the driver does not dither between the sides.
#[derive(Clone, Copy, Debug)]
struct Pass {
    car: CarId,
    side: f32,
}

#[derive(Debug, Default)]
pub(super) struct Traffic {
    pass: Option<Pass>,
}

/// Another car, relative to the driver's own.
struct Rival<'a> {
    view: View<'a>,
    /// Centre to centre along the road; + is ahead.
    ahead: f32,
    /// Bumper to bumper; negative when they overlap.
    gap: f32,
    /// The distance between the two centres, across the road, at which the sides touch.
    touching: f32,
    /// Where it will be across the road in a moment.
    heading_for: f32,
}

impl Traffic {
    /// `pace` is the speed that the driver would do here alone, and `headway` the seconds that it leaves.
    pub(super) fn room(
        &mut self,
        race: &Race,
        own: &View<'_>,
        cars: &[CarState],
        line: &RacingLine,
        pace: f32,
        headway: f32,
    ) -> Room {
        let mut room = Room { lane: [f32::MIN / 2.0, f32::MAX / 2.0], speed: f32::MAX };
        let mut to_pass: Option<Rival<'_>> = None;
        for rival in cars.iter().filter_map(|car| Rival::near(race, own, car)) {
            let closing = (own.speed - rival.view.speed) * rival.ahead.signum();
            let across = own.place.offset - rival.view.place.offset;
            let in_line = across.abs() < rival.touching - LEAST_ROOM;
            if rival.gap < OVERLAP_MARGIN + closing.max(0.0) * OVERLAP_TIME && !(in_line && rival.gap > 0.0) {
                room.keep(across.signum(), rival.heading_for, rival.touching + ELBOW_ROOM);
            } else if rival.ahead > 0.0 {
                let held_up = rival.gap < PASS_RANGE && pace > rival.view.speed + HELD_UP;
                let worth_passing = held_up || rival.gap < closing * PASS_TIME;
                if worth_passing && to_pass.as_ref().is_none_or(|nearest| rival.gap < nearest.gap) {
                    room.speed = room.speed.min(rival.following_speed(own, headway));
                    to_pass = Some(rival);
                    continue;
                }
            }
            room.speed = room.speed.min(rival.following_speed(own, headway));
        }

        self.pass = to_pass.and_then(|rival| {
            let side = self.choose_side(race, own, &rival, line, &room)?;
            room.keep(side, rival.heading_for, rival.touching + ELBOW_ROOM);
            if rival.gap > STANDING_GAP / 2.0 && rival.view.speed < CREEP {
                room.speed = room.speed.max(CREEP);
            }
            Some(Pass { car: rival.view.car.id(), side })
        });
        room
    }

    /// The side already chosen while it stays open; or else the nearer one, or the inside of the next corner.
    fn choose_side(
        &self,
        race: &Race,
        own: &View<'_>,
        rival: &Rival<'_>,
        line: &RacingLine,
        room: &Room,
    ) -> Option<f32> {
        /// Metres of sideways movement that the inside of a corner, and a choice already made, are worth.
        const INSIDE_WORTH: f32 = 1.5;
        const COMMITMENT_WORTH: f32 = 4.0;
        let [left, right] = usable_road(rival.view.section);
        let open = left.max(room.lane[0])..=right.min(room.lane[1]);
        let corner = line
            .bend(own.place.section + (own.speed.max(0.0) * CORNER_TIME / race.track().spacing()) as usize);
        let cost = |side: f32| {
            let offset = rival.heading_for + side * (rival.touching + ELBOW_ROOM / 2.0);
            let chosen = self.pass.is_some_and(|pass| pass.car == rival.view.car.id() && pass.side == side);
            let moving = ((offset - own.place.offset) * side).max(0.0);
            let inside = if corner.sideways * side > 0.0 { INSIDE_WORTH } else { 0.0 };
            open.contains(&offset)
                .then_some((side, moving - inside - if chosen { COMMITMENT_WORTH } else { 0.0 }))
        };
        [-1.0, 1.0].into_iter().filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(side, _)| side)
    }
}

impl<'a> Rival<'a> {
    fn near(race: &'a Race, own: &View<'_>, car: &'a CarState) -> Option<Self> {
        let along = car.station.metres_ahead_on_road(own.car.station, race.track());
        let in_sight = (-BEHIND..AHEAD + own.speed.max(0.0) * AHEAD_TIME).contains(&along);
        if !in_sight || car.id() == own.car.id() || !car.is_solid() || !race.rules().collisions {
            return None;
        }
        let view = View::new(race, car);
        // On the inside of a corner, cars are closer than the centre line makes them.
        let inside =
            (view.place.offset * view.section.curvature + own.place.offset * own.section.curvature) / 2.0;
        let ahead = along * (1.0 - inside);
        Some(Self {
            ahead,
            gap: ahead.abs() - own.extent.y - view.extent.y,
            touching: own.spec.size.x / 2.0 + view.extent.x,
            heading_for: view.place.offset + view.drift * DRIFT_TIME,
            view,
        })
    }

    /// The highest speed at which the driver will not run into this car.
    fn following_speed(&self, own: &View<'_>, headway: f32) -> f32 {
        /// Sideways movement is trusted for at most this long, s.
        const LONGEST_GUESS: f32 = 0.7;
        let until = (self.gap / (own.speed - self.view.speed).max(0.1)).clamp(0.0, LONGEST_GUESS);
        let now = own.place.offset - self.view.place.offset;
        let then = now + (own.drift - self.view.drift) * until;
        let clear = then.abs() > self.touching + LEAST_ROOM && (now * then > 0.0 || self.gap > PASS_RANGE);
        if self.ahead <= 0.0 || clear || self.gap < -own.extent.y {
            return f32::MAX;
        }
        let theirs = self.view.speed.max(0.0);
        let spare = self.gap - STANDING_GAP - headway * own.speed.max(0.0);
        let braking = FOLLOWING_BRAKING * own.spec.cornering_limit(own.section.surface, theirs, GRAVITY);
        let by_braking = (square(theirs) + 2.0 * braking * spare).max(0.0).sqrt();
        by_braking.min(theirs + spare / GAP_TIME).max(0.0)
    }
}
