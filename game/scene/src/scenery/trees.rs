//! Trees and bushes. Leaves take the landscape's colour, darker low down where less sky reaches them.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec3, vec3};
use hairpin_render::{Finish, Material, MeshData, Rgb, Vertex};

use super::{Detail, bearing, between, matte, roughen, toned, turned, union};

const LEAVES: Finish = Material::Foliage.of(Rgb::WHITE);
const BARK: Finish = matte(0x5a4636);
const SNOW: Finish = matte(0xeef2f8);
/// Trunks start this far down, so that they reach the ground on a slope.
const ROOT: Vec3 = vec3(0.0, -1.2, 0.0);
/// The brightness of a crown's lowest leaves; the highest have 1.
const UNDERSIDE: f32 = 0.52;

/// One mass of leaves.
#[derive(Clone, Copy)]
struct Clump {
    centre: Vec3,
    radii: Vec3,
}

/// Clumps as one crown. Its shading is mostly that of a single ball, with a hint of each facet.
fn crown(clumps: &[Clump], detail: Detail, rng: &mut Rng) -> MeshData {
    let lowest = clumps.iter().map(|clump| clump.centre - clump.radii).fold(Vec3::MAX, Vec3::min);
    let highest = clumps.iter().map(|clump| clump.centre + clump.radii).fold(Vec3::MIN, Vec3::max);
    let whole = Clump { centre: lowest.midpoint(highest), radii: (highest - lowest) * vec3(0.45, 0.5, 0.45) };
    let mut balls = Vec::new();
    for clump in if detail == Detail::Far { std::slice::from_ref(&whole) } else { clumps } {
        let mut ball = MeshData::new();
        // Fewer sides enclose less, so the simpler levels are blown up to match.
        let radii = clump.radii * detail.pick([1.0, 1.08, 1.08]);
        ball.ellipsoid(clump.centre, radii, detail.pick([8, 5, 5]), LEAVES);
        roughen(&mut ball, clump.radii * 0.14, rng.u32(..));
        for vertex in &mut ball.vertices {
            let outward =
                |clump: &Clump| ((vertex.position - clump.centre) / clump.radii).normalize_or(Vec3::Y);
            let facet = vertex.normal * detail.pick([0.9, 0.0, 0.0]);
            vertex.normal = (outward(&whole) * 0.7 + outward(clump) + facet).normalize_or(Vec3::Y);
            let height = (vertex.position.y - lowest.y) / (highest.y - lowest.y);
            vertex.finish.colour = Rgb::grey(UNDERSIDE).mix(Rgb::WHITE, height * 1.2);
        }
        balls.push(ball);
    }
    union(&balls)
}

/// `count` clumps of about `radii`, spaced round a circle of radius `spread` at about `height`.
fn ring(count: usize, spread: f32, height: f32, radii: Vec3, rng: &mut Rng) -> Vec<Clump> {
    let clump = |index| {
        let outward = bearing(TAU * (index as f32 + 0.5 * rng.f32()) / count as f32);
        let centre =
            outward * spread * between(rng, [0.8, 1.15]) + Vec3::Y * (height + radii.y * (rng.f32() - 0.5));
        Clump { centre, radii: radii * between(rng, [0.8, 1.15]) }
    };
    (0..count).map(clump).collect()
}

/// A crown on a trunk that forks `fork` metres up, with a bough to each clump.
fn broadleaf(
    clumps: &[Clump],
    fork: f32,
    girth: f32,
    bark: Finish,
    detail: Detail,
    rng: &mut Rng,
) -> MeshData {
    let mut mesh = crown(clumps, detail, rng);
    let Some((top, others)) = clumps.split_last() else { return mesh };
    mesh.tube([ROOT, top.centre], [girth * 1.15, girth * 0.4], detail.pick([6, 4, 3]), bark);
    for clump in others.iter().filter(|_| detail == Detail::Near) {
        mesh.tube([Vec3::Y * fork, clump.centre], [girth * 0.5, girth * 0.25], 4, bark);
    }
    mesh
}

pub(super) fn oak(detail: Detail, rng: &mut Rng) -> MeshData {
    let mut clumps = ring(4, 2.3, 5.6, vec3(2.4, 2.0, 2.4), rng);
    clumps.push(Clump { centre: vec3(0.2, 7.8, 0.0), radii: vec3(2.8, 2.4, 2.8) });
    broadleaf(&clumps, 2.4, 0.42, BARK, detail, rng)
}

pub(super) fn birch(detail: Detail, rng: &mut Rng) -> MeshData {
    let mut clumps = ring(3, 1.1, 6.0, vec3(1.6, 2.1, 1.6), rng);
    clumps.push(Clump { centre: vec3(0.3, 8.8, 0.1), radii: vec3(1.6, 2.5, 1.6) });
    broadleaf(&clumps, 3.2, 0.22, matte(0xdcd6c8), detail, rng)
}

pub(super) fn poplar(detail: Detail, rng: &mut Rng) -> MeshData {
    let clumps = [
        Clump { centre: vec3(0.0, 5.0, 0.0), radii: vec3(1.7, 3.8, 1.7) },
        Clump { centre: vec3(0.1, 9.2, 0.0), radii: vec3(1.25, 4.6, 1.25) },
    ];
    broadleaf(&clumps, 2.0, 0.28, BARK, detail, rng)
}

pub(super) fn stone_pine(detail: Detail, rng: &mut Rng) -> MeshData {
    let mut clumps = ring(4, 2.7, 8.6, vec3(2.6, 1.15, 2.6), rng);
    clumps.push(Clump { centre: vec3(0.4, 9.7, 0.0), radii: vec3(3.0, 1.4, 3.0) });
    broadleaf(&clumps, 5.4, 0.34, matte(0x74523c), detail, rng)
}

pub(super) fn bush(detail: Detail, rng: &mut Rng) -> MeshData {
    let mut clumps = ring(2, 0.8, 0.35, vec3(0.8, 0.65, 0.8), rng);
    clumps.push(Clump { centre: vec3(0.0, 0.55, 0.0), radii: vec3(1.0, 0.9, 1.0) });
    crown(&clumps, detail.pick([Detail::Middle, Detail::Far, Detail::Far]), rng)
}

pub(super) fn fir(detail: Detail, rng: &mut Rng) -> MeshData {
    conifer(None, detail, rng)
}

pub(super) fn snowy_fir(detail: Detail, rng: &mut Rng) -> MeshData {
    conifer(Some(SNOW), detail, rng)
}

/// Tiers of drooping branches, each with a ragged hem.
fn conifer(cover: Option<Finish>, detail: Detail, rng: &mut Rng) -> MeshData {
    const HEIGHT: f32 = 13.0;
    const LOWEST: f32 = 1.5;
    const SPREAD: f32 = 3.1;
    let (tiers, sides) = detail.pick([(6, 10), (4, 6), (2, 5)]);
    let mut mesh = MeshData::new();
    for tier in 0..tiers {
        let up = tier as f32 / tiers as f32;
        let hem = LOWEST + (HEIGHT - LOWEST) * up * 0.95;
        let tip = (hem + (HEIGHT - LOWEST) * 1.8 / tiers as f32).min(HEIGHT);
        let radius = SPREAD * (1.0 - up * 0.88);
        let twist = rng.f32() * TAU;
        let circle = |part: f32| -> Vec<Vec3> {
            let point = |side: usize| {
                let notch = if detail == Detail::Near && side % 2 == 1 { 0.74 } else { 1.0 };
                let rim = bearing(twist + TAU * side as f32 / sides as f32) * radius * notch;
                (rim + Vec3::Y * (hem + (1.0 - notch) * radius * 0.6)).lerp(Vec3::Y * tip, part)
            };
            (0..sides).map(point).collect()
        };
        let needles = toned(LEAVES, 0.62 + 0.38 * up);
        let mut skirt = MeshData::new();
        match cover {
            Some(snow) => {
                skirt.loft(&[circle(0.0), circle(0.24), circle(1.0)], true, |band, _| [needles, snow][band])
            }
            None => skirt.loft(&[circle(0.0), circle(1.0)], true, |_, _| needles),
        }
        // A branch's root lies in the shade of the tier above.
        for vertex in
            skirt.vertices.iter_mut().filter(|vertex| vertex.position.y >= tip - 0.01 && tier + 1 < tiers)
        {
            vertex.finish = toned(vertex.finish, 0.6);
        }
        if detail == Detail::Near {
            skirt.loft(&[vec![Vec3::Y * (hem + 0.6); sides], circle(0.0)], true, |_, _| toned(LEAVES, 0.3));
        } else {
            skirt.smooth(1.4);
        }
        mesh.merge(&skirt);
    }
    if detail != Detail::Far {
        turned(&mut mesh, ROOT, &[(0.36, 0.0), (0.22, 4.0)], detail.pick([5, 3, 3]), |_| BARK);
    }
    mesh
}

pub(super) fn palm(detail: Detail, rng: &mut Rng) -> MeshData {
    const HEIGHT: f32 = 9.5;
    const FROND_LENGTH: f32 = 3.9;
    let mut mesh = MeshData::new();
    let spine = |up: f32| ROOT + vec3(1.4 * up * up, (HEIGHT - ROOT.y) * up, 0.0);
    let joints = detail.pick([7, 3, 1]);
    for joint in 0..joints {
        let [from, to] = [joint, joint + 1].map(|joint| joint as f32 / joints as f32);
        let bark = toned(matte(0x8f7558), if joint % 2 == 0 { 1.0 } else { 0.82 });
        mesh.tube(
            [spine(from), spine(to + 0.01)],
            [0.3 - 0.14 * from, 0.33 - 0.14 * to],
            detail.pick([6, 4, 3]),
            bark,
        );
    }
    let (fronds, joints) = detail.pick([(13, 4), (9, 3), (6, 2)]);
    for frond in 0..fronds {
        // The golden angle spreads any number of fronds evenly.
        let outward = bearing(frond as f32 * 2.4);
        let lift = 1.25 - 1.3 * frond as f32 / fronds as f32;
        let finish = toned(LEAVES, 0.62 + 0.3 * lift.max(0.0));
        let length = FROND_LENGTH * between(rng, [0.85, 1.1]);
        let across = |joint: usize| {
            let along = joint as f32 / joints as f32;
            let rib = spine(1.0) + (outward * along + Vec3::Y * (lift - 0.95 * along) * along * 0.8) * length;
            let half = outward.cross(Vec3::Y) * (0.1 + 2.0 * along * (1.0 - along));
            [rib + half, rib - half]
                .map(|edge| Vertex::new(edge, (Vec3::Y + outward * along).normalize(), finish))
        };
        let mut blade = MeshData::new();
        blade.grid(&(0..=joints).flat_map(across).collect::<Vec<_>>(), 2);
        mesh.merge(&blade);
        // The underside keeps the upper side's normals: the sun shines through.
        blade.indices.reverse();
        mesh.merge(&blade);
    }
    mesh
}
