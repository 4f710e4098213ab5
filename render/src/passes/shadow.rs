//! The sun's shadow maps.
//!
//! Each cascade is a box around a point ahead of the camera. Its size changes only in an overview, and it moves in
//! whole texels, so edges hold still. The widest holds only scenery and is drawn with a margin, so it is
//! kept until the camera has used that margin up.

use bytemuck::{Pod, Zeroable};
use glam::camera::rh::view;
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};

use super::{Pipeline, PipelineBuilder, depth_test};
use crate::batch::{Batch, Batcher, PackedInstance};
use crate::camera::Frustum;
use crate::globals::uniform_buffer;
use crate::mesh::PackedVertex;
use crate::occlusion::SunlitMap;
use crate::shaders::{Shader, Variant};
use crate::timing::Recorder;
use crate::uploads::{StreamBuffer, Uploads};
use crate::{Frame, FrameStats, Gpu, Scenery, Shadows, texture};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;
const MOST_CASCADES: usize = 3;
/// How much wider than it need be the kept cascade is drawn.
const KEPT_MARGIN: f32 = 0.2;
/// The share of that margin by which it is moved ahead.
const AHEAD: f32 = 0.85;
/// In an overview it holds several times what the picture does, so it is kept for this many frames whatever changes.
const OVERVIEW_LAG: u32 = 5;
/// How far ahead of the camera a cascade is centred, in radii.
const LEAD: f32 = 0.7;
/// How far above and below its centre a cascade reaches, in radii.
const HEIGHT: f32 = 0.3;
/// Metres towards the sun, beyond a cascade's edge, from which something can shade it.
const CASTER_REACH: f32 = 160.0;

pub(crate) struct Plan {
    /// Texels along a side of each map.
    resolution: u32,
    /// Each cascade's radius in metres, smallest first.
    pub(crate) cascades: &'static [f32],
}

pub(crate) fn plan(shadows: Shadows) -> Plan {
    match shadows {
        Shadows::Scenery => Plan { resolution: 1024, cascades: &[70.0] },
        Shadows::TwoCascades => Plan { resolution: 2048, cascades: &[30.0, 170.0] },
        Shadows::ThreeCascades => Plan { resolution: 2048, cascades: &[16.0, 65.0, 280.0] },
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct CascadeUniform {
    scale: [f32; 4],
    offset: [f32; 4],
    window: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct ShadowUniform {
    to_sun_space: [f32; 16],
    cascades: [CascadeUniform; MOST_CASCADES],
}

/// A box in the sun's space, where +Z points at the sun.
#[derive(Clone, Copy)]
struct Region {
    centre: Vec3,
    half_size: Vec3,
}

impl Region {
    fn around(centre: Vec3, radius: f32, sun: Vec3) -> Self {
        // A low sun sees the ground edge on, so the box can be flatter and its texels finer.
        let height = radius * (sun.y.abs() + HEIGHT * sun.xz().length());
        Self { centre, half_size: Vec3::new(radius, height, radius + CASTER_REACH) }
    }

    fn snapped(self, resolution: u32) -> Self {
        let texel = self.half_size * 2.0 / resolution as f32;
        Self { centre: (self.centre / texel).round() * texel, ..self }
    }

    fn holds(self, other: Self) -> bool {
        ((other.centre - self.centre).abs() + other.half_size).cmple(self.half_size).all()
    }

    /// The scale and offset that take it to clip space, with depth 0 nearest the sun.
    fn to_clip(self) -> (Vec3, Vec3) {
        let scale = Vec3::new(1.0, 1.0, -0.5) / self.half_size;
        (scale, Vec3::Z * 0.5 - self.centre * scale)
    }

    /// For sampling this region's map, of which only `window` is to be used.
    fn uniform(self, window: Self, resolution: u32) -> CascadeUniform {
        let (scale, offset) = self.to_clip();
        let to_texture = Vec3::new(0.5, -0.5, 1.0);
        let inverse_size: Vec2 = window.half_size.xy().recip();
        CascadeUniform {
            scale: (scale * to_texture).extend((resolution as f32).recip()).to_array(),
            offset: (offset * to_texture + Vec3::new(0.5, 0.5, 0.0)).extend(0.0).to_array(),
            window: [window.centre.x, window.centre.y, inverse_size.x, inverse_size.y],
        }
    }
}

struct Cascade {
    map: wgpu::TextureView,
    matrix: wgpu::Buffer,
    bind_group: wgpu::BindGroup,
}

/// What the widest cascade's map shows now.
struct Kept {
    region: Region,
    /// The centre of the window for which it was drawn.
    window: Vec3,
    sun: Vec3,
    scenery_revision: u64,
    /// In frames.
    age: u32,
}

/// A map to draw in this frame.
pub(crate) struct Job<'a> {
    cascade: usize,
    batches: Vec<Batch<'a>>,
}

pub(crate) struct ShadowPass {
    pub(crate) maps: wgpu::TextureView,
    pub(crate) sampler: wgpu::Sampler,
    plan: Plan,
    pipeline: Pipeline,
    cascades: Vec<Cascade>,
    kept: Option<Kept>,
    /// Only where there is one cascade, on a software renderer.
    pub(crate) sunlit: Option<SunlitMap>,
}

impl ShadowPass {
    pub(crate) fn new(device: &wgpu::Device, shadows: Shadows, variant: Variant) -> Self {
        let plan = plan(shadows);
        let mut descriptor = texture::descriptor([plan.resolution; 2], FORMAT);
        descriptor.usage |= wgpu::TextureUsages::RENDER_ATTACHMENT;
        // GL takes a texture with one layer not to be an array.
        let fewest = if device.adapter_info().backend == wgpu::Backend::Gl { 2 } else { 1 };
        descriptor.size.depth_or_array_layers = plan.cascades.len().max(fewest) as u32;
        let maps = device.create_texture(&descriptor);

        let layout = texture::bind_group_layout(device, &[texture::UNIFORM]);
        let cascade = |layer| {
            let matrix = uniform_buffer::<Mat4>(device);
            let map = maps.create_view(&wgpu::TextureViewDescriptor {
                dimension: Some(wgpu::TextureViewDimension::D2),
                base_array_layer: layer,
                array_layer_count: Some(1),
                ..Default::default()
            });
            Cascade {
                map,
                bind_group: texture::bind_group(device, &layout, [matrix.as_entire_binding()]),
                matrix,
            }
        };

        let mut builder = PipelineBuilder::new(device, Shader::Shadow, variant, &[&layout]);
        builder.buffers = vec![Some(PackedVertex::LAYOUT), Some(PackedInstance::LAYOUT)];
        // Only faces turned from the sun are drawn. They are dark anyway, so no lit face shades itself.
        builder.primitive.cull_mode = Some(wgpu::Face::Front);
        builder.depth = Some(depth_test(FORMAT, wgpu::CompareFunction::Less));
        Self {
            cascades: (0..plan.cascades.len() as u32).map(cascade).collect(),
            maps: maps.create_view(&wgpu::TextureViewDescriptor {
                dimension: Some(wgpu::TextureViewDimension::D2Array),
                ..Default::default()
            }),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                compare: Some(wgpu::CompareFunction::LessEqual),
                ..Default::default()
            }),
            pipeline: builder.build("vertex", None),
            plan,
            kept: None,
            sunlit: None,
        }
    }

    /// Places the cascades, and lists the casters of each one that must be drawn.
    pub(crate) fn prepare<'a>(
        &mut self,
        (gpu, uploads): (&Gpu, &mut Uploads),
        frame: &Frame<'a>,
        batcher: &mut Batcher<'a>,
    ) -> (ShadowUniform, Vec<Job<'a>>) {
        let (camera, sun) = (frame.camera, frame.environment.sun_direction);
        let up = if sun.y.abs() > 0.999 { Vec3::Z } else { Vec3::Y };
        let to_sun_space = view::look_to_mat4(Vec3::ZERO, -sun, up);
        let mut uniform = ShadowUniform { to_sun_space: to_sun_space.to_cols_array(), ..Zeroable::zeroed() };
        let mut jobs = Vec::new();
        let Plan { resolution, cascades: radii } = self.plan;
        // After dark, Low has lamps in place of shadows.
        if frame.environment.features.dark && radii.len() == 1 {
            return (uniform, jobs);
        }
        let scale = frame.overview.map_or(1.0, |_| overview_scale(camera.focus, radii[radii.len() - 1]));
        for (cascade, radius) in radii.iter().map(|radius| radius * scale).enumerate() {
            let lead = frame.overview.map_or(radius * LEAD, |_| 0.0);
            let ahead = camera.position + camera.forward() * camera.focus.max(lead);
            let window = Region::around(to_sun_space.transform_point3(ahead), radius, sun);
            let widest = cascade + 1 == radii.len();
            let (region, stale) =
                if widest { self.keep(window, frame) } else { (window.snapped(resolution), true) };
            uniform.cascades[cascade] = region.uniform(window, resolution);
            if !stale {
                continue;
            }
            let (scale, offset) = region.to_clip();
            let matrix = Mat4::from_translation(offset) * Mat4::from_scale(scale) * to_sun_space;
            uploads.write(&self.cascades[cascade].matrix, bytemuck::bytes_of(&matrix));
            gather_casters(
                frame,
                &Frustum::new(matrix),
                widest,
                cascade + MOST_CASCADES - radii.len(),
                batcher,
            );
            let batches = batcher.finish_pass();
            if radii.len() == 1 && gpu.is_software() {
                let map = self.sunlit.insert(SunlitMap::new(matrix));
                batches.iter().for_each(|batch| batch.cast_on(map, &batcher.instances));
            }
            jobs.push(Job { cascade, batches });
        }
        (uniform, jobs)
    }

    /// The region of the widest cascade, and whether it has to be drawn again to cover `window`.
    fn keep(&mut self, window: Region, frame: &Frame<'_>) -> (Region, bool) {
        let (sun, scenery_revision) =
            (frame.environment.sun_direction, frame.scenery.map_or(0, Scenery::revision));
        let half_size = window.half_size * (1.0 + KEPT_MARGIN);
        let may_lag = |kept: &Kept| frame.overview.is_some() && kept.age < OVERVIEW_LAG;
        let is_current = |kept: &&mut Kept| {
            (kept.sun, kept.region.half_size) == (sun, half_size)
                && (kept.scenery_revision == scenery_revision || may_lag(kept))
        };
        if let Some(kept) = self.kept.as_mut().filter(is_current).filter(|kept| kept.region.holds(window)) {
            kept.age = kept.age.saturating_add(1);
            return (kept.region, false);
        }
        // A camera that has used the margin up mostly goes on as it came, so nearly all of it is put on that side.
        let moved =
            self.kept.as_mut().filter(is_current).map_or(Vec3::ZERO, |kept| window.centre - kept.window);
        let way = moved / window.half_size;
        let ahead = way / way.abs().max_element().max(KEPT_MARGIN) * window.half_size * KEPT_MARGIN * AHEAD;
        let region = Region { centre: window.centre + ahead, half_size }.snapped(self.plan.resolution);
        self.kept = Some(Kept { region, window: window.centre, sun, scenery_revision, age: 0 });
        (region, true)
    }

    pub(crate) fn record(
        &self,
        recorder: &mut Recorder<'_>,
        jobs: &[Job<'_>],
        instances: &StreamBuffer,
        stats: &mut FrameStats,
    ) {
        for job in jobs {
            let cascade = &self.cascades[job.cascade];
            let clear = wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Store };
            let mut pass = recorder.pass("shadows", None, Some((&cascade.map, clear)));
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &cascade.bind_group, &[]);
            pass.set_vertex_buffer(1, instances.slice());
            job.batches.iter().for_each(|batch| batch.draw_whole(&mut pass, stats));
        }
    }
}

/// How many times its own size the `widest` cascade must be to fill a picture. It grows in steps, so that edges hold
/// still between them.
fn overview_scale(focus: f32, widest: f32) -> f32 {
    const RADII_A_FOCUS: f32 = 1.1;
    const STEP: f32 = 1.5;
    STEP.powf((RADII_A_FOCUS * focus / widest).max(1.0).log(STEP).ceil())
}

fn gather_casters<'a>(
    frame: &Frame<'a>,
    frustum: &Frustum,
    widest: bool,
    level: usize,
    batcher: &mut Batcher<'a>,
) {
    if let Some(scenery) = frame.scenery {
        scenery.gather_casters(frustum, level, batcher);
    }
    if widest {
        return;
    }
    for (mesh, instance) in &frame.list.instances {
        let casts = instance.casts_shadow && instance.opacity >= 1.0;
        if casts && frustum.touches(mesh.0.bounds.transformed(&instance.transform)) {
            batcher.add(mesh, PackedInstance::new(instance), 0.0);
        }
    }
}
