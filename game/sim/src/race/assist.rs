//! Where the race takes a hand in a car's controls: the corner assist, and the slowing after a cut.

use crate::car::CarSpec;
use crate::input::Input;
use crate::line::RacingLine;
use crate::math::ramp;
use crate::track::{Place, Track};
use crate::vehicle::Motion;

/// The throttle closes over this many m/s below a speed limit, and the brake is full this far above it.
const LIFT_BAND: f32 = 1.0;
const BRAKE_BAND: f32 = 1.5;
/// The assist reads the speed limit this many seconds ahead, to allow for the brake's delay.
const FORESIGHT: f32 = 0.15;

/// Lifts and brakes as needed to stay under `limit`.
pub(super) fn hold_below(limit: f32, speed: f32, input: Input) -> Input {
    let throttle = f32::from(input.throttle) * ramp(limit, limit - LIFT_BAND, speed);
    let brake = 255.0 * ramp(limit, limit + BRAKE_BAND, speed);
    Input { throttle: throttle as u8, brake: input.brake.max(brake as u8), ..input }
}

/// `line` is a cautious one, since the driver may be anywhere on the road.
pub(super) fn assist_corner(
    track: &Track,
    _spec: &CarSpec,
    line: &RacingLine,
    motion: &Motion,
    place: &Place,
    input: Input,
) -> Input {
    let speed = motion.forward_speed();
    let position = place.section as f32 + place.fraction;
    let ahead = position + speed.max(0.0) * FORESIGHT / track.spacing();
    hold_below(line.limit_at(position).min(line.limit_at(ahead)), speed, input)
}
