//! The colour of the land at any place.

use std::ops::Deref;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Rgb, noise};
use hairpin_sim::{Surface, Terrain};

use super::ease;
use crate::landscape::Style;

const PATCH_SIZE: f32 = 75.0;
const FIELD_SIZE: Vec2 = Vec2::new(150.0, 95.0);

pub(crate) struct Relief<'a> {
    pub(super) terrain: &'a Terrain,
    pub(super) style: &'a Style,
}

impl Deref for Relief<'_> {
    type Target = hairpin_sim::Relief;

    fn deref(&self) -> &Self::Target {
        self.terrain.relief()
    }
}

impl Relief<'_> {
    pub(crate) fn distance(&self, place: Vec2) -> f32 {
        self.terrain.sample(place, 0.0).distance
    }

    /// The colour of the landscape's own ground, where it is level and open.
    pub(crate) fn turf(&self, place: Vec2) -> Rgb {
        let [usual, light, dark] = self.style.palette.ground.map(|colour| colour.0);
        let mottle = 0.9 + 0.2 * self.field(place, PATCH_SIZE / 5.0, 1, 7);
        let patched = usual.mix(light, ease([0.45, 0.7], self.field(place, PATCH_SIZE, 2, 5)));
        patched.mix(dark, ease([0.5, 0.75], self.field(place, PATCH_SIZE * 1.7, 2, 6))) * mottle
    }

    /// The colour of any level land.
    pub(crate) fn surface_colour(&self, surface: Surface, place: Vec2) -> Rgb {
        if surface == self.terrain.ground_surface() {
            self.turf(place)
        } else {
            self.laid_colour(surface, place)
        }
    }

    /// The colour of a surface that has been laid, as on an arena's floor.
    pub(crate) fn laid_colour(&self, surface: Surface, place: Vec2) -> Rgb {
        let palette = &self.style.palette;
        let plain = match surface {
            Surface::Asphalt | Surface::Kerb => palette.asphalt.0,
            Surface::Gravel => palette.gravel.0,
            Surface::Grass if self.terrain.ground_surface() == surface => return self.turf(place),
            Surface::Grass => Rgb::hex(0x7c944c),
            Surface::Snow => Rgb::hex(0xd8dee8),
            Surface::Sand => Rgb::hex(0xdcc08c),
            Surface::Dirt | Surface::Water => {
                Rgb::hex(0x70543c).mix(Rgb::hex(0xa08462), ease([0.38, 0.6], self.field(place, 34.0, 2, 17)))
            }
        };
        plain * (0.76 + 0.48 * self.field(place, 13.0, 3, 9))
    }

    pub(super) fn colour(&self, position: Vec3, normal: Vec3, distance: f32, surface: Surface) -> Rgb {
        let (place, palette) = (position.xz(), &self.style.palette);
        if surface != self.terrain.ground_surface() {
            return self.surface_colour(surface, place);
        }
        let mut colour = self.turf(place);
        let plot = (Vec2::new(0.9, 0.44).rotate(place) / FIELD_SIZE).floor().as_ivec2();
        // Half of the plots are left as they are.
        if let Some(crop) =
            palette.fields.get((noise::hash(plot, self.seed()) * 2.0 * palette.fields.len() as f32) as usize)
        {
            colour = colour.mix(crop.0, ease([35.0, 60.0], distance));
        }
        colour = colour.mix(palette.woodland.0, self.woods(place) * ease([1.0, 12.0], distance) * 0.85);
        colour = colour.mix(self.style.water.shore.0, ease([-1.2, -0.5], self.depth(position.y)));
        let strata = 0.75 + 0.5 * self.field(Vec2::new(position.y * 9.0, place.x), PATCH_SIZE, 2, 8);
        colour.mix(
            palette.rock.0 * strata,
            ease([0.82, 0.7], normal.y + (self.field(place, 11.0, 1, 12) - 0.5) * 0.22),
        )
    }
}
