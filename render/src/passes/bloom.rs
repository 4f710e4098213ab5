//! The glow around bright things: the picture is halved several times, then added back up.

use super::canvas::Layer;
use super::{HDR_FORMAT, Pipeline, PipelineBuilder, onto};
use crate::FrameStats;
use crate::shaders::{Shader, Variant};
use crate::timing::Recorder;

pub(crate) struct BloomPass {
    extract: Pipeline,
    shrink: Pipeline,
    spread: Pipeline,
}

impl BloomPass {
    pub(crate) fn new(device: &wgpu::Device, variant: Variant, source: &wgpu::BindGroupLayout) -> Self {
        let mut builder = PipelineBuilder::new(device, Shader::Bloom, variant, &[source]);
        builder.colour = Some(HDR_FORMAT.into());
        Self {
            extract: builder.build("vertex", Some("extract")),
            shrink: builder.build("vertex", Some("shrink")),
            spread: builder
                .blended(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING)
                .build("vertex", Some("spread")),
        }
    }

    /// Leaves the glow in the first of `levels`.
    pub(crate) fn record(
        &self,
        recorder: &mut Recorder<'_>,
        scene: &Layer,
        levels: &[Layer],
        stats: &mut FrameStats,
    ) {
        let mut filter = |pipeline, from: &Layer, to: &Layer, keep| {
            let mut pass = recorder.pass("bloom", Some(onto(&to.view, keep)), None);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &from.bind_group, &[]);
            pass.draw(0..3, 0..1);
            stats.count(1);
        };
        let Some(first) = levels.first() else { return };
        filter(&self.extract, scene, first, false);
        levels.windows(2).for_each(|pair| filter(&self.shrink, &pair[0], &pair[1], false));
        levels.windows(2).rev().for_each(|pair| filter(&self.spread, &pair[1], &pair[0], true));
    }
}
