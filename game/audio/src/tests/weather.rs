//! Rain, snow, a wet road and a closed car.

use hairpin_sim::{Conditions, Feature};

use super::*;

const NO_ENGINES: Volumes = Volumes { master: 1.0, engines: 0.0, effects: 1.0, menu: 1.0, music: 1.0 };

fn rain(rain: f32) -> Conditions {
    Conditions { rain, ..Conditions::default() }
}

fn wet(wetness: f32) -> Conditions {
    Conditions { wetness, ..Conditions::default() }
}

/// A sound once it has settled. It may not click on the way there.
fn settled(
    scene: &mut Scene,
    volumes: Volumes,
    conditions: Conditions,
    act: impl Fn(&mut Telemetry),
) -> Vec<f32> {
    scene.frame.conditions = conditions;
    let tape = Studio::new(volumes).play(scene, 1.0, act);
    assert!(!has_click_in_noise(&tape), "{conditions:?}");
    ending(&tape, 0.5).to_vec()
}

fn rolling(speed: f32, slip: f32) -> impl Fn(&mut Telemetry) {
    move |car| {
        // Upwards, so that there is no Doppler shift.
        car.velocity = Vec3::Y * speed;
        for wheel in &mut car.wheels {
            (wheel.slip, wheel.surface, wheel.load, wheel.contact) =
                (slip, Surface::Asphalt, 3000.0, Some(Vec3::ZERO));
        }
    }
}

#[test]
fn rain_grows_with_its_strength_obeys_the_effects_volume_and_stays_under_the_engine() {
    let mut scene = Scene::new("gt");
    let [dry, light, heavy] = [0.0, 0.2, 1.0].map(|it| settled(&mut scene, NO_ENGINES, rain(it), |_| {}));
    keep("rain", &heavy);
    let [dry, light, heavy] = [dry, light, heavy].map(|tape| loudness(&tape));
    assert!(dry < 1e-4 && light > 0.005 && heavy > 1.8 * light, "{dry} {light} {heavy}");
    assert!(loudness(&settled(&mut scene, Volumes { effects: 0.0, ..NO_ENGINES }, rain(1.0), |_| {})) < 1e-4);
    let engine = loudness(&settled(&mut scene, Volumes::default(), rain(0.0), revving(5000.0, 1.0)));
    assert!(heavy < engine / 3.0, "{heavy} against {engine}");
}

#[test]
fn under_a_roof_the_rain_drums_and_the_outside_is_muffled_but_an_open_car_has_none() {
    let brightness = |car: &str, is_in_cockpit: bool| {
        let mut scene = Scene { is_in_cockpit, ..Scene::new(car) };
        let raining = settled(&mut scene, NO_ENGINES, rain(1.0), |_| {});
        keep(&format!("rain-{car}-{is_in_cockpit}"), &raining);
        assert!(loudness(&raining) > 0.015, "{}", loudness(&raining));
        [raining, settled(&mut scene, NO_ENGINES, wet(1.0), rolling(40.0, 0.0))]
            .map(|tape| level_and_brightness(&tape).1)
    };
    let ([open_rain, open_road], [rain, road]) = (brightness("gt", false), brightness("gt", true));
    assert!(rain < 0.6 * open_rain && road < 0.7 * open_road, "{rain} {open_rain} {road} {open_road}");
    assert_eq!(brightness("kart", true), brightness("kart", false));
}

#[test]
fn no_rain_is_heard_in_a_tunnel() {
    let race = ai_race("harbour", "gt", 1);
    let (info, mut frame) = (race.info(), race.frame(0.0));
    frame.conditions = rain(1.0);
    let sections = info.track.road().sections();
    let rain_at = |index: usize| {
        let place = sections[index].centre + Vec3::Y * 1.5;
        let view = (microphone(Camera::looking_at(place, place + Vec3::X, 1.0)), Some(CarId(0)));
        crate::Hearing::default().listen(info, &frame, &[view]).weather.rain
    };
    let tunnel =
        Vec::from_iter((0..sections.len()).filter(|&i| sections[i].feature == Some(Feature::Tunnel)));
    assert!(tunnel[1..].iter().all(|&index| rain_at(index) == 0.0));
    assert_eq!([rain_at(tunnel[0] - 5), rain_at(tunnel[tunnel.len() - 1] + 5)], [1.0; 2]);
}

#[test]
fn a_wet_road_hisses_with_speed_and_takes_the_squeal_from_a_slide() {
    let mut scene = Scene::new("gt");
    let mut hiss = |wetness: f32, speed: f32| {
        let (level, brightness) =
            level_and_brightness(&settled(&mut scene, NO_ENGINES, wet(wetness), rolling(speed, 0.0)));
        level * brightness
    };
    let [dry, damp, soaked, slow, standing] =
        [(0.0, 30.0), (0.5, 30.0), (1.0, 30.0), (1.0, 10.0), (1.0, 0.0)]
            .map(|(wetness, speed)| hiss(wetness, speed));
    assert!(damp > 1.4 * dry && soaked > 1.5 * damp && soaked > 2.0 * slow, "{dry} {damp} {soaked} {slow}");
    assert!(standing.is_nan() || standing < slow / 100.0);
    let [dry, soaked] =
        [0.0, 1.0].map(|it| loudness(&settled(&mut scene, NO_ENGINES, wet(it), rolling(10.0, 2.0))));
    assert!(soaked < 0.5 * dry, "{soaked} against {dry}");
}

#[test]
fn snow_dulls_the_race_and_is_itself_a_soft_wind() {
    let (mut scene, snow) = (Scene::new("formula"), Conditions { snow: 1.0, ..Conditions::default() });
    let [breeze, shower] =
        [snow, rain(1.0)].map(|it| level_and_brightness(&settled(&mut scene, NO_ENGINES, it, |_| {})));
    assert!(
        breeze.0 > 0.003 && breeze.0 < shower.0 / 2.0 && breeze.1 < shower.1 / 2.0,
        "{breeze:?} {shower:?}"
    );
    let [clear, hushed] = [Conditions::default(), snow]
        .map(|it| level_and_brightness(&settled(&mut scene, Volumes::default(), it, revving(9000.0, 1.0))));
    assert!(hushed.0 < clear.0 && hushed.1 < 0.9 * clear.1, "{hushed:?} {clear:?}");
}
