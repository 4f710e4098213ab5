//! The sky: a dome behind everything, drawn after the meshes so that only what shows is shaded.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::Arc;

use glam::{Mat4, Vec3};
use wgpu::util::DeviceExt;

use super::Pipeline;
use super::SceneSetup;
use crate::occlusion::{Geometry, Occlusion};
use crate::shaders::Shader;
use crate::{Camera, FrameStats};

const SIDES: u32 = 64;
/// Rings above the horizon. They crowd towards it, where the colour changes fastest.
const RINGS: u32 = 16;
/// Metres, for finding what hides it. Nothing else is as far.
const RADIUS: f32 = 200_000.0;

pub(crate) struct SkyPass {
    pipeline: Pipeline,
    directions: wgpu::Buffer,
    indices: wgpu::Buffer,
    dome: Arc<Geometry>,
    /// Its number in the frame's [`Occlusion`].
    object: usize,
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
            [corner, next + SIDES, next, corner, corner + SIDES, next + SIDES]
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
            dome: Arc::new(Geometry::new(&indices, |index| directions[index], |_| false)),
            object: 0,
        }
    }

    pub(crate) fn add_to(&mut self, occlusion: &mut Occlusion, camera: &Camera) {
        let transform = Mat4::from_translation(camera.position) * Mat4::from_scale(Vec3::splat(RADIUS));
        self.object = occlusion.add(&self.dome, transform);
    }

    pub(crate) fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        occlusion: Option<&Occlusion>,
        stats: &mut FrameStats,
    ) {
        let all = 0..self.dome.index_count();
        let (buffer, indices) = match occlusion {
            Some(occlusion) => (occlusion.indices.slice(), occlusion.seen(self.object, &all)),
            None => (self.indices.slice(..), all),
        };
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.directions.slice(..));
        pass.set_index_buffer(buffer, wgpu::IndexFormat::Uint32);
        stats.count(indices.len() / 3);
        pass.draw_indexed(indices, 0, 0..1);
    }
}
