//! Patches of shade that tie a car to the ground on every preset.

use glam::Vec3;
use hairpin_render::{Decal, DecalShape, DrawList, Rgb};

use super::fit::Fit;
use super::pose::Pose;

/// The height, in metres, at which the contact shadow of a flying car has gone.
const FADES_BY: f32 = 2.5;
const SHADE: Rgb = Rgb::new(0.004, 0.006, 0.014);

/// `sun` is the sun's direction, on a preset in which cars cast no real shadows.
pub(super) fn submit(fit: &Fit, pose: &Pose, opacity: f32, sun: Option<Vec3>, list: &mut DrawList) {
    let (ground, up) = pose.ground;
    let middle = pose.transform.transform_point3(fit.centre);
    let height = (middle - ground).dot(up);
    let below = middle - up * height;
    let strength = opacity * (1.0 - (height - fit.size.y / 2.0) / FADES_BY).clamp(0.0, 1.0);
    let forward = pose.transform.transform_vector3(Vec3::NEG_Z).reject_from(up).normalize_or(Vec3::NEG_Z);
    let right = forward.cross(up);
    let mut blob = |centre: Vec3, width: f32, length: f32, opacity: f32| {
        let (across, along) = (right * width / 2.0, forward * length / 2.0);
        list.decals.push(Decal {
            corners: [-across - along, across - along, across + along, along - across]
                .map(|corner| centre + corner),
            colour: SHADE,
            opacity: [opacity * strength; 2],
            shape: DecalShape::Blob,
        });
    };
    if let Some(sun) = sun {
        let cast = (-sun.reject_from(up) / sun.dot(up).max(0.3)) * height;
        let (wider, longer) = (cast.dot(right).abs(), cast.dot(forward).abs());
        blob(below + cast * 0.8, fit.size.x * 1.1 + wider * 1.5, fit.size.z * 1.05 + longer * 1.5, 0.5);
    }
    let open_wheeled = fit.headroom.is_infinite();
    blob(below, fit.size.x * 1.32, fit.size.z * 1.14, if open_wheeled { 0.6 } else { 0.8 });
}
