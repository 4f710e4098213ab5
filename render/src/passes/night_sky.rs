//! The stars and the moon.

use super::{Quads, SceneSetup};
use crate::FrameStats;
use crate::shaders::Shader;

const STARS: u32 = 1100;

pub(crate) struct NightSkyPass([Quads; 2]);

impl NightSkyPass {
    pub(crate) fn new(setup: &SceneSetup<'_>) -> Self {
        Self(
            setup.quads(
                Shader::NightSky,
                [["star_vertex", "star_fragment"], ["moon_vertex", "moon_fragment"]],
            ),
        )
    }

    /// `brightness` is the environment's `stars`. With none, one of each is drawn unseen, so that the driver has
    /// compiled their shaders before the sky clears.
    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, brightness: f32, stats: &mut FrameStats) {
        self.0[0].draw(pass, if brightness > 0.0 { STARS } else { 1 }, stats);
        self.0[1].draw(pass, 1, stats);
    }
}
