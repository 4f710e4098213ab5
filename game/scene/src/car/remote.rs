//! How a car of another server is drawn. Nothing can touch it, so it turns into a ghost as it comes close.

use glam::{Quat, Vec3};
use hairpin_sim::{CarSpec, Telemetry, World};

use super::{GHOST_OPACITY, clear_of_view};
use crate::land::ease;

/// From the followed car, in metres: it is solid beyond the first, and a ghost within the second.
const TURNS_GHOSTLY: [f32; 2] = [50.0, 25.0];
/// It is not drawn further from the camera than this. A watcher is sent hundreds.
const FURTHEST: f32 = 400.0;
/// Its place is a forecast, which may be a little above or below the road. Within the first of these heights it is put on the
/// ground, and beyond the second it is taken to be in the air.
const OFF_THE_GROUND: [f32; 2] = [0.5, 1.0];

/// `car` as it is drawn for a camera at `eye`, and how opaque. None if it is not.
pub(super) fn look(
    world: &World,
    model: &CarSpec,
    car: Telemetry,
    eye: Vec3,
    followed: Option<Vec3>,
) -> Option<(Telemetry, f32)> {
    let clear = followed.map_or(1.0, |followed| clear_of_view(eye, followed, car.position));
    if car.position.distance(eye) > FURTHEST || clear == 0.0 {
        return None;
    }
    let apart =
        car.position.distance(eye).min(followed.map_or(f32::MAX, |place| car.position.distance(place)));
    let [solid, ghost] = TURNS_GHOSTLY;
    let opacity = GHOST_OPACITY + (1.0 - GHOST_OPACITY) * ease([ghost, solid], apart);

    let up = car.rotation * Vec3::Y;
    let ground = world.ground_under(car.position, up, car.distance);
    let height = (car.position - ground.point).dot(ground.normal) - model.centre_of_mass_height;
    let is_upright = up.dot(ground.normal) > 0.8;
    let share = if is_upright { 1.0 - ease(OFF_THE_GROUND, height.abs()) } else { 0.0 };
    let rotation = Quat::from_rotation_arc(up, up.lerp(ground.normal, share).normalize()) * car.rotation;
    let position = car.position - ground.normal * (height * share);
    Some((Telemetry { position, rotation, ghost: false, ..car }, opacity * clear))
}
