//! The ranges of hills on the horizon, and the open sea. They travel with the camera, so are never reached.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, Vec3Swizzles};
use hairpin_render::{Material, MeshData, Vertex};

use super::{Land, ease};
use crate::landscape::{Range, RangeShape};
use crate::scenery::bearing;
use hairpin_sim::DEEPEST_WATER;

const SIDES: usize = 120;
/// A range from its foot to its crest: the part of its distance, and the part of its height.
const PROFILE: [(f32, f32); 4] = [(0.7, -0.1), (0.84, 0.3), (0.93, 0.68), (1.0, 1.0)];
/// Far enough to reach the horizon, in metres.
const SEA_RADIUS: f32 = 30_000.0;
const SEA_SIDES: usize = 12;
/// The open sea lies this far below the water along the shore, so that the two do not flicker.
const SEA_STEP: f32 = 0.4;

impl Land<'_> {
    pub(crate) fn backdrop(&self) -> MeshData {
        let mut mesh = MeshData::new();
        for (layer, range) in (20..).zip(&self.style.ranges) {
            mesh.merge(&self.range(range, layer));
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

    fn range(&self, range: &Range, layer: u32) -> MeshData {
        let vertex = |(out, up): (f32, f32), side: usize| {
            let direction = bearing(-TAU * (side % SIDES) as f32 / SIDES as f32);
            let place = direction * range.distance * out;
            let field =
                |size: f32, octaves| self.relief.field(place.xz(), range.distance * size, octaves, layer);
            let crest = match range.shape {
                RangeShape::Hills => 0.15 + 1.1 * field(0.3, 3),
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
            let position =
                place + Vec3::Y * (self.relief.water_level().unwrap_or_default() + height * range.height);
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
