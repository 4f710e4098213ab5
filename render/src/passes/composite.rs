//! The last pass: adds bloom, maps tones and scales the scene onto the target.

use super::canvas::Layer;
use super::{Pipeline, PipelineBuilder, onto};
use crate::shaders::{Shader, Variant};
use crate::timing::Recorder;
use crate::{FrameStats, Gpu, Target};

pub(crate) struct CompositePass(Pipeline);

impl CompositePass {
    pub(crate) fn new(gpu: &Gpu, variant: Variant, source: &wgpu::BindGroupLayout) -> Self {
        let mut builder = PipelineBuilder::new(&gpu.device, Shader::Composite, variant, &[source, source]);
        builder.colour = Some(gpu.format.into());
        Self(builder.build("vertex", Some("fragment")))
    }

    pub(crate) fn record(
        &self,
        recorder: &mut Recorder<'_>,
        scene: &Layer,
        glow: Option<&Layer>,
        target: &Target<'_>,
        stats: &mut FrameStats,
    ) {
        let mut pass = recorder.pass("composite", Some(onto(target.view, !target.is_whole())), None);
        target.viewport.apply(&mut pass);
        pass.set_pipeline(&self.0);
        pass.set_bind_group(0, &scene.bind_group, &[]);
        // Without bloom the shader never reads this group, but the layout still wants one.
        pass.set_bind_group(1, &glow.unwrap_or(scene).bind_group, &[]);
        pass.draw(0..3, 0..1);
        stats.count(1);
    }
}
