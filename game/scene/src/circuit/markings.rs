//! Paint: chequered lines, the grid's boxes, warnings at gaps, and the rings on an arena's floor.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use hairpin_render::{Material, MeshData, Rgb, Vertex};
use hairpin_sim::{Feature, MAX_CARS, Section};

use super::Circuit;
use crate::data::Piece;
use crate::land::UNPAINTED;

/// Metres above the road. The road's mesh may stray by less than this.
const LIFT: f32 = 0.022;
const SQUARE: f32 = 0.7;
const CHEQUER_ROWS: usize = 3;
const PAINT: Rgb = Rgb::hex(0xdfded8);
pub(super) const TAR: Rgb = Rgb::hex(0x26272b);
pub(super) const CAUTION: Rgb = Rgb::hex(0xf0be38);
/// A grid box's strokes, as corners in metres right of and ahead of the car's centre.
const GRID_BOX: [[Vec2; 2]; 3] = [
    [vec2(-1.3, 2.55), vec2(1.3, 2.8)],
    [vec2(-1.3, 1.3), vec2(-1.14, 2.55)],
    [vec2(1.14, 1.3), vec2(1.3, 2.55)],
];
/// The whole grid is within this many sections of the line.
const GRID_SECTIONS: isize = 3 * MAX_CARS as isize;
/// So many sections at each lip of a gap are striped, and bars cross the ramp at these numbers of sections from it.
const STRIPED_LIP: isize = 2;
const LIP_BARS: [isize; 3] = [4, 7, 11];
/// The radii of the rings round the middle of an arena, and their width, m.
const RINGS: [f32; 2] = [1.5, 14.0];
const RING_WIDTH: f32 = 0.35;

impl Circuit<'_> {
    /// What is painted at the start and the finish, or in an arena on the floor.
    pub(crate) fn markings(&self) -> Vec<Piece> {
        let meshes = match self.land.track.route() {
            None => vec![self.floor_rings()],
            Some(_) => {
                let mut start = self.chequers(self.road.start());
                self.grid_boxes(&mut start);
                let finish = (!self.road.is_loop()).then(|| self.chequers(self.road.finish()));
                std::iter::once(start).chain(finish).collect()
            }
        };
        meshes.into_iter().map(|mesh| Piece::in_place(vec![(mesh, 400.0)], false)).collect()
    }

    fn chequers(&self, line: usize) -> MeshData {
        let mut mesh = MeshData::new();
        let &Section { half_width: half, distance, .. } = self.section(line);
        let columns = (half * 2.0 / SQUARE).round() as usize;
        for (column, row) in (0..columns).flat_map(|column| (0..CHEQUER_ROWS).map(move |row| (column, row))) {
            let size = vec2(half * 2.0 / columns as f32, SQUARE);
            let corner = vec2(-half, distance) + vec2(column as f32, row as f32) * size;
            self.paint(&mut mesh, rectangle(corner, corner + size), [PAINT, TAR][(column + row) % 2]);
        }
        mesh
    }

    fn grid_boxes(&self, mesh: &mut MeshData) {
        for slot in (0..MAX_CARS).map(|slot| self.road.grid_slot(slot).position) {
            let nearer =
                |a: &&Section, b: &&Section| a.centre.distance(slot).total_cmp(&b.centre.distance(slot));
            let grid = (0..GRID_SECTIONS).map(|back| self.section(self.road.index(self.road.start(), -back)));
            let Some(section) = grid.min_by(nearer) else { continue };
            let centre = vec2((slot - section.centre).dot(section.right), section.distance);
            for [least, most] in GRID_BOX.into_iter().filter(|_| !section.surface.is_loose()) {
                self.paint(mesh, rectangle(centre + least, centre + most), PAINT);
            }
        }
    }

    /// Stripes at a gap's lips and bars that close in on them, and dashes to steer by down the middle of a loop or a
    /// wall ride.
    pub(super) fn stunt_marks(&self, span: Range<usize>, mesh: &mut MeshData) {
        for row in span.filter(|&row| self.section(row).is_stunt() && self.road.has_strip(row)) {
            let &Section { half_width: half, distance, .. } = self.section(row);
            let (back, front) = (distance, distance + self.road.spacing());
            let is_from_lip = |sections: isize| {
                [sections + 1, -sections].iter().any(|&by| {
                    let feature = |by: isize| self.section(self.road.index(row, by)).feature;
                    feature(by) == Some(Feature::Gap) && feature(by - by.signum()) != Some(Feature::Gap)
                })
            };
            if self.section(row).is_steep() {
                if row % 4 < 2 {
                    self.paint(mesh, rectangle(vec2(-0.16, back), vec2(0.16, front)), CAUTION);
                }
            } else if (1..=STRIPED_LIP).any(is_from_lip) {
                let stripes = 2.0 * (half / 1.2).round() + 1.0;
                for stripe in 0..stripes as usize {
                    let [left, right] =
                        [stripe, stripe + 1].map(|edge| half * (2.0 * edge as f32 / stripes - 1.0));
                    self.paint(
                        mesh,
                        rectangle(vec2(left, back), vec2(right, front)),
                        [CAUTION, TAR][stripe % 2],
                    );
                }
            } else if LIP_BARS.into_iter().any(is_from_lip) {
                self.paint(
                    mesh,
                    rectangle(vec2(0.8 - half, back + 0.5), vec2(half - 0.8, front - 0.5)),
                    CAUTION,
                );
            }
        }
    }

    /// They are left out where the floor is loose, is not level, or is not there.
    fn floor_rings(&self) -> MeshData {
        const PIECES: usize = 48;
        let terrain = self.land.track.world().terrain();
        let middle = self.road.sections().iter().map(|section| section.centre.xz()).sum::<Vec2>()
            / self.count() as f32;
        let mut mesh = MeshData::new();
        for radius in RINGS {
            let on_floor = |step: usize, radius: f32| {
                let place = middle + Vec2::from_angle(TAU * step as f32 / PIECES as f32) * radius;
                let (sample, (ground, normal)) = (terrain.sample(place, 0.0), terrain.ground(place));
                let is_paintable = sample.distance == 0.0 && !sample.surface.is_loose() && normal.y > 0.9999;
                is_paintable.then(|| painted(ground + Vec3::Y * LIFT, Vec3::Y, PAINT))
            };
            let edges = (0..=PIECES)
                .flat_map(|step| [radius + RING_WIDTH, radius].map(|radius| on_floor(step, radius)));
            if let Some(ring) = edges.collect::<Option<Vec<_>>>() {
                mesh.grid(&ring, 2);
            }
        }
        mesh
    }

    /// The corners are in metres right of the centre line and along the road.
    fn paint(&self, mesh: &mut MeshData, corners: [Vec2; 4], colour: Rgb) {
        let vertex = |place: Vec2| {
            let along = if self.road.is_loop() { place.y.rem_euclid(self.road.length()) } else { place.y };
            let sections = along / self.road.spacing() + self.road.start() as f32;
            let (here, next) = (self.section(sections as usize), self.section(sections as usize + 1));
            let position = here.point(place.x).lerp(next.point(place.x), sections.fract());
            painted(position + here.upright() * LIFT, here.up, colour)
        };
        mesh.face(&corners.map(vertex));
    }
}

fn painted(position: Vec3, normal: Vec3, colour: Rgb) -> Vertex {
    Vertex { uv: vec2(UNPAINTED, 0.4), ..Vertex::new(position, normal, Material::Road.of(colour)) }
}

fn rectangle(least: Vec2, most: Vec2) -> [Vec2; 4] {
    [least, vec2(most.x, least.y), most, vec2(least.x, most.y)]
}
