//! The same race gives the same bits on every platform.
//!
//! If one platform fails this, it would desynchronise from the others: look for a `std` maths
//! function. After a deliberate change to the physics, a car, a track or the AI, copy in the hashes
//! that the failure prints. Players on the two versions can then no longer race each other.

mod field;

use field::{Field, track};
use hairpin_sim::*;

const TICKS: u32 = 20 * TICK_RATE;

const GOLDEN: [&str; 18] = [
    "orchard e2969d3110422c47",
    "lighthouse 935a93b60b1dde60",
    "viaduct 15af6c1be6e65486",
    "speedbowl de3022c7f808fc00",
    "quarry 72a12030b8861d9a",
    "summit db45ec63c2c3e683",
    "farm 8ec43d32d3f9631f",
    "harbour f58fdfa19dd3dc8a",
    "kartway 37db98af54e846b1",
    "bigair da6d2b7439461308",
    "skyway 3ad2b1418c1909e1",
    "pinewood 5299e9b1f9830c92",
    "hillclimb e9a8616bb9127925",
    "dunes e11159dd3281f1f5",
    "stadium 649f2998c7984a3f",
    "bowl 794a3fc7ed49f9ef",
    "docks 92fbca3cb622a5b9",
    "test 4a2d5fe9caeb69fc",
];
/// Dents, scrapes and dirt on all of those tracks. They are apart, because by default they have no effect on the driving.
const GOLDEN_BODYWORK: &str = "95db6c1e80fe19c2";

/// FNV-1a
fn hash(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The state's stored form, which is all integers, without the cars' bodywork; and that by itself.
fn stored(field: &Field) -> (String, String) {
    let stored = serde_json::to_string(&(&field.state, &field.entities)).expect("the state can be stored");
    let mut parts = stored.split("\"bodywork\":");
    let (mut driving, mut bodywork) = (parts.next().unwrap_or_default().to_owned(), String::new());
    for part in parts {
        let (own, rest) =
            part.split_at(part.find("\"region\"").expect("a car's region follows its bodywork"));
        driving += rest;
        bodywork += own;
    }
    (driving, bodywork)
}

#[test]
fn every_track_and_car_gives_the_committed_hash() {
    let mut all_bodywork = String::new();
    let hashes = built_in_tracks().iter().chain([&TEST_TRACK]).map(|built_in| {
        // The slowest cars start in front, so the field has to sort itself out.
        let grid: Vec<_> = (0..8).map(|car| (car / 2, AiLevel::ALL[usize::from(car % 4)])).collect();
        let mut field = Field::new(track(built_in.source, Direction::Forward), 3, &grid);
        while !field.is_over() && field.state.tick().0 < TICKS {
            field.step();
        }
        // Then everyone is driven into the barriers and each other, to cover contacts too.
        let inputs: Vec<_> =
            (0..8).map(|car| Input::from_axes([0.6, -0.6, 0.0][car % 3], 1.0, 0.0)).collect();
        for _ in 0..4 * TICK_RATE {
            field.race.step(&mut field.state, &mut field.entities, &inputs, &mut field.scratch);
        }
        let (driving, bodywork) = stored(&field);
        all_bodywork += &bodywork;
        format!("{} {:016x}", built_in.id, hash(&driving))
    });
    assert_eq!(hashes.collect::<Vec<_>>(), GOLDEN);
    assert_eq!(format!("{:016x}", hash(&all_bodywork)), GOLDEN_BODYWORK);
}
