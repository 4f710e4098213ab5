//! Puts what egui drew on a texture, over what is already there.

use egui::epaint::{ClippedShape, Primitive, WHITE_UV};
use egui::{Context, FullOutput, RawInput, Rect, TexturesDelta, Ui, vec2};
use egui_wgpu::{RendererOptions, ScreenDescriptor};
use hairpin_render::{Gpu, Overlay, OverlayRun, OverlayVertex, Viewport};

use super::theme;

/// What egui is told. It makes the lettering's texture that wide, so more would be mostly blank.
pub fn largest_texture(device: &wgpu::Device) -> usize {
    device.limits().max_texture_dimension_2d.min(4096) as usize
}

pub struct Painter {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: egui_wgpu::Renderer,
    /// On a software renderer. That runs both sides of a branch, so egui-wgpu's shader costs it six texture
    /// lookups a pixel, and the HUD as much as the whole scene.
    overlay: Option<Overlay>,
}

/// One frame of the interface, ready to paint.
pub struct Picture {
    shapes: Vec<ClippedShape>,
    textures: TexturesDelta,
    pixels_per_point: f32,
}

impl Picture {
    pub fn take_from(output: &mut FullOutput) -> Self {
        Self {
            shapes: std::mem::take(&mut output.shapes),
            textures: std::mem::take(&mut output.textures_delta),
            pixels_per_point: output.pixels_per_point,
        }
    }
}

impl Painter {
    /// egui blends in gamma space, so the format should not be an sRGB one.
    pub fn new(gpu: &Gpu) -> Self {
        let renderer = egui_wgpu::Renderer::new(&gpu.device, gpu.format, RendererOptions::default());
        let overlay = (gpu.is_software() && !gpu.format.is_srgb()).then(|| Overlay::new(gpu));
        Self { device: gpu.device.clone(), queue: gpu.queue.clone(), renderer, overlay }
    }

    /// With no `target`, as when the window is hidden, egui's textures are kept up to date and
    /// the frame's uploads are finished.
    pub fn paint(&mut self, ctx: &Context, mut picture: Picture, target: Option<&wgpu::TextureView>) {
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
        } else {
            // wgpu keeps every upload, and all that was dropped since, until something is submitted.
            self.queue.submit([]);
        }
        for id in std::mem::take(&mut picture.textures.free) {
            self.renderer.free_texture(&id);
        }
    }

    /// Paints `screen` as it looks once it has finished arriving, with no window and no input.
    pub fn paint_still(&mut self, target: &wgpu::TextureView, screen: impl FnMut(&mut Ui)) {
        self.paint_still_at(1.0, target, screen);
    }

    /// The same at an interface scale.
    pub fn paint_still_at(
        &mut self,
        scale: f32,
        target: &wgpu::TextureView,
        mut screen: impl FnMut(&mut Ui),
    ) {
        const FRAMES: u32 = 12;
        const FRAME_SECONDS: f64 = 0.2;
        let ctx = Context::default();
        theme::install(&ctx);
        let size = [target.texture().width(), target.texture().height()];
        let scale = scale * theme::pixels_per_point(size);
        for frame in 1..=FRAMES {
            let mut input = RawInput {
                screen_rect: Some(Rect::from_min_size(
                    egui::Pos2::ZERO,
                    vec2(size[0] as f32, size[1] as f32) / scale,
                )),
                time: Some(f64::from(frame) * FRAME_SECONDS),
                max_texture_side: Some(largest_texture(&self.device)),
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
        if let Some(overlay) = &mut self.overlay
            && let Some(flat) = Flattened::new(primitives, &screen, &self.renderer)
        {
            return overlay.draw(&flat.vertices, &flat.indices, &flat.runs, target);
        }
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

/// egui's meshes as one, with the triangles that need no texture told apart from the lettering.
#[derive(Default)]
struct Flattened<'a> {
    vertices: Vec<OverlayVertex>,
    indices: Vec<u32>,
    runs: Vec<OverlayRun<'a>>,
}

impl<'a> Flattened<'a> {
    /// None if there is anything but meshes with egui's own textures.
    fn new(
        primitives: &[egui::ClippedPrimitive],
        screen: &ScreenDescriptor,
        textures: &'a egui_wgpu::Renderer,
    ) -> Option<Self> {
        let mut flat = Self::default();
        let [width, height] = screen.size_in_pixels.map(|pixels| pixels as f32 / screen.pixels_per_point);
        for clipped in primitives {
            let Primitive::Mesh(mesh) = &clipped.primitive else { return None };
            let texture = textures.texture(&mesh.texture_id)?.texture.as_ref()?;
            let Rect { min, max } = clipped.clip_rect * screen.pixels_per_point;
            let [x, y, right, bottom] = [min.x, min.y, max.x, max.y].map(|edge| edge.round() as u32);
            let clip = Viewport { x, y, width: right.saturating_sub(x), height: bottom.saturating_sub(y) };

            let first = flat.vertices.len() as u32;
            flat.vertices.extend(mesh.vertices.iter().map(|vertex| OverlayVertex {
                place: [vertex.pos.x / width, vertex.pos.y / height],
                uv: vertex.uv.into(),
                colour: vertex.color.to_array(),
            }));
            let is_plain = |triangle: &[u32; 3]| {
                mesh.texture_id == egui::TextureId::default()
                    && triangle.iter().all(|&corner| mesh.vertices[corner as usize].uv == WHITE_UV)
            };
            for run in mesh.indices.as_chunks().0.chunk_by(|a, b| is_plain(a) == is_plain(b)) {
                let start = flat.indices.len() as u32;
                flat.indices.extend(run.as_flattened().iter().map(|index| first + index));
                let texture = (!is_plain(&run[0])).then_some(texture);
                flat.runs.push(OverlayRun { indices: start..flat.indices.len() as u32, clip, texture });
            }
        }
        Some(flat)
    }
}

#[cfg(test)]
mod tests {
    use hairpin_render::Offscreen;

    use super::*;
    use crate::text::text;
    use crate::{shapes, theme};

    /// Metal does not report its memory.
    #[cfg(not(target_os = "macos"))]
    #[test]
    fn what_is_uploaded_while_the_window_is_hidden_does_not_pile_up() {
        use wgpu::util::DeviceExt;
        const MESH_BYTES: usize = 1 << 20;
        let gpu = Gpu::offscreen().unwrap();
        let (mut painter, ctx) = (Painter::new(&gpu), Context::default());
        let in_use = || gpu.device.generate_allocator_report().unwrap().total_allocated_bytes;
        let before = in_use();
        for _ in 0..20 {
            let (contents, usage) = (&vec![1; MESH_BYTES], wgpu::BufferUsages::VERTEX);
            drop(gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: None,
                contents,
                usage,
            }));
            painter.paint(&ctx, Picture::take_from(&mut FullOutput::default()), None);
            gpu.wait().unwrap();
        }
        assert!(in_use() < before + MESH_BYTES as u64, "{before} bytes became {}", in_use());
    }

    #[test]
    fn the_overlay_draws_what_egui_wgpu_draws() {
        let gpu = Gpu::offscreen().unwrap();
        let [ours, theirs] = [Some(Overlay::new(&gpu)), None].map(|overlay| {
            let canvas = Offscreen::new(&gpu, [640, 360]).unwrap();
            Painter { overlay, ..Painter::new(&gpu) }.paint_still(canvas.target().view, |ui| {
                let inside = shapes::panel(ui, ui.ctx().viewport_rect().shrink(100.0));
                shapes::spinner(ui, inside.left_center(), 60.0);
                ui.set_clip_rect(inside.with_max_y(inside.center().y + 10.0));
                text("Hairpin", theme::Type::display(200.0)).centre(ui, inside);
            });
            canvas.read().unwrap().rgba
        });
        assert!(theirs.chunks(4).filter(|pixel| pixel[0] > 200).count() > 2000);
        assert!(ours.iter().zip(&theirs).all(|(a, b)| a.abs_diff(*b) <= 3));
    }
}
