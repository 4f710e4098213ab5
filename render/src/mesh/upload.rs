//! Meshes on the GPU.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use wgpu::util::DeviceExt;

use super::{Material, MeshData, Vertex};
use crate::camera::Sphere;
use crate::occlusion::Geometry;
use crate::{Gpu, Texture};

/// In widths of a stripe before the first. Ground beyond this gets no paint, except as a faint blur from far away.
const BEFORE_PAINT: f32 = -1.5;

/// The pipelines that draw meshes, in the order that they run: what tends to be nearest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shading {
    Glossy,
    Print,
    Matte,
    Ground,
    Water,
}

impl Shading {
    pub(crate) const ALL: [Self; 5] = [Self::Glossy, Self::Print, Self::Matte, Self::Ground, Self::Water];

    fn of(material: Material) -> Self {
        use Material::*;
        match material {
            Matte | Dyed | Foliage | Cloth | Lit | Bulb | Window => Self::Matte,
            Paint | Accent | Gloss | Glass | Metal | Rubber | Lamp | Glow => Self::Glossy,
            Ground | Road | Indoors => Self::Ground,
            Print => Self::Print,
            Water => Self::Water,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct PackedVertex {
    position: [f32; 3],
    normal: [i8; 4],
    /// The square root of the colour, which spends the bits where the eye needs them; then the material.
    finish: [u8; 4],
    uv: [f32; 2],
}

impl PackedVertex {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Unorm8x4, 3 => Float32x2],
    };

    fn new(vertex: &Vertex) -> Self {
        let [red, green, blue] =
            vertex.finish.colour.0.to_array().map(|part| (part.sqrt() * 255.0 + 0.5) as u8);
        Self {
            position: vertex.position.to_array(),
            normal: vertex.normal.extend(0.0).to_array().map(|part| (part * 127.0).round() as i8),
            finish: [red, green, blue, vertex.finish.material as u8],
            uv: vertex.uv.to_array(),
        }
    }
}

/// A mesh on the GPU. Clones are cheap and share it; it is freed with the last of them.
#[derive(Clone, Debug)]
pub struct Mesh(pub(crate) Arc<Buffers>);

#[derive(Debug)]
pub(crate) struct Buffers {
    pub(crate) vertices: wgpu::Buffer,
    pub(crate) indices: wgpu::Buffer,
    /// The indices that each pipeline draws.
    pub(crate) parts: Vec<(Shading, Range<u32>)>,
    pub(crate) texture: Option<Texture>,
    pub(crate) bounds: Sphere,
    /// Only on a software renderer, and not for cloth, which the shader moves.
    pub(crate) geometry: Option<Arc<Geometry>>,
}

impl Gpu {
    /// As [`Renderer::upload`](crate::Renderer::upload), for what makes its meshes when they are first drawn.
    pub fn upload(&self, data: &MeshData) -> Mesh {
        Mesh::new(self, data, None)
    }
}

impl Mesh {
    pub(crate) fn new(gpu: &Gpu, data: &MeshData, texture: Option<&Texture>) -> Self {
        let (vertices, welded) = weld(&data.vertices);
        let (mut indices, parts) = split_by_shading(data);
        indices.iter_mut().for_each(|index| *index = welded[*index as usize]);
        let buffer = |contents: &[u8], usage| {
            gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: Some("mesh"),
                contents,
                usage,
            })
        };
        let (lowest, highest) = data.bounds();
        let centre = lowest.midpoint(highest);
        let radius = data.vertices.iter().map(|vertex| vertex.position.distance(centre)).fold(0.0, f32::max);
        let is_rigid = data.vertices.iter().all(|vertex| vertex.finish.material != Material::Cloth);
        Self(Arc::new(Buffers {
            vertices: buffer(bytemuck::cast_slice(&vertices), wgpu::BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&indices), wgpu::BufferUsages::INDEX),
            parts,
            texture: texture.cloned(),
            bounds: Sphere { centre, radius },
            geometry: (is_rigid && gpu.is_software()).then(|| {
                let is_painted = |index: usize| vertices[index].uv[0] > BEFORE_PAINT;
                Arc::new(Geometry::new(&indices, |index| vertices[index].position.into(), is_painted))
            }),
        }))
    }

    /// Equal for clones, and different for any two meshes alive together.
    pub(crate) fn identity(&self) -> usize {
        Arc::as_ptr(&self.0) as usize
    }
}

/// Packs vertices and merges those that became equal, so that each is shaded once.
/// Also returns where each one went.
fn weld(vertices: &[Vertex]) -> (Vec<PackedVertex>, Vec<u32>) {
    let mut packed = Vec::new();
    let mut seen: HashMap<[u8; size_of::<PackedVertex>()], u32> = HashMap::with_capacity(vertices.len());
    let moved = vertices.iter().map(PackedVertex::new).map(|vertex| {
        *seen.entry(bytemuck::cast(vertex)).or_insert_with(|| {
            packed.push(vertex);
            packed.len() as u32 - 1
        })
    });
    let moved = moved.collect();
    (packed, moved)
}

fn split_by_shading(data: &MeshData) -> (Vec<u32>, Vec<(Shading, Range<u32>)>) {
    let own_shading = |vertex: &Vertex| Shading::of(vertex.finish.material);
    // The glossy shader can draw matte faces too, which makes a whole car one draw call.
    let glossy = data.vertices.iter().any(|vertex| own_shading(vertex) == Shading::Glossy);
    let shading_of = |triangle: &[u32]| match own_shading(&data.vertices[triangle[0] as usize]) {
        Shading::Matte if glossy => Shading::Glossy,
        other => other,
    };
    let mut indices = Vec::with_capacity(data.indices.len());
    let mut parts = Vec::new();
    for shading in Shading::ALL {
        let start = indices.len() as u32;
        indices.extend(
            data.indices.chunks_exact(3).filter(|triangle| shading_of(triangle) == shading).flatten(),
        );
        if indices.len() as u32 > start {
            parts.push((shading, start..indices.len() as u32));
        }
    }
    (indices, parts)
}
