//! Sending a frame's uniforms and instances to the GPU.

use bytemuck::Pod;
use wgpu::util::StagingBelt;

use crate::Gpu;

/// It holds nearly any frame's writes together.
const CHUNK_BYTES: u64 = 1 << 18;
const ALIGNMENT: wgpu::BufferSize = wgpu::BufferSize::new(wgpu::COPY_BUFFER_ALIGNMENT).expect("it is 4");

/// The queue would make and free a buffer for each write. This uses the same few again.
pub(crate) struct Uploads {
    gpu: Gpu,
    belt: StagingBelt,
    /// With the copies since the last frame.
    encoder: Option<wgpu::CommandEncoder>,
}

impl Uploads {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), belt: StagingBelt::new(gpu.device.clone(), CHUNK_BYTES), encoder: None }
    }

    /// To the start of `target`. Items are whole words of four bytes.
    pub(crate) fn write(&mut self, target: &wgpu::Buffer, bytes: &[u8]) {
        let Some(size) = wgpu::BufferSize::new(bytes.len() as u64) else { return };
        // The belt would keep a chunk of each such size for good.
        if size.get() > CHUNK_BYTES {
            return self.gpu.queue.write_buffer(target, 0, bytes);
        }
        let slice = self.belt.allocate(size, ALIGNMENT);
        // It cannot be mapped once the device is lost.
        let Ok(mut mapped) = slice.get_mapped_range_mut() else { return };
        mapped.copy_from_slice(bytes);
        let encoder = self.encoder.get_or_insert_with(|| new_encoder(&self.gpu));
        encoder.copy_buffer_to_buffer(slice.buffer(), slice.offset(), target, 0, size.get());
    }

    /// An encoder that starts with the writes so far. It must be submitted.
    pub(crate) fn finish(&mut self) -> wgpu::CommandEncoder {
        let encoder = self.encoder.take().unwrap_or_else(|| new_encoder(&self.gpu));
        self.belt.finish_and_recall_on_submit(&encoder);
        encoder
    }
}

fn new_encoder(gpu: &Gpu) -> wgpu::CommandEncoder {
    gpu.device.create_command_encoder(&Default::default())
}

/// A buffer that is refilled for each frame, and grows as needed.
pub(crate) struct StreamBuffer(wgpu::Buffer);

impl StreamBuffer {
    pub(crate) fn new(device: &wgpu::Device) -> Self {
        Self::with_capacity(device, 1 << 12, wgpu::BufferUsages::VERTEX)
    }

    pub(crate) fn of_indices(device: &wgpu::Device) -> Self {
        Self::with_capacity(device, 1 << 12, wgpu::BufferUsages::INDEX)
    }

    fn with_capacity(device: &wgpu::Device, size: u64, usage: wgpu::BufferUsages) -> Self {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        Self(device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        }))
    }

    pub(crate) fn fill(&mut self, uploads: &mut Uploads, items: &[impl Pod]) {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        if bytes.len() as u64 > self.0.size() {
            let size = (bytes.len() as u64).next_power_of_two();
            *self = Self::with_capacity(&uploads.gpu.device, size, self.0.usage());
        }
        uploads.write(&self.0, bytes);
    }

    pub(crate) fn slice(&self) -> wgpu::BufferSlice<'_> {
        self.0.slice(..)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_of_any_size_arrive_frame_after_frame_and_a_lost_device_is_survived() {
        let gpu = Gpu::offscreen().unwrap();
        let mut uploads = Uploads::new(&gpu);
        let targets = [4, CHUNK_BYTES, CHUNK_BYTES + 4, 400].map(|size| {
            let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
            gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size,
                usage,
                mapped_at_creation: false,
            })
        });
        let mut frame = |fill: u8| {
            targets.iter().for_each(|target| uploads.write(target, &vec![fill; target.size() as usize]));
            gpu.queue.submit([uploads.finish().finish()]);
        };
        for fill in 1..4 {
            frame(fill);
            assert!(targets.iter().all(|target| gpu.read(target).unwrap().iter().all(|&byte| byte == fill)));
        }
        gpu.device.destroy();
        (0..3).for_each(frame);
    }
}
