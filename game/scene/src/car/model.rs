//! One model of car, shared by all who drive it.

use std::sync::Arc;

use glam::{Quat, Vec3};
use hairpin_render::{DrawList, Instance, Mesh, Particle, Renderer, Rgb};
use hairpin_sim::CarSpec;

use super::body::body;
use super::design::Design;
use super::finish::Finish;
use super::fit::Fit;
use super::meshes::{Meshes, mounting};
use super::pose::Pose;
use super::shape::{Detail, Skin};
use super::tier::Tier;

/// Above this many radians a second, spokes blur.
const BLUR_SPIN: f32 = 22.0;
/// The glare round a lit brake lamp, which shows on every preset and against red paint.
const GLARE: Rgb = Rgb::new(1.6, 0.05, 0.02);
const GLARE_RADIUS: f32 = 0.3; // m
const GLARE_OPACITY: f32 = 0.45;

pub(super) struct Model {
    spec: Arc<CarSpec>,
    pub(super) fit: Fit,
    meshes: Meshes<Mesh>,
    glazing_opacity: Option<f32>,
    /// The middle of the right-hand brake lamps.
    brake_lamp: Vec3,
    /// The white parts of the near and the middle body, which numbers are printed on.
    boards: [Skin; 2],
}

impl Model {
    pub(super) fn new(renderer: &Renderer, spec: &Arc<CarSpec>) -> Self {
        let (design, fit) = (Design::of(spec.body), Fit::of(spec));
        let skins = Detail::ALL.map(|detail| body(design, &fit, detail));
        let [near, middle, _] = &skins;
        let mut lamps = near.only(|finish| finish == Finish::BrakeLamp);
        Self {
            spec: spec.clone(),
            meshes: Meshes::build(design, &fit, &skins).upload(renderer),
            glazing_opacity: near.faces.iter().find_map(|face| face.finish.opacity()),
            brake_lamp: lamps.split_off(|point| point.x - fit.size.x / 6.0).centroid(),
            boards: [near, middle].map(|skin| skin.only(|finish| finish == Finish::White)),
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

    /// For the near and the middle body.
    pub(super) fn number(&self, renderer: &Renderer, number: u8) -> [Mesh; 2] {
        self.boards.each_ref().map(|boards| {
            let mut ink = Skin::default();
            for label in Design::of(self.spec.body).labels.iter().filter(|label| label.text.is_none()) {
                ink.add(label.print_number(number, &self.fit, boards));
            }
            renderer.upload(&ink.to_mesh(|_| 1.0))
        })
    }

    /// Seen only from behind.
    pub(super) fn glare(&self, pose: &Pose, eye: Vec3, opacity: f32, list: &mut DrawList) {
        for side in [-1.0, 1.0] {
            let position = pose.transform.transform_point3(self.brake_lamp * Vec3::new(side, 1.0, 1.0));
            let facing = (eye - position).normalize_or_zero().dot(pose.transform.transform_vector3(Vec3::Z));
            let opacity = GLARE_OPACITY * opacity * pose.brake_lamps * facing;
            if opacity > 0.0 {
                list.particles.push(Particle {
                    position,
                    radius: GLARE_RADIUS,
                    colour: GLARE,
                    opacity,
                    glow: 1.0,
                    ..Particle::default()
                });
            }
        }
    }

    /// `instance` places and paints the body.
    pub(super) fn submit(&self, instance: Instance, pose: &Pose, tier: Tier, list: &mut DrawList) {
        let meshes = &self.meshes;
        let body = &meshes.bodies[tier.body() as usize];
        if tier == Tier::Distant {
            list.add(body, instance);
            return;
        }
        list.add(&meshes.shadow, Instance { visible: false, ..instance });
        let instance = Instance { casts_shadow: false, ..instance };
        list.add(body, instance);
        if let Some(opacity) = self.glazing_opacity.filter(|_| tier == Tier::Showpiece) {
            list.add(&meshes.glazing, Instance { opacity: opacity * instance.opacity, ..instance });
        }
        for (index, wheel) in pose.wheels.iter().enumerate() {
            let mesh = match tier {
                Tier::Middling | Tier::Distant => &meshes.plain_wheel,
                _ if wheel.spin_rate.abs() < BLUR_SPIN => &meshes.sharp_wheel,
                _ => &meshes.blurred_wheel,
            };
            let turned = Quat::from_rotation_y(-wheel.steer) * Quat::from_rotation_x(-wheel.angle);
            let transform = instance.transform * mounting(&self.fit, index, wheel.hub, turned);
            list.add(mesh, Instance { transform, ..instance });
        }
    }
}
