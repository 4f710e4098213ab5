//! A track's land seen from straight above, painted with no GPU. It has no roads, which are sharper drawn as lines.

use glam::{Affine2, UVec2, Vec2, Vec3, Vec3Swizzles};
use hairpin_render::Rgb;
use hairpin_sim::{SceneryForm, SceneryItem, SceneryKind, SceneryLayer, TerrainSample, Track};

use super::ease;
use super::relief::Relief;
use crate::landscape::Style;

/// The land is sampled about so many times, whatever the picture's size.
const SAMPLES: f32 = 9000.0;
/// Over more land than this, in m², trees and houses would be slow to place and too small to see.
const MOST_SCENERY_AREA: f32 = 12e6;
/// Towards the light, in the picture: right, up out of it, and down. Maps are lit from the top left.
const LIGHT: Vec3 = Vec3::new(-0.55, 0.63, -0.55);
/// Slopes are shaded as if they were this much steeper.
const EXAGGERATION: f32 = 2.2;
const SHADE: Rgb = Rgb(Vec3::new(0.3, 0.35, 0.5));
const SUNLIGHT: Rgb = Rgb(Vec3::new(1.2, 1.13, 0.98));

/// sRGB pixels, row by row. `to_world` takes a place in the picture, in pixels, to its x and z, and does not stretch.
pub fn aerial_picture(track: &Track, size: [usize; 2], to_world: Affine2) -> Vec<[u8; 3]> {
    let (style, world) = (Style::of(track.world().landscape()), track.world());
    let relief = Relief { terrain: world.terrain(), style: &style };
    let mut canvas = Canvas { size, pixels: land(&relief, size, to_world) };

    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
        .map(|corner| to_world.transform_point2(corner * Vec2::new(size[0] as f32, size[1] as f32)));
    let area = [Vec2::min, Vec2::max].map(|pick| corners.into_iter().fold(corners[0], pick));
    if (area[1] - area[0]).element_product() < MOST_SCENERY_AREA {
        let (items, to_picture) = (world.scenery_in(area, SceneryLayer::Large), to_world.inverse());
        for is_shadow in [true, false] {
            items.iter().for_each(|item| canvas.scenery(item, to_picture, is_shadow));
        }
    }
    let encoded = |linear: f32| (linear.clamp(0.0, 1.0).powf(1.0 / 2.2) * 255.0).round() as u8;
    canvas.pixels.into_iter().map(|colour| colour.0.to_array().map(encoded)).collect()
}

/// A point of the coarse grid on which the land is sampled.
struct Sample {
    terrain: TerrainSample,
    colour: Rgb,
}

fn land(relief: &Relief, [width, height]: [usize; 2], to_world: Affine2) -> Vec<Rgb> {
    let step = ((width * height) as f32 / SAMPLES).sqrt().max(1.0);
    let metres = to_world.matrix2.x_axis.length() * step;
    let [columns, rows] = [width, height].map(|pixels| (pixels as f32 / step) as usize + 2);
    let place = |index: usize| {
        to_world.transform_point2(Vec2::new((index % columns) as f32, (index / columns) as f32) * step)
    };
    let terrain = Vec::from_iter((0..columns * rows).map(|index| relief.terrain.sample(place(index), 0.0)));
    let sample = |(index, &own): (usize, &TerrainSample)| {
        let (column, row, place) = (index % columns, index / columns, place(index));
        let at =
            |column: usize, row: usize| terrain[row.min(rows - 1) * columns + column.min(columns - 1)].height;
        let slope = Vec2::new(
            at(column + 1, row) - at(column.saturating_sub(1), row),
            at(column, row + 1) - at(column, row.saturating_sub(1)),
        ) / (2.0 * metres);
        let normal = |slope: Vec2| Vec3::new(-slope.x, 1.0, -slope.y).normalize();
        let position = Vec3::new(place.x, own.height, place.y);
        let colour = relief.colour(position, normal(slope), own.distance, own.surface);
        let light = SHADE.mix(SUNLIGHT, normal(slope * EXAGGERATION).dot(LIGHT).max(0.0));
        Sample { terrain: own, colour: Rgb(colour.0 * light.0) }
    };
    let samples = Vec::from_iter(terrain.iter().enumerate().map(sample));

    let water = &relief.style.water;
    let pixel = |index: usize| {
        let place = (Vec2::new((index % width) as f32, (index / width) as f32) + 0.5) / step;
        let first = (place.y as usize).min(rows - 2) * columns + (place.x as usize).min(columns - 2);
        let ([a, b, c, d], share) =
            ([0, 1, columns, columns + 1].map(|next| &samples[first + next]), place.fract());
        let colour = a.colour.mix(b.colour, share.x).mix(c.colour.mix(d.colour, share.x), share.y);
        let [left, right] = [[a, c], [b, d]]
            .map(|[top, bottom]| top.terrain.height + (bottom.terrain.height - top.terrain.height) * share.y);
        let depth = relief.depth(left + (right - left) * share.x);
        if depth < -0.2 {
            return colour;
        }
        colour.mix(water.shallow.0.mix(water.deep.0, ease([0.0, 7.0], depth)), ease([-0.2, 0.5], depth))
    };
    (0..width * height).map(pixel).collect()
}

struct Canvas {
    size: [usize; 2],
    pixels: Vec<Rgb>,
}

impl Canvas {
    /// Paints its plan, or the shadow of that.
    fn scenery(&mut self, item: &SceneryItem, to_picture: Affine2, is_shadow: bool) {
        if matches!(item.kind, SceneryKind::Balloon | SceneryKind::Sailboat) {
            return;
        }
        let (form, scale) = (SceneryForm::of(item.kind), to_picture.matrix2.x_axis.length() * item.size);
        let (half, margin) = (form.half * scale, form.margin * scale);
        let (reach, front) = (half.length() + margin, to_picture.transform_vector2(item.facing).normalize());
        let fall = if is_shadow { -LIGHT.xz() * (half.min_element() + margin) * 1.3 } else { Vec2::ZERO };
        let centre = to_picture.transform_point2(item.foot.xz()) + fall;
        let colour = Rgb::hex(item.colour.0) * item.brightness;

        let last = UVec2::new(self.size[0] as u32, self.size[1] as u32);
        let [from, to] =
            [centre - reach - 0.5, centre + reach + 1.5].map(|corner| corner.as_uvec2().min(last));
        for (x, y) in (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| (x, y))) {
            let offset = UVec2::new(x, y).as_vec2() + 0.5 - centre;
            let beyond = Vec2::new(offset.perp_dot(front), offset.dot(front)).abs() - half;
            // Rocks and crowns are no perfect discs, and each is turned its own way.
            let turn = offset.rotate(front).to_angle() + item.foot.x;
            let margin = margin * (0.86 + 0.09 * (3.0 * turn).sin() + 0.05 * (7.0 * turn).sin());
            let outside = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - margin;
            let cover = (0.5 - outside).clamp(0.0, 1.0) * (2.0 * reach).min(1.0);
            let pixel = &mut self.pixels[y as usize * self.size[0] + x as usize];
            *pixel = match is_shadow {
                true => pixel.mix(Rgb(pixel.0 * SHADE.0), cover * 0.8),
                false => pixel.mix(colour * (0.85 + 0.25 * offset.dot(LIGHT.xz()) / reach.max(1.0)), cover),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use hairpin_sim::{Direction, TrackSpec};

    use super::*;

    #[test]
    fn a_pond_and_a_patch_of_snow_are_where_the_file_puts_them() {
        let source = "format = 2\nname = 'A'\nlandscape = 'canyon'\nhills = 0\nwater = -20
            land = [{ x = 100, z = 200, radius = 70, rise = -60 }, { x = 300, z = 100, radius = 70, surface = 'snow' }]
            points = [{ x = 200, z = 0 }, { x = 400, z = 0, radius = 40 }, { x = 400, z = 300, radius = 40 },
                { x = 0, z = 300, radius = 40 }, { x = 0, z = 0, radius = 40 }]";
        let track = Track::build(&TrackSpec::parse(source).unwrap(), Direction::Forward).unwrap();
        let picture = aerial_picture(&track, [40, 30], Affine2::from_scale(Vec2::splat(10.0)));
        let [pond, snow, land] = [(10, 20), (30, 10), (25, 25)].map(|(x, y)| picture[y * 40 + x]);
        assert!(pond[2] > pond[0] && land[0] > land[2], "{pond:?} {land:?}");
        assert!(snow.iter().all(|part| *part > 160), "{snow:?}");
    }
}
