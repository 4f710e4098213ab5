//! The names and descriptions of tracks and cars.
//!
//! A built-in one is translated by its `id`. Any other shows what is `written` in its file.

use hairpin_room::RaceInfo;
use hairpin_ui::t;

pub(crate) fn track_of(race: &RaceInfo) -> String {
    track_name(&race.track_id, race.track.name())
}

/// Whether it is a sprint or a stage, where there is no talk of laps.
pub(crate) fn is_one_run(race: &RaceInfo) -> bool {
    !race.track.road().is_loop() || race.mode().is_staggered()
}

pub(crate) fn track_name(id: &str, written: &str) -> String {
    t!("track-name", id, written).into()
}

pub(crate) fn track_description(id: &str, written: &str) -> String {
    t!("track-description", id, written).into()
}

pub(crate) fn car_name(id: &str, written: &str) -> String {
    t!("car-name", id, written).into()
}

pub(crate) fn car_description(id: &str, written: &str) -> String {
    t!("car-description", id, written).into()
}

#[cfg(test)]
mod tests {
    use hairpin_room::{CarChoice, TrackChoice};
    use hairpin_sim::{TEST_TRACK, built_in_cars, built_in_tracks};

    use super::*;

    #[test]
    fn the_english_of_every_built_in_track_and_car_is_that_of_its_file() {
        for id in built_in_tracks().iter().map(|track| track.id).chain([TEST_TRACK.id]) {
            let spec = TrackChoice::built_in(id).unwrap().spec().unwrap();
            assert_eq!([track_name(id, ""), track_description(id, "")], [spec.name, spec.description]);
        }
        for id in built_in_cars().iter().map(|car| car.id) {
            let spec = CarChoice::built_in(id).unwrap().spec().unwrap();
            assert_eq!([car_name(id, ""), car_description(id, "")], [spec.name, spec.description]);
        }
    }

    #[test]
    fn a_players_own_file_shows_its_own_text() {
        let id = TrackChoice::of_file("orchard".into()).id();
        assert_eq!(track_name(&id, "My { $id } loop"), "My { $id } loop");
    }
}
