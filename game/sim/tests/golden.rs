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
    "orchard a2a01ee5b4ed27cd",
    "lighthouse c7b534457b0774d1",
    "viaduct 758981f153b69639",
    "speedbowl 053a64dbbc2e6210",
    "quarry f68e42fa701581b8",
    "summit ecbff48bcdafc645",
    "farm 8450ec974445bf17",
    "harbour a5a177fa4816ddf0",
    "kartway 567421ff5f56c1ff",
    "bigair 922355d2178100c2",
    "skyway 1ab82ed881c9aea0",
    "pinewood a3866b1a0aaa55fd",
    "hillclimb a3cc1524c8d7bc11",
    "dunes 6953146bd2432ced",
    "stadium 96a56d38cb3ea6fb",
    "bowl b5ea8ecab143f5b9",
    "docks c8b06e920884eae1",
    "test 539497c0919d0cc0",
];

/// FNV-1a over the state's stored form, which is all integers.
fn hash(field: &Field) -> u64 {
    let stored = serde_json::to_vec(&(&field.state, &field.entities)).expect("the state can be stored");
    stored
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn every_track_and_car_gives_the_committed_hash() {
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
        format!("{} {:016x}", built_in.id, hash(&field))
    });
    assert_eq!(hashes.collect::<Vec<_>>(), GOLDEN);
}
