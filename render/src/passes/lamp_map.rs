//! For Low: the light of all lamps on the ground, drawn small, so that a pixel of the ground has one lookup to make.

use bytemuck::{Pod, Zeroable};

use super::{PipelineBuilder, SceneSetup, Sprites};
use crate::lamps::{Chosen, Gleam, Outline};
use crate::shaders::Shader;
use crate::timing::Recorder;
use crate::uploads::{StreamBuffer, Uploads};
use crate::{Frame, FrameStats, texture};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// Texels across and ahead. Gleams are narrow and long.
const SIZE: [u32; 2] = [256, 96];

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Patch {
    outline: [[f32; 2]; 4],
    lamp: [[f32; 4]; 3],
}

impl Patch {
    fn new(outline: Outline, lamp: [[f32; 4]; 3]) -> Self {
        Self { outline: outline.map(Into::into), lamp }
    }
}

pub(crate) fn map(device: &wgpu::Device) -> wgpu::TextureView {
    texture::attachment(device, SIZE, FORMAT, 1)
}

/// Pools of light, and gleams.
pub(crate) struct LampMapPass([Sprites; 2]);

impl LampMapPass {
    pub(crate) fn new(setup: &SceneSetup<'_>) -> Self {
        // Each patch takes a share of the brightness that is left, so the sum never clips.
        let screen = wgpu::BlendComponent {
            src_factor: wgpu::BlendFactor::One,
            dst_factor: wgpu::BlendFactor::OneMinusSrc,
            operation: wgpu::BlendOperation::Add,
        };
        let mut builder =
            PipelineBuilder::new(setup.device, Shader::LampMap, setup.variant, &[setup.globals]);
        builder.colour = Some(FORMAT.into());
        builder.primitive.topology = wgpu::PrimitiveTopology::TriangleStrip;
        builder.buffers = vec![Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Patch>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &const {
                wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4]
            },
        })];
        let alpha = wgpu::BlendComponent::OVER;
        let builder = builder.blended(wgpu::BlendState { color: screen, alpha });
        Self(["pool_fragment", "gleam_fragment"].map(|fragment| Sprites {
            pipeline: builder.build("vertex", Some(fragment)),
            buffer: StreamBuffer::new(setup.device),
            count: 0,
        }))
    }

    /// Each list starts with a dark patch, so that the driver has compiled both shaders before the first drop falls.
    pub(crate) fn fill(&mut self, uploads: &mut Uploads, frame: &Frame<'_>, chosen: &Chosen) {
        let pools = chosen.lamps.iter().filter_map(|lamp| lamp.levelled());
        let pools = pools.map(|(lamp, outline)| Patch::new(outline, lamp.packed()));
        let gleam = |gleam: &Gleam| {
            let position = gleam.position.with_y(gleam.height).extend(gleam.radius).to_array();
            let outline = gleam.outline(frame.camera.position, frame.list.eye_height);
            Patch::new(outline, [position, [0.0; 4], (gleam.colour * frame.environment.wetness).with(0.0)])
        };
        let dark = || std::iter::once(Patch::zeroed());
        self.0[0].fill(uploads, &Vec::from_iter(dark().chain(pools)));
        self.0[1].fill(uploads, &Vec::from_iter(dark().chain(chosen.gleams.iter().map(gleam))));
    }

    /// `globals` must not hold the `map` itself.
    pub(crate) fn record(
        &self,
        recorder: &mut Recorder<'_>,
        map: &wgpu::TextureView,
        globals: &wgpu::BindGroup,
        stats: &mut FrameStats,
    ) {
        let mut colour = super::onto(map, false);
        colour.ops.load = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);
        let mut pass = recorder.pass("lamps", Some(colour), None);
        pass.set_bind_group(0, globals, &[]);
        self.0.iter().for_each(|patches| patches.draw(&mut pass, stats));
    }
}
