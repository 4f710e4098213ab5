//! Turns a state into a replay's samples and summary. The recorder stores those, and `verify` compares the file with
//! them.

use std::sync::Arc;

use hairpin_netcode::{PlayerId, State};
use hairpin_sim::{CarState, Direction, Entities, Fingerprint, Race, TICK_RATE, Telemetry};

use super::sample::{CarSample, Person, Sample};
use super::summary::{MAX_LEADERS, hex};
use super::{Content, End, Named, RecordedCar, RecordedResult, ReplaySummary};
use crate::game::Hairpin;
use crate::game::aids_as_bits::aids_to_bits;
use crate::track_day::TimesheetView;
use crate::{Entrant, RaceInfo, RaceResults};

pub(super) struct Sampler {
    pub(super) info: Arc<RaceInfo>,
    /// The player whose recording it is.
    pub(super) me: Option<PlayerId>,
    /// In a track day, that of the last state that was sampled.
    timesheet_view: Option<Arc<TimesheetView>>,
    people: Arc<[Person]>,
}

impl Sampler {
    pub(super) fn new(info: Arc<RaceInfo>, me: Option<PlayerId>) -> Self {
        Self { info, me, timesheet_view: None, people: Arc::default() }
    }

    fn look_at(&mut self, state: &State<Hairpin>) {
        let earlier = self.timesheet_view.clone();
        TimesheetView::renew(&mut self.timesheet_view, &self.info, state.shared().timesheet());
        if let Some(timesheet_view) =
            self.timesheet_view.as_ref().filter(|new| earlier.is_none_or(|old| !Arc::ptr_eq(&old, new)))
        {
            let participants =
                (0..).zip(&*timesheet_view.entrants).filter(|(_, entrant)| entrant.player.is_some());
            self.people =
                participants.map(|(car, entrant)| Person { car, driver: self.recorded(entrant) }).collect();
        }
    }

    fn recorded(&self, entrant: &Entrant) -> RecordedCar {
        let model = self.info.race.specs().position(|spec| Arc::ptr_eq(spec, &entrant.model));
        RecordedCar {
            name: entrant.name.clone(),
            colour: entrant.colour.0,
            livery: entrant.livery,
            number: entrant.number,
            model: model.unwrap_or(0) as u8,
            aids: 0,
            player: entrant.player.map(|player| player.0),
            own: self.me.is_some() && entrant.player == self.me,
            team: entrant.team,
            handicap: 0,
        }
    }

    /// Whoever drives a car of `state`.
    pub(super) fn driver_of(&mut self, state: &State<Hairpin>, car: &CarState) -> Option<RecordedCar> {
        self.look_at(state);
        let entrants = self
            .timesheet_view
            .as_ref()
            .map_or(&self.info.entrants, |timesheet_view| &timesheet_view.entrants);
        Some(RecordedCar { model: car.model(), ..self.recorded(entrants.get(car.id().index())?) })
    }

    /// `cars` has an entry for each car of `state`.
    pub(super) fn sample(&mut self, state: &State<Hairpin>, cars: &[Telemetry]) -> Sample {
        self.look_at(state);
        let (race, shared) = (&self.info.race, state.shared());
        let car = |(telemetry, car): (&Telemetry, &CarState)| CarSample {
            telemetry: *telemetry,
            progress: race.progress(shared, car),
        };
        let scoreboard = self.info.scoreboard(state, self.timesheet_view.as_deref());
        Sample {
            tick: state.tick().0,
            phase: race.phase(shared),
            status: race.status(shared),
            teams: scoreboard.teams,
            ball: state.objects().ball().and_then(|ball| ball.pose(1.0)),
            cars: cars.iter().zip(state.objects().cars()).map(car).collect(),
            props: state.objects().props().map(|prop| prop.pose(1.0)).collect(),
            has_early_props: false,
            standings: scoreboard.standings,
            people: self.people.clone(),
        }
    }

    fn grid(&self) -> Vec<RecordedCar> {
        let starters = self.info.setup.grid.iter().zip(&*self.info.entrants);
        let car = |(starter, entrant): (&crate::game::setup::Starter, _)| RecordedCar {
            model: starter.model,
            aids: aids_to_bits(starter.aids),
            handicap: starter.handicap,
            ..self.recorded(entrant)
        };
        starters.map(car).collect()
    }

    /// None while one of the host's files has not arrived.
    pub(super) fn content(&self) -> Option<Content> {
        let setup = &self.info.setup;
        let models = setup.models.iter().map(|model| model.text()).collect::<Option<_>>()?;
        Some(Content { track: setup.track.text()?, models, grid: self.grid() })
    }

    /// The summary's cars and results, and how many there are in all.
    pub(super) fn table(
        &self,
        state: &State<Hairpin>,
        end: End,
    ) -> (Vec<RecordedCar>, Vec<RecordedResult>, usize) {
        if self.info.mode().is_open() {
            let rows = RaceResults::new(&self.info, state).rows;
            let listed = (1..).zip(&rows).filter_map(|(place, row)| {
                let car = self.recorded(&row.entrant);
                (car.own || place <= MAX_LEADERS).then(|| (car, RecordedResult::of(place, &row.standing)))
            });
            let (cars, results) = listed.unzip();
            return (cars, results, rows.len());
        }
        let scoreboard = if end == End::Finished { Race::final_scoreboard } else { Race::scoreboard };
        let standings = scoreboard(&self.info.race, state.shared(), state.objects()).standings;
        let results = (1..).zip(&standings).map(|(place, standing)| RecordedResult::of(place, standing));
        (self.grid(), results.collect(), standings.len())
    }

    /// The summary without its date or best laps, and with `whole` and `verifiable` false.
    pub(super) fn summary(&self, state: &State<Hairpin>, end: End) -> ReplaySummary {
        let (info, setup, rules) = (&self.info, &self.info.setup, self.info.race.rules());
        let (cars, standings, field) = self.table(state, end);
        let models = setup.models.iter().zip(info.race.specs());
        ReplaySummary {
            release: crate::version(),
            physics: Fingerprint::of_race(&info.race).to_string(),
            recorded_us: 0,
            mode: self.info.mode(),
            track: Named { id: info.track_id.clone(), name: info.track.name().to_owned() },
            length_m: info.track.road().length(),
            reverse: setup.direction == Direction::Reverse,
            sprint: !info.track.road().is_loop(),
            laps: info.laps,
            collisions: rules.collisions,
            time_limit: rules.time_limit,
            target: rules.target,
            help: rules.help,
            weather: rules.weather,
            time: rules.time,
            weather_seed: rules.weather_seed,
            damage: rules.damage,
            teams: rules.teams.then(|| RaceResults::new(info, state).teams.unwrap_or_default()),
            tick_rate: TICK_RATE,
            ticks: state.tick().0,
            state_hash: hex(state.hash()),
            whole: false,
            verifiable: false,
            end,
            void: end == End::Finished && info.race.scoreboard(state.shared(), state.objects()).is_void,
            bytes: 0,
            models: models.map(|(model, spec)| Named { id: model.id(), name: spec.name.clone() }).collect(),
            field,
            cars,
            standings,
            best_laps: Vec::new(),
        }
    }
}
