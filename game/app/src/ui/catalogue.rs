//! The cars and tracks that the pickers offer, with what is shown about each.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;

use hairpin_import::Imported;
use hairpin_room::{CarChoice, Mode, OwnFile, RaceOptions, TrackChoice};
use hairpin_sim::{CarSpec, Direction, TEST_TRACK, Track, TrackSpec, built_in_cars, built_in_tracks};
use hairpin_ui::t;

use super::outline::Outline;
use crate::settings::RaceChoices;
use crate::wording;
use crate::wording::{Worded, cause_of};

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

#[derive(Clone)]
pub(crate) struct ListedTrack {
    pub(crate) choice: TrackChoice,
    /// Of `choice`. It is kept, since that of a file is a hash of its whole text.
    pub(crate) id: String,
    pub(crate) spec: Arc<TrackSpec>,
    /// `None` inside, for a track that cannot be built.
    survey: Arc<OnceLock<Option<Survey>>>,
    survey_begun: OnceLock<()>,
}

/// What is known of a track only once it has been built.
pub(crate) struct Survey {
    pub(crate) outline: Outline,
    /// Metres.
    pub(crate) length: f32,
}

impl Survey {
    fn of(spec: &TrackSpec) -> Option<Self> {
        Track::build(spec, Direction::Forward).ok().as_ref().map(Self::of_built)
    }

    fn of_built(track: &Track) -> Self {
        Self { outline: Outline::of(track), length: track.road().length() }
    }
}

impl ListedTrack {
    fn new(choice: TrackChoice) -> Option<Self> {
        let spec = Arc::new(choice.spec().ok()?);
        Some(Self { id: choice.id(), choice, spec, survey: Arc::default(), survey_begun: OnceLock::new() })
    }

    pub(crate) fn name(&self) -> String {
        wording::track_name(&self.id, &self.spec.name)
    }

    pub(crate) fn description(&self) -> String {
        wording::track_description(&self.id, &self.spec.description)
    }

    pub(crate) fn suits(&self, mode: Mode) -> bool {
        mode.suits(self.spec.kind)
    }

    /// Asking builds the track on another thread, once there is one free, and it is there a moment later.
    pub(crate) fn survey(&self) -> Option<&Survey> {
        const MOST_THREADS: usize = 2;
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        if THREADS.load(Ordering::Relaxed) < MOST_THREADS && self.survey_begun.set(()).is_ok() {
            let (spec, survey) = (self.spec.clone(), self.survey.clone());
            THREADS.fetch_add(1, Ordering::Relaxed);
            thread::spawn(move || {
                survey.get_or_init(|| Survey::of(&spec));
                THREADS.fetch_sub(1, Ordering::Relaxed);
            });
        }
        self.survey.get()?.as_ref()
    }

    #[cfg(test)]
    pub(crate) fn wait_for_survey(&self) {
        self.survey.get_or_init(|| Survey::of(&self.spec));
    }
}

/// One of the player's own files.
#[derive(Clone)]
pub(crate) enum Own {
    Track(ListedTrack),
    Car(ListedCar),
}

impl Own {
    /// Slow for a track, which is built to know that it can be raced. A failure is its cause.
    pub(crate) fn new(file: OwnFile) -> Result<Self, String> {
        match file {
            OwnFile::Track(choice) => {
                let spec = choice.spec().map_err(|error| cause_of(&error))?;
                let track = Track::build(&spec, Direction::Forward).map_err(|error| error.worded())?;
                Ok(Self::surveyed(choice, spec, &track))
            }
            OwnFile::Car(choice) => Ok(Self::Car(ListedCar {
                id: choice.id(),
                spec: Arc::new(choice.spec().map_err(|error| cause_of(&error))?),
                choice,
            })),
        }
    }

    /// Quick, since the track has been built already.
    pub(crate) fn imported(imported: &Imported) -> Self {
        Self::surveyed(
            TrackChoice::of_file(imported.document.text().into()),
            imported.document.spec(),
            &imported.track,
        )
    }

    fn surveyed(choice: TrackChoice, spec: TrackSpec, track: &Track) -> Self {
        let survey = Arc::new(Some(Survey::of_built(track)).into());
        Self::Track(ListedTrack {
            id: choice.id(),
            choice,
            spec: Arc::new(spec),
            survey,
            survey_begun: ().into(),
        })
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
    pub(crate) tracks: Vec<ListedTrack>,
    own: BTreeMap<PathBuf, Own>,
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
            own: BTreeMap::new(),
            visiting_track: None,
            visiting_car: None,
            test_track: TrackChoice::built_in(TEST_TRACK.id).and_then(ListedTrack::new),
        }
    }

    /// Lists what a room races with, if it is not listed yet.
    pub(crate) fn include(&mut self, track: &TrackChoice, car: Option<&CarChoice>) {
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
        self.relist();
        old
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
        let mut own = Vec::from_iter(self.own.values().cloned());
        own.sort_by_cached_key(|own| own.name().to_lowercase());
        own.extend(self.visiting_track.iter().filter_map(|(_, track)| track.clone().map(Own::Track)));
        own.extend(self.visiting_car.iter().filter_map(|(_, car)| car.clone().map(Own::Car)));
        for own in own {
            match own {
                Own::Track(track) if self.track(&track.choice).is_none() => self.tracks.push(track),
                Own::Car(car) if !self.has_car(&car.choice) => self.cars.push(car),
                _ => {}
            }
        }
    }

    /// The options that were remembered, whose track or car may be one of the player's own.
    pub(crate) fn options(&self, choices: &RaceChoices) -> RaceOptions {
        let mut options = choices.options();
        if let Some(track) = self.tracks.iter().find(|track| track.choice.id() == choices.track) {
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
