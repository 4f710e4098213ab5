//! One track of the catalogue: what its file says, where that is, and what is known once it has been built.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;

use hairpin_import::Credit;
use hairpin_room::{Mode, TrackChoice};
use hairpin_sim::{Direction, Track, TrackSpec, built_in_tracks};

use super::outline::Outline;
use crate::wording::{self, Worded, cause_of};

#[derive(Clone)]
pub(crate) struct ListedTrack {
    pub(crate) choice: TrackChoice,
    /// Of `choice`. It is kept, since that of a file is a hash of its whole text.
    pub(crate) id: String,
    pub(crate) spec: Arc<TrackSpec>,
    pub(crate) origin: Origin,
    /// Why it cannot be raced yet. Such a track is unfinished.
    pub(crate) fault: Option<String>,
    pub(crate) credit: Credit,
    /// `None` inside, for a track that cannot be built.
    survey: Arc<OnceLock<Option<Survey>>>,
    survey_begun: OnceLock<()>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    BuiltIn,
    /// A file in the game's folder.
    Own(PathBuf),
    /// One there that came from a host.
    Received(PathBuf),
    /// A file anywhere else. The game never changes it.
    Elsewhere(PathBuf),
    /// It has no file: it is generated, or a room's, or could not be saved.
    Unsaved,
}

/// What is known of a track only once it has been built.
pub(crate) struct Survey {
    pub(crate) outline: Outline,
    /// Metres.
    pub(crate) length: f32,
    /// Its author's time was set with other physics.
    pub(crate) is_time_old: bool,
}

impl Survey {
    fn of(spec: &TrackSpec, credit: &Credit) -> Option<Self> {
        Track::build(spec, Direction::Forward).ok().map(|track| Self::of_built(&track, credit))
    }

    fn of_built(track: &Track, credit: &Credit) -> Self {
        let is_time_old = credit.time.as_ref().is_some_and(|time| !time.is_current(track));
        Self { outline: Outline::of(track), length: track.road().length(), is_time_old }
    }
}

impl ListedTrack {
    /// It is not built until its survey is asked for.
    pub(crate) fn new(choice: TrackChoice) -> Option<Self> {
        Some(Self::unbuilt(choice.spec().ok()?, choice))
    }

    fn unbuilt(spec: TrackSpec, choice: TrackChoice) -> Self {
        let text = choice.file_text();
        Self {
            id: choice.id(),
            spec: Arc::new(spec),
            origin: if text.is_some() { Origin::Unsaved } else { Origin::BuiltIn },
            fault: None,
            credit: text.map(|text| Credit::of_file(text)).unwrap_or_default(),
            survey: Arc::default(),
            survey_begun: OnceLock::new(),
            choice,
        }
    }

    /// Slow, since it is built to know whether it can be raced. It fails, with the cause, if its file has a mistake.
    pub(crate) fn checked(choice: TrackChoice) -> Result<Self, String> {
        let spec = choice.spec().map_err(|error| cause_of(&error))?;
        let (track, fault) = match Track::build(&spec, Direction::Forward) {
            Ok(track) => (Some(track), None),
            Err(error) => (Track::draft(&spec).0, Some(error.worded())),
        };
        Ok(Self { fault, ..Self::unbuilt(spec, choice).surveyed(track.as_ref()) })
    }

    /// Quick, since `track` has been built from the `text` already.
    pub(crate) fn built(text: String, spec: TrackSpec, track: &Track) -> Self {
        Self::unbuilt(spec, TrackChoice::of_file(text.into())).surveyed(Some(track))
    }

    fn surveyed(self, track: Option<&Track>) -> Self {
        let survey = Arc::new(track.map(|track| Survey::of_built(track, &self.credit)).into());
        Self { survey, survey_begun: ().into(), ..self }
    }

    /// The same track, with a file that differs only in its name.
    pub(crate) fn renamed(&self, text: String, spec: TrackSpec) -> Self {
        let choice = TrackChoice::of_file(text.into());
        Self { id: choice.id(), choice, spec: Arc::new(spec), ..self.clone() }
    }

    pub(crate) fn name(&self) -> String {
        wording::track_name(&self.id, &self.spec.name)
    }

    pub(crate) fn description(&self) -> String {
        wording::track_description(&self.id, &self.spec.description)
    }

    /// Its file, built in or not.
    pub(crate) fn text(&self) -> &str {
        let built_in =
            || built_in_tracks().iter().find(|track| track.id == self.id).map(|track| track.source);
        self.choice.file_text().map(|text| &**text).or_else(built_in).unwrap_or_default()
    }

    /// Its file, if the player may rename and delete it.
    pub(crate) fn own_path(&self) -> Option<&Path> {
        if let Origin::Own(path) | Origin::Received(path) = &self.origin { Some(path) } else { None }
    }

    /// Otherwise the editor works on a copy. A friend's track stays as it was shared, with its time to beat.
    pub(crate) fn is_edited_in_place(&self) -> bool {
        matches!(self.origin, Origin::Own(_)) && (self.credit.is_empty() || self.fault.is_some())
    }

    pub(crate) fn suits(&self, mode: Mode) -> bool {
        mode.suits(self.spec.kind)
    }

    /// Whether a lap of it is a lap of `other`, whatever the two are called.
    pub(crate) fn drives_like(&self, other: &TrackSpec) -> bool {
        let bare = |spec: &TrackSpec| {
            let mut spec = spec.clone();
            // The land round an enclosed track follows from its name, and is only drawn.
            let seed = if spec.is_enclosed { 0 } else { spec.seed };
            (spec.name, spec.description, spec.seed) = (String::new(), String::new(), seed);
            spec
        };
        self.spec.points() == other.points() && bare(&self.spec) == bare(other)
    }

    /// Asking builds the track on another thread, once there is one free, and it is there a moment later.
    pub(crate) fn survey(&self) -> Option<&Survey> {
        const MOST_THREADS: usize = 2;
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        if THREADS.load(Ordering::Relaxed) < MOST_THREADS && self.survey_begun.set(()).is_ok() {
            let (spec, credit, survey) = (self.spec.clone(), self.credit.clone(), self.survey.clone());
            THREADS.fetch_add(1, Ordering::Relaxed);
            thread::spawn(move || {
                survey.get_or_init(|| Survey::of(&spec, &credit));
                THREADS.fetch_sub(1, Ordering::Relaxed);
            });
        }
        self.survey.get()?.as_ref()
    }

    #[cfg(test)]
    pub(crate) fn wait_for_survey(&self) {
        self.survey.get_or_init(|| Survey::of(&self.spec, &self.credit));
    }
}
