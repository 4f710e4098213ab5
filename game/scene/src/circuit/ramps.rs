//! Ramps that stand on the land or on a road.

use glam::{Vec2, Vec3};
use hairpin_render::{Material, MeshData, Rgb, Vertex};
use hairpin_sim::{Face, Part};

use super::markings::CAUTION;
use super::structures::STUNT_COLOUR;
use crate::land::UNPAINTED;

const TREAD: Rgb = Rgb::hex(0x565b64);
/// The width of the coloured band along each edge, m.
const BORDER: f32 = 0.35;
/// An arrow's part of the width, and its height above the tread in metres.
const ARROW_WIDTH: f32 = 0.45;
const LIFT: f32 = 0.015;

/// `number` counts the faces of the same part.
pub(super) fn add(mesh: &mut MeshData, face: &Face, number: usize) {
    if face.part != Part::RampTop {
        // Each step of a slope has two sides, which are ribbed alike.
        let tone = if (number / 2).is_multiple_of(2) { 0.9 } else { 0.72 };
        mesh.polygon(&face.corners, Material::Matte.of(STUNT_COLOUR * tone));
        return;
    }
    // Its first edge runs across the slope. Turned so, the corners begin at the lower left.
    let (mut corners, mut normals) = (face.corners, face.normals);
    if corners[0].y + corners[1].y > corners[2].y + corners[3].y {
        corners.rotate_left(2);
        normals.rotate_left(2);
    }
    let mut patch = |outline: [(f32, f32); 4], lift: f32, colour: Rgb| {
        mesh.face(&outline.map(|(across, up)| {
            let blend = |[a, b, c, d]: [Vec3; 4]| a.lerp(b, across).lerp(d.lerp(c, across), up);
            let normal = blend(normals).normalize_or(Vec3::Y);
            let vertex = Vertex::new(blend(corners) + normal * lift, normal, Material::Ground.of(colour));
            Vertex { uv: Vec2::new(UNPAINTED, 0.3), ..vertex }
        }));
    };
    let border = BORDER / corners[0].distance(corners[1]);
    let tread = TREAD * if number.is_multiple_of(2) { 1.0 } else { 0.86 };
    for (from, to, colour) in
        [(0.0, border, STUNT_COLOUR), (border, 1.0 - border, tread), (1.0 - border, 1.0, STUNT_COLOUR)]
    {
        patch([(from, 0.0), (to, 0.0), (to, 1.0), (from, 1.0)], 0.0, colour);
    }
    let [left, right] = [0.5 - ARROW_WIDTH / 2.0, 0.5 + ARROW_WIDTH / 2.0];
    patch([(left, 0.05), (0.5, 0.55), (0.5, 0.95), (left, 0.45)], LIFT, CAUTION);
    patch([(0.5, 0.55), (right, 0.05), (right, 0.45), (0.5, 0.95)], LIFT, CAUTION);
}
