//! Tag's crown, the beam that shows where it is, and the bubble round a wearer who cannot lose it yet.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3, vec2};
use hairpin_render::{
    Camera, DecalShape, DrawList, Instance, Material, Mesh, MeshData, Particle, Renderer, Rgb,
};
use hairpin_room::RaceFrame;
use hairpin_sim::{Arena, CarId, Happening, World};

use super::{announced_ago, round};
use crate::land::ease;
use crate::scenery::bearing;

const GOLD: Rgb = Rgb::new(1.0, 0.6, 0.08);
const JEWELS: [Rgb; 2] = [Rgb::new(0.7, 0.02, 0.05), Rgb::new(0.03, 0.3, 0.8)];
const SHIELD: Rgb = Rgb::new(0.5, 0.8, 1.0);
const POINTS: u8 = 6;
/// Its radius in metres: on a car, and while it waits on the spot.
const WORN: f32 = 0.5;
const WAITING: f32 = 1.2;
/// Seconds in which it leaps to a new wearer.
const LEAP: f32 = 0.45;
/// The beam is so many blobs, each this many metres above the last.
const BEAM: (u8, f32) = (9, 6.0);

/// Over its wearer, or else over the spot.
pub(crate) fn place(arena: &Arena, frame: &RaceFrame) -> Vec3 {
    above(arena, frame, frame.status.crown)
}

fn above(arena: &Arena, frame: &RaceFrame, wearer: Option<CarId>) -> Vec3 {
    match wearer.and_then(|id| frame.car(id)) {
        Some((entrant, car)) => {
            car.position + Vec3::Y * (entrant.model.body_centre().y + entrant.model.size.y / 2.0 + 0.4)
        }
        None => arena.pitch().spot + Vec3::Y * 0.7,
    }
}

pub(super) struct Crown {
    mesh: Mesh,
    bubble: Mesh,
}

impl Crown {
    pub(super) fn new(renderer: &Renderer) -> Self {
        let mut bubble = MeshData::new();
        bubble.ellipsoid(Vec3::ZERO, Vec3::ONE, 24, Material::Glow.of(SHIELD * 0.4));
        bubble.smooth(1.0);
        Self { mesh: renderer.upload(&mesh()), bubble: renderer.upload(&bubble) }
    }

    pub(super) fn submit(
        &self,
        world: &World,
        arena: &Arena,
        frame: &RaceFrame,
        camera: &Camera,
        reduced: crate::Reduced,
        list: &mut DrawList,
    ) {
        let (seconds, wearer) = (frame.seconds as f32, frame.status.crown);
        let taken =
            frame.status.announcement.filter(|it| it.happening == Happening::CrownTaken && it.car == wearer);
        let (giver, leapt) =
            taken.map_or((wearer, 1.0), |taken| (taken.other, ease([0.0, LEAP], announced_ago(frame))));
        let hop = 6.0 * leapt * (1.0 - leapt) + 0.06 * (seconds * 3.0).sin();
        let position = above(arena, frame, giver).lerp(place(arena, frame), leapt) + Vec3::Y * hop;
        let [was, is] = [giver, wearer].map(|car| if car.is_some() { WORN } else { WAITING });
        let range = camera.position.distance(position) / camera.zoom();
        // It grows with distance, or it would be lost across an arena.
        let size = (was + (is - was) * leapt).max(range * 0.018);
        let rotation = Quat::from_rotation_y(seconds * 1.8) * Quat::from_rotation_z(0.1);
        let transform = Affine3A::from_scale_rotation_translation(Vec3::splat(size), rotation, position);
        list.add(&self.mesh, Instance { lamp: 0.03, ..Instance::at(transform) });

        // Its wearer must see past it.
        let strength = 0.12 + 0.88 * ease([10.0, 24.0], range);
        list.particles.extend((0..BEAM.0).map(|step| Particle {
            position: position + Vec3::Y * (size + BEAM.1 * (f32::from(step) - 0.3)),
            radius: 1.5 * size,
            streak: Vec3::Y * BEAM.1 * 2.0,
            colour: GOLD * 1.7,
            opacity: 0.6 * strength * (1.0 - f32::from(step) / f32::from(BEAM.0)),
            glow: 0.35,
            seed: 0.0,
        }));

        let car = wearer.and_then(|id| frame.car(id));
        let below = world.ground_under(car.map_or(position, |(_, car)| car.position), Vec3::Y, 0.0);
        let reach = car.map_or(3.5, |(entrant, _)| entrant.model.size.z * 0.5 + 0.9);
        let colour = if frame.status.is_crown_safe { SHIELD } else { GOLD };
        list.decals.push(round(DecalShape::Ring, (below.point, below.normal), reach, colour * 1.6, 0.8));
        if let Some((entrant, car)) = car.filter(|_| frame.status.is_crown_safe) {
            let scale = entrant.model.size * 0.5 + Vec3::new(1.0, 0.8, 0.8);
            let transform = Affine3A::from_scale_rotation_translation(scale, car.rotation, car.position);
            let pulse = if reduced.flashes { 0.0 } else { 0.06 * (seconds * 12.0).sin() };
            list.add(&self.bubble, Instance { opacity: 0.24 + pulse, ..Instance::at(transform) });
        }
    }
}

/// Its band has a radius of 1, and stands on the origin.
pub(super) fn mesh() -> MeshData {
    let gold = Material::Lamp.of(GOLD);
    let mut mesh = MeshData::new();
    let band = [(0.84, 0.0), (0.98, 0.0), (1.02, 0.08), (0.94, 0.17), (1.0, 0.48), (0.9, 0.48), (0.84, 0.0)];
    let sides = 4 * usize::from(POINTS);
    mesh.lathe(&band.map(|(x, y)| vec2(x, y)), sides, |ring| {
        if ring < 3 { Material::Lamp.of(GOLD * 0.6) } else { gold }
    });
    let at = |point: f32, radius: f32, height: f32| {
        bearing(TAU * point / f32::from(POINTS)) * radius + Vec3::Y * height
    };
    for number in 0..POINTS {
        let point = f32::from(number);
        let tip = at(point, 1.22, 1.25);
        let foot = [(-0.5, 0.95), (-0.25, 1.0), (0.0, 1.0), (0.25, 1.0), (0.5, 0.95), (0.0, 0.88)];
        mesh.loft(&[foot.map(|(aside, radius)| at(point + aside, radius, 0.48)), [tip; 6]], true, |_, _| {
            gold
        });
        mesh.ellipsoid(tip, Vec3::splat(0.13), 8, Material::Lamp.of(Rgb::new(1.0, 0.9, 0.6)));
        mesh.ellipsoid(
            at(point, 0.98, 0.36),
            Vec3::splat(0.14),
            6,
            Material::Glow.of(JEWELS[usize::from(number % 2)]),
        );
    }
    mesh.smooth(0.7);
    mesh
}
