//! One file for each drawing job, and the pipeline set-up that they share.

pub(crate) mod bloom;
pub(crate) mod canvas;
pub(crate) mod composite;
pub(crate) mod conditions;
pub(crate) mod decal;
pub(crate) mod lamp_map;
pub(crate) mod mirror;
pub(crate) mod night_sky;
pub(crate) mod overlay;
pub(crate) mod particle;
pub(crate) mod precipitation;
pub(crate) mod shadow;
pub(crate) mod sky;
pub(crate) mod surface;
pub(crate) mod wear;

use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use wgpu::TextureFormat;

use crate::FrameStats;
use crate::shaders::{Shader, Variant};
use crate::uploads::{StreamBuffer, Uploads};

pub(crate) const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;
pub(crate) const HDR_FORMAT: TextureFormat = TextureFormat::Rgba16Float;

/// What the pipelines that draw into the scene have in common.
pub(crate) struct SceneSetup<'a> {
    pub(crate) device: &'a wgpu::Device,
    pub(crate) variant: Variant,
    pub(crate) globals: &'a wgpu::BindGroupLayout,
    pub(crate) format: TextureFormat,
    pub(crate) samples: u32,
}

impl SceneSetup<'_> {
    /// The name of an entry point, or of its cheaper `plain_` version on a preset with one shadow cascade.
    pub(crate) fn entry(&self, name: &str) -> String {
        if self.variant.cascades > 1 { name.to_owned() } else { format!("plain_{name}") }
    }

    /// A pipeline that tests and writes depth, and replaces the colour.
    pub(crate) fn solid(&self, shader: Shader) -> PipelineBuilder {
        PipelineBuilder {
            colour: Some(self.format.into()),
            depth: Some(depth_test(DEPTH_FORMAT, wgpu::CompareFunction::GreaterEqual)),
            samples: self.samples,
            ..PipelineBuilder::new(self.device, shader, self.variant, &[self.globals])
        }
    }

    /// A pipeline that blends one four-cornered strip for each instance over the scene.
    pub(crate) fn sprites(
        &self,
        shader: Shader,
        fragment: &str,
        instances: wgpu::VertexBufferLayout<'static>,
    ) -> Sprites {
        let mut builder =
            self.solid(shader).blended(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING).keeping_depth();
        builder.buffers = vec![Some(instances)];
        builder.primitive.topology = wgpu::PrimitiveTopology::TriangleStrip;
        Sprites {
            pipeline: builder.build("vertex", Some(fragment)),
            buffer: StreamBuffer::new(self.device),
            count: 0,
        }
    }

    /// The same for strips that the shader places by their numbers, with each pair of entry points.
    pub(crate) fn quads<const N: usize>(&self, shader: Shader, entries: [[&str; 2]; N]) -> [Quads; N] {
        let mut builder =
            self.solid(shader).blended(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING).keeping_depth();
        builder.primitive.topology = wgpu::PrimitiveTopology::TriangleStrip;
        entries.map(|[vertex, fragment]| Quads(builder.build(vertex, Some(fragment))))
    }
}

pub(crate) fn depth_test(format: TextureFormat, passes: wgpu::CompareFunction) -> wgpu::DepthStencilState {
    wgpu::DepthStencilState {
        format,
        depth_write_enabled: Some(true),
        depth_compare: Some(passes),
        stencil: Default::default(),
        bias: Default::default(),
    }
}

/// Software Vulkan holds a megabyte for each, and compiles it only when it is drawn with. So there it is made when it is
/// first set, and a pass with nothing to draw should not set it.
#[derive(Clone)]
pub(crate) struct Pipeline(Arc<LazyLock<wgpu::RenderPipeline, CreatePipeline>>);

type CreatePipeline = Box<dyn FnOnce() -> wgpu::RenderPipeline + Send>;

impl Deref for Pipeline {
    type Target = wgpu::RenderPipeline;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// A builder for a pipeline.
#[derive(Clone)]
pub(crate) struct PipelineBuilder {
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    pub(crate) groups: Vec<wgpu::BindGroupLayout>,
    pub(crate) buffers: Vec<Option<wgpu::VertexBufferLayout<'static>>>,
    pub(crate) primitive: wgpu::PrimitiveState,
    pub(crate) colour: Option<wgpu::ColorTargetState>,
    pub(crate) depth: Option<wgpu::DepthStencilState>,
    samples: u32,
}

impl PipelineBuilder {
    pub(crate) fn new(
        device: &wgpu::Device,
        shader: Shader,
        variant: Variant,
        groups: &[&wgpu::BindGroupLayout],
    ) -> Self {
        Self {
            device: device.clone(),
            module: shader.compile(device, variant),
            groups: groups.iter().copied().cloned().collect(),
            buffers: Vec::new(),
            primitive: Default::default(),
            colour: None,
            depth: None,
            samples: 1,
        }
    }

    pub(crate) fn blended(mut self, blend: wgpu::BlendState) -> Self {
        self.colour.iter_mut().for_each(|colour| colour.blend = Some(blend));
        self
    }

    pub(crate) fn keeping_depth(mut self) -> Self {
        self.depth.iter_mut().for_each(|depth| depth.depth_write_enabled = Some(false));
        self
    }

    pub(crate) fn build(&self, vertex: &str, fragment: Option<&str>) -> Pipeline {
        let (builder, vertex, fragment) = (self.clone(), vertex.to_owned(), fragment.map(str::to_owned));
        let pipeline =
            Pipeline(Arc::new(LazyLock::new(Box::new(move || builder.create(&vertex, fragment.as_deref())))));
        let adapter = self.device.adapter_info();
        if (adapter.device_type, adapter.backend) != (wgpu::DeviceType::Cpu, wgpu::Backend::Vulkan) {
            LazyLock::force(&pipeline.0);
        }
        pipeline
    }

    fn create(&self, vertex: &str, fragment: Option<&str>) -> wgpu::RenderPipeline {
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &self.groups.iter().map(Some).collect::<Vec<_>>(),
            ..Default::default()
        });
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: fragment.or(Some(vertex)),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers: &self.buffers,
            },
            primitive: self.primitive,
            depth_stencil: self.depth.clone(),
            multisample: wgpu::MultisampleState { count: self.samples, ..Default::default() },
            fragment: fragment.map(|entry| wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(entry),
                compilation_options: Default::default(),
                targets: std::slice::from_ref(&self.colour),
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// Draws onto a texture, over what it holds if `keep`, or else onto black.
pub(crate) fn onto(view: &wgpu::TextureView, keep: bool) -> wgpu::RenderPassColorAttachment<'_> {
    let load = if keep { wgpu::LoadOp::Load } else { wgpu::LoadOp::Clear(wgpu::Color::BLACK) };
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

/// A pipeline from [`SceneSetup::sprites`], with this frame's instances.
pub(crate) struct Sprites {
    pipeline: Pipeline,
    buffer: StreamBuffer,
    count: u32,
}

impl Sprites {
    pub(crate) fn fill(&mut self, uploads: &mut Uploads, sprites: &[impl bytemuck::Pod]) {
        self.buffer.fill(uploads, sprites);
        self.count = sprites.len() as u32;
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, stats: &mut FrameStats) {
        if self.count > 0 {
            pass.set_pipeline(&self.pipeline);
            pass.set_vertex_buffer(0, self.buffer.slice());
            pass.draw(0..4, 0..self.count);
            stats.count(self.count as usize * 2);
        }
    }
}

/// A pipeline from [`SceneSetup::quads`].
pub(crate) struct Quads(Pipeline);

impl Quads {
    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, count: u32, stats: &mut FrameStats) {
        pass.set_pipeline(&self.0);
        pass.draw(0..4, 0..count);
        stats.count(count as usize * 2);
    }
}
