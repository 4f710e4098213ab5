//! The hills or the skyline on the horizon, and the open sea. They travel with the camera, so are never reached.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Finish, Material, MeshData, Vertex};

use super::{Land, ease};
use crate::landscape::{Range, RangeShape};
use crate::scenery::{bearing, between};
use hairpin_sim::DEEPEST_WATER;

/// Far enough to reach the horizon, in metres.
const SEA_RADIUS: f32 = 30_000.0;
/// The plain lies between these distances, and this many metres below the ranges' base.
const PLAIN_RADII: [f32; 3] = [850.0, 1600.0, 3200.0];
const PLAIN_DEPTH: f32 = 15.0;
const SKYLINE_BUILDINGS: usize = 200;
const SEA_SIDES: usize = 12;
/// The open sea lies this far below the water along the shore, so that the two do not flicker.
const SEA_STEP: f32 = 0.4;

impl Land<'_> {
    pub(crate) fn backdrop(&self, is_fine: bool) -> MeshData {
        let mut mesh = MeshData::new();
        for (layer, range) in (20..).zip(&self.style.ranges) {
            let is_built = matches!(range.shape, RangeShape::Skyline);
            mesh.merge(&if is_built {
                self.skyline(range, layer)
            } else {
                self.range(range, layer, is_fine)
            });
        }
        if self.relief.seaward().is_none() && !self.track.world().is_enclosed() {
            mesh.merge(&self.plain());
        }
        if self.relief.seaward().is_some() {
            let ring = |radius: f32| {
                (0..=SEA_SIDES).map(move |side| {
                    let place = bearing(-TAU * side as f32 / SEA_SIDES as f32) * radius;
                    let surface = self.water_over(
                        place.with_y(self.relief.water_level().unwrap_or_default() - DEEPEST_WATER),
                        1.0,
                    );
                    Vertex { position: surface.position - Vec3::Y * SEA_STEP, ..surface }
                })
            };
            let rings = [0.0, SEA_RADIUS / 20.0, SEA_RADIUS].into_iter().flat_map(ring);
            mesh.grid(&rings.collect::<Vec<_>>(), SEA_SIDES + 1);
        }
        mesh
    }

    /// The height that the ranges stand at.
    pub(crate) fn base(&self) -> f32 {
        let heights = self.track.road().sections().iter().map(|section| section.centre.y);
        self.relief.water_level().unwrap_or_else(|| heights.fold(f32::MAX, f32::min))
    }

    /// Flat land out to the ranges, for a camera that is high enough to see over the last square.
    fn plain(&self) -> MeshData {
        let (height, finish) =
            (self.base() - PLAIN_DEPTH, Material::Matte.of(self.style.palette.ground[2].0));
        let ring = |radius: f32| {
            let places =
                (0..=SEA_SIDES).map(move |side| bearing(-TAU * side as f32 / SEA_SIDES as f32) * radius);
            places.map(move |place| Vertex::new(place.with_y(height), Vec3::Y, finish))
        };
        let mut mesh = MeshData::new();
        mesh.grid(&Vec::from_iter(PLAIN_RADII.into_iter().flat_map(ring)), SEA_SIDES + 1);
        mesh
    }

    /// A ring of tall buildings, which rise in a few centres and stop at the sea.
    fn skyline(&self, range: &Range, layer: u32) -> MeshData {
        let mut mesh = MeshData::new();
        for (centre, size, finish) in self.skyscrapers(range, layer) {
            mesh.cuboid(centre, size, finish);
            if size.y > range.height * 0.55 {
                mesh.cuboid(centre + Vec3::Y * size.y / 2.0, size * Vec3::new(0.55, 0.25, 0.55), finish);
            }
        }
        mesh
    }

    /// The middle, the size and the finish of each building of a skyline.
    fn skyscrapers(&self, range: &Range, layer: u32) -> Vec<(Vec3, Vec3, Finish)> {
        let (base, mut rng) = (self.base(), Rng::with_seed(layer.into()));
        let building = |number: usize| {
            let direction = bearing(TAU * number as f32 / SKYLINE_BUILDINGS as f32);
            let place = direction * range.distance * between(&mut rng, [0.92, 1.08]);
            let centre = ease([0.4, 0.75], self.relief.field(place.xz(), range.distance * 0.45, 1, layer));
            let height = range.height * (0.2 + 0.2 * rng.f32() + centre * 0.8 * rng.f32().powi(2));
            let size = Vec3::new(between(&mut rng, [32.0, 58.0]), height, between(&mut rng, [32.0, 58.0]));
            let finish = Material::Matte.of(range.colours[0].0.mix(range.colours[1].0, rng.f32()));
            let is_on_land = self.relief.seaward().is_none_or(|seaward| seaward.dot(direction.xz()) < 0.05);
            is_on_land.then_some((place.with_y(base + height / 2.0), size, finish))
        };
        (0..SKYLINE_BUILDINGS).filter_map(building).collect()
    }

    /// Lit floors for the nearest skyline, on the walls that face the camera. Only the dark hours draw them.
    pub(crate) fn skyline_windows(&self) -> MeshData {
        /// Metres from one to the next.
        const PITCH: f32 = 19.0;
        let (mut mesh, mut rng) = (MeshData::new(), Rng::with_seed(1));
        let mut ranges = (20..).zip(&self.style.ranges);
        let Some((layer, range)) = ranges.find(|(_, range)| matches!(range.shape, RangeShape::Skyline))
        else {
            return mesh;
        };
        for (centre, size, finish) in self.skyscrapers(range, layer) {
            let axis = if centre.x.abs() > centre.z.abs() { Vec3::X } else { Vec3::Z };
            let out = axis * -centre.dot(axis).signum();
            let (across, wall) = (Vec3::Y.cross(out) * size, centre + out * (size / 2.0 + 1.0));
            for floor in 2..(size.y / PITCH) as usize {
                let (start, y) = (between(&mut rng, [-0.42, 0.1]), floor as f32 * PITCH - size.y / 2.0);
                let ends = [start, (start + between(&mut rng, [0.15, 0.6])).min(0.42)];
                let uv = Vec2::X * rng.f32();
                mesh.face(&[(0, 0.0), (1, 0.0), (1, 5.0), (0, 5.0)].map(|(end, up)| Vertex {
                    uv,
                    ..Vertex::new(
                        wall + across * ends[end] + Vec3::Y * (y + up),
                        out,
                        Material::Window.of(finish.colour),
                    )
                }));
            }
        }
        mesh
    }
}
