//! Which laps are compared with each other.

use hairpin_netcode::clean_text;
use hairpin_sim::{Direction, Fingerprint};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

use crate::{CarChoice, TrackChoice, TrialCourse};

const MAX_NAME_CHARS: usize = 64;
const MAX_ID_BYTES: usize = 64;
/// Whatever else changes how fast a lap can be gets a word of its own, and so boards of its own.
const DRY: &str = "dry";
const WET: &str = "wet";

/// One track, one way round, in one car, dry or wet. Stores keep the names of its fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// A hash of the physics, the conditions, the direction, and the numbers in the track's and the car's files.
    pub key: String,
    /// The [fingerprint](Fingerprint::of_lap_physics) of the releases that drive it.
    pub physics: String,
    pub conditions: String,
    /// Ids and names are only for showing it.
    pub track: String,
    pub track_name: String,
    pub reverse: bool,
    pub car: String,
    pub car_name: String,
}

impl Board {
    /// None if the track or the car has not arrived, or is faulty.
    pub fn of(course: &TrialCourse) -> Option<Self> {
        let (track, car) = (course.track.spec().ok()?, course.car.spec().ok()?);
        let track_print = Fingerprint::of_file(&course.track.text()?);
        Self::with(course, track_print, [&track.name, &car.name])
    }

    /// The same for a caller who has the files' names and the track's fingerprint, since a track is slow to parse.
    pub(super) fn with(course: &TrialCourse, track: Fingerprint, names: [&str; 2]) -> Option<Self> {
        let (physics, reverse) = (Self::physics(), course.direction == Direction::Reverse);
        let car = Fingerprint::of_file(&course.car.text()?);
        let (conditions, grip) = if course.wet {
            (WET, Fingerprint::of_wet_lap_physics().to_string())
        } else {
            (DRY, physics.clone())
        };
        let hash = xxh3_128(format!("{grip} {conditions} {track} {reverse} {car}").as_bytes());
        let [track_name, car_name] = names.map(|name| clean_text(name, MAX_NAME_CHARS));
        let (key, track, car) = (format!("{hash:032x}"), course.track.id(), course.car.id());
        Some(Self {
            key,
            physics,
            conditions: conditions.to_owned(),
            track,
            track_name,
            reverse,
            car,
            car_name,
        })
    }

    pub fn is_wet(&self) -> bool {
        self.conditions == WET
    }

    /// This release's.
    pub fn physics() -> String {
        Fingerprint::of_lap_physics().to_string()
    }

    /// Whether this release has another version of its built-in track or car.
    pub(super) fn is_outdated(&self) -> bool {
        let Some((track, car)) = TrackChoice::built_in(&self.track).zip(CarChoice::built_in(&self.car))
        else {
            return false;
        };
        let direction = if self.reverse { Direction::Reverse } else { Direction::Forward };
        let print = track.text().map(|text| Fingerprint::of_file(&text));
        let course = TrialCourse { track, direction, car, wet: self.is_wet() };
        let own = print.and_then(|print| Self::with(&course, print, ["", ""]));
        own.is_none_or(|own| own.conditions == self.conditions && own.key != self.key)
    }

    /// For one from another machine. None if a key or an id is not one.
    pub(super) fn cleaned(mut self) -> Option<Self> {
        let is_id = |id: &&String| {
            id.len() <= MAX_ID_BYTES
                && id.starts_with(|first: char| first.is_ascii_alphanumeric())
                && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        };
        for name in [&mut self.track_name, &mut self.car_name] {
            *name = clean_text(name, MAX_NAME_CHARS);
        }
        let has_ids = [&self.physics, &self.conditions, &self.track, &self.car].iter().all(is_id);
        (has_ids && Self::is_key(&self.key)).then_some(self)
    }

    pub fn is_key(text: &str) -> bool {
        text.len() == 32 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
    }
}

#[cfg(test)]
mod tests {
    use hairpin_sim::TEST_TRACK;

    use super::*;

    #[test]
    fn a_board_goes_by_the_numbers_of_its_track_and_not_by_the_name() {
        let test = TrialCourse { track: TrackChoice::built_in("test").unwrap(), ..TrialCourse::default() };
        let key = |course: TrialCourse| Board::of(&course).unwrap().key;
        let of_text =
            |text: String| key(TrialCourse { track: TrackChoice::of_file(text.into()), ..test.clone() });
        let name = Board::of(&test).unwrap().track_name;
        let renamed = format!("# Mine\n{}", TEST_TRACK.source.replace(&name, "Mine")).replace('\n', "\r\n");
        assert_eq!(of_text(renamed), key(test.clone()));

        let orchard = TrackChoice::default();
        let impostor = orchard.text().unwrap().replace(&orchard.spec().unwrap().name, &name);
        let keys = std::collections::BTreeSet::from([
            key(test.clone()),
            of_text(impostor),
            key(TrialCourse { direction: Direction::Reverse, ..test.clone() }),
            key(TrialCourse { car: CarChoice::built_in("gt").unwrap(), ..test.clone() }),
            key(TrialCourse { wet: true, ..test.clone() }),
        ]);
        assert_eq!(keys.len(), 5);

        for wet in [false, true] {
            let board = Board::of(&TrialCourse { wet, ..test.clone() }).unwrap();
            assert_eq!(board.is_wet(), wet);
            assert!(!board.is_outdated() && Board { key: "0".repeat(32), ..board }.is_outdated());
        }
    }
}
