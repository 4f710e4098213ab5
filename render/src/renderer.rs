//! A frame from start to finish.

use std::time::{Duration, Instant};

use crate::batch::Batcher;
use crate::camera::Frustum;
use crate::globals::Globals;
use crate::occlusion::Occlusion;
use crate::passes::bloom::BloomPass;
use crate::passes::canvas::{self, Canvas, Shape};
use crate::passes::composite::CompositePass;
use crate::passes::conditions::ConditionPasses;
use crate::passes::mirror::{Mirror, MirrorPass};
use crate::passes::shadow::{ShadowPass, ShadowUniform};
use crate::passes::sky::SkyPass;
use crate::passes::surface::{SurfacePass, Visible};
use crate::passes::wear::WearPass;
use crate::passes::{HDR_FORMAT, SceneSetup, Sprites, decal, particle};
use crate::shaders::Variant;
use crate::texture::{self, TextureBinder};
use crate::timing::{PassTimer, Recorder};
use crate::uploads::{StreamBuffer, Uploads};
use crate::{
    Camera, DrawList, Environment, Features, Gpu, GpuError, Mesh, MeshData, PassTime, Picture, Scenery,
    Settings, Target, Texture,
};

/// Canvases kept for reuse, so that a frame with views of different sizes allocates nothing.
const KEPT_CANVASES: usize = 2;
/// How far a mirror shows scenery, as a share of how far the main view does.
const MIRROR_REACH: f32 = 0.35;

/// Everything that a picture shows.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub camera: &'a Camera,
    pub environment: &'a Environment,
    pub scenery: Option<&'a Scenery>,
    pub list: &'a DrawList,
    /// Any steady clock. It moves clouds, water and flags.
    pub seconds: f32,
    /// For a view of a whole place from the camera's focus away. The number is used in place of the settings' detail,
    /// land and decals are drawn at any distance, and shadows reach as far as the picture does.
    pub overview: Option<f32>,
}

/// What a frame cost, over all its passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameStats {
    pub draw_calls: u32,
    pub triangles: u32,
    /// Spent handing the finished commands to the driver. Some software renderers draw in this time.
    pub submit_time: Duration,
}

impl std::ops::Add for FrameStats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            draw_calls: self.draw_calls + other.draw_calls,
            triangles: self.triangles + other.triangles,
            submit_time: self.submit_time + other.submit_time,
        }
    }
}

impl FrameStats {
    pub(crate) fn count(&mut self, triangles: usize) {
        self.draw_calls += 1;
        self.triangles += triangles as u32;
    }
}

/// All that is built for one choice of settings.
struct SharedPasses {
    variant: Variant,
    globals: Globals,
    shadows: ShadowPass,
    bloom: Option<BloomPass>,
    composite: CompositePass,
    /// One for each choice of features that has been drawn, the latest first.
    scenes: Vec<Passes>,
}

impl SharedPasses {
    fn new(gpu: &Gpu, settings: &Settings, binder: &TextureBinder, noise: &wgpu::TextureView) -> Self {
        let (device, variant) = (&gpu.device, Variant::new(settings, gpu.format));
        let shadows = ShadowPass::new(device, settings.shadows, variant);
        let globals = Globals::new(
            gpu,
            noise,
            &sampler(gpu, wgpu::AddressMode::Repeat, settings.multisample),
            &shadows,
        );
        Self {
            bloom: settings.bloom.then(|| BloomPass::new(device, variant, &binder.layout)),
            composite: CompositePass::new(gpu, variant, &binder.layout),
            scenes: Vec::new(),
            variant,
            globals,
            shadows,
        }
    }
}

/// What draws the scene, for one choice of settings and of features.
struct Passes {
    features: Features,
    surfaces: SurfacePass,
    wear: WearPass,
    sky: SkyPass,
    decals: [Sprites; 2],
    particles: Sprites,
    conditions: ConditionPasses,
}

impl Passes {
    fn new(setup: &SceneSetup<'_>, binder: &TextureBinder) -> Self {
        Self {
            features: setup.variant.features,
            surfaces: SurfacePass::new(setup, &binder.layout),
            wear: WearPass::new(setup),
            sky: SkyPass::new(setup),
            decals: decal::pipelines(setup),
            particles: particle::pipeline(setup),
            conditions: ConditionPasses::new(setup),
        }
    }
}

/// A sampler for mipmapped textures. A `fine` one blends between levels and stays sharp at a slant.
fn sampler(gpu: &Gpu, address_mode: wgpu::AddressMode, fine: bool) -> wgpu::Sampler {
    // Software renderers take many times as long over anisotropic filtering.
    let anisotropic = fine && !gpu.is_software();
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: address_mode,
        address_mode_v: address_mode,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter: if fine { wgpu::MipmapFilterMode::Linear } else { wgpu::MipmapFilterMode::Nearest },
        anisotropy_clamp: if anisotropic { 8 } else { 1 },
        ..Default::default()
    })
}

/// The nearest settings that are in range and that the adapter can draw.
fn supported(gpu: &Gpu, wanted: Settings) -> Settings {
    let features = |format| gpu.adapter.get_texture_format_features(format);
    let bloom =
        wanted.bloom && features(HDR_FORMAT).allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT);
    let can_multisample = features(canvas::scene_format(gpu, bloom)).flags.sample_count_supported(4);
    let (least, most) = Settings::RENDER_SCALES.into_inner();
    let render_scale =
        if wanted.render_scale.is_nan() { 1.0 } else { wanted.render_scale.clamp(least, most) };
    Settings { bloom, multisample: wanted.multisample && can_multisample, render_scale, ..wanted }
}

pub struct Renderer {
    gpu: Gpu,
    settings: Settings,
    binder: TextureBinder,
    noise: wgpu::TextureView,
    passes: SharedPasses,
    /// Most recently used first.
    canvases: Vec<Canvas>,
    uploads: Uploads,
    instances: StreamBuffer,
    /// Only on a software renderer.
    occlusion: Option<Occlusion>,
    timer: Option<PassTimer>,
    /// Where the last frame's shadows are, which its mirror uses too.
    last_shadows: ShadowUniform,
    /// Made when the first mirror is shown.
    mirror_pass: Option<MirrorPass>,
}

impl Renderer {
    pub fn new(gpu: &Gpu, settings: Settings) -> Self {
        let settings = supported(gpu, settings);
        let binder = TextureBinder::new(&gpu.device);
        let noise = texture::mipmapped(gpu, &texture::shared_noise());
        Self {
            passes: SharedPasses::new(gpu, &settings, &binder, &noise),
            canvases: Vec::new(),
            uploads: Uploads::new(gpu),
            instances: StreamBuffer::new(&gpu.device),
            occlusion: gpu.is_software().then(|| Occlusion::new(&gpu.device)),
            timer: None,
            last_shadows: bytemuck::Zeroable::zeroed(),
            mirror_pass: None,
            gpu: gpu.clone(),
            settings,
            binder,
            noise,
        }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// The settings in force, which may be less than was asked of the adapter.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Costs nothing when nothing has changed. Meshes and scenery stay valid.
    pub fn set_settings(&mut self, wanted: Settings) {
        let settings = supported(&self.gpu, wanted);
        let pipelines = |settings: Settings| (settings.bloom, settings.multisample, settings.shadows);
        if pipelines(settings) != pipelines(self.settings) {
            self.canvases.clear();
            self.passes = SharedPasses::new(&self.gpu, &settings, &self.binder, &self.noise);
        }
        self.settings = settings;
    }

    /// Builds the pipelines for `features` now, which the first frame that has them would otherwise wait for.
    pub fn prepare(&mut self, features: Features) {
        let SharedPasses { variant, globals, scenes, .. } = &mut self.passes;
        if let Some(index) = scenes.iter().position(|passes| passes.features == features) {
            return scenes[..=index].rotate_right(1);
        }
        let setup = SceneSetup {
            device: &self.gpu.device,
            variant: Variant { features, ..*variant },
            globals: &globals.layout,
            format: canvas::scene_format(&self.gpu, self.settings.bloom),
            samples: canvas::sample_count(self.settings.multisample),
        };
        scenes.insert(0, Passes::new(&setup, &self.binder));
    }

    pub fn upload(&self, data: &MeshData) -> Mesh {
        Mesh::new(&self.gpu, data, None)
    }

    /// Uploads a mesh whose `Print` faces show `texture`.
    pub fn upload_printed(&self, data: &MeshData, texture: &Texture) -> Mesh {
        Mesh::new(&self.gpu, data, Some(texture))
    }

    pub fn upload_texture(&self, picture: &Picture) -> Texture {
        let sampler = sampler(&self.gpu, wgpu::AddressMode::ClampToEdge, !self.gpu.is_software());
        Texture(self.binder.bind(&texture::mipmapped(&self.gpu, picture), &sampler))
    }

    /// Times every pass from now on, where the adapter can.
    pub fn time_passes(&mut self) {
        self.timer = PassTimer::new(&self.gpu.device);
    }

    /// Waits for the last frame and says how long its passes took; empty unless they were timed.
    pub fn pass_times(&self) -> Result<Vec<PassTime>, GpuError> {
        self.timer.as_ref().map_or(Ok(Vec::new()), |timer| timer.read(&self.gpu))
    }

    /// Draws and submits a frame. It may be called for several viewports of one target in turn.
    pub fn draw(&mut self, frame: &Frame<'_>, target: Target<'_>) -> FrameStats {
        self.draw_view(frame, target, false)
    }

    /// One whose picture has so many pixels.
    pub fn new_mirror(&self, size: [u32; 2]) -> Mirror {
        Mirror::new(&self.gpu, &self.binder, size)
    }

    /// Draws a mirror's picture, with the shadows of the frame that was drawn last and a shorter reach.
    pub fn draw_mirror(&mut self, frame: &Frame<'_>, mirror: &Mirror) -> FrameStats {
        self.draw_view(frame, Target::whole(&mirror.view), true)
    }

    /// Lays a mirror over what `camera` has drawn. Its `corners` are in the camera's own space: top left, top right,
    /// bottom left, bottom right.
    pub fn show_mirror(
        &mut self,
        mirror: &Mirror,
        corners: [glam::Vec3; 4],
        camera: &Camera,
        target: Target<'_>,
    ) -> FrameStats {
        let (gpu, target) = (&self.gpu, target.within(target.viewport));
        if target.viewport.width == 0 || target.viewport.height == 0 {
            return FrameStats::default();
        }
        let own = Camera { position: glam::Vec3::ZERO, rotation: glam::Quat::IDENTITY, ..*camera };
        let corners =
            corners.map(|corner| own.view_projection(target.viewport.aspect()) * corner.extend(1.0));
        let new = || MirrorPass::new(gpu, Variant::new(&self.settings, gpu.format), &self.binder.layout);
        self.mirror_pass.get_or_insert_with(new).draw((gpu, &mut self.uploads), mirror, corners, target)
    }

    fn draw_view(&mut self, frame: &Frame<'_>, target: Target<'_>, is_mirror: bool) -> FrameStats {
        let mut stats = FrameStats::default();
        let target = target.within(target.viewport);
        if target.viewport.width == 0 || target.viewport.height == 0 {
            return stats;
        }
        self.bring_canvas_to_front(Shape::new(&self.gpu, &self.settings, &target));
        self.prepare(frame.environment.features);
        let SharedPasses { globals, shadows, bloom, composite, scenes, .. } = &mut self.passes;
        let (gpu, passes, canvas) = (&self.gpu, &mut scenes[0], &self.canvases[0]);
        let uploads = &mut self.uploads;

        let view_projection = frame.camera.view_projection(target.viewport.aspect());
        let frustum = Frustum::new(view_projection);
        let mut batcher = Batcher::new();
        let (shadow_uniform, shadow_jobs) = if is_mirror {
            (self.last_shadows, Vec::new())
        } else {
            shadows.prepare((gpu, uploads), frame, &mut batcher)
        };
        self.last_shadows = shadow_uniform;
        let reach = if is_mirror { MIRROR_REACH / frame.camera.zoom() } else { 1.0 };
        let mut visible = Visible::gather(frame, &frustum, self.settings.detail * reach, &mut batcher);
        // It knows only the pixels' centres.
        let occlusion = self.occlusion.as_mut().filter(|_| !self.settings.multisample).map(|occlusion| {
            occlusion.begin(frame.camera, view_projection, canvas.shape.size);
            visible.add_to(occlusion, &batcher.instances);
            passes.sky.add_to(occlusion, frame.camera);
            occlusion.finish();
            let map = shadows.sunlit.as_ref().filter(|_| !passes.features.dark);
            if passes.surfaces.sorts_ground() && (map.is_some() || passes.features.dark) {
                visible.sort_ground(occlusion, map);
            }
            occlusion.upload(uploads);
            &*occlusion
        });
        self.instances.fill(uploads, &batcher.instances);
        globals.write(uploads, frame, view_projection, shadow_uniform);
        passes.conditions.prepare(
            uploads,
            globals,
            frame,
            &frustum,
            (canvas.shape.size, self.settings.detail),
        );
        for (sprites, decals) in
            passes.decals.iter_mut().zip(decal::visible(frame, &frustum, self.settings.detail))
        {
            sprites.fill(uploads, &decals);
        }
        passes.wear.fill(uploads, frame, &frustum, |mesh, like| {
            visible.solid(mesh)?.seen_of(like, &batcher.instances, occlusion?)
        });
        passes.particles.fill(uploads, &particle::visible(frame, &frustum));

        let mut recorder = Recorder::new(uploads, self.timer.as_mut().filter(|_| !is_mirror));
        shadows.record(&mut recorder, &shadow_jobs, &self.instances, &mut stats);
        passes.conditions.record_lamps(&mut recorder, globals, &mut stats);
        let mut pass = canvas.begin_scene(&mut recorder, &target);
        pass.set_bind_group(0, &globals.bind_group, &[]);
        passes.surfaces.draw_solids(&mut pass, &visible, &self.instances, occlusion, &mut stats);
        passes.sky.draw(&mut pass, occlusion, &mut stats);
        passes.conditions.draw_stars(&mut pass, frame, &mut stats);
        passes.decals.iter().for_each(|decals| decals.draw(&mut pass, &mut stats));
        passes.surfaces.draw_ghosts(&mut pass, &visible, &self.instances, &mut stats);
        passes.wear.draw(&mut pass, occlusion, &mut stats);
        passes.particles.draw(&mut pass, &mut stats);
        passes.conditions.draw_precipitation(&mut pass, &mut stats);
        drop(pass);
        if let Some(scene) = &canvas.scene {
            if let Some(bloom) = &bloom {
                bloom.record(&mut recorder, scene, &canvas.bloom, &mut stats);
            }
            composite.record(&mut recorder, scene, canvas.bloom.first(), &target, &mut stats);
        }

        let commands = recorder.finish();
        let started = Instant::now();
        gpu.queue.submit([commands]);
        FrameStats { submit_time: started.elapsed(), ..stats }
    }

    fn bring_canvas_to_front(&mut self, shape: Shape) {
        if let Some(index) = self.canvases.iter().position(|canvas| canvas.shape == shape) {
            self.canvases[..=index].rotate_right(1);
        } else {
            self.canvases.truncate(KEPT_CANVASES - 1);
            self.canvases.insert(0, Canvas::new(&self.gpu, &self.binder, shape));
        }
    }
}
