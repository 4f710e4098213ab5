//! The shape of each prop. It fills the box that the simulation gives it, and stands on the origin.

use std::f32::consts::{FRAC_PI_2, PI};

use fastrand::Rng;
use glam::{Affine3A, Quat, Vec2, Vec3};
use hairpin_render::{Material, MeshData, Rgb};
use hairpin_sim::PropKind;

const STRAW: Rgb = Rgb::hex(0xd4_b4_62);
const WOOD: Rgb = Rgb::hex(0xb4_88_54);
const WHITE: Rgb = Rgb::hex(0xee_ec_e6);
const BLACK: Rgb = Rgb::hex(0x20_22_26);
/// Round shapes are shaded smoothly across edges that bend by less than this, rad.
const CREASE: f32 = 0.6;

pub(super) fn of(kind: PropKind, is_fine: bool) -> MeshData {
    let shape = match kind {
        PropKind::Cone => cone,
        PropKind::Bale => bale,
        PropKind::Barrel => barrel,
        PropKind::Crate => wooden_crate,
        PropKind::Board => board,
    };
    shape(kind.size(), is_fine)
}

fn cone(size: Vec3, is_fine: bool) -> MeshData {
    const BASE_HEIGHT: f32 = 0.04;
    /// Shares of its height, between which it is orange and white in turn.
    const BANDS: [f32; 6] = [0.0, 0.34, 0.5, 0.64, 0.78, 1.0];
    let [orange, white] = [Rgb::hex(0xf2_5a_10), WHITE].map(|colour| Material::Rubber.of(colour));
    let mut mesh = MeshData::new();
    let ring = |share: f32| Vec2::new(size.x * (0.42 - 0.36 * share), size.y * share);
    let profile = [&BANDS.map(ring)[..], &[Vec2::Y * size.y]].concat();
    mesh.lathe(
        &profile,
        if is_fine { 12 } else { 5 },
        |band| if matches!(band, 1 | 3) { white } else { orange },
    );
    mesh.smooth(CREASE);
    mesh.cuboid(Vec3::Y * BASE_HEIGHT / 2.0, size.with_y(BASE_HEIGHT), Material::Rubber.of(BLACK));
    mesh
}

/// Straw that bulges between two loops of twine.
fn bale(size: Vec3, is_fine: bool) -> MeshData {
    /// Each cross-section's place along the length and its girth, both as shares of the half size.
    const SECTIONS: [(f32, f32); 11] = [
        (-1.0, 0.82),
        (-0.92, 0.97),
        (-0.66, 1.0),
        (-0.48, 0.94),
        (-0.44, 0.94),
        (0.0, 1.02),
        (0.44, 0.94),
        (0.48, 0.94),
        (0.66, 1.0),
        (0.92, 0.97),
        (1.0, 0.82),
    ];
    const TWINE: [usize; 2] = [3, 6];
    const SIDE: [(f32, f32); 5] = [(1.0, -0.78), (1.02, -0.4), (1.03, 0.0), (1.02, 0.4), (1.0, 0.78)];
    let (mut mesh, half, mut random) = (MeshData::new(), size / 2.0, Rng::with_seed(1));
    if !is_fine {
        mesh.cuboid(Vec3::Y * half.y, size * 0.98, Material::Dyed.of(STRAW * 0.9));
        return mesh;
    }
    let quarter_turns = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter();
    let outline = Vec::from_iter(quarter_turns.flat_map(|turn| SIDE.map(|point| turn.rotate(point.into()))));
    let sections = SECTIONS.map(|(along, girth)| {
        Vec::from_iter(outline.iter().map(|point| {
            let rough = girth + 0.04 * (random.f32() - 0.5);
            Vec3::Y * half.y + half * Vec3::new(along, point.x * rough, point.y * rough)
        }))
    });
    // Stalks lie along it, so a strip keeps much of its shade from end to end.
    let strips = Vec::from_iter(outline.iter().map(|_| 0.72 + 0.2 * random.f32()));
    mesh.loft(&sections, true, |section, point| match TWINE.contains(&section) {
        true => Material::Matte.of(Rgb::hex(0x7c_40_20)),
        false => Material::Dyed.of(STRAW * (strips[point] + 0.1 * random.f32())),
    });
    for (end, outwards) in [(&sections[0], -1.0), (&sections[SECTIONS.len() - 1], 1.0)] {
        let middle = Vec3::new(outwards * half.x * 1.02, half.y, 0.0);
        for (&from, &to) in end.iter().zip(end.iter().cycle().skip(1)) {
            let corners = if outwards > 0.0 { [middle, from, to] } else { [middle, to, from] };
            mesh.polygon(&corners, Material::Dyed.of(STRAW * (0.66 + 0.2 * random.f32())));
        }
    }
    for _ in 0..40 {
        let root = sections[random.usize(..SECTIONS.len())][random.usize(..outline.len())];
        let outwards = (root - Vec3::Y * half.y).normalize() * 0.05;
        let tip = root + outwards + Vec3::new(random.f32() - 0.5, 0.2 * random.f32(), 0.0) * 0.24;
        mesh.sheet(&[root - Vec3::splat(0.009), root + Vec3::splat(0.009), tip], Material::Dyed.of(STRAW));
    }
    mesh
}

/// A steel drum with two hoops, a pale band between them, and a sunken lid.
fn barrel(size: Vec3, is_fine: bool) -> MeshData {
    /// Shares of its radius and of its height.
    const FINE: [(f32, f32); 16] = [
        (0.0, 0.02),
        (0.93, 0.02),
        (1.0, 0.0),
        (1.0, 0.03),
        (0.95, 0.04),
        (0.95, 0.3),
        (1.0, 0.33),
        (0.95, 0.36),
        (0.95, 0.64),
        (1.0, 0.67),
        (0.95, 0.7),
        (0.95, 0.96),
        (1.0, 0.97),
        (1.0, 1.0),
        (0.92, 0.97),
        (0.0, 0.97),
    ];
    const COARSE: [(f32, f32); 6] =
        [(0.0, 0.0), (1.0, 0.0), (1.0, 0.36), (1.0, 0.64), (1.0, 1.0), (0.0, 1.0)];
    let (shares, sides) = if is_fine { (&FINE[..], 16) } else { (&COARSE[..], 7) };
    let profile = Vec::from_iter(shares.iter().map(|(out, up)| Vec2::new(out * size.x / 2.0, up * size.y)));
    let (mut mesh, steel) = (MeshData::new(), Material::Metal.of(Rgb::hex(0x8c_90_94)));
    mesh.lathe(&profile, sides, |band| match (is_fine, band) {
        (true, 7) | (false, 2) => Material::Rubber.of(WHITE * 0.85),
        (true, 2 | 12) => steel,
        _ => Material::Paint.of(Rgb::WHITE),
    });
    mesh.smooth(if is_fine { 0.45 } else { 1.0 });
    if is_fine {
        let bung = Vec3::new(size.x * 0.28, size.y * 0.97, 0.0);
        mesh.cylinder([bung, bung + Vec3::Y * 0.025], 0.04, 8, steel);
    }
    mesh
}

/// Planks in a frame, with a brace across each face.
fn wooden_crate(size: Vec3, is_fine: bool) -> MeshData {
    const PLANKS: usize = 5;
    /// In shares of its side.
    const BEAM: f32 = 0.11;
    const RECESS: f32 = 0.035;
    let (mut cube, mut random) = (MeshData::new(), Rng::with_seed(2));
    let (frame, inner) = (Material::Dyed.of(WOOD), 0.5 - BEAM);
    let tops = [-FRAC_PI_2, FRAC_PI_2].map(Quat::from_rotation_x);
    for turn in [0.0, FRAC_PI_2, PI, -FRAC_PI_2].map(Quat::from_rotation_y).into_iter().chain(tops) {
        let mut face = MeshData::new();
        let square = |half: f32, depth: f32| {
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(x, y)| Vec3::new(x * half, y * half, depth))
        };
        face.loft(&[square(0.5, 0.5), square(inner, 0.5)], true, |_, side| {
            Material::Dyed.of(WOOD * if side % 2 == 0 { 1.0 } else { 0.88 })
        });
        if is_fine {
            let depth = 0.5 - RECESS;
            face.loft(&[square(inner, 0.5), square(inner, depth - 0.01)], true, |_, _| frame);
            face.polygon(&square(inner, depth - 0.01), Material::Matte.of(WOOD * 0.12));
            let width = 2.0 * inner / PLANKS as f32;
            for plank in 0..PLANKS {
                let middle = -inner + width * (plank as f32 + 0.5);
                let corners = square(inner, depth).map(|at| at.with_y(middle + at.y.signum() * width * 0.46));
                face.polygon(&corners, Material::Dyed.of(WOOD * (0.56 + 0.2 * random.f32())));
            }
            let cut = inner - BEAM * 0.7;
            let brace = [
                (-inner, -inner),
                (-cut, -inner),
                (inner, cut),
                (inner, inner),
                (cut, inner),
                (-inner, -cut),
            ];
            face.prism(&brace.map(|(x, y)| Vec3::new(x, y, depth)), Vec3::Z * RECESS * 0.8, frame);
        } else {
            face.polygon(&square(inner, 0.5), Material::Dyed.of(WOOD * 0.66));
        }
        cube.append(&face, Affine3A::from_quat(turn));
    }
    let mut mesh = MeshData::new();
    mesh.append(
        &cube,
        Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, Vec3::Y * size.y / 2.0),
    );
    mesh
}

/// A panel on two feet, with slanting red and white stripes on both sides.
fn board(size: Vec3, is_fine: bool) -> MeshData {
    const STRIPES: i32 = 7;
    const THICKNESS: f32 = 0.06;
    const RIM: f32 = 0.04;
    /// The gap under the panel, m.
    const GAP: f32 = 0.22;
    let (mut mesh, edge) = (MeshData::new(), Material::Rubber.of(WHITE * 0.8));
    mesh.cuboid(Vec3::Y * (GAP + size.y) / 2.0, Vec3::new(size.x, size.y - GAP, THICKNESS), edge);
    let (half, [bottom, top]) = (size.x / 2.0 - RIM, [GAP + RIM, size.y - RIM]);
    let (width, mut front) = (2.0 * half / STRIPES as f32, MeshData::new());
    for stripe in (-1..STRIPES).step_by(2) {
        let corners = [(0, bottom), (1, bottom), (2, top), (1, top)].map(|(by, y)| {
            Vec3::new(((stripe + by) as f32 * width - half).clamp(-half, half), y, THICKNESS / 2.0 + 0.006)
        });
        front.polygon(&corners, Material::Rubber.of(Rgb::hex(0xc8_2c_24)));
    }
    mesh.merge(&front);
    mesh.append(&front, Affine3A::from_rotation_y(PI));
    for x in [-0.36, 0.36].map(|share| share * size.x) {
        let dark = Material::Rubber.of(BLACK);
        mesh.cuboid(Vec3::new(x, GAP / 2.0, 0.0), Vec3::new(0.06, GAP, 0.05), dark);
        if is_fine {
            mesh.cuboid(Vec3::new(x, 0.03, 0.0), Vec3::new(0.16, 0.06, size.z), dark);
        }
    }
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mesh_fills_the_box_that_is_hit_and_a_distant_one_is_cheap() {
        for kind in PropKind::ALL {
            let (low, high) = of(kind, true).bounds();
            assert!(
                low.y.abs() < 0.08 && (high - low).abs_diff_eq(kind.size(), 0.35),
                "{kind:?}: {low} {high}"
            );
            assert!(of(kind, false).indices.len() <= 3 * 70, "{kind:?}");
        }
    }
}
