//! Smoke, dust and sparks.

use bytemuck::{Pod, Zeroable};

use super::{SceneSetup, Sprites};
use crate::batch::Ranked;
use crate::camera::{Frustum, Sphere};
use crate::shaders::Shader;
use crate::{Frame, Particle};

/// A particle fades out between these distances from the camera, in its own radii. Any nearer, it
/// would blind the player and cost a whole screen of pixels.
const FADE_RADII: [f32; 2] = [2.0, 4.5];
const FAINTEST: f32 = 0.004;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct PackedParticle {
    position_and_radius: [f32; 4],
    streak_and_glow: [f32; 4],
    colour_and_opacity: [f32; 4],
    seed: f32,
}

pub(crate) fn pipeline(setup: &SceneSetup<'_>) -> Sprites {
    const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<PackedParticle>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32],
    };
    setup.sprites(Shader::Particle, "fragment", LAYOUT)
}

/// Farthest first, as blending needs.
pub(crate) fn visible(frame: &Frame<'_>, frustum: &Frustum) -> Vec<PackedParticle> {
    let pack = |particle: &Particle| {
        let distance = particle.position.distance(frame.camera.position);
        let [gone, whole] = FADE_RADII.map(|radii| radii * particle.radius);
        let opacity = particle.opacity * ((distance - gone) / (whole - gone)).clamp(0.0, 1.0);
        let bounds = Sphere { centre: particle.position, radius: particle.radius + particle.streak.length() };
        let packed = PackedParticle {
            position_and_radius: particle.position.extend(particle.radius).to_array(),
            streak_and_glow: particle.streak.extend(particle.glow).to_array(),
            colour_and_opacity: particle.colour.with(opacity),
            seed: particle.seed,
        };
        (opacity > FAINTEST && frustum.touches(bounds)).then_some((distance, packed))
    };
    let most = frame.list.particles.len();
    let (mut seen, mut order) = (Vec::with_capacity(most), Vec::with_capacity(most));
    // Taken from the end twice, so that those at one distance stay as they were listed.
    for (distance, packed) in frame.list.particles.iter().rev().filter_map(pack) {
        order.push(Ranked::new(distance, seen.len()));
        seen.push(packed);
    }
    order.sort_unstable();
    order.iter().rev().map(|particle| seen[particle.index()]).collect()
}
