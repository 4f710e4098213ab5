use super::*;
use crate::{ContactKind, Progress, Surface, TEST_TRACK, Telemetry};

type Event = (&'static str, fn(&Telemetry, &Progress) -> bool);

fn assert_happens(track: &str, script: fn(&mut Probe), events: &[Event]) {
    let mut probe = Probe::new(track, CAR).unwrap();
    script(&mut probe);
    let happens = |event: &&Event| probe.seen.iter().any(|(car, progress)| event.1(car, progress));
    let missing: Vec<_> = events.iter().filter(|event| !happens(event)).map(|event| event.0).collect();
    assert!(missing.is_empty(), "the script has no {missing:?}");
}

fn is_on(car: &Telemetry, surface: Surface) -> bool {
    car.wheels.iter().any(|wheel| wheel.contact.is_some() && wheel.surface == surface)
}

fn hits(car: &Telemetry, kind: ContactKind) -> bool {
    car.contact.is_some_and(|contact| contact.kind == kind)
}

/// After a deliberate change to the physics, copy in what this prints. If the first differs, every record that
/// players have set is marked as old.
#[test]
fn the_fingerprints_are_the_committed_ones() {
    let fingerprints = [Fingerprint::of_lap_physics(), Fingerprint::of_physics()].map(|it| it.to_string());
    assert_eq!(fingerprints, ["3d4978bb6c0d0ee9", "82b190758886692f"]);
}

#[test]
fn wet_laps_have_a_fingerprint_of_their_own_and_only_a_race_that_can_be_wet_names_it() {
    assert_eq!(Fingerprint::of_wet_lap_physics().to_string(), "7783bfbd423eba50");
    let race = Probe::new(TRACK, CAR).unwrap().race;
    let of = |weather| {
        let rules = Rules { weather, time: crate::TimeOfDay::Night, ..race.rules };
        Fingerprint::of_race(&Race::with_models(race.track.clone(), race.models.clone(), rules))
    };
    assert_eq!(Weather::ALL.map(|weather| of(weather) == Fingerprint::of_physics()), [true, false, false]);
    assert_happens(
        TRACK,
        Probe::drive_wet_laps,
        &[
            ("kerb", |car, _| is_on(car, Surface::Kerb)),
            ("slide", |car, _| car.wheels.iter().any(|wheel| wheel.slip > 1.0)),
        ],
    );
}

#[test]
fn the_damage_covers_a_crash_and_a_repair() {
    assert_happens(
        TRACK,
        Probe::drive_damaged,
        &[
            ("dented car that drives", |car, _| car.damage.needs_repair() && car.throttle > 0.5),
            ("repair", |car, _| car.repair > 0.3),
        ],
    );
}

#[test]
fn the_laps_cover_all_that_decides_a_time() {
    assert_happens(
        TRACK,
        Probe::drive_laps,
        &[
            ("asphalt", |car, _| is_on(car, Surface::Asphalt)),
            ("kerb", |car, _| is_on(car, Surface::Kerb)),
            ("grass", |car, _| is_on(car, Surface::Grass)),
            ("gravel", |car, _| is_on(car, Surface::Gravel)),
            ("snow", |car, _| is_on(car, Surface::Snow)),
            ("flight", |car, _| car.wheels.iter().all(|wheel| wheel.contact.is_none())),
            ("slide", |car, _| car.wheels.iter().any(|wheel| wheel.slip > 2.0)),
            ("barrier", |car, _| hits(car, ContactKind::Barrier)),
            ("collision", |car, _| hits(car, ContactKind::Car)),
            ("slipstream", |car, _| car.slipstream > 0.0),
            ("automatic shift", |car, _| car.id == CarId(2) && car.gear > 1),
            ("manual shift", |car, _| car.id == CarId(3) && car.gear > 1),
            ("reverse", |car, _| car.gear < 0),
            ("handbrake", |car, _| car.handbrake),
            ("cut", |_, progress| progress.penalty.0 > 0),
            ("timed lap", |_, progress| progress.best_lap.is_some()),
        ],
    );
}

#[test]
fn the_formats_cover_the_rest_of_the_step() {
    assert_happens(
        TRACK,
        Probe::drive_formats,
        &[
            ("reset", |car, _| car.just_reset),
            ("absence", |car, _| car.away),
            ("retirement", |car, _| car.retired),
            ("finish", |_, progress| progress.finished),
        ],
    );
}

#[test]
fn the_open_ground_covers_what_an_enclosed_track_lacks() {
    assert_happens(
        open_ground::TRACK,
        Probe::drive_open_ground,
        &[
            ("land", |car, _| is_on(car, Surface::Grass) && car.position.z > 10.0),
            ("sand", |car, _| is_on(car, Surface::Sand)),
            ("dirt", |car, _| is_on(car, Surface::Dirt)),
            ("water", |car, _| is_on(car, Surface::Water)),
            ("boost", |car, _| car.boosting),
            ("loop", |car, _| (car.rotation * glam::Vec3::Y).y < -0.9),
            ("trim", |car, _| car.brake > 0.5 && car.wheels.iter().all(|wheel| wheel.contact.is_none())),
            ("barrier", |car, _| hits(car, ContactKind::Barrier)),
            ("ramp", |car, _| car.position.x > 550.0 && is_on(car, Surface::Asphalt)),
            ("heavy prop", |car, _| hits(car, ContactKind::Prop(crate::PropKind::Crate))),
            ("hazard", |_, progress| progress.hazard.is_some()),
            ("missed gate", |_, progress| progress.missed_gate),
        ],
    );
}

#[test]
fn a_slight_change_in_grip_drag_or_the_road_changes_the_fingerprint() {
    let changes =
        [("grip = 1.33", "grip = 1.331"), ("0.85\n\n[engine]", "0.851\n\n[engine]"), ("1.2,", "1.21,")];
    for (from, to) in changes {
        let mut probe = Probe::new(&TRACK.replace(from, to), &CAR.replace(from, to)).unwrap();
        probe.drive_laps();
        assert_ne!(Fingerprint(probe.hash.digest()), Fingerprint::of_lap_physics(), "{to}");
    }
}

#[test]
fn a_files_fingerprint_follows_its_numbers_and_not_its_words() {
    let edited = |from: &str, to: &str| {
        assert!(TEST_TRACK.source.contains(from));
        let source = TEST_TRACK.source.replace(from, to).leak();
        Fingerprint::of_built_in(BuiltIn { source, ..TEST_TRACK })
    };
    let original = Fingerprint::of_built_in(TEST_TRACK);
    for (from, to) in [("Test Oval", "Oval"), ("A tiny", "An"), ("width = 13", "width=13.0"), ("\n", "\r\n")]
    {
        assert_eq!(edited(from, to), original, "{to}");
    }
    for (from, to) in [("width = 13", "width = 13.1"), ("meadow", "snow"), ("z = 52", "z = 53")] {
        assert_ne!(edited(from, to), original, "{to}");
    }
}
