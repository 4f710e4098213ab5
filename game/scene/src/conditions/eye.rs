//! How fast each camera moves. A scene is only given cameras, several to a frame in a split screen, so it knows each
//! by being where that one was heading.

use glam::Vec3;
use hairpin_render::Camera;

/// More than the views of a split screen and their mirrors, over two frames.
const REMEMBERED: usize = 16;
/// A longer step of the race's clock, in seconds, is a jump.
const LONGEST_FRAME: f64 = 0.25;
/// A camera that is faster than this, in m/s, has cut to another place.
const FASTEST: f32 = 130.0;

#[derive(Clone, Copy)]
struct Sighting {
    camera: Camera,
    seconds: f64,
    velocity: Vec3,
}

/// The latest first.
#[derive(Default)]
pub(super) struct Eyes(Vec<Sighting>);

impl Eyes {
    /// `guess` serves for a camera that has just appeared. While the race is paused, each keeps its velocity.
    pub(super) fn velocity(&mut self, camera: &Camera, seconds: f64, guess: Vec3) -> Vec3 {
        let since = |seen: &Sighting| (seconds - seen.seconds) as f32;
        let unlikeness = |seen: &Sighting| {
            let expected = seen.camera.position + seen.velocity * since(seen);
            expected.distance(camera.position)
                + 4.0 * seen.camera.forward().distance(camera.forward())
                + 8.0 * since(seen)
        };
        let is_possible = |seen: &&Sighting| {
            (0.0..LONGEST_FRAME).contains(&(seconds - seen.seconds))
                && seen.camera.position.distance(camera.position) <= FASTEST * since(seen) + 0.01
        };
        let last = self.0.iter().filter(is_possible).min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)));
        let velocity = last.map_or(guess, |seen| {
            // Smoothed, or the camera's shake would swing every streak.
            let measured = (camera.position - seen.camera.position) / since(seen).max(1e-4);
            seen.velocity.lerp(measured, (since(seen) * 12.0).min(1.0))
        });
        self.0.truncate(REMEMBERED - 1);
        self.0.insert(0, Sighting { camera: *camera, seconds, velocity });
        velocity
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_view_of_a_split_screen_has_its_own_velocity_and_keeps_it_in_a_pause() {
        let (mut eyes, velocities) = (Eyes::default(), [Vec3::NEG_Z * 40.0, Vec3::ZERO, Vec3::NEG_Z * 25.0]);
        for frame in (0..60).chain([59; 40]) {
            for (view, velocity) in velocities.into_iter().enumerate() {
                let seconds = f64::from(frame) / 60.0;
                let place = Vec3::X * 3.0 * view as f32 + velocity * seconds as f32;
                let camera = Camera::looking_at(place, place + Vec3::NEG_Z, 1.0);
                let found = eyes.velocity(&camera, seconds, Vec3::ZERO);
                assert!(frame < 30 || found.distance(velocity) < 0.5, "{found} in frame {frame}");
            }
        }
    }
}
