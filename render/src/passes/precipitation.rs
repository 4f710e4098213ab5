//! Falling rain and snow, and beads of water on the glass before a driver.

use glam::Vec3;

use super::{Quads, SceneSetup};
use crate::shaders::Shader;
use crate::{Frame, FrameStats};

/// In the heaviest weather, at full detail.
const DROPS: f32 = 2600.0;
const FLAKES: f32 = 4200.0;
const BEADS: f32 = 150.0;
/// Metres along the box that they fall in: at no detail, and at full detail.
const BOX_SIZE: [f32; 2] = [15.0, 26.0];
/// Through a long lens the box is further off, by up to this many times.
const MOST_ZOOM: f32 = 3.0;

/// What falls in one frame.
#[derive(Default)]
pub(crate) struct Shower {
    pub(crate) drops: f32,
    pub(crate) flakes: f32,
    beads: f32,
    pub(crate) centre: Vec3,
    pub(crate) size: f32,
}

impl Shower {
    pub(crate) fn new(Frame { camera, environment, list, .. }: &Frame<'_>, detail: f32) -> Self {
        let size = BOX_SIZE[0] + (BOX_SIZE[1] - BOX_SIZE[0]) * detail;
        let ahead = 0.45 * size * camera.zoom().min(MOST_ZOOM);
        Self {
            drops: DROPS * detail * environment.rain,
            flakes: FLAKES * detail * environment.snow,
            beads: if list.is_behind_glass { BEADS * environment.rain } else { 0.0 },
            centre: camera.position + camera.forward() * ahead + Vec3::Y * 0.15 * size,
            size,
        }
    }
}

pub(crate) struct PrecipitationPass([Quads; 3]);

impl PrecipitationPass {
    pub(crate) fn new(setup: &SceneSetup<'_>) -> Self {
        let entries =
            [["rain_vertex", "fragment"], ["snow_vertex", "fragment"], ["bead_vertex", "bead_fragment"]];
        Self(setup.quads(Shader::Precipitation, entries))
    }

    /// Each is drawn even in a dry spell, unseen, since some drivers compile a shader when it is first used.
    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, shower: &Shower, stats: &mut FrameStats) {
        for (quads, count) in self.0.iter().zip([shower.drops, shower.flakes, shower.beads]) {
            quads.draw(pass, count as u32 + 1, stats);
        }
    }
}
