//! A car as a driver sees it: in the road's terms.

use glam::{Vec2, Vec3};

use crate::car::{CarSpec, Traction};
use crate::entity::CarState;
use crate::math::{plan, square};
use crate::physics::Motion;
use crate::race::Race;
use crate::road::{Place, Section};

pub(super) struct View<'a> {
    pub(super) car: &'a CarState,
    pub(super) spec: &'a CarSpec,
    pub(super) motion: Motion,
    pub(super) place: Place,
    pub(super) section: &'a Section,
    /// What a driver plans with.
    pub(super) wetness: f32,
    /// Along the road, and across it to the right.
    pub(super) speed: f32,
    pub(super) drift: f32,
    /// Half of what the car covers across the road and along it, as it is turned now.
    pub(super) extent: Vec2,
}

impl<'a> View<'a> {
    pub(super) fn new(race: &'a Race, car: &'a CarState, wetness: f32) -> Self {
        let (road, spec, motion) = (race.road(), race.spec(car.model()), car.body.motion());
        let place = road.locate(motion.position, car.region.section());
        let section = &road.sections()[place.section];
        let facing =
            Vec2::new(motion.forward().dot(section.right), motion.forward().dot(section.forward)).abs();
        Self {
            car,
            spec,
            motion,
            place,
            section,
            wetness,
            speed: motion.velocity.dot(section.forward),
            drift: motion.velocity.dot(section.right),
            extent: (facing * spec.size.z + Vec2::new(facing.y, facing.x) * spec.size.x) / 2.0,
        }
    }

    /// Of the road here.
    pub(super) fn traction(&self) -> Traction {
        Traction::new(self.section.surface, if self.section.stays_dry() { 0.0 } else { self.wetness })
    }

    /// The curvature of the car's path in the road's plane, given its velocity `seconds` ago.
    pub(super) fn turning(&self, earlier: Vec3, seconds: f32) -> f32 {
        /// Below this speed a change of course means little, m/s.
        const CRAWL: f32 = 4.0;
        let now = self.motion.velocity;
        now.cross(earlier).dot(self.section.up)
            / (seconds * square(now.length().max(CRAWL)) * earlier.length().max(CRAWL))
    }

    /// The angle from the car's nose to `direction`, + is right.
    pub(super) fn angle_to(&self, direction: Vec2) -> f32 {
        let nose = plan(self.motion.forward());
        libm::atan2f(nose.perp_dot(direction), nose.dot(direction))
    }
}
