//! Boulders, buttes and a natural arch, in the landscape's colour of stone.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;
use glam::{Vec3, vec3};
use hairpin_render::{Finish, Material, MeshData, Rgb};

use super::{DYED, Detail, bearing, between, matte, roughen};

/// How each layer of sandstone differs from the landscape's colour, from the bottom up.
const STRATA: [Rgb; 7] = [
    Rgb::new(0.9, 0.9, 0.9),
    Rgb::new(0.72, 0.62, 0.6),
    Rgb::new(0.88, 0.8, 0.76),
    Rgb::new(0.62, 0.52, 0.52),
    Rgb::new(1.0, 1.0, 1.0),
    Rgb::new(0.8, 0.7, 0.66),
    Rgb::new(0.95, 1.0, 1.0),
];

fn stratum(layer: usize) -> Finish {
    Material::Dyed.of(STRATA[layer % STRATA.len()])
}

pub(super) fn rock(detail: Detail, rng: &mut Rng) -> MeshData {
    let boulders = [(vec3(0.0, 0.3, 0.0), vec3(1.4, 1.15, 1.1)), (vec3(1.2, 0.0, 0.6), vec3(0.8, 0.7, 0.9))];
    let mut mesh = MeshData::new();
    for (centre, radii) in boulders.into_iter().take(detail.pick([2, 1, 1])) {
        mesh.ellipsoid(centre, radii, detail.pick([7, 5, 5]), DYED);
    }
    roughen(&mut mesh, Vec3::splat(0.24), rng.u32(..));
    for vertex in &mut mesh.vertices {
        vertex.finish.colour = Rgb::grey(0.6).mix(Rgb::WHITE, vertex.position.y);
    }
    mesh
}

pub(super) fn snowy_rock(detail: Detail, rng: &mut Rng) -> MeshData {
    let mut mesh = rock(detail, rng);
    for top in mesh.vertices.iter_mut().filter(|vertex| vertex.normal.y > 0.62) {
        top.finish = matte(0xeef2f8);
    }
    mesh
}

/// A flat-topped tower of layered rock on a skirt of scree, about 20 m across.
pub(super) fn butte(height: f32, detail: Detail, rng: &mut Rng) -> MeshData {
    /// Radius, then height as a part of the whole. It starts well below the ground, to stand on any slope.
    const PROFILE: [(f32, f32); 11] = [
        (11.5, -0.9),
        (11.0, 0.0),
        (8.4, 0.2),
        (8.0, 0.36),
        (7.3, 0.39),
        (7.2, 0.58),
        (6.7, 0.63),
        (6.9, 0.72),
        (6.6, 0.92),
        (5.8, 1.0),
        (0.0, 1.03),
    ];
    const SIDES: usize = 16;
    // The same ribs run up every layer, as the weather cuts them. The scree is even.
    let ribs: Vec<f32> = (0..SIDES).map(|side| between(rng, [0.8, 1.0]) - 0.1 * (side % 2) as f32).collect();
    let layer = |&(radius, up): &(f32, f32)| -> Vec<Vec3> {
        let corner = |side: usize| {
            bearing(TAU * side as f32 / SIDES as f32)
                * vec3(1.0, 0.0, 0.78)
                * if up > 0.0 { ribs[side] } else { 0.85 }
        };
        (0..SIDES)
            .step_by(detail.pick([1, 2, 2]))
            .map(|side| corner(side) * radius + Vec3::Y * up * height)
            .collect()
    };
    let mut mesh = MeshData::new();
    mesh.loft(&PROFILE.iter().map(layer).collect::<Vec<_>>(), true, |layer, _| {
        stratum(layer + STRATA.len() - 1)
    });
    roughen(&mut mesh, vec3(0.3, 0.2, 0.3), rng.u32(..));
    mesh
}

pub(super) fn arch(_: Detail, rng: &mut Rng) -> MeshData {
    const JOINTS: usize = 16;
    const SIDES: usize = 7;
    const HALF_SPAN: f32 = 21.0;
    const RISE: f32 = 46.0;
    let section = |joint: usize| -> Vec<Vec3> {
        let angle = PI * joint as f32 / JOINTS as f32;
        let outward = vec3(angle.cos(), angle.sin(), 0.0);
        let centre = vec3(outward.x * HALF_SPAN, outward.y.max(0.0).powf(0.7) * RISE - 10.0, 0.0);
        let girth = 3.2 + (1.0 - outward.y) * if outward.x > 0.0 { 8.5 } else { 5.5 };
        let around = (0..SIDES).map(|side| bearing(TAU * side as f32 / SIDES as f32));
        around.map(|spoke| centre + (outward * spoke.x + Vec3::Z * spoke.z) * girth).collect()
    };
    let mut mesh = MeshData::new();
    mesh.loft(&(0..=JOINTS).map(section).collect::<Vec<_>>(), true, |joint, _| {
        stratum(joint.min(JOINTS - 1 - joint))
    });
    roughen(&mut mesh, Vec3::splat(0.8), rng.u32(..));
    mesh
}
