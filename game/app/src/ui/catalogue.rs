//! The cars and tracks that the pickers offer, with what is shown about each.

use std::sync::{Arc, OnceLock};
use std::thread;

use hairpin_room::{CarChoice, TrackChoice};
use hairpin_sim::{CarSpec, Direction, Track, TrackSpec, built_in_cars, built_in_tracks};

use super::outline::Outline;

pub(crate) struct ListedCar {
    pub(crate) choice: CarChoice,
    pub(crate) spec: Arc<CarSpec>,
}

pub(crate) struct ListedTrack {
    pub(crate) choice: TrackChoice,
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
        let track = Track::build(spec, Direction::Forward).ok()?;
        Some(Self { outline: Outline::of(&track), length: track.length() })
    }
}

impl ListedTrack {
    fn new(choice: TrackChoice) -> Option<Self> {
        let spec = Arc::new(choice.spec().ok()?);
        Some(Self { choice, spec, survey: Arc::default(), survey_begun: OnceLock::new() })
    }

    /// The first call starts building the track on another thread, and it is there a moment later.
    pub(crate) fn survey(&self) -> Option<&Survey> {
        self.survey_begun.get_or_init(|| {
            let (spec, survey) = (self.spec.clone(), self.survey.clone());
            thread::spawn(move || _ = survey.get_or_init(|| Survey::of(&spec)));
        });
        self.survey.get()?.as_ref()
    }

    pub(crate) fn wait_for_survey(&self) {
        self.survey.get_or_init(|| Survey::of(&self.spec));
    }
}

/// The built-in cars and tracks, then the last of each that came from a file.
pub(crate) struct Catalogue {
    pub(crate) cars: Vec<ListedCar>,
    pub(crate) tracks: Vec<ListedTrack>,
}

impl ListedCar {
    fn new(choice: CarChoice) -> Option<Self> {
        Some(Self { spec: Arc::new(choice.spec().ok()?), choice })
    }
}

impl Catalogue {
    pub(crate) fn new() -> Self {
        let cars = built_in_cars().iter().filter_map(|car| ListedCar::new(CarChoice::built_in(car.id)?));
        let tracks =
            built_in_tracks().iter().filter_map(|track| ListedTrack::new(TrackChoice::built_in(track.id)?));
        Self { cars: cars.collect(), tracks: tracks.collect() }
    }

    /// Lists what a room races with, if it is not listed yet.
    pub(crate) fn include(&mut self, track: &TrackChoice, car: Option<&CarChoice>) {
        if self.track(track).is_none() {
            self.tracks.truncate(built_in_tracks().len());
            self.tracks.extend(ListedTrack::new(track.clone()));
        }
        if let Some(car) = car.filter(|&car| self.cars.iter().all(|listed| listed.choice != *car)) {
            self.cars.truncate(built_in_cars().len());
            self.cars.extend(ListedCar::new(car.clone()));
        }
    }

    pub(crate) fn track(&self, choice: &TrackChoice) -> Option<&ListedTrack> {
        self.tracks.iter().find(|track| track.choice == *choice)
    }

    pub(crate) fn track_name(&self, choice: &TrackChoice) -> &str {
        self.track(choice).map_or("Unknown track", |track| &track.spec.name)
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
