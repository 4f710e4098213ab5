//! Puts what egui drew on a texture, over what is already there.

use egui::epaint::ClippedShape;
use egui::{Context, FullOutput, RawInput, Rect, TexturesDelta, Ui, vec2};
use egui_wgpu::{RendererOptions, ScreenDescriptor};

use super::theme;

pub(crate) struct Painter {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: egui_wgpu::Renderer,
}

/// One frame of the interface, ready to paint.
pub(crate) struct Picture {
    shapes: Vec<ClippedShape>,
    textures: TexturesDelta,
    pixels_per_point: f32,
}

impl Picture {
    pub(crate) fn take_from(output: &mut FullOutput) -> Self {
        Self {
            shapes: std::mem::take(&mut output.shapes),
            textures: std::mem::take(&mut output.textures_delta),
            pixels_per_point: output.pixels_per_point,
        }
    }
}

impl Painter {
    /// egui blends in gamma space, so `format` should not be an sRGB one.
    pub(crate) fn new(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat) -> Self {
        let renderer = egui_wgpu::Renderer::new(device, format, RendererOptions::default());
        Self { device: device.clone(), queue: queue.clone(), renderer }
    }

    /// With no `target`, as when the window is hidden, only egui's textures are kept up to date.
    pub(crate) fn paint(&mut self, ctx: &Context, mut picture: Picture, target: Option<&wgpu::TextureView>) {
        for (id, changes) in std::mem::take(&mut picture.textures.set) {
            for change in &changes {
                self.renderer.update_texture(&self.device, &self.queue, id, change);
            }
        }
        if let Some(target) = target {
            self.draw(
                &ctx.tessellate(picture.shapes, picture.pixels_per_point),
                picture.pixels_per_point,
                target,
            );
        }
        for id in std::mem::take(&mut picture.textures.free) {
            self.renderer.free_texture(&id);
        }
    }

    /// Paints `screen` as it looks once it has finished arriving, with no window and no input.
    pub(crate) fn paint_still(&mut self, target: &wgpu::TextureView, mut screen: impl FnMut(&mut Ui)) {
        const FRAMES: u32 = 12;
        const FRAME_SECONDS: f64 = 0.2;
        let ctx = Context::default();
        theme::install(&ctx);
        let size = [target.texture().width(), target.texture().height()];
        let scale = theme::pixels_per_point(size);
        for frame in 1..=FRAMES {
            let mut input = RawInput {
                screen_rect: Some(Rect::from_min_size(
                    egui::Pos2::ZERO,
                    vec2(size[0] as f32, size[1] as f32) / scale,
                )),
                time: Some(f64::from(frame) * FRAME_SECONDS),
                max_texture_side: Some(self.device.limits().max_texture_dimension_2d as usize),
                ..RawInput::default()
            };
            input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
            let picture = Picture::take_from(&mut ctx.run_ui(input, &mut screen));
            self.paint(&ctx, picture, (frame == FRAMES).then_some(target));
        }
    }

    fn draw(
        &mut self,
        primitives: &[egui::ClippedPrimitive],
        pixels_per_point: f32,
        target: &wgpu::TextureView,
    ) {
        let size_in_pixels = [target.texture().width(), target.texture().height()];
        let screen = ScreenDescriptor { size_in_pixels, pixels_per_point };
        let mut encoder = self.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let uploads =
            self.renderer.update_buffers(&self.device, &self.queue, &mut encoder, primitives, &screen);
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("interface"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
            })],
            ..wgpu::RenderPassDescriptor::default()
        });
        self.renderer.render(&mut pass.forget_lifetime(), primitives, &screen);
        self.queue.submit(uploads.into_iter().chain([encoder.finish()]));
    }
}
