//! The graphics settings.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shadows {
    /// One map of the scenery alone, redrawn only when the camera has moved on.
    Scenery,
    /// Adds a sharp map near the camera, in which moving things cast shadows too.
    TwoCascades,
    /// Three larger maps with softer edges.
    ThreeCascades,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// Draws in high dynamic range and adds bloom. Without it there is no full-screen pass at all.
    pub bloom: bool,
    /// Four samples a pixel.
    pub multisample: bool,
    pub shadows: Shadows,
    /// Multiplies the distances at which scenery is simplified and dropped.
    pub detail: f32,
    /// Pixels drawn across for each pixel shown, within [`Self::RENDER_SCALES`].
    pub render_scale: f32,
}

impl Settings {
    pub const RENDER_SCALES: std::ops::RangeInclusive<f32> = 0.25..=2.0;

    pub const LOW: Self =
        Self { bloom: false, multisample: false, shadows: Shadows::Scenery, detail: 0.27, render_scale: 1.0 };
    pub const MEDIUM: Self = Self {
        bloom: false,
        multisample: true,
        shadows: Shadows::TwoCascades,
        detail: 0.7,
        render_scale: 1.0,
    };
    pub const HIGH: Self = Self {
        bloom: true,
        multisample: true,
        shadows: Shadows::ThreeCascades,
        detail: 1.0,
        render_scale: 1.0,
    };

    /// Whether it has more detail than Low, and so draws a model's [fine](crate::Model::with_fine) mesh.
    pub fn is_fine(&self) -> bool {
        self.detail > Self::LOW.detail
    }
}
