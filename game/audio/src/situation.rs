//! What is noted of a car or the ball in each frame, since a change in it is heard.

use glam::{Vec3, Vec3Swizzles};
use hairpin_room::RaceInfo;
use hairpin_sim::{Ball, BallPose, Surface, Telemetry};

use super::cues::CarCue;

/// A prop hardly slows a car, so its loudness follows the car's speed, as a splash's does. They are loudest from this
/// many m/s.
pub(super) const LOUDEST_SPEED: f32 = 30.0;
/// The speeds of a fall, in m/s, between which a landing is ever louder.
const LANDING_SPEED: [f32; 2] = [1.5, 10.0];
/// A car is in the water once that is up to this many metres below its centre.
const WADING: f32 = 0.3;
/// Only a hop takes a car off the ground towards its roof at this many m/s.
const HOPPING: f32 = 4.0;
/// The speeds, in m/s, from which a ball's bounce is heard, and is loudest.
const BOUNCE_SPEED: [f32; 2] = [2.0, 18.0];
/// A repair is heard as so many jobs, for the air gun and the hammer in turn.
const REPAIR_JOBS: f32 = 7.0;

#[derive(Clone, Copy)]
pub(super) struct Situation {
    /// Its speed downwards, if no wheel is on the ground.
    falling: Option<f32>,
    is_wet: bool,
    is_boosting: bool,
    is_hopping: bool,
    is_wreck: bool,
    broken_lamps: usize,
    lost_parts: usize,
    /// The job that the pit crew is on, from 1.
    repair_job: u8,
}

impl Situation {
    pub(super) fn of(info: &RaceInfo, car: &Telemetry) -> Self {
        let mut grounded = car.wheels.iter().filter(|wheel| wheel.contact.is_some()).peekable();
        Self {
            falling: grounded.peek().is_none().then_some(-car.velocity.y),
            is_wet: info.track.world().terrain().relief().depth(car.position.y - WADING) > 0.0
                || grounded.any(|wheel| wheel.surface == Surface::Water),
            is_boosting: car.boosting,
            is_hopping: info.mode().has_ball() && car.velocity.dot(car.rotation * Vec3::Y) > HOPPING,
            is_wreck: car.damage.wear == u8::MAX,
            broken_lamps: car.damage.lamps().into_iter().filter(|works| !works).count(),
            lost_parts: car.damage.lost_panels().count(),
            repair_job: (car.repair * REPAIR_JOBS).ceil() as u8,
        }
    }

    /// Each with its severity.
    pub(super) fn cues_since(self, before: Self, speed: f32) -> impl Iterator<Item = (CarCue, f32)> {
        let [softest, hardest] = LANDING_SPEED;
        let fall = before.falling.filter(|_| self.falling.is_none());
        let cues = [
            fall.map(|fall| (CarCue::Landing, (fall - softest) / (hardest - softest))),
            (self.is_wet && !before.is_wet).then_some((CarCue::Splash, speed / LOUDEST_SPEED)),
            (self.is_boosting && !before.is_boosting).then_some((CarCue::Boost, 1.0)),
            (self.is_hopping && !before.is_hopping && before.falling.is_none()).then_some((CarCue::Hop, 1.0)),
            (self.is_wreck && !before.is_wreck).then_some((CarCue::Wreck, 1.0)),
            (self.broken_lamps > before.broken_lamps).then_some((CarCue::Glass, 1.0)),
            (self.lost_parts > before.lost_parts).then_some((CarCue::LostPart, 1.0)),
            (self.repair_job > before.repair_job)
                .then_some((if self.repair_job % 2 == 1 { CarCue::AirGun } else { CarCue::Hammer }, 1.0)),
        ];
        cues.into_iter().flatten().filter(|(_, severity)| *severity > 0.0)
    }
}

/// What the ball has bounced off since the last frame, and how hard. A car's touch is an impact instead.
pub(super) fn bounce(info: &RaceInfo, before: &BallPose, now: &BallPose) -> Option<(CarCue, f32)> {
    /// Metres that it may have come away since.
    const NEAR: f32 = 1.0;
    let wall = info.track.arena()?.to_wall(now.position.xz());
    let ground = info.track.world().ground_under(now.position, Vec3::Y, 0.0);
    let surfaces = [
        (CarCue::Rebound, wall.normal.extend(0.0).xzy(), wall.distance),
        (CarCue::Bounce, ground.normal, (now.position - ground.point).dot(ground.normal)),
    ];
    surfaces.into_iter().find_map(|(cue, normal, distance)| {
        let ([softest, hardest], speed) = (BOUNCE_SPEED, -before.velocity.dot(normal));
        let has_bounced =
            distance < Ball::RADIUS + NEAR && speed > softest && now.velocity.dot(normal) >= 0.0;
        has_bounced.then_some((cue, speed / hardest))
    })
}
