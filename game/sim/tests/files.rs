//! Car and track files: what is refused and how, and that nothing which is accepted can do harm.

mod format_2;

use std::sync::Arc;

use hairpin_sim::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CAR: &str = include_str!("frozen/car-format-1.toml");
const TRACK: &str = include_str!("frozen/track-format-1.toml");

fn build(source: &str) -> Result<Track, ContentError> {
    Track::build(&TrackSpec::parse(source)?, Direction::Forward)
}

fn with_points(points: &str) -> String {
    format!("format = 1\nname = \"T\"\nlandscape = \"meadow\"\npoints = [{points}]")
}

#[test]
fn format_1_still_opens() {
    let car = CarSpec::parse(CAR).unwrap();
    assert_eq!(
        (car.name.as_str(), car.mass, car.gears(), car.drive()),
        ("Condor GT", 1420.0, 6, Drive::Rear)
    );
    assert_eq!((car.size.to_array(), car.centre_of_mass_height), ([1.96, 1.24, 4.55], 0.42));
    assert_eq!((car.engine.cylinders, car.engine.limiter_rpm, car.engine.peak_torque), (8, 7400.0, 575.0));

    let spec = TrackSpec::parse(TRACK).unwrap();
    let [start, corner, _, crest, ..] = spec.points() else { panic!("{spec:?}") };
    assert_eq!((start.height, start.width, crest.height, crest.jump), (Some(2.0), 11.0, None, 1.0));
    assert_eq!((corner.radius, corner.width, corner.banking), (Some(40.0), 14.0, 8f32.to_radians()));
    let track = build(TRACK).unwrap();
    assert_eq!((track.name(), track.world().landscape()), ("Frozen Lake", Landscape::Snow));
    assert!((860.0..900.0).contains(&track.road().length()), "{}", track.road().length());
    let mut surfaces: Vec<_> = track.road().sections().iter().map(|section| section.surface).collect();
    surfaces.dedup();
    assert_eq!(surfaces, [Surface::Snow, Surface::Asphalt, Surface::Gravel, Surface::Snow]);
}

#[test]
fn a_key_that_is_left_out_keeps_its_default() {
    let points = |keys: &str| format!("{{x=0,z=0{keys}}}, {{x=90,z=0}}, {{x=0,z=90}}");
    let in_full = with_points(&points(",width=12,banking=0,surface='asphalt',jump=0"))
        + "\ndescription = ''\nwidth = 12\nsurface = 'asphalt'\nrun_off = 5";
    assert_eq!(TrackSpec::parse(&with_points(&points(""))).unwrap(), TrackSpec::parse(&in_full).unwrap());

    let car = |line: &str| CarSpec::parse(&CAR.replace("downforce_area = 0.45", line)).unwrap();
    assert_eq!(car(""), car("downforce_area = 0"));
}

/// Every number of format 1 at the least and at the most that it may be. No release may refuse either.
const CAR_LIMITS: &str = "
    format = 1
    name = 'Limits'
    body = 'gt'
    [chassis]
    mass = 400 | 4000
    length = 2.5 | 5.5
    width = 1.3 | 2.2
    height = 0.8 | 2.2
    wheelbase = 1.8 | 5
    front_weight = 0.35 | 0.65
    centre_of_mass_height = 0.2 | 0.7
    steering_lock = 20 | 50
    drag_area = 0.3 | 3
    [engine]
    cylinders = 1 | 16
    idle_rpm = 500 | 6000
    limiter_rpm = 1000 | 20000
    rpm = [0, 1] | [19999, 20000]
    torque = [10, 10] | [2000, 2000]
    [transmission]
    gears = [0.3] | [6, 5, 4, 3, 2.5, 2, 1.5, 1, 0.5]
    final_drive = 1.5 | 8
    shift_time = 0 | 1
    front_share = 0 | 1
    differential_lock = 0 | 0.9
    [tyres]
    load_sensitivity = 0 | 0.2
    traction = 0.8 | 1.3
    sliding_grip = 0.6 | 1
    loose_grip = 0.5 | 1.5";
const AXLE_LIMITS: &str = "
    wheel_radius = 0.22 | 0.5
    wheel_width = 0.12 | 0.45
    grip = 0.5 | 2
    peak_slip_angle = 4 | 15
    spring_frequency = 1 | 3.2
    damping = 0.2 | 0.8
    anti_roll = 0 | 1
    travel = 0.04 | 0.3
    braking = 0.1 | 3
    downforce_area = 0 | 3";

#[test]
fn a_car_at_either_end_of_every_range_opens_and_keeps_a_sound_state() {
    let limits = format!("{CAR_LIMITS}\n[front]{AXLE_LIMITS}\n[rear]{AXLE_LIMITS}");
    for (end, mass) in [(0, 400.0), (1, 4000.0)] {
        let pick = |line: &str| match line.split_once('=').filter(|_| line.contains('|')) {
            Some((key, ends)) => format!("{key}={}\n", ends.split('|').nth(end).unwrap()),
            None => format!("{line}\n"),
        };
        let car = CarSpec::parse(&limits.lines().map(pick).collect::<String>()).unwrap();
        assert_eq!(car.mass, mass);
        drive(build(TEST_TRACK.source).unwrap(), car);
    }
}

#[test]
fn a_wheelbase_may_be_just_half_a_metre_short_of_any_length() {
    for length in 250..=550 {
        let is_accepted = |wheelbase: u32| {
            let car =
                CAR.replace("4.55", &format!("{length}e-2")).replace("2.68", &format!("{wheelbase}e-2"));
            CarSpec::parse(&car).is_ok()
        };
        assert!(is_accepted(length - 50) && !is_accepted(length - 49), "{length} cm");
    }
}

#[test]
fn a_file_saved_on_windows_is_the_same_file() {
    assert_eq!(CarSpec::parse(&format!("\u{feff}{}", CAR.replace('\n', "\r\n"))), CarSpec::parse(CAR));
}

#[test]
fn keys_may_be_in_any_letter_case() {
    assert_eq!(
        CarSpec::parse(&CAR.replace("[chassis]", "[Chassis]").replace("mass =", "MASS =")),
        CarSpec::parse(CAR)
    );
    assert_eq!(
        TrackSpec::parse(&TRACK.replace("x =", "X =").replace("format", "Format")),
        TrackSpec::parse(TRACK)
    );
}

#[test]
fn a_mistake_in_a_file_is_named_by_line_and_key() {
    let car = |from: &str, to: &str| CarSpec::parse(&CAR.replacen(from, to, 1)).unwrap_err().to_string();
    let track = |from: &str, to: &str| build(&TRACK.replacen(from, to, 1)).unwrap_err().to_string();
    for (error, expected) in [
        (car("1420", "14200"), "line 8: `mass` must be a number from 150 to 4000"),
        (car("1420", "nan"), "line 8: `mass` must be a number"),
        (car("1420", "\"heavy\""), "line 8: `mass` must be a number"),
        (car("mass =", "weight ="), "line 8: `weight` is not a key here; the keys are mass, length"),
        (car("mass =", "# mass ="), "line 7: `mass` is missing"),
        (car("1420", "14 20"), "line 8: `mass` cannot be read: "),
        (car("mass =", "MASS = 900\nmass ="), "line 9: `mass` is given twice"),
        (track("x = 200", "x = 200,5"), "line 12: `x` cannot be read: "),
        (car("\"gt\"", "\"van\""), "line 5: `body` must be one of \"roadster\", \"gt\""),
        (
            car("format = 1", "format = 2\nwarp = 9"),
            "line 2: `format` is not 1: this file needs a newer version",
        ),
        (car("Condor GT", "Two\\nlines"), "line 3: `name` must be one line of 1 to 40 characters"),
        (car("Condor GT", "Two\u{2028}lines"), "line 3: `name` must be one line"),
        (car("Condor GT", "\u{202e}Backwards"), "line 3: `name` must be one line"),
        (car("[1000, 3000", "[4000, 3000"), "line 22: `rpm` must rise"),
        (track("x = 200", "x = 1e30"), "line 12: `x` must be a number from -16000 to 16000"),
        (track("jump", "hop"), "line 14: `hop` is not a key here"),
        (track("x = 40, ", ""), "line 14: `x` is missing"),
        (track("\"gravel\"", "\"kerb\""), "line 13: `surface` must be one of"),
        (track(TRACK, ""), "line 1: `format` is missing"),
        (track("# A", &"#".repeat(TrackSpec::MAX_BYTES)), "the file has "),
        (track("4\n", &"[".repeat(50_000)), "line 8: "),
    ] {
        assert!(error.starts_with(expected) && !error.contains('\n'), "{error:?} is not {expected:?}");
    }
}

/// The points of a lap with four corners, of which the first is given.
fn square(corner: &str) -> String {
    let rest = "{x=200,z=200,radius=30}, {x=-200,z=200,radius=30}, {x=-200,z=0,radius=30,height=0}";
    format!("{{x=0,z=0,height=0}}, {corner}, {rest}")
}

#[test]
fn the_radius_that_is_advised_for_a_tight_corner_is_enough() {
    for (width, advised) in [(6, 8), (12, 9), (13, 10), (30, 18)] {
        let with_radius = |radius: u32| {
            let points = square(&format!("{{x=200,z=0,radius={radius}}}"));
            build(&format!("{}\nwidth = {width}", with_points(&points)))
        };
        let error = with_radius(5).unwrap_err().to_string();
        assert!(error.ends_with(&format!("a radius of {advised} m or more")), "{error}");
        with_radius(advised).unwrap();
    }
}

#[test]
fn a_track_that_cannot_be_raced_is_named_by_place_and_fault() {
    let eight = "{x=0,z=0}, {x=100,z=100,radius=40}, {x=200,z=0,radius=40}, {x=100,z=-100,radius=40}, \
                 {x=-100,z=100,radius=40}, {x=-200,z=0,radius=40}, {x=-100,z=-100,radius=40}";
    for (points, place, fault) in [
        (square("{x=200,z=0,radius=5}"), "near point 2 (x 19", "too tight"),
        (square("{x=200,z=0,radius=190}"), "near point 2 (x 200, z 0)", "use a smaller radius"),
        (square("{x=200,z=0,radius=30,height=90}"), "near point 1", "too steep"),
        (square("{x=0,z=0.1}"), "near point 2", "repeats the point before"),
        (square("{x=160,z=0}, {x=200,z=0,radius=30,banking=25}"), "near point 2", "banking changes"),
        (square("{x=165,z=0,width=30}, {x=200,z=0,radius=30}"), "near point 2", "width changes"),
        (eight.to_owned(), "near point 1 (x 0, z 0)", "runs into itself"),
        ("{x=0,z=0}, {x=100,z=0}, {x=200,z=0}".to_owned(), "near point 3", "too tight"),
        ("{x=0,z=0}, {x=20,z=0}, {x=10,z=15}".to_owned(), "a lap is 5", "must be 180 to 64000 m"),
        ("{x=-16000,z=0}, {x=16000,z=0}, {x=0,z=16000}".to_owned(), "a lap is 77255 m", "must be"),
    ] {
        let error = build(&with_points(&points)).unwrap_err().to_string();
        assert!(error.starts_with(place) && error.contains(fault), "{error:?} is not {place:?}, {fault:?}");
    }
}

/// A few seconds of driving, after which the state must still be sound.
fn drive(track: Track, car: CarSpec) -> CarState {
    let race = Race::new(Arc::new(track), vec![Arc::new(car)], Rules::new(Mode::Race, 1));
    let (mut state, mut cars) = race.start(&[Entry::default()]);
    let mut driver = Driver::new(&race, CarId(0), 0, AiLevel::Hard, 0, Device::Pad);
    let mut scratch = Scratch::default();
    for _ in 0..10 * TICK_RATE {
        let input = driver.drive(&race, &state, &cars);
        race.step(&mut state, &mut cars, &[input], &mut scratch);
    }
    assert!(race.is_valid(&cars) && race.racing_line(0).lap_time().is_finite());
    cars.cars().next().expect("it has a car").clone()
}

/// `source` with some of its numbers multiplied.
fn scaled(source: &str, changes: &[(prop::sample::Index, f64)]) -> String {
    let mut words: Vec<String> = source.replace('\n', " \n ").split(' ').map(str::to_owned).collect();
    let number = |word: &str| word.trim_end_matches(',').parse::<f64>().ok();
    let numbers: Vec<usize> = (0..words.len()).filter(|&i| number(&words[i]).is_some()).collect();
    for (index, factor) in changes {
        let word = &mut words[*index.get(&numbers)];
        let comma = if word.ends_with(',') { "," } else { "" };
        *word = format!("{:?}{comma}", number(word).unwrap_or(0.0) * factor);
    }
    words.join(" ")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_text_never_panics(at in any::<prop::sample::Index>(), cut in 0..30usize, junk in "[\\[\\]{}=\"'.,\n é0-9a-z-]{0,6}") {
        let damage = |source: &str| {
            let start = at.index(source.len());
            format!("{}{junk}{}", &source[..start], &source[(start + cut).min(source.len())..])
        };
        let _ = CarSpec::parse(&damage(&CAR.replace('²', "2")));
        let _ = build(&damage(TRACK));
    }

    #[test]
    fn any_car_that_is_accepted_stays_on_its_wheels(changes in prop::collection::vec((any::<prop::sample::Index>(), 0.4..2.2), 1..5)) {
        if let Ok(car) = CarSpec::parse(&scaled(CAR, &changes)) {
            let car = drive(build(TEST_TRACK.source).expect("the test track"), car);
            prop_assert!((car.rotation() * glam::Vec3::Y).y > 0.8 && car.position().y < 2.0);
        }
    }

    #[test]
    fn any_track_that_is_accepted_can_be_driven(changes in prop::collection::vec((any::<prop::sample::Index>(), -1.0..3.0), 1..4)) {
        if let Ok(track) = build(&scaled(TRACK, &changes)) {
            prop_assert!(Track::build(&TrackSpec::parse(&scaled(TRACK, &changes))?, Direction::Reverse).is_ok());
            let start = track.road().grid_slot(0).position;
            prop_assert!(drive(track, CarSpec::parse(CAR)?).position().distance(start) > 10.0);
        }
    }
}

#[test]
fn a_unit_and_a_missing_comma_are_named_for_what_they_are() {
    let unit = CarSpec::parse("format = 1\nmass = 1050kg\n").unwrap_err().to_string();
    assert!(unit.starts_with("line 2: `mass`") && unit.ends_with("leave its unit out"), "{unit}");
    let points = "format = 1\npoints = [\n  { x = 0, z = 0 } # start\n  # a bend\n  { x = 9, z = 0 },\n]";
    assert_eq!(TrackSpec::parse(points).unwrap_err().to_string(), "line 3: a comma is missing at its end");
}
