//! People, and what they bring to a race.

use fastrand::Rng;
use glam::{Vec3, vec3};
use hairpin_render::{Finish, MeshData};

use super::{DARK_STEEL, DYED, Detail, STEEL, WHITEWASH, WINDOW, between, block, matte, panel, turned};

const SHIRTS: [u32; 10] =
    [0xc9493a, 0xe8e2d4, 0x3c6ea5, 0xe0b040, 0x2f3b4c, 0x5a9a82, 0xdd7f3c, 0xe8e2d4, 0x8fb4d0, 0xa8486a];
const TROUSERS: [u32; 3] = [0x2f3b52, 0x3a3633, 0x8a7c62];
const SKINS: [u32; 4] = [0xe8bd9a, 0xd19f78, 0xa06f4c, 0x6b4630];

fn one_of(colours: &[u32], rng: &mut Rng) -> Finish {
    matte(colours[rng.usize(..colours.len())])
}

/// The upper half of someone who faces +Z, from the hips. From afar it is two flat patches.
pub(super) fn torso(mesh: &mut MeshData, hips: Vec3, detail: Detail, rng: &mut Rng) {
    let (shirt, skin) = (one_of(&SHIRTS, rng), one_of(&SKINS, rng));
    let (shoulders, cheering) = (between(rng, [0.52, 0.66]), rng.f32() < 0.22);
    let head = hips + Vec3::Y * (shoulders + 0.19);
    if detail != Detail::Near {
        panel(mesh, hips + Vec3::Y * shoulders / 2.0, [0.5, shoulders], shirt);
        panel(mesh, head, [0.24, 0.28], skin);
        return;
    }
    let mut body = MeshData::new();
    turned(&mut body, hips, &[(0.21, 0.0), (0.28, shoulders - 0.08), (0.0, shoulders + 0.08)], 4, |_| shirt);
    body.ellipsoid(head, vec3(0.15, 0.17, 0.15), 4, skin);
    for side in [-1.0, 1.0].into_iter().filter(|_| cheering) {
        let shoulder = hips + vec3(side * 0.22, shoulders - 0.1, 0.0);
        body.tube([shoulder, shoulder + vec3(side * 0.16, 0.62, 0.1)], [0.07, 0.05], 3, shirt);
    }
    body.smooth(2.0);
    mesh.merge(&body);
}

pub(super) fn person(mesh: &mut MeshData, foot: Vec3, detail: Detail, rng: &mut Rng) {
    let hips = foot + Vec3::Y * between(rng, [0.8, 0.95]);
    let trousers = one_of(&TROUSERS, rng);
    let legs: &[(f32, f32)] =
        if detail == Detail::Near { &[(-0.1, 0.11), (0.1, 0.11)] } else { &[(0.0, 0.2)] };
    for &(x, girth) in legs {
        mesh.tube([foot + vec3(x * 1.3, -0.5, 0.0), hips + Vec3::X * x], [girth * 0.7, girth], 3, trousers);
    }
    torso(mesh, hips, detail, rng);
}

/// A knot of people, some under a parasol.
pub(super) fn spectators(detail: Detail, rng: &mut Rng) -> MeshData {
    let mut mesh = MeshData::new();
    for place in 0..9 {
        let foot = vec3(place as f32 * 0.62 - 2.5, 0.0, between(rng, [0.0, 0.5]) - (place % 2) as f32 * 0.9);
        person(&mut mesh, foot, detail, rng);
    }
    if rng.bool() {
        let pole = vec3(1.0, 0.0, -1.2);
        mesh.tube([pole - Vec3::Y, pole + Vec3::Y * 2.5], [0.03; 2], 3, STEEL);
        turned(&mut mesh, pole, &[(0.0, 2.4), (1.4, 2.25), (0.0, 2.8)], 7, |_| DYED);
    }
    mesh
}

/// The same inside a fence that is hung with banners.
pub(super) fn fenced(detail: Detail, rng: &mut Rng) -> MeshData {
    let mut mesh = spectators(detail, rng);
    let posts = [(-3.2, 1.0), (-1.07, 1.0), (1.07, 1.0), (3.2, 1.0), (3.2, -1.7), (0.0, -1.7), (-3.2, -1.7)];
    let posts = posts.map(|(x, z)| vec3(x, 0.0, z));
    for (number, &post) in posts.iter().enumerate() {
        let (next, [low, high]) = (posts[(number + 1) % posts.len()], [0.3, 0.95].map(|y| Vec3::Y * y));
        mesh.sheet(&[post + low, next + low, next + high, post + high], [DYED, WHITEWASH][number % 2]);
        if detail == Detail::Near {
            mesh.tube([post - Vec3::Y, post + Vec3::Y * 1.1], [0.05; 2], 3, STEEL);
        }
    }
    mesh
}

/// An open-sided tent with a pointed roof.
pub(super) fn tent(_: Detail, rng: &mut Rng) -> MeshData {
    const REACH: f32 = 2.9;
    let mut mesh = MeshData::new();
    let roof = [(0.0, 2.6), (REACH, 2.2), (REACH, 2.55), (0.9, 3.3), (0.0, 4.2)];
    turned(&mut mesh, Vec3::ZERO, &roof, 4, |band| if band == 1 { WHITEWASH } else { DYED });
    for corner in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z].map(|direction| direction * (REACH - 0.1)) {
        mesh.tube([corner - Vec3::Y, corner + Vec3::Y * 2.3], [0.05; 2], 3, WHITEWASH);
    }
    block(&mut mesh, Vec3::NEG_Y * 0.5, vec3(1.8, 1.35, 0.8), WHITEWASH);
    person(&mut mesh, vec3(0.3, 0.0, -0.9), Detail::Near, rng);
    mesh
}

/// A two-tone camper van, parked side on.
pub(super) fn camper(detail: Detail, _: &mut Rng) -> MeshData {
    const HALF_WIDTH: f32 = 0.95;
    let mut mesh = MeshData::new();
    let mut slab = |outline: &[(f32, f32)], half_width: f32, finish| {
        let outline: Vec<_> = outline.iter().map(|&(x, y)| vec3(x, y, -half_width)).collect();
        mesh.prism(&outline, Vec3::Z * half_width * 2.0, finish);
    };
    slab(&[(-2.3, 0.35), (2.3, 0.35), (2.4, 0.8), (2.3, 1.3), (-2.35, 1.3)], HALF_WIDTH, DYED);
    slab(
        &[(-2.35, 1.3), (2.3, 1.3), (2.0, 2.0), (1.6, 2.2), (-2.0, 2.2), (-2.25, 2.0)],
        HALF_WIDTH - 0.03,
        WHITEWASH,
    );
    slab(&[(1.3, 1.4), (2.29, 1.4), (2.07, 1.92), (1.3, 1.92)], HALF_WIDTH - 0.01, WINDOW);
    for x in [-1.5, -0.45, 0.6] {
        mesh.cuboid(vec3(x, 1.66, 0.0), vec3(0.85, 0.52, HALF_WIDTH * 2.0 - 0.02), WINDOW);
    }
    for axle in [-1.4, 1.4] {
        let ends = [-1.0, 1.0].map(|side| vec3(axle, 0.3, side * (HALF_WIDTH + 0.03)));
        mesh.cylinder(ends, 0.4, detail.pick([9, 5, 5]), DARK_STEEL);
    }
    mesh
}
