//! A second, small view of the scene, laid over the first as a mirror shows it.

use glam::Vec4;

use super::{Pipeline, PipelineBuilder, onto};
use crate::shaders::{Shader, Variant};
use crate::texture::{TextureBinder, attachment, linear_sampler};
use crate::timing::Recorder;
use crate::uploads::{StreamBuffer, Uploads};
use crate::{FrameStats, Gpu, Target};

/// It keeps its picture, so that can be shown in more than one frame.
pub struct Mirror {
    pub(crate) view: wgpu::TextureView,
    bind_group: wgpu::BindGroup,
}

impl Mirror {
    pub(crate) fn new(gpu: &Gpu, binder: &TextureBinder, size: [u32; 2]) -> Self {
        let limit = gpu.device.limits().max_texture_dimension_2d;
        let view = attachment(&gpu.device, size.map(|side| side.clamp(1, limit)), gpu.format, 1);
        Self { bind_group: binder.bind(&view, &linear_sampler(&gpu.device)), view }
    }
}

pub(crate) struct MirrorPass {
    pipeline: Pipeline,
    corners: StreamBuffer,
}

impl MirrorPass {
    pub(crate) fn new(gpu: &Gpu, variant: Variant, picture: &wgpu::BindGroupLayout) -> Self {
        const CORNER: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
            array_stride: size_of::<[f32; 4]>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4],
        };
        let mut builder = PipelineBuilder::new(&gpu.device, Shader::Mirror, variant, &[picture]);
        (builder.colour, builder.buffers) = (Some(gpu.format.into()), vec![Some(CORNER)]);
        builder.primitive.topology = wgpu::PrimitiveTopology::TriangleStrip;
        let pipeline = builder.blended(wgpu::BlendState::ALPHA_BLENDING).build("vertex", Some("fragment"));
        Self { pipeline, corners: StreamBuffer::new(&gpu.device) }
    }

    /// `corners` are in the target's clip space.
    pub(crate) fn draw(
        &mut self,
        (gpu, uploads): (&Gpu, &mut Uploads),
        mirror: &Mirror,
        corners: [Vec4; 4],
        target: Target<'_>,
    ) -> FrameStats {
        self.corners.fill(uploads, &corners.map(|corner| corner.to_array()));
        let (mut recorder, mut stats) = (Recorder::new(uploads, None), FrameStats::default());
        let mut pass = recorder.pass("mirror", Some(onto(target.view, true)), None);
        target.viewport.apply(&mut pass);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &mirror.bind_group, &[]);
        pass.set_vertex_buffer(0, self.corners.slice());
        pass.draw(0..4, 0..1);
        stats.count(2);
        drop(pass);
        gpu.queue.submit([recorder.finish()]);
        stats
    }
}
