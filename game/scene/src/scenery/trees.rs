//! Firs and palms. Leaves take the landscape's colour, darker low down where less sky reaches them.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec3, vec3};
use hairpin_render::{Finish, Material, MeshData, Rgb, Vertex};

use super::shapes::blended;
use super::{Detail, bearing, between, matte, toned, turned};

pub(super) const LEAVES: Finish = Material::Foliage.of(Rgb::WHITE);
pub(super) const BARK: Finish = matte(0x5a4636);
const SNOW: Finish = matte(0xeef2f8);
/// Trunks start this far down, so that they reach the ground on a slope.
pub(super) const ROOT: Vec3 = vec3(0.0, -1.2, 0.0);

pub(super) fn fir(detail: Detail, rng: &mut Rng) -> MeshData {
    conifer(None, detail, rng)
}

pub(super) fn snowy_fir(detail: Detail, rng: &mut Rng) -> MeshData {
    conifer(Some(SNOW), detail, rng)
}

/// Tiers of drooping branches, each with a ragged hem. The branches are bright at their tips and dark under the next tier.
fn conifer(cover: Option<Finish>, detail: Detail, rng: &mut Rng) -> MeshData {
    const HEIGHT: f32 = 13.0;
    const LOWEST: f32 = 1.5;
    const SPREAD: f32 = 3.1;
    let (tiers, sides) =
        if detail == Detail::Fine { (12, 9) } else { detail.pick([(6, 10), (4, 6), (2, 5)]) };
    let mut mesh = MeshData::new();
    for tier in 0..tiers {
        let up = tier as f32 / tiers as f32;
        let hem = LOWEST + (HEIGHT - LOWEST) * up * 0.95;
        let tip = (hem + (HEIGHT - LOWEST) * (1.8 / tiers as f32).max(0.2)).min(HEIGHT);
        let (radius, twist) = (SPREAD * (1.0 - up * 0.88), rng.f32() * TAU);
        // Each point of the hem, and how far from there to the trunk the snow begins.
        let rim = Vec::from_iter((0..sides).map(|side| {
            let notch = if detail == Detail::Near && side % 2 == 1 { 0.62 } else { between(rng, [0.8, 1.0]) };
            let outward = bearing(twist + TAU * side as f32 / sides as f32) * radius * notch;
            (outward + Vec3::Y * (hem + (0.9 - notch) * radius * 0.6), between(rng, [0.03, 0.34]))
        }));
        let (apex, needles) = (Vec3::Y * tip, toned(LEAVES, 0.7 + 0.3 * up));
        // From afar, dark needles between the snow would be noise, so they are frosted.
        let frosted = cover.filter(|_| detail > Detail::Near).map(|_| matte(0x7f98a4));
        let (mut skirt, needles) = (MeshData::new(), frosted.unwrap_or(needles));
        if detail == Detail::Fine {
            rim.iter().for_each(|&(end, _)| {
                bough(&mut skirt, [apex, end], toned(needles, between(rng, [0.75, 1.0])), cover)
            });
        }
        let inner = if detail == Detail::Fine { 0.35 } else { 0.0 };
        let hem_line = Vec::from_iter(rim.iter().map(|(end, _)| end.lerp(Vec3::Y * hem, inner)));
        match cover.filter(|_| detail != Detail::Fine) {
            Some(snow) => {
                let snow_line = Vec::from_iter(rim.iter().map(|&(end, share)| end.lerp(apex, share)));
                skirt
                    .loft(&[&hem_line, &snow_line, &vec![apex; sides]], true, |band, _| [needles, snow][band])
            }
            None => {
                skirt.loft(&[&hem_line, &vec![apex; sides]], true, |_, _| toned(needles, 1.0 - 1.8 * inner))
            }
        }
        for vertex in &mut skirt.vertices {
            let shade = if tier + 1 < tiers { (vertex.position.y - hem).max(0.0) / (tip - hem) } else { 0.0 };
            vertex.finish = toned(vertex.finish, 1.0 - 0.7 * shade);
            let cone = vertex.position.with_y(0.0).normalize_or_zero() + Vec3::Y * 0.6;
            vertex.normal = (cone + vertex.normal * f32::from(detail == Detail::Fine)).normalize_or(Vec3::Y);
        }
        if detail <= Detail::Near && (tier < 3 || detail == Detail::Fine) {
            skirt.loft(&[vec![Vec3::Y * (hem + 0.6); sides], hem_line], true, |_, _| toned(LEAVES, 0.2));
        }
        mesh.merge(&skirt);
    }
    if detail != Detail::Far {
        turned(&mut mesh, ROOT, &[(0.36, 0.0), (0.22, 4.0)], detail.pick([5, 3, 3]), |_| BARK);
    }
    mesh
}

/// One branch of a fir, from the trunk to its end: a ridge that sags, with a saw-toothed fringe on each side.
fn bough(mesh: &mut MeshData, [root, end]: [Vec3; 2], needles: Finish, cover: Option<Finish>) {
    let across = (end - root).cross(Vec3::Y).with_y(0.0) * 0.24;
    let ridge = |along: f32| root.lerp(end, along) - Vec3::Y * (1.1 * along * (1.0 - along));
    for (from, to, width) in [(0.1, 0.78, 1.0), (0.5, 1.0, 0.7)] {
        let (start, finish) = (ridge(from), ridge(to) + Vec3::Y * 0.04);
        let [left, right] =
            [-width, width].map(|side| ridge(to - 0.1) + across * side - Vec3::Y * across.length() * 0.5);
        let fringe = toned(needles, 0.75);
        for mut face in [
            [(start, needles), (finish, needles), (left, fringe)],
            [(start, needles), (right, fringe), (finish, needles)],
        ] {
            blended(mesh, &face);
            face.reverse();
            blended(mesh, &face.map(|(corner, _)| (corner, toned(needles, 0.3))));
        }
        if let Some(snow) = cover {
            let [start, finish, left, right] =
                [start, finish, left, right].map(|corner| corner.lerp(start, 0.14) + Vec3::Y * 0.1);
            mesh.polygon(&[start, finish, left], snow);
            mesh.polygon(&[start, right, finish], snow);
        }
    }
}

pub(super) fn palm(detail: Detail, rng: &mut Rng) -> MeshData {
    const HEIGHT: f32 = 9.5;
    const FROND_LENGTH: f32 = 3.9;
    let mut mesh = MeshData::new();
    let spine = |up: f32| ROOT + vec3(1.4 * up * up, (HEIGHT - ROOT.y) * up, 0.0);
    let joints = if detail == Detail::Fine { 14 } else { detail.pick([7, 3, 1]) };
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
    let (fronds, joints) =
        if detail == Detail::Fine { (19, 13) } else { detail.pick([(13, 4), (9, 3), (6, 2)]) };
    for frond in 0..fronds {
        // The golden angle spreads any number of fronds evenly.
        let outward = bearing(frond as f32 * 2.4);
        let lift = 1.25 - 1.3 * frond as f32 / fronds as f32;
        let finish = toned(LEAVES, 0.55 + 0.28 * lift.max(0.0));
        let length = FROND_LENGTH * between(rng, [0.85, 1.1]);
        let across = |joint: usize| {
            let along = joint as f32 / joints as f32;
            let rib = spine(1.0) + (outward * along + Vec3::Y * (lift - 0.95 * along) * along * 0.8) * length;
            let half = outward.cross(Vec3::Y) * (0.1 + 2.0 * along * (1.0 - along));
            [rib + half, rib - half]
                .map(|edge| Vertex::new(edge, (Vec3::Y + outward * along).normalize(), finish))
        };
        let mut blade = MeshData::new();
        if detail == Detail::Fine {
            // Leaflets hang from each side of the rib.
            for (joint, side) in (0..joints).flat_map(|joint| [(joint, 0), (joint, 1)]) {
                let [near, far] = [joint, joint + 1].map(across);
                let [from, to] =
                    [near, far].map(|[a, b]| Vertex { position: a.position.midpoint(b.position), ..a });
                let hang = far[side].position - to.position;
                let end = to.position + hang * 1.25 + (to.position - from.position) * 0.5
                    - Vec3::Y * hang.length() * 0.6;
                let end = Vertex { position: end, finish: toned(finish, 1.1), ..to };
                blade.face(&[from, to, end]);
            }
        } else {
            blade.grid(&(0..=joints).flat_map(across).collect::<Vec<_>>(), 2);
        }
        mesh.merge(&blade);
        // The underside keeps the upper side's normals: the sun shines through.
        blade.indices.reverse();
        mesh.merge(&blade);
    }
    mesh
}
