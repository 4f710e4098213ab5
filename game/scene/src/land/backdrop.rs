//! The hills or the skyline on the horizon, and the open sea. They travel with the camera, so are never reached.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;
use glam::{Vec3, Vec3Swizzles};
use hairpin_render::{Material, MeshData, Vertex};

use super::{Land, ease};
use crate::landscape::{Range, RangeShape};
use crate::scenery::{bearing, between};
use hairpin_sim::DEEPEST_WATER;

const SIDES: usize = 120;
/// A range from its foot to its crest: the part of its distance, and the part of its height.
const PROFILE: [(f32, f32); 4] = [(0.7, -0.1), (0.84, 0.3), (0.93, 0.68), (1.0, 1.0)];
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
    pub(crate) fn backdrop(&self) -> MeshData {
        let mut mesh = MeshData::new();
        for (layer, range) in (20..).zip(&self.style.ranges) {
            let is_built = matches!(range.shape, RangeShape::Skyline);
            mesh.merge(&if is_built { self.skyline(range, layer) } else { self.range(range, layer) });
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
        let (base, mut rng, mut mesh) = (self.base(), Rng::with_seed(layer.into()), MeshData::new());
        for number in 0..SKYLINE_BUILDINGS {
            let direction = bearing(TAU * number as f32 / SKYLINE_BUILDINGS as f32);
            let place = direction * range.distance * between(&mut rng, [0.92, 1.08]);
            let centre = ease([0.4, 0.75], self.relief.field(place.xz(), range.distance * 0.45, 1, layer));
            let height = range.height * (0.2 + 0.2 * rng.f32() + centre * 0.8 * rng.f32().powi(2));
            let size = Vec3::new(between(&mut rng, [32.0, 58.0]), height, between(&mut rng, [32.0, 58.0]));
            let finish = Material::Matte.of(range.colours[0].0.mix(range.colours[1].0, rng.f32()));
            if self.relief.seaward().is_none_or(|seaward| seaward.dot(direction.xz()) < 0.05) {
                mesh.cuboid(place.with_y(base + height / 2.0), size, finish);
                if height > range.height * 0.55 {
                    mesh.cuboid(place.with_y(base + height), size * Vec3::new(0.55, 0.25, 0.55), finish);
                }
            }
        }
        mesh
    }

    fn range(&self, range: &Range, layer: u32) -> MeshData {
        let base = self.base();
        let vertex = |(out, up): (f32, f32), side: usize| {
            let direction = bearing(-TAU * (side % SIDES) as f32 / SIDES as f32);
            let place = direction * range.distance * out;
            let field =
                |size: f32, octaves| self.relief.field(place.xz(), range.distance * size, octaves, layer);
            let crest = match range.shape {
                RangeShape::Hills | RangeShape::Skyline => 0.15 + 1.1 * field(0.3, 3),
                RangeShape::Peaks => {
                    0.25 + (1.0 - (field(0.26, 4) * 3.4 - 1.7).abs()).max(0.0) * field(0.5, 1).sqrt()
                }
                RangeShape::Mesas => {
                    0.3 + 0.4 * ease([0.44, 0.48], field(0.25, 2)) + 0.3 * ease([0.6, 0.63], field(0.25, 2))
                }
            };
            // Towards the sea, all but the highest crests sink under it.
            let sunk =
                self.relief.seaward().map_or(0.0, |seaward| ease([-0.55, 0.35], seaward.dot(direction.xz())));
            let height = crest * up - sunk * 0.85;
            let colour = range.colours[0].0.mix(range.colours[1].0, ease([0.3, 0.55], height));
            let position = place + Vec3::Y * (base + height * range.height);
            Vertex::new(position, Vec3::Y, Material::Matte.of(colour))
        };
        let rows = PROFILE.into_iter().flat_map(|row| (0..=SIDES).map(move |side| (row, side)));
        let mut mesh = MeshData::new();
        mesh.grid(&rows.map(|(row, side)| vertex(row, side)).collect::<Vec<_>>(), SIDES + 1);
        mesh.facet();
        if matches!(range.shape, RangeShape::Hills) {
            mesh.smooth(PI);
        }
        mesh
    }
}
