//! A road's surface and its kerbs.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Material, MeshData, Rgb, Vertex};
use hairpin_sim::{EDGE_LINE_INSET, EDGE_LINE_WIDTH, Feature, KERB_HEIGHT, Section, Surface};

use super::junctions::{self, Junctions};
use super::{Circuit, Hand};
use crate::land::{UNPAINTED, ease};

/// The band along each edge of the road, in metres, where nobody drives and dust gathers.
const MARGIN: f32 = 0.9;
const EDGE_DUST: f32 = 0.22;
/// Metres from the racing line, and how worn the road is there: two wheel tracks.
const WEAR: [(f32, f32); 5] = [(-2.0, 0.0), (-0.85, 1.0), (0.0, 0.6), (0.85, 1.0), (2.0, 0.0)];
/// The same on open ground, in finer steps: for asphalt, and for a loose road, whose ruts have a crown between them and
/// loose stuff thrown up outside.
const RUTS: [(f32, [f32; 2]); 9] = [
    (-2.0, [0.0, 0.0]),
    (-1.3, [0.6, -0.35]),
    (-0.85, [1.0, 1.0]),
    (-0.4, [0.8, 0.0]),
    (0.0, [0.6, -0.4]),
    (0.4, [0.8, 0.0]),
    (0.85, [1.0, 1.0]),
    (1.3, [0.6, -0.35]),
    (2.0, [0.0, 0.0]),
];
const KERB_STRIPE: f32 = 1.5;
const PACKED_SNOW: Rgb = Rgb::hex(0xdfe6f0);
const SAND: Rgb = Rgb::hex(0xdcc08c);
const DIRT: Rgb = Rgb::hex(0x8a6c4c);

fn grain(surface: Surface) -> f32 {
    match surface {
        Surface::Asphalt => 0.3,
        Surface::Gravel => 0.55,
        Surface::Grass | Surface::Dirt => 0.34,
        Surface::Kerb | Surface::Snow | Surface::Sand | Surface::Water => 0.18,
    }
}

impl Circuit<'_> {
    /// From verge to verge, along rows with no gap between them.
    pub(super) fn add_ground(&self, mesh: &mut MeshData, rows: &[usize], junctions: &Junctions<'_>) {
        let mains = Vec::from_iter(rows.iter().map(|&row| junctions.at(self.section(row))));
        let settle = |vertices: &mut [Vertex], main: Option<&Section>, is_carriageway: bool| {
            for vertex in vertices {
                vertex.position.y +=
                    main.map_or(0.0, |main| junctions::lift(main, vertex.position, is_carriageway));
            }
        };
        let mut across = Vec::from_iter(rows.iter().map(|&row| self.carriageway(row)));
        across.iter_mut().zip(&mains).for_each(|(row, &main)| settle(row, main, true));
        mesh.grid(&across.concat(), across[0].len());
        for hand in Hand::BOTH {
            for (pair, mains) in rows.windows(2).zip(mains.windows(2)) {
                let ends = [pair[0], pair[1]];
                if ends.iter().any(|&row| self.section(row).sides[hand as usize].kerb_width > 0.0) {
                    mesh.grid(ends.map(|row| hand.left_to_right(self.kerb(row, hand))).as_flattened(), 3);
                }
                let mut run_off = self.run_off(ends, hand);
                run_off.iter_mut().zip(mains).for_each(|(row, &main)| settle(row, main, false));
                mesh.grid(run_off.as_flattened(), run_off[0].len());
            }
            self.join_land(mesh, rows, hand);
        }
    }

    pub(super) fn ground_vertex(&self, row: usize, offset: f32, colour: Rgb, surface: Surface) -> Vertex {
        let section = self.section(row);
        let material = match surface {
            _ if section.feature == Some(Feature::Tunnel) => Material::Indoors,
            Surface::Asphalt | Surface::Kerb => Material::Road,
            _ => Material::Ground,
        };
        let finish = material.of(colour * self.lighting(row));
        // Grain is laid on from above, so on a wall it would run in streaks.
        let grain = grain(surface) * if section.is_steep() { section.up.y.powi(2) } else { 1.0 };
        Vertex { uv: Vec2::new(UNPAINTED, grain), ..Vertex::new(section.point(offset), section.up, finish) }
    }

    pub(super) fn surface_colour(&self, surface: Surface, place: Vec3) -> Rgb {
        let palette = &self.land.style.palette;
        let patchiness = 0.76 + 0.48 * self.land.relief.field(place.xz(), 13.0, 3, 9);
        match surface {
            Surface::Asphalt | Surface::Kerb => palette.asphalt.0 * patchiness,
            Surface::Gravel => palette.gravel.0 * patchiness,
            Surface::Grass => self.land.relief.surface_colour(surface, place.xz()),
            Surface::Snow => PACKED_SNOW,
            Surface::Sand => SAND * patchiness,
            Surface::Dirt | Surface::Water => DIRT * patchiness,
        }
    }

    /// The offset of the line that wheels have worn, and how hard they work there, from 0 to 1. An arena has none.
    pub(super) fn worn_line(&self, row: usize) -> Option<(f32, f32)> {
        let section = self.section(row);
        let Some(line) = self.line else {
            let wander = 2.0 * self.land.relief.field(section.centre.xz(), 45.0, 1, 14) - 1.0;
            let is_driven = self.number > 0 || self.land.track.route().is_some();
            return is_driven.then_some((wander * section.half_width * 0.3, 0.0));
        };
        // More rubber is laid down where cars brake or turn.
        let [here, ahead] = [row, row + 4].map(|row| self.road.index(0, row as isize));
        let slowing = line.speeds()[here] - line.speeds()[ahead];
        Some((
            line.offsets()[here],
            ease([0.0, 1.5], slowing).max(ease([0.002, 0.02], section.curvature.abs())),
        ))
    }

    /// The road from left to right. Its inner points follow the worn line.
    fn carriageway(&self, row: usize) -> Vec<Vertex> {
        let (section, line) = (self.section(row), self.worn_line(row));
        let (half, surface) = (section.half_width, section.surface);
        let worn = match (line, surface) {
            (None, _) => Rgb::WHITE,
            (_, Surface::Snow) => Rgb::new(0.58, 0.66, 0.78),
            (_, Surface::Gravel) => Rgb::new(0.62, 0.56, 0.54),
            (_, Surface::Dirt) => Rgb::new(0.52, 0.48, 0.47),
            (Some((_, effort)), _) => Rgb::grey(0.74 - 0.24 * effort),
        };
        let vertex = |offset: f32, wear: f32, is_edge: bool| {
            let (place, hand) = (section.point(offset), Hand::BOTH[usize::from(offset > 0.0)]);
            let mut colour = self.surface_colour(surface, place) * Rgb(Vec3::ONE.lerp(worn.0, wear));
            if is_edge && surface.is_loose() && self.is_wild(row, hand) {
                colour = self.frayed_edge(row, place);
            } else if is_edge {
                colour = colour
                    .mix(self.surface_colour(section.sides[hand as usize].run_off_surface, place), EDGE_DUST);
            }
            let mut vertex = self.ground_vertex(row, offset, colour, surface);
            if surface == Surface::Asphalt && !self.meets_floor(row, hand) {
                vertex.uv.x = (offset.abs() - half + EDGE_LINE_INSET) / EDGE_LINE_WIDTH;
            }
            vertex
        };
        let inner = half - MARGIN;
        let beside_line = |from_line: f32, wear: f32| {
            vertex(
                (line.map_or(0.0, |line| line.0) + from_line).clamp(0.05 - inner, inner - 0.05),
                wear,
                false,
            )
        };
        let mut vertices = vec![vertex(-half, 0.0, true), vertex(-inner, 0.0, false)];
        if self.is_enclosed() {
            vertices.extend(WEAR.map(|(from_line, wear)| beside_line(from_line, wear)));
        } else if line.is_some() {
            vertices.extend(
                RUTS.map(|(from_line, wear)| beside_line(from_line, wear[usize::from(surface.is_loose())])),
            );
        } else {
            vertices.extend([-0.5, 0.0, 0.5].map(|share| beside_line(share * inner, 0.0)));
        }
        vertices.extend([vertex(inner, 0.0, false), vertex(half, 0.0, true)]);
        vertices
    }

    fn kerb(&self, row: usize, hand: Hand) -> [Vertex; 3] {
        let section = self.section(row);
        let width = section.sides[hand as usize].kerb_width;
        // The part of its width, the part of its height, and how it leans.
        [(0.0, 0.0, -0.6), (0.5, 1.0, 0.0), (1.0, 0.0, 0.6)].map(|(across, crown, lean)| {
            let offset = hand.sign() * (section.half_width + width * across);
            let mut vertex = self.ground_vertex(row, offset, self.land.style.palette.kerb.0, Surface::Kerb);
            vertex.position += section.up * crown * KERB_HEIGHT * width.min(1.0);
            vertex.normal = (section.up + section.right * hand.sign() * lean).normalize();
            vertex.uv.x = 2.0 + row as f32 * self.road.spacing() / KERB_STRIPE;
            vertex
        })
    }
}
