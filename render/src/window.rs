//! Showing frames in a window.

use wgpu::CurrentSurfaceTexture;

use crate::{Gpu, Target};

/// A window's swap chain, from [`Gpu::for_window`].
pub struct WindowSurface {
    gpu: Gpu,
    surface: wgpu::Surface<'static>,
    /// The size and vsync that the swap chain has now, if it is valid.
    configured: Option<([u32; 2], bool)>,
}

/// A frame to draw on and then present.
pub struct WindowFrame {
    queue: wgpu::Queue,
    texture: wgpu::SurfaceTexture,
    view: wgpu::TextureView,
}

impl WindowSurface {
    pub(crate) fn new(gpu: &Gpu, surface: wgpu::Surface<'static>) -> Self {
        Self { gpu: gpu.clone(), surface, configured: None }
    }

    /// The next frame for a window that is now `size` pixels; resizing needs no other call.
    /// `None` when there is nothing to draw on, as while it is minimised: skip this frame.
    pub fn acquire(&mut self, size: [u32; 2], vsync: bool) -> Option<WindowFrame> {
        if size.contains(&0) {
            return None;
        }
        let size = size.map(|side| side.min(self.gpu.device.limits().max_texture_dimension_2d));
        if self.configured != Some((size, vsync)) {
            self.configure(size, vsync)?;
        }
        let texture = match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) | CurrentSurfaceTexture::Suboptimal(texture) => texture,
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => return None,
            CurrentSurfaceTexture::Outdated
            | CurrentSurfaceTexture::Lost
            | CurrentSurfaceTexture::Validation => {
                self.configured = None;
                return None;
            }
        };
        let view = texture.texture.create_view(&Default::default());
        Some(WindowFrame { queue: self.gpu.queue.clone(), texture, view })
    }

    fn configure(&mut self, size: [u32; 2], vsync: bool) -> Option<()> {
        let configuration = wgpu::SurfaceConfiguration {
            format: self.gpu.format,
            present_mode: if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync },
            ..self.surface.get_default_config(&self.gpu.adapter, size[0], size[1])?
        };
        self.surface.configure(&self.gpu.device, &configuration);
        self.configured = Some((size, vsync));
        Some(())
    }
}

impl WindowFrame {
    pub fn target(&self) -> Target<'_> {
        Target::whole(&self.view)
    }

    pub fn present(self) {
        self.queue.present(self.texture);
    }
}
