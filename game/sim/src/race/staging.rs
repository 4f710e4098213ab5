//! Moves cars and the ball from outside the step, to set up an exercise. No race that is sent or recorded does this.

use glam::{Quat, Vec3};

use crate::ball::Ball;
use crate::entity::CarState;
use crate::physics::{Body, Motion};

impl CarState {
    /// Turns it on the spot until it faces `place`.
    pub fn face(&mut self, place: Vec3) {
        let motion = self.body.motion();
        let level = |way: Vec3| way.with_y(0.0).normalize_or(Vec3::NEG_Z);
        let (from, to) = (level(motion.forward()), level(place - motion.position));
        let turn = libm::atan2f(from.cross(to).y, from.dot(to));
        let (sin, cos) = libm::sincosf(turn / 2.0);
        self.body =
            Body::new(&Motion { rotation: Quat::from_xyzw(0.0, sin, 0.0, cos) * motion.rotation, ..motion });
    }

    /// Adds so many rad/s to its turn to the right, as a skid pan's moving plate does.
    pub fn kick(&mut self, yaw_rate: f32) {
        let motion = self.body.motion();
        self.body = Body::new(&Motion { spin: motion.spin - motion.up() * yaw_rate, ..motion });
    }
}

impl Ball {
    /// At rest on the `ground`.
    pub fn lying_at(ground: Vec3) -> Self {
        let motion = Motion::at_rest(ground + Vec3::Y * Self::RADIUS, Quat::IDENTITY);
        Self { body: Body::new(&motion), is_in_play: true }
    }
}
