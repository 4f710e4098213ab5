//! Watches one car for cutting, going the wrong way, and being stuck or lost.

use serde::{Deserialize, Serialize};

use crate::line::RacingLine;
use crate::math::plan;
use crate::physics::Motion;
use crate::road::{Place, TrackDistance};
use crate::time::{Millis, TICK_SECONDS, ticks};
use crate::track::Track;
use crate::world::Hazard;

/// A car is off the road when its centre is this far beyond the kerb: all four wheels are, m.
const OFF_ROAD: f32 = 1.0;
/// Saving this much distance in one trip off the road is a cut, in mm. Running wide saves none.
const CUT_GAIN: u32 = 1500;
/// A cut costs this many ms, plus this many times the time that the distance saved would have taken.
const CUT_PENALTY: u32 = 500;
const CUT_INTEREST: f32 = 2.0;
/// While it owes time, a car is slowed to this share of the racing line's speed.
const PENALTY_PACE: f32 = 0.55;
/// A cut stays announced for at least this long.
const CUT_NOTICE: u16 = ticks(2.5);
/// A car that is outside the world is reset after this long.
const LOST_TIME: u16 = ticks(0.75);
/// Further than this beyond the verge, any way may be the right one, m.
const AWAY_FROM_ROAD: f32 = 3.0;
/// Driving backwards faster than this many m/s, for this long, brings the warning.
const WRONG_WAY_SPEED: f32 = 3.0;
const WRONG_WAY_TIME: u16 = ticks(1.0);
/// A car that is slower than this many m/s for this long, though it tries, is stuck.
const STUCK_SPEED: f32 = 1.5;
const STUCK_TIME: u16 = ticks(2.0);
/// A car that has not gained this many metres in this long is parked.
const HEADWAY: f32 = 5.0;
const PARKED_TIME: u16 = ticks(10.0);
/// Losing this many m/s to a barrier is a hit, if the last touch was this long ago.
const WALL_HIT: f32 = 0.5;
const WALL_QUIET: u16 = ticks(0.5);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Conduct {
    pub(crate) resets: u16,
    pub(crate) wall_hits: u16,
    /// Time still to be given back for cutting, in tenths of a millisecond.
    owed: u32,
    /// The distance saved since leaving the road, mm.
    saved: u32,
    /// The furthest that the car has been, give or take `HEADWAY`.
    furthest: TrackDistance,
    /// Why it is lost. On open ground it stays so until it is reset.
    hazard: Option<Hazard>,
    // Timers, in ticks.
    cut_notice: u16,
    lost: u16,
    wrong_way: u16,
    stuck: u16,
    idle: u16,
    wall_quiet: u16,
}

/// What a car did in one tick.
pub(crate) struct Observation<'a> {
    pub(crate) track: &'a Track,
    pub(crate) line: &'a RacingLine,
    pub(crate) wetness: f32,
    pub(crate) motion: &'a Motion,
    pub(crate) place: &'a Place,
    pub(crate) hazard: Option<Hazard>,
    pub(crate) from: TrackDistance,
    pub(crate) to: TrackDistance,
    /// Whether a pedal is down.
    pub(crate) trying: bool,
    /// The speed that it lost to a barrier, m/s.
    pub(crate) wall_knock: f32,
}

impl Conduct {
    pub(crate) fn new(distance: TrackDistance) -> Self {
        Self { furthest: distance, ..Self::default() }
    }

    pub(crate) fn observe(&mut self, seen: &Observation<'_>) {
        let count =
            |timer: &mut u16, running: bool| *timer = if running { timer.saturating_add(1) } else { 0 };
        let Observation { track, motion, place, .. } = *seen;
        let (road, is_enclosed, has_route) =
            (track.road(), track.world().is_enclosed(), track.route().is_some());
        let forward = road.sections()[place.section].forward;

        self.hazard = self.hazard.filter(|_| !is_enclosed).or(seen.hazard);
        count(&mut self.lost, self.hazard.is_some());
        let has_a_way = is_enclosed || has_route && road.inside_barrier(place) > -AWAY_FROM_ROAD;
        let turned_round = has_a_way && motion.forward().dot(forward) < 0.0;
        let going_back = motion.velocity.dot(forward) < -WRONG_WAY_SPEED;
        let warned = self.wrong_way();
        count(&mut self.wrong_way, turned_round && (going_back || warned));
        let helpless = seen.trying || motion.is_overturned();
        count(&mut self.stuck, helpless && motion.velocity.length() < STUCK_SPEED);

        let gained = seen.to.metres_past(self.furthest, road) > HEADWAY;
        count(&mut self.idle, if has_route { !gained } else { motion.velocity.length() < STUCK_SPEED });
        if gained {
            self.furthest = seen.to;
        }

        self.wall_quiet = self.wall_quiet.saturating_sub(1);
        if seen.wall_knock > WALL_HIT && self.wall_quiet == 0 {
            self.wall_hits = self.wall_hits.saturating_add(1);
            self.wall_quiet = WALL_QUIET;
        } else if seen.wall_knock > 0.0 && self.wall_quiet > 0 {
            self.wall_quiet = WALL_QUIET;
        }
        // Elsewhere the gates keep it fair.
        if is_enclosed {
            self.watch_for_cuts(seen);
        }
    }

    fn watch_for_cuts(&mut self, seen: &Observation<'_>) {
        const TENTHS_A_SECOND: f32 = 10_000.0;
        let Observation { track, line, motion, place, from, to, .. } = *seen;
        let road = track.road();
        self.cut_notice = self.cut_notice.saturating_sub(1);
        if self.lost > 0 {
            self.cut_notice = CUT_NOTICE;
            return;
        }
        let ideal_speed = line.speed_at(to.position(road), seen.wetness);
        if road.beyond_kerb(place) < OFF_ROAD {
            self.saved = 0;
            let given_back = TICK_SECONDS * (1.0 - motion.velocity.length() / ideal_speed);
            self.owed = self.owed.saturating_sub((given_back * TENTHS_A_SECOND) as u32);
            return;
        }
        // The shortest way that is allowed runs along the kerb on the car's side.
        let kerb = place.offset - road.beyond_kerb(place).copysign(place.offset);
        let by_road = to.metres_past(from, road) * (1.0 - kerb * road.sections()[place.section].curvature);
        let saving = by_road - plan(motion.velocity).length() * TICK_SECONDS;
        let before = self.saved;
        self.saved = before.saturating_add_signed((saving * 1000.0) as i32);
        if self.saved >= CUT_GAIN && saving > 0.0 {
            let fresh = before < CUT_GAIN;
            let metres = if fresh { self.saved as f32 / 1000.0 } else { saving };
            let cost = (CUT_INTEREST * metres / ideal_speed * TENTHS_A_SECOND) as u32;
            self.owed =
                self.owed.saturating_add(cost).saturating_add(if fresh { 10 * CUT_PENALTY } else { 0 });
            self.cut_notice = CUT_NOTICE;
        }
    }

    /// Undoes what this tick added to the record, for a car whose race is over.
    pub(crate) fn keep_record(&mut self, earlier: &Self) {
        (self.wall_hits, self.idle) = (earlier.wall_hits, earlier.idle);
        (self.owed, self.cut_notice) = (0, 0);
    }

    pub(crate) fn after_reset(&mut self, on_record: bool) {
        self.hazard = None;
        self.resets = self.resets.saturating_add(on_record.into());
        (self.lost, self.wrong_way, self.stuck, self.saved) = (0, 0, 0, 0);
    }

    /// Whether the car cut during the tick just observed.
    pub(crate) fn just_cut(&self) -> bool {
        self.cut_notice == CUT_NOTICE
    }

    pub(crate) fn cut_announced(&self) -> bool {
        self.cut_notice > 0 || self.owed > 0
    }

    pub(crate) fn owed(&self) -> Millis {
        Millis(self.owed.div_ceil(10))
    }

    /// The share of the racing line's speed that the car is held to.
    pub(crate) fn pace_limit(&self) -> Option<f32> {
        (self.owed > 0).then_some(PENALTY_PACE)
    }

    pub(crate) fn hazard(&self) -> Option<Hazard> {
        self.hazard
    }

    /// After a reset to a gate, headway is counted from there.
    pub(crate) fn start_again_at(&mut self, distance: TrackDistance) {
        self.furthest = distance;
    }

    pub(crate) fn must_be_reset(&self) -> bool {
        self.lost >= LOST_TIME
    }

    pub(crate) fn wrong_way(&self) -> bool {
        self.wrong_way >= WRONG_WAY_TIME
    }

    pub(crate) fn stuck(&self) -> bool {
        self.stuck >= STUCK_TIME
    }

    /// Stuck, or going the wrong way for twice as long as it takes to be warned.
    pub(crate) fn needs_rescue(&self) -> bool {
        self.stuck() || self.wrong_way >= 2 * WRONG_WAY_TIME
    }

    pub(crate) fn parked(&self) -> bool {
        self.idle >= PARKED_TIME
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.furthest.is_valid()
    }
}
