//! A body's motion: integers between ticks, floats within one.

use glam::{IVec3, IVec4, Quat, Vec2, Vec3, Vec4};
use serde::{Deserialize, Serialize};

use crate::math::plan;

/// Steps in a metre, in a quaternion's unit, and in one m/s or rad/s. Any coarser and a car no
/// longer creeps, or slows when it coasts.
const POSITION_STEPS: f32 = 4096.0;
const ROTATION_STEPS: f32 = 65_536.0;
const VELOCITY_STEPS: f32 = 1024.0;

/// The bounds of a valid state along each axis, in steps: 32 km, 160 m/s and 30 rad/s.
const FARTHEST: i32 = 32_000 * POSITION_STEPS as i32;
const FASTEST: i32 = 160 * VELOCITY_STEPS as i32;
const FASTEST_SPIN: i32 = 30 * VELOCITY_STEPS as i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Body {
    position: [i32; 3],
    rotation: [i32; 4],
    velocity: [i32; 3],
    spin: [i32; 3],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub(crate) position: Vec3,
    pub(crate) rotation: Quat,
    pub(crate) velocity: Vec3,
    /// Angular velocity in the world's frame.
    pub(crate) spin: Vec3,
}

impl Body {
    const ORIGIN: Self =
        Self { position: [0; 3], rotation: [0, 0, 0, ROTATION_STEPS as i32], velocity: [0; 3], spin: [0; 3] };

    pub(crate) fn new(motion: &Motion) -> Self {
        Self::ORIGIN.moved(motion)
    }

    /// The body after a tick. `motion.position` is relative to this body's, which keeps small
    /// movements exact far from the world's origin.
    pub(crate) fn moved(&self, motion: &Motion) -> Self {
        let round = |vector: Vec3, steps: f32, most: i32| {
            (vector * steps).round().as_ivec3().clamp(IVec3::splat(-most), IVec3::splat(most))
        };
        let position = IVec3::from(self.position) + round(motion.position, POSITION_STEPS, FARTHEST);
        let rotation = Vec4::from(motion.rotation).normalize_or(Vec4::W);
        Self {
            position: position.clamp(IVec3::splat(-FARTHEST), IVec3::splat(FARTHEST)).into(),
            rotation: (rotation * ROTATION_STEPS).round().as_ivec4().into(),
            velocity: round(motion.velocity, VELOCITY_STEPS, FASTEST).into(),
            spin: round(motion.spin, VELOCITY_STEPS, FASTEST_SPIN).into(),
        }
    }

    /// With `velocity` added to its own.
    pub(crate) fn pushed(&self, velocity: Vec3) -> Self {
        let motion = Motion { velocity: self.velocity() + velocity, ..self.motion() };
        Self { velocity: Self::new(&motion).velocity, ..*self }
    }

    pub(crate) fn position(&self) -> Vec3 {
        IVec3::from(self.position).as_vec3() / POSITION_STEPS
    }

    /// This body's position seen from `origin`'s.
    pub(crate) fn offset_from(&self, origin: &Self) -> Vec3 {
        (IVec3::from(self.position) - IVec3::from(origin.position)).as_vec3() / POSITION_STEPS
    }

    pub(crate) fn rotation(&self) -> Quat {
        Quat::from_vec4(IVec4::from(self.rotation).as_vec4().normalize_or(Vec4::W))
    }

    pub(crate) fn velocity(&self) -> Vec3 {
        IVec3::from(self.velocity).as_vec3() / VELOCITY_STEPS
    }

    pub(crate) fn motion(&self) -> Motion {
        Motion {
            position: self.position(),
            rotation: self.rotation(),
            velocity: self.velocity(),
            spin: IVec3::from(self.spin).as_vec3() / VELOCITY_STEPS,
        }
    }

    pub(crate) fn is_valid(&self) -> bool {
        let within = |parts: [i32; 3], most: i32| parts.iter().all(|part| (-most..=most).contains(part));
        let unit = IVec4::from(self.rotation).as_vec4().length() / ROTATION_STEPS;
        within(self.position, FARTHEST)
            && within(self.velocity, FASTEST)
            && within(self.spin, FASTEST_SPIN)
            && (unit - 1.0).abs() < 0.01
    }
}

impl Motion {
    pub(crate) fn at_rest(position: Vec3, rotation: Quat) -> Self {
        Self { position, rotation, velocity: Vec3::ZERO, spin: Vec3::ZERO }
    }

    pub(crate) fn forward(&self) -> Vec3 {
        self.rotation * Vec3::NEG_Z
    }

    pub(crate) fn right(&self) -> Vec3 {
        self.rotation * Vec3::X
    }

    pub(crate) fn up(&self) -> Vec3 {
        self.rotation * Vec3::Y
    }

    /// On its side or its roof.
    pub(crate) fn is_overturned(&self) -> bool {
        /// The cosine of the lean.
        const OVERTURNED: f32 = 0.3;
        self.up().y < OVERTURNED
    }

    /// Negative when rolling backwards.
    pub(crate) fn forward_speed(&self) -> f32 {
        self.velocity.dot(self.forward())
    }

    /// The way that the body is going, in plan: where it travels, or at a crawl where it points.
    pub(crate) fn course(&self) -> Vec2 {
        const CRAWL: f32 = 1.0;
        plan(self.velocity + self.forward() * CRAWL).normalize_or_zero()
    }

    /// rad/s, + is right.
    pub(crate) fn yaw_rate(&self) -> f32 {
        -self.spin.dot(self.up())
    }

    /// The velocity of the point of the body at `arm` from its centre, in the world's frame.
    pub(crate) fn velocity_at(&self, arm: Vec3) -> Vec3 {
        self.velocity + self.spin.cross(arm)
    }
}
