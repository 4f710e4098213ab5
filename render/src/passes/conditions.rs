//! The passes that darkness and weather add to a frame.

use super::SceneSetup;
use super::lamp_map::LampMapPass;
use super::night_sky::NightSkyPass;
use super::precipitation::{PrecipitationPass, Shower};
use crate::camera::Frustum;
use crate::globals::Globals;
use crate::lamps::{Chosen, ConditionsUniform};
use crate::timing::Recorder;
use crate::uploads::Uploads;
use crate::{Features, Frame, FrameStats};

/// On a dry day it has none, and does nothing.
pub(crate) struct ConditionPasses {
    lamp_map: Option<LampMapPass>,
    night_sky: Option<NightSkyPass>,
    precipitation: Option<PrecipitationPass>,
    shower: Shower,
}

impl ConditionPasses {
    pub(crate) fn new(setup: &SceneSetup<'_>) -> Self {
        let Features { dark, weather } = setup.variant.features;
        Self {
            lamp_map: ((dark || weather) && setup.variant.is_plain()).then(|| LampMapPass::new(setup)),
            night_sky: dark.then(|| NightSkyPass::new(setup)),
            precipitation: weather.then(|| PrecipitationPass::new(setup)),
            shower: Shower::default(),
        }
    }

    /// For a picture of `size` pixels.
    pub(crate) fn prepare(
        &mut self,
        uploads: &mut Uploads,
        globals: &Globals,
        frame: &Frame<'_>,
        frustum: &Frustum,
        (size, detail): ([u32; 2], f32),
    ) {
        if !frame.environment.features.any() {
            return;
        }
        let chosen = Chosen::new(frame, frustum);
        self.shower = Shower::new(frame, detail);
        globals.write_conditions(uploads, &ConditionsUniform::new(frame, &chosen, &self.shower, size));
        if let Some(lamp_map) = &mut self.lamp_map {
            lamp_map.fill(uploads, frame, &chosen);
        }
    }

    pub(crate) fn record_lamps(
        &self,
        recorder: &mut Recorder<'_>,
        globals: &Globals,
        stats: &mut FrameStats,
    ) {
        if let Some(lamp_map) = &self.lamp_map {
            lamp_map.record(recorder, &globals.lamp_map, &globals.without_lamp_map, stats);
        }
    }

    pub(crate) fn draw_stars(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        frame: &Frame<'_>,
        stats: &mut FrameStats,
    ) {
        if let Some(night_sky) = &self.night_sky {
            night_sky.draw(pass, frame.environment.stars, stats);
        }
    }

    pub(crate) fn draw_precipitation(&self, pass: &mut wgpu::RenderPass<'_>, stats: &mut FrameStats) {
        if let Some(precipitation) = &self.precipitation {
            precipitation.draw(pass, &self.shower, stats);
        }
    }
}
