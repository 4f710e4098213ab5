//! Builds the latest version of a document off the window's thread: first its track, and then its race.

use std::sync::Arc;

use glam::Vec3;
use hairpin_content::{TrackDocument, TrackSpec};
use hairpin_room::{Profile, RaceInfo, TestDrive};
use hairpin_sim::{Drafter, Fault, Flight, Millis, Track};

use crate::job::Job;

/// The racing line is given at every this many sections.
const LINE_STRIDE: usize = 2;

#[derive(Default)]
pub(crate) struct Built {
    pub(crate) revision: u64,
    /// The last that could be built.
    pub(crate) track: Option<Arc<Track>>,
    /// Of this revision.
    pub(crate) faults: Vec<Fault>,
    /// The racing line every few metres, with the speed of the player's car in m/s. It and the next two come a moment
    /// after the track. An arena has no line and no lap.
    pub(crate) line: Vec<(Vec3, f32)>,
    pub(crate) lap: Option<Millis>,
    pub(crate) flights: Vec<Flight>,
}

/// A revision that could be built.
#[derive(Clone)]
pub(super) struct Version {
    pub(super) revision: u64,
    /// The first revision that differs from it only in its name and its description.
    pub(super) shape: u64,
    pub(super) track: Arc<Track>,
    spec: Arc<TrackSpec>,
}

/// A version that can be driven.
pub(super) struct Prepared {
    pub(super) version: Version,
    pub(super) info: Arc<RaceInfo>,
}

struct Drafted {
    drafter: Drafter,
    revision: u64,
    version: Option<Version>,
    faults: Vec<Fault>,
}

/// Of the fields of [`Built`] that need a race.
type Survey = (Vec<(Vec3, f32)>, Option<Millis>, Vec<Flight>);

/// One of each is built at a time, and revisions that come meanwhile are passed over for the latest.
#[derive(Default)]
pub(super) struct Builds {
    pub(super) built: Option<Built>,
    pub(super) latest: Option<Version>,
    drafter: Drafter,
    drafting: Option<Job<Drafted>>,
    /// The revision that was last begun.
    drafted: Option<u64>,
    preparing: Option<Job<Option<(Prepared, Survey)>>>,
    /// The revision and the car that were last begun.
    prepared: Option<(u64, String)>,
}

impl Builds {
    /// Returns the version that has just been built, if one has.
    pub(super) fn draft(&mut self, document: &TrackDocument, revision: u64) -> Option<Version> {
        let done = self.drafting.as_ref().and_then(Job::take).and_then(|drafted| {
            (self.drafting, self.drafter) = (None, drafted.drafter);
            let built = self.built.get_or_insert_default();
            (built.revision, built.faults) = (drafted.revision, drafted.faults);
            let version = self.latest.insert(drafted.version?);
            built.track = Some(version.track.clone());
            Some(version.clone())
        });
        if self.drafting.is_none() && self.drafted.replace(revision) != Some(revision) {
            let (mut drafter, document, last) =
                (std::mem::take(&mut self.drafter), document.clone(), self.latest.clone());
            self.drafting = Some(Job::start(move || {
                let spec = Arc::new(document.spec());
                let (track, faults) = drafter.draft(&spec);
                let shape =
                    last.filter(|last| have_one_shape(&last.spec, &spec)).map_or(revision, |last| last.shape);
                let version = track.map(|track| Version { revision, shape, track: Arc::new(track), spec });
                Drafted { drafter, revision, version, faults }
            }));
        }
        done
    }

    /// Returns the race that has just been prepared, if one has. The next is begun only if it `may_begin`.
    pub(super) fn prepare(&mut self, profile: Profile, may_begin: bool) -> Option<Prepared> {
        let done = self.preparing.as_ref().and_then(Job::take).inspect(|_| self.preparing = None).flatten();
        let done = done.zip(self.built.as_mut()).map(|((prepared, survey), built)| {
            (built.line, built.lap, built.flights) = survey;
            prepared
        });
        if let Some(version) = self.latest.as_ref().filter(|_| may_begin && self.preparing.is_none()) {
            let wanted = Some((version.revision, profile.car.clone()));
            if self.prepared != wanted {
                let version = version.clone();
                self.prepared = wanted;
                self.preparing = Some(Job::start(move || {
                    let info = TestDrive::prepare(version.track.clone(), &profile).ok()?;
                    let survey = survey(&info, &version.spec);
                    Some((Prepared { version, info }, survey))
                }));
            }
        }
        done
    }
}

fn have_one_shape(one: &TrackSpec, other: &TrackSpec) -> bool {
    let mut like = one.clone();
    (like.name, like.description) = (other.name.clone(), other.description.clone());
    like == *other
}

fn survey(info: &RaceInfo, spec: &TrackSpec) -> Survey {
    let (line, route) = (info.race.racing_line(0), info.track.route());
    let places = info
        .track
        .road()
        .sections()
        .iter()
        .zip(line.offsets())
        .map(|(section, &offset)| section.point(offset));
    let points = places.zip(line.speeds().iter().copied()).step_by(LINE_STRIDE).filter(|_| route.is_some());
    let lap = route.map(|_| Millis((line.lap_time() * 1000.0) as u32));
    (points.collect(), lap, info.race.flights(0, &spec.features.ramps))
}
