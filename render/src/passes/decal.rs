//! Skid marks, contact shadows, rings and nets.

use bytemuck::{Pod, Zeroable};

use super::{SceneSetup, Sprites};
use crate::camera::{Frustum, Sphere};
use crate::shaders::Shader;
use crate::{Decal, DecalShape, Frame};

/// Metres beyond which a decal is too small to see, at full detail.
const RANGE: f32 = 300.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct PackedDecal {
    /// In the strip's order, each with its opacity.
    corners: [[f32; 4]; 4],
    colour_and_shape: [f32; 4],
}

/// For soft patches, and for rings and nets.
pub(crate) fn pipelines(setup: &SceneSetup<'_>) -> [Sprites; 2] {
    const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<PackedDecal>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4],
    };
    ["soft_fragment", "line_fragment"].map(|fragment| setup.sprites(Shader::Decal, fragment, LAYOUT))
}

/// For each of the [`pipelines`].
pub(crate) fn visible(frame: &Frame<'_>, frustum: &Frustum, detail: f32) -> [Vec<PackedDecal>; 2] {
    let range = frame.overview.map_or(RANGE * detail * frame.camera.zoom(), |_| f32::INFINITY);
    let in_sight = |decal: &&Decal| {
        let [back_left, _, front_right, _] = decal.corners;
        let bounds =
            Sphere { centre: back_left.midpoint(front_right), radius: back_left.distance(front_right) };
        bounds.distance(frame.camera.position) < range && frustum.touches(bounds)
    };
    let pack = |decal: &Decal| PackedDecal {
        corners: [0, 1, 3, 2]
            .map(|corner| decal.corners[corner].extend(decal.opacity[corner / 2]).to_array()),
        colour_and_shape: decal.colour.with(f32::from(decal.shape as u8)),
    };
    let mut visible = [Vec::with_capacity(frame.list.decals.len()), Vec::new()];
    for decal in frame.list.decals.iter().filter(in_sight) {
        visible[usize::from(matches!(decal.shape, DecalShape::Ring | DecalShape::Net))].push(pack(decal));
    }
    visible
}
