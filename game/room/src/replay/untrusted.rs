//! Damages a real replay with arbitrary bytes, and then does with it all that the game would.

use std::sync::{Arc, LazyLock, Mutex};

use super::file::{Tag, inflate};
use super::{Playback, Replay, format2};
use crate::{Ghost, LocalMatch};

/// Never replace one: each later format gets samples of its own.
pub(super) const FORMAT_1: &[u8] = include_bytes!("samples/format-1.hairpin");
#[cfg(test)]
pub(super) const FORMAT_2_RACE: &[u8] = include_bytes!("samples/format-2-race.hairpin");
/// A server's, with one AI car, and two bots who come and go.
pub(super) const FORMAT_2_TRACK_DAY: &[u8] = include_bytes!("samples/format-2-track-day.hairpin");

/// A file's two lines of text, and the rest.
pub(super) fn split(file: &[u8]) -> (&[u8], &[u8]) {
    file.split_at(file.split_inclusive(|byte| *byte == b'\n').take(2).map(<[u8]>::len).sum())
}

/// The valid `file`, with each section's contents changed by `edit`, which is also given the section's tag and ticks.
pub(super) fn repacked(file: &[u8], mut edit: impl FnMut(Tag, [u32; 2], &mut Vec<u8>)) -> Vec<u8> {
    let (text, mut rest) = split(file);
    let is_format_1 = text.starts_with(b"Hairpin replay 1");
    let mut body = Vec::new();
    while let Some(head) = rest.split_off(..if is_format_1 { 12 } else { 20 }) {
        let fields: &[[u8; 4]] = head.as_chunks().0;
        let number = |index| fields.get(index).copied().map_or(0, u32::from_le_bytes);
        let packed = rest.split_off(..number(2) as usize).expect("the file is sound");
        let mut content = inflate(packed, number(1) as usize, usize::MAX).expect("the file is sound");
        edit(fields[0], [number(3), number(4)], &mut content);
        let start = body.len();
        format2::pack(&mut body, fields[0], [number(3), number(4)], &content)
            .expect("memory can be written to");
        body.drain(start + head.len()..start + 20);
    }
    // Otherwise a file that has shrunk would count as cut.
    let text = String::from_utf8_lossy(text).replace("\"bytes\":", "\"was\":");
    [text.as_bytes(), &body].concat()
}

/// Each three bytes of `edits` are an offset and the byte to put there.
fn spoil(bytes: &mut [u8], edits: &[u8]) {
    for &[high, low, byte] in edits.as_chunks().0 {
        let place = usize::from(u16::from_be_bytes([high, low])) % bytes.len().max(1);
        bytes.get_mut(place).into_iter().for_each(|old| *old = byte);
    }
}

/// The first byte chooses the file, and the part to damage. Compression would catch nearly every edit of the file, so
/// one choice edits the sections unpacked. Returns whether the replay was accepted.
pub fn replay(bytes: &[u8]) -> bool {
    const FILES: [&[u8]; 2] = [FORMAT_1, FORMAT_2_TRACK_DAY];
    static RACES: LazyLock<[Mutex<LocalMatch>; 2]> = LazyLock::new(|| {
        let race = |file: &[u8]| Replay::from_bytes(file.to_vec()).ok()?.load().ok();
        FILES.map(|file| Mutex::new(LocalMatch::of(race(file).expect("the file is sound"))))
    });
    let Some((choice, edits)) = bytes.split_first() else { return false };
    let (which, part) = (usize::from(choice % 2), choice / 2 % 3);
    let mut file = FILES[which].to_vec();
    match part {
        0 => spoil(&mut file, edits),
        1 => spoil(&mut file[..split(FILES[which]).0.trim_ascii_end().len()], edits),
        _ => {
            let is_a_stream = |tag: Tag| [b"PART", b"POSE", b"TICK"].contains(&&tag);
            file = repacked(&file, |tag, _, bytes| spoil(bytes, if is_a_stream(tag) { edits } else { &[] }));
        }
    }
    let Ok(replay) = Replay::from_bytes(file) else { return false };
    for ghost in replay.summary.best_laps.iter().filter_map(|lap| Ghost::of(&replay, lap)) {
        assert!(ghost.car_at(3.0).position.is_finite() && ghost.seconds_to(50.0).is_finite());
    }
    let mut race = RACES[which].lock().expect("no case has failed");
    race.restart();
    for step in replay.steps().take(60) {
        let events: Vec<_> =
            step.events.iter().filter_map(|event| event.after(race.info(), &race.state)).collect();
        race.step_with(&events, |_, _, car| step.input_of(car));
    }
    let mut playback = Playback::of_race(Arc::new(replay), race.info().clone());
    for seconds in [0.0, 3.3, 9.71, 1e9, 6.05] {
        let frame = playback.seek(seconds).expect("a replay that was read has a sample");
        assert!(frame.cars.iter().all(|car| car.position.is_finite() && car.rotation.is_normalized()));
        assert!(
            frame.scoreboard.standings.iter().all(|standing| standing.car.index() < frame.entrants.len())
        );
    }
    true
}
