//! Open practice: no grid and no flag, and cars that come and go.

use glam::Vec3;

use super::state::{CarId, CarState};
use super::{Entry, Format, Race};

/// Two cars that stand this far apart do not touch, m.
const CLEAR: f32 = 6.0;
/// A newcomer is put at least this far from anyone who might see it appear, m.
const OUT_OF_SIGHT: f32 = 250.0;
/// A place for it is looked for over this many metres of road, in steps of this many sections.
const LONGEST_SEARCH: f32 = 1000.0;
const SEARCH_STEP: usize = 2;
/// A ghost turns solid only once it has this share of the racing line's speed.
const UP_TO_SPEED: f32 = 0.4;

/// Where a car would like to join a track day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Berth {
    /// With just enough of a run-up to the line.
    BeforeTheLine,
    /// Where it began, as one of so many that were spread round the lap.
    OneOf(usize),
}

/// Where a car has joined a track day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpawnPoint {
    pub sections_before_line: usize,
    /// In the right-hand column of the grid, and otherwise in the left.
    pub right: bool,
}

impl Race {
    /// Makes it a track day. The cars start spread round the lap, each is timed from when it first crosses
    /// the line, and nothing that they do ends it. The [`RaceState`](super::RaceState) then does not depend
    /// on the cars, so any of them can be left out of a step.
    pub fn make_track_day(&mut self) {
        self.format = Format::TrackDay;
    }

    pub fn is_track_day(&self) -> bool {
        self.format == Format::TrackDay
    }

    /// A car that joins, at rest and as a ghost. It stands at the first place from `berth` backwards that is
    /// clear of the `cars` and that no car at one of the `eyes` would see; or failing that, is only clear.
    ///
    /// # Panics
    /// If the race has no such model.
    pub fn newcomer(&self, id: CarId, entry: Entry, berth: Berth, cars: &[Vec3], eyes: &[Vec3]) -> CarState {
        let track = &self.track;
        let first = match berth {
            Berth::BeforeTheLine => self.run_up(entry.model).0,
            Berth::OneOf(count) => self.spread(id.index(), count).0,
        };
        let reach = (LONGEST_SEARCH.min(track.length() / 2.0) / track.spacing()) as usize;
        let places = (first..first + reach).step_by(SEARCH_STEP).enumerate();
        let places = places.map(|(count, behind)| (behind, track.column(behind, count)));
        let keeps = |(behind, offset): (usize, f32), from: &[Vec3], distance: f32| {
            let place = track.section(0, -(behind as isize)).point(offset);
            from.iter().all(|other| other.distance_squared(place) > distance * distance)
        };
        let unseen =
            places.clone().find(|&place| keeps(place, eyes, OUT_OF_SIGHT) && keeps(place, cars, CLEAR));
        let place = unseen.or_else(|| places.clone().find(|&place| keeps(place, cars, CLEAR)));
        CarState {
            ghost_ticks: 1,
            ..self.standing_car(id, entry, place.unwrap_or((first, track.column(first, 0))))
        }
    }

    /// Where `car` stands, if it is a [`newcomer`](Self::newcomer) that has not been stepped yet.
    pub fn spawn_point(&self, car: &CarState) -> Option<SpawnPoint> {
        let entry = Entry { model: car.model, aids: car.aids };
        let sections_before_line = car.station.sections_before_line()?;
        let mut points = [false, true].into_iter().map(|right| SpawnPoint { sections_before_line, right });
        points.find(|point| self.newcomer_at(car.id, entry, *point).as_ref() == Some(car))
    }

    /// The newcomer that stands there. None if the race has no such model, or no newcomer is put so far back.
    pub fn newcomer_at(&self, id: CarId, entry: Entry, point: SpawnPoint) -> Option<CarState> {
        let behind = point.sections_before_line;
        (usize::from(entry.model) < self.models.len() && behind <= 2 * self.track.sections().len()).then(
            || {
                let place = (behind, self.track.column(behind, point.right.into()));
                CarState { ghost_ticks: 1, ..self.standing_car(id, entry, place) }
            },
        )
    }

    /// One of the `count` cars that a track day begins with. In too large a crowd they begin as ghosts.
    pub(super) fn spread_car(&self, id: CarId, entry: Entry, count: usize) -> CarState {
        let is_crowded = self.track.length() / (count as f32) < CLEAR / 2.0 + self.track.spacing() / 2.0;
        CarState {
            ghost_ticks: is_crowded.into(),
            ..self.standing_car(id, entry, self.spread(id.index(), count))
        }
    }

    /// How many sections before the line a car stands, and its offset from the centre.
    fn spread(&self, index: usize, count: usize) -> (usize, f32) {
        let sections = self.track.sections().len();
        let behind = 1 + (2 * index + 1) * sections / (2 * count.max(1));
        (behind, self.track.column(behind, index))
    }

    /// Whether a ghost stays one although it is clear of the others: it would be an obstacle.
    pub(super) fn is_dawdling(&self, car: &CarState) -> bool {
        let pace = || self.racing_line(car.model).speed_at(car.station.position(&self.track));
        self.is_track_day() && car.velocity().length() < UP_TO_SPEED * pace()
    }
}
