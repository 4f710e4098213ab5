//! Engines: their pitch, their load, and how they pass by.

use super::*;

#[test]
fn every_engine_sounds_its_firing_frequency() {
    for car in hairpin_sim::built_in_cars() {
        let (mut studio, mut scene) = (Studio::new(Volumes::default()), Scene::new(car.id));
        let limiter = scene.info.entrants[0].model.engine.limiter_rpm;
        for (share, throttle) in [(0.3, 0.0), (0.55, 1.0), (0.95, 1.0)] {
            let tape = studio.play(&mut scene, 0.7, revving(limiter * share, throttle));
            let expected = scene.firing_hertz(limiter * share);
            let heard = pitch(ending(&tape, 0.4), expected);
            assert!((heard / expected - 1.0).abs() < 0.01, "{}: {heard} Hz for {expected} Hz", car.id);
        }
    }
}

#[test]
fn the_pitch_follows_the_revs_of_a_driven_car() {
    // A drive is slow to synthesise. These have from 2 to 10 cylinders, and every timbre's pitch is tested above.
    for car in &hairpin_sim::built_in_cars()[..5] {
        let (mut race, mut studio) = (ai_race("orchard", car.id, 1), Studio::new(Volumes::default()));
        let mut rig = CameraRig::new(CameraMode::Chase);
        let (mut tape, mut revs) = (Vec::new(), Vec::new());
        for _ in 0..22 * 60 {
            tape.extend(studio.follow(&mut race, &mut rig, CarId(0)));
            revs.push(race.frame(1.0).cars[0]);
        }
        keep(car.id, &tape);

        const TICKS: usize = 12;
        let pulls_evenly = |ticks: &[Telemetry]| {
            ticks.iter().all(|now| {
                now.speed() > 10.0 && now.throttle > 0.5 && (now.rpm / ticks[0].rpm - 1.0).abs() < 0.04
            })
        };
        let cylinders = f32::from(race.info().entrants[0].model.engine.cylinders);
        let stretches = revs.chunks(TICKS).zip(tape.chunks(2 * FRAME * TICKS));
        let errors: Vec<f32> = stretches
            .filter(|(ticks, _)| pulls_evenly(ticks))
            .map(|(ticks, sound)| {
                let expected = ticks[TICKS / 2].rpm / 120.0 * cylinders;
                (pitch(sound, expected) / expected - 1.0).abs()
            })
            .collect();
        assert!(errors.len() > 10 && peak(&errors) < 0.03, "{}: {errors:?}", car.id);
    }
}

#[test]
fn an_engine_is_louder_under_load_and_stutters_on_the_limiter() {
    let (mut studio, mut scene) = (Studio::new(Volumes::default()), Scene::new("gt"));
    let limiter = scene.info.entrants[0].model.engine.limiter_rpm;
    let mut levels = |rpm, throttle| {
        let tape = studio.play(&mut scene, 0.8, revving(rpm, throttle));
        let levels: Vec<f32> = ending(&tape, 0.4).chunks(2 * FRAME).map(loudness).collect();
        (levels.iter().copied().fold(1.0, f32::min), levels.iter().copied().fold(0.0, f32::max))
    };
    let (coasting, pulling, limited) =
        (levels(limiter * 0.9, 0.0), levels(limiter * 0.9, 1.0), levels(limiter, 1.0));
    assert!(pulling.0 > 1.8 * coasting.1, "{pulling:?} {coasting:?}");
    assert!(pulling.1 / pulling.0 < 1.35 && limited.1 / limited.0 > 1.7, "{pulling:?} {limited:?}");
}

#[test]
fn a_passing_car_crosses_from_ear_to_ear_and_drops_in_pitch() {
    const SPEED: f32 = 50.0;
    let (mut studio, mut scene) =
        (Studio::new(Volumes { effects: 0.0, ..Volumes::default() }), Scene::new("gt"));
    scene.frame.cars[0].position = Vec3::new(-70.0, 0.0, -3.0);
    let drive = |car: &mut Telemetry| {
        revving(5000.0, 1.0)(car);
        car.velocity = Vec3::X * SPEED;
        car.position += car.velocity / 60.0;
    };
    let firing = scene.firing_hertz(5000.0);
    for (seconds, closing, louder_ear) in [(0.8, SPEED, 0), (1.8, -SPEED, 1)] {
        let tape = studio.play(&mut scene, seconds, drive);
        let tape = ending(&tape, 0.4);
        let expected = firing * 343.0 / (343.0 - closing);
        assert!((pitch(tape, firing) / expected - 1.0).abs() < 0.01);
        let ear = |ear: usize| loudness(tape.iter().skip(ear).step_by(2));
        assert!(ear(louder_ear) > 3.0 * ear(1 - louder_ear));
    }
}
