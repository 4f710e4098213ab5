//! Skid marks, contact shadows, rings and nets.

use bytemuck::{Pod, Zeroable};

use super::{SceneSetup, Sprites};
use crate::camera::{Frustum, Sphere};
use crate::shaders::Shader;
use crate::{Decal, Frame};

/// Metres beyond which a decal is too small to see, at full detail.
const RANGE: f32 = 300.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct PackedDecal {
    /// In the strip's order, each with its opacity.
    corners: [[f32; 4]; 4],
    colour_and_shape: [f32; 4],
}

pub(crate) fn pipeline(setup: &SceneSetup<'_>) -> Sprites {
    const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<PackedDecal>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4],
    };
    setup.sprites(Shader::Decal, LAYOUT)
}

pub(crate) fn visible(frame: &Frame<'_>, frustum: &Frustum, detail: f32) -> Vec<PackedDecal> {
    let range = RANGE * detail * frame.camera.zoom();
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
    frame.list.decals.iter().filter(in_sight).map(pack).collect()
}
