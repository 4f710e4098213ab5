//! What the weather and a roof do to a frame's sounds.

use glam::Vec3;
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{Blockers, BodyStyle, CarId, Conditions, Telemetry};

use super::listener::Microphone;
use super::mix::WeatherSound;

/// A tunnel or a bridge keeps the rain off when it is within so many metres overhead.
const SHELTER: f32 = 9.0;
/// Spray is loudest from this many m/s.
const FULL_SPRAY_SPEED: f32 = 45.0;
/// The share of its squeal that a tyre loses on a soaked road.
const WET_SQUEAL_LOSS: f32 = 0.7;

/// In a split screen it rains if it does on any view, and only when all are in closed cars is the outside muffled.
pub(super) fn heard(
    info: &RaceInfo,
    frame: &RaceFrame,
    views: &[(Microphone, Option<CarId>)],
    gain: f32,
) -> WeatherSound {
    let Conditions { rain, snow, .. } = frame.conditions;
    let is_exposed =
        rain + snow > 0.0 && views.iter().any(|(microphone, _)| !is_sheltered(info, microphone.position));
    let is_in_cabin = |(microphone, followed): &(Microphone, Option<CarId>)| {
        let car = followed.and_then(|car| frame.car(car));
        microphone.is_in_cockpit && car.is_some_and(|(entrant, _)| has_roof(entrant.model.body))
    };
    WeatherSound {
        rain: rain * f32::from(is_exposed),
        snow: snow * f32::from(is_exposed),
        is_in_cabin: !views.is_empty() && views.iter().all(is_in_cabin),
        gain,
    }
}

fn is_sheltered(info: &RaceInfo, place: Vec3) -> bool {
    let world = info.track.world();
    !world.is_enclosed() && world.cast(place, place + Vec3::Y * SHELTER, Blockers::Broad).is_some()
}

fn has_roof(body: BodyStyle) -> bool {
    !matches!(body, BodyStyle::Roadster | BodyStyle::Formula | BodyStyle::Kart)
}

/// From 0 to 1: the hiss of a car's tyres on a wet road, and of the water that they throw.
pub(super) fn spray(car: &Telemetry, conditions: &Conditions) -> f32 {
    let on_tarmac = car.wheels.iter().filter(|wheel| wheel.contact.is_some() && !wheel.surface.is_loose());
    conditions.wetness * (car.speed() / FULL_SPRAY_SPEED).min(1.0) * on_tarmac.count() as f32 / 4.0
}

/// The share of its squeal that a tyre keeps.
pub(super) fn squeal_share(conditions: &Conditions) -> f32 {
    1.0 - WET_SQUEAL_LOSS * conditions.wetness
}
