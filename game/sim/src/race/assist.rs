//! Where the race takes a hand in a car's controls: the corner assist, and the slowing after a cut.

use crate::car::CarSpec;
use crate::input::Input;
use crate::line::{RacingLine, usable_road};
use crate::math::{plan, ramp};
use crate::track::{Place, Track};
use crate::vehicle::{Motion, full_curvature, pursuit_curvature};

/// The throttle closes over this many m/s below a speed limit, and the brake is full this far above it.
const LIFT_BAND: f32 = 1.0;
const BRAKE_BAND: f32 = 1.5;
/// The assist reads the speed limit this many seconds ahead, to allow for the brake's delay.
const FORESIGHT: f32 = 0.15;
/// It keeps the car pointed at the road this many metres plus seconds ahead.
const GUIDE_DISTANCE: f32 = 5.0;
const GUIDE_TIME: f32 = 0.65;
/// The width that it keeps the car within, as a share of the usable road.
const GUIDE_WIDTH: f32 = 0.85;

/// Lifts and brakes as needed to stay under `limit`.
pub(super) fn hold_below(limit: f32, speed: f32, input: Input) -> Input {
    let throttle = f32::from(input.throttle) * ramp(limit, limit - LIFT_BAND, speed);
    let brake = 255.0 * ramp(limit, limit + BRAKE_BAND, speed);
    Input { throttle: throttle as u8, brake: input.brake.max(brake as u8), ..input }
}

/// The beginner's aid, for one car and one tick.
pub(super) struct CornerAssist<'a> {
    pub(super) track: &'a Track,
    pub(super) spec: &'a CarSpec,
    /// Down the middle of the road, since the driver may be anywhere on it.
    pub(super) line: &'a RacingLine,
    pub(super) motion: &'a Motion,
    pub(super) place: &'a Place,
}

impl CornerAssist<'_> {
    pub(super) fn pedals(&self, input: Input) -> Input {
        let limit =
            self.line.limit_at(self.place.position()).min(self.line.limit_at(self.ahead(FORESIGHT, 0.0)));
        hold_below(limit, self.motion.forward_speed(), input)
    }

    /// The least and the most steering that keep the car on the road. Between them the driver is free.
    pub(super) fn steering_range(&self) -> Option<[f32; 2]> {
        let section = &self.track.sections()[self.place.section];
        let speed = self.motion.forward_speed();
        if speed <= 0.0 || self.motion.forward().dot(section.forward) <= 0.0 {
            return None;
        }
        let aim = self.ahead(GUIDE_TIME, GUIDE_DISTANCE);
        let full = full_curvature(
            self.spec,
            section.surface,
            speed,
            self.line.bend(self.place.section).banking(speed),
        );
        Some(usable_road(self.track.section(aim as usize, 0)).map(|edge| {
            let to_edge = plan(self.track.point_at(aim, edge * GUIDE_WIDTH) - self.motion.position);
            (pursuit_curvature(self.motion.course(), to_edge) / full).clamp(-1.0, 1.0)
        }))
    }

    fn ahead(&self, seconds: f32, metres: f32) -> f32 {
        self.place.position()
            + (self.motion.forward_speed().max(0.0) * seconds + metres) / self.track.spacing()
    }
}
