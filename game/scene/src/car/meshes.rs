//! Turns a fitted design into the meshes that are drawn.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec3};
use hairpin_render::{Mesh, MeshData, Renderer};

use super::body::shadow_core;
use super::design::Design;
use super::finish::Finish;
use super::fit::Fit;
use super::shape::{Corner, Detail, Skin};
use super::wheel::{Spokes, wheel};

/// A model's meshes before they are uploaded, or after.
pub(super) struct Meshes<M> {
    /// By detail. The far one has its wheels built in, and the near one lacks its glazing.
    pub(super) bodies: [M; 3],
    pub(super) glazing: M,
    pub(super) shadow: M,
    pub(super) sharp_wheel: M,
    pub(super) blurred_wheel: M,
    pub(super) plain_wheel: M,
}

impl Meshes<MeshData> {
    pub(super) fn build(design: &Design, fit: &Fit, [near, middle, far]: &[Skin; 3]) -> Self {
        let mesh = |skin: &Skin| skin.to_mesh(|corner| daylight(fit, corner));
        let mut far = far.clone();
        let mut shadow = far.clone();
        far.add(standing_wheels(design, fit, Detail::Far));
        shadow.add(standing_wheels(design, fit, Detail::Middle));
        shadow.add(shadow_core(design, fit));
        Self {
            bodies: [near.only(|finish| finish.opacity().is_none()), middle.clone(), far]
                .each_ref()
                .map(mesh),
            glazing: mesh(&near.only(|finish| finish.opacity().is_some())),
            shadow: mesh(&shadow.refinished(Finish::Void)),
            sharp_wheel: wheel_mesh(design, fit, Spokes::Sharp, Detail::Near),
            blurred_wheel: wheel_mesh(design, fit, Spokes::Blurred, Detail::Near),
            plain_wheel: wheel_mesh(design, fit, Spokes::Blurred, Detail::Middle),
        }
    }

    pub(super) fn upload(&self, renderer: &Renderer) -> Meshes<Mesh> {
        Meshes {
            bodies: self.bodies.each_ref().map(|body| renderer.upload(body)),
            glazing: renderer.upload(&self.glazing),
            shadow: renderer.upload(&self.shadow),
            sharp_wheel: renderer.upload(&self.sharp_wheel),
            blurred_wheel: renderer.upload(&self.blurred_wheel),
            plain_wheel: renderer.upload(&self.plain_wheel),
        }
    }
}

/// Puts the right front wheel's mesh in the place of wheel `index`.
pub(super) fn mounting(fit: &Fit, index: usize, hub: Vec3, turned: Quat) -> Affine3A {
    let (front, own) = (&fit.axles[0], &fit.axles[index / 2]);
    let scale = Vec3::splat(own.radius / front.radius).with_x(own.width / front.width);
    let facing = Quat::from_rotation_y(if hub.x < 0.0 { PI } else { 0.0 });
    Affine3A::from_scale_rotation_translation(scale, turned * facing, hub)
}

pub(super) fn standing_wheels(design: &Design, fit: &Fit, detail: Detail) -> Skin {
    let wheel = wheel(&design.wheel, &fit.axles[0], Spokes::Blurred, detail);
    let mut wheels = Skin::default();
    for (index, hub) in fit.hubs().into_iter().enumerate() {
        wheels.add(wheel.clone().transformed(mounting(fit, index, hub, Quat::IDENTITY)));
    }
    wheels
}

fn wheel_mesh(design: &Design, fit: &Fit, spokes: Spokes, detail: Detail) -> MeshData {
    const DARK_AT_DEPTH: f32 = 0.14; // m behind the wheel's face
    let axle = &fit.axles[0];
    wheel(&design.wheel, axle, spokes, detail).to_mesh(|corner| {
        let in_rim = corner.position.with_x(0.0).length() < axle.radius * design.wheel.rim;
        if in_rim {
            (1.0 - (axle.width / 2.0 - corner.position.x) / DARK_AT_DEPTH).clamp(0.25, 1.0)
        } else {
            1.0
        }
    })
}

/// Less light reaches a body close to the ground.
pub(super) fn daylight(fit: &Fit, corner: &Corner) -> f32 {
    const FULL_FROM: f32 = 0.6; // m above the ground
    let low = (1.0 - (corner.position.y - fit.ground) / FULL_FROM).clamp(0.0, 1.0);
    1.0 - low * (0.55 - 0.35 * corner.normal.y)
}
