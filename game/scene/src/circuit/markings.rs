//! The chequered line and the grid's boxes.

use glam::{Vec2, Vec3, vec2};
use hairpin_render::{Material, MeshData, Rgb, Vertex};
use hairpin_sim::{MAX_CARS, Section};

use super::Circuit;
use crate::data::Piece;
use crate::land::UNPAINTED;

/// Metres above the road. The road's mesh may stray by less than this.
const LIFT: f32 = 0.022;
const SQUARE: f32 = 0.7;
const CHEQUER_ROWS: usize = 3;
const PAINT: Rgb = Rgb::hex(0xdfded8);
const TAR: Rgb = Rgb::hex(0x26272b);
/// A grid box's strokes, as corners in metres right of and ahead of the car's centre.
const GRID_BOX: [[Vec2; 2]; 3] = [
    [vec2(-1.3, 2.55), vec2(1.3, 2.8)],
    [vec2(-1.3, 1.3), vec2(-1.14, 2.55)],
    [vec2(1.14, 1.3), vec2(1.3, 2.55)],
];

impl Circuit<'_> {
    pub(super) fn markings(&self) -> Piece {
        let track = self.land.track;
        let mut mesh = MeshData::new();
        let half = self.section(0).half_width;
        let columns = (half * 2.0 / SQUARE).round() as usize;
        for (column, row) in (0..columns).flat_map(|column| (0..CHEQUER_ROWS).map(move |row| (column, row))) {
            let size = vec2(half * 2.0 / columns as f32, SQUARE);
            let corner = vec2(-half, 0.0) + vec2(column as f32, row as f32) * size;
            self.paint(&mut mesh, [corner, corner + size], [PAINT, TAR][(column + row) % 2]);
        }
        for slot in (0..MAX_CARS).map(|slot| track.road().grid_slot(slot).position) {
            let nearer =
                |a: &&Section, b: &&Section| a.centre.distance(slot).total_cmp(&b.centre.distance(slot));
            let Some(section) = track.road().sections().iter().min_by(nearer) else { continue };
            let centre = vec2((slot - section.centre).dot(section.right), section.distance);
            for stroke in GRID_BOX.into_iter().filter(|_| !section.surface.is_loose()) {
                self.paint(&mut mesh, stroke.map(|corner| centre + corner), PAINT);
            }
        }
        Piece::in_place(vec![(mesh, 400.0)], false)
    }

    /// A rectangle between two corners, each in metres right of the centre line and along the track.
    fn paint(&self, mesh: &mut MeshData, [least, most]: [Vec2; 2], colour: Rgb) {
        let track = self.land.track;
        let vertex = |place: Vec2| {
            let sections = place.y.rem_euclid(track.road().length()) / track.road().spacing();
            let (here, next) = (self.section(sections as usize), self.section(sections as usize + 1));
            let position = here.point(place.x).lerp(next.point(place.x), sections.fract()) + Vec3::Y * LIFT;
            Vertex { uv: vec2(UNPAINTED, 0.4), ..Vertex::new(position, here.up, Material::Ground.of(colour)) }
        };
        mesh.face(&[least, vec2(most.x, least.y), most, vec2(least.x, most.y)].map(vertex));
    }
}
