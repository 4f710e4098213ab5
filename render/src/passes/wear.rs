//! Dirt and scrapes, blended over meshes that have been drawn.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec3};

use super::Pipeline;
use super::SceneSetup;
use crate::batch::PackedInstance;
use crate::camera::Frustum;
use crate::mesh::PackedVertex;
use crate::occlusion::Occlusion;
use crate::shaders::Shader;
use crate::uploads::{StreamBuffer, Uploads};
use crate::{Frame, FrameStats, Instance, Mesh, Rgb};

/// What lies on a mesh that is also in the list as an [`Instance`]. It faces -Z, and dirt gathers low down, behind its
/// wheels and on its back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wear {
    pub transform: Affine3A,
    pub opacity: f32,
    /// Its colour, and its amount from 0 to 1.
    pub dirt: (Rgb, f32),
    /// In eight directions, clockwise from the front as seen from above.
    pub scrapes: [u8; 8],
    /// In the mesh's frame: the middle and the size of the box round it, and the z of its two axles.
    pub centre: Vec3,
    pub size: Vec3,
    pub axles: [f32; 2],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct PackedWear {
    body: [f32; 4],
    axles_and_height: [f32; 3],
    scrapes: [u8; 8],
}

pub(crate) struct WearPass {
    pipeline: Pipeline,
    instances: StreamBuffer,
    wear: StreamBuffer,
    /// One for each entry of the buffers, with the occlusion's indices of what is seen of it, if those are known.
    meshes: Vec<(Mesh, Option<Range<u32>>)>,
}

impl WearPass {
    pub(crate) fn new(setup: &SceneSetup<'_>) -> Self {
        const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
            array_stride: size_of::<PackedWear>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![12 => Float32x4, 13 => Float32x3, 14 => Unorm8x4, 15 => Unorm8x4],
        };
        let mut builder =
            setup.solid(Shader::Surface).blended(wgpu::BlendState::ALPHA_BLENDING).keeping_depth();
        builder.buffers = vec![Some(PackedVertex::LAYOUT), Some(PackedInstance::LAYOUT), Some(LAYOUT)];
        builder.primitive.cull_mode = Some(wgpu::Face::Back);
        Self {
            pipeline: builder.build("wear_vertex", Some("wear_fragment")),
            instances: StreamBuffer::new(setup.device),
            wear: StreamBuffer::new(setup.device),
            meshes: Vec::new(),
        }
    }

    pub(crate) fn fill(
        &mut self,
        uploads: &mut Uploads,
        frame: &Frame<'_>,
        frustum: &Frustum,
        seen: impl Fn(&Mesh, &PackedInstance) -> Option<Range<u32>>,
    ) {
        let (mut instances, mut packed) = (Vec::new(), Vec::new());
        self.meshes.clear();
        for (mesh, wear) in &frame.list.wear {
            let Wear { transform, opacity, dirt: (tint, lamp), scrapes, centre, size, axles } = *wear;
            if frustum.touches(mesh.0.bounds.transformed(&transform)) {
                let instance =
                    PackedInstance::new(&Instance { tint, lamp, opacity, ..Instance::at(transform) });
                instances.push(instance);
                packed.push(PackedWear {
                    body: [size.x / 2.0, size.z / 2.0, centre.z, centre.y - size.y / 2.0],
                    axles_and_height: [axles[0], axles[1], size.y],
                    scrapes,
                });
                self.meshes.push((mesh.clone(), seen(mesh, &instance)));
            }
        }
        self.instances.fill(uploads, &instances);
        self.wear.fill(uploads, &packed);
    }

    pub(crate) fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        occlusion: Option<&Occlusion>,
        stats: &mut FrameStats,
    ) {
        if self.meshes.is_empty() {
            return;
        }
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(1, self.instances.slice());
        pass.set_vertex_buffer(2, self.wear.slice());
        for (index, (mesh, seen)) in (0..).zip(&self.meshes) {
            let (buffer, indices) = match occlusion.zip(seen.clone()) {
                Some((occlusion, seen)) => (occlusion.indices.slice(), seen),
                None => (mesh.0.indices.slice(..), 0..mesh.0.parts.last().map_or(0, |(_, last)| last.end)),
            };
            if !indices.is_empty() {
                stats.count(indices.len() / 3);
                pass.set_vertex_buffer(0, mesh.0.vertices.slice(..));
                pass.set_index_buffer(buffer, wgpu::IndexFormat::Uint32);
                pass.draw_indexed(indices, 0, index..index + 1);
            }
        }
    }
}
