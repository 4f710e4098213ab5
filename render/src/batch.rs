//! Turning lists of instances into few draw calls.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};

use crate::mesh::Shading;
use crate::occlusion::{GroundKind, Occlusion, SunlitMap};
use crate::{FrameStats, Gpu, Instance, Mesh};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct PackedInstance {
    rows: [[f32; 4]; 3],
    tint_and_lamp: [f32; 4],
    accent_and_opacity: [f32; 4],
}

impl PackedInstance {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4],
    };

    pub(crate) fn new(instance: &Instance) -> Self {
        let matrix = Mat4::from(instance.transform);
        Self {
            rows: [0, 1, 2].map(|row| matrix.row(row).to_array()),
            tint_and_lamp: instance.tint.with(instance.lamp),
            accent_and_opacity: instance.accent.with(instance.opacity),
        }
    }

    fn transform(&self) -> Mat4 {
        let [x, y, z] = self.rows.map(Vec4::from);
        Mat4::from_cols(x, y, z, Vec4::W).transpose()
    }

    /// Along the mesh's own axes.
    pub(crate) fn scaled(self, scale: Vec3) -> Self {
        Self { rows: self.rows.map(|row| (Vec4::from(row) * scale.extend(1.0)).to_array()), ..self }
    }
}

/// All the copies of one mesh in one pass.
pub(crate) struct Batch<'a> {
    pub(crate) mesh: &'a Mesh,
    instances: Range<u32>,
    nearest: f32,
    /// The number of its first copy in the frame's [`Occlusion`], if it is there.
    first_object: Option<usize>,
}

impl Batch<'_> {
    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, indices: Range<u32>, stats: &mut FrameStats) {
        stats.count(indices.len() / 3 * self.instances.len());
        pass.set_vertex_buffer(0, self.mesh.0.vertices.slice(..));
        pass.set_index_buffer(self.mesh.0.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(indices, 0, self.instances.clone());
    }

    /// `instances` are the whole frame's.
    pub(crate) fn add_to(&mut self, occlusion: &mut Occlusion, instances: &[PackedInstance]) {
        let Some(geometry) = &self.mesh.0.geometry else { return };
        for copy in self.instances.clone() {
            self.first_object.get_or_insert(occlusion.add(geometry, instances[copy as usize].transform()));
        }
    }

    pub(crate) fn cast_on(&self, map: &mut SunlitMap, instances: &[PackedInstance]) {
        for transform in self.instances.clone().map(|copy| instances[copy as usize].transform()) {
            match &self.mesh.0.geometry {
                Some(geometry) => map.add_caster(geometry, transform),
                None => map.add_moving_caster(self.mesh.0.bounds, transform),
            }
        }
    }

    pub(crate) fn sort_ground(&self, occlusion: &mut Occlusion, map: Option<&SunlitMap>) {
        let Some((ground, first)) = self.indices_of(Shading::Ground).zip(self.first_object) else { return };
        (first..first + self.instances.len()).for_each(|object| occlusion.sort_ground(object, &ground, map));
    }

    /// Where in the occlusion's indices to find all that is seen of its copy that is placed as `like` is.
    pub(crate) fn seen_of(
        &self,
        like: &PackedInstance,
        instances: &[PackedInstance],
        occlusion: &Occlusion,
    ) -> Option<Range<u32>> {
        let copy = self.instances.clone().position(|copy| instances[copy as usize].rows == like.rows)?;
        Some(occlusion.seen(self.first_object? + copy, &(0..self.mesh.0.parts.last()?.1.end)))
    }

    pub(crate) fn has(&self, shading: Shading) -> bool {
        self.indices_of(shading).is_some()
    }

    fn indices_of(&self, shading: Shading) -> Option<Range<u32>> {
        self.mesh.0.parts.iter().find(|part| part.0 == shading).map(|part| part.1.clone())
    }

    /// Draws each copy by itself, without its hidden triangles, if those are known. With a `kind`, which needs
    /// [`Self::sort_ground`], it draws only such ground; a mesh that was not sorted counts as the dearest kind.
    pub(crate) fn draw_seen(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        (shading, kind): (Shading, Option<GroundKind>),
        occlusion: Option<&Occlusion>,
        stats: &mut FrameStats,
    ) {
        let Some(indices) = self.indices_of(shading) else { return };
        let Some((occlusion, first)) = occlusion.zip(self.first_object) else {
            if kind.is_none_or(|kind| kind == GroundKind::PaintedAndShaded) {
                self.draw(pass, indices, stats);
            }
            return;
        };
        let copies = self.instances.clone().zip(first..).map(|(copy, object)| match kind {
            Some(kind) => (copy, occlusion.seen_ground(object, &indices, kind)),
            None => (copy, occlusion.seen(object, &indices)),
        });
        for (number, (copy, seen)) in copies.filter(|(_, seen)| !seen.is_empty()).enumerate() {
            if number == 0 {
                pass.set_vertex_buffer(0, self.mesh.0.vertices.slice(..));
                pass.set_index_buffer(occlusion.indices.slice(), wgpu::IndexFormat::Uint32);
            }
            stats.count(seen.len() / 3);
            pass.draw_indexed(seen, 0, copy..copy + 1);
        }
    }

    pub(crate) fn draw_whole(&self, pass: &mut wgpu::RenderPass<'_>, stats: &mut FrameStats) {
        if let Some((_, last)) = self.mesh.0.parts.last() {
            self.draw(pass, 0..last.end, stats);
        }
    }
}

/// Collects the instances of a frame's passes, one pass after another, into one buffer.
#[derive(Default)]
pub(crate) struct Batcher<'a> {
    pending: Vec<(&'a Mesh, PackedInstance)>,
    /// For each pending instance: its mesh's identity, its distance's bits, and its index.
    order: Vec<(usize, u32, u32)>,
    pub(crate) instances: Vec<PackedInstance>,
}

impl<'a> Batcher<'a> {
    pub(crate) fn add(&mut self, mesh: &'a Mesh, instance: PackedInstance, distance: f32) {
        // Floats that are not negative sort as their bits do.
        self.order.push((mesh.identity(), distance.to_bits(), self.pending.len() as u32));
        self.pending.push((mesh, instance));
    }

    /// Batches all that was added since the last call, nearest first so that hidden pixels are not shaded.
    pub(crate) fn finish_pass(&mut self) -> Vec<Batch<'a>> {
        self.order.sort_unstable();
        let mut batches = Vec::new();
        for copies in self.order.chunk_by(|a, b| a.0 == b.0) {
            let start = self.instances.len() as u32;
            self.instances.extend(copies.iter().map(|copy| self.pending[copy.2 as usize].1));
            let (_, nearest, index) = copies[0];
            let instances = start..self.instances.len() as u32;
            let batch = Batch {
                mesh: self.pending[index as usize].0,
                instances,
                nearest: f32::from_bits(nearest),
                first_object: None,
            };
            batches.push((index, batch));
        }
        // Ties go by the order of adding, not by address, so that a picture comes out the same every time.
        let far_side = |batch: &Batch<'_>| batch.nearest + batch.mesh.0.bounds.radius;
        batches.sort_by(|a, b| far_side(&a.1).total_cmp(&far_side(&b.1)).then(a.0.cmp(&b.0)));
        self.pending.clear();
        self.order.clear();
        batches.into_iter().map(|(_, batch)| batch).collect()
    }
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

    pub(crate) fn fill(&mut self, gpu: &Gpu, items: &[impl Pod]) {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        if bytes.len() as u64 > self.0.size() {
            *self =
                Self::with_capacity(&gpu.device, (bytes.len() as u64).next_power_of_two(), self.0.usage());
        }
        if !bytes.is_empty() {
            gpu.queue.write_buffer(&self.0, 0, bytes);
        }
    }

    pub(crate) fn slice(&self) -> wgpu::BufferSlice<'_> {
        self.0.slice(..)
    }
}
