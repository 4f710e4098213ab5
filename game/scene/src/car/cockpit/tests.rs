use glam::{Vec2, Vec3};
use hairpin_fixtures::ai_race;
use hairpin_render::{Gpu, MeshData, Offscreen, Renderer, Settings};
use hairpin_room::Pattern;
use hairpin_sim::{CarId, CarSpec, Telemetry};

use super::dials::Scales;
use super::*;
use crate::camera::{CameraControls, CameraMode, CameraRig};
use crate::car::markings::Markings;
use crate::car::pattern;
use crate::car::tests::{built_in_specs, resized};
use crate::{MirrorUse, Scene, SceneData};

/// All but the wheel and the dials.
fn surroundings(spec: &CarSpec) -> MeshData {
    let (design, fit) = (Design::of(spec.body), Fit::of(spec));
    let markings = Markings {
        pattern: Pattern::Plain,
        foil: Default::default(),
        canvas: pattern::canvas(design, &fit),
        badges: None,
    };
    let mut mesh = outside(design, &fit, &markings).to_mesh(|_| 1.0);
    mesh.merge(&cabin::inside(design, &fit));
    mesh
}

/// How far ahead of `eye` the first triangle is, along a line that goes so far right and up for each metre.
fn first_hit(mesh: &MeshData, eye: Vec3, slope: Vec2) -> Option<f32> {
    let way = slope.extend(-1.0);
    let hit = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize].position - eye);
        let normal = (b - a).cross(c - a);
        let is_inside = [(a, b), (b, c), (c, a)].iter().all(|(from, to)| from.cross(*to).dot(way) <= 0.0);
        Some(normal.dot(a) / normal.dot(way))
            .filter(|ahead| is_inside && normal.dot(way) < 0.0 && *ahead > 0.0)
    };
    mesh.indices.as_chunks::<3>().0.iter().filter_map(hit).reduce(f32::min)
}

#[test]
fn every_driver_sees_the_road_and_the_dials() {
    for spec in built_in_specs() {
        let (design, mesh) = (Design::of(spec.body), surroundings(&spec));
        let eye = crate::car::drivers_eye(&spec);
        for slope in (-6..=9).flat_map(|x| [-0.06, 0.0, 0.1].map(|y| Vec2::new(x as f32 * 0.05, y))) {
            assert_eq!(first_hit(&mesh, eye, slope), None, "{} at {slope}", spec.name);
        }
        if design.has_roof() {
            let is_hidden = |x: i8| first_hit(&mesh, eye, Vec2::new(f32::from(x) * 0.04, 0.05)).is_some();
            assert!((-25..0).any(is_hidden), "{} has no pillar", spec.name);
            assert!(first_hit(&mesh, eye, Vec2::new(0.01, 1.2)).is_some(), "{} has no roof", spec.name);
        }
        if design.cockpit.cabin.is_some() {
            for slope in
                (-8..=8).flat_map(|x| [-0.45, -0.65, -0.9].map(|y| Vec2::new(x as f32 * 0.1 + 0.013, y)))
            {
                assert!(first_hit(&mesh, eye, slope).is_some(), "{} has a hole at {slope}", spec.name);
            }
            let ahead = first_hit(&mesh, eye, DASH_PANEL.truncate() / -DASH_PANEL.z).unwrap();
            assert!(ahead > -DASH_PANEL.z, "{}'s dials are in its dashboard", spec.name);
        }
    }
}

#[test]
fn a_car_of_any_size_has_a_view_ahead() {
    let mut random = fastrand::Rng::with_seed(9);
    for spec in built_in_specs().cycle().take(16).map(|spec| resized(spec, &mut random)) {
        let mesh = surroundings(&spec);
        assert!(
            mesh.vertices.iter().all(|vertex| vertex.position.is_finite() && vertex.normal.is_normalized())
        );
        assert_eq!(first_hit(&mesh, crate::car::drivers_eye(&spec), Vec2::ZERO), None, "{spec:?}");
    }
}

#[test]
fn the_dials_and_the_wheel_follow_the_car() {
    for spec in built_in_specs() {
        let [kilometres, miles] = [false, true].map(|in_miles| Scales::new(&spec, in_miles));
        let mut car = Telemetry { velocity: Vec3::NEG_Z * 25.0, gear: 3, ..Telemetry::default() };
        car.rpm = spec.engine.limiter_rpm / 2.0;
        let cruising = kilometres.read(&car);
        assert_eq!(
            (cruising.speed, miles.read(&car).speed, cruising.gear, cruising.lights),
            (90, 56, 3, (0, false))
        );
        car.rpm = spec.engine.limiter_rpm;
        let limited = kilometres.read(&car);
        assert!(limited.lights == (9, true) && (limited.needles[0] / cruising.needles[0] - 2.0).abs() < 1e-3);
    }
    let turn = |steer_angle| {
        let mut car = Telemetry::default();
        car.wheels[..2].iter_mut().for_each(|wheel| wheel.steer_angle = steer_angle);
        steering::turn_of(&car).to_degrees()
    };
    assert!(turn(0.0) == 0.0 && turn(0.05) > 10.0 && (-90.0..-70.0).contains(&turn(-0.6)));
}

#[test]
fn a_car_behind_on_the_left_is_on_the_left_of_the_mirror_which_other_cameras_lack_by_default() {
    const SIZE: [u32; 2] = [480, 270];
    let race = ai_race("test", "gt", 2);
    let (gpu, own) = (Gpu::offscreen().unwrap(), CarId(0));
    let (mut renderer, canvas) = (Renderer::new(&gpu, Settings::LOW), Offscreen::new(&gpu, SIZE).unwrap());
    let mut scene = Scene::new(&renderer, race.info(), SceneData::new(&race.info().track));
    let mut picture = |mirror, behind: Vec3, seconds| {
        let (mut frame, controls) = (race.frame(0.0), CameraControls { mirror, ..CameraControls::default() });
        frame.cars[1].position = frame.cars[0].position + frame.cars[0].rotation * behind;
        frame.seconds = seconds;
        let camera = CameraRig::new(CameraMode::Bonnet).update(race.info(), &frame, own, controls, 0.0);
        scene.show_instruments(Instruments::of(&frame, own, CameraMode::Bonnet, controls));
        scene.draw(&mut renderer, &frame, &camera, canvas.target());
        canvas.read().unwrap().rgba
    };
    let columns_that_differ = |one: Vec<u8>, other: Vec<u8>| {
        let pixels =
            one.as_chunks::<4>().0.iter().zip(other.as_chunks::<4>().0).zip(0..SIZE[0] * SIZE[1] / 5);
        let differ = pixels.filter(|((a, b), _)| (0..3).any(|part| a[part].abs_diff(b[part]) > 40));
        Vec::from_iter(differ.map(|(_, index)| index % SIZE[0]))
    };
    let (left, away) = (Vec3::new(-2.5, 0.0, 10.0), Vec3::new(0.0, -50.0, 10.0));
    let seen =
        columns_that_differ(picture(MirrorUse::Always, left, 0.0), picture(MirrorUse::Always, away, 0.1));
    let on_the_left = seen.iter().filter(|column| **column < SIZE[0] / 2).count();
    assert!(on_the_left > 100 && on_the_left * 10 > seen.len() * 9, "{on_the_left} of {}", seen.len());
    let usual = MirrorUse::default();
    assert_eq!(columns_that_differ(picture(usual, left, 0.1), picture(usual, away, 0.1)).len(), 0);
}
