//! Turning lists of instances into few draw calls.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};

use crate::mesh::Shading;
use crate::occlusion::{GroundKind, Occlusion, SunlitMap};
use crate::{FrameStats, Instance, Mesh};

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

/// Enough for the instances of nearly any frame, so that no list is moved as it grows.
const USUAL_INSTANCES: usize = 4096;
/// How many meshes' groups are found without a search.
const REMEMBERED: usize = 256;

/// The pending copies of one mesh.
struct Group<'a> {
    mesh: &'a Mesh,
    count: u32,
}

/// Collects the instances of a frame's passes, one pass after another, into one buffer.
pub(crate) struct Batcher<'a> {
    /// In the order of their first copies.
    groups: Vec<Group<'a>>,
    /// Each group's mesh's identity.
    identities: Vec<usize>,
    /// The group that was last wanted, by a hash of the identity.
    remembered: [u32; REMEMBERED],
    pending: Vec<PackedInstance>,
    /// For each pending instance: its group, and its distance.
    places: Vec<(u32, f32)>,
    pub(crate) instances: Vec<PackedInstance>,
}

impl<'a> Batcher<'a> {
    pub(crate) fn new() -> Self {
        Self {
            groups: Vec::with_capacity(REMEMBERED),
            identities: Vec::with_capacity(REMEMBERED),
            remembered: [0; REMEMBERED],
            pending: Vec::with_capacity(USUAL_INSTANCES),
            places: Vec::with_capacity(USUAL_INSTANCES),
            instances: Vec::with_capacity(USUAL_INSTANCES),
        }
    }

    pub(crate) fn add(&mut self, mesh: &'a Mesh, instance: PackedInstance, distance: f32) {
        let identity = mesh.identity();
        let group = &mut self.remembered[((identity >> 4) ^ (identity >> 12)) % REMEMBERED];
        if self.identities.get(*group as usize) != Some(&identity) {
            *group = self.identities.iter().position(|&known| known == identity).unwrap_or_else(|| {
                self.identities.push(identity);
                self.groups.push(Group { mesh, count: 0 });
                self.groups.len() - 1
            }) as u32;
        }
        self.groups[*group as usize].count += 1;
        self.places.push((*group, distance));
        self.pending.push(instance);
    }

    /// Batches all that was added since the last call, nearest first so that hidden pixels are not shaded. Ties go by the
    /// order of adding, not by address, so that a picture comes out the same every time.
    pub(crate) fn finish_pass(&mut self) -> Vec<Batch<'a>> {
        let mut total = 0;
        let mut ends = Vec::from_iter(self.groups.iter().map(|group| {
            total += group.count as usize;
            total - group.count as usize
        }));
        let mut copies = vec![Ranked(0); total];
        for (index, &(group, distance)) in self.places.iter().enumerate() {
            copies[ends[group as usize]] = Ranked::new(distance, index);
            ends[group as usize] += 1;
        }
        let (mut batches, mut order) = (Vec::with_capacity(ends.len()), Vec::with_capacity(ends.len()));
        for (Group { mesh, count }, end) in self.groups.drain(..).zip(ends) {
            let (copies, start) = (&mut copies[end - count as usize..end], self.instances.len() as u32);
            copies.sort_unstable();
            self.instances.extend(copies.iter().map(|copy| self.pending[copy.index()]));
            order.push(Ranked::new(copies[0].distance() + mesh.0.bounds.radius, batches.len()));
            batches.push((mesh, start..start + count));
        }
        order.sort_unstable();
        self.identities.clear();
        self.pending.clear();
        self.places.clear();
        let batches = order.iter().map(|batch| batches[batch.index()].clone());
        batches.map(|(mesh, instances)| Batch { mesh, instances, first_object: None }).collect()
    }
}

/// An index with a distance, as one number that sorts by the distance first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked(u64);

impl Ranked {
    /// Floats that are not negative sort as their bits do.
    pub(crate) fn new(distance: f32, index: usize) -> Self {
        Self(u64::from(distance.to_bits()) << 32 | index as u64)
    }

    pub(crate) fn index(self) -> usize {
        self.0 as u32 as usize
    }

    fn distance(self) -> f32 {
        f32::from_bits((self.0 >> 32) as u32)
    }
}
