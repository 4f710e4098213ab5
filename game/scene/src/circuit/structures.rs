//! What is built along a road on open ground, drawn from the very faces that cars hit: decks, pillars, tunnels and the
//! ends of the road.

use std::ops::Range;

use glam::{IVec2, Vec2, Vec3};
use hairpin_render::{Finish, Material, MeshData, Rgb, Vertex, noise};
use hairpin_sim::{Face, Feature, Part};

use super::Circuit;
use super::markings::{CAUTION, TAR};
use crate::land::ease;
use crate::scenery::{matte, toned};

const CONCRETE: Finish = matte(0xc4bfb4);
const STEEL: Finish = matte(0xe6e1d4);
/// A loop's and a wall ride's deck.
pub(super) const STUNT_COLOUR: Rgb = Rgb::hex(0xe0742c);
/// Sections from one rib under a deck to the next. Pillars stand at the same ones.
const RIB_SPACING: usize = 9;
/// Sections from one pair of a tunnel's lamps to the next.
const LAMP_SPACING: usize = 6;
const LAMPLIGHT: Rgb = Rgb::new(1.0, 0.72, 0.36);
/// Metres: the height of the tiles along a tunnel's wall, and the width of the stones round its mouth.
const TILED: f32 = 2.7;
const ARCH_STONES: f32 = 0.75;

/// How much of its lamps' light a section of a tunnel gets, from 0 to 1.
fn lamplight(row: usize) -> f32 {
    let half = LAMP_SPACING as f32 / 2.0;
    ease([0.0, half], ((row % LAMP_SPACING) as f32 - half).abs())
}

impl Circuit<'_> {
    /// Multiplies the colour of the ground at a section.
    pub(super) fn lighting(&self, row: usize) -> Rgb {
        match self.section(row).feature {
            Some(Feature::Tunnel) => Rgb::grey(0.7) + LAMPLIGHT * (0.5 + 1.3 * lamplight(row)),
            _ => Rgb::WHITE,
        }
    }

    /// Adds to the mesh of what stands in the light, and to that of what gives its own.
    pub(super) fn structures(&self, span: Range<usize>, mesh: &mut MeshData, glowing: &mut MeshData) {
        for row in span.filter(|&row| self.road.has_strip(row)) {
            let section = self.section(row);
            if !section.on_bridge
                && section.feature.is_none()
                && self.goes_on(row, -1)
                && self.goes_on(row, 1)
            {
                continue;
            }
            for face in self.land.track.world().strip_faces(self.number, row) {
                match face.part {
                    Part::Deck => self.deck(mesh, row, &face),
                    Part::Pillar => pillar(mesh, &face, section.is_steep()),
                    Part::RoadEnd => self.road_end(mesh, row, &face),
                    Part::TunnelLining => self.lining(mesh, glowing, row, &face),
                    Part::TunnelCover(_) => self.cover(mesh, &face),
                    Part::Portal => self.portal(mesh, row, &face),
                    _ => {}
                }
            }
        }
    }

    fn deck(&self, mesh: &mut MeshData, row: usize, face: &Face) {
        let is_rib = row.is_multiple_of(RIB_SPACING);
        let finish = match self.section(row).is_steep() {
            true if is_rib => STEEL,
            true => Material::Matte.of(STUNT_COLOUR),
            false => toned(CONCRETE, if is_rib { 0.75 } else { 1.0 }),
        };
        mesh.polygon(&face.corners, finish);
    }

    /// At a gap it is striped along the top, so that the far lip shows from the air.
    fn road_end(&self, mesh: &mut MeshData, row: usize, face: &Face) {
        const STRIPES: usize = 14;
        /// Of its depth.
        const STRIPED: f32 = 0.13;
        let (top, low) = top_and_bottom(face);
        if self.section(row).feature != Some(Feature::Ramp) {
            mesh.face(&face.corners.map(|corner| self.land.turf_vertex(corner, face.normals[0], 0.0)));
            return;
        }
        for stripe in 0..STRIPES {
            let at = |edge: usize, down: f32| {
                let across = (stripe + edge) as f32 / STRIPES as f32;
                top[0].lerp(top[1], across).lerp(low[0].lerp(low[1], across), down)
            };
            let band = |from: f32, to: f32| [at(0, from), at(1, from), at(1, to), at(0, to)];
            facing(mesh, band(0.0, STRIPED), face, Material::Matte.of([CAUTION, TAR][stripe % 2]));
            facing(mesh, band(STRIPED, 1.0), face, toned(CONCRETE, [0.8, 0.7][stripe / 2 % 2]));
        }
    }

    /// Its lamps' light is in its colours. Its normals point down, so that no sun reaches it even where there are no
    /// shadows.
    fn lining(&self, mesh: &mut MeshData, glowing: &mut MeshData, row: usize, face: &Face) {
        let section = self.section(row);
        let is_at_next = |point: Vec3| {
            let past =
                |row: usize| (point - self.section(row).centre).dot(self.section(row).forward.with_y(0.0));
            past(row + 1).abs() < past(row).abs()
        };
        let mut add = |mut corners: [Vec3; 4], colour: Rgb| {
            turn_like(&mut corners, face);
            mesh.face(&corners.map(|corner| {
                let light = LAMPLIGHT * (0.3 + 0.45 * lamplight(row + usize::from(is_at_next(corner))));
                Vertex::new(corner, Vec3::NEG_Y, Material::Lit.of(colour * (light + Rgb::grey(0.25))))
            }));
        };
        let (top, low) = top_and_bottom(face);
        match face.normals[0].y {
            ..-0.93 => add(face.corners, Rgb::grey(0.3)),
            ..-0.3 => {
                add(face.corners, Rgb::grey(0.55));
                if row.is_multiple_of(LAMP_SPACING) {
                    let at = |along: f32, up: f32| {
                        low[0].lerp(low[1], along).lerp(top[0].lerp(top[1], along), up)
                            + face.normals[0] * 0.03
                    };
                    let lamp = [at(0.1, 0.35), at(0.9, 0.35), at(0.9, 0.65), at(0.1, 0.65)];
                    let along = lamp.map(|corner| corner - section.forward * self.road.spacing() / 2.0);
                    glowing.prism(&along, face.normals[0] * 0.12, Material::Glow.of(Rgb::new(1.0, 0.8, 0.5)));
                }
            }
            _ => {
                let level = |height: f32| [0, 1].map(|end| low[end].move_towards(top[end], height));
                let edges = [low, level(TILED), level(TILED + 0.3), top];
                let colours = [Rgb::WHITE, self.land.style.palette.kerb.0, Rgb::grey(0.5)];
                for (pair, colour) in edges.windows(2).zip(colours) {
                    add([pair[0][0], pair[0][1], pair[1][1], pair[1][0]], colour);
                }
            }
        }
    }

    fn cover(&self, mesh: &mut MeshData, face: &Face) {
        // As if it were land some way from a road, which is what lies round it.
        const FROM_ROAD: f32 = 10.0;
        mesh.face(&face.corners.map(|corner| self.land.turf_vertex(corner, face.normals[0], FROM_ROAD)));
    }

    /// Masonry, with a ring of pale stones round the mouth.
    fn portal(&self, mesh: &mut MeshData, row: usize, face: &Face) {
        let mut corners = face.corners;
        let middle = self.section(row).centre + Vec3::Y * 2.0;
        let far = |corner: Vec3| corner.distance(middle);
        if far(corners[0]) + far(corners[1]) > far(corners[2]) + far(corners[3]) {
            corners.reverse();
        }
        let [first, second, beyond_second, beyond_first] = corners;
        let masonry = Material::Matte.of(self.land.style.palette.rock.0.mix(CONCRETE.colour, 0.35));
        blocks(mesh, face, masonry);

        let proud = face.normals[0] * 0.12;
        let ring = [(first, beyond_first), (second, beyond_second)].map(|(inner, outer)| {
            inner + ((inner - middle).reject_from(proud).normalize_or(outer - inner)) * ARCH_STONES
        });
        let stones = (first.distance(second) / 0.9).round().max(1.0);
        for stone in 0..stones as usize {
            let [from, to] = [stone, stone + 1].map(|edge| edge as f32 / stones);
            let outline = [
                first.lerp(second, from),
                first.lerp(second, to),
                ring[0].lerp(ring[1], to),
                ring[0].lerp(ring[1], from),
            ];
            mesh.prism(&outline, proud, toned(STEEL, [0.95, 0.72][stone % 2]));
        }
    }
}

/// An upright face, cut into staggered blocks of slightly different tones.
fn blocks(mesh: &mut MeshData, face: &Face, finish: Finish) {
    const BLOCK: Vec2 = Vec2::new(1.9, 0.85); // m
    let along = Vec3::Y.cross(face.normals[0]).normalize_or(Vec3::X);
    let in_blocks = |point: Vec3| Vec2::new(point.dot(along), point.y) / BLOCK;
    let corners = face.corners.map(|corner| in_blocks(corner).floor().as_ivec2());
    let (first, last) =
        (corners.into_iter().fold(IVec2::MAX, IVec2::min), corners.into_iter().fold(IVec2::MIN, IVec2::max));
    let [a, b, c, d] = face.corners;
    for (course, triangle) in (first.y..=last.y).flat_map(|course| [(course, [a, b, c]), (course, [a, c, d])])
    {
        let above = clipped(&triangle, |point| in_blocks(point).y - course as f32);
        let band = clipped(&above, |point| (course + 1) as f32 - in_blocks(point).y);
        for block in first.x - 1..=last.x {
            let start = block as f32 + course.rem_euclid(2) as f32 / 2.0;
            let beyond = clipped(&band, |point| in_blocks(point).x - start);
            let tone = 0.62 + 0.38 * noise::hash(IVec2::new(block, course), 0);
            mesh.polygon(&clipped(&beyond, |point| start + 1.0 - in_blocks(point).x), toned(finish, tone));
        }
    }
}

/// The part of a convex outline where a linear function is not negative.
fn clipped(outline: &[Vec3], inside: impl Fn(Vec3) -> f32) -> Vec<Vec3> {
    let mut kept = Vec::new();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let (here, next) = (inside(from), inside(to));
        kept.extend((here >= 0.0).then_some(from));
        kept.extend(((here >= 0.0) != (next >= 0.0)).then(|| from.lerp(to, here / (here - next))));
    }
    kept
}

/// It darkens towards its foot.
fn pillar(mesh: &mut MeshData, face: &Face, holds_a_stunt: bool) {
    let finish = if holds_a_stunt { STEEL } else { CONCRETE };
    let middle = face.corners.iter().map(|corner| corner.y).sum::<f32>() / 4.0;
    mesh.face(&face.corners.map(|corner| {
        Vertex::new(corner, face.normals[0], toned(finish, if corner.y < middle { 0.55 } else { 0.95 }))
    }));
}

/// A face's highest edge, and the one opposite, running the same way.
pub(super) fn top_and_bottom(face: &Face) -> ([Vec3; 2], [Vec3; 2]) {
    let corner = |index: usize| face.corners[index % 4];
    let height = |&edge: &usize| corner(edge).y + corner(edge + 1).y;
    let top = (0..4).max_by(|a, b| height(a).total_cmp(&height(b))).unwrap_or(0);
    ([corner(top), corner(top + 1)], [corner(top + 3), corner(top + 2)])
}

fn turn_like(corners: &mut [Vec3; 4], face: &Face) {
    if (corners[2] - corners[0]).cross(corners[3] - corners[1]).dot(face.normals[0]) < 0.0 {
        corners.reverse();
    }
}

/// Adds a part of `face`, whose corners may run either way round.
fn facing(mesh: &mut MeshData, mut corners: [Vec3; 4], face: &Face, finish: Finish) {
    turn_like(&mut corners, face);
    mesh.polygon(&corners, finish);
}
