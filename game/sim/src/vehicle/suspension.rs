//! Springs, dampers and anti-roll bars. They store nothing: a wheel is where its ray meets the
//! ground, and its damper works against the body's speed towards the ground.

use glam::Vec3;

use super::{Ground, GroundPatch};
use crate::car::CarSpec;
use crate::math::{GRAVITY, bound};
use crate::physics::Motion;
use crate::time::TICK_SECONDS;

/// A wheel that leans further than this cosine from the ground's normal does not stand on it.
const STEEPEST_LEAN: f32 = 0.4;
/// A wheel deeper than this has fallen through the ground, m.
const DEEPEST: f32 = 0.8;
/// The bump stop's rates for each kg on the wheel: N/m and N/(m/s).
const BUMP_SPRING: f32 = 700.0;
const BUMP_DAMPER: f32 = 14.0;
/// A wheel carries at most this many times its resting load. The chassis takes any more.
const HEAVIEST: f32 = 10.0;

/// A wheel on the ground.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footing {
    pub(super) ground: GroundPatch,
    /// From the centre of mass to the contact point.
    pub(super) arm: Vec3,
    /// How far the wheel is pushed up from its place at rest.
    pub(super) compression: f32,
    /// N, along the ground's normal.
    pub(super) load: f32,
}

pub(super) fn footings(spec: &CarSpec, motion: &Motion, ground: &impl Ground) -> [Option<Footing>; 4] {
    let mut footings = [None; 4];
    for (wheel, footing) in footings.iter_mut().enumerate() {
        *footing = cast(spec, motion, ground, wheel);
    }
    for (axle, pair) in spec.axles.iter().zip(footings.chunks_exact_mut(2)) {
        let closing = |footing: &Footing| -motion.velocity_at(footing.arm).dot(footing.ground.normal);
        // A force holds for a whole tick, so the spring is read at the tick's middle. Read at the
        // start, it would feed energy in.
        let squeeze = [pair[0], pair[1]].map(|footing| {
            footing
                .map_or(-axle.travel, |footing| footing.compression + closing(&footing) * TICK_SECONDS / 2.0)
        });
        let resting = axle.corner_mass * GRAVITY;
        for (side, footing) in pair.iter_mut().enumerate() {
            let Some(footing) = footing else { continue };
            let mut load = resting
                + axle.spring * squeeze[side]
                + axle.anti_roll * (squeeze[side] - squeeze[1 - side])
                + axle.damper * closing(footing);
            if squeeze[side] > axle.travel {
                load += axle.corner_mass
                    * (BUMP_SPRING * (squeeze[side] - axle.travel) + BUMP_DAMPER * closing(footing));
            }
            footing.load = bound(load, 0.0, HEAVIEST * resting);
        }
    }
    footings
}

fn cast(spec: &CarSpec, motion: &Motion, ground: &impl Ground, wheel: usize) -> Option<Footing> {
    let up = motion.up();
    let resting_arm = motion.rotation * spec.wheels[wheel].hub - up * spec.wheels[wheel].radius;
    let ground = ground.patch(motion.position + resting_arm, up);
    let lean = up.dot(ground.normal);
    let compression = (ground.point - motion.position - resting_arm).dot(ground.normal) / lean;
    (lean > STEEPEST_LEAN && (-spec.axles[wheel / 2].travel..DEEPEST).contains(&compression))
        .then(|| Footing { ground, arm: resting_arm + up * compression, compression, load: 0.0 })
}
