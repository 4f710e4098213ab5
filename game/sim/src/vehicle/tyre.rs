//! A tyre's grip, and the spin of the wheel that carries it.
//!
//! Slip along and across the wheel is each divided by the slip at which its grip peaks. The length
//! of that vector gives the size of the force and its direction the force's direction, so braking
//! and turning share one budget of grip (Beckman, The Physics of Racing, parts 24 and 25).

use glam::{Vec2, Vec3};

use super::suspension::Footing;
use crate::car::CarSpec;
use crate::math::square;
use crate::physics::Motion;
use crate::time::TICK_SECONDS;

/// The slip ratio at which a tyre pulls hardest on asphalt.
const PEAK_SLIP_RATIO: f32 = 0.11;
/// Slip is a ratio to the road speed, but never to less than this many m/s: nearer to rest the
/// tyre would be too stiff for one tick.
pub(super) const CRAWL_SPEED: f32 = 6.0;
/// Half the fall from peak to sliding grip has happened this far past the peak.
const FALL_WIDTH: f32 = 2.5;
/// A sliding tyre digs into loose ground, and keeps at least this share of its peak grip.
const LOOSE_SLIDING_GRIP: f32 = 0.95;
/// Rounds of solving for the wheel's spin.
const SPIN_ROUNDS: usize = 4;

/// A tyre on the ground during one tick. Vectors are (along the wheel, to its right).
#[derive(Clone, Copy, Debug)]
pub(super) struct Tyre {
    pub(super) forward: Vec3,
    pub(super) right: Vec3,
    /// The wheel's speed over the ground.
    pub(super) velocity: Vec2,
    /// The sliding speeds at which grip peaks.
    peak_sliding: Vec2,
    /// The forces at that peak, N.
    pub(super) peak_force: Vec2,
    sliding_grip: f32,
    radius: f32,
}

impl Tyre {
    /// `heading` is the way that the wheel points.
    pub(super) fn new(
        spec: &CarSpec,
        wheel: usize,
        motion: &Motion,
        footing: &Footing,
        heading: Vec3,
        wetness: f32,
    ) -> Self {
        let surface = footing.ground.surface;
        let right = heading.cross(footing.ground.normal).normalize_or_zero();
        let forward = footing.ground.normal.cross(right);
        let velocity = motion.velocity_at(footing.arm);
        let velocity = Vec2::new(velocity.dot(forward), velocity.dot(right));
        let peak_slip =
            Vec2::new(PEAK_SLIP_RATIO, spec.axles[wheel / 2].peak_slip_angle) * surface.slip_scale();
        Self {
            forward,
            right,
            velocity,
            peak_sliding: peak_slip * velocity.x.abs().max(CRAWL_SPEED),
            peak_force: Vec2::new(spec.tyres.traction, 1.0)
                * spec.tyre_grip(wheel / 2, footing.ground.traction(wetness), footing.load),
            sliding_grip: if surface.is_loose() {
                spec.tyres.sliding_grip.max(LOOSE_SLIDING_GRIP)
            } else {
                spec.tyres.sliding_grip
            },
            radius: spec.wheels[wheel].radius,
        }
    }

    /// Grip peaks where this has length 1.
    pub(super) fn slip(&self, spin: f32) -> Vec2 {
        Vec2::new(spin * self.radius - self.velocity.x, -self.velocity.y) / self.peak_sliding
    }

    /// N
    pub(super) fn force(&self, spin: f32) -> Vec2 {
        let slip = self.slip(spin);
        slip * self.peak_force * self.grip_per_slip(slip.length())
    }

    /// The spin at which the slip along the wheel is `slip`.
    pub(super) fn spin_for(&self, slip: f32) -> f32 {
        (self.velocity.x + slip * self.peak_sliding.x) / self.radius
    }

    /// The torque that takes the wheel from `spin` to `wanted` in one tick.
    pub(super) fn torque_for(&self, spin: f32, wanted: f32, inertia: f32) -> f32 {
        inertia * (wanted - spin) / TICK_SECONDS + self.force(wanted).x * self.radius
    }

    /// The wheel's spin after a tick. The tyre is far stiffer than a tick is short, so this solves
    /// for the force at the tick's end (backward Euler), refining the tyre's stiffness each round.
    pub(super) fn spin_after(&self, spin: f32, inertia: f32, drive: f32, brake: f32) -> f32 {
        (0..SPIN_ROUNDS).fold(spin, |guess, _| {
            let stiffness =
                self.peak_force.x * self.grip_per_slip(self.slip(guess).length()) / self.peak_sliding.x;
            let push = inertia * spin / TICK_SECONDS + drive + stiffness * self.radius * self.velocity.x;
            after_braking(push, brake) / (inertia / TICK_SECONDS + stiffness * square(self.radius))
        })
    }

    /// The share of peak grip divided by the slip: a parabola up to the peak, then a gentle fall.
    fn grip_per_slip(&self, slip: f32) -> f32 {
        if slip <= 1.0 {
            return 2.0 - slip;
        }
        let past = square(slip - 1.0);
        (1.0 - (1.0 - self.sliding_grip) * past / (past + square(FALL_WIDTH))) / slip
    }
}

/// The spin after a tick of a wheel that is off the ground.
pub(super) fn spin_in_air(spin: f32, inertia: f32, drive: f32, brake: f32) -> f32 {
    after_braking(inertia * spin / TICK_SECONDS + drive, brake) * TICK_SECONDS / inertia
}

/// A brake opposes whatever turns the wheel, and never turns it backwards.
fn after_braking(torque: f32, brake: f32) -> f32 {
    (torque.abs() - brake).max(0.0).copysign(torque)
}
