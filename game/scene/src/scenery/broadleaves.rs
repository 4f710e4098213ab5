//! Trees with a crown, and bushes. A crown is a few smooth masses with sprays of leaves over them, and is lit mostly as
//! one ball. Leaves take the landscape's colour: warm where the sky reaches them, and dark and cool within.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Quat, Vec3, Vec3Swizzles, vec3};
use hairpin_render::{Finish, MeshData, Rgb, Vertex};
use hairpin_sim::{SceneryForm, SceneryKind};

use super::shapes::{column, icosahedron, limb};
use super::trees::{BARK, LEAVES, ROOT};
use super::{Detail, bearing, between, matte, toned, union};

const DEEPEST: Rgb = Rgb::new(0.24, 0.3, 0.34);
const BRIGHTEST: Rgb = Rgb::new(1.0, 1.0, 0.84);

/// One mass of leaves.
#[derive(Clone, Copy)]
struct Clump {
    centre: Vec3,
    radii: Vec3,
}

impl Clump {
    /// Where a point is, if the clump were a ball of radius 1.
    fn own(&self, point: Vec3) -> Vec3 {
        (point - self.centre) / self.radii
    }
}

struct Crown {
    kind: SceneryKind,
    /// The top one is last.
    clumps: Vec<Clump>,
    /// How many sprays the near level has, and half the length of one, m. The fine level has more and smaller ones.
    sprays: (usize, f32),
}

impl Crown {
    fn whole(&self) -> Clump {
        let lowest = self.clumps.iter().map(|clump| clump.centre - clump.radii).fold(Vec3::MAX, Vec3::min);
        let highest = self.clumps.iter().map(|clump| clump.centre + clump.radii).fold(Vec3::MIN, Vec3::max);
        Clump { centre: lowest.midpoint(highest), radii: (highest - lowest) * vec3(0.45, 0.5, 0.45) }
    }

    fn mesh(&self, detail: Detail, rng: &mut Rng) -> MeshData {
        let whole = self.whole();
        let leaf = |clump: &Clump, position: Vec3, brightness: f32| {
            let (local, overall) = (clump.own(position), whole.own(position));
            let exposure = 0.1 + 0.3 * overall.y + 0.24 * local.y + 0.5 * overall.length();
            let colour = DEEPEST.mix(BRIGHTEST, exposure * brightness);
            let normal = (overall.normalize_or(Vec3::Y) + local * 0.9).normalize_or(Vec3::Y);
            Vertex::new(position, normal, Finish { colour, ..LEAVES })
        };
        // Sprays make up the size of a smaller, darker core.
        let (core, brightness) = match detail {
            Detail::Fine => (0.96, 0.65),
            Detail::Near => (1.08, 0.9),
            _ => (1.14, 0.9),
        };
        let mass = |clump: &Clump| {
            let mut ball = icosahedron(rng.f32() * TAU, LEAVES);
            // Tipped over, it has no point on top.
            let (tilt, brightness) = (
                Quat::from_rotation_arc(Vec3::Y, (Vec3::Y + bearing(rng.f32() * TAU) * 0.65).normalize()),
                brightness * between(rng, [0.8, 1.15]),
            );
            for vertex in &mut ball.vertices {
                let radii = clump.radii * vec3(core, core.min(1.04), core) * between(rng, [0.84, 1.16]);
                *vertex = leaf(clump, clump.centre + tilt * vertex.position * radii, brightness);
            }
            ball
        };
        let masses = if detail == Detail::Far { std::slice::from_ref(&whole) } else { &self.clumps };
        let mut mesh = union(&Vec::from_iter(masses.iter().map(mass)));

        let (count, size) = match detail {
            Detail::Fine => (self.sprays.0 * 20, self.sprays.1 * 0.46),
            Detail::Near => self.sprays,
            _ => (0, 0.0),
        };
        let mut random = Rng::with_seed(rng.u64(..));
        let places = self.clumps.iter().cycle().map(|clump| {
            let outward = anywhere(&mut random);
            (clump, outward, clump.centre + outward * clump.radii * between(&mut random, [0.86, 1.0]))
        });
        let is_outside = |point: Vec3| self.clumps.iter().all(|clump| clump.own(point).length() > 0.85);
        for (clump, outward, centre) in places.filter(|place| is_outside(place.2)).take(count) {
            // Each is tilted, so that at the crown's edge some are seen from the front.
            let facing = (outward + anywhere(rng) * 0.7).normalize_or(outward);
            let along = facing.cross(anywhere(rng)).normalize_or(facing.any_orthonormal_vector());
            let [along, across] = [along, facing.cross(along) * 0.72].map(|axis| axis * size);
            let shade = leaf(clump, centre, between(rng, [0.8, 1.3]));
            let normal = (shade.normal + facing * 0.35).normalize_or(Vec3::Y);
            let corners = [-along, along * 0.15 - across, along, along * 0.15 + across];
            mesh.face(&corners.map(|corner| Vertex { position: centre + corner, normal, ..shade }));
        }
        let reach = SceneryForm::of(self.kind).margin;
        for Vertex { position, .. } in &mut mesh.vertices {
            *position = position.with_xz(position.xz().clamp_length_max(reach));
        }
        mesh
    }

    /// On a trunk that forks `fork` metres up, with a bough to each clump.
    fn on_trunk(&self, fork: f32, girth: f32, bark: Finish, detail: Detail, rng: &mut Rng) -> MeshData {
        let mut mesh = self.mesh(detail, rng);
        let Some((top, others)) = self.clumps.split_last() else { return mesh };
        let shaded = toned(bark, 0.4);
        if detail == Detail::Fine {
            let rings = [(ROOT.y, 1.9, 0.5), (0.0, 1.35, 0.6), (0.5, 1.0, 1.0), (fork * 0.55, 0.85, 1.1)];
            let rings = rings.into_iter().chain([(fork, 0.85, 0.9), (top.centre.y, 0.25, 0.35)]);
            let rings = rings.map(|(height, width, tone)| (height, [girth * width; 2], toned(bark, tone)));
            column(&mut mesh, Vec3::ZERO, 7, &Vec::from_iter(rings));
        } else {
            limb(
                &mut mesh,
                [ROOT, top.centre],
                [girth * 1.05, girth * 0.35],
                detail.pick([5, 3, 3]),
                [bark, shaded],
            );
        }
        for clump in
            others.iter().filter(|clump| detail <= Detail::Near && clump.centre.xz().length() > girth)
        {
            let sides = if detail == Detail::Fine { 5 } else { 3 };
            limb(
                &mut mesh,
                [Vec3::Y * fork, clump.centre],
                [girth * 0.5, girth * 0.22],
                sides,
                [bark, shaded],
            );
        }
        mesh
    }
}

/// A unit vector.
fn anywhere(rng: &mut Rng) -> Vec3 {
    let height = between(rng, [-1.0, 1.0]);
    bearing(rng.f32() * TAU) * (1.0 - height * height).sqrt() + Vec3::Y * height
}

/// `count` clumps of about `radii`, spaced round a circle of radius `spread` at about `height`, and one on top.
fn ring(count: usize, spread: f32, height: f32, radii: Vec3, top: Clump, rng: &mut Rng) -> Vec<Clump> {
    let clump = |index| {
        let outward = bearing(TAU * (index as f32 + 0.5 * rng.f32()) / count as f32);
        let centre =
            outward * spread * between(rng, [0.8, 1.15]) + Vec3::Y * (height + radii.y * (rng.f32() - 0.5));
        Clump { centre, radii: radii * between(rng, [0.8, 1.15]) }
    };
    (0..count).map(clump).chain([top]).collect()
}

pub(super) fn oak(detail: Detail, rng: &mut Rng) -> MeshData {
    let top = Clump { centre: vec3(0.2, 7.9, 0.0), radii: vec3(2.7, 2.2, 2.7) };
    let clumps = ring(4, 2.5, 5.6, vec3(2.2, 1.8, 2.2), top, rng);
    Crown { kind: SceneryKind::Oak, clumps, sprays: (36, 0.98) }.on_trunk(2.4, 0.42, BARK, detail, rng)
}

pub(super) fn birch(detail: Detail, rng: &mut Rng) -> MeshData {
    let top = Clump { centre: vec3(0.3, 8.9, 0.1), radii: vec3(1.4, 2.3, 1.4) };
    let clumps = ring(3, 1.25, 6.0, vec3(1.4, 1.9, 1.4), top, rng);
    Crown { kind: SceneryKind::Birch, clumps, sprays: (27, 0.72) }.on_trunk(
        3.2,
        0.22,
        matte(0xdcd6c8),
        detail,
        rng,
    )
}

/// Slim, and bare to above a car's roof, so that the land shows between and under a row of them.
pub(super) fn poplar(detail: Detail, rng: &mut Rng) -> MeshData {
    let clumps = vec![
        Clump { centre: vec3(0.0, 6.0, 0.0), radii: vec3(1.35, 3.2, 1.35) },
        Clump { centre: vec3(0.1, 9.5, 0.0), radii: vec3(0.98, 4.2, 0.98) },
    ];
    Crown { kind: SceneryKind::Poplar, clumps, sprays: (17, 0.66) }.on_trunk(
        2.6,
        0.28,
        matte(0x8a7a62),
        detail,
        rng,
    )
}

pub(super) fn stone_pine(detail: Detail, rng: &mut Rng) -> MeshData {
    let top = Clump { centre: vec3(0.4, 9.7, 0.0), radii: vec3(3.0, 1.3, 3.0) };
    let clumps = ring(4, 2.8, 8.6, vec3(2.5, 1.05, 2.5), top, rng);
    Crown { kind: SceneryKind::StonePine, clumps, sprays: (34, 0.85) }.on_trunk(
        5.4,
        0.34,
        matte(0x74523c),
        detail,
        rng,
    )
}

pub(super) fn bush(detail: Detail, rng: &mut Rng) -> MeshData {
    let top = Clump { centre: vec3(0.0, 0.5, 0.0), radii: vec3(0.95, 0.85, 0.95) };
    let clumps = ring(2, 0.8, 0.3, vec3(0.75, 0.6, 0.75), top, rng);
    let crown = Crown { kind: SceneryKind::Bush, clumps, sprays: (9, 0.38) };
    let mut mesh = crown.mesh(if detail == Detail::Middle { Detail::Far } else { detail }, rng);
    // What is under the ground never shows.
    let shows =
        |triangle: &&[u32; 3]| triangle.iter().any(|&at| mesh.vertices[at as usize].position.y > 0.25);
    mesh.indices = mesh.indices.as_chunks().0.iter().filter(shows).flatten().copied().collect();
    mesh
}
