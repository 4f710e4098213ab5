//! What an arena's floor shows of its use: slabs, bays and stains where it is paved, and ruts, mud and clods where it is
//! loose. Cars feel none of it, and Low has none of it.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use hairpin_render::{Material, MeshData, Rgb, Vertex};
use hairpin_sim::{Arena, Terrain};

use super::Circuit;
use super::markings::CAUTION;
use super::weathering::stone;
use crate::data::Piece;
use crate::land::UNPAINTED;
use crate::scenery::between;

/// The side of a slab, m. The floor is marked out to this many of them from the arena's spot.
const SLAB: f32 = 9.0;
const MOST_SLABS: i32 = 14;
/// Marks keep this many metres from the wall, and so off the rim.
const FROM_WALL: f32 = 9.0;

struct Floor<'a> {
    terrain: &'a Terrain,
    arena: &'a Arena,
    mesh: MeshData,
}

impl Circuit<'_> {
    /// None unless it is an arena.
    pub(crate) fn floor_marks(&self) -> Option<Piece> {
        let (arena, terrain) = (self.land.track.arena()?, self.land.track.world().terrain());
        let (mut floor, mut rng) = (Floor { terrain, arena, mesh: MeshData::new() }, Rng::with_seed(1));
        let slabs = (-MOST_SLABS..MOST_SLABS)
            .flat_map(|x| (-MOST_SLABS..MOST_SLABS).map(move |z| vec2(x as f32, z as f32)));
        for corner in slabs.map(|slab| arena.pitch().spot.xz() + slab * SLAB) {
            let middle = corner + SLAB / 2.0;
            if arena.to_wall(middle).distance > FROM_WALL {
                let surface = terrain.sample(middle, 0.0).surface;
                let colour = self.land.relief.laid_colour(surface, middle);
                if surface.is_loose() {
                    floor.churn(middle, colour, &mut rng)
                } else {
                    floor.pave(corner, colour, &mut rng)
                }
            }
        }
        Some(Piece::in_place(vec![(floor.mesh, 400.0)], false))
    }
}

impl Floor<'_> {
    fn pave(&mut self, corner: Vec2, colour: Rgb, rng: &mut Rng) {
        for along in [Vec2::X, Vec2::Y] {
            self.line(
                &[0.0, 0.25, 0.5, 0.75, 1.0].map(|share| corner + along * SLAB * share),
                |_| 0.06,
                colour * 0.4,
            );
        }
        match rng.u8(..9) {
            0 => {
                let bay =
                    [(1.2, 7.8), (1.2, 1.2), (4.5, 1.2), (4.5, 7.8), (4.5, 1.2), (7.8, 1.2), (7.8, 7.8)];
                let bay = bay.map(|place| corner + Vec2::from(place));
                bay.windows(2).for_each(|side| self.line(side, |_| 0.1, CAUTION * 0.7));
            }
            1..4 => self.stain(corner + SLAB * vec2(0.3 + 0.4 * rng.f32(), 0.5), colour * 0.62, rng),
            _ => {}
        }
    }

    /// The ruts go round the arena's middle, as the cars do.
    fn churn(&mut self, middle: Vec2, colour: Rgb, rng: &mut Rng) {
        let anywhere = |rng: &mut Rng| middle + (vec2(rng.f32(), rng.f32()) - 0.5) * SLAB;
        let (start, centre) = (anywhere(rng), self.arena.pitch().spot.xz() + (anywhere(rng) - middle) * 3.0);
        let (outward, radius) = (start - centre).normalize_and_length();
        let tone = [0.6, 0.72, 1.25][rng.usize(..3)];
        for wheel in [-0.8, 0.8].into_iter().filter(|_| radius > 3.0) {
            let arc = (0..9).map(|step| {
                centre + Vec2::from_angle(step as f32 * 1.6 / radius).rotate(outward) * (radius + wheel)
            });
            self.line(&Vec::from_iter(arc), |share| 0.7 * share * (1.0 - share), colour * tone);
        }
        if rng.u8(..4) == 0 {
            self.stain(anywhere(rng), colour * Rgb::new(0.42, 0.45, 0.52), rng);
        }
        for _ in 0..7 {
            stone(&mut self.mesh, self.terrain.ground(anywhere(rng)).0, 0.26, colour, rng);
        }
    }

    fn stain(&mut self, middle: Vec2, colour: Rgb, rng: &mut Rng) {
        const SIDES: usize = 11;
        let size = vec2(between(rng, [0.8, 2.2]), between(rng, [0.8, 1.6]));
        let spoke = |side| {
            middle + Vec2::from_angle(-TAU * side as f32 / SIDES as f32) * size * between(rng, [0.7, 1.0])
        };
        let rim = Vec::from_iter((0..SIDES).map(spoke));
        (0..SIDES).for_each(|side| self.face(&[middle, rim[side], rim[(side + 1) % SIDES]], colour));
    }

    /// `half_width` is asked for each share of its length.
    fn line(&mut self, points: &[Vec2], half_width: impl Fn(f32) -> f32, colour: Rgb) {
        for (number, pair) in points.windows(2).enumerate() {
            let across = (pair[1] - pair[0]).normalize_or_zero().perp();
            let [back, front] =
                [number, number + 1].map(|end| across * half_width(end as f32 / (points.len() - 1) as f32));
            self.face(&[pair[0] - back, pair[0] + back, pair[1] + front, pair[1] - front], colour);
        }
    }

    /// On a slope it lies higher, to clear the bends between its corners.
    fn face(&mut self, corners: &[Vec2], colour: Rgb) {
        let vertex = |&place: &Vec2| {
            let (ground, normal) = self.terrain.ground(place);
            let lift = if normal.y > 0.9999 { 0.012 } else { 0.035 };
            Vertex {
                uv: vec2(UNPAINTED, 0.3),
                ..Vertex::new(ground + Vec3::Y * lift, normal, Material::Ground.of(colour))
            }
        };
        if corners.iter().all(|&corner| self.arena.to_wall(corner).distance > FROM_WALL / 2.0) {
            self.mesh.face(&Vec::from_iter(corners.iter().map(vertex)));
        }
    }
}
