//! Lamps that stand still: those of masts and tunnels, and those that the scenery has.

use glam::{Affine3A, Vec3, vec3};
use hairpin_render::{DrawList, Lamp, Rgb};
use hairpin_sim::SceneryKind;

use super::Shine;
use crate::land::ease;

/// Halos and gleams fade out between these distances from the camera, m.
const HALO_RANGE: [f32; 2] = [420.0, 600.0];
const GLEAM_RANGE: [f32; 2] = [130.0, 220.0];

/// A lamp, in the frame of what it is fixed to, which stands on its origin and faces +Z.
pub(crate) struct Fixture {
    pub(super) position: Vec3,
    direction: Vec3,
    /// These three are as for a [`Lamp`].
    spread: f32,
    colour: Rgb,
    range: f32,
    /// Of its halo. With none it is out of sight, and has no gleam either.
    radius: Option<f32>,
    lights_ground: bool,
}

pub(super) const MAST: Fixture = Fixture {
    position: vec3(0.0, 12.2, 4.6),
    direction: vec3(0.0, -0.75, 0.66),
    spread: 1.3,
    colour: Rgb::new(2.9, 2.35, 1.6),
    range: 44.0,
    radius: Some(1.7),
    lights_ground: true,
};

/// For the cars. The tunnel itself has its light in its colours.
pub(super) const TUNNEL: Fixture = Fixture {
    position: vec3(0.0, 4.6, 0.0),
    direction: Vec3::NEG_Y,
    spread: 1.9,
    colour: Rgb::new(1.7, 1.2, 0.6),
    range: 17.0,
    radius: None,
    lights_ground: false,
};

const STREET_LAMP: Fixture = Fixture {
    position: vec3(0.0, 8.5, 1.35),
    direction: vec3(0.0, -0.82, 0.57),
    colour: Rgb::new(2.8, 1.75, 0.75),
    range: 27.0,
    radius: Some(1.15),
    spread: 1.45,
    ..MAST
};

const FLOODLIGHT: Fixture = Fixture {
    position: vec3(0.0, 19.1, 0.9),
    direction: vec3(0.0, -0.36, 0.93),
    spread: 1.25,
    colour: Rgb::new(2.3, 2.27, 2.15),
    range: 160.0,
    radius: Some(4.6),
    lights_ground: true,
};

/// Before a stand's seats or a garage's door, looking back at them.
const FRONT_LIGHT: Fixture = Fixture {
    position: vec3(0.0, 6.5, 9.0),
    direction: vec3(0.0, -0.4, -0.92),
    spread: 1.5,
    colour: Rgb::new(1.5, 1.2, 0.85),
    range: 24.0,
    radius: None,
    lights_ground: false,
};

const LANDMARK_LIGHT: Fixture = Fixture {
    position: vec3(0.0, 4.0, 34.0),
    direction: vec3(0.0, 0.4, -0.92),
    spread: 1.1,
    colour: Rgb::new(3.0, 2.3, 1.4),
    range: 100.0,
    ..FRONT_LIGHT
};

impl Fixture {
    pub(crate) fn of(kind: SceneryKind) -> Option<&'static Self> {
        use SceneryKind::*;
        match kind {
            LampPost => Some(&STREET_LAMP),
            Floodlight => Some(&FLOODLIGHT),
            Grandstand | Garage => Some(&FRONT_LIGHT),
            Windmill | Lighthouse | Chapel | Castle | BigWheel | StoneArch => Some(&LANDMARK_LIGHT),
            _ => None,
        }
    }

    pub(super) fn submit(&self, place: &Affine3A, shine: &Shine, list: &mut DrawList) {
        let position = place.transform_point3(self.position);
        let (direction, size) = place.transform_vector3(self.direction).normalize_and_length();
        let distance = position.distance(shine.eye);
        if distance > HALO_RANGE[1].max(11.0 * self.range) {
            return;
        }
        let height = (position.y - place.translation.y).max(0.5);
        list.lamps.push(Lamp {
            position,
            direction,
            spread: self.spread,
            colour: self.colour * shine.plainness,
            range: self.range * size,
            footing: self.lights_ground.then_some((height, Vec3::Y)),
        });
        let Some(radius) = self.radius else { return };
        let tint = self.colour * self.colour.0.max_element().recip();
        let facing = ease([-0.75, 0.15], direction.dot(shine.eye - position) / distance);
        let within = |[whole, gone]: [f32; 2]| ease([gone, whole], distance) * facing;
        shine.halo(position, radius * 1.9, tint, 0.5 * within(HALO_RANGE), list);
        shine.halo(position, radius * 0.7, tint * 3.0, within(HALO_RANGE), list);
        shine.gleam(position, height, radius * 0.2, tint * 1.1 * within(GLEAM_RANGE), list);
    }
}
