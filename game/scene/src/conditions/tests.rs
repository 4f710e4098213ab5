use glam::{Vec3, Vec3Swizzles};
use hairpin_fixtures::ai_race;
use hairpin_render::{Environment, Features, Gpu, Offscreen, Picture, Renderer, Settings};
use hairpin_room::{LocalMatch, RaceOptions, TrackChoice};
use hairpin_sim::{CarId, Conditions, Feature, Landscape, Named, TimeOfDay, Weather};

use super::light::{clear_sky, weathered};
use super::roadside::stretches;
use crate::camera::{CameraControls, CameraMode, CameraRig};
use crate::landscape::Style;
use crate::{Scene, SceneData};

fn skies(landscape: Landscape) -> [Environment; 3] {
    TimeOfDay::ALL.map(|time| clear_sky(&Style::of(landscape).sky, time, Vec3::Z))
}

/// What level ground gets.
fn brightness(sky: &Environment) -> f32 {
    (sky.skylight + sky.sunlight * sky.sun_direction.y).luminance()
}

#[test]
fn every_landscape_is_plainly_darker_at_dusk_and_deep_blue_at_night() {
    for &(name, landscape) in Landscape::NAMES {
        let [day, dusk, night] = skies(landscape);
        assert!(brightness(&dusk) < 0.35 * brightness(&day), "{name}");
        assert!((0.05..0.7 * brightness(&dusk)).contains(&brightness(&night)), "{name}");
        assert!(night.skylight.0.z > 2.0 * night.skylight.0.x && night.zenith.0.z > 0.03, "{name}");
    }
}

#[test]
fn weather_comes_on_without_a_jump_and_never_moves_the_sun_or_hides_the_road() {
    for (time, clear) in TimeOfDay::ALL.into_iter().zip(skies(Landscape::Forest)) {
        let at = |share: f32| {
            let conditions =
                Conditions { time, rain: share, snow: 0.0, fog: share, cloud: share, wetness: share };
            weathered(&clear, &conditions)
        };
        assert!((brightness(&at(0.0)) - brightness(&clear)).abs() < 1e-5);
        for [before, after] in (0..200u8).map(|step| [step, step + 1].map(|step| at(f32::from(step) / 200.0)))
        {
            assert_eq!(after.sun_direction, clear.sun_direction);
            assert!((brightness(&after) / brightness(&before) - 1.0).abs() < 0.02);
            assert!(
                (after.sun_disc - before.sun_disc).abs() < 0.03 && (after.stars - before.stars).abs() < 0.03
            );
        }
        assert!(brightness(&at(1.0)) < brightness(&clear));
        assert!((-150.0 / at(1.0).visibility).exp2() > 0.3);
    }
}

#[test]
fn masts_line_circuits_and_arenas_and_stand_on_no_road() {
    for name in ["viaduct", "farm", "bowl"] {
        let track = ai_race(name, "gt", 1).info().track.clone();
        let masts = stretches(&track, true).into_iter().flat_map(|stretch| stretch.masts);
        let feet = Vec::from_iter(masts.map(|mut mast| Vec3::from(mast.bowed(&[], 0.0).translation)));
        assert!(feet.len() as f32 > track.road().length() / 75.0, "{name} has {}", feet.len());
        for section in track.world().roads().iter().flat_map(|road| road.sections()) {
            let is_clear = |foot: &Vec3| foot.xz().distance(section.centre.xz()) > section.half_width + 1.0;
            assert!(feet.iter().all(is_clear), "{name} at {}", section.distance);
        }
    }
}

#[test]
fn a_tunnel_has_lamps_and_a_roof_and_the_open_road_has_neither() {
    let track = ai_race("harbour", "gt", 1).info().track.clone();
    let (all, sections) = (stretches(&track, false), track.road().sections());
    let mut roofed = 0;
    for around in sections.windows(17) {
        let near = |point: Vec3| point.xz().distance(around[8].centre.xz()) < 7.0;
        let roof = all.iter().flat_map(|it| &it.roofs).any(|roof| roof.ends.into_iter().any(near));
        let lamp = all.iter().flat_map(|it| &it.tunnel_lamps).copied().any(near);
        if around.iter().all(|section| section.feature == Some(Feature::Tunnel)) {
            assert!(roof && lamp);
            roofed += 1;
        } else if around.iter().all(|section| section.feature.is_none() && !section.on_bridge) {
            assert!(!roof && !lamp);
        }
    }
    assert!(roofed > 10);
}

#[test]
fn at_night_a_cars_lamps_light_the_road_until_they_are_broken() {
    let gpu = Gpu::offscreen().unwrap();
    let (mut renderer, canvas) =
        (Renderer::new(&gpu, Settings::LOW), Offscreen::new(&gpu, [160, 90]).unwrap());
    let mut options = RaceOptions::default();
    (options.track, options.ai_count) = (TrackChoice::built_in("test").unwrap(), 1);
    (options.time, options.weather) = (TimeOfDay::Night.into(), Weather::Rain.into());
    let race = LocalMatch::new(&options, 1).unwrap();
    let mut scene = Scene::new(&renderer, race.info(), SceneData::new(&race.info().track));
    assert_eq!(scene.features(), Features { dark: true, weather: true });
    let mut frame = race.frame(0.0);
    let camera = CameraRig::new(CameraMode::High).update(
        race.info(),
        &frame,
        CarId(0),
        CameraControls::default(),
        0.0,
    );
    let ahead = frame.cars[0].position + frame.cars[0].rotation * Vec3::new(0.0, -0.4, -11.0);
    let place = camera.project(ahead, 16.0 / 9.0).unwrap();
    let red =
        |picture: Picture| picture.rgba[((place.y * 90.0) as usize * 160 + (place.x * 160.0) as usize) * 4];
    let [lit, broken] = [0, u8::MAX].map(|wear| {
        frame.cars[0].damage.wear = wear;
        scene.draw(&mut renderer, &frame, &camera, canvas.target());
        red(canvas.read().unwrap())
    });
    assert!(lit > broken + 10 && broken > 15, "{lit} and {broken}");
}
