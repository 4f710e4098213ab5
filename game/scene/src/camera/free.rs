//! A camera that is flown with the keys.

use glam::{EulerRot, Quat, Vec2, Vec3, Vec3Swizzles};
use hairpin_render::Camera;
use hairpin_sim::Track;

use super::lag::Lag;
use super::{CameraControls, boom, solids};

/// In m/s.
const SPEED: f32 = 18.0;
const FAST_SPEED: f32 = 70.0;
/// In radians a second.
const TURN_RATE: f32 = 1.4;
const STEEPEST: f32 = 85_f32.to_radians();
const FOV: f32 = 52_f32.to_radians();
/// Metres: the least and the most above the ground, and the furthest from the track.
const LOWEST: f32 = 1.2;
const HIGHEST: f32 = 400.0;
const FURTHEST: f32 = 220.0;

pub(super) struct Free {
    position: Vec3,
    /// Yaw and pitch.
    angles: Vec2,
    velocity: [Lag; 3],
    turning: [Lag; 2],
}

impl Free {
    pub(super) fn taking_over(camera: &Camera) -> Self {
        let (yaw, pitch, _) = camera.rotation.to_euler(EulerRot::YXZ);
        Self {
            position: camera.position,
            angles: Vec2::new(yaw, pitch),
            velocity: [Lag::new(0.18); 3],
            turning: [Lag::new(0.09); 2],
        }
    }

    pub(super) fn update(&mut self, track: &Track, controls: CameraControls, dt: f32) -> Camera {
        let turn = controls.turn * Vec2::new(-TURN_RATE, TURN_RATE);
        self.angles += Vec2::from([0, 1].map(|axis| self.turning[axis].follow(turn[axis], dt))) * dt;
        self.angles.y = self.angles.y.clamp(-STEEPEST, STEEPEST);
        let rotation = Quat::from_euler(EulerRot::YXZ, self.angles.x, self.angles.y, 0.0);

        let keys = controls.movement.clamp_length_max(1.0) * if controls.fast { FAST_SPEED } else { SPEED };
        let wanted = rotation * Vec3::new(keys.x, 0.0, -keys.z) + Vec3::Y * keys.y;
        let next = self.position
            + Vec3::from([0, 1, 2].map(|axis| self.velocity[axis].follow(wanted[axis], dt))) * dt;
        let next = solids::expel(track.world(), next);
        let (world, terrain) = (track.world(), track.world().terrain());
        let next = match world.is_enclosed() {
            true => next,
            false => boom::keep_off(world, boom::advance(world, self.position, next)),
        };
        let furthest = if world.is_enclosed() { FURTHEST } else { FURTHEST.max(world.reach() + LOWEST) };
        if terrain.sample(next.xz(), 0.0).distance < furthest {
            self.position = next;
        }
        let ground = match world.is_enclosed() {
            true => terrain.top(self.position.xz()),
            false => world.ground_under(self.position, Vec3::Y, 0.0).point.y,
        };
        let lowest = ground
            .max(terrain.relief().water_level().filter(|_| !world.is_enclosed()).unwrap_or(f32::MIN))
            + LOWEST;
        self.position.y = next.y.clamp(lowest, lowest + HIGHEST);
        Camera { position: self.position, rotation, fov_y: FOV, focus: 12.0 }
    }
}
