//! Sun, sky and air.

use glam::Vec3;

use crate::Rgb;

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
        }
    }
}
