//! The meshes of the land and of the water on it.

use glam::{IVec2, Vec2, Vec3};
use hairpin_render::{Material, MeshData, Vertex};

use super::{LEVELS, Land, TILE_SIZE, UNPAINTED, ease, step, triangles};
use crate::data::Piece;
use hairpin_sim::DEEPEST_WATER;

/// Metres out to which each level is used. The last also serves out to `LAND_RANGE`.
const LEVEL_RANGES: [f32; LEVELS] = [220.0, 800.0, 800.0];
/// Land is drawn this many metres away on every preset; the backdrop's hills begin there.
const LAND_RANGE: f32 = 1500.0;
/// A wall hangs from each tile's rim, to hide the gap where its neighbour is at another level.
/// Its height, in grid steps:
const SKIRT: f32 = 1.0;
const GRAIN: f32 = 0.42;

impl Land<'_> {
    pub(crate) fn pieces(&self) -> Vec<Piece> {
        let piece = |(&tile, &finest): (&[i32; 2], &usize)| {
            let levels = (finest..LEVELS).map(|level| (self.tile(tile.into(), level), LEVEL_RANGES[level]));
            Piece { always_within: LAND_RANGE, ..Piece::in_place(levels.collect(), false) }
        };
        self.tiles.iter().map(piece).collect()
    }

    fn tile(&self, tile: IVec2, level: usize) -> MeshData {
        let squares = (TILE_SIZE / step(level)) as i32;
        let first = tile * squares;
        let points =
            |count: i32| (0..count * count).map(move |index| IVec2::new(index % count, index / count));
        let index_of = |point: IVec2| (point.y * (squares + 1) + point.x) as usize;
        let vertices: Vec<Vertex> =
            points(squares + 1).map(|point| self.vertex(level, first + point)).collect();

        let mut mesh = MeshData { vertices: vertices.clone(), indices: Vec::new() };
        for triangle in points(squares).flat_map(triangles) {
            let corners = triangle.map(index_of);
            let depths = corners.map(|corner| self.relief.depth(vertices[corner].position.y));
            if depths.iter().any(|&depth| depth < 0.0) {
                mesh.indices.extend(corners.map(|corner| corner as u32));
            }
            // The open sea is part of the backdrop.
            let open_sea =
                self.relief.seaward().is_some() && depths.iter().all(|&depth| depth > DEEPEST_WATER - 0.1);
            if depths.iter().any(|&depth| depth >= 0.0) && !open_sea {
                mesh.face(&corners.map(|corner| self.water_over(vertices[corner].position)));
            }
        }

        let mut point = IVec2::ZERO;
        for direction in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            for _ in 0..squares {
                let [from, to] = [point, point + direction].map(|point| vertices[index_of(point)]);
                let below =
                    |rim: Vertex| Vertex { position: rim.position - Vec3::Y * SKIRT * step(level), ..rim };
                if self.relief.depth(from.position.y.max(to.position.y)) < 0.0 {
                    mesh.face(&[from, to, below(to), below(from)]);
                }
                point += direction;
            }
        }
        mesh
    }

    fn vertex(&self, level: usize, point: IVec2) -> Vertex {
        let position = self.position(level, point);
        let rise = |along: IVec2| {
            self.sample(level, point + along).height - self.sample(level, point - along).height
        };
        let normal = Vec3::new(-rise(IVec2::X), 2.0 * step(level), -rise(IVec2::Y)).normalize();
        let vertex = self.turf_vertex(position, normal, self.sample(level, point).distance);
        // Grain cannot be seen from as far as the coarser levels are, so they take the cheaper shader.
        if level == 0 {
            vertex
        } else {
            Vertex::new(position, normal, Material::Matte.of(vertex.finish.colour))
        }
    }

    /// A point of the land, `distance` metres from the track.
    pub(crate) fn turf_vertex(&self, position: Vec3, normal: Vec3, distance: f32) -> Vertex {
        let finish = Material::Ground.of(self.relief.colour(position, normal, distance));
        // Grain would glare on bright ground, such as snow.
        let grain = GRAIN * (1.0 - finish.colour.luminance());
        Vertex { uv: Vec2::new(UNPAINTED, grain), ..Vertex::new(position, normal, finish) }
    }

    /// The water's surface above a point of its bed.
    pub(super) fn water_over(&self, bed: Vec3) -> Vertex {
        let depth = self.relief.depth(bed.y);
        let water = self.style.water.as_ref();
        let colour =
            water.map(|water| water.shallow.0.mix(water.deep.0, ease([0.5, DEEPEST_WATER - 0.5], depth)));
        let finish = Material::Water.of(colour.unwrap_or_default());
        Vertex {
            uv: Vec2::X * depth,
            ..Vertex::new(bed.with_y(self.relief.water_level().unwrap_or_default()), Vec3::Y, finish)
        }
    }
}
