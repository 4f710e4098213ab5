//! Starting passes, and asking the GPU how long each took.

use std::time::Duration;

use crate::uploads::Uploads;
use crate::{Gpu, GpuError};

/// More than a frame ever has.
const MOST_PASSES: u32 = 24;

/// The GPU time of all the passes of one name in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PassTime {
    pub name: &'static str,
    pub time: Duration,
}

pub(crate) struct PassTimer {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
    names: Vec<&'static str>,
}

impl PassTimer {
    /// `None` where the adapter has no timestamp queries.
    pub(crate) fn new(device: &wgpu::Device) -> Option<Self> {
        use wgpu::BufferUsages as Usage;
        let count = MOST_PASSES * 2;
        let size = u64::from(count * wgpu::QUERY_SIZE);
        let buffer = |usage| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size,
                usage,
                mapped_at_creation: false,
            })
        };
        device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| Self {
            queries: device.create_query_set(&wgpu::QuerySetDescriptor {
                label: None,
                ty: wgpu::QueryType::Timestamp,
                count,
            }),
            resolved: buffer(Usage::QUERY_RESOLVE | Usage::COPY_SRC),
            readable: buffer(Usage::COPY_DST | Usage::MAP_READ),
            names: Vec::new(),
        })
    }

    pub(crate) fn read(&self, gpu: &Gpu) -> Result<Vec<PassTime>, GpuError> {
        let bytes = gpu.read(&self.readable)?;
        let spans = bytes.chunks_exact(size_of::<[u64; 2]>()).map(bytemuck::pod_read_unaligned::<[u64; 2]>);
        let nanoseconds_a_tick = f64::from(gpu.queue.get_timestamp_period());
        let mut times: Vec<PassTime> = Vec::new();
        for (&name, [start, end]) in self.names.iter().zip(spans) {
            let time = Duration::from_nanos((end.saturating_sub(start) as f64 * nanoseconds_a_tick) as u64);
            match times.last_mut() {
                Some(last) if last.name == name => last.time += time,
                _ => times.push(PassTime { name, time }),
            }
        }
        Ok(times)
    }
}

/// One frame's commands.
pub(crate) struct Recorder<'a> {
    encoder: wgpu::CommandEncoder,
    timer: Option<&'a mut PassTimer>,
}

impl<'a> Recorder<'a> {
    pub(crate) fn new(uploads: &mut Uploads, mut timer: Option<&'a mut PassTimer>) -> Self {
        if let Some(timer) = &mut timer {
            timer.names.clear();
        }
        Self { encoder: uploads.finish(), timer }
    }

    pub(crate) fn pass(
        &mut self,
        name: &'static str,
        colour: Option<wgpu::RenderPassColorAttachment<'_>>,
        depth: Option<(&wgpu::TextureView, wgpu::Operations<f32>)>,
    ) -> wgpu::RenderPass<'_> {
        let timestamp_writes = self.timer.as_mut().map(|timer| {
            let start = timer.names.len() as u32 * 2;
            timer.names.push(name);
            wgpu::RenderPassTimestampWrites {
                query_set: &timer.queries,
                beginning_of_pass_write_index: Some(start),
                end_of_pass_write_index: Some(start + 1),
            }
        });
        let count = usize::from(colour.is_some());
        self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(name),
            color_attachments: &[colour][..count],
            depth_stencil_attachment: depth.map(|(view, operations)| {
                wgpu::RenderPassDepthStencilAttachment {
                    view,
                    depth_ops: Some(operations),
                    stencil_ops: None,
                }
            }),
            timestamp_writes,
            ..Default::default()
        })
    }

    pub(crate) fn finish(mut self) -> wgpu::CommandBuffer {
        if let Some(timer) = self.timer {
            self.encoder.resolve_query_set(
                &timer.queries,
                0..timer.names.len() as u32 * 2,
                &timer.resolved,
                0,
            );
            self.encoder.copy_buffer_to_buffer(&timer.resolved, 0, &timer.readable, 0, None);
        }
        self.encoder.finish()
    }
}
