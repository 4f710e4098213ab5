//! Sun, sky and air.

use glam::Vec3;

use crate::Rgb;

/// What the shaders are built to draw. Each choice has its own pipelines, so a dry day pays for neither. It should
/// not change within a race, since those are compiled when they are first needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    /// Lit windows, stars and the moon. On Low, lamps light meshes, and the sun casts no shadow.
    pub dark: bool,
    /// Wet ground, rain, snow and fog.
    pub weather: bool,
}

impl Features {
    /// Whether lamps shine, and the sun can be hidden.
    pub fn any(self) -> bool {
        self.dark || self.weather
    }
}

/// The light that everything in a frame stands in. The default is a clear late afternoon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Environment {
    /// A unit vector towards the sun.
    pub sun_direction: Vec3,
    /// What a white surface that faces the sun gets from it.
    pub sunlight: Rgb,
    /// What a white surface that faces up gets from the sky: the colour of shade.
    pub skylight: Rgb,
    /// What a white surface that faces down gets from the ground. Paint mirrors it below the horizon.
    pub bounce: Rgb,
    /// The sky overhead.
    pub zenith: Rgb,
    /// The sky at the horizon, and so the haze.
    pub horizon: Rgb,
    /// Added to sky and haze on the sun's side.
    pub sun_glow: Rgb,
    /// Metres of air that hide half of what is behind them.
    pub visibility: f32,
    /// From 0 for a clear sky to 1 for an overcast one.
    pub cloud_cover: f32,
    /// The rest count only with the [`Features`] that draw them. All are from 0 to 1.
    pub features: Features,
    /// How plainly the sun's disc shows.
    pub sun_disc: f32,
    /// Multiplies the light on the clouds.
    pub cloud_light: f32,
    /// How brightly the stars shine, and the moon, which stands in the sun's place.
    pub stars: f32,
    /// How brightly windows, bulbs and signs glow.
    pub darkness: f32,
    pub wetness: f32,
    pub rain: f32,
    pub snow: f32,
    /// At 1 the haze can hide things wholly, the sea and the clouds too. `visibility` says how soon.
    pub fog: f32,
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            sun_direction: Vec3::new(-0.6, 0.42, 0.68).normalize(),
            sunlight: Rgb::new(2.5, 2.0, 1.4),
            skylight: Rgb::new(0.36, 0.46, 0.68),
            bounce: Rgb::new(0.22, 0.2, 0.15),
            zenith: Rgb::new(0.12, 0.3, 0.75),
            horizon: Rgb::new(0.75, 0.85, 0.95),
            sun_glow: Rgb::new(1.1, 0.65, 0.25),
            visibility: 1500.0,
            cloud_cover: 0.4,
            features: Features::default(),
            sun_disc: 1.0,
            cloud_light: 1.0,
            stars: 0.0,
            darkness: 0.0,
            wetness: 0.0,
            rain: 0.0,
            snow: 0.0,
            fog: 0.0,
        }
    }
}
