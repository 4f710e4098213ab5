//! Spoils a real replay with arbitrary bytes, and then does with it all that the game would.

use std::sync::{Arc, LazyLock};

use hairpin_sim::{CarId, Input};

use super::poses::Poses;
use super::{Playback, Replay};
use crate::{Exhibition, Ghost, RaceInfo, RaceOptions, TrackChoice};

/// One lap by two cars, and its file.
static RACE: LazyLock<(Replay, Vec<u8>, Arc<RaceInfo>)> = LazyLock::new(|| {
    let track = TrackChoice::built_in(hairpin_sim::TEST_TRACK.id).expect("it is built in");
    let options = RaceOptions { track, laps: 1, ai_count: 2, ..RaceOptions::default() };
    let mut race = Exhibition::new(&options, 1).expect("it can be raced");
    race.record();
    while !race.is_over() {
        race.step();
    }
    let replay = race.replay().expect("it was recorded");
    let file = replay.to_bytes().expect("memory can be written to");
    (replay, file, race.info().clone())
});

/// Each three of `edits` are a place and the byte to put there.
fn edited(bytes: &[u8], edits: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for &[high, low, byte] in edits.as_chunks().0 {
        let place = usize::from(u16::from_be_bytes([high, low])) % bytes.len();
        bytes[place] = byte;
    }
    bytes
}

/// The first byte chooses the part to spoil. Compression would catch nearly every edit of the file, so
/// what is inside a section is also edited by itself. Returns whether the replay was taken.
pub fn replay(bytes: &[u8]) -> bool {
    let (original, file, info) = &*RACE;
    let Some((part, edits)) = bytes.split_first() else { return false };
    let spoilt = match part % 4 {
        0 => Replay::read(&edited(file, edits)[..]).ok(),
        1 => {
            let text = file.split_inclusive(|byte| *byte == b'\n').take(2).map(<[u8]>::len).sum();
            Replay::read(&[&edited(&file[..text], edits), &file[text..]].concat()[..]).ok()
        }
        2 => {
            let (cars, ticks) = (original.summary.cars.len(), original.summary.ticks);
            let poses = Poses::read(edited(original.poses.bytes(), edits), cars, ticks);
            poses.ok().map(|poses| Replay { poses, ..original.clone() })
        }
        _ => {
            let ticks = edited(&original.ticks, edits);
            let (mut reader, mut inputs) = (super::bytes::Reader(&ticks), [Input::default(); 2]);
            return (0..original.summary.ticks).all(|_| super::ticks::read(&mut reader, &mut inputs).is_ok());
        }
    };
    let Some(replay) = spoilt else { return false };
    if let Some(ghost) = Ghost::of(&replay, CarId(0)) {
        assert!(ghost.car_at(3.0).position.is_finite() && ghost.seconds_to(50.0).is_finite());
    }
    let mut playback = Playback::of_race(Arc::new(replay), info.clone());
    for seconds in [0.0, 3.3, 9.71, 1e9, 6.05] {
        let frame = playback.seek(seconds).expect("a replay that was read has a sample");
        assert!(frame.cars.iter().all(|car| car.position.is_finite() && car.rotation.is_normalized()));
    }
    true
}
