//! The bind group that every scene shader shares: `shaders/common/globals.wgsl`.

use bytemuck::{Pod, Zeroable};
use glam::Mat4;
use wgpu::BindingResource::{Sampler, TextureView};

use crate::lamps::ConditionsUniform;
use crate::passes::lamp_map;
use crate::passes::shadow::{ShadowPass, ShadowUniform};
use crate::texture::{self, COLOUR_TEXTURE, FILTERING_SAMPLER, UNIFORM};
use crate::uploads::Uploads;
use crate::{Frame, Gpu};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    view_projection: [f32; 16],
    eye_and_seconds: [f32; 4],
    camera_right: [f32; 4],
    camera_up: [f32; 4],
    sun_direction: [f32; 4],
    sunlight: [f32; 4],
    skylight: [f32; 4],
    bounce: [f32; 4],
    zenith_and_cloud_cover: [f32; 4],
    horizon_and_haze_rate: [f32; 4],
    sun_glow: [f32; 4],
    shadows: ShadowUniform,
}

pub(crate) struct Globals {
    pub(crate) layout: wgpu::BindGroupLayout,
    pub(crate) bind_group: wgpu::BindGroup,
    pub(crate) lamp_map: wgpu::TextureView,
    /// For drawing on that map.
    pub(crate) without_lamp_map: wgpu::BindGroup,
    buffer: wgpu::Buffer,
    conditions: wgpu::Buffer,
}

impl Globals {
    pub(crate) fn new(
        gpu: &Gpu,
        noise: &wgpu::TextureView,
        noise_sampler: &wgpu::Sampler,
        shadows: &ShadowPass,
    ) -> Self {
        let shadow_maps = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Depth,
            view_dimension: wgpu::TextureViewDimension::D2Array,
            multisampled: false,
        };
        let comparison = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Comparison);
        let layout = texture::bind_group_layout(
            &gpu.device,
            &[
                UNIFORM,
                COLOUR_TEXTURE,
                FILTERING_SAMPLER,
                shadow_maps,
                comparison,
                UNIFORM,
                COLOUR_TEXTURE,
                FILTERING_SAMPLER,
            ],
        );
        let buffer = uniform_buffer::<Uniform>(&gpu.device);
        let conditions = uniform_buffer::<ConditionsUniform>(&gpu.device);
        let (lamp_map, map_sampler) = (lamp_map::map(&gpu.device), texture::linear_sampler(&gpu.device));
        let [bind_group, without_lamp_map] = [&lamp_map, noise].map(|map| {
            let resources = [
                buffer.as_entire_binding(),
                TextureView(noise),
                Sampler(noise_sampler),
                TextureView(&shadows.maps),
                Sampler(&shadows.sampler),
                conditions.as_entire_binding(),
                TextureView(map),
                Sampler(&map_sampler),
            ];
            texture::bind_group(&gpu.device, &layout, resources)
        });
        Self { layout, bind_group, lamp_map, without_lamp_map, buffer, conditions }
    }

    pub(crate) fn write_conditions(&self, uploads: &mut Uploads, conditions: &ConditionsUniform) {
        uploads.write(&self.conditions, bytemuck::bytes_of(conditions));
    }

    pub(crate) fn write(
        &self,
        uploads: &mut Uploads,
        frame: &Frame<'_>,
        view_projection: Mat4,
        shadows: ShadowUniform,
    ) {
        let Frame { camera, environment, .. } = frame;
        let uniform = Uniform {
            view_projection: view_projection.to_cols_array(),
            eye_and_seconds: camera.position.extend(frame.seconds).to_array(),
            camera_right: camera.right().extend(0.0).to_array(),
            camera_up: camera.up().extend(0.0).to_array(),
            sun_direction: environment.sun_direction.extend(0.0).to_array(),
            sunlight: environment.sunlight.with(0.0),
            skylight: environment.skylight.with(0.0),
            bounce: environment.bounce.with(0.0),
            zenith_and_cloud_cover: environment.zenith.with(environment.cloud_cover),
            horizon_and_haze_rate: environment.horizon.with(environment.visibility.recip()),
            sun_glow: environment.sun_glow.with(0.0),
            shadows,
        };
        uploads.write(&self.buffer, bytemuck::bytes_of(&uniform));
    }
}

pub(crate) fn uniform_buffer<T>(device: &wgpu::Device) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: size_of::<T>() as u64,
        usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}
