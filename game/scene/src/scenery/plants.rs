//! Small growing things, and what is harvested from them.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec3, vec3};
use hairpin_render::{Finish, Material, MeshData, Rgb, Vertex};

use super::{DYED, Detail, TIMBER, bearing, between, matte, toned};

/// A blade that shows from both sides and is lit like the ground that it grows from.
fn blade(mesh: &mut MeshData, root: Vec3, tip: Vec3, width: f32, finish: Finish) {
    let half = (tip - root).cross(Vec3::Y).normalize_or(Vec3::X) * width / 2.0;
    let corner = |position, brightness| Vertex::new(position, Vec3::Y, toned(finish, brightness));
    let [left, right, top] = [corner(root - half, 0.6), corner(root + half, 0.6), corner(tip, 1.0)];
    mesh.face(&[left, right, top]);
    mesh.face(&[right, left, top]);
}

pub(super) fn grass(_: Detail, rng: &mut Rng) -> MeshData {
    let mut mesh = MeshData::new();
    for index in 0..9 {
        let outward = bearing(index as f32 * 2.4);
        let root = outward * between(rng, [0.05, 0.45]) - Vec3::Y * 0.1;
        blade(&mut mesh, root, root + outward * 0.25 + Vec3::Y * between(rng, [0.5, 0.95]), 0.16, DYED);
    }
    mesh
}

pub(super) fn flowers(_: Detail, rng: &mut Rng) -> MeshData {
    let mut mesh = MeshData::new();
    for index in 0..6 {
        let root = bearing(index as f32 * 2.4) * between(rng, [0.2, 1.0]);
        let head = root + vec3(0.04, between(rng, [0.45, 0.75]), 0.03);
        blade(&mut mesh, root - Vec3::Y * 0.1, head, 0.07, matte(0x6f8a42));
        mesh.ellipsoid(head, vec3(0.11, 0.09, 0.11), 3, Material::Foliage.of(Rgb::WHITE));
    }
    mesh
}

pub(super) fn cactus(detail: Detail, rng: &mut Rng) -> MeshData {
    let sides = detail.pick([7, 4, 4]);
    let mut mesh = MeshData::new();
    let mut limb = |joints: &[Vec3], radius: f32| {
        joints.windows(2).for_each(|pair| mesh.tube([pair[0], pair[1]], [radius; 2], sides, DYED));
        joints[1..].iter().for_each(|&joint| mesh.ellipsoid(joint, Vec3::splat(radius), sides, DYED));
    };
    limb(&[Vec3::NEG_Y, Vec3::Y * between(rng, [4.6, 5.6])], 0.38);
    let arms = rng.usize(2..=3);
    for arm in 0..arms {
        let shoulder = Vec3::Y * between(rng, [1.5, 2.8]);
        let elbow = shoulder + bearing(TAU * arm as f32 / arms as f32) * 1.1 + Vec3::Y * 0.3;
        limb(&[shoulder, elbow, elbow + Vec3::Y * between(rng, [1.1, 1.8])], 0.27);
    }
    mesh.smooth(1.0);
    mesh
}

pub(super) fn hay_bale(_: Detail, _: &mut Rng) -> MeshData {
    let mut mesh = MeshData::new();
    mesh.cylinder([vec3(-0.7, 0.7, 0.0), vec3(0.7, 0.7, 0.0)], 0.85, 9, DYED);
    mesh.smooth(0.8);
    mesh
}

pub(super) fn log_pile(detail: Detail, rng: &mut Rng) -> MeshData {
    const RADIUS: f32 = 0.32;
    const LAYERS: usize = 3;
    let mut mesh = MeshData::new();
    for layer in 0..LAYERS {
        let logs = LAYERS + 1 - layer;
        for log in 0..logs {
            let centre = vec3(log as f32 * 2.0 + 1.0 - logs as f32, 0.6 + layer as f32 * 1.7, 0.0) * RADIUS;
            let ends = [-1.0, 1.0].map(|end| centre + Vec3::Z * end * between(rng, [1.9, 2.3]));
            mesh.cylinder(ends, RADIUS, detail.pick([7, 4, 4]), TIMBER);
        }
    }
    for cut in mesh.vertices.iter_mut().filter(|vertex| vertex.normal.z.abs() > 0.9) {
        cut.finish = matte(0xd2b080);
    }
    mesh
}
