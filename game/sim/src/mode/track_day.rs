//! A track day: no grid and no flag, and cars that come and go. Each is timed from when it first crosses the line.
//! In an arena it is free driving, and nothing is timed.

use glam::Vec3;
use hairpin_content::TrackKind;

use super::time_trial::run_up;
use super::{Definition, Lineup, Move, Ranking, laps, race};
use crate::entity::{CarId, CarState};
use crate::race::{Entry, Race, RaceState};
use crate::road::{Road, StandingPlace};
use crate::route::RUN_UP;

/// Two cars that stand this far apart do not touch, m.
const CLEAR: f32 = 6.0;
/// A newcomer is put at least this far from anyone who might see it appear, m.
const OUT_OF_SIGHT: f32 = 250.0;
/// A place for it is looked for over this many metres of road, in steps of this many sections.
const LONGEST_SEARCH: f32 = 1000.0;
const SEARCH_STEP: usize = 2;
/// A ghost turns solid only once it has this share of the racing line's speed.
const UP_TO_SPEED: f32 = 0.4;

pub(super) const MODE: Definition = Definition {
    id: "trackday",
    name: "Track day",
    about: "Open practice that players join and leave at any time, ranked by best lap",
    lineup: Lineup::Open,
    ranking: Ranking::BestLap,
    tracks: &[TrackKind::Circuit, TrackKind::Arena],
    laps: |_, _| 0,
    teams: Some(false),
    lead: None,
    place: |race, entries| super::each(entries, |id, entry| spread_car(race, id, entry, entries.len())),
    stays_ghost: is_dawdling,
    follow,
    judge: |_, _, _| {},
    standings: laps::by_best_lap,
    ..race::MODE
};

/// Where a car would like to join a track day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpawnArea {
    /// With just enough of a run-up to the line.
    BeforeTheLine,
    /// Where it began, as one of this many cars that were spread round the lap.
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
    /// A car that joins, at rest and as a ghost. It stands at the first place from `area` backwards that is
    /// clear of the `cars` and that no car at one of the `viewpoints` would see; or failing that, is only clear.
    ///
    /// # Panics
    /// If the race has no such model.
    pub fn newcomer(
        &self,
        id: CarId,
        entry: Entry,
        area: SpawnArea,
        cars: &[Vec3],
        viewpoints: &[Vec3],
    ) -> CarState {
        let road = self.road();
        let starts = Starts::on(road);
        let first = match area {
            SpawnArea::BeforeTheLine => run_up(self, entry.model).behind,
            SpawnArea::OneOf(count) => starts.spread(id.index(), count).behind,
        };
        let reach = (LONGEST_SEARCH.min(road.length() / 2.0) / road.spacing()) as usize;
        let places = (first..first + reach).step_by(SEARCH_STEP).enumerate();
        let places = places
            .filter(|&(_, behind)| starts.has(behind))
            .map(|(count, behind)| road.in_column(behind, count));
        let keeps = |place: StandingPlace, from: &[Vec3], distance: f32| {
            let place = road.sections()[road.section_behind_line(place.behind)].point(place.offset);
            from.iter().all(|other| other.distance_squared(place) > distance * distance)
        };
        let unseen =
            places.clone().find(|&place| keeps(place, viewpoints, OUT_OF_SIGHT) && keeps(place, cars, CLEAR));
        let place = unseen.or_else(|| places.clone().find(|&place| keeps(place, cars, CLEAR)));
        CarState { ghost_ticks: 1, ..self.standing_car(id, entry, place.unwrap_or(road.in_column(first, 0))) }
    }

    /// Where `car` stands, if it is a [`newcomer`](Self::newcomer) that has not been stepped yet.
    pub fn spawn_point(&self, car: &CarState) -> Option<SpawnPoint> {
        let entry = car.entry();
        let sections_before_line = car.laps.distance.sections_before_line()?;
        let mut points = [false, true].into_iter().map(|right| SpawnPoint { sections_before_line, right });
        points.find(|point| self.newcomer_at(car.id, entry, *point).as_ref() == Some(car))
    }

    /// The newcomer that stands there. None if the race has no such model, or no newcomer is put so far back.
    pub fn newcomer_at(&self, id: CarId, entry: Entry, point: SpawnPoint) -> Option<CarState> {
        let behind = point.sections_before_line;
        (usize::from(entry.model) < self.specs().len() && behind <= 2 * self.road().sections().len()).then(
            || {
                let place = self.road().in_column(behind, point.right.into());
                CarState { ghost_ticks: 1, ..self.standing_car(id, entry, place) }
            },
        )
    }
}

/// One of the `count` cars that a track day begins with. In too large a crowd they begin as ghosts.
fn spread_car(race: &Race, id: CarId, entry: Entry, count: usize) -> CarState {
    let (starts, spacing) = (Starts::on(race.road()), race.road().spacing());
    let is_crowded = spacing * starts.behind.len() as f32 / (count as f32) < CLEAR / 2.0 + spacing / 2.0;
    CarState {
        ghost_ticks: is_crowded.into(),
        ..race.standing_car(id, entry, starts.spread(id.index(), count))
    }
}

/// The places round a lap from which a car can set off: in no stunt, and with a run-up to the next.
struct Starts<'a> {
    road: &'a Road,
    /// In sections before the line, rising.
    behind: Vec<usize>,
}

impl<'a> Starts<'a> {
    fn on(road: &'a Road) -> Self {
        let (count, run_up) = (road.sections().len(), (RUN_UP / road.spacing()) as usize);
        let (mut behind, mut clear) = (Vec::with_capacity(count), 0);
        // It begins a run-up beyond the line, to see the stunts there.
        for back in -(run_up as isize)..=count as isize {
            let section = &road.sections()[road.index(road.start(), -back)];
            clear = if section.is_stunt() { 0 } else { clear + 1 };
            if back > 0 && clear > run_up {
                behind.push(back as usize);
            }
        }
        Self { road, behind }
    }

    fn has(&self, behind: usize) -> bool {
        self.behind.binary_search(&(behind.saturating_sub(1) % self.road.sections().len() + 1)).is_ok()
    }

    fn spread(&self, index: usize, count: usize) -> StandingPlace {
        let nth = (2 * index + 1) * self.behind.len() / (2 * count.max(1));
        self.behind.get(nth).map_or(self.road.grid_place(0), |&behind| self.road.in_column(behind, index))
    }
}

/// Whether it is so slow that it would be an obstacle. An arena has no pace to keep.
fn is_dawdling(race: &Race, car: &CarState) -> bool {
    let pace = race.racing_line(car.model).speed_at(car.laps.distance.position(race.road()), 0.0);
    race.track().route().is_some() && car.velocity().length() < UP_TO_SPEED * pace
}

/// A car that has parked turns into a ghost.
fn follow(race: &Race, state: &RaceState, car: &mut CarState, moved: &Move) {
    if car.laps.conduct.parked() {
        car.ghost_ticks = car.ghost_ticks.max(1);
    }
    laps::follow(race, state, car, moved);
}
