//! What a wheel did in a tick, for the picture and the sound.

use glam::Vec3;
use hairpin_content::Surface;

use crate::math::lerp;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WheelTelemetry {
    /// In the car's frame.
    pub hub: Vec3,
    /// + is right.
    pub steer_angle: f32,
    /// rad/s, + rolls forwards.
    pub spin_rate: f32,
    /// 1 is the peak of grip; beyond it the tyre slides.
    pub slip: f32,
    /// N
    pub load: f32,
    pub surface: Surface,
    /// Where it touches the ground, if it does.
    pub contact: Option<Vec3>,
}

impl WheelTelemetry {
    pub(crate) fn lerp(&self, next: &Self, t: f32) -> Self {
        Self {
            hub: self.hub.lerp(next.hub, t),
            steer_angle: lerp(self.steer_angle, next.steer_angle, t),
            spin_rate: lerp(self.spin_rate, next.spin_rate, t),
            slip: lerp(self.slip, next.slip, t),
            load: lerp(self.load, next.load, t),
            surface: next.surface,
            contact: next.contact.map(|to| self.contact.map_or(to, |from| from.lerp(to, t))),
        }
    }
}
