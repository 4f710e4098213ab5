//! Where the race overrides a car's controls: the corner assist, and the slowing after a cut.

use crate::car::CarSpec;
use crate::input::Input;
use crate::line::{Line, usable_road};
use crate::math::{bound, lerp, ramp};
use crate::physics::Motion;
use crate::road::{Chart, Place, Road};
use crate::vehicle::{full_curvature, path_lag, pursuit_curvature};

/// The throttle closes over this many m/s below a speed limit, and the brake is full this far above it.
const LIFT_BAND: f32 = 1.0;
const BRAKE_BAND: f32 = 1.5;
/// The assist reads the speed limit this many seconds ahead, to allow for the brake's delay.
const FORESIGHT: f32 = 0.15;
/// It keeps the car pointed at the road this many metres, plus this many seconds of travel, ahead.
const GUIDE_DISTANCE: f32 = 5.0;
const GUIDE_TIME: f32 = 0.6;
/// The width that it keeps the car within, as a share of the usable road.
const GUIDE_WIDTH: f32 = 0.75;
/// The most that this width closes in on the racing line.
const NARROWING: f32 = 0.55;
/// When staying on the road takes more than this share of full lock, the car gives up `SHED` m/s for
/// each whole lock more, down to `SLOWEST`.
const EASY_LOCK: f32 = 0.7;
const SHED: f32 = 4.0;
const SLOWEST: f32 = 9.0;
/// A driver who does not steer is slowed as the steering needed rises between these shares of full lock. The throttle
/// lifts to `EASING` m/s below the present speed.
const UNSTEERED_LOCK: [f32; 2] = [0.1, 0.25];
const EASING: f32 = 0.15;

/// How the assist shares the work with the driver, on one kind of ground.
struct Share {
    /// A driver who leaves the steering to the assist gets only this share of its pace, or doing nothing would be the
    /// fastest way round.
    unsteered_pace: f32,
    /// The driver can add this much of full lock to what it steers. Below `SLOWEST` they get more.
    own_lock: f32,
}

const ON_FIRM_GROUND: Share = Share { unsteered_pace: 0.65, own_lock: ALL_LOCK };
/// On loose ground the driver gets less lock, since a key's full lock would start a slide.
const ON_LOOSE_GROUND: Share = Share { unsteered_pace: 0.85, own_lock: 0.3 };
/// From one side's full lock to the other's.
const ALL_LOCK: f32 = 2.0;

/// Lifts and brakes as needed to stay under `limit`.
pub(super) fn hold_below(limit: f32, speed: f32, input: Input) -> Input {
    let throttle = f32::from(input.throttle) * ramp(limit, limit - LIFT_BAND, speed);
    let brake = 255.0 * ramp(limit, limit + BRAKE_BAND, speed);
    Input { throttle: throttle as u8, brake: input.brake.max(brake as u8), ..input }
}

/// The beginner's aid, for one car and one tick.
pub(super) struct CornerAssist<'a> {
    pub(super) road: &'a Road,
    pub(super) spec: &'a CarSpec,
    /// Down the middle of the road, since the driver may be anywhere on it.
    pub(super) line: &'a Line,
    pub(super) ideal: &'a Line,
    pub(super) motion: &'a Motion,
    pub(super) place: &'a Place,
    pub(super) wetness: f32,
    /// The share of the line's speeds that the car's damage leaves.
    pub(super) pace: f32,
}

impl CornerAssist<'_> {
    /// The input with the pedals worked, and the least and the most steering that keep the car on
    /// the road. Between those the driver is free.
    pub(super) fn apply(&self, input: Input) -> (Input, Option<[f32; 2]>) {
        let speed = self.motion.forward_speed();
        let range = self.steering_range();
        let limit_at = |position| self.line.limit_at(position, self.wetness) * self.pace;
        let mut limit = limit_at(self.place.position()).min(limit_at(self.ahead(FORESIGHT, 0.0)));
        let needed = range.map_or(0.0, |[least, most]| least.max(-most));
        if needed > EASY_LOCK {
            limit = limit.min((speed + LIFT_BAND - SHED * (needed - EASY_LOCK)).max(SLOWEST));
        }
        let steers_too = range
            .is_some_and(|[least, most]| least > 0.0 && input.steer > 0 || most < 0.0 && input.steer < 0);
        let is_loose = self.road.sections()[self.place.section].surface.is_loose();
        let share = if is_loose { ON_LOOSE_GROUND } else { ON_FIRM_GROUND };
        if !steers_too {
            let pace = lerp(1.0, share.unsteered_pace, ramp(UNSTEERED_LOCK[0], UNSTEERED_LOCK[1], needed));
            limit = limit.min((limit * pace).max(speed - EASING));
        }
        let own_lock = lerp(ALL_LOCK, share.own_lock, ramp(SLOWEST / 2.0, SLOWEST, speed));
        let range = range.map(|[least, most]| {
            let unsteered = bound(0.0, least, most);
            [least.max(unsteered - own_lock), most.min(unsteered + own_lock)]
                .map(|lock| lock.clamp(-1.0, 1.0))
        });
        (hold_below(limit, speed, input), range)
    }

    fn steering_range(&self) -> Option<[f32; 2]> {
        let section = &self.road.sections()[self.place.section];
        let speed = self.motion.forward_speed();
        if speed <= 0.0 || self.motion.forward().dot(section.forward) <= 0.0 {
            return None;
        }
        let traction = self.line.bend(self.place.section).traction(self.wetness);
        let aim = self.ahead(GUIDE_TIME + path_lag(self.spec, traction, speed), GUIDE_DISTANCE);
        let full =
            full_curvature(self.spec, traction, speed, self.line.bend(self.place.section).banking(speed));
        // On a straight the whole road is open. In a corner it narrows towards the racing line.
        let narrowing = NARROWING * ramp(0.0, full, self.ideal.bend(aim as usize).sideways.abs() * 2.0);
        let chart = Chart::new(self.road, self.place, aim);
        let (position, course) = chart.car(self.motion);
        Some(usable_road(self.road.section(aim as usize, 0)).map(|edge| {
            let offset = lerp(edge, self.ideal.offset_at(aim), narrowing) * GUIDE_WIDTH;
            pursuit_curvature(course, chart.point(aim, offset) - position) / full
        }))
    }

    fn ahead(&self, seconds: f32, metres: f32) -> f32 {
        self.place.position()
            + (self.motion.forward_speed().max(0.0) * seconds + metres) / self.road.spacing()
    }
}
