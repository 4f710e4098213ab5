//! The meshes of one model of car, shared by all who drive it.

use std::f32::consts::PI;
use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3};
use hairpin_render::{DrawList, Instance, Mesh, MeshData, Renderer};
use hairpin_sim::CarSpec;

use super::body::{body, shadow_core};
use super::design::Design;
use super::finish::Finish;
use super::fit::Fit;
use super::number::race_number;
use super::pose::Pose;
use super::shape::{Corner, Detail, Skin};
use super::wheel::{Spokes, wheel};

/// Above this many radians a second, spokes blur.
const BLUR_SPIN: f32 = 22.0;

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
    /// `near` is the body at its finest.
    pub(super) fn build(design: &Design, fit: &Fit, near: &Skin) -> Self {
        let mesh = |skin: &Skin| skin.to_mesh(|corner| daylight(fit, corner));
        let opaque = |detail| body(design, fit, detail).only(|finish| finish != Finish::Screen);
        let mut far = opaque(Detail::Far);
        let mut shadow = far.clone();
        far.add(standing_wheels(design, fit, Detail::Far));
        shadow.add(standing_wheels(design, fit, Detail::Middle));
        shadow.add(shadow_core(design, fit));
        Self {
            bodies: [near.only(|finish| finish.opacity().is_none()), opaque(Detail::Middle), far]
                .each_ref()
                .map(mesh),
            glazing: mesh(&near.only(|finish| finish.opacity().is_some())),
            shadow: mesh(&shadow.refinished(Finish::Void)),
            sharp_wheel: wheel_mesh(design, fit, Spokes::Sharp, Detail::Near),
            blurred_wheel: wheel_mesh(design, fit, Spokes::Blurred, Detail::Near),
            plain_wheel: wheel_mesh(design, fit, Spokes::Blurred, Detail::Middle),
        }
    }

    fn upload(&self, renderer: &Renderer) -> Meshes<Mesh> {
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

pub(super) struct Model {
    spec: Arc<CarSpec>,
    pub(super) fit: Fit,
    meshes: Meshes<Mesh>,
    glazing_opacity: Option<f32>,
    /// The white parts of the body, which numbers are printed on.
    boards: Skin,
}

impl Model {
    pub(super) fn new(renderer: &Renderer, spec: &Arc<CarSpec>) -> Self {
        let (design, fit) = (Design::of(spec.body), Fit::of(spec));
        let near = body(design, &fit, Detail::Near);
        Self {
            spec: spec.clone(),
            meshes: Meshes::build(design, &fit, &near).upload(renderer),
            glazing_opacity: near.faces.iter().find_map(|face| face.finish.opacity()),
            boards: near.only(|finish| finish == Finish::White),
            fit,
        }
    }

    pub(super) fn is_of(&self, spec: &Arc<CarSpec>) -> bool {
        Arc::ptr_eq(&self.spec, spec) || self.spec == *spec
    }

    /// In the car's frame.
    pub(super) fn bonnet_camera(&self) -> Vec3 {
        self.fit.place(Design::of(self.spec.body).bonnet_camera)
    }

    pub(super) fn number(&self, renderer: &Renderer, number: u8) -> Mesh {
        let ink = race_number(number, &Design::of(self.spec.body).numbers, &self.fit, &self.boards);
        renderer.upload(&ink.to_mesh(|_| 1.0))
    }

    /// `instance` places and paints the body.
    pub(super) fn submit(&self, instance: Instance, pose: &Pose, detail: Detail, list: &mut DrawList) {
        let meshes = &self.meshes;
        if detail == Detail::Far {
            list.add(&meshes.bodies[detail as usize], instance);
            return;
        }
        list.add(&meshes.shadow, Instance { visible: false, ..instance });
        let instance = Instance { casts_shadow: false, ..instance };
        list.add(&meshes.bodies[detail as usize], instance);
        if let Some(opacity) = self.glazing_opacity.filter(|_| detail == Detail::Near) {
            list.add(&meshes.glazing, Instance { opacity: opacity * instance.opacity, ..instance });
        }
        for (index, wheel) in pose.wheels.iter().enumerate() {
            let mesh = match detail {
                Detail::Near if wheel.spin_rate.abs() < BLUR_SPIN => &meshes.sharp_wheel,
                Detail::Near => &meshes.blurred_wheel,
                _ => &meshes.plain_wheel,
            };
            let turned = Quat::from_rotation_y(-wheel.steer) * Quat::from_rotation_x(-wheel.angle);
            let transform = instance.transform * mounting(&self.fit, index, wheel.hub, turned);
            list.add(mesh, Instance { transform, ..instance });
        }
    }
}

/// Puts the right front wheel's mesh in the place of wheel `index`.
fn mounting(fit: &Fit, index: usize, hub: Vec3, turned: Quat) -> Affine3A {
    let (front, own) = (&fit.axles[0], &fit.axles[index / 2]);
    let scale = Vec3::splat(own.radius / front.radius).with_x(own.width / front.width);
    let facing = Quat::from_rotation_y(if hub.x < 0.0 { PI } else { 0.0 });
    Affine3A::from_scale_rotation_translation(scale, turned * facing, hub)
}

fn standing_wheels(design: &Design, fit: &Fit, detail: Detail) -> Skin {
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
fn daylight(fit: &Fit, corner: &Corner) -> f32 {
    const FULL_FROM: f32 = 0.6; // m above the ground
    let low = (1.0 - (corner.position.y - fit.ground) / FULL_FROM).clamp(0.0, 1.0);
    1.0 - low * (0.55 - 0.35 * corner.normal.y)
}
