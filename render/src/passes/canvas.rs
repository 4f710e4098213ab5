//! The textures that the scene is drawn into on its way to the target.

use super::{DEPTH_FORMAT, HDR_FORMAT, onto};
use crate::texture::{TextureBinder, attachment, linear_sampler};
use crate::timing::Recorder;
use crate::{Gpu, Settings, Target};

/// Halvings of the picture that bloom spreads over.
const BLOOM_LEVELS: u32 = 5;

/// A texture that one pass draws on and the next reads.
pub(crate) struct Layer {
    pub(crate) view: wgpu::TextureView,
    pub(crate) bind_group: wgpu::BindGroup,
}

/// All that decides which textures a canvas has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) size: [u32; 2],
    /// The scene goes straight onto the target, with no full-screen pass after it.
    direct: bool,
    bloom: bool,
    multisample: bool,
}

impl Shape {
    pub(crate) fn new(gpu: &Gpu, settings: &Settings, target: &Target<'_>) -> Self {
        let shown = [target.viewport.width, target.viewport.height];
        let limit = gpu.device.limits().max_texture_dimension_2d;
        let size = shown.map(|side| ((side as f32 * settings.render_scale).round() as u32).clamp(1, limit));
        let direct = size == shown && target.is_whole() && !settings.bloom;
        Self { size, direct, bloom: settings.bloom, multisample: settings.multisample }
    }
}

pub(crate) fn scene_format(gpu: &Gpu, bloom: bool) -> wgpu::TextureFormat {
    if bloom { HDR_FORMAT } else { gpu.format }
}

pub(crate) fn sample_count(multisample: bool) -> u32 {
    if multisample { 4 } else { 1 }
}

pub(crate) struct Canvas {
    pub(crate) shape: Shape,
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
    /// `None` when the scene goes straight onto the target.
    pub(crate) scene: Option<Layer>,
    /// Largest first; empty without bloom.
    pub(crate) bloom: Vec<Layer>,
}

impl Canvas {
    pub(crate) fn new(gpu: &Gpu, binder: &TextureBinder, shape: Shape) -> Self {
        let (format, samples) = (scene_format(gpu, shape.bloom), sample_count(shape.multisample));
        let sampler = linear_sampler(&gpu.device);
        let layer = |halvings: u32| {
            let view = attachment(&gpu.device, shape.size.map(|side| (side >> halvings).max(1)), format, 1);
            Layer { bind_group: binder.bind(&view, &sampler), view }
        };
        Self {
            shape,
            depth: attachment(&gpu.device, shape.size, DEPTH_FORMAT, samples),
            multisampled: shape.multisample.then(|| attachment(&gpu.device, shape.size, format, samples)),
            scene: (!shape.direct).then(|| layer(0)),
            bloom: (1..=BLOOM_LEVELS).filter(|_| shape.bloom).map(layer).collect(),
        }
    }

    pub(crate) fn begin_scene<'a>(
        &self,
        recorder: &'a mut Recorder<'_>,
        target: &Target<'_>,
    ) -> wgpu::RenderPass<'a> {
        let output = self.scene.as_ref().map_or(target.view, |layer| &layer.view);
        // The sky covers all that meshes leave, but wgpu would clear a window's new frame anyway, in a pass of its own.
        let mut colour = onto(self.multisampled.as_ref().unwrap_or(output), false);
        if self.multisampled.is_some() {
            colour.resolve_target = Some(output);
            colour.ops.store = wgpu::StoreOp::Discard;
        }
        let depth = wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store: wgpu::StoreOp::Discard };
        recorder.pass("scene", Some(colour), Some((&self.depth, depth)))
    }
}
