//! Car and track files: what is refused and how, and that nothing which is accepted can do harm.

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
    let track = build(TRACK).unwrap();
    assert_eq!((track.name(), track.landscape()), ("Frozen Lake", Landscape::Snow));
    assert!((860.0..900.0).contains(&track.length()), "{}", track.length());
    let mut surfaces: Vec<_> = track.sections().iter().map(|section| section.surface).collect();
    surfaces.dedup();
    assert_eq!(surfaces, [Surface::Snow, Surface::Asphalt, Surface::Gravel, Surface::Snow]);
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
        (car("1420", "14200"), "line 8: `mass` must be a number from 400 to 4000"),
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

#[test]
fn a_track_that_cannot_be_raced_is_named_by_place_and_fault() {
    let square = |corner: &str| {
        let rest = "{x=200,z=200,radius=30}, {x=-200,z=200,radius=30}, {x=-200,z=0,radius=30,height=0}";
        format!("{{x=0,z=0,height=0}}, {corner}, {rest}")
    };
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
    let race = Race::new(Arc::new(track), vec![Arc::new(car)], Rules { laps: 1, collisions: true });
    let (mut state, mut cars) = race.start(&[Entry::default()]);
    let mut driver = Driver::new(&race, CarId(0), 0, AiLevel::Hard, 0, Device::Pad);
    let mut scratch = Scratch::default();
    for _ in 0..10 * TICK_RATE {
        let input = driver.drive(&race, &state, &cars);
        race.step(&mut state, &mut cars, &[input], &mut scratch);
    }
    assert!(race.is_valid(&state, &cars) && race.racing_line(0).lap_time().is_finite());
    cars.remove(0)
}

/// `source` with some of its numbers multiplied.
fn scaled(source: &str, changes: &[(prop::sample::Index, f64)]) -> String {
    let mut words: Vec<String> = source.split(' ').map(str::to_owned).collect();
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
            let start = track.grid_slot(0).position;
            prop_assert!(drive(track, CarSpec::parse(CAR)?).position().distance(start) > 10.0);
        }
    }
}
