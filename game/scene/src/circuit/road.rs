//! The ground: road, kerbs and run-off, and the verge that joins them to the land.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Material, MeshData, Rgb, Vertex};
use hairpin_sim::{KERB_HEIGHT, Surface};

use super::{Circuit, Hand};
use crate::land::{UNPAINTED, ease};

const EDGE_LINE_WIDTH: f32 = 0.24;
/// Metres from the road's edge to the inner side of its white line.
const EDGE_LINE_INSET: f32 = 0.42;
/// The band along each edge of the road, in metres, where nobody drives and dust gathers.
const MARGIN: f32 = 0.9;
const EDGE_DUST: f32 = 0.14;
/// Metres from the racing line, and how worn the road is there: two wheel tracks.
const WEAR: [(f32, f32); 5] = [(-2.0, 0.0), (-0.85, 1.0), (0.0, 0.6), (0.85, 1.0), (2.0, 0.0)];
const KERB_STRIPE: f32 = 1.5;
/// Sections in each stripe that the mower leaves.
const MOWN_STRIPE: usize = 4;
/// Metres behind the barrier at which the verge has its points, where there is room.
const VERGE: [f32; 4] = [0.0, 1.7, 4.5, 9.0];
const PACKED_SNOW: Rgb = Rgb::hex(0xdfe6f0);
const SAND: Rgb = Rgb::hex(0xdcc08c);
const DIRT: Rgb = Rgb::hex(0x8a6c4c);

fn grain(surface: Surface) -> f32 {
    match surface {
        Surface::Asphalt => 0.55,
        Surface::Gravel => 0.8,
        Surface::Grass | Surface::Dirt => 0.42,
        Surface::Kerb | Surface::Snow | Surface::Sand | Surface::Water => 0.18,
    }
}

impl Circuit<'_> {
    pub(super) fn road(&self, rows: &[usize]) -> MeshData {
        let mut mesh = MeshData::new();
        let across: Vec<_> = rows.iter().map(|&row| self.carriageway(row)).collect();
        mesh.grid(across.as_flattened(), across[0].len());
        for hand in Hand::BOTH {
            let verges: Vec<_> = rows.iter().map(|&row| hand.left_to_right(self.verge(row, hand))).collect();
            for (pair, verges) in rows.windows(2).zip(verges.windows(2)) {
                let ends = [pair[0], pair[1]];
                if ends.iter().any(|&row| self.section(row).sides[hand as usize].kerb_width > 0.0) {
                    mesh.grid(ends.map(|row| hand.left_to_right(self.kerb(row, hand))).as_flattened(), 3);
                }
                let stripe = (pair[0] / MOWN_STRIPE).is_multiple_of(2);
                mesh.grid(
                    ends.map(|row| hand.left_to_right(self.run_off(row, hand, stripe))).as_flattened(),
                    4,
                );
                if !ends.iter().all(|&row| self.section(row).on_bridge) {
                    mesh.grid(verges.as_flattened(), VERGE.len());
                }
            }
        }
        mesh
    }

    fn ground_vertex(&self, row: usize, offset: f32, colour: Rgb, surface: Surface) -> Vertex {
        let section = self.section(row);
        let finish = Material::Ground.of(colour);
        Vertex {
            uv: Vec2::new(UNPAINTED, grain(surface)),
            ..Vertex::new(section.point(offset), section.up, finish)
        }
    }

    fn surface_colour(&self, surface: Surface, place: Vec3) -> Rgb {
        let palette = &self.land.style.palette;
        let patchiness = 0.76 + 0.48 * self.land.relief.field(place.xz(), 13.0, 3, 9);
        match surface {
            Surface::Asphalt | Surface::Kerb => palette.asphalt.0 * patchiness,
            Surface::Gravel => palette.gravel.0 * patchiness,
            Surface::Grass => self.land.relief.turf(place.xz()),
            Surface::Snow => PACKED_SNOW,
            Surface::Sand => SAND * patchiness,
            Surface::Dirt | Surface::Water => DIRT * patchiness,
        }
    }

    /// The road from left to right. Its inner points follow the racing line.
    fn carriageway(&self, row: usize) -> [Vertex; WEAR.len() + 4] {
        let (section, lap_row) = (self.section(row), row % self.count());
        let (half, surface) = (section.half_width, section.surface);
        // More rubber is laid down where cars brake or turn.
        let slowing = self.line.speeds()[lap_row] - self.line.speeds()[(row + 4) % self.count()];
        let effort = ease([0.0, 1.5], slowing).max(ease([0.002, 0.02], section.curvature.abs()));
        let worn = match surface {
            Surface::Snow => Rgb::new(0.58, 0.66, 0.78),
            Surface::Gravel => Rgb::new(0.62, 0.56, 0.54),
            _ => Rgb::grey(0.74 - 0.24 * effort),
        };
        let vertex = |offset: f32, wear: f32, dust: f32| {
            let place = section.point(offset);
            let beside = section.sides[usize::from(offset > 0.0)].run_off_surface;
            let colour = self.surface_colour(surface, place) * Rgb::WHITE.mix(worn, wear);
            let colour = colour.mix(self.surface_colour(beside, place), dust);
            let mut vertex = self.ground_vertex(row, offset, colour, surface);
            if surface == Surface::Asphalt {
                vertex.uv.x = (offset.abs() - half + EDGE_LINE_INSET) / EDGE_LINE_WIDTH;
            }
            vertex
        };
        let inner = half - MARGIN;
        let [a, b, c, d, e] = WEAR.map(|(from_line, wear)| {
            vertex((self.line.offsets()[lap_row] + from_line).clamp(0.05 - inner, inner - 0.05), wear, 0.0)
        });
        let margin = |side: f32| [vertex(side * half, 0.0, EDGE_DUST), vertex(side * inner, 0.0, 0.0)];
        let ([left, inner_left], [right, inner_right]) = (margin(-1.0), margin(1.0));
        [left, inner_left, a, b, c, d, e, inner_right, right]
    }

    fn kerb(&self, row: usize, hand: Hand) -> [Vertex; 3] {
        let section = self.section(row);
        let width = section.sides[hand as usize].kerb_width;
        // The part of its width, the part of its height, and how it leans.
        [(0.0, 0.0, -0.2), (0.5, 1.0, 0.0), (1.0, 0.0, 0.2)].map(|(across, crown, lean)| {
            let offset = hand.sign() * (section.half_width + width * across);
            let mut vertex = self.ground_vertex(row, offset, self.land.style.palette.kerb.0, Surface::Kerb);
            vertex.position += section.up * crown * KERB_HEIGHT * width.min(1.0);
            vertex.normal = (section.up + section.right * hand.sign() * lean).normalize();
            vertex.uv.x = 2.0 + row as f32 * self.land.track.road().spacing() / KERB_STRIPE;
            vertex
        })
    }

    fn run_off(&self, row: usize, hand: Hand, stripe: bool) -> [Vertex; 4] {
        /// Metres of the run-off's inner side that wheels wear bare.
        const WORN_WIDTH: f32 = 0.7;
        let section = self.section(row);
        let side = section.sides[hand as usize];
        let (width, surface) = (side.run_off_width, side.run_off_surface);
        let worn_width = WORN_WIDTH.min(width / 3.0);
        // Metres across, how bare it is, and how much light gets there.
        [(0.0, 0.6, 0.8), (worn_width, 0.0, 1.0), (width - worn_width, 0.0, 1.0), (width, 0.0, 0.72)].map(
            |(across, bare, light)| {
                let offset = hand.sign() * (section.half_width + side.kerb_width + across);
                let mut colour = self.surface_colour(surface, section.point(offset));
                if surface == Surface::Grass {
                    colour = (colour * if stripe { 1.08 } else { 0.9 })
                        .mix(self.land.style.palette.gravel.0, bare);
                } else if surface == section.surface && surface.is_loose() {
                    // A loose road is told from its run-off by the land's own colour.
                    colour = colour.mix(self.land.relief.turf(section.point(offset).xz()), 1.0 - bare);
                }
                self.ground_vertex(row, offset, colour * light, surface)
            },
        )
    }

    /// From the barrier's foot outwards, ending just under the land.
    fn verge(&self, row: usize, hand: Hand) -> [Vertex; VERGE.len()] {
        let (edge, land) = (self.edge(row, hand), self.land);
        // It stops halfway to any other part of the track, and short of the centre of a tight corner.
        let has_room = |&width: &f32| land.relief.distance(edge.at(width, 0.0).xz()) > width * 0.8;
        let full = VERGE[VERGE.len() - 1];
        let width = [full, full * 0.6, full * 0.3].into_iter().find(has_room).unwrap_or(full * 0.1);
        let bank =
            land.style.relief.bank * (0.4 + land.relief.field(edge.foot.xz(), 7.0, 1, 10)) * width / full;
        let points = VERGE.map(|out| {
            let point = edge.at(out / full * width, 0.0);
            let (ground, normal) = land.ground(point.xz()).unwrap_or((point, Vec3::Y));
            let height = point.y + (ground.y - 0.08 - point.y) * out / full;
            (point.with_y(if out == VERGE[1] { height + bank } else { height }), normal)
        });
        std::array::from_fn(|index| {
            let (position, land_normal) = points[index];
            let Some((outer, _)) = points.get(index + 1) else {
                return land.turf_vertex(position, land_normal, width);
            };
            let slope = (*outer - points[index.saturating_sub(1)].0).normalize_or(edge.outward);
            let normal = (Vec3::Y - slope * slope.y).normalize_or(edge.outward);
            land.turf_vertex(position, normal, VERGE[index] / full * width)
        })
    }
}
