//! The light of a car's lamps: their beams, their halos and their streaks on a wet road.

use glam::{Vec3, vec3};
use hairpin_render::{DrawList, Environment, Lamp, Rgb};

use super::finish::Finish;
use super::fit::Fit;
use super::pose::Pose;
use super::shape::Skin;
use crate::conditions::Shine;
use crate::land::ease;

const WHITE: Rgb = Rgb::new(0.92, 0.95, 1.0);
const RED: Rgb = Rgb::new(1.0, 0.028, 0.012);
/// The tail lamps' brightness, as a share of the brake lamps'.
const TAIL_SHARE: f32 = 0.46;

/// The light of a pair of lamps.
struct Beam {
    /// In the car's frame.
    direction: Vec3,
    /// These three are as for a [`Lamp`].
    spread: f32,
    range: f32,
    colour: Rgb,
    /// Of each lamp's halo, m, and its opacity.
    halo: (f32, f32),
    /// The brightness of each lamp's gleam.
    gleam: f32,
}

const BEAMS: [Beam; 2] = [
    Beam {
        direction: vec3(0.0, -0.08, -0.997),
        spread: 0.6,
        range: 85.0,
        colour: Rgb::new(3.6, 3.55, 3.3),
        halo: (0.62, 0.85),
        gleam: 2.4,
    },
    Beam {
        direction: vec3(0.0, -0.35, 0.937),
        spread: 1.35,
        range: 8.0,
        colour: Rgb::new(2.6, 0.08, 0.03),
        halo: (0.5, 1.5),
        gleam: 3.4,
    },
];

/// The right-hand head lamp and tail lamp, in the car's frame.
#[derive(Clone, Copy)]
pub(super) struct Lamps([Vec3; 2]);

impl Lamps {
    /// The outermost count most, and those on a cab not at all. A body with none at one end is taken to have them low on its nose or
    /// its tail.
    pub(super) fn of(skin: &Skin, fit: &Fit) -> Self {
        /// Of the body's length, from its middle.
        const NEAR_THE_END: f32 = 0.25;
        Self([(Finish::Headlamp, -1.0), (Finish::BrakeLamp, 1.0)].map(|(finish, end)| {
            let faces = skin.faces.iter().filter(|face| face.finish == finish);
            let corners = faces.flat_map(|face| &face.corners).map(|corner| corner.position);
            let (sum, weight) = corners
                .filter(|corner| (corner.z - fit.centre.z) * end > NEAR_THE_END * fit.size.z)
                .map(|corner| (corner.with_x(corner.x.abs()), corner.x.powi(2) + 1e-4))
                .fold((Vec3::ZERO, 0.0), |(sum, total), (it, weight)| (sum + it * weight, total + weight));
            if weight > 0.0 { sum / weight } else { fit.centre + fit.size * vec3(0.14, -0.2, 0.48 * end) }
        }))
    }

    /// `working` is by corner: front left, front right, rear left, rear right. `presence` is from 0 to 1.
    pub(super) fn submit(
        &self,
        pose: &Pose,
        (working, presence): ([bool; 4], f32),
        (environment, shine): (&Environment, &Shine),
        list: &mut DrawList,
    ) {
        let levels = [1.0, TAIL_SHARE + (1.0 - TAIL_SHARE) * pose.brake_lamps];
        let (ground, up) = pose.ground;
        for (end, (beam, tint)) in BEAMS.iter().zip([WHITE, RED]).enumerate() {
            let (level, direction) =
                (levels[end] * presence, pose.transform.transform_vector3(beam.direction));
            let (mut sum, mut count) = (Vec3::ZERO, 0.0);
            for side in (0..2).filter(|side| working[2 * end + side]) {
                let position =
                    pose.transform.transform_point3(self.0[end] * vec3([-1.0, 1.0][side], 1.0, 1.0));
                (sum, count) = (sum + position, count + 1.0);
                let facing =
                    level * ease([-0.1, 0.75], direction.dot((shine.eye - position).normalize_or_zero()));
                shine.halo(position, beam.halo.0, tint * 1.7, beam.halo.1 * facing, list);
                shine.gleam(
                    position,
                    (position - ground).dot(up).max(0.2),
                    0.2,
                    tint * beam.gleam * facing,
                    list,
                );
            }
            if count > 0.0 && environment.darkness > 0.0 {
                let position = sum / count + direction * 0.15;
                list.lamps.push(Lamp {
                    position,
                    direction,
                    spread: beam.spread,
                    colour: beam.colour * (level * environment.darkness * (0.2 + 0.4 * count)),
                    range: beam.range,
                    footing: Some(((position - ground).dot(up).max(0.2), up)),
                });
            }
        }
    }
}
