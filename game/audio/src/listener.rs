//! What distance, direction and speed do to a sound on its way to the listener.

use glam::{Quat, Vec3};

use super::mix::Spatial;

/// In m/s.
const SPEED_OF_SOUND: f32 = 343.0;
/// Metres within which a sound is at full level, and beyond which it is not heard.
const FULL_WITHIN: f32 = 7.0;
const HEARD_WITHIN: f32 = 260.0;
/// No sound is all in one ear, which is tiring in headphones.
const WIDEST_PAN: f32 = 0.8;
/// A listener that seems to move faster than this, in m/s, has been cut to another camera.
const FASTEST_LISTENER: f32 = 130.0;

/// Where a race is heard from, which is where its camera is.
#[derive(Clone, Copy, Debug)]
pub struct Microphone {
    pub position: Vec3,
    /// It points along its own -Z, with +X on its right.
    pub rotation: Quat,
    /// How many times the camera magnifies; at least 1.
    pub zoom: f32,
    /// It is in the driver's seat of the car that it follows.
    pub is_in_cockpit: bool,
}

/// A microphone and its velocity.
#[derive(Clone, Copy)]
pub(super) struct Listener {
    microphone: Microphone,
    velocity: Vec3,
}

impl Listener {
    /// `earlier` is the listener of the last frame, and how many seconds ago that was.
    pub(super) fn at(microphone: &Microphone, earlier: Option<(Self, f32)>) -> Self {
        const SMOOTHING: f32 = 0.05; // s
        let velocity = earlier.map_or(Vec3::ZERO, |(earlier, dt)| {
            let measured = (microphone.position - earlier.microphone.position) / dt;
            let is_steady = dt > 0.0 && measured.length() < FASTEST_LISTENER;
            if is_steady {
                measured.lerp(earlier.velocity, (-dt / SMOOTHING).exp())
            } else {
                earlier.velocity
            }
        });
        Self { microphone: *microphone, velocity }
    }

    pub(super) fn hears(&self, position: Vec3, velocity: Vec3) -> Spatial {
        let offset = position - self.microphone.position;
        let (distance, towards) = (offset.length(), offset.normalize_or_zero());
        let closing = |velocity: Vec3| {
            SPEED_OF_SOUND + velocity.dot(towards).clamp(-FASTEST_LISTENER, FASTEST_LISTENER)
        };
        // A zoomed camera also hears from further away.
        let reach = distance / self.microphone.zoom.sqrt();
        let behind = (-towards.dot(self.microphone.rotation * Vec3::NEG_Z)).max(0.0);
        Spatial {
            gain: FULL_WITHIN / reach.max(FULL_WITHIN) * (1.0 - (reach / HEARD_WITHIN).powi(2)).max(0.0),
            pan: WIDEST_PAN * offset.dot(self.microphone.rotation * Vec3::X) / (distance + 1.0),
            doppler: closing(self.velocity) / closing(velocity),
            cutoff_hertz: 13_000.0 / (1.0 + distance / 30.0 + behind * (distance / FULL_WITHIN).min(1.0)),
        }
    }
}
