//! Generated tracks: the same everywhere, unlike each other, and fit to race.

use std::collections::BTreeSet;
use std::time::{Duration, UNIX_EPOCH};

use hairpin_room::{CarChoice, LocalMatch, RaceOptions, TrackChoice};
use hairpin_sim::{Feature, Section, TICK_RATE, built_in_cars};
use xxhash_rust::xxh3::xxh3_64;

use super::*;
use crate::SharedTrack;

const KINDS: [TrackKind; 2] = [TrackKind::Circuit, TrackKind::Sprint];

fn generated(seed: u64, kind: TrackKind) -> Generated {
    generate(&GenerateOptions { seed, kind: Some(kind), landscape: None }).unwrap()
}

/// Races one lap. Returns how many of the cars finish, and their resets.
fn race(generated: &Generated, cars: u16, car: Option<&str>, direction: Direction) -> (usize, u16) {
    let mut options = RaceOptions::default();
    options.track = TrackChoice::of_file(generated.document.text().into());
    (options.ai_count, options.laps, options.direction) = (cars, 1, direction);
    options.car = car.and_then(CarChoice::built_in);
    let mut race = LocalMatch::new(&options, 1).unwrap();
    while !race.is_over() && race.tick().0 < 900 * TICK_RATE {
        race.step();
    }
    let standings = Vec::from_iter(race.results().rows.into_iter().map(|row| row.standing));
    (standings.iter().filter(|car| car.finished()).count(), standings.iter().map(|car| car.resets).sum())
}

/// If one platform fails this, look for a `std` maths function. Any deliberate change gives players on different
/// releases different tracks of the day, so say so in the changelog.
#[test]
fn a_seed_gives_the_committed_golden_hash() {
    let hashes = KINDS.map(|kind| {
        let texts = (0..12).chain([u64::MAX]).map(|seed| generated(seed, kind).document.text());
        format!("{:016x}", xxh3_64(String::from_iter(texts).as_bytes()))
    });
    assert_eq!(hashes, ["4317ab047480f703", "88ae0ea4a8b14fd3"]);
}

#[test]
fn the_kind_and_the_landscape_are_as_asked_and_the_files_first_line_makes_it_again() {
    for (seed, landscape) in (0..).zip(Landscape::all()) {
        for kind in KINDS {
            let options = GenerateOptions { seed, kind: Some(kind), landscape: Some(landscape) };
            let spec = generate(&options).unwrap().document.spec();
            assert_eq!((spec.kind, spec.landscape, spec.is_enclosed), (kind, landscape, false));
        }
        let free = generate(&GenerateOptions { seed, ..GenerateOptions::default() }).unwrap().document;
        let (kind, landscape) = (free.spec().kind, free.spec().landscape);
        let named =
            generate(&GenerateOptions { seed, kind: Some(kind), landscape: Some(landscape) }).unwrap();
        assert_eq!(named.document.text(), free.text());
        let flags = format!("--seed {seed} --kind {} --landscape {}\n", kind.id(), landscape.id());
        assert!(free.text().contains(&flags), "{}", free.text());
    }
    let arena = GenerateOptions { kind: Some(TrackKind::Arena), ..GenerateOptions::default() };
    assert_eq!(generate(&arena).map(|_| ()), Err(GenerateError::Arena));
}

#[test]
fn tracks_differ_and_have_what_their_descriptions_say_in_files_that_can_be_read() {
    let all = Vec::from_iter((0..40).map(|seed| generated(seed, KINDS[usize::from(seed % 4 == 3)])));
    type Has = fn(&Section) -> bool;
    let features: [(&str, Has); 2] = [
        ("a bridge", |section| section.on_bridge),
        ("a tunnel", |section| section.feature == Some(Feature::Tunnel)),
    ];
    for (words, has) in features {
        let mut with = all.iter().filter(|one| one.track.description().contains(words)).peekable();
        assert!(with.peek().is_some(), "none has {words}");
        assert!(with.all(|one| one.track.road().sections().iter().any(has)), "{words}");
    }
    for words in ["hairpin", "esses", "chicane", "jump", "oval", "street", "rally"] {
        assert!(all.iter().any(|one| one.track.description().contains(words)), "none has {words}");
    }
    assert!(BTreeSet::from_iter(all.iter().map(|one| one.track.name())).len() > 36);
    let lengths = BTreeSet::from_iter(all.iter().map(|one| (one.track.road().length() / 1000.0) as u32));
    assert!(lengths.len() >= 5, "{lengths:?}");

    for text in all.iter().map(|one| one.document.text()) {
        let is_rounded = |after: &str| after.bytes().take_while(u8::is_ascii_digit).count() <= 1;
        assert!(text.split('.').skip(1).all(is_rounded) && !text.contains("= -0,"), "{text}");
        assert!(text.lines().count() < 130, "{text}");
    }
}

#[test]
fn the_ai_finishes_a_few() {
    for (seed, kind) in [(2, TrackKind::Circuit), (4, TrackKind::Circuit), (3, TrackKind::Sprint)] {
        assert_eq!(race(&generated(seed, kind), 1, None, Direction::Forward), (1, 0), "seed {seed}");
    }
}

/// `HAIRPIN_FIRST_SEED` and `HAIRPIN_SEEDS` choose others.
#[test]
#[ignore = "takes minutes"]
fn the_ai_finishes_200_seeds_of_each_kind() {
    const CARS: u16 = 4;
    let setting = |name, usual| std::env::var(name).map_or(usual, |number| number.parse().unwrap());
    let (first, count) = (setting("HAIRPIN_FIRST_SEED", 0), setting("HAIRPIN_SEEDS", 200));
    let (mut failures, mut all_resets, mut codes) = (Vec::new(), 0, Vec::new());
    for (seed, kind) in (first..first + count).flat_map(|seed| KINDS.map(|kind| (seed, kind))) {
        let generated = generated(seed, kind);
        // Every car takes its turn, and every third track is raced in reverse.
        let car = built_in_cars()[seed as usize % built_in_cars().len()].id;
        let direction = if seed % 3 == 2 { Direction::Reverse } else { Direction::Forward };
        let (finished, resets) = race(&generated, CARS, Some(car), direction);
        if finished < CARS.into() || resets > 0 {
            let about = generated.track.description();
            println!(
                "{} {seed}, {car}, {direction:?}: {finished} finish, {resets} resets. {about}",
                kind.id()
            );
        }
        failures.extend((finished < CARS.into()).then_some((kind, seed)));
        all_resets += resets;
        codes.push(
            SharedTrack { document: generated.document, author: None, time: None }.code().unwrap().len(),
        );
    }
    codes.sort_unstable();
    let [least, median, most] = [0, codes.len() / 2, codes.len() - 1].map(|i| codes[i]);
    println!("{all_resets} resets in all. Codes have {least} to {most} characters, and the median {median}.");
    assert_eq!(failures, []);
}

#[test]
fn a_day_begins_at_midnight_utc_and_its_seed_is_its_digits() {
    let midnight = UNIX_EPOCH + Duration::from_secs(1_709_164_800);
    let [eve, leap_day] = [midnight - Duration::from_millis(1), midnight].map(Day::at);
    assert_eq!((eve.to_string().as_str(), eve.seed()), ("2024-02-28", 20_240_228));
    assert_eq!(("2024-02-29".parse(), GenerateOptions::of_day(leap_day).seed), (Ok(leap_day), 20_240_229));
    for text in ["2023-02-29", "2024-13-01", "24-02-29", "2024-2-9", "-2024-02-29", "2024-02-29 ", "", "é"] {
        assert_eq!(text.parse::<Day>(), Err(NotADay), "{text}");
    }
}
