//! Rounded shapes whose corners are shared and whose colours blend, so that shade can be painted into them.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use hairpin_render::{Finish, MeshData, Vertex};

use super::bearing;

/// One cross-section of a [`column`]: its height, half its width and depth, and its finish.
pub(crate) type Ring = (f32, [f32; 2], Finish);

/// A smooth skin over upright `rings`, from the lowest. With four sides it has a flat front. A ring of no size closes it.
pub(crate) fn column(mesh: &mut MeshData, foot: Vec3, sides: usize, rings: &[Ring]) {
    // The corners lie outside the ellipse, so that few sides are not too thin.
    let swell = 1.0 / (TAU / 2.0 / sides as f32).cos().sqrt();
    let vertex = |ring: usize, side: usize| {
        let (height, [x, z], finish) = rings[ring];
        let [below, above] = [ring.saturating_sub(1), (ring + 1).min(rings.len() - 1)].map(|at| rings[at]);
        let slope = Vec2::new(above.0 - below.0, below.1[0] - above.1[0]).normalize_or(Vec2::X);
        let outward = bearing(TAU * ((side % sides) as f32 + 0.5) / sides as f32);
        let normal =
            if x == 0.0 { Vec3::Y * slope.y.signum() } else { outward * slope.x + Vec3::Y * slope.y };
        Vertex::new(foot + outward * vec3(x, 0.0, z) * swell + Vec3::Y * height, normal, finish)
    };
    let rows = (0..rings.len()).flat_map(|ring| (0..=sides).map(move |side| (ring, side)));
    let mut skin = MeshData::new();
    skin.grid(&Vec::from_iter(rows.map(|(ring, side)| vertex(ring, side))), sides + 1);
    let has_area = |triangle: &&[u32; 3]| {
        let [a, b, c] = triangle.map(|corner| skin.vertices[corner as usize].position);
        a != b && b != c && c != a
    };
    let indices = skin.indices.as_chunks().0.iter().filter(has_area).flatten().copied().collect();
    mesh.merge(&MeshData { indices, ..skin });
}

/// A smooth, open tube with a radius and a finish at each end.
pub(crate) fn limb(
    mesh: &mut MeshData,
    [from, to]: [Vec3; 2],
    radii: [f32; 2],
    sides: usize,
    ends: [Finish; 2],
) {
    let (axis, length) = (to - from).normalize_and_length();
    let mut tube = MeshData::new();
    column(&mut tube, Vec3::ZERO, sides, &[(0.0, [radii[0]; 2], ends[0]), (length, [radii[1]; 2], ends[1])]);
    mesh.append(&tube, Affine3A::from_rotation_translation(Quat::from_rotation_arc(Vec3::Y, axis), from));
}

/// A flat convex face with a finish for each corner.
pub(crate) fn blended(mesh: &mut MeshData, corners: &[(Vec3, Finish)]) {
    let [a, b, c] = [0, 1, 2].map(|corner| corners[corner].0);
    let normal = (b - a).cross(c - a).normalize_or(Vec3::Y);
    mesh.face(&Vec::from_iter(corners.iter().map(|&(corner, finish)| Vertex::new(corner, normal, finish))));
}

/// An upright rectangle from one foot to another, with a finish at the bottom and at the top. Seen from its front, `left`
/// is on the left.
pub(crate) fn wall(mesh: &mut MeshData, [left, right]: [Vec3; 2], height: f32, [low, high]: [Finish; 2]) {
    let up = Vec3::Y * height;
    blended(mesh, &[(left, low), (right, low), (right + up, high), (left + up, high)]);
}

/// A ball of radius 1 in twenty faces, turned by `twist` radians about +Y.
pub(crate) fn icosahedron(twist: f32, finish: Finish) -> MeshData {
    let belt = (0..10).map(|corner| {
        let height = if corner % 2 == 0 { 0.447 } else { -0.447 };
        bearing(twist + TAU * corner as f32 / 10.0) * 0.894 + Vec3::Y * height
    });
    let corners = belt.chain([Vec3::Y, Vec3::NEG_Y]);
    let faces = (0..5u32).flat_map(|step| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|on| (2 * step + on) % 10);
        [a, c, 10, a, b, c, b, d, c, b, 11, d]
    });
    let vertices = corners.map(|corner| Vertex::new(corner, corner.normalize(), finish)).collect();
    MeshData { vertices, indices: faces.collect() }
}
