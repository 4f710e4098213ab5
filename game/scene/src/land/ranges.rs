//! A ring of hills, peaks or mesas on the horizon. Spurs run down from its crest, and the shade of the gullies between
//! them is painted in, since haze leaves little of the light's own.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Material, MeshData, Rgb, Vertex};

use super::{Land, ease};
use crate::landscape::{Range, RangeShape};
use crate::scenery::bearing;

/// The sides of the ring and the bands from its foot to its crest: on Low, and on the other presets.
const GRIDS: [(usize, usize); 2] = [(120, 3), (400, 9)];
/// The foot is at this part of the crest's distance, and this part of its height.
const FOOT: (f32, f32) = (0.7, -0.1);
const SNOW: Rgb = Rgb::hex(0xf2f4fa);

impl Land<'_> {
    pub(super) fn range(&self, range: &Range, layer: u32, is_fine: bool) -> MeshData {
        let (sides, bands) = GRIDS[usize::from(is_fine)];
        let base = self.base();
        let point = |band: usize, side: usize| {
            // Every other row is half a side on, so that the faces make no columns.
            let direction = bearing(-TAU * ((side % sides) as f32 + 0.5 * (band % 2) as f32) / sides as f32);
            let up = band as f32 / bands as f32;
            let place = direction * (FOOT.0 + (1.0 - FOOT.0) * up.powf(0.8));
            let (height, colour) = self.slope(range, layer, direction.xz(), place.xz(), up);
            let position = place * range.distance + Vec3::Y * (base + height * range.height);
            Vertex::new(position, Vec3::Y, Material::Matte.of(colour))
        };
        let rows = (0..=bands).flat_map(|band| (0..=sides).map(move |side| (band, side)));
        let mut mesh = MeshData::new();
        mesh.grid(&Vec::from_iter(rows.map(|(band, side)| point(band, side))), sides + 1);
        for (band, side) in (0..=bands).flat_map(|band| (0..=sides).map(move |side| (band, side))) {
            let at = |band: usize, side: usize| {
                mesh.vertices[band.min(bands) * (sides + 1) + side % sides].position
            };
            let across = at(band, side + 1) - at(band, side + sides - 1);
            let normal = across.cross(at(band + 1, side) - at(band.saturating_sub(1), side));
            // Slopes are lit as if they were steeper.
            mesh.vertices[band * (sides + 1) + side].normal =
                (normal * Vec3::new(1.0, 0.55, 1.0)).normalize_or(Vec3::Y);
        }
        if !is_fine && !matches!(range.shape, RangeShape::Hills) {
            mesh.facet();
            for face in mesh.vertices.as_chunks_mut::<3>().0 {
                let middle =
                    face.iter().fold(Rgb::default(), |sum, corner| sum + corner.finish.colour) * (1.0 / 3.0);
                face.iter_mut()
                    .for_each(|corner| corner.finish.colour = corner.finish.colour.mix(middle, 0.5));
            }
        }
        mesh
    }

    /// The part of the range's height that a place has, and its colour. The crest is 1 from the middle, and `up` goes
    /// from 0 at the foot to 1 there.
    fn slope(&self, range: &Range, layer: u32, direction: Vec2, place: Vec2, up: f32) -> (f32, Rgb) {
        let field = |place: Vec2, size: f32, octaves| {
            self.relief.field(place * range.distance, range.distance * size, octaves, layer)
        };
        let ridged = |value: f32| (1.0 - (value * 3.4 - 1.7).abs()).max(0.0);
        // Spurs change far more round the ring than up it.
        let spur = ridged(field(direction.lerp(place, 0.45) + 7.0, 0.075, 2));
        let flank = (4.0 * up * (1.0 - up)).sqrt();
        let rise = FOOT.1 + (1.0 - FOOT.1) * up;
        let height = match range.shape {
            RangeShape::Hills | RangeShape::Skyline => {
                (0.15 + 1.1 * field(place, 0.3, 3)) * (rise + 0.2 * flank * (spur - 0.45))
            }
            RangeShape::Peaks => {
                let crest = 0.25
                    + ridged(field(direction.lerp(place, 0.5), 0.26, 4)) * field(direction, 0.5, 1).sqrt();
                crest * (rise + (0.06 + 0.24 * flank) * (spur - 0.6))
            }
            RangeShape::Mesas => {
                let table = field(direction, 0.25, 2);
                let crest = 0.3 + 0.4 * ease([0.44, 0.48], table) + 0.3 * ease([0.6, 0.63], table);
                crest * (0.5 * rise + 0.5 * ease([0.6, 0.85], up + 0.3 * flank * (spur - 0.5)))
            }
        };
        // Towards the sea, all but the highest crests sink under it.
        let sunk = self.relief.seaward().map_or(0.0, |seaward| ease([-0.55, 0.35], seaward.dot(direction)));
        let (height, patch) = (height - sunk * 0.85, field(place - 3.0, 0.04, 2));
        let [foot, top] = range.colours.map(|colour| colour.0);
        let mut colour = foot.mix(top, ease([0.34, 0.48], height + 0.5 * (patch - 0.5)));
        colour = colour
            * match range.shape {
                // Woods and pasture.
                RangeShape::Hills | RangeShape::Skyline => 0.55 + 0.85 * ease([0.45, 0.56], patch),
                // Bare rock on the spurs.
                RangeShape::Peaks if top.luminance() > 0.5 => {
                    1.0 - 0.8 * ease([0.72, 0.92], spur) * ease([0.6, 0.45], patch)
                }
                RangeShape::Peaks => 0.35 + 1.25 * spur,
                RangeShape::Mesas => (0.95 + 0.3 * (height * 34.0).sin()) * (0.6 + 0.6 * spur),
            };
        if let Some(line) = range.snow_line {
            colour = colour.mix(
                SNOW,
                ease([line - 0.03, line + 0.03], height + 0.75 * (0.5 - spur) + 0.4 * (patch - 0.5)),
            );
        }
        (height, Rgb(colour.0.min(Vec3::ONE)))
    }
}
