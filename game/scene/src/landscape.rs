//! A landscape's look, as `assets/landscapes/` describes it. `meadow.toml` explains every key.

use glam::{Quat, Vec3};
use hairpin_render::{Environment, Rgb};
use hairpin_sim::Landscape;
use serde::Deserialize;

/// Written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "hairpin_sim::Colour")]
pub(super) struct Colour(pub(super) Rgb);

impl From<hairpin_sim::Colour> for Colour {
    fn from(colour: hairpin_sim::Colour) -> Self {
        Self(Rgb::hex(colour.0))
    }
}

/// A colour and its brightness.
#[derive(Clone, Copy, Debug, Deserialize)]
struct Light(Colour, f32);

impl Light {
    fn rgb(self) -> Rgb {
        self.0.0 * self.1
    }
}

#[derive(Debug, Deserialize)]
pub(super) struct Style {
    pub(super) sky: Sky,
    pub(super) palette: Palette,
    pub(super) relief: Relief,
    pub(super) water: Water,
    pub(super) ranges: Vec<Range>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sky {
    sun_elevation: f32,
    sun_bearing: f32,
    sunlight: Light,
    skylight: Light,
    bounce: Light,
    zenith: Light,
    horizon: Light,
    sun_glow: Light,
    visibility: f32,
    cloud_cover: f32,
    pub(super) lamp_masts: bool,
    #[serde(default)]
    pub(super) dusk: Hour,
    #[serde(default)]
    pub(super) night: Hour,
}

/// What differs in the sky at another time of day.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hour {
    sun_elevation: Option<f32>,
    sun_bearing: Option<f32>,
    sunlight: Option<Light>,
    skylight: Option<Light>,
    bounce: Option<Light>,
    zenith: Option<Light>,
    horizon: Option<Light>,
    sun_glow: Option<Light>,
    cloud_cover: Option<f32>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Palette {
    pub(super) ground: [Colour; 3],
    #[serde(default)]
    pub(super) fields: Vec<Colour>,
    pub(super) woodland: Colour,
    pub(super) rock: Colour,
    pub(super) gravel: Colour,
    pub(super) asphalt: Colour,
    pub(super) kerb: Colour,
}

#[derive(Debug, Deserialize)]
pub(super) struct Relief {
    pub(super) bank: f32,
}

#[derive(Debug, Deserialize)]
pub(super) struct Water {
    pub(super) shore: Colour,
    pub(super) shallow: Colour,
    pub(super) deep: Colour,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Range {
    pub(super) distance: f32,
    pub(super) height: f32,
    pub(super) shape: RangeShape,
    pub(super) colours: [Colour; 2],
    /// The part of its height above which it is white.
    pub(super) snow_line: Option<f32>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum RangeShape {
    Hills,
    Peaks,
    Mesas,
    Skyline,
}

impl Style {
    pub(super) fn of(landscape: Landscape) -> Self {
        toml::from_str(landscape.source()).expect("the built-in landscapes are tested")
    }
}

impl Sky {
    pub(super) fn at(&self, hour: &Hour) -> Self {
        Self {
            sun_elevation: hour.sun_elevation.unwrap_or(self.sun_elevation),
            sun_bearing: hour.sun_bearing.unwrap_or(self.sun_bearing),
            sunlight: hour.sunlight.unwrap_or(self.sunlight),
            skylight: hour.skylight.unwrap_or(self.skylight),
            bounce: hour.bounce.unwrap_or(self.bounce),
            zenith: hour.zenith.unwrap_or(self.zenith),
            horizon: hour.horizon.unwrap_or(self.horizon),
            sun_glow: hour.sun_glow.unwrap_or(self.sun_glow),
            cloud_cover: hour.cloud_cover.unwrap_or(self.cloud_cover),
            ..*self
        }
    }

    /// `start` is the level direction of the start straight, from which the sun's bearing is counted.
    pub(super) fn environment(&self, start: Vec3) -> Environment {
        let level = Quat::from_rotation_y(-self.sun_bearing.to_radians()) * start;
        let elevation = self.sun_elevation.to_radians();
        Environment {
            sun_direction: level * elevation.cos() + Vec3::Y * elevation.sin(),
            sunlight: self.sunlight.rgb(),
            skylight: self.skylight.rgb(),
            bounce: self.bounce.rgb(),
            zenith: self.zenith.rgb(),
            horizon: self.horizon.rgb(),
            sun_glow: self.sun_glow.rgb(),
            visibility: self.visibility,
            cloud_cover: self.cloud_cover,
            ..Environment::default()
        }
    }
}
