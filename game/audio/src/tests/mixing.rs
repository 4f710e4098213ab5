//! The whole mix: its level, its volumes, and who gets a voice.

use super::*;

#[test]
fn sixteen_cars_neither_clip_nor_click() {
    let mut race = ai_race("test", "gt", 16);
    let (mut studio, mut rig) = (Studio::new(Volumes::default()), CameraRig::new(CameraMode::Chase));
    let mut tape = Vec::new();
    for tick in 0..14 * 60 {
        // Cuts between cars and cameras move every sound at once.
        rig.set_mode(if tick > 700 { CameraMode::Tv } else { CameraMode::Chase });
        tape.extend(studio.follow(&mut race, &mut rig, CarId(8 + tick / 400)));
    }
    studio.sound.stop_race();
    tape.extend(studio.record(RATE / 2));

    keep("sixteen", &tape);
    let peak = peak(&tape);
    assert!(tape.iter().all(|sample| sample.is_finite()));
    assert!((0.5..=CEILING + 1e-3).contains(&peak), "peak {peak}");
    assert!(worst_click(&tape) < CLICK, "{}", worst_click(&tape));
    assert!(loudness(ending(&tape, 0.05)) < 1e-3);

    let with_gaps: Vec<f32> = tape.chunks(4 * RATE).flat_map(|part| &part[2 * 128..]).copied().collect();
    assert!(worst_click(&with_gaps) > CLICK, "the check misses dropped buffers");
}

#[test]
fn a_flood_of_sounds_is_held_under_full_scale() {
    let studio = Studio::new(Volumes::default());
    (0..1000).for_each(|_| studio.sound.cue(MenuCue::Error));
    let tape = studio.record(RATE / 4);
    let peak = peak(&tape);
    assert!((CEILING - 0.02..=CEILING + 1e-3).contains(&peak), "peak {peak}");
    assert!(worst_click(&tape) < CLICK);
}

#[test]
fn each_volume_silences_only_its_own_sounds() {
    let heard = |volumes: Volumes| {
        let mut studio = Studio::new(volumes);
        studio.sound.cue(MenuCue::Confirm);
        let menu = loudness(&studio.record(RATE));
        let engine = loudness(&studio.play(&mut Scene::new("rally"), 0.2, revving(4000.0, 1.0)));
        [menu > 1e-3, engine > 1e-3]
    };
    let full = Volumes::default();
    assert_eq!(heard(Volumes { effects: 0.0, ..full }), [true, true]);
    assert_eq!(heard(Volumes { menu: 0.0, ..full }), [false, true]);
    assert_eq!(heard(Volumes { engines: 0.0, ..full }), [true, false]);
    assert_eq!(heard(Volumes { master: f32::NAN, ..full }), [false, false]);
}

#[test]
fn a_race_that_stands_still_fades_out() {
    let mut studio = Studio::new(Volumes::default());
    assert!(loudness(&studio.play(&mut Scene::new("roadster"), 0.3, revving(5000.0, 1.0))) > 0.05);
    assert!(loudness(ending(&studio.record(RATE), 0.1)) < 1e-4);
}

#[test]
fn in_a_split_screen_a_driver_far_from_the_first_is_heard_too() {
    let race = ai_race("test", "gt", 2);
    let mut frame = race.frame(0.0);
    let views = [0, 1].map(|car: u16| {
        let place = Vec3::X * 1000.0 * f32::from(car);
        frame.cars[usize::from(car)].position = place;
        (microphone(Camera::looking_at(place + Vec3::Z * 5.0, place, 1.0)), Some(CarId(car)))
    });
    let power = |views: &[_]| {
        let heard = crate::Hearing::default().listen(race.info(), &frame, views);
        [0, 1].map(|car| (heard.cars[car].spatial.gain.powi(2) * 100.0).round())
    };
    assert_eq!(power(&views[..1]), [100.0, 0.0]);
    assert_eq!(power(&views), [50.0, 50.0]);
}

#[test]
fn in_a_track_day_the_loudest_cars_borrow_voices_and_keep_them() {
    let mut options = hairpin_room::RaceOptions::default();
    options.track = hairpin_room::TrackChoice::built_in("test").unwrap();
    (options.mode, options.ai_count) = (hairpin_room::Mode::TrackDay, 100);
    let day = LocalMatch::new(&options, 1).unwrap();
    let (mut frame, mut hearing) = (day.frame(0.0), crate::Hearing::default());
    for car in &mut frame.cars {
        (car.position, car.rpm) = (Vec3::X * 8.0 * f32::from(car.id.0), car.id.0.into());
    }
    // The car that each voice plays, known by its revs.
    let mut voices_at = |followed: u16| {
        let place = frame.cars[usize::from(followed)].position;
        let view = (
            microphone(Camera::looking_at(place + Vec3::new(1.0, 0.0, 5.0), place, 1.0)),
            Some(CarId(followed)),
        );
        let heard = hearing.listen(day.info(), &frame, &[view]).cars;
        heard.map(|voice| (voice.spatial.gain > 0.0).then_some(voice.engine.rpm as u16))
    };
    let [first, second] = [70, 72].map(&mut voices_at);
    for (voices, wanted) in [(first, 67..=74), (second, 69..=76)] {
        assert_eq!(voices.into_iter().flatten().collect::<std::collections::BTreeSet<_>>(), wanted.collect());
    }
    let engines = crate::channels::engines(day.info());
    for (voice, car) in first.into_iter().enumerate().filter(|(_, car)| *car >= Some(69)) {
        assert_eq!((second[voice], engines[voice]), (car, crate::EngineKind::of(&frame.entrants[0].model)));
    }
}
