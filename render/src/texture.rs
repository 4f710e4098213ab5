//! Textures: those that meshes carry, the noise that shaders share, and those that passes draw on.

use glam::{IVec2, Vec2};
use wgpu::util::DeviceExt;
use wgpu::{TextureFormat, TextureUsages};

use crate::{Gpu, Picture, noise};

/// A picture for [`Material::Print`](crate::Material::Print) faces. Clones share it.
#[derive(Clone, Debug)]
pub struct Texture(pub(crate) wgpu::BindGroup);

/// The layout of a bind group that holds one texture and its sampler.
#[derive(Clone)]
pub(crate) struct TextureBinder {
    pub(crate) layout: wgpu::BindGroupLayout,
    device: wgpu::Device,
}

impl TextureBinder {
    pub(crate) fn new(device: &wgpu::Device) -> Self {
        Self {
            layout: bind_group_layout(device, &[COLOUR_TEXTURE, FILTERING_SAMPLER]),
            device: device.clone(),
        }
    }

    pub(crate) fn bind(&self, view: &wgpu::TextureView, sampler: &wgpu::Sampler) -> wgpu::BindGroup {
        let resources = [wgpu::BindingResource::TextureView(view), wgpu::BindingResource::Sampler(sampler)];
        bind_group(&self.device, &self.layout, resources)
    }
}

pub(crate) const COLOUR_TEXTURE: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
pub(crate) const FILTERING_SAMPLER: wgpu::BindingType =
    wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
pub(crate) const UNIFORM: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};

/// Bindings numbered from 0, seen by both shader stages.
pub(crate) fn bind_group_layout(device: &wgpu::Device, types: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

pub(crate) fn bind_group<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// For a texture that has no smaller versions.
pub(crate) fn linear_sampler(device: &wgpu::Device) -> wgpu::Sampler {
    device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    })
}

pub(crate) fn descriptor(
    [width, height]: [u32; 2],
    format: TextureFormat,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    }
}

/// A texture to draw on. Plain colour ones can be sampled and copied afterwards.
pub(crate) fn attachment(
    device: &wgpu::Device,
    size: [u32; 2],
    format: TextureFormat,
    sample_count: u32,
) -> wgpu::TextureView {
    let mut usage = TextureUsages::RENDER_ATTACHMENT;
    if sample_count == 1 && format.has_color_aspect() {
        usage |= TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC;
    }
    let descriptor = wgpu::TextureDescriptor { sample_count, usage, ..descriptor(size, format) };
    device.create_texture(&descriptor).create_view(&Default::default())
}

/// Uploads a picture with all its smaller versions, so that it does not shimmer in the distance.
pub(crate) fn mipmapped(gpu: &Gpu, picture: &Picture) -> wgpu::TextureView {
    let levels: Vec<_> = std::iter::successors(Some(picture.clone()), halved).collect();
    let descriptor = wgpu::TextureDescriptor {
        mip_level_count: levels.len() as u32,
        ..descriptor([picture.width, picture.height], TextureFormat::Rgba8Unorm)
    };
    let bytes = levels.into_iter().map(|level| level.rgba).collect::<Vec<_>>().concat();
    let texture = gpu.device.create_texture_with_data(&gpu.queue, &descriptor, Default::default(), &bytes);
    texture.create_view(&Default::default())
}

fn halved(picture: &Picture) -> Option<Picture> {
    let (width, height) = (picture.width / 2, picture.height / 2);
    if width == 0 || height == 0 {
        return None;
    }
    let mut rgba = Vec::with_capacity((width * height * 4) as usize);
    let stride = picture.width as usize * 4;
    for rows in picture.rgba.chunks_exact(stride * 2) {
        for (upper, lower) in rows[..stride].chunks_exact(8).zip(rows[stride..].chunks_exact(8)) {
            let block =
                |part: usize| [upper[part], upper[part + 4], lower[part], lower[part + 4]].map(u16::from);
            rgba.extend([0, 1, 2, 3].map(|part| ((block(part).iter().sum::<u16>() + 2) / 4) as u8));
        }
    }
    Some(Picture { width, height, rgba })
}

/// The tiling noise that shaders share. Red is grain, green is soft blotches, and blue and alpha are
/// two unrelated fields of cloud.
pub(crate) fn shared_noise() -> Picture {
    const SIDE: u32 = 256;
    let texel = |index: u32| {
        let cell = IVec2::new((index % SIDE) as i32, (index / SIDE) as i32);
        let point: Vec2 = cell.as_vec2() / SIDE as f32;
        let grain = 0.55 * noise::hash(cell, 1)
            + 0.27 * noise::tiling(point, 64, 1, 2)
            + 0.18 * noise::tiling(point, 8, 3, 3);
        let fields = [
            grain,
            noise::tiling(point, 16, 3, 10),
            noise::tiling(point, 6, 5, 20),
            noise::tiling(point, 4, 4, 30),
        ];
        fields.map(|value| (value * 255.0).round() as u8)
    };
    Picture { width: SIDE, height: SIDE, rgba: (0..SIDE * SIDE).flat_map(texel).collect() }
}
