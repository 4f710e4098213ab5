//! The cars and tracks that the pickers offer, with what is shown about each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hairpin_room::{CarChoice, Mode, OwnFile, RaceOptions, TrackChoice};
use hairpin_sim::{CarSpec, TEST_TRACK, built_in_cars, built_in_tracks};
use hairpin_ui::t;

pub(crate) use super::listed_track::ListedTrack;
use crate::settings::RaceChoices;
use crate::wording::{self, cause_of};

#[derive(Clone)]
pub(crate) struct ListedCar {
    pub(crate) choice: CarChoice,
    /// Of `choice`. It is kept, since that of a file is a hash of its whole text.
    pub(crate) id: String,
    pub(crate) spec: Arc<CarSpec>,
}

impl ListedCar {
    fn new(choice: CarChoice) -> Option<Self> {
        Some(Self { spec: Arc::new(choice.spec().ok()?), id: choice.id(), choice })
    }

    pub(crate) fn name(&self) -> String {
        wording::car_name(&self.id, &self.spec.name)
    }

    pub(crate) fn description(&self) -> String {
        wording::car_description(&self.id, &self.spec.description)
    }
}

/// One of the player's own files.
#[derive(Clone)]
pub(crate) enum Own {
    Track(ListedTrack),
    Car(ListedCar),
}

impl Own {
    /// Slow for a track, which is built. A failure is its cause.
    pub(crate) fn new(file: OwnFile) -> Result<Self, String> {
        match file {
            OwnFile::Track(choice) => ListedTrack::checked(choice).map(Self::Track),
            OwnFile::Car(choice) => Ok(Self::Car(ListedCar {
                id: choice.id(),
                spec: Arc::new(choice.spec().map_err(|error| cause_of(&error))?),
                choice,
            })),
        }
    }

    /// Why it cannot be raced yet.
    pub(crate) fn fault(&self) -> Option<&str> {
        if let Self::Track(track) = self { track.fault.as_deref() } else { None }
    }

    pub(crate) fn id(&self) -> String {
        match self {
            Self::Track(track) => track.id.clone(),
            Self::Car(car) => car.id.clone(),
        }
    }

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Track(track) => &track.spec.name,
            Self::Car(car) => &car.spec.name,
        }
    }
}

/// The built-in cars and tracks, then the player's own, then the last of each that only a room had.
pub(crate) struct Catalogue {
    pub(crate) cars: Vec<ListedCar>,
    /// Those that can be raced.
    pub(crate) tracks: Vec<ListedTrack>,
    unfinished: Vec<ListedTrack>,
    own: BTreeMap<PathBuf, Own>,
    /// The ids of own tracks that have been changed or deleted. Such a one is listed only while it is raced.
    former: BTreeSet<String>,
    /// Since the game began, the latest last, each with where its file is now.
    pub(crate) deleted: Vec<(PathBuf, ListedTrack)>,
    /// With no listing if its file is faulty, which is then not parsed again in every frame.
    visiting_track: Option<(TrackChoice, Option<ListedTrack>)>,
    visiting_car: Option<(CarChoice, Option<ListedCar>)>,
    /// No picker offers it, but someone else's room can be on it.
    test_track: Option<ListedTrack>,
}

impl Catalogue {
    pub(crate) fn new() -> Self {
        let cars = built_in_cars().iter().filter_map(|car| ListedCar::new(CarChoice::built_in(car.id)?));
        let tracks =
            built_in_tracks().iter().filter_map(|track| ListedTrack::new(TrackChoice::built_in(track.id)?));
        Self {
            cars: cars.collect(),
            tracks: tracks.collect(),
            unfinished: Vec::new(),
            own: BTreeMap::new(),
            former: BTreeSet::new(),
            deleted: Vec::new(),
            visiting_track: None,
            visiting_car: None,
            test_track: TrackChoice::built_in(TEST_TRACK.id).and_then(ListedTrack::new),
        }
    }

    /// Lists what a room races with, if it is not listed yet.
    pub(crate) fn include(&mut self, track: &TrackChoice, car: Option<&CarChoice>) {
        let is_over = |(choice, listed): &mut (TrackChoice, Option<ListedTrack>)| {
            choice != track && listed.as_ref().is_some_and(|listed| self.former.contains(&listed.id))
        };
        if self.visiting_track.take_if(is_over).is_some() {
            self.relist();
        }
        let is_tried = self.visiting_track.as_ref().is_some_and(|(tried, _)| tried == track);
        if track.is_here() && !is_tried && self.track(track).is_none() {
            self.visiting_track = Some((track.clone(), ListedTrack::new(track.clone())));
            self.relist();
        }
        let Some(car) = car else { return };
        let is_tried = self.visiting_car.as_ref().is_some_and(|(tried, _)| tried == car);
        if car.is_here() && !is_tried && !self.has_car(car) {
            self.visiting_car = Some((car.clone(), ListedCar::new(car.clone())));
            self.relist();
        }
    }

    /// Lists one of the player's files, or with None takes it off. Returns what the file held before.
    pub(crate) fn set_own(&mut self, path: PathBuf, own: Option<Own>) -> Option<Own> {
        let old = match own {
            Some(own) => self.own.insert(path, own),
            None => self.own.remove(&path),
        };
        if let Some(Own::Track(old)) = &old {
            self.former.insert(old.id.clone());
            self.visiting_track.take_if(|(choice, _)| *choice == old.choice);
        }
        self.relist();
        old
    }

    pub(crate) fn own(&self, path: &Path) -> Option<&Own> {
        self.own.get(path)
    }

    /// The unfinished ones too.
    pub(crate) fn all_tracks(&self) -> impl Iterator<Item = &ListedTrack> {
        self.tracks.iter().chain(&self.unfinished)
    }

    pub(crate) fn last_deleted(&self) -> Option<&ListedTrack> {
        self.deleted.last().map(|(_, track)| track)
    }

    /// The text of each of the player's files.
    pub(crate) fn own_files(&self) -> impl Iterator<Item = &Arc<str>> {
        self.own.values().filter_map(|own| match own {
            Own::Track(track) => track.choice.file_text(),
            Own::Car(car) => car.choice.file_text(),
        })
    }

    fn relist(&mut self) {
        self.tracks.truncate(built_in_tracks().len());
        self.cars.truncate(built_in_cars().len());
        self.unfinished.clear();
        let mut own = Vec::from_iter(self.own.values().cloned());
        // Of two files with the same text, the one in the game's folder is listed.
        let origin = |own: &Own| if let Own::Track(track) = own { Some(track.origin.clone()) } else { None };
        own.sort_by_cached_key(|own| (own.name().to_lowercase(), origin(own)));
        own.extend(self.visiting_track.iter().filter_map(|(_, track)| track.clone().map(Own::Track)));
        own.extend(self.visiting_car.iter().filter_map(|(_, car)| car.clone().map(Own::Car)));
        let mut listed = BTreeSet::from_iter(self.tracks.iter().map(|track| track.id.clone()));
        for own in own {
            match own {
                Own::Track(track) if !listed.insert(track.id.clone()) => {}
                Own::Track(track) if track.fault.is_some() => self.unfinished.push(track),
                Own::Track(track) => self.tracks.push(track),
                Own::Car(car) if !self.has_car(&car.choice) => self.cars.push(car),
                Own::Car(_) => {}
            }
        }
    }

    /// The options that were remembered, whose track or car may be one of the player's own.
    pub(crate) fn options(&self, choices: &RaceChoices) -> RaceOptions {
        let mut options = choices.options();
        if let Some(track) = self.tracks.iter().find(|track| track.id == choices.track) {
            options.track = track.choice.clone();
        }
        options.car = self.cars.iter().map(|car| car.choice.clone()).find(|car| car.id() == choices.car);
        options.within_limits()
    }

    pub(crate) fn track(&self, choice: &TrackChoice) -> Option<&ListedTrack> {
        self.tracks.iter().find(|track| track.choice == *choice)
    }

    fn has_car(&self, choice: &CarChoice) -> bool {
        self.cars.iter().any(|car| car.choice == *choice)
    }

    pub(crate) fn track_name(&self, choice: &TrackChoice) -> String {
        let unlisted = if choice.is_here() { t!("unknown-track") } else { t!("hosts-track") };
        let known = self.tracks.iter().chain(&self.test_track).find(|track| track.choice == *choice);
        known.map_or_else(|| unlisted.into(), ListedTrack::name)
    }

    /// The tracks that can be voted for in a mode.
    pub(crate) fn built_in_tracks(&self, mode: Mode) -> impl Iterator<Item = &ListedTrack> {
        self.tracks[..built_in_tracks().len()].iter().filter(move |track| track.suits(mode))
    }

    /// The cars that a player can choose for themselves.
    pub(crate) fn built_in_cars(&self) -> &[ListedCar] {
        &self.cars[..built_in_cars().len()]
    }

    /// The car that a player who chose `id` drives, in a room where everyone may have to drive `imposed`.
    pub(crate) fn car(&self, id: &str, imposed: Option<&CarChoice>) -> &ListedCar {
        let wanted = imposed.cloned().or_else(|| CarChoice::built_in(id));
        self.cars.iter().find(|car| Some(&car.choice) == wanted.as_ref()).unwrap_or(&self.cars[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_track_has_its_name_but_is_offered_only_in_a_room_that_is_on_it() {
        let (mut catalogue, track) = (Catalogue::new(), TrackChoice::built_in(TEST_TRACK.id).unwrap());
        assert_eq!(catalogue.track_name(&track), "Test Oval");
        assert!(catalogue.track(&track).is_none());
        catalogue.include(&track, None);
        assert!(catalogue.track(&track).is_some());
    }

    #[test]
    fn a_hosts_faulty_files_are_tried_once_and_not_listed() {
        let (track, car) = (TrackChoice::of_file("faulty".into()), CarChoice::of_file("faulty".into()));
        let mut catalogue = Catalogue::new();
        catalogue.include(&track, Some(&car));
        assert!(catalogue.track(&track).is_none() && !catalogue.has_car(&car));

        // Trying either again would list the tracks and cars afresh, and so drop this.
        catalogue.cars.push(catalogue.cars[0].clone());
        catalogue.include(&track, Some(&car));
        assert_eq!(catalogue.cars.len(), built_in_cars().len() + 1);
    }
}
