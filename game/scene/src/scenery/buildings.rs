//! Houses and barns. Walls take the landscape's colour.

use std::f32::consts::FRAC_PI_2;

use fastrand::Rng;
use glam::{Affine3A, Vec3, vec3};
use hairpin_render::{Finish, MeshData};

use super::{DYED, Detail, TIMBER, WHITEWASH, WINDOW, block, matte, panel, toned};

const STOREY: f32 = 2.9;
/// Foundations go this deep, so that a house can stand on a slope.
const FOOTING: f32 = 4.0;
const STONE: Finish = matte(0x8c8579);

/// A house whose gable faces +Z.
#[derive(Clone, Copy)]
pub(super) struct House {
    pub(super) width: f32,
    pub(super) depth: f32,
    pub(super) storeys: usize,
    /// Metres that the roof rises for each metre across.
    pub(super) pitch: f32,
    pub(super) eaves: f32,
    pub(super) roof_thickness: f32,
    pub(super) walls: Finish,
    pub(super) roof: Finish,
    pub(super) glass: Finish,
    pub(super) shutters: Option<Finish>,
    pub(super) chimney: bool,
}

impl House {
    pub(super) const PLAIN: Self = Self {
        width: 7.0,
        depth: 10.0,
        storeys: 1,
        pitch: 0.9,
        eaves: 0.5,
        roof_thickness: 0.25,
        walls: DYED,
        roof: matte(0x9c5540),
        glass: WINDOW,
        shutters: None,
        chimney: true,
    };

    pub(super) fn build(&self, detail: Detail) -> MeshData {
        let (half, front, top) = (self.width / 2.0, self.depth / 2.0, self.storeys as f32 * STOREY + 0.5);
        let ridge = top + half * self.pitch;
        let mut mesh = MeshData::new();
        // One slope of the roof, and then its mirror image.
        let slope = [(0.0, ridge), (half + self.eaves, top - self.eaves * self.pitch)];
        let edge = |end: usize, lift: f32| vec3(slope[end].0, slope[end].1 + lift, -front - self.eaves);
        let slab = [edge(0, 0.0), edge(1, 0.0), edge(1, self.roof_thickness), edge(0, self.roof_thickness)];
        mesh.prism(&slab, Vec3::Z * (self.depth + self.eaves * 2.0), self.roof);
        if detail == Detail::Fine {
            self.roof_trim(&mut mesh, [edge(0, self.roof_thickness), edge(1, self.roof_thickness)]);
        }
        mesh.mirror_x();

        let gable = [(-half, 0.4), (half, 0.4), (half, top), (0.0, ridge), (-half, top)];
        let first = mesh.vertices.len();
        mesh.prism(&gable.map(|(x, y)| vec3(x, y, -front)), Vec3::Z * self.depth, self.walls);
        // Walls are weathered at the foot, and shaded under the ridge.
        for vertex in mesh.vertices[first..].iter_mut().filter(|vertex| vertex.position.y != top) {
            vertex.finish = toned(vertex.finish, 0.66);
        }
        for side in [-1.0, 1.0].into_iter().filter(|_| detail == Detail::Fine && ridge > top + 1.8) {
            let centre = vec3(0.0, top + (ridge - top) * 0.35, side * front);
            mesh.cylinder([centre, centre + Vec3::Z * side * 0.08], 0.5, 10, WHITEWASH);
            mesh.cylinder([centre, centre + Vec3::Z * side * 0.12], 0.38, 10, self.glass);
        }
        block(
            &mut mesh,
            Vec3::NEG_Y * FOOTING,
            vec3(self.width + 0.2, FOOTING + 0.5, self.depth + 0.2),
            STONE,
        );
        if self.chimney {
            block(&mut mesh, vec3(half * 0.35, top, -front * 0.5), vec3(0.8, ridge - top + 0.9, 0.8), STONE);
        }
        for wall in 0..4 {
            let (length, out) = if wall % 2 == 0 { (self.width, front) } else { (self.depth, half) };
            let place = Affine3A::from_rotation_y(FRAC_PI_2 * wall as f32)
                * Affine3A::from_translation(Vec3::Z * out);
            mesh.append(&self.openings(length, wall == 0, detail), place);
        }
        mesh
    }

    /// Courses of tiles, a ridge and bargeboards for one slope, whose back edge runs from `ridge` to `eave`.
    fn roof_trim(&self, mesh: &mut MeshData, [ridge, eave]: [Vec3; 2]) {
        let along = Vec3::Z * (self.depth + self.eaves * 2.0);
        let courses = (ridge.distance(eave) / 0.7) as usize;
        // Snow has none.
        for course in (0..courses).filter(|_| self.roof.colour.luminance() < 0.6) {
            let start = ridge.lerp(eave, course as f32 / courses as f32);
            mesh.tube(
                [start, start + along],
                [if course == 0 { 0.14 } else { 0.06 }; 2],
                3,
                toned(self.roof, 0.7),
            );
        }
        for end in [-0.06 * Vec3::Z, along] {
            let board = [(ridge, 0.2), (eave, 0.2), (eave, 0.5), (ridge, 0.5)]
                .map(|(at, down)| at + end - Vec3::Y * down);
            mesh.prism(&board, Vec3::Z * 0.06, self.shutters.unwrap_or(WHITEWASH));
        }
    }

    /// The windows of one wall, and perhaps the door.
    fn openings(&self, length: f32, has_door: bool, detail: Detail) -> MeshData {
        let mut mesh = MeshData::new();
        let bays = (length / 2.7).round().max(1.0) as usize;
        for (storey, bay) in (0..self.storeys).flat_map(|storey| (0..bays).map(move |bay| (storey, bay))) {
            let centre =
                vec3(length * ((bay as f32 + 0.5) / bays as f32 - 0.5), storey as f32 * STOREY + 2.0, 0.0);
            if has_door && storey == 0 && bay == bays / 2 {
                panel(
                    &mut mesh,
                    centre + vec3(0.0, -0.55, 0.13),
                    [1.1, 2.2],
                    self.shutters.unwrap_or(TIMBER),
                );
                continue;
            }
            panel(&mut mesh, centre + Vec3::Z * 0.08, [0.85, 1.2], self.glass);
            if detail == Detail::Fine {
                block(&mut mesh, centre + vec3(0.0, -0.74, 0.08), vec3(1.25, 0.12, 0.24), STONE);
                [[0.06, 1.2], [0.85, 0.06]]
                    .into_iter()
                    .for_each(|bar| panel(&mut mesh, centre + Vec3::Z * 0.1, bar, WHITEWASH));
            }
            if detail <= Detail::Near {
                let (size, surround) =
                    self.shutters.map_or(([1.1, 1.45], WHITEWASH), |wood| ([1.7, 1.25], wood));
                panel(&mut mesh, centre + Vec3::Z * 0.04, size, surround);
            }
        }
        mesh
    }

    /// This house with a lower wing on its right, turned across it.
    fn with_wing(&self, detail: Detail) -> MeshData {
        let mut mesh = self.build(detail);
        let wing = Self { width: self.width * 0.75, depth: self.width, storeys: 1, chimney: false, ..*self };
        let place = Affine3A::from_translation(vec3(self.width * 0.8, 0.0, -1.0));
        mesh.append(&wing.build(detail), place * Affine3A::from_rotation_y(FRAC_PI_2));
        mesh
    }
}

pub(super) fn cottage(detail: Detail, _: &mut Rng) -> MeshData {
    House { storeys: 2, ..House::PLAIN }.with_wing(detail)
}

pub(super) fn villa(detail: Detail, _: &mut Rng) -> MeshData {
    let (roof, shutters) = (matte(0xc06f45), Some(matte(0x4f7f86)));
    House { width: 8.0, storeys: 2, pitch: 0.36, eaves: 0.7, roof, shutters, ..House::PLAIN }
        .with_wing(detail)
}

pub(super) fn cabin(detail: Detail, _: &mut Rng) -> MeshData {
    let house =
        House { width: 6.5, depth: 8.0, pitch: 0.65, eaves: 0.8, roof: matte(0x5d6668), ..House::PLAIN };
    let mut mesh = house.build(detail);
    // A porch.
    block(&mut mesh, vec3(0.0, -FOOTING, 5.2), vec3(6.5, FOOTING + 0.4, 2.4), TIMBER);
    block(&mut mesh, vec3(0.0, 2.9, 5.3), vec3(7.0, 0.16, 2.7), house.roof);
    for x in [-3.0, -1.0, 1.0, 3.0] {
        mesh.tube([vec3(x, 0.4, 6.2), vec3(x, 2.9, 6.2)], [0.11; 2], 4, WHITEWASH);
    }
    mesh
}

pub(super) fn barn(detail: Detail, _: &mut Rng) -> MeshData {
    let house =
        House { width: 10.0, depth: 16.0, pitch: 0.8, roof: matte(0x6a6f75), chimney: false, ..House::PLAIN };
    let mut mesh = house.build(detail);
    panel(&mut mesh, vec3(0.0, 2.1, 8.16), [4.6, 4.2], WHITEWASH);
    for x in [-1.08, 1.08] {
        panel(&mut mesh, vec3(x, 2.0, 8.2), [1.9, 3.8], toned(DYED, 0.6));
    }
    let silo = [(2.2, -FOOTING), (2.2, 10.0), (1.5, 11.3), (0.0, 11.9)];
    super::turned(
        &mut mesh,
        vec3(7.8, 0.0, -3.0),
        &silo,
        9,
        |band| if band == 0 { WHITEWASH } else { house.roof },
    );
    mesh
}

pub(super) fn chalet(detail: Detail, _: &mut Rng) -> MeshData {
    let house = House {
        width: 10.0,
        depth: 11.0,
        storeys: 2,
        pitch: 0.5,
        eaves: 1.4,
        roof_thickness: 0.6,
        roof: matte(0xeef2f8),
        glass: super::window(0xffd98a),
        shutters: Some(matte(0x8a3a30)),
        ..House::PLAIN
    };
    let mut mesh = house.build(detail);
    // A balcony across the gable.
    block(&mut mesh, vec3(0.0, STOREY + 0.3, 6.1), vec3(10.0, 1.0, 1.2), TIMBER);
    mesh
}
