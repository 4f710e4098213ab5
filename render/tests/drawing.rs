//! Draws small scenes on whatever adapter there is, and checks what each pixel should show.

use glam::{Affine3A, Vec2, Vec3};
use hairpin_render::*;

const SIZE: [u32; 2] = [160, 120];
const RED: Rgb = Rgb::new(0.8, 0.02, 0.02);
const BLOCK: Vec3 = Vec3::new(0.0, 1.0, 0.0);
const IN_SHADOW: Vec3 = Vec3::new(2.5, 0.0, 0.0);
const IN_SUN: Vec3 = Vec3::new(-2.5, 0.0, 0.0);
const PRESETS: [Settings; 3] = [Settings::LOW, Settings::MEDIUM, Settings::HIGH];

/// Grey ground under a sun that stands towards -X.
struct TestScene {
    renderer: Renderer,
    picture: Offscreen,
    camera: Camera,
    scenery: Scenery,
    list: DrawList,
    block: Mesh,
    environment: Environment,
}

impl TestScene {
    fn new(settings: Settings) -> Self {
        let gpu = Gpu::offscreen().expect("these tests need a graphics adapter; a software one will do");
        println!("drawing with {}", gpu.name());
        let renderer = Renderer::new(&gpu, settings);
        let [mut ground, mut block] = [MeshData::new(), MeshData::new()];
        ground.cuboid(Vec3::NEG_Y * 5.0, Vec3::new(30.0, 10.0, 30.0), Material::Road.of(Rgb::grey(0.3)));
        block.cuboid(BLOCK, Vec3::splat(2.0), Material::Paint.of(Rgb::WHITE));
        let mut scenery = Scenery::default();
        scenery.add(Model::new(vec![(renderer.upload(&ground), 500.0)]), [Instance::at(Affine3A::IDENTITY)]);
        Self {
            picture: Offscreen::new(&gpu, SIZE).expect("a small picture"),
            camera: Camera::looking_at(Vec3::new(0.0, 4.0, 9.0), BLOCK, 1.0),
            block: renderer.upload(&block),
            list: DrawList::default(),
            environment: Environment { sun_direction: Vec3::new(-0.866, 0.5, 0.0), ..Default::default() },
            renderer,
            scenery,
        }
    }

    fn draw_within(&mut self, viewport: Viewport) -> FrameStats {
        let frame = Frame {
            overview: None,
            camera: &self.camera,
            environment: &self.environment,
            scenery: Some(&self.scenery),
            list: &self.list,
            seconds: 0.0,
        };
        self.renderer.draw(&frame, self.picture.target().within(viewport))
    }

    fn draw(&mut self) -> FrameStats {
        self.draw_within(self.picture.target().viewport)
    }

    fn pixel(&self, place: Vec2) -> [i32; 3] {
        let picture = self.picture.read().expect("a picture");
        let index =
            (place.y * SIZE[1] as f32) as usize * SIZE[0] as usize + (place.x * SIZE[0] as f32) as usize;
        [0, 1, 2].map(|part| i32::from(picture.rgba[index * 4 + part]))
    }

    fn colour_at(&self, point: Vec3) -> [i32; 3] {
        self.pixel(
            self.camera.project(point, self.picture.target().viewport.aspect()).expect("a point in view"),
        )
    }

    fn has_shadow(&self) -> bool {
        self.colour_at(IN_SHADOW)[0] + 30 < self.colour_at(IN_SUN)[0]
    }

    fn shows_red_at(&self, point: Vec3) -> bool {
        let [red, green, _] = self.colour_at(point);
        red > green + 40
    }
}

fn red_block() -> Instance {
    Instance::at(Affine3A::IDENTITY).tinted(RED)
}

#[test]
fn every_preset_draws_tinted_scenery_with_a_blue_shadow_under_a_blue_sky() {
    for settings in PRESETS {
        let mut scene = TestScene::new(settings);
        scene.draw();
        assert!(!scene.has_shadow() && !scene.shows_red_at(BLOCK));
        scene.scenery.add(Model::new(vec![(scene.block.clone(), 500.0)]), [red_block()]);
        scene.draw();
        assert!(scene.has_shadow() && scene.shows_red_at(BLOCK), "{settings:?}");
        for [red, _, blue] in [scene.colour_at(IN_SHADOW), scene.pixel(Vec2::new(0.9, 0.0))] {
            assert!(blue > red && red > 30, "{settings:?}");
        }
    }
}

#[test]
fn every_preset_lights_a_wet_night_with_the_last_of_many_lamps_and_mirrors_a_gleam() {
    for settings in PRESETS {
        let mut scene = TestScene::new(settings);
        let dim = Rgb::new(0.01, 0.02, 0.05);
        let dark = Environment {
            sunlight: dim,
            skylight: dim,
            zenith: dim,
            horizon: dim,
            sun_glow: dim,
            ..scene.environment
        };
        scene.environment =
            Environment { features: Features { dark: true, weather: true }, wetness: 1.0, ..dark };
        let lamp = |foot: Vec3, colour: Rgb| Lamp {
            position: foot + Vec3::Y * 1.5,
            direction: Vec3::NEG_Y,
            spread: 1.0,
            colour,
            range: 4.0,
            footing: Some((1.5, Vec3::Y)),
        };
        scene.list.lamps.extend([lamp(IN_SHADOW, Rgb::grey(0.0)); 80]);
        scene.list.lamps.push(lamp(IN_SUN, Rgb::grey(6.0)));
        scene.list.gleams.push(Gleam {
            position: Vec3::new(0.0, 4.0, -9.0),
            height: 4.0,
            radius: 0.3,
            colour: RED * 4.0,
        });
        scene.list.eye_height = 4.0;
        scene.draw();
        assert!(scene.colour_at(IN_SUN)[1] > scene.colour_at(IN_SHADOW)[1] + 50, "{settings:?}");
        assert!(scene.shows_red_at(Vec3::ZERO) && !scene.shows_red_at(IN_SHADOW), "{settings:?}");
    }
}

#[test]
fn rain_falls_but_not_under_a_roof() {
    let mut scene = TestScene::new(Settings::LOW);
    scene.environment.features.weather = true;
    let mut picture = |rain: f32, roof: Option<f32>| {
        scene.environment.rain = rain;
        let roof = roof.map(|height| Roof { ends: [Vec3::Y * height; 2], half_width: 40.0 });
        scene.list.roofs = Vec::from_iter(roof);
        scene.draw();
        scene.picture.read().expect("a picture").rgba
    };
    let dry = picture(0.0, None);
    assert!(picture(1.0, None) != dry && picture(1.0, Some(-1.0)) != dry);
    assert!(picture(1.0, Some(30.0)) == dry);
}

/// The back end is chosen by a variable, so each gets a process of its own.
#[test]
#[cfg(target_os = "linux")]
fn vulkan_and_gl_each_draw_all_presets() {
    for back_end in ["Vulkan", "Gl"] {
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command.args(["every_preset_", "--nocapture"]).env("WGPU_BACKEND", back_end.to_lowercase());
        let run = command.output().unwrap();
        let [out, errors] = [&run.stdout, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        assert!(run.status.success(), "{out}{errors}");
        assert_eq!(out.matches(&format!("({back_end})\n")).count(), 2 * PRESETS.len(), "{out}");
    }
}

#[test]
fn a_stand_in_casts_a_shadow_unseen_and_a_ghost_is_seen_without_one() {
    let mut scene = TestScene::new(Settings::MEDIUM);
    scene.list.add(&scene.block, Instance { visible: false, ..red_block() });
    scene.draw();
    assert!(scene.has_shadow() && !scene.shows_red_at(BLOCK));
    scene.list.instances[0].1 = Instance { opacity: 0.7, ..red_block() };
    scene.draw();
    assert!(!scene.has_shadow() && scene.shows_red_at(BLOCK));
}

#[test]
fn decals_and_particles_show_where_they_are_put() {
    let mut scene = TestScene::new(Settings::LOW);
    let corners =
        [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, z)| IN_SUN + Vec3::new(x, 0.0, z));
    scene.list.decals.push(Decal { corners, colour: RED, opacity: [1.0; 2], shape: DecalShape::Blob });
    scene.list.particles.push(Particle {
        position: BLOCK,
        radius: 1.0,
        colour: RED,
        opacity: 1.0,
        ..Default::default()
    });
    scene.draw();
    assert!(scene.shows_red_at(IN_SUN) && scene.shows_red_at(BLOCK) && !scene.shows_red_at(IN_SHADOW));
}

#[test]
fn copies_share_a_draw_call_and_what_is_out_of_sight_costs_nothing() {
    // Without multisampling, a software renderer is given each copy by itself.
    let mut scene = TestScene::new(Settings { multisample: true, ..Settings::LOW });
    let mut cost_after_adding = |count: u16, step: Vec3| {
        let row = (1..=count).map(|place| Instance::at(Affine3A::from_translation(step * f32::from(place))));
        scene.scenery.add(Model::new(vec![(scene.block.clone(), 500.0)]), row);
        // The first frame also redraws the kept shadow map.
        scene.draw();
        let stats = scene.draw();
        (stats.draw_calls, stats.triangles)
    };
    let (calls, triangles) = cost_after_adding(1, Vec3::NEG_Z);
    assert_eq!(cost_after_adding(50, Vec3::NEG_Z), (calls, triangles + 50 * 12));
    assert_eq!(cost_after_adding(1000, Vec3::Z * 30.0), (calls, triangles + 50 * 12), "behind the camera");
    assert_eq!(cost_after_adding(1000, Vec3::NEG_Z * 600.0), (calls, triangles + 50 * 12), "out of range");
}

#[test]
fn a_software_renderer_is_given_no_hidden_triangles_but_all_that_show_a_little() {
    let mut scene = TestScene::new(Settings::LOW);
    scene.camera = Camera::looking_at(BLOCK + Vec3::Z * 4.0, BLOCK, 1.0);
    scene.list.add(&scene.block, Instance::at(Affine3A::IDENTITY));
    scene.draw();
    let alone = scene.draw().triangles;
    let behind =
        |x: f32| Instance { transform: Affine3A::from_translation(Vec3::new(x, 0.0, -6.0)), ..red_block() };
    scene.list.add(&scene.block, behind(0.0));
    assert_eq!(scene.draw().triangles == alone, scene.renderer.gpu().is_software());
    scene.list.add(&scene.block, behind(2.3));
    scene.draw();
    assert!(scene.shows_red_at(Vec3::new(3.15, 1.0, -5.0)));
}

#[test]
fn scenery_changes_its_shape_gradually() {
    let mut scene = TestScene::new(Settings::LOW);
    let [wide, narrow] = [10.0, 6.0].map(|width| {
        let mut shape = MeshData::new();
        shape.cuboid(Vec3::Y * 2.0, Vec3::new(width, 4.0, 0.2), Material::Dyed.of(Rgb::WHITE));
        scene.renderer.upload(&shape)
    });
    scene.scenery.add(Model::new(vec![(wide, 20.0), (narrow, 900.0)]).growing_in(), [red_block()]);
    let metres_wide = (0..60).map(|step| {
        let (middle, away) = (Vec3::Y * 2.0, 11.0 + step as f32 * 0.1);
        scene.camera = Camera::looking_at(middle + Vec3::Z * away, middle, 1.0);
        scene.draw();
        let picture = scene.picture.read().unwrap();
        let row = picture.rgba.chunks(SIZE[0] as usize * 4).nth(SIZE[1] as usize / 2).unwrap();
        let red = row.chunks(4).filter(|pixel| i32::from(pixel[0]) > i32::from(pixel[1]) + 40).count();
        red as f32 / SIZE[1] as f32 * 2.0 * away * 0.5_f32.tan()
    });
    let widths = Vec::from_iter(metres_wide);
    assert!((widths[0] - 10.0).abs() < 0.4 && (widths[59] - 6.0).abs() < 0.4, "{widths:?}");
    assert!(widths.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.8), "{widths:?}");
}

#[test]
fn a_viewport_leaves_the_rest_of_the_target_alone_at_any_render_scale() {
    for render_scale in [0.0, 0.5, 1.0, 99.0, f32::NAN] {
        let mut scene = TestScene::new(Settings { render_scale, ..Settings::LOW });
        scene.draw();
        let [left, right] = [Vec2::new(0.25, 0.5), Vec2::new(0.75, 0.5)];
        let before = scene.pixel(left);
        scene.list.add(&scene.block, red_block());
        scene.draw_within(Viewport { x: SIZE[0] / 2, y: 0, width: u32::MAX, height: SIZE[1] });
        assert_eq!(scene.pixel(left), before);
        assert!(scene.pixel(right)[0] > scene.pixel(right)[1] + 40);
        assert_eq!(scene.draw_within(Viewport { x: 999, y: 0, width: 10, height: 0 }).draw_calls, 0);
    }
}

#[test]
fn an_impossible_picture_size_is_refused() {
    let gpu = Gpu::offscreen().unwrap();
    for size in [[0, 10], [10, u32::MAX]] {
        assert!(matches!(Offscreen::new(&gpu, size), Err(GpuError::BadSize { .. })));
    }
}
