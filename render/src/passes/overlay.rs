//! Draws flat triangles over a finished picture as cheaply as possible, for the interface on a software renderer.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::{Pipeline, PipelineBuilder, onto};
use crate::shaders::{Shader, Variant};
use crate::texture::{TextureBinder, linear_sampler};
use crate::timing::Recorder;
use crate::uploads::{StreamBuffer, Uploads};
use crate::{Gpu, Settings, Target, Viewport};

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct OverlayVertex {
    /// From 0 at the target's top left to 1 at its bottom right.
    pub place: [f32; 2],
    pub uv: [f32; 2],
    /// Premultiplied sRGB.
    pub colour: [u8; 4],
}

/// Triangles that are drawn alike.
pub struct OverlayRun<'a> {
    pub indices: Range<u32>,
    pub clip: Viewport,
    pub texture: Option<&'a wgpu::Texture>,
}

pub struct Overlay {
    gpu: Gpu,
    plain: Pipeline,
    textured: Pipeline,
    binder: TextureBinder,
    sampler: wgpu::Sampler,
    uploads: Uploads,
    vertices: StreamBuffer,
    indices: StreamBuffer,
}

impl Overlay {
    /// The [`Gpu`]'s format must not be an sRGB one.
    pub fn new(gpu: &Gpu) -> Self {
        let binder = TextureBinder::new(&gpu.device);
        let mut builder =
            PipelineBuilder::new(&gpu.device, Shader::Overlay, Variant::new(&Settings::LOW, gpu.format), &[]);
        builder.colour = Some(gpu.format.into());
        builder.buffers = vec![Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<OverlayVertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &const { wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4] },
        })];
        let mut builder = builder.blended(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let plain = builder.build("vertex", Some("plain_fragment"));
        builder.groups.push(binder.layout.clone());
        Self {
            gpu: gpu.clone(),
            plain,
            textured: builder.build("vertex", Some("textured_fragment")),
            binder,
            sampler: linear_sampler(&gpu.device),
            uploads: Uploads::new(gpu),
            vertices: StreamBuffer::new(&gpu.device),
            indices: StreamBuffer::of_indices(&gpu.device),
        }
    }

    pub fn draw(
        &mut self,
        vertices: &[OverlayVertex],
        indices: &[u32],
        runs: &[OverlayRun<'_>],
        view: &wgpu::TextureView,
    ) {
        self.vertices.fill(&mut self.uploads, vertices);
        self.indices.fill(&mut self.uploads, indices);
        let mut recorder = Recorder::new(&mut self.uploads, None);
        let mut pass = recorder.pass("overlay", Some(onto(view, true)), None);
        pass.set_vertex_buffer(0, self.vertices.slice());
        pass.set_index_buffer(self.indices.slice(), wgpu::IndexFormat::Uint32);
        let mut bound = None;
        for run in runs {
            let clip = Target::whole(view).within(run.clip).viewport;
            if clip.width == 0 || clip.height == 0 {
                continue;
            }
            if let Some(texture) = run.texture.filter(|_| bound != run.texture) {
                bound = run.texture;
                pass.set_bind_group(
                    0,
                    &self.binder.bind(&texture.create_view(&Default::default()), &self.sampler),
                    &[],
                );
            }
            pass.set_pipeline(if run.texture.is_some() { &self.textured } else { &self.plain });
            pass.set_scissor_rect(clip.x, clip.y, clip.width, clip.height);
            pass.draw_indexed(run.indices.clone(), 0, 0..1);
        }
        drop(pass);
        self.gpu.queue.submit([recorder.finish()]);
    }
}
