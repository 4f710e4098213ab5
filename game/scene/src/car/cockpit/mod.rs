//! A car from its driver's seat: the `cabin`, the `steering` wheel with hands on it, and the `dials`.
//!
//! The wheel and the dials are laid out from the eye, so they look the same in a car of any size.

mod cabin;
mod dials;
mod steering;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use glam::{Affine3A, Quat, Vec2, Vec3};
use hairpin_render::{DrawList, Finish, Gpu, Instance, Mesh, MeshData, Vertex};
use hairpin_sim::{CarSpec, Telemetry};
use serde::Deserialize;

use self::cabin::Cabin;
pub(super) use self::cabin::{front_of_cabin, is_seen, keep_in_sight, outside};
use self::dials::Dials;
use self::steering::{Steering, WheelShape};
use super::design::Design;
use super::fit::Fit;
use super::shape::{Corner, Skin};
use crate::Instruments;
use crate::instruments::mirror_corners;

/// The middle of the dials on a dashboard, from the eye.
const DASH_PANEL: Vec3 = Vec3::new(0.0, -0.197, -0.61);
/// The same of a cabin's mirror, and its height.
const MIRROR: Vec3 = Vec3::new(0.098, 0.088, -0.28);
const MIRROR_HEIGHT: f32 = 0.031;

/// As `assets/bodies/README.md` describes it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CockpitDesign {
    eye: Vec3,
    /// Metres below the eye and ahead of it, and its radius.
    wheel: Vec3,
    wheel_shape: WheelShape,
    panel: PanelKind,
    cabin: Option<Cabin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PanelKind {
    Dials,
    Display,
    /// A display that turns with the wheel.
    OnWheel,
}

/// From the space that is laid out round the eye to the car's frame.
pub(super) fn seat(design: &Design, fit: &Fit) -> Affine3A {
    const REACH: f32 = 0.7; // m
    let mut eye = fit.place(design.cockpit.eye);
    let stretch = (eye.z - fit.place(design.cockpit.eye - Vec3::Z * REACH).z) / REACH;
    // Any smaller, and the mirror would be nearer than a camera sees.
    let scale = stretch.clamp(0.7, 1.4);
    if let Some(cabin) = design.cockpit.cabin {
        // In a tall car the driver sits low enough for the dials to stay on the dashboard.
        let scuttle = cabin.scuttle[0];
        eye.y = eye.y.min(fit.place(scuttle).y + (design.cockpit.eye.y - scuttle.y) * scale * 1.15);
    }
    Affine3A::from_scale_rotation_translation(Vec3::splat(scale), Quat::IDENTITY, eye)
}

/// The corners of its glass in the car's frame. A car with no roof has none.
pub(super) fn mirror(design: &Design, fit: &Fit) -> Option<[Vec3; 4]> {
    let corner = |corner: Vec2| seat(design, fit).transform_point3(corner.extend(MIRROR.z));
    design.has_roof().then(|| mirror_corners(MIRROR.truncate(), MIRROR_HEIGHT).map(corner))
}

/// What is inside one model of car, however it is painted.
pub(super) struct Cockpit {
    design: &'static CockpitDesign,
    seat: Affine3A,
    inside: Mesh,
    mirror_stalk: Mesh,
    steering: Steering,
    /// In kilometres and in miles.
    dials: [OnceLock<Dials>; 2],
}

impl Cockpit {
    pub(super) fn new(gpu: &Gpu, design: &'static Design, fit: &Fit) -> Self {
        let seat = seat(design, fit);
        Self {
            design: &design.cockpit,
            seat,
            inside: gpu.upload(&cabin::inside(design, fit)),
            mirror_stalk: gpu.upload(&cabin::mirror_stalk()),
            steering: Steering::new(gpu, &design.cockpit),
            dials: Default::default(),
        }
    }

    /// `body` places and paints the car.
    pub(super) fn submit(
        &self,
        gpu: &Gpu,
        (spec, car): (&CarSpec, &Telemetry),
        body: Instance,
        instruments: Instruments,
        list: &mut DrawList,
    ) {
        let seated = Instance { transform: body.transform * self.seat, ..body };
        if self.design.cabin.is_some() {
            list.add(&self.inside, body);
        }
        if instruments.has_cabin_mirror() {
            list.add(&self.mirror_stalk, seated);
        }
        let on_wheel = self.steering.submit(car, seated, list);
        let panel = match self.design.panel {
            PanelKind::OnWheel => on_wheel,
            _ => {
                let facing = Quat::from_rotation_arc(Vec3::NEG_Z, DASH_PANEL.normalize());
                let size = Vec3::splat(DASH_PANEL.length() * 0.93);
                seated.transform * Affine3A::from_scale_rotation_translation(size, facing, DASH_PANEL)
            }
        };
        let new = || Dials::new(gpu, self.design.panel, spec, instruments.in_miles);
        let dials = self.dials[usize::from(instruments.in_miles)].get_or_init(new);
        dials.submit(car, Instance { transform: panel, ..body }, list);
    }
}

/// Adds a skin all in one finish. `light` says how much of the sky a corner sees, from 0 to 1.
fn add_skin(mesh: &mut MeshData, skin: &Skin, finish: Finish, light: impl Fn(&Corner) -> f32) {
    let vertex = |corner: &Corner| {
        let finish = finish.material.of(finish.colour * light(corner));
        Vertex::new(corner.position, corner.normal.normalize_or(Vec3::Y), finish)
    };
    for face in &skin.faces {
        mesh.face(&Vec::from_iter(face.corners.iter().map(vertex)));
    }
}

/// For a rounded thing, which is lit from the windows above it.
fn from_above(corner: &Corner) -> f32 {
    0.65 + 0.35 * corner.normal.normalize_or_zero().y
}
