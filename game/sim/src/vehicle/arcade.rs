//! Handling that no real car has, for the modes that would be no fun without it.
//!
//! The tyres still carry the car, turn, squeal and roll its body. But a share of their push along the ground, and of
//! their turn about its upright, is replaced by that of a simple model, which is nearly the same for every car.

use glam::Vec3;

use super::{Banking, Effort, full_curvature};
use crate::car::{CarSpec, Traction};
use crate::math::{GRAVITY, bound, lerp, ramp, square};
use crate::physics::Motion;
use crate::time::{TICK_SECONDS, ticks};

/// A nimble car turns on this radius in metres, or at speed with this many m/s².
const NIMBLE_RADIUS: f32 = 5.5;
pub(crate) const NIMBLE_GRIP: f32 = 27.0;
/// Its engine gives this many m/s² up to the first speed, and none at the second, m/s.
const NIMBLE_THRUST: f32 = 14.0;
pub(crate) const NIMBLE_SPEED: [f32; 2] = [11.0, 26.0];
const FASTEST_REVERSE: f32 = 14.0;
/// m/s²: from its brakes, from coasting, and above the speed that its engine reaches.
const NIMBLE_BRAKING: f32 = 22.0;
const COASTING: f32 = 2.0;
const OVERSPEED: f32 = 3.0;
/// The rates, in 1/s, at which it takes up the turn that is asked for and loses a sideways speed.
const YAW_RESPONSE: f32 = 11.0;
const SIDE_GRIP: f32 = 9.0;
/// The handbrake multiplies the turn and that grip by these.
const HANDBRAKE_TURN: f32 = 1.7;
const HANDBRAKE_GRIP: f32 = 0.3;
/// With a pedal down it turns as if it had at least this many m/s, so that it gets off a wall.
const PIVOT_SPEED: f32 = 5.0;

/// Drifting fades in between these speeds, m/s, and out between these angles, beyond which the car spins.
const DRIFT_SPEED: [f32; 2] = [5.0, 10.0];
const LOST_ANGLE: [f32; 2] = [75f32.to_radians(), 90f32.to_radians()];
/// Full steering holds this angle without the throttle and with it. The handbrake adds the third.
const DRIFT_ANGLE: [f32; 2] = [28f32.to_radians(), 50f32.to_radians()];
const FLICK: f32 = 55f32.to_radians();
/// The rate at which the car swings to that angle, 1/s.
const SWING: f32 = 3.4;
/// This share of the turn comes from the angle, and so late. The rest comes from the steering at once.
const TURN_BY_ANGLE: f32 = 0.5;
/// About how many seconds that makes the car's path lag its steering.
pub(crate) const DRIFT_LAG: f32 = 0.2;
/// m/s²: the engine's push, which fades between two speeds in m/s; the brakes'; and the tyres' drag when sideways.
const DRIFT_THRUST: f32 = 6.5;
const DRIFT_TOP_SPEED: [f32; 2] = [22.0, 46.0];
const DRIFT_BRAKING: f32 = 11.0;
const SCRUB: f32 = 3.0;

/// A full tank boosts for this long. `Vehicle::spent` counts so many steps to each tick of it.
const TANK_TICKS: u16 = ticks(2.4);
const TANK_STEPS: u16 = 64;
pub(super) const TANK: u16 = TANK_TICKS * TANK_STEPS;
/// A boost begins only with this share of a tank, so that an empty one does not stutter.
const RESERVE: u16 = TANK / 8;
/// m/s
const HOP_SPEED: f32 = 6.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Handling {
    #[default]
    Real,
    /// Quick to turn, to go and to stop. The number is the simple model's share, from 0 to 1.
    Nimble(f32),
    /// The steering sets the angle of a slide, and the slide turns the car.
    Drift,
}

/// A push at a button, from a tank that fills again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Boost {
    /// m/s², which fade out towards this many m/s.
    pub(crate) push: f32,
    pub(crate) top_speed: f32,
    /// From empty to full.
    pub(crate) refill_seconds: f32,
}

/// The controls, as the models read them.
pub(super) struct Wish {
    pub(super) steer: f32,
    /// From -1, in reverse, to 1.
    pub(super) drive: f32,
    pub(super) brake: f32,
    pub(super) handbrake: bool,
    pub(super) traction: Traction,
}

/// The curvature of path (1/m) that full steering gives a nimble car.
pub(crate) fn nimble_curvature(speed: f32) -> f32 {
    (NIMBLE_GRIP / square(speed).max(1.0)).min(1.0 / NIMBLE_RADIUS)
}

/// The angle from the way that a car goes to its nose, + is right.
pub(crate) fn slide_angle(motion: &Motion) -> f32 {
    -libm::atan2f(motion.velocity.dot(motion.right()), motion.forward_speed())
}

impl Handling {
    /// For a car that has its wheels on the ground.
    pub(super) fn apply(self, effort: &mut Effort, spec: &CarSpec, motion: &Motion, wish: &Wish) {
        let (share, acceleration, yaw_rate) = match self {
            Self::Real => return,
            Self::Nimble(share) => {
                let (acceleration, yaw_rate) = nimble(motion, wish);
                (share, acceleration, yaw_rate)
            }
            Self::Drift => drift(spec, motion, wish),
        };
        let up = motion.up();
        let against_slope = motion.right() * (GRAVITY * motion.right().y);
        let force = (acceleration + against_slope) * spec.mass;
        let torque = -(yaw_rate - motion.yaw_rate()) * YAW_RESPONSE * spec.inertia().y;
        effort.force += (force - effort.force).reject_from_normalized(up) * share;
        effort.torque += up * ((torque - effort.torque.dot(up)) * share);
    }
}

/// The acceleration, and the rate of turn to take up.
fn nimble(motion: &Motion, wish: &Wish) -> (Vec3, f32) {
    let speed = motion.forward_speed();
    let (turn, grip) = if wish.handbrake { (HANDBRAKE_TURN, HANDBRAKE_GRIP) } else { (1.0, 1.0) };
    // In the wet it turns as sharply, but slides further and takes longer to stop.
    let (kept, grip) = (wish.traction.kept, grip * wish.traction.kept);
    let turning_speed = if speed.abs() < PIVOT_SPEED {
        lerp(speed, PIVOT_SPEED.copysign(wish.drive), wish.drive.abs())
    } else {
        speed
    };
    let yaw_rate = wish.steer * turn * nimble_curvature(speed) * turning_speed;
    let sideways = motion.yaw_rate() * speed * grip - motion.velocity.dot(motion.right()) * SIDE_GRIP * grip;

    let top_speed = if wish.drive < 0.0 { FASTEST_REVERSE } else { NIMBLE_SPEED[1] };
    let thrust = NIMBLE_THRUST * wish.drive * ramp(top_speed, NIMBLE_SPEED[0], speed * wish.drive.signum());
    let slowing = NIMBLE_BRAKING * kept * wish.brake
        + COASTING * (1.0 - wish.drive.abs())
        + OVERSPEED * ramp(top_speed - 1.0, top_speed + 1.0, speed.abs());
    let forwards = thrust - bound(speed / TICK_SECONDS, -slowing, slowing);
    let most = 1.3 * NIMBLE_GRIP * kept;
    (motion.forward() * forwards + motion.right() * bound(sideways, -most, most), yaw_rate)
}

/// The model's share, the acceleration, and the rate of turn to take up.
fn drift(spec: &CarSpec, motion: &Motion, wish: &Wish) -> (f32, Vec3, f32) {
    let (angle, speed) = (slide_angle(motion), motion.velocity.length().max(1.0));
    let share = ramp(DRIFT_SPEED[0], DRIFT_SPEED[1], speed) * ramp(LOST_ANGLE[1], LOST_ANGLE[0], angle.abs());
    let full_angle = lerp(DRIFT_ANGLE[0], DRIFT_ANGLE[1], wish.drive.max(0.0));
    let flick = if wish.handbrake { FLICK * bound(2.0 * (wish.steer + angle), -1.0, 1.0) } else { 0.0 };
    let turn = lerp(wish.steer, bound(angle / full_angle, -1.2, 1.2), TURN_BY_ANGLE)
        * full_curvature(spec, wish.traction, speed, Banking::default())
        * speed;
    let yaw_rate = turn + SWING * (wish.steer * full_angle + flick - angle);

    let grip = wish.traction.grip();
    let forwards = DRIFT_THRUST * grip * wish.drive * ramp(DRIFT_TOP_SPEED[1], DRIFT_TOP_SPEED[0], speed)
        - DRIFT_BRAKING * grip * wish.brake
        - SCRUB * libm::sinf(angle.abs())
        - GRAVITY * wish.traction.surface.rolling_resistance()
        - spec.drag(speed) / spec.mass;
    let course = motion.velocity / speed;
    (share, course * forwards + course.cross(motion.up()) * (turn * speed), yaw_rate)
}

impl Boost {
    /// Burns or refills for a tick, and returns the force if it burns. `spent` is what the tank lacks.
    pub(super) fn run(
        self,
        spent: &mut u16,
        [was_held, is_held]: [bool; 2],
        spec: &CarSpec,
        motion: &Motion,
    ) -> Option<Vec3> {
        let left = TANK.saturating_sub(*spent);
        if is_held && left >= if was_held { TANK_STEPS } else { RESERVE } {
            *spent += TANK_STEPS;
            let fade = ramp(self.top_speed, 0.85 * self.top_speed, motion.forward_speed());
            return Some(motion.forward() * (spec.mass * self.push * fade));
        }
        *spent = spent.saturating_sub((f32::from(TANK) * TICK_SECONDS / self.refill_seconds) as u16);
        None
    }
}

/// The force that lifts a car off the ground in one tick.
pub(super) fn hop(spec: &CarSpec, motion: &Motion) -> Vec3 {
    let lacking = (HOP_SPEED - motion.velocity.dot(motion.up()).max(0.0)).max(0.0);
    motion.up() * (spec.mass * lacking / TICK_SECONDS)
}
