//! The steering wheel, and the gloves and sleeves that turn it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use hairpin_render::{DrawList, Gpu, Instance, Material, Mesh, MeshData, Rgb};
use hairpin_sim::Telemetry;
use serde::Deserialize;

use super::{CockpitDesign, PanelKind, add_skin, from_above};
use crate::car::finish::Finish;
use crate::car::shape::{Detail, Pod, Skin};

/// How many times further than the road wheels it turns, near the middle, and the most that hands can follow.
const RATIO: f32 = 4.5;
const MOST_TURN: f32 = 85_f32.to_radians();
/// The radius of the rim's section, m.
const GRIP: f32 = 0.0145;
/// The right elbow, from the wheel's middle.
const ELBOW: Vec3 = Vec3::new(0.25, -0.19, 0.3);
const LEATHER: Rgb = Rgb::hex(0x393a40);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum WheelShape {
    Round,
    /// With a wooden rim and bright spokes.
    Wooden,
    /// Two grips and no rim.
    Yoke,
}

pub(super) struct Steering {
    /// From the eye.
    column: Affine3A,
    radius: f32,
    wheel: Mesh,
    gloves: Mesh,
    /// From a wrist at the origin to an elbow at a z of 1.
    sleeve: Mesh,
}

/// Radians that the wheel is turned to the right.
pub(super) fn turn_of(car: &Telemetry) -> f32 {
    MOST_TURN * (car.wheels[0].steer_angle.midpoint(car.wheels[1].steer_angle) * RATIO / MOST_TURN).tanh()
}

impl Steering {
    pub(super) fn new(gpu: &Gpu, design: &CockpitDesign) -> Self {
        let (below, ahead, radius) = design.wheel.into();
        let column =
            Affine3A::from_rotation_translation(Quat::from_rotation_x(-0.36), vec3(0.0, -below, -ahead));
        let mut sleeve = MeshData::new();
        let arm =
            swept(&[(0.0, 0.026), (0.12, 0.033), (0.5, 0.038), (1.2, 0.043)].map(|(z, r)| (Vec3::Z * z, r)));
        add_skin(&mut sleeve, &arm, Material::Dyed.of(Rgb::grey(0.42)), from_above);
        Self {
            column,
            radius,
            wheel: gpu.upload(&wheel(design, radius)),
            gloves: gpu.upload(&gloves(radius)),
            sleeve: gpu.upload(&sleeve),
        }
    }

    /// `seated` is at the eye. Returns the place of a display on the wheel.
    pub(super) fn submit(&self, car: &Telemetry, seated: Instance, list: &mut DrawList) -> Affine3A {
        let turned = self.column * Affine3A::from_rotation_z(-turn_of(car));
        let placed = |transform| Instance { transform: seated.transform * transform, ..seated };
        list.add(&self.wheel, placed(turned).tinted(seated.accent));
        list.add(&self.gloves, placed(turned).tinted(seated.accent));
        for side in [vec3(-1.0, 1.0, 1.0), Vec3::ONE] {
            let wrist = turned.transform_point3(wrist(self.radius) * side);
            let (way, length) =
                (Vec3::from(self.column.translation) + ELBOW * side - wrist).normalize_and_length();
            let (scale, rotation) = (vec3(1.0, 1.0, length), Quat::from_rotation_arc(Vec3::Z, way));
            list.add(&self.sleeve, placed(Affine3A::from_scale_rotation_translation(scale, rotation, wrist)));
        }
        let (scale, place) = (Vec3::splat(self.radius * 3.0), vec3(0.0, self.radius * 0.3, 0.016));
        placed(turned * Affine3A::from_scale_rotation_translation(scale, Quat::IDENTITY, place)).transform
    }
}

fn wrist(radius: f32) -> Vec3 {
    vec3(radius + 0.028, -0.04, 0.075)
}

/// A smooth tube through points that each have their own radius.
fn swept(path: &[(Vec3, f32)]) -> Skin {
    const SIDES: u8 = 8;
    let mut frame = Quat::IDENTITY;
    let ring = |(index, &(centre, radius)): (usize, &(Vec3, f32))| {
        let along = (path[(index + 1).min(path.len() - 1)].0 - path[index.saturating_sub(1)].0).normalize();
        frame = (Quat::from_rotation_arc(frame * Vec3::Z, along) * frame).normalize();
        let way = |side: u8| Vec2::from_angle(TAU * f32::from(side % SIDES) / f32::from(SIDES));
        Vec::from_iter((0..=SIDES).map(|side| centre + frame * (way(side) * radius).extend(0.0)))
    };
    Skin::sheet(&Vec::from_iter(path.iter().enumerate().map(ring)), Finish::Trim)
}

fn pod(centre: Vec3, size: Vec3, boxy: f32) -> Skin {
    Pod::new(centre, size, boxy).build(Finish::Trim, Detail::Near)
}

/// It faces +z.
fn wheel(design: &CockpitDesign, radius: f32) -> MeshData {
    let mut mesh = MeshData::new();
    let mut add = |skin: Skin, finish| add_skin(&mut mesh, &skin, finish, from_above);
    let [leather, wood, dark, bright] = [LEATHER, Rgb::hex(0x7c4a26), Rgb::hex(0x46484f), Rgb::hex(0xa8acb4)]
        .map(|it| Material::Matte.of(it));
    let dyed = Material::Dyed.of(Rgb::grey(0.85));
    let arc = |from: f32, to: f32, steps: u8, grip: f32| {
        let angle = |step: u8| from + (to - from) * f32::from(step) / f32::from(steps);
        swept(&Vec::from_iter(
            (0..=steps).map(|step| ((Vec2::from_angle(angle(step)) * radius).extend(0.0), grip)),
        ))
    };
    if design.wheel_shape == WheelShape::Yoke {
        add(pod(vec3(0.0, 0.008, -0.004), vec3(1.75 * radius, 1.25 * radius, 0.03), 0.7), leather);
        for side in [-1.0, 1.0] {
            add(pod(vec3(side * radius, 0.0, 0.0), vec3(0.034, 1.35 * radius, 0.036), 0.4), leather);
            for (x, y, colour) in
                [(0.7, 0.45, 0xd83a2e), (0.7, 0.2, 0x2f7fe0), (0.42, -0.2, 0xe8c030), (0.16, -0.22, 0x3cb060)]
            {
                let button = pod(vec3(side * x * radius, y * radius, 0.012), vec3(0.016, 0.016, 0.01), 0.1);
                add(button, Material::Matte.of(Rgb::hex(colour)));
            }
        }
        return mesh;
    }
    let is_wooden = design.wheel_shape == WheelShape::Wooden;
    let (rim, spokes, grip) = if is_wooden { (wood, bright, GRIP * 0.82) } else { (leather, dark, GRIP) };
    add(arc(-FRAC_PI_2, 3.0 * FRAC_PI_2 + 0.15, 36, grip), rim);
    // It shows where straight ahead is.
    add(arc(FRAC_PI_2 - 0.055, FRAC_PI_2 + 0.055, 1, grip * 1.08), if is_wooden { leather } else { dyed });
    for angle in [-0.1, PI + 0.1, -FRAC_PI_2] {
        let way = Vec2::from_angle(angle);
        let corners = [vec2(0.0, -0.026), vec2(radius, -0.012), vec2(radius, 0.012), vec2(0.0, 0.026)];
        let mut spoke = Skin::default();
        spoke
            .add_flat(&corners.map(|at| way.rotate(at).extend(-0.015 * (1.0 - at.x / radius))), Finish::Trim);
        add(spoke, spokes);
    }
    add(pod(vec3(0.0, -0.004, -0.008), vec3(0.078, 0.072, 0.04), 0.15), leather);
    if design.panel != PanelKind::OnWheel {
        add(pod(vec3(0.0, -0.004, 0.01), vec3(0.03, 0.03, 0.01), 0.0), dyed);
    }
    mesh
}

/// Both, gripping at a quarter to three.
fn gloves(radius: f32) -> MeshData {
    let mut mesh = MeshData::new();
    let mut add = |skin: Skin, finish| add_skin(&mut mesh, &skin.with_left_half(), finish, from_above);
    let (cloth, pads) = (Material::Matte.of(Rgb::hex(0xc9c7c0)), Material::Dyed.of(Rgb::grey(0.8)));
    let limb = |path: &[(Vec3, f32)]| {
        let ((before, _), (tip, girth)) = (path[path.len() - 2], path[path.len() - 1]);
        let way = (tip - before).normalize();
        swept(&[path, &[(tip + way * girth * 0.6, girth * 0.7), (tip + way * girth, 1e-4)]].concat())
    };
    let at = |x: f32, y: f32, z: f32| vec3(radius + x, y, z);
    let hand = [(wrist(radius), 0.025), (at(0.026, -0.018, 0.045), 0.029), (at(0.02, 0.0, 0.018), 0.031)];
    add(limb(&hand), cloth);
    for (y, inset) in [(0.027, 0.004), (0.009, 0.001), (-0.009, 0.0), (-0.027, 0.002)] {
        let curl = [(0.022, 0.024), (0.027, -0.002), (0.013, -0.024), (-0.012, -0.022), (-0.021, -0.006)];
        add(limb(&curl.map(|(x, z)| (at(x - inset, y, z), 0.0105))), cloth);
        add(pod(at(0.028 - inset, y, 0.012), vec3(0.014, 0.014, 0.026), 0.1), pads);
    }
    add(
        limb(&[
            (at(0.014, -0.004, 0.05), 0.016),
            (at(-0.006, 0.016, 0.034), 0.013),
            (at(-0.02, 0.034, 0.014), 0.011),
        ]),
        cloth,
    );
    let cuff = (wrist(radius) - hand[1].0).normalize() * 0.012;
    add(
        swept(&[(wrist(radius) - cuff, 0.027), (wrist(radius), 0.03), (wrist(radius) + cuff * 1.5, 0.03)]),
        pads,
    );
    mesh
}
