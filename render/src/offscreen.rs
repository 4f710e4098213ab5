//! Drawing with no window, and reading the picture back.

use crate::texture::attachment;
use crate::{Gpu, GpuError, Target};

/// Pixels in rows from the top, four sRGB bytes each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// A texture to draw on in place of a window. It can also be sampled, to show it inside an interface.
pub struct Offscreen {
    gpu: Gpu,
    view: wgpu::TextureView,
}

impl Offscreen {
    pub fn new(gpu: &Gpu, [width, height]: [u32; 2]) -> Result<Self, GpuError> {
        let limit = gpu.device.limits().max_texture_dimension_2d;
        if ![width, height].iter().all(|side| (1..=limit).contains(side)) {
            return Err(GpuError::BadSize { width, height, limit });
        }
        Ok(Self { gpu: gpu.clone(), view: attachment(&gpu.device, [width, height], gpu.format, 1) })
    }

    pub fn target(&self) -> Target<'_> {
        Target::whole(&self.view)
    }

    /// Waits for all drawing, and returns the result.
    pub fn read(&self) -> Result<Picture, GpuError> {
        let texture = self.view.texture();
        let (width, height) = (texture.width(), texture.height());
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("picture"),
            size: u64::from(stride) * u64::from(height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        self.gpu.queue.submit([encoder.finish()]);

        let blue_first = self.gpu.format.remove_srgb_suffix() == wgpu::TextureFormat::Bgra8Unorm;
        let (red, blue) = if blue_first { (2, 0) } else { (0, 2) };
        let padded = self.gpu.read(&buffer)?;
        let pixels = padded.chunks(stride as usize).flat_map(|row| row.chunks(4).take(width as usize));
        let rgba = pixels.flat_map(|pixel| [pixel[red], pixel[1], pixel[blue], u8::MAX]).collect();
        Ok(Picture { width, height, rgba })
    }
}
