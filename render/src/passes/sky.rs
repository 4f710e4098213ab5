//! The sky: a dome behind everything, drawn after the meshes so that only what shows is shaded.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec3;
use wgpu::util::DeviceExt;

use super::SceneSetup;
use crate::FrameStats;
use crate::shaders::Shader;

const SIDES: u32 = 64;
/// Rings above the horizon. They crowd towards it, where the colour changes fastest.
const RINGS: u32 = 16;

pub(crate) struct SkyPass {
    pipeline: wgpu::RenderPipeline,
    directions: wgpu::Buffer,
    indices: wgpu::Buffer,
    index_count: u32,
}

impl SkyPass {
    pub(crate) fn new(setup: &SceneSetup<'_>) -> Self {
        let above = (0..=RINGS).map(|ring| FRAC_PI_2 * (ring as f32 / RINGS as f32).powi(2));
        let elevations: Vec<f32> = [-FRAC_PI_2, -0.5].into_iter().chain(above).collect();
        let ring = |&elevation: &f32| {
            (0..SIDES).map(move |side| {
                let bearing = TAU * side as f32 / SIDES as f32;
                Vec3::new(bearing.sin(), 0.0, bearing.cos()) * elevation.cos() + Vec3::Y * elevation.sin()
            })
        };
        let directions: Vec<Vec3> = elevations.iter().flat_map(ring).collect();
        let quad = |corner: u32| {
            let next = corner - corner % SIDES + (corner + 1) % SIDES;
            [corner, next, next + SIDES, corner, next + SIDES, corner + SIDES]
        };
        let indices: Vec<u32> = (0..directions.len() as u32 - SIDES).flat_map(quad).collect();

        let buffer = |contents, usage| {
            setup.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: Some("sky"),
                contents,
                usage,
            })
        };
        let mut builder = setup.solid(Shader::Sky).keeping_depth();
        builder.buffers = vec![Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Vec3>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &const { wgpu::vertex_attr_array![0 => Float32x3] },
        })];
        Self {
            pipeline: builder.build(&setup.entry("vertex"), Some(&setup.entry("fragment"))),
            directions: buffer(bytemuck::cast_slice(&directions), wgpu::BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&indices), wgpu::BufferUsages::INDEX),
            index_count: indices.len() as u32,
        }
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, stats: &mut FrameStats) {
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.directions.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..self.index_count, 0, 0..1);
        stats.count(self.index_count as usize / 3);
    }
}
