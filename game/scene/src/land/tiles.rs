//! The meshes of the land and of the water on it.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Material, MeshData, Rgb, Vertex};
use hairpin_sim::{DEEPEST_WATER, LandGrid, TrackKind};

use super::{Land, UNPAINTED, ease};
use crate::scenery::Levels;

/// Metres out to which each level is used. The last also serves out to `LAND_RANGE`.
const OPEN_RANGES: [f32; LandGrid::LEVELS] = [150.0, 330.0, 800.0, 800.0];
const ENCLOSED_RANGES: [f32; LandGrid::LEVELS] = [0.0, 220.0, 800.0, 800.0];
const ENCLOSED_FINEST: usize = 1;
const NEAR_LEVELS: usize = 2;
/// A wall hangs from each square's rim, to hide the gap where its neighbour is at another level. It is a step of the
/// grid high, and at least this many metres.
const SKIRT: f32 = 8.0;
/// Metres from the middle of a bridge within which the land under the road may show.
const BRIDGE_REACH: f32 = 60.0;
const GRAIN: f32 = 0.42;
/// Metres from the roads between which the outland loses its patches.
const PLAIN_FROM: [f32; 2] = [800.0, 1800.0];
const FOAM_NARROWING: f32 = 6.0;

impl Land<'_> {
    /// Those of a square's fine levels that it has.
    pub(crate) fn near_levels(&self, square: IVec2) -> Levels {
        self.levels(square, 0..NEAR_LEVELS)
    }

    pub(crate) fn far_levels(&self, square: IVec2) -> Levels {
        self.levels(square, NEAR_LEVELS..LandGrid::LEVELS)
    }

    fn levels(&self, square: IVec2, levels: std::ops::Range<usize>) -> Levels {
        let ranges = if self.track.world().is_enclosed() { ENCLOSED_RANGES } else { OPEN_RANGES };
        let own =
            levels.filter(|&level| self.grid.finest_level(square).is_some_and(|finest| finest <= level));
        own.map(|level| (self.tile(square, level, true), ranges[level])).collect()
    }

    /// A square at the coarsest level of all, without and with its skirt.
    pub(crate) fn outland(&self, square: IVec2) -> [MeshData; 2] {
        [false, true].map(|has_skirt| self.tile(square, LandGrid::OUTLAND, has_skirt))
    }

    fn tile(&self, tile: IVec2, level: usize, has_skirt: bool) -> MeshData {
        let squares = (LandGrid::SIDE / LandGrid::step(level)) as i32;
        let first = tile * squares;
        let points =
            |count: i32| (0..count * count).map(move |index| IVec2::new(index % count, index / count));
        let index_of = |point: IVec2| (point.y * (squares + 1) + point.x) as usize;
        let vertices: Vec<Vertex> =
            points(squares + 1).map(|point| self.vertex(level, first + point)).collect();

        let mut mesh = MeshData { vertices: vertices.clone(), indices: Vec::new() };
        let (is_covered, mut known_deepness) = (self.cover(tile, level), vec![None; vertices.len()]);
        for triangle in points(squares).flat_map(triangles) {
            if is_covered(triangle.map(|point| first + point)) {
                continue;
            }
            let corners = triangle.map(index_of);
            let depths = corners.map(|corner| self.relief.depth(vertices[corner].position.y));
            if depths.iter().any(|&depth| depth < 0.0) {
                mesh.indices.extend(corners.map(|corner| corner as u32));
            }
            if depths.iter().all(|&depth| depth < 0.0) {
                continue;
            }
            let deepness = triangle.map(|point| {
                *known_deepness[index_of(point)].get_or_insert_with(|| self.deepness(level, first + point))
            });
            // The open sea is part of the backdrop.
            let open_sea = self.relief.seaward().is_some()
                && depths.iter().all(|&depth| depth > DEEPEST_WATER - 0.1)
                && deepness.iter().all(|&deepness| deepness > 0.98);
            if !open_sea {
                mesh.face(&[0, 1, 2].map(|at| self.water_over(vertices[corners[at]].position, deepness[at])));
            }
        }

        let mut point = IVec2::ZERO;
        for direction in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].into_iter().filter(|_| has_skirt) {
            for _ in 0..squares {
                let [from, to] = [point, point + direction].map(|point| vertices[index_of(point)]);
                let below = |rim: Vertex| Vertex {
                    position: rim.position - Vec3::Y * SKIRT.max(LandGrid::step(level)),
                    ..rim
                };
                let is_under_road = is_covered([point, point + direction, point].map(|point| first + point));
                if !is_under_road && self.relief.depth(from.position.y.max(to.position.y)) < 0.0 {
                    mesh.face(&[from, to, below(to), below(from)]);
                }
                point += direction;
            }
        }
        mesh
    }

    /// Tells whether a triangle of a square's grid is wholly under an enclosed track. Those would fill half of the
    /// picture and never show.
    fn cover(&self, tile: IVec2, level: usize) -> impl Fn([IVec2; 3]) -> bool {
        let world = self.track.world();
        let middle = (tile.as_vec2() + 0.5) * LandGrid::SIDE;
        let sections = world.roads().iter().flat_map(|road| road.sections());
        let raised = sections.filter(|section| section.on_bridge || section.feature.is_some());
        let mut raised = raised.map(|section| section.centre.xz());
        let may_be_covered = world.is_enclosed()
            && self.track.kind() != TrackKind::Arena
            && level == ENCLOSED_FINEST
            && raised.all(|place| (place - middle).abs().max_element() > LandGrid::SIDE / 2.0 + BRIDGE_REACH);
        move |[a, b, c]| {
            // Its corners and the middles of its sides, on the next finer grid.
            let points = [a + a, b + b, c + c, a + b, b + c, c + a];
            may_be_covered
                && points.into_iter().all(|point| self.grid.sample(level - 1, point).distance == 0.0)
        }
    }

    fn vertex(&self, level: usize, point: IVec2) -> Vertex {
        let (step, sample) = (LandGrid::step(level), self.grid.sample(level, point));
        let position =
            Vec3::new(point.x as f32 * step, self.grid.height(level, point), point.y as f32 * step);
        let rise = |along: IVec2| {
            self.grid.sample(level, point + along).height - self.grid.sample(level, point - along).height
        };
        let normal = Vec3::new(-rise(IVec2::X), 2.0 * step, -rise(IVec2::Y)).normalize();
        let colour = match self.track.kind() {
            TrackKind::Arena if sample.distance == 0.0 => {
                self.relief.laid_colour(sample.surface, position.xz())
            }
            _ => self.relief.colour(position, normal, sample.distance, sample.surface),
        };
        // The outland's points are too far apart to show fields and woods as more than noise.
        let plainness =
            if level == LandGrid::OUTLAND { 0.7 * ease(PLAIN_FROM, sample.distance) } else { 0.0 };
        let colour = colour.mix(self.style.palette.ground[0].0, plainness);
        // Grain cannot be seen from as far as the coarser levels are, so they take the cheaper shader.
        match level < NEAR_LEVELS {
            true if sample.distance == 0.0 && sample.surface == hairpin_sim::Surface::Asphalt => {
                Vertex { finish: Material::Road.of(colour), ..grainy(position, normal, colour) }
            }
            true => grainy(position, normal, colour),
            false => Vertex::new(position, normal, Material::Matte.of(colour)),
        }
    }

    /// How near the water at a grid point is to the colour of the deep, from 0 to 1. It is blurred over the points
    /// around, since a steep bed would go from one colour to the other in the grid's steps.
    fn deepness(&self, level: usize, point: IVec2) -> f32 {
        // The outland shows wherever a square has only open sea, so there it must not spread its shallows.
        if level == LandGrid::OUTLAND {
            return ease([0.5, DEEPEST_WATER - 0.5], self.relief.depth(self.grid.height(level, point)));
        }
        let around = (0..9).map(|index| IVec2::new(index % 3 - 1, index / 3 - 1)).map(|offset| {
            let depth = self.relief.depth(self.grid.sample(level, point + offset).height);
            ease([-2.0, DEEPEST_WATER - 0.5], depth) * (2 - offset.abs()).element_product() as f32 / 16.0
        });
        ease([0.2, 0.9], around.sum())
    }

    /// A point of the landscape's own ground, `distance` metres from the track.
    pub(crate) fn turf_vertex(&self, position: Vec3, normal: Vec3, distance: f32) -> Vertex {
        let surface = self.track.world().terrain().ground_surface();
        grainy(position, normal, self.relief.colour(position, normal, distance, surface))
    }

    /// The water's surface above a point of its bed.
    pub(super) fn water_over(&self, bed: Vec3, deepness: f32) -> Vertex {
        let (depth, water) = (self.relief.depth(bed.y), &self.style.water);
        let mut colour = water.shallow.0.mix(water.deep.0, deepness);
        let mut foam_depth = depth;
        // Where cars can wade, the shallows show their bed and only the very edge foams.
        if !self.track.world().is_enclosed() {
            colour = colour.mix(water.shore.0, 0.5 * ease([1.0, 0.3], depth));
            foam_depth *= FOAM_NARROWING;
        }
        let finish = Material::Water.of(colour);
        Vertex {
            uv: Vec2::X * foam_depth,
            ..Vertex::new(bed.with_y(self.relief.water_level().unwrap_or_default()), Vec3::Y, finish)
        }
    }
}

fn grainy(position: Vec3, normal: Vec3, colour: Rgb) -> Vertex {
    // Grain would glare on bright ground, such as snow.
    let grain = GRAIN * (1.0 - colour.luminance());
    Vertex { uv: Vec2::new(UNPAINTED, grain), ..Vertex::new(position, normal, Material::Ground.of(colour)) }
}

/// The two triangles of the square at a grid point, facing up.
fn triangles(corner: IVec2) -> [[IVec2; 3]; 2] {
    [[corner, corner + IVec2::ONE, corner + IVec2::X], [corner, corner + IVec2::Y, corner + IVec2::ONE]]
}
