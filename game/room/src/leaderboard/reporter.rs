//! On a server: watches a room's matches, and makes the reports of their laps and results.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use hairpin_netcode::server::Submission;
use hairpin_netcode::{Event, Node, PlayerId, State};
use hairpin_sim::{CarId, CarState, Fingerprint, Millis, Outcome, Telemetry};

use super::{Board, BoardLaps, Driver, Placing, RatedRace, Report, ReportedLap};
use crate::game::Hairpin;
use crate::replay::GhostTracer;
use crate::track_day::TimesheetView;
use crate::{RaceInfo, RaceResults, Seat, TrialCourse};

#[derive(Default)]
pub(crate) struct Reporter {
    watched: Option<WatchedMatch>,
    pub(crate) submissions: VecDeque<Submission>,
}

/// A match whose rules are fair.
struct WatchedMatch {
    info: Arc<RaceInfo>,
    /// None if it is not rated.
    race_id: Option<String>,
    /// By model. None where the track or the car is a player's own file.
    boards: Vec<Option<WatchedBoard>>,
    /// Also those who have left.
    drivers: BTreeMap<PlayerId, Driver>,
    cars: BTreeMap<CarId, WatchedCar>,
}

struct WatchedBoard {
    board: Board,
    course: TrialCourse,
    /// What has been reported in this match: each driver's best, and the best with a ghost.
    bests: BTreeMap<PlayerId, Millis>,
    ghost_time: Option<Millis>,
}

struct WatchedCar {
    owner: PlayerId,
    model: u8,
    best: Option<Millis>,
    tracer: GhostTracer,
}

impl Reporter {
    /// Call it when a match has been built. `own_files` are the texts of the server's own tracks and cars.
    pub(crate) fn begin(&mut self, info: &Arc<RaceInfo>, node: &Node<Hairpin>, own_files: &[Arc<str>]) {
        let (rules, setup) = (info.race.rules(), &info.setup);
        self.watched = (node.is_host() && rules.sets_records()).then(|| {
            let is_public = node.nameplate().is_some_and(|nameplate| !nameplate.private);
            // A public room's files are some server's, though perhaps not this one's.
            let is_servers =
                |file: Option<&Arc<str>>| is_public || file.is_none_or(|text| own_files.contains(text));
            let track = setup.track.text().filter(|_| is_servers(setup.track.file_text()));
            let track = track.map(|text| Fingerprint::of_file(&text));
            let boards = setup.models.iter().zip(info.race.specs()).map(|(car, spec)| {
                let course = TrialCourse {
                    track: setup.track.clone(),
                    direction: setup.direction,
                    car: car.clone(),
                    wet: rules.weather.sets_wet_times(),
                };
                let track = track.filter(|_| is_servers(car.file_text()))?;
                let board = Board::with(&course, track, [info.track.name(), &spec.name])?;
                Some(WatchedBoard { board, course, bests: BTreeMap::new(), ghost_time: None })
            });
            // Friends could lose to each other on purpose in a room that nobody else can enter.
            let is_rated = is_public && rules.mode.is_contest() && !rules.teams && !setup.is_qualifying;
            let ids = node.room_id().zip(node.match_id()).filter(|_| is_rated);
            WatchedMatch {
                info: info.clone(),
                race_id: ids.map(|(room, number)| format!("{:016x}-{}", room.0, number.0)),
                boards: boards.collect(),
                drivers: BTreeMap::new(),
                cars: BTreeMap::new(),
            }
        });
        self.watched.iter_mut().for_each(|watched| watched.note_drivers(node));
    }

    pub(crate) fn observe(&mut self, event: &Event<Hairpin>, node: &Node<Hairpin>) {
        let Some(watched) = &mut self.watched else { return };
        let (report, holds_room) = match event {
            Event::Confirmed(tick) => {
                let output = tick.output().map(Vec::as_slice).unwrap_or_default();
                (Report { boards: watched.new_laps(tick.state(), output), ..Report::default() }, false)
            }
            Event::Finished(last) => (watched.results(last), true),
            Event::PlayerJoined(_) | Event::PlayerChanged(_) => return watched.note_drivers(node),
            _ => Default::default(),
        };
        if !report.boards.is_empty() || report.race.is_some() {
            let at_ms =
                SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64);
            // Each ghost has a report of its own, since two might not fit in one.
            let reports = match holds_room {
                true => vec![report],
                false => report
                    .boards
                    .into_iter()
                    .map(|laps| Report { boards: vec![laps], ..Report::default() })
                    .collect(),
            };
            let bytes = reports.into_iter().map(|report| Report { at_ms, ..report }.to_bytes());
            self.submissions.extend(bytes.map(|bytes| Submission { bytes, holds_room }));
        }
        if matches!(event, Event::Finished(_) | Event::Cancelled | Event::Load(_) | Event::Closed(_)) {
            self.watched = None;
        }
    }
}

impl WatchedMatch {
    fn note_drivers(&mut self, node: &Node<Hairpin>) {
        let drivers =
            node.players().map(|player| (player.id, Driver { key: player.key, name: player.name.clone() }));
        self.drivers.extend(drivers);
    }

    /// Each lap that is its driver's best of the match so far, with its board. `output` is the step's telemetry.
    fn new_laps(&mut self, state: &State<Hairpin>, output: &[Telemetry]) -> Vec<BoardLaps> {
        let cars =
            state.slots().iter().zip(state.objects()).filter_map(|(slot, it)| slot.owner.zip(it.as_car()));
        cars.filter_map(|(owner, car)| self.new_lap(state, output, owner, car)).collect()
    }

    /// A car that is first seen with a time has come from another server, which may have died before it reported that.
    fn new_lap(
        &mut self,
        state: &State<Hairpin>,
        output: &[Telemetry],
        owner: PlayerId,
        car: &CarState,
    ) -> Option<BoardLaps> {
        let (id, model, tick) = (car.id(), car.model(), state.tick().0);
        let board = self.boards.get_mut(usize::from(model))?.as_mut()?;
        let new = || WatchedCar { owner, model, best: None, tracer: GhostTracer::default() };
        let watched = self.cars.entry(id).or_insert_with(new);
        if (watched.owner, watched.model) != (owner, model) {
            *watched = new();
        }
        let has_new_best = std::mem::replace(&mut watched.best, car.best_lap()) != car.best_lap();
        if !has_new_best && !GhostTracer::is_due(tick) {
            return None;
        }
        // The others at a split screen have no key of their own.
        let seat = match state.shared().timesheet() {
            Some(timesheet) => timesheet.seat_in(id),
            None => self.info.entrants.get(id.index()).map(|entrant| entrant.seat),
        };
        let driver = self.drivers.get(&owner).filter(|_| seat == Some(Seat::FIRST))?;

        let (race, progress) = (&self.info.race, self.info.race.progress(state.shared(), car));
        let found = output.binary_search_by_key(&id, |telemetry| telemetry.id);
        let telemetry = found.map_or_else(|_| race.telemetry_at_rest(car), |index| output[index]);
        let lap = watched.tracer.push(tick, &telemetry, &progress, board.ghost_time);
        let time = car.best_lap().filter(|_| has_new_best)?;
        let ghost = lap.and_then(|lap| {
            let mut people = None;
            TimesheetView::renew(&mut people, &self.info, state.shared().timesheet());
            let entrants = people.as_ref().map_or(&self.info.entrants, |people| &people.entrants);
            lap.to_bytes(
                &driver.name,
                entrants.get(id.index()).map(crate::Entrant::paintwork),
                &board.course,
                self.info.track.road().length(),
                &race.telemetry_at_rest(car),
            )
        });
        if ghost.is_some() {
            board.ghost_time = Some(time);
        } else if board.bests.get(&owner).is_some_and(|best| *best <= time) {
            return None;
        }
        board.bests.entry(owner).and_modify(|best| *best = time.min(*best)).or_insert(time);
        let lap = ReportedLap { driver: driver.clone(), time_ms: time.0, ghost: ghost.unwrap_or_default() };
        Some(BoardLaps { board: board.board.clone(), laps: vec![lap] })
    }

    /// All that the results show, so that this one report is enough to lose none of it.
    fn results(&self, last: &State<Hairpin>) -> Report {
        let results = RaceResults::new(&self.info, last);
        let rows = Vec::from_iter(results.rows.iter().filter_map(|row| {
            let player = row.entrant.player.filter(|_| row.entrant.seat == Seat::FIRST)?;
            Some((row, self.drivers.get(&player)?))
        }));
        let boards = self.boards.iter().flatten().map(|WatchedBoard { board, .. }| {
            let laps = rows.iter().filter(|(row, _)| row.entrant.model_id == board.car).filter_map(
                |(row, driver)| {
                    Some(ReportedLap {
                        driver: (*driver).clone(),
                        time_ms: row.standing.best_lap?.0,
                        ghost: Vec::new(),
                    })
                },
            );
            BoardLaps { board: board.clone(), laps: laps.collect() }
        });

        let mut placings = Vec::<Placing>::new();
        for (place, (row, driver)) in (1..).zip(&rows) {
            let has_place =
                results.ranking.gives_a_place(&row.standing) && row.standing.outcome != Outcome::DidNotFinish;
            if placings.iter().all(|placing| placing.driver.key != driver.key) {
                placings.push(Placing {
                    driver: (*driver).clone(),
                    place: if has_place { place } else { u16::MAX },
                });
            }
        }
        let is_decided =
            !results.is_void && placings.len() > 1 && placings.iter().any(|it| it.place < u16::MAX);
        Report {
            at_ms: 0,
            boards: boards.filter(|board| !board.laps.is_empty()).collect(),
            race: self.race_id.clone().filter(|_| is_decided).map(|id| RatedRace { id, placings }),
        }
    }
}
