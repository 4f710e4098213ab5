//! Knots of people, and what they bring to a race.

use fastrand::Rng;
use glam::{Affine3A, Vec3, vec3};
use hairpin_render::MeshData;

use super::people::person;
use super::{DARK_STEEL, DYED, Detail, STEEL, WHITEWASH, WINDOW, between, block, turned};

/// A knot of people, some under a parasol.
pub(super) fn spectators(detail: Detail, rng: &mut Rng) -> MeshData {
    let mut mesh = MeshData::new();
    // In twos and threes, and one of them a child.
    for (place, x) in [-2.3, -1.9, -1.4, -0.3, 0.15, 0.65, 1.7, 2.25].into_iter().enumerate() {
        let foot = vec3(x, 0.0, between(rng, [-0.1, 0.3]) - (place % 2) as f32 * 0.8);
        let (mut one, size) = (MeshData::new(), if place == 4 { 0.7 } else { between(rng, [0.95, 1.06]) });
        person(&mut one, Vec3::ZERO, detail, rng);
        mesh.append(&one, Affine3A::from_translation(foot) * Affine3A::from_scale(Vec3::splat(size)));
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
        if detail <= Detail::Near {
            mesh.tube([post - Vec3::Y, post + Vec3::Y * 1.1], [0.05; 2], 3, STEEL);
        }
    }
    mesh
}

/// An open-sided tent with a pointed roof.
pub(super) fn tent(detail: Detail, rng: &mut Rng) -> MeshData {
    const REACH: f32 = 2.9;
    let mut mesh = MeshData::new();
    let roof = [(0.0, 2.6), (REACH, 2.2), (REACH, 2.55), (0.9, 3.3), (0.0, 4.2)];
    turned(&mut mesh, Vec3::ZERO, &roof, 4, |band| if band == 1 { WHITEWASH } else { DYED });
    for corner in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z].map(|direction| direction * (REACH - 0.1)) {
        mesh.tube([corner - Vec3::Y, corner + Vec3::Y * 2.3], [0.05; 2], 3, WHITEWASH);
    }
    block(&mut mesh, Vec3::NEG_Y * 0.5, vec3(1.8, 1.35, 0.8), DYED);
    if detail == Detail::Fine {
        block(&mut mesh, Vec3::Y * 0.85, vec3(1.95, 0.05, 0.95), WHITEWASH);
        super::advert(&mut mesh, vec3(0.0, 0.52, 0.42), 0.32, 7);
        for x in [-0.7, -0.45, 0.1, 0.3, 0.65] {
            mesh.cylinder([vec3(x, 0.9, 0.1), vec3(x, 1.1 + 0.1 * x, 0.1)], 0.06, 5, STEEL);
        }
    }
    person(&mut mesh, vec3(0.3, 0.0, -0.9), detail, rng);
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
